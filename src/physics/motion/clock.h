/* Turns real time into whole fixed steps, so that the state at a given simulated time never depends on the
 * frame rate or the playback speed. */
#pragma once

#include <glib.h>

#define KL_DEFAULT_STEP (1.0 / 240)

typedef struct
{
  gint64 last_wake; /* monotonic microseconds */
  double owed;      /* the part of a step that has built up, for drawing between two states */
} KlClock;

void kl_clock_start (KlClock *clock, gint64 now);
/* How many steps of length @step to take now. After a stall the run goes on from where it was. */
guint kl_clock_wake (KlClock *clock, gint64 now, double step, double speed);
