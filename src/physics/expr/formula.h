/* Formulas and equations as people type them, read into trees. */
#pragma once

#include "physics/expr/operand.h"

typedef enum
{
  KL_RELATION_EQUAL,
  KL_RELATION_LESS,
  KL_RELATION_AT_MOST,
  KL_RELATION_GREATER,
  KL_RELATION_AT_LEAST,
} KlRelationKind;

/* A variable's index is its place here. */
typedef struct
{
  const char *const *names;      /* NULL-terminated; at most KL_MAX_VARIABLES */
  const KlDimension *dimensions; /* or NULL, where all are pure numbers */
} KlVariables;

typedef struct
{
  const KlScope *scope; /* its open values become variables, and its other names named constants */
  KlUnitRule rule;
  const KlKind *kind;   /* what the result must be, or NULL */
  gboolean is_relation; /* two sides, with = < > ≤ or ≥ between them */
  gboolean is_prefix;   /* more may follow it */
  GArray *others;       /* optional: takes a KlTypedFormula for each less likely reading */
  glong *stop;          /* optional: takes the character at which the reading stopped, even in failure */
} KlFormulaSyntax;

typedef struct
{
  KlValue value;       /* of its left side; open where either side is */
  KlRelation relation; /* an expression has only a left side */
  KlRelationKind relation_kind;
  glong length; /* in characters */
} KlTypedFormula;

/* It refers to @variables, which answer to their names with or without underscores. */
KlScope kl_variables_get_scope (const KlVariables *variables);
/* The trees live in @pool. @notes may be NULL. */
gboolean kl_formula_read (KlPool *pool, const char *text, KlFormulaSyntax syntax, KlTypedFormula *formula,
                          GPtrArray *notes, GError **error);
/* An equation in @names, whose dimensions are not checked. */
gboolean kl_relation_parse (KlPool *pool, const char *text, const char *const *names, KlRelation *relation,
                            GError **error);
/* " = ", " ≤ " and so on. */
const char *kl_relation_kind_get_sign (KlRelationKind relation_kind);
