#include "physics/solve/explain.h"

#include <glib/gi18n-lib.h>

#include "physics/solve/assumptions.h"

static char *
dup_statement (const KlQuantity *quantity, double value, gboolean was_typed, KlWording wording)
{
  g_autofree char *name = kl_quantity_dup_name (quantity, wording);
  g_autofree char *amount =
      was_typed ? kl_kind_format_short (quantity->kind, value, (KlNotation){ wording.notation.system, 6 })
                : kl_kind_format (quantity->kind, value, wording.notation);

  return g_strdup_printf ("%s\u00a0=\u00a0%s", name, amount);
}

/* The names in @quantities, with their values where there are @values. */
static char *
dup_list (const KlModel *model, KlMask quantities, const KlValues *values, KlWording wording)
{
  GString *list = g_string_new (NULL);

  for (int q = 0; q < model->n_quantities; q++)
    if (kl_mask_has (quantities, q))
      {
        g_autofree char *item =
            values != NULL ? dup_statement (&model->quantities[q], values->of[q].value, TRUE, wording)
                           : kl_quantity_dup_name (&model->quantities[q], wording);

        g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", item);
      }
  return g_string_free (list, FALSE);
}

G_GNUC_PRINTF (2, 3) static void add_sentence (GString *text, const char *format, ...)
{
  va_list arguments;

  if (text->len > 0)
    g_string_append_c (text, ' ');
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

static void
explain_failure (GString *text, const KlModel *model, const KlFailure *failure, gboolean name_value,
                 KlWording wording)
{
  if (failure->has_value && name_value)
    {
      g_autofree char *statement =
          dup_statement (&model->quantities[failure->quantity], failure->value, FALSE, wording);

      /* Translators: %s is an equation, such as t = −2 s. */
      add_sentence (text, _ ("It would need %s."), statement);
    }
  if (failure->reason != NULL)
    add_sentence (text, "%s", _ (failure->reason));
  else if (failure->kind == KL_FAILURE_NO_ROOT)
    {
      g_autofree char *name = kl_quantity_dup_name (&model->quantities[failure->quantity], wording);

      add_sentence (text, _ ("No real value of %s fits."), name);
    }
}

char *
kl_rejection_dup_reason (const KlModel *model, const KlRejection *rejection, KlWording wording)
{
  GString *text = g_string_new (NULL);

  explain_failure (text, model, &rejection->failure, rejection->failure.quantity != rejection->quantity,
                   wording);
  return g_string_free (text, FALSE);
}

char *
kl_rejection_dup_sentence (const KlModel *model, const KlRejection *rejection, KlWording wording)
{
  g_autofree char *root =
      dup_statement (&model->quantities[rejection->quantity], rejection->value, FALSE, wording);
  g_autofree char *reason = kl_rejection_dup_reason (model, rejection, wording);

  /* Translators: the second %s is one or two whole sentences that say why. */
  return g_strdup_printf (_ ("The other root, %s, is rejected. %s"), root, reason);
}

static void
explain_need (GString *text, const KlAnswer *answer, KlWording wording)
{
  const KlModel *model = answer->problem.model;
  g_autofree char *missing = dup_list (model, answer->missing, NULL, wording);
  g_autofree char *options = dup_list (model, answer->would_do, NULL, wording);

  if (answer->missing != 0)
    add_sentence (text, _ ("This is not enough to find %s."), missing);
  else
    add_sentence (text, "%s", _ ("This is not enough to find anything."));

  if (answer->would_do != 0 && answer->n_needed == 1)
    add_sentence (text, _ ("Give one more of: %s."), options);
  else if (answer->would_do != 0 && answer->n_needed == 2)
    add_sentence (text, _ ("Give two more from: %s."), options);
  else if (kl_mask_count (answer->would_do) >= 3)
    add_sentence (text, _ ("Give at least three more from: %s."), options);
  if (model->choice_hint != NULL && answer->problem.choice == KL_NO_CHOICE)
    add_sentence (text, "%s", _ (model->choice_hint));
}

static void
explain_clash (GString *text, const KlAnswer *answer, KlWording wording)
{
  const KlModel *model = answer->problem.model;
  const KlQuantity *surplus = &model->quantities[answer->surplus];
  g_autofree char *others =
      dup_list (model, answer->clashing & ~KL_BIT (answer->surplus), &answer->premises, wording);
  g_autofree char *follows = dup_statement (surplus, answer->surplus_follows, FALSE, wording);
  g_autofree char *typed = dup_list (model, KL_BIT (answer->surplus), &answer->premises, wording);

  if (others[0] != '\0')
    /* Translators: a list of givens, then two equations such as v = 3 m/s. */
    add_sentence (text, _ ("These givens clash: from %s follows %s, not %s. Correct one or leave one out."),
                  others, follows, typed);
  else
    /* Translators: two equations, such as a = 0. */
    add_sentence (text, _ ("These givens clash: this kind of motion has %s, not %s."), follows, typed);
}

static void
explain_impossibility (GString *text, const KlAnswer *answer, KlWording wording)
{
  const KlModel *model = answer->problem.model;
  KlMask assumed = answer->assumed & answer->premises.known
                   & (answer->failure.sources != 0 ? answer->failure.sources : answer->assumed);
  g_autofree char *assumptions = dup_list (model, assumed, &answer->premises, wording);
  KlValues upright = kl_model_turn_values (model, answer->axis, &answer->premises);
  g_autofree char *limit = model->dup_limit != NULL ? model->dup_limit (&upright, wording.notation) : NULL;

  add_sentence (text, "%s", _ ("This cannot happen."));
  if (limit != NULL)
    add_sentence (text, "%s", limit);
  else if (answer->failure.kind > KL_FAILURE_MISMATCH || answer->failure.reason != NULL
           || answer->failure.has_value)
    explain_failure (text, model, &answer->failure, TRUE, wording);
  else
    add_sentence (text, "%s", _ ("No motion fits all of the givens."));
  if (assumed != 0)
    /* Translators: %s is a list of equations, such as x₀ = 0. */
    add_sentence (text, _ ("This assumes %s."), assumptions);
}

static char *
dup_caveat (const KlAnswer *answer, KlWording wording)
{
  const KlCaveat *caveat = &answer->caveat;
  g_autofree char *statement =
      dup_statement (&answer->problem.model->quantities[caveat->quantity], caveat->value, FALSE, wording);
  GString *text = g_string_new (_ (caveat->text));

  g_string_replace (text, "%s", statement, 1);
  return g_string_free (text, FALSE);
}

/* NULL where no other sign or axis would help. */
static char *
dup_sign_hint (const KlAnswer *answer, KlWording wording)
{
  const KlModel *model = answer->problem.model;

  if (answer->fits_other_axis)
    /* Translators: words such as "down the slope". */
    return g_strdup_printf (_ ("If the body moves %s, make that positive: the givens then fit."),
                            kl_model_get_way (model, &answer->premises, KL_AXIS_DOWN));
  if (answer->other_sign == KL_NO_QUANTITY)
    return NULL;

  const KlGiven *given = kl_problem_find_given (&answer->problem, answer->other_sign);
  g_autofree char *flipped =
      dup_statement (&model->quantities[given->quantity], -given->value, TRUE, wording);

  /* Translators: the second %s is a whole sentence, such as "Up is positive." */
  return g_strdup_printf (_ ("If the opposite direction was meant, it works with the other sign: %s. %s"),
                          flipped, kl_model_get_signs (model, answer->axis));
}

char *
kl_answer_dup_message (const KlAnswer *answer, KlWording wording)
{
  if (answer->outcome == KL_OUTCOME_SOLVED)
    return NULL;
  if (answer->caveat.text != NULL)
    return dup_caveat (answer, wording);

  GString *text = g_string_new (NULL);
  g_autofree char *missing = dup_list (answer->problem.model, answer->missing, NULL, wording);
  g_autofree char *hint = dup_sign_hint (answer, wording);
  const char *advice = answer->solutions->len == 0 ? answer->advice : NULL;

  if (advice != NULL)
    add_sentence (text, "%s %s", _ ("This cannot happen."), _ (advice));
  else if (answer->outcome == KL_OUTCOME_NEEDS_MORE)
    explain_need (text, answer, wording);
  else if (answer->outcome == KL_OUTCOME_CONTRADICTION)
    explain_clash (text, answer, wording);
  else if (answer->outcome == KL_OUTCOME_IMPOSSIBLE)
    explain_impossibility (text, answer, wording);
  else
    add_sentence (text, _ ("The givens fix %s, but Kinelab has no method for this combination."), missing);
  if (hint != NULL)
    add_sentence (text, "%s", hint);
  return g_string_free (text, FALSE);
}

static void
add_model_notes (const KlAnswer *answer, KlWording wording, GPtrArray *notes)
{
  g_autoptr (GPtrArray) own = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; answer->problem.model->add_notes != NULL && i < answer->solutions->len; i++)
    {
      KlValues upright = kl_answer_get_upright (answer, i);

      answer->problem.model->add_notes (&upright, wording.notation, own);
    }
  for (guint i = 0; i < own->len; i++)
    if (!g_ptr_array_find_with_equal_func (notes, own->pdata[i], g_str_equal, NULL))
      g_ptr_array_add (notes, g_strdup (own->pdata[i]));
}

