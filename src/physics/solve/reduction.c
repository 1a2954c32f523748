#include "physics/solve/reduction.h"

#include "physics/solve/attempt.h"
#include "physics/solve/elimination.h"
#include "physics/solve/newton.h"

/* Givens that are further apart than this clash. What is nearer is left to the solver, which knows their
 * digits. */
#define WIDEST_AGREEMENT 0.05
#define N_SAMPLES 3

typedef struct
{
  const KlProblem *problem;
  KlGroup *group; /* for its pool, work and domains */
  const KlRelation *relations;
  const KlEquation *equations;
  int n_equations;
  KlMask needed;

  KlPremises premises; /* with whatever has been worked out as a number */
  KlMask have;
  KlMask used; /* equations */
  KlReduction reduction;
} Job;

/* Ways to define a quantity, from the best. */
typedef enum
{
  BY_DIVIDING,
  BY_ROOT,
  BY_DIVIDING_BY_OPEN,
  NO_WAY
} Way;

static gboolean
is_in_force (const Job *job, int equation)
{
  return !kl_mask_has (job->used, equation)
         && kl_equation_is_in_force (&job->equations[equation], job->premises.tags);
}

/* Its sides are NULL where it says nothing here. */
static KlRelation
get_reduced (const Job *job, int equation)
{
  KlRelation law = job->relations[equation];
  KlRelation reduced = { kl_expr_drop_zeros (job->group->pool, law.left, &job->premises.values),
                         kl_expr_drop_zeros (job->group->pool, law.right, &job->premises.values) };

  kl_work_spend (job->group->work, 20 * (gint64) (law.left->size + law.right->size));
  return reduced.left != NULL && reduced.right != NULL ? reduced : (KlRelation){ 0 };
}

static KlMask
get_undefined (const Job *job, int equation)
{
  KlRelation reduced = get_reduced (job, equation);

  return reduced.left != NULL ? kl_relation_get_variables (reduced) & ~job->have : 0;
}

static KlMask
get_nonzero (const Job *job, KlMask among)
{
  KlMask nonzero = 0;

  for (; among != 0; among &= among - 1)
    nonzero |= job->group->domains[kl_mask_first (among)].is_never_zero ? KL_BIT (kl_mask_first (among)) : 0;
  return nonzero;
}

static void
imply_tags (Job *job)
{
  const KlModel *model = job->problem->model;
  KlValues upright = kl_model_turn_values (model, job->problem->positive, &job->premises.values);

  if (model->imply_tags != NULL)
    job->premises.tags |= model->imply_tags (&upright, job->premises.tags);
}

static void
define (Job *job, int equation, KlDefinition definition)
{
  KlReduction *reduction = &job->reduction;
  double value = kl_expr_get_value (definition.formula, &job->premises.values);

  reduction->definitions[reduction->n_definitions++] = definition;
  reduction->formulas[definition.quantity] =
      kl_expr_bind (job->group->pool, definition.formula, reduction->formulas);
  job->have |= KL_BIT (definition.quantity);
  job->used |= KL_BIT (equation);
  if (isfinite (value))
    kl_values_set (&job->premises.values, definition.quantity, value);
  imply_tags (job);
}

static Way
find_way (const Job *job, int equation, KlMask undefined, KlDefinition *definition)
{
  const KlValues *values = &job->premises.values;
  KlRelation law = get_reduced (job, equation);
  KlPendingEquation pending =
      kl_equation_examine (job->group, (KlGroupEquation){ law }, values, get_nonzero (job, undefined));

  if (kl_mask_count (pending.unknowns & undefined) != 1)
    return NO_WAY;
  pending.pivot = kl_mask_first (pending.unknowns & undefined);
  pending.pivot_kind = kl_mask_has (pending.squared, pending.pivot) ? KL_PIVOT_SQUARE : KL_PIVOT_SAFE;
  if (pending.pivot_kind == KL_PIVOT_SQUARE && job->group->domains[pending.pivot].low < 0)
    return NO_WAY;

  KlPivot pivot = kl_equation_express (job->group, &pending, values);
  if (pivot.formulas[0] == NULL || (pivot.formulas[0]->variables & ~job->have) != 0)
    return NO_WAY;
  *definition = (KlDefinition){ pending.pivot, law, job->equations[equation].why, pivot.formulas[0] };

  KlMask below = pivot.factor->variables & ~values->known;
  return pending.pivot_kind == KL_PIVOT_SQUARE ? BY_ROOT
         : below == get_nonzero (job, below)   ? BY_DIVIDING
                                               : BY_DIVIDING_BY_OPEN;
}

/* Goes straight for what is needed where it can, and leaves an unusual equation until nothing else is left.
 */
