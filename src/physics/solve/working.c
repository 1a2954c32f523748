#include "physics/solve/working.h"

#include <glib/gi18n-lib.h>

#include "physics/algebra/write.h"
#include "physics/units/number-format.h"

typedef struct
{
  const KlAnswer *answer;
  const KlModel *model;
  const KlSolution *solution;
  KlWording wording;
  GPtrArray *steps;
} Board;

static void
free_step (gpointer data)
{
  KlWorkingStep *step = data;

  g_free (step->why);
  g_ptr_array_unref (step->lines);
  g_ptr_array_unref (step->remarks);
  g_free (step);
}

/* Neighbours with the same reason share one heading. */
static KlWorkingStep *
open_step (Board *board, const char *why)
{
  KlWorkingStep *step = board->steps->len > 0 ? board->steps->pdata[board->steps->len - 1] : NULL;

  if (step != NULL && g_str_equal (step->why, why))
    return step;
  step = g_new (KlWorkingStep, 1);
  *step = (KlWorkingStep){ g_strdup (why), g_ptr_array_new_with_free_func ((GDestroyNotify) kl_math_free),
                           g_ptr_array_new_with_free_func (g_free), KL_NO_QUANTITY };
  g_ptr_array_add (board->steps, step);
  return step;
}

static KlMath *
write_symbol (int quantity, gconstpointer data)
{
  return kl_math_symbol (((const Board *) data)->model->quantities[quantity].symbol);
}

static gboolean
needs_conversion (const Board *board, const KlGiven *given)
{
  KlUnit unit =
      kl_kind_get_unit (board->model->quantities[given->quantity].kind, board->wording.notation.system);

  return given->is_literal && given->value != 0
         && !G_APPROX_VALUE (kl_unit_get_factor (&given->unit) / kl_unit_get_factor (&unit), 1, 1e-12);
}

static KlMath *
write_value (int quantity, gconstpointer data)
{
  const Board *board = data;
  const KlGiven *given = kl_problem_find_given (&board->answer->problem, quantity);
  KlKind kind = board->model->quantities[quantity].kind;
  KlNotation notation = board->wording.notation;
  double value = board->solution->values.of[quantity].value;

  if (given != NULL && given->figures > 0 && !kl_mask_has (board->solution->unused, quantity)
      && given->is_literal && !needs_conversion (board, given))
    notation.figures = given->figures;
  else if (kl_mask_has (board->solution->assumed, quantity))
    return kl_math_take_text (kl_kind_format_short (kind, value, notation));
  return kl_math_take_text (kl_kind_format (kind, value, notation));
}

static void
write_conversions (Board *board, KlMask used)
{
  const KlProblem *problem = &board->answer->problem;

  for (const KlGiven *given = problem->givens; given < problem->givens + problem->n_givens; given++)
    {
      if (!kl_mask_has (used & ~board->solution->unused, given->quantity) || !needs_conversion (board, given))
        continue;

      g_autofree char *number = given->figures > 0 ? kl_number_format (given->number, given->figures)
                                                   : kl_number_format_short (given->number, 6);
      g_autofree char *unit = kl_unit_to_string (&given->unit);
      KlMath *line = kl_math_row (write_symbol (given->quantity, board), kl_math_text (" = "),
                                  kl_math_take_text (kl_number_join_unit (number, unit)));

      kl_math_append_equal (line, write_value (given->quantity, board), KL_MATH_PLAIN);
      g_ptr_array_add (open_step (board, _ ("Convert the units"))->lines, line);
    }
}

static void
add_remarks (const Board *board, const KlStep *step, GPtrArray *remarks)
{
  if (step->eliminated != KL_NO_QUANTITY)
    {
      g_autofree char *name =
          kl_quantity_dup_name (&board->model->quantities[step->eliminated], board->wording);

      g_ptr_array_add (remarks,
                       g_strdup_printf (step->partner != NULL
                                            ? _ ("The first equation is used to remove %s from the second.")
                                            : _ ("%s cancels, so its value is not needed."),
                                        name));
    }
  for (int i = 0; i < step->n_rejections; i++)
    g_ptr_array_add (remarks, kl_rejection_dup_sentence (board->model, &step->rejections[i], board->wording));
}

