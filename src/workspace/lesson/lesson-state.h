/* One lesson as someone is using it. Fields, sliders, drags, keys and solved problems all end in one edit. */
#pragma once

#include "lessons/picture-layout.h"
#include "lessons/stated-problem.h"
#include "workspace/lesson/field.h"
#include "workspace/lesson/history.h"
#include "workspace/lesson/player.h"

/* Sources of edits for the history, besides the parameters' own numbers. */
enum
{
  KL_EDIT_BY_DRAG = KL_MAX_PARAMS,
  KL_EDIT_BY_SOLVING,
  KL_EDIT_BY_COMMAND /* plus the command's index */
};

/* What is kept from someone who has yet to answer. */
typedef enum
{
  KL_HIDE_NOTHING = 0,
  KL_HIDE_RESULTS = 1 << 0, /* the numbers */
  KL_HIDE_FUTURE = 1 << 1,  /* the part of the run that is still to come */
  KL_HIDE_MOTION = 1 << 2,  /* the run waits at its start, since watching it would answer the question */
  KL_HIDE_ALL = KL_HIDE_RESULTS | KL_HIDE_FUTURE | KL_HIDE_MOTION,
  KL_HIDE_FORCES = 1 << 3, /* the free-body diagram, which they are to draw themselves */
} KlHiding;

typedef struct
{
  const KlLesson *lesson;
  KlParams *draft; /* every field that can be read, even where together they make no run */
  KlField fields[KL_MAX_PARAMS];
  KlHistory history;
  KlPlayer player; /* always has the last good run */
  KlRecording *ghost;
  KlRecording *guess; /* takes the ghost's place while there is one */
  KlView view;
  guint layers;
  KlNotation notation;
  double gravity;       /* that is assumed on Earth */
  gboolean keeps_still; /* an edit never sets the scene moving by itself */
  KlValues made_up;     /* what the scene of the last solved problem needed, and that problem left open */
  const KlModel *made_up_for;
  KlStatedProblem problem; /* that the run shows, until the next edit; its model is NULL for none */
  gboolean is_outdated;    /* the panel's problem has no run, so this one is left over from another */
  gboolean is_solves;      /* Solve put up this scene */
  KlParams *aside; /* Explore's scene while Solve's is up, and the other way round, until another edit */
  guint revision;  /* counts edits, so that a window knows when to read the fields again */
} KlLessonState;

KlLessonState *kl_lesson_state_new (const KlLesson *lesson);
void kl_lesson_state_free (KlLessonState *state);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlLessonState, kl_lesson_state_free)

const KlParams *kl_lesson_state_get_params (const KlLessonState *state);
/* Where @params make no run, the last good one stays. */
gboolean kl_lesson_state_edit (KlLessonState *state, const KlParams *params, int source, GError **error);
/* These mark the field with the cause where they fail. */
gboolean kl_lesson_state_type (KlLessonState *state, int param, const char *text);
gboolean kl_lesson_state_set (KlLessonState *state, int param, double value);
char *kl_lesson_state_dup_field_text (const KlLessonState *state, int param);
gboolean kl_lesson_state_run_command (KlLessonState *state, int command, GError **error);
/* The example that scene number @scene opens on, and the same for @params, with the gravity that is assumed.
 */
KlParams *kl_lesson_state_new_example (const KlLessonState *state, int scene);
void kl_lesson_state_put_on_earth (const KlLessonState *state, KlParams *params);
/* Opens a scene, as Explore's picker does. */
void kl_lesson_state_choose_scene (KlLessonState *state, int scene);
/* Brings back Solve's scene, or else Explore's, where the other has only stood in its place. */
void kl_lesson_state_take_turn (KlLessonState *state, gboolean is_solves);
/* Whether the run is an old one, because what is typed now makes none. */
gboolean kl_lesson_state_is_outdated (const KlLessonState *state, gboolean is_exploring);
/* A scene that is on Earth takes the new value too. */
void kl_lesson_state_assume_gravity (KlLessonState *state, double gravity);
gboolean kl_lesson_state_undo (KlLessonState *state);
gboolean kl_lesson_state_redo (KlLessonState *state);

/* Back to the start of the run, without whatever was done to it by hand. */
void kl_lesson_state_reset (KlLessonState *state);
/* The run shows @problem, and waits as its figure if that is new. NULL makes it a plain scene again. */
void kl_lesson_state_pose (KlLessonState *state, const KlStatedProblem *problem);
void kl_lesson_state_hide (KlLessonState *state, KlHiding hiding);
/* Keeps the present run to compare with, or lets it go. */
void kl_lesson_state_pin (KlLessonState *state, gboolean pinned);

/* Plays @params beside the true run, under the translated @label, until the next edit. NULL takes them away.
 * FALSE where they make no run. */
gboolean kl_lesson_state_show_guess (KlLessonState *state, const KlParams *params, const char *label);
/* The same for a @motion that no parameters describe, which it takes. Its model is of the lesson's own kind.
 * While the true run is held, either kind of guess plays alone. */
gboolean kl_lesson_state_show_motion (KlLessonState *state, KlMotion motion, const char *label);

/* The frames and their layout. Valid until the state next changes. */
typedef struct
{
  KlFrame frame, ghost_frame;
  const KlFrame *ghost;
  KlPictureLayout picture;
} KlSnapshot;

KlFrame kl_lesson_state_get_frame (const KlLessonState *state);
void kl_lesson_state_take_snapshot (const KlLessonState *state, KlPoint size, KlSnapshot *snapshot);
/* The titles are valid until the state next changes. */
KlGraphOffers kl_lesson_state_offer_graphs (const KlLessonState *state);
/* The caller clears @report. */
void kl_lesson_state_report (const KlLessonState *state, KlReport *report);
