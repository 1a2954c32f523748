/* GTK 4.8 cannot tell what changed under a node that scales, and repaints all of it. Where the magnifier's
 * child is one such node, a moving ball would cost the whole screen in every frame. */
#pragma once

#include <gtk/gtk.h>

/* As gtk_snapshot_append_node (), with each scale moved down to the single things that it applies to. A part
 * that undoes the scale, as a scene does, is left with none. */
void kl_snapshot_append_scaled_node (GtkSnapshot *snapshot, GskRenderNode *node);
