#include <glib/gi18n-lib.h>
#include <math.h>

#include "lessons/body-param.h"
#include "lessons/registry.h"
#include "physics/error.h"
#include "workspace/practise/exercise.h"
#include "workspace/reading/wording.h"

#define SPREAD 0.3
#define STAGE "problem"

/* 1, 2 or 5 times a power of ten, giving six to fifteen steps across the range. */
static double
choose_step (double number)
{
  double most = fabs (number) * SPREAD / 3, decade = pow (10, floor (log10 (most) + 1e-9));

  return decade * (most >= 5 * decade ? 5 : most >= 2 * decade ? 2 : 1);
}

static void
append_number (GString *text, const char *before, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (text, "%s%s", before, g_ascii_formatd (digits, sizeof digits, "%.10g", number));
}

static void
append_range (GString *ranges, const KlQuantity *quantity, double number, const KlUnit *unit, gboolean varies)
{
  g_autofree char *symbol = kl_unit_to_string (unit);

  g_string_append_printf (ranges, "%s%s", ranges->len > 0 ? "; " : "", quantity->name);
  if (varies && number != 0)
    {
      double step = choose_step (number), reach = fabs (number) * SPREAD;

      append_number (ranges, " = ", ceil ((number - reach) / step - 1e-9) * step);
      append_number (ranges, " to ", floor ((number + reach) / step + 1e-9) * step);
      append_number (ranges, " by ", step);
    }
  else
    append_number (ranges, " = ", number);
  g_string_append_printf (ranges, "%s%s", symbol[0] != '\0' ? " " : "", symbol);
}

/* An exercise states its axis and has plain signed numbers, whatever was typed. */
static KlProblem *
new_restated (const KlProblem *typed, int asked)
{
  KlProblem *problem = g_memdup2 (typed, sizeof *problem);

  problem->wanted |= KL_BIT (asked) & ~kl_problem_get_given (problem);

  g_autoptr (KlAnswer) answer = kl_solve (problem);
  kl_answer_restate (answer, problem);
  return problem;
}

char *
kl_template_dup_plain_text (const KlProblem *typed, int asked)
{
  g_autofree KlProblem *problem = new_restated (typed, asked);
  const KlModel *model = problem->model;
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "%s\n", _ (model->title));
  if (problem->choice != KL_NO_CHOICE)
    g_string_append_printf (text, "%s\n", _ (model->regimes[problem->choice].choice_label));
  if (problem->formula.row != 0)
    g_string_append_printf (text, "%s = %s\n", model->quantities[problem->formula.row].name,
                            problem->formula.text);
  for (const KlGiven *given = problem->givens; given < problem->givens + problem->n_givens; given++)
    /* Translators: a quantity's label and, in the braces, its name. */
    g_string_append_printf (text, _ ("%s: {%s}\n"), _ (model->quantities[given->quantity].label),
                            model->quantities[given->quantity].name);
  g_string_append_printf (text, "%s\n", kl_model_get_signs (model, problem->positive));
  /* Translators: %s is a quantity's label, such as "Launch speed". */
  g_string_append_printf (text, _ ("Find: %s"), _ (model->quantities[asked].label));
  return g_string_free (text, FALSE);
}

/* A number of the wording may be a size, or may give two quantities. */
static void
write_given (const KlTemplateRecipe *recipe, const KlGiven *given, GString *ranges, GString *stage)
{
  const KlQuantity *quantity = &recipe->problem->model->quantities[given->quantity];
  const KlQuotedGiven *quoted =
      recipe->quoted != NULL && recipe->quoted->givens[given->quantity].formula != NULL
          ? &recipe->quoted->givens[given->quantity]
          : NULL;
  KlUnit unit = given->is_literal && given->unit.n_terms > 0 ? given->unit
                                                             : kl_kind_get_unit (quantity->kind, KL_UNITS_SI);
  gboolean varies = kl_mask_has (recipe->varied, given->quantity);

  if (quoted == NULL)
    append_range (ranges, quantity, kl_unit_from_si (&unit, given->value), &unit, varies);
  else if (quoted->variable == given->quantity)
    append_range (ranges, quantity, quoted->number, &quoted->unit, varies);
  g_string_append_printf (stage, "%s = %s; ", quantity->name,
                          quoted != NULL ? quoted->formula : quantity->name);
}

