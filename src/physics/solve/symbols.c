#include "physics/solve/symbols.h"

#include "physics/expr/simplify.h"
#include "physics/solve/reduction.h"

#define N_SAMPLES 36
#define N_NEIGHBOURS 14
#define N_PROBES 16
#define SEED 1687

/* What makes one sample less telling than another, from the worst. */
enum
{
  UNSOLVED = 1 << 20,
  INFERS = 1 << 12,
  IS_NEGATIVE = 1 << 8,
  STANDS_STILL = 1 << 4,
  TURNS_AXIS = 1 << 0,
};

static double
draw_size (const KlQuantity *quantity, GRand *random, double decades)
{
  if (quantity->kind == KL_KIND_ANGLE)
    return g_rand_double_range (random, decades > 0 ? 3 : 24, decades > 0 ? 87 : 42) * KL_DEGREE;

  double usual = quantity->kind == KL_KIND_NUMBER      ? 0.25
                 : quantity->kind == KL_KIND_FORCE     ? 40
                 : quantity->kind == KL_KIND_SPEED     ? 12
                 : quantity->kind == KL_KIND_STIFFNESS ? 150
                                                       : 3;
  return usual * pow (10, g_rand_double_range (random, -0.15 - decades, 0.15 + decades));
}

void
kl_symbolic_answer_put_values (const KlSymbolicAnswer *answer, const KlValues *state, KlProblem *problem)
{
  *problem = answer->problem;
  problem->symbols.mask = 0;
  for (KlMask rest = answer->problem.symbols.mask; rest != 0; rest &= rest - 1)
    kl_problem_put_given (problem, kl_mask_first (rest), state->of[kl_mask_first (rest)].value);
}

static KlAnswer *
solve_at (const KlSymbolicAnswer *answer, const KlValues *state)
{
  g_autofree KlProblem *problem = g_new (KlProblem, 1);

  kl_symbolic_answer_put_values (answer, state, problem);
  return kl_solve (problem);
}

static int
rate_sample (const KlAnswer *sample, KlMask negative)
{
  if (sample->outcome != KL_OUTCOME_SOLVED)
    return UNSOLVED * (1 + (sample->solutions->len == 0) + (sample->outcome == KL_OUTCOME_IMPOSSIBLE))
           + IS_NEGATIVE * kl_mask_count (negative);

  const KlRegime *regime = kl_answer_get_solution (sample, 0)->regime;
  gboolean may_slide = sample->problem.model->choice_name != NULL
                       && kl_model_has_cases (sample->problem.model)
                       && sample->problem.choice == KL_NO_CHOICE;
  int n_backward = 0;

  /* A body that slows has a negative acceleration, rather than a negative velocity. */
  for (KlMask rest = negative; rest != 0; rest &= rest - 1)
    n_backward += sample->problem.model->quantities[kl_mask_first (rest)].kind == KL_KIND_SPEED;
  return n_backward * IS_NEGATIVE / 2 + INFERS * kl_mask_count (sample->inferred)
         + IS_NEGATIVE * kl_mask_count (negative)
         + STANDS_STILL * (may_slide && regime != NULL && regime->slides == 0)
         + TURNS_AXIS * (sample->axis != MAX (sample->problem.positive, KL_AXIS_UP));
}

/* Symbols are positive and of ordinary size where that will do. Later tries range wider, and turn signs. */
static KlValues
find_sample (KlSymbolicAnswer *answer, GRand *random)
{
  const KlModel *model = answer->problem.model;
  KlValues best = { 0 };
  int best_rating = G_MAXINT;

  for (int n = 0; n < N_SAMPLES && best_rating > 0 && (n < N_SAMPLES / 2 || best_rating >= UNSOLVED); n++)
    {
      KlValues state = { 0 };
      KlMask negative = 0, signed_symbols = 0;

      for (KlMask rest = answer->problem.symbols.mask; rest != 0; rest &= rest - 1)
        {
          int q = kl_mask_first (rest);
          gboolean has_sign = kl_range_is_signed (model->quantities[q].range);

          if (has_sign && n % 3 != 0 && n > 1
              && (((n - n / 3 - 1) >> kl_mask_count (signed_symbols)) & 1) != 0)
            negative |= KL_BIT (q);
          signed_symbols |= has_sign ? KL_BIT (q) : 0;
          kl_values_set (&state, q,
                         draw_size (&model->quantities[q], random, n < 3 ? 0 : n / 14.0)
                             * (kl_mask_has (negative, q) ? -1 : 1));
        }

      g_autoptr (KlAnswer) sample = solve_at (answer, &state);
      if (rate_sample (sample, negative) >= best_rating)
        continue;
      best_rating = rate_sample (sample, negative);
      best = state;
      answer->negative = negative;
      g_clear_pointer (&answer->sample, kl_answer_free);
      answer->sample = g_steal_pointer (&sample);
    }
  return best;
}

