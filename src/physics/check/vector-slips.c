/* Slips with something slanted: the whole of it stands for a component, or a component for the whole. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/check/slip-makers.h"
#include "physics/models/models.h"

static gboolean
is_slanted (const KlSlipSearch *search, const char *angle)
{
  return kl_slip_search_is_premise (search, angle)
         && fabs (remainder (kl_slip_search_get (search, angle), G_PI_2)) > 1e-12;
}

/* Writes ±1 for the sine or the cosine of a given angle. */
static void
drop_function (KlSlipSearch *search, KlMistake mistake, KlExprKind function, const char *name)
{
  double angle = kl_slip_search_get (search, name);

  if (!is_slanted (search, name))
    return;

  KlStandIn one = { function, KL_BIT (kl_model_find_quantity (search->model, name)),
                    copysign (1, function == KL_EXPR_SIN ? sin (angle) : cos (angle)) };
  kl_slip_search_replay (search, mistake, &(KlRouteChange){ KL_EVERY_MOVE, kl_put_stand_in, .data = &one });
}

static void
launch (KlSlipSearch *search, KlMistake mistake, double vx, double vy0)
{
  KlValues inputs = { 0 };

  kl_slip_search_put (search, &inputs, "v0", hypot (vx, vy0));
  kl_slip_search_put (search, &inputs, "angle", atan2 (vy0, vx));
  kl_slip_search_rework (search, mistake, &inputs);
}

static void
leave_launch_whole (KlSlipSearch *search)
{
  const KlMistake mistake = { KL_SLIP_COMPONENT_NOT_TAKEN };
  const KlMistake level = {
    KL_SLIP_COMPONENT_NOT_TAKEN,
    N_ ("That puts the launch speed into the vertical equation. The launch is level, so the "
        "vertical motion starts from rest.")
  };
  double v0 = kl_slip_search_get (search, "v0"), vx = kl_slip_search_get (search, "vx");
  double vy0 = kl_slip_search_get (search, "vy0");

  if (!kl_slip_search_is_premise (search, "v0"))
    {
      drop_function (search, mistake, KL_EXPR_SIN, "angle");
      drop_function (search, mistake, KL_EXPR_COS, "angle");
    }
  else if (is_slanted (search, "angle"))
    {
      launch (search, mistake, vx, copysign (v0, vy0));
      launch (search, mistake, copysign (v0, vx), vy0);
      launch (search, mistake, copysign (v0, vx), copysign (v0, vy0));
    }
  else if (kl_slip_search_is_premise (search, "angle") && vy0 == 0)
    {
      launch (search, level, vx, -v0);
      launch (search, level, vx, v0);
    }
}

/* @whole is found from the components @x and @y. */
static void
join_wrongly (KlSlipSearch *search, const char *whole, double x, double y)
{
  const KlMistake alone = {
    KL_SLIP_COMPONENT_NOT_TAKEN,
    N_ ("That is only one component. Find the other too, and join them by Pythagoras.")
  };
  const KlMistake added = {
    KL_SLIP_SQUARE_FORGOTTEN,
    N_ ("That adds the components as plain numbers. They are at right angles, so add their "
        "squares and take the root.")
  };

  if (!(fabs (x * y) > 0))
    return;
  kl_slip_search_carry_on (search, alone, whole, fabs (x));
  kl_slip_search_carry_on (search, alone, whole, fabs (y));
  search->overruled = KL_SLIP_BIT (added.slip);
  kl_slip_search_carry_on (search, added, whole, fabs (x) + fabs (y));
  search->overruled = 0;
}

static void
confuse_shot (KlSlipSearch *search)
{
  const KlMistake on_slope = {
    KL_SLIP_COMPONENT_NOT_TAKEN,
    N_ ("That mixes up the distance along the slope with its horizontal part. Draw the "
        "triangle that they make.")
  };
  double vx = kl_slip_search_get (search, "vx"), x0 = kl_slip_search_get (search, "x0");

  leave_launch_whole (search);
  if (kl_slip_search_is_premise (search, "t") && kl_slip_search_is_premise (search, "v0"))
    kl_slip_search_misreport (search, (KlMistake){ KL_SLIP_COMPONENT_NOT_TAKEN }, KL_PROJECTILE_V,
                              fabs (kl_slip_search_get (search, "v0")
                                    - kl_slip_search_get (search, "g") * kl_slip_search_get (search, "t")));
  if (kl_mask_has (search->targets, KL_PROJECTILE_V))
    join_wrongly (search, "v", vx, kl_slip_search_get (search, "vy"));
  if (kl_mask_has (search->targets, KL_PROJECTILE_V0))
    join_wrongly (search, "v0", vx, kl_slip_search_get (search, "vy0"));
  kl_slip_search_misreport (search, on_slope, KL_PROJECTILE_ALONG, kl_slip_search_get (search, "x") - x0);
  kl_slip_search_misreport (search, on_slope, KL_PROJECTILE_X, x0 + kl_slip_search_get (search, "along"));
}

