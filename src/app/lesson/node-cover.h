/* Finds where one of a window's render nodes is all that shows. */
#pragma once

#include <gtk/gtk.h>

/* A new region, in @root's units, in which @root looks just as the opaque @node does with its origin at
 * @corner. It leaves out whatever is clipped or painted over. It is empty where @node is elsewhere, or under
 * a node that changes its look. */
cairo_region_t *kl_node_find_uncovered (GskRenderNode *root, GskRenderNode *node, graphene_point_t corner);
