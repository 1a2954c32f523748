/* In every scene and set-up, a frame that is repainted only where it changed is the frame painted whole. */
#include "draw/kept-image.h"
#include "support/lesson-state.h"
#include "support/pixels.h"
#include "workspace/solve/problem-form.h"

#define SCENE 0
#define WIDTH 700
#define HEIGHT 480
#define EDGE_SHARE 0.25
/* Of 255, in the mean over all pixels. */
#define MOST_FROM_CAIRO 0.6

/* One image goes through all of a lesson's pictures, as in the window. */
typedef struct
{
  KlKeptImage *image;
  PangoContext *pango;
  double scale;
  KlTheme theme;
} Screen;

static void
draw (const Screen *screen, const KlLessonState *state, cairo_t *cr)
{
  g_auto (KlCanvas) canvas = { 0 };
  KlSnapshot snapshot;

  cairo_scale (cr, screen->scale, screen->scale);
  kl_lesson_state_take_snapshot (state, kl_point (WIDTH / screen->scale, HEIGHT / screen->scale), &snapshot);
  kl_canvas_init_sharing (&canvas, cr, screen->theme, state->notation, screen->pango);
  kl_picture_layout_draw (&snapshot.picture, &snapshot.frame, snapshot.ghost, &state->view, &canvas);
}

/* Returns the share of the pixels that were repainted. */
static double
show (const Screen *screen, const KlLessonState *state, KlKeptImage *image)
{
  draw (screen, state, kl_kept_image_begin (image));

  cairo_region_t *changed = kl_kept_image_end (image);
  double share = (double) kl_test_get_area (changed) / (WIDTH * HEIGHT);
  cairo_region_destroy (changed);
  return share;
}

static void
check_frame (const Screen *screen, const KlLessonState *state, const char *name)
{
  g_autoptr (KlKeptImage) whole = kl_test_new_kept_image (WIDTH, HEIGHT);

  show (screen, state, screen->image);
  show (screen, state, whole);

  g_autofree char *fault = kl_test_find_pixel_fault (kl_kept_image_get_surface (screen->image),
                                                     kl_kept_image_get_surface (whole), EDGE_SHARE);
  if (fault == NULL)
    return;
  g_test_message ("%s %s, at %g s: %s", state->lesson->id, name, kl_lesson_state_get_frame (state).t, fault);
  g_test_fail ();
}

/* An export is painted by Cairo alone, with no list between. Its lines' edges are not quite the window's. */
static void
check_like_cairo (const Screen *screen, const KlLessonState *state, const char *name)
{
  cairo_surface_t *direct = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (direct);
  double sum = 0;

  draw (screen, state, cr);
  cairo_destroy (cr);
  cairo_surface_flush (direct);

  const guint32 *wanted = (const guint32 *) cairo_image_surface_get_data (direct),
                *shown = (const guint32 *) cairo_image_surface_get_data (
                    kl_kept_image_get_surface (screen->image));
  for (int i = 0; i < WIDTH * HEIGHT; i++)
    sum += abs ((int) (shown[i] >> 8 & 0xff) - (int) (wanted[i] >> 8 & 0xff));
  if (sum > MOST_FROM_CAIRO * WIDTH * HEIGHT)
    {
      g_test_message ("%s %s is off Cairo's painting by %g", state->lesson->id, name, sum / (WIDTH * HEIGHT));
      g_test_fail ();
    }
  cairo_surface_destroy (direct);
}

static double
get_duration (const KlLessonState *state)
{
  KlRecording *run = state->player.recording;

  return kl_recording_is_whole (run) ? kl_recording_get_end (run) : 300 * kl_recording_get_motion (run)->step;
}

/* Steps and leaps, forwards and back, and then with a pinned run and the pointer on a graph. */
static void
check_run (Screen *screen, KlLessonState *state, const char *name, int variant)
{
  static const double shares[] = { 0.02, 0.4, 0.41, 1, 0.7 };
  double duration = get_duration (state);

  state->layers = variant % 2 == 0 ? G_MAXUINT : state->layers;
  state->view.is_projected = variant % 4 == 3;
  screen->scale = variant % 3 == 0 ? 1 : 1.09;
  screen->theme = kl_theme_choose (variant % 5 < 2, state->view.is_projected);
  show (screen, state, screen->image);
  for (guint i = 0; i < G_N_ELEMENTS (shares); i++)
    {
      kl_test_run_until (state, shares[i] * duration);
      check_frame (screen, state, name);
    }
  kl_lesson_state_pin (state, TRUE);
  state->view.is_hovered = TRUE;
  state->view.pointer = kl_point (0.8 * WIDTH / screen->scale, 0.85 * HEIGHT / screen->scale);
  show (screen, state, screen->image);
  kl_test_run_until (state, 0.6 * duration);
  check_frame (screen, state, name);
  check_like_cairo (screen, state, name);
  g_assert_cmpfloat (show (screen, state, screen->image), ==, 0);
}

static Screen
new_screen (void)
{
  static PangoContext *pango;

  if (pango == NULL)
    {
      pango = kl_canvas_new_pango_context ();
      kl_text_keep_layouts (pango);
    }
  return (Screen){ kl_test_new_kept_image (WIDTH, HEIGHT), pango, 1, KL_THEME_LIGHT };
}

static void
test_scenes (gconstpointer data)
{
  const KlLesson *lesson = data;
  const KlChoice *scenes = lesson->params[SCENE].choices;
  Screen screen = new_screen ();

  for (int scene = 0; scenes[scene].name != NULL; scene++)
    {
      g_autoptr (KlLessonState) state = kl_lesson_state_new (lesson);

      g_assert_true (kl_lesson_state_set (state, SCENE, scene));
      check_run (&screen, state, scenes[scene].name, scene);
    }
  for (int i = 0; i < lesson->n_solvables; i++)
    {
      g_autoptr (KlLessonState) state = kl_lesson_state_new (lesson);
      g_autoptr (KlProblemForm) form = kl_problem_form_new (state, &lesson->solvables[i]);

      kl_problem_form_open_example (form);
      check_run (&screen, state, kl_solvable_get_name (&lesson->solvables[i]), i);
    }
  kl_kept_image_free (screen.image);
}

static void
test_most_stands_still (gconstpointer data)
{
  const int n_frames = 20;
  g_autoptr (KlLessonState) state = kl_lesson_state_new (data);
  Screen screen = new_screen ();
  double duration = get_duration (state), sum = 0;

  show (&screen, state, screen.image);
  for (int frame = 1; frame <= n_frames; frame++)
    {
      kl_test_run_until (state, frame * duration / n_frames);
      sum += show (&screen, state, screen.image);
    }
  g_assert_cmpfloat (sum, >, 0);
  g_assert_cmpfloat (sum / n_frames, <, 0.6);
  kl_kept_image_free (screen.image);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  kl_test_add_for_lessons ("scenes", test_scenes);
  kl_test_add_for_lessons ("most-stands-still", test_most_stands_still);
  return g_test_run ();
}
