#include "physics/sheet/outcome.h"

#include <glib/gi18n-lib.h>

#include "physics/expr/simplify.h"
#include "physics/sheet/verify.h"
#include "physics/solve/newton.h"
#include "physics/units/number-format.h"

#define SAME 1e-7
#define NUDGE 1e-3

static gboolean
is_same (double a, double b)
{
  return fabs (a - b) <= SAME * fabs (a);
}

KlMask
kl_sheet_system_get_fixed (const KlSheetSystem *system, guint index)
{
  const KlSystemState *first = kl_sheet_system_get_state (system, 0),
                      *last = kl_sheet_system_get_state (system, system->states->len - 1);
  KlMask fixed = 0;

  for (int q = 0; q < KL_MAX_QUANTITIES; q++)
    {
      const KlExpr *tree = first->plan->trees[index][q];
      /* One sample alone proves nothing. */
      gboolean is_fixed = first->solution.pinned == 0 || first->sample != last->sample
                          || (tree != NULL && tree->variables == 0);

      for (guint s = 0; is_fixed && s < system->states->len; s++)
        is_fixed =
            is_same (first->lines[index].of[q], kl_sheet_system_get_state (system, s)->lines[index].of[q]);
      fixed |= is_fixed ? KL_BIT (q) : 0;
    }
  return fixed;
}

guint
kl_sheet_system_count_solutions (const KlSheetSystem *system)
{
  guint count = 0;

  while (count < system->states->len
         && kl_sheet_system_get_state (system, count)->sample
                == kl_sheet_system_get_state (system, 0)->sample)
    count++;
  return count;
}

KlMask
kl_sheet_system_get_numbered (const KlSheetSystem *system, guint index)
{
  guint n_solutions = kl_sheet_system_count_solutions (system);
  KlMask numbered = kl_sheet_system_get_fixed (system, index);

  if (kl_sheet_system_get_state (system, 0)->solution.pinned == 0)
    return ~(KlMask) 0;
  for (int q = 0; q < KL_MAX_QUANTITIES && system->states->len > n_solutions; q++)
    {
      gboolean repeats = system->states->len % n_solutions == 0;

      for (guint s = n_solutions; repeats && s < system->states->len; s++)
        repeats = is_same (kl_sheet_system_get_state (system, s % n_solutions)->lines[index].of[q],
                           kl_sheet_system_get_state (system, s)->lines[index].of[q]);
      numbered |= repeats ? KL_BIT (q) : 0;
    }
  return numbered;
}

/* Whether each sample has a solution that the formula gives. */
static gboolean
holds (const KlSheetSystem *system, guint index, int quantity, const KlExpr *formula)
{
  KlMask pinned = kl_sheet_system_get_state (system, 0)->solution.pinned;
  guint samples = 0, matched = 0;

  for (guint s = 0; s < system->states->len && (formula->variables & ~pinned) == 0; s++)
    {
      const KlSystemState *state = kl_sheet_system_get_state (system, s);

      samples |= 1U << state->sample;
      matched |=
          is_same (state->lines[index].of[quantity], kl_expr_get_value (formula, &state->solution.values))
          << state->sample;
    }
  return samples != 0 && matched == samples;
}

static const KlExpr *
make_formula (KlSheetSystem *system, KlOpenName reference, const KlExpr *tree,
              const KlExpr *const *replacements)
{
  KlWork work = { KL_WORK_OF_ONE_SOLVE / 200 };
  KlSimplifying how = { KL_CONSTANTS_WITH_UNITS, &kl_sheet_system_get_state (system, 0)->solution.values,
                        kl_dimension_is_base (kl_open_name_get_dimension (reference), KL_BASE_ANGLE),
                        system->dimensions };

  for (KlMask rest = tree != NULL ? tree->variables : 0; rest != 0; rest &= rest - 1)
    if (replacements[kl_mask_first (rest)] == NULL)
      return NULL;

  const KlExpr *bound = kl_expr_bind (system->pool, tree, replacements);
  if (bound == NULL || bound->size > KL_LARGEST_FORMULA || system->work.left <= 0)
    return NULL;

  const KlExpr *tidy = kl_expr_simplify (system->pool, bound, how, &work);
  kl_work_spend (&system->work,
                 KL_WORK_OF_ONE_SOLVE / 200 - work.left + (gint64) tidy->size * system->states->len);
  return holds (system, reference.line->index, reference.quantity, tidy) ? tidy : NULL;
}

