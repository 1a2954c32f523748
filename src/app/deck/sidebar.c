#include "app/deck/sidebar.h"

#include <glib/gi18n-lib.h>

#include "app/deck/deck-files.h"
#include "app/deck/exercise-list.h"
#include "app/deck/slide-editor.h"
#include "app/deck/slide-list.h"
#include "app/widgets/widgets.h"
#include "lessons/registry.h"

struct _KlDeckSidebar
{
  GtkBox parent_instance;

  KlDeckController *deck_controller;
  GtkWidget *title, *save, *trouble, *welcome, *editor;
};

G_DEFINE_FINAL_TYPE (KlDeckSidebar, kl_deck_sidebar, GTK_TYPE_BOX)

static void
refresh (KlDeckSidebar *self)
{
  const KlDeck *deck = kl_deck_controller_get_deck (self->deck_controller);
  g_autofree char *title = kl_deck_dup_brief_title (deck);

  gtk_label_set_text (GTK_LABEL (self->title), title);
  gtk_widget_set_tooltip_text (self->title, title);
  kl_paragraph_set (self->trouble, NULL);
  gtk_widget_set_visible (self->save, kl_deck_has_changes (deck));
  gtk_widget_set_visible (self->welcome, deck->slides->len == 0 && deck->templates->len == 0);
}

void
kl_deck_sidebar_show_trouble (KlDeckSidebar *self, const char *text)
{
  kl_paragraph_set (self->trouble, text);
}

static GMenu *
add_section (GMenu *menu)
{
  g_autoptr (GMenu) section = g_menu_new ();

  g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
  return section;
}

/* Made each time, since the recent decks change. */
static void
make_menu (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GMenu) menu = g_menu_new (), recent = g_menu_new (), examples = g_menu_new ();
  GMenu *opening = add_section (menu), *saving = add_section (menu), *editing = add_section (menu);

  kl_deck_files_list_recent (recent);
  for (const KlLesson *const *lesson = kl_lessons_get_all (); *lesson != NULL; lesson++)
    {
      g_autofree char *action = g_strconcat ("win.deck-example::", (*lesson)->id, NULL);

      g_menu_append (examples, _ ((*lesson)->title), action);
    }
  g_menu_append (opening, _ ("_New Deck"), "win.deck-new");
  g_menu_append (opening, _ ("_Open…"), "win.deck-open");
  if (g_menu_model_get_n_items (G_MENU_MODEL (recent)) > 0)
    g_menu_append_submenu (opening, _ ("Re_cent Decks"), G_MENU_MODEL (recent));
  g_menu_append_submenu (opening, _ ("_Example Lectures"), G_MENU_MODEL (examples));
  g_menu_append (saving, _ ("_Save"), "win.deck-save");
  g_menu_append (saving, _ ("Save _As…"), "win.deck-save-as");
  g_menu_append (editing, _ ("_Undo"), "win.deck-undo");
  g_menu_append (editing, _ ("_Redo"), "win.deck-redo");
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static GtkWidget *
add_tool (GtkWidget *row, const char *icon, const char *name, const char *action)
{
  GtkWidget *button =
      kl_icon_button_new (action != NULL ? GTK_TYPE_BUTTON : GTK_TYPE_MENU_BUTTON, icon, name);

  gtk_widget_add_css_class (button, "flat");
  if (action != NULL)
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_box_append (GTK_BOX (row), button);
  return button;
}

static GtkWidget *
new_heading (KlDeckSidebar *self)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "css-classes", (const char *[]){ "deck-heading", NULL }, NULL);

  gtk_box_append (GTK_BOX (row), self->title = kl_short_label_new ("", "heading"));
  self->save = add_tool (row, "document-save-symbolic", _ ("Save the deck’s changes"), "win.deck-save");
  gtk_widget_add_css_class (self->save, "accent");
  add_tool (row, "edit-undo-symbolic", _ ("Undo the last change to the deck"), "win.deck-undo");
  gtk_menu_button_set_create_popup_func (
      GTK_MENU_BUTTON (add_tool (row, "view-more-symbolic", _ ("Deck menu"), NULL)), make_menu, NULL, NULL);
  return row;
}

