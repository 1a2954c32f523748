/* One line of typeset mathematics, which wraps to the width it is given. What cannot wrap scrolls. */
#pragma once

#include <adwaita.h>

#include "physics/expr/written-math.h"

#define KL_TYPE_FORMULA_VIEW (kl_formula_view_get_type ())
G_DECLARE_FINAL_TYPE (KlFormulaView, kl_formula_view, KL, FORMULA_VIEW, GtkWidget)

/* Takes @math. */
GtkWidget *kl_formula_view_new (KlMath *math);
void kl_formula_view_take (KlFormulaView *self, KlMath *math);
/* The part that it draws on, once it has its size. It is no wider than the formula. */
graphene_rect_t kl_formula_view_get_drawn (KlFormulaView *self);
