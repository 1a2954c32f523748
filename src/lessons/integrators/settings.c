#include "lessons/integrators/settings.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "physics/models/models.h"

enum
{
  THROW = 1 << KL_BENCHMARK_THROW,
  SPRING = 1 << KL_BENCHMARK_SPRING,
  TABLE = 1 << KL_BENCHMARK_TABLE,
  PENDULUM = 1 << KL_BENCHMARK_PENDULUM,
  BOUNCE = 1 << KL_BENCHMARK_BOUNCE,
  SHELL = 1 << KL_BENCHMARK_SHELL,
};

/* The systems that have no use for each parameter. */
static const int idle_in[KL_N_STUDY_PARAMS] = {
  [KL_STUDY_DT] = SHELL,
  [KL_STUDY_ACCELERATIONS] = ~TABLE,
  [KL_STUDY_AIR] = ~SHELL,
  [KL_STUDY_WRONG_STEP] = ~SHELL,
  [KL_STUDY_X0] = PENDULUM | SHELL,
  [KL_STUDY_ANGLE] = ~(PENDULUM | SHELL),
  [KL_STUDY_INTERVAL] = ~TABLE,
  [KL_STUDY_DURATION] = THROW | TABLE | SHELL,
  [KL_STUDY_G] = SPRING | TABLE,
  [KL_STUDY_K] = ~SPRING,
  [KL_STUDY_LENGTH] = ~PENDULUM,
  [KL_STUDY_RESTITUTION] = ~BOUNCE,
  [KL_STUDY_B] = ~(THROW | SPRING | PENDULUM),
  [KL_STUDY_DIAMETER] = ~SHELL,
  [KL_STUDY_CD] = ~SHELL,
  [KL_STUDY_RHO] = ~SHELL,
};

static gboolean
uses (const KlParams *params, KlStudyParam param)
{
  return (idle_in[param] & 1 << kl_params_get_int (params, KL_STUDY_SYSTEM)) == 0;
}

#define DEFINE_SHOWN_IF_USED(name, param)                                                                    \
  static gboolean name (const KlParams *params) { return uses (params, param); }

DEFINE_SHOWN_IF_USED (has_step, KL_STUDY_DT)
DEFINE_SHOWN_IF_USED (is_table, KL_STUDY_ACCELERATIONS)
DEFINE_SHOWN_IF_USED (is_shell, KL_STUDY_AIR)
DEFINE_SHOWN_IF_USED (has_position, KL_STUDY_X0)
DEFINE_SHOWN_IF_USED (has_angle, KL_STUDY_ANGLE)
DEFINE_SHOWN_IF_USED (has_duration, KL_STUDY_DURATION)
DEFINE_SHOWN_IF_USED (has_gravity, KL_STUDY_G)
DEFINE_SHOWN_IF_USED (is_spring, KL_STUDY_K)
DEFINE_SHOWN_IF_USED (is_pendulum, KL_STUDY_LENGTH)
DEFINE_SHOWN_IF_USED (is_bounce, KL_STUDY_RESTITUTION)
DEFINE_SHOWN_IF_USED (has_linear_drag, KL_STUDY_B)

static gboolean
is_in_air (const KlParams *params)
{
  return is_shell (params) && params->value[KL_STUDY_AIR] != 0;
}

static gboolean
compares_methods (const KlParams *params)
{
  KlStudyView view = kl_params_get_int (params, KL_STUDY_VIEW);

  return view == KL_STUDY_VIEW_CONVERGENCE || (view < KL_STUDY_VIEW_CONVERGENCE && !is_shell (params));
}

static gboolean
has_chosen_method (const KlParams *params)
{
  return !compares_methods (params) || kl_params_get_int (params, KL_STUDY_VIEW) == KL_STUDY_VIEW_ENERGY;
}

gboolean
kl_study_is_misscaled (const KlParams *params)
{
  return is_shell (params) && params->value[KL_STUDY_WRONG_STEP] != 0;
}

