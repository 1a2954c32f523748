#include "cli/read-problem.h"

#include "cli/command.h"
#include "physics/models/models.h"
#include "physics/solve/given-symbols.h"

gboolean
kl_cli_read_problem (char **arguments, char **wanted, KlProblem *problem, GPtrArray *notes, GError **error)
{
  const KlModel *model = arguments[0] != NULL ? kl_models_find (arguments[0]) : NULL;

  if (arguments[0] == NULL)
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("A model is needed. “kinelab-cli list” shows them."));
  if (model == NULL)
    return kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("“%s” is not a model. “kinelab-cli list” shows them."),
                    arguments[0]);

  kl_problem_init (problem, model);
  for (char **argument = arguments + 1; *argument != NULL; argument++)
    {
      int symbol = kl_model_find_quantity (model, *argument);

      if (symbol != KL_NO_QUANTITY)
        {
          if (!kl_problem_give_symbol (problem, symbol, *argument, error))
            return kl_blame (*argument, error);
          continue;
        }

      const char *value = kl_cli_split_assignment (*argument, error);

      if (value == NULL
          || !(g_str_equal (value, "?") ? kl_problem_want (problem, *argument, error)
                                        : kl_problem_read_given (problem, *argument, value, notes, error)))
        return FALSE;
    }
  for (; wanted != NULL && *wanted != NULL; wanted++)
    if (!kl_problem_want (problem, *wanted, error))
      return FALSE;
  return TRUE;
}
