#include "physics/sheet/verify.h"

#include <glib/gi18n-lib.h>

#include "physics/solve/newton.h"

#define WORK_OF_A_SOLVE 25000
#define WORK_OF_A_FAILURE 150000
#define WIDEST_AGREEMENT 0.05
#define SAME 1e-6

gboolean
kl_condition_holds (KlRelation relation, KlRelationKind kind, const KlValues *values)
{
  gboolean is_equal = kl_relation_is_met (relation, values, KL_SOLUTION_MARGIN);
  double gap = kl_expr_get_value (relation.left, values) - kl_expr_get_value (relation.right, values);

  if (is_equal || kind == KL_RELATION_EQUAL)
    return is_equal && kind != KL_RELATION_LESS && kind != KL_RELATION_GREATER;
  return kind >= KL_RELATION_GREATER ? gap > 0 : gap < 0;
}

/* The share by which the last written digits could change it. A whole number with no unit is exact. */
static double
measure_play (const KlExpr *expr)
{
  if (expr == NULL)
    return 0;
  if (expr->kind == KL_EXPR_CONSTANT && expr->number != 0 && expr->constant->value.figures >= 2)
    return expr->constant->value.rounding / fabs (expr->number);
  return measure_play (expr->a) + measure_play (expr->b);
}

gboolean
kl_equation_agrees (KlRelation relation, const KlValues *values)
{
  double left = kl_expr_get_value (relation.left, values), right = kl_expr_get_value (relation.right, values);

  return fabs (left - right)
         <= MIN (measure_play (relation.left) + measure_play (relation.right), WIDEST_AGREEMENT)
                * fmax (fabs (left), fabs (right));
}

/* The values of the variables of @line's own trees. */
static KlValues
get_line_values (const KlOpenLine *line, const KlLineState *lines)
{
  KlValues values = { 0 };

  for (KlMask rest = line->used; rest != 0; rest &= rest - 1)
    {
      KlOpenName reference = kl_open_line_get_reference (line, kl_mask_first (rest));
      double value = lines[reference.line->index].of[reference.quantity];

      if (!isnan (value))
        kl_values_set (&values, kl_mask_first (rest), value);
    }
  return values;
}

KlLineState *
kl_plan_evaluate (KlSheetSystem *system, const KlPlan *plan, const KlValues *variables, KlNudge nudge)
{
  KlLineState *lines = kl_pool_adopt (system->pool, g_new0 (KlLineState, system->lines->len));

  for (guint i = 0; i < system->lines->len; i++)
    {
      const KlOpenLine *line = kl_sheet_system_get_line (system, i);

      for (int q = 0; q < KL_MAX_QUANTITIES; q++)
        {
          const KlExpr *tree = plan->trees[i][q];

          lines[i].of[q] = tree != NULL && kl_work_spend (&system->work, tree->size)
                               ? kl_expr_get_value (tree, variables)
                               : NAN;
        }
      if (line->kind == KL_OPEN_VALUE && !line->is_tied
          && kl_work_spend (&system->work, 30 + line->relation.left->size))
        {
          KlValues values = get_line_values (line, lines);

          lines[i].of[0] =
              kl_expr_get_value (kl_expr_nudge (system->pool, line->relation.left, nudge), &values);
        }
    }
  return lines;
}

/* NULL where every quantity is one that the model allows. */
static char *
dup_range_fault (const KlSheetSystem *system, const KlOpenLine *stage, const KlReduction *reduction,
                 const KlLineState *state)
{
  const KlModel *model = stage->problem->model;

  for (int is_free = TRUE; is_free >= FALSE; is_free--)
    for (int q = 0; q < model->n_quantities; q++)
      {
        const KlQuantity *quantity = &model->quantities[q];
        const char *reason =
            state->of[q] == 0 && quantity->at_zero != NULL ? quantity->at_zero : quantity->out_of_range;
        gboolean is_given = kl_mask_has (stage->open, q);

        if (kl_mask_has (reduction->free | stage->open | stage->needed, q) != is_free || isnan (state->of[q])
            || kl_range_contains (quantity->range, state->of[q], 1e-9) || (reason == NULL && !is_given))
          continue;

        g_autofree char *amount = kl_kind_format (quantity->kind, state->of[q], system->wording.notation);
        g_autofree char *statement =
            g_strdup_printf ("%s.%s\u00a0=\u00a0%s", stage->line->name, quantity->name, amount);
        g_autofree char *need = g_strdup_printf (_ ("It would need %s."), statement);
        return g_strjoin (" ", need, reason != NULL ? _ (reason) : NULL, NULL);
      }
  return NULL;
}

static gboolean
matches (const KlOpenLine *stage, const KlLineState *state, const KlValues *solved)
{
  for (KlMask rest = stage->needed; rest != 0; rest &= rest - 1)
    {
      int q = kl_mask_first (rest);
      double scale = fabs (state->of[q]);

      /* A zero is judged against the others of its kind. */
      for (KlMask others = solved->known; others != 0; others &= others - 1)
        if (stage->problem->model->quantities[kl_mask_first (others)].kind
            == stage->problem->model->quantities[q].kind)
          scale = fmax (scale, 1e-3 * fabs (solved->of[kl_mask_first (others)].value));
      if (!kl_values_know (solved, q)
          || !(fabs (solved->of[q].value - state->of[q]) <= SAME * scale + 1e-300))
        return FALSE;
    }
  return TRUE;
}

