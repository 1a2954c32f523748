#include "physics/systems/projectile/survey.h"

#include <math.h>

#include "physics/systems/projectile/flight.h"

#define N_FLIGHTS 144
#define N_PIECES 48

/* Widens each level that the straight piece between two points crosses. */
static void
widen (KlEnvelope *envelope, KlShotPoint from, KlShotPoint to)
{
  for (int level = 0; level < KL_ENVELOPE_LEVELS && envelope->y[level] <= MAX (from.y, to.y); level++)
    if (envelope->y[level] >= MIN (from.y, to.y) && from.y != to.y)
      {
        double x = from.x + (to.x - from.x) * (envelope->y[level] - from.y) / (to.y - from.y);
        int opposite = KL_ENVELOPE_POINTS - 1 - level;

        envelope->x[level] = MIN (envelope->x[level], x);
        envelope->x[opposite] = MAX (envelope->x[opposite], x);
      }
}

static void
widen_by_flight (KlEnvelope *envelope, const KlFlight *flight)
{
  KlShotPoint from = kl_flight_get_point (flight, 0);

  /* The rise and the fall each get their share of pieces, shortest at the start where air bends them most. */
  for (int i = 1; i <= 2 * N_PIECES; i++)
    {
      double share = (double) (i <= N_PIECES ? i : i - N_PIECES) / N_PIECES, top = flight->top.t;
      KlShotPoint to =
          i == 2 * N_PIECES
              ? flight->end
              : kl_flight_get_point (flight, i <= N_PIECES ? top * share * share
                                                           : top + (flight->end.t - top) * share * share);

      widen (envelope, from, to);
      from = to;
    }
}

void
kl_envelope_init (KlEnvelope *envelope, const KlShot *shot)
{
  g_autofree KlFlight *fan = g_new (KlFlight, N_FLIGHTS);
  KlShotPoint top = kl_shot_get_launch (shot);
  KlShot turned = *shot;

  for (int i = 0; i < N_FLIGHTS; i++)
    {
      /* Steep shots turn sharply at the top, so the fan is closest there. */
      double spread = 2.0 * i / N_FLIGHTS - 1;

      turned.angle = G_PI_2 + G_PI * spread * (0.2 + 0.8 * fabs (spread));
      kl_flight_init (&fan[i], &turned, KL_FLIGHT_ROUGH);
      if (fan[i].top.y > top.y)
        top = fan[i].top;
    }

  /* Levels crowd together towards the top, where the edge is nearly flat. */
  for (int i = 0; i < KL_ENVELOPE_POINTS; i++)
    {
      double across = (double) i / KL_ENVELOPE_LEVELS - 1;

      envelope->y[i] = shot->ground + (top.y - shot->ground) * (1 - across * across);
      envelope->x[i] = across == 0 ? top.x : -copysign (INFINITY, across);
    }
  for (int i = 0; i < N_FLIGHTS; i++)
    {
      widen_by_flight (envelope, &fan[i]);
      /* In heavy drag the paths end in hooks, and the shots between two of the fan fill the gap. */
      widen (envelope, fan[i].top, fan[(i + 1) % N_FLIGHTS].top);
      kl_flight_clear (&fan[i]);
    }
  for (int i = 0; i < KL_ENVELOPE_POINTS; i++)
    if (!isfinite (envelope->x[i]))
      envelope->x[i] = top.x;
}

void
kl_sweep_init (KlSweep *sweep, const KlShot *shot, double first_angle, double last_angle)
{
  KlShot turned = *shot;

  for (int i = 0; i < KL_SWEEP_POINTS; i++)
    {
      g_auto (KlFlight) flight = { 0 };

      sweep->angle[i] = turned.angle = first_angle + (last_angle - first_angle) * i / (KL_SWEEP_POINTS - 1);
      kl_flight_init (&flight, &turned, KL_FLIGHT_ROUGH);
      sweep->range[i] = kl_flight_get_range (&flight);
    }
}
