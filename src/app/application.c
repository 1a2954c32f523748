#include "app/application.h"

#include <glib/gi18n-lib.h>

#include "app/deck/beats-dialog.h"
#include "app/deck/deck-files.h"
#include "app/deck/exercise-dialog.h"
#include "app/deck/sidebar.h"
#include "app/deck/slide-actions.h"
#include "app/desktop/help-window.h"
#include "app/desktop/preferences-window.h"
#include "app/desktop/settings.h"
#include "app/desktop/shortcuts-window.h"
#include "app/export/figure-form.h"
#include "app/export/worksheet-form.h"
#include "app/marking/mark-dialog.h"
#include "app/present/present.h"
#include "app/reading/reading-actions.h"
#include "app/renderer.h"
#include "app/sheet/sheet-drawer.h"
#include "app/widgets/widgets.h"
#include "app/window-restore.h"
#include "app/window.h"
#include "lessons/registry.h"

struct _KlApplication
{
  AdwApplication parent_instance;

  GSettings *settings;
  GtkWindow *help; /* weak; NULL while it is closed */
};

/* Those of a window's features that are not widgets. They go when it does. */
typedef struct
{
  KlRestorer *restorer;
  KlPresentMode *present;
  KlSheetDrawer *sheet;
  KlDeckFiles *deck_files;
} Features;

G_DEFINE_FINAL_TYPE (KlApplication, kl_application, ADW_TYPE_APPLICATION)

static void
free_features (gpointer data, GObject *window)
{
  Features *features = data;

  kl_restorer_free (features->restorer);
  kl_present_mode_free (features->present);
  kl_sheet_drawer_free (features->sheet);
  kl_deck_files_free (features->deck_files);
  g_free (features);
}

/* On @lesson's tab or, with NULL, on the one that was left in view. */
static KlWindow *
new_window (KlApplication *self, const KlLesson *lesson)
{
  Features *features = g_new (Features, 1);

  features->restorer = kl_restorer_new ();

  KlWindow *window = kl_window_new (GTK_APPLICATION (self),
                                    lesson != NULL ? lesson : kl_restorer_get_lesson (features->restorer));
  KlSession *session = kl_window_get_session (window);
  /* In the order in which they are asked about closing. */
  features->present = kl_present_mode_new (session);
  /* Presenting has put the window's content in another parent, which is slow with a page in it. */
  kl_session_open_first_tab (session);
  g_settings_bind (self->settings, "units", session, "units", G_SETTINGS_BIND_GET);
  g_settings_bind (self->settings, "figures", session, "figures", G_SETTINGS_BIND_GET);
  features->sheet = kl_sheet_drawer_new (session);
  features->deck_files = kl_deck_files_new (session);
  g_object_weak_ref (G_OBJECT (window), free_features, features);
  kl_reading_actions_install (session);
  kl_slide_actions_install (session);
  kl_beats_dialog_install (session);
  kl_deck_sidebar_install (session, kl_deck_files_get_offer (features->deck_files));
  kl_session_add_action (session, "exercise-add", G_CALLBACK (kl_exercise_dialog_show), session);
  kl_session_add_action (session, "export", G_CALLBACK (kl_figure_form_show), session);
  kl_session_add_action (session, "copy-picture", G_CALLBACK (kl_figure_form_copy_picture), session);
  kl_session_add_action (session, "worksheet", G_CALLBACK (kl_worksheet_form_show), session);
  kl_session_add_action (session, "mark", G_CALLBACK (kl_mark_dialog_show), session);
  kl_widget_keep_focus_on_click (adw_application_window_get_content (ADW_APPLICATION_WINDOW (window)));
  kl_session_focus_scene (session);
  kl_restorer_attach (features->restorer, session);
  return window;
}

static KlWindow *
open_window (GApplication *application, const KlLesson *lesson)
{
  KlWindow *window = KL_WINDOW (gtk_application_get_active_window (GTK_APPLICATION (application)));

  if (window == NULL)
    window = new_window (KL_APPLICATION (application), lesson);
  else if (lesson != NULL)
    g_action_group_activate_action (G_ACTION_GROUP (window), "lesson", g_variant_new_string (lesson->id));
  gtk_window_present (GTK_WINDOW (window));
  return window;
}

static void
activate (GApplication *application)
{
  open_window (application, NULL);
}

