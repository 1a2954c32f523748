#include "lessons/solvable.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"

const char *
kl_solvable_get_name (const KlSolvable *solvable)
{
  return solvable->name ?: solvable->model->name;
}

const char *
kl_solvable_get_title (const KlSolvable *solvable)
{
  return _ (solvable->title ?: solvable->model->title);
}

const char *
kl_solvable_get_label (const KlSolvable *solvable, const KlValues *values, int quantity)
{
  for (const KlRowLabel *row = solvable->labels; row != NULL && row->label != NULL; row++)
    if (row->quantity == quantity)
      return _ (row->label);
  return kl_model_get_label (solvable->model, values, quantity);
}

void
kl_solvable_init_problem (const KlSolvable *solvable, KlProblem *problem)
{
  g_auto (GStrv) givens = g_strsplit (solvable->fixed ?: "", ";", -1);

  kl_problem_init (problem, solvable->model);
  for (char **given = givens; *given != NULL; given++)
    {
      g_auto (GStrv) parts = g_strsplit (*given, "=", 2);
      g_autoptr (GError) error = NULL;

      if (!kl_problem_read_given (problem, g_strstrip (parts[0]), g_strstrip (parts[1]), NULL, &error))
        g_error ("The set-up %s cannot fix %s: %s", kl_solvable_get_name (solvable), *given, error->message);
    }
}

KlMask
kl_solvable_get_fixed (const KlSolvable *solvable)
{
  KlProblem problem;

  if (solvable->fixed == NULL)
    return 0;
  kl_solvable_init_problem (solvable, &problem);
  return kl_problem_get_given (&problem);
}

const KlSolvable *
kl_lesson_find_solvable (const KlLesson *lesson, const char *name, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  if (lesson->n_solvables == 0)
    return kl_fail_null (error, KL_ERROR_UNKNOWN_NAME, _ ("The lesson %s has no Solve panel."), lesson->id);
  for (int i = 0; i < lesson->n_solvables; i++)
    {
      const char *own = kl_solvable_get_name (&lesson->solvables[i]);

      if (g_ascii_strcasecmp (name, own) == 0)
        return &lesson->solvables[i];
      g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", own);
    }
  return kl_fail_null (error, KL_ERROR_UNKNOWN_NAME, _ ("“%s” is not one of: %s."), name, names->str);
}