static const KlChoice systems[] = {
  [KL_BENCHMARK_THROW] = { "throw", N_ ("Thrown ball") },
  [KL_BENCHMARK_SPRING] = { "spring", N_ ("Spring") },
  [KL_BENCHMARK_TABLE] = { "table", N_ ("Acceleration table") },
  [KL_BENCHMARK_PENDULUM] = { "pendulum", N_ ("Pendulum") },
  [KL_BENCHMARK_BOUNCE] = { "bounce", N_ ("Bouncing ball") },
  [KL_BENCHMARK_ORBIT] = { "orbit", N_ ("Orbit") },
  [KL_BENCHMARK_SHELL] = { "shell", N_ ("Naval shell") },
  { NULL },
};

static const KlChoice views[] = {
  [KL_STUDY_VIEW_MOTION] = { "motion", N_ ("Motion") },
  [KL_STUDY_VIEW_ERROR] = { "error", N_ ("Error and phase") },
  [KL_STUDY_VIEW_ENERGY] = { "energy", N_ ("Energy by kind") },
  [KL_STUDY_VIEW_CONVERGENCE] = { "convergence", N_ ("Convergence") },
  [KL_STUDY_VIEW_RULE] = { "rule", N_ ("Update rule") },
  [KL_STUDY_VIEW_WORKING] = { "working", N_ ("Step by step") },
  { NULL },
};

static const KlChoice methods[] = {
  { "forward-euler", N_ ("Forward Euler") },
  { "semi-implicit-euler", N_ ("Semi-implicit Euler") },
  { "backward-euler", N_ ("Backward Euler") },
  { "heun", N_ ("Heun") },
  { "velocity-verlet", N_ ("Velocity Verlet") },
  { "rk4", N_ ("RK4") },
  { NULL },
};

#define METHOD_SWITCH                                                                                        \
  .example = TRUE, .type = KL_PARAM_SWITCH, .flags = KL_PARAM_WINDOW_ONLY, .is_shown = compares_methods

