/* Where no one equation or pair gives the next quantity, the model's laws are solved as a group. */
#include <glib/gi18n-lib.h>

#include "physics/solve/blocks.h"
#include "physics/solve/domain.h"
#include "physics/solve/system.h"

/* How far a polished root may be from the true one, as a share of it. */
#define ROOT_ERROR 1e-13

static KlMask
get_unknown_angles (const KlModel *model, const KlValues *values)
{
  KlMask angles = 0;

  for (int q = 0; q < model->n_quantities; q++)
    angles |= model->quantities[q].kind == KL_KIND_ANGLE && !kl_values_know (values, q) ? KL_BIT (q) : 0;
  return angles;
}

/* As many as there are laws, and independent. Components keep to polynomials, so those without an unknown
 * angle come first, even if they are derived. */
static void
choose_equations (const KlSystem *system, const KlSolution *state, const KlRank *rank, KlGroup *group)
{
  const KlModel *model = system->model;
  KlMask angles = get_unknown_angles (model, &state->values);
  KlRankBasis basis = { 0 };

  for (int has_angle = FALSE; has_angle <= TRUE; has_angle++)
    for (KlEquationRole role = KL_EQUATION_LAW; role <= KL_EQUATION_DERIVED; role++)
      for (int i = 0; i < model->n_equations; i++)
        {
          KlRelation relation = system->relations[i];

          if (model->equations[i].role == role && kl_system_uses (system, i, state->tags)
              && ((kl_relation_get_variables (relation) & angles) != 0) == has_angle
              && kl_rank_extend_basis (rank, &basis, relation, state->values.known))
            group->equations[group->n_equations++] = (KlGroupEquation){ relation, KL_BIT (i) };
        }
}

/* Only what the first root needs is solved here, since the ordinary steps do the rest. */
static void
keep_smallest_block (KlGroup *group)
{
  KlMask unknowns[KL_MAX_EQUATIONS], spare;
  int n_kept = 0;

  for (int i = 0; i < group->n_equations; i++)
    {
      KlRelation relation = group->equations[i].relation;
      const KlExpr *left = kl_expr_drop_zeros (group->pool, relation.left, &group->known) ?: relation.left;
      const KlExpr *right = kl_expr_drop_zeros (group->pool, relation.right, &group->known) ?: relation.right;

      group->equations[i].relation = (KlRelation){ left, right };
      unknowns[i] = (left->variables | right->variables) & ~group->known.known;
    }

  KlMask block = kl_blocks_find_smallest (unknowns, group->n_equations, FALSE, &spare);
  for (int i = 0; i < group->n_equations; i++)
    if (block == 0 || (unknowns[i] & ~block) == 0)
      {
        group->equations[n_kept++] = group->equations[i];
        group->unknowns |= unknowns[i];
      }
  group->n_equations = n_kept;
}

/* The earliest step that finds one of @fixed. */
static const KlGroupStep *
find_first_root (const KlGroupSolution *solution, KlMask fixed)
{
  const KlGroupStep *first = NULL;

  for (const KlGroupStep *step = solution->last; step != NULL; step = step->previous)
    first = step->kind != KL_GROUP_STEP_EXPRESS && (step->unknowns & fixed) != 0 ? step : first;
  return first;
}

static void
add_root (KlRoots *roots, double value, const KlExpr *formula)
{
  for (guint i = 0; i < roots->n_roots; i++)
    if (fabs (roots->roots[i].estimate.value - value) <= 1e-7 * fabs (value))
      return;
  if (roots->n_roots < KL_MAX_ROOTS)
    roots->roots[roots->n_roots++] = (KlRoot){ formula, formula, { value, ROOT_ERROR * fabs (value) } };
}

gboolean
kl_system_find_coupled_step (const KlSystem *system, const KlSolution *state, KlMask fixed, KlStep *step,
                             KlRoots *roots)
{
  static const KlEquation together = { NULL, N_ ("Solve these equations together") };
  g_autoptr (GArray) solutions = g_array_new (FALSE, FALSE, sizeof (KlGroupSolution));
  g_autofree KlGroup *group = g_new0 (KlGroup, 1);
  KlWork work = { KL_WORK_OF_ONE_SOLVE / 20 };
  KlRank rank;

  *group = (KlGroup){ system->pool, &work, .known = state->values };
  for (int q = 0; q < system->model->n_quantities; q++)
    {
      group->domains[q] = kl_quantity_get_domain (&system->model->quantities[q]);
      group->samples[q] = 0.4 + 0.037 * q;
    }
  group->kept = system->model->links;
  kl_rank_init (&rank, system, state->tags, &state->values);
  choose_equations (system, state, &rank, group);
  keep_smallest_block (group);

  KlGroupFaults faults = kl_group_solve (group, solutions);
  if (solutions->len == 0 && (faults.is_abandoned || faults.was_pinned || (group->unknowns & fixed) == 0))
    return FALSE;

  *step = (KlStep){ &together, .eliminated = KL_NO_QUANTITY,
                    .quantity = kl_mask_first (group->unknowns & fixed & group->kept ?: group->unknowns & fixed ?: fixed) };
  for (int i = 0; i < group->n_equations; i++)
    step->inputs |= kl_relation_get_variables (system->relations[kl_mask_first (group->equations[i].sources)])
                    & state->values.known;
  roots->n_roots = 0;
  for (guint i = 0; i < solutions->len; i++)
    {
      const KlGroupSolution *solution = &g_array_index (solutions, KlGroupSolution, i);
      const KlExpr *formulas[KL_MAX_VARIABLES];

      if (i == 0)
        {
          step->group = find_first_root (solution, fixed);
          if (step->group == NULL)
            return FALSE;
          step->quantity = kl_mask_first (step->group->unknowns & fixed);
        }
      /* It would hold only for most values of what stays open, and those that are left out may be the motion.
       */
      if (solution->pinned != 0)
        return FALSE;
      kl_group_solution_compose (solution, system->pool, formulas);

      add_root (roots, solution->values.of[step->quantity].value, formulas[step->quantity]);
    }
  return TRUE;
}
