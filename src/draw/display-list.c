#include "draw/display-list.h"

/* In pixels. A finer pattern of dashes is drawn as a solid line. */
#define SHORTEST_PATTERN 1
/* Hinting may move a glyph's ink this far, in pixels and as a share of a line's height. */
#define TEXT_MARGIN 2
#define TEXT_SHARE 0.06

static const KlRect nowhere = { INFINITY, INFINITY, -INFINITY, -INFINITY };
static const cairo_user_data_key_t list_key;

static void
clear_step (gpointer step)
{
  g_clear_object (&((KlPaintStep *) step)->layout);
}

KlDisplayList *
kl_display_list_new (int width, int height)
{
  KlDisplayList *list = g_new (KlDisplayList, 1);

  *list =
      (KlDisplayList){ kl_point (width, height), g_array_sized_new (FALSE, FALSE, sizeof (KlPaintStep), 256),
                       g_array_sized_new (FALSE, FALSE, sizeof (KlSegment), 2048),
                       g_array_new (FALSE, FALSE, sizeof (guint)) };
  g_array_set_clear_func (list->steps, clear_step);
  return list;
}

void
kl_display_list_free (KlDisplayList *list)
{
  g_array_unref (list->steps);
  g_array_unref (list->segments);
  g_array_unref (list->open);
  g_free (list);
}

cairo_t *
kl_display_list_new_context (KlDisplayList *list)
{
  cairo_surface_t *blank = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR, &(cairo_rectangle_t){ 0, 0, list->size.x, list->size.y });
  cairo_t *cr = cairo_create (blank);

  cairo_surface_destroy (blank);
  cairo_set_user_data (cr, &list_key, list, NULL);
  return cr;
}

KlDisplayList *
kl_display_list_from_context (cairo_t *cr)
{
  return cairo_get_user_data (cr, &list_key);
}

static KlRect
unite (KlRect a, KlRect b)
{
  return (KlRect){ MIN (a.left, b.left), MIN (a.top, b.top), MAX (a.right, b.right),
                   MAX (a.bottom, b.bottom) };
}

static KlPaintStep *
get_open (const KlDisplayList *self)
{
  return &g_array_index (self->steps, KlPaintStep, g_array_index (self->open, guint, self->open->len - 1));
}

/* Until it ends, a clip or a fade has the bounds that its steps must keep to. */
static KlRect
get_room (const KlDisplayList *self)
{
  return self->open->len > 0 ? get_open (self)->bounds : (KlRect){ 0, 0, self->size.x, self->size.y };
}

static KlPaintStep
start_step (const KlDisplayList *self, KlPaintKind kind, cairo_t *cr)
{
  KlPaintStep step = { kind, .first_segment = self->segments->len, .fill_rule = cairo_get_fill_rule (cr) };

  cairo_pattern_get_rgba (cairo_get_source (cr), &step.colour.red, &step.colour.green, &step.colour.blue,
                          &step.opacity);
  return step;
}

/* Gives @step the segments that were added since it was started. */
static void
measure_step (const KlDisplayList *self, KlPaintStep *step)
{
  KlRect box = nowhere;

  step->n_segments = self->segments->len - step->first_segment;
  for (guint i = step->first_segment; i < self->segments->len; i++)
    box = unite (box, kl_segment_get_box (g_array_index (self->segments, KlSegment, i)));
  step->bounds = kl_rect_intersect (kl_rect_grow (box, step->radius + 1), get_room (self));
}

static void
finish_step (KlDisplayList *self, KlPaintStep *step)
{
  measure_step (self, step);
  if (kl_rect_is_empty (step->bounds))
    g_array_set_size (self->segments, step->first_segment);
  else
    g_array_append_vals (self->steps, step, 1);
}

static void
add_segment (KlDisplayList *self, KlPoint from, KlPoint to)
{
  g_array_append_val (self->segments, ((KlSegment){ from, to }));
}

static cairo_path_t *
copy_path_in_pixels (cairo_t *cr)
{
  cairo_matrix_t matrix;

  cairo_get_matrix (cr, &matrix);
  cairo_identity_matrix (cr);

  cairo_path_t *path = cairo_copy_path_flat (cr);
  cairo_set_matrix (cr, &matrix);
  return path;
}

static void
add_outlines (KlDisplayList *self, cairo_t *cr)
{
  cairo_path_t *path = copy_path_in_pixels (cr);
  KlPoint start = { 0, 0 }, at = start;

  for (int i = 0; i < path->num_data; i += path->data[i].header.length)
    {
      cairo_path_data_type_t type = path->data[i].header.type;
      KlPoint to = type == CAIRO_PATH_CLOSE_PATH
                       ? start
                       : kl_point (path->data[i + 1].point.x, path->data[i + 1].point.y);
      KlPoint end = type == CAIRO_PATH_MOVE_TO ? start : to;

      if (at.x != end.x || at.y != end.y)
        add_segment (self, at, end);
      at = to;
      start = type == CAIRO_PATH_MOVE_TO ? to : start;
    }
  if (at.x != start.x || at.y != start.y)
    add_segment (self, at, start);
  cairo_path_destroy (path);
}

void
kl_display_list_add_fill (KlDisplayList *list, cairo_t *cr)
{
  KlPaintStep step = start_step (list, KL_STEP_FILL, cr);

  add_outlines (list, cr);
  finish_step (list, &step);
}

static double
get_scale (cairo_t *cr)
{
  cairo_matrix_t matrix;

  cairo_get_matrix (cr, &matrix);
  return sqrt (fabs (matrix.xx * matrix.yy - matrix.xy * matrix.yx));
}

