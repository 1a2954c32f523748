/* The words that people put around a value: "minus 17", "28 m deep", "27 N, using g = 9.8". */
#pragma once

#include "physics/solve/direction.h"

typedef enum
{
  KL_WAY_FIRM,    /* "down", "backwards" */
  KL_WAY_LOOSE,   /* "left", "below": it depends on where one stands */
  KL_WAY_SLOWING, /* "deceleration", which says nothing of a distance or a time */
  KL_WAY_AXIS,    /* "taking down as positive" */
} KlWayKind;

typedef struct
{
  char *value;           /* the number with its unit */
  char *words;           /* all the rest */
  KlDirection direction; /* with no reference for "on the negative side" */
  KlWayKind kind;
  gboolean mentions_way; /* in a remark, so perhaps of something else */
} KlAnswerWords;

/* FALSE unless @text starts with a number, or with words that lead up to one. Words that are not known stay
 * in the value. */
gboolean kl_answer_words_read (KlAnswerWords *self, const char *text);
void kl_answer_words_clear (KlAnswerWords *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KlAnswerWords, kl_answer_words_clear)
