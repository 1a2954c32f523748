/* From a unit to the kind of quantity: name what each part measures, collect the powers, and look them up. */
#include "lessons/units/scene.h"
#include "physics/units/nature.h"
#include "physics/units/number-format.h"

#define N_COLUMNS 6

enum
{
  NAMING,
  COLLECTING,
  JUDGING,
  N_STEPS
};

typedef struct
{
  KlAmount given, si;
  KlDimension dimension;
  const KlNature *nature; /* or NULL */
  GPtrArray *notes;
} Model;

static void
free_model (gpointer model)
{
  g_ptr_array_unref (((Model *) model)->notes);
  g_free (model);
}

static gpointer
build (const KlParams *params, int *n_steps, GError **error)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  KlRewriting typed;

  if (!kl_rewriting_read (&typed, params->text[KL_UNITS_SAMPLE], NULL, notes, error))
    return NULL;

  KlDimension dimension = kl_unit_get_dimension (&typed.from.unit);
  Model model = { typed.from, typed.to, dimension, kl_nature_find (dimension), g_steal_pointer (&notes) };
  *n_steps = N_STEPS;
  return g_memdup2 (&model, sizeof model);
}

static char *
dup_part (KlUnitTerm term, gboolean as_dimension)
{
  KlUnit raised = kl_unit_from_term (term, ABS (term.power)), plain = kl_unit_from_term (term, 1);

  if (!as_dimension)
    return kl_unit_to_string (&raised);

  g_autofree char *words = kl_nature_dup_formula (kl_unit_get_dimension (&plain), TRUE);
  GString *text = g_string_new (words);
  if (strchr (words, '/') != NULL
      || (ABS (term.power) > 1
          && !g_unichar_isalpha (g_utf8_get_char (g_utf8_prev_char (words + strlen (words))))))
    g_string_printf (text, "(%s)", words);
  if (ABS (term.power) > 1)
    kl_number_append_superscript (text, ABS (term.power));
  return g_string_free (text, FALSE);
}

static KlMath *
new_fraction (const KlUnit *unit, gboolean as_dimension)
{
  g_autoptr (GString) above = g_string_new (NULL);
  g_autoptr (GString) below = g_string_new (NULL);

  for (guint i = 0; i < unit->n_terms; i++)
    {
      GString *side = unit->terms[i].power > 0 ? above : below;
      g_autofree char *part = dup_part (unit->terms[i], as_dimension);

      g_string_append_printf (side, "%s%s", side->len > 0 ? "·" : "", part);
    }

  KlMath *top = kl_math_text (above->len > 0 ? above->str : "1");
  return below->len == 0 ? top : kl_math_new (KL_MATH_FRACTION, top, kl_math_text (below->str), NULL);
}

static const char *
get_verdict (const Model *model)
{
  return model->nature != NULL ? _ (model->nature->verdict) : _ ("This combination has no common name.");
}

static void
draw_reasoning (KlUnitsLayout *layout, const Model *model)
{
  static const char *const captions[] = { N_ ("Keep only the unit"), N_ ("Name what each part measures"),
                                          N_ ("Collect the powers") };
  g_autofree char *collected = kl_nature_dup_formula (model->dimension, FALSE);

  for (int i = 0; i < 3; i++)
    {
      g_autoptr (KlMath) math =
          kl_math_row (i < 2 ? new_fraction (&model->given.unit, i == 1) : kl_math_text (collected));
      double x = 190 + i * 310, half = i == 1 ? 140 : 110,
             shown = i == 0 ? 1 : kl_units_ease (layout, i - 1, 0.5);

      kl_units_begin_fade (layout, shown);
      if (i > 0)
        kl_draw_arrow (layout->canvas, kl_units_at (layout, x - (i == 1 ? 192 : 162), 212),
                       kl_units_at (layout, x - (i == 1 ? 148 : 118), 212), (KlPen){ KL_INK_MUTED, 2 });
      kl_units_write (layout, x, 134, _ (captions[i]),
                      (KlLettering){ 15, KL_FONT_PLAIN, KL_INK_MUTED, 0.5, 280 });
      kl_units_typeset (layout, (KlRect){ x - half, 156, x + half, 268 }, math, 36);
      kl_units_end_fade (layout, shown);
    }
}

