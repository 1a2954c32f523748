/* A page's equations, typeset. Each is refused unless its dimensions agree. */
#pragma once

#include "physics/expr/written-math.h"
#include "physics/sheet/sheet.h"
#include "workspace/learn/course.h"

typedef enum
{
  KL_FORMULA_LAW,        /* "MODEL: equation; equation", each one of the model's own */
  KL_FORMULA_FREE,       /* any equations, in a model's quantities and the course's symbols */
  KL_FORMULA_ARITHMETIC, /* in the sheet's names, written as their values; each may start "symbol:" */
} KlFormulaKind;

/* An array of KlMath, one for each equation of @text. */
GPtrArray *kl_page_write_formulas (KlFormulaKind kind, const char *text, const KlCourse *course,
                                   const KlSheet *sheet, GError **error);
