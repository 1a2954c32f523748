/* Formulas as people type them, against the same sums written in C. */
#include "physics/error.h"
#include "physics/expr/derivative.h"
#include "physics/expr/evaluate.h"
#include "physics/expr/formula.h"
#include "physics/expr/program.h"
#include "physics/expr/write.h"
#include "support/near.h"

static const char *const names[] = { "t", "x", "v", "m", "g", "θ", "μ_k", "v0", "a", "s", "k", NULL };
static const KlKind kinds[] = { KL_KIND_TIME,         KL_KIND_LENGTH, KL_KIND_SPEED,    KL_KIND_MASS,
                                KL_KIND_ACCELERATION, KL_KIND_ANGLE,  KL_KIND_NUMBER,   KL_KIND_SPEED,
                                KL_KIND_ACCELERATION, KL_KIND_LENGTH, KL_KIND_STIFFNESS };
static const double t = 1.3, x = 0.7, v = -2.1, m = 3.5, g = 9.81, angle = 0.4, mu = 0.25, v0 = 12, a = 1.7,
                    s = 23, k = 41;
static const double numbers[] = { t, x, v, m, g, angle, mu, v0, a, s, k };

typedef struct
{
  const char *text;
  double value;
} Case;

static gboolean
try_reading (KlPool *pool, const char *text, KlFormulaSyntax syntax, KlTypedFormula *formula, GError **error)
{
  KlDimension dimensions[G_N_ELEMENTS (kinds)];
  KlVariables variables = { names, dimensions };
  KlScope scope = kl_variables_get_scope (&variables);

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    dimensions[i] = kl_kind_get_dimension (kinds[i]);
  syntax.scope = &scope;
  return kl_formula_read (pool, text, syntax, formula, NULL, error);
}

static KlTypedFormula
read_formula (KlPool *pool, const char *text, KlFormulaSyntax syntax)
{
  g_autoptr (GError) error = NULL;
  KlTypedFormula formula;

  g_test_message ("%s", text);
  try_reading (pool, text, syntax, &formula, &error);
  g_assert_no_error (error);
  return formula;
}

static const KlExpr *
read_tree (KlPool *pool, const char *text, KlUnitRule rule)
{
  return read_formula (pool, text, (KlFormulaSyntax){ .rule = rule }).relation.left;
}

/* Both as a tree and as a program. */
static void
assert_value (const KlExpr *tree, double expected)
{
  KlValues values = { 0 };
  KlProgram program;

  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    kl_values_set (&values, (int) i, numbers[i]);
  kl_assert_near (kl_expr_get_value (tree, &values), expected);
  g_assert_true (kl_program_compile (&program, tree, NULL));
  kl_assert_near (kl_program_run (&program, numbers), expected);
}

static void
assert_cases (const Case *cases, guint n_cases, KlUnitRule rule)
{
  g_autoptr (KlPool) pool = kl_pool_new ();

  for (guint i = 0; i < n_cases; i++)
    assert_value (read_tree (pool, cases[i].text, rule), cases[i].value);
}

static void
test_products (void)
{
  const Case cases[] = {
    { "m g sin θ", m * g * sin (angle) },
    { "mg", m * g },
    { "mg cos θ", m * g * cos (angle) },
    { "2as", 2 * a * s },
    { "at^2", a * t * t },
    { "½ k x²", k * x * x / 2 },
    { "½mv²", m * v * v / 2 },
    { "g(sin θ − μk cos θ)", g * (sin (angle) - mu * cos (angle)) },
    { "v0 t + ½at²", v0 * t + a * t * t / 2 },
    { "(v + v0)(v - v0)", v * v - v0 * v0 },
    { "2π√(m/k)", 2 * G_PI * sqrt (m / k) },
    { "v²/2g", v * v / (2 * g) },
    { "v|v|", v * fabs (v) },
  };

  assert_cases (cases, G_N_ELEMENTS (cases), KL_UNITS_CHECKED);
}

static void
test_subscripts (void)
{
  const Case cases[] = {
    { "v0", v0 },
    { "v_0", v0 },
    { "v₀", v0 },
    { "v₀²", v0 * v0 },
    { "v_0 t", v0 * t },
    { "v0t", v0 * t },
    { "μ_k m g", mu * m * g },
    { "μk g", mu * g },
  };

  assert_cases (cases, G_N_ELEMENTS (cases), KL_UNITS_CHECKED);
}

