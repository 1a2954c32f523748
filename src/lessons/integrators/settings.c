#include "lessons/integrators/settings.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "physics/models/models.h"

enum
{
  THROW = 1 << KL_TEST_SYSTEM_THROW,
  SPRING = 1 << KL_TEST_SYSTEM_SPRING,
  TABLE = 1 << KL_TEST_SYSTEM_TABLE,
  PENDULUM = 1 << KL_TEST_SYSTEM_PENDULUM,
  BOUNCE = 1 << KL_TEST_SYSTEM_BOUNCE,
  SHELL = 1 << KL_TEST_SYSTEM_SHELL,
  CUSTOM = 1 << KL_TEST_SYSTEM_CUSTOM,
};

/* The systems that have no use for each parameter. */
static const int idle_in[KL_INTEGRATORS_N_PARAMS] = {
  [KL_INTEGRATORS_DT] = SHELL,
  [KL_INTEGRATORS_ACCELERATIONS] = ~TABLE,
  [KL_INTEGRATORS_FORMULA] = ~CUSTOM,
  [KL_INTEGRATORS_AIR] = ~SHELL,
  [KL_INTEGRATORS_WRONG_STEP] = ~SHELL,
  [KL_INTEGRATORS_X0] = PENDULUM | SHELL,
  [KL_INTEGRATORS_ANGLE] = ~(PENDULUM | SHELL),
  [KL_INTEGRATORS_INTERVAL] = ~TABLE,
  [KL_INTEGRATORS_DURATION] = THROW | TABLE | SHELL,
  [KL_INTEGRATORS_G] = SPRING | TABLE,
  [KL_INTEGRATORS_M] = CUSTOM, /* but for the window's energies */
  [KL_INTEGRATORS_K] = ~SPRING,
  [KL_INTEGRATORS_LENGTH] = ~PENDULUM,
  [KL_INTEGRATORS_RESTITUTION] = ~BOUNCE,
  [KL_INTEGRATORS_B] = ~(THROW | SPRING | PENDULUM),
  [KL_INTEGRATORS_DIAMETER] = ~SHELL,
  [KL_INTEGRATORS_CD] = ~SHELL,
  [KL_INTEGRATORS_RHO] = ~SHELL,
};

static gboolean
uses (const KlParams *params, KlIntegratorsParam param)
{
  return (idle_in[param] & 1 << kl_params_get_int (params, KL_INTEGRATORS_SYSTEM)) == 0;
}

static const char *
get_formula (const KlParams *params)
{
  return params->text[KL_INTEGRATORS_FORMULA] ?: "";
}

static gboolean
check_formula (const char *text, GPtrArray *notes, GError **error)
{
  g_autoptr (KlPool) pool = kl_pool_new ();

  return kl_typed_force_read (pool, text, notes, error) != NULL;
}

static KlMask
get_typed_variables (const KlParams *params)
{
  g_autoptr (KlPool) pool = kl_pool_new ();
  const KlExpr *tree = kl_typed_force_read (pool, get_formula (params), NULL, NULL);

  return tree != NULL ? tree->variables : 0;
}

KL_DEFINE_SHOWN (is_custom, uses (params, KL_INTEGRATORS_FORMULA))
KL_DEFINE_SHOWN (has_energy,
                 !is_custom (params) || kl_typed_variables_keep_energy (get_typed_variables (params)))
KL_DEFINE_SHOWN (has_step, uses (params, KL_INTEGRATORS_DT))
KL_DEFINE_SHOWN (is_table, uses (params, KL_INTEGRATORS_ACCELERATIONS))
KL_DEFINE_SHOWN (is_shell, uses (params, KL_INTEGRATORS_AIR))
KL_DEFINE_SHOWN (has_position, uses (params, KL_INTEGRATORS_X0))
KL_DEFINE_SHOWN (has_angle, uses (params, KL_INTEGRATORS_ANGLE))
KL_DEFINE_SHOWN (has_duration, uses (params, KL_INTEGRATORS_DURATION))
KL_DEFINE_SHOWN (has_gravity, is_custom (params) ? kl_mask_has (get_typed_variables (params), KL_TYPED_G)
                                                 : uses (params, KL_INTEGRATORS_G))
KL_DEFINE_SHOWN (is_spring, uses (params, KL_INTEGRATORS_K))
KL_DEFINE_SHOWN (is_pendulum, uses (params, KL_INTEGRATORS_LENGTH))
KL_DEFINE_SHOWN (is_bounce, uses (params, KL_INTEGRATORS_RESTITUTION))
KL_DEFINE_SHOWN (has_linear_drag, uses (params, KL_INTEGRATORS_B))
KL_DEFINE_SHOWN (is_in_air, is_shell (params) && params->value[KL_INTEGRATORS_AIR] != 0)