/* From a file manager, over the bus. */
static void
open_files (GApplication *application, GFile **files, int n_files, const char *hint)
{
  KlSession *session = kl_window_get_session (open_window (application, NULL));

  for (int i = 0; i < n_files; i++)
    kl_session_open_file (session, files[i]);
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
        kl_session_open_file (kl_window_get_session (window), file);
    }
  if (g_variant_dict_contains (options, "present"))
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
  if (!g_variant_dict_lookup (options, "lesson", "&s", &id) || kl_lessons_find (id, &error) != NULL)
    KL_APPLICATION (application)->settings = kl_settings_new (&error);
  if (error == NULL)
    return -1;
  g_printerr ("kinelab: %s\n", error->message);
  return 2;
}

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
show_help (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  KlApplication *self = application;

  if (self->help == NULL)
    g_set_weak_pointer (&self->help, kl_help_window_new (gtk_application_get_active_window (application)));
  gtk_window_present (self->help);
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

static void
set_numbered_accelerator (GtkApplication *application, const char *action, const char *target,
                          const char *modifier, guint index)
{
  g_autofree char *detailed = g_strconcat (action, "::", target, NULL);
  g_autofree char *key = g_strdup_printf ("%s%u", modifier, index + 1);

  gtk_application_set_accels_for_action (application, detailed, (const char *[]){ key, NULL });
}

static void
set_accelerators (GtkApplication *application)
{
  static const char *const modes[] = { "learn", "explore", "solve", "practise" };
  static const struct
  {
    const char *action, *keys[3];
  } accelerators[] = {
    { "app.help", { "F1" } },
    { "app.preferences", { "<Control>comma" } },
    { "app.shortcuts", { "<Control>question" } },
    { "app.quit", { "<Control>q" } },
    { "win.play", { "<Control>Return" } },
    { "win.reset", { "<Control>r" } },
    { "win.sheet", { "<Control>e" } },
    { "win.present", { "F5", "<Shift>F5" } },
    { "win.export", { "<Control><Shift>e" } },
    { "win.copy-picture", { "<Control><Shift>p" } },
    { "win.worksheet", { "<Control>p" } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (application, accelerators[i].action, accelerators[i].keys);
  for (guint i = 0; kl_lessons_get_all ()[i] != NULL && i < 9; i++)
    set_numbered_accelerator (application, "win.lesson", kl_lessons_get_all ()[i]->id, "<Alt>", i);
  for (guint i = 0; i < G_N_ELEMENTS (modes); i++)
    set_numbered_accelerator (application, "win.mode", modes[i], "<Control>", i);
}

/* GTK would parse its own theme, only for libadwaita to replace it. That is a sixth of the time to start. */
static void
start_gtk (gpointer application)
{
  if (g_getenv ("GTK_THEME") == NULL)
    {
      g_setenv ("GTK_THEME", "Empty", TRUE);
      gtk_init ();
      gtk_settings_get_default ();
      g_unsetenv ("GTK_THEME");
    }
  G_APPLICATION_CLASS (kl_application_parent_class)->startup (application);
}

/* On X11 it is drawn at once in several sizes, so it waits until the window has its first frame. */
static void
set_icon (gpointer application)
{
  gtk_window_set_default_icon_name (KL_APP_ID);
  for (const GList *window = gtk_application_get_windows (application); window != NULL; window = window->next)
    gtk_window_set_icon_name (window->data, KL_APP_ID);
}

static void
load_icons (GTask *task, gpointer icons, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, gtk_icon_theme_has_icon (icons, KL_APP_ID));
}

/* Adding the application's own icons makes GTK forget the theme that it has read. */
static void
load_icons_meanwhile (void)
{
  g_autoptr (GTask) task =
      g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()), NULL, NULL, NULL);

  g_task_run_in_thread (task, load_icons);
}

static void
start_up (GApplication *application)
{
  static const GActionEntry actions[] = { { "about", show_about },
                                          { "help", show_help },
                                          { "preferences", show_preferences },
                                          { "shortcuts", show_shortcuts },
                                          { "quit", quit } };
  GSettings *settings = KL_APPLICATION (application)->settings;

  kl_renderer_choose ("/dev", start_gtk, application);
  load_icons_meanwhile ();
  g_idle_add_once (set_icon, application);
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions), application);
  set_accelerators (GTK_APPLICATION (application));
  g_signal_connect (settings, "changed::colour-scheme", G_CALLBACK (follow_colour_scheme), NULL);
  follow_colour_scheme (settings);
}

static void
kl_application_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_object (value, KL_APPLICATION (object)->settings);
}

static void
kl_application_finalize (GObject *object)
{
  g_clear_object (&KL_APPLICATION (object)->settings);
  g_clear_weak_pointer (&KL_APPLICATION (object)->help);
  G_OBJECT_CLASS (kl_application_parent_class)->finalize (object);
}

static void
kl_application_class_init (KlApplicationClass *class)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (class);

  G_OBJECT_CLASS (class)->get_property = kl_application_get_property;
  G_OBJECT_CLASS (class)->finalize = kl_application_finalize;
  application_class->handle_local_options = check_options;
  application_class->startup = start_up;
  application_class->activate = activate;
  application_class->open = open_files;
  application_class->command_line = handle_command_line;
  g_object_class_install_property (
      G_OBJECT_CLASS (class), 1,
      g_param_spec_object ("settings", NULL, NULL, G_TYPE_SETTINGS, G_PARAM_READABLE));
}

static void
kl_application_init (KlApplication *self)
{
  static const GOptionEntry options[] = {
    { "lesson", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Open on this tab, such as projectile"), N_ ("LESSON") },
    { "present", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Start presenting, on the full screen") },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version") },
    { NULL },
  };

  g_application_add_main_option_entries (G_APPLICATION (self), options);
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE]"));
}

GApplication *
kl_application_new (void)
{
  return g_object_new (KL_TYPE_APPLICATION, "application-id", KL_APP_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE | G_APPLICATION_HANDLES_OPEN, "register-session",
                       TRUE, NULL);
}
