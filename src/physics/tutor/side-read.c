#include "physics/tutor/side-read.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "physics/expr/usual-symbols.h"
#include "physics/tutor/line-numbers.h"
#include "physics/units/names.h"

#define MOST_GUESSES 4

static int
find_name (const KlAssertion *assertion, const char *name)
{
  g_autofree char *key = kl_name_fold (name);

  for (int i = 0; i < assertion->n_names; i++)
    {
      g_autofree char *own = kl_name_fold (assertion->names[i].typed);

      if (kl_spelling_matches (assertion->names[i].typed, own, name, key))
        return i;
    }
  return -1;
}

/* The learner's own spelling, set as a symbol; a word that a model has takes that model's symbol. */
static char *
dup_symbol (const KlFacts *facts, const KlLineName *name)
{
  int fact =
      name->n_senses > 0 && name->senses[0].kind == KL_SPELLING_FIRM ? name->senses[0].fact : KL_NO_FACT;
  g_autofree char *typed = g_utf8_normalize (name->typed, -1, G_NORMALIZE_NFKC), *key = kl_name_fold (typed);
  g_autofree char *own = fact != KL_NO_FACT ? kl_name_fold (facts->of[fact].symbol) : NULL;
  g_autofree char *named = kl_name_dup_symbol (typed);
  const char *head =
      g_str_has_prefix (typed, "Δ") || g_str_has_prefix (typed, "Σ") ? g_utf8_next_char (typed) : typed;
  const char *rest = *head != '\0' ? g_utf8_next_char (head) : head;

  if (fact != KL_NO_FACT && facts->stages->len <= 1
      && (g_str_equal (key, own) || (strlen (key) > 2 && g_str_equal (typed, facts->of[fact].name))))
    return g_strdup (facts->of[fact].symbol);
  if (g_str_has_prefix (typed, "mu") && strlen (typed) == 3)
    return g_strconcat ("μ_", typed + 2, NULL);
  if (!g_str_equal (named, typed) || strchr (typed, '_') != NULL || *rest == '\0' || strlen (rest) > 3
      || g_str_has_suffix (typed, "E"))
    return g_strdup (named);
  return g_strdup_printf ("%.*s_%s", (int) (rest - typed), typed, rest);
}

int
kl_reader_add_name (const KlReader *reader, const char *typed)
{
  const KlLearner *learner = reader->learner;
  KlAssertion *assertion = reader->assertion;
  int index = find_name (assertion, typed);

  if (index >= 0 || assertion->n_names == KL_MAX_NAMES)
    return index;

  KlLineName *name = &assertion->names[assertion->n_names];
  name->typed = kl_pool_adopt (learner->pool, g_strdup (typed));
  name->n_senses = kl_learner_list_senses (learner, typed, name->senses);
  name->is_new = name->n_senses == 0;
  if (name->is_new)
    name->n_senses = kl_learner_add_alike (learner, typed, NULL, ~(KlMask) 0, name->senses, 0);
  name->symbol = kl_pool_adopt (learner->pool, dup_symbol (learner->facts, name));
  return assertion->n_names++;
}

gboolean
kl_learner_knows (const KlLearner *learner, const char *name)
{
  KlSense senses[KL_MAX_SENSES];

  return kl_learner_list_senses (learner, name, senses) > 0;
}

static gboolean
defines (const char *name, gpointer data)
{
  const KlReader *reader = data;
  int index = find_name (reader->assertion, name);

  /* A name that the line is about to define means nothing within it, so "s = 5 s" has seconds. */
  return index >= 0 ? index != reader->assertion->subject || !reader->assertion->names[index].is_new
                    : kl_learner_knows (reader->learner, name);
}

static gboolean
look_up (const char *name, KlValue *value, gpointer data, GError **error)
{
  const KlReader *reader = data;
  int index = kl_reader_add_name (reader, name);

  if (index < 0)
    return kl_fail (error, KL_ERROR_LIMIT, _ ("An equation can have at most %d names."), KL_MAX_NAMES);
  *value = kl_value_from_variable (index, reader->assertion->names[index].senses[0].dimension);
  return TRUE;
}

static gboolean
check_undefined (const char *name, KlWordUse use, gpointer data, GError **error)
{
  KlReader *reader = data;

  if (use != KL_WORD_LONE_UNKNOWN && use != KL_WORD_UNKNOWN
      && (use != KL_WORD_LONE_UNIT || g_str_equal (name, "g")))
    return TRUE;
  g_free (reader->unknown);
  reader->unknown = g_strdup (name);
  return kl_fail (error, KL_ERROR_UNKNOWN_NAME,
                  _ ("“%s” has no meaning yet. Give it one in a line of its own, as in “%s = …”."), name,
                  name);
}

KlScope
kl_reader_get_scope (KlReader *reader)
{
  return (KlScope){ defines, look_up, reader };
}

/* Each reading of @text, the likeliest first. Spaces stand for what comes before it in the line, so that
 * an error counts its characters from the line's start. */
static GArray *
read_formulas (KlReader *reader, const char *text, int place, GError **error)
{
  KlScope scope = { defines, look_up, reader, NULL, check_undefined, TRUE };
  g_autofree char *padded = g_strdup_printf ("%*s%s", place, "", text);
  g_autoptr (GArray) formulas = g_array_new (FALSE, FALSE, sizeof (KlTypedFormula));
  KlTypedFormula best;

  g_clear_pointer (&reader->unknown, g_free);
  if (!kl_formula_read (
          reader->learner->pool, padded,
          (KlFormulaSyntax){ &scope, KL_UNITS_OPTIONAL, .others = formulas, .stop = &reader->stop }, &best,
          NULL, error))
    return NULL;
  g_array_prepend_val (formulas, best);
  return g_steal_pointer (&formulas);
}

