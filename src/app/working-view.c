#include "app/working-view.h"

#include <glib/gi18n-lib.h>

#include "app/formula-view.h"
#include "app/widgets.h"
#include "physics/solve/working.h"

struct _KlWorkingView
{
  GtkBox parent_instance;

  GtkWidget *card;
  char *text, *latex;
};

G_DEFINE_FINAL_TYPE (KlWorkingView, kl_working_view, GTK_TYPE_BOX)

static void
add_step (KlWorkingView *self, guint number, KlWorkingStep *step)
{
  g_autofree char *count = g_strdup_printf ("%u", number);
  GtkWidget *heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_widget_add_css_class (heading, "why");
  gtk_box_append (GTK_BOX (heading), g_object_new (GTK_TYPE_LABEL, "label", count, "xalign", 0.0, "yalign",
                                                   0.0, "width-request", 16, NULL));
  gtk_box_append (GTK_BOX (heading), kl_paragraph_new (step->why, NULL));
  gtk_box_append (GTK_BOX (self->card), heading);
  while (step->lines->len > 0)
    gtk_box_append (GTK_BOX (self->card), kl_formula_view_new (g_ptr_array_steal_index (step->lines, 0)));
  for (guint i = 0; i < step->remarks->len; i++)
    gtk_box_append (GTK_BOX (self->card), kl_paragraph_new (step->remarks->pdata[i], "aside"));
}

void
kl_working_view_take (KlWorkingView *self, GPtrArray *steps)
{
  gboolean has_steps = steps != NULL && steps->len > 0;

  kl_box_empty (self->card);
  gtk_widget_set_visible (GTK_WIDGET (self), has_steps);
  g_clear_pointer (&self->text, g_free);
  g_clear_pointer (&self->latex, g_free);
  if (!has_steps)
    return;

  self->text = kl_working_to_text (steps);
  self->latex = kl_working_to_latex (steps);
  for (guint i = 0; i < steps->len; i++)
    add_step (self, i + 1, steps->pdata[i]);
}

static void
copy (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KlWorkingView *self = KL_WORKING_VIEW (widget);

  if (self->text == NULL)
    return;
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget),
                          g_str_equal (action, "working.copy-latex") ? self->latex : self->text);
  kl_widget_toast (widget, _ ("The working was copied."));
}

static void
kl_working_view_finalize (GObject *object)
{
  g_free (KL_WORKING_VIEW (object)->text);
  g_free (KL_WORKING_VIEW (object)->latex);
  G_OBJECT_CLASS (kl_working_view_parent_class)->finalize (object);
}

static void
kl_working_view_class_init (KlWorkingViewClass *class)
{
  G_OBJECT_CLASS (class)->finalize = kl_working_view_finalize;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (class), "working.copy-text", NULL, copy);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (class), "working.copy-latex", NULL, copy);
}

static void
kl_working_view_init (KlWorkingView *self)
{
  GtkWidget *heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);
  GtkWidget *button = kl_icon_button_new (GTK_TYPE_MENU_BUTTON, "edit-copy-symbolic", _ ("Copy the working"));
  g_autoptr (GMenu) menu = g_menu_new ();

  g_menu_append (menu, _ ("Copy as _Text"), "working.copy-text");
  g_menu_append (menu, _ ("Copy as _LaTeX"), "working.copy-latex");
  g_object_set (button, "menu-model", menu, "has-frame", FALSE, NULL);
  gtk_widget_add_css_class (heading, "small-buttons");
  gtk_box_append (GTK_BOX (heading), kl_paragraph_new (_ ("Working"), "heading"));
  gtk_box_append (GTK_BOX (heading), button);
  self->card = kl_column_new (0);
  gtk_widget_set_css_classes (self->card, (const char *[]){ "card", "working", NULL });
  gtk_box_append (GTK_BOX (self), heading);
  gtk_box_append (GTK_BOX (self), self->card);
}

GtkWidget *
kl_working_view_new (void)
{
  return g_object_new (KL_TYPE_WORKING_VIEW, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, "visible",
                       FALSE, NULL);
}
