/* Slips that make a motion simpler than it is: from rest, steady, or over before the landing. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/check/gravity.h"
#include "physics/check/slip-makers.h"
#include "physics/models/models.h"

static void
start_shot_from_rest (KlSlipSearch *search)
{
  const KlMistake mistake = {
    KL_SLIP_START_VELOCITY_IGNORED,
    N_ ("That would be right for a level launch. This one also has a vertical start "
        "velocity, which belongs in the vertical equation.")
  };
  double drop = kl_slip_search_get (search, "y0") - kl_slip_search_get (search, "y");
  KlValues level = { 0 };

  kl_slip_search_rework_one (search, mistake, "vy0", 0);
  kl_slip_search_put (search, &level, "angle", 0);
  kl_slip_search_put (search, &level, "v0", kl_slip_search_get (search, "vx"));
  if (kl_slip_search_is_premise (search, "angle"))
    kl_slip_search_rework (search, mistake, &level);
  /* For a level launch that is the vertical part of the speed. */
  kl_slip_search_misreport (search, (KlMistake){ KL_SLIP_START_VELOCITY_IGNORED, .is_less_likely = TRUE },
                            KL_PROJECTILE_V,
                            drop > 0 ? sqrt (2 * kl_slip_search_get (search, "g") * drop) : NAN);
}

static void
start_from_rest (KlSlipSearch *search)
{
  const KlMistake mistake = { KL_SLIP_START_VELOCITY_IGNORED };

  if (search->model == &kl_projectile_model)
    start_shot_from_rest (search);
  else if (search->model == &kl_chase_model)
    {
      if (kl_slip_search_get (search, "a1") != 0)
        kl_slip_search_rework_one (search, mistake, "v1", 0);
      if (kl_slip_search_get (search, "a2") != 0)
        kl_slip_search_rework_one (search, mistake, "v2", 0);
    }
  else if (search->model != &kl_best_angle_model && kl_slip_search_get (search, "a") != 0)
    kl_slip_search_rework_one (search, mistake, "v0", 0);
}

/* Distance is speed times time, with the first velocity or the last. */
static void
keep_velocity (KlSlipSearch *search, const char *way)
{
  double v0 = kl_slip_search_get (search, "v0"), v = kl_slip_search_get (search, "v");
  double t = kl_slip_search_get (search, "t"), dx = kl_slip_search_get (search, way);
  gboolean has_time = kl_slip_search_is_premise (search, "t"),
           has_last = kl_slip_search_is_premise (search, "v");
  /* A missing half gives several of these too, and is likelier where they take two steps. */
  const KlMistake direct = { KL_SLIP_ACCELERATION_IGNORED },
                  indirect = { direct.slip, .is_less_likely = TRUE };

  if (v0 == v)
    return;

  /* Without its half, Δx = v t − ½ a t² gives v₀ t as well; but nobody finds v first in order to use it. */
  search->overruled = has_time && !has_last ? KL_SLIP_BIT (KL_SLIP_MISSING_HALF) : 0;
  kl_slip_search_carry_on (search, has_time ? direct : indirect, way, v0 != 0 ? v0 * t : NAN);
  search->overruled = 0;
  kl_slip_search_carry_on (search, direct, "t", dx / v0 > 0 ? dx / v0 : NAN);
  if (has_last)
    kl_slip_search_carry_on (search, direct, "t", dx / v > 0 ? dx / v : NAN);
  else
    kl_slip_search_misreport (search, indirect, kl_model_find_quantity (search->model, "t"),
                              dx / v > 0 ? dx / v : NAN);
  if (has_last || search->model == &kl_varying_model)
    kl_slip_search_carry_on (search, has_time && has_last ? direct : indirect, way, v != 0 ? v * t : NAN);
  if (!has_time || dx == 0 || kl_slip_search_is_premise (search, "a"))
    return;
  if (has_last || kl_slip_search_is_premise (search, way))
    kl_slip_search_misreport (search, direct, kl_model_find_quantity (search->model, "v0"), dx / t);
  if (kl_slip_search_is_premise (search, way))
    kl_slip_search_misreport (search, direct, kl_model_find_quantity (search->model, "v"), dx / t);
}

static void
fall_steadily (KlSlipSearch *search)
{
  const KlMistake mistake = {
    KL_SLIP_ACCELERATION_IGNORED,
    N_ ("That has the terminal speed from the start. The body starts from rest, and only "
        "closes in on that speed.")
  };
  double terminal = kl_slip_search_get (search, "v_terminal"), t = kl_slip_search_get (search, "t");

  kl_slip_search_misreport (search, mistake, KL_DRAG_DY, terminal * t);
  kl_slip_search_misreport (search, mistake, KL_DRAG_T, kl_slip_search_get (search, "dy") / terminal);
  kl_slip_search_misreport (search, mistake, KL_DRAG_V, isnan (t) ? NAN : terminal);
}

static void
replay_without (KlSlipSearch *search, KlMistake mistake, const char *name)
{
  KlRouteChange change = { KL_EVERY_MOVE };

  if (!kl_slip_search_is_premise (search, name) || kl_slip_search_get (search, name) == 0)
    return;
  kl_slip_search_put (search, &change.inputs, name, 0);
  kl_slip_search_replay (search, mistake, &change);
}

