/* A formula checked by its dimensions: each term has a column, in which its symbols become M, L and T. */
#include "lessons/units/scene.h"
#include "physics/expr/dimension-words.h"
#include "physics/units/nature.h"

#define TERM_SIZE 38.0
#define REPLACED_SIZE 22.0
#define SIGN_WIDTH 46.0
#define LEAST_WIDTH 116.0
#define ROOM 896.0
#define TERM_LINE 182.0
#define REPLACED_LINE 254.0
#define COLLECTED_LINE 314.0
#define TILES_IN_ROW 6

enum
{
  REPLACING,
  COLLECTING,
  JUDGING,
  N_STEPS
};

static gpointer
build (const KlParams *params, int *n_steps, GError **error)
{
  *n_steps = N_STEPS;
  return kl_dimension_check_new (params->text[KL_UNITS_FORMULA], params->text[KL_UNITS_SYMBOLS], error);
}

static void
free_model (gpointer check)
{
  kl_dimension_check_free (check);
}

/* @width is on the layout. */
static KlFormula *
new_formula (const KlUnitsLayout *layout, const KlMath *math, double size, double width)
{
  return kl_formula_new (layout->canvas->pango, math, kl_units_get_em (layout, size),
                         width * layout->stretch.x);
}

static double
measure (const KlUnitsLayout *layout, const KlMath *math, double size)
{
  g_autoptr (KlFormula) formula = new_formula (layout, math, size, 100 * ROOM);

  return kl_formula_get_extent (formula).width / layout->stretch.x;
}

/* All the terms of a row stand on one baseline, unless a tall one must shrink to stay within @height. */
static void
typeset (KlUnitsLayout *layout, const KlMath *math, KlPoint foot, KlPoint room, double size, KlInk ink)
{
  g_autoptr (KlFormula) formula = new_formula (layout, math, size, room.x);
  KlExtent extent = kl_formula_get_extent (formula);
  double fit = room.y * layout->stretch.y / (extent.ascent + extent.descent);
  g_autoptr (KlFormula) smaller = fit < 1 ? new_formula (layout, math, fit * size, room.x) : NULL;
  const KlFormula *shown = smaller != NULL ? smaller : formula;
  KlPoint at = kl_units_at (layout, foot.x, foot.y);

  kl_draw_formula (layout->canvas, shown, kl_point (at.x - kl_formula_get_extent (shown).width / 2, at.y),
                   ink);
}

static void
draw_collected (KlUnitsLayout *layout, const KlCheckedTerm *term, double x, double width, KlInk ink)
{
  gboolean has_dimension = term->verdict == KL_TERM_FITS || term->verdict == KL_TERM_ODD;
  const KlNature *nature = has_dimension ? kl_nature_find (term->dimension) : NULL;
  g_autofree char *formula = has_dimension ? kl_nature_dup_formula (term->dimension, FALSE) : NULL;
  KlUnit unit = kl_unit_for_dimension (term->dimension);
  g_autofree char *symbol = kl_unit_to_string (&unit);
  const char *caption = term->verdict == KL_TERM_ZERO         ? _ ("fits anything")
                        : term->verdict == KL_TERM_BROKEN     ? _ ("has a fault inside")
                        : term->dimension.halves != 0         ? ""
                        : symbol[0] == '\0' && nature != NULL ? _ (nature->name)
                                                              : symbol;

  kl_units_write (layout, x, COLLECTED_LINE,
                  formula != NULL                 ? formula
                  : term->verdict == KL_TERM_ZERO ? "–"
                                                  : "?",
                  (KlLettering){ 28, KL_FONT_MATH, ink, 0.5, width, TRUE });
  kl_units_write (layout, x, COLLECTED_LINE + 32, caption,
                  (KlLettering){ 14.5, KL_FONT_PLAIN, KL_INK_MUTED, 0.5, width, TRUE });
}

