#include "workspace/deck/window-state.h"

#include "lessons/body-param.h"
#include "lessons/registry.h"
#include "workspace/files/text-file.h"
#include "workspace/reading/word-form.h"

#define GROUP "Kinelab Window"
#define VERSION 1
#define LESSON_KIND "Lesson"
#define ATTEMPT_KIND "Attempt"
#define LARGEST_SIDE 16384

/* 0 unless it is from @least to @most. */
static int
get_count (const KlKeyGroup *group, const char *key, int least, int most)
{
  gint64 count;

  return g_ascii_string_to_signed (kl_key_group_get (group, key), 10, least, most, &count, NULL) ? (int) count
                                                                                                 : 0;
}

static void
read_header (KlWindowState *self, const KlKeyGroup *header)
{
  self->width = get_count (header, "Width", 200, LARGEST_SIDE);
  self->height = get_count (header, "Height", 200, LARGEST_SIDE);
  self->is_maximized = get_count (header, "Maximized", 0, 1);
  self->lesson = kl_lessons_find (kl_key_group_get (header, "Lesson"), NULL);
  self->deck_path = g_filename_from_uri (kl_key_group_get (header, "Deck"), NULL, NULL);
  self->example = kl_lessons_find (kl_key_group_get (header, "Example"), NULL);
  self->slide = get_count (header, "Slide", 1, G_MAXINT) - 1;
  self->shows_deck = get_count (header, "Sidebar", 0, 1);
}

KlWindowState *
kl_window_state_load (const char *path)
{
  KlWindowState *self = g_new (KlWindowState, 1);
  g_autofree char *text = kl_text_file_read (path, NULL);
  g_autoptr (GPtrArray) broken = NULL;
  g_autoptr (GPtrArray) groups = kl_key_text_read (text != NULL ? text : "", &broken, NULL);
  KlKeyGroup *header = kl_key_text_find (groups != NULL ? groups : broken, GROUP);
  int version = header != NULL ? get_count (header, "Version", 1, G_MAXINT) : 0;

  *self = (KlWindowState){ .slide = -1, .is_newer = version > VERSION };
  if (groups != NULL && version == VERSION)
    {
      read_header (self, header);
      g_ptr_array_remove (groups, header);
      self->groups = g_steal_pointer (&groups);
    }
  else
    self->groups = kl_key_text_new ();
  return self;
}

static void
append_count (KlKeyGroup *group, const char *key, int count)
{
  g_autofree char *text = g_strdup_printf ("%d", count);

  kl_key_group_append (group, key, text);
}

gboolean
kl_window_state_save (const KlWindowState *state, const char *path, GError **error)
{
  g_autoptr (KlKeyGroup) header = kl_key_group_new (GROUP);
  g_autoptr (GPtrArray) groups = g_ptr_array_new ();
  g_autofree char *uri = state->deck_path != NULL ? g_filename_to_uri (state->deck_path, NULL, NULL) : NULL;
  g_autofree char *folder = g_path_get_dirname (path);

  if (state->is_newer)
    return TRUE;
  append_count (header, "Version", VERSION);
  append_count (header, "Width", state->width);
  append_count (header, "Height", state->height);
  append_count (header, "Maximized", state->is_maximized);
  append_count (header, "Sidebar", state->shows_deck);
  append_count (header, "Slide", state->slide + 1);
  if (state->lesson != NULL)
    kl_key_group_append (header, "Lesson", state->lesson->id);
  if (state->example != NULL)
    kl_key_group_append (header, "Example", state->example->id);
  if (uri != NULL)
    kl_key_group_append (header, "Deck", uri);
  g_ptr_array_add (groups, header);
  g_ptr_array_extend (groups, state->groups, NULL, NULL);

  g_autofree char *text = kl_key_text_write (groups);
  g_mkdir_with_parents (folder, 0700);
  return kl_text_file_save (path, text, error);
}

void
kl_window_state_free (KlWindowState *state)
{
  g_free (state->deck_path);
  g_ptr_array_unref (state->groups);
  g_free (state);
}

KlSavedScene *
kl_window_state_new_saved_scene (const KlWindowState *state, const KlLesson *lesson, const char **mode)
{
  g_autofree char *name = g_strconcat (LESSON_KIND " ", lesson->id, NULL);
  const KlKeyGroup *group = kl_key_text_find (state->groups, name);
  g_autoptr (KlSavedScene) saved = group != NULL ? kl_saved_scene_read (group, KL_COMMA_UNSAID, NULL) : NULL;

  if (saved == NULL || saved->lesson != lesson
      || !kl_saved_scene_read_pinned (saved, group, KL_COMMA_UNSAID, NULL))
    return NULL;
  *mode = kl_key_group_get (group, "Mode");
  return g_steal_pointer (&saved);
}

