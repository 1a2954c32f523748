#include "draw/paint.h"

#include "draw/display-list.h"

void
kl_paint_fill_preserve (cairo_t *cr)
{
  KlDisplayList *list = kl_display_list_from_context (cr);

  if (list != NULL)
    kl_display_list_add_fill (list, cr);
  else
    cairo_fill_preserve (cr);
}

void
kl_paint_fill (cairo_t *cr)
{
  kl_paint_fill_preserve (cr);
  cairo_new_path (cr);
}

void
kl_paint_whole_pixels (cairo_t *cr, KlRect box)
{
  cairo_user_to_device (cr, &box.left, &box.top);
  cairo_user_to_device (cr, &box.right, &box.bottom);
  cairo_save (cr);
  cairo_identity_matrix (cr);
  cairo_rectangle (cr, floor (box.left), floor (box.top), ceil (box.right) - floor (box.left),
                   ceil (box.bottom) - floor (box.top));
  kl_paint_fill (cr);
  cairo_restore (cr);
}

void
kl_paint_stroke (cairo_t *cr)
{
  KlDisplayList *list = kl_display_list_from_context (cr);

  if (list != NULL)
    kl_display_list_add_stroke (list, cr);
  else
    cairo_stroke (cr);
  cairo_new_path (cr);
}

void
kl_paint_disc (cairo_t *cr, KlPoint centre, double radius)
{
  KlDisplayList *list = kl_display_list_from_context (cr);

  if (list != NULL)
    {
      kl_display_list_add_disc (list, cr, centre, radius);
      return;
    }
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  cairo_fill (cr);
}

void
kl_paint_layout (cairo_t *cr, PangoLayout *layout, KlPoint corner)
{
  KlDisplayList *list = kl_display_list_from_context (cr);

  if (list != NULL)
    kl_display_list_add_text (list, cr, layout, corner);
  else
    {
      cairo_move_to (cr, corner.x, corner.y);
      pango_cairo_show_layout (cr, layout);
    }
  cairo_new_path (cr);
}

void
kl_paint_begin_clip (cairo_t *cr)
{
  KlDisplayList *list = kl_display_list_from_context (cr);

  if (list != NULL)
    kl_display_list_begin_clip (list, cr);
  cairo_save (cr);
  cairo_clip (cr);
}

void
kl_paint_end_clip (cairo_t *cr)
{
  KlDisplayList *list = kl_display_list_from_context (cr);

  if (list != NULL)
    kl_display_list_end (list, 1);
  cairo_restore (cr);
}

void
kl_paint_begin_fade (cairo_t *cr)
{
  KlDisplayList *list = kl_display_list_from_context (cr);

  cairo_save (cr);
  if (list != NULL)
    kl_display_list_begin_fade (list);
  else
    cairo_push_group (cr);
}

void
kl_paint_end_fade (cairo_t *cr, double opacity)
{
  KlDisplayList *list = kl_display_list_from_context (cr);

  if (list != NULL)
    kl_display_list_end (list, opacity);
  else
    {
      cairo_pop_group_to_source (cr);
      cairo_paint_with_alpha (cr, opacity);
    }
  cairo_restore (cr);
}
