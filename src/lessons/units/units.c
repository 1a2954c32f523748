/* The lesson's parameters, and the way from them to one of its scenes. Time only paces the explanation. */
#include "lessons/units/scene.h"

/* One step of the run is one step of the explanation, so that stepping shows a factor at a time. */
#define STEP_TIME 1.0

enum
{
  CONVERT,
  PREFIXES,
  DIMENSIONS,
  TEMPERATURE,
  KIND,
  WEIGHT,
  FORMULA,
  FIGURES,
  UNCERTAINTY,
  N_SCENES
};

static const KlUnitsScene *const scenes[N_SCENES] = {
  &kl_units_convert_scene,     &kl_units_prefix_scene,  &kl_units_dimension_scene,
  &kl_units_temperature_scene, &kl_units_kind_scene,    &kl_units_weight_scene,
  &kl_units_formula_scene,     &kl_units_figures_scene, &kl_units_uncertainty_scene,
};

static const KlChoice scene_choices[N_SCENES + 1] = {
  [CONVERT] = { "convert", N_ ("Convert") },
  [PREFIXES] = { "prefixes", N_ ("Prefix ladder") },
  [DIMENSIONS] = { "dimensions", N_ ("Squares and compounds") },
  [TEMPERATURE] = { "temperature", N_ ("Temperature") },
  [KIND] = { "kind", N_ ("What kind of quantity?") },
  [WEIGHT] = { "weight", N_ ("Mass and weight") },
  [FORMULA] = { "formula", N_ ("Check a formula") },
  [FIGURES] = { "figures", N_ ("Significant figures") },
  [UNCERTAINTY] = { "uncertainty", N_ ("Uncertainty") },
};

KL_DEFINE_SHOWN (in_convert, params->value[KL_UNITS_SCENE] == CONVERT)
KL_DEFINE_SHOWN (in_prefixes, params->value[KL_UNITS_SCENE] == PREFIXES)
KL_DEFINE_SHOWN (in_dimensions, params->value[KL_UNITS_SCENE] == DIMENSIONS)
KL_DEFINE_SHOWN (in_temperature, params->value[KL_UNITS_SCENE] == TEMPERATURE)
KL_DEFINE_SHOWN (in_kind, params->value[KL_UNITS_SCENE] == KIND)
KL_DEFINE_SHOWN (in_weight, params->value[KL_UNITS_SCENE] == WEIGHT)
KL_DEFINE_SHOWN (in_formula, params->value[KL_UNITS_SCENE] == FORMULA)
KL_DEFINE_SHOWN (in_figures, params->value[KL_UNITS_SCENE] == FIGURES)
KL_DEFINE_SHOWN (in_uncertainty, params->value[KL_UNITS_SCENE] == UNCERTAINTY)

static const KlParam units_params[] = {
  [KL_UNITS_SCENE] = { "scene", NULL, N_ ("Scene"), .type = KL_PARAM_CHOICE, .choices = scene_choices },
  [KL_UNITS_QUANTITY] = { "quantity", NULL, N_ ("Quantity"), .type = KL_PARAM_TEXT, .example_text = "70 mi/h",
                          .is_shown = in_convert },
  [KL_UNITS_TARGET] = { "target", NULL, N_ ("Target unit"), .type = KL_PARAM_TEXT, .example_text = "m/s",
                        .is_shown = in_convert },
  [KL_UNITS_METRIC] = { "metric", NULL, N_ ("Metric quantity"), .type = KL_PARAM_TEXT,
                        .example_text = "0.476 km", .is_shown = in_prefixes },
  [KL_UNITS_PREFIX] = { "prefix", NULL, N_ ("Target prefix"), .type = KL_PARAM_CHOICE,
                        .choices = kl_units_prefix_choices, .example_text = "centi",
                        .is_shown = in_prefixes },
  [KL_UNITS_COMPOUND] = { "compound", NULL, N_ ("Compound quantity"), .type = KL_PARAM_TEXT,
                          .example_text = "5 yd^2", .is_shown = in_dimensions },
  [KL_UNITS_COMPOUND_TARGET] = { "compound_target", NULL, N_ ("Compound target"), .type = KL_PARAM_TEXT,
                                 .example_text = "ft^2", .is_shown = in_dimensions },
  [KL_UNITS_TEMPERATURE] = { "temperature", NULL, N_ ("Temperature"), .type = KL_PARAM_TEXT,
                             .example_text = "68 °F", .is_shown = in_temperature },
  [KL_UNITS_CHANGE] = { "change", NULL, N_ ("It is a change of temperature"), .type = KL_PARAM_SWITCH,
                        .is_shown = in_temperature },
  [KL_UNITS_SAMPLE] = { "sample", NULL, N_ ("Quantity to identify"), .type = KL_PARAM_TEXT,
                        .example_text = "13.7 mph/s", .is_shown = in_kind },
  [KL_UNITS_MASS] = { "m", "m", N_ ("Mass"), KL_KIND_MASS, KL_RANGE_POSITIVE, 70, 1, 150,
                      .is_shown = in_weight },
  [KL_UNITS_FORMULA] = { "formula", NULL, N_ ("Formula"), .type = KL_PARAM_TEXT,
                         .example_text = "v² = v0² + 2 a x", .is_shown = in_formula },
  [KL_UNITS_SYMBOLS] = { "symbols", NULL, N_ ("Symbols"), .type = KL_PARAM_TEXT, .example_text = "",
                         .is_shown = in_formula },
  [KL_UNITS_CALCULATION] = { "calculation", NULL, N_ ("Value or calculation"), .type = KL_PARAM_TEXT,
                             .example_text = "0.004050 kg", .is_shown = in_figures },
  [KL_UNITS_MEASURED] = { "measured", NULL, N_ ("Measurements"), .type = KL_PARAM_TEXT,
                          .example_text = "(12.0 ± 0.3 cm) × (5.0 ± 0.1 cm)", .is_shown = in_uncertainty },
};