static void
draw_tile (KlUnitsLayout *layout, int index, double lit)
{
  const KlNature *nature = &kl_nature_get_all ()[index];
  int column = index % N_COLUMNS, row = index / N_COLUMNS;
  double width = (928.0 + 12) / N_COLUMNS, left = 36 + column * width, top = 412 + row * 120,
         x = left + width / 2 - 6;
  KlRect tile = { left, top, left + width - 12, top + 108 };
  KlUnit unit = kl_unit_from_symbols (nature->unit);
  g_autofree char *formula = kl_nature_dup_formula (kl_unit_get_dimension (&unit), FALSE);
  g_autofree char *symbol = kl_unit_to_string (&unit);
  gboolean is_lit = lit > 0.5;

  kl_units_draw_card (layout, tile);
  if (lit > 0)
    kl_units_fill (layout, tile, 14, KL_INK_WANTED, lit);
  kl_units_write (layout, x, top + 24, _ (nature->name),
                  (KlLettering){ 15.5, KL_FONT_STRONG, is_lit ? KL_INK_PAPER : KL_INK_TEXT, 0.5, 130 });
  kl_units_write (layout, x, top + 55, formula,
                  (KlLettering){ 22, KL_FONT_MATH, is_lit ? KL_INK_PAPER : KL_INK_TEXT, 0.5, 130 });
  kl_units_write (layout, x, top + 86, symbol,
                  (KlLettering){ 14, KL_FONT_PLAIN, is_lit ? KL_INK_PAPER : KL_INK_MUTED, 0.5, 130 });
}

static char *
dup_remark (const Model *model)
{
  g_autofree char *si = kl_units_dup_amount (&model->si);

  if (kl_nature_is_on_screen (model->dimension))
    return g_strdup (
        _ ("A pixel is a length on a screen and a step is a time in a game. Neither has a fixed size."));
  return g_strdup_printf (_ ("In SI units it is %s."), si);
}

static void
draw (const KlFrame *frame, KlUnitsLayout *layout)
{
  const Model *model = frame->model;
  g_autofree char *given = kl_units_dup_amount (&model->given), *remark = dup_remark (model);
  g_autofree char *title = g_strdup_printf (_ ("What kind of quantity is %s?"), given);
  double shown = kl_units_ease (layout, JUDGING, 0.5);

  kl_units_draw_title (
      layout, title,
      _ ("The unit tells. The SI has seven base quantities; mechanics needs mass M, length L and time T."));
  kl_units_draw_card (layout, (KlRect){ 36, 98, 964, 392 });
  draw_reasoning (layout, model);
  kl_units_begin_fade (layout, shown);
  kl_units_write (layout, 500, 314, get_verdict (model),
                  (KlLettering){ 28, KL_FONT_STRONG, KL_INK_WANTED, 0.5, 880 });
  kl_units_write (layout, 500, 354, remark, (KlLettering){ 15.5, KL_FONT_PLAIN, KL_INK_MUTED, 0.5, 880 });
  kl_units_end_fade (layout, shown);
  for (int i = 0; i < KL_N_EVERYDAY_NATURES; i++)
    draw_tile (layout, i, model->nature == &kl_nature_get_all ()[i] ? shown : 0);
}

static void
report (const KlFrame *frame, KlReport *out)
{
  const Model *model = frame->model;
  g_autofree char *words = kl_nature_dup_formula (model->dimension, TRUE), *remark = dup_remark (model);

  kl_report_say (out, "%s", get_verdict (model));
  kl_report_say (out, "%s", remark);
  for (guint i = 0; i < model->notes->len; i++)
    kl_report_say (out, "%s", (const char *) model->notes->pdata[i]);
  kl_report_add_text (out, NULL, _ ("Kind"), model->nature != NULL ? _ (model->nature->name) : _ ("Unnamed"));
  kl_report_add_text (out, NULL, _ ("Dimension"), words);
}

static const KlUnitsExample examples[] = {
  { "13.7 mph/s" }, { "150 m" },       { "256 px/step" }, { "12 kg m/s^2" },
  { "3 kW h" },     { "32 lbf/in^2" }, { "8 N/kg" },      { NULL },
};

const KlUnitsScene kl_units_kind_scene = { KL_UNITS_SAMPLE, examples, build, free_model, draw, report };
