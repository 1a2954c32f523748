#include "physics/check/answer-key.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/check/sign-rule.h"
#include "physics/check/slip-list.h"
#include "physics/error.h"
#include "physics/models/models.h"
#include "physics/solve/assumptions.h"
#include "physics/solve/symbols-working.h"

KlAnswerKey *
kl_answer_key_new_empty (KlUnit unit)
{
  KlAnswerKey *key = g_new0 (KlAnswerKey, 1);

  key->right = g_array_new (FALSE, FALSE, sizeof (double));
  key->wrong = g_array_new (FALSE, FALSE, sizeof (KlWrongValue));
  key->departures = g_ptr_array_new_with_free_func (g_free);
  key->unit = unit;
  return key;
}

void
kl_answer_key_set_quantity (KlAnswerKey *key, const KlAnswer *answer, int quantity)
{
  const KlModel *model = answer->problem.model;

  key->problem = g_memdup2 (&answer->problem, sizeof *key->problem);
  key->quantity = quantity;
  key->axis = answer->axis;
  key->is_turn = model->quantities[quantity].range == KL_RANGE_TURN;
  if (quantity == kl_model_find_quantity (model, "t") && answer->solutions->len > 0)
    {
      const KlValues *values = &kl_answer_get_solution (answer, 0)->values;
      int period = kl_model_find_quantity (model, "period");

      key->period =
          period != KL_NO_QUANTITY && kl_values_know (values, period) ? values->of[period].value : 0;
    }
  if (kl_mask_has (model->directions.friction, quantity))
    key->sign_rule = KL_SIGN_OPTIONAL;
}

void
kl_answer_key_free (KlAnswerKey *key)
{
  g_array_unref (key->right);
  g_array_unref (key->wrong);
  g_ptr_array_unref (key->departures);
  g_free (key->problem);
  g_clear_pointer (&key->symbolic, kl_symbolic_answer_free);
  g_free (key->assumptions);
  g_free (key->message);
  g_free (key);
}

static gboolean
would_pass (const KlAnswerKey *key, double value, double tolerance)
{
  for (guint i = 0; i < key->right->len; i++)
    if (fabs (value - g_array_index (key->right, double, i))
        <= tolerance * fabs (g_array_index (key->right, double, i)))
      return TRUE;
  return FALSE;
}

void
kl_answer_key_add (KlAnswerKey *key, KlWrongValue wrong)
{
  if (!isfinite (wrong.value) || would_pass (key, wrong.value, 1e-7))
    return;
  for (guint i = 0; i < key->wrong->len; i++)
    {
      KlWrongValue *other = &g_array_index (key->wrong, KlWrongValue, i);

      if (other->mistake.slip == wrong.mistake.slip
          && fabs (other->value - wrong.value) <= 1e-7 * fabs (wrong.value))
        {
          other->exposes |= wrong.exposes;
          return;
        }
    }
  g_array_append_val (key->wrong, wrong);
}

void
kl_answer_key_add_wrong (KlAnswerKey *key, KlMistake mistake, double value)
{
  kl_answer_key_add (key, (KlWrongValue){ mistake, value, KL_SLIP_BIT (mistake.slip) });
}

KlSlipSet
kl_answer_key_get_exposed (const KlAnswerKey *key, double tolerance)
{
  KlSlipSet made = 0, hidden = 0;

  for (guint i = 0; i < key->wrong->len; i++)
    {
      const KlWrongValue *wrong = &g_array_index (key->wrong, KlWrongValue, i);

      made |= wrong->exposes;
      if (would_pass (key, wrong->value, tolerance))
        hidden |= wrong->exposes;
    }
  return made & ~hidden;
}

KlAnswer *
kl_answer_new_with_other_gravity (const KlAnswer *answer)
{
  if ((answer->assumed & kl_model_get_gravity (answer->problem.model)) == 0)
    return NULL;

  g_autofree KlProblem *problem = g_new (KlProblem, 1);
  kl_answer_restate (answer, problem);
  problem->gravity = problem->gravity == KL_OTHER_GRAVITY ? KL_EARTH_GRAVITY : KL_OTHER_GRAVITY;
  return kl_solve (problem);
}

static void
add_right (KlAnswerKey *key, const KlAnswer *answer, int quantity)
{
  for (guint i = 0; i < answer->solutions->len; i++)
    g_array_append_val (key->right, kl_answer_get_solution (answer, i)->values.of[quantity].value);
}

static void
add_slipped (KlAnswerKey *key, const KlAnswer *answer, int quantity)
{
  g_autoptr (GArray) states = kl_slipped_list_new (answer, KL_BIT (quantity), KL_SLIPS_ALL);

  for (guint i = 0; i < states->len; i++)
    {
      const KlSlipped *slipped = &g_array_index (states, KlSlipped, i);

      kl_answer_key_add (
          key, (KlWrongValue){ slipped->mistake, slipped->values.of[quantity].value, slipped->exposes });
    }
}

static int
count_figures (const KlAnswer *answer, int quantity)
{
  const KlProblem *problem = &answer->problem;
  int fewest = 0;

  for (const KlGiven *given = problem->givens; given < problem->givens + problem->n_givens; given++)
    if (given->is_literal && given->figures > 0 && (fewest == 0 || given->figures < fewest)
        && kl_mask_has (kl_answer_get_solution (answer, 0)->sources[quantity], given->quantity))
      fewest = given->figures;
  return fewest;
}

