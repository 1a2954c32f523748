#include "physics/diagram/situation.h"

#include <glib/gi18n-lib.h>

#include "physics/models/models.h"

#define MAX_STAND_INS 6

/* The models that are solved without a set-up still have forces to draw. */
#define UPRIGHT_BODY                                                                                         \
  1,                                                                                                         \
  {                                                                                                          \
    {                                                                                                        \
      "m", "a", KL_UPRIGHT                                                                                   \
    }                                                                                                        \
  }
static const KlSetup in_flight = { UPRIGHT_BODY };
static const KlSetup in_air = { UPRIGHT_BODY, 1, { { KL_FORCE_APPLIED, "F", "F_d", 0, KL_OUTSIDE, 1 } } };
static const KlSetup on_string = { UPRIGHT_BODY, 1, { { KL_FORCE_TENSION, "F", "T", 0, KL_OUTSIDE, 1 } } };

/* A solution, with values for the names of a set-up that it lacks. */
typedef struct
{
  const KlModel *model;
  const KlSolution *solution;
  KlValues values;
  struct
  {
    const char *name;
    double value;
  } stand_ins[MAX_STAND_INS];
  int n_stand_ins;
} Source;

/* NAN where it is open. */
static double
look_up (const char *name, gconstpointer data)
{
  const Source *source = data;

  for (int i = 0; i < source->n_stand_ins; i++)
    if (g_str_equal (name, source->stand_ins[i].name))
      return source->stand_ins[i].value;
  for (int i = 0; i < source->model->n_quantities; i++)
    if (g_str_equal (name, source->model->quantities[i].name) && kl_values_know (&source->values, i))
      return source->values.of[i].value;
  return NAN;
}

static double
get_or (const Source *source, const char *name, double otherwise)
{
  double value = name != NULL ? look_up (name, source) : NAN;

  return isnan (value) ? otherwise : value;
}

static void
stand_in (Source *source, const char *name, double value)
{
  g_assert (source->n_stand_ins < MAX_STAND_INS);
  source->stand_ins[source->n_stand_ins].name = name;
  source->stand_ins[source->n_stand_ins++].value = value;
}

/* Fills in what cannot change a diagram, and returns FALSE where anything else is open. */
static gboolean
assemble (KlSituation *self, const KlSetup *setup, const Source *source)
{
  KlAssembly *assembly = &self->assembly;
  Source filled = *source;
  gboolean has_outside_force = FALSE;
  double all = 0;

  for (const KlSetupForce *force = setup->forces; force < setup->forces + setup->n_forces; force++)
    if (force->by == KL_OUTSIDE && look_up (force->size, source) != 0)
      has_outside_force = TRUE;
    else if (force->angle != NULL)
      stand_in (&filled, force->angle, 0);
  *assembly = kl_assembly_new (setup, look_up, &filled);
  if (setup->n_bodies == 1 && isnan (assembly->bodies[0].m)
      && (!has_outside_force || setup->bodies[0].is_free))
    assembly->bodies[0].m = 1;
  for (int i = 0; i < setup->n_surfaces; i++)
    {
      KlAssemblySurface *surface = &assembly->surfaces[i];

      /* A surface that nobody describes is as rough as it needs to be to hold. */
      surface->mu_s = isnan (surface->mu_s) ? 1 : surface->mu_s;
      surface->mu_k = isnan (surface->mu_k) ? 0 : surface->mu_k;
      all += surface->share;
    }
  for (int i = 0; i < setup->n_bodies; i++)
    all += assembly->bodies[i].m + assembly->bodies[i].slope;
  for (int i = 0; i < setup->n_forces; i++)
    all += assembly->forces[i].size + assembly->forces[i].angle;
  return isfinite (all + assembly->g);
}

static gboolean
let_go (KlSituation *self)
{
  kl_assembly_choose_modes (&self->assembly, (const double[KL_MAX_GROUPS]){ 0 }, &self->state);
  self->forces = kl_assembly_get_forces (&self->assembly, &self->state);
  return TRUE;
}

static gboolean
has_solved_accelerations (const KlSituation *self, const Source *source)
{
  const KlAssembly *assembly = &self->assembly;

  for (int i = 0; i < assembly->setup->n_bodies; i++)
    {
      double a = look_up (assembly->setup->bodies[i].acceleration, source);

      if (!(fabs (self->forces.groups[assembly->bodies[i].group].a - a) <= 1e-6 * (fabs (a) + assembly->g)))
        return FALSE;
    }
  return TRUE;
}

