/* A pixel is covered by as much as its centre is near the line. So each segment lowers the squared distances
 * of the pixels around it, and then each of those is inked once. */
#include "draw/stroke.h"

/* Rows are inked this many at a time, so that their distances stay in the processor's cache. */
#define BAND_HEIGHT 32
/* Pixels are measured in groups, which the compiler turns into vector instructions. */
#define GROUP 4

typedef struct
{
  int y, left, right;
} Span;

typedef struct
{
  double radius;
  int left, top, right, bottom; /* of the band */
  /* For each of its pixels, how far the squared distance is below that of the line's faintest edge. */
  float *depths;
  GArray *spans; /* where there may be depth */
} Stroke;

static float *
get_depths (const Stroke *self, Span span)
{
  return self->depths + (gsize) (span.y - self->top) * (self->right - self->left + GROUP)
         + (span.left - self->left);
}

static void
measure_span (const Stroke *self, Span span, KlPoint from, KlPoint run, double per_square)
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
measure_segment (Stroke *self, KlSegment segment)
{
  KlPoint from = segment.from, run = kl_point_move (segment.to, from, -1);
  KlRect box = kl_segment_get_box (segment);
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

      /* Its last group may reach further, and must be cleared too. */
      span.right = MIN (span.left + (span.right - span.left + GROUP - 1) / GROUP * GROUP, self->right);
      measure_span (self, span, from, run, per_square);
      g_array_index (self->spans, Span, n_spans++) = span;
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

/* A depth is cleared as it is used, so a pixel that two segments share is inked once. */
static void
ink_spans (const Stroke *self, cairo_surface_t *image, const KlPaintStep *step)
{
  guint32 ink = 0xff000000 | lround (255 * step->colour.red) << 16 | lround (255 * step->colour.green) << 8
                | lround (255 * step->colour.blue);
  float reach = (float) self->radius + 0.5F, fullest = MIN (2 * (float) self->radius, 1);
  float full_depth = fullest * (2 * reach - fullest), opacity = (float) (256 * step->opacity);
  guint32 full_share = (guint32) (opacity * fullest + 0.5F);
  guint8 *data = cairo_image_surface_get_data (image);
  gsize stride = cairo_image_surface_get_stride (image);

  for (guint i = 0; i < self->spans->len; i++)
    {
      Span span = g_array_index (self->spans, Span, i);
      float *depth = get_depths (self, span);
      guint32 *pixels = (guint32 *) (data + span.y * stride);

      for (int x = span.left; x < span.right; x++, *depth++ = 0)
        if (*depth >= full_depth)
          pixels[x] = full_share == 256 ? ink : mix_pixels (pixels[x], ink, full_share);
        else if (*depth > 0)
          pixels[x] = mix_pixels (pixels[x], ink,
                                  (guint32) (opacity * (reach - sqrtf (reach * reach - *depth)) + 0.5F));
    }
  g_array_set_size (self->spans, 0);
}

void
kl_stroke_paint (cairo_surface_t *image, KlRect area, const KlPaintStep *step, const KlSegment *segments)
{
  KlRect box = kl_rect_intersect (area, step->bounds);
  Stroke stroke = { step->radius, (int) box.left, (int) box.top, (int) ceil (box.right) };

  cairo_surface_flush (image);
  for (; stroke.top < box.bottom; stroke.top += BAND_HEIGHT)
    {
      stroke.bottom = MIN (stroke.top + BAND_HEIGHT, (int) ceil (box.bottom));

      KlRect near =
          kl_rect_grow ((KlRect){ stroke.left, stroke.top, stroke.right, stroke.bottom }, step->radius + 1);
      for (guint i = 0; i < step->n_segments; i++)
        {
          if (!kl_rect_overlaps (kl_segment_get_box (segments[i]), near))
            continue;
          if (stroke.depths == NULL)
            {
              stroke.depths =
                  g_new0 (float, (gsize) (stroke.right - stroke.left + GROUP) * (stroke.bottom - stroke.top));
              stroke.spans = g_array_sized_new (FALSE, FALSE, sizeof (Span), 2 * BAND_HEIGHT);
            }
          measure_segment (&stroke, segments[i]);
        }
      if (stroke.depths != NULL)
        ink_spans (&stroke, image, step);
    }
  cairo_surface_mark_dirty (image);
  g_free (stroke.depths);
  g_clear_pointer (&stroke.spans, g_array_unref);
}
