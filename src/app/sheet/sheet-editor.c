#include "app/sheet/sheet-editor.h"

#include <glib/gi18n-lib.h>

#include "app/sheet/sheet-view.h"
#include "app/sheet/suggestions.h"
#include "app/sheet/system-popover.h"
#include "app/sheet/welcome.h"
#include "app/widgets/widgets.h"
#include "workspace/files/text-file.h"
#include "workspace/sheet/document.h"
#include "workspace/sheet/summary.h"

struct _KlSheetEditor
{
  AdwBin parent_instance;

  KlSheetView *view;
  GtkTextView *text_view;
  GtkTextBuffer *buffer;
  GtkWidget *welcome, *example;
  GtkPopover *popover;
  KlSheetWorker *worker;
  KlSuggestionList *suggestions;
  KlNotation notation;
  gboolean opens_when_done; /* the caret's stage was asked for while its line was being worked out */
};

G_DEFINE_FINAL_TYPE (KlSheetEditor, kl_sheet_editor, ADW_TYPE_BIN)

char *
kl_sheet_editor_dup_text (KlSheetEditor *self)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  return gtk_text_buffer_get_text (self->buffer, &start, &end, TRUE);
}

static void
run (KlSheetEditor *self)
{
  g_autofree char *text = kl_sheet_editor_dup_text (self);

  gtk_widget_set_visible (self->welcome, text[0] == '\0');
  gtk_widget_set_visible (self->example, text[0] == '\0');
  gtk_widget_add_css_class (GTK_WIDGET (self->view), "outdated");
  kl_sheet_worker_request (self->worker, text, self->notation);
}

static void
follow_change (KlSheetEditor *self)
{
  run (self);
  g_signal_emit_by_name (self, "changed");
}

static const KlSheetLine *
get_line (KlSheetEditor *self, int index)
{
  const KlSheet *sheet = kl_sheet_worker_get_sheet (self->worker);

  return sheet != NULL && (guint) index < kl_sheet_get_n_lines (sheet) ? kl_sheet_get_line (sheet, index)
                                                                       : NULL;
}

static void
open_stage (KlSheetEditor *self, int index)
{
  const KlSheetLine *line = get_line (self, index);

  if (line != NULL && kl_sheet_line_has_scene (line))
    g_signal_emit_by_name (self, "stage-opened", line->stage->problem, line->stage->solution);
  else if (line != NULL && line->working != NULL)
    kl_system_popover_show (self->popover, line->working);

  else
    gtk_widget_error_bell (GTK_WIDGET (self));
}

static void
open_line (GtkWidget *widget, const char *action, GVariant *index)
{
  open_stage (KL_SHEET_EDITOR (widget), g_variant_get_int32 (index));
}

static void
open_caret_line (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KlSheetEditor *self = KL_SHEET_EDITOR (widget);

  self->opens_when_done = kl_sheet_worker_is_busy (self->worker);
  if (!self->opens_when_done)
    open_stage (self, kl_sheet_view_get_caret_line (self->view));
}

static void
copy_result (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KlSheetEditor *self = KL_SHEET_EDITOR (widget);
  const KlSheetLine *line = get_line (self, kl_sheet_view_get_caret_line (self->view));
  g_autofree char *details = line != NULL ? kl_sheet_line_dup_details (line, self->notation) : NULL;

  if (details != NULL)
    gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), details);
  else
    gtk_widget_error_bell (widget);
}

static void
use_example (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *example = kl_sheet_welcome_dup_example ();

  kl_sheet_editor_append (KL_SHEET_EDITOR (widget), example);
}

static void
show_results (KlSheetEditor *self)
{
  const char *failure = kl_sheet_worker_get_failure (self->worker);

  kl_sheet_view_show (self->view, kl_sheet_worker_get_sheet (self->worker), self->notation);
  if (kl_sheet_worker_is_busy (self->worker))
    return;
  gtk_widget_remove_css_class (GTK_WIDGET (self->view), "outdated");
  if (failure != NULL)
    g_signal_emit_by_name (self, "refused", failure);
  if (self->opens_when_done)
    open_caret_line (GTK_WIDGET (self), NULL, NULL);
}

/* Pasted text gets plain line ends, so that the buffer and the sheet count lines alike. */
static void
screen_insertion (GtkTextBuffer *buffer, GtkTextIter *place, const char *text, int length,
                  KlSheetEditor *self)
{
  g_autofree char *plain = kl_text_dup_with_plain_line_ends (text, length);
  g_autoptr (GError) error = NULL;

  if (kl_sheet_text_check_size (plain, &error) && strlen (plain) == (gsize) length
      && memcmp (plain, text, length) == 0)
    return;
  g_signal_stop_emission_by_name (buffer, "insert-text");
  if (error != NULL)
    g_signal_emit_by_name (self, "refused", error->message);
  else
    gtk_text_buffer_insert (buffer, place, plain, -1);
}

