#include "lessons/rope/settings.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "physics/models/models.h"

static const KlChoice scene_choices[] = {
  [KL_ROPE_SCENE_ELASTIC] = { "elastic", N_ ("Elastic rope") },
  [KL_ROPE_SCENE_SPRING] = { "spring", N_ ("Bouncing spring") },
  [KL_ROPE_SCENE_PENDULUM] = { "pendulum", N_ ("Pendulum") },
  [KL_ROPE_SCENE_WIRE] = { "wire", N_ ("Loaded wire") },
  [KL_ROPE_SCENE_CHAIN] = { "chain", N_ ("Heavy rope") },
  [KL_ROPE_SCENE_SAG] = { "sag", N_ ("Tightrope") },
  [KL_ROPE_SCENE_TWO_ROPES] = { "two-ropes", N_ ("Two ropes") },
  [KL_ROPE_SCENE_LEVEL] = { "level", N_ ("Level spring") },
  [KL_ROPE_SCENE_HANGING] = { "hanging", N_ ("Hanging spring") },
  [KL_ROPE_SCENE_BUNGEE] = { "bungee", N_ ("Bungee jump") },
  [KL_ROPE_SCENE_LANDING] = { "landing", N_ ("Drop onto a spring") },
  { NULL },
};

static const KlChoice material_choices[] = {
  [KL_ROPE_MATERIAL_NONE] = { "none", N_ ("Given by k") },
  [KL_ROPE_MATERIAL_RUBBER] = { "rubber", N_ ("Rubber") },
  [KL_ROPE_MATERIAL_NYLON] = { "nylon", N_ ("Nylon") },
  [KL_ROPE_MATERIAL_ALUMINIUM] = { "aluminium", N_ ("Aluminium") },
  [KL_ROPE_MATERIAL_STEEL] = { "steel", N_ ("Steel") },
  [KL_ROPE_MATERIAL_OTHER] = { "other", N_ ("Other") },
  { NULL },
};

static const struct
{
  double modulus, density, strain_limit;
  const char *modulus_text;
} materials[KL_ROPE_MATERIAL_OTHER + 1] = {
  [KL_ROPE_MATERIAL_RUBBER] = { 2e6, 950, 1, "2 MPa" },
  [KL_ROPE_MATERIAL_NYLON] = { 3e9, 1150, 0.1, "3 GPa" },
  [KL_ROPE_MATERIAL_ALUMINIUM] = { 70e9, 2700, 0.01, "70 GPa" },
  [KL_ROPE_MATERIAL_STEEL] = { 200e9, 7850, 0.01, "200 GPa" },
};

gboolean
kl_rope_has_links (const KlParams *params)
{
  return kl_rope_get_scene (params) <= KL_ROPE_SCENE_SAG;
}

KL_DEFINE_SHOWN (is_slung, kl_rope_get_scene (params) == KL_ROPE_SCENE_SAG)
KL_DEFINE_SHOWN (hangs, kl_rope_has_links (params) && !is_slung (params))
KL_DEFINE_SHOWN (has_two_ropes, kl_rope_get_scene (params) == KL_ROPE_SCENE_TWO_ROPES)
KL_DEFINE_SHOWN (lies_level, kl_rope_get_scene (params) == KL_ROPE_SCENE_LEVEL)
KL_DEFINE_SHOWN (is_tied_on, lies_level (params) || kl_rope_get_scene (params) == KL_ROPE_SCENE_HANGING)
KL_DEFINE_SHOWN (falls, kl_rope_get_scene (params) >= KL_ROPE_SCENE_BUNGEE)
KL_DEFINE_SHOWN (swings, is_tied_on (params) && params->value[KL_ROPE_PARAM_HELD] == 0)
KL_DEFINE_SHOWN (has_amplitude, swings (params) || lies_level (params))
KL_DEFINE_SHOWN (has_body, swings (params) || !lies_level (params))
KL_DEFINE_SHOWN (has_gravity, !lies_level (params))
KL_DEFINE_SHOWN (has_material,
                 kl_rope_has_links (params)
                     && kl_params_get_int (params, KL_ROPE_PARAM_MATERIAL) != KL_ROPE_MATERIAL_NONE)
KL_DEFINE_SHOWN (has_stiffness, !has_material (params) && !has_two_ropes (params))
KL_DEFINE_SHOWN (has_stretch, hangs (params) && params->value[KL_ROPE_PARAM_LOADED] == 0)

