#include "physics/sheet/plan.h"

#include "physics/expr/simplify.h"
#include "physics/solve/attempt.h"
#include "physics/solve/domain.h"

/* A value's tree is kept as it was typed, up to this size. */
#define LARGEST_UNTIDIED 60
#define WORK_OF_A_LINE 300

int
kl_sheet_system_find_variable (const KlSheetSystem *system, const KlOpenLine *line, int quantity)
{
  for (int i = 0; i < system->n_variables; i++)
    if (system->variables[i].line == line && system->variables[i].quantity == quantity)
      return i;
  return -1;
}

static int
add_variable (KlSheetSystem *system, const KlOpenLine *line, int quantity)
{
  KlOpenName reference = { (KlOpenLine *) line, quantity };
  int variable = kl_sheet_system_find_variable (system, line, quantity);

  if (variable >= 0)
    return variable;
  if (system->n_variables == KL_MAX_VARIABLES)
    {
      system->is_too_large = TRUE;
      return 0;
    }

  KlDimension dimension = kl_open_name_get_dimension (reference);
  gboolean is_mass = kl_dimension_is_base (dimension, KL_BASE_MASS);
  system->variables[system->n_variables] = reference;
  system->dimensions[system->n_variables] = dimension;
  system->domains[system->n_variables] =
      line->kind == KL_OPEN_STAGE ? kl_quantity_get_domain (&line->problem->model->quantities[quantity])
                                  : (KlDomain){ is_mass ? 0 : -INFINITY, INFINITY,
                                                kl_dimension_is_base (dimension, KL_BASE_ANGLE), is_mass };
  return system->n_variables++;
}

/* The domain of the unknown that @tree is, or NULL. */
static KlDomain *
find_domain (KlSheetSystem *system, const KlOpenLine *line, const KlExpr *tree)
{
  int variable = tree->kind == KL_EXPR_VARIABLE ? kl_sheet_system_find_variable (
                     system, kl_open_line_get_reference (line, kl_mask_first (tree->variables)).line, 0)
                                                : -1;

  return variable >= 0 ? &system->domains[variable] : NULL;
}

/* An unknown that is a stage's time is positive, and T > 2 s says where to look for T. */
static void
narrow_domains (KlSheetSystem *system, const KlOpenLine *line)
{
  for (KlMask rest = line->open; rest != 0; rest &= rest - 1)
    {
      KlDomain *domain = find_domain (system, line, line->givens[kl_mask_first (rest)]);
      KlDomain own = kl_quantity_get_domain (&line->problem->model->quantities[kl_mask_first (rest)]);

      if (domain != NULL)
        *domain = (KlDomain){ fmax (domain->low, own.low), fmin (domain->high, own.high), domain->is_angle,
                              domain->is_never_zero || own.is_never_zero };
    }
  for (int side = 0; side < 2 && line->kind == KL_OPEN_CONDITION && line->relation_kind != KL_RELATION_EQUAL;
       side++)
    {
      KlDomain *domain = find_domain (system, line, side == 0 ? line->relation.left : line->relation.right);
      double bound = kl_expr_get_value (side == 0 ? line->relation.right : line->relation.left, NULL);

      if (domain != NULL && (line->relation_kind >= KL_RELATION_GREATER) == (side == 0))
        domain->low = fmax (domain->low, bound);
      else if (domain != NULL)
        domain->high = fmin (domain->high, bound);
    }
}

void
kl_sheet_system_init (KlSheetSystem *system, GPtrArray *lines, KlWording wording)
{
  *system = (KlSheetSystem){ lines,
                             kl_pool_new (),
                             { KL_WORK_OF_ONE_SOLVE },
                             wording,
                             .states = g_array_new (FALSE, FALSE, sizeof (KlSystemState)),
                             .rejected = g_array_new (FALSE, FALSE, sizeof (KlSystemState)) };
  for (guint i = 0; i < lines->len; i++)
    {
      KlOpenLine *line = lines->pdata[i];

      line->index = i;
      if (line->kind == KL_OPEN_UNKNOWN)
        add_variable (system, line, 0);
    }
  system->n_declared = system->n_variables;
  for (guint i = lines->len; i-- > 0;)
    {
      KlOpenLine *line = lines->pdata[i];

      line->is_tested |= line->kind == KL_OPEN_CONDITION;
      line->is_tied |= line->is_tested || line->kind != KL_OPEN_VALUE;
      line->needed |= line->kind == KL_OPEN_STAGE ? line->problem->wanted : 0;
      narrow_domains (system, line);
      for (KlMask rest = line->used; rest != 0; rest &= rest - 1)
        {
          KlOpenName reference = kl_open_line_get_reference (line, kl_mask_first (rest));

          reference.line->needed |= KL_BIT (reference.quantity);
          reference.line->is_tied |= line->is_tied;
          reference.line->is_tested |= line->is_tested;
        }
    }
}

