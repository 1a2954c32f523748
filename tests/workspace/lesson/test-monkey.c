/* Random edits, seeks, drags and undos, at extreme values. With -m thorough, 100,000 of them in all.
 * Slow moves are reported, and never fail the test, since machines differ. */
#include <time.h>

#include "support/lesson-state.h"
#include "support/near.h"
#include "workspace/solve/problem-form.h"

#define N_MOVES (g_test_thorough () ? 16667 : 350)
#define STALL_S 1.0

typedef struct
{
  GRand *random;
  KlLessonState *lesson_state;
  KlPointer pointer;
} Monkey;

static int
pick (Monkey *monkey, int count)
{
  return g_rand_int_range (monkey->random, 0, count);
}

static double
pick_number (Monkey *monkey)
{
  static const double edges[] = { 0, 1, -1, 90, -90, 180, 45, 2000, 1e-29, 1e29, -1e29 };

  if (pick (monkey, 4) == 0)
    return edges[pick (monkey, G_N_ELEMENTS (edges))];
  return (pick (monkey, 5) == 0 ? -1 : 1)
         * pow (10, pick (monkey, 3) == 0 ? g_rand_double_range (monkey->random, -9, 9)
                                          : g_rand_double_range (monkey->random, -1, 2));
}

static void
edit (Monkey *monkey)
{
  static const char *const texts[] = { "3 kg", "12 ft²", "-40 °C", "K",           "",   "1e300 km", "mph",
                                       "0 m",  "<b>&",   "1 2 3",  "256 px/step", "N·m" };
  int index = pick (monkey, monkey->lesson_state->lesson->n_params), n_choices = 0;
  const KlParam *param = &monkey->lesson_state->lesson->params[index];
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  while (param->choices != NULL && param->choices[n_choices].name != NULL)
    n_choices++;
  if (param->flags & KL_PARAM_SIMULATE_ONLY)
    return;
  if (param->type == KL_PARAM_SWITCH || param->type == KL_PARAM_CHOICE)
    kl_lesson_state_set (monkey->lesson_state, index, pick (monkey, MAX (n_choices, 2)));
  else if (param->type == KL_PARAM_TEXT || pick (monkey, 10) == 0)
    kl_lesson_state_type (monkey->lesson_state, index, texts[pick (monkey, G_N_ELEMENTS (texts))]);
  else
    kl_lesson_state_type (monkey->lesson_state, index,
                          g_ascii_formatd (text, sizeof text, param->type == KL_PARAM_COUNT ? "%.0f" : "%.3g",
                                           pick_number (monkey)));
}

static void
solve (Monkey *monkey)
{
  const KlLesson *lesson = monkey->lesson_state->lesson;
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  if (lesson->n_solvables == 0)
    return;

  g_autoptr (KlProblemForm) form =
      kl_problem_form_new (monkey->lesson_state, &lesson->solvables[pick (monkey, lesson->n_solvables)]);
  kl_problem_form_show (form);
  for (int i = 0; i < 2; i++)
    kl_problem_form_type (
        form, pick (monkey, form->solvable->model->n_quantities),
        pick (monkey, 3) == 0 ? "" : g_ascii_formatd (text, sizeof text, "%.3g", pick_number (monkey)));
  g_ptr_array_unref (kl_problem_form_new_working (form, ~(KlMask) 0));
}

static KlPoint
pick_pixel (Monkey *monkey)
{
  return kl_point (pick (monkey, 1400) - 200, pick (monkey, 1000) - 200);
}

static void
drag (Monkey *monkey)
{
  if (pick (monkey, 3) == 0)
    kl_pointer_press (&monkey->pointer, pick_pixel (monkey));
  else
    for (int i = pick (monkey, 3); i >= 0; i--)
      kl_pointer_select_next (&monkey->pointer);
  for (int i = 0; i < 3; i++)
    {
      kl_pointer_nudge (&monkey->pointer, kl_point_move (pick_pixel (monkey), KL_TEST_CANVAS, -0.5));
      kl_pointer_move (&monkey->pointer, pick_pixel (monkey));
      kl_player_step (&monkey->lesson_state->player, 1);
    }
  if (pick (monkey, 8) == 0)
    kl_pointer_activate (&monkey->pointer, NULL);
  kl_pointer_deselect (&monkey->pointer);
}

static void
play (Monkey *monkey)
{
  double first, last;

  kl_recording_get_span (monkey->lesson_state->player.recording, &first, &last);
  kl_player_seek (&monkey->lesson_state->player, g_rand_double_range (monkey->random, -0.1, 1.2) * last);
  for (int i = pick (monkey, 12); i >= 0; i--)
    kl_player_step (&monkey->lesson_state->player, pick (monkey, 5) == 0 ? -1 : 1);
}

