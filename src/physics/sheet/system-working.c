/* As a teacher would: name the unknowns, write each stage in terms of them, join the stages, solve, and
 * reject roots with a reason. */
#include "physics/sheet/system-working.h"

#include <glib/gi18n-lib.h>

#include "physics/expr/simplify.h"
#include "physics/solve/group-working.h"
#include "physics/solve/working.h"

#define MOST_LINES 60

typedef struct
{
  KlSheetSystem *system;
  const KlSystemState *state;
  KlLineTrees *formulas;
  GPtrArray *steps;
  KlGroupWriter group;
} Writer;

static KlMath *
write_variable (int variable, gconstpointer data)
{
  return kl_open_name_write (((const KlSheetSystem *) data)->variables[variable]);
}

static KlMath *
write_reference (int variable, gconstpointer data)
{
  return kl_open_name_write (kl_open_line_get_reference (data, variable));
}

static KlMath *
write_quantity (int quantity, gconstpointer data)
{
  return kl_math_symbol (((const KlModel *) data)->quantities[quantity].symbol);
}

static char *
dup_root (int variable, double si, gconstpointer data)
{
  return kl_sheet_system_dup_root (data, variable, si);
}

static const KlExpr *
rename_constant (KlPool *pool, const KlExpr *part, gconstpointer data)
{
  if (part->kind != KL_EXPR_CONSTANT || part->constant->name == NULL)
    return NULL;

  g_autofree char *symbol = data != NULL ? kl_name_dup_symbol (part->constant->name) : NULL;
  return kl_expr_constant (pool, &part->constant->value, symbol);
}

/* As it was typed, with its names. */
static KlMath *
write_typed (const Writer *writer, const KlOpenLine *line, const KlExpr *tree)
{
  return kl_expr_write (kl_expr_rewrite (writer->system->pool, tree, rename_constant, line), write_reference,
                        line);
}

/* In the unknowns, with numbers for the other names. */
static KlMath *
write_bound (const Writer *writer, const KlExpr *tree)
{
  return tree->size <= KL_LARGEST_SHOWN
             ? kl_expr_write (kl_expr_rewrite (writer->system->pool, tree, rename_constant, NULL),
                              write_variable, writer->system)
             : kl_math_text ("…");
}

static gboolean
reads_alike (const KlMath *a, const KlMath *b)
{
  g_autofree char *first = kl_math_to_text (a), *second = kl_math_to_text (b);

  return g_str_equal (first, second);
}

/* Takes @math, and leaves it out where it would only repeat. */
static void
continue_line (KlMath *line, KlMath *math, KlMathFlags flags)
{
  KlMath *last = line->parts->pdata[line->parts->len - 1];

  if (!reads_alike (line->parts->len > 1 ? kl_math_get_part (last, 1) : last, math))
    kl_math_append_equal (line, g_steal_pointer (&math), flags);
  else if (line->parts->len > 1)
    last->flags |= flags;
  g_clear_pointer (&math, kl_math_free);
}

static void
add_line (KlWorkingStep *step, KlMath *line)
{
  gboolean repeats = FALSE;

  for (guint i = 0; i < step->lines->len; i++)
    repeats |= reads_alike (step->lines->pdata[i], line);
  if (repeats || step->lines->len >= MOST_LINES)
    kl_math_free (line);
  else
    g_ptr_array_add (step->lines, line);
}

static void
name_unknowns (const Writer *writer)
{
  const KlSheetSystem *system = writer->system;
  KlMask variables = writer->state->plan->variables;

  if (variables == 0)
    return;

  KlMath *line = kl_math_new (KL_MATH_ROW, NULL, NULL);
  KlWorkingStep *step =
      kl_working_open_step (writer->steps, g_dngettext (GETTEXT_PACKAGE, "Name the unknown",
                                                        "Name the unknowns", kl_mask_count (variables)));
  for (; variables != 0; variables &= variables - 1)
    {
      KlMath *item = kl_math_row (kl_math_text (line->parts->len > 0 ? ",\u2003" : ""),
                                  write_variable (kl_mask_first (variables), system), kl_math_text (" = ?"));

      item->flags = KL_MATH_MAY_BREAK;
      kl_math_append (line, item);
    }
  add_line (step, line);
}

