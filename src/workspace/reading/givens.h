/* The givens of one stage, as a reading proposes them. A plain value. */
#pragma once

#include "physics/expr/expr.h"
#include "workspace/reading/mentions.h"

#define KL_MAX_PROPOSED 24

typedef struct
{
  const char *name, *value; /* as in a sheet */
  KlMention *mention;       /* NULL where it is implied, typed or carried over */
  const char *pattern;      /* with a mention: @value with @ in its place, as in "-@" */
  KlPassage phrase;         /* that implies it; it may be empty */
} KlProposed;

typedef struct
{
  KlProposed of[KL_MAX_PROPOSED];
  int count;
} KlGivens;

const KlProposed *kl_givens_find (const KlGivens *givens, const char *name);
/* FALSE where the quantity already has another value. The value "?" gives way to any other. */
gboolean kl_givens_add (KlGivens *givens, KlProposed given);
gboolean kl_givens_add_all (KlGivens *givens, const KlGivens *others);
/* Adds those of @others for which there is no value yet. */
void kl_givens_fill_in (KlGivens *givens, const KlGivens *others);
void kl_givens_remove (KlGivens *givens, const char *name);
/* Each of @others takes the place of any given of its name. One with an empty value leaves none. */
void kl_givens_replace (KlGivens *givens, const KlGivens *others);
gboolean kl_givens_has_mention (const KlGivens *givens);
/* "v0 = 0; t = 3 s; " */
void kl_givens_write (const KlGivens *givens, GString *text);

static inline gboolean
kl_proposed_is_open (const KlProposed *given)
{
  return g_str_equal (given->value, "?");
}
