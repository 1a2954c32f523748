#include "lessons/solvable.h"

#include <glib/gi18n-lib.h>

#include "lessons/body-param.h"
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

int
kl_solvable_find_row_of (const KlSolvable *solvable, const KlExtra *extra)
{
  const int *row = solvable->rows;

  while (*row != KL_NO_QUANTITY && (solvable->name == NULL || !kl_mask_has (extra->quantities, *row)))
    row++;
  return *row;
}

guint
kl_solvable_get_extras (const KlSolvable *solvable)
{
  guint tags = 0;

  for (const KlExtra *extra = solvable->model->extras;
       extra != NULL && extra < solvable->model->extras + solvable->model->n_extras; extra++)
    tags |= kl_solvable_find_row_of (solvable, extra) != KL_NO_QUANTITY ? extra->tag : 0;
  return tags;
}

void
kl_solvable_init_problem (const KlSolvable *solvable, KlProblem *problem)
{
  g_auto (GStrv) givens = g_strsplit (solvable->fixed ?: "", ";", -1);

  kl_problem_init (problem, solvable->model);
  problem->extras = kl_solvable_get_extras (solvable);
  problem->unassumed = kl_solvable_get_unassumed (solvable);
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

KlBodyFigure
kl_solvable_get_body (const KlSolvable *solvable)
{
  for (KlBodyFigure body = 0; body < KL_N_BODY_FIGURES; body++)
    if (g_strcmp0 (solvable->body, kl_body_choices[body].name) == 0)
      return body;
  return KL_BODY_MARKER;
}

gboolean
kl_solvable_apply (const KlSolvable *solvable, const KlValues *solution, KlParams *params)
{
  KlBodyFigure body = kl_scene_get_body (params);
  gboolean is_applied = solvable->apply_solution (solution, params);

  kl_scene_set_body (params, body);
  return is_applied;
}

const KlSolvable *
kl_lesson_fit_solvable (const KlLesson *lesson, const KlParams *params, const KlSolvable *present)
{
  if (present->fits != NULL && present->fits (params))
    return present;
  for (int i = 0; i < lesson->n_solvables; i++)
    if (lesson->solvables[i].fits != NULL && lesson->solvables[i].fits (params))
      return &lesson->solvables[i];
  return present;
}

static gboolean
gives_or_assumes (const KlProblem *problem, const KlGiven *fixed)
{
  const KlGiven *given = kl_problem_find_given (problem, fixed->quantity);
  const KlModel *model = problem->model;

  if (given != NULL)
    return G_APPROX_VALUE (given->value, fixed->value, 1e-12);
  for (const KlDefault *usual = model->defaults; usual != NULL && usual < model->defaults + model->n_defaults;
       usual++)
    if (usual->quantity == fixed->quantity && usual->value == fixed->value)
      return !kl_mask_has (problem->wanted | problem->symbols.mask, fixed->quantity);
  return FALSE;
}

/* How many of the things that mark out a set-up @problem has: fixed givens, and extras among its rows. It is
 * −1 where one of them is missing. */
static int
count_marks (const KlSolvable *solvable, const KlProblem *problem)
{
  KlMask stated = kl_problem_get_given (problem) | problem->symbols.mask | problem->wanted, rows = 0;
  KlProblem fixed;

  kl_solvable_init_problem (solvable, &fixed);
  /* So that the rows of its extras count as absent from the fixed givens alone. */
  fixed.extras = 0;
  for (const int *row = solvable->rows; *row != KL_NO_QUANTITY; row++)
    rows |= KL_BIT (*row);
  if ((stated & solvable->hidden & ~kl_problem_get_given (&fixed)) != 0
      || (rows & kl_problem_get_absent (problem)) != 0
      || (fixed.choice != KL_NO_CHOICE && fixed.choice != problem->choice))
    return -1;
  for (const KlGiven *given = fixed.givens; given < fixed.givens + fixed.n_givens; given++)
    if (!gives_or_assumes (problem, given))
      return -1;
  return fixed.n_givens + (fixed.choice != KL_NO_CHOICE)
         + kl_mask_count (rows & kl_problem_get_absent (&fixed));
}

const KlSolvable *
kl_lesson_match_solvable (const KlLesson *lesson, const KlProblem *problem)
{
  const KlSolvable *general = NULL, *particular = NULL;
  int most = 0;

  for (int i = 0; i < lesson->n_solvables; i++)
    {
      const KlSolvable *solvable = &lesson->solvables[i];

      if (solvable->model != problem->model)
        continue;

      int marks = solvable->name != NULL ? count_marks (solvable, problem) : 0;
      if (solvable->name == NULL)
        general = solvable;
      else if (marks > most)
        {
          particular = solvable;
          most = marks;
        }
    }
  return particular ?: general;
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

KlMask
kl_solvable_suggest_unknowns (const KlSolvable *solvable, KlMask found, guint extras)
{
  /* A problem that gives a spring's time is about that moment, and not about its period. */
  for (const KlExtra *extra = solvable->model->extras;
       extra != NULL && extra < solvable->model->extras + solvable->model->n_extras; extra++)
    if ((extra->tag & extras) != 0 && (extra->quantities & found) != 0
        && (extra->quantities & solvable->essential) == 0
        && kl_model_find_quantity (solvable->model, "period") != KL_NO_QUANTITY)
      return KL_BIT (kl_mask_first (extra->quantities & found));
  if ((solvable->essential & found) != 0)
    return solvable->essential & found;
  if ((solvable->enough & found) != 0)
    return solvable->enough & found;
  /* A value at the start, such as x₀, is seldom what a problem is after. */
  for (int takes_start = FALSE; takes_start <= TRUE; takes_start++)
    for (const int *row = solvable->rows; *row != KL_NO_QUANTITY; row++)
      if (kl_mask_has (found, *row)
          && (takes_start || !g_str_has_suffix (solvable->model->quantities[*row].name, "0")))
        return KL_BIT (*row);
  return 0;
}
