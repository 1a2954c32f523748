#include "app/lesson/node-cover.h"

#include <math.h>

/* GTK's transforms are floats. */
#define PLACE_ERROR 1e-3F

typedef struct
{
  GskRenderNode *node;
  graphene_point_t corner;
  cairo_region_t *uncovered; /* NULL until @node is reached */
} Search;

/* The whole units that @box touches, or with @is_within those that it fills. */
static GdkRectangle
round_box (graphene_rect_t box, graphene_point_t origin, gboolean is_within)
{
  float (*round_start) (float) = is_within ? ceilf : floorf,
                       (*round_end) (float) = is_within ? floorf : ceilf;
  float x = origin.x + box.origin.x, y = origin.y + box.origin.y;
  int left = (int) round_start (x), top = (int) round_start (y);

  return (GdkRectangle){ left, top, MAX ((int) round_end (x + box.size.width) - left, 0),
                         MAX ((int) round_end (y + box.size.height) - top, 0) };
}

/* A cross that keeps @margin from the sides of @outline, and clear of its corners. */
static cairo_region_t *
new_inside (const GskRoundedRect *outline, float margin, graphene_point_t origin)
{
  GdkRectangle bars[2];
  float reach = margin;

  for (guint i = 0; i < G_N_ELEMENTS (outline->corner); i++)
    reach = MAX (reach, MAX (outline->corner[i].width, outline->corner[i].height));
  for (guint i = 0; i < G_N_ELEMENTS (bars); i++)
    {
      graphene_rect_t bar;

      graphene_rect_inset_r (&outline->bounds, i == 0 ? margin : reach, i == 0 ? reach : margin, &bar);
      bars[i] = round_box (bar, origin, TRUE);
    }
  return cairo_region_create_rectangles (bars, G_N_ELEMENTS (bars));
}

/* A focus ring, or the window's outline, covers only its edges. */
static void
cover (Search *search, GskRenderNode *node, GdkRectangle box, graphene_point_t origin)
{
  cairo_region_t *covered = cairo_region_create_rectangle (&box);

  if (gsk_render_node_get_node_type (node) == GSK_BORDER_NODE)
    {
      const float *widths = gsk_border_node_get_widths (node);
      cairo_region_t *inside =
          new_inside (gsk_border_node_get_outline (node),
                      MAX (MAX (widths[0], widths[1]), MAX (widths[2], widths[3])), origin);

      cairo_region_subtract (covered, inside);
      cairo_region_destroy (inside);
    }
  cairo_region_subtract (search->uncovered, covered);
  cairo_region_destroy (covered);
}

static void visit (Search *search, GskRenderNode *node, graphene_point_t origin);

static void
visit_clipped (Search *search, GskRenderNode *child, const GskRoundedRect *clip, graphene_point_t origin)
{
  visit (search, child, origin);
  if (search->uncovered == NULL)
    return;

  cairo_region_t *inside = new_inside (clip, 0, origin);
  cairo_region_intersect (search->uncovered, inside);
  cairo_region_destroy (inside);
}

static gboolean
is_shift (GskRenderNode *node)
{
  return gsk_render_node_get_node_type (node) == GSK_TRANSFORM_NODE
         && gsk_transform_get_category (gsk_transform_node_get_transform (node))
                >= GSK_TRANSFORM_CATEGORY_2D_TRANSLATE;
}

/* Takes the nodes in the order in which they are painted. */
static void
visit (Search *search, GskRenderNode *node, graphene_point_t origin)
{
  GskRenderNodeType type = gsk_render_node_get_node_type (node);
  graphene_rect_t bounds;
  graphene_point_t shift;

  gsk_render_node_get_bounds (node, &bounds);

  GdkRectangle box = round_box (bounds, origin, node == search->node);
  if (search->uncovered != NULL
      && cairo_region_contains_rectangle (search->uncovered, &box) == CAIRO_REGION_OVERLAP_OUT)
    return;
  if (node == search->node && search->uncovered == NULL)
    search->uncovered = graphene_point_near (&origin, &search->corner, PLACE_ERROR)
                            ? cairo_region_create_rectangle (&box)
                            : cairo_region_create ();
  else if (type == GSK_CONTAINER_NODE)
    for (guint i = 0; i < gsk_container_node_get_n_children (node); i++)
      visit (search, gsk_container_node_get_child (node, i), origin);
  else if (is_shift (node))
    {
      gsk_transform_to_translate (gsk_transform_node_get_transform (node), &shift.x, &shift.y);
      visit (search, gsk_transform_node_get_child (node),
             GRAPHENE_POINT_INIT (origin.x + shift.x, origin.y + shift.y));
    }
  else if (search->uncovered != NULL)
    cover (search, node, box, origin);
  else if (type == GSK_CLIP_NODE)
    visit_clipped (search, gsk_clip_node_get_child (node),
                   &(GskRoundedRect){ .bounds = *gsk_clip_node_get_clip (node) }, origin);
  else if (type == GSK_ROUNDED_CLIP_NODE)
    visit_clipped (search, gsk_rounded_clip_node_get_child (node), gsk_rounded_clip_node_get_clip (node),
                   origin);
}

cairo_region_t *
kl_node_find_uncovered (GskRenderNode *root, GskRenderNode *node, graphene_point_t corner)
{
  Search search = { node, corner };

  visit (&search, root, GRAPHENE_POINT_INIT (0, 0));
  return search.uncovered != NULL ? search.uncovered : cairo_region_create ();
}
