/* Nothing is rounded on the way. Each part keeps its full value, beside the place of its last sure digit. */
#include "physics/expr/figures.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/expr/dimensions.h"
#include "physics/expr/evaluate.h"
#include "physics/units/number-format.h"
#include "physics/units/quantity.h"

/* Shown beyond the significant ones, in a value that is not yet rounded. */
#define GUARD_FIGURES 2
#define EXACT_FIGURES 10

typedef struct
{
  double number;
  KlUnit unit;
  gboolean is_exact;
  int figures;
  int place;           /* the power of ten of its last significant digit */
  const char *text;    /* as it stands in a line of working */
  const char *rule;    /* where @text is a power or a function that has had no step yet */
  int typed;           /* its index among the numbers, or −1 */
  gboolean is_inverse; /* it is subtracted, or divided by */
} Part;

typedef struct
{
  KlFigures *figures;
  KlPool *pool;
  const char *text;
  gboolean has_units;
} Worker;

/* Where a part was typed. One that does not know lies within its parent. */
typedef struct
{
  gsize start, end;
} Span;

static Part work (Worker *worker, const KlExpr *expr, Span span, gboolean is_factor);

static Span
narrow (Span span, const KlExpr *expr)
{
  return expr->end > 0 ? (Span){ expr->start, expr->end } : span;
}

static char *
take_with_unit (char *number, const KlUnit *unit)
{
  g_autofree char *digits = number, *symbol = kl_unit_to_string (unit);

  return kl_number_join_unit (digits, symbol);
}

static void
keep_figures (Part *part, int figures)
{
  part->figures = CLAMP (figures, 1, KL_ALL_FIGURES);
  part->place = kl_number_get_decade (part->number, part->figures) - part->figures + 1;
}

static void
keep_place (Part *part, int place)
{
  part->place = place;
  part->figures = kl_number_count_figures (part->number, place);
}

static char *
dup_rounded (const Part *part)
{
  return take_with_unit (part->is_exact ? kl_number_format_short (part->number, EXACT_FIGURES)
                         : part->figures == 0
                             ? kl_number_format_to_place (part->number, part->place)
                             : kl_number_format_unambiguous (
                                 kl_number_carry_to_place (part->number, part->place), part->figures),
                         &part->unit);
}

/* Takes @rule. From here on the part is written as its value. */
static void
add_step (Worker *worker, Part *part, char *rule)
{
  int shown = part->is_exact ? EXACT_FIGURES : MAX (part->figures + GUARD_FIGURES, 4);
  int needed = kl_number_count_digits (part->number);
  gboolean ends = needed <= shown + 1;
  char *value = take_with_unit (
      kl_number_format (part->number, ends ? MAX (needed, part->is_exact ? 1 : part->figures) : shown),
      &part->unit);
  KlFiguresStep step = { g_strjoin (ends ? " = " : " ≈ ", part->text, value, NULL), rule };

  if (part->is_exact)
    {
      g_free (step.rule);
      step.rule = g_strdup (_ ("These numbers are exact, so their result is too."));
    }
  g_array_append_val (worker->figures->steps, step);
  part->text = kl_pool_adopt (worker->pool, value);
  part->rule = NULL;
  part->typed = -1;
}

static void
settle (Worker *worker, Part *part)
{
  if (part->rule != NULL)
    add_step (worker, part, g_strdup (part->rule));
}

static void
make_exact (Worker *worker, Part *part, const char *reason)
{
  part->is_exact = TRUE;
  if (part->typed < 0)
    return;

  KlTypedNumber *typed = &g_array_index (worker->figures->numbers, KlTypedNumber, part->typed);
  typed->exactness = reason;
  typed->figures = typed->doubtful = 0;
}

/* Which numbers are exact is not written anywhere, so this is a convention, and is always shown. */
static const char *
find_exactness (const Worker *worker, const KlTypedNumber *typed, const Part *part, gboolean is_factor)
{
  gboolean is_whole = strpbrk (typed->digits, ".") == NULL && part->number == round (part->number)
                      && part->place >= 0 && typed->rest[0] == '\0';
  KlDimension dimension = kl_unit_get_dimension (&part->unit);

  if (part->unit.n_terms > 0 && kl_dimension_is_number (dimension) && is_factor
      && fabs (kl_unit_to_si (&part->unit, part->number) - 1) < 1e-12 && dimension.power[KL_BASE_ANGLE] == 0)
    return _ ("A conversion factor that is a definition is exact.");
  if (is_whole && kl_dimension_is_base (dimension, KL_BASE_CYCLE) && is_factor)
    return _ ("A count is exact.");
  if (part->unit.n_terms > 0 || !is_factor)
    return NULL;
  if (worker->has_units && part->number == 0.5 && typed->figures == 1)
    return _ ("0.5 is taken as an exact half. Write 0.50 if it was measured.");
  if (is_whole && (worker->has_units || part->number < 10))
    return _ ("A plain whole number is taken as exact. Write a point after it if it was measured.");
  return NULL;
}