static gboolean
compares_methods (const KlParams *params)
{
  KlIntegratorsView view = kl_params_get_int (params, KL_INTEGRATORS_VIEW);

  return view == KL_INTEGRATORS_VIEW_CONVERGENCE
         || (view < KL_INTEGRATORS_VIEW_CONVERGENCE && !is_shell (params));
}

static gboolean
has_chosen_method (const KlParams *params)
{
  return !compares_methods (params)
         || (kl_params_get_int (params, KL_INTEGRATORS_VIEW) == KL_INTEGRATORS_VIEW_ENERGY
             && has_energy (params));
}

gboolean
kl_integrators_is_misscaled (const KlParams *params)
{
  return is_shell (params) && params->value[KL_INTEGRATORS_WRONG_STEP] != 0;
}

static const KlChoice systems[] = {
  [KL_TEST_SYSTEM_THROW] = { "throw", N_ ("Thrown ball") },
  [KL_TEST_SYSTEM_SPRING] = { "spring", N_ ("Spring") },
  [KL_TEST_SYSTEM_TABLE] = { "table", N_ ("Acceleration table") },
  [KL_TEST_SYSTEM_PENDULUM] = { "pendulum", N_ ("Pendulum") },
  [KL_TEST_SYSTEM_BOUNCE] = { "bounce", N_ ("Bouncing ball") },
  [KL_TEST_SYSTEM_ORBIT] = { "orbit", N_ ("Orbit") },
  [KL_TEST_SYSTEM_SHELL] = { "shell", N_ ("Naval shell") },
  [KL_TEST_SYSTEM_CUSTOM] = { "custom", N_ ("Your own formula") },
  { NULL },
};

