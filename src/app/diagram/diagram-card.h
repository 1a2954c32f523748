/* The card on which a learner draws the forces of a problem, for kl_lesson_controller_set_card (). */
#pragma once

#include <gtk/gtk.h>

#include "physics/solve/symbols.h"
#include "workspace/diagram/diagram-editor.h"
#include "workspace/lesson/lesson-state.h"

#define KL_TYPE_DIAGRAM_CARD (kl_diagram_card_get_type ())
G_DECLARE_FINAL_TYPE (KlDiagramCard, kl_diagram_card, KL, DIAGRAM_CARD, GtkBox)

/* Signal "changed": the learner has changed the text, the status or the hiding. It waits until an arrow that
 * is being moved is put down. Of the functions below, only kl_diagram_card_reveal () emits it.
 *
 * Property "can-reveal": whether it has its own button for the true diagram. */

GtkWidget *kl_diagram_card_new (void);

/* It copies what it needs. Where @answer is NULL or has no diagram, the card hides and this returns FALSE.
 * The arrows stay and are judged anew, unless the model changes. @scene names the body's figure, and may be
 * NULL. */
gboolean kl_diagram_card_set_problem (KlDiagramCard *self, const KlAnswer *answer, guint solution,
                                      const KlParams *scene);
gboolean kl_diagram_card_set_symbolic_problem (KlDiagramCard *self, const KlSymbolicAnswer *answer,
                                               guint solution, const KlParams *scene);
/* For a diagram that is itself the task, so the card starts open. @mass names the one body that is asked for,
 * as "m2" does; with NULL the learner chooses. FALSE where the problem has no such body. */
gboolean kl_diagram_card_keep_to_body (KlDiagramCard *self, const char *mass);
/* Until the next problem is set, the diagram is right only where its lengths show the net force. */
void kl_diagram_card_ask_for_sizes (KlDiagramCard *self);
/* Folds it for a while, with no change to its text. The learner can still open it. */
void kl_diagram_card_set_aside (KlDiagramCard *self, gboolean is_aside);

/* As in workspace/diagram/diagram-text.h. NULL or "" starts afresh. */
char *kl_diagram_card_dup_text (KlDiagramCard *self);
gboolean kl_diagram_card_set_text (KlDiagramCard *self, const char *text, GError **error);

KlDiagramStatus kl_diagram_card_get_status (KlDiagramCard *self);
/* Shows the true diagram in place of the learner's. */
void kl_diagram_card_reveal (KlDiagramCard *self);
/* What the scene must hide for the card's sake. */
KlHiding kl_diagram_card_get_hiding (KlDiagramCard *self);
