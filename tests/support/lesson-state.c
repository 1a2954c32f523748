#include "support/lesson-state.h"

#include "lessons/registry.h"
#include "support/layout-faults.h"
#include "support/near.h"

KlLessonState *
kl_test_lesson_state_new (const char *lesson, const char *settings)
{
  KlLessonState *state = kl_lesson_state_new (kl_lessons_find (lesson, NULL));

  kl_test_type (state, settings);
  return state;
}

void
kl_test_type (KlLessonState *state, const char *settings)
{
  g_auto (GStrv) each = g_strsplit (settings, "|", -1);

  for (char **setting = each; *setting != NULL; setting++)
    {
      g_auto (GStrv) parts = g_strsplit (*setting, "=", 2);
      int param = kl_params_find (state->draft, parts[0]);

      g_assert_cmpint (param, !=, KL_NO_PARAM);
      kl_lesson_state_type (state, param, parts[1]);
    }
  for (int i = 0; i < state->lesson->n_params; i++)
    g_assert_cmpstr (state->fields[i].error, ==, NULL);
}

void
kl_test_run_until (KlLessonState *state, double t)
{
  KlRecording *recording = state->player.recording;
  double step = kl_recording_get_motion (recording)->step;

  kl_player_seek (&state->player, t);
  while (kl_recording_get_time (recording) < t - step / 2 && kl_recording_step (recording))
    continue;
}

double
kl_test_get_column (const KlLessonState *state, const char *name)
{
  const KlMotion *motion = kl_recording_get_motion (state->player.recording);

  for (int i = 0; i < motion->n_columns; i++)
    if (g_strcmp0 (motion->columns[i].name, name) == 0)
      return kl_lesson_state_get_frame (state).now[i];
  g_error ("No column %s", name);
}

char *
kl_test_dup_report (const KlLessonState *state)
{
  g_auto (KlReport) report = { 0 };

  kl_lesson_state_report (state, &report);
  return kl_report_to_text (&report);
}

/* The window draws over its last picture, which would show through any gap. */
static void
assert_opaque (cairo_surface_t *surface, const char *lesson)
{
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (surface);
  int width = cairo_image_surface_get_width (surface),
      count = width * cairo_image_surface_get_height (surface);

  for (int i = 0; i < count; i++)
    if (pixels[i] >> 24 != 0xff)
      g_error ("%s: the pixel at %d,%d is not covered", lesson, i % width, i / width);
}

cairo_surface_t *
kl_test_draw (const KlLessonState *state, KlPoint size, KlTheme theme)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) size.x, (int) size.y);
  cairo_t *cr = cairo_create (surface);
  g_auto (KlCanvas) canvas = { 0 };
  KlSnapshot snapshot;

  kl_lesson_state_take_snapshot (state, size, &snapshot);
  kl_canvas_init (&canvas, cr, theme, state->notation);
  kl_picture_layout_draw (&snapshot.picture, &snapshot.frame, snapshot.ghost, &state->view, &canvas);
  g_assert_cmpstr (cairo_status_to_string (cairo_status (cr)), ==,
                   cairo_status_to_string (CAIRO_STATUS_SUCCESS));
  cairo_destroy (cr);
  assert_opaque (surface, state->lesson->id);

  g_autofree char *fault = kl_test_find_text_fault (&canvas, size);
  if (fault != NULL)
    g_error ("%s: %s", state->lesson->id, fault);
  return surface;
}

void
kl_test_add_for_lessons (const char *name, GTestDataFunc test)
{
  for (const KlLesson *const *lesson = kl_lessons_get_all (); *lesson != NULL; lesson++)
    {
      g_autofree char *path = g_strdup_printf ("/%s/%s", name, (*lesson)->id);

      g_test_add_data_func (path, *lesson, test);
    }
}

void
kl_test_assert_reports (const KlLessonState *state, const char *parts)
{
  g_autofree char *report = kl_test_dup_report (state);
  g_auto (GStrv) each = g_strsplit (parts, "|", -1);

  for (char **part = each; *part != NULL; part++)
    kl_assert_says (report, *part);
}
