/* Slips in Newton's second law that leave out a force or a mass. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/check/slip-makers.h"
#include "physics/models/models.h"

static void
smooth (KlSlipSearch *search, KlMistake mistake, KlMask friction)
{
  KlValues inputs = { 0 };

  for (; friction != 0; friction &= friction - 1)
    kl_values_set (&inputs, kl_mask_first (friction), 0);
  kl_slip_search_rework (search, mistake, &inputs);
}

static void
omit_friction (KlSlipSearch *search)
{
  const KlMistake mistake = { KL_SLIP_FRICTION_OMITTED };
  const KlMistake on_one = {
    KL_SLIP_FRICTION_OMITTED,
    N_ ("That leaves out the friction on one of the bodies. Each body that rubs on a rough "
        "surface has friction of its own.")
  };
  const KlMistake in_one_step = {
    KL_SLIP_FRICTION_OMITTED,
    N_ ("That leaves friction out of one equation. It acts on the body all the time, so "
        "it belongs in each sum of the forces along the surface.")
  };
  KlMask first = kl_slip_search_find (search, (const char *const[]){ "mu_s", "mu_k", "f", NULL });
  KlMask second = kl_slip_search_find (
      search, (const char *const[]){ "mu_s2", "mu_k2", "f2", "mu_floor", "f_floor", NULL });
  gboolean is_stack = search->model == &kl_stack_model, is_rough = FALSE;

  for (KlMask rest = (first | second) & search->truth->known; rest != 0; rest &= rest - 1)
    is_rough |= search->truth->of[kl_mask_first (rest)].value != 0;
  if (!is_rough)
    return;

  /* Blocks that move as one feel no friction between them, and no slip is made in leaving it out. */
  if (is_stack && !(kl_slip_search_get (search, "a2") > kl_slip_search_get (search, "a1")))
    first = 0;
  smooth (search, mistake, first | second);
  if (first != 0 && (second & search->premises) != 0)
    {
      smooth (search, on_one, first);
      smooth (search, on_one, second);
    }
  kl_slip_search_replay_each_move (
      search, in_one_step,
      (KlRouteChange){ .rewrite_law = kl_put_stand_in,
                       .data = &(KlStandIn){ KL_EXPR_VARIABLE, first | second, 0 } });
  if (search->model != &kl_blocks_model)
    return;

  double m1 = kl_slip_search_get (search, "m1"), m2 = kl_slip_search_get (search, "m2");
  double each = kl_slip_search_get (search, "N") / (m1 + m2 + kl_slip_search_get (search, "m3"));
  if (kl_mask_has (search->targets, KL_BLOCKS_N))
    return;
  kl_slip_search_carry_on (search, on_one, "N", m1 * each);
  kl_slip_search_carry_on (search, on_one, "N", m2 * each);
}

static void
omit_drag (KlSlipSearch *search)
{
  const KlMistake mistake = {
    KL_SLIP_FRICTION_OMITTED,
    N_ ("That would be right in free fall. Here the drag grows with the speed, so the "
        "acceleration is less than g.")
  };
  double g = kl_slip_search_get (search, "g");
  double t = kl_slip_search_is_premise (search, "t")    ? kl_slip_search_get (search, "t")
             : kl_slip_search_is_premise (search, "dy") ? sqrt (2 * kl_slip_search_get (search, "dy") / g)
             : kl_slip_search_is_premise (search, "v")  ? kl_slip_search_get (search, "v") / g
                                                        : NAN;

  kl_slip_search_misreport (search, mistake, KL_DRAG_T, t);
  kl_slip_search_misreport (search, mistake, KL_DRAG_V, g * t);
  kl_slip_search_misreport (search, mistake, KL_DRAG_DY, g * t * t / 2);
}

