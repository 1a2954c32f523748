#include "app/export/exercise-picker.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"
#include "workspace/practise/library.h"

struct _KlExercisePicker
{
  AdwBin parent_instance;

  GtkWidget *button, *scroller, *list;
  GPtrArray *templates; /* one for each child of @list */
  gboolean is_unticking;
};

G_DEFINE_FINAL_TYPE (KlExercisePicker, kl_exercise_picker, ADW_TYPE_BIN)

GPtrArray *
kl_exercise_picker_dup_ticked (KlExercisePicker *self)
{
  GPtrArray *ticked = kl_template_array_new ();
  guint index = 0;

  for (GtkWidget *row = gtk_widget_get_first_child (self->list); row != NULL;
       row = gtk_widget_get_next_sibling (row), index++)
    if (gtk_check_button_get_active (GTK_CHECK_BUTTON (row)))
      g_ptr_array_add (ticked, kl_template_ref (self->templates->pdata[index]));
  return ticked;
}

static void
follow_ticks (KlExercisePicker *self)
{
  if (self->is_unticking)
    return;

  g_autoptr (GPtrArray) ticked = kl_exercise_picker_dup_ticked (self);
  /* Translators: how many exercises are ticked, and how many there are. */
  g_autofree char *count = g_strdup_printf (_ ("%u of %u"), ticked->len, self->templates->len);
  const char *label = ticked->len > 0 ? count : C_ ("exercises", "Any");

  gtk_menu_button_set_label (GTK_MENU_BUTTON (self->button), label);
  kl_widget_set_name (self->button, gtk_widget_get_tooltip_text (self->button));
  kl_widget_set_description (self->button, label);
  g_signal_emit_by_name (self, "changed");
}

static void
untick_all (KlExercisePicker *self)
{
  self->is_unticking = TRUE;
  for (GtkWidget *row = gtk_widget_get_first_child (self->list); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    gtk_check_button_set_active (GTK_CHECK_BUTTON (row), FALSE);
  self->is_unticking = FALSE;
  follow_ticks (self);
}

/* GTK would start on the button that unticks them all. */
static void
focus_first_row (KlExercisePicker *self)
{
  gtk_widget_grab_focus (gtk_widget_get_first_child (self->list));
}

/* A check button takes the arrow keys for a group of radio buttons, and ticks itself. */
static gboolean
move_by_arrows (KlExercisePicker *self, guint key)
{
  GtkWidget *row = gtk_widget_get_focus_child (self->list);
  GtkWidget *next = row == NULL           ? NULL
                    : key == GDK_KEY_Up   ? gtk_widget_get_prev_sibling (row)
                    : key == GDK_KEY_Down ? gtk_widget_get_next_sibling (row)
                                          : NULL;

  if (next != NULL)
    gtk_widget_grab_focus (next);
  return key >= GDK_KEY_Left && key <= GDK_KEY_Down;
}

static const char *
get_task_words (KlTask task)
{
  static const char *const words[] = {
    [KL_TASK_CALCULATE] = N_ ("Calculation"),
    [KL_TASK_CHOOSE] = N_ ("Multiple choice"),
    [KL_TASK_DRAW_FORCES] = N_ ("Free-body diagram"),
    [KL_TASK_SKETCH] = N_ ("Sketch of a graph"),
  };

  return _ (words[task]);
}

static GtkWidget *
new_row (KlExercisePicker *self, KlTemplate *template)
{
  g_autofree char *sample = kl_template_dup_sample (template),
                  *level = g_strdup_printf (_ ("Level %d"), template->level);
  g_autofree char *about = g_strjoin (" · ", template->id, get_task_words (template->task), level, NULL);
  GtkWidget *row = gtk_check_button_new (), *column = kl_column_new (2);

  gtk_box_append (GTK_BOX (column),
                  g_object_new (GTK_TYPE_LABEL, "label", sample, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE,
                                "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL));
  gtk_box_append (GTK_BOX (column), kl_paragraph_new (about, "about"));
  gtk_check_button_set_child (GTK_CHECK_BUTTON (row), column);
  kl_widget_set_name (row, template->id);
  kl_widget_set_description (row, sample);
  g_signal_connect_swapped (row, "toggled", G_CALLBACK (follow_ticks), self);
  return row;
}

void
kl_exercise_picker_offer (KlExercisePicker *self, GPtrArray *templates)
{
  g_clear_pointer (&self->templates, g_ptr_array_unref);
  self->templates = g_ptr_array_ref (templates);
  kl_box_empty (self->list);
  for (guint i = 0; i < templates->len; i++)
    gtk_box_append (GTK_BOX (self->list), new_row (self, templates->pdata[i]));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->scroller)), 0);
  follow_ticks (self);
}

static void
kl_exercise_picker_finalize (GObject *object)
{
  g_clear_pointer (&KL_EXERCISE_PICKER (object)->templates, g_ptr_array_unref);
  G_OBJECT_CLASS (kl_exercise_picker_parent_class)->finalize (object);
}

static void
kl_exercise_picker_class_init (KlExercisePickerClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = kl_exercise_picker_finalize;
  g_signal_new ("changed", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/kinelab/Kinelab/export/exercise-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, KlExercisePicker, button);
  gtk_widget_class_bind_template_child (widget_class, KlExercisePicker, scroller);
  gtk_widget_class_bind_template_child (widget_class, KlExercisePicker, list);
  gtk_widget_class_bind_template_callback (widget_class, untick_all);
  gtk_widget_class_bind_template_callback (widget_class, focus_first_row);
  gtk_widget_class_bind_template_callback (widget_class, move_by_arrows);
}

static void
kl_exercise_picker_init (KlExercisePicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