static Part
work_leaf (Worker *worker, const KlExpr *expr, Span span, gboolean is_factor)
{
  const KlValue *constant = expr->kind == KL_EXPR_CONSTANT ? &expr->constant->value : NULL;
  gboolean is_literal = constant == NULL || constant->is_literal;
  Part part = { constant != NULL && is_literal ? constant->number : expr->number, .is_exact = TRUE,
                .typed = -1 };
  KlTypedNumber typed;
  KlValue read;

  if (expr->kind == KL_EXPR_DEGREES
      || (!is_literal && kl_dimension_is_base (constant->dimension, KL_BASE_ANGLE)))
    part.unit = kl_kind_get_unit (KL_KIND_ANGLE, KL_UNITS_SI);
  else if (constant != NULL)
    part.unit = is_literal ? constant->unit : kl_unit_for_dimension (constant->dimension);
  if (!is_literal)
    part.number = kl_unit_from_si (&part.unit, constant->si);

  if (!is_literal || (constant != NULL && constant->lacks_number)
      || !kl_typed_number_find (&typed, worker->text, span.start, span.end, fabs (part.number), &read))
    {
      /* Such as 5 ft 11 in, which is as fine as its last part. */
      part.is_exact = is_literal || constant->rounding == 0;
      if (!part.is_exact)
        keep_place (&part,
                    (int) lround (log10 (2 * constant->rounding / (double) kl_unit_get_factor (&part.unit))));
      part.text =
          kl_pool_adopt (worker->pool, take_with_unit (kl_number_format_short (part.number, 6), &part.unit));
      return part;
    }

  keep_figures (&part, typed.figures);
  part.is_exact = typed.exactness != NULL;
  part.typed = (int) worker->figures->numbers->len;

  const char *exactness = part.is_exact ? NULL : find_exactness (worker, &typed, &part, is_factor);
  typed.rest = take_with_unit (typed.rest, &part.unit);
  part.text =
      kl_pool_adopt (worker->pool, g_strconcat (part.number < 0 ? "−" : "", typed.digits, typed.rest, NULL));
  g_array_append_val (worker->figures->numbers, typed);
  if (exactness != NULL)
    make_exact (worker, &part, exactness);
  return part;
}

/* 20 °C has two figures, but it is 293 K that a product uses, and that has three. */
static void
leave_temperature_scale (Part *part, const KlExpr *expr)
{
  if (kl_unit_get_zero (&part->unit) == 0)
    return;
  part->unit = kl_unit_from_symbols (kl_unit_get_factor (&part->unit) == 1 ? "K" : "°R");
  part->number = kl_unit_from_si (&part->unit, kl_expr_get_value (expr, NULL));
  keep_place (part, part->place);
}

static gboolean
is_bracket_with_unit (const KlExpr *expr)
{
  KlDimension inside;

  return expr->kind == KL_EXPR_MULTIPLY && (expr->a->kind == KL_EXPR_ADD || expr->a->kind == KL_EXPR_SUBTRACT)
         && expr->b->kind == KL_EXPR_CONSTANT && expr->b->constant->value.lacks_number
         && expr->b->constant->value.is_literal && kl_expr_get_dimension (expr->a, NULL, &inside)
         && kl_dimension_equal (inside, (KlDimension){ 0 });
}

static void
gather (Worker *worker, const KlExpr *expr, Span span, KlExprKind plain, KlExprKind inverse,
        gboolean is_inverse, GArray *parts)
{
  span = narrow (span, expr);
  if ((expr->kind == plain || expr->kind == inverse) && !is_bracket_with_unit (expr))
    {
      gather (worker, expr->a, span, plain, inverse, is_inverse, parts);
      gather (worker, expr->b, span, plain, inverse, is_inverse != (expr->kind == inverse), parts);
      return;
    }

  Part part = work (worker, expr, span, plain == KL_EXPR_MULTIPLY);
  if (plain == KL_EXPR_ADD)
    settle (worker, &part);
  leave_temperature_scale (&part, expr);
  part.is_inverse = is_inverse;
  g_array_append_val (parts, part);
}