KlLineTrees *
kl_sheet_system_compose (KlSheetSystem *system)
{
  const KlSystemState *first = kl_sheet_system_get_state (system, 0);
  KlLineTrees *formulas = kl_pool_adopt (system->pool, g_new0 (KlLineTrees, system->lines->len));
  const KlExpr *variables[KL_MAX_VARIABLES], *references[KL_MAX_VARIABLES];

  system->work.left = KL_WORK_OF_ONE_SOLVE / 4;
  kl_group_solution_compose (&first->solution, system->pool, variables);
  for (int v = 0; v < system->n_variables; v++)
    if (kl_mask_has (first->solution.pinned, v))
      variables[v] = kl_expr_variable (system->pool, v);
    else if (kl_mask_has (kl_sheet_system_get_fixed (system, system->variables[v].line->index),
                          system->variables[v].quantity))
      variables[v] = kl_expr_amount (
          system->pool, first->lines[system->variables[v].line->index].of[system->variables[v].quantity],
          system->dimensions[v]);
  for (guint i = 0; i < system->lines->len && first->solution.pinned != 0; i++)
    {
      KlOpenLine *line = kl_sheet_system_get_line (system, i);

      for (KlMask rest = line->used; rest != 0; rest &= rest - 1)
        {
          KlOpenName reference = kl_open_line_get_reference (line, kl_mask_first (rest));

          references[kl_mask_first (rest)] = formulas[reference.line->index][reference.quantity];
        }
      if (line->kind == KL_OPEN_VALUE)
        formulas[i][0] = make_formula (system, (KlOpenName){ line }, line->relation.left, references);
      for (int q = 0; q < KL_MAX_QUANTITIES && line->kind != KL_OPEN_VALUE; q++)
        if (first->plan->trees[i][q] != NULL)
          formulas[i][q] =
              make_formula (system, (KlOpenName){ line, q }, first->plan->trees[i][q], variables);
    }
  return formulas;
}

static void
list_sources (const KlExpr *expr, GArray *effects)
{
  if (expr == NULL)
    return;
  for (guint i = 0; expr->kind == KL_EXPR_CONSTANT && i < expr->constant->value.n_sources; i++)
    {
      KlSourceEffect effect = { expr->constant->value.sources[i].id, .amount = NUDGE };
      guint at = 0;

      while (at < effects->len && g_array_index (effects, KlSourceEffect, at).source != effect.source)
        at++;
      if (at == effects->len && effects->len <= KL_VALUE_MAX_SOURCES)
        g_array_append_val (effects, effect);
    }
  list_sources (expr->a, effects);
  list_sources (expr->b, effects);
}

/* NULL where the solution does not follow the nudge. */
static const KlLineState *
solve_nudged (KlSheetSystem *system, KlNudge nudge)
{
  const KlSystemState *first = kl_sheet_system_get_state (system, 0);
  const KlPlan *plan = kl_plan_new (system, first->plan->cases, nudge);
  KlGroupEquation equations[KL_MAX_GROUP_EQUATIONS];
  KlValues values = first->solution.values;
  int n_equations = 0;

  for (int i = 0; plan != NULL && i < plan->n_equations; i++)
    if (plan->owners[i]->kind == KL_OPEN_STAGE || (plan->equations[i].sources & system->unneeded) == 0)
      equations[n_equations++] = plan->equations[i];
  return plan != NULL
                 && kl_newton_refine (equations, n_equations, plan->variables & ~first->solution.pinned, 20,
                                      &system->work, &values)
             ? kl_plan_evaluate (system, plan, &values, nudge)
             : NULL;
}

