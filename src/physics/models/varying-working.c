/* The working of a motion that is given by a formula. Its numbers are SI and have no units, as in the
 * formula.
 */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/expr/tidy.h"
#include "physics/expr/write.h"
#include "physics/models/varying.h"
#include "physics/solve/explain.h"
#include "physics/solve/working-step.h"
#include "physics/units/number-format.h"

#define BIT(name) KL_BIT (KL_VARYING_##name)
#define MOST_TURNS_SHOWN 4
#define WORK 2000000
#define EXACT_FIGURES 6

typedef struct
{
  KlWorkingWriter writer; /* in SI units */
  KlPool *pool;
  KlFormulaMotion motion;
  const KlSolution *solution;
  KlValues premises; /* the starts that were known from the outset */
  KlMask used;       /* the givens that are not surplus */
  KlMask fixers;     /* those that fixed the time */
  KlMask results;
} Working;

static KlMath *
write_symbol (int quantity, gconstpointer data)
{
  return kl_math_symbol (((const KlWorkingWriter *) data)->model->quantities[quantity].symbol);
}

static KlMath *
write_plain (double number, int figures)
{
  return kl_math_take_text (kl_number_format_short (number, figures));
}

static KlMath *
write_number (int quantity, gconstpointer data)
{
  const KlWorkingWriter *writer = data;

  return write_plain (writer->solution->values.of[quantity].value,
                      kl_values_know (&writer->answer->premises, quantity)
                          ? EXACT_FIGURES
                          : writer->wording.notation.figures + writer->guard_figures);
}

static double
get (const Working *working, int quantity)
{
  return working->solution->values.of[quantity].value;
}

static const KlExpr *
get_variable (const Working *working, int quantity)
{
  return kl_expr_variable (working->pool, quantity);
}

static KlMath *
write_name (const Working *working, int quantity)
{
  return write_symbol (quantity, &working->writer);
}

static KlMath *
write_formula (const Working *working, const KlExpr *formula)
{
  return kl_expr_write (formula, write_symbol, &working->writer);
}

static KlMath *
write_integral (KlMath *integrand)
{
  return kl_math_row (kl_math_text ("∫\u2009"), integrand, kl_math_text ("\u2009"), kl_math_symbol ("dt"));
}

static KlWorkingStep *
open_step (Working *working, const char *why)
{
  return kl_working_open_step (working->writer.steps, _ (why));
}

static void
add_remark (KlWorkingStep *step, const char *remark)
{
  if (!g_ptr_array_find_with_equal_func (step->remarks, remark, g_str_equal, NULL))
    g_ptr_array_add (step->remarks, g_strdup (remark));
}

/* Ends @line with the value of @quantity, and adds it to @step. */
static void
finish (Working *working, KlWorkingStep *step, KlMath *line, int quantity)
{
  const KlWorkingWriter *writer = &working->writer;
  KlKind kind = writer->model->quantities[quantity].kind;
  gboolean is_result = kl_mask_has (working->results, quantity);

  kl_math_append_equal (line, kl_working_writer_write_value (quantity, writer),
                        is_result ? KL_MATH_RESULT : KL_MATH_PLAIN);
  if (is_result && kl_kind_get_scale (kind, writer->read_out.system) != 1)
    kl_math_append_equal (
        line, kl_math_take_text (kl_kind_format (kind, get (working, quantity), writer->read_out)),
        KL_MATH_RESULT);
  g_ptr_array_add (step->lines, line);
  step->quantity = quantity;
}

static void
append_numbers (const Working *working, KlMath *line, const KlExpr *formula)
{
  KlWorkingWriter guarded = kl_working_writer_guard_formula (&working->writer, formula, 1,
                                                             working->writer.wording.notation.figures);

  if (formula->variables != 0 && formula->kind != KL_EXPR_VARIABLE)
    kl_math_append_equal (line, kl_expr_write (formula, write_number, &guarded), KL_MATH_PLAIN);
}

