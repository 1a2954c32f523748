#include "app/deck/sidebar.h"

#include <glib/gi18n-lib.h>

#include "app/deck/deck-files.h"
#include "app/deck/exercise-list.h"
#include "app/deck/slide-editor.h"
#include "app/deck/slide-list.h"
#include "app/widgets/widgets.h"
#include "lessons/registry.h"

#define KL_TYPE_DECK_SIDEBAR (kl_deck_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (KlDeckSidebar, kl_deck_sidebar, KL, DECK_SIDEBAR, GtkBox)

struct _KlDeckSidebar
{
  GtkBox parent_instance;

  KlSession *session;
  GtkWidget *heading, *title, *save, *menu, *offer;
  GtkWidget *trouble, *welcome, *editor; /* NULL until it is first shown */
};

G_DEFINE_FINAL_TYPE (KlDeckSidebar, kl_deck_sidebar, GTK_TYPE_BOX)

static void
refresh (KlDeckSidebar *self)
{
  const KlDeck *deck = kl_session_get_deck (self->session);
  g_autofree char *title = kl_deck_dup_brief_title (deck);

  gtk_label_set_text (GTK_LABEL (self->title), title);
  gtk_widget_set_tooltip_text (self->title, title);
  kl_paragraph_set (self->trouble, NULL);
  gtk_widget_set_visible (self->save, kl_deck_has_changes (deck));
  gtk_widget_set_visible (self->welcome, deck->slides->len == 0 && deck->templates->len == 0);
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
  g_menu_append (saving, _ ("Export as _PDF Slides…"), "win.deck-export");
  g_menu_append (editing, _ ("Add a _Text Slide"), "win.slide-add-text");
  g_menu_append (editing, _ ("_Undo"), "win.deck-undo");
  g_menu_append (editing, _ ("_Redo"), "win.deck-redo");
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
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

static void
fill (KlDeckSidebar *self)
{
  KlSession *session = self->session;
  GtkWidget *column = kl_column_new (0), *scroller = kl_scroller_new (column);

  gtk_box_append (GTK_BOX (column), self->trouble = kl_paragraph_new (NULL, "message"));
  gtk_widget_add_css_class (self->trouble, "trouble");
  gtk_box_append (GTK_BOX (column), self->welcome = new_welcome ());
  gtk_box_append (GTK_BOX (column), kl_slide_list_new (session));
  gtk_box_append (GTK_BOX (column), kl_exercise_list_new (session));
  gtk_box_insert_child_after (GTK_BOX (self), scroller, self->offer);
  gtk_box_insert_child_after (GTK_BOX (self), self->editor = kl_slide_editor_new (session), scroller);
  kl_widget_keep_focus_on_click (GTK_WIDGET (self));
  g_signal_connect_object (session, "notify::deck", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
}

static void
show_sidebar (GSimpleAction *action, GVariant *state, gpointer self)
{
  gboolean had_focus = gtk_widget_get_focus_child (self) != NULL;

  if (g_variant_get_boolean (state) && KL_DECK_SIDEBAR (self)->editor == NULL)
    fill (self);
  g_simple_action_set_state (action, state);
  gtk_widget_set_visible (self, g_variant_get_boolean (state));
  if (had_focus && !g_variant_get_boolean (state))
    kl_session_focus_scene (KL_DECK_SIDEBAR (self)->session);
}

static void
rename_slide (KlDeckSidebar *self)
{
  kl_session_turn (self->session, "deck", TRUE);
  if (gtk_widget_is_visible (self->editor))
    gtk_widget_grab_focus (self->editor);
}

/* Until the deck next changes. A toast alone would be gone before its line had been found in an editor. */
static void
show_trouble (GSimpleAction *action, GVariant *text, gpointer data)
{
  KlDeckSidebar *self = data;

  kl_session_turn (self->session, "deck", TRUE);
  kl_paragraph_set (self->trouble, g_variant_get_string (text, NULL));
  kl_session_toast (self->session, g_variant_get_string (text, NULL));
}

/* Ahead of sliders and scrollers, so that a clicker works wherever the focus was left. Presenting has more
 * steps than slides, and takes these keys itself. */
static gboolean
turn_page (KlSession *session, guint key, guint code, GdkModifierType modifiers)
{
  GtkWindow *window = kl_session_get_window (session);
  const KlDeck *deck = kl_session_get_deck (session);
  GtkWidget *focus = gtk_window_get_focus (window);
  int direction = (key == GDK_KEY_Page_Down || key == GDK_KEY_KP_Page_Down)
                  - (key == GDK_KEY_Page_Up || key == GDK_KEY_KP_Page_Up);

  if (direction == 0 || (modifiers & gtk_accelerator_get_default_mod_mask ()) != 0 || deck->slides->len == 0
      || gtk_widget_has_css_class (GTK_WIDGET (window), "presenting"))
    return GDK_EVENT_PROPAGATE;
  if (focus != NULL
      && (gtk_widget_get_native (focus) != GTK_NATIVE (window)
          || (GTK_IS_TEXT_VIEW (focus) && gtk_widget_get_ancestor (focus, KL_TYPE_DECK_SIDEBAR) == NULL)))
    return GDK_EVENT_PROPAGATE;
  kl_session_show_slide (session, deck->position + direction);
  return GDK_EVENT_STOP;
}

static void
kl_deck_sidebar_class_init (KlDeckSidebarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, "/org/kinelab/Kinelab/deck/sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, KlDeckSidebar, heading);
  gtk_widget_class_bind_template_child (widget_class, KlDeckSidebar, save);
  gtk_widget_class_bind_template_child (widget_class, KlDeckSidebar, menu);
  gtk_widget_class_set_css_name (widget_class, "deck");
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "win.deck-undo", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                       "win.deck-redo", NULL);
}

static void
kl_deck_sidebar_init (KlDeckSidebar *self)
{
  kl_widget_init_template (self);
  gtk_box_prepend (GTK_BOX (self->heading), self->title = kl_short_label_new ("", "heading"));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (self->menu), make_menu, NULL, NULL);
}

void
kl_deck_sidebar_install (KlSession *session, GtkWidget *offer)
{
  static const GActionEntry actions[] = { { "deck", NULL, NULL, "false", show_sidebar },
                                          { "deck-trouble", show_trouble, "s" } };
  const KlWindowParts *parts = kl_session_get_parts (session);
  KlDeckSidebar *self = g_object_new (KL_TYPE_DECK_SIDEBAR, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->session = session;
  gtk_box_insert_child_after (GTK_BOX (self), self->offer = offer, self->heading);
  gtk_box_append (parts->sidebars, GTK_WIDGET (self));

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (turn_page), session);
  gtk_widget_add_controller (GTK_WIDGET (parts->window), keys);
  g_action_map_add_action_entries (G_ACTION_MAP (parts->window), actions, G_N_ELEMENTS (actions), self);
  kl_session_add_action (session, "slide-rename", G_CALLBACK (rename_slide), self);
  kl_session_turn (session, "deck", gtk_widget_get_visible (offer));
}
