/* The quantities in a problem's text, and its outline: the text with <speed> or the like for each, and ¶ for
 * the letter of each part. Cues are matched against the outline. */
#pragma once

#include "physics/units/value.h"
#include "workspace/reading/cues.h"

typedef struct
{
  int start, end; /* characters of the original text */
  char *text;     /* as a sheet can read it */
  double number;  /* in @unit */
  KlUnit unit;
  double si;
  const char *kind;   /* as in the cues */
  KlStretch outlined; /* its place in the outline */
  const char *cued;   /* the meanings that its cue proposes, or NULL */
  char *role;         /* the quantity that it gives in the reading, or NULL */
} KlMention;

/* Returns an array of KlMention, and appends to @outline. */
GArray *kl_mentions_find (const char *original, GString *outline);
/* Sets @cued. @set_up may be NULL. */
void kl_mention_find_cue (KlMention *mention, const char *outline, const KlCue *set_up);

static inline gboolean
kl_mention_is_aside (const KlMention *mention)
{
  return g_strcmp0 (mention->cued, "-") == 0;
}
