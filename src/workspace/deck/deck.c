#include "workspace/deck/deck.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "workspace/deck/slide-text.h"
#include "workspace/files/text-file.h"
#include "workspace/practise/library.h"

/* In characters: at four bytes each, it still fits in a file name. */
#define BRIEF_TITLE_LENGTH 60

/* The deck before or after an edit. */
typedef struct
{
  char *text;
  int position;
} Step;

static void
free_step (gpointer step)
{
  g_free (((Step *) step)->text);
  g_free (step);
}

static Step *
new_step (const KlDeck *deck)
{
  return g_memdup2 (&(Step){ g_strdup (deck->text), deck->position }, sizeof (Step));
}

static void
forget_text (KlDeck *deck)
{
  g_clear_pointer (&deck->text, g_free);
  g_clear_pointer (&deck->slides, g_ptr_array_unref);
  g_clear_pointer (&deck->templates, g_ptr_array_unref);
  g_clear_pointer (&deck->groups, g_ptr_array_unref);
}

/* Changes nothing where it fails. */
static gboolean
read_text (KlDeck *deck, const char *text, gboolean tries, GError **error)
{
  g_autoptr (GPtrArray) slides = g_ptr_array_new_with_free_func (kl_deck_slide_unref);
  g_autoptr (GPtrArray) templates = kl_template_array_new ();
  GPtrArray *groups = kl_deck_read (text, tries, slides, templates, error);

  if (groups == NULL)
    return FALSE;
  forget_text (deck);
  deck->text = g_strdup (text);
  deck->groups = groups;
  deck->slides = g_steal_pointer (&slides);
  deck->templates = g_steal_pointer (&templates);
  return TRUE;
}

KlDeck *
kl_deck_new_from_text (const char *text, GError **error)
{
  g_autoptr (KlDeck) deck = g_new0 (KlDeck, 1);

  deck->position = KL_NO_SLIDE;
  deck->history = KL_HISTORY_INIT (new_step, free_step);
  deck->saved_text = g_strdup (text);
  return read_text (deck, text, TRUE, error) ? g_steal_pointer (&deck) : NULL;
}

gboolean
kl_deck_check_text (const char *text, GError **error)
{
  g_autoptr (KlDeck) deck = kl_deck_new_from_text (text, error);

  return deck != NULL;
}

KlDeck *
kl_deck_new_from_draft (const KlDraft *draft)
{
  KlDeck *deck = kl_deck_new_from_text (draft->text, NULL);

  deck->path = g_strdup (draft->path);
  g_free (deck->saved_text);
  deck->saved_text = g_strdup (draft->saved_text);
  return deck;
}

KlDeck *
kl_deck_new (void)
{
  return kl_deck_new_from_text ("[" KL_DECK_GROUP "]\nVersion=1\n", NULL);
}

KlDeck *
kl_deck_open (const char *path, GError **error)
{
  g_autofree char *text = kl_text_file_read (path, error), *name = g_filename_display_name (path);
  KlDeck *deck = text != NULL ? kl_deck_new_from_text (text, error) : NULL;

  if (deck != NULL)
    deck->path = g_strdup (path);
  else if (text != NULL)
    g_prefix_error (error, _ ("“%s” could not be read. "), name);
  return deck;
}

