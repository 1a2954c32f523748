/* Two formulas are equivalent if they agree at several states. A slip is named where it gives the learner's
 * values at two of them. */
#include "physics/check/formula-check.h"

#include <glib/gi18n-lib.h>

#include "physics/check/tree-slips.h"
#include "physics/error.h"
#include "physics/expr/dimensions.h"
#include "physics/expr/formula.h"

#define EXACT 1e-7
#define STATES_FOR_A_SLIP 2

typedef struct
{
  const KlAnswerKey *key;
  const KlSymbolicAnswer *answer;
  const KlModel *model;
  const KlDimension *dimensions;
  KlPool *pool;
  const KlExpr *typed;
  double tolerance;
  KlMask sizes;     /* negative symbols that are taken without their signs */
  KlMistake *named; /* by slip */
} Judge;

static gboolean
defines (const char *name, gpointer data)
{
  return kl_problem_find_symbol (&((const Judge *) data)->answer->problem, name) != KL_NO_QUANTITY;
}

static gboolean
look_up (const char *name, KlValue *value, gpointer data, GError **error)
{
  const Judge *judge = data;
  int quantity = kl_problem_find_symbol (&judge->answer->problem, name);

  *value = kl_value_from_variable (quantity, judge->dimensions[quantity]);
  return TRUE;
}

static char *
dup_symbols (const Judge *judge, KlMask symbols)
{
  GString *names = g_string_new (NULL);

  for (; symbols != 0; symbols &= symbols - 1)
    {
      g_autofree char *symbol =
          kl_math_flatten_symbol (kl_problem_get_symbol (&judge->answer->problem, kl_mask_first (symbols)));

      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", symbol);
    }
  return g_string_free (names, FALSE);
}

static gboolean
refuse_name (const Judge *judge, const char *name, GError **error)
{
  g_autofree char *names = dup_symbols (judge, judge->answer->symbols);

  return kl_fail (error, KL_ERROR_UNKNOWN_NAME,
                  _ ("“%s” is not one of the givens. Write the answer in terms of: %s."), name, names);
}

static gboolean
check_undefined (const char *name, KlWordUse use, gpointer data, GError **error)
{
  return use != KL_WORD_LONE_UNKNOWN || refuse_name (data, name, error);
}

static KlMask
get_usable (const Judge *judge)
{
  return judge->answer->sample->premises.known;
}

/* What is not a given takes a value of its own, so that it passes only if it cancels. */
static double
evaluate (const Judge *judge, const KlExpr *tree, int state)
{
  KlValues values = kl_symbolic_answer_get_solution (judge->answer, 0)->states[state];

  for (int q = 0; q < judge->model->n_quantities; q++)
    if (!kl_mask_has (get_usable (judge), q))
      kl_values_set (&values, q, 0.83 + 0.071 * q + 0.13 * state);
  for (KlMask rest = tree == judge->typed ? judge->sizes : 0; rest != 0; rest &= rest - 1)
    values.of[kl_mask_first (rest)].value *= -1;

  return kl_expr_get_value (tree, &values);
}

static gboolean
is_near (const Judge *judge, double typed, double value)
{
  double gap = judge->key->is_turn ? remainder (typed - value, 2 * G_PI) : typed - value;

  return fabs (gap) <= judge->tolerance * fabs (value) + 1e-12 * (value == 0);
}

static gboolean
agrees (const Judge *judge, const KlExpr *formula, double sign)
{
  for (int i = 0; i < judge->answer->n_states; i++)
    if (!is_near (judge, sign * evaluate (judge, judge->typed, i), evaluate (judge, formula, i)))
      return FALSE;
  return TRUE;
}

/* Whether it has a number that may have been rounded, or may stand for a given with a unit. */
static gboolean
has_measured_number (const KlExpr *expr)
{
  if (expr == NULL)
    return FALSE;
  if (expr->kind == KL_EXPR_NUMBER)
    return fmod (expr->number, 0.25) != 0 || expr->number > 8;
  return expr->kind == KL_EXPR_CONSTANT || has_measured_number (expr->a) || has_measured_number (expr->b);
}

