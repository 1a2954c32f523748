#include "support/pixels.h"

/* Of 255. Each layer that is blended may round the other way. */
#define ROUNDING 3
/* Cairo samples 15 rows in a pixel, and a sliver of any colour may gain or lose one. */
#define SAMPLE_ROW 17

static const guint32 *
get_row (cairo_surface_t *image, int y)
{
  return (const guint32 *) (cairo_image_surface_get_data (image)
                            + (gsize) y * cairo_image_surface_get_stride (image));
}

static int
get_gap (guint32 a, guint32 b)
{
  int gap = 0;

  for (int shift = 0; shift < 24; shift += 8)
    gap = MAX (gap, ABS ((int) (a >> shift & 0xff) - (int) (b >> shift & 0xff)));
  return gap;
}

static int
get_contrast (cairo_surface_t *image, int x, int y)
{
  int right = MIN (x + 2, cairo_image_surface_get_width (image) - 1),
      bottom = MIN (y + 2, cairo_image_surface_get_height (image) - 1), contrast = 0;

  for (int row = MAX (y - 2, 0); row <= bottom; row++)
    for (int column = MAX (x - 2, 0); column <= right; column++)
      contrast = MAX (contrast, get_gap (get_row (image, row)[column], get_row (image, y)[x]));
  return contrast;
}

static double
get_leeway (cairo_surface_t *image, int x, int y, double edge_share)
{
  int contrast = get_contrast (image, x, y);

  return MAX (edge_share * contrast, MIN (contrast, SAMPLE_ROW));
}

char *
kl_test_find_pixel_fault (cairo_surface_t *image, cairo_surface_t *wanted, double edge_share)
{
  int width = cairo_image_surface_get_width (wanted);

  cairo_surface_flush (image);
  cairo_surface_flush (wanted);
  for (int y = 0; y < cairo_image_surface_get_height (wanted); y++)
    {
      const guint32 *shown = get_row (image, y), *right = get_row (wanted, y);

      if (memcmp (shown, right, width * sizeof *shown) == 0)
        continue;
      for (int x = 0; x < width; x++)
        if (shown[x] != right[x] && get_gap (shown[x], right[x]) > ROUNDING
            && get_gap (shown[x], right[x]) > ROUNDING + get_leeway (wanted, x, y, edge_share))
          return g_strdup_printf ("the pixel at %d,%d is %06x, not %06x", x, y, shown[x] & 0xffffff,
                                  right[x] & 0xffffff);
    }
  return NULL;
}

int
kl_test_get_area (const cairo_region_t *region)
{
  int area = 0;

  for (int i = 0; i < cairo_region_num_rectangles (region); i++)
    {
      cairo_rectangle_int_t box;

      cairo_region_get_rectangle (region, i, &box);
      area += box.width * box.height;
    }
  return area;
}

KlKeptImage *
kl_test_new_kept_image (int width, int height)
{
  return kl_kept_image_new (cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height));
}