static gboolean
is_alike (const KlAnswer *a, const KlAnswer *b)
{
  gboolean alike = a->outcome == b->outcome && a->axis == b->axis && a->inferred == b->inferred
                   && a->solutions->len == b->solutions->len;

  for (guint i = 0; alike && i < a->solutions->len; i++)
    alike = kl_answer_get_solution (a, i)->regime == kl_answer_get_solution (b, i)->regime
            && kl_answer_get_solution (a, i)->values.known == kl_answer_get_solution (b, i)->values.known;
  return alike;
}

static void
add_states (KlSymbolicAnswer *answer, const KlAnswer *solved)
{
  for (guint i = 0; i < solved->solutions->len; i++)
    g_array_index (answer->solutions, KlSymbolicSolution, i).states[answer->n_states] =
        kl_answer_get_solution (solved, i)->values;
  answer->n_states++;
}

static KlValues
draw_near (const KlValues *centre, double reach, GRand *random)
{
  KlValues state = *centre;

  for (KlMask rest = centre->known; rest != 0; rest &= rest - 1)
    state.of[kl_mask_first (rest)].value *= exp (g_rand_double_range (random, -reach, reach));
  return state;
}

static void
find_neighbours (KlSymbolicAnswer *answer, const KlValues *centre, GRand *random)
{
  add_states (answer, answer->sample);
  for (int n = 0; n < N_NEIGHBOURS && answer->n_states < KL_SYMBOL_STATES; n++)
    {
      KlValues state = draw_near (centre, 0.4 / (1 + MAX (n - KL_SYMBOL_STATES, 0) * 3), random);
      g_autoptr (KlAnswer) other = solve_at (answer, &state);

      if (kl_problem_get_given (&other->problem) == kl_problem_get_given (&answer->sample->problem)
          && is_alike (answer->sample, other))
        add_states (answer, other);
    }
}

static gboolean
agrees (const KlExpr *formula, const KlValues *state, int quantity)
{
  KlEstimate truth = state->of[quantity];

  return fabs (kl_expr_get_value (formula, state) - truth.value)
         <= 1e-8 * fabs (truth.value) + 1e3 * truth.error;
}

static gboolean
holds (const KlSymbolicAnswer *answer, const KlSymbolicSolution *solution, int quantity,
       const KlExpr *formula)
{
  gboolean always = (formula->variables & ~answer->symbols) == 0 && answer->n_states > 2;

  for (int i = 0; always && i < answer->n_states; i++)
    always = agrees (formula, &solution->states[i], quantity);
  return always;
}

/* @known holds a tree for each premise and each earlier result. */
static void
compose (KlSymbolicAnswer *answer, KlSymbolicSolution *solution, int quantity, const KlExpr *step,
         const KlExpr **known)
{
  KlWork work = { KL_WORK_OF_ONE_SOLVE / 100 };
  const KlExpr *composed = step != NULL ? kl_expr_bind (answer->pool, step, known) : NULL;
  KlSimplifying how = { KL_CONSTANTS_WITH_UNITS, solution->states,
                        answer->problem.model->quantities[quantity].kind == KL_KIND_ANGLE,
                        answer->dimensions };

  if (composed == NULL || composed->size > KL_LARGEST_FORMULA || (composed->variables & ~answer->symbols) != 0
      || !kl_values_know (solution->states, quantity))
    return;

  const KlExpr *tidy = kl_expr_simplify (answer->pool, composed, how, &work);
  if (holds (answer, solution, quantity, tidy) || holds (answer, solution, quantity, tidy = composed))
    known[quantity] = solution->formulas[quantity] = tidy;
}

/* A model whose law is typed keeps no steps, so its laws are gone through here. */
static void
compose_from_laws (KlSymbolicAnswer *answer, KlSymbolicSolution *solution, const KlExpr **known)
{
  KlWork work = { KL_WORK_OF_ONE_SOLVE / 10 };
  g_autoptr (GArray) reductions =
      kl_reductions_new (&answer->sample->problem, answer->symbols, 0, answer->pool, &work);

  for (int i = 0; reductions->len > 0 && i < g_array_index (reductions, KlReduction, 0).n_definitions; i++)
    {
      const KlDefinition *definition = &g_array_index (reductions, KlReduction, 0).definitions[i];

      compose (answer, solution, definition->quantity, definition->formula, known);
    }
}

