#include "draw/formula.h"

#include "draw/paint.h"
#include "draw/shapes.h"

/* Proportions, in units of the font size. */
#define AXIS 0.27
#define RULE 0.055
#define CLEARANCE 0.13
#define ROOT_SIGN 0.62
#define TALL_BRACKET 0.4
#define WAVE 0.16

struct KlFormula
{
  KlMathKind kind;
  KlMathFlags flags;
  double size;
  KlExtent extent;
  KlPoint offset; /* of its baseline from its parent's */
  double scale;
  PangoLayout *layout;
  GPtrArray *parts;
};

static KlFormula *typeset (PangoContext *pango, const KlMath *math, double size);

static KlFormula *
new_box (KlMathKind kind, double size)
{
  KlFormula *box = g_new (KlFormula, 1);

  *box = (KlFormula){ kind, .size = size, .scale = 1,
                      .parts = g_ptr_array_new_with_free_func ((GDestroyNotify) kl_formula_free) };
  return box;
}

void
kl_formula_free (KlFormula *formula)
{
  g_clear_object (&formula->layout);
  g_ptr_array_unref (formula->parts);
  g_free (formula);
}

static void
put (KlFormula *box, KlFormula *part, double x, double y)
{
  part->offset = kl_point (x, y);
  box->extent = (KlExtent){ MAX (box->extent.width, x + part->scale * part->extent.width),
                            MAX (box->extent.ascent, part->scale * part->extent.ascent - y),
                            MAX (box->extent.descent, part->scale * part->extent.descent + y) };
  g_ptr_array_add (box->parts, part);
}

static gboolean
is_tall (const KlFormula *box)
{
  return box->extent.ascent + box->extent.descent > 1.45 * box->size;
}

static void
put_text (PangoContext *pango, KlFormula *box, const char *text)
{
  g_autoptr (KlMath) math = kl_math_text (text);

  put (box, typeset (pango, math, box->size), box->extent.width, 0);
}

static gboolean
has_symbol (const KlMath *math)
{
  for (guint i = 0; math->parts != NULL && i < math->parts->len; i++)
    if (has_symbol (kl_math_get_part (math, i)))
      return TRUE;
  return math->kind == KL_MATH_SYMBOL || math->kind == KL_MATH_FRACTION;
}

static void
arrange (PangoContext *pango, KlFormula *box, const KlMath *math)
{
  double size = box->size;
  KlFormula *first = typeset (pango, kl_math_get_part (math, 0), size);

  if (math->kind == KL_MATH_FRACTION)
    {
      KlFormula *below = typeset (pango, kl_math_get_part (math, 1), size);
      double width = MAX (first->extent.width, below->extent.width) + 0.4 * size;

      put (box, first, (width - first->extent.width) / 2, -(AXIS + CLEARANCE) * size - first->extent.descent);
      put (box, below, (width - below->extent.width) / 2, (CLEARANCE - AXIS) * size + below->extent.ascent);
      box->extent.width = width;
    }
  else if (math->kind == KL_MATH_POWER)
    {
      const KlMath *exponent = kl_math_get_part (math, 1);

      put (box, first, 0, 0);
      /* A formula up there has to be read from the back of a room, where a lone 2 only has to be seen. */
      put (box, typeset (pango, exponent, (has_symbol (exponent) ? 0.85 : 0.7) * size),
           first->extent.width + 0.04 * size, 0.36 * size - first->extent.ascent);
    }
  else if (math->kind == KL_MATH_ROOT)
    {
      put (box, first, (ROOT_SIGN + 0.1) * size, 0);
      box->extent.ascent += 0.18 * size;
      box->extent.width += 0.12 * size;
    }
  else if (is_tall (first))
    {
      put (box, first, TALL_BRACKET * size, 0);
      box->extent.width += TALL_BRACKET * size;
    }
  else
    {
      box->kind = KL_MATH_ROW;
      put_text (pango, box, "(");
      put (box, first, box->extent.width, 0);
      put_text (pango, box, ")");
    }
}

static KlFormula *
typeset (PangoContext *pango, const KlMath *math, double size)
{
  KlFormula *box = new_box (math->kind, size);

  box->flags = math->flags;
  if (math->kind == KL_MATH_TEXT || math->kind == KL_MATH_SYMBOL)
    {
      gboolean is_symbol = math->kind == KL_MATH_SYMBOL;

      box->layout = kl_text_ref_layout (pango, is_symbol ? math->text : NULL, is_symbol ? NULL : math->text,
                                        KL_FONT_MATH, size);
      box->extent = (KlExtent){ kl_text_get_size (box->layout).x + (is_symbol ? 0.04 * size : 0), 0.74 * size,
                                (is_symbol && strchr (math->text, '_') != NULL ? 0.32 : 0.22) * size };
    }
  else if (math->kind == KL_MATH_ROW)
    for (guint i = 0; i < math->parts->len; i++)
      put (box, typeset (pango, kl_math_get_part (math, i), size), box->extent.width, 0);
  else
    arrange (pango, box, math);
  return box;
}

static void
put_line (KlFormula *page, KlFormula *line, double indent, double max_width, double least_scale)
{
  gboolean is_first = page->parts->len == 0;

  if (line->extent.width + indent > max_width)
    indent = 0;
  line->scale = CLAMP (max_width / MAX (line->extent.width, 1), least_scale, 1);
  put (page, line, is_first ? 0 : indent,
       is_first ? 0 : page->extent.descent + 0.3 * page->size + line->scale * line->extent.ascent);
}

