/* A tutor for a problem that is written as on the command line. */
#pragma once

#include "physics/models/models.h"
#include "physics/solve/given-symbols.h"
#include "physics/tutor/tutor.h"

/* @asked may be NULL. */
static inline KlTutor *
kl_test_new_tutor (const char *text, const char *asked)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  g_autofree KlProblem *problem = g_new (KlProblem, 1);
  g_autoptr (GError) error = NULL;

  kl_problem_init (problem, kl_models_find (words[0]));
  for (char **word = words + 1; *word != NULL; word++)
    {
      g_auto (GStrv) given = g_strsplit (*word, "=", 2);

      if (given[1] == NULL)
        kl_problem_give_symbol (problem, kl_model_find_quantity (problem->model, *word), *word, &error);
      else
        kl_problem_read_given (problem, given[0], given[1], NULL, &error);
      g_assert_no_error (error);
    }

  KlTutor *tutor =
      kl_tutor_new (problem, asked != NULL ? kl_model_find_quantity (problem->model, asked) : KL_NO_QUANTITY,
                    (KlWording){ KL_NOTATION_DEFAULT, TRUE }, &error);
  g_assert_no_error (error);
  return tutor;
}

static inline KlMarkedWorking *
kl_test_mark (KlTutor *tutor, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  return kl_tutor_mark (tutor, (const char *const *) lines, NULL);
}
