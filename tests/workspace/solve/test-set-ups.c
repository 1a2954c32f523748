/* Every set-up of every lesson, and how Solve and Explore share one scene. */
#include "lessons/body-param.h"
#include "lessons/registry.h"
#include "support/lesson-state.h"
#include "support/near.h"
#include "workspace/deck/saved-scene.h"
#include "workspace/export/thumbnail.h"

static int
count_scenes (const KlLesson *lesson)
{
  int count = 0;

  while (lesson->params[KL_SCENE_PARAM].choices[count].name != NULL)
    count++;
  return count;
}

static KlProblemForm *
open_example (KlLessonState *state, const KlSolvable *solvable)
{
  KlProblemForm *form = kl_problem_form_new (state, solvable);

  g_test_message ("%s", kl_solvable_get_name (solvable));
  kl_problem_form_open_example (form);
  kl_problem_form_show (form);
  return form;
}

static void
test_table (gconstpointer data)
{
  const KlLesson *lesson = data;

  g_assert_cmpint (lesson->params[KL_SCENE_PARAM].type, ==, KL_PARAM_CHOICE);
  for (const KlSolvable *solvable = lesson->solvables; solvable < lesson->solvables + lesson->n_solvables;
       solvable++)
    {
      g_autoptr (KlLessonState) state = kl_lesson_state_new (lesson);
      g_autoptr (KlProblemForm) form = open_example (state, solvable);
      const KlStatedProblem *figure = kl_lesson_state_get_frame (state).problem;
      const KlSolvable *general = NULL;

      g_assert_true (kl_lesson_find_solvable (lesson, kl_solvable_get_name (solvable), NULL) == solvable);
      g_assert_true (kl_lessons_find_for_model (solvable->model, &general) == lesson);
      g_assert_null (general->fixed);
      for (const KlSolvable *other = lesson->solvables; other < solvable; other++)
        g_assert_cmpstr (kl_solvable_get_title (other), !=, kl_solvable_get_title (solvable));
      if (solvable->body != NULL)
        g_assert_cmpstr (kl_body_choices[kl_solvable_get_body (solvable)].name, ==, solvable->body);
      for (const int *row = solvable->rows; *row != KL_NO_QUANTITY; row++)
        g_assert_false (kl_mask_has (form->fixed | solvable->hidden, *row));

      g_assert_cmpstr (form->message, ==, NULL);
      g_assert_false (state->is_outdated);
      g_assert_nonnull (figure);
      g_assert_cmpuint (figure->asked, !=, 0);
      g_assert_cmpuint ((figure->givens.known | figure->asked) & (form->fixed | solvable->hidden), ==, 0);
      g_assert_cmpint (kl_scene_get_body (kl_lesson_state_get_params (state)), ==,
                       kl_solvable_get_body (solvable));
    }
}

static void
assert_comes_back (const KlLessonState *state, const KlProblemForm *form)
{
  g_autoptr (KlSavedScene) saved = kl_saved_scene_capture (state, form);
  g_autoptr (KlKeyGroup) group = kl_key_group_new ("Slide");
  g_autoptr (KlLessonState) fresh = kl_lesson_state_new (state->lesson);
  g_autoptr (GError) error = NULL;

  kl_saved_scene_write (saved, group);

  g_autoptr (KlSavedScene) read = kl_saved_scene_read (group, 0, &error);
  g_assert_no_error (error);
  g_assert_true (read->solvable == form->solvable);

  g_autoptr (KlProblemForm) again = kl_problem_form_new (fresh, read->solvable);
  g_assert_true (kl_saved_scene_show (read, fresh, again, NULL));
  g_assert_nonnull (kl_lesson_state_get_frame (fresh).problem);
  g_assert_cmpint (again->body, ==, kl_scene_get_body (kl_lesson_state_get_params (state)));
  for (int q = 0; q < KL_MAX_QUANTITIES; q++)
    g_assert_cmpstr (again->texts[q], ==, form->texts[q]);
}

static void
test_saved (gconstpointer data)
{
  const KlLesson *lesson = data;

  for (int i = 0; i < lesson->n_solvables; i++)
    {
      g_autoptr (KlLessonState) state = kl_lesson_state_new (lesson);
      g_autoptr (KlProblemForm) form = open_example (state, &lesson->solvables[i]);

      assert_comes_back (state, form);
      kl_problem_form_name_body (form, KL_BODY_BOAT);
      assert_comes_back (state, form);
      g_assert_true (kl_problem_form_undo (form));
      g_assert_cmpint (form->body, ==, kl_solvable_get_body (form->solvable));
    }
}

