#include "physics/tutor/plan.h"

#include <math.h>

#include "physics/expr/tidy.h"

typedef struct
{
  KlPlanStep step;
  KlMask inputs;
  KlMask steps; /* every fact that must be found on the way, itself too */
  double own_cost, cost;
} Way;

typedef struct
{
  const KlFacts *facts;
  const KlHeadway *headway;
  GArray *relations; /* KlRelation, for each law */
  KlMask reached;
  Way ways[KL_MAX_FACTS];
} Planner;

static KlValues
list_unspoken_zeros (const KlFacts *facts, KlMask found)
{
  KlValues zeros = { 0 };

  for (int i = 0; i < facts->n_facts; i++)
    if ((facts->of[i].source == KL_FACT_ASSUMED || kl_dimension_is_number (facts->dimensions[i]))
        && facts->of[i].source != KL_FACT_USUAL && kl_facts_get_value (facts, i) == 0
        && kl_facts_find_asked (facts, i) < 0)
      kl_values_set (&zeros, i, 0);
  /* With no friction there is none to find. */
  for (int i = 0; i < facts->n_facts; i++)
    if (facts->of[i].may_be_size && facts->of[i].source == KL_FACT_FOUND && kl_facts_get_value (facts, i) == 0
        && kl_facts_find_asked (facts, i) < 0)
      kl_values_set (&zeros, i, 0);
  /* Nor is there a net force, once the body is known not to accelerate. */
  int net = kl_facts_find (facts, "F_net"), a = kl_facts_find (facts, "a");
  if (net != KL_NO_FACT && a != KL_NO_FACT && kl_facts_get_value (facts, a) == 0
      && kl_mask_has (found | kl_facts_list (facts, KL_FACT_GIVEN), a)
      && kl_facts_find_asked (facts, net) < 0)
    kl_values_set (&zeros, net, 0);
  return zeros;
}

static const KlExpr *
put_zero (KlPool *pool, const KlExpr *tree, const KlValues *zeros)
{
  for (KlMask rest = tree->variables & zeros->known; rest != 0; rest &= rest - 1)
    tree = kl_tidy_substitute (pool, tree, kl_mask_first (rest), kl_expr_number (pool, 0));
  return tree;
}

static KlRelation
drop_zeros (KlPool *pool, KlRelation relation, const KlValues *zeros)
{
  const KlExpr *left = kl_expr_drop_zeros (pool, relation.left, zeros),
               *right = kl_expr_drop_zeros (pool, relation.right, zeros);

  return left != NULL && right != NULL
             ? (KlRelation){ put_zero (pool, left, zeros), put_zero (pool, right, zeros) }
             : relation;
}

/* A weight is written m g rather than found first, and a right angle has no sine to speak of. */
static const KlExpr *
write_plainly (KlPool *pool, const KlExpr *tree, const KlFacts *facts, KlMask kept)
{
  int weight = kl_facts_find (facts, "weight"), mass = kl_facts_find (facts, "m"),
      gravity = kl_facts_find (facts, "g");

  if (tree == NULL || tree->variables == 0)
    return tree;
  if (tree->kind == KL_EXPR_VARIABLE)
    return kl_mask_first (tree->variables) == weight && !kl_mask_has (kept, weight) && facts->stages->len == 1
                   && facts->of[weight].source == KL_FACT_FOUND && mass != KL_NO_FACT
                   && facts->of[mass].source != KL_FACT_FOUND
               ? kl_tidy_multiply (pool, kl_expr_variable (pool, mass), kl_expr_variable (pool, gravity))
               : tree;
  if ((tree->kind == KL_EXPR_SIN || tree->kind == KL_EXPR_COS) && (tree->variables & ~kept) == 0
      && tree->a->kind == KL_EXPR_VARIABLE
      && fabs (kl_facts_get_value (facts, kl_mask_first (tree->variables)) - G_PI_2) < 1e-12)
    return kl_expr_number (pool, tree->kind == KL_EXPR_SIN);
  return kl_tidy_rebuild (pool, tree, write_plainly (pool, tree->a, facts, kept),
                          write_plainly (pool, tree->b, facts, kept));
}

