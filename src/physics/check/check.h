/* Judges a learner's answer against a key, and names the slip behind a wrong one. */
#pragma once

#include "physics/check/answer-key.h"

#define KL_USUAL_TOLERANCE 0.01

typedef enum
{
  KL_VERDICT_CORRECT,
  KL_VERDICT_CLOSE,
  KL_VERDICT_WRONG,
} KlVerdict;

typedef struct
{
  KlVerdict verdict;
  KlSlipSet mistakes;
  const char *title; /* translated: the verdict, or the slip that explains it best */
  char *message;     /* teaches, and never holds the answer */
  GPtrArray *notes;  /* on figures, and on how the answer was read */
  double value;      /* the learner's, in SI; NAN where it has the wrong dimension */
  double expected;   /* the nearest right value, in SI */
  guint solution;    /* the one that has it */
} KlCheck;

/* @key must be solved. @tolerance is a share of the right value. NULL where @text cannot be read. */
KlCheck *kl_check_new (const KlAnswerKey *key, const char *text, double tolerance, GError **error);
void kl_check_free (KlCheck *check);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlCheck, kl_check_free)

/* "correct", as in JSON. */
const char *kl_verdict_get_name (KlVerdict verdict);
