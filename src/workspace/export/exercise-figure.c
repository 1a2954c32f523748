#include "workspace/export/exercise-figure.h"

#include "draw/sketch/graph-figure.h"
#include "workspace/export/figure.h"
#include "workspace/lesson/scene-text.h"

#define PIXELS_PER_POINT 2
#define GRAPH_MARGIN 10

GHashTable *
kl_figure_states_new (void)
{
  return g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) kl_lesson_state_free);
}

/* A protractor would find an angle in a picture. */
static gboolean
asks_for_angle (const KlExercise *exercise)
{
  for (guint i = 0; i < exercise->parts->len; i++)
    if (kl_dimension_equal (kl_unit_get_dimension (&kl_exercise_get_part (exercise, i)->unit),
                            kl_kind_get_dimension (KL_KIND_ANGLE)))
      return TRUE;
  return FALSE;
}

const KlLessonState *
kl_figure_states_pose (GHashTable *states, const KlExercise *exercise)
{
  const KlLesson *lesson = exercise->template->lesson;
  KlStatedProblem figure;

  if (asks_for_angle (exercise) || !kl_exercise_get_figure (exercise, &figure)
      || (figure.givens.known & ~kl_model_get_gravity (figure.model)) == 0 || figure.asked == 0)
    return NULL;

  g_autoptr (KlParams) params = kl_exercise_new_scene (exercise, NULL);
  if (params == NULL)
    return NULL;
  if (!g_hash_table_contains (states, lesson))
    g_hash_table_insert (states, (gpointer) lesson, kl_lesson_state_new (lesson));

  KlLessonState *state = g_hash_table_lookup (states, lesson);
  state->view.hides_results = state->view.hides_future = TRUE;
  state->layers = 0;
  if (!kl_scene_show (state, params, NULL))
    return NULL;
  kl_lesson_state_pose (state, &figure);
  return state;
}

static void
draw_shown_graph (cairo_t *cr, const KlGraphTask *graphs, KlPoint size)
{
  g_auto (KlCanvas) canvas = { 0 };

  kl_canvas_init (&canvas, cr, KL_THEME_LIGHT, KL_NOTATION_DEFAULT);
  kl_draw_graph (&canvas,
                 (KlRect){ .left = GRAPH_MARGIN,
                           .top = GRAPH_MARGIN,
                           .right = size.x - GRAPH_MARGIN,
                           .bottom = size.y - GRAPH_MARGIN },
                 graphs, graphs->shown);
}

GBytes *
kl_exercise_new_png (const KlExercise *exercise, const KlLessonState *figure, const KlJob *job,
                     GError **error)
{
  KlPoint size = { KL_QUIZ_FIGURE_WIDTH, KL_QUIZ_FIGURE_HEIGHT };
  g_autoptr (KlOutput) output = kl_output_new (
      KL_FORMAT_PNG, kl_point (PIXELS_PER_POINT * size.x, PIXELS_PER_POINT * size.y), "", job, error);

  if (output == NULL)
    return NULL;
  cairo_set_source_rgb (output->cr, 1, 1, 1);
  cairo_paint (output->cr);
  cairo_scale (output->cr, PIXELS_PER_POINT, PIXELS_PER_POINT);
  if (kl_exercise_shows_graph (exercise))
    draw_shown_graph (output->cr, exercise->graphs, size);
  else
    kl_draw_bare_scene (output->cr, figure, KL_THEME_LIGHT, size);
  return kl_output_finish (output, error);
}
