#include "physics/tutor/line-numbers.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/check/check.h"
#include "physics/error.h"
#include "physics/units/number-format.h"

/* What a three-figure value may have picked up in the lines before it. */
#define CARRIED_ERROR 0.003

typedef struct
{
  KlAssertion *assertion;
  KlPool *pool;
  gboolean is_full;
} Converter;

static gboolean
is_angle_dimension (KlDimension dimension)
{
  return kl_dimension_is_base (dimension, KL_BASE_ANGLE);
}

static gboolean
has_kind (const KlExpr *tree, KlExprKind kind)
{
  return tree != NULL && (tree->kind == kind || has_kind (tree->a, kind) || has_kind (tree->b, kind));
}

/* Whether a typed tree is only numbers, and names that were defined as numbers. */
static gboolean
is_bare (const KlAssertion *assertion, const KlExpr *tree)
{
  if (tree == NULL || (tree->kind >= KL_EXPR_SIN && tree->kind <= KL_EXPR_TAN))
    return TRUE;
  if (tree->kind == KL_EXPR_VARIABLE)
    return !assertion->names[kl_mask_first (tree->variables)].senses[0].has_dimension;
  return tree->kind != KL_EXPR_CONSTANT && tree->kind != KL_EXPR_PI && tree->kind != KL_EXPR_DEGREES
         && tree->kind < KL_EXPR_ASIN && is_bare (assertion, tree->a) && is_bare (assertion, tree->b);
}

static gboolean
is_angle (const KlAssertion *assertion, const KlExpr *tree)
{
  switch (tree->kind)
    {
    case KL_EXPR_VARIABLE:
      return is_angle_dimension (assertion->names[kl_mask_first (tree->variables)].senses[0].dimension);
    case KL_EXPR_CONSTANT:
      return is_angle_dimension (tree->constant->value.dimension);
    case KL_EXPR_ADD:
    case KL_EXPR_SUBTRACT:
    case KL_EXPR_MULTIPLY:
      return is_angle (assertion, tree->a) || is_angle (assertion, tree->b);
    case KL_EXPR_DIVIDE:
      return is_angle (assertion, tree->a) && is_bare (assertion, tree->b);
    case KL_EXPR_NEGATE:
    case KL_EXPR_ABS:
      return is_angle (assertion, tree->a);
    default:
      return tree->kind >= KL_EXPR_ASIN;
    }
}

static const KlExpr *
in_degrees (KlPool *pool, const KlExpr *tree)
{
  return kl_expr_new (pool, KL_EXPR_MULTIPLY, tree, kl_expr_new (pool, KL_EXPR_DEGREES, NULL, NULL, 1), 0);
}

/* Half of the last digit, for two figures or more. The zeros of 10 or 200 say nothing of rounding. */
static double
get_rounding (double number, int figures, int placeholders)
{
  int decade = number != 0 ? (int) floor (log10 (fabs (number))) : 0;

  return figures - placeholders >= 2 ? 0.5 * pow (10, decade + 1 - figures) : 0;
}

static const KlExpr *
add_number (Converter *converter, KlLineNumber number)
{
  KlAssertion *assertion = converter->assertion;
  int variable = KL_MAX_NAMES;

  while (variable < assertion->n_variables
         && (assertion->numbers[variable].value != number.value
             || assertion->numbers[variable].error != number.error
             || assertion->numbers[variable].is_side != number.is_side
             || assertion->numbers[variable].unit_size != number.unit_size))
    variable++;
  converter->is_full |= variable == KL_SPARE_VARIABLE;
  if (converter->is_full)
    return kl_expr_number (converter->pool, number.value);
  assertion->numbers[variable] = number;
  assertion->n_variables = MAX (assertion->n_variables, variable + 1);
  return kl_expr_variable (converter->pool, variable);
}