const KlParam kl_rope_params[KL_ROPE_N_PARAMS] = {
  [KL_ROPE_PARAM_SCENE] = { "scene", NULL, N_ ("Scene"), .type = KL_PARAM_CHOICE,
                            .flags = KL_PARAM_WINDOW_ONLY, .choices = scene_choices },
  [KL_ROPE_PARAM_SPAN] = { "span", "s", N_ ("Span"), KL_KIND_LENGTH, KL_RANGE_POSITIVE, 10, 1, 20,
                           .is_shown = is_slung },
  [KL_ROPE_PARAM_LENGTH] = { "L", "L", N_ ("Natural length"), KL_KIND_LENGTH, KL_RANGE_POSITIVE, 6.8, 0.1, 15,
                             .heading = N_ ("Rope or spring"), .is_shown = kl_rope_has_links },
  [KL_ROPE_PARAM_MATERIAL] = { "material", NULL, N_ ("Material"), .type = KL_PARAM_CHOICE,
                               .flags = KL_PARAM_WINDOW_ONLY, .choices = material_choices,
                               .is_shown = kl_rope_has_links },
  [KL_ROPE_PARAM_STIFFNESS] = { "k", "k", N_ ("Stiffness"), KL_KIND_STIFFNESS, KL_RANGE_POSITIVE, 8.75, 1,
                                1e6, .flags = KL_PARAM_LOG_SLIDER, .is_shown = has_stiffness },
  [KL_ROPE_PARAM_MODULUS] = { "Y", "Y", N_ ("Young’s modulus"), KL_KIND_PRESSURE, KL_RANGE_POSITIVE, 200e9,
                              .is_shown = has_material },
  [KL_ROPE_PARAM_DIAMETER] = { "diameter", "d", N_ ("Diameter"), KL_KIND_LENGTH, KL_RANGE_POSITIVE, 0.005,
                               0.0002, 0.05, .flags = KL_PARAM_LOG_SLIDER, .example_text = "5 mm",
                               .is_shown = has_material },
  [KL_ROPE_PARAM_AREA] = { "area", "A", N_ ("Cross-section"), KL_KIND_AREA, KL_RANGE_POSITIVE,
                           .flags = KL_PARAM_SIMULATE_ONLY },
  [KL_ROPE_PARAM_SLACK] = { "slack", NULL, N_ ("Goes slack (off: a spring)"), .example = 1, .neutral = 1,
                            .type = KL_PARAM_SWITCH, .is_shown = hangs },
  [KL_ROPE_PARAM_MASS] = { "m", "m", N_ ("Mass"), KL_KIND_MASS, KL_RANGE_NOT_NEGATIVE, 2, 0.1, 100, 1,
                           .flags = KL_PARAM_LOG_SLIDER, .heading = N_ ("Load"), .is_shown = has_body },
  [KL_ROPE_PARAM_BODY] = KL_BODY_PARAM (KL_BODY_MARKER, .is_shown = has_body),
  [KL_ROPE_PARAM_AMPLITUDE] = { "amplitude", "A", N_ ("Pulled out by"), KL_KIND_LENGTH, KL_RANGE_ANY, 0.2,
                                -0.5, 0.5, .flags = KL_PARAM_WINDOW_ONLY, .is_shown = has_amplitude },
  [KL_ROPE_PARAM_HELD] = { "held", NULL, N_ ("Stretched slowly by hand"), .type = KL_PARAM_SWITCH,
                           .flags = KL_PARAM_WINDOW_ONLY, .is_shown = is_tied_on },
  [KL_ROPE_PARAM_UNTIL] = { "stop", "t", N_ ("Stop after (0: four periods)"), KL_KIND_TIME,
                            KL_RANGE_NOT_NEGATIVE, .flags = KL_PARAM_WINDOW_ONLY, .is_shown = swings },
  [KL_ROPE_PARAM_DROP] = { "drop", "h", N_ ("Free fall"), KL_KIND_LENGTH, KL_RANGE_MAGNITUDE, 15, 0, 40,
                           .flags = KL_PARAM_WINDOW_ONLY, .is_shown = falls },
  [KL_ROPE_PARAM_V0] = { "v0", "v_0", N_ ("Start speed, downward"), KL_KIND_SPEED, KL_RANGE_MAGNITUDE, 0, 0,
                         10, .flags = KL_PARAM_WINDOW_ONLY, .is_shown = falls },
  [KL_ROPE_PARAM_REBOUNDS] = { "rebounds", NULL, N_ ("Bounces back"), .example = 1, .type = KL_PARAM_SWITCH,
                               .flags = KL_PARAM_WINDOW_ONLY, .is_shown = falls },
  [KL_ROPE_PARAM_ANGLE1] = { "angle1", "θ_1", N_ ("Left rope’s angle"), KL_KIND_ANGLE, KL_RANGE_SLOPE,
                             30 * KL_DEGREE, 0, G_PI_2, .flags = KL_PARAM_WINDOW_ONLY,
                             .is_shown = has_two_ropes },
  [KL_ROPE_PARAM_ANGLE2] = { "angle2", "θ_2", N_ ("Right rope’s angle"), KL_KIND_ANGLE, KL_RANGE_SLOPE,
                             55 * KL_DEGREE, 0, G_PI_2, .flags = KL_PARAM_WINDOW_ONLY,
                             .is_shown = has_two_ropes },
  [KL_ROPE_PARAM_ANGLE] = { "angle", "θ", N_ ("Release angle"), KL_KIND_ANGLE, KL_RANGE_TURN, 60 * KL_DEGREE,
                            -G_PI, G_PI, .is_shown = hangs },
  [KL_ROPE_PARAM_LOADED] = { "loaded", NULL, N_ ("Starts under its load"), .type = KL_PARAM_SWITCH,
                             .is_shown = hangs },
  [KL_ROPE_PARAM_STRETCH] = { "stretch", "ΔL", N_ ("Release stretch"), KL_KIND_LENGTH, KL_RANGE_ANY,
                              .is_shown = has_stretch },
  [KL_ROPE_PARAM_DAMPING] = { "damping", "γ", N_ ("Damping"), KL_KIND_RATE, KL_RANGE_NOT_NEGATIVE, 0.25, 0, 5,
                              .heading = N_ ("Surroundings"), .is_shown = kl_rope_has_links },
  [KL_ROPE_PARAM_G] = { "g", "g", N_ ("Gravity"), KL_KIND_ACCELERATION, KL_RANGE_MAGNITUDE, KL_EARTH_GRAVITY,
                        0, 25, KL_EARTH_GRAVITY, .is_shown = has_gravity },
  [KL_ROPE_PARAM_LINKS] = { "links", "n", N_ ("Links"), KL_KIND_NUMBER, KL_RANGE_POSITIVE, 1, 1,
                            KL_ROPE_MAX_LINKS, 1, KL_PARAM_COUNT, KL_PARAM_LOG_SLIDER,
                            .heading = N_ ("Links and balls"), .is_shown = kl_rope_has_links },
  [KL_ROPE_PARAM_ROPE_MASS] = { "rope_mass", "M", N_ ("Rope’s own mass"), KL_KIND_MASS, KL_RANGE_NOT_NEGATIVE,
                                .is_shown = kl_rope_has_links },
  [KL_ROPE_PARAM_BALLS] = { "balls", NULL, N_ ("Balls"), KL_KIND_NUMBER, KL_RANGE_POSITIVE, 1, 1,
                            KL_ROPE_MAX_BALLS, 1, KL_PARAM_COUNT, .is_shown = hangs },
  [KL_ROPE_PARAM_CUT_AT] = { "cut_at", NULL, N_ ("Place along the rope"), KL_KIND_NUMBER,
                             KL_RANGE_NOT_NEGATIVE, 0.5, 0, 1, 0.5, .heading = N_ ("Cutting"),
                             .is_shown = kl_rope_has_links },
  [KL_ROPE_PARAM_CUT_TIME] = { "cut_time", NULL, N_ ("Cut after (0: never)"), KL_KIND_TIME,
                               KL_RANGE_NOT_NEGATIVE, .is_shown = kl_rope_has_links },
};