static void
add_evaluation (Working *working, KlWorkingStep *step, int quantity, const KlExpr *formula)
{
  KlMath *line = kl_math_row (write_name (working, quantity));

  if (formula->variables != 0)
    kl_math_append_equal (line, write_formula (working, formula), KL_MATH_PLAIN);
  append_numbers (working, line, formula);
  finish (working, step, line, quantity);
}

static void
add_law (Working *working, KlRate rate)
{
  const KlFormulaMotion *motion = &working->motion;
  const KlExpr *general = kl_varying_get_law (working->pool, motion, rate, NULL);
  const KlExpr *particular = kl_varying_get_law (working->pool, motion, rate, &working->premises);

  if (motion->curves[rate].closed == NULL)
    return;

  KlWorkingStep *step = open_step (working, kl_varying_explain_law (motion, rate));
  KlMath *line = kl_math_row (write_name (working, KL_VARYING_NOW (rate)));
  if (rate > motion->given)
    kl_math_append_equal (line,
                          kl_math_new (KL_MATH_FRACTION, kl_math_symbol (rate == KL_RATE_V ? "dx" : "dv"),
                                       kl_math_symbol ("dt"), NULL),
                          KL_MATH_PLAIN);
  else if (rate < motion->given)
    kl_math_append_equal (line,
                          kl_math_row (write_name (working, KL_VARYING_START (rate)), kl_math_text (" + "),
                                       write_integral (write_name (working, KL_VARYING_NOW (rate + 1)))),
                          KL_MATH_PLAIN);
  if (general == NULL)
    add_remark (step, _ ("Kinelab has no exact form for this integral, so it is taken numerically."));
  else
    kl_math_append_equal (line, write_formula (working, general), KL_MATH_PLAIN);
  if (!kl_expr_equal (general, particular))
    kl_math_append_equal (line, write_formula (working, particular), KL_MATH_PLAIN);
  g_ptr_array_add (step->lines, line);
}

/* x, v, a or Δx in terms of t and whatever is not @known; NULL where it has no closed form. */
static const KlExpr *
get_law (const Working *working, int quantity, const KlValues *known)
{
  const KlFormulaMotion *motion = &working->motion;
  KlValues from_origin = *known;

  if (quantity <= KL_VARYING_A)
    return kl_varying_get_law (working->pool, motion, quantity - KL_VARYING_X, known);
  kl_values_set (&from_origin, KL_VARYING_X0, 0);

  const KlExpr *law = kl_varying_get_law (working->pool, motion, KL_RATE_X, &from_origin);
  if (law != NULL && motion->given == KL_RATE_X && get (working, KL_VARYING_X0) != 0)
    law = kl_tidy_subtract (working->pool, law, kl_expr_number (working->pool, get (working, KL_VARYING_X0)));
  return law != NULL && quantity == KL_VARYING_V_AVG
             ? kl_tidy_divide (working->pool, law, get_variable (working, KL_VARYING_T))
             : law;
}

/* "v = 12 − 2t² = 0" */
static void
add_condition (Working *working, KlWorkingStep *step, int quantity)
{
  const KlExpr *law =
      quantity != KL_VARYING_DISTANCE ? get_law (working, quantity, &working->premises) : NULL;
  KlMath *line = kl_math_row (write_name (working, quantity));

  if (law != NULL)
    kl_math_append_equal (line, write_formula (working, law), KL_MATH_PLAIN);
  kl_math_append_equal (line, write_plain (get (working, quantity), EXACT_FIGURES), KL_MATH_PLAIN);
  g_ptr_array_add (step->lines, line);
}

static const KlExpr *
join (const Working *working, KlExprKind kind, const KlExpr *a, const KlExpr *b)
{
  return kl_expr_new (working->pool, kind, a, b, 2);
}

