/* Three thermometers side by side. The camera's y is the temperature in kelvins. */
#include "lessons/units/scene.h"

#define N_SCALES 3
#define TOP 170.0
#define BOTTOM 580.0
#define FIRST_TUBE 264.0
#define TUBE_SPACING 118.0
#define HANDLE_X 546.0
#define HOTTEST 1e30

typedef struct
{
  KlRewriting scales[N_SCALES]; /* from what was typed */
  gboolean is_change;
  double start, end; /* of the columns' coloured part, in kelvins */
} Model;

static const struct
{
  const char *symbol, *name;
} scales[N_SCALES] = { { "K", N_ ("Kelvin") }, { "°C", N_ ("Celsius") }, { "°F", N_ ("Fahrenheit") } };

/* Sets @is_change too where the text itself is one, as 30 °C − 20 °C is. */
static gboolean
read_amount (const char *text, gboolean *is_change, KlAmount *amount, GError **error)
{
  KlConversion typed;
  const KlValue *value = &typed.value;

  if (*is_change ? !kl_quantity_read_temperature_change (text, &typed.value, error)
                 : !kl_quantity_convert (text, "K", NULL, &typed, NULL, error))
    return FALSE;
  *is_change |= value->thermal == KL_THERMAL_DIFFERENCE;
  *amount = value->is_literal ? (KlAmount){ value->number, value->unit }
                              : (KlAmount){ value->si, kl_unit_from_symbols ("K") };

  if (!*is_change && value->si < -1e-11)
    return kl_fail (error, KL_ERROR_RANGE, _ ("This is below absolute zero."));
  if (amount->unit.n_terms != 1)
    return kl_fail (error, KL_ERROR_DIMENSION, _ ("Give the temperature in °C, °F or K."));
  if (!(fabs (kl_unit_to_si (&amount->unit, amount->number)) <= HOTTEST))
    return kl_fail (error, KL_ERROR_RANGE, _ ("This is too large for the thermometers."));
  return TRUE;
}

static gboolean
is_typed_scale (const KlRewriting *scale)
{
  return kl_unit_term_same_unit (scale->from.unit.terms[0], scale->to.unit.terms[0]);
}

static gpointer
build (const KlParams *params, int *n_steps, GError **error)
{
  Model model = { .is_change = params->value[KL_UNITS_CHANGE] != 0 };
  KlAmount typed;

  if (!read_amount (params->text[KL_UNITS_TEMPERATURE], &model.is_change, &typed, error))
    return NULL;
  *n_steps = 0;
  for (int i = 0; i < N_SCALES; i++)
    {
      KlUnit unit = kl_unit_from_symbols (scales[i].symbol);

      model.scales[i] = kl_rewriting_for_temperature (typed, &unit, model.is_change);
      *n_steps += !is_typed_scale (&model.scales[i]);
    }
  model.start = model.is_change ? MAX (KL_ICE_POINT, -model.scales[0].to.number) : 0;
  model.end = model.start + model.scales[0].to.number;
  return g_memdup2 (&model, sizeof model);
}

static KlBounds
frame_thermometers (const KlFrame *frame)
{
  const Model *model = frame->model;
  double hottest = MAX (model->start, model->end);

  /* A small change would be lost on a scale that reached down to absolute zero. */
  if (model->is_change && fabs (model->end - model->start) <= 100)
    return kl_units_frame_upward (MIN (model->end, KL_ICE_POINT) - 20, MAX (hottest, KL_ICE_POINT + 30) + 20,
                                  BOTTOM, TOP);
  return kl_units_frame_upward (0, MAX (400, 1.07 * hottest), BOTTOM, TOP);
}

