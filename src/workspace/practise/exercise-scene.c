#include "lessons/registry.h"
#include "workspace/lesson/scene-text.h"
#include "workspace/practise/exercise.h"
#include "workspace/practise/fill-in.h"
#include "workspace/solve/guess.h"

/* NULL unless @line is a stage that the template's own lesson can show. */
static const KlSolvable *
find_solvable (const KlExercise *exercise, const KlSheetLine *line)
{
  const KlSolvable *solvable = NULL;

  return line != NULL && line->stage != NULL
                 && kl_lessons_find_for_model (line->stage->problem->model, &solvable)
                        == exercise->template->lesson
             ? solvable
             : NULL;
}

/* The one that the template names, or else the last. */
static const KlSheetLine *
find_shown_line (const KlExercise *exercise)
{
  if (exercise->template->shown_stage != NULL)
    return kl_sheet_find_line (exercise->sheet, exercise->template->shown_stage);
  for (guint i = kl_sheet_get_n_lines (exercise->sheet); i-- > 0;)
    if (find_solvable (exercise, kl_sheet_get_line (exercise->sheet, i)) != NULL)
      return kl_sheet_get_line (exercise->sheet, i);
  return NULL;
}

KlParams *
kl_exercise_new_scene (const KlExercise *exercise, GError **error)
{
  const KlTemplate *template = exercise->template;
  const KlSheetLine *line = find_shown_line (exercise);
  const KlSolvable *solvable = find_solvable (exercise, line);

  if (solvable == NULL && template->scene == NULL)
    return NULL;

  g_autofree char *settings =
      kl_fill_in (exercise->sheet, template->scene != NULL ? template->scene : "", TRUE, error);
  g_autoptr (KlParams) params = settings != NULL ? kl_scene_read (template->lesson, settings, error) : NULL;
  if (params == NULL || solvable == NULL)
    return g_steal_pointer (&params);

  if (solvable->apply_formula != NULL)
    solvable->apply_formula (line->stage->problem->formula.row, line->stage->problem->formula.text, params);

  KlValues upright = kl_answer_get_upright (line->stage->answer, line->stage->solution);
  return solvable->apply_solution (&upright, params) && kl_params_check (params, NULL)
             ? g_steal_pointer (&params)
             : NULL;
}

KlParams *
kl_exercise_new_guess (const KlExercise *exercise, KlLessonState *state, guint part, double value)
{
  const KlSheetLine *line = find_shown_line (exercise);
  const KlSolvable *solvable = find_solvable (exercise, line);
  KlNamedValue asked;

  if (solvable == NULL
      || !kl_named_value_find (exercise->sheet, kl_exercise_get_part (exercise, part)->name, &asked, NULL)
      || asked.line != line)
    return NULL;

  const KlSheetStage *stage = line->stage;
  KlAnswer answer = *stage->answer;
  const KlProblemForm form = { state, solvable, .choice = stage->problem->choice, .answer = &answer,
                               .solution = stage->solution };
  return kl_problem_form_new_guess (&form, (int) (asked.quantity - solvable->model->quantities), value);
}
