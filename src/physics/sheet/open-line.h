/* A line that cannot be worked out where it stands, because it rests on an unknown. Private to sheet/. */
#pragma once

#include "physics/expr/formula.h"
#include "physics/sheet/sheet.h"

typedef enum
{
  KL_OPEN_UNKNOWN,
  KL_OPEN_VALUE,
  KL_OPEN_STAGE,
  KL_OPEN_CONDITION, /* an equation or an inequality */
} KlOpenKind;

typedef struct KlOpenLine KlOpenLine;

/* What a variable in a line's trees stands for. */
typedef struct
{
  KlOpenLine *line;
  int quantity; /* of a stage; otherwise 0 */
} KlOpenName;

struct KlOpenLine
{
  KlOpenKind kind;
  KlSheetLine *line;
  GArray *references; /* KlOpenName, by variable */
  KlMask used;        /* those that its trees do use */

  KlConversion *conversion; /* of an unknown or a value: only its dimension and its unit mean anything */
  KlRelation relation;      /* a value has only a left side */
  KlRelationKind relation_kind;

  /* Of a stage: */
  const KlProblem *problem;                /* an open given is 1, or −1 where a word turns it round */
  const KlExpr *givens[KL_MAX_QUANTITIES]; /* without that sign */
  KlMask open;
  guint solution;          /* from 1; 0 where none was chosen */
  gboolean is_worked_out;  /* it had only numbers, and joins in for what those left open */
  gboolean is_relied_upon; /* another line has its numbers already, so its assumptions must stay */

  guint faulty_user; /* the number of a line that uses it and cannot be read, or 0 */

  /* Within its system: */
  KlOpenLine *parent; /* towards the line that stands for the system, while lines are being joined */
  guint n_unknowns;   /* of the system, if it stands for one */
  gboolean is_settled;
  guint index;
  KlMask needed;      /* what later lines use of it; bit 0 of an unknown or a value */
  gboolean is_tied;   /* a condition or a stage rests on it */
  gboolean is_tested; /* a condition does */
};

static inline KlOpenName
kl_open_line_get_reference (const KlOpenLine *line, int variable)
{
  return g_array_index (line->references, KlOpenName, variable);
}

static inline KlDimension
kl_open_name_get_dimension (KlOpenName reference)
{
  return reference.line->kind == KL_OPEN_STAGE
             ? kl_kind_get_dimension (reference.line->problem->model->quantities[reference.quantity].kind)
             : reference.line->conversion->value.dimension;
}

/* "h" or "fall.t". */
static inline char *
kl_open_name_dup_text (KlOpenName reference)
{
  const KlOpenLine *line = reference.line;

  return g_strjoin (
      ".", line->line->name,
      line->kind == KL_OPEN_STAGE ? line->problem->model->quantities[reference.quantity].name : NULL, NULL);
}