KlFormula *
kl_formula_new (PangoContext *pango, const KlMath *math, double size, double max_width)
{
  return kl_formula_new_legible (pango, math, size, max_width, 0.01);
}

KlFormula *
kl_formula_new_legible (PangoContext *pango, const KlMath *math, double size, double max_width,
                        double least_scale)
{
  KlFormula *page = new_box (KL_MATH_ROW, size), *line = new_box (KL_MATH_ROW, size);
  guint n_parts = math->kind == KL_MATH_ROW ? math->parts->len : 1;
  double indent = 0;

  page->flags = math->flags;
  for (guint i = 0; i < n_parts; i++)
    {
      KlFormula *part = typeset (pango, math->kind == KL_MATH_ROW ? kl_math_get_part (math, i) : math, size);

      /* Later lines start under the first equals sign. */
      if (i == 0)
        indent = MIN (part->extent.width, 2 * size);
      if (i > 0 && (part->flags & KL_MATH_MAY_BREAK)
          && (page->parts->len > 0 ? indent : 0) + line->extent.width + part->extent.width > max_width)
        {
          put_line (page, line, indent, max_width, least_scale);
          line = new_box (KL_MATH_ROW, size);
        }
      put (line, part, line->extent.width, 0);
    }
  put_line (page, line, indent, max_width, least_scale);
  return page;
}

KlExtent
kl_formula_get_extent (const KlFormula *formula)
{
  return formula->extent;
}

/* FALSE for a box that has none. */
static gboolean
trace_rules (cairo_t *cr, const KlFormula *box)
{
  double size = box->size, width = box->extent.width, top = -box->extent.ascent + RULE * size,
         bottom = box->extent.descent;

  if (box->kind == KL_MATH_FRACTION)
    {
      cairo_move_to (cr, 0.1 * size, -AXIS * size);
      cairo_line_to (cr, width - 0.1 * size, -AXIS * size);
    }
  else if (box->kind == KL_MATH_ROOT)
    {
      cairo_move_to (cr, 0.05 * size, bottom - 0.48 * size);
      cairo_line_to (cr, 0.17 * size, bottom - 0.56 * size);
      cairo_line_to (cr, 0.34 * size, bottom - RULE * size);
      cairo_line_to (cr, ROOT_SIGN * size, top);
      cairo_line_to (cr, width, top);
    }
  else if (box->kind == KL_MATH_BRACKETS)
    for (int side = 0; side < 2; side++)
      {
        double tip = side == 0 ? 0.34 * size : width - 0.34 * size,
               bulge = side == 0 ? 0.02 * size : width - 0.02 * size;

        cairo_move_to (cr, tip, top);
        cairo_curve_to (cr, bulge, 0.75 * top + 0.25 * bottom, bulge, 0.25 * top + 0.75 * bottom, tip,
                        bottom);
      }
  else
    return FALSE;
  return TRUE;
}

static void
draw_wavy_underline (KlCanvas *canvas, const KlFormula *box)
{
  int n_strokes = MAX (2, (int) round (box->extent.width / (WAVE * box->size)));

  cairo_new_path (canvas->cr);
  for (int i = 0; i <= n_strokes; i++)
    cairo_line_to (canvas->cr, box->extent.width * i / n_strokes,
                   box->extent.descent + (i % 2 == 0 ? 0.03 : 0.14) * box->size);
  kl_canvas_set_pen (canvas, (KlPen){ KL_INK_ALERT, 1.2 * RULE * box->size });
  kl_paint_stroke (canvas->cr);
}

static void
draw_box (KlCanvas *canvas, const KlFormula *box, KlInk ink)
{
  cairo_t *cr = canvas->cr;

  ink = (box->flags & KL_MATH_RESULT) ? KL_INK_POSITION : (box->flags & KL_MATH_STRUCK) ? KL_INK_MUTED : ink;
  ink = (box->flags & KL_MATH_FAULTY) ? KL_INK_ALERT : ink;
  cairo_save (cr);
  cairo_translate (cr, box->offset.x, box->offset.y);
  cairo_scale (cr, box->scale, box->scale);
  if (box->layout != NULL)
    kl_draw_layout (canvas, box->layout,
                    kl_point (0, -pango_units_to_double (pango_layout_get_baseline (box->layout))), ink);
  for (guint i = 0; i < box->parts->len; i++)
    draw_box (canvas, box->parts->pdata[i], ink);

  if (trace_rules (cr, box))
    {
      kl_canvas_set_pen (canvas, (KlPen){ ink, RULE * box->size });
      kl_paint_stroke (cr);
    }
  if (box->flags & KL_MATH_STRUCK)
    {
      cairo_move_to (cr, 0, 0.1 * box->size);
      cairo_line_to (cr, box->extent.width, -0.6 * box->size);
      kl_canvas_set_pen (canvas, (KlPen){ KL_INK_ALERT, 1.2 * RULE * box->size });
      kl_paint_stroke (cr);
    }
  if (box->flags & KL_MATH_FAULTY)
    draw_wavy_underline (canvas, box);
  cairo_restore (cr);
}

void
kl_draw_formula (KlCanvas *canvas, const KlFormula *formula, KlPoint origin, KlInk ink)
{
  KlRect taken = { origin.x, origin.y - formula->extent.ascent, origin.x + formula->extent.width,
                   origin.y + formula->extent.descent };

  if (canvas->is_ghost || canvas->is_wordless)
    return;
  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, origin.x, origin.y);
  draw_box (canvas, formula, ink);
  cairo_restore (canvas->cr);
  g_array_append_val (canvas->written, taken);
}
