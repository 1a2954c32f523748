/* A learner's own working: the marked lines, the entry for the next, and any hint. It scrolls the scrolled
 * window that holds it, to keep that entry in view. gtk_widget_grab_focus () goes to the entry.
 *
 * Signals:
 *   "changed" the lines were edited here, and have been marked again
 *   "typed"   the draft changed, or an edit that is not yet entered */
#pragma once

#include <adwaita.h>

#include "workspace/tutor/learner-working.h"

#define KL_TYPE_LINES_VIEW (kl_lines_view_get_type ())
G_DECLARE_FINAL_TYPE (KlLinesView, kl_lines_view, KL, LINES_VIEW, GtkBox)

/* It starts with a working of its own, which has no lines and no tutor. */
GtkWidget *kl_lines_view_new (void);
KlLearnerWorking *kl_lines_view_get_working (KlLinesView *self);
/* Keeps a reference. */
void kl_lines_view_set_working (KlLinesView *self, KlLearnerWorking *working);
/* Call after changing the working. It emits nothing. */
void kl_lines_view_refresh (KlLinesView *self);
/* To a screen reader, after the caller has changed the lines. */
void kl_lines_view_say_last_verdict (KlLinesView *self);
/* Enters what is typed, as Enter does. */
void kl_lines_view_enter (KlLinesView *self);

/* For the buttons "Hint" and "Show the next step". */
void kl_lines_view_ask_hint (KlLinesView *self);
void kl_lines_view_add_next_step (KlLinesView *self);
/* A translated hint of the caller's own, which stands until the tutor is asked for one. NULL takes it away.
 */
void kl_lines_view_show_hint (KlLinesView *self, const char *title, const char *text);
/* For a caller that says so itself. */
void kl_lines_view_set_shows_done (KlLinesView *self, gboolean shows_done);
