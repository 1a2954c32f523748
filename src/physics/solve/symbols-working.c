#include "physics/solve/symbols-working.h"

#include <glib/gi18n-lib.h>

#include "physics/expr/dimensions.h"
#include "physics/expr/plain-text.h"
#include "physics/expr/write.h"
#include "physics/solve/assumptions.h"
#include "physics/solve/working.h"

static char *
dup_names (const KlSymbolicAnswer *answer, KlMask quantities, KlWording wording)
{
  GString *list = g_string_new (NULL);

  for (; quantities != 0; quantities &= quantities - 1)
    {
      int q = kl_mask_first (quantities);
      g_autofree char *name = wording.uses_symbols
                                  ? kl_math_flatten_symbol (kl_problem_get_symbol (&answer->problem, q))
                                  : g_strdup (answer->problem.model->quantities[q].name);

      g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", name);
    }
  return g_string_free (list, FALSE);
}

char *
kl_symbolic_answer_dup_message (const KlSymbolicAnswer *answer, KlWording wording)
{
  const KlAnswer *sample = answer->sample;

  if (answer->outcome == KL_OUTCOME_SOLVED)
    return NULL;
  if (sample->outcome == KL_OUTCOME_NEEDS_MORE || sample->outcome == KL_OUTCOME_UNSUPPORTED
      || (sample->outcome == KL_OUTCOME_CONTRADICTION && (sample->clashing & answer->symbols) == 0))
    return kl_answer_dup_message (sample, wording);

  g_autofree char *names = dup_names (
      answer, sample->outcome == KL_OUTCOME_CONTRADICTION ? sample->clashing : answer->problem.symbols.mask,
      wording);
  if (sample->outcome == KL_OUTCOME_CONTRADICTION)
    return g_strdup_printf (
        _ ("These givens are not independent, so they cannot all be chosen freely: %s. Leave one out."),
        names);
  if (sample->outcome == KL_OUTCOME_SOLVED)
    return g_strdup_printf (_ ("The answer has no formula that Kinelab can write. Give numbers for %s."),
                            names);
  return g_strdup_printf (_ ("This cannot happen at any of the values that were tried for %s."), names);
}

char *
kl_symbolic_answer_dup_assumptions (const KlSymbolicAnswer *answer, KlWording wording)
{
  return answer->outcome == KL_OUTCOME_SOLVED
             ? kl_answer_dup_assumptions_except (answer->sample, answer->symbols, wording)
             : NULL;
}

void
kl_symbolic_answer_add_notes (const KlSymbolicAnswer *answer, KlWording wording, GPtrArray *notes)
{
  if (answer->outcome != KL_OUTCOME_SOLVED)
    return;

  const KlRegime *regime = kl_answer_get_solution (answer->sample, 0)->regime;
  g_autofree char *negative = dup_names (answer, answer->negative, wording);

  kl_answer_add_departures (answer->sample, ~(KlMask) 0, wording, notes);
  if (regime != NULL && regime->choice_label != NULL && answer->problem.choice == KL_NO_CHOICE
      && kl_model_has_cases (answer->problem.model))
    /* Translators: %s is words such as "Sliding down". */
    g_ptr_array_add (
        notes, g_strdup_printf (
                   _ ("The formulas are for this motion: %s. Choose the motion to get those of another."),
                   _ (regime->choice_label)));
  else if (answer->has_other_cases)
    g_ptr_array_add (notes, g_strdup (_ ("These formulas hold for some values only. Others give another kind "
                                         "of motion, so check them with your numbers.")));

  if (answer->negative != 0)
    g_ptr_array_add (
        notes, g_strdup_printf (
                   _ ("The givens need a negative value for %s, and the formulas take it with its sign."),
                   negative));
}

static KlMath *
write_symbol (int quantity, gconstpointer data)
{
  return kl_math_symbol (kl_problem_get_symbol (&((const KlSymbolicAnswer *) data)->problem, quantity));
}

