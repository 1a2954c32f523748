/* What a learner's lines have settled so far: their names, their signs and their claims. Private to tutor/.
 */
#pragma once

#include "physics/tutor/facts.h"
#include "physics/tutor/marked-working.h"

#define KL_MAX_SENSES 24

/* How signs and positions are counted: any of these together, but for a turned axis with a negative g. */
typedef enum
{
  KL_CONVENTION_OWN = 0, /* the problem's */
  KL_CONVENTION_TURNED = 1 << 0,
  KL_CONVENTION_FROM_START = 1 << 1,
  KL_CONVENTION_NEGATIVE_G = 1 << 2,
  KL_N_CONVENTIONS = 1 << 3,
} KlConvention;

/* Sets of those, with a bit for each. */
#define KL_UNTURNED_CONVENTIONS (1U << KL_CONVENTION_OWN | 1U << KL_CONVENTION_FROM_START)
#define KL_TURNED_CONVENTIONS (KL_UNTURNED_CONVENTIONS << KL_CONVENTION_TURNED)

/* One thing that a name may mean. */
typedef struct
{
  int fact;           /* or KL_NO_FACT */
  const KlExpr *tree; /* where a line gave the name its value and its sign; otherwise NULL */
  KlSpellingKind kind;
  int part;
  KlDimension dimension;
  gboolean has_dimension;
  double slack;            /* how far the learner's rounding has taken it from the truth */
  gboolean is_overruled;   /* a line has given the name another sign, or another meaning */
  gboolean is_of_far_body; /* as for KL_USUAL_FAR_BODY */
} KlSense;

typedef struct
{
  const char *text, *key;
  KlSense sense;
  guint group; /* the senses that one equation gave */
} KlOwnName;

/* What one equation of a line says. */
typedef struct
{
  guint line; /* from 1 */
  KlLineVerdict verdict;
  guint blame;         /* the wrong line that it is, or follows from; 0 for a right one */
  KlRelation relation; /* in facts; its sides are NULL where it says no more than a value */

  /* Where a name stands alone on one side: */
  const char *key;
  int fact;           /* or KL_NO_FACT */
  const KlExpr *tree; /* what the name truly is */
  double written;     /* SI, with the learner's sign; NAN where there is no number */
  double value;       /* the same on the problem's own axis */
  gboolean is_choice; /* of a value that the problem leaves free */
  gboolean has_value; /* a number, or in symbols a formula in the givens */
  gboolean is_final;  /* it is what is asked, as it is asked */
  guint solution;

  /* A later line may show that this name meant another fact than it was taken for. */
  const char *other_name; /* or NULL */
  int other_fact;         /* that would make a false line true; KL_NO_FACT for a definition */
} KlClaim;

/* From a line on, a name has this meaning too. */
typedef struct
{
  guint line; /* 0 for none */
  const char *name;
  int fact;
  KlSpellingKind kind;
} KlRereading;

/* A plain value, so that the marking can go back to any line. */
typedef struct
{
  guint conventions;                     /* a bit for each that every line so far fits */
  KlMask signed_facts[KL_N_CONVENTIONS]; /* used with their signs, so no longer sizes */
  KlMask sized_facts[KL_N_CONVENTIONS];  /* used as sizes, so not with their signs beside other sizes */
  double slack[KL_MAX_FACTS];
  KlMask told_sizes; /* on which a remark has been made */
  guint n_names, n_claims;
} KlLearnerState;

typedef struct
{
  const KlFacts *facts;
  KlPool *pool; /* of the line that is being marked */
  guint line;
  guint possible; /* the conventions that differ in this problem */
  KlLearnerState state;
  GArray *names;         /* KlOwnName */
  GArray *claims;        /* KlClaim */
  KlRereading rereading; /* that the line being marked calls for */
} KlLearner;

void kl_learner_init (KlLearner *learner, const KlFacts *facts);
void kl_learner_clear (KlLearner *learner);
void kl_learner_restore (KlLearner *learner, const KlLearnerState *state);

/* Fills in up to KL_MAX_SENSES, the likeliest first, and returns how many. */
int kl_learner_list_senses (const KlLearner *learner, const char *name, KlSense *senses);
/* Adds the facts of @dimension, or of any that the letter of @name suggests where it is NULL. */
int kl_learner_add_alike (const KlLearner *learner, const char *name, const KlDimension *dimension,
                          KlMask among, KlSense *senses, int n_senses);
KlSense kl_learner_get_sense (const KlLearner *learner, int fact, KlSpellingKind kind);
/* Senses that are added with one @group stand together; a later group replaces them. */
void kl_learner_add_name (KlLearner *learner, const char *name, KlSense sense, guint group);
void kl_learner_add_claim (KlLearner *learner, KlClaim claim);

static inline const KlClaim *
kl_learner_get_claim (const KlLearner *learner, guint index)
{
  return &g_array_index (learner->claims, KlClaim, index);
}

/* Whether a claim is not right, and no later line has put it right or replaced it. */
gboolean kl_learner_still_holds (const KlLearner *learner, guint index);
/* The latest such claim whose number is @number, as written; or NULL. */
const KlClaim *kl_learner_find_wrong_number (const KlLearner *learner, double number);

KlReachedResult kl_learner_find_result (const KlLearner *learner, int fact);
