/* What the solutions of a system come to: which values they fix, the formulas of the rest, and the words for
 * a failure. Private to sheet/. */
#pragma once

#include "physics/expr/written-math.h"
#include "physics/sheet/plan.h"

typedef const KlExpr *KlLineTrees[KL_MAX_QUANTITIES];

/* The quantities of line @index, or bit 0 for its value, that are the same in every state. */
KlMask kl_sheet_system_get_fixed (const KlSheetSystem *system, guint index);
/* Those that no open unknown changes, though they may differ between solutions. */
KlMask kl_sheet_system_get_numbered (const KlSheetSystem *system, guint index);
/* How many solutions there are for the first values of the open unknowns. */
guint kl_sheet_system_count_solutions (const KlSheetSystem *system);
/* For each line, formulas in the open unknowns that hold in every sample; NULL where there is none. They are
 * in the system's pool. */
KlLineTrees *kl_sheet_system_compose (KlSheetSystem *system);
/* For each line, how its quantities change with each source of uncertainty: KlSourceEffect. */
typedef struct
{
  guint source;
  const KlLineState *above, *below;
  double amount;
} KlSourceEffect;
GArray *kl_sheet_system_measure_effects (KlSheetSystem *system);

/* For a system with no states. Sets the line to blame. */
char *kl_sheet_system_dup_failure (const KlSheetSystem *system, KlOutcome *outcome,
                                   const KlOpenLine **blamed);
/* "h, fall.t" */
char *kl_sheet_system_dup_names (const KlSheetSystem *system, KlMask variables);
/* In the unit that its line shows. */
char *kl_open_name_dup_amount (KlOpenName reference, double si, KlNotation notation);
/* "h = 3 m, t = 2 s is rejected. …"; NULL where it is not worth a word. */
char *kl_sheet_system_dup_rejection (const KlSheetSystem *system, const KlSystemState *rejected);
/* "t" with "fall" as its subscript. */
KlMath *kl_open_name_write (KlOpenName reference);
/* In SI, as the equations are. */
char *kl_sheet_system_dup_root (const KlSheetSystem *system, int variable, double si);
