/* What a person has told the reader about one text. It is a string to which each entry is appended, so that
 * it can be kept, compared and undone. A later entry replaces an earlier one on the same point. */
#pragma once

#include <glib.h>

/* Says that a quantity or a phrase is set aside, as in the cues. */
#define KL_ASIDE "-"
/* The set-up of a problem that only converts a quantity. */
#define KL_CONVERSION "units"

/* What each is numbered by, and what it holds. */
typedef enum
{
  KL_TOLD_SET_UP,  /* 0: the name of a set-up in Solve */
  KL_TOLD_ROLE,    /* a quantity's first character: a meaning, as in the cues */
  KL_TOLD_PHRASE,  /* a phrase's first character: the same */
  KL_TOLD_ASK,     /* a thing that is asked, from 0: the same */
  KL_TOLD_GIVEN,   /* the same, with a quantity's name: the text of its field */
  KL_TOLD_WHOLE,   /* the same: anything, to say that nothing else is given */
  KL_TOLD_STEP,    /* 0: the step in hand */
  KL_TOLD_LINES,   /* a step: the learner's lines, while another is in hand */
  KL_TOLD_NAMED,   /* a mark's first character: anything, once the learner has given it its role */
  KL_TOLD_GRAVITY, /* 0: the g that is assumed, in m/s² */
} KlTopic;

typedef GHashTable KlTold;

/* @text may be NULL. One that cannot be read tells nothing. */
KlTold *kl_told_read (const char *text);
/* NULL where nothing was told. */
const char *kl_told_get (KlTold *told, KlTopic topic, int number);
const char *kl_told_get_given (KlTold *told, int number, const char *name);
/* The usual one, unless another was told. */
double kl_told_get_gravity (KlTold *told);

/* An entry, to be appended. */
char *kl_told_dup_entry (KlTopic topic, int number, const char *value);
char *kl_told_dup_given (int number, const char *name, const char *value);
