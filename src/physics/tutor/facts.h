/* All that is true in one problem: its quantities with their values, the laws that link them, and what a
 * learner may call them. A fact's index is its variable in every tree. Private to tutor/. */
#pragma once

#include "physics/solve/direction.h"
#include "physics/solve/solver.h"

#define KL_NO_FACT (-1)
#define KL_MAX_FACTS KL_MAX_VARIABLES
/* A symbol, or a mass that cancels, takes two values. A line must hold at both. */
#define KL_MAX_SAMPLES 2

typedef enum
{
  KL_FACT_GIVEN,
  KL_FACT_ASSUMED,
  KL_FACT_FREE,  /* the problem leaves it open, so its values are made up */
  KL_FACT_FOUND, /* follows from those */
  KL_FACT_USUAL, /* no quantity of the model, but one that learners often use, such as a component */
} KlFactSource;

typedef struct
{
  KlFactSource source;
  const char *name;      /* the model's or the sheet's; for a usual one, its first spelling */
  const char *symbol;    /* as for KL_MATH_SYMBOL */
  const char *label;     /* translated, or NULL */
  const char *path;      /* in a sheet: "total" or "brake.dx" */
  const KlExpr *formula; /* of a usual one */
  KlDimension dimension;
  KlUnit unit;         /* in which it is given or asked; no terms where that is SI */
  int stage, quantity; /* of a model's quantity; otherwise −1 */
  KlMask ancestors;    /* the facts that the solver finds it from */

  gboolean turns;     /* it changes sign with the axis */
  int origin;         /* of a position: the fact that is its start; otherwise KL_NO_FACT */
  int up;             /* 1 where positive is up or forward, and −1 where it is down */
  gboolean is_height; /* so it counts upward, unless it is measured from the start */
  gboolean is_gravity;
  gboolean may_be_size;   /* on any axis, as friction may */
  gboolean is_axis_free;  /* nothing in the problem says which way is positive */
  gboolean is_stated;     /* a given of its stage, though the sheet works it out */
  gboolean is_conversion; /* of a value into another unit, so only that unit answers it */
  KlWays ways;            /* where it is asked for, as the question has them */
} KlFact;

typedef enum
{
  KL_SPELLING_FIRM,  /* the name means this, so a false value is wrong */
  KL_SPELLING_LOOSE, /* it often does, but the learner may mean something else by it */
  KL_SPELLING_NONE,  /* it is only a quantity of the kind that the letter suggests */
} KlSpellingKind;

typedef struct
{
  const char *text;
  const char *key; /* folded */
  KlSpellingKind kind;
  int fact;
  int part;                /* from 1, where the name serves each stage in turn; otherwise 0 */
  gboolean is_of_far_body; /* as for KL_USUAL_FAR_BODY */
} KlFactSpelling;

typedef struct
{
  KlRelation relation;
  const char *why; /* translated; NULL where it is not worth a hint */
  KlEquationRole role;
  gboolean is_arithmetic; /* a line of a sheet, rather than an equation of a model */
  gboolean is_usual;      /* it defines the usual fact on its left */
  guint line;             /* where the learner wrote it; otherwise 0 */
} KlLaw;

/* The values of one solution. */
typedef struct
{
  KlValues samples[KL_MAX_SAMPLES];
  guint solution;
  gboolean has_other_gravity;
} KlFactValues;

/* One model that is solved. */
typedef struct
{
  KlAnswer *answer; /* with the first sample of whatever is free */
  guint solution;
  int facts[KL_MAX_QUANTITIES];
} KlFactStage;

typedef struct
{
  KlPool *pool;
  KlFact of[KL_MAX_FACTS];
  int n_facts;
  KlDimension dimensions[KL_MAX_FACTS];
  GArray *spellings; /* KlFactSpelling */
  GArray *laws;      /* KlLaw */
  GArray *solutions; /* KlFactValues */
  GArray *stages;    /* KlFactStage */
  GArray *asked;     /* int: a fact, or KL_NO_FACT */
  int n_samples;
  gboolean is_symbolic;
  gboolean is_sheet;
} KlFacts;

KlFacts *kl_facts_new (guint n_solutions, gboolean has_other_gravity);
void kl_facts_free (KlFacts *facts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlFacts, kl_facts_free)

/* Copies its texts. KL_NO_FACT where there is no room. */
int kl_facts_add (KlFacts *facts, KlFact fact);
void kl_facts_add_spelling (KlFacts *facts, const char *text, KlSpellingKind kind, int fact, int part);
/* Leaves out a law that does not hold in the first solution. */
void kl_facts_add_law (KlFacts *facts, KlLaw law);
/* Says that @fact is found from @inputs. */
void kl_facts_add_ancestors (KlFacts *facts, int fact, KlMask inputs);

static inline KlFactValues *
kl_facts_get_values (const KlFacts *facts, guint index)
{
  return &g_array_index (facts->solutions, KlFactValues, index);
}

/* In the first solution and sample. */
static inline double
kl_facts_get_value (const KlFacts *facts, int fact)
{
  return kl_facts_get_values (facts, 0)->samples[0].of[fact].value;
}

static inline const KlFactStage *
kl_facts_get_stage (const KlFacts *facts, int index)
{
  return &g_array_index (facts->stages, KlFactStage, index);
}

/* Whether a number in @unit is its SI value. */
gboolean kl_unit_is_si (const KlUnit *unit);
/* The facts with any source up to @last. */
KlMask kl_facts_list (const KlFacts *facts, KlFactSource last);
/* Where it is among what is asked, or −1. */
int kl_facts_find_asked (const KlFacts *facts, int fact);
/* Whether it has one value whatever the sample. */
gboolean kl_facts_is_fixed (const KlFacts *facts, int fact);
/* The first fact with this name, or KL_NO_FACT. */
int kl_facts_find (const KlFacts *facts, const char *name);
/* Whether a typed name is @text, which folds to @key. Without its underscore, a_x is a product. */
gboolean kl_spelling_matches (const char *text, const char *key, const char *typed, const char *typed_key);