static void
write_law (const Writer *writer, const KlOpenLine *stage, const KlDefinition *definition, KlWorkingStep *step)
{
  const KlModel *model = stage->problem->model;
  const KlExpr *const *trees = writer->state->plan->trees[stage->index];
  KlRelation law = definition->law;

  if (law.left->variables != KL_BIT (definition->quantity) || law.left->kind != KL_EXPR_VARIABLE
      || kl_mask_has (law.right->variables, definition->quantity))
    add_line (step, kl_relation_write (law, write_quantity, model));
  else
    law.left = NULL;

  KlMath *line =
      kl_math_row (kl_open_name_write ((KlOpenName){ (KlOpenLine *) stage, definition->quantity }));
  KlWork work = { KL_WORK_OF_ONE_SOLVE / 200 };
  continue_line (line,
                 kl_expr_write (law.left == NULL ? law.right : definition->formula, write_quantity, model),
                 KL_MATH_PLAIN);
  continue_line (
      line,
      write_bound (writer, kl_expr_simplify (writer->system->pool, trees[definition->quantity],
                                             (KlSimplifying){ KL_CONSTANTS_WITH_UNITS,
                                                              .dimensions = writer->system->dimensions },
                                             &work)),
      KL_MATH_PLAIN);
  add_line (step, line);
}

/* With the stage's name, where "m = m + 2 kg" would be false. */
static KlMath *
write_given (const Writer *writer, const KlOpenLine *stage, int quantity)
{
  const KlExpr *tree = writer->state->plan->trees[stage->index][quantity];
  g_autoptr (KlMath) own = write_quantity (quantity, stage->problem->model);

  for (KlMask rest = tree->a != NULL ? tree->variables : 0; rest != 0; rest &= rest - 1)
    {
      g_autoptr (KlMath) unknown = write_variable (kl_mask_first (rest), writer->system);

      if (reads_alike (own, unknown))
        return kl_open_name_write ((KlOpenName){ (KlOpenLine *) stage, quantity });
    }
  return g_steal_pointer (&own);
}

static void
write_stage (const Writer *writer, const KlOpenLine *stage)
{
  const KlPlan *plan = writer->state->plan;
  const KlReduction *reduction = plan->cases[stage->index].reduction;
  const KlModel *model = stage->problem->model;
  KlMask needed = stage->needed, variables = 0;

  for (int i = 0; i < reduction->n_constraints; i++)
    needed |= kl_relation_get_variables (reduction->constraints[i].law);
  for (int i = reduction->n_definitions - 1; i >= 0; i--)
    needed |= kl_mask_has (needed, reduction->definitions[i].quantity)
                  ? reduction->definitions[i].formula->variables
                  : 0;
  for (KlMask rest = needed; rest != 0; rest &= rest - 1)
    variables |= plan->trees[stage->index][kl_mask_first (rest)]->variables;
  if (needed == 0)
    return;

  g_autofree char *names = kl_sheet_system_dup_names (writer->system, variables);
  /* Translators: the name of a stage, then a list of names. */
  g_autofree char *why = variables != 0
                             ? g_strdup_printf (_ ("Write “%s” in terms of %s"), stage->line->name, names)
                             : g_strdup_printf (_ ("Work out “%s”"), stage->line->name);
  KlWorkingStep *step = kl_working_open_step (writer->steps, why);
  g_autoptr (KlMath) givens = kl_math_new (KL_MATH_ROW, NULL, NULL);
  for (KlMask rest = needed & (stage->open | reduction->free); rest != 0; rest &= rest - 1)
    {
      KlMath *item = kl_math_row (kl_math_text (givens->parts->len > 0 ? ",\u2003" : ""),
                                  write_given (writer, stage, kl_mask_first (rest)), kl_math_text (" = "),
                                  write_bound (writer, plan->trees[stage->index][kl_mask_first (rest)]));

      item->flags = KL_MATH_MAY_BREAK;
      if (reads_alike (kl_math_get_part (item, 1), kl_math_get_part (item, 3))
          || kl_mask_has (reduction->free, kl_mask_first (rest)))
        kl_math_free (item);
      else
        kl_math_append (givens, item);
    }
  if (givens->parts->len > 0)
    add_line (step, g_steal_pointer (&givens));
  for (int i = 0; i < reduction->n_definitions; i++)
    if (kl_mask_has (needed, reduction->definitions[i].quantity))
      write_law (writer, stage, &reduction->definitions[i], step);
  for (int i = 0, n = 0; i < plan->n_equations; i++)
    if (plan->owners[i] == stage)
      {
        add_line (step, kl_relation_write (reduction->constraints[n++].law, write_quantity, model));
        add_line (step,
                  kl_math_row (write_bound (writer, plan->equations[i].relation.left), kl_math_text (" = "),
                               write_bound (writer, plan->equations[i].relation.right)));
      }
}

