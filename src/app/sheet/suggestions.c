#include "app/sheet/suggestions.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"
#include "workspace/sheet/completion.h"

#define GAP 4

struct KlSuggestionList
{
  GtkTextView *text_view;
  GtkTextBuffer *buffer;
  KlSheetWorker *worker;
  const KlNotation *notation;
  GtkWidget *frame, *list;

  GArray *suggestions; /* KlSuggestion */
  guint word_length;
  gboolean was_typed, was_picked;
};

static GtkTextIter
get_caret (const KlSuggestionList *self)
{
  GtkTextIter caret;

  gtk_text_buffer_get_iter_at_mark (self->buffer, &caret, gtk_text_buffer_get_insert (self->buffer));
  return caret;
}

static void
hide (GtkWidget *frame)
{
  gtk_widget_set_visible (frame, FALSE);
}

static void
pick (KlSuggestionList *self, int index)
{
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->frame));
  double row_height = gtk_adjustment_get_upper (adjustment) / self->suggestions->len;

  gtk_list_box_select_row (GTK_LIST_BOX (self->list),
                           gtk_list_box_get_row_at_index (GTK_LIST_BOX (self->list), index));
  gtk_adjustment_clamp_page (adjustment, index * row_height, (index + 1) * row_height);
  self->was_picked = TRUE;
}

static void
fill_list (KlSuggestionList *self)
{
  GtkListBox *list = GTK_LIST_BOX (self->list);

  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (list, 0)) != NULL;)
    gtk_list_box_remove (list, GTK_WIDGET (row));
  for (guint i = 0; i < self->suggestions->len; i++)
    {
      const KlSuggestion *suggestion = &g_array_index (self->suggestions, KlSuggestion, i);
      GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 24);

      gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "label", suggestion->text, "xalign", 0.0,
                                                   "hexpand", TRUE, NULL));
      gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "label", suggestion->detail, "css-classes",
                                                   (const char *[]){ "dim-label", NULL }, NULL));
      gtk_list_box_append (list, row);
    }
  pick (self, 0);
  self->was_picked = FALSE;
}

/* Unasked, the list keeps out of the way of a word that is not begun or is already whole. */
static gboolean
is_worth_showing (const KlSuggestionList *self, const char *start)
{
  const char *word = g_utf8_offset_to_pointer (start + strlen (start), -(glong) self->word_length);
  GtkTextIter caret = get_caret (self);

  for (guint i = 0; i < self->suggestions->len; i++)
    if (g_str_equal (g_array_index (self->suggestions, KlSuggestion, i).text, word))
      return FALSE;
  return (word[0] != '\0' || g_str_has_suffix (start, ": "))
         && !g_unichar_isalnum (gtk_text_iter_get_char (&caret));
}

static void
suggest (KlSuggestionList *self, gboolean was_asked)
{
  GtkTextIter caret = get_caret (self), from = caret;

  gtk_text_iter_set_line_offset (&from, 0);
  g_autofree char *start = gtk_text_iter_get_slice (&from, &caret);
  g_clear_pointer (&self->suggestions, g_array_unref);
  self->suggestions =
      kl_sheet_suggest (kl_sheet_worker_get_sheet (self->worker), gtk_text_iter_get_line (&caret) + 1, start,
                        *self->notation, &self->word_length);
  if (self->suggestions->len == 0 || !gtk_widget_is_focus (GTK_WIDGET (self->text_view))
      || !(was_asked || is_worth_showing (self, start)))
    {
      hide (self->frame);
      return;
    }

  fill_list (self);
  gtk_widget_set_visible (self->frame, TRUE);
}

/* Below the word, or above it, or where the pane is too low for either, beside it. */
static gboolean
place_frame (GtkWidget *overlay, GtkWidget *child, GdkRectangle *place, KlSuggestionList *self)
{
  int width = gtk_widget_get_width (overlay), height = gtk_widget_get_height (overlay);
  GtkTextIter caret = get_caret (self), from = caret;
  GdkRectangle word, end;
  GtkRequisition least, size;
  graphene_point_t origin;

  if (child != self->frame
      || !gtk_widget_compute_point (GTK_WIDGET (self->text_view), overlay, graphene_point_zero (), &origin))
    return FALSE;
  gtk_text_iter_backward_chars (&from, (int) self->word_length);
  gtk_text_view_get_iter_location (self->text_view, &from, &word);
  gtk_text_view_get_iter_location (self->text_view, &caret, &end);
  gtk_text_view_buffer_to_window_coords (self->text_view, GTK_TEXT_WINDOW_WIDGET, word.x, end.y, &place->x,
                                         &place->y);
  gtk_widget_get_preferred_size (child, &least, &size);

  place->x += (int) origin.x - 3 * GAP;
  place->width = size.width;
  place->height = MAX (MIN (size.height, height - 2 * GAP), least.height);
  if (place->y + end.height + GAP + place->height <= height)
    place->y += end.height + GAP;
  else if (place->y - GAP - place->height >= 0)
    place->y -= GAP + place->height;
  else
    place->x += end.x - word.x + 6 * GAP;
  place->x = CLAMP (place->x, 0, MAX (width - place->width, 0));
  place->y = CLAMP (place->y, 0, MAX (height - GAP - place->height, 0));
  return TRUE;
}