static gboolean
pass (const Judge *judge, KlCheck *check)
{
  for (int sign = 1; sign >= (judge->key->sign_rule != KL_SIGN_COUNTS ? -1 : 1); sign -= 2)
    for (guint i = 0; i < judge->answer->solutions->len; i++)
      if (agrees (judge, kl_symbolic_answer_get_solution (judge->answer, i)->formulas[judge->key->quantity],
                  sign))
        {
          check->verdict = KL_VERDICT_CORRECT;
          check->solution = i;
          check->title = _ ("Correct");
          check->message =
              g_strdup (sign < 0 ? _ ("That is the right formula, with the other direction as positive.")
                                 : _ ("Your formula agrees with the givens, whatever their values."));
          return TRUE;
        }
  return FALSE;
}

/* Books write a braking distance as v²/(2a), with a as a size. */
static gboolean
pass_with_sizes (Judge judge, KlCheck *check)
{
  judge.sizes = judge.answer->negative & judge.typed->variables;
  if (judge.sizes == 0 || !pass (&judge, check))
    return FALSE;

  g_autofree char *names = dup_symbols (&judge, judge.sizes);
  g_free (check->message);
  check->message =
      g_strdup_printf (_ ("That is the right formula, with %s taken without its minus sign."), names);
  return TRUE;
}

static void
name (const Judge *judge, KlCheck *check, KlMistake mistake)
{
  if ((check->mistakes & KL_SLIP_BIT (mistake.slip)) == 0)
    judge->named[mistake.slip] = mistake;
  check->mistakes |= KL_SLIP_BIT (mistake.slip);
  g_free (check->message);
  check->title = kl_slips_get_title (check->mistakes);
  check->message = kl_slips_dup_advice (check->mistakes, judge->named);
}

static gboolean
has_right_dimension (const Judge *judge)
{
  KlDimension typed;

  return kl_expr_is (judge->typed, 0)
         || (kl_expr_get_dimension (judge->typed, judge->dimensions, &typed)
             && kl_dimension_matches (typed, judge->dimensions[judge->key->quantity]));
}

static gboolean
find_wrong_dimension (const Judge *judge, KlCheck *check)
{
  KlDimension typed, wanted = judge->dimensions[judge->key->quantity];
  gboolean has_one = kl_expr_get_dimension (judge->typed, judge->dimensions, &typed);

  if (has_right_dimension (judge))
    return FALSE;
  name (judge, check, (KlMistake){ KL_SLIP_WRONG_DIMENSION });

  g_autofree char *advice = check->message, *found = has_one ? kl_dimension_describe (typed) : NULL,
                  *asked = kl_dimension_describe (wanted);
  check->message =
      has_one
          ? g_strdup_printf (_ ("Your answer is %s, but the question asks for %s. %s"), found, asked, advice)
          /* Translators: %s is a whole sentence. */
          : g_strdup_printf (
              _ ("Your formula adds unlike quantities, or gives a function something with a unit. %s"),
              advice);
  return TRUE;
}

/* The slips that the numerical key makes, which cover forces and flights. */
static void
find_worked_slips (const Judge *judge, KlCheck *check)
{
  g_autofree KlProblem *problem = g_new (KlProblem, 1);
  KlMistake mistakes[KL_N_SLIPS] = { 0 };
  KlSlipSet everywhere = ~(KL_SLIP_BIT (KL_SLIP_RADIAN_MODE) | KL_SLIP_BIT (KL_SLIP_ROUNDED_G));

  for (int i = 0; i < STATES_FOR_A_SLIP && everywhere != 0; i++)
    {
      double typed = evaluate (judge, judge->typed, i);
      KlSlipSet here = 0;

      kl_symbolic_answer_put_values (judge->answer,
                                     &kl_symbolic_answer_get_solution (judge->answer, 0)->states[i], problem);

      g_autoptr (KlAnswerKey) key =
          kl_answer_key_new (problem, judge->key->quantity, (KlWording){ KL_NOTATION_DEFAULT }, NULL);
      for (guint w = 0; key != NULL && w < key->wrong->len; w++)
        {
          const KlWrongValue *wrong = &g_array_index (key->wrong, KlWrongValue, w);

          if (!is_near (judge, typed, wrong->value)
              && !(key->sign_rule != KL_SIGN_COUNTS && is_near (judge, -typed, wrong->value)))
            continue;
          here |= KL_SLIP_BIT (wrong->mistake.slip);
          mistakes[wrong->mistake.slip] = wrong->mistake;
        }
      everywhere &= here;
    }
  for (; everywhere != 0; everywhere &= everywhere - 1)
    name (judge, check, mistakes[kl_mask_first (everywhere)]);
}