/* What each scene changes in the opening example. It is text, so that the fields show it in these units. */
static const char *const scene_settings[] = {
  [KL_ROPE_SCENE_ELASTIC] = "",
  [KL_ROPE_SCENE_SPRING] = "L=1.2 m;k=5 N/m;slack=no;m=0.5 kg;angle=0°;stretch=1.5 m;damping=0",
  [KL_ROPE_SCENE_PENDULUM] = "L=1 m;k=100 kN/m;m=1 kg;angle=30°;loaded=yes;damping=0",
  [KL_ROPE_SCENE_WIRE] =
      "L=2 m;material=steel;Y=200 GPa;diameter=1 mm;m=10 kg;angle=0°;damping=3 /s;body=crate",
  [KL_ROPE_SCENE_CHAIN] =
      "L=4 m;k=400 N/m;m=0.3 kg;angle=50°;loaded=yes;damping=0.2 /s;links=90;rope_mass=1 kg;balls=3",
  [KL_ROPE_SCENE_SAG] = "L=10 m;k=20 kN/m;m=70 kg;damping=1 /s;body=person",
  [KL_ROPE_SCENE_TWO_ROPES] = "m=8 kg;body=lamp",
  [KL_ROPE_SCENE_LEVEL] = "k=50 N/m;m=2 kg;amplitude=0.3 m;body=crate",
  [KL_ROPE_SCENE_HANGING] = "k=20 N/m;m=0.5 kg;amplitude=0.1 m",
  [KL_ROPE_SCENE_BUNGEE] = "k=100 N/m;m=70 kg;body=person",
  [KL_ROPE_SCENE_LANDING] = "k=400 N/m;m=2 kg;drop=0.5 m;body=crate",
};

