/* The list of completions at the caret. Tab takes one; Enter does so only after an arrow key has picked it.
 */
#pragma once

#include <gtk/gtk.h>

#include "app/sheet/sheet-worker.h"

/* The list is drawn in @overlay, which holds @text_view. @notation must last as long as @text_view. */
void kl_suggestions_attach (GtkOverlay *overlay, GtkTextView *text_view, KlSheetWorker *worker,
                            const KlNotation *notation);