static void
write_conditions (const Writer *writer)
{
  const KlSheetSystem *system = writer->system;
  const KlPlan *plan = writer->state->plan;
  gboolean has_stages = FALSE;

  for (guint i = 0; i < system->lines->len; i++)
    has_stages |= kl_sheet_system_get_line (system, i)->kind == KL_OPEN_STAGE
                  && kl_sheet_system_get_line (system, i)->is_tested;
  for (int i = 0; i < plan->n_equations; i++)
    {
      const KlOpenLine *line = plan->owners[i];

      if (line->kind != KL_OPEN_CONDITION)
        continue;

      KlWorkingStep *step = kl_working_open_step (
          writer->steps, has_stages ? _ ("Join them") : _ ("Write down what must hold"));
      add_line (step, kl_math_row (write_typed (writer, line, line->relation.left), kl_math_text (" = "),
                                   write_typed (writer, line, line->relation.right)));
      add_line (step,
                kl_math_row (write_bound (writer, plan->equations[i].relation.left), kl_math_text (" = "),
                             write_bound (writer, plan->equations[i].relation.right)));
    }
}

/* "u = 23.3 m/s = 83.7 km/h", or its formula, or its values. */
static void
finish_line (const Writer *writer, KlMath *line, KlOpenName reference)
{
  const KlSheetSystem *system = writer->system;
  guint index = reference.line->index;
  const KlExpr *formula = writer->formulas[index][reference.quantity];
  gboolean is_fixed = kl_mask_has (kl_sheet_system_get_fixed (system, index), reference.quantity);
  int variable = kl_sheet_system_find_variable (system, reference.line, reference.quantity);
  g_autoptr (GString) amounts = g_string_new (NULL);

  if (!kl_mask_has (kl_sheet_system_get_numbered (system, index), reference.quantity))
    {
      continue_line (line, formula != NULL ? write_bound (writer, formula) : kl_math_text ("?"),
                     KL_MATH_RESULT);
      return;
    }
  if (is_fixed && variable >= 0)
    continue_line (
        line,
        kl_math_take_text (dup_root (variable, writer->state->lines[index].of[reference.quantity], system)),
        KL_MATH_PLAIN);
  for (guint s = 0; s < (is_fixed ? 1 : kl_sheet_system_count_solutions (system)); s++)
    {
      g_autofree char *amount = kl_open_name_dup_amount (
          reference, kl_sheet_system_get_state (system, s)->lines[index].of[reference.quantity],
          system->wording.notation);

      g_string_append_printf (amounts, "%s%s", s > 0 ? _ (" or ") : "", amount);
    }
  continue_line (line, kl_math_text (amounts->str), KL_MATH_RESULT);
}

static void
add_unknown (const Writer *writer, KlWorkingStep *step, int variable, const KlExpr *formula)
{
  KlMath *line = kl_math_row (write_variable (variable, writer->system));

  if (formula != NULL && formula->variables != 0)
    continue_line (line, write_bound (writer, formula), KL_MATH_PLAIN);
  finish_line (writer, line, writer->system->variables[variable]);
  /* A root that the last line gave already is now marked as the result. */
  if (step->lines->len > 0 && reads_alike (step->lines->pdata[step->lines->len - 1], line))
    g_ptr_array_set_size (step->lines, (int) step->lines->len - 1);
  add_line (step, line);
}

static gboolean
is_written (const Writer *writer, const KlMath *line)
{
  const KlWorkingStep *before = writer->steps->pdata[MAX (writer->steps->len, 2) - 2];

  return before->lines->len > 0 && reads_alike (before->lines->pdata[before->lines->len - 1], line);
}

