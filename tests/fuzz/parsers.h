/* Each parser of Kinelab's own behind one entry point, for libFuzzer and for the test that replays its seeds.
 */
#pragma once

#include <glib.h>

typedef struct
{
  const char *name;
  /* Reads any bytes and uses the result as the programs would. Returns whether they were accepted, and aborts
   * on a result that is not sound, such as a number that is not finite or a refusal with no cause. */
  gboolean (*read) (const char *bytes, gsize length);
} KlParser;

/* Ends with a NULL name. */
extern const KlParser kl_parsers[];

/* Both are arrays of GBytes. Seeds are cut from the project's data and tests. Kept inputs, in kept/NAME, once
 * showed a fault. */
GPtrArray *kl_parser_load_seeds (const KlParser *parser);
GPtrArray *kl_parser_load_kept (const KlParser *parser);