static void
use_tool (Monkey *monkey)
{
  KlLessonState *state = monkey->lesson_state;

  if (state->lesson->n_commands > 0)
    kl_lesson_state_run_command (state, pick (monkey, state->lesson->n_commands), NULL);
  state->layers = g_rand_int (monkey->random);
  state->notation = (KlNotation){ pick (monkey, 2), 1 + pick (monkey, 10) };
  kl_lesson_state_pin (state, pick (monkey, 4) == 0);
  kl_pointer_show_tape (&monkey->pointer, pick (monkey, 4) == 0);
  if (pick (monkey, 2) == 0)
    kl_pointer_fit (&monkey->pointer);
  else
    kl_pointer_zoom (&monkey->pointer, pick (monkey, 9) - 4, NULL);
}

static void
travel (Monkey *monkey)
{
  for (int i = pick (monkey, 6); i >= 0; i--)
    (pick (monkey, 4) == 0 ? kl_lesson_state_redo : kl_lesson_state_undo) (monkey->lesson_state);
}

static void
assert_sane (const KlLessonState *state)
{
  g_autofree char *report = kl_test_dup_report (state);

  if (g_regex_match_simple ("\\b(nan|inf)\\b", report, G_REGEX_CASELESS, 0))
    g_error ("%s reports %s", state->lesson->id, report);
  g_assert_true (isfinite (kl_lesson_state_get_frame (state).t));
}

/* An exported figure or a squeezed pane can have any shape, and Cairo gives up for good at a scale of zero.
 */
static void
draw_at_any_size (Monkey *monkey)
{
  KlPoint size =
      kl_point (1 + pick (monkey, 1 << pick (monkey, 12)), 1 + pick (monkey, 1 << pick (monkey, 12)));
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 16, 16);
  cairo_t *cr = cairo_create (surface);
  KlSnapshot snapshot;
  KlCanvas canvas;

  kl_lesson_state_take_snapshot (monkey->lesson_state, size, &snapshot);
  kl_canvas_init (&canvas, cr, KL_THEME_DARK, monkey->lesson_state->notation);
  kl_picture_layout_draw (&snapshot.picture, &snapshot.frame, snapshot.ghost, &monkey->lesson_state->view,
                          &canvas);
  g_assert_cmpstr (cairo_status_to_string (cairo_status (cr)), ==,
                   cairo_status_to_string (CAIRO_STATUS_SUCCESS));
  kl_canvas_clear (&canvas);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static char *
dup_fields (const KlLessonState *state)
{
  GString *fields = g_string_new (NULL);

  for (int i = 0; i < state->lesson->n_params; i++)
    {
      const KlParam *param = &state->lesson->params[i];

      if (param->type != KL_PARAM_TEXT)
        g_string_append_printf (fields, " %s=%g", param->name, kl_lesson_state_get_params (state)->value[i]);
    }
  return g_string_free (fields, FALSE);
}

static void
test_lesson (gconstpointer lesson)
{
  static void (*const moves[]) (Monkey *) = { edit, edit, edit, edit,     solve,  drag,
                                              drag, play, play, use_tool, travel, draw_at_any_size };
  g_autoptr (GRand) random = g_rand_new_with_seed (20263);
  g_autoptr (KlLessonState) state = NULL;
  Monkey monkey = { random };
  double slowest = 0;

  for (int move = 0; move < N_MOVES; move++)
    {
      /* A fresh start now and then, or every run would be an absurd one. */
      if (move % 50 == 0)
        {
          g_clear_pointer (&state, kl_lesson_state_free);
          monkey.lesson_state = state = kl_lesson_state_new (lesson);
          monkey.pointer = (KlPointer){ state, KL_TEST_CANVAS };
        }

      clock_t start = clock ();
      int kind = pick (&monkey, G_N_ELEMENTS (moves));
      moves[kind](&monkey);
      assert_sane (state);
      if (move % 5 == 0)
        cairo_surface_destroy (kl_test_draw (state, KL_TEST_CANVAS, KL_THEME_LIGHT));

      double seconds = (double) (clock () - start) / CLOCKS_PER_SEC;
      g_autofree char *fields = seconds > STALL_S ? dup_fields (state) : NULL;
      if (fields != NULL)
        g_test_message ("Move %d, of kind %d, stalled for %.1f s with%s", move, kind, seconds, fields);
      slowest = MAX (slowest, seconds);
    }
  g_test_message ("The slowest move took %.2f s of processor time.", slowest);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  kl_test_add_for_lessons ("monkey", test_lesson);
  return g_test_run ();
}
