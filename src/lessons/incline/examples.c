/* What each scene opens on, and what follows from an edit of one parameter. */
#include "draw/body-figure.h"
#include "lessons/incline/surfaces.h"
#include "lessons/incline/views.h"

#define P(name) KL_INCLINE_PARAM_##name

typedef struct
{
  KlInclineParam param; /* the scene's own ends a list */
  double value;
} Setting;

/* The start is a share of the track's length. In the scenes of one ramp, the force is one of the block's
 * weight, and the block, its surfaces and gravity carry over, so that those scenes can be compared. */
static const struct
{
  double degrees, start, force;
  Setting more[10];
} examples[KL_INCLINE_N_SCENES] = {
  [KL_INCLINE_SCENE_RELEASE] = { 35, 0.75 },
  [KL_INCLINE_SCENE_LAUNCH] = { 35, 0.1, 0, { { P (V0), 7 } } },
  [KL_INCLINE_SCENE_FORCE] = { 20, 0.1, 0.92, { { P (F_ANGLE), 25 * KL_DEGREE } } },
  [KL_INCLINE_SCENE_PULL] = { 0, 0.1, 1.02 },
  [KL_INCLINE_SCENE_TILT] = { 0, 0.75 },
  [KL_INCLINE_SCENE_PULLEY] = { 25, 0.1 },
  [KL_INCLINE_SCENE_LIFT] = { 90, 0.1, 1.16, { { P (M), 70 }, { P (BODY), KL_BODY_PERSON } } },
  [KL_INCLINE_SCENE_ATWOOD] = { 90, 0.42, 0, { { P (M), 2 }, { P (M2), 3 }, { P (LENGTH), 3 } } },
  [KL_INCLINE_SCENE_SLOPES] = { 30,
                                0.1,
                                0,
                                { { P (M), 2 },
                                  { P (M2), 3 },
                                  { P (ANGLE2), 55 * KL_DEGREE },
                                  { P (MU_S), 0.25 },
                                  { P (MU_K), 0.2 },
                                  { P (MU_S2), 0.25 },
                                  { P (MU_K2), 0.2 } } },
  [KL_INCLINE_SCENE_BLOCKS] = { 0,
                                0.1,
                                0,
                                { { P (M), 2 },
                                  { P (M2), 3 },
                                  { P (M3), 1.5 },
                                  { P (F), 30 },
                                  { P (MU_S), 0.35 },
                                  { P (MU_K), 0.25 } } },
  [KL_INCLINE_SCENE_STACK] = { 0,
                               0.1,
                               0,
                               { { P (M), 2 },
                                 { P (M2), 5 },
                                 { P (F), 45 },
                                 { P (MU_S), 0.45 },
                                 { P (MU_K), 0.4 },
                                 { P (MU_FLOOR), 0.15 } } },
  [KL_INCLINE_SCENE_GRIP] = { 12,
                              0.1,
                              0,
                              { { P (M), 1200 },
                                { P (MU_S), 0.9 },
                                { P (SHARE), 0.55 },
                                { P (LENGTH), 20 },
                                { P (BODY), KL_BODY_CAR } } },
  [KL_INCLINE_SCENE_SPRING] = { 20,
                                0.1,
                                0,
                                { { P (M), 2 }, { P (K), 300 }, { P (X), 0.4 }, { P (MU_K), 0.2 } } },
  [KL_INCLINE_SCENE_FORCES] = { 0,
                                0.1,
                                0,
                                { { P (M), 5 },
                                  { P (F1), 30 },
                                  { P (DIRECTION1), 25 * KL_DEGREE },
                                  { P (F1) + 2, 20 },
                                  { P (DIRECTION1) + 2, 140 * KL_DEGREE },
                                  { P (F1) + 4, 15 },
                                  { P (DIRECTION1) + 4, -60 * KL_DEGREE },
                                  { P (BODY), KL_BODY_MARKER } } },
};