/* The root of a linear or quadratic equation, with its numbers as they stand; otherwise NULL. */
static const KlExpr *
build_root (const Working *working, KlCoefficients p, double t)
{
  KlPool *pool = working->pool;

  for (; p.degree > 0 && p.of[0] == 0 && t != 0; p.degree--)
    memmove (p.of, p.of + 1, p.degree * sizeof p.of[0]);

  double sign = p.of[p.degree] < 0 ? -1 : 1, a = sign * p.of[p.degree], b = sign * p.of[1],
         c = sign * p.of[0];
  gboolean has_two_terms = TRUE;
  for (int i = 1; i < p.degree; i++)
    has_two_terms &= p.of[i] == 0;
  if (has_two_terms && p.degree > 0)
    {
      const KlExpr *power =
          a == 1 ? kl_expr_number (pool, -c)
                 : join (working, KL_EXPR_DIVIDE, kl_expr_number (pool, -c), kl_expr_number (pool, a));

      return p.degree == 1   ? power
             : p.degree == 2 ? join (working, KL_EXPR_SQRT, power, NULL)
                             : join (working, KL_EXPR_RAISE, power,
                                     join (working, KL_EXPR_DIVIDE, kl_expr_number (pool, 1),
                                           kl_expr_number (pool, p.degree)));
    }
  if (p.degree != 2)
    return NULL;

  const KlExpr *product =
      join (working, KL_EXPR_MULTIPLY,
            join (working, KL_EXPR_MULTIPLY, kl_expr_number (pool, 4), kl_expr_number (pool, a)),
            kl_expr_number (pool, fabs (c)));
  const KlExpr *root =
      join (working, KL_EXPR_SQRT,
            join (working, c < 0 ? KL_EXPR_ADD : KL_EXPR_SUBTRACT,
                  join (working, KL_EXPR_POWER, kl_expr_number (pool, fabs (b)), NULL), product),
            NULL);
  return join (
      working, KL_EXPR_DIVIDE,
      join (working, t < -b / (2 * a) ? KL_EXPR_SUBTRACT : KL_EXPR_ADD, kl_expr_number (pool, -b), root),
      join (working, KL_EXPR_MULTIPLY, kl_expr_number (pool, 2), kl_expr_number (pool, a)));
}

/* From the highest power down, which is positive. */
static const KlExpr *
build_polynomial (const Working *working, const KlCoefficients *p)
{
  const KlExpr *sum = kl_expr_number (working->pool, 0);

  for (int i = p->degree; i >= 0; i--)
    sum =
        kl_tidy_add (working->pool, sum,
                     kl_tidy_scale (working->pool, p->of[p->degree] < 0 ? -p->of[i] : p->of[i],
                                    kl_tidy_power (working->pool, get_variable (working, KL_VARYING_T), i)));
  return sum;
}

static void
add_time (Working *working)
{
  const KlAnswer *answer = working->writer.answer;
  KlWorkingStep *step = open_step (working, N_ ("Find the time at which this happens"));
  KlMask others = working->fixers & (working->fixers - 1);
  int first = kl_mask_first (working->fixers), second = others != 0 ? kl_mask_first (others) : KL_NO_QUANTITY;
  KlCurve condition = first != KL_VARYING_DISTANCE ? kl_varying_get_condition (
                          working->pool, &working->motion, &working->solution->values, first, second)
                                                   : (KlCurve){ NULL };
  KlMath *line = kl_math_row (write_name (working, KL_VARYING_T));
  KlCoefficients polynomial = { 0 };
  const KlExpr *root = NULL;

  add_condition (working, step, first);
  if (second != KL_NO_QUANTITY)
    {
      g_autofree char *name =
          kl_quantity_dup_name (&answer->problem.model->quantities[KL_VARYING_V0], working->writer.wording);

      add_condition (working, step, second);
      g_ptr_array_add (
          step->remarks,
          g_strdup_printf (_ ("The first equation is used to remove %s from the second."), name));
    }
  if (kl_curve_is_closed (&condition)
      && kl_coefficients_collect (working->pool, condition.closed, &polynomial)
      && working->solution->at_limit == 0)
    root = build_root (working, polynomial, get (working, KL_VARYING_T));
  if (kl_curve_is_closed (&condition)
      && (second != KL_NO_QUANTITY
          || (root != NULL && root->size > 6
              && (get (working, first) != 0 || polynomial.of[polynomial.degree] < 0))))
    g_ptr_array_add (
        step->lines,
        kl_math_row (write_formula (working, root != NULL ? build_polynomial (working, &polynomial)
                                                          : condition.closed),
                     kl_math_text (" = 0")));
  if (root != NULL && root->kind != KL_EXPR_NUMBER && get (working, KL_VARYING_T) != 0)
    kl_math_append_equal (line, write_formula (working, root), KL_MATH_PLAIN);
  if (root == NULL && get (working, KL_VARYING_T) != 0)
    add_remark (step, _ ("This root is found numerically."));
  finish (working, step, line, KL_VARYING_T);
  for (guint i = 0; i < answer->rejected->len; i++)
    g_ptr_array_add (step->remarks,
                     kl_rejection_dup_sentence (answer->problem.model,
                                                &g_array_index (answer->rejected, KlRejection, i),
                                                working->writer.wording));
}

