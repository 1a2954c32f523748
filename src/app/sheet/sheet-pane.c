#include "app/sheet/sheet-pane.h"

#include <glib/gi18n-lib.h>

#include "app/files/file-dialog.h"
#include "app/sheet/sheet-editor.h"
#include "app/widgets/prompt.h"
#include "app/widgets/widgets.h"
#include "workspace/sheet/document.h"

struct _KlSheetPane
{
  GtkBox parent_instance;

  KlSession *session;
  KlSheetEditor *editor;
  GtkWidget *title, *trouble;
  KlSheetDocument document;
  KlAutosave *autosave;

  /* What is waiting for the changes to be saved or given up: */
  KlSheetPaneProceed proceed;
  gpointer proceed_data;
  GFile *next_file;
  KlDraft *next_draft;
};

G_DEFINE_FINAL_TYPE (KlSheetPane, kl_sheet_pane, GTK_TYPE_BOX)

static const KlFileFilter filters[] = { { N_ ("Sheets"), "sheet txt" }, { N_ ("All files") }, { NULL } };

gboolean
kl_sheet_pane_has_changes (KlSheetPane *self)
{
  g_autofree char *text = kl_sheet_editor_dup_text (self->editor);

  return kl_sheet_document_has_changes (&self->document, text);
}

static void
follow_changes (KlSheetPane *self)
{
  g_autofree char *text = kl_sheet_editor_dup_text (self->editor);
  KlDraft draft = { text, self->document.path, self->document.saved_text };
  g_autofree char *name = kl_sheet_document_dup_title (&self->document);
  g_autofree char *path = self->document.path != NULL ? g_filename_display_name (self->document.path) : NULL;
  gboolean has_changes = kl_sheet_document_has_changes (&self->document, text);
  g_autofree char *title = g_strconcat (has_changes ? "• " : "", name, NULL);

  kl_paragraph_set (self->title, title);
  kl_widget_set_description (self->title, has_changes ? _ ("Unsaved changes") : NULL);
  gtk_widget_set_tooltip_text (self->title, path);
  kl_paragraph_set (self->trouble, NULL);
  kl_autosave_update (self->autosave, has_changes ? &draft : NULL);
}

static void
go_on (gpointer data)
{
  KlSheetPane *self = data;
  KlSheetPaneProceed proceed = self->proceed;

  self->proceed = NULL;
  if (proceed != NULL)
    proceed (self->proceed_data);
}

static const char *
get_path (KlSheetPane *self, GFile *file)
{
  if (g_file_peek_path (file) == NULL)
    kl_paragraph_set (self->trouble, _ ("Sheets must be on this computer or in a mounted folder."));
  return g_file_peek_path (file);
}

static GFile *
dup_file (KlSheetPane *self)
{
  return self->document.path != NULL ? g_file_new_for_path (self->document.path) : NULL;
}

