/* A problem in words, read by proposing and testing: cues propose a role for each quantity and say what is
 * asked, and an answer is sure only where every proposal that solves agrees on it. */
#pragma once

#include "physics/units/conversion.h"
#include "workspace/reading/mentions.h"

#define KL_READING_MAX_BYTES 8192

typedef struct
{
  GArray *mentions;  /* KlMention */
  GString *sheet;    /* of the parts that it is sure of */
  GArray *answers;   /* KlConversion, in the order asked; none comes after one that is not sure */
  int n_passed_over; /* parts that ask for no number */
  char *question;    /* translated; NULL where it is sure of every part that asks for a number */
} KlProblemReading;

/* @text is UTF-8. Fails only where it is empty or too long. */
KlProblemReading *kl_problem_reading_new (const char *text, GError **error);
void kl_problem_reading_free (KlProblemReading *reading);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlProblemReading, kl_problem_reading_free)
