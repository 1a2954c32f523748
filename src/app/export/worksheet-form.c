#include "app/export/worksheet-form.h"

#include <glib/gi18n-lib.h>

#include "app/export/exercise-picker.h"
#include "app/export/export-dialog.h"
#include "app/widgets/widgets.h"
#include "lessons/registry.h"
#include "workspace/export/worksheet.h"
#include "workspace/practise/library.h"

/* In the order of the drop-down list. */
typedef enum
{
  KEY_NONE,
  KEY_PDF,
  KEY_CSV,
} KeyChoice;

typedef struct
{
  KlExportDialog *dialog;
  KlWorksheet *deck; /* of the open deck's exercises, offered after the lessons; or NULL */
  GtkWidget *source, *format, *title, *picker, *count, *variants, *seed, *paper, *figures, *key;
  GPtrArray *templates; /* of the source */
} Form;

typedef struct
{
  KlWorksheet *worksheet;
  char *path, *key_path;
  GPtrArray *notes;
} Order;

static void
free_form (gpointer data)
{
  g_clear_pointer (&((Form *) data)->deck, kl_worksheet_free);
  g_ptr_array_unref (((Form *) data)->templates);
  g_free (data);
}

static void
free_order (gpointer data)
{
  Order *order = data;

  kl_worksheet_free (order->worksheet);
  g_free (order->path);
  g_free (order->key_path);
  g_ptr_array_unref (order->notes);
  g_free (order);
}

/* NULL for the deck. */
static const KlLesson *
get_lesson (const Form *form)
{
  return kl_lessons_get_all ()[gtk_drop_down_get_selected (GTK_DROP_DOWN (form->source))];
}

static const char *
get_usual_title (const Form *form)
{
  return get_lesson (form) != NULL ? _ (get_lesson (form)->title) : form->deck->title;
}

static guint
get_choice (GtkWidget *drop_down)
{
  return gtk_drop_down_get_selected (GTK_DROP_DOWN (drop_down));
}

static double
get_number (GtkWidget *spin)
{
  return gtk_spin_button_get_value (GTK_SPIN_BUTTON (spin));
}

static Order *
new_order (const Form *form)
{
  g_autoptr (GPtrArray) ticked = kl_exercise_picker_dup_ticked (KL_EXERCISE_PICKER (form->picker));
  const char *title = gtk_editable_get_text (GTK_EDITABLE (form->title));
  KlWorksheet *worksheet =
      kl_worksheet_new (title[0] != '\0' ? title : get_usual_title (form),
                        ticked->len > 0 ? ticked : form->templates, (int) get_number (form->count));

  worksheet->n_variants = (int) get_number (form->variants);
  worksheet->seed = (guint32) get_number (form->seed);
  worksheet->paper = get_choice (form->paper);
  worksheet->format = get_choice (form->format);
  worksheet->has_figures = gtk_switch_get_active (GTK_SWITCH (form->figures));
  return g_memdup2 (&(Order){ worksheet, .notes = g_ptr_array_new_with_free_func (g_free) }, sizeof (Order));
}

static GBytes *
make_preview (gpointer order, const KlJob *job, GError **error)
{
  return kl_worksheet_new_preview (((Order *) order)->worksheet, job, error);
}

/* A quiz is previewed as its questions would be printed. */
static void
refresh (Form *form)
{
  Order *order = new_order (form);
  g_autofree char *omission = kl_worksheet_dup_omission (order->worksheet);

  gtk_widget_set_visible (gtk_widget_get_parent (form->paper),
                          order->worksheet->format == KL_WORKSHEET_PDF || get_choice (form->key) == KEY_PDF);
  kl_export_dialog_set_remark (form->dialog, omission);
  kl_export_dialog_preview (form->dialog, (KlExportTask){ make_preview, order, free_order }, FALSE);
}

static void
follow_ticks (Form *form)
{
  g_autoptr (GPtrArray) ticked = kl_exercise_picker_dup_ticked (KL_EXERCISE_PICKER (form->picker));
  int usual_count = get_lesson (form) != NULL ? KL_WORKSHEET_USUAL_COUNT : form->deck->count;

  gtk_widget_set_sensitive (form->count, ticked->len == 0);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (form->count),
                             ticked->len > 0 ? (int) ticked->len : usual_count);
  refresh (form);
}

