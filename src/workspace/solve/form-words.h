/* The text that a Solve form was filled in from. */
#pragma once

#include "physics/expr/evaluate.h"
#include "physics/solve/direction.h"
#include "physics/units/unit.h"

typedef struct
{
  char *text;     /* NULL where it was typed into the fields */
  char *told;     /* as in reading/told.h; or NULL */
  gboolean waits; /* for an answer to a question. Nothing is solved, since a given may be missing */
  /* What the text asks for, and how: */
  KlMask asked;
  gboolean is_size;
  KlRopeEnd rope_end;
  KlUnit unit; /* it may have no terms */
} KlFormWords;

static inline void
kl_form_words_clear (KlFormWords *words)
{
  g_free (words->text);
  g_free (words->told);
  *words = (KlFormWords){ 0 };
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KlFormWords, kl_form_words_clear)

static inline KlFormWords
kl_form_words_copy (const KlFormWords *words)
{
  KlFormWords copy = *words;

  copy.text = g_strdup (words->text);
  copy.told = g_strdup (words->told);
  return copy;
}

static inline void
kl_form_words_set (KlFormWords *words, const KlFormWords *other)
{
  KlFormWords copy = kl_form_words_copy (other);

  kl_form_words_clear (words);
  *words = copy;
}
