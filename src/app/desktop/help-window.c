#include "app/desktop/help-window.h"

#include <glib/gi18n-lib.h>

#include "app/learn/block-view.h"
#include "app/widgets/widgets.h"

#define KL_TYPE_HELP_WINDOW (kl_help_window_get_type ())
G_DECLARE_FINAL_TYPE (KlHelpWindow, kl_help_window, KL, HELP_WINDOW, AdwWindow)

struct _KlHelpWindow
{
  AdwWindow parent_instance;

  KlCourse *help;
  GtkListBox *topics;
  GtkWidget *panes, *search, *scroller, *body;
};

G_DEFINE_FINAL_TYPE (KlHelpWindow, kl_help_window, ADW_TYPE_WINDOW)

static void
show_message (KlHelpWindow *self, const char *text)
{
  kl_box_empty (self->body);
  gtk_box_append (GTK_BOX (self->body), kl_paragraph_new (text, "dim-label"));
}

static void
show_topic (KlHelpWindow *self, GtkListBoxRow *row)
{
  if (row == NULL)
    return;

  g_autoptr (GError) error = NULL;
  guint index = gtk_list_box_row_get_index (row);
  g_autoptr (KlPage) page = kl_page_read (self->help, index, &error);
  g_autofree char *title = kl_course_dup_title (self->help, index);

  if (page == NULL)
    {
      show_message (self, error->message);
      return;
    }
  kl_box_empty (self->body);
  gtk_box_append (GTK_BOX (self->body), kl_paragraph_new (title, "title-3"));
  for (guint i = 0; i < page->blocks->len; i++)
    gtk_box_append (GTK_BOX (self->body), kl_block_view_new (page->blocks->pdata[i], i));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->scroller)), 0);
}

/* Lists the topics that have every word, and opens the first: one that has them in its title, if any does. */
static void
search (KlHelpWindow *self)
{
  const char *words = gtk_editable_get_text (GTK_EDITABLE (self->search));
  GtkListBoxRow *row, *best = NULL;
  KlPageMatch best_match = KL_PAGE_MATCH_NONE;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->topics, i)) != NULL; i++)
    {
      KlPageMatch match = kl_course_match_page (self->help, i, words);

      gtk_widget_set_visible (GTK_WIDGET (row), match != KL_PAGE_MATCH_NONE);
      if (match > best_match)
        {
          best = row;
          best_match = match;
        }
    }
  gtk_list_box_select_row (self->topics, best);
  if (best == NULL)
    show_message (self, _ ("No topic has all of these words. Try fewer, or others."));
}

static void
list_topics (KlHelpWindow *self)
{
  for (guint i = 0; i < self->help->pages->len; i++)
    {
      g_autofree char *title = kl_course_dup_title (self->help, i);
      GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", kl_paragraph_new (title, NULL), NULL);

      kl_widget_set_name (row, title);
      gtk_list_box_append (self->topics, row);
    }
}

static void
kl_help_window_finalize (GObject *object)
{
  g_clear_pointer (&KL_HELP_WINDOW (object)->help, kl_course_free);
  G_OBJECT_CLASS (kl_help_window_parent_class)->finalize (object);
}

static void
kl_help_window_class_init (KlHelpWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = kl_help_window_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/org/kinelab/Kinelab/desktop/help-window.ui");
  gtk_widget_class_bind_template_child (widget_class, KlHelpWindow, panes);
  gtk_widget_class_bind_template_child (widget_class, KlHelpWindow, search);
  gtk_widget_class_bind_template_child (widget_class, KlHelpWindow, topics);
  gtk_widget_class_bind_template_callback (widget_class, search);
  gtk_widget_class_bind_template_callback (widget_class, show_topic);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
kl_help_window_init (KlHelpWindow *self)
{
  g_autoptr (GError) error = NULL;

  kl_widget_init_template (self);
  self->body = kl_column_new (10);
  self->scroller = kl_scroller_new (self->body);
  gtk_widget_add_css_class (self->body, "learn");
  gtk_widget_add_css_class (self->body, "help-page");
  gtk_widget_set_hexpand (self->scroller, TRUE);
  kl_widget_set_name (self->scroller, _ ("Help"));
  gtk_box_append (GTK_BOX (self->panes), self->scroller);

  self->help = kl_course_load_help (&error);
  if (self->help == NULL)
    {
      show_message (self, error->message);
      return;
    }
  list_topics (self);
  search (self);
  gtk_window_set_focus (GTK_WINDOW (self), self->search);
}

GtkWindow *
kl_help_window_new (GtkWindow *parent)
{
  return g_object_new (KL_TYPE_HELP_WINDOW, "transient-for", parent, NULL);
}
