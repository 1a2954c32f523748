#include "physics/solve/problem.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"

void
kl_problem_init (KlProblem *problem, const KlModel *model)
{
  *problem = (KlProblem){ .model = model, .choice = KL_NO_CHOICE };
}

KlMask
kl_problem_get_given (const KlProblem *problem)
{
  KlMask given = 0;

  for (int i = 0; i < problem->n_givens; i++)
    given |= KL_BIT (problem->givens[i].quantity);
  return given;
}

const KlGiven *
kl_problem_find_given (const KlProblem *problem, int quantity)
{
  for (int i = 0; i < problem->n_givens; i++)
    if (problem->givens[i].quantity == quantity)
      return &problem->givens[i];
  return NULL;
}

gboolean
kl_problem_give (KlProblem *problem, int quantity, const KlValue *value, GError **error)
{
  KlGiven given = { quantity,      value->si,      value->rounding, value->is_literal,
                    value->number, value->figures, value->unit };

  if (kl_problem_find_given (problem, quantity) != NULL)
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("This is given twice."));
  if (!kl_range_admit (problem->model->quantities[quantity].range, &given.value, error))
    return FALSE;
  problem->givens[problem->n_givens++] = given;
  return TRUE;
}

static gboolean
read_choice (KlProblem *problem, const char *text, GError **error)
{
  const KlModel *model = problem->model;
  g_autofree char *word = g_strstrip (g_strdup (text));
  g_autoptr (GString) choices = g_string_new (NULL);

  if (problem->choice != KL_NO_CHOICE)
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("This is given twice."));
  for (int i = 0; i < model->n_regimes; i++)
    {
      if (g_ascii_strcasecmp (word, model->regimes[i].choice) == 0)
        {
          problem->choice = i;
          return TRUE;
        }
      g_string_append_printf (choices, "%s%s", i > 0 ? ", " : "", model->regimes[i].choice);
    }
  return kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("“%s” is not one of: %s."), word, choices->str);
}

gboolean
kl_problem_read_given (KlProblem *problem, const char *name, const char *text, GPtrArray *notes,
                       GError **error)
{
  g_autoptr (GPtrArray) own_notes = g_ptr_array_new_with_free_func (g_free);
  gboolean is_choice = g_strcmp0 (name, problem->model->choice_name) == 0;
  int quantity = KL_NO_QUANTITY;
  KlValue value;

  if (!is_choice && !kl_model_require_quantity (problem->model, name, &quantity, error))
    return FALSE;
  if (is_choice ? !read_choice (problem, text, error)
                : !kl_quantity_read (text, problem->model->quantities[quantity].kind, NULL, &value, own_notes,
                                     error)
                      || !kl_problem_give (problem, quantity, &value, error))
    {
      g_prefix_error (error, "%s: ", name);
      return FALSE;
    }
  for (guint i = 0; notes != NULL && i < own_notes->len; i++)
    g_ptr_array_add (notes, g_strdup_printf ("%s: %s", name, (char *) own_notes->pdata[i]));
  return TRUE;
}

gboolean
kl_problem_want (KlProblem *problem, const char *name, GError **error)
{
  int quantity;

  if (!kl_model_require_quantity (problem->model, name, &quantity, error))
    return FALSE;
  problem->wanted |= KL_BIT (quantity);
  return TRUE;
}
