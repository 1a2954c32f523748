/* Someone at work on one exercise: their answers, the help they took, and what that adds to their progress.
 */
#pragma once

#include "workspace/practise/exercise.h"
#include "workspace/practise/progress-log.h"

typedef struct
{
  KlCheck *check; /* NULL until an answer is judged */
  KlField field;  /* why it cannot be read */
} KlReply;

typedef struct
{
  KlExercise *exercise;
  KlLogbook *logbook;
  KlReply replies[KL_MAX_NUMBERED + 1]; /* one for each part; a conceptual question has one */
  guint n_hints;                        /* taken so far */
  gboolean has_missed;
  gboolean is_solved;
  gboolean shows_working;
  gboolean is_exposed; /* its answer could be seen elsewhere, or earlier, so a right one earns nothing */
} KlSitting;

/* Takes @exercise. */
KlSitting *kl_sitting_new (KlExercise *exercise, KlLogbook *logbook);
void kl_sitting_free (KlSitting *sitting);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlSitting, kl_sitting_free)

/* @texts has one for each part. Blank ones are left for later, and those that cannot be read cost nothing. */
void kl_sitting_answer (KlSitting *sitting, const char *const *texts);
void kl_sitting_choose (KlSitting *sitting, guint choice);
/* Forgets the verdict on an answer that is being changed. */
void kl_sitting_withdraw (KlSitting *sitting, guint part);
/* The next hint or, after the last one or once it is solved, the working. */
void kl_sitting_take_help (KlSitting *sitting);
/* The answer can be seen somewhere else. That changes nothing once the sitting is over. */
void kl_sitting_expose (KlSitting *sitting);

gboolean kl_sitting_has_more_hints (const KlSitting *sitting);
KlHiding kl_sitting_get_hiding (const KlSitting *sitting);
/* The first part that is judged and not correct, or -1. */
int kl_sitting_find_mistake (const KlSitting *sitting);

/* The answer is known, one way or the other. */
static inline gboolean
kl_sitting_is_over (const KlSitting *sitting)
{
  return sitting->is_solved || sitting->shows_working;
}
