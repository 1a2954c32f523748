/* A pixel is covered by as much as its centre is near the line. So each segment lowers the squared distances
 * of the pixels around it, and then each of those is inked once. */
#include "draw/stroke.h"

/* Rows are inked this many at a time, so that their distances stay in the processor's cache. */
#define BAND_HEIGHT 32
/* Pixels are measured and inked in groups, which the compiler turns into vector instructions. */
#define GROUP 4
/* In pixels. A shorter stretch inside a line is not worth telling from its edges. */
#define LEAST_FLAT 16

/* A group's pixels; and every other channel of them, with room to multiply. */
typedef guint32 Pixels __attribute__ ((vector_size (GROUP * sizeof (guint32))));
typedef guint16 Channels __attribute__ ((vector_size (sizeof (Pixels))));

typedef struct
{
  int y, left, right;
} Span;

typedef struct
{
  double left, right;
} Stretch;

struct KlStroker
{
  cairo_surface_t *image;
  guint8 *data;
  gsize stride;
  double radius;
  Pixels ink;
  float opacity;                /* out of 256 */
  int left, top, right, bottom; /* of the band */
  /* For each of its pixels, how far the squared distance is below that of the line's faintest edge. */
  float *depths;
  GArray *segments; /* of the line, that reach the area */
  GArray *spans;    /* where there may be depth */
};

KlStroker *
kl_stroker_new (cairo_surface_t *image)
{
  KlStroker *self = g_new0 (KlStroker, 1);

  self->image = image;
  self->data = cairo_image_surface_get_data (image);
  self->stride = cairo_image_surface_get_stride (image);
  self->depths = g_new0 (float, (gsize) (cairo_image_surface_get_width (image) + GROUP) * BAND_HEIGHT);
  self->segments = g_array_new (FALSE, FALSE, sizeof (KlSegment));
  self->spans = g_array_new (FALSE, FALSE, sizeof (Span));
  return self;
}

void
kl_stroker_free (KlStroker *stroker)
{
  g_free (stroker->depths);
  g_array_unref (stroker->segments);
  g_array_unref (stroker->spans);
  g_free (stroker);
}

static float *
get_depths (const KlStroker *self, Span span)
{
  return self->depths + (gsize) (span.y - self->top) * (self->right - self->left + GROUP)
         + (span.left - self->left);
}

/* Each of @shares is out of 256. */
static Pixels
mix_pixels (Pixels under, Pixels over, Pixels shares)
{
  Channels share = (Channels) (shares | shares << 16), rest = 256 - share;
  Channels low = ((Channels) under & 0xff) * rest + ((Channels) over & 0xff) * share + 128;
  Channels high = ((Channels) under >> 8) * rest + ((Channels) over >> 8) * share + 128;

  return (Pixels) (low >> 8 | (high & 0xff00));
}

static guint32 *
get_row (const KlStroker *self, int y)
{
  return (guint32 *) (self->data + y * self->stride);
}

static void
ink_group (const KlStroker *self, guint32 *first, Pixels shares)
{
  Pixels pixels;

  memcpy (&pixels, first, sizeof pixels);
  pixels = mix_pixels (pixels, self->ink, shares);
  memcpy (first, &pixels, sizeof pixels);
}

/* For whole groups that the line covers fully. This and ink_spans () take a copy of the stroker, which the
 * compiler need not read again after each pixel is written. */
static void
ink_flat (KlStroker stroker, Span span)
{
  Pixels shares = (Pixels){ 0 } + (guint32) (stroker.opacity + 0.5F);

  for (int x = span.left; x < span.right; x += GROUP)
    ink_group (&stroker, get_row (&stroker, span.y) + x, shares);
}

static void
measure_span (KlStroker *self, Span span, KlPoint from, KlPoint run, double per_square)
{
  float edge = (float) ((self->radius + 0.5) * (self->radius + 0.5));
  float run_x = (float) run.x, run_y = (float) run.y, down = (float) (span.y + 0.5 - from.y);
  float start = (float) (0.5 - from.x), per_x = (float) (run.x * per_square),
        base = (float) (down * run.y * per_square);
  float *depths = get_depths (self, span);

  for (int x = span.left; x < span.right; x += GROUP, depths += GROUP)
    for (int i = 0; i < GROUP; i++)
      {
        float across = (float) (x + i) + start, along = across * per_x + base;

        /* Clamps it between the two ends, with no branch. */
        along = (fabsf (along) - fabsf (along - 1) + 1) / 2;

        float dx = across - along * run_x, dy = down - along * run_y, depth = edge - dx * dx - dy * dy;
        depths[i] = MAX (depths[i], depth);
      }
}

/* The nearest edge of a group at or before @x, within the band. Spans that overlap then share whole groups.
 */
static int
find_group (const KlStroker *self, double x, int right)
{
  return self->left + ((int) CLAMP (x, self->left, right) - self->left) / GROUP * GROUP;
}

