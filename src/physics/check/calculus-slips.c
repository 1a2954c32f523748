/* Slips with a motion that is given by a formula. */
#include <math.h>

#include "physics/check/slip-makers.h"
#include "physics/models/models.h"

/* With the acceleration or the velocity that the motion has at its end. */
static void
take_as_constant (KlSlipSearch *search)
{
  const KlMistake mistake = { KL_SLIP_CONSTANT_ACCELERATION };
  double t = kl_slip_search_get (search, "t"), v0 = kl_slip_search_get (search, "v0");
  double v = kl_slip_search_get (search, "v"), a = kl_slip_search_get (search, "a");
  int row = search->answer->problem.formula.row;
  double mean = row == KL_VARYING_A_OF_T ? v0 + a * t / 2 : (v0 + v) / 2;

  if (row == KL_VARYING_A_OF_T)
    kl_slip_search_misreport (search, mistake, KL_VARYING_V, v0 + a * t);
  else
    kl_slip_search_misreport (search, mistake, KL_VARYING_A, (v - v0) / t);
  kl_slip_search_misreport (search, mistake, KL_VARYING_V_AVG, (v0 + v) / 2);
  if (row == KL_VARYING_X_OF_T)
    return;
  kl_slip_search_misreport (search, mistake, KL_VARYING_DX, mean * t);
  kl_slip_search_misreport (search, mistake, KL_VARYING_X, kl_slip_search_get (search, "x0") + mean * t);
  if (v0 * v >= 0)
    kl_slip_search_misreport (search, mistake, KL_VARYING_DISTANCE, fabs (mean * t));
}

void
kl_slip_search_make_calculus_slips (KlSlipSearch *search)
{
  if (search->model != &kl_varying_model)
    return;
  take_as_constant (search);
  kl_slip_search_misreport (search, (KlMistake){ KL_SLIP_TURN_IGNORED }, KL_VARYING_DISTANCE,
                            fabs (kl_slip_search_get (search, "dx")));
}