/* Every given is changed, so that whatever reaches the scene differs from the examples. */
static void
retype (KlProblemForm *form)
{
  for (int q = 0; q < form->solvable->model->n_quantities; q++)
    if (form->texts[q] != NULL && !kl_mask_has (form->fixed, q))
      {
        g_autofree char *text = g_strdup_printf ("0.93*(%s)", form->texts[q]);

        kl_problem_form_type (form, q, text);
      }
  kl_problem_form_name_body (form, KL_BODY_BOAT);
}

static void
test_nothing_leaks (gconstpointer data)
{
  const KlLesson *lesson = data;
  g_autoptr (KlLessonState) state = kl_lesson_state_new (lesson);

  for (int scene = 0; scene < count_scenes (lesson) && lesson->n_solvables > 0; scene++)
    {
      g_autoptr (KlLessonState) untouched = kl_lesson_state_new (lesson);

      kl_lesson_state_choose_scene (untouched, scene);
      g_assert_cmpint (kl_params_get_int (kl_lesson_state_get_params (untouched), KL_SCENE_PARAM), ==, scene);
      for (int i = 0; i < lesson->n_solvables; i++)
        {
          g_autoptr (KlProblemForm) form = open_example (state, &lesson->solvables[i]);

          retype (form);
          kl_lesson_state_choose_scene (state, scene);
          g_assert_true (
              kl_params_equal (kl_lesson_state_get_params (state), kl_lesson_state_get_params (untouched)));
          g_assert_null (kl_lesson_state_get_frame (state).problem);
        }
    }
}

static void
test_turns (gconstpointer data)
{
  const KlLesson *lesson = data;

  for (int i = 0; i < lesson->n_solvables; i++)
    {
      g_autoptr (KlLessonState) state = kl_lesson_state_new (lesson);

      kl_lesson_state_choose_scene (state, i % count_scenes (lesson));

      g_autoptr (KlParams) explored = kl_params_copy (kl_lesson_state_get_params (state));
      g_autoptr (KlProblemForm) form = open_example (state, &lesson->solvables[i]);
      retype (form);

      g_autoptr (KlParams) solved = kl_params_copy (kl_lesson_state_get_params (state));
      kl_lesson_state_take_turn (state, FALSE);
      g_assert_true (kl_params_equal (kl_lesson_state_get_params (state), explored));
      kl_lesson_state_take_turn (state, TRUE);
      g_assert_true (kl_params_equal (kl_lesson_state_get_params (state), solved));

      /* Undo takes the problem into Explore, and so does a drag. */
      kl_lesson_state_take_turn (state, FALSE);
      kl_lesson_state_undo (state);
      g_assert_true (kl_params_equal (kl_lesson_state_get_params (state), solved));
      kl_problem_form_open_example (form);
      kl_lesson_state_edit (state, solved, KL_EDIT_BY_DRAG, NULL);
      kl_lesson_state_take_turn (state, FALSE);
      g_assert_true (kl_params_equal (kl_lesson_state_get_params (state), solved));
    }
}

static void
test_gravity (void)
{
  g_autoptr (KlLessonState) state = kl_lesson_state_new (kl_lessons_find ("incline", NULL));

  kl_lesson_state_assume_gravity (state, 9.81);
  kl_lesson_state_choose_scene (state, 1);
  kl_assert_near (state->draft->value[kl_params_find (state->draft, "g")], 9.81);
}

static void
test_matching (void)
{
  static const char *const cases[][2] = {
    { "incline m=2;angle=30", "incline" },
    { "incline m=70;angle=90;a=2", "lift" },
    { "incline m=70;angle=90;mu_k=0.2;F=900", "incline" },
    { "pulley m=2;m2=3;angle=90", "atwood" },
    { "pulley m=2;m2=3;angle=0", "pulley" },
  };
  const KlLesson *incline = kl_lessons_find ("incline", NULL);
  const KlSolvable *slope = kl_lesson_find_solvable (incline, "incline", NULL),
                   *pulley = kl_lesson_find_solvable (incline, "pulley", NULL);
  KlSolvable table[] = { *slope, *pulley, *slope, *pulley };
  const KlLesson lesson = { .solvables = table, .n_solvables = G_N_ELEMENTS (table) };

  table[2].name = "lift";
  table[2].fixed = "angle=90°; mu_k=0";
  table[3].name = "atwood";
  table[3].fixed = "angle=90°";
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (GStrv) words = g_strsplit_set (cases[i][0], " =;", -1);
      KlProblem problem;

      kl_problem_init (&problem, kl_lesson_find_solvable (&lesson, words[0], NULL)->model);
      for (char **word = words + 1; *word != NULL; word += 2)
        g_assert_true (kl_problem_read_given (&problem, word[0], word[1], NULL, NULL));
      g_assert_cmpstr (kl_solvable_get_name (kl_lesson_match_solvable (&lesson, &problem)), ==, cases[i][1]);
    }
}