static const char *
join_parts (Worker *worker, const GArray *parts, const char *plain, const char *inverse)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < parts->len; i++)
    {
      const Part *part = &g_array_index (parts, Part, i);
      gboolean is_bracketed =
          i > 0
          && (g_str_has_prefix (part->text, "−")
              || (part->is_inverse && part->unit.n_terms == 0 && strchr (part->text, '/') != NULL));

      g_string_append (text, i == 0 ? "" : part->is_inverse ? inverse : plain);
      g_string_append_printf (text, is_bracketed ? "(%s)" : "%s", part->text);
    }
  return kl_pool_adopt (worker->pool, g_string_free (text, FALSE));
}

/* Keeps the typed units where they make a tidy whole, as ft/s does and cm·m does not. */
static void
set_value (Part *part, const KlExpr *expr)
{
  KlDimension dimension = { 0 };

  kl_expr_get_dimension (expr, NULL, &dimension);

  gboolean is_tidy = kl_dimension_matches (kl_unit_get_dimension (&part->unit), dimension)
                     && kl_unit_get_zero (&part->unit) == 0
                     && fabsl (kl_unit_get_factor (&part->unit) - 1) > 1e-15L && part->unit.n_terms <= 2;
  if (is_tidy && part->unit.n_terms == 2)
    {
      KlUnit first = kl_unit_from_term (part->unit.terms[0], 1),
             second = kl_unit_from_term (part->unit.terms[1], 1);

      is_tidy = !kl_dimension_matches (kl_unit_get_dimension (&first), kl_unit_get_dimension (&second))
                && (part->unit.terms[0].power * part->unit.terms[1].power < 0);
    }
  if (!is_tidy)
    part->unit = kl_unit_for_dimension (dimension);
  part->number = kl_unit_from_si (&part->unit, kl_expr_get_value (expr, NULL));
}

static double
get_grain (const Part *part)
{
  return part->is_exact ? 0 : (double) (powl (10, part->place) * kl_unit_get_factor (&part->unit));
}

static Part
work_sum (Worker *worker, const KlExpr *expr, Span span)
{
  g_autoptr (GArray) parts = g_array_new (FALSE, FALSE, sizeof (Part));
  double largest = 0;

  gather (worker, expr, span, KL_EXPR_ADD, KL_EXPR_SUBTRACT, FALSE, parts);

  Part sum = g_array_index (parts, Part, 0);
  for (const Part *part = (Part *) parts->data; part < (Part *) parts->data + parts->len; part++)
    {
      sum = get_grain (part) > get_grain (&sum) ? *part : sum;
      largest = MAX (largest, fabs (kl_unit_to_si (&part->unit, part->number)));
    }

  /* What cancels leaves binary dust, which must not decide how a final 5 is rounded. */
  double dust = pow (10, kl_number_get_decade (kl_unit_from_si (&sum.unit, largest), 1) - 13);
  sum.number = kl_unit_from_si (&sum.unit, kl_expr_get_value (expr, NULL));
  sum.number = isnormal (dust) ? round (sum.number / dust) * dust : sum.number;
  keep_place (&sum, sum.place);

  g_autofree char *grain = take_with_unit (kl_number_format_short (pow (10, sum.place), 1), &sum.unit);
  /* Translators: an amount, then the size of its last digit, such as 0.1 m. */
  char *rule = g_strdup_printf (
      _ ("In a sum or a difference, the fewest decimal places decide: %s is known only to the nearest %s."),
      sum.text, grain);
  sum.text = join_parts (worker, parts, " + ", " − ");
  add_step (worker, &sum, rule);
  return sum;
}

/* The two halves of 1000 m / 1 km are exact, and so is the 1 of 1.609 km / 1 mi. */
static void
find_conversions (Worker *worker, GArray *parts)
{
  const char *reason = _ ("A conversion factor that is a definition is exact.");

  for (guint i = 0; i + 1 < parts->len; i++)
    {
      Part *pair = &g_array_index (parts, Part, i);

      if (pair[0].typed < 0 || pair[1].typed < 0 || pair[0].is_inverse == pair[1].is_inverse
          || (pair[0].number != 1 && pair[1].number != 1)
          || kl_unit_get_factor (&pair[0].unit) == kl_unit_get_factor (&pair[1].unit)
          || !kl_dimension_matches (kl_unit_get_dimension (&pair[0].unit),
                                    kl_unit_get_dimension (&pair[1].unit)))
        continue;

      double gap = fabs (
          kl_unit_to_si (&pair[0].unit, pair[0].number) / kl_unit_to_si (&pair[1].unit, pair[1].number) - 1);
      for (int side = 0; side < 2; side++)
        if (gap < (pair[side].number == 1 ? 0.01 : 1e-12))
          make_exact (worker, &pair[side], reason);
    }
}

