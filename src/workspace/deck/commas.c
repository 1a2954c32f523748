#include "workspace/deck/commas.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "physics/units/number-format.h"

#define IN_DOUBT "(?<![0-9.]|[0-9],)([1-9][0-9]{0,2}),([0-9]{3})(?![0-9]|[.,][0-9])"
/* The end of 1 500,250, whose comma is a decimal mark anywhere. */
#define NOT_AFTER_GROUP "(?!(?<=[0-9]\\h)[0-9]{3},)"

static const char *const names[] = { [KL_COMMA_DECIMAL] = "decimal", [KL_COMMA_THOUSANDS] = "thousands" };

static KlComma
get_local (void)
{
  return kl_number_locale_uses_comma () ? KL_COMMA_DECIMAL : KL_COMMA_THOUSANDS;
}

gboolean
kl_comma_read (const KlKeyGroup *group, KlComma *comma, GError **error)
{
  const KlKeyEntry *entry = kl_key_group_find (group, KL_COMMA_KEY);

  for (KlComma each = KL_COMMA_DECIMAL; entry != NULL && each <= KL_COMMA_THOUSANDS; each++)
    if (g_ascii_strcasecmp (entry->value, names[each]) == 0)
      {
        *comma = each;
        return TRUE;
      }
  return entry == NULL
         || kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("“%s” is not one of: %s."), entry->value,
                     "decimal, thousands")
         || kl_blame_line (entry->number, error);
}

void
kl_comma_write (KlKeyGroup *group)
{
  for (guint i = 0; i < group->entries->len; i++)
    {
      const char *value = ((const KlKeyEntry *) group->entries->pdata[i])->value;

      if (strchr (value, ',') != NULL && g_regex_match_simple (IN_DOUBT, value, 0, 0))
        kl_key_group_set (group, KL_COMMA_KEY, names[get_local ()], G_MAXINT);
    }
}

gboolean
kl_comma_is_plainly_decimal (const char *text)
{
  return strchr (text, ',') != NULL
         && g_regex_match_simple ("(?<![0-9.,])(0,[0-9]+|[0-9]+,([0-9]{1,2}|[0-9]{4,}))(?![0-9]|[.,][0-9])",
                                  text, 0, 0);
}

char *
kl_comma_dup_settled (const char *text, KlComma comma, gboolean is_list, GError **error)
{
  if (comma == get_local () || strchr (text, ',') == NULL)
    return g_strdup (text);

  g_autoptr (GRegex) doubt = g_regex_new (is_list ? IN_DOUBT : NOT_AFTER_GROUP IN_DOUBT, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  if (comma != KL_COMMA_UNSAID || !g_regex_match (doubt, text, 0, &match))
    return g_regex_replace (doubt, text, -1, 0, comma == KL_COMMA_DECIMAL ? "\\1.\\2" : "\\1\\2", 0, error);

  g_autofree char *left = g_match_info_fetch (match, 1), *right = g_match_info_fetch (match, 2);
  return kl_fail_null (error, KL_ERROR_SYNTAX,
                       _ ("%1$s,%2$s could be %1$s.%2$s or %1$s%2$s. Write one of those, or add the line "
                          "Comma=decimal or Comma=thousands."),
                       left, right);
}
