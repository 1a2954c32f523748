/* A figure keeps clear of the card that lies over its scene, and a label of a faint run's arrows. */
#include "physics/diagram/diagram-key.h"
#include "support/lesson-state.h"
#include "workspace/solve/problem-form.h"

/* In a window of 1366×768: the scene, and the forces card with its buttons alone and with its drawing. */
static const KlPoint scene_size = { 758, 658 };
static const KlRect cards[] = { { 12, 12, 342, 104 }, { 12, 12, 342, 378 } };

static cairo_t *
new_image (KlPoint size)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) size.x, (int) size.y);
  cairo_t *cr = cairo_create (image);

  cairo_surface_destroy (image);
  return cr;
}

/* The pixels under the card that the scene paints, without its backdrop. */
static int
count_covered (const KlLessonState *state, KlPoint size)
{
  KlRect card = state->view.panel_card;
  cairo_t *cr = new_image (size);
  cairo_surface_t *image = cairo_get_target (cr);
  g_auto (KlCanvas) canvas = { 0 };
  KlSnapshot snapshot;
  int count = 0;

  kl_lesson_state_take_snapshot (state, size, &snapshot);
  kl_canvas_init (&canvas, cr, KL_THEME_LIGHT, state->notation);
  canvas.panel_card = card;
  canvas.is_wordless = TRUE;
  kl_canvas_begin (&canvas, &snapshot.picture.scene);
  state->lesson->draw (&snapshot.frame, &canvas);
  kl_canvas_end (&canvas);
  cairo_surface_flush (image);
  for (gsize y = (gsize) card.top; y < (gsize) card.bottom; y++)
    for (gsize x = (gsize) card.left; x < (gsize) card.right; x++)
      count += ((const guint32 *) (cairo_image_surface_get_data (image)
                                   + y * cairo_image_surface_get_stride (image)))[x]
               != 0;
  cairo_destroy (cr);
  return count;
}

static void
test_figures (gconstpointer data)
{
  const KlLesson *lesson = data;

  for (const KlSolvable *set_up = lesson->solvables; set_up < lesson->solvables + lesson->n_solvables;
       set_up++)
    {
      g_autoptr (KlLessonState) state = kl_lesson_state_new (lesson);
      g_autoptr (KlProblemForm) form = kl_problem_form_new (state, set_up);
      KlDiagramKey key;

      kl_problem_form_open_example (form);
      kl_lesson_state_hide (state, KL_HIDE_RESULTS | KL_HIDE_FORCES);
      for (guint i = 0; i < G_N_ELEMENTS (cards) && kl_diagram_key_init (&key, form->answer, 0); i++)
        {
          state->view.panel_card = cards[i];

          int count = count_covered (state, scene_size);
          if (count > 0)
            {
              g_test_message ("Card %u covers %d pixels of %s.", i, count, kl_solvable_get_name (set_up));
              g_test_fail ();
            }
        }
    }
}

static void
test_faint_arrow (void)
{
  const KlPoint size = { 300, 200 };
  cairo_t *cr = new_image (size);
  g_auto (KlCanvas) canvas = { 0 };

  kl_canvas_init (&canvas, cr, KL_THEME_LIGHT, KL_NOTATION_DEFAULT);
  kl_canvas_begin (&canvas, &(KlCamera){ .area = { 0, 0, size.x, size.y } });
  canvas.is_ghost = TRUE;
  kl_draw_arrow (&canvas, kl_point (20, 100), kl_point (280, 100), (KlPen){ KL_INK_TEXT, 2 });
  canvas.is_ghost = FALSE;
  kl_draw_vector (&canvas, kl_point (20, 100), kl_point (40, 0), (KlPen){ KL_INK_TEXT, 2 }, "v",
                  KL_KIND_SPEED, 3);
  kl_canvas_end (&canvas);

  KlRect label = g_array_index (canvas.written, KlRect, 0);
  g_assert_true (label.bottom < 100 || label.top > 100);
  cairo_destroy (cr);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  kl_test_add_for_lessons ("figures", test_figures);
  g_test_add_func ("/clearance/faint-arrow", test_faint_arrow);
  return g_test_run ();
}