void
kl_sheet_system_clear (KlSheetSystem *system)
{
  g_array_unref (system->states);
  g_array_unref (system->rejected);
  kl_pool_free (system->pool);
}

void
kl_open_stage_get_problem (const KlOpenLine *stage, const KlStageCase *reading, KlProblem *problem)
{
  *problem = *stage->problem;
  problem->wanted |= reading->freed;
  if (kl_model_can_turn (problem->model))
    problem->positive = reading->axis;
}

static const KlExpr *
nudge_constant (KlPool *pool, const KlExpr *part, gconstpointer data)
{
  const KlNudge *nudge = data;

  for (guint i = 0; part->kind == KL_EXPR_CONSTANT && i < part->constant->value.n_sources; i++)
    if (part->constant->value.sources[i].id == nudge->source)
      return kl_expr_amount (pool, part->number + nudge->amount * part->constant->value.sources[i].effect,
                             part->constant->value.dimension);
  return NULL;
}

const KlExpr *
kl_expr_nudge (KlPool *pool, const KlExpr *expr, KlNudge nudge)
{
  return nudge.amount != 0 ? kl_expr_rewrite (pool, expr, nudge_constant, &nudge) : expr;
}

/* Fills in the trees of a stage's givens, defaults and free quantities, from @references of its line. */
static void
bind_stage (KlSheetSystem *system, const KlOpenLine *stage, const KlStageCase *reading,
            const KlExpr *const *references, KlNudge nudge, const KlExpr **trees)
{
  const KlQuantity *quantities = stage->problem->model->quantities;
  const KlReduction *reduction = reading->reduction;
  g_autofree KlProblem *problem = g_new (KlProblem, 1);
  KlPool *pool = system->pool;

  kl_open_stage_get_problem (stage, reading, problem);
  kl_problem_settle_signs (problem, reading->axis, 0);
  for (const KlGiven *given = problem->givens; given < problem->givens + problem->n_givens; given++)
    {
      const KlExpr *typed = stage->givens[given->quantity];
      const KlExpr *size = kl_expr_bind (pool, kl_expr_nudge (pool, typed, nudge), references);
      gboolean is_turned =
          given->value * (kl_mask_has (stage->open, given->quantity) ? 1 : kl_expr_get_value (typed, NULL))
          < 0;

      /* A direction such as 200° was brought within one turn, which is no change of sign. */
      is_turned &= kl_mask_has (stage->open, given->quantity)
                   || fabs (given->value + kl_expr_get_value (typed, NULL)) <= 1e-9 * fabs (given->value);
      trees[given->quantity] = is_turned ? kl_expr_new (pool, KL_EXPR_NEGATE, size, NULL, 0) : size;
    }
  for (KlMask rest = reduction->defaults.known; rest != 0; rest &= rest - 1)
    trees[kl_mask_first (rest)] =
        kl_expr_amount (pool, reduction->defaults.of[kl_mask_first (rest)].value,
                        kl_kind_get_dimension (quantities[kl_mask_first (rest)].kind));
  for (KlMask rest = reduction->free; rest != 0; rest &= rest - 1)
    trees[kl_mask_first (rest)] = kl_expr_variable (pool, add_variable (system, stage, kl_mask_first (rest)));
}

static const KlExpr *
tidy (KlSheetSystem *system, const KlExpr *tree)
{
  const KlExpr *tidied = kl_expr_simplify (
      system->pool, tree, (KlSimplifying){ KL_CONSTANTS_WITH_UNITS, .dimensions = system->dimensions },
      &system->work);

  if (tidied->size <= KL_LARGEST_FORMULA)
    return tidied;
  system->work.left = 0;
  return kl_expr_number (system->pool, 1);
}

