/* The rows of data/cues.txt, which describes its own format. They last as long as the program. */
#pragma once

#include "physics/solve/model.h"

typedef enum
{
  KL_CUE_WORD,
  KL_CUE_SPELL,
  KL_CUE_SET_UP,
  KL_CUE_BEYOND,
  KL_CUE_ROLE,
  KL_CUE_IMPLY,
  KL_CUE_ASK,
  KL_CUE_BODY,
  KL_N_CUE_TYPES,
} KlCueType;

typedef struct
{
  GStrv names; /* of a word or a set-up, its own; of a spelling, what is written; of a body, its models;
                  otherwise its set-ups */
  const char *subject; /* a set-up's model, or the kind of quantity that a role is for */
  const char *meaning; /* of a set-up, the quantities that last from part to part */
  const char *pattern;
  GRegex *regex; /* made when it is first needed */
} KlCue;

/* A stretch of text, in bytes. */
typedef struct
{
  int start, end;
} KlStretch;

/* An array of KlCue, in the file's order. */
const GPtrArray *kl_cues_get (KlCueType type);
KlCue *kl_cues_get_word (const char *name);
const GRegex *kl_cue_get_regex (KlCue *cue);
/* @set_up may be NULL, and then only a cue for every set-up holds. */
gboolean kl_cue_holds_in (const KlCue *cue, const KlCue *set_up);
gboolean kl_cue_matches (KlCue *cue, const char *text);
/* The first match that lies in @within; with @is_anchored, only at its start. @found may be NULL. */
gboolean kl_cue_find (KlCue *cue, const char *text, KlStretch within, gboolean is_anchored, KlStretch *found);

static inline gboolean
kl_word_find (const char *name, const char *text, KlStretch within, KlStretch *found)
{
  return kl_cue_find (kl_cues_get_word (name), text, within, FALSE, found);
}

static inline char *
kl_stretch_dup (KlStretch stretch, const char *text)
{
  return g_strndup (text + stretch.start, stretch.end - stretch.start);
}

static inline gboolean
kl_stretch_holds (KlStretch stretch, int place)
{
  return place >= stretch.start && place < stretch.end;
}
