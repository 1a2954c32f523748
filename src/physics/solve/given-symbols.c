#include "physics/solve/given-symbols.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"

gboolean
kl_model_takes_symbol (const KlModel *model, int quantity, const char *text)
{
  return g_utf8_validate (text, -1, NULL)
         && (kl_model_find_quantity (model, text) == quantity
             || g_regex_match_simple ("^[A-Za-zα-ωµ](_?[0-9₀-₉]{1,2}|_[a-z]{1,3})?$", text,
                                      G_REGEX_DOLLAR_ENDONLY, 0));
}

static gboolean
is_same_symbol (const char *a, const char *b)
{
  g_autofree char *first = kl_name_fold (a), *second = kl_name_fold (b);

  return g_str_equal (first, second);
}

gboolean
kl_problem_give_symbol (KlProblem *problem, int quantity, const char *text, GError **error)
{
  KlGivenSymbols *symbols = &problem->symbols;
  g_autofree char *folded = kl_name_fold (text);
  /* A word such as "angle" stands for the usual symbol, but a letter such as u or m1 is kept. */
  gboolean is_letter = g_regex_match_simple ("^.[1-9]?$", folded, 0, 0)
                       || kl_model_find_quantity (problem->model, text) != quantity;
  const char *subscript = g_utf8_next_char (folded);
  g_autofree char *letter = g_strdup_printf ("%.*s%s%s", (int) (subscript - folded), folded,
                                             *subscript != '\0' ? "_" : "", subscript);

  if (kl_problem_find_given (problem, quantity) != NULL || kl_mask_has (symbols->mask, quantity))
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("This is given twice."));
  g_strlcpy (symbols->letters[quantity], is_letter ? letter : "", sizeof symbols->letters[quantity]);
  for (KlMask rest = (symbols->mask | kl_model_get_gravity (problem->model)) & ~KL_BIT (quantity); rest != 0;
       rest &= rest - 1)
    if (is_same_symbol (kl_problem_get_symbol (problem, kl_mask_first (rest)),
                        kl_problem_get_symbol (problem, quantity)))
      {
        symbols->letters[quantity][0] = '\0';
        return kl_fail (error, KL_ERROR_SYNTAX,
                        _ ("“%s” stands for another quantity already. To make two equal, use a sheet."),
                        text);
      }
  symbols->mask |= KL_BIT (quantity);
  return TRUE;
}

const char *
kl_problem_get_symbol (const KlProblem *problem, int quantity)
{
  const char *letter = problem->symbols.letters[quantity];

  return letter[0] != '\0' ? letter : problem->model->quantities[quantity].symbol;
}

int
kl_problem_find_symbol (const KlProblem *problem, const char *name)
{
  for (KlMask rest = problem->symbols.mask; rest != 0; rest &= rest - 1)
    if (problem->symbols.letters[kl_mask_first (rest)][0] != '\0'
        && is_same_symbol (problem->symbols.letters[kl_mask_first (rest)], name))
      return kl_mask_first (rest);
  return kl_model_find_quantity (problem->model, name);
}
