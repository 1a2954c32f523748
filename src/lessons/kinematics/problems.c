/* The Solve panel's problems: each is posed from a scene, and its solution sets that scene. */
#include "lessons/kinematics/views.h"

#include "physics/models/trip-model.h"

/* A model's quantity and the parameter that holds it. Tables of these end with KL_NO_QUANTITY. */
typedef struct
{
  int quantity;
  KlKinematicsParam param;
  gboolean has_default; /* of zero, so a problem need not state that */
} Link;

static const Link track_links[] = {
  { KL_KINEMATICS_X0, X0, TRUE }, { KL_KINEMATICS_V0, V0 }, { KL_KINEMATICS_A, A },
  { KL_KINEMATICS_T, DURATION },  { KL_NO_QUANTITY },
};

static const Link chase_links[] = {
  { KL_CHASE_X1, X1, TRUE },       { KL_CHASE_V1, V1 }, { KL_CHASE_A1, A1, TRUE },
  { KL_CHASE_X2, X2, TRUE },       { KL_CHASE_V2, V2 }, { KL_CHASE_A2, A2, TRUE },
  { KL_CHASE_DELAY, DELAY, TRUE }, { KL_NO_QUANTITY },
};

static const Link fall_links[] = { { KL_FREE_FALL_Y0, Y0, TRUE },
                                   { KL_FREE_FALL_V0, V0 },
                                   { KL_NO_QUANTITY } };

static void
pose_links (const Link *link, const KlParams *params, KlValues *givens)
{
  for (; link->quantity != KL_NO_QUANTITY; link++)
    if (!link->has_default || params->value[link->param] != 0)
      kl_values_set (givens, link->quantity, params->value[link->param]);
}

static gboolean
apply_links (const Link *link, KlKinematicsScene scene, const KlValues *solution, KlParams *params)
{
  for (; link->quantity != KL_NO_QUANTITY; link++)
    {
      if (!kl_values_know (solution, link->quantity))
        return FALSE;
      kl_params_set (params, link->param, solution->of[link->quantity].value);
    }
  kl_params_set (params, SCENE, scene);
  kl_params_set (params, ROOT, ROOT_NONE);
  return TRUE;
}

static gboolean
agree (const KlValues *one, const KlValues *other, int quantity, double sign)
{
  double value = one->of[quantity].value;

  return kl_values_know (other, quantity)
         && fabs (value - sign * other->of[quantity].value) <= 1e-9 * fabs (value);
}

/* Any other pair of solutions, such as mirror images, is shown one at a time. */
static void
apply_root (const KlValues *solution, const KlValues *other, int v0, int v, int a, KlParams *params)
{
  if (!agree (solution, other, a, 1))
    return;
  if (agree (solution, other, v0, 1) && agree (solution, other, v, -1))
    kl_params_set (params, ROOT, ROOT_OTHER_TIME);
  else if (agree (solution, other, v0, -1) && agree (solution, other, v, 1))
    kl_params_set (params, ROOT, ROOT_OTHER_START);

  /* The other views leave the roots unmarked. */
  if (params->value[ROOT] != ROOT_NONE)
    kl_params_set (params, FOCUS, FOCUS_MOTION);
}

static void
pose_track (const KlParams *params, KlValues *givens)
{
  pose_links (track_links, params, givens);
}

static gboolean
apply_track (const KlValues *solution, KlParams *params)
{
  KlValues shown = *solution;

  /* An average velocity says nothing of how it was reached, and a steady one is the plainest way. */
  if (!kl_values_know (solution, KL_KINEMATICS_A) && !kl_values_know (solution, KL_KINEMATICS_V0)
      && !kl_values_know (solution, KL_KINEMATICS_V) && kl_values_know (solution, KL_KINEMATICS_V_AVG))
    {
      kl_values_set (&shown, KL_KINEMATICS_V0, solution->of[KL_KINEMATICS_V_AVG].value);
      kl_values_set (&shown, KL_KINEMATICS_A, 0);
    }
  return apply_links (track_links, SCENE_TRACK, &shown, params);
}