void
kl_answer_add_notes (const KlAnswer *answer, KlWording wording, GPtrArray *notes)
{
  if (answer->outcome != KL_OUTCOME_SOLVED)
    return;

  const KlSolution *solution = kl_answer_get_solution (answer, 0);
  g_autofree char *unused = dup_list (answer->problem.model, solution->unused, NULL, wording);
  g_autofree char *unreached = dup_list (answer->problem.model, solution->unreached, NULL, wording);

  kl_answer_add_departures (answer, 0, wording, notes);
  add_model_notes (answer, wording, notes);
  if (answer->caveat.text != NULL)
    g_ptr_array_add (notes, dup_caveat (answer, wording));
  if (solution->unused != 0)
    g_ptr_array_add (notes, g_strdup_printf (_ ("Not needed: %s. The other givens agree with this as far "
                                                "as the written digits go, and they are used."),
                                             unused));
  if (solution->unreached != 0)
    g_ptr_array_add (
        notes, g_strdup_printf (_ ("The givens fix %s, but Kinelab has no method for this combination."),
                                unreached));

  g_autofree char *hint = dup_sign_hint (answer, wording);
  if (hint != NULL)
    /* Translators: %s is one or two whole sentences. */
    g_ptr_array_add (notes,
                     g_strdup_printf (_ ("A usual assumption had to be dropped for these givens. %s"), hint));
}