static void
solve_from (const Writer *writer, const KlGroupStep *step)
{
  if (step == NULL)
    return;
  solve_from (writer, step->previous);

  g_autoptr (GPtrArray) lines = g_ptr_array_new ();
  g_autofree char *names = kl_sheet_system_dup_names (writer->system, step->unknowns);
  g_autofree char *why = g_strdup_printf (
      step->kind == KL_GROUP_STEP_EXPRESS ? _ ("Make %s the subject, to substitute it") : _ ("Solve for %s"),
      names);
  KlWorkingStep *written = kl_working_open_step (writer->steps, why);
  KlGroupStep plain = *step;

  plain.equation.relation = (KlRelation){
    kl_expr_rewrite (writer->system->pool, step->equation.relation.left, rename_constant, NULL),
    kl_expr_rewrite (writer->system->pool, step->equation.relation.right, rename_constant, NULL)
  };
  plain.formula = kl_expr_rewrite (writer->system->pool, step->formula, rename_constant, NULL);
  kl_group_step_write (&plain, &writer->group, &writer->state->solution.values,
                       writer->state->solution.pinned, lines, written->remarks);
  for (guint i = 0; i < lines->len; i++)
    if (i == 0 && writer->state->plan->n_equations == 1 && is_written (writer, lines->pdata[0]))
      kl_math_free (lines->pdata[0]);
    else
      add_line (written, lines->pdata[i]);
  for (KlMask rest = step->kind != KL_GROUP_STEP_EXPRESS ? step->unknowns : 0; rest != 0; rest &= rest - 1)
    if (step->found == NULL || step->found->n_roots != kl_sheet_system_count_solutions (writer->system)
        || step->found->n_roots == 1)
      add_unknown (writer, written, kl_mask_first (rest), NULL);
}

/* Another case of a stage has roots of its own, which are not written. */
static gboolean
is_among_roots (const KlGroupStep *last, const KlSystemState *rejected)
{
  for (const KlGroupStep *step = last; step != NULL; step = step->previous)
    {
      double value = rejected->solution.values.of[kl_mask_first (step->unknowns)].value;

      for (guint i = 0; step->found != NULL && step->found->n_roots > 1 && i < step->found->n_roots; i++)
        if (fabs (step->found->roots[i].estimate.value - value) <= 1e-7 * fabs (value))
          return TRUE;
    }
  return FALSE;
}

static void
write_solving (const Writer *writer)
{
  const KlSheetSystem *system = writer->system;
  const KlGroupStep *last = writer->state->solution.last;

  solve_from (writer, last);
  for (guint i = 0; last != NULL && i < system->rejected->len; i++)
    {
      const KlSystemState *rejected = &g_array_index (system->rejected, KlSystemState, i);
      char *sentence =
          is_among_roots (last, rejected) ? kl_sheet_system_dup_rejection (system, rejected) : NULL;

      if (sentence != NULL)
        g_ptr_array_add (((KlWorkingStep *) writer->steps->pdata[writer->steps->len - 1])->remarks, sentence);
    }
  for (const KlGroupStep *step = last; step != NULL; step = step->previous)
    if (step->kind == KL_GROUP_STEP_EXPRESS)
      add_unknown (writer, kl_working_open_step (writer->steps, _ ("Substitute back")),
                   kl_mask_first (step->unknowns), step->formula);
}

static void
write_value (const Writer *writer, KlOpenLine *value, gboolean is_result)
{
  KlMath *line = kl_math_row (kl_open_name_write ((KlOpenName){ value }));

  continue_line (line, write_typed (writer, value, value->relation.left), KL_MATH_PLAIN);
  if (is_result)
    finish_line (writer, line, (KlOpenName){ value });
  else
    continue_line (line, write_bound (writer, writer->state->plan->trees[value->index][0]), KL_MATH_PLAIN);
  add_line (kl_working_open_step (writer->steps, is_result ? _ ("Work out what is asked")
                                                           : _ ("Write the rest in terms of the unknowns")),
            line);
}

GPtrArray *
kl_sheet_system_new_working (KlSheetSystem *system, KlLineTrees *formulas)
{
  Writer writer = { system,
                    kl_sheet_system_get_state (system, 0),
                    formulas,
                    g_ptr_array_new_with_free_func (kl_working_step_free),
                    { write_variable, dup_root, system, system->dimensions } };
  guint n_lines = MIN (system->lines->len, 4 * MOST_LINES);

  name_unknowns (&writer);
  for (guint i = 0; i < n_lines; i++)
    {
      KlOpenLine *line = kl_sheet_system_get_line (system, i);

      if (line->kind == KL_OPEN_STAGE)
        write_stage (&writer, line);
      else if (line->kind == KL_OPEN_VALUE && line->is_tied)
        write_value (&writer, line, FALSE);
    }
  write_conditions (&writer);
  write_solving (&writer);
  for (guint i = 0; i < n_lines; i++)
    if (kl_sheet_system_get_line (system, i)->kind == KL_OPEN_VALUE
        && !kl_sheet_system_get_line (system, i)->is_tied)
      write_value (&writer, kl_sheet_system_get_line (system, i), TRUE);
  /* Naming an unknown is no working yet. */
  if (writer.steps->len == 1)
    g_ptr_array_set_size (writer.steps, 0);

  return writer.steps;
}