/* Across the part of a segment that is within @reach of row @y, up or down. Inside out where none is. */
static Stretch
find_stretch (KlPoint from, KlPoint run, double per_rise, int y, double reach)
{
  double down = y + 0.5 - from.y, enter = (down - reach) * per_rise, leave = (down + reach) * per_rise;

  if (per_rise == 0 ? fabs (down) > reach : MAX (enter, leave) < 0 || MIN (enter, leave) > 1)
    return (Stretch){ INFINITY, -INFINITY };

  double a = from.x + run.x * CLAMP (enter, 0, 1),
         b = from.x + run.x * (per_rise != 0 ? CLAMP (leave, 0, 1) : 1);
  return (Stretch){ MIN (a, b), MAX (a, b) };
}

static void
measure_segment (KlStroker *self, KlSegment segment)
{
  KlRect box = kl_segment_get_box (segment);

  if (box.top - self->radius >= self->bottom || box.bottom + self->radius + 1 <= self->top)
    return;

  KlPoint from = segment.from, run = kl_point_move (segment.to, from, -1);
  double per_rise = fabs (run.y) > 1e-6 ? 1 / run.y : 0,
         per_square = 1 / MAX (run.x * run.x + run.y * run.y, 1e-4);
  int top = (int) MAX (box.top - self->radius, self->top),
      bottom = (int) MIN (box.bottom + self->radius + 1, self->bottom);
  /* With no other segment to overlap it, its inside needs no measuring. */
  gboolean has_flat = self->segments->len == 1 && self->radius > 1 && fabs (run.x) > LEAST_FLAT;
  guint n_spans = self->spans->len;

  g_array_set_size (self->spans, n_spans + 2 * MAX (bottom - top, 0));
  for (int y = top; y < bottom; y++)
    {
      Stretch near = find_stretch (from, run, per_rise, y, self->radius + 0.5);
      Stretch inside = has_flat ? find_stretch (from, run, per_rise, y, self->radius - 0.5) : (Stretch){ 0 };
      Span span = { y, find_group (self, near.left - self->radius, self->right),
                    find_group (self, near.right + self->radius + GROUP, self->right + GROUP - 1) };

      if (inside.right - inside.left > LEAST_FLAT)
        {
          Span flat = { y, find_group (self, inside.left + GROUP, self->right),
                        find_group (self, inside.right, self->right) };
          Span before = { y, span.left, flat.left };

          ink_flat (*self, flat);
          measure_span (self, before, from, run, per_square);
          g_array_index (self->spans, Span, n_spans++) = before;
          span.left = flat.right;
        }
      measure_span (self, span, from, run, per_square);
      g_array_index (self->spans, Span, n_spans++) = span;
    }
  g_array_set_size (self->spans, n_spans);
}

/* A depth is cleared as it is used, so a pixel that two segments share is inked once. */
static void
ink_spans (KlStroker stroker)
{
  const KlStroker *self = &stroker;
  float reach = (float) self->radius + 0.5F, fullest = MIN (2 * (float) self->radius, 1);

  for (guint i = 0; i < self->spans->len; i++)
    {
      Span span = g_array_index (self->spans, Span, i);
      float *depths = get_depths (self, span);
      guint32 *row = get_row (self, span.y);

      for (int x = span.left; x < span.right; x += GROUP, depths += GROUP)
        {
          Pixels shares;

          for (int lane = 0; lane < GROUP; lane++)
            {
              float cover = reach - sqrtf (fabsf (reach * reach - depths[lane]));
              float share = self->opacity * MIN (cover, fullest) + 0.5F;

              shares[lane] = (int) share;
            }
          memset (depths, 0, GROUP * sizeof *depths);
          if (x + GROUP <= self->right)
            ink_group (self, row + x, shares);
          else
            for (int lane = 0; x + lane < self->right; lane++)
              row[x + lane] = mix_pixels ((Pixels){ 0 } + row[x + lane], self->ink, shares)[lane];
        }
    }
  g_array_set_size (self->spans, 0);
}

void
kl_stroker_paint (KlStroker *stroker, KlRect area, const KlPaintStep *step, const KlSegment *segments)
{
  KlRect box = kl_rect_intersect (area, step->bounds), near = kl_rect_grow (box, step->radius + 2);

  g_array_set_size (stroker->segments, 0);
  for (guint i = 0; i < step->n_segments; i++)
    if (kl_rect_overlaps (kl_segment_get_box (segments[i]), near))
      g_array_append_val (stroker->segments, segments[i]);
  if (stroker->segments->len == 0)
    return;

  guint32 colour = 0xff000000 | lround (255 * step->colour.red) << 16 | lround (255 * step->colour.green) << 8
                   | lround (255 * step->colour.blue);
  stroker->ink = (Pixels){ 0 } + colour;
  stroker->opacity = (float) (256 * step->opacity);
  stroker->radius = step->radius;
  stroker->left = (int) box.left;
  stroker->right = (int) ceil (box.right);
  cairo_surface_flush (stroker->image);
  for (stroker->top = (int) box.top; stroker->top < box.bottom; stroker->top += BAND_HEIGHT)
    {
      stroker->bottom = MIN (stroker->top + BAND_HEIGHT, (int) ceil (box.bottom));
      for (guint i = 0; i < stroker->segments->len; i++)
        measure_segment (stroker, g_array_index (stroker->segments, KlSegment, i));
      ink_spans (*stroker);
    }
  cairo_surface_mark_dirty (stroker->image);
}