/* Lengths are in pixels. */
typedef struct
{
  double *lengths; /* a dash, a gap, and so on in turn */
  int count;
  int at;      /* how many of them the pen has passed */
  double left; /* of the one that it is in */
} Dashes;

static Dashes
read_dashes (cairo_t *cr)
{
  Dashes dashes = { .count = cairo_get_dash_count (cr) };
  double pattern = 0;

  dashes.lengths = g_new (double, dashes.count);
  cairo_get_dash (cr, dashes.lengths, NULL);
  for (int i = 0; i < dashes.count; i++)
    pattern += dashes.lengths[i] *= get_scale (cr);
  dashes.count = pattern >= SHORTEST_PATTERN ? dashes.count : 0;
  return dashes;
}

static void
add_dashes (KlDisplayList *self, Dashes *dashes, KlPoint from, KlPoint to)
{
  double length = kl_point_distance (from, to);

  for (double done = 0; done < length;)
    {
      double end = MIN (done + dashes->left, length);

      if (dashes->at % 2 == 0)
        add_segment (self, kl_point_mix (from, to, done / length), kl_point_mix (from, to, end / length));
      dashes->left -= end - done;
      done = end;
      if (done < length)
        dashes->left = dashes->lengths[++dashes->at % dashes->count];
    }
}

void
kl_display_list_add_stroke (KlDisplayList *list, cairo_t *cr)
{
  KlPaintStep step = start_step (list, KL_STEP_LINES, cr);
  cairo_path_t *path = copy_path_in_pixels (cr);
  Dashes dashes = read_dashes (cr);
  KlPoint start = { 0, 0 }, at = start;

  step.radius = get_scale (cr) * cairo_get_line_width (cr) / 2;
  for (int i = 0; i < path->num_data && step.radius > 0; i += path->data[i].header.length)
    {
      cairo_path_data_type_t type = path->data[i].header.type;
      KlPoint to = type == CAIRO_PATH_CLOSE_PATH
                       ? start
                       : kl_point (path->data[i + 1].point.x, path->data[i + 1].point.y);

      if (type == CAIRO_PATH_MOVE_TO)
        {
          start = to;
          dashes.at = 0;
          dashes.left = dashes.count > 0 ? dashes.lengths[0] : 0;
        }
      else if (dashes.count > 0)
        add_dashes (list, &dashes, at, to);
      else
        add_segment (list, at, to);
      at = to;
    }
  finish_step (list, &step);
  g_free (dashes.lengths);
  cairo_path_destroy (path);
}

void
kl_display_list_add_disc (KlDisplayList *list, cairo_t *cr, KlPoint centre, double radius)
{
  KlPaintStep step = start_step (list, KL_STEP_LINES, cr);

  step.radius = get_scale (cr) * radius;
  cairo_user_to_device (cr, &centre.x, &centre.y);
  if (step.radius > 0 && isfinite (centre.x + centre.y + step.radius))
    add_segment (list, centre, centre);
  finish_step (list, &step);
}

void
kl_display_list_add_text (KlDisplayList *list, cairo_t *cr, PangoLayout *layout, KlPoint corner)
{
  KlPaintStep step = start_step (list, KL_STEP_TEXT, cr);
  KlRect box = nowhere;
  PangoRectangle ink, line;

  cairo_get_matrix (cr, &step.placing);
  cairo_matrix_translate (&step.placing, corner.x, corner.y);
  pango_layout_get_extents (layout, &ink, &line);

  /* To Cairo, a text is cut even where only a space is. */
  int left = MIN (ink.x, line.x), right = MAX (ink.x + ink.width, line.x + line.width);
  int margin = (int) (TEXT_SHARE * pango_layout_get_baseline (layout));
  for (int i = 0; i < 4; i++)
    {
      KlPoint at = { pango_units_to_double (i % 2 == 0 ? left - margin : right + margin),
                     pango_units_to_double (i < 2 ? ink.y - margin : ink.y + ink.height + margin) };

      cairo_matrix_transform_point (&step.placing, &at.x, &at.y);
      box = unite (box, (KlRect){ at.x, at.y, at.x, at.y });
    }
  step.bounds = kl_rect_intersect (kl_rect_grow (box, TEXT_MARGIN), get_room (list));
  if (kl_rect_is_empty (step.bounds) || !isfinite (box.left + box.top))
    return;
  step.layout = g_object_ref (layout);
  g_array_append_val (list->steps, step);
}

static void
open_step (KlDisplayList *self, const KlPaintStep *step)
{
  g_array_append_val (self->open, self->steps->len);
  g_array_append_vals (self->steps, step, 1);
}

void
kl_display_list_begin_clip (KlDisplayList *list, cairo_t *cr)
{
  KlPaintStep step = { KL_STEP_CLIP, .first_segment = list->segments->len,
                       .fill_rule = cairo_get_fill_rule (cr) };

  add_outlines (list, cr);
  measure_step (list, &step);
  open_step (list, &step);
}

void
kl_display_list_begin_fade (KlDisplayList *list)
{
  open_step (list, &(KlPaintStep){ KL_STEP_FADE, get_room (list) });
}

void
kl_display_list_end (KlDisplayList *list, double opacity)
{
  g_return_if_fail (list->open->len > 0);

  KlPaintStep *step = get_open (list);
  step->opacity = opacity;
  step->end = list->steps->len;
  step->bounds = nowhere;
  for (guint i = g_array_index (list->open, guint, list->open->len - 1) + 1; i < step->end; i++)
    step->bounds = unite (step->bounds, kl_display_list_get_step (list, i)->bounds);
  g_array_set_size (list->open, list->open->len - 1);
}