KlMath *
kl_symbolic_answer_write (const KlSymbolicAnswer *answer, guint solution, int quantity)
{
  return kl_expr_write (kl_symbolic_answer_get_solution (answer, solution)->formulas[quantity], write_symbol,
                        answer);
}

char *
kl_symbolic_answer_dup_plain_text (const KlSymbolicAnswer *answer, guint solution, int quantity)
{
  const char *names[KL_MAX_QUANTITIES] = { NULL };

  for (int q = 0; q < answer->problem.model->n_quantities; q++)
    names[q] = answer->problem.model->quantities[q].name;
  return kl_expr_to_plain_text (kl_symbolic_answer_get_solution (answer, solution)->formulas[quantity],
                                names);
}

typedef struct
{
  const KlSymbolicAnswer *answer;
  const KlExpr *const *formulas;
  KlValues zeros; /* that need no mention */
  KlPool *pool;
  GPtrArray *steps;
  KlWording wording;
} Writer;

static KlRelation
drop_zeros (const Writer *writer, KlRelation law)
{
  return (KlRelation){ kl_expr_drop_zeros (writer->pool, law.left, &writer->zeros) ?: law.left,
                       kl_expr_drop_zeros (writer->pool, law.right, &writer->zeros) ?: law.right };
}

static void
add_group_laws (const Writer *writer, const KlGroupStep *step, GPtrArray *lines)
{
  if (step == NULL)
    return;
  add_group_laws (writer, step->previous, lines);
  g_ptr_array_add (lines, kl_relation_write (step->original, write_symbol, writer->answer));
}

/* The law, the quantity as its subject, and that with the earlier formulas put in. */
static void
add_step (const Writer *writer, const KlStep *step, gboolean is_result)
{
  const KlSymbolicAnswer *answer = writer->answer;
  KlWorkingStep *written = kl_working_open_step (
      writer->steps, step->partner != NULL ? _ ("Solve two equations together") : _ (step->equation->why));
  const KlExpr *formula = writer->formulas[step->quantity], *own = step->root.formula;
  KlMath *line = kl_math_row (write_symbol (step->quantity, answer));

  add_group_laws (writer, step->group, written->lines);
  if (step->partner != NULL)
    g_ptr_array_add (written->lines,
                     kl_relation_write (drop_zeros (writer, step->partner_relation), write_symbol, answer));
  if (step->group == NULL)
    {
      KlRelation law = drop_zeros (writer, step->relation);

      if (law.left->kind == KL_EXPR_VARIABLE && law.left->variables == KL_BIT (step->quantity)
          && (law.right->variables & ~step->inputs) == 0)
        own = law.right;
      else
        g_ptr_array_add (written->lines, kl_relation_write (law, write_symbol, answer));
    }
  if ((own->variables & ~answer->symbols) != 0 && own->size < 4 * formula->size + 20)
    kl_math_append_equal (line, kl_expr_write (own, write_symbol, answer), KL_MATH_PLAIN);
  kl_math_append_equal (line, kl_expr_write (formula, write_symbol, answer),
                        is_result ? KL_MATH_RESULT : KL_MATH_PLAIN);
  g_ptr_array_add (written->lines, line);
  written->quantity = step->quantity;
  if (step->eliminated != KL_NO_QUANTITY && step->partner == NULL)
    {
      g_autofree char *name = dup_names (answer, KL_BIT (step->eliminated), writer->wording);

      g_ptr_array_add (written->remarks,
                       g_strdup_printf (_ ("%s cancels, so its value is not needed."), name));
    }
  if (step->n_rejections > 0)
    /* Translators: %s is a whole sentence that says why. */
    g_ptr_array_add (written->remarks, g_strdup_printf (_ ("The other root is rejected. %s"),
                                                        step->rejections[0].failure.reason != NULL
                                                            ? _ (step->rejections[0].failure.reason)
                                                            : ""));
}

