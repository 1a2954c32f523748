/* Which graphs a picture has. A made-up lesson offers one of each sort, on the Integrators lesson's run. */
#include "lessons/registry.h"
#include "support/lesson-state.h"

static const double times[] = { 0, 1, 2 }, values[] = { 1, 2, 4 }, no_values[] = { NAN, NAN, NAN };

static int
plot (const KlFrame *frame, KlPlot *plots)
{
  static const char *const ids[] = { "extra", "first", "bare", "undefined", "second" };

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      plots[i] = kl_frame_new_plot (frame, ids[i], ids[i], KL_KIND_LENGTH);
      if (i != 2)
        kl_plot_add (&plots[i], (KlSeries){ { times, i == 3 ? no_values : values, 1, 3 }, .n_to_come = 2 });
    }
  plots[0].is_optional = TRUE;
  return G_N_ELEMENTS (ids);
}

static int
list_handles (const KlFrame *frame, const KlCamera *scene, const KlPoint *pointer, KlHandle *handles)
{
  handles[0] = (KlHandle){ 1, "on the first", { 1, 2 }, 1 };
  handles[1] = (KlHandle){ 2, "on the second", { 1, 2 }, 4 };
  return 2;
}

typedef struct
{
  KlLesson lesson;
  KlLessonState *state;
  KlFrame frame;
  KlView view;
  KlPictureLayout picture;
} Fixture;

static void
set_up (Fixture *self, gconstpointer unused)
{
  self->lesson = *kl_lessons_find ("integrators", NULL);
  self->lesson.plot = plot;
  self->lesson.list_handles = list_handles;
  self->state = kl_lesson_state_new (&self->lesson);
  self->frame = kl_lesson_state_get_frame (self->state);
}

static void
tear_down (Fixture *self, gconstpointer unused)
{
  kl_lesson_state_free (self->state);
}

static void
assert_shows (Fixture *self, const char *expected)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  kl_picture_layout_init (&self->picture, &self->lesson, &self->frame, NULL, &self->view, KL_TEST_CANVAS);
  for (int i = 0; i < self->picture.n_plots; i++)
    g_string_append_printf (ids, i > 0 ? " %s" : "%s", self->picture.plots[i].id);
  g_assert_cmpstr (ids->str, ==, expected);
  g_assert_true ((self->picture.scene.area.bottom == KL_TEST_CANVAS.y) == (expected[0] == '\0'));
}

static void
test_choosing (Fixture *self, gconstpointer unused)
{
  KlGraphOffers offers = kl_lesson_offer_graphs (&self->lesson, &self->frame, &self->view);
  KlGraphChoice *choice = &self->view.graphs;
  KlHandle handles[KL_MAX_HANDLES + 2];

  assert_shows (self, "first second");
  g_assert_true (kl_graph_choice_read (choice, " Extra, second; bare", NULL));
  assert_shows (self, "second extra");
  g_assert_cmpint (kl_picture_layout_list_handles (&self->picture, &self->frame, &self->view, NULL, handles),
                   ==, 1);
  g_assert_cmpint (handles[0].id, ==, 2);
  g_assert_cmpint (handles[0].plot, ==, 0);

  kl_graph_choice_toggle (choice, &offers);
  assert_shows (self, "");
  kl_graph_choice_toggle (choice, &offers);
  assert_shows (self, "second extra");
  for (const char *const *next = (const char *const[]){ "first", "second", "extra", "second extra", NULL };
       *next != NULL; next++)
    {
      kl_graph_choice_enlarge_next (choice, &offers);
      assert_shows (self, *next);
      g_assert_true ((self->picture.scene.area.bottom < KL_TEST_CANVAS.y / 2) == (next[1] != NULL));
    }

  /* As after a change of scene. */
  g_assert_true (kl_graph_choice_read (choice, "tension", NULL));
  assert_shows (self, "first second");
}

static void
test_figure (Fixture *self, gconstpointer unused)
{
  static const KlStatedProblem problem;

  self->frame.problem = &problem;
  assert_shows (self, "");

  KlGraphOffers offers = kl_lesson_offer_graphs (&self->lesson, &self->frame, &self->view);
  kl_graph_choice_toggle (&self->view.graphs, &offers);
  assert_shows (self, "first second");
}

static void
test_hidden_future (Fixture *self, gconstpointer unused)
{
  assert_shows (self, "first second");

  KlRect playing = self->picture.scene.area;
  self->view.hides_future = self->view.hides_results = TRUE;
  assert_shows (self, "first second");
  g_assert_cmpfloat (self->picture.scene.area.bottom, ==, playing.bottom);
  self->view.is_held = TRUE;
  assert_shows (self, "");
}

static void
test_double_click (Fixture *self, gconstpointer unused)
{
  KlPointer pointer = { .lesson_state = self->state, .size = KL_TEST_CANVAS };
  KlPoint corner = { KL_TEST_CANVAS.x - 30, KL_TEST_CANVAS.y - 40 };

  kl_pointer_activate (&pointer, &corner);
  g_assert_cmpstr (self->state->view.graphs.enlarged, ==, "second");
  kl_pointer_activate (&pointer, &corner);
  g_assert_cmpstr (self->state->view.graphs.enlarged, ==, "");
}

static void
test_bad_text (void)
{
  static const char *const cases[][2] = { { "v-t graph", "“v-t graph” is not the name" },
                                          { "\xff", "is not the name" },
                                          { "a-name-that-is-longer-than-any-id", "is not the name" },
                                          { "a,b,c,d,e,f,g,h,i,j", "At most" },
                                          { "none; energy", "not both" } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (kl_graph_choice_read (&(KlGraphChoice){ 0 }, cases[i][0], &error));
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

/* Each id must come back from a slide, and name one graph. */
static void
test_ids (gconstpointer data)
{
  const KlLesson *lesson = data;

  for (int scene = 0; lesson->params[0].choices[scene].name != NULL; scene++)
    {
      g_autoptr (KlLessonState) state = kl_lesson_state_new (lesson);

      g_assert_true (kl_lesson_state_set (state, 0, scene));

      KlGraphOffers offers = kl_lesson_state_offer_graphs (state);
      for (int i = 0; i < offers.count; i++)
        {
          KlGraphChoice choice = { 0 };

          g_assert_true (kl_graph_choice_read (&choice, offers.of[i].id, NULL));
          g_assert_cmpuint (kl_graph_choice_get_shown (&choice, &offers), ==, 1U << i);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/graphs/choosing", Fixture, NULL, set_up, test_choosing, tear_down);
  g_test_add ("/graphs/figure", Fixture, NULL, set_up, test_figure, tear_down);
  g_test_add ("/graphs/hidden-future", Fixture, NULL, set_up, test_hidden_future, tear_down);
  g_test_add ("/graphs/double-click", Fixture, NULL, set_up, test_double_click, tear_down);
  g_test_add_func ("/graphs/bad-text", test_bad_text);
  kl_test_add_for_lessons ("ids", test_ids);
  return g_test_run ();
}
