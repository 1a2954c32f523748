/* One line of a learner's working, typeset, with its mark and what is said of it. */
#pragma once

#include <adwaita.h>

#include "physics/tutor/marked-working.h"

#define KL_TYPE_LINE_ROW (kl_line_row_get_type ())
G_DECLARE_FINAL_TYPE (KlLineRow, kl_line_row, KL, LINE_ROW, GtkBox)

/* Its keys and buttons activate "lines.edit", "lines.insert", "lines.delete" and "lines.focus", each with the
 * index of a line. */
GtkWidget *kl_line_row_new (guint index);
/* @mark may be NULL. */
void kl_line_row_show (KlLineRow *self, const char *text, const KlMarkedLine *mark);
/* While an entry stands in for the line, only what is said of it shows. */
void kl_line_row_set_editing (KlLineRow *self, gboolean is_editing);
/* "Line 2 is wrong." and what is said of it, for a screen reader. @mark may be NULL. */
char *kl_marked_line_dup_speech (const KlMarkedLine *mark, guint index);
