#include "lessons/units/layout.h"

#include "draw/paint.h"

/* On a narrow canvas the text shrinks less than the layout does, and so stays readable. */
#define MAX_CROWDING 1.2

KlUnitsLayout
kl_units_layout_new (KlCanvas *canvas, double progress)
{
  KlRect area = canvas->camera.area;
  KlPoint stretch = { MAX (area.right - area.left, 1) / KL_UNITS_LAYOUT_WIDTH,
                      MAX (area.bottom - area.top, 1) / KL_UNITS_LAYOUT_HEIGHT };

  return (KlUnitsLayout){ canvas, stretch, MIN (MAX_CROWDING * stretch.x, stretch.y), progress };
}

KlPoint
kl_units_at (const KlUnitsLayout *layout, double x, double y)
{
  KlRect area = layout->canvas->camera.area;

  return kl_point (area.left + x * layout->stretch.x, area.top + y * layout->stretch.y);
}

double
kl_units_get_em (const KlUnitsLayout *layout, double size)
{
  return MAX (size * layout->scale, layout->canvas->least_text);
}

KlRect
kl_units_get_rect (const KlUnitsLayout *layout, KlRect rect)
{
  KlPoint first = kl_units_at (layout, rect.left, rect.top),
          last = kl_units_at (layout, rect.right, rect.bottom);

  return (KlRect){ first.x, first.y, last.x, last.y };
}

KlBounds
kl_units_frame_across (double low, double high, double from, double to)
{
  double slope = (high - low) / (to - from);

  return (KlBounds){ low - slope * from, -KL_UNITS_LAYOUT_HEIGHT, high + slope * (KL_UNITS_LAYOUT_WIDTH - to),
                     0 };
}

KlBounds
kl_units_frame_upward (double low, double high, double from, double to)
{
  double slope = (high - low) / (from - to);

  return (KlBounds){ 0, low - slope * (KL_UNITS_LAYOUT_HEIGHT - from), KL_UNITS_LAYOUT_WIDTH,
                     high + slope * to };
}

double
kl_units_find_x (const KlUnitsLayout *layout, double value)
{
  return (kl_at (layout->canvas, value, 0).x - layout->canvas->camera.area.left) / layout->stretch.x;
}

double
kl_units_find_y (const KlUnitsLayout *layout, double value)
{
  return (kl_at (layout->canvas, 0, value).y - layout->canvas->camera.area.top) / layout->stretch.y;
}

double
kl_units_read_x (const KlCamera *camera, double x)
{
  KlBounds visible = kl_camera_get_visible (camera);

  return visible.min_x + (visible.max_x - visible.min_x) * x / KL_UNITS_LAYOUT_WIDTH;
}

double
kl_units_read_y (const KlCamera *camera, double y)
{
  KlBounds visible = kl_camera_get_visible (camera);

  return visible.max_y - (visible.max_y - visible.min_y) * y / KL_UNITS_LAYOUT_HEIGHT;
}

double
kl_units_ease (const KlUnitsLayout *layout, double start, double length)
{
  double share = CLAMP ((layout->progress - start) / length, 0, 1);

  return share * share * (3 - 2 * share);
}

void
kl_units_begin_fade (KlUnitsLayout *layout, double opacity)
{
  if (opacity < 1)
    kl_paint_begin_fade (layout->canvas->cr);
}

void
kl_units_end_fade (KlUnitsLayout *layout, double opacity)
{
  if (opacity < 1)
    kl_paint_end_fade (layout->canvas->cr, opacity);
}

static gboolean
has_room (const KlCanvas *canvas, KlRect rect)
{
  for (guint i = 0; i < canvas->written->len; i++)
    if (kl_rect_overlaps (g_array_index (canvas->written, KlRect, i),
                          (KlRect){ rect.left - 3, rect.top, rect.right + 3, rect.bottom }))
      return FALSE;
  return TRUE;
}

/* Sets the text solid on two lines, and returns the distance between their baselines. */
static double
wrap (PangoLayout *typeset, double width, double em)
{
  pango_layout_set_spacing (typeset, pango_units_from_double (1.05 * em - kl_text_get_size (typeset).y));
  pango_layout_set_width (typeset, pango_units_from_double (width));
  pango_layout_set_height (typeset, -2);
  pango_layout_set_ellipsize (typeset, PANGO_ELLIPSIZE_END);
  return 1.05 * em;
}