static Part
work_product (Worker *worker, const KlExpr *expr, Span span)
{
  g_autoptr (GArray) parts = g_array_new (FALSE, FALSE, sizeof (Part));
  KlUnit unit = { 0 };

  gather (worker, expr, span, KL_EXPR_MULTIPLY, KL_EXPR_DIVIDE, FALSE, parts);
  find_conversions (worker, parts);

  Part product = g_array_index (parts, Part, 0);
  for (const Part *part = (Part *) parts->data; part < (Part *) parts->data + parts->len; part++)
    {
      product = !part->is_exact && (product.is_exact || part->figures < product.figures) ? *part : product;
      kl_unit_multiply (&unit, &part->unit, part->is_inverse ? -1 : 1);
    }
  product.unit = unit;
  set_value (&product, expr);
  keep_figures (&product, product.figures);

  /* Translators: an amount, then how many significant figures it has. */
  const char *of_typed = _ ("In a product or a quotient, the fewest significant figures decide: %s has %d.");
  /* Translators: an amount that is not yet rounded, then how many of its figures are significant. */
  const char *of_computed =
      _ ("In a product or a quotient, the fewest significant figures decide: %s is sure to only %d.");
  char *rule = g_strdup_printf (product.typed >= 0 ? of_typed : of_computed, product.text, product.figures);
  product.text = join_parts (worker, parts, " × ", " ÷ ");
  add_step (worker, &product, rule);
  return product;
}

/* The tree has log x as ln x / ln 10, with a 10 that nobody typed. */
static gboolean
is_common_logarithm (const KlExpr *expr)
{
  return expr->kind == KL_EXPR_DIVIDE && expr->a->kind == KL_EXPR_LN && expr->b->kind == KL_EXPR_LN
         && kl_expr_is (expr->b->a, 10) && expr->b->a->end == 0;
}

static const KlExpr *
replace_logarithm (KlPool *pool, const KlExpr *part, gconstpointer data)
{
  if (!is_common_logarithm (part))
    return NULL;
  /* As a first power, it is one factor and is not taken apart. */
  const KlExpr *inner =
      kl_expr_new (pool, KL_EXPR_LN, kl_expr_rewrite (pool, part->a->a, replace_logarithm, NULL), NULL, 0);
  return kl_expr_new (pool, KL_EXPR_POWER, kl_expr_new (pool, KL_EXPR_DIVIDE, inner, part->b, 0), NULL, 1);
}

static char *
dup_call (const KlExpr *expr, const Part *argument, const char *exponent)
{
  gboolean is_plain = argument->text[strspn (argument->text, "0123456789.,")] == '\0';
  GString *text = g_string_new (NULL);

  if (expr->kind != KL_EXPR_POWER && expr->kind != KL_EXPR_RAISE)
    g_string_append (text, expr->kind == KL_EXPR_SQRT ? "√" : kl_expr_kind_get_name (expr->kind));
  g_string_append_printf (text, is_plain && text->len == 0 ? "%s" : "(%s)", argument->text);
  if (expr->kind == KL_EXPR_POWER)
    kl_number_append_superscript (text, (int) expr->number);
  else if (expr->kind == KL_EXPR_RAISE)
    g_string_append_printf (text, "^(%s)", exponent);
  return g_string_free (text, FALSE);
}

static Part
work_logarithm (Worker *worker, const KlExpr *expr, const KlExpr *argument, const char *name, Span span)
{
  Part part = work (worker, argument, span, FALSE);

  part.text = kl_pool_adopt (worker->pool, g_strdup_printf ("%s(%s)", name, part.text));
  part.rule = _ ("A logarithm keeps as many decimal places as its argument has significant figures.");
  part.unit = (KlUnit){ 0 };
  part.number = kl_expr_get_value (expr, NULL);
  keep_place (&part, -part.figures);
  settle (worker, &part);
  return part;
}

