#include "physics/systems/integrators/typed-force.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/error.h"
#include "physics/expr/formula.h"
#include "physics/expr/write.h"

/* A jump in the acceleration is closed in on by about 35 halvings, at two pieces each. */
#define MOST_PIECES 200
#define MOST_HALVINGS 45
#define WORK_TOLERANCE 1e-10

static const char *const names[] = { "t", "x", "v", "g", NULL };

static const char *
skip_left_side (const char *text)
{
  const char *sign = strchr (text, '=');

  if (sign == NULL)
    return text;

  g_autofree char *left = g_strstrip (g_strndup (text, sign - text));
  return g_str_equal (left, "a")
                 || (g_str_has_prefix (left, "a(") && strpbrk (left, ")") == strchr (left, '\0') - 1)
             ? sign + 1
             : text;
}

const KlExpr *
kl_typed_force_read (KlPool *pool, const char *text, GPtrArray *notes, GError **error)
{
  static const KlKind kind = KL_KIND_ACCELERATION;
  const KlDimension dimensions[] = { kl_kind_get_dimension (KL_KIND_TIME),
                                     kl_kind_get_dimension (KL_KIND_LENGTH),
                                     kl_kind_get_dimension (KL_KIND_SPEED), kl_kind_get_dimension (kind) };
  KlVariables variables = { names, dimensions };
  KlScope scope = kl_variables_get_scope (&variables);
  KlTypedFormula formula;
  KlProgram program;

  text = skip_left_side (text);
  if (text[strspn (text, " ")] == '\0')
    return kl_fail_null (error, KL_ERROR_SYNTAX, _ ("Type a formula in t, x and v, such as -4x - 0.2v."));
  if (!kl_formula_read (pool, text, (KlFormulaSyntax){ &scope, KL_UNITS_IMPLIED, &kind }, &formula, notes,
                        error)
      || !kl_program_compile (&program, formula.relation.left, error))
    return NULL;
  return formula.relation.left;
}

gboolean
kl_typed_force_compile (KlTypedForce *force, const char *text, double g, GError **error)
{
  g_autoptr (KlPool) pool = kl_pool_new ();
  const KlExpr *tree = kl_typed_force_read (pool, text, NULL, error);
  const KlExpr *known[] = { [KL_TYPED_G] = kl_expr_number (pool, g) };

  if (tree == NULL)
    return FALSE;
  force->variables = tree->variables;
  return kl_program_compile (&force->program, kl_expr_bind (pool, tree, known), error);
}

static KlMath *
write_variable (int variable, gconstpointer data)
{
  return kl_math_symbol (names[variable]);
}

KlMath *
kl_typed_force_write (const KlExpr *tree)
{
  return kl_math_row (kl_math_symbol ("a"), kl_math_text (" = "), kl_expr_write (tree, write_variable, NULL));
}

typedef struct
{
  const KlTypedForce *force;
  double tolerance;
  int n_pieces;
} Quadrature;

/* Lobatto's rule of four points, checked by Kronrod's extension of it to seven (Gander and Gautschi's pair).
 * This runs once a step, where GSL's shortest rule, of 15 points, would cost more than the step itself and
 * could miss a jump near an end. */
static double
integrate_piece (Quadrature *quadrature, double from, double to, int n_halvings)
{
  static const double places[] = { -1, -0.816496580927726, -0.447213595499958,
                                   0,  0.447213595499958,  0.816496580927726,
                                   1 };
  static const double fine[] = { 77, 432, 625, 672, 625, 432, 77 },
                      coarse[] = { 245, 0, 1225, 0, 1225, 0, 245 };
  double middle = (from + to) / 2, half = (to - from) / 2, sum = 0, check = 0, size = 0;
  int n_undefined = 0;

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      double a = kl_typed_force_get (quadrature->force, 0, middle + places[i] * half, 0) * (half / 1470);

      /* One point with no value, as x/|x| has, adds nothing to an integral. */
      n_undefined += !isfinite (a);
      a = isfinite (a) ? a : 0;
      sum += fine[i] * a;
      check += coarse[i] * a;
      size += fine[i] * fabs (a);
    }
  if (n_undefined > 1 || n_halvings > MOST_HALVINGS || ++quadrature->n_pieces > MOST_PIECES)
    return NAN;
  if (n_halvings == 0)
    quadrature->tolerance += WORK_TOLERANCE * size;
  if (fabs (sum - check) <= quadrature->tolerance)
    return sum;

  double first = integrate_piece (quadrature, from, middle, n_halvings + 1);
  return isnan (first) ? NAN : first + integrate_piece (quadrature, middle, to, n_halvings + 1);
}

double
kl_typed_force_integrate (const KlTypedForce *force, double from, double to, double negligible)
{
  return from == to ? 0 : integrate_piece (&(Quadrature){ force, negligible }, from, to, 0);
}

KlStop
kl_typed_force_find_stop (const KlTypedForce *force, double t, double x, double v)
{
  return isfinite (x) && isfinite (v)
             ? (KlStop) kl_program_find_fault (&force->program, (const double[]){ t, x, v })
             : KL_STOP_UNBOUNDED;
}

const char *
kl_stop_describe (KlStop stop)
{
  static const char *const sentences[] = {
    [KL_PROGRAM_DIVIDES_BY_ZERO] = N_ ("The formula divides by zero there."),
    [KL_PROGRAM_ROOT_OF_NEGATIVE] = N_ ("The formula takes a root of a negative number there."),
    [KL_PROGRAM_LOG_OF_NOT_POSITIVE] = N_ ("The formula takes the logarithm of zero or less there."),
    [KL_PROGRAM_SINE_BEYOND_ONE] = N_ ("The formula asks for the angle of a sine or cosine beyond ±1 there."),
    [KL_STOP_UNBOUNDED] = N_ ("The acceleration grows beyond all bounds there."),
    [KL_STOP_UNSOLVED] = N_ ("No velocity was found that solves the equation of its next step."),
    [KL_STOP_ABRUPT] = N_ ("The acceleration changes too abruptly there to be followed."),
    [KL_STOP_STIFF] = N_ ("Following it takes too many steps: the formula is very stiff, or it swings or "
                          "switches very fast."),
    [KL_STOP_SENSITIVE] = N_ ("From there on the motion is so sensitive that rounding would decide it."),
  };

  g_assert (stop != KL_STOP_NONE);
  return _ (sentences[stop]);
}
