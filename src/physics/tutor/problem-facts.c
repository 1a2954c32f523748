#include "physics/tutor/problem-facts.h"

#include "physics/check/answer-key.h"
#include "physics/tutor/stage-facts.h"
#include "physics/tutor/usual-names.h"

#define MOST_SOLUTIONS 4

static KlAnswer *
solve_state (const KlSymbolicAnswer *symbolic, int state, gboolean has_usual_gravity)
{
  const KlValues *values =
      &kl_symbolic_answer_get_solution (symbolic, 0)->states[MIN (state, symbolic->n_states - 1)];
  KlMask gravity = symbolic->symbols & kl_model_get_gravity (symbolic->problem.model);
  g_autofree KlProblem *problem = g_new (KlProblem, 1);

  kl_symbolic_answer_put_values (symbolic, values, problem);
  if (gravity != 0 && has_usual_gravity)
    kl_problem_put_given (problem, kl_mask_first (gravity), KL_EARTH_GRAVITY);

  g_autoptr (KlAnswer) answer = kl_solve (problem);
  return answer->solutions->len > 0 ? g_steal_pointer (&answer) : NULL;
}

KlFacts *
kl_facts_new_for_problem (const KlProblem *problem, int asked)
{
  g_autoptr (KlSymbolicAnswer) symbolic = problem->symbols.mask != 0 ? kl_solve_in_symbols (problem) : NULL;
  KlAnswer *answers[2][KL_MAX_SAMPLES] = { { NULL } };
  KlStageSource source = { .chosen = -1, .typed = problem };

  for (int i = 0; symbolic != NULL && i < 2 * KL_MAX_SAMPLES; i++)
    answers[i / KL_MAX_SAMPLES][i % KL_MAX_SAMPLES] =
        solve_state (symbolic, i % KL_MAX_SAMPLES, i >= KL_MAX_SAMPLES);
  if (symbolic == NULL)
    {
      answers[0][0] = kl_solve (problem);
      answers[1][0] = kl_answer_new_with_other_gravity (answers[0][0]);
    }
  if (answers[1][0] != NULL && answers[1][0]->solutions->len == 0)
    g_clear_pointer (&answers[1][0], kl_answer_free);
  memcpy ((void *) source.answers, (void *) answers, sizeof answers);
  source.answers[0][0] = symbolic == NULL || answers[0][0] != NULL ? answers[0][0] : symbolic->sample;

  KlFacts *facts =
      kl_facts_new (MIN (source.answers[0][0]->solutions->len, MOST_SOLUTIONS), answers[1][0] != NULL);
  facts->is_symbolic = symbolic != NULL;
  facts->n_samples = symbolic != NULL ? KL_MAX_SAMPLES : 1;
  kl_facts_add_stage (facts, &source);
  if (asked != KL_NO_QUANTITY)
    g_array_append_val (facts->asked, kl_facts_get_stage (facts, 0)->facts[asked]);
  kl_facts_add_usual_names (facts);
  for (int i = 0; i < 2 * KL_MAX_SAMPLES; i++)
    g_clear_pointer (&answers[i / KL_MAX_SAMPLES][i % KL_MAX_SAMPLES], kl_answer_free);
  return facts;
}
