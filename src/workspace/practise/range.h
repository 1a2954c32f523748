/* The round numbers that an exercise may draw, and the generator that draws them. */
#pragma once

#include <glib.h>

/* SplitMix64. Printed codes depend on it, so it must never change. */
guint64 kl_random_next (guint64 *state);

typedef struct
{
  char *name;
  char *unit;     /* may be empty */
  GArray *listed; /* double, in @unit; empty where the values go in steps */
  double least, step;
  guint n_values;
} KlNumberRange;

/* An array of KlNumberRange from "v0 = 40 to 90 by 10 km/h; n = 2 or 5; g = 9.8 m/s^2". */
GArray *kl_number_ranges_read (const char *text, GError **error);
/* "v0 = 60 km/h": a line of a sheet. Takes one roll, even where there is one value. */
char *kl_number_range_draw_line (const KlNumberRange *range, guint64 *state);
