#include "app/sheet/sheet-drawer.h"

#include <glib/gi18n-lib.h>

#include "app/sheet/sheet-pane.h"
#include "app/widgets/widgets.h"

#define HEIGHT 230

typedef struct
{
  KlWindow *window;
  GtkPaned *paned;
  KlSheetPane *pane; /* made when it is first needed */
  KlAutosave *autosave;
  gboolean may_close;
} Drawer;

static void
free_drawer (gpointer drawer)
{
  g_object_unref (((Drawer *) drawer)->autosave);
  g_free (drawer);
}

static void
set_open (Drawer *drawer, gboolean is_open)
{
  g_action_group_change_action_state (G_ACTION_GROUP (drawer->window), "sheet",
                                      g_variant_new_boolean (is_open));
}

static void
shut (Drawer *drawer)
{
  set_open (drawer, FALSE);
}

static void
follow_notation (Drawer *drawer)
{
  if (drawer->pane != NULL)
    kl_sheet_pane_set_notation (drawer->pane, kl_window_get_notation (drawer->window));
}

static void
change_state (GSimpleAction *action, GVariant *state, gpointer data)
{
  Drawer *drawer = data;
  gboolean is_open = g_variant_get_boolean (state);

  if (is_open && drawer->pane == NULL)
    {
      int height = gtk_widget_get_height (GTK_WIDGET (drawer->paned));

      drawer->pane = KL_SHEET_PANE (kl_sheet_pane_new (drawer->autosave));
      g_signal_connect_swapped (drawer->pane, "stage-opened", G_CALLBACK (kl_window_show_problem),
                                drawer->window);
      g_signal_connect_swapped (drawer->pane, "close-requested", G_CALLBACK (shut), drawer);
      follow_notation (drawer);
      gtk_paned_set_end_child (drawer->paned, GTK_WIDGET (drawer->pane));
      if (height > HEIGHT)
        gtk_paned_set_position (drawer->paned, height - HEIGHT);
      else
        gtk_widget_set_size_request (GTK_WIDGET (drawer->pane), -1, HEIGHT);
    }
  g_simple_action_set_state (action, state);
  if (drawer->pane == NULL)
    return;
  gtk_widget_set_visible (GTK_WIDGET (drawer->pane), is_open);
  gtk_widget_grab_focus (is_open ? GTK_WIDGET (drawer->pane)
                                 : GTK_WIDGET (kl_window_get_page (drawer->window)));
}

static void
continue_in_sheet (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Drawer *drawer = data;
  const KlProblemForm *form = kl_lesson_page_get_form (kl_window_get_page (drawer->window));
  g_autofree char *givens = form != NULL ? kl_problem_form_dup_givens (form) : NULL;

  set_open (drawer, TRUE);
  if (form != NULL)
    kl_sheet_pane_append_stage (drawer->pane, form->solvable->model->name, givens);
}

static gboolean
open_file (Drawer *drawer, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  if (name == NULL || !g_regex_match_simple ("\\.(sheet|txt)$", name, G_REGEX_CASELESS | G_REGEX_RAW, 0))
    return FALSE;
  set_open (drawer, TRUE);
  kl_sheet_pane_open (drawer->pane, file);
  return TRUE;
}

static void
go_on_closing (gpointer data)
{
  Drawer *drawer = data;

  drawer->may_close = TRUE;
  gtk_window_close (GTK_WINDOW (drawer->window));
}

static gboolean
guard_changes (Drawer *drawer)
{
  if (drawer->may_close || drawer->pane == NULL || !kl_sheet_pane_has_changes (drawer->pane))
    {
      drawer->may_close = FALSE;
      return GDK_EVENT_PROPAGATE;
    }
  set_open (drawer, TRUE);
  kl_sheet_pane_confirm_close (drawer->pane, go_on_closing, drawer);
  return GDK_EVENT_STOP;
}

void
kl_sheet_drawer_install (KlWindow *window, GtkPaned *paned)
{
  static const GActionEntry actions[] = { { "sheet", NULL, NULL, "false", change_state },
                                          { "continue-in-sheet", continue_in_sheet } };
  Drawer *drawer = g_new (Drawer, 1);

  *drawer = (Drawer){ window, paned, .autosave = kl_sheet_autosave_new (GTK_WINDOW (window)) };
  g_object_set_data_full (G_OBJECT (window), "sheet-drawer", drawer, free_drawer);
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), drawer);
  gtk_application_set_accels_for_action (gtk_window_get_application (GTK_WINDOW (window)), "win.sheet",
                                         (const char *[]){ "<Control>e", NULL });
  g_menu_append (kl_window_get_file_menu (window), _ ("S_heet"), "win.sheet");
  g_signal_connect_swapped (window, "notation-changed", G_CALLBACK (follow_notation), drawer);
  g_signal_connect_swapped (window, "open-file", G_CALLBACK (open_file), drawer);
  g_signal_connect_swapped (window, "close-request", G_CALLBACK (guard_changes), drawer);
  if (gtk_widget_get_visible (kl_autosave_get_offer (drawer->autosave)))
    set_open (drawer, TRUE);
}
