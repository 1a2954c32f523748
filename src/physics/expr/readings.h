/* Many words have two meanings: lb, or a name that spells a unit. Each reading of a text is tried, and the
 * one that makes most sense is taken. */
#pragma once

#include "physics/units/scanner.h"

typedef struct
{
  /* Reads the text once, with the meanings that @scanner holds. */
  gboolean (*read) (KlScanner *scanner, gconstpointer request, gpointer result, GError **error);
  gconstpointer request;
  gsize result_size;     /* a result starts with its KlValue */
  const KlScope *scope;  /* or NULL */
  gboolean is_expected;  /* a wrong dimension makes @read fail, so any success makes sense */
  gboolean prefers_open; /* as an equation does, which is there to be solved */
  GArray *others;        /* optional: takes the result of each reading that works, but is not chosen */
} KlReader;

/* @notes may be NULL. */
gboolean kl_reader_choose (const KlReader *reader, gpointer result, GPtrArray *notes, GError **error);
/* Fails where a lone letter that was read as a unit, in a text that came to @value, was surely a name. */
gboolean kl_scanner_check_lone_letter (const KlScanner *scanner, const KlValue *value, GError **error);