gboolean
kl_path_has_deck_suffix (const char *path)
{
  return g_regex_match_simple ("\\" KL_DECK_SUFFIX "$", path, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

gboolean
kl_file_is_deck (const char *path)
{
  if (kl_path_has_deck_suffix (path))
    return TRUE;

  g_autofree char *text = g_file_test (path, G_FILE_TEST_IS_REGULAR) ? kl_text_file_read (path, NULL) : NULL;
  return text != NULL && g_regex_match_simple ("\\[\\h*" KL_DECK_GROUP "\\h*]", text, G_REGEX_CASELESS, 0);
}

void
kl_deck_free (KlDeck *deck)
{
  forget_text (deck);
  kl_history_clear (&deck->history);
  g_free (deck->path);
  g_free (deck->saved_text);
  g_free (deck);
}

gboolean
kl_deck_save (KlDeck *deck, const char *path, GError **error)
{
  if (!kl_text_file_save (path, deck->text, error))
    return FALSE;

  char *copy = g_strdup (path);
  g_free (deck->path);
  g_free (deck->saved_text);
  kl_history_close (&deck->history);
  deck->path = copy;
  deck->saved_text = g_strdup (deck->text);
  return TRUE;
}

gboolean
kl_deck_has_changes (const KlDeck *deck)
{
  return g_strcmp0 (deck->text, deck->saved_text) != 0;
}

gboolean
kl_deck_is_outdated (const KlDeck *deck)
{
  return kl_text_file_differs (deck->path, deck->saved_text);
}

char *
kl_deck_dup_title (const KlDeck *deck)
{
  const char *own = kl_key_group_get (kl_key_text_find (deck->groups, KL_DECK_GROUP), "Title");

  if (own[0] != '\0' || deck->path == NULL)
    return g_strdup (own[0] != '\0' ? own : _ ("Untitled deck"));

  char *name = g_filename_display_basename (deck->path);
  if (g_str_has_suffix (name, KL_DECK_SUFFIX) && strlen (name) > strlen (KL_DECK_SUFFIX))
    name[strlen (name) - strlen (KL_DECK_SUFFIX)] = '\0';
  return name;
}

char *
kl_deck_dup_brief_title (const KlDeck *deck)
{
  g_autofree char *title = g_strdelimit (kl_deck_dup_title (deck), "\r\n\t", ' ');

  if (g_utf8_strlen (title, -1) <= BRIEF_TITLE_LENGTH)
    return g_steal_pointer (&title);
  *g_utf8_offset_to_pointer (title, BRIEF_TITLE_LENGTH - 1) = '\0';
  return g_strconcat (title, "…", NULL);
}

const KlDeckSlide *
kl_deck_get_slide (const KlDeck *deck, int index)
{
  return index >= 0 && (guint) index < deck->slides->len ? deck->slides->pdata[index] : NULL;
}

/* Slides that were named by hand keep their names. */
static void
renumber (KlDeck *deck)
{
  for (guint i = 0, count = 0; i < deck->groups->len; i++)
    {
      const char *rest = kl_key_group_match (deck->groups->pdata[i], KL_SLIDE_KIND);
      g_autofree char *name = rest != NULL ? g_strdup_printf (KL_SLIDE_KIND " %u", ++count) : NULL;

      if (rest != NULL && rest[strspn (rest, G_CSET_DIGITS)] == '\0')
        kl_key_group_rename (deck->groups->pdata[i], name);
    }
}

/* Follows a change to the groups. @source is as for kl_history_record (). */
static gboolean
commit (KlDeck *deck, int position, int source, GError **error)
{
  renumber (deck);
  kl_deck_version_lower (deck->groups);

  g_autofree char *before = g_strdup (deck->text), *text = kl_key_text_write (deck->groups);
  gboolean is_read = read_text (deck, text, FALSE, error);
  if (!is_read)
    read_text (deck, before, FALSE, NULL);
  if (g_str_equal (deck->text, before))
    return is_read;
  kl_history_record (&deck->history, &(KlDeck){ .text = before, .position = deck->position }, source);
  deck->position = position;
  return TRUE;
}

static guint
find_group (const KlDeck *deck, int slide)
{
  guint index = 0;

  g_ptr_array_find (deck->groups, kl_deck_get_slide (deck, slide)->group, &index);
  return index;
}

gboolean
kl_deck_add_slide (KlDeck *deck, const KlSavedScene *saved, const char *title, GError **error)
{
  int after = deck->position != KL_NO_SLIDE ? deck->position : (int) deck->slides->len - 1;
  KlKeyGroup *group = kl_key_group_new (KL_SLIDE_KIND);

  if (saved == NULL || saved->pinned != NULL)
    kl_deck_version_raise (deck->groups);
  kl_key_group_append (group, "Title", title);
  if (saved != NULL)
    kl_saved_scene_write (saved, group);
  g_ptr_array_insert (deck->groups, after >= 0 ? (int) find_group (deck, after) + 1 : -1, group);
  return commit (deck, after + 1, KL_EDIT_ALONE, error);
}

gboolean
kl_deck_update_slide (KlDeck *deck, int index, const KlSavedScene *saved, GError **error)
{
  if (saved->pinned != NULL)
    kl_deck_version_raise (deck->groups);
  kl_saved_scene_write (saved, kl_deck_get_slide (deck, index)->group);
  return commit (deck, index, KL_EDIT_ALONE, error);
}

/* Its comments stay in the group. */
static void
remove_key (KlKeyGroup *group, const char *key)
{
  KlKeyEntry *entry = kl_key_group_find (group, key);

  if (entry == NULL)
    return;

  g_autofree char *below = group->below;
  group->below = g_strconcat (entry->above, below, NULL);
  g_ptr_array_remove (group->entries, entry);
}

static void
set_key (KlDeck *deck, KlKeyGroup *group, KlSlideEdit edit)
{
  gboolean is_new = kl_slide_entry_is_new (&(KlKeyEntry){ .key = (char *) edit.key });
  guint position = 0;

  if (is_new && edit.value[0] == '\0')
    {
      if (kl_deck_version_get (deck->groups) > 1)
        remove_key (group, edit.key);
      return;
    }
  /* Dollar signs that were there in version 1 stay what they were. */
  if (is_new
      || (kl_slide_text_has_math (edit.value)
          && !kl_slide_text_has_math (kl_key_group_get (group, edit.key))))
    kl_deck_version_raise (deck->groups);
  while (position < group->entries->len && !kl_saved_scene_has_key (group->entries->pdata[position]))
    position++;
  kl_key_group_set (group, edit.key, edit.value, position);
}

static gboolean
set_keys (KlDeck *deck, int index, const KlSlideEdit *edits, int source, GError **error)
{
  for (const KlSlideEdit *edit = edits; edit->key != NULL; edit++)
    if (g_utf8_strlen (edit->value, -1) > KL_DECK_MAX_TEXT)
      return kl_fail (error, KL_ERROR_LIMIT, _ ("A text can have at most %d characters."), KL_DECK_MAX_TEXT);
  for (const KlSlideEdit *edit = edits; edit->key != NULL; edit++)
    set_key (deck, kl_deck_get_slide (deck, index)->group, *edit);
  return commit (deck, index, source, error);
}

gboolean
kl_deck_set_words (KlDeck *deck, int index, const char *key, const char *text, GError **error)
{
  g_autofree char *series = g_strdup_printf ("%d %s", index, key);

  return set_keys (deck, index, (KlSlideEdit[]){ { key, text }, { NULL } },
                   (int) g_quark_from_string (series), error);
}

gboolean
kl_deck_edit_slide (KlDeck *deck, int index, const KlSlideEdit *edits, GError **error)
{
  return set_keys (deck, index, edits, KL_EDIT_ALONE, error);
}

void
kl_deck_move_slide (KlDeck *deck, int from, int to)
{
  if (from == to || kl_deck_get_slide (deck, from) == NULL || kl_deck_get_slide (deck, to) == NULL)
    return;

  guint place = find_group (deck, to);
  g_ptr_array_insert (deck->groups, (int) place,
                      g_ptr_array_steal_index (deck->groups, find_group (deck, from)));
  commit (deck, to, KL_EDIT_ALONE, NULL);
}

void
kl_deck_delete_slide (KlDeck *deck, int index)
{
  g_ptr_array_remove_index (deck->groups, find_group (deck, index));
  commit (deck, MIN (index, (int) deck->slides->len - 2), KL_EDIT_ALONE, NULL);
}

char *
kl_deck_dup_new_exercise_id (const KlDeck *deck)
{
  /* A student's progress is kept by name, so those of different decks should differ. */
  for (;;)
    {
      g_autofree char *name = g_strdup_printf (KL_TEMPLATE_GROUP "own-%06x", g_random_int () >> 8);

      if (kl_key_text_find (deck->groups, name) == NULL)
        return g_strdup (name + strlen (KL_TEMPLATE_GROUP));
    }
}

gboolean
kl_deck_add_exercise (KlDeck *deck, const KlTemplate *template, GError **error)
{
  g_ptr_array_add (deck->groups, kl_template_write (template));
  return commit (deck, deck->position, KL_EDIT_ALONE, error);
}

void
kl_deck_delete_exercise (KlDeck *deck, guint index)
{
  for (guint i = 0, count = 0; i < deck->groups->len; i++)
    if (kl_key_group_match (deck->groups->pdata[i], KL_EXERCISE_KIND) != NULL && count++ == index)
      g_ptr_array_remove_index (deck->groups, i);
  commit (deck, deck->position, KL_EDIT_ALONE, NULL);
}

/* Takes @step, which may be NULL. */
static gboolean
restore (KlDeck *deck, Step *step)
{
  if (step == NULL)
    return FALSE;
  if (read_text (deck, step->text, FALSE, NULL))
    deck->position = step->position;
  free_step (step);
  return TRUE;
}

gboolean
kl_deck_undo (KlDeck *deck)
{
  return restore (deck, kl_history_undo (&deck->history, deck));
}

gboolean
kl_deck_redo (KlDeck *deck)
{
  return restore (deck, kl_history_redo (&deck->history, deck));
}
