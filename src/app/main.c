#include <glib/gi18n-lib.h>
#include <locale.h>

#include "app/window.h"
#include "lessons/registry.h"

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  gtk_show_about_dialog (gtk_application_get_active_window (application), "program-name", "Kinelab",
                         "version", KL_VERSION, "comments", _ ("A workbench for learning mechanics"),
                         "license-type", GTK_LICENSE_GPL_3_0, "logo-icon-name", KL_APP_ID, NULL);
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
toggle_dark (GSimpleAction *action, GVariant *state, gpointer application)
{
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), g_variant_get_boolean (state)
                                                                            ? ADW_COLOR_SCHEME_FORCE_DARK
                                                                            : ADW_COLOR_SCHEME_FORCE_LIGHT);
}

static void
follow_dark (AdwStyleManager *styles, GParamSpec *property, GSimpleAction *action)
{
  g_simple_action_set_state (action, g_variant_new_boolean (adw_style_manager_get_dark (styles)));
}

static void
start_up (GApplication *application)
{
  static const GActionEntry actions[] = { { "about", show_about },
                                          { "quit", quit },
                                          { "dark", NULL, NULL, "false", toggle_dark } };
  AdwStyleManager *styles = adw_style_manager_get_default ();

  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions), application);
  GAction *dark = g_action_map_lookup_action (G_ACTION_MAP (application), "dark");
  g_signal_connect_object (styles, "notify::dark", G_CALLBACK (follow_dark), dark, 0);
  follow_dark (styles, NULL, G_SIMPLE_ACTION (dark));

  gtk_window_set_default_icon_name (KL_APP_ID);
  gtk_application_set_accels_for_action (GTK_APPLICATION (application), "app.quit",
                                         (const char *[]){ "<Control>q", NULL });
  kl_window_install_accelerators (GTK_APPLICATION (application));
}

static void
open_window (GApplication *application, const KlLesson *lesson)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (application));

  if (window == NULL)
    window =
        kl_window_new (GTK_APPLICATION (application), lesson != NULL ? lesson : kl_lessons_get_all ()[0]);
  else if (lesson != NULL)
    g_action_group_activate_action (G_ACTION_GROUP (window), "lesson", g_variant_new_string (lesson->id));
  gtk_window_present (window);
}

static void
activate (GApplication *application)
{
  open_window (application, NULL);
}

static int
handle_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  const char *id = NULL;

  g_variant_dict_lookup (g_application_command_line_get_options_dict (command_line), "lesson", "&s", &id);
  open_window (application, id != NULL ? kl_lessons_find (id, NULL) : NULL);

  g_auto (GStrv) arguments = g_application_command_line_get_arguments (command_line, NULL);
  for (char **argument = arguments + 1; *argument != NULL; argument++)
    {
      g_autoptr (GFile) file = g_application_command_line_create_file_for_arg (command_line, *argument);

      kl_window_open_file (KL_WINDOW (gtk_application_get_active_window (GTK_APPLICATION (application))),
                           file);
    }

  GActionGroup *window = G_ACTION_GROUP (gtk_application_get_active_window (GTK_APPLICATION (application)));
  if (g_variant_dict_contains (g_application_command_line_get_options_dict (command_line), "present")
      && g_action_group_has_action (window, "present"))
    g_action_group_activate_action (window, "present", NULL);
  return 0;
}

/* Before any display is opened, so that a mistake is reported at once. */
static int
check_options (GApplication *application, GVariantDict *options)
{
  g_autoptr (GError) error = NULL;
  const char *id;

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("kinelab %s\n", KL_VERSION);
      return 0;
    }
  if (!g_variant_dict_lookup (options, "lesson", "&s", &id) || kl_lessons_find (id, &error) != NULL)
    return -1;
  g_printerr ("kinelab: %s\n", error->message);
  return 2;
}

int
main (int argc, char **argv)
{
  static const GOptionEntry options[] = {
    { "lesson", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Open on this tab, such as projectile"), N_ ("LESSON") },
    { "present", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Start presenting, on the full screen") },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version") },
    { NULL },
  };

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, KL_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_set_application_name ("Kinelab");
  /* Every scene is drawn by Cairo anyway, and without a GPU the GL renderer is about ten times slower. */
  g_setenv ("GSK_RENDERER", "cairo", FALSE);

  g_autoptr (AdwApplication) application =
      adw_application_new (KL_APP_ID, G_APPLICATION_HANDLES_COMMAND_LINE);
  g_application_add_main_option_entries (G_APPLICATION (application), options);
  g_application_set_option_context_parameter_string (G_APPLICATION (application), _ ("[FILE]"));
  g_signal_connect (application, "handle-local-options", G_CALLBACK (check_options), NULL);
  g_signal_connect (application, "startup", G_CALLBACK (start_up), NULL);
  g_signal_connect (application, "activate", G_CALLBACK (activate), NULL);
  g_signal_connect (application, "command-line", G_CALLBACK (handle_command_line), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