static const KlExpr *
convert_leaf (Converter *converter, const KlExpr *leaf, gboolean is_side)
{
  const KlValue *value = leaf->constant != NULL ? &leaf->constant->value : NULL;
  double number = value != NULL && value->is_literal ? value->number : leaf->number;
  double scale =
      value != NULL && value->is_literal && value->has_units ? (double) kl_unit_get_factor (&value->unit) : 1;
  int figures = value != NULL ? value->figures : kl_number_count_digits (number);
  double error = MAX (get_rounding (number, figures, value != NULL ? value->placeholders : 0),
                      CARRIED_ERROR * fabs (number));

  if (value != NULL && value->lacks_number)
    return kl_expr_number (converter->pool, leaf->number);
  /* A result is judged as an answer is, where 140 m stands for 144 m. */
  if (is_side && value != NULL)
    error = MAX (
        KL_USUAL_TOLERANCE * fabs (number),
        figures >= 2 ? value->rounding / scale * pow (10, CLAMP (figures - 2, 0, value->placeholders)) : 0);
  return add_number (converter, (KlLineNumber){ leaf->number, error * scale,
                                                value != NULL && value->has_units, is_side, scale });
}

static const KlExpr *
convert (Converter *converter, const KlExpr *tree, gboolean is_side)
{
  const KlAssertion *assertion = converter->assertion;
  KlPool *pool = converter->pool;
  const KlExpr *a, *b;

  if (tree == NULL || tree->kind == KL_EXPR_PI || (tree->kind == KL_EXPR_DEGREES && tree->number == 1))
    return tree;
  if (tree->kind == KL_EXPR_VARIABLE)
    return kl_expr_place (pool, kl_expr_variable (pool, kl_mask_first (tree->variables)), tree->start,
                          tree->end);
  if (tree->a == NULL)
    {
      a = kl_expr_place (pool, convert_leaf (converter, tree, is_side), tree->start, tree->end);
      return tree->kind == KL_EXPR_DEGREES ? in_degrees (pool, a) : a;
    }

  a = convert (converter, tree->a, is_side && tree->kind == KL_EXPR_NEGATE);
  b = tree->kind == KL_EXPR_RAISE ? tree->b : convert (converter, tree->b, FALSE);
  if ((tree->kind == KL_EXPR_ADD || tree->kind == KL_EXPR_SUBTRACT) && is_angle (assertion, tree))
    {
      a = is_bare (assertion, tree->a) ? in_degrees (pool, a) : a;
      b = is_bare (assertion, tree->b) ? in_degrees (pool, b) : b;
    }
  else if (tree->kind >= KL_EXPR_SIN && tree->kind <= KL_EXPR_TAN && is_bare (assertion, tree->a))
    a = in_degrees (pool, a);
  return kl_expr_place (pool, kl_expr_new (pool, tree->kind, a, b, tree->number), tree->start, tree->end);
}

static void
add_reading (KlSide *side, KlSideReading reading)
{
  for (int i = 0; i < side->n_readings; i++)
    if (kl_expr_equal (side->readings[i].tree, reading.tree)
        && side->readings[i].has_unit == reading.has_unit)
      return;
  if (side->n_readings < KL_MAX_READINGS)
    side->readings[side->n_readings++] = reading;
}

/* The N of "48.5 N" is likelier a unit than the normal force, but the t of "4.9 t" is no tonne. */
static gboolean
is_likelier_with_units (const KlAssertion *assertion, const KlTypedFormula *formula)
{
  const KlValue *value = &formula->value;
  const KlLineName *subject =
      assertion->subject != KL_NO_SUBJECT ? &assertion->names[assertion->subject] : NULL;
  g_autofree char *unit = value->is_literal ? kl_unit_to_string (&value->unit) : NULL;

  if (formula->relation.left->variables != 0)
    return FALSE;
  for (int i = 0; subject != NULL && i < subject->n_senses; i++)
    if (kl_dimension_matches (value->dimension, subject->senses[i].dimension))
      return TRUE;
  return unit != NULL
         && (g_str_has_prefix (unit, "m") ? !g_str_has_prefix (unit, "mg") : strchr ("Nsk", unit[0]) != NULL);
}

