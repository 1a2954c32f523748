#include "app/deck/exercise-list.h"

#include <glib/gi18n-lib.h>

#include "app/deck/slide-list.h"
#include "app/widgets/widgets.h"

static void
practise (KlSession *session, GtkListBoxRow *row)
{
  KlTemplate *template = kl_session_get_deck (session)->templates->pdata[gtk_list_box_row_get_index (row)];
  g_autoptr (GError) error = NULL;
  KlExercise *exercise = kl_exercise_draw (template, g_random_int_range (0, KL_N_SEEDS), &error);

  if (exercise != NULL)
    kl_practise_state_open (kl_session_get_practise (session), exercise);
  else
    kl_widget_toast (GTK_WIDGET (row), error->message);
}

static void
delete_exercise (KlSession *session, GtkWidget *button)
{
  GtkWidget *row = gtk_widget_get_ancestor (button, GTK_TYPE_LIST_BOX_ROW);

  kl_deck_delete_exercise (kl_session_get_deck (session),
                           gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)));
  kl_session_update_deck (session);
}

static GtkWidget *
new_row (KlSession *session, KlTemplate *template)
{
  g_autoptr (KlExercise) sample = kl_exercise_new (template, 0, NULL);
  g_autofree char *text = g_strdelimit (g_strdup (sample != NULL ? sample->text : template->text), "\n", ' ');
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4), *column = kl_column_new (0);
  GtkWidget *remove = kl_icon_button_new (GTK_TYPE_BUTTON, "user-trash-symbolic", _ ("Delete the exercise"));
  GtkWidget *row =
      g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, "tooltip-text", _ ("Practise this exercise"), NULL);

  gtk_box_append (GTK_BOX (column), kl_short_label_new (text, NULL));
  gtk_box_append (GTK_BOX (column), kl_short_label_new (sample != NULL && sample->parts->len > 0
                                                            ? kl_exercise_get_part (sample, 0)->label
                                                            : _ (template->lesson->title),
                                                        "row-detail"));
  gtk_widget_add_css_class (remove, "flat");
  gtk_widget_set_valign (remove, GTK_ALIGN_CENTER);
  g_signal_connect_swapped (remove, "clicked", G_CALLBACK (delete_exercise), session);
  gtk_box_append (GTK_BOX (line), column);
  gtk_box_append (GTK_BOX (line), remove);
  kl_widget_set_name (row, text);
  return row;
}

static void
fill (GtkWidget *column, KlSession *session)
{
  const GPtrArray *templates = kl_session_get_deck (session)->templates;
  GtkListBox *list = GTK_LIST_BOX (gtk_widget_get_last_child (column));

  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (list, 0)) != NULL;)
    gtk_list_box_remove (list, GTK_WIDGET (row));
  for (guint i = 0; i < templates->len; i++)
    gtk_list_box_append (list, new_row (session, templates->pdata[i]));
  gtk_widget_set_visible (column, templates->len > 0);
}

GtkWidget *
kl_exercise_list_new (KlSession *session)
{
  GtkWidget *column = kl_column_new (0);
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  kl_widget_set_name (list, _ ("Exercises"));
  gtk_box_append (GTK_BOX (column), kl_paragraph_new (_ ("Exercises"), "section"));
  gtk_box_append (GTK_BOX (column), list);
  g_signal_connect_swapped (list, "row-activated", G_CALLBACK (practise), session);
  g_signal_connect_object (session, "exercises-changed", G_CALLBACK (fill), column, G_CONNECT_SWAPPED);
  fill (column, session);
  return column;
}
