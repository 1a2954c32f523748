/* Written mathematics as LaTeX that any engine sets, with only the amsmath package. */
#pragma once

#include "physics/algebra/written-math.h"

/* For math mode. */
void kl_latex_append_math (GString *latex, const KlMath *math);
/* For text mode: special characters are escaped, and mathematical ones are set as mathematics. */
void kl_latex_append_text (GString *latex, const char *text);
