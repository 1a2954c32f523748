/* The version 1 deck, and a slide put into a lesson as the window does it. */
#pragma once

#include <glib/gstdio.h>

#include "workspace/deck/deck.h"
#include "workspace/files/text-file.h"

static inline char *
dup_fixture (void)
{
  return kl_text_file_read (g_getenv ("KL_TEST_DECK"), NULL);
}

static inline KlDeck *
new_deck (const char *text)
{
  g_autoptr (GError) error = NULL;
  KlDeck *deck = kl_deck_new_from_text (text, &error);

  g_assert_no_error (error);
  return deck;
}

static inline KlDeck *
new_fixture (void)
{
  g_autofree char *text = dup_fixture ();

  return new_deck (text);
}

typedef struct
{
  KlLessonState *lesson_state;
  KlProblemForm *form;
} Shown;

static inline Shown
show (const KlSavedScene *saved)
{
  KlLessonState *state = kl_lesson_state_new (saved->lesson);
  Shown shown = { state, saved->solvable != NULL ? kl_problem_form_new (state, saved->solvable) : NULL };
  g_autoptr (GError) error = NULL;

  kl_saved_scene_show (saved, state, shown.form, &error);
  g_assert_no_error (error);
  return shown;
}

static inline const KlModel *
get_model (const Shown *shown)
{
  g_assert (shown->form != NULL);
  return shown->form->solvable->model;
}

static inline void
clear_shown (Shown *shown)
{
  g_clear_pointer (&shown->form, kl_problem_form_free);
  kl_lesson_state_free (shown->lesson_state);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Shown, clear_shown)

static inline char *
dup_scratch_path (const char *name)
{
  return g_build_filename (g_getenv ("KL_TEST_SCRATCH"), name, NULL);
}

static inline void
remove_tree (const char *path)
{
  g_autoptr (GDir) listing = g_dir_open (path, 0, NULL);

  for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL;)
    {
      g_autofree char *inner = g_build_filename (path, name, NULL);

      remove_tree (inner);
    }
  g_remove (path);
}

/* GLib's own isolated folders leak, which the leak checker would report. */
static inline int
run_with_scratch_folder (void)
{
  g_autofree char *folder = g_dir_make_tmp ("kinelab-deck-XXXXXX", NULL);

  g_setenv ("KL_TEST_SCRATCH", folder, TRUE);

  int status = g_test_run ();
  remove_tree (folder);
  return status;
}
