#include "app/deck/deck-files.h"

#include <glib/gi18n-lib.h>

#include "app/files/file-dialog.h"
#include "app/widgets/prompt.h"
#include "app/widgets/widgets.h"
#include "app/window-restore.h"
#include "lessons/registry.h"
#include "workspace/deck/examples.h"

#define DATA_KEY "deck-files"
#define MIME_TYPE "application/x-kinelab-deck"
#define MOST_RECENT 8

static const KlFileFilter filters[] = { { N_ ("Decks"), "kinelab" }, { N_ ("All files") }, { NULL } };

/* What is waiting for the present deck to be saved or given up. */
typedef struct
{
  KlDeck *next;
  gboolean closes;
} Plan;

static void
free_plan (gpointer plan)
{
  g_clear_pointer (&((Plan *) plan)->next, kl_deck_free);
  g_free (plan);
}

static void
set_plan (KlWindow *window, KlDeck *next, gboolean closes)
{
  g_object_set_data_full (G_OBJECT (window), DATA_KEY, g_memdup2 (&(Plan){ next, closes }, sizeof (Plan)),
                          free_plan);
}

static KlDeck *
get_deck (KlWindow *window)
{
  return kl_deck_controller_get_deck (kl_deck_controller_get (window));
}

static void
add_to_recent (const char *path)
{
  g_autofree char *uri = path != NULL ? g_filename_to_uri (path, NULL, NULL) : NULL;
  GtkRecentData data = { .mime_type = (char *) MIME_TYPE,
                         .app_name = (char *) "Kinelab",
                         .app_exec = (char *) "kinelab %f" };

  if (uri != NULL && g_mkdir_with_parents (g_get_user_data_dir (), 0700) == 0)
    gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri, &data);
}

static int
compare_latest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (gtk_recent_info_get_modified ((GtkRecentInfo *) b),
                              gtk_recent_info_get_modified ((GtkRecentInfo *) a));
}

void
kl_deck_files_list_recent (GMenu *menu)
{
  GList *items =
      g_list_sort (gtk_recent_manager_get_items (gtk_recent_manager_get_default ()), compare_latest_first);

  g_menu_remove_all (menu);
  for (GList *each = items; each != NULL && g_menu_model_get_n_items (G_MENU_MODEL (menu)) < MOST_RECENT;
       each = each->next)
    {
      if (g_strcmp0 (gtk_recent_info_get_mime_type (each->data), MIME_TYPE) != 0
          || !gtk_recent_info_exists (each->data))
        continue;

      g_autoptr (GString) label = g_string_new (gtk_recent_info_get_display_name (each->data));
      g_string_replace (label, "_", "__", 0);
      g_autoptr (GMenuItem) item = g_menu_item_new (label->str, NULL);
      g_menu_item_set_action_and_target (item, "win.deck-open-uri", "s",
                                         gtk_recent_info_get_uri (each->data));
      g_menu_append_item (menu, item);
    }
  g_list_free_full (items, (GDestroyNotify) gtk_recent_info_unref);
}

static void
carry_on (gpointer window)
{
  Plan *plan = g_object_get_data (window, DATA_KEY);
  KlDeckController *deck_controller = kl_deck_controller_get (window);

  if (plan->closes)
    {
      /* Every other guard has had its say, and closing again would have them ask again. */
      kl_window_remember (window);
      gtk_window_destroy (window);
    }
  else if (plan->next != NULL)
    {
      add_to_recent (plan->next->path);
      kl_deck_controller_set_deck (deck_controller, g_steal_pointer (&plan->next));
      g_action_group_change_action_state (window, "deck", g_variant_new_boolean (TRUE));
      kl_deck_controller_show (deck_controller, MAX (kl_deck_controller_get_position (deck_controller), 0));
    }
}

static char *
dup_local_path (KlWindow *window, GFile *file)
{
  g_autofree char *name = g_file_get_parse_name (file);
  g_autofree char *refusal = g_strdup_printf (_ ("“%s” is not in a local folder."), name);
  char *path = g_file_get_path (file);

  if (path == NULL)
    kl_widget_toast (GTK_WIDGET (window), refusal);
  return path;
}

static void
save_to (KlWindow *window, const char *path)
{
  g_autoptr (GError) error = NULL;

  if (!kl_deck_save (get_deck (window), path, &error))
    {
      gtk_widget_activate_action (GTK_WIDGET (window), "win.deck-trouble", "s", error->message);
      return;
    }
  add_to_recent (get_deck (window)->path);
  kl_deck_controller_update (kl_deck_controller_get (window));
  carry_on (window);
}

/* The suffix is added only where that replaces no file, since the dialog has not asked about that one. */
static void
save_chosen (GFile *file, gpointer window)
{
  g_autofree char *path = dup_local_path (window, file);

  if (path == NULL)
    return;

  g_autofree char *fuller = g_strconcat (path, KL_DECK_SUFFIX, NULL);
  gboolean is_kept = kl_path_has_deck_suffix (path) || g_file_test (path, G_FILE_TEST_EXISTS)
                     || g_file_test (fuller, G_FILE_TEST_EXISTS);
  save_to (window, is_kept ? path : fuller);
}

