#include "app/deck/deck-files.h"

#include <glib/gi18n-lib.h>

#include "app/files/autosave.h"
#include "app/files/file-dialog.h"
#include "app/widgets/prompt.h"
#include "lessons/registry.h"
#include "workspace/deck/examples.h"

#define MIME_TYPE "application/x-kinelab-deck"
#define MOST_RECENT 8

static const KlFileFilter filters[] = { { N_ ("Decks"), "kinelab" }, { N_ ("All files") }, { NULL } };

struct KlDeckFiles
{
  KlSession *session;
  GtkWidget *window;
  KlAutosave *autosave;

  /* What is waiting for the present deck to be saved or given up: */
  KlDeck *next;
  gboolean closes;
};

static void
set_plan (KlDeckFiles *self, KlDeck *next, gboolean closes)
{
  g_clear_pointer (&self->next, kl_deck_free);
  self->next = next;
  self->closes = closes;
}

static KlDeck *
get_deck (KlDeckFiles *self)
{
  return kl_session_get_deck (self->session);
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
carry_on (gpointer data)
{
  KlDeckFiles *self = data;

  if (self->closes)
    {
      /* Every other guard has had its say, and closing again would have them ask again. */
      g_signal_emit_by_name (self->session, "closing");
      gtk_window_destroy (GTK_WINDOW (self->window));
    }
  else if (self->next != NULL)
    {
      add_to_recent (self->next->path);
      kl_session_set_deck (self->session, g_steal_pointer (&self->next));
      kl_session_turn (self->session, "deck", TRUE);
      kl_session_show_slide (self->session, MAX (get_deck (self)->position, 0));
    }
}

static char *
dup_local_path (KlDeckFiles *self, GFile *file)
{
  g_autofree char *name = g_file_get_parse_name (file);
  g_autofree char *refusal = g_strdup_printf (_ ("“%s” is not in a local folder."), name);
  char *path = g_file_get_path (file);

  if (path == NULL)
    kl_session_toast (self->session, refusal);
  return path;
}

static void
save_to (KlDeckFiles *self, const char *path)
{
  g_autoptr (GError) error = NULL;

  if (!kl_deck_save (get_deck (self), path, &error))
    {
      gtk_widget_activate_action (self->window, "win.deck-trouble", "s", error->message);
      return;
    }
  add_to_recent (get_deck (self)->path);
  kl_session_update_deck (self->session);
  carry_on (self);
}

/* The suffix is added only where that replaces no file, since the dialog has not asked about that one. */
static void
save_chosen (GFile *file, gpointer self)
{
  g_autofree char *path = dup_local_path (self, file);

  if (path == NULL)
    return;

  g_autofree char *fuller = g_strconcat (path, KL_DECK_SUFFIX, NULL);
  gboolean is_kept = kl_path_has_deck_suffix (path) || g_file_test (path, G_FILE_TEST_EXISTS)
                     || g_file_test (fuller, G_FILE_TEST_EXISTS);
  save_to (self, is_kept ? path : fuller);
}

static GFile *
new_own_file (KlDeckFiles *self)
{
  return get_deck (self)->path != NULL ? g_file_new_for_path (get_deck (self)->path) : NULL;
}

static void
save_as (gpointer data)
{
  KlDeckFiles *self = data;
  g_autoptr (GFile) near = new_own_file (self);
  g_autofree char *title = g_strdelimit (kl_deck_dup_brief_title (get_deck (self)), "/", ' ');
  g_autofree char *name = near != NULL ? g_filename_display_basename (get_deck (self)->path)
                                       : g_strconcat (title, KL_DECK_SUFFIX, NULL);

  kl_file_dialog_save (self->window, _ ("Save Deck"), filters, near, name, save_chosen, self);
}

static void
overwrite (gpointer self)
{
  save_to (self, get_deck (self)->path);
}

static void
save (gpointer data)
{
  KlDeckFiles *self = data;

  if (get_deck (self)->path == NULL)
    save_as (self);
  else if (kl_deck_is_outdated (get_deck (self)))
    kl_prompt_show (self->window, _ ("The deck’s file has changed"),
                    _ ("Another program changed it after it was opened. Saving here would undo that."),
                    (KlPromptAnswer){ _ ("_Replace"), overwrite, self },
                    (KlPromptAnswer){ _ ("Save _As…"), save_as, self });
  else
    overwrite (self);
}

static void
ask (KlDeckFiles *self)
{
  g_autofree char *title = kl_deck_dup_brief_title (get_deck (self));
  g_autofree char *body = g_strdup_printf (_ ("“%s” has changes that are not saved."), title);

  kl_prompt_show (self->window, _ ("Save the deck?"), body,
                  (KlPromptAnswer){ _ ("_Discard"), carry_on, self },
                  (KlPromptAnswer){ _ ("_Save"), save, self });
}

/* Takes @deck, and shows its first slide once the present deck's changes are dealt with. */
static void
replace (KlDeckFiles *self, KlDeck *deck)
{
  set_plan (self, deck, FALSE);
  if (kl_deck_has_changes (get_deck (self)))
    ask (self);
  else
    carry_on (self);
}

static gboolean
guard_changes (KlDeckFiles *self)
{
  if (!kl_deck_has_changes (get_deck (self)))
    {
      g_signal_emit_by_name (self->session, "closing");
      return GDK_EVENT_PROPAGATE;
    }
  set_plan (self, NULL, TRUE);
  ask (self);
  return GDK_EVENT_STOP;
}

static void
open_deck (GFile *file, gpointer data)
{
  KlDeckFiles *self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *path = dup_local_path (self, file);
  KlDeck *deck = path != NULL ? kl_deck_open (path, &error) : NULL;

  /* The deck in hand is newer than its file, and saving it would leave the one just read out of date. */
  if (deck != NULL && g_strcmp0 (path, get_deck (self)->path) == 0 && !kl_deck_is_outdated (get_deck (self))
      && kl_deck_has_changes (get_deck (self)))
    {
      kl_deck_free (deck);
      kl_session_toast (self->session, _ ("This deck is already open, with changes that are not saved."));
    }
  else if (deck != NULL)
    replace (self, deck);
  else if (error != NULL)
    gtk_widget_activate_action (self->window, "win.deck-trouble", "s", error->message);
}

static gboolean
open_file (KlDeckFiles *self, GFile *file)
{
  g_autofree char *name = g_file_get_parse_name (file);
  const char *path = g_file_peek_path (file);

  if (path != NULL ? !kl_file_is_deck (path) : !kl_path_has_deck_suffix (name))
    return FALSE;
  open_deck (file, self);
  return TRUE;
}

static void
activate_open_uri (GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  open_deck (file, self);
}

static void
activate_example (GSimpleAction *action, GVariant *id, gpointer data)
{
  KlDeckFiles *self = data;
  g_autoptr (GError) error = NULL;
  const KlLesson *lesson = kl_lessons_find (g_variant_get_string (id, NULL), &error);
  KlDeck *deck = lesson != NULL ? kl_deck_new_example (lesson, &error) : NULL;

  if (deck != NULL)
    replace (self, deck);
  else
    kl_session_toast (self->session, error->message);
}

static void
activate_new (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  replace (self, kl_deck_new ());
}

static void
activate_open (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KlDeckFiles *self = data;
  g_autoptr (GFile) near = new_own_file (self);

  kl_file_dialog_open (self->window, _ ("Open Deck"), filters, near, open_deck, self);
}

/* A plan is left over where its question was cancelled. */
static void
activate_save (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  set_plan (self, NULL, FALSE);
  (g_str_equal (g_action_get_name (G_ACTION (action)), "deck-save") ? save : save_as) (self);
}

static char *
dup_draft_title (const KlDraft *draft)
{
  g_autoptr (KlDeck) deck = kl_deck_new_from_draft (draft);

  return kl_deck_dup_brief_title (deck);
}

static void
follow_deck (KlDeckFiles *self)
{
  const KlDeck *deck = get_deck (self);
  KlDraft draft = { deck->text, deck->path, deck->saved_text };

  kl_autosave_update (self->autosave, kl_deck_has_changes (deck) ? &draft : NULL);
}

static void
restore (KlDeckFiles *self, const KlDraft *draft)
{
  replace (self, kl_deck_new_from_draft (draft));
}

KlDeckFiles *
kl_deck_files_new (KlSession *session)
{
  static const KlDocumentKind decks = { KL_DECK_SUFFIX, N_ ("A deck has changes that are not saved."),
                                        N_ ("No recovery copy of the deck is being kept."),
                                        kl_deck_check_text, dup_draft_title };
  static const GActionEntry actions[] = {
    { "deck-new", activate_new },
    { "deck-open", activate_open },
    { "deck-open-uri", activate_open_uri, "s" },
    { "deck-example", activate_example, "s" },
    { "deck-save", activate_save },
    { "deck-save-as", activate_save },
  };
  GtkWindow *window = kl_session_get_window (session);
  KlDeckFiles *self = g_new (KlDeckFiles, 1);

  *self = (KlDeckFiles){ session, GTK_WIDGET (window), kl_autosave_new (window, &decks) };
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_swapped (session, "notify::deck", G_CALLBACK (follow_deck), self);
  g_signal_connect_swapped (session, "open-file", G_CALLBACK (open_file), self);
  g_signal_connect_swapped (self->autosave, "restore", G_CALLBACK (restore), self);
  g_signal_connect_data (window, "close-request", G_CALLBACK (guard_changes), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return self;
}

void
kl_deck_files_free (KlDeckFiles *self)
{
  g_clear_pointer (&self->next, kl_deck_free);
  g_object_unref (self->autosave);
  g_free (self);
}

GtkWidget *
kl_deck_files_get_offer (KlDeckFiles *self)
{
  return GTK_WIDGET (self->autosave);
}
