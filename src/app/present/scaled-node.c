#include "app/present/scaled-node.h"

#include <math.h>

/* GTK's transforms are floats, so a scale and its inverse leave about this much. */
#define SCALE_ERROR 1e-5
#define STEPS_IN_UNIT 64

/* A point goes to @scale times itself, plus (@x, @y). */
typedef struct
{
  double scale, x, y;
} Placing;

static gboolean
is_unscaled (Placing placing)
{
  return fabs (placing.scale - 1) < SCALE_ERROR;
}

static float
round_off (double offset)
{
  return (float) (round (offset * STEPS_IN_UNIT) / STEPS_IN_UNIT);
}

static void
append_whole (GtkSnapshot *snapshot, GskRenderNode *node, Placing placing)
{
  graphene_rect_t bounds;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (round_off (placing.x), round_off (placing.y)));
  if (!is_unscaled (placing))
    gtk_snapshot_scale (snapshot, (float) placing.scale, (float) placing.scale);
  /* A box's background and border are made anew whenever anything in it changes. Given again like this, they
   * need no node that scales, and GTK can see that they are the same. */
  gsk_render_node_get_bounds (node, &bounds);
  if (gsk_render_node_get_node_type (node) == GSK_COLOR_NODE)
    gtk_snapshot_append_color (snapshot, gsk_color_node_get_color (node), &bounds);
  else if (gsk_render_node_get_node_type (node) == GSK_BORDER_NODE)
    gtk_snapshot_append_border (snapshot, gsk_border_node_get_outline (node),
                                gsk_border_node_get_widths (node), gsk_border_node_get_colors (node));
  else
    gtk_snapshot_append_node (snapshot, node);
  gtk_snapshot_restore (snapshot);
}

/* FALSE for any node but one that moves its child, and scales it evenly. */
static gboolean
follow_transform (GskRenderNode *node, Placing *placing)
{
  float across, down, x, y;

  if (gsk_render_node_get_node_type (node) != GSK_TRANSFORM_NODE
      || gsk_transform_get_category (gsk_transform_node_get_transform (node))
             < GSK_TRANSFORM_CATEGORY_2D_AFFINE)
    return FALSE;
  gsk_transform_to_affine (gsk_transform_node_get_transform (node), &across, &down, &x, &y);
  if (across != down || across <= 0)
    return FALSE;
  *placing =
      (Placing){ placing->scale * across, placing->x + placing->scale * x, placing->y + placing->scale * y };
  return TRUE;
}

/* On whole units, since Cairo is slow to paint through any other clip. */
static void
push_clip (GtkSnapshot *snapshot, const graphene_rect_t *clip, Placing placing)
{
  double left = round (placing.x + placing.scale * clip->origin.x),
         top = round (placing.y + placing.scale * clip->origin.y),
         right = round (placing.x + placing.scale * (clip->origin.x + clip->size.width)),
         bottom = round (placing.y + placing.scale * (clip->origin.y + clip->size.height));

  gtk_snapshot_push_clip (snapshot, &GRAPHENE_RECT_INIT ((float) left, (float) top, (float) (right - left),
                                                         (float) (bottom - top)));
}

static void
append (GtkSnapshot *snapshot, GskRenderNode *node, Placing placing)
{
  while (follow_transform (node, &placing))
    node = gsk_transform_node_get_child (node);

  GskRenderNodeType type = gsk_render_node_get_node_type (node);
  if (type == GSK_CONTAINER_NODE && !is_unscaled (placing))
    for (guint i = 0; i < gsk_container_node_get_n_children (node); i++)
      append (snapshot, gsk_container_node_get_child (node, i), placing);
  else if (type == GSK_CLIP_NODE && !is_unscaled (placing))
    {
      push_clip (snapshot, gsk_clip_node_get_clip (node), placing);
      append (snapshot, gsk_clip_node_get_child (node), placing);
      gtk_snapshot_pop (snapshot);
    }
  else
    append_whole (snapshot, node, placing);
}

void
kl_snapshot_append_scaled_node (GtkSnapshot *snapshot, GskRenderNode *node)
{
  append (snapshot, node, (Placing){ 1, 0, 0 });
}
