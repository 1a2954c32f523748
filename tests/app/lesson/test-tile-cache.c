/* What GTK is handed, against the same pictures painted whole. */
#include "app/lesson/tile-cache.h"

#include "app/lesson/damage-grid.h"
#include "draw/paint.h"
#include "support/pixels.h"

#define WIDTH 702
#define HEIGHT 330
#define N_PICTURES 60
#define MOST_BOXES 20

/* A square on white; there is none for a size of zero. */
static void
paint (cairo_t *cr, GdkRectangle square)
{
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_rectangle (cr, 0, 0, 2 * WIDTH, HEIGHT);
  kl_paint_fill (cr);
  cairo_rectangle (cr, square.x, square.y, square.width, square.height);
  cairo_set_source_rgb (cr, 0.8, 0.2, 0.4);
  kl_paint_fill (cr);
}

static KlTileScreen
get_screen (int width, double scale, gboolean has_textures)
{
  return (KlTileScreen){ width, HEIGHT, scale, has_textures, MOST_BOXES };
}

static GskRenderNode *
show (KlTileCache *cache, KlTileScreen screen, GdkRectangle square)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  paint (kl_tile_cache_begin (cache, screen), square);
  kl_tile_cache_end (cache, snapshot);
  return gtk_snapshot_free_to_node (snapshot);
}

static void
assert_shows (GskRenderNode *node, KlTileScreen screen, GdkRectangle square)
{
  cairo_surface_t *shown = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, screen.width, HEIGHT),
                  *wanted = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, screen.width, HEIGHT);
  int size = HEIGHT * cairo_image_surface_get_stride (shown);

  cairo_surface_set_device_scale (shown, screen.scale, screen.scale);

  cairo_t *cr = cairo_create (shown), *direct = cairo_create (wanted);
  gsk_render_node_draw (node, cr);
  paint (direct, square);
  cairo_destroy (cr);
  cairo_destroy (direct);
  g_assert_cmpmem (cairo_image_surface_get_data (shown), size, cairo_image_surface_get_data (wanted), size);
  cairo_surface_destroy (shown);
  cairo_surface_destroy (wanted);
}

static void
test_shows_each_picture (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (KlTileCache) cache = kl_tile_cache_new ();
  GdkRectangle square = { 0 };

  for (int i = 0; i < N_PICTURES; i++)
    {
      int scale = 1 + i / 20, side = g_rand_boolean (random) ? 1 : 150;
      KlTileScreen screen = get_screen (WIDTH + 6 * (i / 15), scale, i / 10 % 2);

      /* Some pictures repeat the last. */
      if (i % 3 != 2)
        {
          square.x = g_rand_int_range (random, 0, screen.width);
          square.y = g_rand_int_range (random, 0, HEIGHT);
          square.width = square.height = side;
        }

      g_autoptr (GskRenderNode) node = show (cache, screen, square);
      assert_shows (node, screen, square);
    }
}

/* Adds the place of each node that is new, as GTK does. */
static void
find_damage (GskRenderNode *before, GskRenderNode *after, cairo_region_t *damage)
{
  graphene_rect_t box;

  gsk_render_node_get_bounds (after, &box);
  graphene_rect_round_extents (&box, &box);
  if (gsk_render_node_get_node_type (after) == GSK_CONTAINER_NODE)
    for (guint i = 0; i < gsk_container_node_get_n_children (after); i++)
      find_damage (gsk_container_node_get_child (before, i), gsk_container_node_get_child (after, i), damage);
  else if (before != after)
    cairo_region_union_rectangle (damage, &(GdkRectangle){ (int) box.origin.x, (int) box.origin.y,
                                                           (int) box.size.width, (int) box.size.height });
}