const KlParam kl_study_params[KL_N_STUDY_PARAMS] = {
  [KL_STUDY_SYSTEM] = { "system", NULL, N_ ("System"), .example = KL_BENCHMARK_SPRING,
                        .type = KL_PARAM_CHOICE, .choices = systems },
  [KL_STUDY_VIEW] = { "view", NULL, N_ ("View"), .type = KL_PARAM_CHOICE, .flags = KL_PARAM_WINDOW_ONLY,
                      .choices = views },
  [KL_STUDY_METHOD] = { "method", NULL, N_ ("Method"), .type = KL_PARAM_CHOICE, .flags = KL_PARAM_WINDOW_ONLY,
                        .choices = methods, .is_shown = has_chosen_method },
  [KL_STUDY_DT] = { "dt", "Δt", N_ ("Time step"), KL_KIND_TIME, KL_RANGE_POSITIVE, 0.05, 0.002, 2,
                    .flags = KL_PARAM_WINDOW_ONLY | KL_PARAM_LOG_SLIDER, .is_shown = has_step },
  [KL_STUDY_ACCELERATIONS] = { "accelerations", "a", N_ ("Accelerations"), KL_KIND_ACCELERATION,
                               .type = KL_PARAM_LIST, .example_text = "1 2 5 10 9 8", .is_shown = is_table },
  [KL_STUDY_AIR] = { "air", NULL, N_ ("Air drag"), .type = KL_PARAM_SWITCH, .flags = KL_PARAM_WINDOW_ONLY,
                     .is_shown = is_shell },
  [KL_STUDY_WRONG_STEP] = { "wrong_step", NULL, N_ ("Wrongly scaled step"), .type = KL_PARAM_SWITCH,
                            .is_shown = is_shell },

  [KL_STUDY_X0] = { "x0", "x_0", N_ ("Start position"), KL_KIND_LENGTH, KL_RANGE_ANY, 1,
                    .heading = N_ ("The run"), .is_shown = has_position },
  [KL_STUDY_V0] = { "v0", "v_0", N_ ("Start velocity"), KL_KIND_SPEED, KL_RANGE_ANY },
  [KL_STUDY_ANGLE] = { "angle", "θ", N_ ("Start angle"), KL_KIND_ANGLE, KL_RANGE_TURN, 60 * KL_DEGREE,
                       KL_DEGREE, 179 * KL_DEGREE, .is_shown = has_angle },
  [KL_STUDY_INTERVAL] = { "interval", NULL, N_ ("Time between values"), KL_KIND_TIME, KL_RANGE_POSITIVE, 1,
                          .neutral = 1, .is_shown = is_table },
  [KL_STUDY_DURATION] = { "duration", "t", N_ ("Duration"), KL_KIND_TIME, KL_RANGE_POSITIVE, 10, 1, 40,
                          .flags = KL_PARAM_WINDOW_ONLY, .is_shown = has_duration },

  [KL_STUDY_G] = { "g", "g", N_ ("Gravity"), KL_KIND_ACCELERATION, KL_RANGE_MAGNITUDE, KL_EARTH_GRAVITY, 0.5,
                   25, KL_EARTH_GRAVITY, .heading = N_ ("The system"), .is_shown = has_gravity },
  [KL_STUDY_M] = { "m", "m", N_ ("Mass"), KL_KIND_MASS, KL_RANGE_POSITIVE, 1, 0.1, 200, 1,
                   .flags = KL_PARAM_LOG_SLIDER },
  [KL_STUDY_K] = { "k", "k", N_ ("Stiffness"), KL_KIND_STIFFNESS, KL_RANGE_POSITIVE, 4, 0.1, 2000, 1,
                   .flags = KL_PARAM_LOG_SLIDER, .is_shown = is_spring },
  [KL_STUDY_LENGTH] = { "L", "L", N_ ("Length"), KL_KIND_LENGTH, KL_RANGE_POSITIVE, 2, 0.1, 10, 1,
                        .is_shown = is_pendulum },
  [KL_STUDY_RESTITUTION] = { "restitution", "e", N_ ("Restitution"), KL_KIND_NUMBER, KL_RANGE_NOT_NEGATIVE,
                             0.85, 0, 1, 1, .is_shown = is_bounce },
  [KL_STUDY_B] = { "b", "b", N_ ("Linear drag"), KL_KIND_MASS_RATE, KL_RANGE_NOT_NEGATIVE, 0, 0, 2,
                   .is_shown = has_linear_drag },
  [KL_STUDY_DIAMETER] = { "diameter", "d", N_ ("Diameter"), KL_KIND_LENGTH, KL_RANGE_NOT_NEGATIVE, 0.203,
                          0.02, 0.5, .is_shown = is_in_air },
  [KL_STUDY_CD] = { "cd", "c_d", N_ ("Drag coefficient"), KL_KIND_NUMBER, KL_RANGE_NOT_NEGATIVE, 0.25, 0, 1,
                    .is_shown = is_in_air },
  [KL_STUDY_RHO] = { "rho", "ρ", N_ ("Air density"), KL_KIND_DENSITY, KL_RANGE_NOT_NEGATIVE, 1.225, 0, 2,
                     1.225, .is_shown = is_in_air },

  [KL_STUDY_FIRST_SWITCH] = { "forward-euler", NULL, N_ ("Forward Euler"), METHOD_SWITCH,
                              .heading = N_ ("Methods compared") },
  { "semi-implicit-euler", NULL, N_ ("Semi-implicit Euler"), METHOD_SWITCH },
  { "backward-euler", NULL, N_ ("Backward Euler"), METHOD_SWITCH },
  { "heun", NULL, N_ ("Heun"), METHOD_SWITCH },
  { "velocity-verlet", NULL, N_ ("Velocity Verlet"), METHOD_SWITCH },
  { "rk4", NULL, N_ ("RK4"), METHOD_SWITCH },
};

