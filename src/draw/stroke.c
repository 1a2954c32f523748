#include "draw/stroke.h"

/* In pixels. Cairo is the faster at filling a wider line or disc. */
#define WIDEST 10
#define WIDEST_DISC 40
#define MAX_DASHES 6
#define SHORTEST_PATTERN 2

typedef struct
{
  int y, left, right;
} Span;

/* Lengths are in the image's pixels. */
typedef struct
{
  cairo_surface_t *image;
  cairo_matrix_t to_pixels;
  KlRect clip;
  double radius;
  double red, green, blue, alpha;
  double dashes[MAX_DASHES];
  int n_dashes;
  int dash;         /* that the pen is in; the odd ones are gaps */
  double dash_left; /* of its length */
  guint8 *coverage;
  int width;
  GArray *spans; /* where there is coverage */
} Stroke;

static const cairo_user_data_key_t coverage_key;

cairo_surface_t *
kl_stroke_new_image (int width, int height)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);

  if (cairo_surface_status (image) == CAIRO_STATUS_SUCCESS)
    cairo_surface_set_user_data (image, &coverage_key, g_malloc0_n (width, height), g_free);
  return image;
}

static KlPoint
to_pixels (const Stroke *self, double x, double y)
{
  cairo_matrix_transform_point (&self->to_pixels, &x, &y);
  return kl_point (x, y);
}

static gboolean
read_clip (Stroke *self, cairo_t *cr)
{
  cairo_rectangle_list_t *clip = cairo_copy_clip_rectangle_list (cr);
  gboolean is_box = clip->status == CAIRO_STATUS_SUCCESS && clip->num_rectangles == 1;

  if (is_box)
    {
      const cairo_rectangle_t *box = clip->rectangles;
      KlPoint from = to_pixels (self, box->x, box->y),
              to = to_pixels (self, box->x + box->width, box->y + box->height);

      self->clip =
          (KlRect){ MAX (round (from.x), 0), MAX (round (from.y), 0), MIN (round (to.x), self->width),
                    MIN (round (to.y), cairo_image_surface_get_height (self->image)) };
    }
  cairo_rectangle_list_destroy (clip);
  return is_box;
}

static gboolean
read_dashes (Stroke *self, cairo_t *cr)
{
  double offset, pattern = 0;

  self->n_dashes = cairo_get_dash_count (cr);
  if (self->n_dashes > MAX_DASHES || self->n_dashes % 2 != 0)
    return FALSE;
  cairo_get_dash (cr, self->dashes, &offset);
  for (int i = 0; i < self->n_dashes; i++)
    pattern += self->dashes[i] *= self->to_pixels.xx;
  return self->n_dashes == 0 || (offset == 0 && pattern >= SHORTEST_PATTERN);
}

/* FALSE for anything but one plain colour, over a box of our own image. */
static gboolean
read_ink (Stroke *self, const KlCanvas *canvas)
{
  cairo_t *cr = canvas->cr;
  cairo_matrix_t *matrix = &self->to_pixels, device = { 0 };

  self->image = cairo_get_target (cr);
  self->coverage = cairo_surface_get_user_data (self->image, &coverage_key);
  if (self->coverage == NULL || cairo_get_group_target (cr) != self->image)
    return FALSE;

  self->width = cairo_image_surface_get_width (self->image);
  cairo_surface_get_device_scale (self->image, &device.xx, &device.yy);
  cairo_surface_get_device_offset (self->image, &device.x0, &device.y0);
  cairo_get_matrix (cr, matrix);
  cairo_matrix_multiply (matrix, matrix, &device);
  return matrix->xx == matrix->yy && matrix->xy == 0 && matrix->yx == 0
         && cairo_get_operator (cr) == CAIRO_OPERATOR_OVER
         && cairo_pattern_get_rgba (cairo_get_source (cr), &self->red, &self->green, &self->blue,
                                    &self->alpha)
                == CAIRO_STATUS_SUCCESS
         && read_clip (self, cr);
}

/* FALSE for any line but the round one that pens set. */
static gboolean
read_pen (Stroke *self, cairo_t *cr)
{
  self->radius = self->to_pixels.xx * cairo_get_line_width (cr) / 2;
  return self->radius > 0 && self->radius <= WIDEST / 2.0 && cairo_get_line_cap (cr) == CAIRO_LINE_CAP_ROUND
         && cairo_get_line_join (cr) == CAIRO_LINE_JOIN_ROUND && read_dashes (self, cr);
}

/* A pixel is covered by as much as its centre is near the segment. */
static void
cover_segment (Stroke *self, KlPoint from, KlPoint to)
{
  KlPoint run = kl_point_move (to, from, -1);
  double reach = self->radius + 0.5, fullest = MIN (2 * self->radius, 1);
  double per_square = 1 / MAX (run.x * run.x + run.y * run.y, 1e-12), per_length = sqrt (per_square);
  double per_rise = fabs (run.y) > 1e-6 ? 1 / run.y : 0;
  int top = (int) MAX (MIN (from.y, to.y) - self->radius, self->clip.top);
  int bottom = (int) MIN (MAX (from.y, to.y) + self->radius + 1, self->clip.bottom);
  guint n_spans = self->spans->len;

  g_array_set_size (self->spans, n_spans + MAX (bottom - top, 0));

  for (int y = top; y < bottom; y++)
    {
      double down = y + 0.5 - from.y;
      double enter = per_rise != 0 ? (down - reach) * per_rise : 0,
             leave = per_rise != 0 ? (down + reach) * per_rise : 1;
      double a = from.x + run.x * CLAMP (enter, 0, 1), b = from.x + run.x * CLAMP (leave, 0, 1);
      Span span = { y, (int) MAX (MIN (a, b) - self->radius, self->clip.left),
                    (int) MIN (MAX (a, b) + self->radius + 1, self->clip.right) };
      guint8 *row = self->coverage + (gsize) y * self->width;

      for (int x = span.left; x < span.right; x++)
        {
          double across = x + 0.5 - from.x, along = (across * run.x + down * run.y) * per_square;
          double distance = fabs (across * run.y - down * run.x) * per_length;

          /* Past either end, the nearest point is that end. */
          if (along <= 0 || along >= 1)
            {
              double dx = along <= 0 ? across : across - run.x, dy = along <= 0 ? down : down - run.y;

              distance = sqrt (dx * dx + dy * dy);
            }

          int covered = (int) (255 * MIN (reach - distance, fullest) + 0.5);
          row[x] = MAX (row[x], covered);
        }
      g_array_index (self->spans, Span, n_spans++) = span;
    }
}