static void
draw_column (KlUnitsLayout *layout, const KlDimensionCheck *check, const KlCheckedTerm *term, double left,
             double width, double shrink)
{
  g_autoptr (KlMath) written = kl_dimension_check_write (check, term->expr, FALSE);
  g_autoptr (KlMath) replaced = kl_dimension_check_write (check, term->expr, TRUE);
  double x = left + width / 2, judged = kl_units_ease (layout, JUDGING, 0.5);
  gboolean is_marked = term->verdict >= KL_TERM_ODD && judged > 0;
  KlRect column = { left, 114, left + width, 368 };

  kl_units_fill (layout, column, 10, is_marked ? KL_INK_ALERT : KL_INK_GRID,
                 is_marked ? 0.13 * judged : 0.12);
  /* The mark is a line as well as a colour. */
  if (is_marked)
    kl_units_fill (layout, (KlRect){ left + 8, column.bottom - 4, column.right - 8, column.bottom }, 2,
                   KL_INK_ALERT, judged);
  typeset (layout, written, kl_point (x, TERM_LINE), kl_point (width - 8, 88), TERM_SIZE * shrink,
           is_marked ? KL_INK_ALERT : KL_INK_TEXT);
  for (int step = REPLACING; step <= COLLECTING; step++)
    {
      double shown = kl_units_ease (layout, step, 0.5);

      kl_units_begin_fade (layout, shown);
      if (step == COLLECTING)
        draw_collected (layout, term, x, width - 8, is_marked ? KL_INK_ALERT : KL_INK_WANTED);
      else if (term->verdict != KL_TERM_ZERO)
        typeset (layout, replaced, kl_point (x, REPLACED_LINE), kl_point (width - 8, 62),
                 REPLACED_SIZE * shrink, KL_INK_MUTED);
      kl_units_end_fade (layout, shown);
    }
}

static void
draw_terms (KlUnitsLayout *layout, const KlDimensionCheck *check)
{
  double widths[KL_MAX_CHECKED_TERMS], total = -SIGN_WIDTH;

  for (guint i = 0; i < check->n_terms; i++)
    {
      g_autoptr (KlMath) written = kl_dimension_check_write (check, check->terms[i].expr, FALSE);
      g_autoptr (KlMath) replaced = kl_dimension_check_write (check, check->terms[i].expr, TRUE);
      double natural = fmax (measure (layout, written, TERM_SIZE), measure (layout, replaced, REPLACED_SIZE));

      widths[i] = MAX (natural, LEAST_WIDTH) + 32;
      total += widths[i] + SIGN_WIDTH;
    }

  double shrink = MIN (ROOM / total, 1), left = 500 - shrink * total / 2;
  for (guint i = 0; i < check->n_terms; i++)
    {
      g_autoptr (KlMath) sign = kl_math_text (check->terms[i].sign);

      if (i > 0)
        typeset (layout, sign, kl_point (left - shrink * SIGN_WIDTH / 2, TERM_LINE),
                 kl_point (shrink * SIGN_WIDTH, 88), TERM_SIZE * shrink, KL_INK_TEXT);
      draw_column (layout, check, &check->terms[i], left, shrink * widths[i], shrink);
      left += shrink * (widths[i] + SIGN_WIDTH);
    }
}

static const char *
get_meaning (const KlCheckedSymbol *symbol)
{
  if (symbol->origin == KL_SYMBOL_FOUND)
    return _ ("to be found");
  return symbol->meaning.name != NULL ? symbol->meaning.name : _ ("as stated");
}

