/* What is given and what is asked. A plain value. */
#pragma once

#include "physics/calculus/time-formula.h"
#include "physics/solve/direction.h"
#include "physics/units/quantity.h"

typedef struct
{
  int quantity;
  double value;
  double rounding;       /* half of the last written digit */
  KlDirection direction; /* where a word gave the sign; @value then has up as positive, whatever the axis */
  /* As typed, where that was one number and one unit: */
  gboolean is_literal;
  double number;
  int figures, placeholders;
  KlUnit unit;
} KlGiven;

typedef struct
{
  int row;                                  /* of the model; 0 where no formula is given */
  char text[KL_TIME_FORMULA_MAX_BYTES + 1]; /* it uses no name but t */
} KlGivenFormula;

/* Givens that are known, but have no value. Only symbols.h looks at them. */
typedef struct
{
  KlMask mask;
  char letters[KL_MAX_QUANTITIES][12]; /* as for KL_MATH_SYMBOL; empty for the quantity's own */
} KlGivenSymbols;

struct KlProblem
{
  const KlModel *model;
  KlGiven givens[KL_MAX_QUANTITIES]; /* in the order given */
  int n_givens;
  KlMask wanted;
  int choice;       /* a regime, or KL_NO_CHOICE */
  guint extras;     /* tags of those that it keeps, though the givens that brought them were removed */
  KlMask unassumed; /* no default stands in for these, as none does for the pull of a lift's cable */
  KlAxis positive;

  double gravity; /* to assume where g is not given; 0 for the model's own default */
  KlGivenFormula formula;
  KlGivenSymbols symbols;
};

#define KL_AXIS_SETTING "positive"

void kl_problem_init (KlProblem *problem, const KlModel *model);
KlMask kl_problem_get_given (const KlProblem *problem);
/* The tags of the model's extras that the problem has; and the quantities of those that it lacks. */
guint kl_problem_get_extras (const KlProblem *problem);
KlMask kl_problem_get_absent (const KlProblem *problem);
const KlGiven *kl_problem_find_given (const KlProblem *problem, int quantity);

gboolean kl_problem_give (KlProblem *problem, int quantity, const KlValue *value, GError **error);
/* The same for a size, which was typed with a word such as "down". */
gboolean kl_problem_give_directed (KlProblem *problem, int quantity, const KlValue *size,
                                   KlDirection direction, GError **error);
/* Fails where @direction lies across that of a given, in a motion along one line. */
gboolean kl_problem_check_line (const KlProblem *problem, int quantity, KlDirection direction,
                                GError **error);
/* Reads a number with its unit and any direction word. */
gboolean kl_problem_read_quantity (KlProblem *problem, int quantity, const char *text, GPtrArray *notes,
                                   GError **error);
/* The row of a formula such as "x(t)", or KL_NO_QUANTITY. */
int kl_model_find_formula (const KlModel *model, const char *name);
/* Reads the formula in t of @row. The values of any @names that it uses are written into it. */
gboolean kl_problem_read_formula (KlProblem *problem, int row, const char *text, const KlScope *names,
                                  GPtrArray *notes, GError **error);
/* Whether @name is the model's choice or "positive", in any case. */
gboolean kl_model_is_setting (const KlModel *model, const char *name);
/* Reads "@name = @text", a quantity, a formula or a setting. Errors and notes name the quantity. */
gboolean kl_problem_read_given (KlProblem *problem, const char *name, const char *text, GPtrArray *notes,
                                GError **error);
gboolean kl_problem_want (KlProblem *problem, const char *name, GError **error);
void kl_problem_remove_givens (KlProblem *problem, KlMask quantities);
/* Replaces the value of a given, or adds one. FALSE where the quantity cannot have this value. */
gboolean kl_problem_put_given (KlProblem *problem, int quantity, double value);