/* An equation that the learner has written is the best to go on with. */
static double
get_cost (const Planner *planner, guint index)
{
  const KlLaw *law = &g_array_index (planner->headway->laws, KlLaw, index);

  if (law->why == NULL)
    return 0.01;
  return (law->line != 0                         ? 0.5
          : law->role == KL_EQUATION_LAST_RESORT ? 3.5
                                                 : 1)
         + 0.001 * index + 0.002 * g_array_index (planner->relations, KlRelation, index).right->size;
}

static gboolean
offer (Planner *planner, Way way)
{
  int fact = way.step.fact;

  way.steps = KL_BIT (fact);
  for (KlMask rest = way.inputs; rest != 0; rest &= rest - 1)
    way.steps |= planner->ways[kl_mask_first (rest)].steps;
  way.cost = way.own_cost;
  for (KlMask rest = way.steps & ~KL_BIT (fact); rest != 0; rest &= rest - 1)
    way.cost += planner->ways[kl_mask_first (rest)].own_cost;
  for (KlMask rest = way.inputs; rest != 0; rest &= rest - 1)
    if (kl_mask_has (planner->ways[kl_mask_first (rest)].steps, fact))
      return FALSE;
  if (kl_mask_has (planner->reached, fact) && way.cost >= planner->ways[fact].cost - 1e-9)
    return FALSE;
  planner->ways[fact] = way;
  planner->reached |= KL_BIT (fact);
  return TRUE;
}

/* How the gap between the sides changes with @fact. With a = 0, the law v = v0 + a t says nothing of t. */
static double
get_slope (const Planner *planner, KlRelation relation, int fact, double step)
{
  KlValues values = kl_facts_get_values (planner->facts, 0)->samples[0];
  double left = kl_expr_get_value (relation.left, &values),
         right = kl_expr_get_value (relation.right, &values);

  kl_values_set (&values, fact, values.of[fact].value != 0 ? (1 + step) * values.of[fact].value : step);

  double change = (kl_expr_get_value (relation.left, &values) - left)
                  - (kl_expr_get_value (relation.right, &values) - right);
  return fabs (change) <= 1e-12 * (fabs (left) + fabs (right)) ? 0 : change;
}

/* Two forms of one equation fix nothing between them. */
static gboolean
are_independent (const Planner *planner, KlRelation first, KlRelation second, KlMask unknowns)
{
  const double step = 1e-5;
  int x = kl_mask_first (unknowns), y = kl_mask_first (unknowns & (unknowns - 1));
  double down = get_slope (planner, first, x, step) * get_slope (planner, second, y, step),
         up = get_slope (planner, first, y, step) * get_slope (planner, second, x, step);

  return fabs (down - up) > 0.02 * (fabs (down) + fabs (up));
}

static gboolean
offer_singles (Planner *planner)
{
  gboolean has_changed = FALSE;

  for (guint i = 0; i < planner->relations->len; i++)
    {
      KlRelation relation = g_array_index (planner->relations, KlRelation, i);
      KlMask variables = kl_relation_get_variables (relation);

      for (KlMask rest = variables; rest != 0; rest &= rest - 1)
        {
          int fact = kl_mask_first (rest);
          KlMask inputs = variables & ~KL_BIT (fact);

          if ((inputs & ~planner->reached) == 0 && get_slope (planner, relation, fact, 0.37) != 0)
            has_changed |= offer (
                planner, (Way){ { fact, { &g_array_index (planner->headway->laws, KlLaw, i) }, { relation } },
                                inputs,
                                .own_cost = get_cost (planner, i) });
        }
    }
  return has_changed;
}

