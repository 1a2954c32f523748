/* The look of one line of a sheet's text. */
#pragma once

#include <gtk/gtk.h>

/* Marks the name and the comment, and leaves @space pixels below the line for a tall result. Does
 * nothing where the line is already so. */
void kl_line_style_apply (GtkTextBuffer *buffer, int line, int space, gboolean was_edited);
