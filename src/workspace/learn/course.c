#include "workspace/learn/course.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

#include "physics/error.h"

GResource *kl_courses_get_resource (void);

const char *
kl_course_get_value (const KlKeyGroup *page, const char *key, GError **error)
{
  const char *value = kl_key_group_look_up (page, key);

  if (value == NULL)
    g_set_error (error, KL_ERROR, KL_ERROR_SYNTAX, _ ("The key %s is missing."), key);
  return value;
}

static gboolean
list_pages (KlCourse *course, GError **error)
{
  if (g_strcmp0 (kl_key_text_look_up (course->groups, "Course", "Format"), G_STRINGIFY (KL_COURSE_FORMAT))
                 != 0)
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("The course is not in format %d."), KL_COURSE_FORMAT);
  for (guint i = 0; i < course->groups->len; i++)
    {
      KlKeyGroup *group = course->groups->pdata[i];

      if (g_str_equal (group->name, "Course") || g_str_equal (group->name, KL_COURSE_SYMBOLS))
        continue;
      if (kl_course_get_value (group, "_Title", error) == NULL)
        return kl_blame_line (group->number, error);
      g_ptr_array_add (course->pages, group);
    }
  return course->pages->len > 0 || kl_fail (error, KL_ERROR_SYNTAX, _ ("The course has no pages."));
}

KlCourse *
kl_course_parse (const KlLesson *lesson, const char *text, GError **error)
{
  g_autoptr (KlCourse) course = g_new (KlCourse, 1);

  *course = (KlCourse){ lesson, kl_key_text_read (text, NULL, error), g_ptr_array_new () };
  return course->groups != NULL && list_pages (course, error) ? g_steal_pointer (&course) : NULL;
}

static KlCourse *
load (const KlLesson *lesson, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = g_resource_lookup_data (kl_courses_get_resource (), path, 0, error);

  /* A resource's data always ends with a zero byte. */
  return bytes != NULL ? kl_course_parse (lesson, g_bytes_get_data (bytes, NULL), error) : NULL;
}

KlCourse *
kl_course_load (const KlLesson *lesson, GError **error)
{
  g_autofree char *path = g_strdup_printf ("/org/kinelab/Kinelab/courses/%s.course", lesson->id);

  return load (lesson, path, error);
}

KlCourse *
kl_course_load_help (GError **error)
{
  return load (NULL, "/org/kinelab/Kinelab/help/help.course", error);
}

void
kl_course_free (KlCourse *course)
{
  g_clear_pointer (&course->groups, g_ptr_array_unref);
  g_ptr_array_unref (course->pages);
  g_free (course);
}

char *
kl_course_dup_title (const KlCourse *course, guint page)
{
  return g_strdup (kl_key_group_get (course->pages->pdata[page], "Title"));
}

const char *
kl_course_get_skill (const KlCourse *course, guint page)
{
  return kl_key_group_look_up (course->pages->pdata[page], "Skill");
}

KlPageMatch
kl_course_match_page (const KlCourse *course, guint page, const char *words)
{
  const KlKeyGroup *group = course->pages->pdata[page];
  g_autoptr (GString) text = g_string_new (NULL);

  if (g_str_match_string (words, kl_key_group_get (group, "Title"), TRUE))
    return KL_PAGE_MATCH_TITLE;
  for (guint i = 0; i < group->entries->len; i++)
    {
      const KlKeyEntry *entry = group->entries->pdata[i];

      if (entry->key[0] == '_' || g_str_has_prefix (entry->key, "Code"))
        g_string_append_printf (text, "%s\n", kl_key_group_get (group, entry->key + (entry->key[0] == '_')));
    }
  return g_str_match_string (words, text->str, TRUE) ? KL_PAGE_MATCH_TEXT : KL_PAGE_MATCH_NONE;
}

char *
kl_course_dup_sheet (const KlCourse *course, guint page)
{
  const GPtrArray *entries = ((const KlKeyGroup *) course->pages->pdata[page])->entries;
  GString *sheet = g_string_new (NULL);

  for (guint i = 0; i < entries->len; i++)
    {
      const KlKeyEntry *entry = entries->pdata[i];

      if (g_str_has_prefix (entry->key, "Sheet"))
        g_string_append_printf (sheet, "%s\n", entry->value);
    }
  return g_string_free (sheet, FALSE);
}