/* The given less what it would be from a start of zero; for a length that fixes v0, over the time. */
static void
add_found_start (Working *working, int start, const KlValues *known)
{
  KlMask sources = working->solution->sources[start] & working->used & ~KL_VARYING_STARTS;
  int source =
      start == KL_VARYING_X0 ? KL_VARYING_X : kl_mask_first ((sources & ~working->fixers) ?: sources);
  KlWorkingStep *step = open_step (working, start == KL_VARYING_X0 ? N_ ("Work back to the start position")
                                                                   : N_ ("Work back to the start velocity"));
  KlValues from_zero = *known;

  kl_values_set (&from_zero, start, 0);

  const KlExpr *law = source != KL_VARYING_DISTANCE ? get_law (working, source, &from_zero) : NULL;
  if (law == NULL && start == KL_VARYING_X0)
    {
      KlMath *line =
          kl_math_row (write_name (working, start), kl_math_text (" = "), write_name (working, source),
                       kl_math_text (" − "), write_integral (kl_math_symbol ("v")));

      append_numbers (working, line,
                      join (working, KL_EXPR_SUBTRACT, get_variable (working, source),
                            get_variable (working, KL_VARYING_DX)));
      finish (working, step, line, start);
      return;
    }
  if (law == NULL)
    {
      add_condition (working, step, source);
      finish (working, step, kl_math_row (write_name (working, start)), start);
      add_remark (step, _ ("This root is found numerically."));
      return;
    }
  law = kl_tidy_subtract (working->pool, get_variable (working, source), law);
  if (start == KL_VARYING_V0 && (source == KL_VARYING_X || source == KL_VARYING_DX))
    law = kl_tidy_divide (working->pool, law, get_variable (working, KL_VARYING_T));
  add_evaluation (working, step, start, law);
}

static void
add_value (Working *working, const char *why, int quantity, KlRate rate, double t)
{
  KlWorkingStep *step = open_step (working, why);
  const KlExpr *law = kl_varying_get_law (working->pool, &working->motion, rate, &working->solution->values);
  KlMath *line = kl_math_row (write_name (working, quantity));
  KlSolution then = *working->solution;
  Working earlier = *working;

  kl_values_set (&then.values, KL_VARYING_T, t);
  earlier.writer.solution = &then;
  if (law != NULL)
    append_numbers (&earlier, line, law);
  else
    kl_math_append_equal (line,
                          kl_math_row (write_name (working, KL_VARYING_START (rate)), kl_math_text (" + "),
                                       write_integral (write_name (working, KL_VARYING_NOW (rate + 1)))),
                          KL_MATH_PLAIN);
  finish (working, step, line, quantity);
}

static KlMath *
write_rounded (const Working *working, KlKind kind, double value)
{
  return kl_math_take_text (kl_kind_format (
      kind, value, (KlNotation){ KL_UNITS_SI, working->writer.wording.notation.figures + 1 }));
}