/* A launch that would stop beyond the end of the ramp gets a longer one, unless its length was typed. */
static void
make_room_for_launch (KlParams *params)
{
  KlSliding sliding = kl_incline_get_sliding (params);
  double reach = kl_sliding_get_reach (&sliding);
  gboolean has_spring = kl_incline_uses (params, P (K));

  if (kl_params_was_typed (params, P (LENGTH)) || kl_params_was_typed (params, P (START)))
    return;
  if (has_spring)
    kl_incline_fit_track (params, isfinite (reach) ? fmax (reach, 1.5 * params->value[P (X)])
                                                   : 5 * params->value[P (X)]);
  else if (isfinite (reach) && (reach > sliding.tracks[0].top || reach < sliding.tracks[0].foot))
    kl_incline_fit_track (params, reach);
}

static void
name_surfaces (KlParams *params)
{
  kl_params_set (params, P (SURFACES),
                 kl_surfaces_find ((KlCoefficients){ params->value[P (MU_S)], params->value[P (MU_K)] }));
}

static void
open_scene (KlParams *params)
{
  KlInclineScene scene = kl_incline_get_scene (params);

  for (KlInclineParam param = P (ANGLE); param < KL_INCLINE_N_PARAMS; param++)
    {
      gboolean carries_over = param == P (M) || param == P (G) || param == P (MU_S) || param == P (MU_K)
                              || param == P (F_TIME) || param == P (TILT_RATE) || param == P (KEEPS_TILTING)
                              || param == P (T);

      if (!carries_over)
        kl_params_set (params, param, kl_incline_params[param].example);
    }
  kl_params_set (params, P (ANGLE), examples[scene].degrees * KL_DEGREE);
  kl_params_set (params, P (M2), kl_incline_round (1.2 * params->value[P (M)]));
  for (const Setting *setting = examples[scene].more; setting->param != P (SCENE); setting++)
    kl_params_set (params, setting->param, setting->value);
  if (examples[scene].force != 0)
    kl_params_set (params, P (F),
                   kl_incline_round (examples[scene].force * params->value[P (M)] * params->value[P (G)]));
  kl_params_set (params, P (START), examples[scene].start * params->value[P (LENGTH)]);
  name_surfaces (params);
  make_room_for_launch (params);
}

static KlInclineScene
find_first_scene (KlInclineParam param)
{
  KlInclineScene scene = 0;

  while (!kl_incline_scene_uses (scene, param))
    scene++;
  return scene;
}

void
kl_incline_adjust (KlParams *params, int changed)
{
  KlCoefficients tabled;

  /* A parameter set by name is never ignored: it brings up the first scene that uses it. */
  if (!kl_incline_uses (params, changed) && params->value[changed] != 0
      && params->value[changed] != kl_incline_get_value (params, changed))
    kl_params_set (params, P (SCENE), find_first_scene (changed));

  if (changed == P (SCENE))
    open_scene (params);
  else if (changed == P (MU_S) || changed == P (MU_K))
    name_surfaces (params);
  else if (changed == P (SURFACES) && kl_surfaces_get (kl_params_get_int (params, P (SURFACES)), &tabled))
    {
      kl_params_set (params, P (MU_S), tabled.mu_s);
      kl_params_set (params, P (MU_K), tabled.mu_k);
    }
  else if (changed == P (T))
    kl_params_set (params, P (TIMED), TRUE);
  else if (changed == P (LENGTH) && params->value[P (START)] > kl_incline_get_room (params))
    kl_params_set (params, P (START), 0.75 * params->value[P (LENGTH)]);
  else if (changed == P (START) && params->value[P (START)] > kl_incline_get_room (params))
    kl_params_set (params, P (LENGTH), kl_incline_round (params->value[P (START)] / 0.75));

  if (changed == P (V0) || (kl_incline_uses (params, P (K)) && changed != P (SCENE) && changed <= P (G)))
    make_room_for_launch (params);
}
