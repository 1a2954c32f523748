/* Puts a root of the equations back into the lines, and lets each stage's own solver judge it. Private to
 * sheet/. */
#pragma once

#include "physics/sheet/plan.h"

/* The values that the plan's formulas give, in the system's pool. */
KlLineState *kl_plan_evaluate (KlSheetSystem *system, const KlPlan *plan, const KlValues *variables,
                               KlNudge nudge);
/* Sets the state's lines, and its rejection: an empty one where the root only belongs to another case. */
void kl_system_state_verify (KlSheetSystem *system, KlSystemState *state);
/* Whether it holds, to within rounding. */
gboolean kl_condition_holds (KlRelation relation, KlRelationKind kind, const KlValues *values);
/* Whether the sides of an equation agree as far as the digits of its numbers go. */
gboolean kl_equation_agrees (KlRelation relation, const KlValues *values);
