/* Turns what a trial was sure of into steps that a form can hold. Private to reading/. */
#pragma once

#include "physics/sheet/sheet.h"
#include "workspace/reading/reading-result.h"

/* Sets what is asked from a formula such as "abs(v)". */
void kl_read_step_aim (KlReadStep *step, const KlModel *model, const char *meaning);
/* Sets its givens from those that were proposed, leaving out any that are open. What they carry over from an
 * earlier step of @reading becomes a number. */
void kl_read_step_take_givens (KlReadStep *step, const KlProblemReading *reading, const KlGivens *proposed);
/* Takes the solution of its stage in @sheet. */
void kl_read_step_take_solution (KlReadStep *step, const KlSheet *sheet);
/* For a solved step that asks for a height above the start: its form must find that very number. */
void kl_read_step_count_from_start (KlReadStep *step, const KlProblemReading *reading);
