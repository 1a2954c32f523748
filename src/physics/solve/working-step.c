#include "physics/solve/working-step.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/expr/dimensions.h"
#include "physics/expr/tidy.h"
#include "physics/expr/write.h"
#include "physics/solve/explain.h"
#include "physics/solve/group-working.h"
#include "physics/units/number-format.h"

/* A quadratic whose formula takes more numbers than this is easier to follow through its coefficients. */
#define MOST_NUMBERS 6

void
kl_working_step_free (gpointer data)
{
  KlWorkingStep *step = data;

  g_free (step->why);
  g_ptr_array_unref (step->lines);
  g_ptr_array_unref (step->remarks);
  g_free (step);
}

KlWorkingStep *
kl_working_open_step (GPtrArray *steps, const char *why)
{
  KlWorkingStep *step = steps->len > 0 ? steps->pdata[steps->len - 1] : NULL;

  if (step != NULL && g_str_equal (step->why, why))
    return step;
  step = g_new (KlWorkingStep, 1);
  *step = (KlWorkingStep){ g_strdup (why), g_ptr_array_new_with_free_func ((GDestroyNotify) kl_math_free),
                           g_ptr_array_new_with_free_func (g_free), KL_NO_QUANTITY };
  g_ptr_array_add (steps, step);
  return step;
}

static KlMath *
write_symbol (int quantity, gconstpointer data)
{
  return kl_math_symbol (((const KlWorkingWriter *) data)->model->quantities[quantity].symbol);
}

void
kl_working_writer_add_conversions (KlWorkingWriter *writer, KlMask used)
{
  const KlProblem *problem = &writer->answer->problem;
  KlWorkingWriter guarded = *writer;

  guarded.guard_figures = 1;
  for (const KlGiven *given = problem->givens; given < problem->givens + problem->n_givens; given++)
    {
      if (!kl_mask_has (used & ~writer->solution->unused, given->quantity)
          || !kl_working_writer_converts (writer, given))
        continue;

      /* The axis may have changed its sign. */
      double typed = copysign (given->number, writer->solution->values.of[given->quantity].value);
      g_autofree char *number =
          given->figures > 0 ? kl_number_format (typed, given->figures) : kl_number_format_short (typed, 6);
      g_autofree char *unit = kl_unit_to_string (&given->unit);
      KlMath *line = kl_math_row (write_symbol (given->quantity, writer), kl_math_text (" = "),
                                  kl_math_take_text (kl_number_join_unit (number, unit)));

      kl_math_append_equal (line, kl_working_writer_write_value (given->quantity, &guarded), KL_MATH_PLAIN);
      g_ptr_array_add (kl_working_open_step (writer->steps, _ ("Convert the units"))->lines, line);
    }
}

static void
add_remarks (const KlWorkingWriter *writer, const KlStep *step, GPtrArray *remarks)
{
  if (step->eliminated != KL_NO_QUANTITY)
    {
      g_autofree char *name =
          kl_quantity_dup_name (&writer->model->quantities[step->eliminated], writer->wording);

      g_ptr_array_add (remarks,
                       g_strdup_printf (step->partner != NULL
                                            ? _ ("The first equation is used to remove %s from the second.")
                                            : _ ("%s cancels, so its value is not needed."),
                                        name));
    }
  for (int i = 0; i < step->n_rejections; i++)
    g_ptr_array_add (remarks,
                     kl_rejection_dup_sentence (writer->model, &step->rejections[i], writer->wording));
}

/* With sin 90° and cos 90° multiplied out, since a lift has no slope to speak of. */
static const KlExpr *
drop_slope (const KlWorkingWriter *writer, const KlExpr *expr)
{
  if (expr == NULL || !writer->is_upright || (expr->variables & writer->model->directions.slope) == 0
      || expr->a == NULL)
    return expr;
  if ((expr->kind == KL_EXPR_SIN || expr->kind == KL_EXPR_COS) && expr->a->kind == KL_EXPR_VARIABLE)
    return kl_expr_number (writer->pool, expr->kind == KL_EXPR_SIN);
  return kl_tidy_rebuild (writer->pool, expr, drop_slope (writer, expr->a), drop_slope (writer, expr->b));
}

static KlRelation
drop_unspoken (const KlWorkingWriter *writer, KlRelation relation)
{
  KlRelation shown = {
    kl_expr_drop_zeros (writer->pool, drop_slope (writer, relation.left), &writer->unspoken),
    kl_expr_drop_zeros (writer->pool, drop_slope (writer, relation.right), &writer->unspoken)
  };

  return shown.left != NULL && shown.right != NULL ? shown : relation;
}

