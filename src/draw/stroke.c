/* A pixel is covered by as much as its centre is near the line. So each segment lowers the squared distances
 * of the pixels around it, and then each of those is inked once. */
#include "draw/stroke.h"

/* Rows are inked this many at a time, so that their distances stay in the processor's cache. */
#define BAND_HEIGHT 32
/* Pixels are measured and inked in groups, which the compiler turns into vector instructions. */
#define GROUP 4

/* A group's pixels; and every other channel of them, with room to multiply. */
typedef guint32 Pixels __attribute__ ((vector_size (GROUP * sizeof (guint32))));
typedef guint16 Channels __attribute__ ((vector_size (sizeof (Pixels))));

typedef struct
{
  int y, left, right;
} Span;

struct KlStroker
{
  cairo_surface_t *image;
  double radius;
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

static void
measure_span (const KlStroker *self, Span span, KlPoint from, KlPoint run, double per_square)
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

static void
measure_segment (KlStroker *self, KlSegment segment)
{
  KlRect box = kl_segment_get_box (segment);

  if (box.top - self->radius >= self->bottom || box.bottom + self->radius + 1 <= self->top)
    return;

  KlPoint from = segment.from, run = kl_point_move (segment.to, from, -1);
  double reach = self->radius + 0.5, per_rise = fabs (run.y) > 1e-6 ? 1 / run.y : 0;
  double per_square = 1 / MAX (run.x * run.x + run.y * run.y, 1e-4);
  int top = (int) MAX (box.top - self->radius, self->top),
      bottom = (int) MIN (box.bottom + self->radius + 1, self->bottom);
  guint n_spans = self->spans->len;

  g_array_set_size (self->spans, n_spans + MAX (bottom - top, 0));
  for (int y = top; y < bottom; y++)
    {
      double down = y + 0.5 - from.y;
      double enter = per_rise != 0 ? (down - reach) * per_rise : 0,
             leave = per_rise != 0 ? (down + reach) * per_rise : 1;
      double a = from.x + run.x * CLAMP (enter, 0, 1), b = from.x + run.x * CLAMP (leave, 0, 1);
      Span span = { y, (int) CLAMP (MIN (a, b) - self->radius, self->left, self->right),
                    (int) CLAMP (MAX (a, b) + self->radius + 1, self->left, self->right) };

      /* Spans that overlap then share whole groups. */
      span.left -= (span.left - self->left) % GROUP;
      span.right = span.left + (span.right - span.left + GROUP - 1) / GROUP * GROUP;
      measure_span (self, span, from, run, per_square);
      g_array_index (self->spans, Span, n_spans++) = span;
    }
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

/* A depth is cleared as it is used, so a pixel that two segments share is inked once. */
static void
ink_spans (const KlStroker *self, const KlPaintStep *step)
{
  guint32 colour = 0xff000000 | lround (255 * step->colour.red) << 16 | lround (255 * step->colour.green) << 8
                   | lround (255 * step->colour.blue);
  Pixels ink = (Pixels){ 0 } + colour;
  float reach = (float) self->radius + 0.5F, fullest = MIN (2 * (float) self->radius, 1);
  float opacity = (float) (256 * step->opacity);
  guint8 *data = cairo_image_surface_get_data (self->image);
  gsize stride = cairo_image_surface_get_stride (self->image);

  for (guint i = 0; i < self->spans->len; i++)
    {
      Span span = g_array_index (self->spans, Span, i);
      float *depths = get_depths (self, span);
      guint32 *row = (guint32 *) (data + span.y * stride);
      int right = self->right;

      for (int x = span.left; x < span.right; x += GROUP, depths += GROUP)
        {
          Pixels pixels = { 0 }, shares;

          for (int lane = 0; lane < GROUP; lane++)
            {
              float cover = reach - sqrtf (fabsf (reach * reach - depths[lane]));

              shares[lane] = (int) (opacity * MIN (cover, fullest) + 0.5F);
            }
          memset (depths, 0, GROUP * sizeof *depths);
          if (x + GROUP <= right)
            {
              memcpy (&pixels, row + x, sizeof pixels);
              pixels = mix_pixels (pixels, ink, shares);
              memcpy (row + x, &pixels, sizeof pixels);
            }
          else
            for (int lane = 0; x + lane < right; lane++)
              row[x + lane] = mix_pixels (pixels + row[x + lane], ink, shares)[lane];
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

  stroker->radius = step->radius;
  stroker->left = (int) box.left;
  stroker->right = (int) ceil (box.right);
  cairo_surface_flush (stroker->image);
  for (stroker->top = (int) box.top; stroker->top < box.bottom; stroker->top += BAND_HEIGHT)
    {
      stroker->bottom = MIN (stroker->top + BAND_HEIGHT, (int) ceil (box.bottom));
      for (guint i = 0; i < stroker->segments->len; i++)
        measure_segment (stroker, g_array_index (stroker->segments, KlSegment, i));
      ink_spans (stroker, step);
    }
  cairo_surface_mark_dirty (stroker->image);
}