GArray *
kl_sheet_system_measure_effects (KlSheetSystem *system)
{
  GArray *effects = g_array_new (FALSE, FALSE, sizeof (KlSourceEffect));

  system->work.left = KL_WORK_OF_ONE_SOLVE / 4;
  for (guint i = 0; i < system->lines->len; i++)
    {
      const KlOpenLine *line = kl_sheet_system_get_line (system, i);

      if (!line->is_tied)
        continue;
      list_sources (line->relation.left, effects);
      list_sources (line->relation.right, effects);
      for (int q = 0; q < KL_MAX_QUANTITIES; q++)
        list_sources (line->givens[q], effects);
    }
  for (guint i = 0; i < effects->len; i++)
    {
      KlSourceEffect *effect = &g_array_index (effects, KlSourceEffect, i);

      effect->above = solve_nudged (system, (KlNudge){ effect->source, effect->amount });
      effect->below = solve_nudged (system, (KlNudge){ effect->source, -effect->amount });
    }
  return effects;
}

char *
kl_sheet_system_dup_names (const KlSheetSystem *system, KlMask variables)
{
  GString *list = g_string_new (NULL);

  for (; variables != 0; variables &= variables - 1)
    {
      g_autofree char *name = kl_open_name_dup_text (system->variables[kl_mask_first (variables)]);

      g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", name);
    }
  return g_string_free (list, FALSE);
}

char *
kl_open_name_dup_amount (KlOpenName reference, double si, KlNotation notation)
{
  const KlOpenLine *line = reference.line;

  if (line->kind == KL_OPEN_STAGE)
    return kl_kind_format (line->problem->model->quantities[reference.quantity].kind, si, notation);

  g_autofree char *number =
      kl_number_format (kl_unit_from_si (&line->conversion->target, si), notation.figures);
  g_autofree char *unit = kl_unit_to_string (&line->conversion->target);
  return kl_number_join_unit (number, unit);
}

char *
kl_sheet_system_dup_root (const KlSheetSystem *system, int variable, double si)
{
  KlDimension dimension = system->dimensions[variable];
  KlConversion plain = { .target = kl_dimension_is_base (dimension, KL_BASE_ANGLE)
                                       ? kl_kind_get_unit (KL_KIND_ANGLE, KL_UNITS_SI)
                                       : kl_unit_for_dimension (dimension) };

  return kl_open_name_dup_amount ((KlOpenName){ &(KlOpenLine){ KL_OPEN_VALUE, .conversion = &plain } }, si,
                                  system->wording.notation);
}

KlMath *
kl_open_name_write (KlOpenName reference)
{
  const KlOpenLine *line = reference.line;
  const char *own =
      line->kind == KL_OPEN_STAGE ? line->problem->model->quantities[reference.quantity].symbol : NULL;
  g_autofree char *symbol =
      own != NULL ? g_strjoin (strchr (own, '_') != NULL ? "," : "_", own, line->line->name, NULL)
                  : kl_name_dup_symbol (line->line->name);

  return kl_math_symbol (symbol);
}

static char *
dup_values (const KlSheetSystem *system, const KlSystemState *state)
{
  KlMask shown = state->plan->variables & ~state->solution.pinned;
  GString *list = g_string_new (NULL);

  if (system->n_declared > 0 && system->n_declared < KL_MAX_VARIABLES)
    shown &= KL_BIT (system->n_declared) - 1;
  /* The one that was solved for stands for those that were substituted. */
  if (state->solution.last != NULL && state->solution.last->found != NULL
      && state->solution.last->found->n_roots > 1 && (state->solution.last->unknowns & shown) != 0)
    shown = state->solution.last->unknowns;
  for (int n = 0; shown != 0 && n < 3; shown &= shown - 1, n++)
    {
      KlOpenName reference = system->variables[kl_mask_first (shown)];
      g_autofree char *name = kl_open_name_dup_text (reference);
      g_autofree char *amount = kl_sheet_system_dup_root (
          system, kl_mask_first (shown), state->solution.values.of[kl_mask_first (shown)].value);

      g_string_append_printf (list, "%s%s\u00a0=\u00a0%s", list->len > 0 ? ", " : "", name, amount);
    }
  return g_string_free (list, FALSE);
}

char *
kl_sheet_system_dup_rejection (const KlSheetSystem *system, const KlSystemState *rejected)
{
  g_autofree char *values = dup_values (system, rejected);

  if (rejected->rejection[0] == '\0' || values[0] == '\0' || rejected->solution.pinned != 0)
    return NULL;

  g_autofree char *repeated = g_strdup_printf (_ ("It would need %s."), values);
  const char *reason = rejected->rejection;
  if (g_str_has_prefix (reason, repeated) && reason[strlen (repeated)] == ' ')
    reason += strlen (repeated) + 1;
  /* Translators: an equation such as t = −2 s, then one or two whole sentences that say why. */
  return g_strdup_printf (_ ("The root %s is rejected. %s"), values, reason);
}