/* Nobody takes cos 40° to be good to one figure. */
static void
count_whole_degrees (Worker *worker, Part *angle)
{
  if (angle->typed < 0 || angle->unit.n_terms != 1 || !g_str_equal (angle->unit.terms[0].named->symbol, "°"))
    return;

  KlTypedNumber *typed = &g_array_index (worker->figures->numbers, KlTypedNumber, angle->typed);
  if (typed->doubtful == 0)
    return;
  typed->figures += typed->doubtful;
  typed->doubtful = 0;
  typed->remark = _ ("An angle in whole degrees is taken as known to the nearest degree.");
  g_strdelimit (typed->roles, (const char[]){ KL_DIGIT_DOUBTFUL, 0 }, KL_DIGIT_TRAILING);
  keep_figures (angle, typed->figures);
}

/* The unit of (2.5 + 1.25) m is no factor with figures of its own. */
static Part
work_with_unit (Worker *worker, const KlExpr *expr, Span span)
{
  Part part = work (worker, expr->a, span, FALSE);

  settle (worker, &part);
  kl_unit_multiply (&part.unit, &expr->b->constant->value.unit, 1);
  part.text = kl_pool_adopt (worker->pool, take_with_unit (g_strdup (part.text), &part.unit));
  return part;
}

static Part
work_call (Worker *worker, const KlExpr *expr, Span span, gboolean is_factor)
{
  gboolean has_measured_exponent = expr->kind == KL_EXPR_RAISE && kl_expr_is (expr->a, 10);
  Part part = work (worker, has_measured_exponent ? expr->b : expr->a, span,
                    is_factor && expr->kind < KL_EXPR_EXP && !has_measured_exponent);
  g_autofree char *exponent =
      expr->b != NULL ? kl_number_format_short (kl_expr_get_value (expr->b, NULL), 4) : NULL;
  KlUnit unit = { 0 };

  leave_temperature_scale (&part, expr->a);
  count_whole_degrees (worker, &part);
  part.text = kl_pool_adopt (worker->pool, has_measured_exponent ? g_strdup_printf ("10^(%s)", part.text)
                                                                 : dup_call (expr, &part, exponent));
  part.typed = -1;
  if (expr->kind >= KL_EXPR_ASIN)
    unit = kl_kind_get_unit (KL_KIND_ANGLE, KL_UNITS_SI);
  else if (expr->kind == KL_EXPR_POWER || expr->kind == KL_EXPR_ABS)
    kl_unit_multiply (&unit, &part.unit, expr->kind == KL_EXPR_POWER ? (int) expr->number : 1);
  else if (expr->kind == KL_EXPR_SQRT && part.unit.n_terms == 1 && part.unit.terms[0].power == 2)
    unit = kl_unit_from_term (part.unit.terms[0], 1);
  part.unit = unit;
  set_value (&part, expr);
  if (expr->kind == KL_EXPR_EXP || has_measured_exponent)
    {
      keep_figures (&part, -part.place);
      part.rule = _ ("An exponential keeps as many significant figures as its exponent has decimal places.");
      settle (worker, &part);
      return part;
    }
  keep_figures (&part, part.figures);
  part.rule =
      _ ("A power, a root or a trigonometric function keeps the significant figures of its argument.");
  return part;
}

/* @is_factor: it stands in a product, where a plain number may be part of the formula. */
static Part
work (Worker *worker, const KlExpr *expr, Span span, gboolean is_factor)
{
  span = narrow (span, expr);
  if (expr->kind == KL_EXPR_PI)
    return (Part){ G_PI, .is_exact = TRUE, .text = "π", .typed = -1 };
  if (expr->a == NULL)
    return work_leaf (worker, expr, span, is_factor);
  if (expr->kind == KL_EXPR_ADD || expr->kind == KL_EXPR_SUBTRACT)
    return work_sum (worker, expr, span);
  if (is_bracket_with_unit (expr))
    return work_with_unit (worker, expr, span);
  if (expr->kind == KL_EXPR_MULTIPLY || expr->kind == KL_EXPR_DIVIDE)
    return work_product (worker, expr, span);
  if (expr->kind == KL_EXPR_LN)
    return work_logarithm (worker, expr, expr->a, "ln", span);
  if (expr->kind == KL_EXPR_POWER && is_common_logarithm (expr->a))
    return work_logarithm (worker, expr, expr->a->a->a, "log", span);
  if (expr->kind != KL_EXPR_NEGATE)
    return work_call (worker, expr, span, is_factor);

  Part part = work (worker, expr->a, span, is_factor);
  part.number = -part.number;
  part.text =
      kl_pool_adopt (worker->pool, g_str_has_prefix (part.text, "−") ? g_strdup (part.text + strlen ("−"))
                                                                     : g_strconcat ("−", part.text, NULL));
  return part;
}