static void
add_turns (Working *working, KlWorkingStep *step, const GArray *path, KlMath *line)
{
  int figures = working->writer.wording.notation.figures + 1;
  int place = kl_values_know (&working->solution->values, KL_VARYING_X0) ? KL_VARYING_X : KL_VARYING_DX;

  for (guint i = 1; i < path->len; i++)
    {
      KlWaypoint from = g_array_index (path, KlWaypoint, i - 1), to = g_array_index (path, KlWaypoint, i);

      if (i + 1 < path->len)
        g_ptr_array_add (step->lines,
                         kl_math_row (kl_math_symbol ("v"), kl_math_text (" = 0:\u2003"),
                                      kl_math_symbol ("t"), kl_math_text (" = "),
                                      write_rounded (working, KL_KIND_TIME, to.t), kl_math_text (",\u2003"),
                                      write_name (working, place), kl_math_text (" = "),
                                      write_rounded (working, KL_KIND_LENGTH, to.x)));

      KlMath *leg = kl_math_row (kl_math_text (i > 1 ? " + |" : "|"), write_plain (to.x, figures),
                                 kl_math_text (from.x < 0 ? " + " : " − "),
                                 write_plain (fabs (from.x), figures), kl_math_text ("|"));
      leg->flags = i > 1 ? KL_MATH_MAY_BREAK : KL_MATH_PLAIN;
      if (i == 1)
        kl_math_append_equal (line, leg, KL_MATH_PLAIN);
      else
        kl_math_append (line, leg);
    }
}

static void
add_distance (Working *working)
{
  const KlValues *values = &working->solution->values;
  KlFormulaMotion started =
      kl_formula_motion_start (working->pool, &working->motion,
                               kl_values_know (values, KL_VARYING_X0) ? get (working, KL_VARYING_X0) : 0,
                               get (working, KL_VARYING_V0));
  g_autoptr (GArray) path = kl_formula_motion_list_waypoints (working->pool, &started,
                                                              get (working, KL_VARYING_T), &(KlWork){ WORK });

  if (path != NULL && path->len == 2)
    {
      add_evaluation (
          working,
          open_step (working, N_ ("The body never turns round, so its path is as long as its displacement")),
          KL_VARYING_DISTANCE, join (working, KL_EXPR_ABS, get_variable (working, KL_VARYING_DX), NULL));
      return;
    }

  KlWorkingStep *step = open_step (
      working, N_ ("The body turns round where its velocity changes sign: add up the stretches between"));
  KlMath *line = kl_math_row (write_name (working, KL_VARYING_DISTANCE));
  if (path != NULL && path->len - 2 <= MOST_TURNS_SHOWN)
    add_turns (working, step, path, line);
  else
    kl_math_append_equal (
        line, write_integral (kl_math_row (kl_math_text ("|"), kl_math_symbol ("v"), kl_math_text ("|"))),
        KL_MATH_PLAIN);
  finish (working, step, line, KL_VARYING_DISTANCE);
}

static void
add_displacement (Working *working)
{
  KlWorkingStep *step = open_step (working, N_ ("Displacement is the change in position"));
  const KlValues *values = &working->solution->values;
  const KlExpr *law = get_law (working, KL_VARYING_DX, values);

  if (kl_values_know (values, KL_VARYING_X) && kl_values_know (values, KL_VARYING_X0))
    add_evaluation (working, step, KL_VARYING_DX,
                    join (working, KL_EXPR_SUBTRACT, get_variable (working, KL_VARYING_X),
                          get_variable (working, KL_VARYING_X0)));
  else if (law != NULL)
    add_evaluation (working, step, KL_VARYING_DX, law);
  else
    finish (working, step,
            kl_math_row (write_name (working, KL_VARYING_DX), kl_math_text (" = "),
                         write_integral (kl_math_symbol ("v"))),
            KL_VARYING_DX);
}

/* The results, and what is worked out on the way to them. */
static KlMask
find_needed (const Working *working)
{
  KlMask needed = working->results;

  if ((needed & ~working->used & (BIT (V_AVG) | BIT (DISTANCE))) != 0)
    needed |= BIT (DX);
  if ((needed & ~working->used & BIT (DX)) != 0)
    needed |= BIT (X) | BIT (X0);
  for (KlMask rest = needed; rest != 0; rest &= rest - 1)
    needed |= kl_varying_get_needs (&working->motion, kl_mask_first (rest))
              | working->solution->sources[kl_mask_first (rest)];
  if ((needed & ~KL_VARYING_STARTS) != 0)
    needed |= BIT (T) | working->fixers;
  return needed & working->solution->values.known;
}

