/* The version 1 deck, and a slide put on a bench as the window does it. */
#pragma once

#include <glib/gstdio.h>

#include "workspace/deck/deck.h"
#include "workspace/text-file.h"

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

static inline void
clear_shown (Shown *shown)
{
  g_clear_pointer (&shown->question, kl_question_free);
  kl_bench_free (shown->bench);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Shown, clear_shown)

/* In the test's own folder. */
static inline char *
dup_scratch_path (const char *name)
{
  g_mkdir_with_parents (g_get_user_cache_dir (), 0700);
  return g_build_filename (g_get_user_cache_dir (), name, NULL);
}