static void
draw_thermometer (KlUnitsLayout *layout, const Model *model, int index)
{
  const KlRewriting *scale = &model->scales[index];
  const KlUnit *unit = &scale->to.unit;
  double x = FIRST_TUBE + index * TUBE_SPACING, end = kl_units_find_y (layout, model->end);
  double start = model->is_change ? kl_units_find_y (layout, model->start) : BOTTOM + 20;
  double low = kl_unit_from_si (unit, kl_units_read_y (&layout->canvas->camera, BOTTOM));
  double high = kl_unit_from_si (unit, kl_units_read_y (&layout->canvas->camera, TOP));
  KlTicks ticks = kl_ticks_choose (low, high, (high - low) / 11, 1);
  KlInk ink = is_typed_scale (scale) ? KL_INK_GIVEN : KL_INK_WANTED;
  gboolean is_hidden = layout->canvas->hides_numbers && !is_typed_scale (scale);
  g_autofree char *reading = kl_units_dup_rounded (&scale->to, MAX (layout->canvas->notation.figures, 5));

  kl_units_write (layout, x, 120, _ (scales[index].name),
                  (KlLettering){ 14, KL_FONT_PLAIN, KL_INK_MUTED, 0.5, 110 });
  kl_units_write (layout, x, 142, is_hidden ? "?" : reading,
                  (KlLettering){ 19, KL_FONT_STRONG, ink, 0.5, 110 });
  kl_units_fill (layout, (KlRect){ x - 9, TOP - 10, x + 9, BOTTOM + 20 }, 9, KL_INK_GRID, 0.25);
  kl_draw_dot (layout->canvas, kl_units_at (layout, x, BOTTOM + 28), 16 * layout->scale,
               model->is_change ? KL_INK_SOLID : ink);
  if (model->is_change)
    kl_units_fill (layout, (KlRect){ x - 5, MAX (start, end), x + 5, BOTTOM + 20 }, 0, KL_INK_SOLID, 1);
  kl_units_fill (layout, (KlRect){ x - 5, MIN (start, end), x + 5, MAX (start, end) }, 0, ink, 1);
  for (int i = 0; i < ticks.count && !is_hidden; i++)
    {
      double y = kl_units_find_y (layout, kl_unit_to_si (unit, ticks.at[i]));
      g_autofree char *text = kl_ticks_dup_label (&ticks, i, NULL);

      kl_units_draw_line (layout, kl_point (x - 17, y), kl_point (x - 9, y), (KlPen){ KL_INK_MUTED, 1.2 });
      kl_units_write (layout, x - 21, y, text, (KlLettering){ 13, KL_FONT_PLAIN, KL_INK_MUTED, 1, 56, TRUE });
    }
}

/* In pieces, which leave the thermometers' numbers clear. */
static void
draw_level (KlUnitsLayout *layout, double y, KlPen pen)
{
  for (int i = 0; i < N_SCALES; i++)
    {
      double x = FIRST_TUBE + i * TUBE_SPACING;

      kl_units_draw_line (layout, kl_point (x - 9, y), kl_point (MIN (x + TUBE_SPACING - 58, HANDLE_X), y),
                          pen);
    }
}

static void
draw_landmarks (KlUnitsLayout *layout)
{
  static const struct
  {
    double kelvins;
    const char *name;
  } landmarks[] = { { 0, N_ ("Absolute zero") },    { KL_ICE_POINT, N_ ("Water freezes") },
                    { 373.15, N_ ("Water boils") }, { 310.15, N_ ("Human body") },
                    { 194.7, N_ ("Dry ice") },      { 77.4, N_ ("Nitrogen boils") },
                    { 1811, N_ ("Iron melts") },    { 5772, N_ ("The Sun’s surface") } };

  for (guint i = 0; i < G_N_ELEMENTS (landmarks); i++)
    {
      double y = kl_units_find_y (layout, landmarks[i].kelvins);

      if (y >= TOP && y <= BOTTOM + 0.5
          && kl_units_write (layout, 56, y, _ (landmarks[i].name),
                             (KlLettering){ 14, KL_FONT_PLAIN, KL_INK_TEXT, 0, 112, TRUE })
                 > 0)
        {
          KlPen pen = { KL_INK_GRID, 1, KL_DASH_SHORT, 0.2 };

          kl_units_draw_line (layout, kl_point (172, y), kl_point (FIRST_TUBE - 58, y), pen);
          draw_level (layout, y, pen);
        }
    }
}

