/* The spellings of units that are offered, to complete a word or to correct one. */
#pragma once

#include <glib.h>

/* Strings. Those with an unusual prefix are listed only where @word starts with it. */
GPtrArray *kl_spellings_list (const char *word);
/* The known spelling nearest to a misspelt word, or NULL. */
char *kl_spellings_suggest (const char *word);