/* Takes the values on which the matching solutions agree. FALSE where none matches. */
static gboolean
take_matching (const KlOpenLine *stage, const KlAnswer *answer, KlLineState *state)
{
  KlLineState taken = *state;
  guint n_matching = 0;

  for (guint i = 0; i < answer->solutions->len; i++)
    {
      const KlValues *solved = &kl_answer_get_solution (answer, i)->values;

      if (!matches (stage, state, solved)
          || (stage->solution != 0 && answer->solutions->len > 1 && stage->solution != i + 1))
        continue;
      for (int q = 0; q < KL_MAX_QUANTITIES; q++)
        if (!kl_mask_has (stage->needed, q))
          taken.of[q] = kl_values_know (solved, q)
                                && (n_matching == 0
                                    || fabs (taken.of[q] - solved->of[q].value) <= SAME * fabs (taken.of[q]))
                            ? solved->of[q].value
                            : NAN;
      taken.solution = ++n_matching == 1 && answer->solutions->len > 1 ? i + 1 : 0;
    }
  if (n_matching > 0)
    *state = taken;
  return n_matching > 0;
}

static gboolean
put_open_givens (const KlOpenLine *stage, const KlLineState *lines, KlProblem *problem)
{
  KlValues values = get_line_values (stage, lines);

  for (KlGiven *given = problem->givens; given < problem->givens + problem->n_givens; given++)
    if (kl_mask_has (stage->open, given->quantity))
      {
        double size = kl_expr_get_value (stage->givens[given->quantity], &values);

        *given = (KlGiven){ given->quantity, given->value * size, .direction = given->direction };
        if (isnan (size) || (size < 0 && given->direction.sign != 0)
            || !kl_range_admit (problem->model->quantities[given->quantity].range, &given->value, NULL))
          return FALSE;
      }
  return TRUE;
}

/* NULL where the stage's solver finds the same. It is told the free quantities only if it needs them. */
static char *
dup_stage_fault (KlSheetSystem *system, const KlOpenLine *stage, const KlStageCase *reading,
                 KlLineState *lines)
{
  KlLineState *state = &lines[stage->index];
  g_autofree KlProblem *problem = g_new (KlProblem, 1);
  char *fault = dup_range_fault (system, stage, reading->reduction, state);

  kl_open_stage_get_problem (stage, reading, problem);
  if (fault != NULL || !put_open_givens (stage, lines, problem))
    return fault ?: g_strdup ("");
  for (KlMask rest = reading->reduction->free;; rest &= rest - 1)
    {
      g_autoptr (KlAnswer) answer = kl_solve (problem);
      gboolean is_plain = answer->solutions->len > 0 && (answer->inferred == 0 || stage->is_worked_out);

      kl_work_spend (&system->work, is_plain ? WORK_OF_A_SOLVE : WORK_OF_A_FAILURE);
      if (is_plain && take_matching (stage, answer, state))
        return NULL;
      if (answer->solutions->len == 0)
        {
          g_autofree char *message = kl_answer_dup_message (answer, system->wording);

          return g_strdup_printf ("%s: %s", stage->line->name, message);
        }
      if (rest == 0 || !kl_problem_put_given (problem, kl_mask_first (rest), state->of[kl_mask_first (rest)]))
        return g_strdup ("");
      state->extra |= KL_BIT (kl_mask_first (rest));
    }
}

static char *
dup_fault (KlSheetSystem *system, KlSystemState *state, const KlOpenLine *line)
{
  KlValues values = get_line_values (line, state->lines);

  if (line->kind == KL_OPEN_STAGE)
    return dup_stage_fault (system, line, &state->plan->cases[line->index], state->lines);
  if (line->kind == KL_OPEN_UNKNOWN && kl_dimension_is_base (line->conversion->value.dimension, KL_BASE_MASS)
      && !(state->lines[line->index].of[0] > 0))
    return g_strdup (_ ("A mass must be positive."));
  if (line->kind != KL_OPEN_CONDITION
      || (line->relation_kind == KL_RELATION_EQUAL && (system->unneeded & kl_open_line_get_mark (line)) == 0)
      || (values.known == line->used
          && (kl_condition_holds (line->relation, line->relation_kind, &values)
              || (line->relation_kind == KL_RELATION_EQUAL && kl_equation_agrees (line->relation, &values)))))
    return NULL;
  return g_strdup_printf (_ ("Line %u rules it out."), line->line->number);
}

void
kl_system_state_verify (KlSheetSystem *system, KlSystemState *state)
{
  state->lines = kl_plan_evaluate (system, state->plan, &state->solution.values, (KlNudge){ 0 });
  /* Stages go last, since they are slow. */
  for (int is_stage = FALSE; is_stage <= TRUE; is_stage++)
    for (guint i = 0; i < system->lines->len && state->rejection == NULL && system->work.left > 0; i++)
      {
        const KlOpenLine *line = kl_sheet_system_get_line (system, i);
        char *fault = line->is_tied && (line->kind == KL_OPEN_STAGE) == is_stage
                          ? dup_fault (system, state, line)
                          : NULL;

        if (fault == NULL)
          continue;
        kl_pool_adopt (system->pool, fault);
        /* A later part of a problem that cannot happen must not take the earlier ones with it. */
        if (is_stage && !line->is_tested && state->plan->cases[i].reduction->n_constraints == 0
            && state->solution.pinned == 0)
          state->n_failures++;
        else
          state->rejection = fault;
      }
}
