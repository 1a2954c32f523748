#include "app/sheet/sheet-drawer.h"

#include "app/sheet/sheet-pane.h"

#define HEIGHT 230

struct KlSheetDrawer
{
  KlSession *session;
  KlSheetPane *pane; /* made when it is first needed */
  KlAutosave *autosave;
  gboolean may_close;
};

static void
change_state (GSimpleAction *action, GVariant *state, gpointer data)
{
  KlSheetDrawer *drawer = data;
  gboolean is_open = g_variant_get_boolean (state);

  if (is_open && drawer->pane == NULL)
    {
      GtkPaned *paned = kl_session_get_parts (drawer->session)->paned;
      int height = gtk_widget_get_height (GTK_WIDGET (paned));

      drawer->pane = KL_SHEET_PANE (kl_sheet_pane_new (drawer->session, drawer->autosave));
      gtk_paned_set_end_child (paned, GTK_WIDGET (drawer->pane));
      if (height > HEIGHT)
        gtk_paned_set_position (paned, height - HEIGHT);
      else
        gtk_widget_set_size_request (GTK_WIDGET (drawer->pane), -1, HEIGHT);
    }
  g_simple_action_set_state (action, state);
  if (drawer->pane == NULL)
    return;
  gtk_widget_set_visible (GTK_WIDGET (drawer->pane), is_open);
  gtk_widget_grab_focus (is_open ? GTK_WIDGET (drawer->pane)
                                 : GTK_WIDGET (kl_session_get_page (drawer->session)));
}

static void
continue_in_sheet (KlSheetDrawer *drawer)
{
  const KlProblemForm *form = kl_lesson_page_get_form (kl_session_get_page (drawer->session));
  g_autofree char *givens = form != NULL ? kl_problem_form_dup_givens (form) : NULL;
  g_auto (GStrv) unknowns = form != NULL ? kl_problem_form_dup_unknowns (form) : NULL;

  kl_session_turn (drawer->session, "sheet", TRUE);
  if (form != NULL)
    kl_sheet_pane_append_stage (drawer->pane, form->solvable->model->name, givens, unknowns);
}

static gboolean
open_file (KlSheetDrawer *drawer, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  if (name == NULL || !g_regex_match_simple ("\\.(sheet|txt)$", name, G_REGEX_CASELESS | G_REGEX_RAW, 0))
    return FALSE;
  kl_session_turn (drawer->session, "sheet", TRUE);
  kl_sheet_pane_open (drawer->pane, file);
  return TRUE;
}

static void
go_on_closing (gpointer data)
{
  KlSheetDrawer *drawer = data;

  drawer->may_close = TRUE;
  gtk_window_close (kl_session_get_window (drawer->session));
}

static gboolean
guard_changes (KlSheetDrawer *drawer)
{
  if (drawer->may_close || drawer->pane == NULL || !kl_sheet_pane_has_changes (drawer->pane))
    {
      drawer->may_close = FALSE;
      return GDK_EVENT_PROPAGATE;
    }
  kl_session_turn (drawer->session, "sheet", TRUE);
  kl_sheet_pane_confirm_close (drawer->pane, go_on_closing, drawer);
  return GDK_EVENT_STOP;
}

KlSheetDrawer *
kl_sheet_drawer_new (KlSession *session)
{
  static const GActionEntry toggle = { "sheet", NULL, NULL, "false", change_state };
  GtkWindow *window = kl_session_get_window (session);
  KlSheetDrawer *drawer = g_new (KlSheetDrawer, 1);

  *drawer = (KlSheetDrawer){ session, .autosave = kl_sheet_autosave_new (window) };
  g_action_map_add_action_entries (G_ACTION_MAP (window), &toggle, 1, drawer);
  kl_session_add_action (session, "continue-in-sheet", G_CALLBACK (continue_in_sheet), drawer);
  g_signal_connect_swapped (session, "open-file", G_CALLBACK (open_file), drawer);
  g_signal_connect_swapped (window, "close-request", G_CALLBACK (guard_changes), drawer);
  if (gtk_widget_get_visible (GTK_WIDGET (drawer->autosave)))
    kl_session_turn (session, "sheet", TRUE);
  return drawer;
}

void
kl_sheet_drawer_free (KlSheetDrawer *drawer)
{
  g_object_unref (drawer->autosave);
  g_free (drawer);
}
