/* What the formula of an ask wants, as in the cues: "v", "abs(v)" or "y_max-y0". Private to reading/. */
#pragma once

#include "physics/solve/model.h"

typedef struct
{
  int quantity; /* KL_NO_QUANTITY where the model has none of that name */
  int origin;   /* the start that it is counted from, or KL_NO_QUANTITY */
  gboolean is_size;
} KlTarget;

/* @meaning may go on after a comma, with givens. */
KlTarget kl_target_read (const KlModel *model, const char *meaning);