/* "2, 3". Sets @last to the last of those lines. */
static char *
dup_line_numbers (const KlSheetSystem *system, KlMask marks, guint *count, const KlOpenLine **last)
{
  GString *list = g_string_new (NULL);

  *count = 0;
  for (guint i = 0; i < system->lines->len; i++)
    {
      const KlOpenLine *line = kl_sheet_system_get_line (system, i);

      if ((kl_open_line_get_mark (line) & marks) == 0 || line->kind < KL_OPEN_STAGE
          || line->relation_kind != KL_RELATION_EQUAL)
        continue;
      g_string_append_printf (list, "%s%u", ++*count > 1 ? ", " : "", line->line->number);
      *last = line;
    }
  return g_string_free (list, FALSE);
}

static char *
dup_rejections (const KlSheetSystem *system)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < MIN (system->rejected->len, 2); i++)
    {
      g_autofree char *sentence =
          kl_sheet_system_dup_rejection (system, &g_array_index (system->rejected, KlSystemState, i));

      if (sentence != NULL)
        g_string_append_printf (text, " %s", sentence);
    }
  return text->len > 0 ? g_strconcat (_ ("This cannot happen."), text->str, NULL) : NULL;
}

static char *
dup_cause (const KlSheetSystem *system, KlOutcome *outcome, const KlOpenLine **blamed)
{
  const KlGroupFaults *faults = &system->faults;
  gboolean clashes = faults->clashing != 0 && faults->rootless == 0;
  guint count;

  *blamed = kl_sheet_system_get_line (system, 0);
  g_free (dup_line_numbers (system, ~(KlMask) 0, &count, blamed));
  *outcome = KL_OUTCOME_UNSUPPORTED;
  if (system->is_too_large)
    return g_strdup_printf (_ ("At most %d unknowns and %d equations can be solved together."),
                            KL_MAX_VARIABLES, KL_MAX_GROUP_EQUATIONS);
  if (system->work.left <= 0)
    return g_strdup (_ ("These lines are too much work to solve together. Work some of them out first."));
  if (faults->is_abandoned && system->rejected->len == 0)
    return g_strdup (_ (
        "Kinelab has no method that solves these equations. An inequality that bounds an unknown may help."));

  char *rejections = dup_rejections (system);
  *outcome = rejections == NULL && clashes ? KL_OUTCOME_CONTRADICTION : KL_OUTCOME_IMPOSSIBLE;
  if (rejections != NULL)
    return rejections;

  g_autofree char *numbers =
      dup_line_numbers (system, clashes ? faults->clashing : faults->rootless, &count, blamed);
  if (count == 0)
    return g_strjoin (" ", _ ("This cannot happen."), _ ("No motion fits all of the givens."), NULL);
  return g_strdup_printf (
      clashes ? g_dngettext (GETTEXT_PACKAGE, "Line %s cannot hold, whatever the unknowns are.",
                             "These lines clash: %s. Correct one or leave one out.", count)
              : g_dngettext (GETTEXT_PACKAGE, "This cannot happen. No real value fits line %s.",
                             "This cannot happen. No real values fit these lines together: %s.", count),
      numbers);
}

char *
kl_sheet_system_dup_failure (const KlSheetSystem *system, KlOutcome *outcome, const KlOpenLine **blamed)
{
  g_autofree char *cause = dup_cause (system, outcome, blamed);
  gboolean has_signs = FALSE;

  for (guint i = 0; i < system->lines->len; i++)
    has_signs |= kl_sheet_system_get_line (system, i)->kind == KL_OPEN_STAGE
                 && (kl_sheet_system_get_line (system, i)->problem->model->directions.along
                     | kl_sheet_system_get_line (system, i)->problem->model->directions.vertical)
                        != 0;
  return g_strjoin (" ", cause,
                    has_signs && *outcome == KL_OUTCOME_IMPOSSIBLE
                        ? _ ("Check the signs: what points against the positive direction, such as braking "
                             "or falling, needs a minus.")
                        : NULL,
                    NULL);
}
