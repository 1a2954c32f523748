#include "app/export/export.h"

#include <glib/gi18n-lib.h>

#include "app/export/figure-form.h"
#include "app/export/worksheet-form.h"

static void
show_export (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  kl_figure_form_show (window);
}

static void
copy_picture (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  kl_figure_form_copy_picture (window);
}

static void
show_worksheet (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  kl_worksheet_form_show (window);
}

void
kl_export_install (KlWindow *window)
{
  static const GActionEntry actions[] = {
    { "export", show_export },
    { "copy-picture", copy_picture },
    { "worksheet", show_worksheet },
  };
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (window));
  g_autoptr (GMenu) section = g_menu_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  gtk_application_set_accels_for_action (application, "win.export",
                                         (const char *[]){ "<Control><Shift>e", NULL });
  gtk_application_set_accels_for_action (application, "win.copy-picture",
                                         (const char *[]){ "<Control><Shift>p", NULL });
  gtk_application_set_accels_for_action (application, "win.worksheet",
                                         (const char *[]){ "<Control>p", NULL });
  g_menu_append (section, _ ("_Export…"), "win.export");
  g_menu_append (section, _ ("Copy _Picture"), "win.copy-picture");
  g_menu_append (section, _ ("_Worksheet…"), "win.worksheet");
  g_menu_append_section (kl_window_get_file_menu (window), NULL, G_MENU_MODEL (section));
}
