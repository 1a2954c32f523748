#include "workspace/deck/deck-read.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "workspace/practise/exercise.h"

typedef struct
{
  GPtrArray *slides, *templates;
  KlComma comma;
  gboolean tries;
  guint version;
} Reader;

static gboolean
try_scene (const KlLesson *lesson, const KlParams *params, GError **error)
{
  KlMotion motion = { 0 };

  if (!kl_params_check (params, error) || !lesson->build (params, &motion, error))
    return FALSE;
  kl_motion_clear (&motion);
  return TRUE;
}

static gboolean
read_slide (Reader *reader, KlKeyGroup *group, GError **error)
{
  if (reader->slides->len == KL_DECK_MAX_SLIDES)
    return kl_fail (error, KL_ERROR_LIMIT, _ ("A deck can have at most %d slides."), KL_DECK_MAX_SLIDES);

  KlDeckSlide *slide = kl_deck_slide_read (group, reader->version, reader->comma, error);
  if (slide == NULL)
    return FALSE;
  g_ptr_array_add (reader->slides, slide);

  const KlSavedScene *saved = slide->saved;
  return !reader->tries || saved == NULL
         || (try_scene (saved->lesson, saved->params, error)
             && (saved->pinned == NULL || try_scene (saved->lesson, saved->pinned, error)))
         || kl_blame_line (group->number, error);
}

/* Whether the entry's value is read for its numbers, and is not prose. */
static gboolean
holds_numbers (const KlKeyEntry *entry)
{
  static const char *const stems[] = { "Vary", "Require", "Step", "Trap", "Scene" };

  for (guint i = 0; i < G_N_ELEMENTS (stems); i++)
    if (g_ascii_strncasecmp (entry->key, stems[i], strlen (stems[i])) == 0)
      return TRUE;
  return kl_saved_scene_has_key (entry);
}

/* The lines stay as they were written. */
static gboolean
settle_commas (const KlKeyGroup *group, KlComma comma, GError **error)
{
  for (guint i = 0; i < group->entries->len; i++)
    {
      KlKeyEntry *entry = group->entries->pdata[i];

      /* A template has no key with other characters. */
      if (!holds_numbers (entry)
          || entry->key[strspn (entry->key, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_")] != '\0')
        continue;

      char *settled = kl_comma_dup_settled (entry->value, comma, FALSE, error);
      if (settled == NULL)
        return kl_blame_line (entry->number, error);
      g_free (entry->value);
      entry->value = settled;
    }
  return TRUE;
}

static gboolean
read_exercise (Reader *reader, const KlKeyGroup *group, GError **error)
{
  GPtrArray *templates = reader->templates;
  KlComma comma = reader->comma;

  if (templates->len == KL_DECK_MAX_EXERCISES)
    return kl_fail (error, KL_ERROR_LIMIT, _ ("A deck can have at most %d exercises."),
                    KL_DECK_MAX_EXERCISES);
  if (!kl_comma_read (group, &comma, error) || !settle_commas (group, comma, error))
    return FALSE;

  KlTemplate *template = kl_template_read (group, NULL, error);
  if (template == NULL)
    return kl_blame_line (group->number, error);
  g_ptr_array_add (templates, template);
  for (guint i = 0; i + 1 < templates->len; i++)
    if (g_ascii_strcasecmp (((KlTemplate *) templates->pdata[i])->id, template->id) == 0)
      return kl_fail (error, KL_ERROR_SYNTAX, _ ("Another exercise is already named “%s”."), template->id)
             || kl_blame_line (group->number, error);

  g_autoptr (KlExercise) trial = reader->tries ? kl_exercise_new (template, 0, error) : NULL;
  return !reader->tries || trial != NULL || kl_blame_line (group->number, error);
}

/* Someone who writes 9,81 means a decimal by 1,500 too. */
static KlComma
infer_comma (const GPtrArray *groups)
{
  for (guint i = 0; i < groups->len; i++)
    {
      const GPtrArray *entries = ((const KlKeyGroup *) groups->pdata[i])->entries;

      for (guint j = 0; j < entries->len; j++)
        if (holds_numbers (entries->pdata[j])
            && kl_comma_is_plainly_decimal (((const KlKeyEntry *) entries->pdata[j])->value))
          return KL_COMMA_DECIMAL;
    }
  return KL_COMMA_UNSAID;
}

/* In prose, quotes and # are text. Around a name or a number they are habits from other key files. */
static void
unwrap_values (const GPtrArray *groups)
{
  for (guint i = 0; i < groups->len; i++)
    {
      const GPtrArray *entries = ((const KlKeyGroup *) groups->pdata[i])->entries;

      for (guint j = 0; j < entries->len; j++)
        {
          KlKeyEntry *entry = entries->pdata[j];
          char *value = entry->value, *mark = strchr (value, '#');

          if (!holds_numbers (entry) && !kl_slide_entry_is_setting (entry)
              && !kl_key_entry_is (entry, "Version"))
            continue;
          if (mark != NULL && mark > value && g_ascii_isspace (mark[-1]))
            {
              *mark = '\0';
              g_strchomp (value);
            }

          gsize length = strlen (value);
          if (length >= 2 && strchr ("\"'", value[0]) != NULL && value[length - 1] == value[0])
            {
              value[0] = value[length - 1] = ' ';
              g_strstrip (value);
            }
        }
    }
}

/* The version comes first, since a newer format may have lines that this one cannot read. */
static GPtrArray *
read_groups (const char *text, GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autoptr (GPtrArray) so_far = NULL, groups = kl_key_text_read (text, &so_far, &fault);
  const KlKeyGroup *header = kl_key_text_find (groups != NULL ? groups : so_far, KL_DECK_GROUP);

  unwrap_values (groups != NULL ? groups : so_far);
  if (header == NULL && fault == NULL)
    return kl_fail_null (error, KL_ERROR_SYNTAX, _ ("It is not a deck: it has no [%s] group."),
                         KL_DECK_GROUP);
  if (header != NULL && (fault == NULL || kl_key_group_find (header, "Version") != NULL)
      && !kl_key_group_check_version (header, KL_DECK_VERSION, error))
    return NULL;
  if (fault != NULL)
    g_propagate_error (error, g_steal_pointer (&fault));
  return g_steal_pointer (&groups);
}

static gboolean
interpret (Reader *reader, const GPtrArray *groups, GError **error)
{
  const KlKeyGroup *header = kl_key_text_find (groups, KL_DECK_GROUP);
  g_autofree char *title = NULL;

  reader->version = kl_deck_version_get (groups);
  reader->comma = infer_comma (groups);
  if (!kl_comma_read (header, &reader->comma, error)
      || !kl_key_group_read_words (header, "Title", &title, error)
      || !kl_key_group_check_single (header, "Version", error))
    return FALSE;
  for (guint i = 0; i < groups->len; i++)
    {
      KlKeyGroup *group = groups->pdata[i];

      if (kl_key_group_match (group, KL_SLIDE_KIND) != NULL && !read_slide (reader, group, error))
        return FALSE;
      if (kl_key_group_match (group, KL_EXERCISE_KIND) != NULL && !read_exercise (reader, group, error))
        return FALSE;
    }
  return TRUE;
}

GPtrArray *
kl_deck_read (const char *text, gboolean tries, GPtrArray *slides, GPtrArray *templates, GError **error)
{
  g_autoptr (GPtrArray) groups = read_groups (text, error);
  Reader reader = { slides, templates, .tries = tries };

  return groups != NULL && interpret (&reader, groups, error) ? g_steal_pointer (&groups) : NULL;
}