/* Takes the first way of sticking and sliding that gives the accelerations that were solved for. */
static gboolean
match_motion (KlSituation *self, const Source *source)
{
  static const KlSlideMode modes[] = { KL_STUCK, KL_SLIDES_UP, KL_SLIDES_DOWN };
  const KlRegime *regime = source->solution->regime;
  const KlAssembly *assembly = &self->assembly;
  int n_modes = G_N_ELEMENTS (modes), n_gripping = 0;

  for (int i = 0; i < n_modes * n_modes; i++)
    {
      self->state = (KlAssemblyState){ .modes = { modes[i / n_modes], modes[i % n_modes] } };
      if (regime != NULL && regime->slides != 0 && (int) self->state.modes[0] != regime->slides)
        continue;
      self->forces = kl_assembly_get_forces (assembly, &self->state);
      if (!has_solved_accelerations (self, source))
        continue;
      for (int s = 0; s < assembly->setup->n_surfaces; s++)
        n_gripping +=
            self->forces.normals[s] > 0 && assembly->surfaces[s].mu_s + assembly->surfaces[s].mu_k > 0;
      /* About to slip, each surface is at its limit. */
      self->is_shared = assembly->n_groups == 1 && n_gripping > 1 && self->state.modes[0] == KL_STUCK
                        && (regime == NULL || !regime->only_if_chosen);
      return TRUE;
    }
  return FALSE;
}

static gboolean
set_up_incline (KlSituation *self, Source *source)
{
  /* A lift's cable, or the floor or the scales under a passenger. */
  if (kl_model_is_upright (source->model, &source->values))
    self->also_called = KL_ARROW_BIT (NORMAL) | KL_ARROW_BIT (SPRING);
  return assemble (self, &kl_incline_setup, source) && match_motion (self, source);
}

static gboolean
set_up_pulley (KlSituation *self, Source *source)
{
  gboolean hangs = get_or (source, "angle2", G_PI_2) > G_PI_2 - 1e-9;

  return assemble (self, hangs ? &kl_pulley_setup : &kl_two_slopes_setup, source)
         && match_motion (self, source);
}

static gboolean
set_up_blocks (KlSituation *self, Source *source)
{
  return assemble (self, look_up ("F", source) < 0 ? &kl_blocks_backward_setup : &kl_blocks_setup, source)
         && match_motion (self, source);
}

static gboolean
set_up_stack (KlSituation *self, Source *source)
{
  if (!isnan (look_up ("F", source)))
    return assemble (self, &kl_stack_setup, source) && match_motion (self, source);
  self->moment = N_ ("The pull is the greatest that keeps them together.");
  stand_in (source, "F", look_up ("F_max", source));
  stand_in (source, "a1", look_up ("a_max", source));
  stand_in (source, "a2", look_up ("a_max", source));
  return assemble (self, &kl_stack_setup, source) && match_motion (self, source);
}

static gboolean
set_up_grip (KlSituation *self, Source *source)
{
  return assemble (self, &kl_grip_setup, source) && match_motion (self, source);
}

static gboolean
set_up_forces (KlSituation *self, Source *source)
{
  /* The problem does not say what its forces are. */
  self->also_called =
      KL_ARROW_BIT (NORMAL) | KL_ARROW_BIT (FRICTION) | KL_ARROW_BIT (SPRING) | KL_ARROW_BIT (DRAG);
  return assemble (self, &kl_forces_setup, source) && let_go (self);
}

static gboolean
set_up_two_ropes (KlSituation *self, Source *source)
{
  return assemble (self, &kl_two_ropes_setup, source) && let_go (self);
}

static gboolean
set_up_sag (KlSituation *self, Source *source)
{
  stand_in (source, "angle1", look_up ("angle", source));
  stand_in (source, "angle2", look_up ("angle", source));
  stand_in (source, "T1", look_up ("tension", source));
  stand_in (source, "T2", look_up ("tension", source));
  return set_up_two_ropes (self, source);
}

/* The body is at a displacement of 0, where the spring's force is @force along the positive way. */
static gboolean
set_up_with_spring (KlSituation *self, const KlSetup *setup, Source *source, double force)
{
  stand_in (source, "k", 1);
  if (!isfinite (force) || !assemble (self, setup, source))
    return FALSE;
  self->assembly.forces[0].rest = force;
  return let_go (self);
}

static gboolean
set_up_launch (KlSituation *self, Source *source)
{
  self->moment = N_ ("It has just been let go, and is still on the spring.");
  return !isnan (look_up ("mu_k", source))
         && set_up_with_spring (self, &kl_spring_launch_setup, source,
                                look_up ("k", source) * look_up ("x", source));
}

