#include "app/widgets/prompt.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"

G_DECLARE_FINAL_TYPE (KlPrompt, kl_prompt, KL, PROMPT, AdwWindow)

struct _KlPrompt
{
  AdwWindow parent_instance;

  GtkWidget *heading, *body, *answers;
};

G_DEFINE_FINAL_TYPE (KlPrompt, kl_prompt, ADW_TYPE_WINDOW)

static void
kl_prompt_class_init (KlPromptClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT_DIALOG);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/kinelab/Kinelab/widgets/prompt.ui");
  gtk_widget_class_bind_template_child (widget_class, KlPrompt, heading);
  gtk_widget_class_bind_template_child (widget_class, KlPrompt, body);
  gtk_widget_class_bind_template_child (widget_class, KlPrompt, answers);
}

static void
kl_prompt_init (KlPrompt *self)
{
  kl_widget_init_template (self);
}

static GtkWidget *
add_button (KlPrompt *self, GtkWidget *owner, KlPromptAnswer answer, const char *css_class)
{
  GtkWidget *button = gtk_button_new_with_mnemonic (answer.label);

  /* Hidden first and destroyed last, since an answer may open another dialog or close the owner's window. */
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (gtk_widget_hide), self);
  if (answer.data != NULL)
    g_signal_connect_swapped (button, "clicked", G_CALLBACK (answer.act), answer.data);
  else if (answer.act != NULL)
    g_signal_connect_object (button, "clicked", G_CALLBACK (answer.act), owner, G_CONNECT_SWAPPED);
  g_signal_connect_object (button, "clicked", G_CALLBACK (gtk_window_destroy), self, G_CONNECT_SWAPPED);
  /* GTK 4.8 would read out the name twice. */
  kl_widget_set_name (button, gtk_label_get_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button)))));
  if (css_class != NULL)
    gtk_widget_add_css_class (button, css_class);
  gtk_box_append (GTK_BOX (self->answers), button);
  return button;
}

void
kl_prompt_show (GtkWidget *owner, const char *heading, const char *body, KlPromptAnswer destructive,
                KlPromptAnswer safe)
{
  KlPrompt *self = g_object_new (kl_prompt_get_type (), "title", heading, "transient-for",
                                 gtk_widget_get_root (owner), NULL);

  kl_paragraph_set (self->heading, heading);
  kl_paragraph_set (self->body, body);
  kl_widget_set_description (self, body);
  add_button (self, owner, (KlPromptAnswer){ _ ("_Cancel") }, NULL);
  add_button (self, owner, destructive, "destructive-action");
  gtk_window_set_focus (GTK_WINDOW (self), add_button (self, owner, safe, "suggested-action"));
  gtk_window_present (GTK_WINDOW (self));
}