static const KlColumn columns[] = { { "t", NULL, KL_KIND_TIME } };

static const KlUnitsScene *
get_scene (const KlParams *values)
{
  return scenes[kl_params_get_int (values, KL_UNITS_SCENE)];
}

static gboolean
build (const KlParams *values, KlMotion *motion, GError **error)
{
  const KlUnitsScene *scene = get_scene (values);
  int n_steps = 1;
  gpointer model = scene->build (values, &n_steps, error);

  if (model == NULL)
    return FALSE;
  *motion = (KlMotion){ KL_TABLE (columns), .state_size = 1,
                        .step = STEP_TIME,  .end = n_steps * STEP_TIME,
                        .ends = TRUE,       .keeps_real_time = TRUE,
                        .model = model,     .free_model = scene->free_model };
  return TRUE;
}

static KlFraming
frame_scene (const KlFrame *frame)
{
  const KlUnitsScene *scene = get_scene (frame->params);

  return (KlFraming){ scene->frame != NULL ? scene->frame (frame) : (KlBounds){ 0 }, .stretches = TRUE,
                      .is_diagram = TRUE };
}

static void
draw_backdrop (const KlFrame *frame, KlCanvas *canvas)
{
  kl_draw_sky (canvas);
}

static void
draw (const KlFrame *frame, KlCanvas *canvas)
{
  /* Each step is part of the answer. */
  KlUnitsLayout layout = kl_units_layout_new (canvas, canvas->hides_numbers ? 0 : frame->t / STEP_TIME);

  get_scene (frame->params)->draw (frame, &layout);
}

static void
report (const KlFrame *frame, KlReport *out)
{
  get_scene (frame->params)->report (frame, out);
}

static int
list_handles (const KlFrame *frame, const KlCamera *camera, const KlPoint *pointer, KlHandle *handles)
{
  const KlUnitsScene *scene = get_scene (frame->params);

  return scene->get_handle != NULL && scene->get_handle (frame, handles);
}

static void
drag (const KlFrame *frame, const KlDrag *move, KlParams *values)
{
  const KlUnitsScene *scene = get_scene (frame->params);

  if (scene->drag != NULL)
    scene->drag (frame, move, values);
}

static void
show_next_example (const KlFrame *frame, KlParams *values, int unused)
{
  const KlUnitsScene *scene = get_scene (values);
  const KlUnitsExample *next = scene->examples + 1;
  int first = (int) scene->first_param;

  for (const KlUnitsExample *example = scene->examples; example->first != NULL; example++)
    if (g_strcmp0 (values->text[first], example->first) == 0)
      next = example[1].first != NULL ? example + 1 : scene->examples;
  kl_params_read (values, first, next->first, NULL, NULL);
  if (next->second != NULL)
    kl_params_read (values, first + 1, next->second, NULL, NULL);
}

static const KlCommand commands[] = { { N_ ("Next example"), "n", show_next_example, .has_button = TRUE } };

const KlLesson kl_units_lesson = {
  "units",
  N_ ("Units"),
  KL_TABLE (units_params),
  .commands = KL_TABLE (commands),
  .opening = 1,
  .replays_on_edit = TRUE,
  .plays_working = TRUE,
  .build = build,
  .frame = frame_scene,
  .draw_backdrop = draw_backdrop,
  .draw = draw,
  .report = report,
  .list_handles = list_handles,
  .drag = drag,
};
