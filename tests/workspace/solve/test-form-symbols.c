/* Symbols in the Solve form, from typing them to what is made of the form. Formulas are the books'. */
#include "lessons/registry.h"
#include "physics/models/models.h"
#include "physics/sheet/sheet.h"
#include "support/near.h"
#include "workspace/deck/deck.h"
#include "workspace/export/figure.h"
#include "workspace/present/slide-working.h"
#include "workspace/sheet/document.h"

typedef struct
{
  KlLessonState *state;
  KlProblemForm *form;
} Posed;

static void
clear_posed (Posed *posed)
{
  kl_problem_form_free (posed->form);
  kl_lesson_state_free (posed->state);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Posed, clear_posed)

static int
find (const KlProblemForm *form, const char *name)
{
  return kl_model_find_quantity (form->solvable->model, name);
}

/* @givens is "name=text;name=text". */
static Posed
pose (const char *model, const char *givens)
{
  const KlSolvable *solvable;
  KlLessonState *state = kl_lesson_state_new (kl_lessons_find_for_model (kl_models_find (model), &solvable));
  KlProblemForm *form = kl_problem_form_new (state, solvable);
  g_auto (GStrv) words = g_strsplit_set (givens, ";=", -1);

  kl_problem_form_clear (form);
  for (char **word = words; *word != NULL; word += 2)
    kl_problem_form_type (form, find (form, word[0]), word[1]);
  return (Posed){ state, form };
}

static void
assert_formula (const KlProblemForm *form, const char *name, const char *expected)
{
  g_autoptr (KlMath) formula = kl_problem_form_write_result (form, find (form, name));

  g_assert_nonnull (formula);
  g_autofree char *text = kl_math_to_text (formula);
  g_assert_cmpstr (text, ==, expected);
}

static void
test_gravity_as_acceleration (void)
{
  g_auto (Posed) posed = pose ("kinematics", "v0=0;a=g;dx=h");

  assert_formula (posed.form, "v", "√(2 g h)");
}

static void
test_which_texts (void)
{
  static const struct
  {
    const char *model, *givens;
    gboolean is_symbolic;
  } cases[] = {
    { "incline", "angle=θ", TRUE },    { "incline", "angle= theta ", TRUE }, { "incline", "angle=α", TRUE },
    { "incline", "mu_k=μ", TRUE },     { "incline", "mu_k=mu", TRUE },       { "incline", "mu_k=µk", TRUE },
    { "incline", "m=m", TRUE },        { "incline", "m=M", TRUE },           { "incline", "N=N", TRUE },
    { "free-fall", "y0=h", TRUE },     { "free-fall", "y0=H", TRUE },        { "free-fall", "y0=L", TRUE },
    { "free-fall", "y0=d", TRUE },     { "free-fall", "t=T", TRUE },         { "free-fall", "v0=v₀", TRUE },
    { "free-fall", "v0=u;g=g", TRUE }, { "free-fall", "v0=3;g=g", FALSE },   { "kinematics", "a=g", FALSE },
    { "free-fall", "y0=2 m", FALSE },  { "free-fall", "t=1 h", FALSE },      { "projectile", "v0=π", FALSE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Posed) posed = pose (cases[i].model, cases[i].givens);

      g_test_message ("%s", cases[i].givens);
      g_assert_cmpint (posed.form->symbolic != NULL, ==, cases[i].is_symbolic);
      g_assert_cmpint (posed.form->answer == NULL, ==, cases[i].is_symbolic);
    }
}

static void
test_refusals (void)
{
  g_auto (Posed) twice = pose ("pulley", "m1=M;m2=M");
  g_auto (Posed) signed_symbol = pose ("free-fall", "v0=0;dy=-h");

  g_assert_null (kl_problem_form_get_problem (twice.form));
  g_assert_nonnull (strstr (twice.form->fields[find (twice.form, "m2")].error, "another quantity"));
  g_assert_nonnull (
      strstr (signed_symbol.form->fields[find (signed_symbol.form, "dy")].error, "stands alone"));
}

static void
test_results (void)
{
  g_auto (Posed) posed = pose ("free-fall", "v0=0;y0=h;y=0;g=g");
  KlProblemForm *form = posed.form;
  const KlParams *scene = kl_lesson_state_get_params (posed.state);
  g_autofree char *note = kl_problem_form_dup_example (form);
  double height = form->example->premises.of[find (form, "y0")].value, value;

  assert_formula (form, "t", "√((2 h)/g)");
  g_assert_null (kl_problem_form_get_solution (form));
  g_assert_false (kl_symbolic_answer_get_constant (form->symbolic, 0, find (form, "t"), &value));
  g_assert_false (kl_symbolic_answer_get_constant (form->symbolic, 0, find (form, "g"), &value));
  kl_assert_near (height, round (height));
  kl_assert_near (scene->value[kl_params_find (scene, "g")], 9.8);
  g_assert_nonnull (strstr (note, "h\u00a0="));

  kl_problem_form_type (form, find (form, "y0"), "19.6");
  g_assert_null (form->symbolic);
  g_assert_null (form->example);
  g_assert_cmpfloat_with_epsilon (kl_problem_form_get_solution (form)->values.of[find (form, "t")].value, 2,
                                  1e-3);
}

