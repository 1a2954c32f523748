#include "app/desktop/desktop.h"

#include <glib/gi18n-lib.h>

#include "app/desktop/settings.h"

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  /* Translators: say here who or what made this translation. */
  const char *credits = _ ("translator-credits");

  gtk_show_about_dialog (gtk_application_get_active_window (application), "program-name", "Kinelab",
                         "version", KL_VERSION, "comments", _ ("A workbench for learning mechanics"),
                         "license-type", GTK_LICENSE_GPL_3_0, "logo-icon-name", KL_APP_ID,
                         "translator-credits", credits, NULL);
}

static void
show_preferences (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  gtk_window_present (kl_preferences_window_new (gtk_application_get_active_window (application)));
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  gtk_window_present (kl_shortcuts_window_new (gtk_application_get_active_window (application)));
}

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (application));

  /* Closing, unlike destroying, lets a window ask about unsaved work. */
  for (GList *window = windows; window != NULL; window = window->next)
    gtk_window_close (window->data);
}

static void
follow_colour_scheme (GSettings *settings)
{
  g_autofree char *scheme = g_settings_get_string (settings, "colour-scheme");

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      g_str_equal (scheme, "dark")    ? ADW_COLOR_SCHEME_FORCE_DARK
                                      : g_str_equal (scheme, "light") ? ADW_COLOR_SCHEME_FORCE_LIGHT
                                                                      : ADW_COLOR_SCHEME_DEFAULT);
}

void
kl_desktop_install (GtkApplication *application)
{
  static const GActionEntry actions[] = { { "about", show_about },
                                          { "preferences", show_preferences },
                                          { "shortcuts", show_shortcuts },
                                          { "quit", quit } };
  static const char *const keys[][2] = { { "app.preferences", "<Control>comma" },
                                         { "app.shortcuts", "<Control>question" },
                                         { "app.quit", "<Control>q" } };

  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions), application);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_application_set_accels_for_action (application, keys[i][0], (const char *[]){ keys[i][1], NULL });
  g_signal_connect (kl_settings_get (), "changed::colour-scheme", G_CALLBACK (follow_colour_scheme), NULL);
  follow_colour_scheme (kl_settings_get ());
}

static void
follow_notation (KlWindow *window)
{
  static const char *const keys[] = { "units", "figures" };

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autoptr (GVariant) value = g_settings_get_value (kl_settings_get (), keys[i]);

      g_action_group_change_action_state (G_ACTION_GROUP (window), keys[i], value);
    }
}

void
kl_desktop_follow_settings (KlWindow *window)
{
  g_signal_connect_object (kl_settings_get (), "changed::units", G_CALLBACK (follow_notation), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (kl_settings_get (), "changed::figures", G_CALLBACK (follow_notation), window,
                           G_CONNECT_SWAPPED);
  follow_notation (window);
}
