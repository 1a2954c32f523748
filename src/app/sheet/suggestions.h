/* The list of completions at the caret. Tab takes one; Enter does so only after an arrow key has picked it.
 */
#pragma once

#include <gtk/gtk.h>

#include "app/sheet/sheet-worker.h"

typedef struct KlSuggestionList KlSuggestionList;

/* The list is drawn in @overlay, which holds @text_view. Free it once those are out of their window.
 * @notation must last until then. */
KlSuggestionList *kl_suggestion_list_new (GtkOverlay *overlay, GtkTextView *text_view, KlSheetWorker *worker,
                                          const KlNotation *notation);
void kl_suggestion_list_free (KlSuggestionList *self);
