#include "draw/replay.h"

#include "draw/stroke.h"

typedef struct
{
  const KlDisplayList *list;
  cairo_t *cr;
  KlStroker *stroker;
  GHashTable *cut_texts; /* an image for each step that has needed one */
  KlRect area;
  gboolean is_plain; /* paint goes straight to the image, anywhere in @area */
} Replay;

static gboolean
is_same (KlPoint a, KlPoint b)
{
  return a.x == b.x && a.y == b.y;
}

/* Leaves out the segments that do not reach @near. */
static void
trace (const Replay *self, const KlPaintStep *step, KlRect near)
{
  const KlSegment *segments = kl_display_list_get_segments (self->list, step);
  KlPoint at = { INFINITY, INFINITY };

  for (const KlSegment *segment = segments; segment < segments + step->n_segments; segment++)
    {
      if (!kl_rect_overlaps (kl_segment_get_box (*segment), near))
        continue;
      if (!is_same (at, segment->from))
        cairo_move_to (self->cr, segment->from.x, segment->from.y);
      at = segment->to;
      cairo_line_to (self->cr, at.x, at.y);
    }
}

static void
trace_outlines (const Replay *self, const KlPaintStep *step)
{
  trace (self, step, (KlRect){ -INFINITY, -INFINITY, INFINITY, INFINITY });
  cairo_set_fill_rule (self->cr, step->fill_rule);
}

static void
set_colour (cairo_t *cr, const KlPaintStep *step)
{
  cairo_set_source_rgba (cr, step->colour.red, step->colour.green, step->colour.blue, step->opacity);
}

static void
paint_lines (const Replay *self, const KlPaintStep *step)
{
  if (self->is_plain)
    {
      kl_stroker_paint (self->stroker, self->area, step, kl_display_list_get_segments (self->list, step));
      return;
    }
  trace (self, step, kl_rect_grow (self->area, step->radius + 1));
  set_colour (self->cr, step);
  cairo_set_line_width (self->cr, 2 * step->radius);
  cairo_stroke (self->cr);
}

static KlRect
round_out (KlRect rect)
{
  return (KlRect){ floor (rect.left), floor (rect.top), ceil (rect.right), ceil (rect.bottom) };
}

static void
show_text (cairo_t *cr, const KlPaintStep *step)
{
  set_colour (cr, step);
  cairo_set_matrix (cr, &step->placing);
  pango_cairo_show_layout (cr, step->layout);
  cairo_new_path (cr);
}

static cairo_surface_t *
new_text_image (const KlPaintStep *step)
{
  KlRect box = round_out (step->bounds);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) (box.right - box.left),
                                                       (int) (box.bottom - box.top));

  cairo_surface_set_device_offset (image, -box.left, -box.top);

  cairo_t *cr = cairo_create (image);
  show_text (cr, step);
  cairo_destroy (cr);
  return image;
}

/* Under any clip, Cairo drops the tips that hinting adds to letters. So a text is set with none, and on an
 * image of its own if it must be cut. */
static void
paint_text (const Replay *self, const KlPaintStep *step)
{
  KlRect box = step->bounds, area = self->area;

  if (self->is_plain && box.left >= area.left && box.top >= area.top && box.right <= area.right
      && box.bottom <= area.bottom)
    {
      cairo_save (self->cr);
      cairo_reset_clip (self->cr);
      show_text (self->cr, step);
      cairo_restore (self->cr);
      return;
    }
  if (!g_hash_table_contains (self->cut_texts, step))
    g_hash_table_insert (self->cut_texts, (gpointer) step, new_text_image (step));
  cairo_set_source_surface (self->cr, g_hash_table_lookup (self->cut_texts, step), 0, 0);
  cairo_paint (self->cr);
}

static void
clip_to_area (const Replay *self)
{
  KlRect area = self->area;

  cairo_rectangle (self->cr, area.left, area.top, area.right - area.left, area.bottom - area.top);
  cairo_clip (self->cr);
}

static void paint_steps (const Replay *self, guint first, guint end);

/* FALSE where the outline is not an upright box. */
static gboolean
find_box (const Replay *self, const KlPaintStep *step, KlRect *box)
{
  const KlSegment *sides = kl_display_list_get_segments (self->list, step);

  for (guint i = 0; i < step->n_segments; i++)
    if (sides[i].from.x != sides[i].to.x && sides[i].from.y != sides[i].to.y)
      return FALSE;
  if (step->n_segments == 4)
    *box = kl_segment_get_box ((KlSegment){ sides[0].from, sides[1].to });
  return step->n_segments == 4;
}

/* A box is moved to whole pixels, which is the only clip that costs Cairo nothing. */
static void
paint_clipped (Replay inner, const KlPaintStep *step, guint first)
{
  KlRect box;

  cairo_save (inner.cr);
  if (find_box (&inner, step, &box))
    {
      inner.area = kl_rect_intersect (
          inner.area, (KlRect){ round (box.left), round (box.top), round (box.right), round (box.bottom) });
      clip_to_area (&inner);
    }
  else
    {
      inner.is_plain = FALSE;
      trace_outlines (&inner, step);
      cairo_clip (inner.cr);
    }
  if (!kl_rect_is_empty (inner.area))
    paint_steps (&inner, first, step->end);
  cairo_restore (inner.cr);
}

static void
paint_faded (Replay inner, const KlPaintStep *step, guint first)
{
  inner.area = kl_rect_intersect (inner.area, round_out (step->bounds));
  inner.is_plain = FALSE;
  cairo_save (inner.cr);
  clip_to_area (&inner);
  cairo_push_group (inner.cr);
  paint_steps (&inner, first, step->end);
  cairo_pop_group_to_source (inner.cr);
  cairo_paint_with_alpha (inner.cr, step->opacity);
  cairo_restore (inner.cr);
}

static void
paint_step (const Replay *self, const KlPaintStep *step, guint next)
{
  switch (step->kind)
    {
    case KL_STEP_FILL:
      trace_outlines (self, step);
      set_colour (self->cr, step);
      cairo_fill (self->cr);
      break;
    case KL_STEP_LINES:
      paint_lines (self, step);
      break;
    case KL_STEP_TEXT:
      paint_text (self, step);
      break;
    case KL_STEP_CLIP:
      paint_clipped (*self, step, next);
      break;
    case KL_STEP_FADE:
      paint_faded (*self, step, next);
      break;
    }
}

static void
paint_steps (const Replay *self, guint first, guint end)
{
  for (guint index = first; index < end;)
    {
      const KlPaintStep *step = kl_display_list_get_step (self->list, index++);

      if (kl_rect_overlaps (step->bounds, self->area))
        paint_step (self, step, index);
      index = MAX (index, step->end);
    }
}

void
kl_display_list_replay (const KlDisplayList *list, cairo_surface_t *image, const cairo_region_t *region)
{
  g_autoptr (KlStroker) stroker = kl_stroker_new (image);
  g_autoptr (GHashTable) cut_texts =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_surface_destroy);
  cairo_t *cr = cairo_create (image);

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  /* A clip of several boxes would put Cairo on its slowest path. */
  for (int i = 0; i < cairo_region_num_rectangles (region); i++)
    {
      cairo_rectangle_int_t box;

      cairo_region_get_rectangle (region, i, &box);

      Replay replay = { list, cr, stroker, cut_texts, { box.x, box.y, box.x + box.width, box.y + box.height },
                        TRUE };
      cairo_reset_clip (cr);
      clip_to_area (&replay);
      paint_steps (&replay, 0, list->steps->len);
    }
  cairo_destroy (cr);
  cairo_surface_flush (image);
}
