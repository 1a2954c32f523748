/* What the window comes back to. It is a convenience, so whatever cannot be read is passed over. */
#pragma once

#include "workspace/deck/saved-scene.h"
#include "workspace/solve/form-attempt.h"

typedef struct
{
  int width, height; /* 0 where unknown */
  gboolean is_maximized;
  const KlLesson *lesson;  /* in view; or NULL */
  char *deck_path;         /* or NULL */
  const KlLesson *example; /* whose lecture was open; or NULL */
  int slide;               /* from 0, or -1 */
  gboolean shows_deck;
  GPtrArray *groups; /* a KlKeyGroup for each lesson that was visited, and for each attempt */
  gboolean is_newer; /* the file is a later version's, and is left alone */
} KlWindowState;

/* Blank where the file is missing, damaged or newer. */
KlWindowState *kl_window_state_load (const char *path);
gboolean kl_window_state_save (const KlWindowState *state, const char *path, GError **error);
void kl_window_state_free (KlWindowState *state);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlWindowState, kl_window_state_free)

/* NULL where there is none. The side panel's @mode lasts until the state next changes. */
KlSavedScene *kl_window_state_new_saved_scene (const KlWindowState *state, const KlLesson *lesson,
                                               const char **mode);
void kl_window_state_set_saved_scene (KlWindowState *state, const KlSavedScene *saved, const char *mode);

/* A learner's own work in Solve, with its problem. Each set-up has at most one. */
gboolean kl_window_state_has_attempt (const KlWindowState *state, const KlLesson *lesson,
                                      const KlSolvable *solvable);
/* Into a new @attempt and its form. Nothing is solved. */
void kl_window_state_restore_attempt (const KlWindowState *state, KlFormAttempt *attempt);
/* One that is not begun is forgotten, unless @keeps_problem. */
void kl_window_state_set_attempt (KlWindowState *state, const KlFormAttempt *attempt, gboolean keeps_problem);
