#include "workspace/practise/saved-exercise.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "workspace/files/text-file.h"
#include "workspace/practise/library.h"

#define GROUP "Kinelab Exercise"
#define FORMAT 1

static const struct
{
  const char *key;
  glong offset;
} flags[] = {
  { "Helped", G_STRUCT_OFFSET (KlExerciseSession, was_helped) },
  { "Missed", G_STRUCT_OFFSET (KlExerciseSession, has_missed) },
  { "Solved", G_STRUCT_OFFSET (KlExerciseSession, is_solved) },
  { "SolutionShown", G_STRUCT_OFFSET (KlExerciseSession, shows_solution) },
  { "Exposed", G_STRUCT_OFFSET (KlExerciseSession, is_exposed) },
};

char *
kl_saved_exercise_dup_path (const KlLesson *lesson)
{
  g_autofree char *name = g_strconcat (lesson->id, ".ini", NULL);

  return g_build_filename (g_get_user_state_dir (), "kinelab", "exercises", name, NULL);
}

/* A file may hold no control code, and a pasted line might. */
static void
append_text (KlKeyGroup *group, const char *key, const char *text)
{
  g_autofree char *plain = kl_text_dup_with_plain_line_ends (text, -1);

  kl_key_group_append (group, key, plain);
}

static void
append_number (KlKeyGroup *group, const char *key, guint64 number)
{
  g_autofree char *text = g_strdup_printf ("%" G_GUINT64_FORMAT, number);

  kl_key_group_append (group, key, text);
}

gboolean
kl_saved_exercise_write (const KlExerciseSession *session, const char *path, GError **error)
{
  g_autoptr (GPtrArray) groups = kl_key_text_new ();
  g_autofree char *lines = kl_learner_working_dup_text (session->working),
                  *folder = g_path_get_dirname (path);
  KlKeyGroup *group = kl_key_group_new (GROUP);

  append_number (group, "Version", FORMAT);
  append_text (group, "Code", session->exercise->code);
  append_text (group, "Lines", lines);
  append_text (group, "Draft", session->working->draft);
  append_text (group, "Drawing", session->drawing);
  append_number (group, "Choices", session->tried_choices);
  append_number (group, "Hints", session->n_hints);
  for (guint i = 0; i < G_N_ELEMENTS (flags); i++)
    append_number (group, flags[i].key, G_STRUCT_MEMBER (gboolean, session, flags[i].offset) != FALSE);
  g_ptr_array_add (groups, group);
  /* Its deck may not be open next time. */
  g_ptr_array_add (groups, kl_template_write (session->exercise->template));

  g_autofree char *text = kl_key_text_write (groups);
  /* If this fails, saving says why. */
  g_mkdir_with_parents (folder, 0700);
  return kl_text_file_save (path, text, error);
}

static guint64
read_number (const KlKeyGroup *group, const char *key, guint64 most)
{
  guint64 number = 0;

  g_ascii_string_to_unsigned (kl_key_group_get (group, key), 10, 0, G_MAXUINT64, &number, NULL);
  return MIN (number, most);
}

/* The library's template comes first, since its wording may have been mended. */
static KlExercise *
open_exercise (const GPtrArray *groups, const char *code, GError **error)
{
  g_autoptr (GPtrArray) own = kl_template_array_new ();
  KlExercise *exercise = kl_library_open_code (code, NULL, NULL);

  return exercise != NULL || !kl_templates_read_all (groups, NULL, own, error)
             ? exercise
             : kl_library_open_code (code, own, error);
}

static KlExerciseSession *
read_session (const GPtrArray *groups, const KlLesson *lesson, KlProgressLog *progress, GError **error)
{
  const KlKeyGroup *group = kl_key_text_find (groups, GROUP);

  if (group == NULL)
    return kl_fail_null (error, KL_ERROR_SYNTAX, _ ("The file holds no exercise of this lesson."));
  if (!kl_key_group_check_version (group, FORMAT, error))
    return NULL;

  g_autoptr (KlExercise) exercise = open_exercise (groups, kl_key_group_get (group, "Code"), error);
  if (exercise == NULL)
    return NULL;
  if (exercise->template->lesson != lesson)
    return kl_fail_null (error, KL_ERROR_SYNTAX, _ ("The file holds no exercise of this lesson."));

  g_autoptr (KlExerciseSession) session = kl_exercise_session_new (g_steal_pointer (&exercise), progress);
  if (!kl_learner_working_append (session->working, kl_key_group_get (group, "Lines"), error))
    return NULL;
  kl_learner_working_set_draft (session->working, kl_key_group_get (group, "Draft"));
  kl_exercise_session_take_drawing (session, g_strdup (kl_key_group_get (group, "Drawing")));
  session->tried_choices = read_number (group, "Choices", G_MAXUINT64);
  session->n_hints = (guint) read_number (group, "Hints", g_strv_length (session->exercise->hints));
  for (guint i = 0; i < G_N_ELEMENTS (flags); i++)
    G_STRUCT_MEMBER (gboolean, session, flags[i].offset) |= (gboolean) read_number (group, flags[i].key, 1);
  if (session->is_exposed || kl_exercise_session_is_over (session))
    kl_progress_log_note_shown (progress, session->exercise->code);
  return g_steal_pointer (&session);
}

KlExerciseSession *
kl_saved_exercise_read (const char *path, const KlLesson *lesson, KlProgressLog *progress, GError **error)
{
  g_autofree char *text = g_file_test (path, G_FILE_TEST_EXISTS) ? kl_text_file_read (path, error) : NULL;
  g_autoptr (GPtrArray) groups = text != NULL ? kl_key_text_read (text, NULL, error) : NULL;

  return groups != NULL ? read_session (groups, lesson, progress, error) : NULL;
}