static gboolean
has_units (const KlExpr *expr)
{
  return expr != NULL
         && ((expr->kind == KL_EXPR_CONSTANT && !kl_dimension_is_number (expr->constant->value.dimension))
             || has_units (expr->a) || has_units (expr->b));
}

static void
clear_step (gpointer step)
{
  g_free (((KlFiguresStep *) step)->working);
  g_free (((KlFiguresStep *) step)->rule);
}

KlFigures *
kl_figures_new (const char *text, const char *target, GPtrArray *notes, GError **error)
{
  g_autoptr (KlPool) pool = kl_pool_new ();
  KlConversion conversion;
  const KlExpr *tree;

  if (!kl_quantity_read_tree (pool, text, NULL, target, NULL, &conversion, &tree, notes, error))
    return NULL;
  /* On the way from Hz to rad/s a calculation becomes one constant, which no longer shows its numbers. */
  if (target != NULL && tree->kind == KL_EXPR_CONSTANT && !tree->constant->value.is_literal)
    kl_quantity_read_tree (pool, text, NULL, NULL, NULL, &conversion, &tree, NULL, NULL);

  g_autofree char *plain = kl_scanner_normalize (text, NULL);
  KlFigures *figures = g_new0 (KlFigures, 1);
  Worker worker = { figures, pool, plain, has_units (tree) };
  figures->numbers = g_array_new (FALSE, FALSE, sizeof (KlTypedNumber));
  figures->steps = g_array_new (FALSE, FALSE, sizeof (KlFiguresStep));
  g_array_set_clear_func (figures->numbers, kl_typed_number_clear);
  g_array_set_clear_func (figures->steps, clear_step);

  Part result = work (&worker, kl_expr_rewrite (pool, tree, replace_logarithm, NULL),
                      (Span){ 0, strlen (plain) }, FALSE);
  settle (&worker, &result);
  figures->is_exact = result.is_exact;
  figures->figures = result.is_exact ? 0 : result.figures;
  if (result.typed >= 0)
    figures->doubtful = g_array_index (figures->numbers, KlTypedNumber, result.typed).doubtful;
  figures->place = result.place;
  figures->unit = result.unit;
  figures->rounded = dup_rounded (&result);
  return figures;
}

void
kl_figures_free (KlFigures *figures)
{
  g_array_unref (figures->numbers);
  g_array_unref (figures->steps);
  g_free (figures->rounded);
  g_free (figures);
}

char *
kl_figures_dup_converted (const KlFigures *figures, const KlConversion *conversion)
{
  Part part = { conversion->result, conversion->target, figures->is_exact };
  double ratio = (double) (kl_unit_get_factor (&figures->unit) / kl_unit_get_factor (&part.unit));

  /* A shift of zero keeps the decimal place, and not the figures. */
  if ((ratio == 1
       && kl_dimension_equal (kl_unit_get_dimension (&figures->unit), kl_unit_get_dimension (&part.unit)))
      || kl_unit_get_zero (&figures->unit) != 0 || kl_unit_get_zero (&part.unit) != 0
      || figures->figures == 0)
    keep_place (&part, figures->place + (int) lround (log10 (ratio)));
  else
    keep_figures (&part, figures->figures);
  return dup_rounded (&part);
}

static void
add_rule (GPtrArray *rules, const char *rule)
{
  if (rule != NULL && !g_ptr_array_find_with_equal_func (rules, rule, g_str_equal, NULL))
    g_ptr_array_add (rules, g_strdup (rule));
}

GPtrArray *
kl_figures_new_rules (const KlFigures *figures)
{
  GPtrArray *rules = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < figures->numbers->len; i++)
    {
      const KlTypedNumber *typed = &g_array_index (figures->numbers, KlTypedNumber, i);

      for (const char *role = typed->roles;
           *role != '\0' && typed->exactness == NULL && figures->steps->len == 0; role++)
        add_rule (rules, kl_digit_role_get_rule ((KlDigitRole) *role));
      add_rule (rules, kl_typed_number_get_remark (typed));
    }
  for (guint i = 0; i < figures->steps->len; i++)
    add_rule (rules, g_array_index (figures->steps, KlFiguresStep, i).rule);
  return rules;
}