gboolean
kl_assertion_add_readings (KlAssertion *assertion, const KlLearner *learner, int side, const GArray *formulas,
                           const KlExpr *shown, GError **error)
{
  Converter converter = { assertion, learner->pool };

  for (int pass = 0; pass < 2; pass++)
    for (guint i = 0; i < formulas->len; i++)
      {
        const KlTypedFormula *formula = &g_array_index (formulas, KlTypedFormula, i);
        const KlExpr *tree = formula->relation.left, *size = tree->kind == KL_EXPR_NEGATE ? tree->a : tree;
        gboolean is_plain =
            size->kind == KL_EXPR_NUMBER || (size->kind == KL_EXPR_CONSTANT && size->constant->name == NULL);

        if (is_likelier_with_units (assertion, formula) == (pass == 0))
          add_reading (&assertion->sides[side],
                       (KlSideReading){ shown ?: tree, convert (&converter, tree, is_plain), is_plain,
                                        has_kind (tree, KL_EXPR_CONSTANT), formula->value.dimension,
                                        kl_unit_to_si (&formula->value.unit, 1) });
      }
  return !converter.is_full
         || kl_fail (error, KL_ERROR_LIMIT, _ ("This has too many numbers. Work out a part of it first."));
}

static KlSideReading
rescale (KlPool *pool, KlSideReading reading, double factor, double zero)
{
  reading.tree = kl_expr_new (pool, KL_EXPR_MULTIPLY, reading.tree, kl_expr_number (pool, factor), 0);
  reading.is_rescaled = TRUE;
  if (zero != 0)
    reading.tree = kl_expr_new (pool, KL_EXPR_ADD, reading.tree, kl_expr_number (pool, zero), 0);
  return reading;
}

static const KlValue *
get_plain_value (const KlSideReading *reading)
{
  const KlExpr *size = reading->shown->kind == KL_EXPR_NEGATE ? reading->shown->a : reading->shown;

  return reading->is_plain && reading->has_unit && size->constant != NULL && size->constant->value.is_literal
             ? &size->constant->value
             : NULL;
}

/* In "t = 12/20 = 0.6 h" the middle is in hours too. A result that is asked for in a unit may go without it.
 */
static void
offer_unit (KlAssertion *assertion, KlPool *pool, const KlUnit *unit)
{
  for (KlSide *side = assertion->sides + (assertion->subject != KL_NO_SUBJECT);
       side < assertion->sides + assertion->n_sides; side++)
    for (int i = 0, count = side->n_readings; i < count && !kl_unit_is_si (unit); i++)
      if (!side->readings[i].has_unit && !side->readings[i].is_rescaled
          && (i == 0 || side->readings[i].shown == side->readings[0].shown))
        add_reading (side, rescale (pool, side->readings[i], (double) kl_unit_get_factor (unit),
                                    kl_unit_to_si (unit, 0)));
}

static const KlExpr *
drop_unit (KlPool *pool, const KlExpr *part, gconstpointer data)
{
  const KlAssertion *assertion = data;
  const KlLineNumber *number =
      part->kind == KL_EXPR_VARIABLE ? &assertion->numbers[kl_mask_first (part->variables)] : NULL;

  return number != NULL && number->has_unit
             ? kl_expr_new (pool, KL_EXPR_DIVIDE, part, kl_expr_number (pool, number->unit_size), 0)
             : NULL;
}

static gboolean
is_scaling (const KlExpr *tree)
{
  return (tree->kind == KL_EXPR_MULTIPLY || tree->kind == KL_EXPR_DIVIDE)
         && !has_kind (tree->b, KL_EXPR_CONSTANT)
         && (tree->a->kind == KL_EXPR_CONSTANT || is_scaling (tree->a));
}