static void
describe (KlAnswerKey *key, const KlAnswer *answer, int quantity)
{
  kl_answer_key_set_quantity (key, answer, quantity);
  if (kl_answer_leaves_sign_free (answer, quantity, key->ways))
    key->sign_rule = KL_SIGN_FREE;
  key->assumed = answer->assumed;
  key->inferred = answer->inferred;
}

static void
fill_in_symbols (KlAnswerKey *key, const KlProblem *problem, int quantity, KlWording wording)
{
  key->symbolic = kl_solve_in_symbols (problem);
  key->outcome = key->symbolic->outcome;
  key->message = kl_symbolic_answer_dup_message (key->symbolic, wording);
  if (key->outcome != KL_OUTCOME_SOLVED)
    return;
  key->n_solutions = key->symbolic->solutions->len;
  describe (key, key->symbolic->sample, quantity);
  *key->problem = *problem;
  key->assumed &= ~key->symbolic->symbols;
  key->assumptions = kl_symbolic_answer_dup_assumptions (key->symbolic, wording);
  kl_symbolic_answer_add_notes (key->symbolic, wording, key->departures);
}

static void
add_qualification (KlAnswerKey *key, const KlAnswer *answer, int quantity)
{
  const char *sentence = NULL;

  for (guint i = 0; answer->problem.model->qualify != NULL && sentence == NULL && i < answer->solutions->len;
       i++)
    {
      KlValues upright = kl_answer_get_upright (answer, i);

      sentence = answer->problem.model->qualify (&upright, quantity);
    }
  if (sentence != NULL)
    g_ptr_array_add (key->departures, g_strdup (_ (sentence)));
}

/* A slanted force may lift a block off. Without friction, the motion along the surface is then still that of
 * the same force slanted into it. NULL for any other problem. */
static KlAnswer *
solve_along_smooth_surface (const KlAnswer *answer, int quantity)
{
  const KlGiven *slant = kl_problem_find_given (&answer->problem, KL_INCLINE_F_ANGLE);

  if (answer->problem.model != &kl_incline_model || answer->outcome != KL_OUTCOME_IMPOSSIBLE || slant == NULL
      || answer->failure.quantity != KL_INCLINE_N
      || kl_problem_find_given (&answer->problem, KL_INCLINE_N) != NULL
      || !kl_mask_has (kl_incline_model.directions.along, quantity))
    return NULL;

  g_autofree KlProblem *problem = g_memdup2 (&answer->problem, sizeof *problem);
  problem->givens[slant - answer->problem.givens].value *= -1;

  g_autoptr (KlAnswer) pressed = kl_solve (problem);
  for (guint i = 0; i < pressed->solutions->len; i++)
    {
      const KlValues *values = &kl_answer_get_solution (pressed, i)->values;

      if (!kl_values_know (values, KL_INCLINE_FRICTION) || values->of[KL_INCLINE_FRICTION].value != 0)
        return NULL;
    }
  return pressed->outcome == KL_OUTCOME_SOLVED ? g_steal_pointer (&pressed) : NULL;
}

KlAnswerKey *
kl_answer_key_new (const KlProblem *problem, int quantity, KlWording wording, GError **error)
{
  const KlQuantity *about = &problem->model->quantities[quantity];

  if (kl_problem_find_given (problem, quantity) != NULL || kl_mask_has (problem->symbols.mask, quantity))
    {
      g_set_error (error, KL_ERROR, KL_ERROR_SYNTAX,
                   _ ("“%s” is one of the givens. Leave it out of them to check an answer for it."),
                   about->name);
      return NULL;
    }

  g_autofree KlProblem *asked = g_memdup2 (problem, sizeof *problem);
  asked->wanted |= KL_BIT (quantity);

  KlAnswerKey *key = kl_answer_key_new_empty (kl_kind_get_unit (about->kind, KL_UNITS_SI));
  if (problem->symbols.mask != 0)
    {
      fill_in_symbols (key, asked, quantity, wording);
      return key;
    }

  g_autoptr (KlAnswer) answer = kl_solve (asked);
  KlAnswer *pressed = solve_along_smooth_surface (answer, quantity);
  if (pressed != NULL)
    {
      kl_answer_free (answer);
      answer = pressed;
      g_ptr_array_add (key->departures,
                       g_strdup (_ ("This force would lift the block off the surface. With no "
                                    "friction, that does not change the motion along it.")));
    }
  key->outcome = answer->outcome;
  key->message = kl_answer_dup_message (answer, wording);
  if (answer->outcome != KL_OUTCOME_SOLVED)
    return key;

  g_autoptr (KlAnswer) other = kl_answer_new_with_other_gravity (answer);
  gboolean has_other = other != NULL && other->outcome == KL_OUTCOME_SOLVED;
  key->n_solutions = answer->solutions->len;
  describe (key, answer, quantity);
  *key->problem = *asked;
  key->assumptions = kl_answer_dup_assumptions (answer, wording);
  kl_answer_add_departures (answer, KL_BIT (quantity), wording, key->departures);
  add_qualification (key, answer, quantity);
  key->figures = count_figures (answer, quantity);
  add_right (key, answer, quantity);
  if (has_other)
    add_right (key, other, quantity);
  add_slipped (key, answer, quantity);
  if (has_other)
    add_slipped (key, other, quantity);
  return key;
}
