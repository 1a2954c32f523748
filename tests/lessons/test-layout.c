/* Every scene and every set-up, over seeded values and on the screens that a school has: no label is on
 * another or on an arrow, none is off the canvas, and no graph is empty. With KL_TEST_PICTURES naming a
 * folder, each picture with a fault is saved there. */
#include "support/layout-faults.h"
#include "support/lesson-state.h"
#include "workspace/present/screen.h"
#include "workspace/solve/problem-form.h"

#define SEED 15
#define SCENE 0
/* What the window's side panel and bars take of a screen, and a slide's heading before it is magnified. */
#define PANEL 373
#define BARS 102
#define HEADING 88

static const KlPoint screens[] = { { 1024, 768 }, { 1920, 1080 } };

typedef struct
{
  GRand *rand;
  PangoContext *pango;
} Survey;

static int
count_rounds (void)
{
  return g_test_thorough () ? 60 : 6;
}

static char *
find_fault (const Survey *survey, const KlLessonState *state, KlPoint size, cairo_surface_t *surface)
{
  cairo_t *cr = cairo_create (surface);
  g_auto (KlCanvas) canvas = { 0 };
  KlSnapshot snapshot;

  kl_lesson_state_take_snapshot (state, size, &snapshot);
  kl_canvas_init_sharing (&canvas, cr, kl_theme_choose (FALSE, state->view.is_projected), state->notation,
                          survey->pango);
  kl_picture_layout_draw (&snapshot.picture, &snapshot.frame, snapshot.ghost, &state->view, &canvas);
  cairo_destroy (cr);
  for (const KlPlot *plot = snapshot.picture.plots; plot < snapshot.picture.plots + snapshot.picture.n_plots;
       plot++)
    if (plot->n_series > 0 && !kl_plot_has_points (plot))
      return g_strdup_printf ("the graph “%s” is empty", plot->id);
  return kl_test_find_layout_fault (&canvas, size);
}

static void
report (const Survey *survey, const KlLessonState *state, KlPoint size, const char *name, const char *fault)
{
  const KlParams *params = kl_lesson_state_get_params (state);
  const char *folder = g_getenv ("KL_TEST_PICTURES");
  g_autoptr (GString) scene = g_string_new (NULL);

  for (int i = 0; i < params->n_params; i++)
    {
      const KlChoice *choices = params->table[i].choices;
      g_autofree char *text = choices != NULL ? g_strdup (choices[kl_params_get_int (params, i)].name)
                                              : kl_params_dup_text (params, i, KL_UNITS_SI);

      if (kl_params_shows (params, i))
        g_string_append_printf (scene, "%s=%s; ", params->table[i].name, text);
    }
  g_test_message ("%s %s, %.0fx%.0f, at %g s: %s (%s)", state->lesson->id, name, size.x, size.y,
                  kl_lesson_state_get_frame (state).t, fault, scene->str);
  g_test_fail ();
  if (folder == NULL)
    return;

  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) size.x, (int) size.y);
  g_autofree char *path = g_strdup_printf ("%s/%s-%s-%.0f.png", folder, state->lesson->id, name, size.x);
  g_free (find_fault (survey, state, size, image));
  cairo_surface_write_to_png (image, path);
  cairo_surface_destroy (image);
}

static void
check_screens (const Survey *survey, KlLessonState *state, const char *name)
{
  for (const KlPoint *screen = screens; screen < screens + G_N_ELEMENTS (screens); screen++)
    for (int is_projected = FALSE; is_projected <= TRUE; is_projected++)
      {
        double scale = kl_screen_get_scale (*screen);
        KlPoint size = is_projected ? kl_point (screen->x / scale, screen->y / scale - HEADING)
                                    : kl_point (screen->x - PANEL, screen->y - BARS);
        /* It only notes what is drawn, which saves most of the time. */
        cairo_surface_t *surface = cairo_recording_surface_create (
            CAIRO_CONTENT_COLOR, &(cairo_rectangle_t){ 0, 0, size.x, size.y });

        state->view.is_projected = is_projected;

        g_autofree char *fault = find_fault (survey, state, size, surface);
        if (fault != NULL)
          report (survey, state, size, name, fault);
        cairo_surface_destroy (surface);
      }
}

