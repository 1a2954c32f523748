/* The working of lines that were solved together. Private to sheet/. */
#pragma once

#include "physics/sheet/outcome.h"

/* An array of KlWorkingStep, for a system that has states. */
GPtrArray *kl_sheet_system_new_working (KlSheetSystem *system, KlLineTrees *formulas);