static void
test_arguments (void)
{
  const Case cases[] = {
    { "sin 2θ / g", sin (2 * angle) / g },
    { "v0² sin 2θ / g", v0 * v0 * sin (2 * angle) / g },
    { "2 sin θ cos θ", sin (2 * angle) },
    { "sin²θ + cos²θ", 1 },
    { "v0 cos θ t", v0 * cos (angle) * t },
    { "g sin 30", g / 2 },
    { "g sin 30°", g / 2 },
  };

  assert_cases (cases, G_N_ELEMENTS (cases), KL_UNITS_CHECKED);
}

static void
test_names_and_units (void)
{
  const Case cases[] = {
    { "28 m/s + v", 28 + v }, { "72 km/h - v0", 20 - v0 }, { "1/m", 1 / m },
    { "2g", 2 * g },          { "x + 30 cm", x + 0.3 },    { "9.8 m/s² + a", 9.8 + a },
  };

  assert_cases (cases, G_N_ELEMENTS (cases), KL_UNITS_CHECKED);
}

static void
test_implied_units (void)
{
  const Case cases[] = {
    { "3t + 0.5t³", 3 * t + 0.5 * t * t * t },
    { "4.9 t^2", 4.9 * t * t },
    { "2 cos 3t", 2 * cos (3 * t) },
    { "5e^-2t", 5 * exp (-2 * t) },
    { "-x/(x²+1)", -x / (x * x + 1) },
    { "cos(t*1 rad/s)", cos (t) },
    { "2^t - t^2.5", pow (2, t) - pow (t, 2.5) },
    { "(1 + t)/(x - v) - (x + 1)^(t + v*x)", (1 + t) / (x - v) - pow (x + 1, t + v * x) },
    { "1 - 1/(x + t)", 1 - 1 / (x + t) },
  };

  assert_cases (cases, G_N_ELEMENTS (cases), KL_UNITS_IMPLIED);
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *text, *cause;
  } cases[] = {
    { "sin pi/6", "brackets" }, { "2 q", "q" },          { "x + t", "a length" },
    { "sin(x)", "a length" },   { "(x + s", "bracket" }, { "x/t v", "brackets" },
  };
  g_autoptr (KlPool) pool = kl_pool_new ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      KlTypedFormula formula;

      g_assert_false (try_reading (pool, cases[i].text, (KlFormulaSyntax){ 0 }, &formula, &error));
      kl_assert_says (error->message, cases[i].cause);
    }
}

static void
test_derivatives (void)
{
  const Case cases[] = {
    { "3t + 0.5t³", 3 + 1.5 * t * t },
    { "x v", 0 },
    { "1/t", -1 / (t * t) },
    { "t/(t² + 1)", (1 - t * t) / pow (t * t + 1, 2) },
    { "√(2t + x)", 1 / sqrt (2 * t + x) },
    { "t^2.5", 2.5 * pow (t, 1.5) },
    { "2^t", G_LN2 * pow (2, t) },
    { "t^t", pow (t, t) * (log (t) + 1) },
    { "e^(-2t) cos 3t", -exp (-2 * t) * (2 * cos (3 * t) + 3 * sin (3 * t)) },
    { "sin²t", sin (2 * t) },
    { "tan t", 1 + pow (tan (t), 2) },
    { "ln(3t)", 1 / t },
    { "log(t)", 1 / (t * G_LN10) },
    { "|1 - t|", 1 },
    { "asin(t/2)", 1 / sqrt (4 - t * t) },
    { "acos(t/2)", -1 / sqrt (4 - t * t) },
    { "atan(t)", 1 / (1 + t * t) },
  };
  g_autoptr (KlPool) pool = kl_pool_new ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_value (kl_expr_differentiate (pool, read_tree (pool, cases[i].text, KL_UNITS_IMPLIED), 0),
                  cases[i].value);
}

static void
assert_span (const char *text, const KlExpr *part, const char *expected)
{
  g_autofree char *found = g_strndup (text + part->start, part->end - part->start);

  g_assert_cmpstr (found, ==, expected);
}