static gboolean
define_one (Job *job)
{
  KlDefinition best = { 0 };
  int best_rating = G_MAXINT, best_equation = 0;

  for (int i = 0; i < job->n_equations && best_rating > 0; i++)
    {
      KlMask undefined = is_in_force (job, i) ? get_undefined (job, i) : 0;
      int n_undefined = kl_mask_count (undefined);
      int rating = ((undefined & job->needed) == 0) + 4 * (job->equations[i].role == KL_EQUATION_LAST_RESORT)
                   + 12 * (n_undefined > 1);
      KlDefinition definition;

      if (n_undefined == 0 || n_undefined > 1 + (get_nonzero (job, undefined) != 0) || rating >= best_rating)
        continue;

      Way way = find_way (job, i, undefined, &definition);
      if (way != NO_WAY && rating + 3 * (int) way < best_rating)
        {
          best_rating = rating + 3 * (int) way;
          best = definition;
          best_equation = i;
        }
    }
  if (best.formula != NULL)
    define (job, best_equation, best);
  return best.formula != NULL;
}

/* A start from rest, or one coefficient of friction for both, where nothing else gives them. */
static gboolean
fill_gap (Job *job)
{
  const KlProblem *problem = job->problem;

  for (int i = 0; i < problem->model->n_defaults; i++)
    {
      const KlDefault *fallback = &problem->model->defaults[i];

      if (kl_mask_has (job->have | problem->wanted | kl_problem_get_absent (problem), fallback->quantity)
          || (fallback->tag != 0
                  ? !kl_mask_has (job->have, fallback->tied_to) || (job->premises.tags & fallback->tag) != 0
                  : fallback->role != KL_DEFAULT_START))
        continue;
      kl_defaults_apply (problem, KL_BIT (i), &job->premises);
      if (fallback->tag == 0)
        kl_values_set (&job->reduction.defaults, fallback->quantity, fallback->value);
      job->have |= job->premises.values.known;
      return TRUE;
    }
  return FALSE;
}

/* One that is needed, a time first since the rest are polynomials in it; or else one that more laws are
 * waiting for than they can fix. */
static int
choose_free (const Job *job)
{
  KlMask waiting = 0, lacking = job->needed & ~job->have;
  int n_laws = 0;

  for (KlMask rest = lacking; rest != 0; rest &= rest - 1)
    if (job->problem->model->quantities[kl_mask_first (rest)].kind == KL_KIND_TIME)
      return kl_mask_first (rest);
  if (lacking != 0)
    return kl_mask_first (lacking);

  KlMask fewest = 0;
  for (int i = 0; i < job->n_equations; i++)
    {
      KlMask undefined =
          job->equations[i].role == KL_EQUATION_LAW && is_in_force (job, i) ? get_undefined (job, i) : 0;

      waiting |= undefined;
      n_laws += undefined != 0;
      fewest = undefined != 0 && (fewest == 0 || kl_mask_count (undefined) < kl_mask_count (fewest))
                   ? undefined
                   : fewest;
    }
  /* It takes two laws, a sine and a cosine, to fix a direction. */
  for (KlMask rest = waiting; rest != 0; rest &= rest - 1)
    n_laws -= job->group->domains[kl_mask_first (rest)].is_angle && kl_mask_count (waiting) == 1;

  gboolean leaves_free_untied = job->reduction.free != 0 && n_laws == kl_mask_count (waiting)
                                && kl_mask_count (fewest) == 1 && n_laws > 2;
  return n_laws > kl_mask_count (waiting) || leaves_free_untied ? kl_mask_first (fewest) : KL_NO_QUANTITY;
}

/* Algebra does not see through roots: ω = 2π/T says nothing new once both come from √(k/m). */
static gboolean
holds_anyway (const Job *job, KlRelation relation)
{
  KlValues values = job->premises.values;

  for (int sample = 1; sample <= N_SAMPLES; sample++)
    {
      for (KlMask rest = kl_relation_get_variables (relation) & ~job->premises.values.known; rest != 0;
           rest &= rest - 1)
        kl_values_set (&values, kl_mask_first (rest),
                       0.2 + fmod (sample * sqrt (2.3 + kl_mask_first (rest)), 1));
      if (!kl_relation_is_met (relation, &values, KL_SOLUTION_MARGIN))
        return FALSE;
    }
  return TRUE;
}

/* FALSE where the numbers break it, so that the regime cannot hold. */
static gboolean
constrain (Job *job, int equation, KlRelation law)
{
  KlReduction *reduction = &job->reduction;
  KlPool *pool = job->group->pool;
  KlRelation composed = { kl_expr_bind (pool, law.left, reduction->formulas),
                          kl_expr_bind (pool, law.right, reduction->formulas) };
  KlPendingEquation pending =
      kl_equation_examine (job->group, (KlGroupEquation){ composed }, &job->premises.values, 0);
  double left = kl_expr_get_value (law.left, &job->premises.values),
         right = kl_expr_get_value (law.right, &job->premises.values);

  if (pending.unknowns != 0 && reduction->n_constraints < KL_MAX_QUANTITIES && !holds_anyway (job, composed))
    reduction->constraints[reduction->n_constraints++] =
        (KlDefinition){ KL_NO_QUANTITY, law, job->equations[equation].why };
  return !pending.is_false || fabs (left - right) <= WIDEST_AGREEMENT * fabs (left + right);
}

