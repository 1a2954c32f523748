/* The lines that a learner has written on one problem, with their marks and the hint in hand. */
#pragma once

#include "physics/tutor/tutor.h"
#include "workspace/lesson/history.h"

#define KL_LINE_MAX_CHARACTERS 1000

/* What is typed over a line, or above it, and not yet entered. */
typedef struct
{
  guint index, n_removed;
  char *text; /* NULL where there is none */
} KlLineEdit;

/* Read the fields, and change them with the functions below. */
typedef struct
{
  GPtrArray *lines;        /* as typed, and none is blank */
  char *draft;             /* typed, and not yet entered; never NULL */
  KlTutor *tutor;          /* NULL where there is nothing to mark against */
  KlMarkedWorking *marked; /* NULL without a tutor */
  KlHint *hint;            /* NULL until one is asked for, and again once it has been acted on */
  KlHintLevel level;       /* of the hint */
  KlLineEdit edit;
  KlHistory history;
} KlLearnerWorking;

KlLearnerWorking *kl_learner_working_new (void);
KlLearnerWorking *kl_learner_working_ref (KlLearnerWorking *working);
void kl_learner_working_unref (KlLearnerWorking *working);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlLearnerWorking, kl_learner_working_unref)

/* Takes @tutor, which may be NULL, and marks the same lines again. */
void kl_learner_working_set_tutor (KlLearnerWorking *working, KlTutor *tutor);
void kl_learner_working_set_draft (KlLearnerWorking *working, const char *draft);
/* Notes what kl_learner_working_splice () is about to be given, until the lines change. NULL drops it. */
void kl_learner_working_set_edit (KlLearnerWorking *working, guint index, guint n_removed, const char *text);
/* Enters that edit for a learner who has left it, unless it is blank or does not fit. */
void kl_learner_working_keep_edit (KlLearnerWorking *working);

/* Puts the lines of @text, which may be none or several, in place of @n_removed at @index. Where they would
 * be too many or too long, nothing changes. */
gboolean kl_learner_working_splice (KlLearnerWorking *working, guint index, guint n_removed, const char *text,
                                    GError **error);
gboolean kl_learner_working_append (KlLearnerWorking *working, const char *text, GError **error);
/* Takes away the lines and the draft, as one edit. */
void kl_learner_working_clear (KlLearnerWorking *working);
/* FALSE where there is nothing to do. */
gboolean kl_learner_working_undo (KlLearnerWorking *working);
gboolean kl_learner_working_redo (KlLearnerWorking *working);
/* The lines with any edit kept, as kl_learner_working_append () takes them. */
char *kl_learner_working_dup_text (const KlLearnerWorking *working);

/* NULL without a tutor. @index counts from 0. */
const KlMarkedLine *kl_learner_working_get_mark (const KlLearnerWorking *working, guint index);
gboolean kl_learner_working_is_done (const KlLearnerWorking *working);
/* Whether there is a tutor, and something left to do. */
gboolean kl_learner_working_can_hint (const KlLearnerWorking *working);
/* The principle first, then the equation, then the step, for as long as the next thing to do is the same. */
void kl_learner_working_ask_hint (KlLearnerWorking *working);
/* Appends the line of the next step. A step that has no new line becomes the hint instead. */
gboolean kl_learner_working_add_next_step (KlLearnerWorking *working, GError **error);
