#include "app/widgets/prompt.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"

static GtkWidget *
add_button (GtkWidget *row, GtkWidget *window, GtkWidget *owner, KlPromptAnswer answer, const char *css_class)
{
  GtkWidget *button = gtk_button_new_with_mnemonic (answer.label);

  /* Hidden first and destroyed last, since an answer may open another dialog or close the owner's window. */
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (gtk_widget_hide), window);
  if (answer.data != NULL)
    g_signal_connect_swapped (button, "clicked", G_CALLBACK (answer.act), answer.data);
  else if (answer.act != NULL)
    g_signal_connect_object (button, "clicked", G_CALLBACK (answer.act), owner, G_CONNECT_SWAPPED);
  g_signal_connect_object (button, "clicked", G_CALLBACK (gtk_window_destroy), window, G_CONNECT_SWAPPED);
  /* GTK 4.8 would read out the name twice. */
  kl_widget_set_name (button, gtk_label_get_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button)))));
  if (css_class != NULL)
    gtk_widget_add_css_class (button, css_class);
  gtk_box_append (GTK_BOX (row), button);
  return button;
}

void
kl_prompt_show (GtkWidget *owner, const char *heading, const char *body, KlPromptAnswer destructive,
                KlPromptAnswer safe)
{
  GtkWidget *window = g_object_new (ADW_TYPE_WINDOW, "title", heading, "modal", TRUE, "resizable", FALSE,
                                    "transient-for", gtk_widget_get_root (owner), "destroy-with-parent", TRUE,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT_DIALOG, NULL);
  GtkWidget *column =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10, "margin-start", 24,
                    "margin-end", 24, "margin-top", 24, "margin-bottom", 20, "width-request", 360, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 8, "homogeneous", TRUE, "margin-top", 12, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_box_append (GTK_BOX (column), kl_paragraph_new (heading, "title-3"));
  gtk_box_append (GTK_BOX (column), kl_paragraph_new (body, NULL));
  gtk_box_append (GTK_BOX (column), row);
  add_button (row, window, owner, (KlPromptAnswer){ _ ("_Cancel") }, NULL);
  add_button (row, window, owner, destructive, "destructive-action");
  GtkWidget *preferred = add_button (row, window, owner, safe, "suggested-action");

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0), gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (window, keys);
  kl_widget_set_description (window, body);
  adw_window_set_content (ADW_WINDOW (window), column);
  gtk_window_set_focus (GTK_WINDOW (window), preferred);
  gtk_window_present (GTK_WINDOW (window));
}
