/* "7QDK-3XM9": four characters for a template, three for a seed, and one that catches typing mistakes. */
#pragma once

#include <glib.h>

#define KL_N_SEEDS 32768

typedef struct
{
  guint32 tag, seed;
} KlCode;

/* Twenty bits of a hash that ignores spaces and ASCII letter case. */
guint32 kl_code_make_tag (const char *identity);
char *kl_code_to_string (KlCode code);
/* In any letter case, with or without spaces and dashes. O is read as 0, and I and L as 1. */
gboolean kl_code_read (const char *text, KlCode *code, GError **error);