static void
take (KlSuggestionList *self, GtkListBoxRow *row)
{
  g_autofree char *text =
      g_strdup (g_array_index (self->suggestions, KlSuggestion, gtk_list_box_row_get_index (row)).text);
  GtkTextIter caret = get_caret (self), from = caret;

  gtk_text_iter_backward_chars (&from, (int) self->word_length);
  gtk_text_buffer_begin_user_action (self->buffer);
  gtk_text_buffer_delete (self->buffer, &from, &caret);
  gtk_text_buffer_insert (self->buffer, &caret, text, -1);
  self->was_typed = FALSE;
  gtk_text_buffer_end_user_action (self->buffer);
  hide (self->frame);
  /* A stage's name leads on to its results, and a model's to its quantities. */
  if (g_str_has_suffix (text, ".") || (g_str_has_suffix (text, " ") && strchr (text, '=') == NULL))
    suggest (self, TRUE);
}

static gboolean
handle_key (KlSuggestionList *self, guint key, guint code, GdkModifierType modifiers)
{
  GtkListBox *list = GTK_LIST_BOX (self->list);

  modifiers &= gtk_accelerator_get_default_mod_mask ();
  if (key == GDK_KEY_space && modifiers == GDK_CONTROL_MASK)
    {
      suggest (self, TRUE);
      return GDK_EVENT_STOP;
    }
  if (modifiers != 0 || !gtk_widget_get_visible (self->frame))
    return GDK_EVENT_PROPAGATE;

  GtkListBoxRow *row = gtk_list_box_get_selected_row (list);
  if (key == GDK_KEY_Escape || row == NULL)
    hide (self->frame);
  else if (key == GDK_KEY_Tab || (self->was_picked && (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)))
    take (self, row);
  else if (key == GDK_KEY_Down || key == GDK_KEY_Up)
    {
      int count = (int) self->suggestions->len;

      pick (self, (gtk_list_box_row_get_index (row) + (key == GDK_KEY_Down ? 1 : count - 1)) % count);
    }
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
notice_insertion (KlSuggestionList *self, GtkTextIter *place, const char *text, int length)
{
  self->was_typed = g_utf8_strlen (text, length) == 1;
}

static void
follow_edit (KlSuggestionList *self)
{
  if (self->was_typed || gtk_widget_get_visible (self->frame))
    suggest (self, FALSE);
  self->was_typed = FALSE;
}

static void
follow_mark (KlSuggestionList *self, const GtkTextIter *place, GtkTextMark *mark)
{
  if (mark == gtk_text_buffer_get_insert (self->buffer))
    hide (self->frame);
}

void
kl_suggestion_list_free (KlSuggestionList *self)
{
  g_signal_handlers_disconnect_by_data (self->buffer, self);
  g_clear_pointer (&self->suggestions, g_array_unref);
  g_object_unref (self->frame);
  g_object_unref (self->worker);
  g_object_unref (self->buffer);
  g_free (self);
}

KlSuggestionList *
kl_suggestion_list_new (GtkOverlay *overlay, GtkTextView *text_view, KlSheetWorker *worker,
                        const KlNotation *notation)
{
  KlSuggestionList *self = g_new0 (KlSuggestionList, 1);
  GtkEventController *keys = gtk_event_controller_key_new (), *focus = gtk_event_controller_focus_new ();

  *self = (KlSuggestionList){ text_view, g_object_ref (gtk_text_view_get_buffer (text_view)),
                              g_object_ref (worker), notation };
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE, NULL);
  self->frame = g_object_ref_sink (g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "visible",
                                                 FALSE, "can-focus", FALSE, "hscrollbar-policy",
                                                 GTK_POLICY_NEVER, "vscrollbar-policy", GTK_POLICY_EXTERNAL,
                                                 "propagate-natural-height", TRUE, NULL));
  kl_widget_set_name (self->list, _ ("Completions"));
  gtk_widget_add_css_class (self->frame, "sheet-suggestions");
  gtk_overlay_add_overlay (overlay, self->frame);

  g_signal_connect (overlay, "get-child-position", G_CALLBACK (place_frame), self);
  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (take), self);
  g_signal_connect_swapped (self->buffer, "insert-text", G_CALLBACK (notice_insertion), self);
  g_signal_connect_swapped (self->buffer, "end-user-action", G_CALLBACK (follow_edit), self);
  g_signal_connect_swapped (self->buffer, "mark-set", G_CALLBACK (follow_mark), self);
  g_signal_connect_object (self->buffer, "undo", G_CALLBACK (hide), self->frame, G_CONNECT_SWAPPED);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (handle_key), self);
  g_signal_connect_object (focus, "leave", G_CALLBACK (hide), self->frame, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (text_view), keys);
  gtk_widget_add_controller (GTK_WIDGET (text_view), focus);
  return self;
}
