/* A sheet chains steps, one a line, and later lines use earlier results. Lines that share unknowns are solved
 * together. A bad line stops only those that depend on it. A finished sheet never changes, so any thread may
 * read it. */
#pragma once

#include "physics/solve/explain.h"

#define KL_SHEET_MAX_LINES 10000
/* A first line "# kinelab-sheet N" names the format. Without one, it is 1. */
#define KL_SHEET_FORMAT 1
/* Past this many stages, answers keep their values but not their steps: solve the problem again for those. */
#define KL_SHEET_STAGES_WITH_STEPS 100

typedef struct KlSheet KlSheet;

typedef enum
{
  KL_SHEET_BLANK, /* or a comment */
  KL_SHEET_VALUE,
  KL_SHEET_STAGE,
  KL_SHEET_CONDITION, /* an equation or an inequality that holds */
  KL_SHEET_OPEN,      /* a value that is not one number */
  /* The failures, from the worst: */
  KL_SHEET_BAD,       /* malformed, or uses a value that is open */
  KL_SHEET_NO_RESULT, /* well-formed; its outcome says why */
  KL_SHEET_BLOCKED,   /* uses a line that failed */
} KlSheetLineKind;

typedef struct
{
  const KlProblem *problem;
  const KlAnswer *answer;
  guint solution;   /* from 0: the chosen one, or else the first */
  gboolean chosen;  /* by "solution = N" */
  KlMask settled;   /* the quantities that later lines can use */
  KlMask differing; /* those that need a solution to be chosen */
  KlMask joined;    /* givens of @problem that were not typed, but found from equations */
} KlSheetStage;

/* A value, or a quantity of a stage, that rests on an open unknown or differs between solutions. */
typedef struct
{
  char *name; /* "T" or "fall.t" */
  int quantity;
  char *text;       /* translated: its formula, its values, or that it is open */
  char *formula;    /* as plain text, or NULL */
  GArray *values;   /* double, SI: one for each solution, where no unknown is open */
  gboolean is_used; /* it is the line's value, or is asked for, or used further down */
} KlSheetOpenResult;

typedef struct
{
  KlSheetLineKind kind;
  guint number; /* from 1 */
  char *name;   /* or NULL */
  char *cause;  /* of a failure, without the line's number; else NULL */
  GPtrArray *notes;
  KlConversion *conversion; /* of a value */
  gboolean has_target;      /* the value's unit was asked for with -> */
  KlSheetStage *stage;      /* wherever a problem was read and tried, even with no result; else NULL */
  KlOutcome outcome;        /* of a line with no result */

  /* Where it was solved together with others: */
  gboolean is_unknown;
  gboolean shares_failure; /* it is blocked, and another line of its system tells why */

  gboolean offers_working; /* one line of each system does: its last equation, or else its first line */

  GArray
      *open_results; /* KlSheetOpenResult, or NULL. A stage that has any shows only its settled quantities */
  const GPtrArray *working; /* KlWorkingStep, or NULL */
} KlSheetLine;

typedef struct
{
  KlWording wording;
  /* Optional. Stands in for kl_solve (), and may be called more than once for a stage with uncertainties. */
  KlAnswer *(*solve) (const KlProblem *problem, gpointer data);
  gpointer data;
  /* Optional. An earlier run with the same @solve: stages whose problems are unchanged are not solved again.
   */
  const KlSheet *previous;
} KlSheetOptions;

/* @text is UTF-8, and @options may be NULL. Fails only where the sheet as a whole cannot be read. */
KlSheet *kl_sheet_run (const char *text, const KlSheetOptions *options, GError **error);
KlSheet *kl_sheet_ref (KlSheet *sheet);
void kl_sheet_unref (KlSheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlSheet, kl_sheet_unref)

guint kl_sheet_get_n_lines (const KlSheet *sheet);
/* @index counts from 0. */
const KlSheetLine *kl_sheet_get_line (const KlSheet *sheet, guint index);
/* The line that defines @name, or NULL. */
const KlSheetLine *kl_sheet_find_line (const KlSheet *sheet, const char *name);
/* "total" or "brake.dx", as a line after the last would see it. */
gboolean kl_sheet_look_up (const KlSheet *sheet, const char *name, KlValue *value, GError **error);
/* A known quantity of one solution. Only those that are settled carry their uncertainty. */
gboolean kl_sheet_stage_get_value (const KlSheetStage *stage, guint solution, int quantity, KlValue *value,
                                   GError **error);

/* Whether it is a stage whose problem may be shown. One with open results holds a sample's numbers. */
static inline gboolean
kl_sheet_line_has_scene (const KlSheetLine *line)
{
  return line->stage != NULL && line->open_results == NULL;
}