static void
compose_all (KlSymbolicAnswer *answer, guint index)
{
  const KlModel *model = answer->problem.model;
  const KlSolution *solved = kl_answer_get_solution (answer->sample, index);
  KlSymbolicSolution *solution = &g_array_index (answer->solutions, KlSymbolicSolution, index);
  const KlExpr *known[KL_MAX_QUANTITIES] = { NULL };
  KlMask premises = solved->values.known & ~answer->symbols
                    & (model->list_laws != NULL ? answer->sample->premises.known : ~(KlMask) 0);

  for (int i = 0; i < solved->n_steps; i++)
    premises &= ~KL_BIT (solved->steps[i].quantity);
  for (; premises != 0; premises &= premises - 1)
    {
      int q = kl_mask_first (premises);

      known[q] = kl_expr_amount (answer->pool, solved->values.of[q].value, answer->dimensions[q]);
    }
  if (model->list_laws != NULL)
    compose_from_laws (answer, solution, known);
  for (int i = 0; i < solved->n_steps; i++)
    compose (answer, solution, solved->steps[i].quantity, solved->steps[i].root.formula, known);
}

KlMask
kl_symbolic_answer_get_found (const KlSymbolicAnswer *answer, guint solution)
{
  KlMask found = 0;

  for (int q = 0; q < answer->problem.model->n_quantities; q++)
    found |= kl_symbolic_answer_get_solution (answer, solution)->formulas[q] != NULL ? KL_BIT (q) : 0;
  return found;
}

static gboolean
gives (const KlSymbolicAnswer *answer, guint index, const KlValues *truth)
{
  const KlSymbolicSolution *solution = kl_symbolic_answer_get_solution (answer, index);

  for (KlMask rest = kl_symbolic_answer_get_found (answer, index) & truth->known; rest != 0; rest &= rest - 1)
    if (!agrees (solution->formulas[kl_mask_first (rest)], truth, kl_mask_first (rest)))
      return FALSE;
  return TRUE;
}

/* A body that turns round at some values only has other formulas at the rest. */
static gboolean
fails_further_off (const KlSymbolicAnswer *answer, const KlValues *centre, GRand *random)
{
  for (int n = 0; n < N_PROBES; n++)
    {
      KlValues state = draw_near (centre, 0.5 + 0.03 * n, random);
      g_autoptr (KlAnswer) other = solve_at (answer, &state);

      if (other->outcome != KL_OUTCOME_SOLVED || other->axis != answer->sample->axis
          || other->inferred != answer->sample->inferred
          || kl_problem_get_given (&other->problem) != kl_problem_get_given (&answer->sample->problem))
        continue;
      for (guint i = 0; i < other->solutions->len; i++)
        {
          guint index = 0;

          while (index < answer->solutions->len
                 && !gives (answer, index, &kl_answer_get_solution (other, i)->values))
            index++;
          if (index == answer->solutions->len && other->solutions->len <= answer->solutions->len)
            return TRUE;
        }
    }
  return FALSE;
}

/* Such a direction comes from one branch of an inverse function, which a little further round is the wrong
 * one. */
static gboolean
points_backward (const KlModel *model, const KlValues *values, KlMask found)
{
  for (; found != 0; found &= found - 1)
    if (model->quantities[kl_mask_first (found)].range == KL_RANGE_TURN
        && fabs (values->of[kl_mask_first (found)].value) > G_PI_2 + 1e-9)
      return TRUE;
  return FALSE;
}

KlSymbolicAnswer *
kl_solve_in_symbols (const KlProblem *problem)
{
  KlSymbolicAnswer *answer = g_new0 (KlSymbolicAnswer, 1);
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  answer->problem = *problem;
  answer->problem.wanted &= ~problem->symbols.mask;
  answer->pool = kl_pool_new ();
  answer->solutions = g_array_new (FALSE, TRUE, sizeof (KlSymbolicSolution));

  for (int q = 0; q < problem->model->n_quantities; q++)
    answer->dimensions[q] = kl_kind_get_dimension (problem->model->quantities[q].kind);

  KlValues centre = find_sample (answer, random);
  answer->outcome = answer->sample->outcome;
  answer->symbols = problem->symbols.mask | (answer->sample->assumed & kl_model_get_gravity (problem->model));
  if (answer->outcome != KL_OUTCOME_SOLVED)
    return answer;

  g_array_set_size (answer->solutions, answer->sample->solutions->len);
  find_neighbours (answer, &centre, random);
  for (guint i = 0; i < answer->solutions->len; i++)
    {
      compose_all (answer, i);

      KlMask found = kl_symbolic_answer_get_found (answer, i);
      if (found == 0 || (answer->problem.wanted & ~found) != 0)
        answer->outcome = KL_OUTCOME_UNSUPPORTED;
      answer->has_other_cases |=
          kl_answer_get_solution (answer->sample, i)->regime
              != kl_answer_get_solution (answer->sample, 0)->regime
          || points_backward (problem->model, &kl_answer_get_solution (answer->sample, i)->values, found);
    }
  answer->has_other_cases |=
      answer->outcome == KL_OUTCOME_SOLVED && fails_further_off (answer, &centre, random);

  return answer;
}

void
kl_symbolic_answer_free (KlSymbolicAnswer *answer)
{
  kl_answer_free (answer->sample);
  g_array_unref (answer->solutions);
  kl_pool_free (answer->pool);
  g_free (answer);
}
