/* What the functions that typed text may call do to a value. Private to expr/. */
#pragma once

#include "physics/units/scanner.h"

/* The radians in one of @value, where that is used as an angle: a bare number is in degrees. */
double kl_function_get_angle_scale (KlScanner *scanner, const KlValue *value);
/* Any but the roots, which are powers. Angles are in radians. */
gboolean kl_function_apply (KlScanner *scanner, KlFunction function, KlValue *value, GError **error);