double
kl_units_write (KlUnitsLayout *layout, double x, double y, const char *text, KlLettering lettering)
{
  KlCanvas *canvas = layout->canvas;
  double em = kl_units_get_em (layout, lettering.size);
  g_autoptr (PangoLayout) typeset = kl_text_new_layout (canvas->pango, NULL, text, lettering.font, em);
  double natural = kl_text_get_size (typeset).x, room = lettering.width * layout->stretch.x;
  double shrink = room > 0 && natural > room ? MAX (room / natural, canvas->least_text / em) : 1,
         width = natural * shrink;
  double leading = lettering.may_wrap && width > room + 1 ? wrap (typeset, room / shrink, em) : 0;

  width = leading > 0 ? room : width;

  KlPoint at = kl_units_at (layout, x, y);
  double left =
      MAX (MIN (at.x - lettering.align * width, canvas->camera.area.right - width), canvas->camera.area.left);
  KlRect taken = { left, at.y - (em + leading) * shrink / 2, left + width,
                   at.y + (em + leading) * shrink / 2 };

  if (lettering.is_minor && !has_room (canvas, taken))
    return 0;
  /* By the baseline, which a superscript from another font does not move. */
  double rise = pango_units_to_double (pango_layout_get_baseline (typeset)) - 0.34 * em + leading / 2;
  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, left, at.y - rise * shrink);
  cairo_scale (canvas->cr, shrink, shrink);
  kl_draw_layout (canvas, typeset, kl_point (0, 0), lettering.ink);
  cairo_restore (canvas->cr);
  g_array_append_val (canvas->written, taken);
  return width / layout->stretch.x;
}

void
kl_units_explain (KlUnitsLayout *layout, KlRect box, const char *text, KlInk ink)
{
  KlRect room = kl_units_get_rect (layout, box);
  g_autoptr (PangoLayout) typeset =
      kl_text_new_layout (layout->canvas->pango, NULL, text, KL_FONT_PLAIN, kl_units_get_em (layout, 15.5));

  pango_layout_set_width (typeset, pango_units_from_double (room.right - room.left));
  /* Text that may not shrink takes a little more than its box instead. */
  if (layout->canvas->least_text == 0)
    {
      pango_layout_set_height (typeset, pango_units_from_double (room.bottom - room.top));
      pango_layout_set_ellipsize (typeset, PANGO_ELLIPSIZE_END);
    }
  pango_layout_set_wrap (typeset, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_alignment (typeset, PANGO_ALIGN_CENTER);
  kl_draw_layout (layout->canvas, typeset,
                  kl_point (room.left, (room.top + room.bottom - kl_text_get_size (typeset).y) / 2), ink);
  g_array_append_val (layout->canvas->written, room);
}

void
kl_units_typeset (KlUnitsLayout *layout, KlRect box, const KlMath *math, double size)
{
  KlRect room = kl_units_get_rect (layout, box);
  g_autoptr (KlFormula) formula =
      kl_formula_new (layout->canvas->pango, math, kl_units_get_em (layout, size), room.right - room.left);
  KlExtent extent = kl_formula_get_extent (formula);

  kl_draw_formula (layout->canvas, formula,
                   kl_point ((room.left + room.right - extent.width) / 2,
                             (room.top + room.bottom + extent.ascent - extent.descent) / 2),
                   KL_INK_TEXT);
}

void
kl_units_draw_title (KlUnitsLayout *layout, const char *title, const char *subtitle)
{
  kl_units_write (layout, 36, 38, title, (KlLettering){ 23, KL_FONT_STRONG, KL_INK_TEXT, .width = 720 });
  kl_units_write (layout, 36, 68, subtitle, (KlLettering){ 15.5, KL_FONT_PLAIN, KL_INK_MUTED, .width = 928 });
}

void
kl_units_draw_card (KlUnitsLayout *layout, KlRect rect)
{
  KlRect card = kl_units_get_rect (layout, rect);
  double radius = 14 * layout->scale;

  card = (KlRect){ round (card.left), round (card.top), round (card.right), round (card.bottom) };
  kl_draw_card (layout->canvas, card, radius);
}

void
kl_units_fill (KlUnitsLayout *layout, KlRect rect, double radius, KlInk ink, double alpha)
{
  kl_draw_box (layout->canvas, kl_units_get_rect (layout, rect), radius * layout->scale, ink, alpha);
}

void
kl_units_draw_line (KlUnitsLayout *layout, KlPoint from, KlPoint to, KlPen pen)
{
  pen.width = MAX (pen.width * layout->scale, 1);
  kl_draw_line (layout->canvas, kl_units_at (layout, from.x, from.y), kl_units_at (layout, to.x, to.y), pen);
}