static void
draw_symbol (KlUnitsLayout *layout, const KlCheckedSymbol *symbol, KlRect tile)
{
  gboolean is_secret = symbol->origin == KL_SYMBOL_FOUND && layout->progress <= REPLACING;
  g_autoptr (KlMath) math =
      kl_math_row (kl_math_text ("["), kl_math_symbol (symbol->symbol), kl_math_text ("] = "),
                   kl_math_take_text (is_secret ? g_strdup ("?")
                                                : kl_nature_dup_formula (symbol->meaning.dimension, FALSE)));
  double x = (tile.left + tile.right) / 2, y = (tile.top + tile.bottom) / 2,
         width = tile.right - tile.left - 12;

  kl_units_draw_card (layout, tile);
  typeset (layout, math, kl_point (x, y - 4), kl_point (width, 34), 21, KL_INK_TEXT);
  kl_units_write (layout, x, y + 18, get_meaning (symbol),
                  (KlLettering){ 14.5, symbol->origin == KL_SYMBOL_USUAL ? KL_FONT_PLAIN : KL_FONT_STRONG,
                                 symbol->origin == KL_SYMBOL_USUAL ? KL_INK_MUTED : KL_INK_GIVEN, 0.5, width,
                                 TRUE });
}

static void
draw_symbols (KlUnitsLayout *layout, const KlDimensionCheck *check)
{
  guint n_rows = check->n_symbols > TILES_IN_ROW ? 2 : 1, per_row = (check->n_symbols + n_rows - 1) / n_rows;
  double pitch = MIN (940.0 / MAX (per_row, 1), 200), height = n_rows == 1 ? 84 : 68;

  for (guint i = 0; i < check->n_symbols; i++)
    {
      guint row = i / per_row, in_row = MIN (per_row, check->n_symbols - row * per_row);
      double left = 506 + pitch * (i % per_row - in_row / 2.0), top = 500 + row * (height + 10);

      draw_symbol (layout, &check->symbols[i], (KlRect){ left, top, left + pitch - 12, top + height });
    }
  if (n_rows == 1 && check->n_symbols > 0)
    kl_units_write (layout, 500, 612,
                    _ ("If a symbol means something else, say so under Symbols, as in “T: tension”."),
                    (KlLettering){ 14.5, KL_FONT_PLAIN, KL_INK_MUTED, 0.5, 900 });
}

static void
draw (const KlFrame *frame, KlUnitsLayout *layout)
{
  const KlDimensionCheck *check = frame->model;
  g_autofree char *reason = kl_dimension_check_dup_reason (check);
  double shown = kl_units_ease (layout, JUDGING, 0.5);

  kl_units_draw_title (
      layout, _ ("Do the dimensions agree?"),
      _ ("Only like quantities can be added or be equal, so every term needs the same dimension."));
  kl_units_draw_card (layout, (KlRect){ 36, 98, 964, 484 });
  draw_terms (layout, check);
  kl_units_begin_fade (layout, shown);
  kl_units_write (
      layout, 500, 404, kl_dimension_check_get_verdict (check),
      (KlLettering){ 26, KL_FONT_STRONG, check->n_faults > 0 ? KL_INK_ALERT : KL_INK_WANTED, 0.5, 880 });
  kl_units_explain (layout, (KlRect){ 56, 426, 944, 476 }, reason, KL_INK_TEXT);
  kl_units_end_fade (layout, shown);
  draw_symbols (layout, check);
}

static void
report (const KlFrame *frame, KlReport *out)
{
  const KlDimensionCheck *check = frame->model;
  g_autofree char *reason = kl_dimension_check_dup_reason (check);

  kl_report_say (out, "%s", kl_dimension_check_get_verdict (check));
  kl_report_say (out, "%s", reason);
  for (const KlCheckedSymbol *symbol = check->symbols; symbol < check->symbols + check->n_symbols; symbol++)
    {
      g_autofree char *formula = kl_nature_dup_formula (symbol->meaning.dimension, FALSE);

      kl_report_add_text (out, symbol->symbol, get_meaning (symbol), formula);
    }
}

static const KlUnitsExample examples[] = {
  { "v² = v0² + 2 a x", "" },       { "x = v0 t + ½ a t", "" },
  { "T = 2π√(L/g)", "" },           { "T − m g = m v²/r", "" },
  { "m g h = ½ m v + ½ k x²", "" }, { "F = b v²", "" },
  { "x = A sin(ω t)", "" },         { NULL },
};

const KlUnitsScene kl_units_formula_scene = { KL_UNITS_FORMULA, examples, build, free_model, draw, report };
