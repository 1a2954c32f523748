#include "workspace/present/what-if.h"

#include <glib/gi18n-lib.h>

#include "physics/models/models.h"
#include "physics/units/number-format.h"

char *
kl_what_if_dup_with_unit (const char *text, const KlUnit *unit)
{
  KlDirection direction;
  KlConversion read;
  g_autofree char *size = g_strstrip (kl_direction_split (text, NULL, &direction));

  if (!kl_quantity_convert (size, NULL, NULL, &read, NULL, NULL) || read.value.has_units || read.value.has_pi)
    return g_strdup (text);

  g_autofree char *number = read.value.is_literal ? g_strdup (size) : g_strconcat ("(", size, ")", NULL);
  g_autofree char *symbol = kl_unit_to_string (unit), *amount = kl_number_join_unit (number, symbol);
  g_autofree char *words = kl_direction_dup_words (direction);
  return g_strchomp (g_strjoin (" ", amount, words, NULL));
}

static int
find (const KlProblemForm *form, const char *name)
{
  return kl_model_find_quantity (form->solvable->model, name);
}

/* Of the start and the end, with up as positive. FALSE where the problem is no flight over level ground. */
static gboolean
find_heights (const KlProblemForm *form, double *start, double *end)
{
  const KlModel *model = form->solvable->model;

  if ((model != &kl_projectile_model && model != &kl_free_fall_model)
      || kl_problem_form_get_solution (form) == NULL)
    return FALSE;

  KlValues upright = kl_answer_get_upright (form->answer, form->solution);
  *start = kl_values_get_or (&upright, find (form, "y0"), 0);
  *end = kl_values_get_or (&upright, find (form, "y"),
                           *start + kl_values_get_or (&upright, find (form, "dy"), 0));
  return kl_values_get_or (&upright, find (form, "slope"), 0) == 0;
}

gboolean
kl_what_if_has_ground (const KlProblemForm *form)
{
  double start, end;

  return find_heights (form, &start, &end) && start >= 0 && end >= -1e-9;
}

/* A depth that was typed is meant. */
static gboolean
ends_underground (const KlProblemForm *form)
{
  double start, end;

  return find_heights (form, &start, &end) && start >= 0 && end < -1e-9
         && kl_problem_find_given (&form->answer->problem, find (form, "y")) == NULL
         && kl_problem_find_given (&form->answer->problem, find (form, "dy")) == NULL;
}

KlProblemForm *
kl_what_if_new_landing (const KlProblemForm *form)
{
  static const char *const launch[] = { "v0", "angle", "x0", "y0", "g" };

  if (!ends_underground (form))
    return NULL;

  const KlSolution *solution = kl_problem_form_get_solution (form);
  KlProblemForm *landing = kl_problem_form_new (form->lesson_state, form->solvable);
  gboolean falls_short = kl_problem_find_given (&form->answer->problem, find (form, "x")) != NULL;
  int y0 = find (form, "y0"), asked = find (form, falls_short ? "x" : "t");

  for (guint i = 0; i < G_N_ELEMENTS (launch); i++)
    {
      int q = find (form, launch[i]);

      if (q == KL_NO_QUANTITY || landing->texts[q] != NULL)
        continue;
      if (kl_problem_find_given (&form->answer->problem, q) != NULL)
        landing->texts[q] = g_strdup (form->texts[q]);
      else if (q == y0 || kl_mask_has (solution->values.known & ~solution->assumed, q))
        landing->texts[q] =
            kl_kind_format_short (form->solvable->model->quantities[q].kind,
                                  kl_values_get_or (&solution->values, q, 0), (KlNotation){ KL_UNITS_SI, 6 });
    }
  landing->texts[find (form, "y")] = g_strdup ("0");
  landing->texts[asked] = g_strdup ("?");
  landing->positive = form->answer->axis;
  landing->body = form->body;
  landing->is_edited = TRUE;
  kl_problem_form_show (landing);
  /* Its figure would tell the class that it lands. */
  kl_lesson_state_pose (form->lesson_state, NULL);
  return landing;
}

char *
kl_what_if_describe_landing (const KlProblemForm *landing)
{
  int asked = kl_problem_form_choose_unknown (landing);
  g_autofree char *amount = kl_problem_form_find_result (landing, asked, FALSE).text;

  if (amount == NULL)
    return g_strdup (_ ("It never leaves the ground."));
  return g_strdup_printf (asked == find (landing, "x")
                              /* Translators: %s is a length. */
                              ? _ ("It lands short, at x = %s.")
                              /* Translators: %s is a time. */
                              : _ ("It lands first, after %s."),
                          amount);
}
