/* Typesets mathematics. */
#pragma once

#include "draw/text.h"
#include "physics/expr/written-math.h"

typedef struct KlFormula KlFormula;

typedef struct
{
  double width, ascent, descent;
} KlExtent;

/* Breaks lines where @math allows to stay within @max_width, and shrinks a line that still does not fit. */
KlFormula *kl_formula_new (PangoContext *pango, const KlMath *math, double size, double max_width);
/* The same, but no line shrinks below @least_scale, so the formula may be wider than @max_width. */
KlFormula *kl_formula_new_legible (PangoContext *pango, const KlMath *math, double size, double max_width,
                                   double least_scale);
void kl_formula_free (KlFormula *formula);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlFormula, kl_formula_free)

/* The ascent is that of the first line; further lines add to the descent. */
KlExtent kl_formula_get_extent (const KlFormula *formula);
/* With the start of its first baseline at @origin. Labels keep off it. */
void kl_draw_formula (KlCanvas *canvas, const KlFormula *formula, KlPoint origin, KlInk ink);