static const KlChoice views[] = {
  [KL_INTEGRATORS_VIEW_MOTION] = { "motion", N_ ("Motion") },
  [KL_INTEGRATORS_VIEW_ERROR] = { "error", N_ ("Error and phase") },
  [KL_INTEGRATORS_VIEW_ENERGY] = { "energy", N_ ("Energy by kind") },
  [KL_INTEGRATORS_VIEW_CONVERGENCE] = { "convergence", N_ ("Convergence") },
  [KL_INTEGRATORS_VIEW_RULE] = { "rule", N_ ("Update rule") },
  [KL_INTEGRATORS_VIEW_WORKING] = { "working", N_ ("Step by step") },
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

const KlParam kl_integrators_params[KL_INTEGRATORS_N_PARAMS] = {
  [KL_INTEGRATORS_SYSTEM] = { "system", NULL, N_ ("System"), .example = KL_TEST_SYSTEM_SPRING,
                              .type = KL_PARAM_CHOICE, .choices = systems },
  [KL_INTEGRATORS_VIEW] = { "view", NULL, N_ ("View"), .type = KL_PARAM_CHOICE, .flags = KL_PARAM_WINDOW_ONLY,
                            .choices = views },
  [KL_INTEGRATORS_METHOD] = { "method", NULL, N_ ("Method"), .type = KL_PARAM_CHOICE,
                              .flags = KL_PARAM_WINDOW_ONLY, .choices = methods,
                              .is_shown = has_chosen_method },
  [KL_INTEGRATORS_DT] = { "dt", "Δt", N_ ("Time step"), KL_KIND_TIME, KL_RANGE_POSITIVE, 0.05, 0.002, 2,
                          .flags = KL_PARAM_WINDOW_ONLY | KL_PARAM_LOG_SLIDER, .is_shown = has_step },
  [KL_INTEGRATORS_ACCELERATIONS] = { "accelerations", "a", N_ ("Accelerations"), KL_KIND_ACCELERATION,
                                     .type = KL_PARAM_LIST, .example_text = "1 2 5 10 9 8",
                                     .is_shown = is_table },
  [KL_INTEGRATORS_FORMULA] = { "a", "a", N_ ("Acceleration from t, x and v"), KL_KIND_ACCELERATION,
                               .type = KL_PARAM_TEXT, .example_text = "-4x - v/5 + cos t",
                               .is_shown = is_custom, .check_text = check_formula },
  [KL_INTEGRATORS_AIR] = { "air", NULL, N_ ("Air drag"), .type = KL_PARAM_SWITCH,
                           .flags = KL_PARAM_WINDOW_ONLY, .is_shown = is_shell },
  [KL_INTEGRATORS_WRONG_STEP] = { "wrong_step", NULL, N_ ("Wrongly scaled step"), .type = KL_PARAM_SWITCH,
                                  .is_shown = is_shell },

  [KL_INTEGRATORS_X0] = { "x0", "x_0", N_ ("Start position"), KL_KIND_LENGTH, KL_RANGE_ANY, 1,
                          .heading = N_ ("The run"), .is_shown = has_position },
  [KL_INTEGRATORS_V0] = { "v0", "v_0", N_ ("Start velocity"), KL_KIND_SPEED, KL_RANGE_ANY },
  [KL_INTEGRATORS_ANGLE] = { "angle", "θ", N_ ("Start angle"), KL_KIND_ANGLE, KL_RANGE_TURN, 60 * KL_DEGREE,
                             KL_DEGREE, 179 * KL_DEGREE, .is_shown = has_angle },
  [KL_INTEGRATORS_INTERVAL] = { "interval", NULL, N_ ("Time between values"), KL_KIND_TIME, KL_RANGE_POSITIVE,
                                1, .neutral = 1, .is_shown = is_table },
  [KL_INTEGRATORS_DURATION] = { "duration", "t", N_ ("Duration"), KL_KIND_TIME, KL_RANGE_POSITIVE, 10, 1, 40,
                                .flags = KL_PARAM_WINDOW_ONLY, .is_shown = has_duration },

  [KL_INTEGRATORS_G] = { "g", "g", N_ ("Gravity"), KL_KIND_ACCELERATION, KL_RANGE_MAGNITUDE, KL_EARTH_GRAVITY,
                         0.5, 25, KL_EARTH_GRAVITY, .heading = N_ ("The system"), .is_shown = has_gravity },
  [KL_INTEGRATORS_M] = { "m", "m", N_ ("Mass"), KL_KIND_MASS, KL_RANGE_POSITIVE, 1, 0.1, 200, 1,
                         .flags = KL_PARAM_LOG_SLIDER, .is_shown = has_energy },
  [KL_INTEGRATORS_K] = { "k", "k", N_ ("Stiffness"), KL_KIND_STIFFNESS, KL_RANGE_POSITIVE, 4, 0.1, 2000, 1,
                         .flags = KL_PARAM_LOG_SLIDER, .is_shown = is_spring },
  [KL_INTEGRATORS_LENGTH] = { "L", "L", N_ ("Length"), KL_KIND_LENGTH, KL_RANGE_POSITIVE, 2, 0.1, 10, 1,
                              .is_shown = is_pendulum },
  [KL_INTEGRATORS_RESTITUTION] = { "restitution", "e", N_ ("Restitution"), KL_KIND_NUMBER,
                                   KL_RANGE_NOT_NEGATIVE, 0.85, 0, 1, 1, .is_shown = is_bounce },
  [KL_INTEGRATORS_B] = { "b", "b", N_ ("Linear drag"), KL_KIND_MASS_RATE, KL_RANGE_NOT_NEGATIVE, 0, 0, 2,
                         .is_shown = has_linear_drag },
  [KL_INTEGRATORS_DIAMETER] = { "diameter", "d", N_ ("Diameter"), KL_KIND_LENGTH, KL_RANGE_NOT_NEGATIVE,
                                0.203, 0.02, 0.5, .is_shown = is_in_air },
  [KL_INTEGRATORS_CD] = { "cd", "c_d", N_ ("Drag coefficient"), KL_KIND_NUMBER, KL_RANGE_NOT_NEGATIVE, 0.25,
                          0, 1, .is_shown = is_in_air },
  [KL_INTEGRATORS_RHO] = { "rho", "ρ", N_ ("Air density"), KL_KIND_DENSITY, KL_RANGE_NOT_NEGATIVE, 1.225, 0,
                           2, 1.225, .is_shown = is_in_air },

  [KL_INTEGRATORS_FIRST_SWITCH] = { "forward-euler", NULL, N_ ("Forward Euler"), METHOD_SWITCH,
                                    .heading = N_ ("Methods compared") },
  { "semi-implicit-euler", NULL, N_ ("Semi-implicit Euler"), METHOD_SWITCH },
  { "backward-euler", NULL, N_ ("Backward Euler"), METHOD_SWITCH },
  { "heun", NULL, N_ ("Heun"), METHOD_SWITCH },
  { "velocity-verlet", NULL, N_ ("Velocity Verlet"), METHOD_SWITCH },
  { "rk4", NULL, N_ ("RK4"), METHOD_SWITCH },
};

void
kl_integrators_adjust (KlParams *params, int changed)
{
  static const KlIntegratorsParam shared[] = { KL_INTEGRATORS_DT,       KL_INTEGRATORS_X0,
                                               KL_INTEGRATORS_V0,       KL_INTEGRATORS_ANGLE,
                                               KL_INTEGRATORS_DURATION, KL_INTEGRATORS_M,
                                               KL_INTEGRATORS_B,        KL_INTEGRATORS_G };
  static const double examples[KL_N_TEST_SYSTEMS][G_N_ELEMENTS (shared)] = {
    [KL_TEST_SYSTEM_THROW] = { 0.5, 0, 49, 0, 10, 1, 0, KL_EARTH_GRAVITY },
    [KL_TEST_SYSTEM_SPRING] = { 0.05, 1, 0, 0, 10, 1, 0, KL_EARTH_GRAVITY },
    [KL_TEST_SYSTEM_TABLE] = { 1, 0, 0, 0, 10, 1, 0, KL_EARTH_GRAVITY },
    [KL_TEST_SYSTEM_PENDULUM] = { 0.04, 0, 0, 60 * KL_DEGREE, 10, 1, 0, KL_EARTH_GRAVITY },
    [KL_TEST_SYSTEM_BOUNCE] = { 0.04, 5, 0, 0, 8, 1, 0, KL_EARTH_GRAVITY },
    [KL_TEST_SYSTEM_ORBIT] = { 0.02, 10, 11, 0, 20, 1, 0, KL_EARTH_GRAVITY },
    [KL_TEST_SYSTEM_SHELL] = { 0.05, 0, 800, 30 * KL_DEGREE, 10, 116, 0, KL_EARTH_GRAVITY },
    [KL_TEST_SYSTEM_CUSTOM] = { 0.05, 1, 0, 0, 10, 1, 0, KL_EARTH_GRAVITY },
  };

  for (guint i = 0; changed == KL_INTEGRATORS_SYSTEM && i < G_N_ELEMENTS (shared); i++)
    kl_params_set (params, shared[i], examples[kl_params_get_int (params, KL_INTEGRATORS_SYSTEM)][i]);
}

static double
get_used (const KlParams *params, KlIntegratorsParam param)
{
  return uses (params, param) ? params->value[param] : 0;
}

gboolean
kl_integrators_read_test_system (const KlParams *params, gboolean has_air, KlTestSystem *system,
                                 GError **error)
{
  G_STATIC_ASSERT (KL_MAX_LIST <= KL_MAX_ACCELERATIONS);

  double cd = has_air ? get_used (params, KL_INTEGRATORS_CD) : 0,
         diameter = params->value[KL_INTEGRATORS_DIAMETER];

  *system = (KlTestSystem){
    .kind = kl_params_get_int (params, KL_INTEGRATORS_SYSTEM),
    .x0 = get_used (params, KL_INTEGRATORS_X0),
    .v0 = get_used (params, KL_INTEGRATORS_V0),
    .angle = get_used (params, KL_INTEGRATORS_ANGLE),
    .g = get_used (params, KL_INTEGRATORS_G),
    .m = params->value[KL_INTEGRATORS_M],
    .b = get_used (params, KL_INTEGRATORS_B),
    .k = get_used (params, KL_INTEGRATORS_K),
    .length = get_used (params, KL_INTEGRATORS_LENGTH),
    .restitution = get_used (params, KL_INTEGRATORS_RESTITUTION),
    .air = params->value[KL_INTEGRATORS_RHO] * cd * G_PI * diameter * diameter / 8,
    .has_ground = is_shell (params),
    .interval = get_used (params, KL_INTEGRATORS_INTERVAL),
    .n_accelerations = params->n_listed,
  };
  memcpy (system->accelerations, params->list, sizeof params->list);
  if (cd > 0 && diameter == 0)
    return kl_fail (error, KL_ERROR_RANGE, _ ("Air drag needs the shell’s diameter."));
  if (is_custom (params) && !kl_typed_force_compile (&system->typed, get_formula (params), system->g, error))
    return kl_blame (kl_integrators_params[KL_INTEGRATORS_FORMULA].name, error);
  return kl_test_system_check (system, error);
}

/* Gravity is let pass: it is truly there, and does nothing to a level spring or track. */
gboolean
kl_integrators_check_all_used (const KlParams *params, GError **error)
{
  for (KlIntegratorsParam i = 0; i < KL_INTEGRATORS_N_PARAMS; i++)
    if (!uses (params, i) && i != KL_INTEGRATORS_G && kl_params_was_typed (params, i)
        && (params->value[i] != kl_integrators_params[i].neutral
            || kl_integrators_params[i].type >= KL_PARAM_TEXT))
      return kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("“%s” plays no part in system=%s."),
                      kl_integrators_params[i].name,
                      systems[kl_params_get_int (params, KL_INTEGRATORS_SYSTEM)].name);
  return TRUE;
}