static void
omit_weight (KlSlipSearch *search)
{
  const KlMistake mistake = { KL_SLIP_WEIGHT_OMITTED };
  KlMask slope = search->model->directions.slope;

  if (fabs (kl_slip_search_get (search, "angle")) > 0 && (slope & search->premises) != 0)
    kl_slip_search_replay (
        search, mistake,
        &(KlRouteChange){ KL_EVERY_MOVE, kl_put_stand_in, .data = &(KlStandIn){ KL_EXPR_SIN, slope, 0 } });
  if (search->model == &kl_pulley_model && kl_slip_search_get (search, "a") != 0)
    kl_slip_search_misreport (search, (KlMistake){ mistake.slip, .is_less_likely = TRUE }, KL_PULLEY_TENSION,
                              fabs (kl_slip_search_get (search, "m2") * kl_slip_search_get (search, "a")));
  if (search->model == &kl_bungee_model)
    kl_slip_search_misreport (search, mistake, KL_BUNGEE_A_MAX,
                              kl_slip_search_get (search, "F_max") / kl_slip_search_get (search, "m"));
}

typedef struct
{
  KlMask masses, accelerations;
  int kept;
} OneMass;

static const KlExpr *
keep_one_mass (KlPool *pool, const KlExpr *part, gconstpointer data)
{
  const OneMass *one = data;

  if (part->kind != KL_EXPR_MULTIPLY || part->a->kind != KL_EXPR_ADD
      || (part->a->variables & ~one->masses) != 0 || !kl_mask_has (part->a->variables, one->kept)
      || (part->b->variables & one->accelerations) == 0)
    return NULL;
  return kl_expr_new (pool, KL_EXPR_MULTIPLY, kl_expr_variable (pool, one->kept), part->b, 0);
}

static void
count_one_mass (KlSlipSearch *search)
{
  const KlMistake mistake = { KL_SLIP_ONE_MASS_ONLY };
  OneMass one = { kl_slip_search_find (search, (const char *const[]){ "m1", "m2", "m3", NULL }),
                  kl_slip_search_find (search, (const char *const[]){ "a", "a1", "a2", "a_max", NULL }) };

  for (KlMask rest = one.masses; rest != 0; rest &= rest - 1)
    {
      one.kept = kl_mask_first (rest);
      if (kl_values_know (search->truth, one.kept) && search->truth->of[one.kept].value != 0)
        kl_slip_search_replay_each_move (search, mistake,
                                         (KlRouteChange){ .rewrite_law = keep_one_mass, .data = &one });
    }
}

/* The force moves the block that it acts on, as if the others were not there. */
static void
move_first_block (KlSlipSearch *search)
{
  const KlMistake mistake = { KL_SLIP_ONE_MASS_ONLY };
  const KlMistake passed_on = {
    KL_SLIP_ONE_MASS_ONLY,
    N_ ("That passes the whole force on. Part of it is needed to move the first block, so "
        "take the blocks beyond the joint by themselves.")
  };
  KlRouteChange alone = { KL_EVERY_MOVE };

  kl_slip_search_misreport (search, passed_on, KL_BLOCKS_T1, fabs (kl_slip_search_get (search, "F")));
  kl_slip_search_misreport (search, passed_on, KL_BLOCKS_T2, fabs (kl_slip_search_get (search, "F")));
  kl_slip_search_put (search, &alone.inputs, "m2", 0);
  kl_slip_search_put (search, &alone.inputs, "m3", 0);
  if (kl_slip_search_is_premise (search, "m2"))
    kl_slip_search_replay (search, mistake, &alone);
}