static void
follow_source (Form *form)
{
  g_clear_pointer (&form->templates, g_ptr_array_unref);
  form->templates = get_lesson (form) != NULL ? kl_library_load (get_lesson (form))
                                              : g_ptr_array_ref (form->deck->templates);
  gtk_entry_set_placeholder_text (GTK_ENTRY (form->title), get_usual_title (form));
  kl_exercise_picker_offer (KL_EXERCISE_PICKER (form->picker), form->templates);
}

static GBytes *
make_files (gpointer data, const KlJob *job, GError **error)
{
  Order *order = data;

  return kl_worksheet_save (order->worksheet, order->path, order->key_path, order->notes, job, error)
             ? g_bytes_new (NULL, 0)
             : NULL;
}

static char *
tell_saved (GtkWidget *dialog, gpointer data, GBytes *made)
{
  const Order *order = data;
  g_autofree char *name = g_filename_display_basename (order->path);
  g_autofree char *key = order->key_path != NULL ? g_filename_display_basename (order->key_path) : NULL;
  GString *message = g_string_new (NULL);

  if (key != NULL)
    g_string_printf (message, _ ("“%s” and its key, “%s”, were saved."), name, key);
  else
    g_string_printf (message, _ ("“%s” was saved."), name);
  for (guint i = 0; i < order->notes->len; i++)
    g_string_append_printf (message, " %s", (const char *) order->notes->pdata[i]);
  return g_string_free (message, FALSE);
}

/* The chooser asked only about the sheets, so the key replaces a file only where they do too. */
static char *
dup_key_path (const char *path, const char *suffix)
{
  gboolean has_suffix = kl_worksheet_format_from_path (path) != KL_N_WORKSHEET_FORMATS;
  g_autofree char *stem = g_strndup (path, has_suffix ? (gsize) (strrchr (path, '.') - path) : strlen (path));
  char *key = g_strconcat (stem, "-key.", suffix, NULL);

  for (int i = 2; g_file_test (key, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_EXISTS); i++)
    {
      g_free (key);
      key = g_strdup_printf ("%s-key-%d.%s", stem, i, suffix);
    }
  return key;
}

static KlExportTask
new_saving_task (gpointer data, char *path)
{
  const Form *form = data;
  Order *order = new_order (form);

  order->path = path;
  if (get_choice (form->key) != KEY_NONE)
    order->key_path = dup_key_path (path, get_choice (form->key) == KEY_CSV ? "csv" : "pdf");
  return (KlExportTask){ make_files, order, free_order, tell_saved };
}

static void
save (Form *form)
{
  static const char *const kinds[KL_N_WORKSHEET_FORMATS] = {
    [KL_WORKSHEET_PDF] = N_ ("PDF documents"),
    [KL_WORKSHEET_MOODLE] = N_ ("Moodle XML"),
    [KL_WORKSHEET_QTI] = N_ ("QTI packages"),
  };
  KlWorksheetFormat format = get_choice (form->format);
  const KlFileFilter filters[] = { { kinds[format], kl_worksheet_format_get_suffix (format) }, { NULL } };
  g_autofree char *name = g_strconcat (get_lesson (form) != NULL ? get_lesson (form)->id : "deck",
                                       format == KL_WORKSHEET_PDF ? "-worksheet." : "-quiz.",
                                       kl_worksheet_format_get_suffix (format), NULL);

  /* A number that is still being typed counts. */
  gtk_spin_button_update (GTK_SPIN_BUTTON (form->count));
  gtk_spin_button_update (GTK_SPIN_BUTTON (form->variants));
  gtk_spin_button_update (GTK_SPIN_BUTTON (form->seed));
  kl_export_dialog_save (form->dialog,
                         format == KL_WORKSHEET_PDF ? _ ("Save the Worksheet") : _ ("Save the Quiz"), filters,
                         name, new_saving_task);
}

static GtkWidget *
add (Form *form, const char *name, GtkWidget *control, const char *signal)
{
  kl_export_dialog_add_row (form->dialog, name, control);
  if (signal != NULL)
    g_signal_connect_swapped (control, signal, G_CALLBACK (refresh), form);
  return control;
}