static void
find_slips (const Judge *judge, KlCheck *check)
{
  const KlExpr *right = kl_symbolic_answer_get_solution (judge->answer, 0)->formulas[judge->key->quantity];
  g_autoptr (GArray) slipped = kl_slipped_trees_new (judge->pool, right);

  find_worked_slips (judge, check);
  for (guint i = 0; i < slipped->len; i++)
    if (agrees (judge, g_array_index (slipped, KlSlippedTree, i).tree, 1))
      name (judge, check, (KlMistake){ g_array_index (slipped, KlSlippedTree, i).slip });
  if (agrees (judge, right, -1))
    {
      check->mistakes = 0;
      name (judge, check, (KlMistake){ KL_SLIP_SIGN });
    }
}

static const KlUnit *
find_unit (const KlExpr *expr)
{
  if (expr == NULL)
    return NULL;
  if (expr->kind == KL_EXPR_CONSTANT && expr->constant->value.unit.n_terms > 0)
    return &expr->constant->value.unit;
  return find_unit (expr->a) ?: find_unit (expr->b);
}

static gboolean
has_measured_given (const KlProblem *problem)
{
  for (const KlGiven *given = problem->givens; given < problem->givens + problem->n_givens; given++)
    if (given->value != 0)
      return TRUE;
  return FALSE;
}

gboolean
kl_check_judge_formula (KlCheck *check, const KlAnswerKey *key, const char *text, double tolerance,
                        GError **error)
{
  /* A bare number is degrees in a sine, and needs no unit where it stands for a given. */
  static const KlUnitRule rules[] = { KL_UNITS_UNCHECKED, KL_UNITS_CHECKED };
  g_autoptr (KlPool) pool = kl_pool_new ();
  KlMistake named[KL_N_SLIPS] = { 0 };
  Judge judge = { key, key->symbolic, key->problem->model, key->symbolic->dimensions, pool, .named = named };
  KlScope scope = { defines, look_up, &judge, NULL, check_undefined, TRUE };
  const char *sign = strchr (text, '=');
  g_autofree char *subject = sign != NULL ? g_strstrip (g_strndup (text, sign - text)) : NULL;

  if (subject != NULL && kl_problem_find_symbol (key->problem, subject) == key->quantity)
    text = sign + 1;
  check->value = check->expected = NAN;
  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      KlTypedFormula formula;

      if (!kl_formula_read (pool, text, (KlFormulaSyntax){ &scope, rules[i] }, &formula, NULL,
                            i == 0 ? error : NULL))
        {
          if (i == 0)
            return FALSE;
          continue;
        }
      judge.typed = formula.relation.left;
      judge.tolerance = has_measured_number (judge.typed) ? MAX (tolerance, EXACT) : EXACT;
      if (pass (&judge, check) || pass_with_sizes (judge, check))
        return TRUE;
    }

  /* A u that was meant as μ must not pass for the start velocity that is assumed. */
  KlMask strangers =
      judge.typed->variables
      & ~(has_right_dimension (&judge) ? get_usable (&judge)
                                       : key->symbolic->symbols | kl_problem_get_given (key->problem));

  if (strangers != 0)
    {
      g_autofree char *symbol =
          kl_math_flatten_symbol (judge.model->quantities[kl_mask_first (strangers)].symbol);

      return refuse_name (&judge, symbol, error);
    }
  /* Where every given is a symbol, the h of √(2gh) is no hour. */
  const KlUnit *unit = find_unit (judge.typed);
  if (unit != NULL && !has_right_dimension (&judge) && !has_measured_given (key->problem))
    return refuse_name (&judge, unit->terms[unit->n_terms - 1].named->symbol, error);
  check->verdict = KL_VERDICT_WRONG;

  if ((has_measured_number (judge.typed) && judge.typed->variables != 0)
      || !find_wrong_dimension (&judge, check))
    find_slips (&judge, check);
  if (check->message == NULL)
    {
      check->title = _ ("Not yet");
      check->message = g_strdup (_ ("That matches none of the usual slips. Try your formula on a case whose "
                                    "answer you know, such as a value of zero."));
    }
  return TRUE;
}
