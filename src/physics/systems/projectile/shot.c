#include "physics/systems/projectile/shot.h"

#include <float.h>
#include <math.h>

#define GRAZING 1e-9

double
kl_shot_get_quadratic_drag (double rho, double cd, double diameter)
{
  return rho * cd * G_PI * diameter * diameter / 8;
}

gboolean
kl_shot_feels_air (const KlShot *shot)
{
  return shot->c > 0 || shot->b > 0;
}

double
kl_shot_get_ground (const KlShot *shot, double x)
{
  return shot->slope == 0 ? shot->ground : shot->ground + (x - shot->x0) * tan (shot->slope);
}

double
kl_shot_get_clearance (const KlShot *shot, double y)
{
  double top = kl_shot_get_ground (shot, shot->wall_x) + shot->wall_height;

  return fabs (y - top) <= GRAZING * (fabs (top) + fabs (shot->wall_x - shot->x0)) ? 0 : y - top;
}

KlShot
kl_shot_without_air (KlShot shot)
{
  shot.c = shot.b = shot.wind = 0;
  return shot;
}

/* In radians, cos 90° comes to 6 × 10⁻¹⁷, which would give a shot fired straight up a range. */
static double
drop_dust (double ratio)
{
  return fabs (ratio) < 2 * DBL_EPSILON ? 0 : ratio;
}

KlShotPoint
kl_shot_get_launch (const KlShot *shot)
{
  return (KlShotPoint){ 0, shot->x0, shot->y0, shot->v0 * drop_dust (cos (shot->angle)) + 0.0,
                        shot->v0 * drop_dust (sin (shot->angle)) + 0.0 };
}

double
kl_shot_get_drag_rate (const KlShot *shot, double ux, double uy)
{
  return (shot->c * sqrt (ux * ux + uy * uy) + shot->b) / shot->m;
}

void
kl_shot_get_drag (const KlShot *shot, const KlShotPoint *point, double drag[2])
{
  double ux = point->vx - shot->wind, rate = kl_shot_get_drag_rate (shot, ux, point->vy);

  drag[0] = -rate * ux;
  drag[1] = -rate * point->vy;
}

KlShotPoint
kl_shot_get_rate (const KlShot *shot, const KlShotPoint *point)
{
  double drag[2];

  kl_shot_get_drag (shot, point, drag);
  return (KlShotPoint){ .t = 1,
                        .x = point->vx,
                        .y = point->vy,
                        .vx = shot->ax + drag[0],
                        .vy = drag[1] - shot->g,
                        .lost = -drag[0] * point->vx - drag[1] * point->vy };
}

/* The root of c u² + b u = m g, in the form that holds for c = 0 too. */
double
kl_shot_get_terminal_speed (const KlShot *shot)
{
  double weight = shot->m * shot->g;

  return weight > 0 ? 2 * weight / (shot->b + sqrt (shot->b * shot->b + 4 * shot->c * weight)) : 0;
}

static void
accelerate (gconstpointer shot, double t, const double *x, const double *v, double *out)
{
  KlShotPoint rate = kl_shot_get_rate (shot, &(KlShotPoint){ t, x[0], x[1], v[0], v[1] });

  out[0] = rate.vx;
  out[1] = rate.vy;
}

static double
get_altitude (gconstpointer shot, int event, double t, const KlPhase *phase)
{
  return phase->x[1] - kl_shot_get_ground (shot, phase->x[0]);
}

KlDynamics
kl_shot_get_dynamics (const KlShot *shot)
{
  return (KlDynamics){ 2, accelerate, 1, get_altitude, .model = shot };
}
