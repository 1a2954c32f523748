#include "physics/solve/assumptions.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static gboolean
is_worth_telling (const KlAnswer *answer, const KlDefault *fallback)
{
  const KlSolution *solution = kl_answer_get_solution (answer, 0);
  const KlValues *values = &solution->values;

  if (!kl_mask_has (solution->assumed & values->known, fallback->quantity))
    return FALSE;
  for (KlMask rest = fallback->matters_if; rest != 0; rest &= rest - 1)
    if (!kl_values_know (values, kl_mask_first (rest)) || values->of[kl_mask_first (rest)].value == 0)
      return FALSE;
  if (fallback->tag != 0)
    return kl_problem_find_given (&answer->problem, fallback->tied_to) != NULL;
  return fallback->phrase == NULL || values->of[fallback->quantity].value == fallback->value;
}

static char *
dup_assumption (const KlAnswer *answer, const KlDefault *fallback, KlWording wording)
{
  const KlQuantity *quantities = answer->problem.model->quantities, *own = &quantities[fallback->quantity];

  if (fallback->phrase != NULL)
    return g_strdup (_ (fallback->phrase));

  g_autofree char *name = kl_quantity_dup_name (own, wording);
  g_autofree char *value =
      fallback->tag != 0 ? kl_quantity_dup_name (&quantities[fallback->tied_to], wording)
                         : kl_kind_format_short (own->kind, answer->premises.of[fallback->quantity].value,
                                                 (KlNotation){ wording.notation.system, 4 });
  return g_strdup_printf ("%s\u00a0=\u00a0%s", name, value);
}

char *
kl_answer_dup_assumptions (const KlAnswer *answer, KlWording wording)
{
  return kl_answer_dup_assumptions_except (answer, 0, wording);
}

char *
kl_answer_dup_assumptions_except (const KlAnswer *answer, KlMask left_out, KlWording wording)
{
  const KlModel *model = answer->problem.model;
  g_autoptr (GString) list = g_string_new (NULL);

  for (int i = model->n_defaults - 1; answer->solutions->len > 0 && i >= 0; i--)
    if (!kl_mask_has (left_out, model->defaults[i].quantity)
        && is_worth_telling (answer, &model->defaults[i]))
      {
        g_autofree char *assumption = dup_assumption (answer, &model->defaults[i], wording);

        g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", assumption);
      }
  /* Translators: %s is a list such as "g = 9.8 m/s², no friction". */
  return list->len > 0 ? g_strdup_printf (_ ("Assumed: %s."), list->str) : NULL;
}

/* Another quantity may be the same number, as the one force on a body is also the net force. */
static gboolean
gives_away (const KlModel *model, const KlValues *values, int quantity, KlMask hidden)
{
  for (KlMask rest = hidden & values->known; rest != 0; rest &= rest - 1)
    {
      double size = fabs (values->of[kl_mask_first (rest)].value);

      if (model->quantities[kl_mask_first (rest)].kind == model->quantities[quantity].kind
          && fabs (size - fabs (values->of[quantity].value)) <= 0.01 * size)
        return TRUE;
    }
  return FALSE;
}

/* "y = 1.27 m", with each value that the solutions have; or the name alone. */
static void
append_inferred (GString *list, const KlAnswer *answer, int quantity, KlMask hidden, KlWording wording)
{
  const KlModel *model = answer->problem.model;
  g_autofree char *name = kl_quantity_dup_name (&model->quantities[quantity], wording);
  g_autoptr (GPtrArray) amounts = g_ptr_array_new_with_free_func (g_free);

  g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", name);
  for (guint i = 0; i < answer->solutions->len; i++)
    {
      const KlValues *values = &kl_answer_get_solution (answer, i)->values;

      if (!kl_values_know (values, quantity) || gives_away (model, values, quantity, hidden))
        return;

      g_autofree char *amount =
          kl_kind_format (model->quantities[quantity].kind, values->of[quantity].value, wording.notation);
      if (!g_ptr_array_find_with_equal_func (amounts, amount, g_str_equal, NULL))
        g_ptr_array_add (amounts, g_steal_pointer (&amount));
    }
  for (guint i = 0; i < amounts->len; i++)
    /* Translators: between two values that a quantity may have. */
    g_string_append_printf (list, "%s%s", i == 0 ? "\u00a0=\u00a0" : _ (" or "), (char *) amounts->pdata[i]);
}

