/* Makes each slip in a solved problem, and gathers what comes out. Private to check/. */
#pragma once

#include "physics/check/route.h"
#include "physics/check/slip.h"

typedef struct
{
  KlMistake mistake;
  guint solution; /* the true one that it departs from */
  KlValues values;
} KlSlipped;

/* An array of KlSlipped: each state in which a slip changes one of @targets. */
GArray *kl_slipped_list_new (const KlAnswer *answer, KlMask targets);

/* The rest is for the files that make the slips. */
typedef struct
{
  const KlAnswer *answer;
  const KlModel *model;
  guint solution;
  const KlValues *truth;
  KlMask premises; /* the givens and defaults that were used */
  KlMask targets;
  KlPool *pool;
  GArray *routes;
  GArray *slipped;
} KlTrial;

/* The true value of the quantity of this name, or NAN where the model or the solution lacks it. */
double kl_trial_get (const KlTrial *trial, const char *name);
/* Sets a value by name, unless the model lacks the quantity or @value is NAN. */
void kl_trial_put (const KlTrial *trial, KlValues *values, const char *name, double value);

/* Each of these adds whatever changes a target. */
void kl_trial_add (KlTrial *trial, KlMistake mistake, const KlValues *state);
/* The right working, with @value reported for @quantity, which may be KL_NO_QUANTITY. */
void kl_trial_misreport (KlTrial *trial, KlMistake mistake, int quantity, double value);
void kl_trial_replay (KlTrial *trial, KlMistake mistake, const KlTwist *twist);
/* With the twist in all moves of a route, and then in each alone. */
void kl_trial_replay_each_move (KlTrial *trial, KlMistake mistake, KlTwist twist);
/* Through the solver with other premises, so that the regime may change. */
void kl_trial_solve_again (KlTrial *trial, KlMistake mistake, const KlValues *inputs);
/* Replays and solves again. */
void kl_trial_change_inputs (KlTrial *trial, KlMistake mistake, const KlValues *inputs);
void kl_trial_change_input (KlTrial *trial, KlMistake mistake, const char *name, double value);

void kl_trial_make_reading_slips (KlTrial *trial);
void kl_trial_make_algebra_slips (KlTrial *trial);
void kl_trial_make_flight_slips (KlTrial *trial);
void kl_trial_make_force_slips (KlTrial *trial);