/* In "24 mi × 1.609 = 38.6 km" the factor has lost its units, so the first unit is only a label. */
static void
offer_without_units (KlAssertion *assertion, KlPool *pool, KlSide *side)
{
  const KlSideReading *first = side->readings;

  if (first->shown->variables == 0 && is_scaling (first->shown)
      && side < assertion->sides + assertion->n_sides - 1)
    add_reading (side,
                 (KlSideReading){ first->shown, kl_expr_rewrite (pool, first->tree, drop_unit, assertion) });
}

/* A bare number beside an angle is in degrees, unless the line speaks of π or of radians. */
static void
settle_angles (KlAssertion *assertion, KlPool *pool)
{
  gboolean has_angle = FALSE, has_radians = FALSE;

  for (const KlSide *side = assertion->sides; side < assertion->sides + assertion->n_sides; side++)
    {
      has_angle |= is_angle (assertion, side->readings[0].shown);
      has_radians |= has_kind (side->readings[0].shown, KL_EXPR_PI) || strstr (side->text, "rad") != NULL;
    }
  for (KlSide *side = assertion->sides + (assertion->subject != KL_NO_SUBJECT);
       has_angle && side < assertion->sides + assertion->n_sides; side++)
    {
      KlSideReading typed = side->readings[0];

      if (has_radians && !typed.has_unit)
        add_reading (side, rescale (pool, typed, KL_DEGREE, 0));
      else if (is_bare (assertion, typed.shown))
        side->readings[0] = rescale (pool, typed, KL_DEGREE, 0);
    }
}

static const KlExpr *
drop_degrees (KlPool *pool, const KlExpr *part, gconstpointer data)
{
  return part->kind == KL_EXPR_DEGREES ? kl_expr_number (pool, 1) : NULL;
}

/* Whether a bare angle may be in radians: a phase is, and so is one that was converted. */
static gboolean
may_use_radians (const KlAssertion *assertion, const KlFacts *facts)
{
  for (int fact = 0; fact < facts->n_facts; fact++)
    {
      KlDimension dimension = facts->dimensions[fact];

      if (dimension.power[KL_BASE_ANGLE] == 1 && dimension.power[KL_BASE_TIME] == -1)
        return TRUE;
      for (int i = KL_MAX_NAMES; is_angle_dimension (dimension) && i < assertion->n_variables; i++)
        if (assertion->numbers[i].value != 0
            && fabs (assertion->numbers[i].value / kl_facts_get_value (facts, fact) - 1) < KL_USUAL_TOLERANCE)
          return TRUE;
    }
  return facts->stages->len > 0 && kl_facts_get_stage (facts, 0)->answer->problem.model->n_formulas > 0;
}

static gboolean
is_given_number (const KlFacts *facts, double number)
{
  for (int i = 0; i < facts->n_facts; i++)
    {
      const KlFact *fact = &facts->of[i];
      double value = kl_facts_get_value (facts, i), typed = kl_unit_from_si (&fact->unit, value);

      if ((fact->source == KL_FACT_GIVEN || fact->is_stated) && !facts->is_symbolic
          && (fabs (fabs (value) - number) < 1e-9 * number
              || fabs (fabs (is_angle_dimension (fact->dimension) ? value / KL_DEGREE : typed) - number)
                     < 1e-9 * number))
        return TRUE;
    }
  return FALSE;
}

/* A number that a right line gave as a result has the error of that line too. */
static double
get_carried_error (const KlLearner *learner, double number)
{
  double error = 0;

  for (guint i = 0; i < learner->claims->len; i++)
    {
      const KlClaim *claim = kl_learner_get_claim (learner, i);

      if (claim->blame == 0 && claim->fact != KL_NO_FACT
          && learner->facts->of[claim->fact].source != KL_FACT_GIVEN
          && !learner->facts->of[claim->fact].is_stated
          && fabs (fabs (claim->written) - number) < 1e-3 * number)
        error = MAX (error, learner->state.slack[claim->fact]);
    }
  return error;
}

