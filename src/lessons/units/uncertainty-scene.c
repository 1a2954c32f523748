/* What each measurement does to a result, and the two ways of adding that up, as bands on one scale. */
#include "lessons/units/scene.h"
#include "physics/expr/figures.h"
#include "physics/expr/spread.h"
#include "physics/units/number-format.h"

#define MOST_SOURCES 5
#define BAND_MIDDLE 736.0
#define BAND_REACH 150.0

typedef struct
{
  KlSpread spread;
  gboolean is_implied; /* no ± was typed, so it is half of the last digit */
  GPtrArray *notes;
} Model;

static void
free_model (gpointer model)
{
  g_ptr_array_unref (((Model *) model)->notes);
  g_free (model);
}

/* In the unit that was asked for, or else in one that suits what was typed. */
static gboolean
read_measured (KlPool *pool, const char *text, KlConversion *conversion, const KlExpr **tree,
               GPtrArray *notes, GError **error)
{
  if (!kl_quantity_read_tree (pool, text, NULL, NULL, NULL, conversion, tree, notes, error))
    return FALSE;

  g_autoptr (KlFigures) figures = conversion->has_target ? NULL : kl_figures_new (text, NULL, NULL, NULL);
  g_autofree char *unit = figures != NULL ? kl_unit_to_string (&figures->unit) : NULL;
  KlConversion suited;
  if (unit != NULL && kl_quantity_convert (text, unit, NULL, &suited, NULL, NULL))
    *conversion = suited;
  return TRUE;
}

static gpointer
build (const KlParams *params, int *n_steps, GError **error)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (KlPool) pool = kl_pool_new ();
  KlConversion conversion;
  KlValue *value = &conversion.value;
  const KlExpr *tree;

  if (!read_measured (pool, params->text[KL_UNITS_MEASURED], &conversion, &tree, notes, error))
    return NULL;

  Model model = { .is_implied = value->n_sources == 0 && value->is_literal };
  if (model.is_implied && !kl_value_add_source (value, (KlErrorSource){ 0, value->rounding }, error))
    return NULL;
  kl_spread_init (&model.spread, &conversion, tree);
  if (!isnormal (model.spread.by[KL_SPREAD_WORST_CASE]))
    return kl_fail_null (error, KL_ERROR_RANGE,
                         _ ("This result has no uncertainty to show. Either none is given, as in 12.0 ± 0.3 "
                            "cm, or a small change of it leaves the result as it is."));
  if (model.spread.n_sources > MOST_SOURCES)
    return kl_fail_null (error, KL_ERROR_LIMIT, _ ("There is room for %d uncertain values."), MOST_SOURCES);
  model.notes = g_steal_pointer (&notes);
  *n_steps = model.spread.n_sources > 1 ? 1 + KL_N_SPREAD_RULES : 2;
  return g_memdup2 (&model, sizeof model);
}

static char *
take_with_unit (char *number, const KlUnit *unit)
{
  g_autofree char *digits = number, *symbol = kl_unit_to_string (unit);

  return kl_number_join_unit (digits, symbol);
}

static char *
dup_uncertain (double number, double uncertainty, const KlUnit *unit)
{
  return take_with_unit (kl_number_format_uncertain (number, uncertainty), unit);
}

static char *
dup_percentage (double number, double uncertainty, const KlUnit *unit)
{
  double percentage = kl_spread_get_percentage (number, uncertainty, unit);
  g_autofree char *digits = kl_number_format_short (percentage, 2);

  return isfinite (percentage) ? kl_number_join_unit (digits, "%") : g_strdup ("—");
}

static double
round_to_place (double number, int place)
{
  double grain = pow (10, place), rounded = round (number / grain * (1 + 1e-14)) * grain;

  return isfinite (rounded) ? rounded : number;
}

/* @side is −1 or 1, or 0 for the middle. From the numbers as they are shown, so that a reader's sum agrees.
 */
static char *
dup_bound (const KlSpread *spread, KlSpreadRule rule, int side)
{
  int place = kl_number_get_last_place (spread->by[rule]);

  return kl_number_format_to_place (
      round_to_place (spread->result, place) + side * round_to_place (spread->by[rule], place), place);
}

