/* "1,500" is the one way of writing a number that depends on the locale, so a file has to say what it means.
 */
#pragma once

#include "workspace/files/key-text.h"

#define KL_COMMA_KEY "Comma"

typedef enum
{
  KL_COMMA_UNSAID,
  KL_COMMA_DECIMAL,
  KL_COMMA_THOUSANDS
} KlComma;

/* Leaves @comma alone where the group does not say. */
gboolean kl_comma_read (const KlKeyGroup *group, KlComma *comma, GError **error);
/* Adds the key, for this locale, if any value in the group needs it. */
void kl_comma_write (KlKeyGroup *group);
/* Whether @text has a number such as 9,81, whose comma can only be a decimal mark. */
gboolean kl_comma_is_plainly_decimal (const char *text);
/* @text, changed no more than it must be for this locale to read it as was meant. In a list, spaces part
 * numbers and do not group digits. */
char *kl_comma_dup_settled (const char *text, KlComma comma, gboolean is_list, GError **error);
