#include <glib-unix.h>
#include <glib/gi18n-lib.h>

#include "app/desktop/desktop.h"
#include "app/desktop/settings.h"
#include "app/window-restore.h"
#include "lessons/registry.h"
#include "workspace/files/installation.h"

/* Quitting lets each autosave write its last changes. A second signal ends the program at once. */
static gboolean
terminate (gpointer is_terminated)
{
  *(gboolean *) is_terminated = TRUE;
  g_application_quit (g_application_get_default ());
  return G_SOURCE_REMOVE;
}

static void
start_up (GApplication *application, gboolean *is_terminated)
{
  g_unix_signal_add (SIGTERM, terminate, is_terminated);
  gtk_window_set_default_icon_name (KL_APP_ID);
  kl_desktop_install (GTK_APPLICATION (application));
  kl_window_install_accelerators (GTK_APPLICATION (application));
}

static KlWindow *
open_window (GApplication *application, const KlLesson *lesson)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (application));

  if (window == NULL)
    window = kl_window_new_as_left (GTK_APPLICATION (application), lesson);
  else if (lesson != NULL)
    g_action_group_activate_action (G_ACTION_GROUP (window), "lesson", g_variant_new_string (lesson->id));
  gtk_window_present (window);
  return KL_WINDOW (window);
}

static void
activate (GApplication *application)
{
  open_window (application, NULL);
}

/* From a file manager, over the bus. */
static void
open_files (GApplication *application, GFile **files, int n_files)
{
  KlWindow *window = open_window (application, NULL);

  for (int i = 0; i < n_files; i++)
    kl_window_open_file (window, files[i]);
}

static int
handle_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  GVariantDict *options = g_application_command_line_get_options_dict (command_line);
  g_auto (GStrv) arguments = g_application_command_line_get_arguments (command_line, NULL);
  const char *id = NULL;

  g_variant_dict_lookup (options, "lesson", "&s", &id);

  KlWindow *window = open_window (application, id != NULL ? kl_lessons_find (id, NULL) : NULL);
  for (char **argument = arguments + 1; *argument != NULL; argument++)
    {
      g_autoptr (GFile) file = g_application_command_line_create_file_for_arg (command_line, *argument);

      if (!g_str_equal (*argument, "--"))
        kl_window_open_file (window, file);
    }
  if (g_variant_dict_contains (options, "present")
      && g_action_group_has_action (G_ACTION_GROUP (window), "present"))
    g_action_group_activate_action (G_ACTION_GROUP (window), "present", NULL);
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
  if ((!g_variant_dict_lookup (options, "lesson", "&s", &id) || kl_lessons_find (id, &error) != NULL)
      && kl_settings_install (application, &error))
    return -1;
  g_printerr ("kinelab: %s\n", error->message);
  return 2;
}

/* Every scene is drawn by Cairo anyway, and without a GPU the GL renderer is about ten times slower. GTK
 * would load the GL driver all the same, which costs start-up time and memory. */
static void
choose_renderer (void)
{
  if (g_getenv ("GSK_RENDERER") != NULL)
    return;
  g_setenv ("GSK_RENDERER", "cairo", TRUE);
  if (gtk_check_version (4, 16, 0) == NULL)
    g_setenv ("GDK_DISABLE", "gl,vulkan", FALSE);
  else
    g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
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
  gboolean is_terminated = FALSE;

  kl_installation_set_locale ();
  g_set_application_name ("Kinelab");
  choose_renderer ();

  g_autoptr (AdwApplication) application =
      adw_application_new (KL_APP_ID, G_APPLICATION_HANDLES_COMMAND_LINE | G_APPLICATION_HANDLES_OPEN);
  g_object_set (application, "register-session", TRUE, NULL);
  g_application_add_main_option_entries (G_APPLICATION (application), options);
  g_application_set_option_context_parameter_string (G_APPLICATION (application), _ ("[FILE]"));
  g_signal_connect (application, "handle-local-options", G_CALLBACK (check_options), NULL);
  g_signal_connect (application, "startup", G_CALLBACK (start_up), &is_terminated);
  g_signal_connect (application, "activate", G_CALLBACK (activate), NULL);
  g_signal_connect (application, "open", G_CALLBACK (open_files), NULL);
  g_signal_connect (application, "command-line", G_CALLBACK (handle_command_line), NULL);

  int status = g_application_run (G_APPLICATION (application), argc, argv);
  if (is_terminated)
    raise (SIGTERM);
  return status;
}