static gboolean
kl_sheet_editor_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (KL_SHEET_EDITOR (widget)->text_view));
}

static void
kl_sheet_editor_dispose (GObject *object)
{
  KlSheetEditor *self = KL_SHEET_EDITOR (object);

  if (self->worker != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->worker, self);
      g_signal_handlers_disconnect_by_data (self->buffer, self);
    }
  g_clear_object (&self->worker);
  if (self->popover != NULL)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->popover)));
  G_OBJECT_CLASS (kl_sheet_editor_parent_class)->dispose (object);
  g_clear_pointer (&self->suggestions, kl_suggestion_list_free);
}

static void
kl_sheet_editor_class_init (KlSheetEditorClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  GType type = G_TYPE_FROM_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = kl_sheet_editor_dispose;
  widget_class->grab_focus = kl_sheet_editor_grab_focus;
  g_signal_new ("stage-opened", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2, G_TYPE_POINTER,
                G_TYPE_UINT);
  g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("refused", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  gtk_widget_class_install_action (widget_class, "sheet.open-line", "i", open_line);
  gtk_widget_class_install_action (widget_class, "sheet.open-caret-line", NULL, open_caret_line);
  gtk_widget_class_install_action (widget_class, "sheet.copy-result", NULL, copy_result);
  gtk_widget_class_install_action (widget_class, "sheet.example", NULL, use_example);
}

/* In the capture phase, since the text view takes every Enter for a new line. */
static void
add_line_commands (KlSheetEditor *self)
{
  static const struct
  {
    const char *label, *action, *keys;
  } commands[] = {
    { N_ ("Show _Working"), "sheet.open-caret-line", "<Alt>Return" },
    { N_ ("Copy _Result"), "sheet.copy-result", "<Control><Shift>c" },
  };
  GtkEventController *keys = gtk_shortcut_controller_new ();
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new (_ (commands[i].label), commands[i].action);

      g_menu_item_set_attribute (item, "accel", "s", commands[i].keys);
      g_menu_append_item (menu, item);
      gtk_shortcut_controller_add_shortcut (
          GTK_SHORTCUT_CONTROLLER (keys),
          gtk_shortcut_new (gtk_shortcut_trigger_parse_string (commands[i].keys),
                            gtk_named_action_new (commands[i].action)));
    }
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_text_view_set_extra_menu (self->text_view, G_MENU_MODEL (menu));
}

static void
kl_sheet_editor_init (KlSheetEditor *self)
{
  GtkWidget *overlay = gtk_overlay_new ();

  self->notation = KL_NOTATION_DEFAULT;
  self->worker = kl_sheet_worker_new ();
  self->view = KL_SHEET_VIEW (kl_sheet_view_new ());
  self->text_view = kl_sheet_view_get_text_view (self->view);
  self->buffer = gtk_text_view_get_buffer (self->text_view);
  self->welcome = kl_sheet_welcome_new ();
  self->example = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Try This Example"), "action-name",
                                "sheet.example", "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_START, NULL);

  gtk_widget_add_css_class (self->example, "sheet-example");
  gtk_widget_set_overflow (overlay, GTK_OVERFLOW_HIDDEN);
  gtk_overlay_set_child (GTK_OVERLAY (overlay), GTK_WIDGET (self->view));
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), self->welcome);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), self->example);
  adw_bin_set_child (ADW_BIN (self), overlay);
  self->popover = kl_system_popover_new (GTK_WIDGET (self));
  add_line_commands (self);
  self->suggestions =
      kl_suggestion_list_new (GTK_OVERLAY (overlay), self->text_view, self->worker, &self->notation);

  g_signal_connect (self->buffer, "insert-text", G_CALLBACK (screen_insertion), self);
  g_signal_connect_swapped (self->buffer, "changed", G_CALLBACK (follow_change), self);
  g_signal_connect_swapped (self->worker, "finished", G_CALLBACK (show_results), self);
}

static void
move_caret (KlSheetEditor *self, int offset)
{
  GtkTextIter place;

  gtk_text_buffer_get_iter_at_offset (self->buffer, &place, offset);
  gtk_text_buffer_place_cursor (self->buffer, &place);
  gtk_text_view_scroll_to_mark (self->text_view, gtk_text_buffer_get_insert (self->buffer), 0, FALSE, 0, 0);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
kl_sheet_editor_set_text (KlSheetEditor *self, const char *text)
{
  kl_sheet_view_show (self->view, NULL, self->notation);
  gtk_text_buffer_set_text (self->buffer, text, -1);
  move_caret (self, 0);
}

void
kl_sheet_editor_append (KlSheetEditor *self, const char *text)
{
  GtkTextIter end;

  gtk_text_buffer_get_end_iter (self->buffer, &end);
  gtk_text_buffer_insert (self->buffer, &end, text, -1);
  move_caret (self, -1);
}

void
kl_sheet_editor_set_notation (KlSheetEditor *self, KlNotation notation)
{
  self->notation = notation;
  run (self);
}
