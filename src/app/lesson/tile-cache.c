/* Pictures are drawn on two images in turn, and a tile's node shows its part of one of them without a copy.
 * A node is kept only while both images agree there, so drawing again never changes what a kept node shows.
 */
#include "app/lesson/tile-cache.h"

#include <malloc.h>

#include "draw/stroke.h"

/* Small enough to stay in the processor's cache on its way through GTK's renderer. */
#define TILE_WIDTH 256
#define TILE_HEIGHT 96
#define PIXEL_SIZE sizeof (guint32)

typedef struct
{
  GdkRectangle area;
  GskRenderNode *node;
} Tile;

struct KlTileCache
{
  cairo_surface_t *image, *previous;
  int width, height;
  GArray *tiles;
};

static void
clear_tile (gpointer tile)
{
  g_clear_pointer (&((Tile *) tile)->node, gsk_render_node_unref);
}

KlTileCache *
kl_tile_cache_new (void)
{
  KlTileCache *cache = g_new0 (KlTileCache, 1);

  cache->tiles = g_array_new (FALSE, FALSE, sizeof (Tile));
  g_array_set_clear_func (cache->tiles, clear_tile);
  return cache;
}

static void
clear (KlTileCache *self)
{
  g_array_set_size (self->tiles, 0);
  g_clear_pointer (&self->image, cairo_surface_destroy);
  g_clear_pointer (&self->previous, cairo_surface_destroy);
}

void
kl_tile_cache_free (KlTileCache *cache)
{
  clear (cache);
  g_array_unref (cache->tiles);
  g_free (cache);
#ifdef __GLIBC__
  /* The holes that whole images leave in the heap would otherwise stay resident. */
  malloc_trim (0);
#endif
}

static void
lay_tiles (KlTileCache *self, int width, int height)
{
  clear (self);
  self->width = width;
  self->height = height;
  for (int y = 0; y < height; y += TILE_HEIGHT)
    for (int x = 0; x < width; x += TILE_WIDTH)
      {
        Tile tile = { { x, y, MIN (TILE_WIDTH, width - x), MIN (TILE_HEIGHT, height - y) } };

        g_array_append_val (self->tiles, tile);
      }
}

/* A new image for each frame would cost more, in page faults, than most scenes take to draw. */
cairo_surface_t *
kl_tile_cache_begin (KlTileCache *cache, int width, int height)
{
  if (width != cache->width || height != cache->height)
    lay_tiles (cache, width, height);

  cairo_surface_t *spare = cache->previous;
  cache->previous = cache->image;
  cache->image = spare != NULL ? spare : kl_stroke_new_image (width, height);
  return cache->image;
}

static guint8 *
get_pixel (cairo_surface_t *image, int x, int y)
{
  return cairo_image_surface_get_data (image) + (gsize) y * cairo_image_surface_get_stride (image)
         + x * PIXEL_SIZE;
}

static gboolean
has_changed (const KlTileCache *self, GdkRectangle area)
{
  const guint8 *now = get_pixel (self->image, area.x, area.y),
               *before = get_pixel (self->previous, area.x, area.y);
  gsize stride = cairo_image_surface_get_stride (self->image);

  for (int y = 0; y < area.height; y++)
    if (memcmp (now + y * stride, before + y * stride, area.width * PIXEL_SIZE) != 0)
      return TRUE;
  return FALSE;
}

static cairo_surface_t *
lend_image (cairo_pattern_t *pattern, void *image, cairo_surface_t *target,
            const cairo_rectangle_int_t *extents)
{
  return image;
}

static cairo_status_t
hold_image (cairo_pattern_t *pattern, void *image, const cairo_pattern_t *original)
{
  cairo_surface_reference (image);
  return CAIRO_STATUS_SUCCESS;
}

static void
drop_image (cairo_pattern_t *pattern, void *image)
{
  cairo_surface_destroy (image);
}

/* A node records its source, and Cairo would copy a recorded surface before it is drawn on again. */
static cairo_pattern_t *
new_source (const KlTileCache *self)
{
  cairo_pattern_t *source = cairo_pattern_create_raster_source (
      cairo_surface_reference (self->image), CAIRO_CONTENT_COLOR, self->width, self->height);

  cairo_raster_source_pattern_set_acquire (source, lend_image, NULL);
  cairo_raster_source_pattern_set_copy (source, hold_image);
  cairo_raster_source_pattern_set_finish (source, drop_image);
  cairo_pattern_set_extend (source, CAIRO_EXTEND_NONE);
  cairo_pattern_set_filter (source, CAIRO_FILTER_NEAREST);
  return source;
}

static GskRenderNode *
new_node (cairo_pattern_t *source, GdkRectangle area)
{
  GskRenderNode *node = gsk_cairo_node_new (
      &GRAPHENE_RECT_INIT ((float) area.x, (float) area.y, (float) area.width, (float) area.height));
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_set_source (cr, source);
  cairo_paint (cr);
  cairo_destroy (cr);
  return node;
}

void
kl_tile_cache_end (KlTileCache *cache, GtkSnapshot *snapshot)
{
  /* It was too large for Cairo, or for the memory. */
  if (cairo_surface_status (cache->image) != CAIRO_STATUS_SUCCESS)
    {
      lay_tiles (cache, 0, 0);
      return;
    }

  cairo_pattern_t *source = new_source (cache);
  cairo_surface_flush (cache->image);
  for (guint i = 0; i < cache->tiles->len; i++)
    {
      Tile *tile = &g_array_index (cache->tiles, Tile, i);

      if (tile->node == NULL || has_changed (cache, tile->area))
        {
          clear_tile (tile);
          tile->node = new_node (source, tile->area);
        }
      gtk_snapshot_append_node (snapshot, tile->node);
    }
  cairo_pattern_destroy (source);
}
