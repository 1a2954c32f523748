/* Hands a KlKeptImage to GTK, in tiles, so that only the parts of a scene that moved are sent to the display.
 */
#pragma once

#include "app/lesson/direct-painter.h"

typedef struct KlTileCache KlTileCache;

/* Where a picture is shown. */
typedef struct
{
  int width, height;        /* in pixels */
  double scale;             /* pixels to one of the window's units */
  gboolean has_textures;    /* the renderer is not Cairo's */
  int most_boxes;           /* as for kl_damage_grid_append () */
  KlDirectPainter *painter; /* or NULL, to leave the repainting to GTK */
  graphene_point_t corner;  /* on the window's surface, for @painter */
} KlTileScreen;

KlTileCache *kl_tile_cache_new (void);
void kl_tile_cache_free (KlTileCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlTileCache, kl_tile_cache_free)

/* As kl_kept_image_begin (). NULL where the screen is too large, and then there is nothing to end. */
cairo_t *kl_tile_cache_begin (KlTileCache *cache, KlTileScreen screen);
/* Appends the picture, in the window's units. */
void kl_tile_cache_end (KlTileCache *cache, GtkSnapshot *snapshot);