static void
settle_errors (KlAssertion *assertion, const KlLearner *learner)
{
  for (KlLineNumber *number = assertion->numbers + KL_MAX_NAMES;
       number < assertion->numbers + assertion->n_variables; number++)
    assertion->has_numbers |=
        number->value != 0
        && (number->is_side
            || (number->value != 0.5 && number->value != 1 && number->value != 2 && number->value != 4));
  for (KlLineNumber *number = assertion->numbers + KL_MAX_NAMES;
       number < assertion->numbers + assertion->n_variables; number++)
    if (!number->is_side
        && (!assertion->has_numbers || number->value == 0.5
            || (is_given_number (learner->facts, number->value)
                && get_carried_error (learner, number->value) == 0)))
      number->error = 0;
    else
      number->error = MAX (number->error, 1.001 * get_carried_error (learner, number->value));
}

void
kl_assertion_settle_numbers (KlAssertion *assertion, const KlLearner *learner)
{
  const KlFacts *facts = learner->facts;
  const KlLineName *subject =
      assertion->subject != KL_NO_SUBJECT ? &assertion->names[assertion->subject] : NULL;
  KlPool *pool = learner->pool;

  settle_errors (assertion, learner);
  /* 10 is no rounding of 9.8, but another value of g. */
  if (subject != NULL && kl_assertion_is_plain (assertion) && subject->n_senses > 0
      && subject->senses[0].fact != KL_NO_FACT && facts->of[subject->senses[0].fact].is_gravity
      && kl_is_earth_gravity (kl_facts_get_value (facts, subject->senses[0].fact)))
    assertion->numbers[KL_MAX_NAMES].error = KL_USUAL_TOLERANCE * assertion->numbers[KL_MAX_NAMES].value;
  settle_angles (assertion, pool);
  for (KlSide *side = assertion->sides; side < assertion->sides + assertion->n_sides; side++)
    {
      KlSideReading *first = side->readings;
      const KlValue *value = get_plain_value (first);
      int turns = value != NULL && subject != NULL && subject->n_senses > 0
                      ? kl_dimension_count_turns (value->dimension, subject->senses[0].dimension)
                      : 0;

      if (turns != 0)
        *first = rescale (pool, *first, pow (2 * G_PI, turns), 0);
      offer_without_units (assertion, pool, side);
      if (has_kind (first->tree, KL_EXPR_DEGREES) && may_use_radians (assertion, facts))
        add_reading (side,
                     (KlSideReading){ first->shown, kl_expr_rewrite (pool, first->tree, drop_degrees, NULL),
                                      FALSE, first->has_unit, .is_in_radians = TRUE });
    }
  for (const KlSide *side = assertion->sides; side < assertion->sides + assertion->n_sides; side++)
    {
      const KlValue *value = get_plain_value (side->readings);

      if (value != NULL && !is_angle_dimension (value->dimension))
        offer_unit (assertion, pool, &value->unit);
    }
  for (int i = 0; subject != NULL && i < subject->n_senses; i++)
    {
      int fact = subject->senses[i].fact;

      if (fact != KL_NO_FACT && facts->of[fact].source == KL_FACT_FOUND && !facts->of[fact].is_stated)
        offer_unit (assertion, pool, &facts->of[fact].unit);
    }
  /* A number alone is an answer, and so is in the unit that is asked for. */
  if (assertion->subject_place == KL_SUBJECT_UNSAID && assertion->n_sides == 2
      && assertion->sides[1].n_readings == 2 && assertion->sides[1].readings[1].is_rescaled)
    assertion->sides[1].readings[0] = assertion->sides[1].readings[--assertion->sides[1].n_readings];
}
