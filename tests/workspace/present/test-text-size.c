/* No presented text is under 1/40 of the screen's height, measured where it is handed to Cairo. */
#include "support/lesson-state.h"
#include "workspace/present/screen.h"
#include "workspace/present/slide-working.h"

/* What a heading with a question of two lines takes, before magnifying. */
#define HEADING 88

static const KlPoint screens[] = { { 1024, 768 }, { 1280, 1024 }, { 1920, 1080 }, { 3840, 2160 } };

static gboolean
is_exponent (PangoLayout *layout)
{
  const char *family = pango_font_description_get_family (pango_layout_get_font_description (layout));

  return strstr (family, "Serif") != NULL
         && g_regex_match_simple ("^[−/0-9]{1,3}$", pango_layout_get_text (layout), 0, 0);
}

typedef struct
{
  double least;
  const char *scene;
  int n_texts;
} Gauge;

static const cairo_user_data_key_t gauge_key;

/* Stands in for Pango's own, so that no way of drawing text escapes. */
void
pango_cairo_show_layout (cairo_t *cr, PangoLayout *layout)
{
  Gauge *gauge = cairo_get_user_data (cr, &gauge_key);
  double across = 0, size = pango_units_to_double (
                         pango_font_description_get_size (pango_layout_get_font_description (layout)));

  cairo_user_to_device_distance (cr, &across, &size);
  size = hypot (across, size);
  gauge->n_texts++;
  if (size < gauge->least * (is_exponent (layout) ? 0.7 : 1) && pango_layout_get_character_count (layout) > 0)
    {
      g_test_message ("%s: “%s” is %.1f px, under %.1f", gauge->scene, pango_layout_get_text (layout), size,
                      gauge->least);
      g_test_fail ();
    }
}

static void
check_screen (KlLessonState *state, const KlSlideWorking *working, KlPoint screen, const char *scene)
{
  double scale = kl_screen_get_scale (screen);
  KlPoint room = { screen.x / scale, screen.y / scale - HEADING };
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 1, 1);
  cairo_t *cr = cairo_create (surface);
  Gauge gauge = { screen.y / 40, scene };
  g_auto (KlCanvas) canvas = { 0 };
  KlSnapshot snapshot;

  cairo_set_user_data (cr, &gauge_key, &gauge, NULL);
  cairo_scale (cr, scale, scale);
  kl_canvas_init (&canvas, cr, KL_THEME_PROJECTOR, state->notation);
  kl_lesson_state_take_snapshot (state, room, &snapshot);
  kl_picture_layout_draw (&snapshot.picture, &snapshot.frame, snapshot.ghost, &state->view, &canvas);
  g_assert_cmpint (gauge.n_texts, >, 0);
  for (guint shown = 1; shown <= working->steps->len; shown++)
    kl_slide_working_draw (working, shown, &canvas,
                           kl_slide_working_choose_size (working, snapshot.picture.framing, room));
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

/* Each choice of each list in turn, at the end of its run. */
static void
test_lesson (gconstpointer data)
{
  const KlLesson *lesson = data;

  for (int p = 0; p < lesson->n_params; p++)
    for (int c = 0; lesson->params[p].type == KL_PARAM_CHOICE && lesson->params[p].choices[c].name != NULL;
         c++)
      {
        g_autoptr (KlLessonState) state = kl_lesson_state_new (lesson);
        g_autofree char *scene =
            g_strdup_printf ("%s=%s", lesson->params[p].name, lesson->params[p].choices[c].name);

        kl_lesson_state_set (state, p, c);
        kl_player_seek (&state->player, G_MAXDOUBLE);
        state->view.is_projected = TRUE;

        g_autoptr (KlSlideWorking) working = kl_slide_working_new (state, NULL);
        for (guint i = 0; i < G_N_ELEMENTS (screens); i++)
          check_screen (state, working, screens[i], scene);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  kl_test_add_for_lessons ("text-size", test_lesson);
  return g_test_run ();
}