static gboolean
add_constraints (Job *job)
{
  for (KlEquationRole role = KL_EQUATION_LAW; role <= KL_EQUATION_LAST_RESORT; role++)
    for (int i = 0; i < job->n_equations && (role == KL_EQUATION_LAW || job->reduction.n_constraints == 0);
         i++)
      {
        KlRelation law =
            job->equations[i].role == role && is_in_force (job, i) ? get_reduced (job, i) : (KlRelation){ 0 };
        KlMask undefined = law.left != NULL ? kl_relation_get_variables (law) & ~job->have : 0;

        /* The others add nothing, unless a mass cancels from them. */
        if (law.left == NULL || (role != KL_EQUATION_LAW && undefined == 0)
            || undefined != get_nonzero (job, undefined) || kl_mask_count (undefined) > 1)
          continue;
        if (undefined != 0)
          law = kl_equation_examine (job->group, (KlGroupEquation){ law }, &job->premises.values, undefined)
                    .equation.relation;
        if ((kl_relation_get_variables (law) & ~job->have) == 0 && !constrain (job, i, law))
          return FALSE;
      }
  return TRUE;
}

static gboolean
is_ruled_out (const Job *job)
{
  const KlProblem *problem = job->problem;
  const KlRegime *regime = job->premises.regime;
  KlValues upright = kl_model_turn_values (problem->model, problem->positive, &job->premises.values);

  return regime != NULL && regime->check != NULL
         && g_strcmp0 (regime->check (regime, &upright, problem->choice != KL_NO_CHOICE), KL_OTHER_REGIME)
                == 0;
}

static gboolean
reduce (Job *job, int regime, KlMask open)
{
  const KlProblem *problem = job->problem;

  job->premises = kl_problem_get_premises (problem, regime);
  kl_defaults_apply (problem, problem->model->list_laws == NULL ? kl_defaults_get_firm (problem, 0) : 0,
                     &job->premises);
  job->have = job->premises.values.known;
  job->premises.values.known &= ~open;
  job->used = 0;
  job->reduction = (KlReduction){ job->premises.values };
  job->reduction.defaults.known &= ~kl_problem_get_given (problem);
  imply_tags (job);
  while (!is_ruled_out (job) && job->group->work->left > 0)
    {
      if (define_one (job) || fill_gap (job))
        continue;

      int free = choose_free (job);
      if (free == KL_NO_QUANTITY)
        return add_constraints (job);
      job->reduction.free |= KL_BIT (free);
      job->have |= KL_BIT (free);
    }
  return FALSE;
}

static gboolean
are_alike (const KlReduction *a, const KlReduction *b, KlMask needed, KlPool *pool)
{
  gboolean is_alike = a->free == b->free && a->n_constraints == b->n_constraints;

  for (; is_alike && needed != 0; needed &= needed - 1)
    is_alike = kl_expr_equal (a->formulas[kl_mask_first (needed)], b->formulas[kl_mask_first (needed)]);
  for (int i = 0; is_alike && i < a->n_constraints; i++)
    is_alike = kl_expr_equal (kl_expr_bind (pool, a->constraints[i].law.left, a->formulas),
                              kl_expr_bind (pool, b->constraints[i].law.left, b->formulas))
               && kl_expr_equal (kl_expr_bind (pool, a->constraints[i].law.right, a->formulas),
                                 kl_expr_bind (pool, b->constraints[i].law.right, b->formulas));
  return is_alike;
}

GArray *
kl_reductions_new (const KlProblem *problem, KlMask open, KlMask needed, KlPool *pool, KlWork *work)
{
  const KlModel *model = problem->model;
  GArray *reductions = g_array_new (FALSE, FALSE, sizeof (KlReduction));
  g_autofree KlGroup *group = g_new0 (KlGroup, 1);
  KlRelation laws[KL_MAX_EQUATIONS];
  KlEquation about[KL_MAX_EQUATIONS];
  Job job = { problem, group, laws, about, .needed = needed };

  group->pool = pool;
  group->work = work;
  for (int q = 0; q < model->n_quantities; q++)
    group->domains[q] = kl_quantity_get_domain (&model->quantities[q]);
  if (model->list_laws != NULL)
    job.n_equations = model->list_laws (problem, pool, laws, about);
  else
    job = (Job){
      problem, group, kl_model_get_relations (model, problem->positive), model->equations, model->n_equations,
      needed
    };

  /* The plainest regimes come last in a model's table, and first here. */
  for (int regime = MAX (model->n_regimes, 1) - 1; regime >= 0; regime--)
    {
      gboolean is_new = problem->choice != KL_NO_CHOICE
                            ? regime == problem->choice
                            : model->n_regimes == 0 || !model->regimes[regime].only_if_chosen;

      is_new = is_new && reduce (&job, regime, open);
      for (guint i = 0; is_new && i < reductions->len; i++)
        is_new = !are_alike (&g_array_index (reductions, KlReduction, i), &job.reduction, needed, pool);
      if (is_new)
        g_array_append_val (reductions, job.reduction);
    }
  return reductions;
}
