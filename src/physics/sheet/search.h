/* Looks for the solutions of a system, in each case of its stages. Private to sheet/. */
#pragma once

#include "physics/sheet/plan.h"

/* Fills in its states: those of the first sample first, in the order of the first unknown. */
void kl_sheet_system_solve (KlSheetSystem *system);
