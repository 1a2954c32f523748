/* Consistent states of every model, made by forward formulas that share nothing with the solver. */
#pragma once

#include "physics/models/models.h"

#define KL_TEST_MAX_INPUTS 10

typedef struct
{
  double low, high;
} KlTestSpan;

typedef struct
{
  const char *name;
  const KlModel *model;
  void (*forward) (const double *in, double *state);
  int n_inputs;
  KlTestSpan spans[KL_TEST_MAX_INPUTS];
  KlMask left_out;                   /* takes no part in this regime */
  const char *choice;                /* or NULL */
  KlMask may_vanish, may_be_upright; /* inputs that may also be 0, or 90° */
  int one_in; /* of its sets of givens are tried in a quick run, where it has very many */
} KlTestFamily;

/* Ends with a NULL name. */
extern const KlTestFamily kl_test_families[];