static double
draw_value (GRand *rand, const KlParam *param, double now)
{
  int n_choices = 0;

  while (param->choices != NULL && param->choices[n_choices].name != NULL)
    n_choices++;
  if (param->type == KL_PARAM_CHOICE || param->type == KL_PARAM_SWITCH)
    return g_rand_int_range (rand, 0, param->type == KL_PARAM_SWITCH ? 2 : n_choices);
  if (param->type == KL_PARAM_COUNT)
    return g_rand_int_range (rand, 1, (int) MIN (param->most, 12) + 1);
  if (param->least == param->most)
    return now * exp2 (g_rand_double_range (rand, -1, 1));
  if (param->flags & KL_PARAM_LOG_SLIDER)
    return exp (g_rand_double_range (rand, log (param->least), log (param->most)));
  return g_rand_double_range (rand, param->least, param->most);
}

/* Moves about half of the controls. Values that make no run are drawn again. */
static void
shuffle (GRand *rand, KlLessonState *state)
{
  for (int attempt = 0; attempt < 8; attempt++)
    {
      g_autoptr (KlParams) params = kl_params_copy (kl_lesson_state_get_params (state));

      for (int i = SCENE + 1; i < params->n_params; i++)
        if (kl_params_shows (params, i) && params->table[i].type <= KL_PARAM_CHOICE && g_rand_boolean (rand))
          {
            kl_params_set (params, i, draw_value (rand, &params->table[i], params->value[i]));
            if (state->lesson->adjust != NULL)
              state->lesson->adjust (params, i);
          }
      if (kl_params_check (params, NULL) && kl_lesson_state_edit (state, params, KL_EDIT_ALONE, NULL))
        return;
    }
}

/* Such as the one for the next example. */
static void
press_button (GRand *rand, KlLessonState *state)
{
  int index = g_rand_int_range (rand, 0, state->lesson->n_commands);
  const KlCommand *command = &state->lesson->commands[index];

  if (command->has_button
      && (command->is_shown == NULL || command->is_shown (kl_lesson_state_get_params (state))))
    kl_lesson_state_run_command (state, index, NULL);
}

/* Round 0 keeps the usual layers, units and graphs. */
static void
vary_view (GRand *rand, KlLessonState *state, int round)
{
  KlGraphOffers offers = kl_lesson_state_offer_graphs (state);

  state->layers = round == 0 ? state->layers : round % 2 == 1 ? G_MAXUINT : g_rand_int (rand);
  state->notation.system = round % 3 == 2 ? KL_UNITS_US : KL_UNITS_SI;
  if (round % 6 == 3 && offers.count > 0)
    kl_graph_choice_enlarge (&state->view.graphs, offers.of[g_rand_int_range (rand, 0, offers.count)].id);
  else if (round % 6 > 3)
    kl_graph_choice_show (&state->view.graphs, &offers, round % 6 == 4 ? G_MAXUINT : 0);
}

static void
check_run (const Survey *survey, KlLessonState *state, const char *name, int round)
{
  KlRecording *run = state->player.recording;
  double end =
      kl_recording_is_whole (run) ? kl_recording_get_end (run) : 400 * kl_recording_get_motion (run)->step;

  kl_test_run_until (state, end * (round % 4 == 1 ? 1 : g_rand_double_range (survey->rand, 0.01, 1)));
  check_screens (survey, state, name);
}

static Survey
start_survey (void)
{
  static PangoContext *pango;

  if (pango == NULL)
    {
      pango = kl_canvas_new_pango_context ();
      kl_text_keep_layouts (pango);
    }
  return (Survey){ g_rand_new_with_seed (SEED), pango };
}

static void
test_scenes (gconstpointer data)
{
  const KlLesson *lesson = data;
  const KlChoice *scenes = lesson->params[SCENE].choices;
  Survey survey = start_survey ();

  for (int scene = 0; scenes[scene].name != NULL; scene++)
    for (int round = 0; round < count_rounds (); round++)
      {
        g_autoptr (KlLessonState) state = kl_lesson_state_new (lesson);
        g_autofree char *name = g_strdup_printf ("%s-%d", scenes[scene].name, round);

        g_assert_true (kl_lesson_state_set (state, SCENE, scene));
        for (int i = 0; i < round && lesson->n_commands > 0; i++)
          press_button (survey.rand, state);
        if (round > 1)
          shuffle (survey.rand, state);
        vary_view (survey.rand, state, round);
        if (round == 0)
          check_screens (&survey, state, name);
        check_run (&survey, state, name, round);
      }
  g_rand_free (survey.rand);
}