static void
apply_other_track (const KlValues *solution, const KlValues *other, KlParams *params)
{
  apply_root (solution, other, KL_KINEMATICS_V0, KL_KINEMATICS_V, KL_KINEMATICS_A, params);
}

static void
pose_fall (const KlParams *params, KlValues *givens)
{
  pose_links (fall_links, params, givens);
  if (params->value[G] != KL_EARTH_GRAVITY)
    kl_values_set (givens, KL_FREE_FALL_G, params->value[G]);
  if (kl_kinematics_get_landing (params) > 0)
    kl_values_set (givens, KL_FREE_FALL_Y, 0);
  else
    kl_values_set (givens, KL_FREE_FALL_T, params->value[DURATION]);
}

/* A problem about the top alone has no time of its own, and plays up to the top. */
static gboolean
apply_fall (const KlValues *solution, KlParams *params)
{
  int end = kl_values_know (solution, KL_FREE_FALL_T) ? KL_FREE_FALL_T : KL_FREE_FALL_T_APEX;
  double t = solution->of[end].value;

  if (!kl_values_know (solution, end) || t <= 0 || !kl_values_know (solution, KL_FREE_FALL_G)
      || !apply_links (fall_links, SCENE_FALL, solution, params))
    return FALSE;
  kl_params_set (params, G, solution->of[KL_FREE_FALL_G].value);
  kl_params_set (params, LANDS, TRUE);
  if (fabs (kl_kinematics_get_landing (params) - t) > 1e-9 * t)
    {
      kl_params_set (params, LANDS, FALSE);
      kl_params_set (params, DURATION, t);
    }
  return TRUE;
}

static void
apply_other_fall (const KlValues *solution, const KlValues *other, KlParams *params)
{
  apply_root (solution, other, KL_FREE_FALL_V0, KL_FREE_FALL_V, KL_FREE_FALL_G, params);
  if (params->value[ROOT] != ROOT_NONE && kl_values_know (solution, KL_FREE_FALL_T))
    {
      kl_params_set (params, LANDS, FALSE);
      kl_params_set (params, DURATION, solution->of[KL_FREE_FALL_T].value);
    }
}

static void
pose_chase (const KlParams *params, KlValues *givens)
{
  pose_links (chase_links, params, givens);
}

static gboolean
apply_chase (const KlValues *solution, KlParams *params)
{
  if (!kl_values_know (solution, KL_CHASE_T) || !apply_links (chase_links, SCENE_CHASE, solution, params))
    return FALSE;

  KlJourney journey = kl_kinematics_plan (params, SCENE_CHASE);
  double t = solution->of[KL_CHASE_T].value;

  kl_params_set (params, MEETING, journey.n_roots == 2 && t > (journey.roots[0].t + journey.roots[1].t) / 2);
  if (journey.n_roots == 0)
    kl_params_set (params, DURATION, t);
  return TRUE;
}

static const char *
pose_formula (const KlParams *params, int *row)
{
  *row = KL_VARYING_X_OF_T + kl_params_get_int (params, GIVEN_RATE);
  return params->text[FORMULA] ?: "";
}

static void
apply_formula (int row, const char *text, KlParams *params)
{
  kl_params_set (params, GIVEN_RATE, row - KL_VARYING_X_OF_T);
  kl_params_set_text (params, FORMULA, text);
}

/* The starts that the scene's formula leaves open come last, and are cut off where it leaves fewer. */
static void
list_varying_links (const KlParams *params, Link links[4])
{
  links[0] = (Link){ KL_VARYING_T, DURATION };
  links[1] = (Link){ KL_VARYING_X0, X0, TRUE };
  links[2] = (Link){ KL_VARYING_V0, V0, TRUE };
  links[1 + kl_params_get_int (params, GIVEN_RATE)] = (Link){ KL_NO_QUANTITY };
}