static void
write_file (GFile *file, gpointer data)
{
  KlSheetPane *self = data;
  g_autofree char *text = kl_sheet_editor_dup_text (self->editor);
  g_autoptr (GError) error = NULL;

  if (get_path (self, file) != NULL
      && kl_sheet_document_save (&self->document, g_file_peek_path (file), text, &error))
    {
      follow_changes (self);
      go_on (self);
      return;
    }
  if (error != NULL)
    kl_paragraph_set (self->trouble, error->message);
  /* The pane may be hidden while its window closes, and a failure must be seen. */
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

static void
save_as (gpointer data)
{
  KlSheetPane *self = data;
  g_autoptr (GFile) file = dup_file (self);
  g_autofree char *title = kl_sheet_document_dup_title (&self->document);
  g_autofree char *name = g_strconcat (title, file != NULL ? "" : KL_SHEET_SUFFIX, NULL);

  kl_file_dialog_save (data, _ ("Save Sheet"), filters, file, name, write_file, self);
}

static void
overwrite (gpointer data)
{
  g_autoptr (GFile) file = dup_file (data);

  write_file (file, data);
}

static void
save (gpointer data)
{
  KlSheetPane *self = data;

  if (self->document.path == NULL)
    save_as (self);
  else if (kl_sheet_document_is_outdated (&self->document))
    kl_prompt_show (data, _ ("Replace the changed file?"),
                    _ ("Another program has changed this sheet’s file since it was last opened or saved."),
                    (KlPromptAnswer){ _ ("_Replace"), overwrite },
                    (KlPromptAnswer){ _ ("Save _As…"), save_as });
  else
    overwrite (self);
}

void
kl_sheet_pane_confirm_close (KlSheetPane *self, KlSheetPaneProceed proceed, gpointer data)
{
  g_autofree char *name = kl_sheet_document_dup_title (&self->document);
  g_autofree char *body =
      g_strdup_printf (_ ("“%s” has changes that will be lost unless they are saved."), name);

  self->proceed = proceed;
  self->proceed_data = data;
  if (kl_sheet_pane_has_changes (self))
    kl_prompt_show (GTK_WIDGET (self), _ ("Save the sheet?"), body, (KlPromptAnswer){ _ ("_Discard"), go_on },
                    (KlPromptAnswer){ _ ("_Save"), save });
  else
    go_on (self);
}

/* With no next file, starts a new sheet. */
static void
load (gpointer data)
{
  KlSheetPane *self = data;
  g_autoptr (GFile) file = g_steal_pointer (&self->next_file);
  g_autoptr (GError) error = NULL;

  if (file == NULL)
    kl_sheet_document_clear (&self->document);
  else if (get_path (self, file) == NULL)
    return;
  else if (!kl_sheet_document_open (&self->document, g_file_peek_path (file), &error))
    {
      kl_paragraph_set (self->trouble, error->message);
      return;
    }
  kl_sheet_editor_set_text (self->editor, file != NULL ? self->document.saved_text : "");
  follow_changes (self);
}

static void
replace_with (GFile *file, gpointer data)
{
  KlSheetPane *self = data;

  g_set_object (&self->next_file, file);
  kl_sheet_pane_confirm_close (self, load, self);
}

void
kl_sheet_pane_open (KlSheetPane *self, GFile *file)
{
  replace_with (file, self);
}

static void
load_draft (gpointer data)
{
  KlSheetPane *self = data;
  g_autoptr (KlDraft) draft = g_steal_pointer (&self->next_draft);

  kl_sheet_document_restore (&self->document, draft);
  kl_sheet_editor_set_text (self->editor, draft->text);
  follow_changes (self);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
restore (KlSheetPane *self, const KlDraft *draft)
{
  g_clear_pointer (&self->next_draft, kl_draft_free);
  self->next_draft = kl_draft_copy (draft);
  kl_sheet_pane_confirm_close (self, load_draft, self);
}

static void
start_new (gpointer self)
{
  replace_with (NULL, self);
}

static void
choose_file (gpointer self)
{
  g_autoptr (GFile) file = dup_file (self);

  kl_file_dialog_open (self, _ ("Open Sheet"), filters, file, replace_with, self);
}

static void
request_close (gpointer self)
{
  kl_session_turn (KL_SHEET_PANE (self)->session, "sheet", FALSE);
}

static const struct
{
  const char *action;
  guint key;
  GdkModifierType modifiers;
  void (*act) (gpointer self);
} commands[] = {
  { "sheet.new", GDK_KEY_n, 0, start_new },       { "sheet.open", GDK_KEY_o, 0, choose_file },
  { "sheet.save", GDK_KEY_s, 0, save },           { "sheet.save-as", GDK_KEY_s, GDK_SHIFT_MASK, save_as },
  { "sheet.close", GDK_KEY_w, 0, request_close },
};

static void
run_command (GtkWidget *widget, const char *action, GVariant *parameter)
{
  /* Whatever was waiting has been cancelled. */
  KL_SHEET_PANE (widget)->proceed = NULL;
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (action, commands[i].action))
      commands[i].act (widget);
}

static gboolean
kl_sheet_pane_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (KL_SHEET_PANE (widget)->editor));
}

