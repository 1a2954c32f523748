#include "physics/check/replay.h"

#include <math.h>

#include "physics/expr/polynomial.h"
#include "physics/expr/tidy.h"

typedef struct
{
  KlPool *pool;
  gconstpointer data;
} Rewriter;

/* The same pointer where nothing changes. */
static const KlExpr *
rewrite (const Rewriter *rewriter, KlExprRule rule, const KlExpr *expr)
{
  return rule != NULL ? kl_expr_rewrite (rewriter->pool, expr, rule, rewriter->data) : expr;
}

static gboolean
rewrite_relation (const Rewriter *rewriter, KlExprRule rule, KlRelation *relation)
{
  KlRelation before = *relation;

  *relation = (KlRelation){ rewrite (rewriter, rule, before.left), rewrite (rewriter, rule, before.right) };
  return relation->left != before.left || relation->right != before.right;
}

static gboolean
drop_zeros (KlPool *pool, KlRelation *relation, const KlValues *known)
{
  *relation = (KlRelation){ kl_expr_drop_zeros (pool, relation->left, known),
                            kl_expr_drop_zeros (pool, relation->right, known) };
  return relation->left != NULL && relation->right != NULL;
}

static gboolean
substitute_partner (const KlMove *move, KlPool *pool, const KlValues *known, KlRelation *relation)
{
  KlRelation partner = move->partner;
  KlPolynomial line;

  if (!drop_zeros (pool, &partner, known)
      || !kl_polynomial_collect (pool, kl_tidy_subtract (pool, partner.right, partner.left),
                                 kl_expr_variable (pool, move->eliminated), known, &line)
      || line.highest != 1 || line.lowest < 0)
    return FALSE;

  const KlExpr *root = kl_tidy_divide (pool, kl_tidy_negate (pool, kl_polynomial_get (pool, &line, 0)),
                                       kl_polynomial_get (pool, &line, 1));
  *relation = (KlRelation){ kl_tidy_substitute (pool, relation->left, move->eliminated, root),
                            kl_tidy_substitute (pool, relation->right, move->eliminated, root) };
  return drop_zeros (pool, relation, known);
}

gboolean
kl_move_isolate (const KlMove *move, KlPool *pool, const KlValues *known, KlRoots *roots)
{
  KlRelation relation = move->relation;
  KlValues values = *known;

  /* A factor that cancels may have any value. */
  if (move->eliminated != KL_NO_QUANTITY && move->partner.left == NULL)
    kl_values_set (&values, move->eliminated, 1);
  return drop_zeros (pool, &relation, &values)
         && (move->partner.left == NULL || substitute_partner (move, pool, &values, &relation))
         && (kl_relation_get_variables (relation) & ~values.known) == KL_BIT (move->quantity)
         && kl_relation_isolate (pool, relation, move->quantity, &values, roots);
}

/* Whoever wanted the later of two times still takes the later; otherwise the root nearest the true one. */
static double
pick_root (const KlMove *move, const KlRoots *roots)
{
  double best = NAN;

  for (guint i = 0; i < roots->n_roots; i++)
    {
      double root = roots->roots[i].estimate.value;

      if (i == 0
          || (isnan (move->other_root) ? fabs (root - move->value) < fabs (best - move->value)
                                       : (root > best) == (move->value > move->other_root)))
        best = root;
    }
  return best;
}

static double
evaluate (const KlExpr *formula, const KlValues *known)
{
  KlEstimate result;

  return (formula->variables & ~known->known) == 0
                 && kl_expr_evaluate (formula, known, &result) == KL_EVALUATED
             ? result.value
             : NAN;
}

static double
make_changed_move (const Rewriter *rewriter, KlMove move, const KlRouteChange *change, KlValues known)
{
  gboolean is_rewritten = rewrite_relation (rewriter, change->rewrite_law, &move.relation);
  KlRoots roots;

  is_rewritten |= rewrite_relation (rewriter, change->rewrite_law, &move.partner);
  if (is_rewritten)
    return kl_move_isolate (&move, rewriter->pool, &known, &roots) ? pick_root (&move, &roots) : NAN;

  for (KlMask rest = change->complemented & known.known; rest != 0; rest &= rest - 1)
    kl_values_set (&known, kl_mask_first (rest), G_PI_2 - known.of[kl_mask_first (rest)].value);

  double value = evaluate (rewrite (rewriter, change->rewrite_formula, move.formula), &known);
  return kl_mask_has (change->complemented, move.quantity) ? copysign (G_PI_2, value) - value : value;
}

void
kl_route_replay (const KlRoute *route, KlPool *pool, const KlModel *model, const KlRouteChange *change,
                 KlValues *state)
{
  KlValues known = route->start;

  for (KlMask rest = change->inputs.known & known.known; rest != 0; rest &= rest - 1)
    known.of[kl_mask_first (rest)] = change->inputs.of[kl_mask_first (rest)];
  for (int i = 0; i < route->n_moves; i++)
    {
      const KlMove *move = &route->moves[i];
      double value;

      if (kl_values_know (&change->results, move->quantity))
        value = change->results.of[move->quantity].value;
      else if (change->move == KL_EVERY_MOVE || change->move == i)
        value = make_changed_move (&(Rewriter){ pool, change->data ?: model }, *move, change, known);
      else
        value = evaluate (move->formula, &known);

      state->known &= ~KL_BIT (move->quantity);
      if (!isfinite (value))
        continue;
      kl_values_set (&known, move->quantity, value);
      kl_values_set (state, move->quantity, value);
    }
}
