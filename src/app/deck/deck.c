#include "app/deck/deck.h"

#include <glib/gi18n-lib.h>

#include "app/deck/deck-autosave.h"
#include "app/deck/deck-files.h"
#include "app/deck/exercise-dialog.h"
#include "app/deck/sidebar.h"
#include "app/deck/slide-actions.h"
#include "app/widgets/overlay-sidebar.h"
#include "app/widgets/widgets.h"

static KlWindow *
get_window (GtkWidget *widget)
{
  return KL_WINDOW (gtk_widget_get_root (widget));
}

static void
show_sidebar (GSimpleAction *action, GVariant *state, gpointer sidebar)
{
  gboolean had_focus = gtk_widget_get_focus_child (sidebar) != NULL;

  g_simple_action_set_state (action, state);
  gtk_widget_set_visible (sidebar, g_variant_get_boolean (state));
  if (had_focus && !g_variant_get_boolean (state))
    gtk_widget_grab_focus (GTK_WIDGET (kl_window_get_page (get_window (sidebar))));
}

static void
rename_slide (GSimpleAction *action, GVariant *parameter, gpointer sidebar)
{
  g_action_group_change_action_state (G_ACTION_GROUP (get_window (sidebar)), "deck",
                                      g_variant_new_boolean (TRUE));
  if (gtk_widget_is_visible (sidebar))
    gtk_widget_grab_focus (sidebar);
}

/* A toast alone would be gone before its line had been found in an editor. */
static void
show_trouble (GSimpleAction *action, GVariant *text, gpointer sidebar)
{
  kl_deck_sidebar_show_trouble (sidebar, g_variant_get_string (text, NULL));
  kl_widget_toast (sidebar, g_variant_get_string (text, NULL));
  g_action_group_change_action_state (G_ACTION_GROUP (get_window (sidebar)), "deck",
                                      g_variant_new_boolean (TRUE));
}

static void
add_exercise (GSimpleAction *action, GVariant *parameter, gpointer sidebar)
{
  kl_exercise_dialog_show (kl_deck_controller_get (get_window (sidebar)));
}

/* Ahead of sliders and scrollers, so that a clicker works wherever the focus was left. Presenting has more
 * steps than slides, and takes these keys itself. */
static gboolean
turn_page (KlWindow *window, guint key, guint code, GdkModifierType modifiers)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));
  int direction = (key == GDK_KEY_Page_Down || key == GDK_KEY_KP_Page_Down)
                  - (key == GDK_KEY_Page_Up || key == GDK_KEY_KP_Page_Up);

  if (direction == 0 || (modifiers & gtk_accelerator_get_default_mod_mask ()) != 0
      || kl_deck_controller_count (kl_deck_controller_get (window)) == 0
      || gtk_widget_has_css_class (GTK_WIDGET (window), "presenting"))
    return GDK_EVENT_PROPAGATE;
  if (focus != NULL
      && (gtk_widget_get_native (focus) != GTK_NATIVE (window)
          || (GTK_IS_TEXT_VIEW (focus) && gtk_widget_get_ancestor (focus, KL_TYPE_DECK_SIDEBAR) == NULL)))
    return GDK_EVENT_PROPAGATE;
  kl_deck_controller_go (kl_deck_controller_get (window), direction);
  return GDK_EVENT_STOP;
}

static gboolean
drop_files (KlWindow *window, const GValue *value)
{
  g_autoptr (GSList) files = gdk_file_list_get_files (g_value_get_boxed (value));

  for (const GSList *file = files; file != NULL; file = file->next)
    kl_window_open_file (window, file->data);
  return TRUE;
}

static void
add_controllers (GtkWidget *window)
{
  /* Not accelerators, which would take these keys from the sheet. */
  static const char *const shortcuts[][2] = { { "F9", "win.deck" },
                                              { "<Control>m", "win.slide-add" },
                                              { "<Control>o", "win.deck-open" },
                                              { "<Control>s", "win.deck-save" },
                                              { "<Control><Shift>s", "win.deck-save-as" } };
  GtkEventController *bindings = gtk_shortcut_controller_new (), *pages = gtk_event_controller_key_new ();
  GtkEventController *drops =
      GTK_EVENT_CONTROLLER (gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY));

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (bindings),
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (shortcuts[i][0]),
                          gtk_named_action_new (shortcuts[i][1])));
  gtk_event_controller_set_propagation_phase (pages, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_phase (drops, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (pages, "key-pressed", G_CALLBACK (turn_page), window);
  g_signal_connect_swapped (drops, "drop", G_CALLBACK (drop_files), window);
  gtk_widget_add_controller (window, bindings);
  gtk_widget_add_controller (window, pages);
  gtk_widget_add_controller (window, drops);
}

void
kl_deck_install (KlWindow *window)
{
  static const GActionEntry actions[] = { { "deck", NULL, NULL, "false", show_sidebar },
                                          { "deck-trouble", show_trouble, "s" },
                                          { "slide-rename", rename_slide },
                                          { "exercise-add", add_exercise } };
  GtkWidget *offer = kl_deck_autosave_install (kl_deck_controller_get (window));
  GtkWidget *sidebar = kl_deck_sidebar_new (kl_deck_controller_get (window), offer);
  GtkWidget *button =
      kl_icon_button_new (GTK_TYPE_TOGGLE_BUTTON, "view-paged-symbolic", _ ("Deck of slides"));

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), sidebar);
  kl_slide_actions_install (window);
  kl_deck_files_install (window);
  add_controllers (GTK_WIDGET (window));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.deck");
  kl_window_add_button (window, button);
  kl_window_add_sidebar (window, sidebar);
  kl_row_let_sidebar_overlap (gtk_widget_get_parent (gtk_widget_get_parent (sidebar)));
  g_menu_append (kl_window_get_file_menu (window), _ ("_Open Deck…"), "win.deck-open");
  g_action_group_change_action_state (G_ACTION_GROUP (window), "deck",
                                      g_variant_new_boolean (gtk_widget_get_visible (offer)));
}