static void
balance_pulley (KlSlipSearch *search)
{
  const KlMistake mistake = { KL_SLIP_TENSION_IS_WEIGHT };
  double m = kl_slip_search_get (search, "m"), m2 = kl_slip_search_get (search, "m2");
  double g = kl_slip_search_get (search, "g"), sine = sin (kl_slip_search_get (search, "angle"));
  double far_side = kl_slip_search_get (search, "angle2");
  const KlSolution *solution = kl_answer_get_solution (search->answer, search->solution);

  kl_slip_search_misreport (search, mistake, KL_PULLEY_TENSION, m2 * g);
  kl_slip_search_misreport (search, mistake, KL_PULLEY_TENSION, m2 * g * sin (far_side));
  if (sine > 0)
    kl_slip_search_misreport (search, mistake, KL_PULLEY_TENSION, m * g * sine);
  if (!kl_mask_has (solution->sources[KL_PULLEY_TENSION], KL_PULLEY_M2))
    kl_slip_search_misreport (search, mistake, KL_PULLEY_M2, kl_slip_search_get (search, "tension") / g);

  /* With the whole weight as its pull, the net force of the pair moves the block alone. */
  if (kl_mask_has (solution->sources[KL_PULLEY_A], KL_PULLEY_M2)
      && !kl_slip_search_is_premise (search, "tension") && !kl_mask_has (search->targets, KL_PULLEY_TENSION))
    kl_slip_search_carry_on (search, mistake, "a", kl_slip_search_get (search, "a") * (m + m2) / m);
}

static void
stop_at_balance (KlSlipSearch *search)
{
  const KlMistake mistake = {
    KL_SLIP_TENSION_IS_WEIGHT,
    N_ ("That has the pull equal to the weight. The body is still moving there, and goes on "
        "until the stretch has stored all the energy of the fall.")
  };
  double weight = kl_slip_search_get (search, "m") * kl_slip_search_get (search, "g");

  kl_slip_search_misreport (search, mistake, KL_BUNGEE_F_MAX, weight);
  if (kl_slip_search_is_premise (search, "k"))
    kl_slip_search_carry_on (search, mistake, "x_max", kl_slip_search_get (search, "x_rest"));
  else
    kl_slip_search_misreport (search, mistake, KL_BUNGEE_K, weight / kl_slip_search_get (search, "x_max"));
}

static void
take_weight_for_tension (KlSlipSearch *search)
{
  const KlMistake in_lift = {
    KL_SLIP_TENSION_IS_WEIGHT,
    N_ ("A cable or a floor matches the weight only at a steady velocity. Here the two "
        "differ by the mass times the acceleration.")
  };
  const KlMistake slanted = {
    KL_SLIP_TENSION_IS_WEIGHT,
    N_ ("That would be right for one rope that hangs straight down. Here the upward parts of "
        "two tensions carry the weight together.")
  };
  const KlModel *model = search->model;
  KlValues upright = kl_answer_get_upright (search->answer, search->solution);
  double weight = kl_slip_search_get (search, "weight");

  if (model == &kl_pulley_model)
    balance_pulley (search);
  else if (model == &kl_bungee_model)
    stop_at_balance (search);
  else if (model == &kl_incline_model && kl_model_is_upright (model, &upright))
    {
      kl_slip_search_misreport (search, in_lift, KL_INCLINE_F,
                                search->answer->axis == KL_AXIS_UP ? weight : -weight);
      if (kl_slip_search_is_premise (search, "F") && kl_slip_search_get (search, "F") != 0)
        kl_slip_search_misreport (search, in_lift, KL_INCLINE_M,
                                  fabs (kl_slip_search_get (search, "F")) / kl_slip_search_get (search, "g"));
    }
  else if (model == &kl_sag_model || model == &kl_two_ropes_model)
    for (const char *const *name = (const char *const[]){ "tension", "T1", "T2", NULL }; *name != NULL;
         name++)
      {
        kl_slip_search_misreport (search, slanted, kl_model_find_quantity (model, *name), weight);
        if (kl_slip_search_is_premise (search, *name))
          kl_slip_search_carry_on (search, slanted, "weight", kl_slip_search_get (search, *name));
      }
}

void
kl_slip_search_make_body_slips (KlSlipSearch *search)
{
  const KlModel *model = search->model;

  if (kl_model_find_quantity (model, "mu_k") != KL_NO_QUANTITY)
    omit_friction (search);
  if (model == &kl_drag_model)
    omit_drag (search);
  if (model == &kl_pulley_model || model == &kl_blocks_model || model == &kl_stack_model)
    count_one_mass (search);
  if (model == &kl_blocks_model)
    move_first_block (search);
  omit_weight (search);
  take_weight_for_tension (search);
}
