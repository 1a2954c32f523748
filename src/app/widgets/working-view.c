#include "app/widgets/working-view.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/formula-view.h"
#include "app/widgets/popovers.h"
#include "app/widgets/widgets.h"
#include "physics/solve/working.h"

struct _KlWorkingView
{
  GtkBox parent_instance;

  GtkWidget *card;
  GPtrArray *steps; /* NULL while there are none */
};

G_DEFINE_FINAL_TYPE (KlWorkingView, kl_working_view, GTK_TYPE_BOX)

/* Up to the first row of @kept, or to the end. */
static void
remove_rows (KlWorkingView *self, GtkWidget **next, GType kept)
{
  while (*next != NULL && G_OBJECT_TYPE (*next) != kept)
    {
      GtkWidget *row = *next;

      *next = gtk_widget_get_next_sibling (row);
      gtk_box_remove (GTK_BOX (self->card), row);
    }
}

/* A keystroke seldom changes the steps, only their numbers, so rows are used again where they fit. */
static GtkWidget *
reuse_row (GtkWidget **next, GType type)
{
  GtkWidget *row = *next;

  if (row == NULL || G_OBJECT_TYPE (row) != type)
    return NULL;
  *next = gtk_widget_get_next_sibling (row);
  return row;
}

static GtkWidget *
add_row (KlWorkingView *self, GtkWidget *next, GtkWidget *row)
{
  gtk_box_insert_child_after (GTK_BOX (self->card), row,
                              next != NULL ? gtk_widget_get_prev_sibling (next)
                                           : gtk_widget_get_last_child (self->card));
  return row;
}

static GtkWidget *
new_heading (guint number)
{
  g_autofree char *count = g_strdup_printf ("%u", number);
  GtkWidget *heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_widget_add_css_class (heading, "why");
  gtk_box_append (GTK_BOX (heading), g_object_new (GTK_TYPE_LABEL, "label", count, "xalign", 0.0, "yalign",
                                                   0.0, "width-request", 16, NULL));
  gtk_box_append (GTK_BOX (heading), kl_paragraph_new (NULL, NULL));
  return heading;
}

static void
show_step (KlWorkingView *self, GtkWidget **next, guint number, const KlWorkingStep *step)
{
  GtkWidget *row = reuse_row (next, GTK_TYPE_BOX);

  kl_paragraph_set (
      gtk_widget_get_last_child (row != NULL ? row : add_row (self, *next, new_heading (number))), step->why);
  for (guint i = 0; i < step->lines->len; i++)
    {
      KlMath *line = kl_math_copy (step->lines->pdata[i]);

      row = reuse_row (next, KL_TYPE_FORMULA_VIEW);
      if (row != NULL)
        kl_formula_view_take (KL_FORMULA_VIEW (row), line);
      else
        add_row (self, *next, kl_formula_view_new (line));
    }
  for (guint i = 0; i < step->remarks->len; i++)
    {
      row = reuse_row (next, GTK_TYPE_LABEL);
      kl_paragraph_set (row != NULL ? row : add_row (self, *next, kl_paragraph_new (NULL, "aside")),
                        step->remarks->pdata[i]);
    }
  remove_rows (self, next, GTK_TYPE_BOX);
}

void
kl_working_view_set_steps (KlWorkingView *self, GPtrArray *steps)
{
  gboolean has_steps = steps != NULL && steps->len > 0;
  GtkWidget *next = gtk_widget_get_first_child (self->card);

  gtk_widget_set_visible (GTK_WIDGET (self), has_steps);
  g_clear_pointer (&self->steps, g_ptr_array_unref);
  self->steps = has_steps ? g_ptr_array_ref (steps) : NULL;
  for (guint i = 0; has_steps && i < steps->len; i++)
    show_step (self, &next, i + 1, steps->pdata[i]);
  remove_rows (self, &next, G_TYPE_NONE);
}

static void
copy (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KlWorkingView *self = KL_WORKING_VIEW (widget);

  if (self->steps == NULL)
    return;

  g_autofree char *text =
      (g_str_equal (action, "working.copy-latex") ? kl_working_to_latex : kl_working_to_text) (self->steps);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  kl_widget_toast (widget, _ ("The working was copied."));
}

static void
kl_working_view_finalize (GObject *object)
{
  g_clear_pointer (&KL_WORKING_VIEW (object)->steps, g_ptr_array_unref);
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
  kl_menu_button_offer (GTK_MENU_BUTTON (button), G_MENU_MODEL (menu));
  gtk_menu_button_set_has_frame (GTK_MENU_BUTTON (button), FALSE);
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