static gboolean
offer_pairs (Planner *planner, gboolean are_own)
{
  const KlLaw *laws = (const KlLaw *) (gconstpointer) planner->headway->laws->data;
  const KlRelation *relations = (const KlRelation *) (gconstpointer) planner->relations->data;
  KlMask reached = planner->reached;
  gboolean has_changed = FALSE;

  for (guint i = 0; i < planner->relations->len; i++)
    for (guint j = i + 1;
         laws[i].why != NULL && laws[i].role == KL_EQUATION_LAW && j < planner->relations->len; j++)
      {
        KlMask first = kl_relation_get_variables (relations[i]),
               second = kl_relation_get_variables (relations[j]), unknowns = first & ~reached;

        if (laws[j].why == NULL || (are_own && laws[j].line == 0) || laws[j].role != KL_EQUATION_LAW
            || kl_mask_count (unknowns) != 2 || (second & ~reached) != unknowns
            || !are_independent (planner, relations[i], relations[j], unknowns))
          continue;
        for (KlMask rest = unknowns; rest != 0; rest &= rest - 1)
          has_changed |=
              offer (planner,
                     (Way){ { kl_mask_first (rest), { &laws[i], &laws[j] }, { relations[i], relations[j] } },
                            (first | second) & reached,
                            .own_cost = get_cost (planner, i) + get_cost (planner, j) });
      }
  return has_changed;
}

static gboolean
is_silent (const Way *way)
{
  return way->step.laws[0] == NULL || way->step.laws[0]->why == NULL;
}

/* Depth first, so that one line of thought is finished before the next. */
static const Way *
find_first (const Planner *planner, int fact, int depth)
{
  const Way *way = &planner->ways[fact];

  for (KlMask rest = depth < KL_MAX_FACTS ? way->inputs : 0; rest != 0; rest &= rest - 1)
    {
      const Way *earlier = find_first (planner, kl_mask_first (rest), depth + 1);

      if (earlier != NULL)
        return earlier;
    }
  return is_silent (way) ? NULL : way;
}

static void
plan (Planner *planner, int target)
{
  for (int round = 0; round < 2 * KL_MAX_FACTS; round++)
    {
      gboolean has_own_pair = offer_pairs (planner, TRUE);

      if (!offer_singles (planner) && !has_own_pair
          && (kl_mask_has (planner->reached, target) || !offer_pairs (planner, FALSE)))
        return;
    }
}

KlPlanStep
kl_plan_find_step (const KlFacts *facts, KlPool *pool, const KlHeadway *headway, int target)
{
  g_autoptr (GArray) relations = g_array_new (FALSE, FALSE, sizeof (KlRelation));
  g_autofree Planner *planner = g_new0 (Planner, 1);
  KlValues zeros = list_unspoken_zeros (facts, headway->found);
  KlMask known = headway->found | kl_facts_list (facts, KL_FACT_ASSUMED) | zeros.known, written = 0;

  for (int i = 0; i < facts->n_facts; i++)
    if (facts->of[i].is_stated
        || (facts->of[i].source == KL_FACT_FREE
            && (kl_dimension_is_base (facts->dimensions[i], KL_BASE_MASS)
                || kl_dimension_is_number (facts->dimensions[i]))))
      known |= KL_BIT (i);
  for (guint i = 0; i < headway->laws->len && g_array_index (headway->laws, KlLaw, i).line != 0; i++)
    written |= kl_relation_get_variables (g_array_index (headway->laws, KlLaw, i).relation);
  /* The laws themselves teach more than the shortcuts that follow from them, which are tried only if they
   * must be. */
  for (int pass = 0; pass < 2 && !kl_mask_has (planner->reached, target); pass++)
    {
      g_array_set_size (relations, 0);
      for (guint i = 0; i < headway->laws->len; i++)
        {
          const KlLaw *law = &g_array_index (headway->laws, KlLaw, i);
          const KlExpr *nothing = kl_expr_number (pool, 0);
          KlRelation relation =
              (pass == 0 && law->role == KL_EQUATION_LAST_RESORT)
                      || (law->is_usual && (law->relation.left->variables & (known | written)) == 0)
                  ? (KlRelation){ nothing, nothing }
                  : drop_zeros (pool, law->relation, &zeros);

          relation = (KlRelation){ write_plainly (pool, relation.left, facts, known | KL_BIT (target)),
                                   write_plainly (pool, relation.right, facts, known | KL_BIT (target)) };
          g_array_append_val (relations, relation);
        }
      *planner = (Planner){ facts, headway, relations, known & ~KL_BIT (target) };
      plan (planner, target);
    }

  const Way *first = kl_mask_has (planner->reached, target) ? find_first (planner, target, 0) : NULL;
  return first != NULL ? first->step : (KlPlanStep){ target };
}