static char *
dup_bounds (const KlSpread *spread, KlSpreadRule rule)
{
  g_autofree char *low = take_with_unit (dup_bound (spread, rule, -1), &spread->unit);
  g_autofree char *high = take_with_unit (dup_bound (spread, rule, 1), &spread->unit);

  /* Translators: the lower and the upper bound. */
  return g_strdup_printf (_ ("%s to %s"), low, high);
}

static void
draw_sources (KlUnitsLayout *layout, const KlSpread *spread, double bottom)
{
  double pitch = (bottom - 156) / spread->n_sources, shown = kl_units_ease (layout, 0, 0.5);
  KlLettering heading = { 14.5, KL_FONT_PLAIN, KL_INK_MUTED, 0, 170 };
  double size = MIN (26, 0.66 * pitch);

  kl_units_draw_card (layout, (KlRect){ 36, 98, 964, bottom });
  kl_units_write (layout, 60, 124, _ ("Measurement"), heading);
  kl_units_write (layout, 350, 124, _ ("As a percentage"), heading);
  heading.width = 400;
  kl_units_write (layout, 540, 124, _ ("How far it alone can move the result"), heading);
  for (guint i = 0; i < spread->n_sources; i++)
    {
      const KlSpreadSource *source = &spread->sources[i];
      g_autofree char *measured = dup_uncertain (source->number, source->uncertainty, &source->unit);
      g_autofree char *percentage = dup_percentage (source->number, source->uncertainty, &source->unit);
      g_autofree char *effect = take_with_unit (kl_number_format_short (source->effect, 3), &spread->unit);
      double y = 144 + pitch * (i + 0.5),
             length = 230 * shown * source->effect / spread->by[KL_SPREAD_WORST_CASE];

      kl_units_write (layout, 60, y, measured, (KlLettering){ size, KL_FONT_MATH, KL_INK_TEXT, 0, 276 });
      kl_units_begin_fade (layout, shown);
      kl_units_write (layout, 350, y, percentage, (KlLettering){ size, KL_FONT_MATH, KL_INK_TEXT, 0, 170 });
      kl_units_write (layout, 540, y, effect, (KlLettering){ size, KL_FONT_MATH, KL_INK_TEXT, 0, 160 });
      kl_units_fill (layout, (KlRect){ 712, y - 8, 713 + length, y + 8 }, 3, KL_INK_MUTED, 0.5);
      kl_units_end_fade (layout, shown);
    }
}

/* 1.5 + 1.2, or √(1.5² + 1.2²), and what it comes to. */
static KlMath *
new_sum (const KlSpread *spread, KlSpreadRule rule)
{
  KlMath *sum = kl_math_row (kl_math_text (""));

  for (guint i = 0; i < spread->n_sources; i++)
    {
      KlMath *effect = kl_math_take_text (kl_number_format_short (spread->sources[i].effect, 3));

      if (rule == KL_SPREAD_QUADRATURE && strstr (effect->text, "×") != NULL)
        effect = kl_math_new (KL_MATH_BRACKETS, effect, NULL);
      if (i > 0)
        kl_math_append (sum, kl_math_text (" + "));
      kl_math_append (sum, rule == KL_SPREAD_QUADRATURE
                               ? kl_math_new (KL_MATH_POWER, effect, kl_math_text ("2"), NULL)
                               : effect);
    }
  return kl_math_row (rule == KL_SPREAD_QUADRATURE ? kl_math_new (KL_MATH_ROOT, sum, NULL) : sum,
                      kl_math_text (kl_units_is_exact (spread->by[rule], 2) ? " = " : " ≈ "),
                      kl_math_take_text (kl_number_format_short (spread->by[rule], 2)));
}

static void
draw_band (KlUnitsLayout *layout, const KlSpread *spread, KlSpreadRule rule, KlPoint middle, double most,
           KlInk ink)
{
  double reach = most * spread->by[rule] / spread->by[KL_SPREAD_WORST_CASE];

  kl_units_draw_line (layout, kl_point (middle.x - most - 54, middle.y),
                      kl_point (middle.x + most + 54, middle.y), (KlPen){ KL_INK_MUTED, 1.2 });
  kl_units_fill (layout, (KlRect){ middle.x - reach, middle.y - 9, middle.x + reach, middle.y + 9 }, 0, ink,
                 0.28);
  for (int side = -1; side <= 1; side++)
    {
      g_autofree char *label = dup_bound (spread, rule, side);
      double x = middle.x + side * reach;

      kl_units_draw_line (layout, kl_point (x, middle.y - 15), kl_point (x, middle.y + 15),
                          (KlPen){ side == 0 ? KL_INK_TEXT : ink, 2.4 });
      kl_units_write (layout, x, middle.y + (side == 0 ? -30 : 32), label,
                      (KlLettering){ 18, KL_FONT_MATH, side == 0 ? KL_INK_TEXT : ink, 0.5, 124, TRUE });
    }
}

