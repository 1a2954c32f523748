#include "workspace/deck/deck-version.h"

#include "workspace/deck/slide-text.h"
#include "workspace/deck/slide.h"

static const char *const text_keys[] = { "Title", "Question", "Notes" };

guint
kl_deck_version_get (const GPtrArray *groups)
{
  return g_ascii_strtod (kl_key_group_get (kl_key_text_find (groups, KL_DECK_GROUP), "Version"), NULL) >= 2
             ? 2
             : 1;
}

static void
migrate_slide (KlKeyGroup *group)
{
  for (guint i = 0; i < G_N_ELEMENTS (text_keys); i++)
    {
      g_autofree char *escaped = kl_slide_text_dup_escaped (kl_key_group_get (group, text_keys[i]));

      kl_key_group_set (group, text_keys[i], escaped, 0);
    }
  for (guint i = 0; i < group->entries->len; i++)
    {
      KlKeyEntry *entry = group->entries->pdata[i];

      if (!kl_slide_entry_is_new (entry))
        continue;

      g_autofree char *key = entry->key, *line = entry->line;
      entry->key = g_strconcat ("Old.", key, NULL);
      entry->line = g_strconcat ("Old.", g_strchug (line), NULL);
    }
}

void
kl_deck_version_raise (GPtrArray *groups)
{
  if (kl_deck_version_get (groups) == 2)
    return;
  kl_key_group_set (kl_key_text_find (groups, KL_DECK_GROUP), "Version", "2", 0);
  for (guint i = 0; i < groups->len; i++)
    if (kl_key_group_match (groups->pdata[i], KL_SLIDE_KIND) != NULL)
      migrate_slide (groups->pdata[i]);
}

static gboolean
needs_version_2 (const KlKeyGroup *slide)
{
  for (guint i = 0; i < G_N_ELEMENTS (text_keys); i++)
    if (kl_slide_text_has_math (kl_key_group_get (slide, text_keys[i])))
      return TRUE;
  for (guint i = 0; i < slide->entries->len; i++)
    if (kl_slide_entry_is_new (slide->entries->pdata[i]))
      return TRUE;
  return kl_key_group_find (slide, "Lesson") == NULL;
}

void
kl_deck_version_lower (GPtrArray *groups)
{
  if (kl_deck_version_get (groups) == 1)
    return;
  for (guint i = 0; i < groups->len; i++)
    if (kl_key_group_match (groups->pdata[i], KL_SLIDE_KIND) != NULL && needs_version_2 (groups->pdata[i]))
      return;
  kl_key_group_set (kl_key_text_find (groups, KL_DECK_GROUP), "Version", "1", 0);
}