void
kl_rope_set_scene (KlParams *params, KlRopeScene scene)
{
  g_auto (GStrv) settings = g_strsplit_set (scene_settings[scene], "=;", -1);

  for (int i = 0; i < KL_ROPE_N_PARAMS; i++)
    {
      kl_params_set (params, i, kl_rope_params[i].example);
      kl_params_set_text (params, i, kl_rope_params[i].example_text);
    }
  kl_params_set (params, KL_ROPE_PARAM_SCENE, scene);
  for (char **name = settings; *name != NULL; name += 2)
    if (!kl_params_read (params, kl_params_find (params, name[0]), name[1], NULL, NULL))
      g_warn_if_reached ();
}

static double
get_area (const KlParams *params)
{
  return G_PI_4 * pow (params->value[KL_ROPE_PARAM_DIAMETER], 2);
}

static KlRopeMaterial
find_material (double modulus)
{
  KlRopeMaterial material = KL_ROPE_MATERIAL_RUBBER;

  while (material < KL_ROPE_MATERIAL_OTHER && materials[material].modulus != modulus)
    material++;
  return material;
}

void
kl_rope_adjust (KlParams *params, int changed)
{
  const double *value = params->value;
  KlRopeMaterial material = kl_params_get_int (params, KL_ROPE_PARAM_MATERIAL);
  gboolean is_named = materials[material].modulus > 0;
  gboolean lacks_mass =
      changed == KL_ROPE_PARAM_LINKS && value[changed] > 1 && value[KL_ROPE_PARAM_ROPE_MASS] == 0;
  gboolean is_reshaped = changed == KL_ROPE_PARAM_MATERIAL || changed == KL_ROPE_PARAM_DIAMETER
                         || changed == KL_ROPE_PARAM_LENGTH;

  if (changed == KL_ROPE_PARAM_SCENE)
    kl_rope_set_scene (params, kl_params_get_int (params, changed));
  if (changed == KL_ROPE_PARAM_MODULUS)
    kl_params_set (params, KL_ROPE_PARAM_MATERIAL, find_material (value[changed]));
  if (changed == KL_ROPE_PARAM_STIFFNESS)
    kl_params_set (params, KL_ROPE_PARAM_MATERIAL, KL_ROPE_MATERIAL_NONE);
  if (changed == KL_ROPE_PARAM_STRETCH)
    kl_params_set (params, KL_ROPE_PARAM_LOADED, FALSE);
  if (changed == KL_ROPE_PARAM_MATERIAL && is_named)
    {
      kl_params_set (params, KL_ROPE_PARAM_MODULUS, materials[material].modulus);
      kl_params_set_text (params, KL_ROPE_PARAM_MODULUS, materials[material].modulus_text);
    }

  /* A light rope stays light until it is divided. */
  if (is_named && (lacks_mass || (is_reshaped && value[KL_ROPE_PARAM_ROPE_MASS] > 0)))
    kl_params_set (params, KL_ROPE_PARAM_ROPE_MASS,
                   materials[material].density * get_area (params) * value[KL_ROPE_PARAM_LENGTH]);
  else if (lacks_mass)
    kl_params_set (params, KL_ROPE_PARAM_ROPE_MASS, value[KL_ROPE_PARAM_MASS] / 10);
}

double
kl_rope_get_strain_limit (const KlParams *params)
{
  double limit = materials[kl_params_get_int (params, KL_ROPE_PARAM_MATERIAL)].strain_limit;

  return limit > 0 ? limit : INFINITY;
}

