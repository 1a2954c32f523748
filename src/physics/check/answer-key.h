/* An answer key: every value that is right, and what each slip would give instead. */
#pragma once

#include "physics/check/gravity.h"
#include "physics/check/slip.h"
#include "physics/solve/explain.h"
#include "physics/solve/symbols.h"

typedef struct
{
  KlMistake mistake;
  double value; /* SI */
  /* The slip that it counts as in kl_answer_key_get_exposed (). That picks the numbers behind an exercise's
   * code, so a way of slipping that is added counts as none. */
  KlSlipSet exposes;
} KlWrongValue;

typedef enum
{
  KL_SIGN_COUNTS,
  KL_SIGN_OPTIONAL, /* a friction force, whose size will do */
  KL_SIGN_FREE,     /* along an axis that the learner may choose */
} KlSignRule;

typedef struct
{
  KlOutcome outcome;
  char *message; /* why it is not solved, or NULL */
  GArray *right; /* double, SI: each solution in order, then each again with the other g */
  guint n_solutions;
  GArray *wrong;    /* KlWrongValue; powers of ten and wrong dimensions are too many to list */
  KlUnit unit;      /* of a bare number */
  gboolean is_turn; /* a direction, which a whole turn does not change */
  double period;    /* of a motion whose time is asked, so that later times are right too; or 0 */
  int figures;      /* of the least precise given; 0 where that is not known */
  KlSignRule sign_rule;

  /* Where the answer is a quantity of a model; otherwise @problem is NULL. */
  KlProblem *problem;
  KlSymbolicAnswer *symbolic; /* where it has symbols; there are then no values */
  int quantity;
  KlAxis axis;
  const char *ways[2]; /* translated: where a negative value points, and a positive one */
  KlMask assumed, inferred;
  char *assumptions;     /* a sentence, or NULL */
  GPtrArray *departures; /* how the givens were read, with nothing that gives the answer away */
} KlAnswerKey;

/* NULL where @quantity is given. A problem with no result makes a key with that outcome and no values. */
KlAnswerKey *kl_answer_key_new (const KlProblem *problem, int quantity, KlWording wording, GError **error);
KlAnswerKey *kl_answer_key_new_empty (KlUnit unit);
/* Says that the answer is @quantity of @answer, and so which way it can point. */
void kl_answer_key_set_quantity (KlAnswerKey *key, const KlAnswer *answer, int quantity);
void kl_answer_key_free (KlAnswerKey *key);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlAnswerKey, kl_answer_key_free)

/* Leaves out what is right, and what is listed already. */
void kl_answer_key_add (KlAnswerKey *key, KlWrongValue wrong);
/* The same, for a value that exposes its own slip. */
void kl_answer_key_add_wrong (KlAnswerKey *key, KlMistake mistake, double value);
/* The slips that change the answer, and never to something that would pass. To find numbers that hide no
 * slip, join this over several draws, and keep a draw that has the whole set. */
KlSlipSet kl_answer_key_get_exposed (const KlAnswerKey *key, double tolerance);

/* Solves @answer's problem again with the other g. NULL where g was not assumed. */
KlAnswer *kl_answer_new_with_other_gravity (const KlAnswer *answer);
