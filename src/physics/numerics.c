#include "physics/numerics.h"

#include <float.h>
#include <gsl/gsl_errno.h>
#include <gsl/gsl_roots.h>

/* GSL's default is to abort. Its handler is one static variable, which may be set only before there are
 * threads, so that is done as the library loads. */
__attribute__ ((constructor)) static void
let_gsl_return_errors (void)
{
  gsl_set_error_handler_off ();
}

double
kl_find_zero (double (*function) (double x, gpointer data), gpointer data, double low, double high)
{
  gsl_root_fsolver *solver = gsl_root_fsolver_alloc (gsl_root_fsolver_brent);
  gsl_function wrapped = { function, data };
  int status = gsl_root_fsolver_set (solver, &wrapped, low, high);
  double zero = high;

  for (int i = 0; i < 200 && status == GSL_SUCCESS; i++)
    {
      status = gsl_root_fsolver_iterate (solver);
      zero = gsl_root_fsolver_root (solver);
      if (gsl_root_test_interval (gsl_root_fsolver_x_lower (solver), gsl_root_fsolver_x_upper (solver), 0,
                                  4 * DBL_EPSILON)
          == GSL_SUCCESS)
        break;
    }
  gsl_root_fsolver_free (solver);
  return zero;
}