static void
add_laws (Working *working, KlMask needed)
{
  KlRate given = working->motion.given;
  /* Without a time, the formulas are all that there is to show. */
  KlMask shown = kl_values_know (&working->solution->values, KL_VARYING_T) ? needed : ~(KlMask) 0;
  KlRate lowest = (shown & (BIT (X) | BIT (DX) | BIT (DISTANCE) | BIT (V_AVG))) != 0 ? KL_RATE_X
                  : (shown & BIT (V)) != 0                                           ? KL_RATE_V
                                                                                     : KL_RATE_A;
  KlRate highest = (shown & BIT (A)) != 0                                 ? KL_RATE_A
                   : (shown & (BIT (V) | BIT (V0) | BIT (DISTANCE))) != 0 ? KL_RATE_V
                                                                          : KL_RATE_X;

  for (KlRate rate = given; rate <= MAX (given, highest); rate++)
    add_law (working, rate);
  for (int rate = (int) given - 1; rate >= (int) lowest; rate--)
    add_law (working, rate);
}

static void
write_working (const KlWorkingWriter *writer, KlMask results)
{
  const KlProblem *problem = &writer->answer->problem;
  const KlSolution *solution = writer->solution;
  Working working = { *writer, writer->pool, .solution = solution, .premises = solution->values,
                      .results = results };

  if (!kl_varying_read_motion (working.pool, problem, &working.motion))
    return;
  working.used = kl_problem_get_given (problem) & ~solution->unused;
  working.fixers = solution->sources[KL_VARYING_T];
  working.premises.known &= working.used | solution->assumed;

  KlMask needed = find_needed (&working), left = needed & ~working.used & ~solution->assumed;
  KlValues known = working.premises;
  kl_working_writer_add_conversions (&working.writer, needed);
  add_laws (&working, needed);
  for (KlRate rate = working.motion.given; rate < KL_RATE_A; rate++)
    if (kl_mask_has (left, KL_VARYING_START (rate)))
      add_value (&working, N_ ("At the start, t = 0"), KL_VARYING_START (rate), rate, 0);
  if (!kl_values_know (&solution->values, KL_VARYING_T))
    return;
  if (kl_mask_has (left, KL_VARYING_T))
    add_time (&working);
  for (int rate = (int) working.motion.given - 1; rate >= KL_RATE_X; rate--)
    if (kl_mask_has (left, KL_VARYING_START (rate)))
      {
        add_found_start (&working, KL_VARYING_START (rate), &known);
        known.known |= KL_BIT (KL_VARYING_START (rate));
      }
  for (KlRate rate = 0; rate < KL_N_RATES; rate++)
    if (kl_mask_has (left, KL_VARYING_NOW (rate)))
      add_value (&working, N_ ("Put in the time"), KL_VARYING_NOW (rate), rate, get (&working, KL_VARYING_T));
  if (kl_mask_has (left, KL_VARYING_DX))
    add_displacement (&working);
  if (kl_mask_has (left, KL_VARYING_DISTANCE))
    add_distance (&working);
  if (kl_mask_has (left, KL_VARYING_V_AVG))
    add_evaluation (&working, open_step (&working, N_ ("Average velocity is displacement over time")),
                    KL_VARYING_V_AVG,
                    join (&working, KL_EXPR_DIVIDE, get_variable (&working, KL_VARYING_DX),
                          get_variable (&working, KL_VARYING_T)));
}

GPtrArray *
kl_varying_new_working (const KlAnswer *answer, guint solution, KlMask results, KlWording wording)
{
  g_autoptr (KlPool) pool = kl_pool_new ();
  KlWorkingWriter writer = { answer,
                             answer->problem.model,
                             kl_answer_get_solution (answer, solution),
                             wording,
                             .pool = pool,
                             .steps = g_ptr_array_new_with_free_func (kl_working_step_free),
                             .read_out = wording.notation };

  writer.wording.notation.system = KL_UNITS_SI;
  write_working (&writer, results);
  return writer.steps;
}
