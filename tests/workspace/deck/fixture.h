/* The version 1 deck, and a slide put on a bench as the window does it. */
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
  KlBench *bench;
  KlQuestion *question;
} Shown;

static inline Shown
show (const KlMoment *moment)
{
  KlBench *bench = kl_bench_new (moment->lesson);
  Shown shown = { bench, moment->solvable != NULL ? kl_question_new (bench, moment->solvable) : NULL };
  g_autoptr (GError) error = NULL;

  kl_moment_show (moment, bench, shown.question, &error);
  g_assert_no_error (error);
  return shown;
}

static inline const KlModel *
get_model (const Shown *shown)
{
  g_assert (shown->question != NULL);
  return shown->question->solvable->model;
}

static inline void
clear_shown (Shown *shown)
{
  g_clear_pointer (&shown->question, kl_question_free);
  kl_bench_free (shown->bench);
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
