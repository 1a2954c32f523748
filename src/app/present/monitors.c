#include "app/present/monitors.h"

#include <glib/gi18n-lib.h>

#define NO_CHOICE (-1)

static GListModel *
get_monitors (GtkWindow *window)
{
  return gdk_display_get_monitors (gtk_widget_get_display (GTK_WIDGET (window)));
}

static int
get_choice (GtkWindow *window)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (G_ACTION_GROUP (window), "monitor");

  return g_variant_get_int32 (state);
}

static void
append_choice (GMenu *menu, const char *name, int index)
{
  g_autoptr (GString) label = g_string_new (name);
  g_autofree char *action = g_strdup_printf ("win.monitor(%d)", index);

  /* One underscore would mark a mnemonic. */
  g_string_replace (label, "_", "__", 0);
  g_menu_append (menu, label->str, action);
}

static void
list_monitors (GListModel *monitors, guint position, guint n_removed, guint n_added, GMenu *menu)
{
  g_menu_remove_all (menu);
  append_choice (menu, _ ("Automatic"), NO_CHOICE);
  for (guint i = 0; i < g_list_model_get_n_items (monitors); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, i);
      const char *model = gdk_monitor_get_model (monitor);
      g_autofree char *name = model != NULL ? g_strdup_printf (_ ("Monitor %u: %s"), i + 1, model)
                                            : g_strdup_printf (_ ("Monitor %u"), i + 1);

      append_choice (menu, name, (int) i);
    }
}

void
kl_monitors_install (GtkWindow *window, GMenu *menu)
{
  static const GActionEntry actions[] = { { "monitor", NULL, "i", "-1" } };
  g_autoptr (GMenu) choices = g_menu_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), NULL);
  list_monitors (get_monitors (window), 0, 0, 0, choices);
  g_signal_connect_object (get_monitors (window), "items-changed", G_CALLBACK (list_monitors), choices, 0);
  g_menu_append_submenu (menu, _ ("Present O_n"), G_MENU_MODEL (choices));
}

static GdkMonitor *
get_own (GtkWindow *window)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));

  return surface != NULL ? gdk_display_get_monitor_at_surface (gdk_surface_get_display (surface), surface)
                         : NULL;
}

/* The display keeps it. NULL where there is no such monitor. */
static GdkMonitor *
get_monitor (GtkWindow *window, int index)
{
  g_autoptr (GdkMonitor) monitor = index >= 0 ? g_list_model_get_item (get_monitors (window), index) : NULL;

  return monitor;
}

/* One that mirrors @shown is no other. */
static GdkMonitor *
find_other (GtkWindow *window, GdkMonitor *shown)
{
  GdkRectangle taken, screen;

  for (int i = 0; shown != NULL && get_monitor (window, i) != NULL; i++)
    {
      gdk_monitor_get_geometry (shown, &taken);
      gdk_monitor_get_geometry (get_monitor (window, i), &screen);
      if (!gdk_rectangle_intersect (&taken, &screen, NULL))
        return get_monitor (window, i);
    }
  return NULL;
}

/* A laptop's own panel faces the instructor, wherever the window is. */
static GdkMonitor *
choose_unaided (GtkWindow *window)
{
  GdkMonitor *own = get_own (window) ?: get_monitor (window, 0), *other = find_other (window, own);
  const char *connector = other != NULL ? gdk_monitor_get_connector (own) : NULL;

  return connector != NULL && g_regex_match_simple ("^(eDP|LVDS|DSI)", connector, 0, 0) ? other : own;
}

GdkMonitor *
kl_monitors_fill (GtkWindow *window)
{
  GdkMonitor *chosen = get_monitor (window, get_choice (window));
  GdkMonitor *shown = chosen ?: choose_unaided (window), *other = find_other (window, shown);

  /* Left to the desktop, it might be the one that is about to show the answers. */
  if (chosen != NULL || other != NULL)
    gtk_window_fullscreen_on_monitor (window, shown);
  else
    gtk_window_fullscreen (window);
  return other;
}

gboolean
kl_monitors_choose_next (GtkWindow *window)
{
  GdkMonitor *own = get_monitor (window, get_choice (window)) ?: get_own (window);
  int count = (int) g_list_model_get_n_items (get_monitors (window));

  for (int i = 0; i < count; i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (get_monitors (window), i);

      if (monitor == own)
        g_action_group_change_action_state (G_ACTION_GROUP (window), "monitor",
                                            g_variant_new_int32 ((i + 1) % count));
    }
  return count > 1;
}
