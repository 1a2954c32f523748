/* One lesson as it stood: what a slide shows, and what the window comes back to. */
#pragma once

#include "workspace/deck/commas.h"
#include "workspace/solve/problem-form.h"

typedef struct
{
  int quantity;
  char *text; /* as typed; "?" asks for it */
} KlTypedGiven;

typedef struct
{
  const KlLesson *lesson;
  KlParams *params;
  const KlSolvable *solvable; /* NULL unless Solve is showing */
  KlTypedGiven givens[KL_MAX_QUANTITIES];
  int n_givens; /* with none, and no choice, the problem follows the scene */
  int choice;
  KlAxis positive;
  guint solution; /* from 0 */
  guint layers;
  KlView view;       /* its zoom, pan, tape and graphs */
  double time;       /* INFINITY for the end of the run */
  KlParams *pinned;  /* of the run that it is compared with, or NULL */
  gboolean sets_pin; /* otherwise a run that is pinned already stays */
} KlSavedScene;

/* @form may be NULL. A given that cannot be read is left out. */
KlSavedScene *kl_saved_scene_capture (const KlLessonState *state, const KlProblemForm *form);
void kl_saved_scene_free (KlSavedScene *saved);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlSavedScene, kl_saved_scene_free)
/* Only types the problem into @form, which is of its solvable. */
void kl_saved_scene_pose (const KlSavedScene *saved, KlProblemForm *form);
/* Leaves the run paused. @form is of the saved scene's solvable, or NULL. */
gboolean kl_saved_scene_show (const KlSavedScene *saved, KlLessonState *state, KlProblemForm *form,
                              GError **error);
/* Pauses at @time. An endless run is stepped there first, as far as a second or two of work allows. */
void kl_player_catch_up (KlPlayer *player, double time);

/* An error gives its line. @comma holds where the group does not say otherwise. */
KlSavedScene *kl_saved_scene_read (const KlKeyGroup *group, KlComma comma, GError **error);
/* The keys that a deck of version 1 lacks. */
gboolean kl_saved_scene_read_pinned (KlSavedScene *saved, const KlKeyGroup *group, KlComma comma,
                                     GError **error);
/* In place of the saved scene that @group holds, if any. Its other keys and its comments stay. */
void kl_saved_scene_write (const KlSavedScene *saved, KlKeyGroup *group);
/* Whether the entry is one that kl_saved_scene_write () replaces. */
gboolean kl_saved_scene_has_key (const KlKeyEntry *entry);