/* Zeros that vanish on the way to the next line are named beside the equation. */
static KlMath *
write_equation (const KlWorkingWriter *writer, KlRelation relation, const KlStep *step)
{
  KlMath *line = kl_relation_write (relation, write_symbol, writer);

  for (KlMask rest = kl_relation_get_variables (relation) & step->inputs; rest != 0; rest &= rest - 1)
    if (writer->solution->values.of[kl_mask_first (rest)].value == 0)
      {
        KlMath *zero = kl_math_row (kl_math_text ("\u2003("), write_symbol (kl_mask_first (rest), writer),
                                    kl_math_text (" = 0)"));

        zero->flags = KL_MATH_MAY_BREAK;
        kl_math_append (line, zero);
      }
  return line;
}

/* Appends "= @general = @formula with its numbers", leaving out what would only repeat. The result will have
 * @figures, in a unit of size @scale. */
static void
append_evaluation (const KlWorkingWriter *writer, KlMath *line, const KlExpr *general, const KlExpr *formula,
                   double scale, int figures)
{
  if (formula->variables == 0)
    return;

  KlWorkingWriter guarded = kl_working_writer_guard_formula (writer, formula, scale, figures);
  kl_math_append (line, kl_math_row (kl_math_text (" = "), kl_expr_write (general, write_symbol, writer)));
  if (formula->kind != KL_EXPR_VARIABLE
      && (formula->kind != KL_EXPR_NEGATE || formula->a->kind != KL_EXPR_VARIABLE))
    kl_math_append_equal (line, kl_expr_write (formula, kl_working_writer_write_value, &guarded),
                          KL_MATH_PLAIN);
}

static KlUnit
get_us_unit (KlDimension dimension)
{
  static const char *const symbols[] = {
    [KL_BASE_MASS] = "slug", [KL_BASE_LENGTH] = "ft", [KL_BASE_TIME] = "s"
  };
  g_autoptr (GString) terms = g_string_new (NULL);

  for (KlBase base = 0; base < G_N_ELEMENTS (symbols); base++)
    if (dimension.power[base] != 0)
      g_string_append_printf (terms, "%s%d ", symbols[base], dimension.power[base]);
  return kl_unit_from_symbols (terms->str);
}

/* The value of a part of a formula, in the unit that it is written in. */
typedef struct
{
  double number;
  KlUnit unit;
} Amount;

static Amount
measure (const KlWorkingWriter *writer, const KlExpr *expr)
{
  KlDimension dimensions[KL_MAX_QUANTITIES], dimension = { 0 };
  KlUnitSystem system = writer->wording.notation.system;
  KlEstimate estimate = { 0 };
  KlKind kind = 0;

  for (int q = 0; q < writer->model->n_quantities; q++)
    dimensions[q] = kl_kind_get_dimension (writer->model->quantities[q].kind);
  kl_expr_get_dimension (expr, dimensions, &dimension);
  kl_expr_evaluate (expr, &writer->solution->values, &estimate);
  while (kind < KL_N_KINDS && !kl_dimension_equal (kl_kind_get_dimension (kind), dimension))
    kind++;

  KlUnit unit = kind < KL_N_KINDS       ? kl_kind_get_unit (kind, system)
                : system == KL_UNITS_SI ? kl_unit_for_dimension (dimension)
                                        : get_us_unit (dimension);
  return (Amount){ kl_unit_from_si (&unit, estimate.value), unit };
}

static KlMath *
write_amount (const Amount *amount, int figures)
{
  g_autofree char *number = kl_number_format (amount->number, figures);
  g_autofree char *symbol = kl_unit_to_string (&amount->unit);

  return kl_math_take_text (kl_number_join_unit (number, symbol));
}

static KlMath *
write_quadratic_formula (int sign)
{
  KlMath *square = kl_math_new (KL_MATH_POWER, kl_math_symbol ("B"), kl_math_text ("2"), NULL);
  KlMath *root = kl_math_new (KL_MATH_ROOT,
                              kl_math_row (square, kl_math_text (" − 4\u2009"), kl_math_symbol ("AC")), NULL);

  return kl_math_new (
      KL_MATH_FRACTION,
      kl_math_row (kl_math_text ("−"), kl_math_symbol ("B"), kl_math_text (sign > 0 ? " + " : " − "), root),
      kl_math_row (kl_math_text ("2\u2009"), kl_math_symbol ("A")), NULL);
}

