/* A tree as text that any program can evaluate: SI numbers, radians, + - * / ^ and named functions. */
#pragma once

#include "physics/expr/expr.h"

/* @names has one for each variable that @expr uses. */
char *kl_expr_to_plain_text (const KlExpr *expr, const char *const *names);
