#include "physics/motion/clock.h"

#include <math.h>

/* Catching up on a long stall would take long enough to cause the next one. */
#define LONGEST_CATCH_UP 0.25

void
kl_clock_start (KlClock *clock, gint64 now)
{
  clock->last_wake = now;
}

guint
kl_clock_wake (KlClock *clock, gint64 now, double step, double speed)
{
  double elapsed = CLAMP ((double) (now - clock->last_wake) / G_USEC_PER_SEC, 0, LONGEST_CATCH_UP);
  double due = MIN (clock->owed + elapsed * speed / step, G_MAXINT);

  clock->last_wake = now;
  clock->owed = due - floor (due);
  return (guint) due;
}