static void
pose_varying (const KlParams *params, KlValues *givens)
{
  Link links[4];

  list_varying_links (params, links);
  pose_links (links, params, givens);
}

/* A problem with no time, or about the start, still has a motion to show. */
static gboolean
apply_varying (const KlValues *solution, KlParams *params)
{
  Link links[4];

  list_varying_links (params, links);
  return apply_links (links + (kl_values_get_or (solution, KL_VARYING_T, 0) == 0), SCENE_FORMULA, solution,
                      params);
}

static const int varying_rows[] = { KL_VARYING_T, KL_VARYING_X0, KL_VARYING_V0, KL_VARYING_X,
                                    KL_VARYING_V, KL_VARYING_A,  KL_NO_QUANTITY };
static const int track_rows[] = { KL_KINEMATICS_DX, KL_KINEMATICS_V0, KL_KINEMATICS_V,
                                  KL_KINEMATICS_A,  KL_KINEMATICS_T,  KL_NO_QUANTITY };
static const int fall_rows[] = { KL_FREE_FALL_Y0, KL_FREE_FALL_Y, KL_FREE_FALL_V0, KL_FREE_FALL_V,
                                 KL_FREE_FALL_T,  KL_FREE_FALL_G, KL_NO_QUANTITY };
static const int chase_rows[] = { KL_CHASE_V1, KL_CHASE_A1, KL_CHASE_X2, KL_CHASE_V2,
                                  KL_CHASE_A2, KL_CHASE_T,  KL_CHASE_X,  KL_NO_QUANTITY };
#define STAGE_ROWS(stage)                                                                                    \
  KL_STAGE_QUANTITY (stage, KL_STAGE_V), KL_STAGE_QUANTITY (stage, KL_STAGE_A),                              \
      KL_STAGE_QUANTITY (stage, KL_STAGE_T), KL_STAGE_QUANTITY (stage, KL_STAGE_DX)
static const int trip_rows[] = { KL_TRIP_V0,       STAGE_ROWS (1),    STAGE_ROWS (2), STAGE_ROWS (3),
                                 STAGE_ROWS (4),   STAGE_ROWS (5),    STAGE_ROWS (6), KL_TRIP_T,
                                 KL_TRIP_DISTANCE, KL_TRIP_SPEED_AVG, KL_NO_QUANTITY };

const KlSolvable kl_kinematics_solvables[] = {
  { &kl_kinematics_model, track_rows,
    KL_BIT (KL_KINEMATICS_V0) | KL_BIT (KL_KINEMATICS_A) | KL_BIT (KL_KINEMATICS_T), pose_track, apply_track,
    apply_other_track, kl_kinematics_is_track, .example = "scene=track" },
  { &kl_free_fall_model, fall_rows, KL_BIT (KL_FREE_FALL_V0) | KL_BIT (KL_FREE_FALL_T), pose_fall, apply_fall,
    apply_other_fall, kl_kinematics_is_fall, .example = "scene=free-fall; body=ball", .body = "ball" },
  { &kl_chase_model, chase_rows, KL_BIT (KL_CHASE_V1) | KL_BIT (KL_CHASE_V2) | KL_BIT (KL_CHASE_T),
    pose_chase, apply_chase, .fits = kl_kinematics_is_chase, .example = "scene=chase" },
  { &kl_varying_model, varying_rows, KL_BIT (KL_VARYING_T), pose_varying, apply_varying,
    .fits = kl_kinematics_is_formula, pose_formula, apply_formula, .example = "scene=varying" },
  { &kl_trip_model, trip_rows, KL_BIT (KL_TRIP_T) | KL_BIT (KL_TRIP_DISTANCE), kl_kinematics_pose_trip,
    kl_kinematics_apply_trip, .fits = kl_kinematics_is_trip,
    .example =
        "scene=segments; body=train; v0=0; segments=3; acceleration1=1.2; duration1=15; acceleration2=0; "
        "duration2=30; acceleration3=-2; duration3=9" },
};