void
kl_window_state_set_saved_scene (KlWindowState *state, const KlSavedScene *saved, const char *mode)
{
  g_autofree char *name = g_strconcat (LESSON_KIND " ", saved->lesson->id, NULL);
  KlKeyGroup *group = kl_key_group_new (name);

  kl_key_group_append (group, "Mode", mode);
  kl_saved_scene_write (saved, group);
  g_ptr_array_remove (state->groups, kl_key_text_find (state->groups, name));
  g_ptr_array_add (state->groups, group);
}

static char *
dup_attempt_name (const KlLesson *lesson, const KlSolvable *solvable)
{
  return g_strjoin (" ", ATTEMPT_KIND, lesson->id, kl_solvable_get_name (solvable), NULL);
}

static KlKeyGroup *
find_attempt (const KlWindowState *state, const KlLesson *lesson, const KlSolvable *solvable)
{
  g_autofree char *name = dup_attempt_name (lesson, solvable);

  return kl_key_text_find (state->groups, name);
}

gboolean
kl_window_state_has_attempt (const KlWindowState *state, const KlLesson *lesson, const KlSolvable *solvable)
{
  return find_attempt (state, lesson, solvable) != NULL;
}

static void
read_words (const KlKeyGroup *group, KlProblemForm *form)
{
  g_auto (KlFormWords) words = { g_strdup (kl_key_group_get (group, "Words")),
                                 g_strdup (kl_key_group_get (group, "Told")),
                                 get_count (group, "Waits", 0, 1) };
  g_autoptr (KlWordProblem) problem = kl_word_problem_new (&words, FALSE, NULL);

  if (problem == NULL)
    return;
  if (problem->solvable == form->solvable)
    kl_word_problem_describe_ask (problem, &words);
  kl_form_words_set (&form->words, &words);
  form->is_edited = TRUE;
}

static void
write_words (const KlFormWords *words, KlKeyGroup *group)
{
  if (words->text == NULL)
    return;
  kl_key_group_append (group, "Words", words->text);
  kl_key_group_append (group, "Told", words->told != NULL ? words->told : "");
  append_count (group, "Waits", words->waits);
}

void
kl_window_state_restore_attempt (const KlWindowState *state, KlFormAttempt *attempt)
{
  KlProblemForm *form = attempt->form;
  const KlKeyGroup *group = find_attempt (state, form->lesson_state->lesson, form->solvable);

  if (group == NULL)
    return;

  /* The lines are worth having even where the problem cannot be read. */
  g_autoptr (KlSavedScene) saved = kl_saved_scene_read (group, KL_COMMA_UNSAID, NULL);
  if (saved != NULL && saved->solvable == form->solvable)
    {
      kl_saved_scene_pose (saved, form);
      read_words (group, form);
    }
  kl_learner_working_append (attempt->working, kl_key_group_get (group, "Lines"), NULL);
  kl_history_clear (&attempt->working->history);
  kl_learner_working_set_draft (attempt->working, kl_key_group_get (group, "Draft"));
  g_string_assign (attempt->diagram, kl_key_group_get (group, "Diagram"));
  g_string_assign (attempt->sketch, kl_key_group_get (group, "Sketch"));
}

void
kl_window_state_set_attempt (KlWindowState *state, const KlFormAttempt *attempt, gboolean keeps_problem)
{
  const KlProblemForm *form = attempt->form;
  const KlLesson *lesson = form->lesson_state->lesson;

  g_ptr_array_remove (state->groups, find_attempt (state, lesson, form->solvable));
  if (!kl_form_attempt_is_begun (attempt) && !(keeps_problem && form->is_edited) && form->words.text == NULL)
    return;

  g_autofree char *name = dup_attempt_name (lesson, form->solvable);
  g_autofree char *lines = kl_learner_working_dup_text (attempt->working);
  g_autoptr (KlSavedScene) saved = kl_saved_scene_capture (form->lesson_state, form);
  KlKeyGroup *group = kl_key_group_new (name);
  kl_scene_set_body (saved->params, form->body);
  kl_key_group_append (group, "Lines", lines);
  kl_key_group_append (group, "Draft", attempt->working->draft);
  kl_key_group_append (group, "Diagram", attempt->diagram->str);
  kl_key_group_append (group, "Sketch", attempt->sketch->str);
  write_words (&form->words, group);
  kl_saved_scene_write (saved, group);
  g_ptr_array_add (state->groups, group);
}
