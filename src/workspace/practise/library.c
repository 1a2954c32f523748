#include "workspace/practise/library.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

#include "lessons/registry.h"
#include "physics/error.h"
#include "workspace/practise/exercise-resources.h"

GPtrArray *
kl_template_array_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) kl_template_unref);
}

gboolean
kl_templates_read_all (const GPtrArray *groups, const KlLesson *lesson, GPtrArray *templates, GError **error)
{
  for (guint i = 0; i < groups->len; i++)
    {
      if (kl_key_group_match (groups->pdata[i], KL_EXERCISE_KIND) == NULL)
        continue;

      KlTemplate *template = kl_template_read (groups->pdata[i], lesson, error);
      if (template == NULL)
        return FALSE;
      g_ptr_array_add (templates, template);
    }
  return TRUE;
}

/* Empty for a lesson with no exercises. */
static GPtrArray *
load_groups (const KlLesson *lesson)
{
  g_autofree char *path = g_strdup_printf ("/org/kinelab/Kinelab/exercises/%s.ini", lesson->id);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (kl_exercises_get_resource (), path, 0, NULL);
  g_autoptr (GError) error = NULL;
  /* A resource's data always ends with a zero byte. */
  GPtrArray *groups = kl_key_text_read (bytes != NULL ? g_bytes_get_data (bytes, NULL) : "", NULL, &error);

  if (groups == NULL)
    g_error ("%s: %s", path, error->message);
  return groups;
}

GPtrArray *
kl_library_load (const KlLesson *lesson)
{
  GPtrArray *templates = kl_template_array_new ();

  for (const KlLesson *const *each = kl_lessons_get_all (); *each != NULL; each++)
    {
      g_autoptr (GPtrArray) groups = lesson == NULL || lesson == *each ? load_groups (*each) : NULL;
      g_autoptr (GError) error = NULL;

      if (groups != NULL && !kl_templates_read_all (groups, *each, templates, &error))
        g_critical ("%s: %s", (*each)->id, error->message);
    }
  return templates;
}

char *
kl_library_dup_skill_title (const KlLesson *lesson, const char *skill)
{
  g_autoptr (GPtrArray) groups = load_groups (lesson);
  g_autofree char *key = g_strconcat ("_", skill, NULL);
  const char *title = kl_key_text_look_up (groups, "Skills", key);

  return g_strdup (title != NULL ? g_dgettext (GETTEXT_PACKAGE, title) : skill);
}

KlTemplate *
kl_templates_find_tag (const GPtrArray *templates, guint32 tag)
{
  for (guint i = 0; templates != NULL && i < templates->len; i++)
    if (((KlTemplate *) templates->pdata[i])->tag == tag)
      return templates->pdata[i];
  return NULL;
}

char *
kl_template_dup_sample (KlTemplate *template)
{
  g_autoptr (KlExercise) exercise = kl_exercise_new (template, 0, NULL);

  return g_strdelimit (g_strdup (exercise != NULL ? exercise->text : template->text), "\n\t", ' ');
}

KlExercise *
kl_library_open_code (const char *code, const GPtrArray *own, GError **error)
{
  KlCode read;

  if (!kl_code_read (code, &read, error))
    return NULL;

  g_autoptr (GPtrArray) library = kl_library_load (NULL);
  KlTemplate *template =
      kl_templates_find_tag (kl_templates_find_tag (own, read.tag) != NULL ? own : library, read.tag);
  if (template != NULL)
    return kl_exercise_new (template, read.seed, error);
  return kl_fail_null (error, KL_ERROR_UNKNOWN_NAME,
                       _ ("No exercise here has this code. If it comes from a deck, open that deck first."));
}
