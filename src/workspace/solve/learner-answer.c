#include "workspace/solve/learner-answer.h"

#include <glib/gi18n-lib.h>

#include "workspace/solve/guess.h"

void
kl_attempt_init (KlAttempt *attempt, KlQuestion *question)
{
  *attempt = (KlAttempt){ question, KL_NO_QUANTITY };
  kl_attempt_follow (attempt);
}

void
kl_attempt_clear (KlAttempt *attempt)
{
  g_clear_pointer (&attempt->check, kl_check_free);
  g_clear_pointer (&attempt->obstacle, g_free);
  kl_field_clear (&attempt->field);
}

void
kl_attempt_withdraw (KlAttempt *attempt)
{
  kl_attempt_clear (attempt);
  if (attempt->has_guess)
    kl_bench_show_guess (attempt->question->bench, NULL, NULL);
  attempt->has_guess = FALSE;
}

KlMask
kl_attempt_get_open (const KlAttempt *attempt)
{
  const KlQuestion *question = attempt->question;
  KlMask open = 0;

  for (int q = 0; q < question->solvable->model->n_quantities; q++)
    {
      g_autofree char *text = g_strstrip (g_strdup (question->texts[q] != NULL ? question->texts[q] : ""));

      if (text[0] == '\0' || g_str_equal (text, "?"))
        open |= KL_BIT (q);
    }
  return open;
}

/* What was asked for with "?", or else the panel's first row that follows from the givens. */
static int
suggest_quantity (const KlQuestion *question, KlMask open)
{
  const KlSolution *solution = kl_question_get_solution (question);
  const KlAnswer *answer = question->answer;
  KlMask asked = answer != NULL ? answer->problem.wanted : 0;
  KlMask found = answer != NULL && solution != NULL ? solution->values.known & ~answer->premises.known : 0;
  const KlMask preferences[] = { asked & open, found & open, open };

  for (guint i = 0; i < G_N_ELEMENTS (preferences); i++)
    {
      for (const int *row = question->solvable->rows; *row != KL_NO_QUANTITY; row++)
        if (kl_mask_has (preferences[i], *row))
          return *row;
      if (preferences[i] != 0)
        return kl_mask_first (preferences[i]);
    }
  return KL_NO_QUANTITY;
}

void
kl_attempt_follow (KlAttempt *attempt)
{
  KlMask open = kl_attempt_get_open (attempt);

  kl_attempt_withdraw (attempt);
  attempt->is_picked = attempt->is_picked && kl_mask_has (open, attempt->quantity);
  if (!attempt->is_picked)
    attempt->quantity = suggest_quantity (attempt->question, open);
}

void
kl_attempt_pick (KlAttempt *attempt, int quantity)
{
  kl_attempt_withdraw (attempt);
  attempt->quantity = quantity;
  attempt->is_picked = TRUE;
}

static void
show_in_scene (KlAttempt *attempt, const KlKey *key)
{
  KlQuestion *question = attempt->question;
  const KlCheck *check = attempt->check;

  /* Whoever aims at the high shot is compared with the high shot. */
  if (key->n_solutions == question->answer->solutions->len && check->solution != question->solution)
    kl_question_pick_solution (question, check->solution);
  if (check->verdict == KL_VERDICT_CORRECT)
    return;

  g_autoptr (KlParams) params = kl_question_new_guess (question, attempt->quantity, check->value);
  attempt->has_guess =
      params != NULL && kl_bench_show_guess (question->bench, params, _ ("Faint run: your answer"));
}

void
kl_attempt_submit (KlAttempt *attempt, const char *text)
{
  const KlQuestion *question = attempt->question;
  g_autoptr (GError) error = NULL;

  kl_attempt_withdraw (attempt);
  if (question->answer == NULL || attempt->quantity == KL_NO_QUANTITY)
    {
      attempt->obstacle =
          g_strdup (question->answer == NULL ? _ ("One of the givens cannot be read. Put that right first.")
                                             : _ ("Everything is given. Leave blank what you worked out."));
      return;
    }

  g_autoptr (KlKey) key =
      kl_key_new (&question->answer->problem, attempt->quantity, kl_question_get_wording (question), &error);
  if (key == NULL || key->outcome != KL_OUTCOME_SOLVED)
    {
      const char *cause = key != NULL ? key->message : error->message;

      /* The question's own message is on show already. */
      attempt->obstacle =
          g_strdup (g_strcmp0 (cause, question->message) != 0
                        ? cause
                        : _ ("There is nothing to check until the givens settle this quantity."));
      return;
    }

  attempt->is_picked = TRUE;
  attempt->check = kl_check_new (key, text, KL_USUAL_TOLERANCE, &error);
  if (attempt->check == NULL)
    kl_field_refuse (&attempt->field, text, error);
  else
    show_in_scene (attempt, key);
}
