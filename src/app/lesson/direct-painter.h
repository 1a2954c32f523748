/* Sends the parts of a scene that changed straight to an X11 window. There, GTK's Cairo renderer and the X
 * server both pay for the box around all changes, however little of it changed. */
#pragma once

#include <gtk/gtk.h>

typedef struct KlDirectPainter KlDirectPainter;

/* NULL unless @window is on X11, with the Cairo renderer. It must be freed before @window is unrealized. */
KlDirectPainter *kl_direct_painter_new (GtkNative *window);
void kl_direct_painter_free (KlDirectPainter *painter);

/* A new image, in memory that the X server shares where it can. */
cairo_surface_t *kl_direct_painter_new_image (const KlDirectPainter *painter, int width, int height);
/* Has the pixels of @image in @changed painted, once GTK has painted the rest of this frame. @node shows
 * @image in the window, from @corner of its surface. */
void kl_direct_painter_queue (KlDirectPainter *painter, GskRenderNode *node, graphene_point_t corner,
                              cairo_surface_t *image, const cairo_region_t *changed);
