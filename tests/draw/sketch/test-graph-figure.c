#include "draw/sketch/graph-figure.h"

#include "support/graph-task.h"

#define WIDTH 300
#define HEIGHT 220

static void
test_grid_meets_corners (void)
{
  /* Corners at 15, 45 and 65 s, and at 14 and −6 m/s. */
  KlGraphTask task = kl_test_make_graph_task (
      "trip v0 = -6; a1 = 0; t1 = 15; a2 = 0; v2 = 14; t2 = 30; v3 = 0; t3 = 20", KL_GRAPH_V, KL_GRAPH_NONE);
  KlGraphGrid times = kl_graph_grid_choose_times (&task.lines[KL_GRAPH_V]);
  KlGraphGrid values = kl_graph_grid_choose_values (&task.lines[KL_GRAPH_V]);

  g_assert_cmpfloat (times.step, ==, 5);
  g_assert_cmpint (times.last, ==, 13);
  g_assert_cmpfloat (values.step, ==, 2);
  g_assert_cmpint (values.first, <, -3);
  g_assert_cmpint (values.last, >, 7);
}

/* A page's canvas has no camera, and once lost every ruled line for that. */
static void
test_axes_need_no_camera (void)
{
  KlGraphTask task = kl_test_make_graph_task ("kinematics v0 = 3; a = 1; t = 4", KL_GRAPH_NONE, KL_GRAPH_V);
  KlRect area = { 0, 0, WIDTH, HEIGHT };
  KlCamera camera = kl_sketch_axes_fit (area, &task);
  KlPoint on_axis = kl_camera_project (&camera, 2, 0);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_A8, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (image);
  KlCanvas canvas;

  kl_canvas_init (&canvas, cr, KL_THEME_LIGHT, KL_NOTATION_DEFAULT);
  kl_draw_sketch_axes (&canvas, area, &task);
  cairo_surface_flush (image);
  g_assert_cmpint (cairo_image_surface_get_data (
                       image)[(int) on_axis.y * cairo_image_surface_get_stride (image) + (int) on_axis.x],
                   >, 200);
  kl_canvas_clear (&canvas);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/graph-figure/grid-meets-corners", test_grid_meets_corners);
  g_test_add_func ("/graph-figure/axes-need-no-camera", test_axes_need_no_camera);
  return g_test_run ();
}
