/* The library's use of GSL's general numerics. Everywhere in the library, GSL returns its errors. */
#pragma once

#include <glib.h>

/* The zero of @function between two points where its signs differ, by Brent's method, to the last few bits.
 */
double kl_find_zero (double (*function) (double x, gpointer data), gpointer data, double low, double high);
