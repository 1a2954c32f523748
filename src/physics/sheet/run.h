/* What the parts of the sheet engine share. Private to sheet/. */
#pragma once

#include "physics/sheet/sheet.h"
#include "physics/sheet/statement.h"

struct KlSheet
{
  GArray *lines;      /* KlSheetLine */
  GHashTable *names;  /* to the first line that defines each */
  GHashTable *solved; /* from a problem's key to its KlSolved */
  KlWording wording;
};

/* One line being worked out. */
typedef struct
{
  KlSheet *sheet;
  const KlSheetOptions *options;
  KlSheetLine *line;
  guint next_source;
  const KlSheetLine *later_unit; /* defined further down, so its name was read as a unit */
  gboolean is_blocked;           /* the line used one that failed */
} KlSheetRun;

static inline KlAnswer *
kl_sheet_solve (const KlSheetOptions *options, const KlProblem *problem)
{
  return options->solve != NULL ? options->solve (problem, options->data) : kl_solve (problem);
}

/* names.c: the line of "brake", for "brake.dx" too. */
const KlSheetLine *kl_sheet_find_owner (const KlSheet *sheet, const char *name);

/* read.c: reads with the names defined above. With a @kind there is no @target. */
gboolean kl_sheet_run_read (KlSheetRun *run, const KlAssignment *assignment, const KlKind *kind,
                            const char *target, KlConversion *conversion, GError **error);

/* How one solution's quantities change with each given. */
typedef struct
{
  double of[KL_MAX_QUANTITIES];
  KlMask rough;   /* no tangent here, so the slope is that of a whole standard deviation's change */
  KlMask unknown; /* no neighbouring problem has these */
} KlSlopes;

/* slopes.c */
KlSlopes kl_sheet_measure_slopes (const KlSheetOptions *options, const KlProblem *problem,
                                  const KlSolution *solution, int given, double spread);

/* stage.c */
gboolean kl_sheet_run_stage (KlSheetRun *run, const KlStatement *statement, GError **error);
void kl_sheet_stage_free (KlSheetStage *stage);
void kl_sheet_release_solved (gpointer solved);
/* "solution = 1 (0.990 s), solution = 2 (3.09 s)" */
char *kl_sheet_stage_dup_choices (const KlSheetStage *stage, int quantity, KlWording wording);
