#include "workspace/learn/course.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "workspace/escapes.h"

GResource *kl_courses_get_resource (void);

char *
kl_course_dup_value (const KlCourse *course, const char *group, const char *key, GError **error)
{
  GError *failure = NULL;
  g_autofree char *value = g_key_file_get_string (course->file, group, key, &failure);

  /* For a “\;” outside a list, GLib gives both a value and an error. */
  if (failure == NULL)
    return g_steal_pointer (&value);
  g_propagate_error (error, failure);
  return NULL;
}

static gboolean
list_pages (KlCourse *course, GError **error)
{
  g_auto (GStrv) groups = g_key_file_get_groups (course->file, NULL);

  if (g_key_file_get_integer (course->file, "Course", "Format", NULL) != KL_COURSE_FORMAT)
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("The course is not in format %d."), KL_COURSE_FORMAT);
  for (char **group = groups; *group != NULL; group++)
    {
      if (g_str_equal (*group, "Course") || g_str_equal (*group, KL_COURSE_SYMBOLS))
        continue;

      g_autofree char *title = kl_course_dup_value (course, *group, "_Title", error);
      if (title == NULL)
        return FALSE;
      g_ptr_array_add (course->pages, g_strdup (*group));
    }
  return course->pages->len > 0 || kl_fail (error, KL_ERROR_SYNTAX, _ ("The course has no pages."));
}

KlCourse *
kl_course_parse (const KlLesson *lesson, const char *text, GError **error)
{
  g_autoptr (KlCourse) course = g_new (KlCourse, 1);

  *course = (KlCourse){ lesson, g_key_file_new (), g_ptr_array_new_with_free_func (g_free) };
  if (!g_key_file_load_from_data (course->file, text, strlen (text), G_KEY_FILE_NONE, error)
      || !kl_escapes_check_all (course->file, error) || !list_pages (course, error))
    return NULL;
  return g_steal_pointer (&course);
}

KlCourse *
kl_course_load (const KlLesson *lesson, GError **error)
{
  g_autofree char *path = g_strdup_printf ("/org/kinelab/Kinelab/courses/%s.course", lesson->id);
  g_autoptr (GBytes) bytes =
      g_resource_lookup_data (kl_courses_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, error);

  /* A resource's data always ends with a zero byte. */
  return bytes != NULL ? kl_course_parse (lesson, g_bytes_get_data (bytes, NULL), error) : NULL;
}

void
kl_course_free (KlCourse *course)
{
  g_key_file_unref (course->file);
  g_ptr_array_unref (course->pages);
  g_free (course);
}

char *
kl_course_dup_title (const KlCourse *course, guint page)
{
  g_autofree char *title = g_key_file_get_string (course->file, course->pages->pdata[page], "_Title", NULL);

  return g_strdup (g_dgettext (GETTEXT_PACKAGE, title));
}

char *
kl_course_dup_sheet (const KlCourse *course, guint page)
{
  const char *group = course->pages->pdata[page];
  g_auto (GStrv) keys = g_key_file_get_keys (course->file, group, NULL, NULL);
  GString *sheet = g_string_new (NULL);

  for (char **key = keys; *key != NULL; key++)
    if (g_str_has_prefix (*key, "Sheet"))
      {
        g_autofree char *line = g_key_file_get_value (course->file, group, *key, NULL);

        g_string_append_printf (sheet, "%s\n", line);
      }
  return g_string_free (sheet, FALSE);
}
