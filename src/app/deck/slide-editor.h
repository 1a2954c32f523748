/* The words of the slide in hand, and the buttons that act on it. Grabbing its focus selects the title. */
#pragma once

#include "app/session.h"

#define KL_TYPE_SLIDE_EDITOR (kl_slide_editor_get_type ())
G_DECLARE_FINAL_TYPE (KlSlideEditor, kl_slide_editor, KL, SLIDE_EDITOR, GtkBox)

GtkWidget *kl_slide_editor_new (KlSession *session);

/* Inserts after @sibling, or first, a caption and a few lines to write in, which Tab leaves. */
GtkTextBuffer *kl_box_add_text_area (GtkWidget *box, GtkWidget *sibling, const char *name, int height);
char *kl_text_buffer_dup_text (GtkTextBuffer *buffer);
/* For an entry or a buffer. It leaves the caret alone where the text is already right. */
void kl_field_show_text (gpointer field, const char *text);
