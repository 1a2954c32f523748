/* Where a node is said to be uncovered, against GTK's own painting of the tree. */
#include "app/lesson/node-cover.h"

#include "support/pixels.h"

#define SIDE 120
#define N_TREES 400

static const GdkRGBA green = { 0, 1, 0, 1 }, tint = { 1, 0, 0, 0.5F };
static const graphene_rect_t scene_box = { { 0, 0 }, { 80, 70 } };

static graphene_rect_t
choose_box (GRand *random, double size)
{
  float numbers[4];

  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    numbers[i] = (float) g_rand_double_range (random, i < 2 ? -10 : size / 2, i < 2 ? 90 - size / 2 : size);
  return GRAPHENE_RECT_INIT (numbers[0], numbers[1], numbers[2], numbers[3]);
}

static void
append_border (GtkSnapshot *snapshot, graphene_rect_t box, float radius, const float widths[4])
{
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (&outline, &box, radius);
  gtk_snapshot_append_border (snapshot, &outline, widths, (GdkRGBA[]){ tint, tint, tint, tint });
}

static void
append_clutter (GtkSnapshot *snapshot, GRand *random)
{
  graphene_rect_t box = choose_box (random, 30);

  gtk_snapshot_save (snapshot);
  if (g_rand_int_range (random, 0, 4) == 0)
    gtk_snapshot_scale (snapshot, 1.3F, 1.3F);
  if (g_rand_boolean (random))
    gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (7.5F, -4));
  if (g_rand_boolean (random))
    gtk_snapshot_append_color (snapshot, &tint, &box);
  else
    append_border (snapshot, choose_box (random, 90), (float) g_rand_int_range (random, 0, 20),
                   (float[]){ 1, 3.5F, 2, 0 });
  gtk_snapshot_restore (snapshot);
}

/* Appends @scene under @depth nodes, with others before and after it, and moves @corner with it. */
static void
append_tree (GtkSnapshot *snapshot, GRand *random, int depth, GskRenderNode *scene, graphene_point_t *corner)
{
  int kind = g_rand_int_range (random, 0, 12);
  graphene_point_t shift = GRAPHENE_POINT_INIT ((float) (kind % 5), (float) (kind % 3));
  graphene_rect_t box = choose_box (random, 160);
  GskRoundedRect outline;

  append_clutter (snapshot, random);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &shift);
  *corner = GRAPHENE_POINT_INIT (corner->x + shift.x, corner->y + shift.y);
  if (kind == 0)
    gtk_snapshot_push_opacity (snapshot, 0.5);
  else if (kind < 6)
    gtk_snapshot_push_clip (snapshot, &box);
  else
    gtk_snapshot_push_rounded_clip (snapshot, gsk_rounded_rect_init_from_rect (&outline, &box, (float) kind));
  if (depth > 1)
    append_tree (snapshot, random, depth - 1, scene, corner);
  else
    gtk_snapshot_append_node (snapshot, scene);
  gtk_snapshot_pop (snapshot);
  gtk_snapshot_restore (snapshot);
  append_clutter (snapshot, random);
}

static void
test_only_the_scene_shows (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GskRenderNode) scene = gsk_color_node_new (&green, &scene_box);
  int n_found = 0, n_shown = 0;

  for (int i = 0; i < N_TREES; i++)
    {
      GtkSnapshot *snapshot = gtk_snapshot_new ();
      graphene_point_t corner = { 0, 0 };

      append_tree (snapshot, random, 1 + i % 3, scene, &corner);

      g_autoptr (GskRenderNode) root = gtk_snapshot_free_to_node (snapshot);
      cairo_region_t *uncovered = kl_node_find_uncovered (root, scene, corner);
      cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIDE, SIDE);
      cairo_t *cr = cairo_create (image);

      gsk_render_node_draw (root, cr);
      cairo_destroy (cr);
      for (int at = 0; at < SIDE * SIDE; at++)
        {
          gboolean is_shown = ((const guint32 *) cairo_image_surface_get_data (image))[at] == 0xff00ff00;

          g_assert_true (is_shown || !cairo_region_contains_point (uncovered, at % SIDE, at / SIDE));
          n_shown += is_shown;
        }
      n_found += kl_test_get_area (uncovered);
      cairo_region_destroy (uncovered);
      cairo_surface_destroy (image);
    }
  g_assert_cmpint (n_found, >, n_shown / 2);
}

static int
measure_uncovered (GskRenderNode *root, GskRenderNode *node, graphene_point_t corner)
{
  cairo_region_t *uncovered = kl_node_find_uncovered (root, node, corner);
  int area = kl_test_get_area (uncovered);

  cairo_region_destroy (uncovered);
  return area;
}

static void
test_areas (void)
{
  g_autoptr (GskRenderNode) scene = gsk_color_node_new (&green, &scene_box);
  g_autoptr (GskRenderNode) absent = gsk_color_node_new (&green, &scene_box);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  graphene_point_t corner = { 5, 9 };

  gtk_snapshot_append_color (snapshot, &tint, &GRAPHENE_RECT_INIT (0, 0, SIDE, SIDE));
  gtk_snapshot_translate (snapshot, &corner);
  gtk_snapshot_append_node (snapshot, scene);
  gtk_snapshot_append_color (snapshot, &tint, &GRAPHENE_RECT_INIT (20, 20, 10, 6));
  append_border (snapshot, scene_box, 0, (float[]){ 2, 2, 2, 2 });

  g_autoptr (GskRenderNode) root = gtk_snapshot_free_to_node (snapshot);
  g_assert_cmpint (measure_uncovered (root, scene, corner), ==, (80 - 4) * (70 - 4) - 10 * 6);
  g_assert_cmpint (measure_uncovered (root, scene, GRAPHENE_POINT_INIT (6, 9)), ==, 0);
  g_assert_cmpint (measure_uncovered (root, absent, corner), ==, 0);
}

int
main (int argc, char **argv)
{
  /* As in the window, no GL driver is loaded; Mesa's would leak. */
  if (gtk_check_version (4, 16, 0) != NULL)
    g_setenv ("GDK_DEBUG", "gl-disable", TRUE);
  gtk_test_init (&argc, &argv, NULL);
  g_test_add_func ("/node-cover/only-the-scene-shows", test_only_the_scene_shows);
  g_test_add_func ("/node-cover/areas", test_areas);
  return g_test_run ();
}