static void
note_inferred (const KlAnswer *answer, KlMask hidden, KlWording wording, GPtrArray *notes)
{
  const KlModel *model = answer->problem.model;
  g_autoptr (GString) list = g_string_new (NULL);
  KlMask open = answer->inferred & ~kl_answer_get_solution (answer, 0)->values.known;

  for (int i = 0; i < model->n_defaults; i++)
    if (model->defaults[i].role == KL_DEFAULT_START && kl_mask_has (open, model->defaults[i].quantity))
      g_ptr_array_add (notes, g_strdup (_ ("These givens do not fit a start from rest, so the block is taken "
                                           "to be sliding already.")));
  for (KlMask rest = answer->inferred & ~open; rest != 0; rest &= rest - 1)
    append_inferred (list, answer, kl_mask_first (rest), hidden, wording);
  if (list->len > 0)
    /* Translators: %s is a list such as "g = 1.62 m/s²". */
    g_ptr_array_add (notes, g_strdup_printf (_ ("Inferred, not assumed: %s."), list->str));
}

/* "It slides down at 2 m/s²" is easily typed as a block that slows. */
static gboolean
slows_while_sliding_down (const KlAnswer *answer)
{
  const KlProblem *problem = &answer->problem;

  if (problem->choice == KL_NO_CHOICE || problem->model->regimes[problem->choice].slides >= 0
      || problem->positive != KL_AXIS_UNSTATED || answer->axis != KL_AXIS_UP)
    return FALSE;

  const KlGiven *a = kl_problem_find_given (problem, kl_model_find_quantity (problem->model, "a"));
  return a != NULL && a->value > 0 && a->direction.sign == 0;
}

void
kl_answer_add_departures (const KlAnswer *answer, KlMask hidden, KlWording wording, GPtrArray *notes)
{
  const KlModel *model = answer->problem.model;

  if (answer->solutions->len == 0)
    return;
  if (answer->axis == KL_AXIS_DOWN && answer->problem.positive == KL_AXIS_UNSTATED)
    /* Translators: %s is words such as "down the slope". */
    g_ptr_array_add (notes, g_strdup_printf (_ ("It moves %s, so that is positive."),
                                             kl_model_get_way (model, &answer->premises, KL_AXIS_DOWN)));
  if (answer->advice != NULL)
    g_ptr_array_add (notes, g_strdup (_ (answer->advice)));
  if (slows_while_sliding_down (answer))
    g_ptr_array_add (notes,
                     g_strdup (_ ("Up the slope is positive, so this block slows as it slides down. If "
                                  "it speeds up, make down positive.")));
  if (answer->sizes != 0)
    g_ptr_array_add (notes, g_strdup (_ ("The friction is read as a size. It points against the positive "
                                         "direction, so it takes a minus.")));
  note_inferred (answer, hidden, wording, notes);

  KlMask at_limit = kl_answer_get_solution (answer, 0)->at_limit;
  if (at_limit != 0)
    {
      g_autofree char *name = kl_quantity_dup_name (&model->quantities[kl_mask_first (at_limit)], wording);

      g_ptr_array_add (notes, g_strdup_printf (_ ("%s is just beyond what is possible. The limit rounds to "
                                                  "it, so the limit is used."),
                                               name));
    }
}

gboolean
kl_answer_has_fixed_axis (const KlAnswer *answer)
{
  const KlProblem *problem = &answer->problem;
  const KlDirections *directions = &problem->model->directions;

  if (problem->positive != KL_AXIS_UNSTATED || answer->axis == KL_AXIS_DOWN)
    return problem->positive != KL_AXIS_UNSTATED;
  for (const KlGiven *given = problem->givens; given < problem->givens + problem->n_givens; given++)
    {
      gboolean is_elevation = problem->model->quantities[given->quantity].range == KL_RANGE_TURN
                              && !kl_mask_has (directions->force_angle, given->quantity);

      if (given->value != 0 && given->direction.sign == 0
          && (is_elevation || kl_mask_has (directions->along, given->quantity))
          && (given->value < 0 || !kl_mask_has (directions->friction, given->quantity)))
        return TRUE;
    }
  return FALSE;
}
