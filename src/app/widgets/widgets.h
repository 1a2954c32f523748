/* Small pieces that the panels share. No text here is ever markup. */
#pragma once

#include <adwaita.h>

#include "draw/palette.h"

/* Later GTKs drop the name of a plain box or bin, so give such a widget the accessible role "group". */
void kl_widget_set_name (gpointer widget, const char *name);
void kl_widget_set_description (gpointer widget, const char *description);
/* Its role must be "group" too. @name must outlive it. */
void kl_paned_name_divider (GtkPaned *paned, const char *name);
void kl_widget_set_class (gpointer widget, const char *css_class, gboolean has);
int kl_widget_get_least_width (GtkWidget *widget);
/* For every button within: a click leaves the focus on the canvas, so that Space still plays. */
void kl_widget_keep_focus_on_click (GtkWidget *widget);
/* From a snapshot of @widget, has GTK repaint all of @part, which is that or one inside it, as one box. */
void kl_widget_repaint_whole (GtkWidget *widget, GtkWidget *part, GtkSnapshot *snapshot);
/* Scrolls the window that holds @widget, once the next frame has given that its place. */
void kl_widget_scroll_into_view (GtkWidget *widget);
/* A passing message at the foot of the widget's window. */
void kl_widget_toast (GtkWidget *widget, const char *text);
/* GTK leaves the pages that are out of view for screen readers to find; this hides them. */
void kl_stack_keep_pages_hidden (GtkStack *stack);
/* Replaces the text only where it differs. A handler of the entry's own "changed" may call it. */
void kl_entry_show_text (GtkWidget *entry, const char *text);
void kl_box_empty (GtkWidget *box);
/* A projected scene is always stark. */
KlTheme kl_theme_get_current (gboolean is_projected);
/* For canvases on the screen, which keeps text typeset from one frame to the next. Main thread only. */
PangoContext *kl_text_get_window_context (void);
/* Above 1 where the system asks for large text. */
double kl_text_scale_get_current (void);

GtkWidget *kl_column_new (int spacing);
/* Scrolls a side panel's page, and gives it its margins. */
GtkWidget *kl_scroller_new (GtkWidget *page);
/* A small modal window around a scrolling @page, which Escape closes. */
GtkWindow *kl_dialog_window_new (GtkWindow *parent, const char *title, GtkWidget *page, int width,
                                 int height);
/* A column in a frame, with lines between its rows. */
GtkWidget *kl_card_new (void);
/* @css_class may be NULL. */
GtkWidget *kl_paragraph_new (const char *text, const char *css_class);
/* Hides it for NULL or nothing. */
void kl_paragraph_set (GtkWidget *paragraph, const char *text);
/* The same, with subscripts in such symbols as x_max and v0. It is not for a learner's own text. */
void kl_paragraph_set_with_symbols (GtkWidget *paragraph, const char *text);
/* A row that starts with a symbol, if any, and a name. The caller appends its control. */
GtkWidget *kl_row_new (const char *symbol, const char *name, GtkWidget **name_label);
GtkWidget *kl_icon_button_new (GType type, const char *icon, const char *name);
/* A long label takes a second line, and does not widen the panel. */
GtkWidget *kl_wrapping_button_new (GType type, const char *label);
/* @labels may be NULL. */
GtkWidget *kl_drop_down_new (const char *const *labels, const char *name);
/* Replaces the labels only where they differ, which may change the selection. */
void kl_drop_down_set_labels (GtkWidget *drop_down, const char *const *labels);
void kl_drop_down_append (GtkWidget *drop_down, const char *label);

/* Builds the template, and adds what one cannot say: a label with the style "paragraph" becomes one, a button
 * with the style "wrapping" wraps, and an icon button takes its tooltip for its name. */
void kl_widget_init_template (gpointer widget);
