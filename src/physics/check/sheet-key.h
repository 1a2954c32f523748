/* An answer key for one result of a sheet, which is how exercises are checked. */
#pragma once

#include "physics/check/answer-key.h"

/* @name is "total" or "brake.dx". Slips are made in each line that it depends on. A bare number takes the
 * unit that the line asks for with ->, or else the base unit. NULL where the sheet has no such result. */
KlAnswerKey *kl_answer_key_new_for_sheet (const char *text, const char *name, GError **error);
/* The same, sooner made, with only the slips that kl_answer_key_get_exposed () counts. */
KlAnswerKey *kl_answer_key_new_for_exposure (const char *text, const char *name, GError **error);