/* The other lists change a picture as much as its scene does. */
static void
test_choices (gconstpointer data)
{
  const KlLesson *lesson = data;
  Survey survey = start_survey ();

  for (int param = SCENE + 1; param < lesson->n_params; param++)
    for (int choice = 0;
         lesson->params[param].choices != NULL && lesson->params[param].choices[choice].name != NULL;
         choice++)
      for (int round = 0; round < count_rounds () / 3; round++)
        {
          g_autoptr (KlLessonState) state = kl_lesson_state_new (lesson);
          g_autofree char *name = g_strdup_printf ("%s-%s-%d", lesson->params[param].name,
                                                   lesson->params[param].choices[choice].name, round);

          for (int attempt = 0; attempt < 8 && (attempt < round || !kl_params_shows (state->draft, param));
               attempt++)
            kl_lesson_state_set (state, SCENE, draw_value (survey.rand, &lesson->params[SCENE], 0));
          kl_lesson_state_set (state, param, choice);
          vary_view (survey.rand, state, round);
          check_run (&survey, state, name, round);
        }
  g_rand_free (survey.rand);
}

/* Scales the example's givens, but keeps their kinds and signs. */
static void
type_other_givens (GRand *rand, KlProblemForm *form)
{
  g_autofree KlProblem *problem = g_memdup2 (kl_problem_form_get_problem (form), sizeof *problem);

  for (const KlGiven *given = problem->givens; given < problem->givens + problem->n_givens; given++)
    if (!kl_mask_has (form->fixed, given->quantity) && g_rand_boolean (rand))
      {
        g_autofree char *text =
            kl_kind_format (problem->model->quantities[given->quantity].kind,
                            given->value * exp2 (g_rand_double_range (rand, -2, 1)), KL_NOTATION_DEFAULT);

        kl_problem_form_type (form, given->quantity, text);
      }
}

static void
test_set_ups (gconstpointer data)
{
  const KlLesson *lesson = data;
  Survey survey = start_survey ();

  for (const KlSolvable *set_up = lesson->solvables; set_up < lesson->solvables + lesson->n_solvables;
       set_up++)
    for (int round = 0; round < count_rounds (); round++)
      {
        g_autoptr (KlLessonState) state = kl_lesson_state_new (lesson);
        g_autoptr (KlProblemForm) form = kl_problem_form_new (state, set_up);
        g_autofree char *figure = g_strdup_printf ("figure-of-%s-%d", kl_solvable_get_name (set_up), round);
        g_autofree char *run = g_strdup_printf ("run-of-%s-%d", kl_solvable_get_name (set_up), round);

        kl_problem_form_open_example (form);
        g_assert_nonnull (kl_lesson_state_get_frame (state).problem);
        if (round > 0)
          type_other_givens (survey.rand, form);
        vary_view (survey.rand, state, round);
        kl_player_rewind (&state->player);
        check_screens (&survey, state, figure);
        check_run (&survey, state, run, round);
      }
  g_rand_free (survey.rand);
}

static void
assert_fault (KlRect box, const char *expected)
{
  const KlPoint size = { 300, 200 };
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) size.x, (int) size.y);
  cairo_t *cr = cairo_create (surface);
  g_auto (KlCanvas) canvas = { 0 };

  kl_canvas_init (&canvas, cr, KL_THEME_LIGHT, KL_NOTATION_DEFAULT);
  kl_canvas_begin (&canvas, &(KlCamera){ .area = { 0, 0, size.x, size.y } });
  kl_draw_paragraph (&canvas, (KlRect){ 10, 10, 110, 30 }, "first", KL_FONT_PLAIN, KL_INK_TEXT, 0);
  kl_draw_arrow (&canvas, kl_point (100, 180), kl_point (200, 80), (KlPen){ KL_INK_TEXT, 2 });
  kl_draw_paragraph (&canvas, box, "second", KL_FONT_PLAIN, KL_INK_TEXT, 0);
  kl_canvas_end (&canvas);

  g_autofree char *fault = kl_test_find_layout_fault (&canvas, size);
  g_assert_true (expected == NULL ? fault == NULL : fault != NULL && strstr (fault, expected) != NULL);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
test_faults_are_found (void)
{
  assert_fault ((KlRect){ 20, 15, 120, 35 }, "touches");
  assert_fault ((KlRect){ 130, 120, 230, 140 }, "on an arrow");
  assert_fault ((KlRect){ 280, 10, 380, 30 }, "leaves the canvas");
  /* Within the arrow's box, but beside the arrow. */
  assert_fault ((KlRect){ 160, 155, 260, 175 }, NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/layout/faults-are-found", test_faults_are_found);
  kl_test_add_for_lessons ("scenes", test_scenes);
  kl_test_add_for_lessons ("choices", test_choices);
  kl_test_add_for_lessons ("set-ups", test_set_ups);
  return g_test_run ();
}
