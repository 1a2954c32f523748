#include "physics/expr/dimension-check.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "physics/expr/dimensions.h"
#include "physics/expr/formula.h"
#include "physics/units/quantity.h"

#define MOST_CHARACTERS 200
#define MOST_TRIALS 1024

/* A symbol that was stated, or met in some reading of the formula. Its place is its variable. */
typedef struct
{
  const char *symbol;
  KlMeaning meanings[KL_MAX_MEANINGS];
  guint n_meanings;
  gboolean is_stated;
} Entry;

typedef struct
{
  KlPool *pool;
  Entry entries[KL_MAX_VARIABLES];
  int n_entries;
  GHashTable *verdicts; /* of defines (), which is asked of each piece of mgh again and again */
} Glossary;

static gboolean
refuse_size (GError **error)
{
  return kl_fail (error, KL_ERROR_LIMIT,
                  _ ("This formula is too long to check. The limit is %d terms and %d symbols."),
                  KL_MAX_CHECKED_TERMS, KL_MAX_CHECKED_SYMBOLS);
}

static int
find_entry (const Glossary *glossary, const char *name, const char *spelling)
{
  for (int i = 0; i < glossary->n_entries; i++)
    if (g_str_equal (glossary->entries[i].symbol, spelling != NULL ? spelling : name))
      return i;
  return -1;
}

static Entry *
add_entry (Glossary *glossary, const char *name, GError **error)
{
  g_autofree char *spelling = kl_symbol_dup_spelling (name);
  int index = find_entry (glossary, name, spelling);

  if (index >= 0)
    return &glossary->entries[index];
  if (glossary->n_entries == KL_MAX_VARIABLES)
    {
      refuse_size (error);
      return NULL;
    }

  Entry *entry = &glossary->entries[glossary->n_entries++];
  entry->symbol = kl_pool_adopt (glossary->pool, g_strdup (spelling != NULL ? spelling : name));
  entry->n_meanings = kl_symbol_list_meanings (entry->symbol, entry->meanings);
  return entry;
}

static gboolean
defines (const char *name, gpointer data)
{
  Glossary *glossary = data;
  gpointer verdict;

  if (!g_hash_table_lookup_extended (glossary->verdicts, name, NULL, &verdict))
    {
      g_autofree char *spelling = kl_symbol_dup_spelling (name);

      verdict = spelling != NULL || find_entry (glossary, name, NULL) >= 0 ? glossary : NULL;
      g_hash_table_insert (glossary->verdicts, g_strdup (name), verdict);
    }
  return verdict != NULL;
}

static gboolean
look_up (const char *name, KlValue *value, gpointer data, GError **error)
{
  Glossary *glossary = data;
  const Entry *entry = add_entry (glossary, name, error);

  if (entry != NULL)
    *value = kl_value_from_variable ((int) (entry - glossary->entries), entry->meanings[0].dimension);
  return entry != NULL;
}

static gboolean
check_undefined (const char *name, KlWordUse use, gpointer data, GError **error)
{
  return use != KL_WORD_LONE_UNKNOWN
         || kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("Say under Symbols what “%s” is, as in “%s: m/s”."),
                     name, name);
}

/* A word, a dimension such as L/T², or a unit. */
static gboolean
read_meaning (KlPool *pool, const char *text, KlMeaning *meaning, GError **error)
{
  static const char *const letters[] = { "M", "L", "T", NULL };
  static const KlDimension bases[] = { { .power[KL_BASE_MASS] = 1 },
                                       { .power[KL_BASE_LENGTH] = 1 },
                                       { .power[KL_BASE_TIME] = 1 } };
  KlVariables variables = { letters, bases };
  KlScope scope = kl_variables_get_scope (&variables);
  KlTypedFormula formula;
  KlConversion amount;

  if (kl_meaning_find (text, meaning))
    return TRUE;
  if (text[strcspn (text, "abcdefghijklmnopqrstuvwxyz")] == '\0'
      && kl_formula_read (pool, text, (KlFormulaSyntax){ &scope }, &formula, NULL, NULL))
    *meaning = (KlMeaning){ NULL, formula.value.dimension };
  else if (kl_quantity_convert (text, NULL, NULL, &amount, NULL, NULL))
    *meaning = (KlMeaning){ NULL, amount.value.dimension };
  else
    return kl_fail (error, KL_ERROR_UNKNOWN_NAME,
                    _ ("“%s” is neither a kind of quantity, such as force, nor a unit."), text);
  return TRUE;
}