static char *
dup_result (const KlSpread *spread, KlSpreadRule rule)
{
  g_autofree char *amount = dup_uncertain (spread->result, spread->by[rule], &spread->unit);
  g_autofree char *percentage = dup_percentage (spread->result, spread->by[rule], &spread->unit);

  return g_str_equal (percentage, "—") ? g_steal_pointer (&amount)
                                       : g_strdup_printf ("%s  (±\u00a0%s)", amount, percentage);
}

static void
draw_rule (KlUnitsLayout *layout, const KlSpread *spread, KlSpreadRule rule, KlRect card)
{
  gboolean is_worst = rule == KL_SPREAD_WORST_CASE;
  KlInk ink = is_worst ? KL_INK_GIVEN : KL_INK_WANTED;
  g_autoptr (KlMath) sum = new_sum (spread, rule);
  g_autofree char *result = dup_result (spread, rule);
  double shown = kl_units_ease (layout, 1 + rule, 0.5), y = (card.top + card.bottom) / 2;

  kl_units_draw_card (layout, card);
  double used = kl_units_write (layout, 60, card.top + 26, is_worst ? _ ("Worst case") : _ ("In quadrature"),
                                (KlLettering){ 18, KL_FONT_STRONG, ink, 0, 240 });
  kl_units_write (layout, 76 + used, card.top + 27,
                  is_worst ? _ ("Every error pushes the same way, so they add.")
                           : _ ("Independent errors partly cancel, so their squares add."),
                  (KlLettering){ 15.5, KL_FONT_PLAIN, KL_INK_MUTED, 0, 870 - used });
  kl_units_begin_fade (layout, shown);
  kl_units_typeset (layout, (KlRect){ 60, y - 26, 500, y + 14 }, sum, 22);
  kl_units_write (layout, 280, y + 42, result, (KlLettering){ 28, KL_FONT_MATH, ink, 0.5, 440 });
  draw_band (layout, spread, rule, kl_point (BAND_MIDDLE, y + 16), BAND_REACH, ink);
  kl_units_end_fade (layout, shown);
}

static const char *
get_lone_remark (const Model *model)
{
  return model->is_implied ? _ ("With no ± given, the uncertainty is half of the last written digit.")
                           : _ ("With one uncertain value, the worst case and quadrature agree.");
}

static void
draw_percentage (KlUnitsLayout *layout, const KlSpread *spread)
{
  double margin = spread->by[KL_SPREAD_WORST_CASE], shown = kl_units_ease (layout, 0, 0.5);
  gboolean is_exact = kl_units_is_exact (kl_spread_get_percentage (spread->result, margin, &spread->unit), 2);
  g_autoptr (KlMath) working = kl_math_row (
      kl_math_new (
          KL_MATH_FRACTION, kl_math_take_text (kl_units_dup_amount (&(KlAmount){ margin, spread->unit })),
          kl_math_take_text (kl_units_dup_amount (&(KlAmount){ fabs (spread->result), spread->unit })), NULL),
      kl_math_text (" × 100\u00a0%"), kl_math_text (is_exact ? " = " : " ≈ "),
      kl_math_take_text (dup_percentage (spread->result, margin, &spread->unit)));

  kl_units_draw_card (layout, (KlRect){ 36, 98, 964, 214 });
  kl_units_write (layout, 60, 124, _ ("As a percentage"),
                  (KlLettering){ 14.5, KL_FONT_PLAIN, KL_INK_MUTED, 0, 170 });
  kl_units_begin_fade (layout, shown);
  kl_units_typeset (layout, (KlRect){ 240, 106, 760, 206 }, working, 28);
  kl_units_end_fade (layout, shown);
}

