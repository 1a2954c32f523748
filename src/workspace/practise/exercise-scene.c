#include "lessons/body-param.h"
#include "workspace/lesson/scene-text.h"
#include "workspace/practise/exercise.h"
#include "workspace/practise/fill-in.h"
#include "workspace/solve/guess.h"

/* NULL unless @line is a stage that the template's own lesson can show. */
static const KlSolvable *
find_solvable (const KlExercise *exercise, const KlSheetLine *line)
{
  return line != NULL && line->stage != NULL
             ? kl_lesson_match_solvable (exercise->template->lesson, line->stage->problem)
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
  if (params != NULL && !g_regex_match_simple ("(^|;)\\s*body\\s*=", settings, 0, 0))
    kl_scene_set_body (params, solvable != NULL ? kl_solvable_get_body (solvable) : KL_BODY_MARKER);
  if (params == NULL || solvable == NULL)
    return g_steal_pointer (&params);

  if (solvable->apply_formula != NULL)
    solvable->apply_formula (line->stage->problem->formula.row, line->stage->problem->formula.text, params);

  KlValues upright = kl_answer_get_upright (line->stage->answer, line->stage->solution);
  return kl_solvable_apply (solvable, &upright, params) && kl_params_check (params, NULL)
             ? g_steal_pointer (&params)
             : NULL;
}

/* "90 km/h" for @value "u", or "−6 m/s²" for "-b", where the question's text quotes that number; else NULL.
 */
static char *
dup_quoted (const KlExercise *exercise, const char *value)
{
  gboolean is_negated = value[0] == '-';
  g_autofree char *name = g_strstrip (g_strdup (value + is_negated));
  g_autofree char *quotation = g_strconcat ("{", name, "}", NULL);
  KlNamedValue quoted;

  if (strstr (exercise->template->text, quotation) == NULL
      || !kl_named_value_find (exercise->sheet, name, &quoted, NULL) || (is_negated && quoted.si <= 0))
    return NULL;

  g_autofree char *amount = kl_named_value_to_string (&quoted);
  return g_strconcat (is_negated ? "−" : "", amount, NULL);
}

/* A stage is also given results of earlier steps, and zeros that the learner has to think of. */
static void
state_givens (const KlExercise *exercise, const KlSheetLine *line, KlStatedProblem *figure)
{
  const KlSolution *solution = kl_answer_get_solution (line->stage->answer, line->stage->solution);
  const char *text = exercise->lines[line->number - 1];
  const char *after_name = text + strcspn (text, ":");
  g_auto (GStrv) givens = NULL;

  /* Past the colon and the model's name. */
  after_name += strspn (after_name, ": \t");
  givens = g_strsplit (after_name + strcspn (after_name, " \t"), ";", -1);
  for (char **given = givens; *given != NULL; given++)
    {
      g_auto (GStrv) sides = g_strsplit (*given, "=", 2);
      int q = g_strv_length (sides) == 2 ? kl_model_find_quantity (figure->model, g_strstrip (sides[0]))
                                         : KL_NO_QUANTITY;
      g_autofree char *amount = q != KL_NO_QUANTITY ? dup_quoted (exercise, g_strstrip (sides[1])) : NULL;

      if (amount != NULL)
        kl_stated_problem_give (figure, q, kl_values_get_or (&solution->values, q, 0), amount);
    }
}

gboolean
kl_exercise_get_figure (const KlExercise *exercise, KlStatedProblem *figure)
{
  const KlSheetLine *line = find_shown_line (exercise);
  const KlSolvable *solvable = find_solvable (exercise, line);

  if (solvable == NULL || kl_template_is_conceptual (exercise->template) || exercise->graphs != NULL)
    return FALSE;
  kl_stated_problem_init_blank (figure, solvable);
  kl_stated_problem_take_axis (figure, line->stage->answer);
  state_givens (exercise, line, figure);
  for (guint i = 0; i < exercise->parts->len; i++)
    {
      KlNamedValue asked;

      if (kl_named_value_find (exercise->sheet, kl_exercise_get_part (exercise, i)->name, &asked, NULL)
          && asked.line == line)
        figure->asked |= KL_BIT ((int) (asked.quantity - solvable->model->quantities));
    }
  figure->givens.known &= ~figure->asked & ~kl_solvable_get_fixed (solvable);
  return TRUE;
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
