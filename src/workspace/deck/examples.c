#include "workspace/deck/examples.h"

#include "lessons/registry.h"
#include "workspace/deck/deck-resources.h"

/* A resource's data ends in a zero byte. */
static GBytes *
load (const KlLesson *lesson, GError **error)
{
  g_autofree char *path = g_strconcat ("/org/kinelab/Kinelab/decks/", lesson->id, KL_DECK_SUFFIX, NULL);

  return g_resource_lookup_data (kl_decks_get_resource (), path, 0, error);
}

KlDeck *
kl_deck_new_example (const KlLesson *lesson, GError **error)
{
  g_autoptr (GBytes) text = load (lesson, error);

  return text != NULL ? kl_deck_new_from_text (g_bytes_get_data (text, NULL), error) : NULL;
}

const KlLesson *
kl_deck_find_example (const KlDeck *deck)
{
  for (const KlLesson *const *lesson = kl_lessons_get_all (); deck->path == NULL && *lesson != NULL; lesson++)
    {
      g_autoptr (GBytes) text = load (*lesson, NULL);

      if (text != NULL && g_str_equal (g_bytes_get_data (text, NULL), deck->saved_text))
        return *lesson;
    }
  return NULL;
}