/* No two pictures of one grid are the same, and each covers its whole tile. */
static void
check_pictures (const KlLesson *lesson, int count,
                void (*draw) (cairo_t *, const KlLesson *, int, KlTheme, KlPoint))
{
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

  for (int i = 0; i < count; i++)
    {
      cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 144, 96);
      cairo_t *cr = cairo_create (image);

      g_test_message ("picture %d", i);
      draw (cr, lesson, i, KL_THEME_DARK, kl_point (144, 96));
      cairo_destroy (cr);
      cairo_surface_flush (image);

      const guint32 *pixels = (gconstpointer) cairo_image_surface_get_data (image);
      for (int p = 0; p < 144 * 96; p++)
        g_assert_cmpuint (pixels[p] >> 24, >, 0);
      g_assert_true (g_hash_table_add (seen, g_bytes_new (pixels, sizeof *pixels * 144 * 96)));
      cairo_surface_destroy (image);
    }
}

static void
test_pictures (gconstpointer data)
{
  const KlLesson *lesson = data;

  check_pictures (lesson, count_scenes (lesson), kl_draw_scene_thumbnail);
  check_pictures (lesson, lesson->n_solvables, kl_draw_solvable_thumbnail);
}

/* v = v_t (1 − e^(−g t/v_t)), where drag that grew with the square would give 15.1 m/s. */
static void
test_blank_extra (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("projectile", "");
  g_autoptr (KlProblemForm) form =
      open_example (state, kl_lesson_find_solvable (state->lesson, "linear-drag", NULL));
  const KlModel *model = form->solvable->model;

  kl_problem_form_clear (form);
  kl_problem_form_type (form, kl_model_find_quantity (model, "v_terminal"), "20");
  kl_problem_form_type (form, kl_model_find_quantity (model, "t"), "2");
  kl_assert_near (kl_problem_form_get_solution (form)->values.of[kl_model_find_quantity (model, "v")].value,
                  20 * (1 - exp (-0.98)));

  g_autofree char *givens = kl_problem_form_dup_givens (form);
  kl_assert_says (givens, "find = b");
}

static void
test_what_is_missing (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("incline", "");
  g_autoptr (KlProblemForm) lift =
      open_example (state, kl_lesson_find_solvable (state->lesson, "lift", NULL));
  g_autoptr (KlProblemForm) stack =
      open_example (state, kl_lesson_find_solvable (state->lesson, "stack", NULL));

  /* With no force given, a lift is not taken to be falling. */
  kl_problem_form_type (lift, kl_model_find_quantity (lift->solvable->model, "F"), "");
  kl_assert_says (lift->message, "not enough");
  kl_problem_form_type (stack, kl_model_find_quantity (stack->solvable->model, "F"), "");
  g_assert_cmpstr (stack->message, ==, NULL);
  g_assert_cmphex (kl_lesson_state_get_frame (state).problem->asked, ==,
                   KL_BIT (kl_model_find_quantity (stack->solvable->model, "F_max")));
}

static void
test_matching_by_extra (void)
{
  const KlLesson *lesson = kl_lessons_find ("projectile", NULL);
  const KlSolvable *wall = kl_lesson_find_solvable (lesson, "wall", NULL);
  KlProblem problem;

  kl_problem_init (&problem, wall->model);
  g_assert_true (kl_problem_read_given (&problem, "wall_x", "10", NULL, NULL));
  g_assert_true (kl_lesson_match_solvable (lesson, &problem) == wall);
}

static void
test_refused_text_stays (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("projectile", "");
  g_autoptr (KlProblemForm) form = open_example (state, &state->lesson->solvables[0]);
  int speed = kl_params_find (state->draft, "v0");

  kl_problem_form_type (form, kl_model_find_quantity (form->solvable->model, "v0"), "31");
  g_assert_false (kl_lesson_state_type (state, speed, ""));
  kl_lesson_state_take_turn (state, FALSE);
  g_assert_nonnull (state->fields[speed].error);
  kl_assert_near (state->draft->value[speed], 31);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  kl_test_add_for_lessons ("set-ups/table", test_table);
  kl_test_add_for_lessons ("set-ups/saved", test_saved);
  kl_test_add_for_lessons ("set-ups/nothing-leaks", test_nothing_leaks);
  kl_test_add_for_lessons ("set-ups/turns", test_turns);
  kl_test_add_for_lessons ("set-ups/pictures", test_pictures);
  g_test_add_func ("/set-ups/blank-extra", test_blank_extra);
  g_test_add_func ("/set-ups/refused-text-stays", test_refused_text_stays);
  g_test_add_func ("/set-ups/what-is-missing", test_what_is_missing);
  g_test_add_func ("/set-ups/matching-by-extra", test_matching_by_extra);
  g_test_add_func ("/set-ups/gravity", test_gravity);
  g_test_add_func ("/set-ups/matching", test_matching);
  return g_test_run ();
}
