#include "app/reading/choice-popover.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"

#define N_DIGITS 9
#define TALLEST 420

GtkWidget *
kl_choice_button_new (const KlReadingChoice *choice)
{
  GtkWidget *button = kl_wrapping_button_new (GTK_TYPE_BUTTON, choice->label);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", choice->entry != NULL ? choice->entry : "");
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "words.choose");
  return button;
}

static GtkWidget *
new_row (const char *text, guint digit)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 18);
  g_autofree char *key = digit <= N_DIGITS ? g_strdup_printf ("%u", digit) : NULL;

  gtk_box_append (GTK_BOX (row),
                  g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE, NULL));
  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "label", key, "css-classes",
                                               (const char *[]){ "dim-label", NULL }, NULL));
  return row;
}

static void
add_item (GtkWidget *list, GtkEventController *keys, const KlReadingChoice *choice, guint digit)
{
  GtkWidget *button = kl_choice_button_new (choice);

  if (choice->heading != NULL)
    gtk_box_append (GTK_BOX (list), g_object_new (GTK_TYPE_LABEL, "label", choice->heading, "xalign", 0.0,
                                                  "css-classes", (const char *[]){ "heading", NULL }, NULL));
  g_object_set (button, "child", new_row (choice->label, digit), "has-frame", FALSE, NULL);
  kl_widget_set_name (button, choice->label);
  kl_widget_set_class (button, "current", choice->is_current);
  if (choice->is_current)
    kl_widget_set_description (button, _ ("This is how it is read now."));
  gtk_box_append (GTK_BOX (list), button);
  if (digit <= N_DIGITS)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (keys),
        gtk_shortcut_new_with_arguments (
            gtk_alternative_trigger_new (gtk_keyval_trigger_new (GDK_KEY_0 + digit, 0),
                                         gtk_keyval_trigger_new (GDK_KEY_KP_0 + digit, 0)),
            gtk_named_action_new ("words.choose"), "s", choice->entry != NULL ? choice->entry : ""));
}

GtkPopover *
kl_choice_popover_new (GtkWidget *parent, const GArray *choices, gboolean offers_set_ups)
{
  GtkWidget *list = kl_column_new (0), *popover = gtk_popover_new ();
  GtkEventController *keys = gtk_shortcut_controller_new ();

  for (guint i = 0; i < choices->len; i++)
    add_item (list, keys, &g_array_index (choices, KlReadingChoice, i), i + 1);
  if (offers_set_ups)
    {
      GtkWidget *button =
          g_object_new (GTK_TYPE_BUTTON, "child", new_row (_ ("Another kind of problem…"), G_MAXUINT),
                        "has-frame", FALSE, "action-name", "words.list-set-ups", NULL);

      kl_widget_set_name (button, _ ("Another kind of problem…"));
      if (choices->len > 0)
        gtk_box_append (GTK_BOX (list), gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
      gtk_box_append (GTK_BOX (list), button);
    }
  gtk_widget_add_css_class (popover, "reading-choices");
  gtk_popover_set_has_arrow (GTK_POPOVER (popover), FALSE);
  gtk_widget_add_controller (popover, keys);
  gtk_popover_set_child (
      GTK_POPOVER (popover),
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child",
                    g_object_new (GTK_TYPE_VIEWPORT, "child", list, "scroll-to-focus", TRUE, NULL),
                    "hscrollbar-policy", GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                    "max-content-height", TALLEST, NULL));
  gtk_widget_set_parent (popover, parent);
  return GTK_POPOVER (popover);
}
