/* Hands an image that is drawn again and again to GTK, in tiles. A tile whose pixels are as they were keeps
 * its render node, so GTK repaints and sends to the display only the parts of a scene that moved. */
#pragma once

#include <gtk/gtk.h>

typedef struct KlTileCache KlTileCache;

KlTileCache *kl_tile_cache_new (void);
void kl_tile_cache_free (KlTileCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlTileCache, kl_tile_cache_free)

/* Lends an image for the next picture, which must cover all of it. The size is in pixels. */
cairo_surface_t *kl_tile_cache_begin (KlTileCache *cache, int width, int height);
/* Appends that picture, with one pixel to a unit. */
void kl_tile_cache_end (KlTileCache *cache, GtkSnapshot *snapshot);
