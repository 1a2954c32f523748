/* One equation or chain of a learner's, read in every way that it can be. Its names and its numbers are the
 * variables of its trees, so that each can be given a value and a rounding error. Private to tutor/. */
#pragma once

#include "physics/expr/write.h"
#include "physics/solve/direction.h"
#include "physics/tutor/learner.h"
#include "physics/tutor/line-parts.h"

#define KL_MAX_NAMES 16
/* The last variable is kept for what an edit brings in. */
#define KL_SPARE_VARIABLE (KL_MAX_VARIABLES - 1)
#define KL_MAX_READINGS 10
#define KL_NO_SUBJECT (-1)

typedef struct
{
  const char *typed;
  const char *symbol; /* as for KL_MATH_SYMBOL */
  KlSense senses[KL_MAX_SENSES];
  int n_senses;
  gboolean is_new; /* no line or model has it, so its senses are guesses */
} KlLineName;

typedef struct
{
  double value; /* SI */
  double error;
  gboolean has_unit;
  gboolean is_side; /* it is a whole side */
  double unit_size; /* in SI, of its unit */
} KlLineNumber;

typedef struct
{
  const KlExpr *shown; /* as it was typed */
  const KlExpr *tree;  /* in SI, with the spans of @shown */
  gboolean is_plain;   /* one number, with or without a unit */
  gboolean has_unit;
  KlDimension dimension;  /* of a plain one that has a unit */
  double unit_size;       /* the SI value of one of that unit */
  gboolean is_rescaled;   /* it is bare, and is taken in a unit other than SI */
  int system;             /* from 1, where its bare numbers are in the problem's own units; otherwise 0 */
  gboolean is_in_radians; /* its bare angles are */
} KlSideReading;

typedef struct
{
  KlRelationKind sign; /* before it */
  const char *text;
  KlSideReading readings[KL_MAX_READINGS]; /* the likeliest first */
  int n_readings;
} KlSide;

typedef enum
{
  KL_SUBJECT_FIRST,
  KL_SUBJECT_LAST,
  KL_SUBJECT_ABOVE,  /* the line starts with its equals sign */
  KL_SUBJECT_UNSAID, /* the line is only an answer */
} KlSubjectPlace;

typedef struct
{
  KlLineName names[KL_MAX_NAMES];
  int n_names;
  KlLineNumber numbers[KL_MAX_VARIABLES]; /* by variable, from KL_MAX_NAMES */
  int n_variables;
  KlSide sides[KL_MAX_SIDES];
  int n_sides;
  int subject; /* a name that stands alone, as the first side; or KL_NO_SUBJECT */
  KlSubjectPlace subject_place;
  KlDirection direction;  /* of a word after the last number */
  const char *last_words; /* that word, or another that is only shown; or NULL */
  gboolean has_numbers;   /* beyond those of formulas, such as ½ */
  gboolean has_two_signs; /* its last side has a ±, of which either will do */
} KlAssertion;

/* The last side where it has no names, or else −1. */
int kl_assertion_find_result (const KlAssertion *assertion, const guint8 *choice);
/* Whether it is only a name and numbers, as "t = 5.00 s" is. */
gboolean kl_assertion_is_plain (const KlAssertion *assertion);
/* @choice has a reading for each side. @faulty lies in @side, which is −1 where nothing is marked. */
void kl_assertion_write (const KlAssertion *assertion, const guint8 *choice, int side, KlSpan faulty,
                         KlMath *row);
/* All that @tree was read from. */
KlSpan kl_expr_get_span (const KlExpr *tree);

static inline KlMask
kl_expr_get_names (const KlExpr *tree)
{
  return tree->variables & (KL_BIT (KL_MAX_NAMES) - 1);
}