static void
test_keeps_what_is_still (void)
{
  for (int has_textures = FALSE; has_textures <= TRUE; has_textures++)
    {
      g_autoptr (KlTileCache) cache = kl_tile_cache_new ();
      KlTileScreen screen = get_screen (WIDTH, 1, has_textures);
      g_autoptr (GskRenderNode) before = show (cache, screen, (GdkRectangle){ 0 });
      g_autoptr (GskRenderNode) after = show (cache, screen, (GdkRectangle){ WIDTH - 1, HEIGHT - 1, 1, 1 });
      cairo_region_t *damage = cairo_region_create ();
      GdkRectangle box;

      find_damage (before, after, damage);
      cairo_region_get_extents (damage, &box);
      g_assert_true (cairo_region_contains_point (damage, WIDTH - 1, HEIGHT - 1));
      g_assert_cmpint (box.width * box.height, <, WIDTH * HEIGHT / 10);
      cairo_region_destroy (damage);
    }
}

static GskRenderNode *
show_grid (KlDamageGrid *grid, const cairo_region_t *changed, int most_boxes)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  kl_damage_grid_append (grid, changed, most_boxes, snapshot);
  return gtk_snapshot_free_to_node (snapshot);
}

static void
test_few_boxes_cover_all (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (int i = 0; i < N_PICTURES; i++)
    {
      int width = g_rand_int_range (random, 1000, 8000), most_boxes = g_rand_int_range (random, 1, 30);
      int n_specks = g_rand_int_range (random, 1, i % 2 == 0 ? 8 : 200);
      KlDamageGrid *grid = kl_damage_grid_new (width, 2000, 1);
      cairo_region_t *changed = cairo_region_create (), *damage = cairo_region_create ();
      g_autoptr (GskRenderNode) before = show_grid (grid, changed, most_boxes);

      for (int speck = 0; speck < n_specks; speck++)
        {
          int x = speck == 0 ? width - 9 : g_rand_int_range (random, 0, width - 9);

          cairo_region_union_rectangle (changed,
                                        &(GdkRectangle){ x, g_rand_int_range (random, 0, 1991), 9, 9 });
        }

      g_autoptr (GskRenderNode) after = show_grid (grid, changed, most_boxes);
      find_damage (before, after, damage);
      g_assert_cmpint (cairo_region_num_rectangles (damage), <=, most_boxes);
      if (n_specks > 1 && 3 * n_specks <= most_boxes)
        g_assert_cmpint (kl_test_get_area (damage), <, width * 2000 / 10);
      cairo_region_subtract (changed, damage);
      g_assert_true (cairo_region_is_empty (changed));
      cairo_region_destroy (changed);
      cairo_region_destroy (damage);
      kl_damage_grid_free (grid);
    }
}

/* A tab that slides away is drawn from its last nodes. */
static void
test_nodes_outlive_it (void)
{
  KlTileCache *cache = kl_tile_cache_new ();
  GdkRectangle square = { 200, 50, 100, 100 };
  g_autoptr (GskRenderNode) node = show (cache, get_screen (WIDTH, 1, FALSE), square);

  kl_tile_cache_free (cache);
  assert_shows (node, get_screen (WIDTH, 1, FALSE), square);
}

static void
test_too_large_for_cairo (void)
{
  g_autoptr (KlTileCache) cache = kl_tile_cache_new ();
  GdkRectangle square = { 200, 50, 100, 100 };

  g_assert_null (kl_tile_cache_begin (cache, get_screen (G_MAXUINT16, 1, FALSE)));

  g_autoptr (GskRenderNode) node = show (cache, get_screen (WIDTH, 1, FALSE), square);
  assert_shows (node, get_screen (WIDTH, 1, FALSE), square);
}

int
main (int argc, char **argv)
{
  /* As in the window, no GL driver is loaded; Mesa's would leak. */
  if (gtk_check_version (4, 16, 0) != NULL)
    g_setenv ("GDK_DEBUG", "gl-disable", TRUE);
  gtk_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tile-cache/shows-each-picture", test_shows_each_picture);
  g_test_add_func ("/tile-cache/keeps-what-is-still", test_keeps_what_is_still);
  g_test_add_func ("/tile-cache/few-boxes-cover-all", test_few_boxes_cover_all);
  g_test_add_func ("/tile-cache/nodes-outlive-it", test_nodes_outlive_it);
  g_test_add_func ("/tile-cache/too-large-for-cairo", test_too_large_for_cairo);
  return g_test_run ();
}