/* A u² + B u + C = 0, each coefficient, and then u, whose line is returned for the caller to finish with
 * @figures. */
static KlMath *
write_by_coefficients (const KlWorkingWriter *writer, const KlQuadratic *quadratic, int figures,
                       GPtrArray *lines)
{
  static const char *const letters[] = { "A", "B", "C" };
  const KlExpr *square = quadratic->part->kind == KL_EXPR_POWER
                             ? kl_expr_new (writer->pool, KL_EXPR_POWER, quadratic->part->a, NULL, 4)
                             : kl_expr_new (writer->pool, KL_EXPR_POWER, quadratic->part, NULL, 2);

  g_ptr_array_add (lines, kl_math_row (kl_math_symbol ("A"), kl_math_text ("\u2009"),
                                       kl_expr_write (square, write_symbol, writer), kl_math_text (" + "),
                                       kl_math_symbol ("B"), kl_math_text ("\u2009"),
                                       kl_expr_write (quadratic->part, write_symbol, writer),
                                       kl_math_text (" + "), kl_math_symbol ("C"), kl_math_text (" = 0")));

  Amount amounts[3];
  for (int i = 0; i < 3; i++)
    amounts[i] = measure (writer, quadratic->coefficients[i]);

  KlWorkingWriter guarded = kl_working_writer_guard_quadratic (
      writer, (double[]){ amounts[0].number, amounts[1].number, amounts[2].number }, quadratic->sign,
      measure (writer, quadratic->part).number, figures);
  for (int i = 0; i < 3; i++)
    {
      const KlExpr *coefficient = quadratic->coefficients[i];
      KlMath *line = kl_math_row (kl_math_symbol (letters[i]));
      int carried =
          kl_working_writer_count_figures (&guarded, amounts[i].number, writer->wording.notation.figures);

      append_evaluation (writer, line, coefficient, coefficient, kl_unit_to_si (&amounts[i].unit, 1),
                         carried);
      kl_math_append_equal (line, write_amount (&amounts[i], carried), KL_MATH_PLAIN);
      g_ptr_array_add (lines, line);
    }
  return kl_math_row (kl_expr_write (quadratic->part, write_symbol, writer), kl_math_text (" = "),
                      write_quadratic_formula (quadratic->sign));
}

static int
count_variables (const KlExpr *expr)
{
  return expr == NULL
             ? 0
             : (expr->kind == KL_EXPR_VARIABLE) + count_variables (expr->a) + count_variables (expr->b);
}

static KlMath *
write_rearrangement (const KlWorkingWriter *writer, const KlStep *step, GPtrArray *lines)
{
  const KlQuadratic *quadratic = &step->root.quadratic;
  /* Where only one sign can ever be meant, as for a speed, ± would only distract. */
  gboolean shows_both = step->branches && (step->n_rejections > 0 || writer->answer->solutions->len > 1)
                        && writer->model->quantities[step->quantity].range != KL_RANGE_NOT_NEGATIVE;
  int figures = writer->wording.notation.figures;
  KlMath *line;

  if (quadratic->part == NULL || count_variables (step->root.formula) <= MOST_NUMBERS)
    {
      line = kl_math_row (write_symbol (step->quantity, writer));
      append_evaluation (writer, line,
                         drop_slope (writer, shows_both ? step->root.general : step->root.formula),
                         drop_slope (writer, step->root.formula),
                         kl_working_writer_get_scale (writer, step->quantity), figures);
      return line;
    }

  if (quadratic->part->kind == KL_EXPR_VARIABLE)
    return write_by_coefficients (writer, quadratic, figures, lines);

  Amount part = measure (writer, quadratic->part);
  line = write_by_coefficients (writer, quadratic, figures + 1, lines);
  kl_math_append_equal (line, write_amount (&part, figures + 1), KL_MATH_PLAIN);
  g_ptr_array_add (lines, line);
  return kl_math_row (write_symbol (step->quantity, writer));
}

static char *
dup_root (int quantity, double si, gconstpointer data)
{
  const KlWorkingWriter *writer = data;

  return kl_kind_format (writer->model->quantities[quantity].kind, si, writer->wording.notation);
}