static void
add_link (GtkWidget *column, const char *label, const char *name, const char *action)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", kl_short_label_new (label, NULL), NULL);

  gtk_widget_add_css_class (button, "flat");
  kl_widget_set_name (button, name);
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);
  gtk_box_append (GTK_BOX (column), button);
}

static GtkWidget *
new_welcome (void)
{
  GtkWidget *column = kl_column_new (0);

  gtk_widget_add_css_class (column, "deck-welcome");
  gtk_box_append (GTK_BOX (column),
                  kl_paragraph_new (_ ("Set up a scene in any lesson and add it as a slide. "
                                       "Page Up and Page Down then walk the deck."),
                                    "summary"));
  add_link (column, _ ("Open a deck…"), _ ("Open a deck…"), "win.deck-open");
  gtk_box_append (GTK_BOX (column), kl_paragraph_new (_ ("Example lectures"), "section"));
  for (const KlLesson *const *lesson = kl_lessons_get_all (); *lesson != NULL; lesson++)
    {
      g_autofree char *action = g_strconcat ("win.deck-example::", (*lesson)->id, NULL);
      /* Translators: %s is a lesson's title. */
      g_autofree char *name = g_strdup_printf (_ ("Example lecture: %s"), _ ((*lesson)->title));

      add_link (column, _ ((*lesson)->title), name, action);
    }
  return column;
}

static GtkWidget *
new_footer (void)
{
  GtkWidget *footer = g_object_new (GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, "css-classes",
                                    (const char *[]){ "panel-footer", NULL }, NULL);
  GtkWidget *slide = kl_wrapping_button_new (GTK_TYPE_BUTTON, _ ("Add slide"));
  GtkWidget *exercise = kl_wrapping_button_new (GTK_TYPE_BUTTON, _ ("Add exercise"));

  g_object_set (slide, "action-name", "win.slide-add", "tooltip-text", _ ("Add this scene as a slide"), NULL);
  g_object_set (exercise, "action-name", "win.exercise-add", "tooltip-text",
                _ ("Make an exercise from the solved problem"), NULL);
  gtk_widget_add_css_class (slide, "suggested-action");
  gtk_box_append (GTK_BOX (footer), slide);
  gtk_box_append (GTK_BOX (footer), exercise);
  return footer;
}

static gboolean
grab_focus (GtkWidget *widget)
{
  KlDeckSidebar *self = KL_DECK_SIDEBAR (widget);

  return gtk_widget_get_visible (self->editor) && gtk_widget_grab_focus (self->editor);
}

static void
kl_deck_sidebar_class_init (KlDeckSidebarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  widget_class->grab_focus = grab_focus;
  gtk_widget_class_set_css_name (widget_class, "deck");
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "win.deck-undo", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                       "win.deck-redo", NULL);
}

static void
kl_deck_sidebar_init (KlDeckSidebar *self)
{
}

GtkWidget *
kl_deck_sidebar_new (KlDeckController *deck_controller, GtkWidget *offer)
{
  KlDeckSidebar *self =
      g_object_new (KL_TYPE_DECK_SIDEBAR, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", FALSE, NULL);
  GtkWidget *column = kl_column_new (0);
  GtkBox *box = GTK_BOX (self);

  self->deck_controller = deck_controller;
  gtk_box_append (GTK_BOX (column), self->trouble = kl_paragraph_new (NULL, "message"));
  gtk_widget_add_css_class (self->trouble, "trouble");
  gtk_box_append (GTK_BOX (column), self->welcome = new_welcome ());
  gtk_box_append (GTK_BOX (column), kl_slide_list_new (deck_controller));
  gtk_box_append (GTK_BOX (column), kl_exercise_list_new (deck_controller));
  gtk_box_append (box, new_heading (self));
  gtk_box_append (box, offer);
  gtk_box_append (box, kl_scroller_new (column));
  gtk_box_append (box, self->editor = kl_slide_editor_new (deck_controller));
  gtk_box_append (box, new_footer ());
  kl_widget_keep_focus_on_click (GTK_WIDGET (self));
  g_signal_connect_object (deck_controller, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  return GTK_WIDGET (self);
}