/* For a body whose mass may be unknown, and cannot matter. */
static double
stand_in_weight (Source *source)
{
  stand_in (source, "m", get_or (source, "m", 1));
  stand_in (source, "g", get_or (source, "g", KL_EARTH_GRAVITY));
  return look_up ("m", source) * look_up ("g", source);
}

static gboolean
set_up_spring (KlSituation *self, Source *source)
{
  gboolean hangs = !isnan (look_up ("g", source));
  double weight = stand_in_weight (source), pull = look_up ("k", source) * look_up ("amplitude", source);

  self->is_about_motion = !hangs;
  self->also_called = KL_ARROW_BIT (TENSION);
  self->moment =
      hangs ? N_ ("It hangs at rest.") : N_ ("It has just been let go, with the spring stretched.");
  if (hangs)
    return set_up_with_spring (self, &kl_hanging_spring_setup, source, weight);
  return !isnan (look_up ("period", source))
         && set_up_with_spring (self, &kl_level_spring_setup, source, pull > 0 ? -pull : -weight);
}

static gboolean
set_up_bungee (KlSituation *self, Source *source)
{
  double weight = stand_in_weight (source);

  self->moment = N_ ("It is at its lowest point.");
  self->also_called = KL_ARROW_BIT (TENSION) | KL_ARROW_BIT (NORMAL);
  return set_up_with_spring (self, &kl_bungee_setup, source,
                             weight * (1 + look_up ("a_max", source) / look_up ("g", source)));
}

static gboolean
set_up_flight (KlSituation *self, Source *source)
{
  self->moment = N_ ("It is in the air.");
  self->is_about_motion = TRUE;
  return stand_in_weight (source) > 0 && assemble (self, &in_flight, source) && let_go (self);
}

static gboolean
set_up_drag (KlSituation *self, Source *source)
{
  double terminal = look_up ("v_terminal", source), share = get_or (source, "v", terminal) / terminal;
  gboolean is_linear = !isnan (look_up ("b", source)) || !isnan (look_up ("viscosity", source));

  /* A speed with no time is that of a body driven through the air, by forces that the model lacks. */
  if (look_up ("v", source) > 0 && isnan (look_up ("t", source)))
    return FALSE;
  self->moment =
      isnan (look_up ("v", source)) ? N_ ("It is falling at its terminal speed.") : N_ ("It is falling.");
  self->is_drag = TRUE;
  stand_in (source, "F", stand_in_weight (source) * (is_linear ? share : share * share));
  return assemble (self, &in_air, source) && let_go (self);
}

/* The swing is small, and no problem says how small, so the tension is only a little more than the weight. */
static gboolean
set_up_pendulum (KlSituation *self, Source *source)
{
  self->moment = N_ ("It is swinging through its lowest point.");
  self->is_about_motion = TRUE;
  stand_in (source, "F", 1.08 * stand_in_weight (source));
  return assemble (self, &on_string, source) && let_go (self);
}

gboolean
kl_situation_init (KlSituation *situation, const KlAnswer *answer, guint solution)
{
  static const struct
  {
    const KlModel *model;
    gboolean (*set_up) (KlSituation *self, Source *source);
  } models[] = {
    { &kl_incline_model, set_up_incline },
    { &kl_pulley_model, set_up_pulley },
    { &kl_blocks_model, set_up_blocks },
    { &kl_stack_model, set_up_stack },
    { &kl_grip_model, set_up_grip },
    { &kl_forces_model, set_up_forces },
    { &kl_two_ropes_model, set_up_two_ropes },
    { &kl_sag_model, set_up_sag },
    { &kl_spring_launch_model, set_up_launch },
    { &kl_spring_model, set_up_spring },
    { &kl_bungee_model, set_up_bungee },
    { &kl_free_fall_model, set_up_flight },
    { &kl_projectile_model, set_up_flight },
    { &kl_best_angle_model, set_up_flight },
    { &kl_drag_model, set_up_drag },
    { &kl_pendulum_model, set_up_pendulum },
  };

  *situation = (KlSituation){ 0 };
  for (guint i = 0; i < G_N_ELEMENTS (models) && solution < answer->solutions->len; i++)
    if (models[i].model == answer->problem.model)
      return models[i].set_up (situation,
                               &(Source){ answer->problem.model, kl_answer_get_solution (answer, solution),
                                          kl_answer_get_upright (answer, solution) });
  return FALSE;
}