static void
draw_lone (KlUnitsLayout *layout, const Model *model)
{
  const KlSpread *spread = &model->spread;
  g_autofree char *result = dup_result (spread, KL_SPREAD_WORST_CASE),
                  *bounds = dup_bounds (spread, KL_SPREAD_WORST_CASE);
  double shown = kl_units_ease (layout, 1, 0.5);

  if (G_APPROX_VALUE (spread->sources[0].number, spread->result, 1e-12 * fabs (spread->result))
      && isfinite (kl_spread_get_percentage (spread->result, spread->sources[0].effect, &spread->unit)))
    draw_percentage (layout, spread);
  else
    draw_sources (layout, spread, 214);
  kl_units_draw_card (layout, (KlRect){ 36, 228, 964, 640 });
  kl_units_begin_fade (layout, shown);
  kl_units_write (layout, 500, 300, result, (KlLettering){ 40, KL_FONT_MATH, KL_INK_WANTED, 0.5, 880 });
  draw_band (layout, spread, KL_SPREAD_WORST_CASE, kl_point (500, 424), 280, KL_INK_WANTED);
  kl_units_write (layout, 500, 530, bounds, (KlLettering){ 26, KL_FONT_MATH, KL_INK_TEXT, 0.5, 880 });
  kl_units_explain (layout, (KlRect){ 56, 566, 944, 620 }, get_lone_remark (model), KL_INK_MUTED);
  kl_units_end_fade (layout, shown);
}

static void
draw (const KlFrame *frame, KlUnitsLayout *layout)
{
  const Model *model = frame->model;
  const KlSpread *spread = &model->spread;
  double top = MIN (170 + 44 * spread->n_sources, 326), height = (640 - top - 14) / 2;

  kl_units_draw_title (
      layout, _ ("How uncertain is the result?"),
      spread->n_sources > 1
          ? _ ("Each measurement moves the result a little. Books add these effects up in two ways.")
          : _ ("An uncertainty can be given as an amount, as a percentage, or as two bounds."));
  if (spread->n_sources == 1)
    {
      draw_lone (layout, model);
      return;
    }
  draw_sources (layout, spread, top - 14);
  for (KlSpreadRule rule = 0; rule < KL_N_SPREAD_RULES; rule++)
    draw_rule (layout, spread, rule,
               (KlRect){ 36, top + rule * (height + 14), 964, top + rule * (height + 14) + height });
}

static void
report (const KlFrame *frame, KlReport *out)
{
  const Model *model = frame->model;
  const KlSpread *spread = &model->spread;
  gboolean is_lone = spread->n_sources == 1;

  kl_report_say (out, "%s",
                 is_lone ? get_lone_remark (model)
                         : _ ("The worst case adds the effects of the measurements. Quadrature adds their "
                              "squares, and takes the root."));
  for (guint i = 0; i < model->notes->len; i++)
    kl_report_say (out, "%s", (const char *) model->notes->pdata[i]);
  for (KlSpreadRule rule = 0; rule < (is_lone ? 1 : KL_N_SPREAD_RULES); rule++)
    {
      g_autofree char *amount = dup_uncertain (spread->result, spread->by[rule], &spread->unit);
      g_autofree char *percentage = dup_percentage (spread->result, spread->by[rule], &spread->unit);
      g_autofree char *bounds = dup_bounds (spread, rule);

      kl_report_add_text (out, NULL,
                          is_lone                        ? _ ("Result")
                          : rule == KL_SPREAD_WORST_CASE ? _ ("Worst case")
                                                         : _ ("In quadrature"),
                          amount);
      kl_report_add_text (out, NULL, _ ("As a percentage"), percentage);
      kl_report_add_text (out, NULL, _ ("Bounds"), bounds);
    }
}

static const KlUnitsExample examples[] = {
  { "(12.0 ± 0.3 cm) × (5.0 ± 0.1 cm)" },
  { "(100.0 ± 0.5 m) / (12.4 ± 0.2 s)" },
  { "(25.4 ± 0.3 cm) − (24.1 ± 0.4 cm)" },
  { "4π² × (0.800 ± 0.002 m) / (1.79 ± 0.02 s)²" },
  { "250 g ± 2%" },
  { "12.4 m" },
  { NULL },
};

const KlUnitsScene kl_units_uncertainty_scene = {
  KL_UNITS_MEASURED, examples, build, free_model, draw, report
};
