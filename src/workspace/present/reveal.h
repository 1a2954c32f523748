/* One slide as it is presented: its beats, the one that it has reached, and what that does to the scene. */
#pragma once

#include "workspace/present/slide-working.h"
#include "workspace/present/votes.h"

/* In their order. A slide has none, one or several of each. */
typedef enum
{
  KL_BEAT_QUESTION,
  KL_BEAT_TIMER,
  KL_BEAT_VOTE,
  KL_BEAT_FORCE,
  KL_BEAT_RUN,
  KL_BEAT_ANSWER,
  KL_BEAT_STEP,
  KL_N_BEAT_KINDS
} KlBeatKind;

typedef struct
{
  KlBeatKind kind;
  guint index; /* among those of its kind */
} KlBeat;

/* What is open beside the scene, for a "what if". */
typedef enum
{
  KL_EDITING_NOTHING,
  KL_EDITING_GIVENS,
  KL_EDITING_PARAMETERS,
} KlEditing;

typedef struct
{
  KlDeckSlide *slide;
  KlLessonState *state; /* borrowed; NULL for a slide of words alone */
  KlSlideWorking *working;
  guint place, n_places; /* in the deck, from 0; there are none for a scene that is no slide */
  gboolean predicts;     /* the results are hidden until the scene plays */
  KlEditing editing;
  KlBeat beat;
  KlVotes votes;
  gint64 timer_start; /* in monotonic microseconds, like each @now below */
  double time_left;

  /* The slide's choices, reason and moments hold only for the scene that it opened with. */
  KlParams *opening_params;
  KlSlideWorking *opening_working;
  gboolean is_changed;
  gboolean has_form;
  KlUnit units[KL_MAX_QUANTITIES]; /* of each quantity that the slide gives in another than the base unit */
  KlMask has_unit;
  const char *labels[KL_MAX_QUANTITIES]; /* of the slide's problem; under the ground, x would be a range */
  gboolean has_ground;                   /* which other givens do not move */
  KlProblemForm *landing;                /* where they would end under it; otherwise NULL */

  gboolean is_before_stop;
  gboolean is_disguised; /* the scene has the prediction's view, in place of these */
  guint own_layers;
  KlView own_view;
} KlReveal;

/* At its first beat, which is yet to be cued. @state shows the slide's scene. With no @slide, it is shown as
 * it stands. @form may be NULL. */
KlReveal *kl_reveal_new (const KlDeckSlide *slide, KlLessonState *state, const KlProblemForm *form);
/* Gives the scene its own view back. */
void kl_reveal_release (KlReveal *reveal);
void kl_reveal_free (KlReveal *reveal);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlReveal, kl_reveal_free)

guint kl_reveal_count (const KlReveal *reveal, KlBeatKind kind);
/* The beat after *@beat, or before it. FALSE, changing nothing, where there is none. */
gboolean kl_reveal_find_beat (const KlReveal *reveal, int direction, KlBeat *beat);
KlBeat kl_reveal_get_last (const KlReveal *reveal);
/* Translated, as in "Second vote". */
char *kl_reveal_dup_beat_name (const KlReveal *reveal, KlBeat beat);
/* For the presenter: the right choice and its reason, or else the problem's result. It may be empty. */
char *kl_reveal_dup_answer (const KlReveal *reveal);

/* Puts the run where @beat wants it, having come in @direction. With 0 it starts afresh, but does not play.
 */
void kl_reveal_cue (KlReveal *reveal, KlBeat beat, int direction, gint64 now);
/* One press of the clicker. It finishes a count or a run first. FALSE where it leads off the slide. */
gboolean kl_reveal_move (KlReveal *reveal, int direction, gint64 now);
/* Call as the run moves. TRUE where that changes the beat, or stops the run. */
gboolean kl_reveal_follow_run (KlReveal *reveal);
/* What @text stands for as a new value of @quantity: a bare number is in the slide's own unit. */
char *kl_reveal_dup_given (const KlReveal *reveal, int quantity, const char *text);
/* Call after @form has been solved with other givens. */
void kl_reveal_follow_givens (KlReveal *reveal, const KlProblemForm *form, gint64 now);
/* Call after an edit of the scene, or of its @form. */
void kl_reveal_follow_edit (KlReveal *reveal, const KlProblemForm *form, gint64 now);
/* FALSE once the timer has run out, or is not in view. */
gboolean kl_reveal_follow_clock (KlReveal *reveal, gint64 now);

/* A bit for each choice that holds for the scene as it now is. */
guint kl_reveal_get_choices (const KlReveal *reveal);
/* Whether the run is yet to be shown, and is being predicted. */
gboolean kl_reveal_is_asking (const KlReveal *reveal);
gboolean kl_reveal_builds_diagram (const KlReveal *reveal);
KlHiding kl_reveal_get_hiding (const KlReveal *reveal);
