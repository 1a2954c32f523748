/* A magnified tree with its scale moved down, against the same tree as GTK would have it. */
#include "app/present/scaled-node.h"
#include "support/pixels.h"

#define SIDE 300
#define SCALE 4.41F

static GskRenderNode *
new_square (float x, float y, float side)
{
  GskRenderNode *node = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (x, y, side, side));
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_set_source_rgb (cr, 0.8, 0.1, 0.3);
  cairo_paint (cr);
  cairo_destroy (cr);
  return node;
}

/* A background, a border, a clipped square, and @scene at the screen's own size. */
static GskRenderNode *
new_tree (GskRenderNode *scene)
{
  static const GdkRGBA white = { 1, 1, 1, 1 }, blue = { 0.1F, 0.2F, 0.9F, 1 };
  g_autoptr (GskRenderNode) square = new_square (2, 2, 40);
  GtkSnapshot *inside = gtk_snapshot_new ();
  GskRoundedRect outline;

  gtk_snapshot_append_color (inside, &white, &GRAPHENE_RECT_INIT (0, 0, SIDE, SIDE));
  gsk_rounded_rect_init_from_rect (&outline, &GRAPHENE_RECT_INIT (3, 3, 60, 20), 4);
  gtk_snapshot_append_border (inside, &outline, (float[]){ 1, 2, 1, 2 },
                              (GdkRGBA[]){ blue, blue, blue, blue });
  gtk_snapshot_translate (inside, &GRAPHENE_POINT_INIT (5, 25));
  gtk_snapshot_push_clip (inside, &GRAPHENE_RECT_INIT (0, 0, 20, 30));
  gtk_snapshot_append_node (inside, square);
  gtk_snapshot_pop (inside);
  gtk_snapshot_translate (inside, &GRAPHENE_POINT_INIT (30, 0));
  gtk_snapshot_scale (inside, 1 / SCALE, 1 / SCALE);
  gtk_snapshot_append_node (inside, scene);

  g_autoptr (GskRenderNode) child = gtk_snapshot_free_to_node (inside);
  g_autoptr (GskTransform) magnification = gsk_transform_scale (NULL, SCALE, SCALE);
  return gsk_transform_node_new (child, magnification);
}

static GskRenderNode *
move_scale_down (GskRenderNode *tree)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  kl_snapshot_append_scaled_node (snapshot, tree);
  return gtk_snapshot_free_to_node (snapshot);
}

static cairo_surface_t *
paint (GskRenderNode *node)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIDE, SIDE);
  cairo_t *cr = cairo_create (image);

  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  return image;
}

static void
test_looks_the_same (void)
{
  g_autoptr (GskRenderNode) scene = new_square (10, 10, 90);
  g_autoptr (GskRenderNode) tree = new_tree (scene);
  g_autoptr (GskRenderNode) moved = move_scale_down (tree);
  cairo_surface_t *shown = paint (moved), *wanted = paint (tree);
  /* A clip's edge moves by up to half a pixel. */
  g_autofree char *fault = kl_test_find_pixel_fault (shown, wanted, 1);

  g_assert_cmpstr (fault, ==, NULL);
  cairo_surface_destroy (shown);
  cairo_surface_destroy (wanted);
}

static void
test_scene_is_only_moved (void)
{
  g_autoptr (GskRenderNode) scene = new_square (10, 10, 90);
  g_autoptr (GskRenderNode) tree = new_tree (scene);
  g_autoptr (GskRenderNode) moved = move_scale_down (tree);

  g_assert_cmpint (gsk_render_node_get_node_type (moved), ==, GSK_CONTAINER_NODE);
  g_assert_cmpuint (gsk_container_node_get_n_children (moved), ==, 4);
  g_assert_cmpint (gsk_render_node_get_node_type (gsk_container_node_get_child (moved, 0)), ==,
                   GSK_COLOR_NODE);

  GskRenderNode *last = gsk_container_node_get_child (moved, 3);
  g_assert_true (gsk_transform_node_get_child (last) == scene);
  g_assert_cmpint (gsk_transform_get_category (gsk_transform_node_get_transform (last)), ==,
                   GSK_TRANSFORM_CATEGORY_2D_TRANSLATE);
}

int
main (int argc, char **argv)
{
  /* As in the window, no GL driver is loaded; Mesa's would leak. */
  if (gtk_check_version (4, 16, 0) != NULL)
    g_setenv ("GDK_DEBUG", "gl-disable", TRUE);
  gtk_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scaled-node/looks-the-same", test_looks_the_same);
  g_test_add_func ("/scaled-node/scene-is-only-moved", test_scene_is_only_moved);
  return g_test_run ();
}