static void
ignore_acceleration (KlSlipSearch *search)
{
  const KlMistake mistake = { KL_SLIP_ACCELERATION_IGNORED };
  const KlMistake weightless = {
    KL_SLIP_ACCELERATION_IGNORED,
    N_ ("That keeps the vertical velocity steady. Gravity changes it all the time, so "
        "the vertical equation needs its term with g.")
  };
  const KlMistake balanced = {
    KL_SLIP_ACCELERATION_IGNORED,
    N_ ("That has the forces in balance, as they are only at a steady velocity. Here "
        "their sum is the mass times the acceleration.")
  };
  const KlModel *model = search->model;

  if (model == &kl_drag_model)
    fall_steadily (search);
  else if (model == &kl_chase_model)
    {
      kl_slip_search_rework_one (search, mistake, "a1", 0);
      kl_slip_search_rework_one (search, mistake, "a2", 0);
    }
  else if (model == &kl_projectile_model || model == &kl_free_fall_model)
    {
      if (model == &kl_free_fall_model)
        keep_velocity (search, "dy");
      search->overruled = kl_slip_search_is_premise (search, "vy") || kl_slip_search_is_premise (search, "v")
                              ? 0
                              : KL_SLIP_BIT (KL_SLIP_MISSING_HALF);
      replay_without (search, weightless, "g");
      search->overruled = 0;
    }
  else if (model != &kl_trip_model
           && !isnan (kl_slip_search_get (search, "v0") * kl_slip_search_get (search, "a")))
    {
      gboolean asks_for_motion =
          (search->targets
           & kl_slip_search_find (search, (const char *const[]){ "v0", "v", "t", "dx", NULL }))
          != 0;

      keep_velocity (search, "dx");
      replay_without (search, asks_for_motion || kl_model_get_gravity (model) == 0 ? mistake : balanced, "a");
    }
}

static void
stop_on_landing (KlSlipSearch *search)
{
  const KlMistake mistake = { KL_SLIP_STOPS_ON_LANDING },
                  in_working = { mistake.slip, .is_less_likely = TRUE };
  const KlModel *model = search->model;
  double v = kl_slip_search_get (search, "v"), a = kl_slip_search_get (search, "a");

  if (model == &kl_projectile_model && kl_slip_search_get (search, "vy") < 0)
    {
      kl_slip_search_misreport (search, mistake, KL_PROJECTILE_V, 0);
      kl_slip_search_misreport (search, mistake, KL_PROJECTILE_VY, 0);
      kl_slip_search_misreport (search, in_working, KL_PROJECTILE_V,
                                fabs (kl_slip_search_get (search, "vx")));
    }
  else if (model == &kl_free_fall_model
               ? (search->answer->axis == KL_AXIS_UP ? v < 0 : v > 0)
               : model == &kl_kinematics_model && kl_is_earth_gravity (fabs (a)) && v * a > 0)
    {
      kl_slip_search_misreport (search, mistake, kl_model_find_quantity (model, "v"), 0);
      kl_slip_search_carry_on (search, in_working, "v", 0);
    }
}

static void
start_together (KlSlipSearch *search)
{
  const KlMistake at_origin = {
    KL_SLIP_PART_OMITTED, N_ ("That leaves out a start position. A position is the start position plus the "
                              "displacement.")
  };
  const KlMistake no_delay = {
    KL_SLIP_PART_OMITTED,
    N_ ("That leaves out the delay. The second body moves for less time than the first, "
        "and the clock starts with the first.")
  };

  kl_slip_search_rework_one (search, at_origin, "x0", 0);
  if (search->model != &kl_chase_model)
    return;
  kl_slip_search_rework_one (search, at_origin, "x1", 0);
  kl_slip_search_rework_one (search, at_origin, "x2", 0);
  kl_slip_search_rework_one (search, no_delay, "delay", 0);
  kl_slip_search_misreport (search, no_delay, KL_CHASE_T,
                            kl_slip_search_get (search, "t") - kl_slip_search_get (search, "delay"));
  kl_slip_search_misreport (search, no_delay, KL_CHASE_T2, kl_slip_search_get (search, "t"));
}

static void
flatten_ground (KlSlipSearch *search)
{
  const KlMistake no_wall = {
    KL_SLIP_HEIGHT_IGNORED,
    N_ ("That leaves out the height of the wall. The clearance is measured from its top, "
        "and not from the ground.")
  };
  const KlMistake level = {
    KL_SLIP_HEIGHT_IGNORED,
    N_ ("That would be right on level ground. On a slope, the height of the landing depends "
        "on how far the shot goes.")
  };

  kl_slip_search_rework_one (search, no_wall, "wall_height", 0);
  kl_slip_search_rework_one (search, level, "slope", 0);
}

void
kl_slip_search_make_motion_slips (KlSlipSearch *search)
{
  const KlMistake part_of_fall = {
    KL_SLIP_PART_OMITTED, N_ ("That is only the stretch. The whole fall includes the free fall before it.")
  };

  /* Two halves left out on a detour through Δx give a = v/t too. */
  search->overruled = KL_SLIP_BIT (KL_SLIP_MISSING_HALF);
  start_from_rest (search);
  search->overruled = 0;
  ignore_acceleration (search);
  stop_on_landing (search);
  start_together (search);
  if (search->model == &kl_kinematics_model)
    kl_slip_search_misreport (search, (KlMistake){ KL_SLIP_TURN_IGNORED }, KL_KINEMATICS_DISTANCE,
                              fabs (kl_slip_search_get (search, "dx")));
  if (search->model == &kl_projectile_model)
    flatten_ground (search);
  if (search->model == &kl_bungee_model)
    kl_slip_search_misreport (search, part_of_fall, KL_BUNGEE_FALL, kl_slip_search_get (search, "x_max"));
}
