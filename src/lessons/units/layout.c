#include "lessons/units/layout.h"

/* On a narrow canvas the text shrinks less than the board does, and so stays readable. */
#define MAX_CROWDING 1.2

KlBoard
kl_board_new (KlCanvas *canvas, double progress)
{
  KlRect area = canvas->camera.area;
  KlPoint stretch = { MAX (area.right - area.left, 1) / KL_BOARD_WIDTH,
                      MAX (area.bottom - area.top, 1) / KL_BOARD_HEIGHT };

  return (KlBoard){ canvas, stretch, MIN (MAX_CROWDING * stretch.x, stretch.y), progress };
}

KlPoint
kl_board_at (const KlBoard *board, double x, double y)
{
  KlRect area = board->canvas->camera.area;

  return kl_point (area.left + x * board->stretch.x, area.top + y * board->stretch.y);
}

double
kl_board_get_em (const KlBoard *board, double size)
{
  return MAX (size * board->scale, board->canvas->least_text);
}

KlRect
kl_board_get_rect (const KlBoard *board, KlRect rect)
{
  KlPoint first = kl_board_at (board, rect.left, rect.top),
          last = kl_board_at (board, rect.right, rect.bottom);

  return (KlRect){ first.x, first.y, last.x, last.y };
}

KlBounds
kl_board_frame_across (double low, double high, double from, double to)
{
  double slope = (high - low) / (to - from);

  return (KlBounds){ low - slope * from, -KL_BOARD_HEIGHT, high + slope * (KL_BOARD_WIDTH - to), 0 };
}

KlBounds
kl_board_frame_upward (double low, double high, double from, double to)
{
  double slope = (high - low) / (from - to);

  return (KlBounds){ 0, low - slope * (KL_BOARD_HEIGHT - from), KL_BOARD_WIDTH, high + slope * to };
}

double
kl_board_find_x (const KlBoard *board, double value)
{
  return (kl_at (board->canvas, value, 0).x - board->canvas->camera.area.left) / board->stretch.x;
}

double
kl_board_find_y (const KlBoard *board, double value)
{
  return (kl_at (board->canvas, 0, value).y - board->canvas->camera.area.top) / board->stretch.y;
}

double
kl_board_read_x (const KlCamera *camera, double x)
{
  KlBounds visible = kl_camera_get_visible (camera);

  return visible.min_x + (visible.max_x - visible.min_x) * x / KL_BOARD_WIDTH;
}

double
kl_board_read_y (const KlCamera *camera, double y)
{
  KlBounds visible = kl_camera_get_visible (camera);

  return visible.max_y - (visible.max_y - visible.min_y) * y / KL_BOARD_HEIGHT;
}

double
kl_board_ease (const KlBoard *board, double start, double length)
{
  double share = CLAMP ((board->progress - start) / length, 0, 1);

  return share * share * (3 - 2 * share);
}

void
kl_board_begin_fade (KlBoard *board, double opacity)
{
  if (opacity < 1)
    cairo_push_group (board->canvas->cr);
}

void
kl_board_end_fade (KlBoard *board, double opacity)
{
  if (opacity >= 1)
    return;
  cairo_pop_group_to_source (board->canvas->cr);
  cairo_paint_with_alpha (board->canvas->cr, opacity);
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

static void
draw_shrunk (KlCanvas *canvas, PangoLayout *layout, KlPoint corner, double shrink, KlInk ink)
{
  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, corner.x, corner.y);
  cairo_scale (canvas->cr, shrink, shrink);
  kl_draw_layout (canvas, layout, kl_point (0, 0), ink);
  cairo_restore (canvas->cr);
}

double
kl_board_write (KlBoard *board, double x, double y, const char *text, KlLettering lettering)
{
  KlCanvas *canvas = board->canvas;
  double em = kl_board_get_em (board, lettering.size);
  g_autoptr (PangoLayout) layout = kl_text_new_layout (canvas->pango, NULL, text, lettering.font, em);
  double natural = kl_text_get_size (layout).x, room = lettering.width * board->stretch.x;
  double shrink = room > 0 && natural > room ? MAX (room / natural, canvas->least_text / em) : 1,
         width = natural * shrink;
  KlPoint at = kl_board_at (board, x, y);
  double left =
      MAX (MIN (at.x - lettering.align * width, canvas->camera.area.right - width), canvas->camera.area.left);
  KlRect taken = { left, at.y - em * shrink / 2, left + width, at.y + em * shrink / 2 };

  if (lettering.is_minor && !has_room (canvas, taken))
    return 0;
  /* By the baseline, which a superscript from another font does not move. */
  double rise = pango_units_to_double (pango_layout_get_baseline (layout)) - 0.34 * em;
  draw_shrunk (canvas, layout, kl_point (left, at.y - rise * shrink), shrink, lettering.ink);
  g_array_append_val (canvas->written, taken);
  return width / board->stretch.x;
}

void
kl_board_explain (KlBoard *board, KlRect box, const char *text, KlInk ink)
{
  KlRect room = kl_board_get_rect (board, box);
  g_autoptr (PangoLayout) layout =
      kl_text_new_layout (board->canvas->pango, NULL, text, KL_FONT_PLAIN, kl_board_get_em (board, 15.5));

  pango_layout_set_width (layout, pango_units_from_double (room.right - room.left));
  /* Text that may not shrink takes a little more than its box instead. */
  if (board->canvas->least_text == 0)
    {
      pango_layout_set_height (layout, pango_units_from_double (room.bottom - room.top));
      pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
    }
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  kl_draw_layout (board->canvas, layout,
                  kl_point (room.left, (room.top + room.bottom - kl_text_get_size (layout).y) / 2), ink);
  g_array_append_val (board->canvas->written, room);
}

void
kl_board_typeset (KlBoard *board, KlRect box, const KlMath *math, double size)
{
  KlRect room = kl_board_get_rect (board, box);
  g_autoptr (KlFormula) formula =
      kl_formula_new (board->canvas->pango, math, kl_board_get_em (board, size), room.right - room.left);
  KlExtent extent = kl_formula_get_extent (formula);

  kl_draw_formula (board->canvas, formula,
                   kl_point ((room.left + room.right - extent.width) / 2,
                             (room.top + room.bottom + extent.ascent - extent.descent) / 2),
                   KL_INK_TEXT);
}

void
kl_board_draw_title (KlBoard *board, const char *title, const char *subtitle)
{
  kl_board_write (board, 36, 38, title, (KlLettering){ 23, KL_FONT_STRONG, KL_INK_TEXT, .width = 720 });
  kl_board_write (board, 36, 68, subtitle, (KlLettering){ 15.5, KL_FONT_PLAIN, KL_INK_MUTED, .width = 928 });
}

void
kl_board_draw_card (KlBoard *board, KlRect rect)
{
  KlRect card = kl_board_get_rect (board, rect);
  double radius = 14 * board->scale;

  card = (KlRect){ round (card.left), round (card.top), round (card.right), round (card.bottom) };
  kl_draw_card (board->canvas, card, radius);
}

void
kl_board_fill (KlBoard *board, KlRect rect, double radius, KlInk ink, double alpha)
{
  kl_draw_box (board->canvas, kl_board_get_rect (board, rect), radius * board->scale, ink, alpha);
}

void
kl_board_draw_line (KlBoard *board, KlPoint from, KlPoint to, KlPen pen)
{
  pen.width = MAX (pen.width * board->scale, 1);
  kl_draw_line (board->canvas, kl_board_at (board, from.x, from.y), kl_board_at (board, to.x, to.y), pen);
}
