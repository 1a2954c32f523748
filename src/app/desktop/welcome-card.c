#include "app/desktop/welcome-card.h"

#include <glib/gi18n-lib.h>

#include "app/desktop/settings.h"
#include "app/widgets/widgets.h"

typedef struct
{
  const char *label, *lesson, *mode;
} Suggestion;

static const Suggestion suggestions[] = {
  { N_ ("Solve a problem from your book"), "projectile", "solve" },
  { N_ ("Learn about motion from the start"), "kinematics", "learn" },
  { N_ ("Practise, and find out where you slip"), "incline", "practise" },
  { N_ ("Grab a rope and throw it"), "rope", "explore" },
};

static void
follow (GtkWidget *button, gpointer data)
{
  const Suggestion *suggestion = data;

  gtk_widget_activate_action (button, "win.lesson", "s", suggestion->lesson);
  gtk_widget_activate_action (button, "win.mode", "s", suggestion->mode);
}

static void
dismiss (GtkWidget *button)
{
  gtk_widget_activate_action (button, "page.focus-canvas", NULL);
  g_settings_set_boolean (kl_settings_get (), "shows-welcome", FALSE);
}

static GtkWidget *
new_suggestion (const Suggestion *suggestion)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", row, "has-frame", FALSE, NULL);

  gtk_box_append (GTK_BOX (row), kl_paragraph_new (_ (suggestion->label), NULL));
  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                               "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  kl_widget_set_name (button, _ (suggestion->label));
  g_signal_connect (button, "clicked", G_CALLBACK (follow), (gpointer) suggestion);
  return button;
}

GtkWidget *
kl_welcome_card_new (void)
{
  GtkWidget *card = kl_column_new (0), *heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *close =
      kl_icon_button_new (GTK_TYPE_BUTTON, "window-close-symbolic", _ ("Hide these suggestions"));

  gtk_widget_add_css_class (card, "welcome");
  gtk_widget_add_css_class (heading, "small-buttons");
  gtk_widget_add_css_class (close, "flat");
  g_signal_connect (close, "clicked", G_CALLBACK (dismiss), NULL);
  gtk_box_append (GTK_BOX (heading), kl_paragraph_new (_ ("New here? Try one of these"), "heading"));
  gtk_box_append (GTK_BOX (heading), close);
  gtk_box_append (GTK_BOX (card), heading);
  for (guint i = 0; i < G_N_ELEMENTS (suggestions); i++)
    gtk_box_append (GTK_BOX (card), new_suggestion (&suggestions[i]));
  g_settings_bind (kl_settings_get (), "shows-welcome", card, "visible", G_SETTINGS_BIND_GET);
  return card;
}
