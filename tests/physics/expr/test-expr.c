#include "physics/expr/dimensions.h"
#include "physics/expr/formula.h"
#include "physics/expr/isolate.h"
#include "physics/expr/written-math.h"
#include "physics/models/models.h"
#include "support/near.h"

static const char *const names[] = { "x", "a", "b", "c", NULL };

/* The roots in x of @equation, in order; NULL where no rule applies. */
static GArray *
find_roots (const char *equation, double a, double b, double c)
{
  g_autoptr (KlPool) pool = kl_pool_new ();
  KlValues values = { 0 };
  KlRelation relation;
  KlRoots roots;

  kl_values_set (&values, 1, a);
  kl_values_set (&values, 2, b);
  kl_values_set (&values, 3, c);
  g_assert_true (kl_relation_parse (pool, equation, names, &relation, NULL));
  if (!kl_relation_isolate (pool, relation, 0, &values, &roots))
    return NULL;

  GArray *found = g_array_new (FALSE, FALSE, sizeof (double));
  for (guint i = 0; i < roots.n_roots; i++)
    {
      guint at = 0;

      while (at < found->len && g_array_index (found, double, at) < roots.roots[i].estimate.value)
        at++;
      g_array_insert_val (found, at, roots.roots[i].estimate.value);
    }
  return found;
}

static void
test_isolation (void)
{
  static const struct
  {
    const char *equation;
    double a, b, c;
    guint n_roots;
    double roots[4];
  } cases[] = {
    { "a = b/(c - x)", 2, 6, 5, 1, { 2 } },
    { "a*x^2 = b", 2, 18, 0, 2, { -3, 3 } },
    { "a*x^2 + b*x + c = 0", 1, -5, 6, 2, { 2, 3 } },
    { "a*x^2 + b*x + c = 0", 0, 2, -6, 1, { 3 } },
    { "a*x^2 + b*x + c = 0", 1, -0.2, 0.01, 1, { 0.1 } },
    { "a*x^2 + b*x + c = 0", 1, 0.5, 1, 0 },
    /* The school formula loses every figure of the small root here. */
    { "a*x^2 + b*x + c = 0", 1, -1e9, 1, 2, { 1e-9, 1e9 } },
    { "a*x^4 + b*x^2 + c = 0", 1, -5, 4, 4, { -2, -1, 1, 2 } },
    { "sin(x) = a", 0.5, 0, 0, 2, { G_PI / 6, 5 * G_PI / 6 } },
    { "sin(x) = a", 1.5, 0, 0, 0 },
    { "a*sin(x) + b*cos(x) = c", 1, 1, 1, 2, { 0, G_PI_2 } },
    { "tan(x)^2 + a*tan(x) = b", -2, -1, 0, 2, { -3 * G_PI_4, G_PI_4 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GArray) roots = find_roots (cases[i].equation, cases[i].a, cases[i].b, cases[i].c);

      g_test_message ("%s", cases[i].equation);
      g_assert_cmpuint (roots->len, ==, cases[i].n_roots);
      for (guint r = 0; r < roots->len; r++)
        kl_assert_within (g_array_index (roots, double, r), cases[i].roots[r], 1e-12,
                          1e-24 + (cases[i].roots[r] == 0) * 1e-15);
    }
}

static void
test_beyond_the_rules (void)
{
  g_assert_null (find_roots ("x + sin(x) = a", 1, 0, 0));
  g_assert_null (find_roots ("x^3 + x^2 + a*x = b", 1, 1, 0));
}

static gboolean
has_sound_dimensions (const KlModel *model, KlRelation relation)
{
  KlDimension dimensions[KL_MAX_VARIABLES];

  for (int q = 0; q < model->n_quantities; q++)
    dimensions[q] = kl_kind_get_dimension (model->quantities[q].kind);
  return kl_relation_check_dimensions (relation, dimensions);
}

static void
test_models_are_sound (void)
{
  for (const KlModel *const *model = kl_models_get_all (); *model != NULL; model++)
    {
      const KlRelation *relations = kl_model_get_relations (*model, KL_AXIS_UP);

      for (int i = 0; i < (*model)->n_equations; i++)
        if (!has_sound_dimensions (*model, relations[i]))
          g_test_fail_printf ("%s: %s", (*model)->name, kl_model_get_equation_text (*model, i));
    }
}

static void
test_unsound_equations (void)
{
  static const char *const kinematics[] = { "x0", "x", "dx", "v0", "v", "v_avg", "a", "t", NULL };
  static const char *const unsound[] = { "dx = v0*t + 1/2*a*t", "v = sqrt(dx)", "dx = dx*sin(t)" };
  g_autoptr (KlPool) pool = kl_pool_new ();
  KlRelation relation;

  for (guint i = 0; i < G_N_ELEMENTS (unsound); i++)
    {
      g_assert_true (kl_relation_parse (pool, unsound[i], kinematics, &relation, NULL));
      g_assert_false (has_sound_dimensions (&kl_kinematics_model, relation));
    }
  g_assert_false (kl_relation_parse (pool, "v = v0 + q", kinematics, &relation, NULL));
  g_assert_false (kl_relation_parse (pool, "v = (v0", kinematics, &relation, NULL));
}

static KlMath *
new_power (KlMathKind kind, const char *base, const char *exponent)
{
  return kl_math_row (kl_math_new (kind, kl_math_symbol (base), kl_math_text (exponent), NULL));
}

/* The window keeps a formula that is equal to the new one, so any difference that shows must count. */
static void
test_written_equality (void)
{
  g_autoptr (KlMath) square = new_power (KL_MATH_POWER, "t", "2");
  g_autoptr (KlMath) same = new_power (KL_MATH_POWER, "t", "2");
  KlMath *others[] = { new_power (KL_MATH_POWER, "t", "3"),    new_power (KL_MATH_POWER, "v", "2"),
                       new_power (KL_MATH_FRACTION, "t", "2"), new_power (KL_MATH_POWER, "t", "2"),
                       new_power (KL_MATH_POWER, "t", "2"),    kl_math_text ("t²") };

  others[3]->flags = KL_MATH_STRUCK;
  kl_math_append (others[4], kl_math_text ("s"));
  g_assert_true (kl_math_equal (square, same));
  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    {
      g_assert_false (kl_math_equal (square, others[i]));
      g_assert_false (kl_math_equal (others[i], square));
      kl_math_free (others[i]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/algebra/isolation", test_isolation);
  g_test_add_func ("/algebra/beyond-the-rules", test_beyond_the_rules);
  g_test_add_func ("/algebra/models-are-sound", test_models_are_sound);
  g_test_add_func ("/algebra/unsound-equations", test_unsound_equations);
  g_test_add_func ("/algebra/written-equality", test_written_equality);
  return g_test_run ();
}
