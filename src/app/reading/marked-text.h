/* A problem's text, which can be edited, with its phrases marked.
 *
 * Signals:
 *   "entered" the text has changed, and is to be read: it was pasted, or Enter was pressed, or it was left
 *   "pointed" (const KlPhrase *) the pointer or the cursor is on another phrase, or on none
 *   "opened"  (const KlPhrase *) by a click, or by Enter in a text that has been read */
#pragma once

#include <gtk/gtk.h>

#include "workspace/reading/word-problem.h"

#define KL_TYPE_MARKED_TEXT (kl_marked_text_get_type ())
G_DECLARE_FINAL_TYPE (KlMarkedText, kl_marked_text, KL, MARKED_TEXT, GtkTextView)

/* @problem may be NULL, and must last until the next call. */
void kl_marked_text_show (KlMarkedText *self, const KlWordProblem *problem);
/* For the phrases of @overruled, whose fields have been typed over. */
void kl_marked_text_dim (KlMarkedText *self, KlMask overruled);
char *kl_marked_text_dup_text (KlMarkedText *self);
/* Of the phrase's first line, in the widget's coordinates. */
GdkRectangle kl_marked_text_get_place (KlMarkedText *self, const KlPhrase *phrase);