static GtkWidget *
add_number (Form *form, const char *name, double least, double most)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (least, most, 1);

  g_object_set (spin, "value", 1.0, "snap-to-ticks", TRUE, "width-chars", 6, "max-width-chars", 6, NULL);
  return add (form, name, spin, "value-changed");
}

static GtkWidget *
add_choice (Form *form, const char *name, const char *const *labels, guint selected)
{
  GtkWidget *drop_down = kl_drop_down_new (labels, name);

  gtk_drop_down_set_selected (GTK_DROP_DOWN (drop_down), selected);
  return add (form, name, drop_down, "notify::selected");
}

static GtkWidget *
new_sources (const Form *form, const KlLesson *in_view)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  guint count = 0, selected = 0;

  for (; kl_lessons_get_all ()[count] != NULL; count++)
    {
      g_strv_builder_add (builder, _ (kl_lessons_get_all ()[count]->title));
      selected = kl_lessons_get_all ()[count] == in_view ? count : selected;
    }
  if (form->deck != NULL)
    g_strv_builder_add (builder, _ ("The open deck"));

  g_auto (GStrv) labels = g_strv_builder_end (builder);
  GtkWidget *sources = kl_drop_down_new ((const char *const *) labels, _ ("From"));
  gtk_drop_down_set_selected (GTK_DROP_DOWN (sources), form->deck != NULL ? count : selected);
  return sources;
}

void
kl_worksheet_form_show (KlSession *session)
{
  Form *form = g_new0 (Form, 1);

  form->deck = kl_worksheet_new_for_deck (kl_session_get_deck (session), NULL);
  form->dialog =
      kl_export_dialog_new (kl_session_get_window (session), _ ("Worksheet or Quiz"), form, free_form);
  gtk_window_set_default_size (GTK_WINDOW (form->dialog), 720, 560);

  form->source =
      add (form, _ ("From"), new_sources (form, kl_session_get_lesson_state (session)->lesson), NULL);
  form->format =
      add_choice (form, _ ("Format"),
                  (const char *[]){ _ ("PDF, to print"), _ ("Moodle XML"), _ ("QTI 1.2, for Canvas"), NULL },
                  KL_WORKSHEET_PDF);
  form->title =
      add (form, _ ("Title"),
           g_object_new (GTK_TYPE_ENTRY, "width-chars", 18, "activates-default", TRUE, NULL), "changed");
  form->picker = add (form, _ ("Which exercises"), g_object_new (KL_TYPE_EXERCISE_PICKER, NULL), NULL);
  form->count = add_number (form, _ ("Exercises"), 1, KL_WORKSHEET_MAX_COUNT);
  form->variants = add_number (form, _ ("Variants"), 1, KL_WORKSHEET_MAX_VARIANTS);
  form->seed = add_number (form, _ ("Seed"), 0, G_MAXUINT32);
  form->figures =
      add (form, _ ("Figures"), g_object_new (GTK_TYPE_SWITCH, "active", TRUE, NULL), "notify::active");
  form->key = add_choice (
      form, _ ("Answer key"),
      (const char *[]){ C_ ("answer key", "None"), _ ("PDF, with working"), _ ("CSV table"), NULL }, KEY_PDF);
  form->paper = add_choice (form, _ ("Paper"), (const char *[]){ _ ("A4"), _ ("US Letter"), NULL },
                            kl_paper_get_usual ());
  gtk_widget_set_tooltip_text (form->key, _ ("The key is saved as a second file, beside the first."));
  gtk_widget_set_tooltip_text (form->variants,
                               _ ("Each variant has the same exercises with its own numbers."));
  gtk_widget_set_tooltip_text (
      form->seed, _ ("Another seed picks other exercises. The same seed always gives the same sheets."));
  g_signal_connect_swapped (form->source, "notify::selected", G_CALLBACK (follow_source), form);
  g_signal_connect_swapped (form->picker, "changed", G_CALLBACK (follow_ticks), form);
  kl_export_dialog_add_button (form->dialog, _ ("Save…"), G_CALLBACK (save));
  follow_source (form);
  gtk_widget_grab_focus (form->source);
  gtk_window_present (GTK_WINDOW (form->dialog));
}