static KlWorkingStep *
open_in_stage (const KlWorkingWriter *writer, int stage, const char *why)
{
  /* Translators: %s is the reason for a step, such as "The velocity is steady". */
  g_autofree char *heading = stage > 0 ? g_strdup_printf (_ ("Stage %d: %s"), stage, why) : g_strdup (why);

  return kl_working_open_step (writer->steps, heading);
}

/* The latest equation that went into the step says which stage it is about. */
static int
find_stage (const KlModel *model, const KlGroupStep *step)
{
  KlMask sources = step->kind == KL_GROUP_STEP_EXPRESS ? step->equation.sources : 0;
  int stage = 0;

  for (; sources != 0; sources &= sources - 1)
    stage = model->equations[kl_mask_first (sources)].stage;
  return stage;
}

static void
write_group_steps (const KlWorkingWriter *writer, const KlGroupStep *step, const KlGroupWriter *group,
                   const char *why)
{
  if (step == NULL)
    return;
  write_group_steps (writer, step->previous, group, why);

  int stage = find_stage (writer->model, step);
  KlWorkingStep *written =
      open_in_stage (writer, stage, stage > 0 ? _ ("Write it in terms of what is unknown") : why);
  if (step->kind != KL_GROUP_STEP_SEARCH)
    g_ptr_array_add (written->lines, kl_relation_write (step->original, write_symbol, writer));
  kl_group_step_write (step, group, &writer->solution->values, 0, written->lines, written->remarks);
}

/* Each of these two returns its last line, for the caller to finish with the result. */
static KlMath *
write_coupled (const KlWorkingWriter *writer, const KlStep *step)
{
  KlDimension dimensions[KL_MAX_QUANTITIES];

  for (int q = 0; q < writer->model->n_quantities; q++)
    dimensions[q] = kl_kind_get_dimension (writer->model->quantities[q].kind);
  write_group_steps (writer, step->group, &(KlGroupWriter){ write_symbol, dup_root, writer, dimensions },
                     _ (step->equation->why));
  return kl_math_row (write_symbol (step->quantity, writer));
}

static KlMath *
write_single (const KlWorkingWriter *writer, const KlStep *step, KlWorkingStep *written)
{
  KlRelation shown = drop_unspoken (writer, step->relation);
  gboolean is_subject = step->partner == NULL && shown.left->kind == KL_EXPR_VARIABLE
                        && shown.left->variables == KL_BIT (step->quantity)
                        && (shown.right->variables & ~step->inputs) == 0;
  KlMath *line;

  if (step->partner != NULL)
    g_ptr_array_add (written->lines,
                     write_equation (writer, drop_unspoken (writer, step->partner_relation), step));
  if (is_subject)
    {
      line = kl_math_row (write_symbol (step->quantity, writer));
      append_evaluation (writer, line, shown.right, shown.right,
                         kl_working_writer_get_scale (writer, step->quantity),
                         writer->wording.notation.figures);
    }
  else
    {
      g_ptr_array_add (written->lines, write_equation (writer, shown, step));
      line = write_rearrangement (writer, step, written->lines);
    }
  return line;
}

void
kl_working_writer_add_step (KlWorkingWriter *writer, const KlStep *step, gboolean is_result)
{
  KlMath *line = step->group != NULL ? write_coupled (writer, step) : NULL;
  int stage =
      step->partner == NULL || step->partner->stage == step->equation->stage ? step->equation->stage : 0;
  const char *why = (writer->is_upright ? writer->model->reword_upright (step->equation->why) : NULL)
                        ?: step->equation->why;
  KlWorkingStep *written =
      open_in_stage (writer, stage, step->partner != NULL ? _ ("Solve two equations together") : _ (why));

  if (line == NULL)
    line = write_single (writer, step, written);
  kl_math_append_equal (line, kl_working_writer_write_value (step->quantity, writer),
                        is_result ? KL_MATH_RESULT : KL_MATH_PLAIN);

  KlKind kind = writer->model->quantities[step->quantity].kind;
  if (is_result
      && kl_kind_get_scale (kind, writer->read_out.system)
             != kl_kind_get_scale (kind, writer->wording.notation.system))
    kl_math_append_equal (line,
                          kl_math_take_text (kl_kind_format (
                              kind, writer->solution->values.of[step->quantity].value, writer->read_out)),
                          KL_MATH_RESULT);
  g_ptr_array_add (written->lines, line);
  written->quantity = step->quantity;
  add_remarks (writer, step, written->remarks);
}
