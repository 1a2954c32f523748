/* Reads one side of an equation, and collects the names in it. Private to tutor/. */
#pragma once

#include "physics/expr/formula.h"
#include "physics/tutor/assertion.h"

typedef struct
{
  const KlLearner *learner;
  KlAssertion *assertion;
  char *unknown; /* the last word that was refused */
  glong stop;    /* the character at which the last reading stopped */
} KlReader;

/* −1 where there is no room. */
int kl_reader_add_name (const KlReader *reader, const char *typed);
gboolean kl_learner_knows (const KlLearner *learner, const char *name);
gboolean kl_reader_read_side (KlReader *reader, int side, const char *text, int place, GError **error);
GArray *kl_reader_try (KlReader *reader, const char *text);
KlScope kl_reader_get_scope (KlReader *reader);
