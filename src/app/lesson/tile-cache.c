/* A tile's node shows its part of the image without a copy. The Cairo renderer reads the image whenever it
 * paints a tile, so its nodes can stay while the image changes. The others keep a texture of each node, so
 * for them a tile that changed gets a new one. */
#include "app/lesson/tile-cache.h"

#include <malloc.h>
#include <math.h>

#include "app/lesson/damage-grid.h"
#include "draw/kept-image.h"

/* In pixels. Small enough to stay in the processor's cache on its way through GTK's renderer. */
#define TILE_WIDTH 256
#define TILE_HEIGHT 128
/* Beside a direct painter GTK seldom paints a tile, but still visits each in every frame. */
#define DIRECT_TILE_FACTOR 4

struct KlTileCache
{
  KlTileScreen screen;
  KlKeptImage *image;
  KlDamageGrid *damage; /* only where the Cairo renderer does the repainting */
  GArray *tiles;
  GskRenderNode *node; /* of all the tiles */
};

typedef struct
{
  GdkRectangle area; /* in pixels */
  GskRenderNode *node;
} Tile;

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
  g_clear_pointer (&self->node, gsk_render_node_unref);
  g_clear_pointer (&self->image, kl_kept_image_free);
  g_clear_pointer (&self->damage, kl_damage_grid_free);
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
lay_tiles (KlTileCache *self, KlTileScreen screen)
{
  /* Tiles that meet inside one of the window's units could show a seam. */
  int step = (int) ceil (screen.scale), factor = screen.painter != NULL ? DIRECT_TILE_FACTOR : 1;
  int width = factor * TILE_WIDTH / step * step, height = factor * TILE_HEIGHT / step * step;

  clear (self);
  self->image = kl_kept_image_new (
      screen.painter != NULL ? kl_direct_painter_new_image (screen.painter, screen.width, screen.height)
                             : cairo_image_surface_create (CAIRO_FORMAT_RGB24, screen.width, screen.height));
  if (self->image == NULL)
    return;
  if (screen.painter == NULL && !screen.has_textures)
    self->damage = kl_damage_grid_new (screen.width, screen.height, screen.scale);
  for (int y = 0; y < screen.height; y += height)
    for (int x = 0; x < screen.width; x += width)
      {
        Tile tile = { { x, y, MIN (width, screen.width - x), MIN (height, screen.height - y) } };

        g_array_append_val (self->tiles, tile);
      }
}

cairo_t *
kl_tile_cache_begin (KlTileCache *cache, KlTileScreen screen)
{
  if (screen.width != cache->screen.width || screen.height != cache->screen.height
      || screen.scale != cache->screen.scale || screen.has_textures != cache->screen.has_textures)
    lay_tiles (cache, screen);
  cache->screen = screen;
  return cache->image != NULL ? kl_kept_image_begin (cache->image) : NULL;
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
  cairo_pattern_t *source =
      cairo_pattern_create_raster_source (cairo_surface_reference (kl_kept_image_get_surface (self->image)),
                                          CAIRO_CONTENT_COLOR, self->screen.width, self->screen.height);

  cairo_raster_source_pattern_set_acquire (source, lend_image, NULL);
  cairo_raster_source_pattern_set_copy (source, hold_image);
  cairo_raster_source_pattern_set_finish (source, drop_image);
  cairo_pattern_set_extend (source, CAIRO_EXTEND_NONE);
  cairo_pattern_set_filter (source, CAIRO_FILTER_NEAREST);
  return source;
}

/* Each tile does its own scaling, since GTK 4.8 cannot tell what changed under a node that scales. */
static GskRenderNode *
new_node (cairo_pattern_t *source, GdkRectangle area, double scale)
{
  float unit = (float) scale;
  GskRenderNode *node = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (
      (float) area.x / unit, (float) area.y / unit, (float) area.width / unit, (float) area.height / unit));
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_scale (cr, 1 / scale, 1 / scale);
  cairo_set_source (cr, source);
  cairo_paint (cr);
  cairo_destroy (cr);
  return node;
}

/* Gives a new node to each tile that has none, or that @changed reaches. */
static void
renew_tiles (KlTileCache *self, const cairo_region_t *changed)
{
  cairo_pattern_t *source = new_source (self);
  g_autofree GskRenderNode **nodes = g_new (GskRenderNode *, self->tiles->len);

  for (guint i = 0; i < self->tiles->len; i++)
    {
      Tile *tile = &g_array_index (self->tiles, Tile, i);

      if (cairo_region_contains_rectangle (changed, &tile->area) != CAIRO_REGION_OVERLAP_OUT)
        clear_tile (tile);
      if (tile->node == NULL)
        tile->node = new_node (source, tile->area, self->screen.scale);
      nodes[i] = tile->node;
    }
  g_clear_pointer (&self->node, gsk_render_node_unref);
  self->node = gsk_container_node_new (nodes, self->tiles->len);
  cairo_pattern_destroy (source);
}

void
kl_tile_cache_end (KlTileCache *cache, GtkSnapshot *snapshot)
{
  const KlTileScreen *screen = &cache->screen;
  cairo_region_t *changed = kl_kept_image_end (cache->image);

  if (cache->node == NULL || screen->has_textures)
    renew_tiles (cache, changed);
  else if (screen->painter != NULL)
    kl_direct_painter_queue (screen->painter, cache->node, screen->corner,
                             kl_kept_image_get_surface (cache->image), changed);
  gtk_snapshot_append_node (snapshot, cache->node);
  if (cache->damage != NULL)
    kl_damage_grid_append (cache->damage, changed, screen->most_boxes, snapshot);
  cairo_region_destroy (changed);
}
