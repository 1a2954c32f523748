/* Written mathematics as LaTeX that needs no package. Letters that are neither Latin nor Greek are left as
 * they are, for a document that is set up for their language. */
#pragma once

#include "physics/expr/written-math.h"

/* For math mode. Within a paragraph, TeX can break it to fit the page. */
void kl_latex_append_math (GString *latex, const KlMath *math);
/* For text mode: special characters are escaped, and mathematical ones are set as mathematics. */
void kl_latex_append_text (GString *latex, const char *text);