static gboolean
read_stated (Glossary *glossary, const char *text, GError **error)
{
  g_autofree char *plain = kl_scanner_normalize (text, error);
  g_auto (GStrv) items = plain != NULL ? g_strsplit_set (plain, ",;", -1) : NULL;

  for (char **item = items; items != NULL && *item != NULL; item++)
    {
      if (*g_strstrip (*item) == '\0')
        continue;

      const char *end = kl_name_skip (*item), *rest = end + strspn (end, " ");
      g_autofree char *name = g_strndup (*item, end - *item);
      if (name[0] == '\0' || (*rest != ':' && *rest != '=') || rest[1] == '\0')
        return kl_fail (error, KL_ERROR_SYNTAX,
                        _ ("“%s” should be a symbol and what it is, as in “T: tension” or “k: N/m”."), *item);

      Entry *entry = add_entry (glossary, name, error);
      rest += 1 + strspn (rest + 1, " ");
      if (entry == NULL)
        return FALSE;
      entry->is_stated = TRUE;
      entry->n_meanings = !g_str_equal (rest, "?");
      if (entry->n_meanings > 0 && !read_meaning (glossary->pool, rest, entry->meanings, error))
        return FALSE;
    }
  return plain != NULL;
}

static gboolean
add_terms (KlDimensionCheck *check, const KlExpr *expr, const char *sign)
{
  gboolean is_first = !kl_expr_is_sum (expr);

  if (!is_first && !add_terms (check, expr->a, sign))
    return FALSE;
  if (check->n_terms == KL_MAX_CHECKED_TERMS)
    return FALSE;
  check->terms[check->n_terms++] = is_first
                                       ? (KlCheckedTerm){ expr, sign }
                                       : (KlCheckedTerm){ expr->b, expr->kind == KL_EXPR_ADD ? "+" : "−" };
  return TRUE;
}

/* The power to which @variable stands in @expr shows in a base that no formula uses. */
static gboolean
find_from_term (KlDimension *dimensions, const KlExpr *expr, KlDimension wanted, int variable)
{
  KlDimension rest;

  dimensions[variable] = (KlDimension){ .power[KL_BASE_STEP] = 6 };
  if (!kl_expr_get_dimension (expr, dimensions, &rest) || rest.power[KL_BASE_STEP] == 0)
    return FALSE;

  double power = rest.power[KL_BASE_STEP] / 6.0;
  rest.power[KL_BASE_STEP] = 0;
  return kl_dimension_raise (kl_dimension_multiply (wanted, rest, -1), 1 / power, &dimensions[variable]);
}

/* Gives a dimension to what @open variables it can. @wanted is that of @expr, or NULL where that is free. */
static void
find_open (KlDimension *dimensions, const KlExpr *expr, const KlDimension *wanted, KlMask *open)
{
  static const KlDimension number = { 0 };
  KlMask own = expr != NULL ? expr->variables & *open : 0;
  KlDimension known;

  if (own == 0)
    return;
  if (wanted != NULL && kl_mask_count (own) == 1
      && find_from_term (dimensions, expr, *wanted, kl_mask_first (own)))
    {
      *open &= ~own;
      return;
    }
  for (int side = 0; side < 2 && kl_expr_is_sum (expr) && wanted == NULL; side++)
    {
      const KlExpr *term = side == 0 ? expr->a : expr->b;

      if ((term->variables & *open) == 0 && !kl_expr_is (term, 0)
          && kl_expr_get_dimension (term, dimensions, &known))
        wanted = &known;
    }
  if (!kl_expr_is_sum (expr))
    wanted = expr->kind >= KL_EXPR_EXP ? &number : NULL;
  find_open (dimensions, expr->a, wanted, open);
  find_open (dimensions, expr->b, expr->kind == KL_EXPR_RAISE ? &number : wanted, open);
}

static void
judge_terms (KlDimensionCheck *check)
{
  KlCheckedTerm *end = check->terms + check->n_terms;
  guint most = 0;

  for (KlCheckedTerm *term = check->terms; term < end; term++)
    term->verdict = kl_expr_is (term->expr, 0) ? KL_TERM_ZERO
                    : kl_expr_get_dimension (term->expr, check->dimensions, &term->dimension)
                        ? KL_TERM_FITS
                        : KL_TERM_BROKEN;
  for (const KlCheckedTerm *term = check->terms; term < end; term++)
    {
      guint alike = 0;

      for (const KlCheckedTerm *other = term; other < end && term->verdict == KL_TERM_FITS; other++)
        alike += other->verdict == KL_TERM_FITS && kl_dimension_matches (term->dimension, other->dimension);
      if (alike > most)
        check->common = term->dimension;
      most = MAX (most, alike);
    }
  check->n_faults = 0;
  for (KlCheckedTerm *term = check->terms; term < end; term++)
    {
      if (term->verdict == KL_TERM_FITS && !kl_dimension_matches (term->dimension, check->common))
        term->verdict = KL_TERM_ODD;
      check->n_faults += term->verdict >= KL_TERM_ODD;
    }
}

