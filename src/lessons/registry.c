#include "lessons/registry.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"

/* KL_LESSONS applies a macro to the name of each folder that meson.build lists. */
#define DECLARE(name) extern const KlLesson kl_##name##_lesson;
#define LIST(name) &kl_##name##_lesson,

KL_LESSONS (DECLARE)

static const KlLesson *const lessons[] = { KL_LESSONS (LIST) NULL };

const KlLesson *const *
kl_lessons_get_all (void)
{
  return lessons;
}

const KlLesson *
kl_lessons_find (const char *id, GError **error)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (const KlLesson *const *lesson = lessons; *lesson != NULL; lesson++)
    {
      if (g_ascii_strcasecmp ((*lesson)->id, id) == 0)
        return *lesson;
      g_string_append_printf (ids, "%s%s", ids->len > 0 ? ", " : "", (*lesson)->id);
    }
  return kl_fail_null (error, KL_ERROR_UNKNOWN_NAME, _ ("“%s” is not a lesson. The lessons are: %s."), id,
                       ids->str);
}

const KlLesson *
kl_lessons_find_for_model (const KlModel *model, const KlSolvable **solvable)
{
  for (const KlLesson *const *lesson = kl_lessons_get_all (); *lesson != NULL; lesson++)
    for (int i = 0; i < (*lesson)->n_solvables; i++)
      if ((*lesson)->solvables[i].model == model && (*lesson)->solvables[i].name == NULL)
        {
          *solvable = &(*lesson)->solvables[i];
          return *lesson;
        }
  return NULL;
}
