#include "workspace/solve/form-attempt.h"

#include <glib/gi18n-lib.h>

#include "workspace/solve/guess.h"

KlFormAttempt *
kl_form_attempt_new (KlProblemForm *form)
{
  KlFormAttempt *attempt = g_new (KlFormAttempt, 1);

  *attempt = (KlFormAttempt){ form, kl_learner_working_new (), g_string_new (NULL), g_string_new (NULL),
                              KL_NO_QUANTITY };
  return attempt;
}

void
kl_form_attempt_free (KlFormAttempt *attempt)
{
  kl_learner_working_unref (attempt->working);
  g_string_free (attempt->diagram, TRUE);
  g_string_free (attempt->sketch, TRUE);
  g_free (attempt->obstacle);
  g_free (attempt->tutored);
  g_free (attempt);
}

gboolean
kl_form_attempt_is_begun (const KlFormAttempt *attempt)
{
  /* Folding the diagram's card is no work. */
  gboolean has_diagram =
      !g_strv_contains ((const char *[]){ "", "open", "folded", NULL }, attempt->diagram->str);

  return attempt->working->lines->len > 0 || attempt->working->draft[0] != '\0' || has_diagram
         || attempt->sketch->len > 0;
}

/* All that a tutor depends on. */
static char *
dup_signature (const KlFormAttempt *attempt)
{
  const KlProblemForm *form = attempt->form;
  g_autofree char *givens = kl_problem_form_dup_givens (form);

  return g_strdup_printf ("%s; %s; %d %d %d %d", givens, form->words.text != NULL ? form->words.text : "",
                          attempt->quantity, form->n_stages, (int) form->lesson_state->notation.system,
                          form->lesson_state->notation.figures);
}

void
kl_form_attempt_follow (KlFormAttempt *attempt)
{
  const KlProblemForm *form = attempt->form;
  const KlProblem *problem = kl_problem_form_get_problem (form);
  g_autoptr (GError) error = NULL;

  attempt->quantity = kl_problem_form_choose_unknown (form);

  g_autofree char *before = attempt->tutored;
  attempt->tutored = problem != NULL ? dup_signature (attempt) : NULL;
  if (before != NULL && g_strcmp0 (before, attempt->tutored) == 0)
    return;

  KlTutor *tutor = problem != NULL && kl_problem_form_count_solutions (form) > 0
                       ? kl_tutor_new (problem, attempt->quantity, kl_problem_form_get_wording (form), &error)
                       : NULL;
  if (tutor != NULL && attempt->quantity != KL_NO_QUANTITY
      && kl_mask_has (form->words.asked, attempt->quantity))
    kl_tutor_word_question (tutor, form->words.is_size, form->words.rope_end, &form->words.unit);
  kl_learner_working_set_tutor (attempt->working, tutor);
  g_free (attempt->obstacle);
  attempt->obstacle =
      g_strdup (form->words.waits ? _ ("Answer the question about the text first.")
                : problem == NULL ? _ ("One of the givens cannot be read. Put that right first.")
                : error != NULL && form->message == NULL ? error->message
                                                         : NULL);
}

static gboolean
has_default (const KlModel *model, int quantity)
{
  for (int i = 0; i < model->n_defaults; i++)
    if (model->defaults[i].quantity == quantity || kl_mask_has (model->defaults[i].freed_by, quantity))
      return TRUE;
  return FALSE;
}

void
kl_form_attempt_toggle_asked (KlFormAttempt *attempt, int quantity)
{
  KlProblemForm *form = attempt->form;
  int present = attempt->quantity != KL_NO_QUANTITY && kl_problem_form_is_asked (form, attempt->quantity)
                    ? attempt->quantity
                    : KL_NO_QUANTITY;

  if (present == quantity)
    kl_problem_form_ask (form, KL_NO_QUANTITY, present);
  /* Without its question mark it would be assumed, and that is another problem. */
  else if (present != KL_NO_QUANTITY && has_default (form->solvable->model, present))
    kl_problem_form_ask (form, quantity, KL_NO_QUANTITY);
  else
    kl_problem_form_ask (form, quantity, present);
  kl_form_attempt_follow (attempt);
}

void
kl_form_attempt_start_afresh (KlFormAttempt *attempt)
{
  kl_problem_form_clear (attempt->form);
  kl_learner_working_clear (attempt->working);
  g_string_truncate (attempt->diagram, 0);
  g_string_truncate (attempt->sketch, 0);
}

gboolean
kl_form_attempt_undo (KlFormAttempt *attempt)
{
  const KlProblemForm *form = attempt->form;
  g_autofree char *text = g_strdup (form->words.text);
  gboolean is_blank = TRUE;

  for (int q = 0; q < KL_MAX_QUANTITIES; q++)
    is_blank &= form->texts[q] == NULL || kl_mask_has (form->fixed, q);
  if (!kl_problem_form_undo (attempt->form))
    return FALSE;
  if (attempt->working->lines->len == 0 && (is_blank || g_strcmp0 (text, form->words.text) != 0))
    kl_learner_working_undo (attempt->working);
  return TRUE;
}

static const KlReachedResult *
get_result (const KlFormAttempt *attempt)
{
  const KlMarkedWorking *marked = attempt->working->marked;

  return marked != NULL && marked->results->len > 0 ? kl_marked_working_get_result (marked, 0) : NULL;
}

gboolean
kl_form_attempt_has_number (const KlFormAttempt *attempt)
{
  const KlReachedResult *result = get_result (attempt);

  return result != NULL && result->line > 0 && isfinite (result->value) && attempt->form->answer != NULL;
}

gboolean
kl_form_attempt_show_in_scene (KlFormAttempt *attempt)
{
  KlProblemForm *form = attempt->form;

  if (!kl_form_attempt_has_number (attempt))
    return FALSE;

  KlReachedResult result = *get_result (attempt);
  /* Whoever aims at the high shot is compared with the high shot. */
  if (result.solution != form->solution && result.solution < kl_problem_form_count_solutions (form))
    kl_problem_form_pick_solution (form, result.solution);
  if (form->lesson_state->is_outdated)
    return FALSE;

  g_autoptr (KlParams) params =
      result.is_right ? NULL : kl_problem_form_new_guess (form, attempt->quantity, result.value);
  return kl_lesson_state_show_guess (form->lesson_state, params, _ ("Faint run: your answer"))
         || result.is_right;
}
