#include "draw/working-figure.h"

/* Everything is set at the window's size and then scaled, so that the proportions never change. */
#define MATH_SIZE 17.0
#define INDENT 22.0
#define LINE_GAP 8.0
#define STEP_GAP 9.0

/* A sentence or a formula. */
typedef struct
{
  guint step;
  KlPoint at; /* within its step */
  PangoLayout *layout;
  KlFormula *formula;
} Piece;

struct KlWorkingFigure
{
  double scale, width;
  GArray *pieces;
  GArray *tops; /* of each step, and then the bottom of the last */
};

static void
clear_piece (gpointer data)
{
  Piece *piece = data;

  g_clear_object (&piece->layout);
  g_clear_pointer (&piece->formula, kl_formula_free);
}

static double
add_sentence (KlWorkingFigure *figure, PangoContext *pango, const char *text, KlPoint at, double right)
{
  Piece piece = { figure->tops->len - 1, at, kl_text_new_layout (pango, NULL, text, KL_FONT_PLAIN, 0) };

  pango_layout_set_width (piece.layout, pango_units_from_double (right - at.x));
  pango_layout_set_wrap (piece.layout, PANGO_WRAP_WORD_CHAR);
  g_array_append_val (figure->pieces, piece);

  KlPoint size = kl_text_get_size (piece.layout);
  figure->width = MAX (figure->width, at.x + size.x);
  return size.y;
}

static double
add_formula (KlWorkingFigure *figure, PangoContext *pango, const KlMath *math, double top, double right)
{
  KlFormula *formula = kl_formula_new (pango, math, MATH_SIZE, right - INDENT);
  KlExtent extent = kl_formula_get_extent (formula);
  Piece piece = { figure->tops->len - 1, { INDENT, top + extent.ascent }, .formula = formula };

  g_array_append_val (figure->pieces, piece);
  figure->width = MAX (figure->width, INDENT + extent.width);
  return extent.ascent + extent.descent;
}

static double
add_step (KlWorkingFigure *figure, PangoContext *pango, const KlWorkingStep *step, double right)
{
  g_autofree char *number = g_strdup_printf ("%u", figure->tops->len);

  add_sentence (figure, pango, number, kl_point (0, 0), right);

  double y = add_sentence (figure, pango, step->why, kl_point (INDENT, 0), right) + LINE_GAP;
  for (guint i = 0; i < step->lines->len; i++)
    y += add_formula (figure, pango, step->lines->pdata[i], y, right) + LINE_GAP;
  for (guint i = 0; i < step->remarks->len; i++)
    y += add_sentence (figure, pango, step->remarks->pdata[i], kl_point (INDENT, y), right) + LINE_GAP / 2;
  return y + STEP_GAP;
}

KlWorkingFigure *
kl_working_figure_new (PangoContext *pango, const GPtrArray *steps, double width, double size)
{
  KlWorkingFigure *figure = g_new (KlWorkingFigure, 1);
  double top = 0;

  *figure = (KlWorkingFigure){ size / MATH_SIZE, 0, g_array_new (FALSE, FALSE, sizeof (Piece)),
                               g_array_new (FALSE, FALSE, sizeof (double)) };
  g_array_set_clear_func (figure->pieces, clear_piece);
  g_array_append_val (figure->tops, top);
  for (guint i = 0; i < steps->len; i++)
    {
      top += add_step (figure, pango, steps->pdata[i], MAX (width / figure->scale, 3 * INDENT));
      g_array_append_val (figure->tops, top);
    }
  return figure;
}

void
kl_working_figure_free (KlWorkingFigure *figure)
{
  g_array_unref (figure->pieces);
  g_array_unref (figure->tops);
  g_free (figure);
}

double
kl_working_figure_get_width (const KlWorkingFigure *figure)
{
  return figure->scale * figure->width;
}

static double
get_top (const KlWorkingFigure *figure, guint step)
{
  return g_array_index (figure->tops, double, MIN (step, figure->tops->len - 1));
}

double
kl_working_figure_get_height (const KlWorkingFigure *figure, guint first, guint end)
{
  return figure->scale * MAX (get_top (figure, end) - get_top (figure, first), 0);
}

void
kl_draw_working (KlCanvas *canvas, const KlWorkingFigure *figure, guint first, guint end, KlPoint corner)
{
  guint n_written = canvas->written->len;

  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, corner.x, corner.y);
  cairo_scale (canvas->cr, figure->scale, figure->scale);
  for (guint i = 0; i < figure->pieces->len; i++)
    {
      const Piece *piece = &g_array_index (figure->pieces, Piece, i);
      KlPoint at = { piece->at.x, piece->at.y + get_top (figure, piece->step) - get_top (figure, first) };

      if (piece->step < first || piece->step >= end)
        continue;
      if (piece->formula != NULL)
        kl_draw_formula (canvas, piece->formula, at, KL_INK_TEXT);
      else
        kl_draw_layout (canvas, piece->layout, at, KL_INK_MUTED);
    }
  cairo_restore (canvas->cr);

  /* The formulas noted their places in the figure's own coordinates, which mean nothing outside it. */
  g_array_set_size (canvas->written, n_written);
}