/* @trial picks a meaning for each symbol, as digits do. Returns how far they are from the likeliest. */
static guint
try_meanings (KlDimensionCheck *check, const Glossary *glossary, const KlExpr *whole, guint trial,
              KlMask *open)
{
  guint distance = 0;

  *open = 0;
  for (KlCheckedSymbol *symbol = check->symbols; symbol < check->symbols + check->n_symbols; symbol++)
    {
      const Entry *entry = &glossary->entries[symbol->variable];
      guint rank = trial % MAX (entry->n_meanings, 1);

      trial /= MAX (entry->n_meanings, 1);
      distance += rank;
      symbol->meaning = entry->meanings[rank];
      symbol->origin = entry->n_meanings == 0 ? KL_SYMBOL_FOUND
                       : entry->is_stated     ? KL_SYMBOL_STATED
                       : rank > 0             ? KL_SYMBOL_OTHER
                                              : KL_SYMBOL_USUAL;
      check->dimensions[symbol->variable] = symbol->meaning.dimension;
      *open |= entry->n_meanings == 0 ? KL_BIT (symbol->variable) : 0;
    }
  for (KlMask before = 0; before != *open;)
    {
      before = *open;
      find_open (check->dimensions, whole, NULL, open);
    }
  for (KlCheckedSymbol *symbol = check->symbols; symbol < check->symbols + check->n_symbols; symbol++)
    if (symbol->origin == KL_SYMBOL_FOUND)
      symbol->meaning = (KlMeaning){ NULL, check->dimensions[symbol->variable] };
  judge_terms (check);
  return distance;
}

static gboolean
choose_meanings (KlDimensionCheck *check, const Glossary *glossary, const KlExpr *whole, GError **error)
{
  guint n_trials = 1, best = 0, lowest = G_MAXUINT;
  KlMask open;

  for (guint i = 0; i < check->n_symbols; i++)
    n_trials *= MAX (glossary->entries[check->symbols[i].variable].n_meanings, 1);
  for (guint trial = 0; trial < MIN (n_trials, MOST_TRIALS); trial++)
    {
      guint distance = try_meanings (check, glossary, whole, trial, &open);
      /* A few other meanings may mend a formula, but with many almost any formula could be mended. */
      guint rating =
          distance + (check->n_faults > 0 ? 2 * check->n_faults + KL_MAX_MEANINGS + distance / 2 : 0);

      best = rating < lowest ? trial : best;
      lowest = MIN (lowest, rating);
    }
  try_meanings (check, glossary, whole, best, &open);
  if (open == 0)
    return TRUE;

  g_autofree char *name = kl_math_flatten_symbol (glossary->entries[kl_mask_first (open)].symbol);
  return check_undefined (name, KL_WORD_LONE_UNKNOWN, NULL, error);
}

static gboolean
add_symbols (KlDimensionCheck *check, const Glossary *glossary, const KlExpr *expr, KlMask *seen)
{
  if (expr == NULL || (expr->variables & ~*seen) == 0)
    return TRUE;
  if (expr->kind != KL_EXPR_VARIABLE)
    return add_symbols (check, glossary, expr->a, seen) && add_symbols (check, glossary, expr->b, seen);
  if (check->n_symbols == KL_MAX_CHECKED_SYMBOLS)
    return FALSE;

  int variable = kl_mask_first (expr->variables);
  check->symbols[check->n_symbols++] = (KlCheckedSymbol){ glossary->entries[variable].symbol, variable };
  *seen |= expr->variables;
  return TRUE;
}

KlDimensionCheck *
kl_dimension_check_new (const char *formula, const char *stated, GError **error)
{
  g_autoptr (KlDimensionCheck) check = g_new0 (KlDimensionCheck, 1);
  g_autofree Glossary *glossary = g_new0 (Glossary, 1);
  g_autofree char *plain = kl_scanner_normalize (formula, error);
  g_autoptr (GHashTable) verdicts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  KlScope scope = { defines, look_up, glossary, NULL, check_undefined, TRUE };
  KlTypedFormula read;
  KlMask seen = 0;

  glossary->verdicts = verdicts;
  glossary->pool = check->pool = kl_pool_new ();
  if (plain == NULL || !read_stated (glossary, stated, error))
    return NULL;
  if (g_utf8_strlen (plain, -1) > MOST_CHARACTERS)
    {
      refuse_size (error);
      return NULL;
    }

  gboolean is_relation =
      strpbrk (plain, "=<>") != NULL || strstr (plain, "≤") != NULL || strstr (plain, "≥") != NULL;
  if (!kl_formula_read (check->pool, formula,
                        (KlFormulaSyntax){ &scope, KL_UNITS_UNCHECKED, .is_relation = is_relation }, &read,
                        NULL, error))
    return NULL;

  const KlExpr *left = read.relation.left, *right = is_relation ? read.relation.right : NULL;
  const KlExpr *whole = is_relation ? kl_expr_new (check->pool, KL_EXPR_SUBTRACT, left, right, 0) : left;
  char *sign = kl_pool_adopt (check->pool,
                              g_strdup (is_relation ? kl_relation_kind_get_sign (read.relation_kind) : ""));
  if (!add_terms (check, left, "") || (is_relation && !add_terms (check, right, g_strstrip (sign)))
      || !add_symbols (check, glossary, whole, &seen))
    {
      refuse_size (error);
      return NULL;
    }
  return choose_meanings (check, glossary, whole, error) ? g_steal_pointer (&check) : NULL;
}

void
kl_dimension_check_free (KlDimensionCheck *check)
{
  kl_pool_free (check->pool);
  g_free (check);
}
