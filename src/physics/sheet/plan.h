/* Builds the equations of a system from its lines. Private to sheet/. */
#pragma once

#include "physics/sheet/system.h"

/* One source of uncertainty, moved by this many standard deviations. */
typedef struct
{
  guint source;
  double amount;
} KlNudge;

/* Lists the unknowns, and what each line is needed for. Takes no reference to @lines. */
void kl_sheet_system_init (KlSheetSystem *system, GPtrArray *lines, KlWording wording);
void kl_sheet_system_clear (KlSheetSystem *system);
/* −1 where it is none. */
int kl_sheet_system_find_variable (const KlSheetSystem *system, const KlOpenLine *line, int quantity);

/* The stage's problem as @reading has it. Its open givens are still stand-ins. */
void kl_open_stage_get_problem (const KlOpenLine *stage, const KlStageCase *reading, KlProblem *problem);
const KlExpr *kl_expr_nudge (KlPool *pool, const KlExpr *expr, KlNudge nudge);
/* Copies @cases. NULL where the system is too large. */
const KlPlan *kl_plan_new (KlSheetSystem *system, const KlStageCase *cases, KlNudge nudge);
