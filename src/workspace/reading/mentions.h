/* The quantities in a problem's text, and its outline: the text with <speed> or the like for each, and ¶ for
 * the letter of each part. Cues are matched against the outline. */
#pragma once

#include "physics/units/value.h"
#include "workspace/reading/clean-text.h"
#include "workspace/reading/cues.h"
#include "workspace/reading/told.h"

typedef struct
{
  KlPassage passage;
  char *text;      /* as a sheet can read it */
  double number;   /* in @unit */
  gunichar letter; /* of an unknown such as T seconds, whose number is then 1; otherwise 0 */
  KlUnit unit;
  gboolean is_literal; /* it is one number, with or without a unit */
  double si;
  KlDimension dimension;
  const char *kind;   /* as in the cues */
  KlStretch outlined; /* its place in the outline */
  const char *cued;   /* the meanings that its cue proposes, or NULL */
  gboolean is_told;   /* a person gave it that meaning */
  gboolean restates;  /* it is the quantity before it, in another unit */
  char *role;         /* the quantity that it gives in the reading, or NULL */
} KlMention;

/* Returns an array of KlMention. The caller clears @outline. */
GArray *kl_mentions_find (const char *original, KlCleanText *outline);
/* Sets @cued, unless it is set. @set_up may be NULL. */
void kl_mention_find_cue (KlMention *mention, const char *outline, const KlCue *set_up);

static inline gboolean
kl_mention_is_aside (const KlMention *mention)
{
  return g_strcmp0 (mention->cued, KL_ASIDE) == 0;
}