static void
straighten_force (KlSlipSearch *search)
{
  const KlMistake mistake = { KL_SLIP_FORCE_ANGLE_IGNORED }, whole = { KL_SLIP_COMPONENT_NOT_TAKEN };

  if (!is_slanted (search, "F_angle"))
    return;
  kl_slip_search_rework_one (search, mistake, "F_angle",
                             cos (kl_slip_search_get (search, "F_angle")) > 0 ? 0 : G_PI);
  drop_function (search, mistake, KL_EXPR_COS, "F_angle");
  drop_function (search, whole, KL_EXPR_COS, "F_angle");
  drop_function (search, whole, KL_EXPR_SIN, "F_angle");
}

static void
add_sizes (KlSlipSearch *search)
{
  const KlMistake in_line = {
    KL_SLIP_FORCE_ANGLE_IGNORED,
    N_ ("Forces add as plain numbers only when they lie along one line. Split each into "
        "components, and add those.")
  };
  const KlMistake square = {
    KL_SLIP_FORCE_ANGLE_IGNORED,
    N_ ("Pythagoras joins two forces only when they are at right angles. Split each into "
        "components, and add those.")
  };
  KlValues inputs = { 0 };

  for (const char *const *name = (const char *const[]){ "angle1", "angle2", "angle3", "angle4", NULL };
       *name != NULL; name++)
    {
      kl_slip_search_put (search, &inputs, *name, 0);
      drop_function (search, (KlMistake){ KL_SLIP_COMPONENT_NOT_TAKEN }, KL_EXPR_COS, *name);
      drop_function (search, (KlMistake){ KL_SLIP_COMPONENT_NOT_TAKEN }, KL_EXPR_SIN, *name);
    }
  kl_slip_search_rework (search, in_line, &inputs);
  if (kl_slip_search_get (search, "F3") == 0 && kl_slip_search_get (search, "F4") == 0)
    kl_slip_search_carry_on (search, square, "F_net",
                             hypot (kl_slip_search_get (search, "F1"), kl_slip_search_get (search, "F2")));
  join_wrongly (search, "F_net", kl_slip_search_get (search, "F_x"), kl_slip_search_get (search, "F_y"));
}

/* Each rope is taken to carry half the weight, as it would if it hung straight. */
static void
straighten_ropes (KlSlipSearch *search)
{
  const KlMistake mistakes[] = {
    { KL_SLIP_FORCE_ANGLE_IGNORED,
      N_ ("That would be right for two ropes that hang straight down. Only the upward part "
          "of a slanted tension carries weight.") },
    { KL_SLIP_COMPONENT_NOT_TAKEN },
  };

  for (guint i = 0; i < G_N_ELEMENTS (mistakes); i++)
    for (const char *const *name = (const char *const[]){ "tension", "T1", "T2", NULL }; *name != NULL;
         name++)
      {
        kl_slip_search_misreport (search, mistakes[i], kl_model_find_quantity (search->model, *name),
                                  kl_slip_search_get (search, "weight") / 2);
        if (kl_slip_search_is_premise (search, *name))
          kl_slip_search_carry_on (search, mistakes[i], "weight", 2 * kl_slip_search_get (search, *name));
      }

  /* A level rope balances only the level part of the other. */
  if (kl_slip_search_get (search, "angle2") == 0)
    kl_slip_search_misreport (search, mistakes[1], KL_TWO_ROPES_T2, kl_slip_search_get (search, "T1"));
  if (kl_slip_search_get (search, "angle1") == 0)
    kl_slip_search_misreport (search, mistakes[1], KL_TWO_ROPES_T1, kl_slip_search_get (search, "T2"));
}

void
kl_slip_search_make_vector_slips (KlSlipSearch *search)
{
  const KlMistake whole_weight = {
    KL_SLIP_COMPONENT_NOT_TAKEN,
    N_ ("That has the whole weight pulling along the slope. Only a part of it does, and "
        "the rest presses into the surface.")
  };
  const KlModel *model = search->model;

  if (model == &kl_projectile_model)
    confuse_shot (search);
  else if (model == &kl_forces_model)
    add_sizes (search);
  else if (model == &kl_sag_model || model == &kl_two_ropes_model)
    straighten_ropes (search);
  else if (model->directions.slope != 0)
    {
      drop_function (search, whole_weight, KL_EXPR_SIN, "angle");
      drop_function (search, whole_weight, KL_EXPR_SIN, "angle2");
      straighten_force (search);
    }
}
