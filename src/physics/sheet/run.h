/* What the parts of the sheet engine share. Private to sheet/. */
#pragma once

#include "physics/sheet/open-line.h"
#include "physics/sheet/statement.h"

struct KlSheet
{
  GArray *lines;       /* KlSheetLine */
  GHashTable *names;   /* to the first line that defines each */
  GHashTable *solved;  /* from a problem's key to its KlSolved */
  GPtrArray *workings; /* of its systems */
  KlWording wording;
};

/* What solving a system adds to one of its stages. */
typedef struct
{
  KlAxis axis;
  KlMask freed;
  guint solution; /* from 1, or 0 */
  KlMask given;
  KlValue values[KL_MAX_QUANTITIES];
} KlStageReading;

/* One line being worked out. */
typedef struct
{
  KlSheet *sheet;
  const KlSheetOptions *options;
  const GArray *statements;
  KlSheetLine *line;
  guint next_source;
  const KlSheetLine *later_unit; /* defined further down, so its name was read as a unit */
  gboolean is_blocked;           /* the line used one that failed */
  gboolean has_used_name;

  /* Only in a sheet with unknowns or equations: */
  KlPool *pool;
  GPtrArray *open_lines; /* for each line, its KlOpenLine or NULL */
  KlOpenLine *open;      /* this line's, during the first pass */
  const KlStageReading *reading;
} KlSheetRun;

static inline KlAnswer *
kl_sheet_solve (const KlSheetOptions *options, const KlProblem *problem)
{
  return options->solve != NULL ? options->solve (problem, options->data) : kl_solve (problem);
}

/* names.c: the line of "brake", for "brake.dx" too. */
const KlSheetLine *kl_sheet_find_owner (const KlSheet *sheet, const char *name);

gboolean kl_sheet_refuse_repeated_name (const KlSheetLine *first, GError **error);
/* For a @name that has a dot but is no stage's, or lacks one; @model is the stage's, or NULL. */
gboolean kl_sheet_refuse_dot (const KlSheetLine *line, const KlModel *model, const char *name,
                              GError **error);

/* line.c: works out @line, or does so again. */
void kl_sheet_run_line (KlSheetRun *run, KlSheetLine *line);
GArray *kl_sheet_open_results_new (void);

/* gather.c */
void kl_sheet_run_start_open (KlSheetRun *run);
void kl_sheet_run_put_aside (KlSheetRun *run, KlOpenKind kind);
void kl_open_line_free (gpointer data);
/* In the first pass, a name that is open becomes a variable. */
gboolean kl_sheet_run_look_up (KlSheetRun *run, const char *name, KlValue *value, GError **error);
gboolean kl_sheet_run_unknown (KlSheetRun *run, const KlStatement *statement, GError **error);
gboolean kl_sheet_run_condition (KlSheetRun *run, const KlStatement *statement, GError **error);

/* coupling.c */
void kl_sheet_run_solve_systems (KlSheetRun *run);
/* settle.c: solves one system. With @only_if_fixed, leaves it and returns FALSE unless it has one solution.
 */
gboolean kl_sheet_run_settle (KlSheetRun *run, GPtrArray *lines, gboolean only_if_fixed);

/* read.c: reads with the names defined above. With a @kind there is no @target. There is a @tree only in the
 * first pass. */
gboolean kl_sheet_run_read (KlSheetRun *run, const KlAssignment *assignment, const KlKind *kind,
                            const char *target, KlConversion *conversion, const KlExpr **tree,
                            GError **error);
gboolean kl_sheet_run_read_relation (KlSheetRun *run, const char *text, KlTypedFormula *formula,
                                     GError **error);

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