/* A symbol such as F_g, which nothing defines, may be any quantity of the kind that its letter suggests. */
static gboolean
guess_name (const KlReader *reader, const char *word)
{
  KlSense senses[KL_MAX_SENSES];
  g_autofree char *symbol = kl_symbol_dup_spelling (word);

  return (symbol != NULL || strchr (word, '_') != NULL) && find_name (reader->assertion, word) < 0
         && kl_learner_add_alike (reader->learner, word, NULL, ~(KlMask) 0, senses, 0) > 0
         && kl_reader_add_name (reader, word) >= 0;
}

static GArray *
read_with_guesses (KlReader *reader, const char *text, int place, GError **error)
{
  for (int n_guesses = 0;; n_guesses++)
    {
      g_autoptr (GError) refusal = NULL;
      GArray *formulas = read_formulas (reader, text, place, &refusal);

      if (formulas != NULL)
        return formulas;
      if (reader->unknown == NULL || n_guesses == MOST_GUESSES || !guess_name (reader, reader->unknown))
        {
          g_propagate_error (error, g_steal_pointer (&refusal));
          return NULL;
        }
    }
}

/* One tree with ± wherever the two have opposite signs. */
static const KlExpr *
join_signs (KlPool *pool, const KlExpr *plus, const KlExpr *minus)
{
  if (plus == NULL || minus == NULL)
    return plus;
  if (minus->kind == KL_EXPR_NEGATE && plus->kind != KL_EXPR_NEGATE)
    return kl_expr_new (pool, KL_EXPR_PLUS_MINUS, kl_expr_number (pool, 0), plus, 0);
  if (plus->a == NULL)
    return plus;
  return kl_expr_place (
      pool,
      kl_expr_new (pool,
                   plus->kind == KL_EXPR_ADD && minus->kind == KL_EXPR_SUBTRACT ? KL_EXPR_PLUS_MINUS
                                                                                : plus->kind,
                   join_signs (pool, plus->a, minus->a), join_signs (pool, plus->b, minus->b), plus->number),
      plus->start, plus->end);
}

/* What a side may also mean: lb as a force, the mu of ½mu² as two names, all of 2π below the line, and the
 * comma of 1,635 as a decimal point. */
static gboolean
read_second_spelling (KlReader *reader, int side, const char *text, int place, GError **error)
{
  static const char *const spellings[][2] = { { "(?<![a-z])(lbs?|pounds?)\\b", "lbf" },
                                              { "mu(?=²|\\^2)", "m u" },
                                              { "1/(2 ?(π|pi))", "(1/(\\1))" },
                                              { "(?<=\\d),(?=\\d{3}\\b)", "." } };
  g_autofree char *second = g_strdup (text);

  for (guint i = 0; i < G_N_ELEMENTS (spellings) && strpbrk (text, "lpu/,") != NULL; i++)
    {
      g_autoptr (GRegex) regex = g_regex_new (spellings[i][0], 0, 0, NULL);
      g_autofree char *before = second;

      second = g_regex_replace (regex, before, -1, 0, spellings[i][1], 0, NULL);
    }

  g_autoptr (GArray) formulas =
      !g_str_equal (second, text) ? read_formulas (reader, second, place, NULL) : NULL;
  return formulas == NULL
         || kl_assertion_add_readings (reader->assertion, reader->learner, side, formulas, NULL, error);
}

/* The T of "25T" is hardly a tesla. */
static void
guess_letters (const KlReader *reader, const char *text)
{
  for (const char *at = text; *at != '\0'; at++)
    if (at > text && g_ascii_isdigit (at[-1]) && strchr ("THVFAdt", *at) != NULL && !g_ascii_isalpha (at[1])
        && !kl_learner_knows (reader->learner, (char[]){ *at, '\0' }))
      guess_name (reader, (char[]){ *at, '\0' });
}

gboolean
kl_reader_read_side (KlReader *reader, int side, const char *text, int place, GError **error)
{
  g_autoptr (GString) plus = g_string_new (text), minus = g_string_new (text);
  gboolean has_two_signs =
      g_string_replace (plus, "±", "+", 0) > 0 && g_string_replace (minus, "±", "-", 0) > 0;
  guess_letters (reader, text);

  g_autoptr (GArray) first = read_with_guesses (reader, plus->str, place, error);
  g_autoptr (GArray) second =
      first != NULL && has_two_signs ? read_formulas (reader, minus->str, place, NULL) : NULL;
  const KlExpr *shown = NULL;

  if (first == NULL)
    return FALSE;
  if (second != NULL)
    shown = join_signs (reader->learner->pool, g_array_index (first, KlTypedFormula, 0).relation.left,
                        g_array_index (second, KlTypedFormula, 0).relation.left);
  reader->assertion->has_two_signs = has_two_signs;
  return read_second_spelling (reader, side, plus->str, place, error)
         && kl_assertion_add_readings (reader->assertion, reader->learner, side, first, shown, error)
         && (second == NULL
             || kl_assertion_add_readings (reader->assertion, reader->learner, side, second, shown, error));
}

GArray *
kl_reader_try (KlReader *reader, const char *text)
{
  int n_names = reader->assertion->n_names;
  GArray *formulas = read_formulas (reader, text, 0, NULL);

  reader->assertion->n_names = n_names;
  return formulas;
}