static void
test_two_solutions (void)
{
  g_auto (Posed) posed = pose ("projectile", "v0=v0;x=R");

  g_assert_cmpuint (kl_problem_form_count_solutions (posed.form), ==, 2);
  double low = kl_answer_get_solution (posed.form->example, 0)->values.of[KL_PROJECTILE_ANGLE].value;

  kl_problem_form_pick_solution (posed.form, 1);
  const KlParams *scene = kl_lesson_state_get_params (posed.state);
  kl_assert_near (scene->value[kl_params_find (scene, "angle")], G_PI / 2 - low);
}

static void
test_slide (void)
{
  g_auto (Posed) posed = pose ("free-fall", "v0=0;y0=H;y=0;g=g");
  g_auto (Posed) later = pose ("free-fall", "t=1");
  g_autoptr (KlSavedScene) saved = kl_saved_scene_capture (posed.state, posed.form);
  g_autoptr (KlDeck) deck = kl_deck_new ();

  g_assert_true (kl_deck_add_slide (deck, saved, "Drop", NULL));
  g_assert_true (kl_saved_scene_show (kl_deck_get_slide (deck, 0)->saved, later.state, later.form, NULL));
  assert_formula (later.form, "t", "√((2 H)/g)");

  g_autoptr (KlSlideWorking) working = kl_slide_working_new (later.state, later.form);
  guint n_symbols = 0;
  for (guint i = 0; i < working->givens->len; i++)
    n_symbols += g_array_index (working->givens, KlSlideGiven, i).is_symbol;
  g_assert_cmpuint (n_symbols, ==, 2);
}

static void
test_figure (void)
{
  g_auto (Posed) posed = pose ("incline", "angle=θ;mu_k=μk");
  g_autoptr (KlFigure) figure = kl_figure_new (posed.state, posed.form);
  g_autofree char *givens = kl_math_to_text (figure->givens->pdata[0]);

  g_assert_nonnull (strstr (givens, "θ"));
  g_assert_null (strpbrk (givens, "123456789"));
}

static char *
dup_sheet (const KlProblemForm *form, const char *before, const char *after)
{
  g_autofree char *givens = kl_problem_form_dup_givens (form);
  g_auto (GStrv) unknowns = kl_problem_form_dup_unknowns (form);
  g_autofree char *stage =
      kl_sheet_text_dup_new_stage (before, form->solvable->model->name, givens, unknowns);

  return g_strconcat (before, stage, after, NULL);
}

static void
test_sheet (void)
{
  /* In the second, m is a mass and a metre. */
  static const struct
  {
    const char *model, *givens, *before, *after, *name;
    double value;
  } cases[] = {
    { "free-fall", "v0=0;y0=h;y=0", "", "part1.t = 2 s", "h", 19.6 },
    { "incline", "angle=30;m=m;dx=-2 m", "", "part1.weight = 49 N", "m", 5 },
    { "incline", "angle=θ", "θ = ? °\n", "part1.a = -4.9 m/s²", "θ", G_PI / 6 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Posed) posed = pose (cases[i].model, cases[i].givens);
      g_autofree char *text = dup_sheet (posed.form, cases[i].before, cases[i].after);
      g_autoptr (GError) error = NULL;
      g_autoptr (KlSheet) sheet = kl_sheet_run (text, &(KlSheetOptions){ { KL_NOTATION_DEFAULT } }, &error);
      KlValue value;

      g_test_message ("%s", text);
      g_assert_no_error (error);
      kl_sheet_look_up (sheet, cases[i].name, &value, &error);
      g_assert_no_error (error);
      kl_assert_near (value.si, cases[i].value);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/form-symbols/gravity-as-acceleration", test_gravity_as_acceleration);
  g_test_add_func ("/form-symbols/which-texts", test_which_texts);
  g_test_add_func ("/form-symbols/refusals", test_refusals);
  g_test_add_func ("/form-symbols/results", test_results);
  g_test_add_func ("/form-symbols/two-solutions", test_two_solutions);
  g_test_add_func ("/form-symbols/slide", test_slide);
  g_test_add_func ("/form-symbols/figure", test_figure);
  g_test_add_func ("/form-symbols/sheet", test_sheet);
  return g_test_run ();
}