static void
cover_visible (Stroke *self, KlPoint from, KlPoint to)
{
  KlRect near = kl_rect_grow (self->clip, self->radius + 1);

  if ((kl_rect_contains (near, from) && kl_rect_contains (near, to)) || kl_clip_segment (near, &from, &to))
    cover_segment (self, from, to);
}

static void
cover_dashes (Stroke *self, KlPoint from, KlPoint to)
{
  double length = kl_point_distance (from, to);

  for (double done = 0; done < length;)
    {
      double end = MIN (done + self->dash_left, length);

      if (self->dash % 2 == 0)
        cover_visible (self, kl_point_mix (from, to, done / length), kl_point_mix (from, to, end / length));
      self->dash_left -= end - done;
      done = end;
      if (done < length)
        {
          self->dash = (self->dash + 1) % self->n_dashes;
          self->dash_left = self->dashes[self->dash];
        }
    }
}

static void
cover_path (Stroke *self, const cairo_path_t *path)
{
  KlPoint start = { 0, 0 }, at = start;

  for (const cairo_path_data_t *step = path->data; step < path->data + path->num_data;
       step += step->header.length)
    {
      KlPoint to = step->header.type == CAIRO_PATH_CLOSE_PATH
                       ? start
                       : to_pixels (self, step[1].point.x, step[1].point.y);

      if (step->header.type == CAIRO_PATH_MOVE_TO)
        {
          start = to;
          self->dash = 0;
          self->dash_left = self->dashes[0];
        }
      else
        (self->n_dashes > 0 ? cover_dashes : cover_visible) (self, at, to);
      at = to;
    }
}

/* Two channels at a time. @share is out of 256. */
static guint32
mix_pixels (guint32 under, guint32 over, guint32 share)
{
  const guint32 even = 0x00ff00ff, half = 0x00800080;
  guint32 low = (under & even) * (256 - share) + (over & even) * share + half;
  guint32 high = (under >> 8 & even) * (256 - share) + (over >> 8 & even) * share + half;

  return (low >> 8 & even) | (high & ~even);
}

/* Coverage is cleared as it is used, so a pixel that two segments share is inked once. */
static void
ink_spans (const Stroke *self)
{
  guint32 ink = 0xff000000 | lround (255 * self->red) << 16 | lround (255 * self->green) << 8
                | lround (255 * self->blue);
  guint32 opacity = lround (self->alpha * 256 * 256 / 255);

  cairo_surface_flush (self->image);

  guint8 *data = cairo_image_surface_get_data (self->image);
  gsize stride = cairo_image_surface_get_stride (self->image);
  for (guint i = 0; i < self->spans->len; i++)
    {
      Span span = g_array_index (self->spans, Span, i);
      guint8 *coverage = self->coverage + (gsize) span.y * self->width;
      guint32 *pixels = (guint32 *) (data + span.y * stride);

      for (int x = span.left; x < span.right; x++)
        {
          pixels[x] = mix_pixels (pixels[x], ink, (coverage[x] * opacity + 128) >> 8);
          coverage[x] = 0;
        }
    }
  cairo_surface_mark_dirty (self->image);
}

void
kl_canvas_stroke (KlCanvas *canvas)
{
  Stroke stroke = { 0 };
  cairo_path_t *path = cairo_copy_path_flat (canvas->cr);

  kl_canvas_record_lines (canvas, path);
  if (read_ink (&stroke, canvas) && read_pen (&stroke, canvas->cr))
    {
      stroke.spans = g_array_sized_new (FALSE, FALSE, sizeof (Span), 64);
      cover_path (&stroke, path);
      ink_spans (&stroke);
      g_array_unref (stroke.spans);
    }
  else
    cairo_stroke (canvas->cr);
  cairo_path_destroy (path);
  cairo_new_path (canvas->cr);
}

void
kl_canvas_fill_disc (KlCanvas *canvas, KlPoint centre, double radius)
{
  Stroke stroke = { 0 };

  if (!read_ink (&stroke, canvas) || !(stroke.to_pixels.xx * radius <= WIDEST_DISC / 2.0))
    {
      cairo_arc (canvas->cr, centre.x, centre.y, radius, 0, 2 * G_PI);
      cairo_fill (canvas->cr);
      return;
    }

  KlPoint at = to_pixels (&stroke, centre.x, centre.y);
  stroke.radius = stroke.to_pixels.xx * radius;
  stroke.spans = g_array_sized_new (FALSE, FALSE, sizeof (Span), 64);
  cover_visible (&stroke, at, at);
  ink_spans (&stroke);
  g_array_unref (stroke.spans);
}
