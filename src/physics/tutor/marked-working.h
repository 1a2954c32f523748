/* What is said of a learner's lines of working. */
#pragma once

#include "physics/check/slip.h"
#include "physics/expr/written-math.h"

#define KL_WORKING_MAX_LINES 200

typedef enum
{
  KL_LINE_BLANK, /* or a comment */
  KL_LINE_CORRECT,
  KL_LINE_FOLLOWS, /* right, given the wrong lines above it */
  KL_LINE_WRONG,
  KL_LINE_UNREADABLE,
} KlLineVerdict;

/* Its texts are translated and plain, and never hold a result. */
typedef struct
{
  KlLineVerdict verdict;
  KlMath *math;           /* with any faulty part flagged; NULL where the line is blank or unreadable */
  KlSlipSet mistakes;     /* the earliest is the likeliest */
  char *title;            /* of a wrong line; else NULL */
  char *message;          /* why it is wrong or unreadable, or a remark on a right one; or NULL */
  guint follows;          /* the number of the wrong line that it follows from, from 1; or 0 */
  int place;              /* the character at which an unreadable line fails, from 0; or −1 */
  gboolean is_unfinished; /* its remark says what is still to do */
} KlMarkedLine;

/* The learner's latest value for something that is asked. */
typedef struct
{
  guint line;        /* from 1; 0 where no line gives it yet */
  gboolean is_right; /* its line is correct */
  double value;      /* SI, on the problem's own axis; NAN for a formula, or where there is no line */
  guint solution;    /* the one that the working keeps to */
} KlReachedResult;

typedef struct
{
  GArray *lines;     /* KlMarkedLine, one for each that was passed in */
  GArray *results;   /* KlReachedResult, one for each thing that is asked */
  guint first_wrong; /* from 1; or 0 */
  gboolean is_done;  /* something is asked, and all of it is right */
} KlMarkedWorking;

void kl_marked_line_clear (KlMarkedLine *line);

KlMarkedWorking *kl_marked_working_new (void);
void kl_marked_working_free (KlMarkedWorking *working);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlMarkedWorking, kl_marked_working_free)

/* @index counts from 0. */
static inline const KlMarkedLine *
kl_marked_working_get_line (const KlMarkedWorking *working, guint index)
{
  return &g_array_index (working->lines, KlMarkedLine, index);
}

static inline const KlReachedResult *
kl_marked_working_get_result (const KlMarkedWorking *working, guint index)
{
  return &g_array_index (working->results, KlReachedResult, index);
}

/* "follows", as in JSON. */
const char *kl_line_verdict_get_name (KlLineVerdict verdict);