static const KlExpr *
write_unit (KlPool *pool, KlDimension dimension)
{
  KlValue one = { .si = 1, .dimension = dimension, .has_units = TRUE, .lacks_number = TRUE };

  return kl_dimension_is_number (dimension) ? kl_expr_number (pool, 1) : kl_expr_constant (pool, &one, NULL);
}

/* Numbers and functions drop out, and of a sum only its first term is left, since the others are alike. */
static const KlExpr *
keep_units (KlPool *pool, const KlExpr *expr, const KlDimension *dimensions)
{
  KlDimension dimension = { 0 };

  kl_expr_get_dimension (expr, dimensions, &dimension);
  if (expr->a == NULL || (kl_dimension_is_number (dimension) && expr->kind != KL_EXPR_DIVIDE))
    return write_unit (pool, dimension);

  const KlExpr *a = keep_units (pool, expr->a, dimensions),
               *b = expr->b != NULL ? keep_units (pool, expr->b, dimensions) : NULL;
  if (expr->kind == KL_EXPR_MULTIPLY && kl_expr_is (a, 1))
    return b;
  if (expr->kind == KL_EXPR_POWER || expr->kind == KL_EXPR_SQRT
      || ((expr->kind == KL_EXPR_MULTIPLY || expr->kind == KL_EXPR_DIVIDE) && !kl_expr_is (b, 1)))
    return kl_expr_new (pool, expr->kind, a, b, expr->number);
  return a;
}

static void
check_units (const Writer *writer, KlMask results)
{
  const KlDimension *dimensions = writer->answer->dimensions;
  KlDimension found;

  for (; results != 0; results &= results - 1)
    {
      int q = kl_mask_first (results);

      if (writer->formulas[q]->variables == 0
          || !kl_expr_get_dimension (writer->formulas[q], dimensions, &found)
          || !kl_dimension_matches (found, dimensions[q]))
        continue;

      const KlExpr *units = keep_units (writer->pool, writer->formulas[q], dimensions);
      KlMath *line = kl_math_row (kl_math_text ("["), write_symbol (q, writer->answer), kl_math_text ("]"));
      if (units->a != NULL)
        kl_math_append_equal (line, kl_expr_write (units, NULL, NULL), KL_MATH_PLAIN);
      kl_math_append_equal (line, kl_expr_write (write_unit (writer->pool, dimensions[q]), NULL, NULL),
                            KL_MATH_PLAIN);
      g_ptr_array_add (kl_working_open_step (writer->steps, _ ("Check the units"))->lines, line);
    }
}

GPtrArray *
kl_symbolic_working_new (const KlSymbolicAnswer *answer, guint solution, KlMask wanted, KlWording wording)
{
  g_autoptr (KlPool) pool = kl_pool_new ();
  const KlSolution *solved = kl_answer_get_solution (answer->sample, solution);
  Writer writer = { answer, kl_symbolic_answer_get_solution (answer, solution)->formulas, solved->values,
                    pool,   g_ptr_array_new_with_free_func (kl_working_step_free),        wording };
  KlMask found = kl_symbolic_answer_get_found (answer, solution);
  KlMask results = (wanted != 0 ? wanted : ~solved->assumed) & found, needed = results;

  for (KlMask rest = solved->values.known; rest != 0; rest &= rest - 1)
    if (solved->values.of[kl_mask_first (rest)].value != 0 || kl_mask_has (results, kl_mask_first (rest)))
      writer.zeros.known &= ~KL_BIT (kl_mask_first (rest));
  for (int i = solved->n_steps - 1; i >= 0; i--)
    if (kl_mask_has (needed & found & ~writer.zeros.known, solved->steps[i].quantity))
      needed |= solved->steps[i].root.formula->variables;
  for (int i = 0; i < solved->n_steps; i++)
    if (kl_mask_has (needed & found & ~writer.zeros.known, solved->steps[i].quantity))
      add_step (&writer, &solved->steps[i], kl_mask_has (results, solved->steps[i].quantity));
  check_units (&writer, results);
  return writer.steps;
}