void
kl_study_adjust (KlParams *params, int changed)
{
  static const KlStudyParam shared[] = { KL_STUDY_DT,       KL_STUDY_X0, KL_STUDY_V0, KL_STUDY_ANGLE,
                                         KL_STUDY_DURATION, KL_STUDY_M,  KL_STUDY_B,  KL_STUDY_G };
  static const double examples[KL_N_BENCHMARKS][G_N_ELEMENTS (shared)] = {
    [KL_BENCHMARK_THROW] = { 0.5, 0, 49, 0, 10, 1, 0, KL_EARTH_GRAVITY },
    [KL_BENCHMARK_SPRING] = { 0.05, 1, 0, 0, 10, 1, 0, KL_EARTH_GRAVITY },
    [KL_BENCHMARK_TABLE] = { 1, 0, 0, 0, 10, 1, 0, KL_EARTH_GRAVITY },
    [KL_BENCHMARK_PENDULUM] = { 0.04, 0, 0, 60 * KL_DEGREE, 10, 1, 0, KL_EARTH_GRAVITY },
    [KL_BENCHMARK_BOUNCE] = { 0.04, 5, 0, 0, 8, 1, 0, KL_EARTH_GRAVITY },
    [KL_BENCHMARK_ORBIT] = { 0.02, 10, 11, 0, 20, 1, 0, KL_EARTH_GRAVITY },
    [KL_BENCHMARK_SHELL] = { 0.05, 0, 800, 30 * KL_DEGREE, 10, 116, 0, KL_EARTH_GRAVITY },
  };

  for (guint i = 0; changed == KL_STUDY_SYSTEM && i < G_N_ELEMENTS (shared); i++)
    kl_params_set (params, shared[i], examples[kl_params_get_int (params, KL_STUDY_SYSTEM)][i]);
}

static double
get_used (const KlParams *params, KlStudyParam param)
{
  return uses (params, param) ? params->value[param] : 0;
}

gboolean
kl_study_read_benchmark (const KlParams *params, gboolean has_air, KlBenchmark *benchmark, GError **error)
{
  G_STATIC_ASSERT (KL_MAX_LIST <= KL_MAX_ACCELERATIONS);

  double cd = has_air ? get_used (params, KL_STUDY_CD) : 0, diameter = params->value[KL_STUDY_DIAMETER];

  *benchmark = (KlBenchmark){
    .kind = kl_params_get_int (params, KL_STUDY_SYSTEM),
    .x0 = get_used (params, KL_STUDY_X0),
    .v0 = get_used (params, KL_STUDY_V0),
    .angle = get_used (params, KL_STUDY_ANGLE),
    .g = get_used (params, KL_STUDY_G),
    .m = get_used (params, KL_STUDY_M),
    .b = get_used (params, KL_STUDY_B),
    .k = get_used (params, KL_STUDY_K),
    .length = get_used (params, KL_STUDY_LENGTH),
    .restitution = get_used (params, KL_STUDY_RESTITUTION),
    .air = params->value[KL_STUDY_RHO] * cd * G_PI * diameter * diameter / 8,
    .has_ground = is_shell (params),
    .interval = get_used (params, KL_STUDY_INTERVAL),
    .n_accelerations = params->n_listed,
  };
  memcpy (benchmark->accelerations, params->list, sizeof params->list);
  if (cd > 0 && diameter == 0)
    return kl_fail (error, KL_ERROR_RANGE, _ ("Air drag needs the shell’s diameter."));
  return kl_benchmark_check (benchmark, error);
}

/* Gravity is let pass: it is truly there, and does nothing to a level spring or track. */
gboolean
kl_study_check_all_used (const KlParams *params, GError **error)
{
  for (KlStudyParam i = 0; i < KL_N_STUDY_PARAMS; i++)
    if (!uses (params, i) && i != KL_STUDY_G && kl_params_was_typed (params, i)
        && (params->value[i] != kl_study_params[i].neutral || kl_study_params[i].type == KL_PARAM_LIST))
      return kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("“%s” plays no part in system=%s."),
                      kl_study_params[i].name, systems[kl_params_get_int (params, KL_STUDY_SYSTEM)].name);
  return TRUE;
}
