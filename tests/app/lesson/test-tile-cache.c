/* What GTK is handed, against the same pictures painted whole. */
#include "app/lesson/tile-cache.h"

#define WIDTH 700
#define HEIGHT 330
#define N_PICTURES 60

/* A square on white; there is none for a size of zero. */
static void
paint (cairo_surface_t *image, GdkRectangle square)
{
  cairo_t *cr = cairo_create (image);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_rectangle (cr, square.x, square.y, square.width, square.height);
  cairo_set_source_rgb (cr, 0.8, 0.2, 0.4);
  cairo_fill (cr);
  cairo_destroy (cr);
}

static GskRenderNode *
show (KlTileCache *cache, int width, int height, GdkRectangle square)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  paint (kl_tile_cache_begin (cache, width, height), square);
  kl_tile_cache_end (cache, snapshot);
  return gtk_snapshot_free_to_node (snapshot);
}

static void
assert_shows (GskRenderNode *node, int width, int height, GdkRectangle square)
{
  cairo_surface_t *shown = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height),
                  *wanted = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (shown);
  int size = height * cairo_image_surface_get_stride (shown);

  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  paint (wanted, square);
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
      int width = WIDTH + i / 20, side = g_rand_boolean (random) ? 1 : 150;

      /* Some pictures repeat the last. */
      if (i % 3 != 2)
        {
          square.x = g_rand_int_range (random, 0, width);
          square.y = g_rand_int_range (random, 0, HEIGHT);
          square.width = square.height = side;
        }

      GskRenderNode *node = show (cache, width, HEIGHT, square);
      assert_shows (node, width, HEIGHT, square);
      gsk_render_node_unref (node);
    }
}

static void
test_keeps_what_is_still (void)
{
  g_autoptr (KlTileCache) cache = kl_tile_cache_new ();
  GskRenderNode *before = show (cache, WIDTH, HEIGHT, (GdkRectangle){ 0 }),
                *after = show (cache, WIDTH, HEIGHT, (GdkRectangle){ WIDTH - 1, HEIGHT - 1, 1, 1 });
  guint n_tiles = gsk_container_node_get_n_children (after), n_new = 0;

  for (guint i = 0; i < n_tiles; i++)
    n_new += gsk_container_node_get_child (after, i) != gsk_container_node_get_child (before, i);
  g_assert_cmpuint (n_tiles, >, 1);
  g_assert_cmpuint (n_new, ==, 1);
  gsk_render_node_unref (before);
  gsk_render_node_unref (after);
}

/* A tab that slides away is drawn from its last nodes. */
static void
test_nodes_outlive_it (void)
{
  KlTileCache *cache = kl_tile_cache_new ();
  GdkRectangle square = { 200, 50, 100, 100 };
  GskRenderNode *node = show (cache, WIDTH, HEIGHT, square);

  kl_tile_cache_free (cache);
  assert_shows (node, WIDTH, HEIGHT, square);
  gsk_render_node_unref (node);
}

static void
test_too_large_for_cairo (void)
{
  g_autoptr (KlTileCache) cache = kl_tile_cache_new ();
  GdkRectangle square = { 200, 50, 100, 100 };

  g_assert_null (show (cache, G_MAXUINT16, HEIGHT, square));

  GskRenderNode *node = show (cache, WIDTH, HEIGHT, square);
  assert_shows (node, WIDTH, HEIGHT, square);
  gsk_render_node_unref (node);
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
  g_test_add_func ("/tile-cache/nodes-outlive-it", test_nodes_outlive_it);
  g_test_add_func ("/tile-cache/too-large-for-cairo", test_too_large_for_cairo);
  return g_test_run ();
}
