/* The library's use of GSL's general numerics. */
#pragma once

#include <glib.h>

/* Makes GSL return its errors instead of aborting. Cheap, and safe to repeat. */
void kl_numerics_init (void);

/* The zero of @function between two points where its signs differ, by Brent's method, to the last few bits.
 */
double kl_find_zero (double (*function) (double x, gpointer data), gpointer data, double low, double high);