static KlRopeDef
describe (const KlParams *params, gboolean by_material, double area, gboolean has_span)
{
  const double *value = params->value;
  gboolean is_loaded = value[KL_ROPE_PARAM_LOADED] != 0;

  return (KlRopeDef){
    .length = value[KL_ROPE_PARAM_LENGTH],
    .stiffness = by_material ? value[KL_ROPE_PARAM_MODULUS] * area / value[KL_ROPE_PARAM_LENGTH]
                             : value[KL_ROPE_PARAM_STIFFNESS],
    .ball_mass = value[KL_ROPE_PARAM_MASS],
    .rope_mass = value[KL_ROPE_PARAM_ROPE_MASS],
    .g = value[KL_ROPE_PARAM_G],
    .damping = value[KL_ROPE_PARAM_DAMPING],
    .n_links = kl_params_get_int (params, KL_ROPE_PARAM_LINKS),
    .n_balls = kl_params_get_int (params, KL_ROPE_PARAM_BALLS),
    .pushes = !has_span && value[KL_ROPE_PARAM_SLACK] == 0,
    .angle = has_span ? 0 : value[KL_ROPE_PARAM_ANGLE],
    .stretch = has_span || is_loaded ? 0 : value[KL_ROPE_PARAM_STRETCH],
    .is_loaded = is_loaded,
    .span = has_span ? value[KL_ROPE_PARAM_SPAN] : 0,
    .cut_share = value[KL_ROPE_PARAM_CUT_AT],
    .cut_time = value[KL_ROPE_PARAM_CUT_TIME],
  };
}

KlRopeDef
kl_rope_describe_scene (const KlParams *params)
{
  return describe (params, has_material (params), get_area (params), is_slung (params));
}

KlOscillatorDef
kl_rope_describe_oscillator (const KlParams *params)
{
  const double *value = params->value;
  KlOscillatorDef def = { swings (params) ? KL_OSCILLATOR_SWINGS : KL_OSCILLATOR_IS_EASED,
                          lies_level (params) ? &kl_level_spring_setup : &kl_hanging_spring_setup,
                          value[KL_ROPE_PARAM_MASS],
                          value[KL_ROPE_PARAM_G],
                          value[KL_ROPE_PARAM_STIFFNESS],
                          has_amplitude (params) ? value[KL_ROPE_PARAM_AMPLITUDE] : 0,
                          value[KL_ROPE_PARAM_UNTIL] };

  if (falls (params))
    {
      def.kind = KL_OSCILLATOR_FALLS;
      def.setup = &kl_bungee_setup;
      def.drop = value[KL_ROPE_PARAM_DROP];
      def.v0 = value[KL_ROPE_PARAM_V0];
      def.rebounds = value[KL_ROPE_PARAM_REBOUNDS] != 0;
    }

  /* Gravity has no field on the level. A hand pulls a bare hook, which weighs nothing and is never let go. */
  if (lies_level (params))
    def.g = has_body (params) ? KL_EARTH_GRAVITY : 0;
  if (!has_body (params))
    def.m = 1;
  return def;
}

gboolean
kl_rope_describe_run (const KlParams *params, KlRopeDef *def, GError **error)
{
  const double *value = params->value;
  gboolean has_k = value[KL_ROPE_PARAM_STIFFNESS] > 0, has_modulus = value[KL_ROPE_PARAM_MODULUS] > 0;
  gboolean has_span = value[KL_ROPE_PARAM_SPAN] > 0, is_stretched = value[KL_ROPE_PARAM_STRETCH] != 0;
  int n_sizes = (value[KL_ROPE_PARAM_AREA] > 0) + (value[KL_ROPE_PARAM_DIAMETER] > 0);

  if (value[KL_ROPE_PARAM_LENGTH] == 0)
    return kl_fail (error, KL_ERROR_RANGE, _ ("The rope’s length L is needed."));
  if (has_k && (has_modulus || n_sizes > 0))
    return kl_fail (error, KL_ERROR_RANGE,
                    _ ("Give the stiffness either as k or as Y with area or diameter, not both ways."));
  if (n_sizes == 2)
    return kl_fail (error, KL_ERROR_RANGE, _ ("Give either area or diameter, not both."));
  if (!has_k && (!has_modulus || n_sizes == 0))
    return kl_fail (error, KL_ERROR_RANGE,
                    _ ("The rope’s stiffness is needed: k, or Y with area or diameter."));
  if (is_stretched && value[KL_ROPE_PARAM_LOADED] != 0)
    return kl_fail (error, KL_ERROR_RANGE, _ ("Give either stretch or loaded=yes, not both."));
  if (has_span
      && (is_stretched || value[KL_ROPE_PARAM_ANGLE] != 0 || value[KL_ROPE_PARAM_BALLS] > 1
          || value[KL_ROPE_PARAM_SLACK] == 0))
    return kl_fail (
        error, KL_ERROR_RANGE,
        _ ("With a span, one load rests on a rope: angle, stretch, balls and slack do not apply."));

  *def = describe (params, has_modulus, value[KL_ROPE_PARAM_AREA] + get_area (params), has_span);
  return TRUE;
}