static void
test_spans (void)
{
  static const char text[] = "v0 t + 0.5*(a - g)*t^2 = 30 cm";
  g_autoptr (KlPool) pool = kl_pool_new ();
  KlRelation relation = read_formula (pool, text, (KlFormulaSyntax){ .is_relation = TRUE }).relation;

  assert_span (text, relation.left, "v0 t + 0.5*(a - g)*t^2");
  assert_span (text, relation.left->a, "v0 t");
  assert_span (text, relation.left->a->b, "t");
  assert_span (text, relation.left->b, "0.5*(a - g)*t^2");
  assert_span (text, relation.left->b->a->b, "(a - g)");
  assert_span (text, relation.left->b->b, "t^2");
  assert_span (text, relation.right, "30 cm");
}

static void
test_relations_and_prefixes (void)
{
  g_autoptr (KlPool) pool = kl_pool_new ();
  KlTypedFormula relation = read_formula (pool, "v² ≤ v0² + 2as", (KlFormulaSyntax){ .is_relation = TRUE });
  KlTypedFormula prefix = read_formula (pool, "m g; and more", (KlFormulaSyntax){ .is_prefix = TRUE });

  g_assert_cmpint (relation.relation_kind, ==, KL_RELATION_AT_MOST);
  assert_value (relation.relation.left, v * v);
  assert_value (relation.relation.right, v0 * v0 + 2 * a * s);
  g_assert_cmpint (prefix.length, ==, 3);
  assert_value (prefix.relation.left, m * g);
}

static void
test_cancelled_unit (void)
{
  g_autoptr (KlPool) pool = kl_pool_new ();
  KlTypedFormula formula;

  g_assert_true (kl_formula_read (pool, "kg/kg", (KlFormulaSyntax){ 0 }, &formula, NULL, NULL));

  g_autoptr (KlMath) math = kl_expr_write (formula.relation.left, NULL, NULL);
  g_autofree char *text = kl_math_to_text (math);
  g_assert_cmpstr (text, ==, "1");
}

static void
test_folding (void)
{
  g_autoptr (KlPool) pool = kl_pool_new ();
  g_autoptr (GString) sum = g_string_new ("x");
  g_autoptr (GError) error = NULL;
  KlProgram program;

  g_assert_true (kl_program_compile (&program, read_tree (pool, "(2π/3)^2 √2 x", KL_UNITS_IMPLIED), NULL));
  g_assert_cmpint (program.length, ==, 2);
  for (int i = 0; i < KL_MAX_INSTRUCTIONS; i++)
    g_string_append (sum, "+t");
  g_assert_false (kl_program_compile (&program, read_tree (pool, sum->str, KL_UNITS_IMPLIED), &error));
  g_assert_error (error, KL_ERROR, KL_ERROR_LIMIT);
}

static void
test_faults (void)
{
  static const struct
  {
    const char *text;
    KlProgramFault fault;
  } cases[] = {
    { "1/(x - 0.7)", KL_PROGRAM_DIVIDES_BY_ZERO }, { "(x - x)^-2", KL_PROGRAM_DIVIDES_BY_ZERO },
    { "t + √v", KL_PROGRAM_ROOT_OF_NEGATIVE },     { "v^1.5", KL_PROGRAM_ROOT_OF_NEGATIVE },
    { "2 ln(v)", KL_PROGRAM_LOG_OF_NOT_POSITIVE }, { "acos(t)", KL_PROGRAM_SINE_BEYOND_ONE },
    { "exp(600t)", KL_PROGRAM_OVERFLOWS },         { "atan(1/(x - x))", KL_PROGRAM_SOUND },
  };
  g_autoptr (KlPool) pool = kl_pool_new ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      KlProgram program;

      g_assert_true (kl_program_compile (&program, read_tree (pool, cases[i].text, KL_UNITS_IMPLIED), NULL));
      g_assert_cmpint (kl_program_find_fault (&program, numbers), ==, cases[i].fault);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formula/products", test_products);
  g_test_add_func ("/formula/subscripts", test_subscripts);
  g_test_add_func ("/formula/arguments", test_arguments);
  g_test_add_func ("/formula/names-and-units", test_names_and_units);
  g_test_add_func ("/formula/implied-units", test_implied_units);
  g_test_add_func ("/formula/refusals", test_refusals);
  g_test_add_func ("/formula/derivatives", test_derivatives);
  g_test_add_func ("/formula/spans", test_spans);
  g_test_add_func ("/formula/relations-and-prefixes", test_relations_and_prefixes);
  g_test_add_func ("/formula/cancelled-unit", test_cancelled_unit);
  g_test_add_func ("/formula/program/folding", test_folding);
  g_test_add_func ("/formula/program/faults", test_faults);
  return g_test_run ();
}
