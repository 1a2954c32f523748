#include "workspace/solve/learner-answer.h"

#include <glib/gi18n-lib.h>

#include "workspace/solve/guess.h"

void
kl_learner_answer_init (KlLearnerAnswer *learner, KlProblemForm *form)
{
  *learner = (KlLearnerAnswer){ form, KL_NO_QUANTITY };
  kl_learner_answer_follow (learner);
}

void
kl_learner_answer_clear (KlLearnerAnswer *learner)
{
  g_clear_pointer (&learner->check, kl_check_free);
  g_clear_pointer (&learner->obstacle, g_free);
  kl_field_clear (&learner->field);
}

void
kl_learner_answer_withdraw (KlLearnerAnswer *learner)
{
  kl_learner_answer_clear (learner);
  if (learner->has_guess)
    kl_lesson_state_show_guess (learner->form->lesson_state, NULL, NULL);
  learner->has_guess = FALSE;
}

KlMask
kl_learner_answer_get_open (const KlLearnerAnswer *learner)
{
  const KlProblemForm *form = learner->form;
  KlMask open = 0;

  for (int q = 0; q < form->solvable->model->n_quantities; q++)
    {
      g_autofree char *text = g_strstrip (g_strdup (form->texts[q] != NULL ? form->texts[q] : ""));

      if (text[0] == '\0' || g_str_equal (text, "?"))
        open |= KL_BIT (q);
    }
  return open & ~form->solvable->hidden & ~kl_problem_form_get_unused (form);
}

/* What was asked for with "?", or else the first row that follows from the givens: an essential one, as in
 * the figure, before any other. */
static int
suggest_quantity (const KlProblemForm *form, KlMask open)
{
  const KlProblem *problem = kl_problem_form_get_problem (form);
  KlMask asked = problem != NULL ? problem->wanted : 0, found = kl_problem_form_get_found (form);
  const KlMask preferences[] = { asked & open, form->solvable->essential & found & open,
                                 form->solvable->enough & found & open, found & open, open };

  for (guint i = 0; i < G_N_ELEMENTS (preferences); i++)
    {
      for (const int *row = form->solvable->rows; *row != KL_NO_QUANTITY; row++)
        if (kl_mask_has (preferences[i], *row))
          return *row;
      if (preferences[i] != 0)
        return kl_mask_first (preferences[i]);
    }
  return KL_NO_QUANTITY;
}

void
kl_learner_answer_follow (KlLearnerAnswer *learner)
{
  KlMask open = kl_learner_answer_get_open (learner);

  kl_learner_answer_withdraw (learner);
  learner->is_picked = learner->is_picked && kl_mask_has (open, learner->quantity);
  if (!learner->is_picked)
    learner->quantity = suggest_quantity (learner->form, open);
}

void
kl_learner_answer_pick (KlLearnerAnswer *learner, int quantity)
{
  kl_learner_answer_withdraw (learner);
  learner->quantity = quantity;
  learner->is_picked = TRUE;
}

static void
show_in_scene (KlLearnerAnswer *learner, const KlAnswerKey *key)
{
  KlProblemForm *form = learner->form;
  const KlCheck *check = learner->check;

  /* Whoever aims at the high shot is compared with the high shot. */
  if (key->n_solutions == kl_problem_form_count_solutions (form) && check->solution != form->solution)
    kl_problem_form_pick_solution (form, check->solution);
  if (check->verdict == KL_VERDICT_CORRECT || form->symbolic != NULL)
    return;

  g_autoptr (KlParams) params = kl_problem_form_new_guess (form, learner->quantity, check->value);
  learner->has_guess =
      params != NULL && kl_lesson_state_show_guess (form->lesson_state, params, _ ("Faint run: your answer"));
}

void
kl_learner_answer_submit (KlLearnerAnswer *learner, const char *text)
{
  const KlProblemForm *form = learner->form;
  const KlProblem *problem = kl_problem_form_get_problem (form);
  g_autoptr (GError) error = NULL;

  kl_learner_answer_withdraw (learner);
  if (problem == NULL || learner->quantity == KL_NO_QUANTITY)
    {
      learner->obstacle =
          g_strdup (problem == NULL ? _ ("One of the givens cannot be read. Put that right first.")
                                    : _ ("Everything is given. Leave blank what you worked out."));
      return;
    }

  g_autoptr (KlAnswerKey) key =
      kl_answer_key_new (problem, learner->quantity, kl_problem_form_get_wording (form), &error);
  if (key == NULL || key->outcome != KL_OUTCOME_SOLVED)
    {
      const char *cause = key != NULL ? key->message : error->message;

      /* The form's own message is on show already. */
      learner->obstacle =
          g_strdup (g_strcmp0 (cause, form->message) != 0
                        ? cause
                        : _ ("There is nothing to check until the givens settle this quantity."));
      return;
    }

  learner->is_picked = TRUE;
  learner->check = kl_check_new (key, text, KL_USUAL_TOLERANCE, &error);
  if (learner->check == NULL)
    kl_field_refuse (&learner->field, text, error);
  else
    show_in_scene (learner, key);
}
