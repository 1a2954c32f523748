/* One step of a problem in words: the givens of one form and the quantity to find, or a conversion. */
#pragma once

#include "physics/solve/direction.h"
#include "physics/solve/problem.h"
#include "physics/units/conversion.h"
#include "workspace/reading/givens.h"

/* What it would help most to be told. */
typedef enum
{
  KL_QUESTION_NONE,
  KL_QUESTION_SET_UP,
  KL_QUESTION_PHRASE,  /* how some words come into it */
  KL_QUESTION_ROLE,    /* what a quantity stands for */
  KL_QUESTION_ASK,     /* which quantity is asked for */
  KL_QUESTION_MISSING, /* what else is given */
  KL_QUESTION_SPLIT,   /* which of two answers is meant */
  KL_QUESTION_TOO_MUCH,
} KlQuestionKind;

typedef struct
{
  KlQuestionKind kind;
  const char *text;   /* translated */
  KlPassage passage;  /* that it is about */
  const char *rivals; /* the meanings that it wavers between, as in the cues; or NULL */
} KlReaderQuestion;

/* Its strings last as long as its reading. */
typedef struct
{
  int number;          /* of the thing that is asked, from 0 */
  gboolean is_interim; /* it only finds what the next step needs, and has that one's number */
  KlPassage part, letter, asking;
  const KlMention *converted; /* where it is a conversion; otherwise NULL */
  const char *unit;           /* that the answer is wanted in; it may be empty */

  KlGivens givens; /* as fields take them, and none is open; where it is in doubt, those that are sure */
  KlMask carried;  /* the givens that an earlier step found */
  int asked;       /* or KL_NO_QUANTITY */
  gboolean is_size;
  KlRopeEnd rope_end;
  gboolean counts_from_start; /* its heights do, as the question has them */
  KlReaderQuestion question;

  gboolean is_solved; /* and so has the following */
  int stage;          /* of the reading's sheet, from 1 */
  guint solution;
  KlValues values;
  KlConversion answer;
} KlReadStep;
