/* Sets copied working with pdflatex, on the narrow page of a bare article with no packages. */
#include <glib/gstdio.h>

#include "physics/units/catalogue.h"
#include "physics/units/number-format.h"
#include "support/near.h"
#include "support/states.h"
#include "workspace/practise/library.h"

#define SETS_OF_GIVENS 40

static void
append_working (GString *body, const GPtrArray *working)
{
  g_autofree char *latex = working->len > 0 ? kl_working_to_latex (working) : g_strdup ("");

  g_string_append (body, latex);
}

static void
assert_sets_cleanly (const GString *body)
{
  g_autofree char *program = g_find_program_in_path ("pdflatex");

  g_assert_cmpuint (body->len, >, 0);
  if (program == NULL)
    {
      g_test_skip ("pdflatex is not installed");
      return;
    }

  g_autofree char *folder = g_dir_make_tmp ("kinelab-latex-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "working.tex", NULL), *log = NULL;
  g_autofree char *document =
      g_strconcat ("\\documentclass{article}\\begin{document}\n", body->str, "\\end{document}\n", NULL);
  const char *arguments[] = {
    program, "-draftmode", "-halt-on-error", "-interaction=nonstopmode", path, NULL
  };
  int status;

  g_assert_true (g_file_set_contents (path, document, -1, NULL));
  g_assert_true (g_spawn_sync (folder, (char **) arguments, NULL, G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL,
                               &log, NULL, &status, NULL));
  if (status != 0 || strstr (log, "Overfull") != NULL || strstr (log, "Warning") != NULL)
    g_error ("%s does not set cleanly:\n%s", path, log);

  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  for (const char *name; (name = g_dir_read_name (listing)) != NULL;)
    {
      g_autofree char *made = g_build_filename (folder, name, NULL);

      g_unlink (made);
    }
  g_rmdir (folder);
}

static void
append_problem (GString *body, const KlProblem *problem, KlNotation notation)
{
  g_autoptr (KlAnswer) answer = kl_solve (problem);

  for (guint i = 0; i < answer->solutions->len; i++)
    {
      g_autoptr (GPtrArray) working = kl_working_new (answer, i, 0, (KlWording){ notation, TRUE });

      append_working (body, working);
    }
}

static void
append_random_problem (GString *body, const KlTestFamily *family, GRand *random, KlNotation notation)
{
  double in[KL_TEST_MAX_INPUTS], state[KL_MAX_QUANTITIES];
  KlProblem problem;

  for (int i = 0; i < family->n_inputs; i++)
    in[i] = g_rand_double_range (random, family->spans[i].low, family->spans[i].high);
  family->forward (in, state);
  kl_problem_init (&problem, family->model);
  if (family->choice != NULL)
    g_assert_true (kl_problem_read_given (&problem, family->model->choice_name, family->choice, NULL, NULL));
  for (KlMask taken = family->left_out; problem.n_givens < family->n_inputs;)
    {
      int q = g_rand_int_range (random, 0, family->model->n_quantities);

      if (!kl_mask_has (taken, q))
        g_assert_true (kl_problem_give (&problem, q, &(KlValue){ .si = state[q] }, NULL));
      taken |= KL_BIT (q);
    }
  append_problem (body, &problem, notation);
}

static void
test_models (void)
{
  static const KlNotation notations[] = {
    { KL_UNITS_SI, 3 }, { KL_UNITS_US, 3 }, { KL_UNITS_SI, 6 }, { KL_UNITS_US, KL_ALL_FIGURES }
  };
  g_autoptr (GString) body = g_string_new (NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (const KlTestFamily *family = kl_test_families; family->name != NULL; family++)
    {
      gsize before = body->len;

      for (guint i = 0; i < SETS_OF_GIVENS; i++)
        append_random_problem (body, family, random, notations[i % G_N_ELEMENTS (notations)]);
      g_assert_cmpuint (body->len, >, before);
    }
  assert_sets_cleanly (body);
}

/* Their working is that of a sheet, with its arithmetic and its chains of conversions. */
static void
test_exercises (void)
{
  g_autoptr (GPtrArray) templates = kl_library_load (NULL);
  g_autoptr (GString) body = g_string_new (NULL);

  for (guint i = 0; i < templates->len; i++)
    {
      g_autoptr (KlExercise) exercise = kl_exercise_new (templates->pdata[i], 1, NULL);
      g_autoptr (GPtrArray) working = kl_exercise_new_working (exercise);

      append_working (body, working);
    }
  assert_sets_cleanly (body);
}

/* As a heading, a formula, a symbol and a remark. */
static void
append_everywhere (GString *body, const char *text)
{
  g_autoptr (GPtrArray) working = g_ptr_array_new (), lines = g_ptr_array_new (),
                        remarks = g_ptr_array_new ();
  g_autofree char *symbol = g_strconcat ("x_", text, NULL);
  g_autoptr (KlMath) line = kl_math_row (kl_math_symbol (symbol), kl_math_text (" = "), kl_math_text (text));
  KlWorkingStep step = { (char *) text, lines, remarks };

  g_ptr_array_add (lines, line);
  g_ptr_array_add (remarks, (char *) text);
  g_ptr_array_add (working, &step);
  append_working (body, working);
}

static void
test_units_and_signs (void)
{
  static const char *const texts[] = {
    "[1 #$%&_{}\\~^<>|\"`",
    "x²'' ⁺³ ⁿ ᵖ ᵀ v₀₁ₙ",
    "¡¿«»„“”‘’–—… ÁÄÅÉÑÓÖÜßáäåéíñóöúü",
    "ΓΔΘΛΞΠΣΦΨΩ ΑΒΡ αβγδεζηθικλμνξοπρςστυφχψω",
    "±∓×÷·½¼¾⅓⁄′″→√≈≠≤≥∥∞℃℉ℓ",
  };
  g_autoptr (GString) body = g_string_new (NULL);
  guint n_units;
  const KlNamedUnit *units = kl_catalogue_get_units (&n_units);
  KlProblem problem;

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    append_everywhere (body, texts[i]);
  for (guint i = 0; i < n_units; i++)
    append_everywhere (body, units[i].symbol);

  kl_problem_init (&problem, &kl_kinematics_model);
  g_assert_true (kl_problem_read_given (&problem, "a", "3 g", NULL, NULL));
  g_assert_true (kl_problem_read_given (&problem, "v0", "2 Å/µs", NULL, NULL));
  g_assert_true (kl_problem_read_given (&problem, "t", "2", NULL, NULL));
  append_problem (body, &problem, KL_NOTATION_DEFAULT);
  kl_assert_says (body->str, "\\mathrm{3\\,g{}_{");
  assert_sets_cleanly (body);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/latex/units-and-signs", test_units_and_signs);
  g_test_add_func ("/latex/models", test_models);
  g_test_add_func ("/latex/exercises", test_exercises);
  return g_test_run ();
}