static void
write_step (Board *board, const KlStep *step, gboolean is_result)
{
  KlWorkingStep *written =
      open_step (board, step->partner != NULL ? _ ("Solve two equations together") : _ (step->equation->why));
  /* Where only one sign can ever be meant, as for a speed, ± would only distract. */
  gboolean shows_both = step->branches && (step->n_rejections > 0 || board->answer->solutions->len > 1)
                        && board->model->quantities[step->quantity].range != KL_RANGE_NOT_NEGATIVE;
  const KlExpr *formula = step->root.formula;
  gboolean is_subject = step->partner == NULL && step->relation.left->variables == KL_BIT (step->quantity)
                        && step->relation.left->kind == KL_EXPR_VARIABLE
                        && kl_expr_equal (step->relation.right, formula);
  KlMath *line = kl_math_row (write_symbol (step->quantity, board));

  if (step->partner != NULL)
    g_ptr_array_add (written->lines, kl_relation_write (step->partner_relation, write_symbol, board));
  if (!is_subject)
    g_ptr_array_add (written->lines, kl_relation_write (step->relation, write_symbol, board));
  if (formula->variables != 0)
    kl_math_append (
        line, kl_math_row (kl_math_text (" = "),
                           kl_expr_write (shows_both ? step->root.general : formula, write_symbol, board)));
  if (formula->variables != 0 && formula->kind != KL_EXPR_VARIABLE
      && (formula->kind != KL_EXPR_NEGATE || formula->a->kind != KL_EXPR_VARIABLE))
    kl_math_append_equal (line, kl_expr_write (formula, write_value, board), KL_MATH_PLAIN);
  kl_math_append_equal (line, write_value (step->quantity, board),
                        is_result ? KL_MATH_RESULT : KL_MATH_PLAIN);

  g_ptr_array_add (written->lines, line);
  written->quantity = step->quantity;
  add_remarks (board, step, written->remarks);
}

GPtrArray *
kl_working_new (const KlAnswer *answer, guint solution, KlMask wanted, KlWording wording)
{
  Board board = { answer, answer->problem.model, kl_answer_get_solution (answer, solution), wording,
                  g_ptr_array_new_with_free_func (free_step) };
  const KlSolution *solved = board.solution;
  KlMask results = (wanted != 0 ? wanted : ~solved->assumed) & solved->values.known, needed = results;
  const char *regime_why =
      solved->regime != NULL && answer->problem.choice == KL_NO_CHOICE ? solved->regime->why : NULL;

  for (int i = solved->n_steps - 1; i >= 0; i--)
    if (kl_mask_has (needed, solved->steps[i].quantity))
      needed |= solved->steps[i].inputs;

  write_conversions (&board, needed);
  for (const KlStep *step = solved->steps; step < solved->steps + solved->n_steps; step++)
    {
      if (!kl_mask_has (needed, step->quantity))
        continue;
      if (regime_why != NULL && (step->equation->tags & solved->regime->tags) != 0)
        open_step (&board, _ (g_steal_pointer (&regime_why)));
      write_step (&board, step, kl_mask_has (results, step->quantity));
    }
  return board.steps;
}

char *
kl_working_to_text (const GPtrArray *working)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < working->len; i++)
    {
      const KlWorkingStep *step = working->pdata[i];

      g_string_append_printf (text, "%u. %s\n", i + 1, step->why);
      for (guint j = 0; j < step->lines->len; j++)
        {
          g_autofree char *line = kl_math_to_text (step->lines->pdata[j]);

          g_string_append_printf (text, "     %s\n", line);
        }
      for (guint j = 0; j < step->remarks->len; j++)
        g_string_append_printf (text, "   %s\n", (const char *) step->remarks->pdata[j]);
    }
  g_string_replace (text, "\u00a0", " ", 0);
  return g_string_free (text, FALSE);
}