static void
write_ask (const KlTemplateRecipe *recipe, KlKeyGroup *group)
{
  const KlQuantity *asked = &recipe->problem->model->quantities[recipe->asked];
  const KlQuotedProblem *quoted =
      recipe->quoted != NULL && recipe->quoted->asked == recipe->asked ? recipe->quoted : NULL;
  g_autoptr (GString) ask = g_string_new (STAGE ".");

  g_string_append (ask, asked->name);
  if (quoted != NULL && quoted->is_size)
    {
      g_autofree char *size = g_strdup_printf ("size = abs(%s)", ask->str);

      kl_key_group_append (group, "Step2", size);
      kl_key_group_append (group, "Label1", _ (asked->label));
      g_string_assign (ask, "size");
    }
  if (quoted != NULL && quoted->unit[0] != '\0')
    g_string_append_printf (ask, " -> %s", quoted->unit);
  kl_key_group_append (group, "Ask1", ask->str);
}

static void
write_sheet (const KlTemplateRecipe *recipe, const KlAnswer *answer, KlKeyGroup *group)
{
  const KlProblem *problem = &answer->problem;
  const KlModel *model = problem->model;
  g_autoptr (GString) ranges = g_string_new (NULL), stage = g_string_new (NULL);

  g_string_append_printf (stage, STAGE ": %s ", model->name);
  if (problem->formula.row != 0)
    g_string_append_printf (stage, "%s = %s; ", model->quantities[problem->formula.row].name,
                            problem->formula.text);
  for (const KlGiven *given = problem->givens; given < problem->givens + problem->n_givens; given++)
    write_given (recipe, given, ranges, stage);
  if (problem->choice != KL_NO_CHOICE)
    g_string_append_printf (stage, "%s = %s; ", model->choice_name, model->regimes[problem->choice].choice);
  if (kl_model_can_turn (model))
    g_string_append_printf (stage, KL_AXIS_SETTING " = %s; ", kl_axis_get_name (answer->axis));
  if (answer->solutions->len > 1)
    g_string_append_printf (stage, "solution = %u; ", MIN (recipe->solution + 1, answer->solutions->len));

  /* Asking for a quantity sets its default aside, so the others that were asked for stay so. */
  g_autofree char *wanted = kl_model_join_names (model, answer->problem.wanted);
  g_string_append_printf (stage, "find = %s", wanted);
  kl_key_group_append (group, "Vary", ranges->str);
  kl_key_group_append (group, "Step1", stage->str);
  write_ask (recipe, group);
}

KlTemplate *
kl_template_new_from_problem (const KlTemplateRecipe *recipe, GError **error)
{
  const KlModel *model = recipe->problem->model;
  g_autofree KlProblem *problem = new_restated (recipe->problem, recipe->asked);
  g_autofree char *plain = kl_template_dup_plain_text (recipe->problem, recipe->asked);
  g_autofree char *name = g_strconcat (KL_TEMPLATE_GROUP, recipe->id, NULL);
  g_autoptr (KlKeyGroup) group = kl_key_group_new (name);
  const KlSolvable *solvable;

  if (kl_problem_find_given (problem, recipe->asked) != NULL)
    return kl_fail_null (error, KL_ERROR_SYNTAX, _ ("“%s” is given, so it cannot be asked for."),
                         _ (model->quantities[recipe->asked].label));

  g_autoptr (KlAnswer) answer = kl_solve (problem);
  if (answer->outcome != KL_OUTCOME_SOLVED)
    {
      g_autofree char *message = kl_answer_dup_message (answer, (KlWording){ KL_NOTATION_DEFAULT, TRUE });

      g_set_error_literal (error, KL_ERROR, KL_ERROR_IMPOSSIBLE, message);
      return NULL;
    }
  kl_key_group_append (group, "Skill", recipe->skill != NULL ? recipe->skill : _ (model->title));
  kl_key_group_append (group, "Text", recipe->text != NULL ? recipe->text : plain);
  write_sheet (recipe, answer, group);
  if (recipe->body != KL_BODY_MARKER)
    {
      g_autofree char *scene = g_strconcat ("body = ", kl_body_choices[recipe->body].name, NULL);

      kl_key_group_append (group, "Scene", scene);
    }
  if (recipe->hint != NULL)
    kl_key_group_append (group, "Hint1", recipe->hint);

  g_autoptr (KlTemplate) template =
      kl_template_read (group, kl_lessons_find_for_model (model, &solvable), error);
  g_autoptr (KlExercise) trial = template != NULL ? kl_exercise_new (template, 0, error) : NULL;
  return trial != NULL ? g_steal_pointer (&template) : NULL;
}