static GFile *
new_own_file (KlWindow *window)
{
  return get_deck (window)->path != NULL ? g_file_new_for_path (get_deck (window)->path) : NULL;
}

static void
save_as (gpointer window)
{
  g_autoptr (GFile) near = new_own_file (window);
  g_autofree char *title = g_strdelimit (kl_deck_dup_brief_title (get_deck (window)), "/", ' ');
  g_autofree char *name = near != NULL ? g_filename_display_basename (get_deck (window)->path)
                                       : g_strconcat (title, KL_DECK_SUFFIX, NULL);

  kl_file_dialog_save (window, _ ("Save Deck"), filters, near, name, save_chosen, window);
}

static void
overwrite (gpointer window)
{
  save_to (window, get_deck (window)->path);
}

static void
save (gpointer window)
{
  if (get_deck (window)->path == NULL)
    save_as (window);
  else if (kl_deck_is_outdated (get_deck (window)))
    kl_prompt_show (window, _ ("The deck’s file has changed"),
                    _ ("Another program changed it after it was opened. Saving here would undo that."),
                    (KlPromptAnswer){ _ ("_Replace"), overwrite },
                    (KlPromptAnswer){ _ ("Save _As…"), save_as });
  else
    overwrite (window);
}

static void
ask (KlWindow *window)
{
  g_autofree char *title = kl_deck_dup_brief_title (get_deck (window));
  g_autofree char *body = g_strdup_printf (_ ("“%s” has changes that are not saved."), title);

  kl_prompt_show (GTK_WIDGET (window), _ ("Save the deck?"), body,
                  (KlPromptAnswer){ _ ("_Discard"), carry_on }, (KlPromptAnswer){ _ ("_Save"), save });
}

void
kl_deck_files_replace (KlWindow *window, KlDeck *deck)
{
  set_plan (window, deck, FALSE);
  if (kl_deck_has_changes (get_deck (window)))
    ask (window);
  else
    carry_on (window);
}

static gboolean
guard_changes (KlWindow *window)
{
  if (!kl_deck_has_changes (get_deck (window)))
    {
      kl_window_remember (window);
      return GDK_EVENT_PROPAGATE;
    }
  set_plan (window, NULL, TRUE);
  ask (window);
  return GDK_EVENT_STOP;
}

static void
open_deck (GFile *file, gpointer window)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path = dup_local_path (window, file);
  KlDeck *deck = path != NULL ? kl_deck_open (path, &error) : NULL;

  /* The deck in hand is newer than its file, and saving it would leave the one just read out of date. */
  if (deck != NULL && g_strcmp0 (path, get_deck (window)->path) == 0
      && !kl_deck_is_outdated (get_deck (window)) && kl_deck_has_changes (get_deck (window)))
    {
      kl_deck_free (deck);
      kl_widget_toast (window, _ ("This deck is already open, with changes that are not saved."));
    }
  else if (deck != NULL)
    kl_deck_files_replace (window, deck);
  else if (error != NULL)
    gtk_widget_activate_action (window, "win.deck-trouble", "s", error->message);
}

static gboolean
open_file (KlWindow *window, GFile *file)
{
  g_autofree char *name = g_file_get_parse_name (file);
  const char *path = g_file_peek_path (file);

  if (path != NULL ? !kl_file_is_deck (path) : !kl_path_has_deck_suffix (name))
    return FALSE;
  open_deck (file, window);
  return TRUE;
}

static void
activate_new (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  kl_deck_files_replace (window, kl_deck_new ());
}

static void
activate_open (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GFile) near = new_own_file (window);

  kl_file_dialog_open (window, _ ("Open Deck"), filters, near, open_deck, window);
}

static void
activate_open_uri (GSimpleAction *action, GVariant *uri, gpointer window)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  open_deck (file, window);
}

static void
activate_example (GSimpleAction *action, GVariant *id, gpointer window)
{
  g_autoptr (GError) error = NULL;
  const KlLesson *lesson = kl_lessons_find (g_variant_get_string (id, NULL), &error);
  KlDeck *deck = lesson != NULL ? kl_deck_new_example (lesson, &error) : NULL;

  if (deck != NULL)
    kl_deck_files_replace (window, deck);
  else
    kl_widget_toast (window, error->message);
}

/* A plan is left over where its question was cancelled. */
static void
activate_save (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  set_plan (window, NULL, FALSE);
  (g_str_equal (g_action_get_name (G_ACTION (action)), "deck-save") ? save : save_as) (window);
}

void
kl_deck_files_install (KlWindow *window)
{
  static const GActionEntry actions[] = {
    { "deck-new", activate_new },
    { "deck-open", activate_open },
    { "deck-open-uri", activate_open_uri, "s" },
    { "deck-example", activate_example, "s" },
    { "deck-save", activate_save },
    { "deck-save-as", activate_save },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  g_signal_connect (window, "open-file", G_CALLBACK (open_file), NULL);
  g_signal_connect_after (window, "close-request", G_CALLBACK (guard_changes), NULL);
}