static void
kl_sheet_pane_finalize (GObject *object)
{
  kl_sheet_document_clear (&KL_SHEET_PANE (object)->document);
  g_clear_object (&KL_SHEET_PANE (object)->next_file);
  g_clear_pointer (&KL_SHEET_PANE (object)->next_draft, kl_draft_free);
  g_object_unref (KL_SHEET_PANE (object)->autosave);
  G_OBJECT_CLASS (kl_sheet_pane_parent_class)->finalize (object);
}

static void
kl_sheet_pane_class_init (KlSheetPaneClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = kl_sheet_pane_finalize;
  widget_class->grab_focus = kl_sheet_pane_grab_focus;
  g_type_ensure (KL_TYPE_SHEET_EDITOR);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/kinelab/Kinelab/sheet/sheet-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, KlSheetPane, title);
  gtk_widget_class_bind_template_child (widget_class, KlSheetPane, trouble);
  gtk_widget_class_bind_template_child (widget_class, KlSheetPane, editor);
  gtk_widget_class_bind_template_callback (widget_class, follow_changes);
  gtk_widget_class_bind_template_callback (widget_class, kl_paragraph_set);
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      gtk_widget_class_install_action (widget_class, commands[i].action, NULL, run_command);
      gtk_widget_class_add_binding_action (
          widget_class, commands[i].key, GDK_CONTROL_MASK | commands[i].modifiers, commands[i].action, NULL);
    }
}

static void
kl_sheet_pane_init (KlSheetPane *self)
{
  kl_widget_init_template (self);
  kl_widget_keep_focus_on_click (GTK_WIDGET (self));
}

static char *
dup_draft_title (const KlDraft *draft)
{
  return kl_sheet_document_dup_title (&(KlSheetDocument){ .path = draft->path });
}

KlAutosave *
kl_sheet_autosave_new (GtkWindow *window)
{
  static const KlDocumentKind sheets = { KL_SHEET_SUFFIX, N_ ("A sheet has changes that are not saved."),
                                         N_ ("No recovery copy of the sheet is being kept."),
                                         kl_sheet_text_check_size, dup_draft_title };

  return kl_autosave_new (window, &sheets);
}

static void
follow_notation (KlSheetPane *self)
{
  kl_sheet_editor_set_notation (self->editor, kl_session_get_notation (self->session));
}

GtkWidget *
kl_sheet_pane_new (KlSession *session, KlAutosave *autosave)
{
  KlSheetPane *self = g_object_new (KL_TYPE_SHEET_PANE, NULL);
  GtkWidget *offer = GTK_WIDGET (autosave);

  self->session = session;
  self->autosave = g_object_ref (autosave);
  g_signal_connect_swapped (self->editor, "stage-opened", G_CALLBACK (kl_session_show_problem), session);
  g_signal_connect_object (session, "notify::units", G_CALLBACK (follow_notation), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::figures", G_CALLBACK (follow_notation), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (autosave, "restore", G_CALLBACK (restore), self, G_CONNECT_SWAPPED);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (offer), GTK_ORIENTATION_HORIZONTAL);
  gtk_widget_add_css_class (offer, "sheet-offer");
  gtk_box_insert_child_after (GTK_BOX (self), offer, self->trouble);
  follow_changes (self);
  follow_notation (self);
  return GTK_WIDGET (self);
}

void
kl_sheet_pane_append_stage (KlSheetPane *self, const char *model, const char *givens, char **unknowns)
{
  g_autofree char *text = kl_sheet_editor_dup_text (self->editor);
  g_autofree char *stage = kl_sheet_text_dup_new_stage (text, model, givens, unknowns);

  kl_sheet_editor_append (self->editor, stage);
}
