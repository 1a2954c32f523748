/* An answer in translated words. */
#pragma once

#include "physics/solve/solver.h"

/* Why it was not solved; NULL where it was. */
char *kl_answer_dup_message (const KlAnswer *answer, KlWording wording);
/* Appends what else the reader should know, such as that a surplus given was not used. */
void kl_answer_add_notes (const KlAnswer *answer, KlWording wording, GPtrArray *notes);
char *kl_rejection_dup_reason (const KlModel *model, const KlRejection *rejection, KlWording wording);
/* "t = −0.270 s is rejected. It lies before the launch." */
char *kl_rejection_dup_sentence (const KlModel *model, const KlRejection *rejection, KlWording wording);