static const char *
get_rule (const Model *model)
{
  return model->is_change
             ? _ ("In a change the zeros cancel, and only the size of the degree counts: 5 K = 5 °C = 9 °F.")
             : _ ("Count from the point where water freezes, change the size of the degree, then add the new "
                  "scale’s reading of that point.");
}

static void
draw (const KlFrame *frame, KlUnitsLayout *layout)
{
  const Model *model = frame->model;
  int n_lines = 0, line = 0;

  kl_units_draw_title (layout,
                       model->is_change ? _ ("A change of temperature") : _ ("One temperature, three scales"),
                       _ ("The scales differ in where they put zero, and in the size of a degree."));
  kl_units_draw_card (layout, (KlRect){ 36, 98, 576, 640 });
  kl_units_draw_card (layout, (KlRect){ 596, 98, 964, 640 });
  draw_landmarks (layout);
  for (int i = 0; i < N_SCALES; i++)
    {
      draw_thermometer (layout, model, i);
      n_lines += !is_typed_scale (&model->scales[i]);
    }
  draw_level (layout, kl_units_find_y (layout, model->end), (KlPen){ KL_INK_TEXT, 1.8 });

  for (int i = 0; i < N_SCALES; i++)
    if (!is_typed_scale (&model->scales[i]))
      {
        g_autoptr (KlMath) working = kl_units_new_temperature_working (&model->scales[i]);
        double height = 400.0 / n_lines, top = 126 + line * height, shown = kl_units_ease (layout, line, 0.5);

        if (shown <= 0)
          break;
        kl_units_begin_fade (layout, shown);
        kl_units_write (layout, 780, top + height / 2 - 58, _ (scales[i].name),
                        (KlLettering){ 16, KL_FONT_STRONG, KL_INK_TEXT, 0.5, 330 });
        kl_units_typeset (layout, (KlRect){ 612, top + height / 2 - 40, 948, top + height / 2 + 60 }, working,
                          23);
        kl_units_end_fade (layout, shown);
        line++;
      }
  kl_units_explain (layout, (KlRect){ 616, 534, 944, 628 }, get_rule (model), KL_INK_MUTED);
}

static void
report (const KlFrame *frame, KlReport *out)
{
  const Model *model = frame->model;

  kl_report_say (out, "%s", get_rule (model));
  for (int i = 0; i < N_SCALES; i++)
    {
      g_autofree char *text = kl_units_dup_amount (&model->scales[i].to);

      kl_report_add_text (out, NULL, _ (scales[i].name), text);
    }
}

static gboolean
get_handle (const KlFrame *frame, KlHandle *handle)
{
  *handle =
      (KlHandle){ 0, _ ("Temperature"), { HANDLE_X, ((const Model *) frame->model)->end }, KL_IN_SCENE };
  return TRUE;
}

static void
drag (const KlFrame *frame, const KlDrag *move, KlParams *params)
{
  const Model *model = frame->model;
  const KlUnit *unit = &model->scales[0].from.unit;
  double low = kl_units_read_y (move->camera, BOTTOM), high = kl_units_read_y (move->camera, TOP);
  double kelvins = CLAMP (move->at.y, low, high), degree = model->scales[0].ratio;
  g_autofree char *text = kl_units_dup_dragged (model->is_change ? (kelvins - model->start) / degree
                                                                 : kl_unit_from_si (unit, kelvins),
                                                (high - low) / 100 / degree, unit);
  g_autofree char *coldest = kl_units_dup_dragged (kl_unit_from_si (unit, 0), 0.01, unit);

  kl_params_set (params, KL_UNITS_CHANGE, model->is_change);
  /* No round number of °C or °F is absolute zero. */
  kl_params_set_text (params, KL_UNITS_TEMPERATURE,
                      !model->is_change && kelvins < high / 400 ? coldest : text);
}

static const KlUnitsExample examples[] = {
  { "68 °F", "no" }, { "37 °C", "no" }, { "-40 °C", "no" }, { "77 K", "no" }, { "10 °C", "yes" }, { NULL },
};

const KlUnitsScene kl_units_temperature_scene = {
  KL_UNITS_TEMPERATURE, examples, build, g_free, draw, report, frame_thermometers, get_handle, drag
};
