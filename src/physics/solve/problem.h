/* What is given and what is asked. A plain value. */
#pragma once

#include "physics/solve/model.h"
#include "physics/units/quantity.h"

typedef struct
{
  int quantity;
  double value;
  double rounding; /* half of the last written digit */
  /* As typed, where that was one number and one unit: */
  gboolean is_literal;
  double number;
  int figures;
  KlUnit unit;
} KlGiven;

typedef struct
{
  const KlModel *model;
  KlGiven givens[KL_MAX_VARIABLES]; /* in the order given */
  int n_givens;
  KlMask wanted;
  int choice;     /* a regime, or KL_NO_CHOICE */
  double gravity; /* to assume where g is not fixed; 0 for the model's own default */
} KlProblem;

void kl_problem_init (KlProblem *problem, const KlModel *model);
KlMask kl_problem_get_given (const KlProblem *problem);
const KlGiven *kl_problem_find_given (const KlProblem *problem, int quantity);

gboolean kl_problem_give (KlProblem *problem, int quantity, const KlValue *value, GError **error);
/* Reads "@name = @text", a quantity or the model's choice. Errors and notes name the quantity. */
gboolean kl_problem_read_given (KlProblem *problem, const char *name, const char *text, GPtrArray *notes,
                                GError **error);
gboolean kl_problem_want (KlProblem *problem, const char *name, GError **error);
