#include "workspace/export/problem-request.h"

#include <glib/gi18n-lib.h>

#include "lessons/body-param.h"
#include "physics/error.h"
#include "workspace/lesson/scene-text.h"

static int
find_row (const KlModel *model, const char *name)
{
  return MAX (kl_model_find_quantity (model, name), kl_model_find_formula (model, name));
}

static gboolean
gives_quantity (const KlModel *model, const char *const *givens)
{
  for (; *givens != NULL; givens++)
    {
      g_autofree char *name = g_strstrip (g_strndup (*givens, strcspn (*givens, "=")));

      if (find_row (model, name) != KL_NO_QUANTITY)
        return TRUE;
    }
  return FALSE;
}

static gboolean
set_setting (KlProblemForm *form, const char *name, const char *text, GError **error)
{
  KlProblem problem;

  kl_problem_init (&problem, form->solvable->model);
  if (!kl_problem_read_given (&problem, name, text, NULL, error))
    return FALSE;
  if (problem.choice != KL_NO_CHOICE && form->fixes_choice)
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("This is given twice.")) || kl_blame (name, error);
  if (problem.choice != KL_NO_CHOICE)
    kl_problem_form_choose (form, problem.choice);
  else
    kl_problem_form_turn (form, problem.positive);
  return TRUE;
}

static gboolean
set_parameter (KlProblemForm *form, const char *name, const char *text, GError **error)
{
  KlLessonState *state = form->lesson_state;
  g_autoptr (KlParams) params = kl_params_copy (kl_lesson_state_get_params (state));

  if (!kl_scene_set (state->lesson, params, name, text, error))
    return FALSE;
  if (g_str_equal (name, "body"))
    form->body = kl_scene_get_body (params);
  return kl_lesson_state_edit (state, params, KL_EDIT_BY_SOLVING, error);
}

static gboolean
give (KlProblemForm *form, const char *name, const char *text, GError **error)
{
  const KlModel *model = form->solvable->model;
  int row = find_row (model, name);

  if (kl_model_is_setting (model, name))
    return set_setting (form, name, text, error);
  if (row == KL_NO_QUANTITY && kl_params_find (form->lesson_state->draft, name) != KL_NO_PARAM)
    return set_parameter (form, name, text, error);
  if (row == KL_NO_QUANTITY)
    return kl_model_require_quantity (model, name, &row, error);
  if (form->texts[row] != NULL)
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("This is given twice.")) || kl_blame (name, error);
  kl_problem_form_type (form, row, text);
  return TRUE;
}

static gboolean
check_shown (const KlProblemForm *form, GError **error)
{
  const KlModel *model = form->solvable->model;

  for (int q = 0; q < kl_model_count_rows (model); q++)
    if (form->fields[q].error != NULL)
      return kl_fail (error, KL_ERROR_SYNTAX, "%s", form->fields[q].error)
             || kl_blame (model->quantities[q].name, error);
  return !form->lesson_state->is_outdated
         || kl_fail (error, KL_ERROR_IMPOSSIBLE, "%s",
                     form->message ?: _ ("Too little is given to draw this problem."));
}

KlProblemForm *
kl_problem_request_new_form (KlLessonState *state, const char *setup, const char *const *givens,
                             GError **error)
{
  const KlSolvable *solvable = kl_lesson_find_solvable (state->lesson, setup, error);

  if (solvable == NULL)
    return NULL;

  g_autoptr (KlProblemForm) form = kl_problem_form_new (state, solvable);
  kl_problem_form_open_example (form);
  if (gives_quantity (solvable->model, givens))
    kl_problem_form_clear (form);
  for (; *givens != NULL; givens++)
    {
      g_auto (GStrv) parts = g_strsplit (*givens, "=", 2);

      if (g_strv_length (parts) < 2)
        return kl_fail_null (
            error, KL_ERROR_SYNTAX,
            _ ("“%s” should be NAME=VALUE. Put quotes around a value with a space, as in \"v0=60 mph\"."),
            *givens);
      if (!give (form, g_strstrip (parts[0]), g_strstrip (parts[1]), error))
        return NULL;
    }
  kl_problem_form_show (form);
  return check_shown (form, error) ? g_steal_pointer (&form) : NULL;
}