static void
add_equation (KlSheetSystem *system, KlPlan *plan, const KlOpenLine *owner, KlRelation relation)
{
  system->is_too_large |= plan->n_equations == KL_MAX_GROUP_EQUATIONS;
  if (system->is_too_large)
    return;
  if (relation.left->size + relation.right->size > KL_LARGEST_FORMULA)
    relation = (KlRelation){ tidy (system, relation.left), tidy (system, relation.right) };
  plan->owners[plan->n_equations] = owner;
  plan->equations[plan->n_equations++] = (KlGroupEquation){ relation, kl_open_line_get_mark (owner) };
}

static void
add_stage (KlSheetSystem *system, KlPlan *plan, const KlOpenLine *stage, const KlExpr *const *references,
           KlNudge nudge)
{
  const KlReduction *reduction = plan->cases[stage->index].reduction;
  const KlExpr **trees = plan->trees[stage->index];
  KlPool *pool = system->pool;

  bind_stage (system, stage, &plan->cases[stage->index], references, nudge, trees);
  for (KlMask rest = reduction->free; rest != 0; rest &= rest - 1)
    plan->variables |= trees[kl_mask_first (rest)]->variables;
  for (int i = 0; i < reduction->n_definitions; i++)
    {
      int quantity = reduction->definitions[i].quantity;
      const KlExpr *tree = kl_expr_bind (pool, reduction->definitions[i].formula, trees);

      trees[quantity] =
          kl_mask_has (stage->needed, quantity) || tree->size > LARGEST_UNTIDIED ? tidy (system, tree) : tree;
    }
  for (int i = 0; i < reduction->n_constraints; i++)
    add_equation (
        system, plan, stage,
        (KlRelation){ tidy (system, kl_expr_bind (pool, reduction->constraints[i].law.left, trees)),
                      tidy (system, kl_expr_bind (pool, reduction->constraints[i].law.right, trees)) });
}

static void
add_line (KlSheetSystem *system, KlPlan *plan, const KlOpenLine *line, KlNudge nudge)
{
  const KlExpr *references[KL_MAX_VARIABLES] = { NULL };
  KlPool *pool = system->pool;

  for (KlMask rest = line->used; rest != 0; rest &= rest - 1)
    {
      KlOpenName reference = kl_open_line_get_reference (line, kl_mask_first (rest));

      references[kl_mask_first (rest)] = plan->trees[reference.line->index][reference.quantity];
    }

  KlRelation relation = { kl_expr_bind (pool, kl_expr_nudge (pool, line->relation.left, nudge), references),
                          kl_expr_bind (pool, kl_expr_nudge (pool, line->relation.right, nudge),
                                        references) };
  if (line->kind == KL_OPEN_UNKNOWN)
    {
      plan->trees[line->index][0] = kl_expr_variable (pool, add_variable (system, line, 0));
      plan->variables |= plan->trees[line->index][0]->variables;
    }
  else if (line->kind == KL_OPEN_VALUE)
    plan->trees[line->index][0] =
        relation.left->size > LARGEST_UNTIDIED ? tidy (system, relation.left) : relation.left;
  else if (line->kind == KL_OPEN_STAGE)
    add_stage (system, plan, line, references, nudge);
  else if (line->relation_kind == KL_RELATION_EQUAL)
    add_equation (system, plan, line, relation);
}

const KlPlan *
kl_plan_new (KlSheetSystem *system, const KlStageCase *cases, KlNudge nudge)
{
  KlPool *pool = system->pool;
  guint n_lines = system->lines->len;
  KlPlan *plan = kl_pool_adopt (pool, g_new0 (KlPlan, 1));

  plan->cases = kl_pool_adopt (pool, g_memdup2 (cases, n_lines * sizeof *cases));
  plan->trees = kl_pool_adopt (pool, g_malloc0_n (n_lines, sizeof *plan->trees));
  kl_work_spend (&system->work, 20 * (gint64) n_lines + WORK_OF_A_LINE);
  for (guint i = 0; i < n_lines && !system->is_too_large && system->work.left > 0; i++)
    if (kl_sheet_system_get_line (system, i)->is_tied && kl_work_spend (&system->work, WORK_OF_A_LINE))
      add_line (system, plan, kl_sheet_system_get_line (system, i), nudge);
  return system->is_too_large || system->work.left <= 0 ? NULL : plan;
}
