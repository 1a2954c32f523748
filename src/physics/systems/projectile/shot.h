/* A point mass thrown over flat ground, level or sloping, in uniform gravity and uniform air. x is to the
 * right and y is up.
 *
 * The air sees the velocity u = v − (wind, 0) and pulls against it with (c |u| + b) u, where c = ½ ρ cd A. So
 *
 *   dv/dt = (ax, −g) − (c |u| + b) u / m.
 *
 * There is no buoyancy, lift or spin, and cd does not change with speed. */
#pragma once

#include "physics/motion/dynamics.h"

typedef struct
{
  double v0, angle;
  double x0, y0;
  double ground; /* its height at x0 */
  double slope;  /* the angle at which the ground rises to the right */
  /* A thin wall that stands on the ground, and stops a shot that hits it. With no height there is none. */
  double wall_x, wall_height;
  double g, ax;
  double m;
  double c; /* quadratic drag, kg/m */
  double b; /* linear drag, kg/s */
  double wind;
} KlShot;

typedef struct
{
  double t, x, y, vx, vy;
  double lost; /* work done against the air so far, per kilogram; negative where the wind has given more */
} KlShotPoint;

/* c, for a body with a round outline. */
double kl_shot_get_quadratic_drag (double rho, double cd, double diameter);
gboolean kl_shot_feels_air (const KlShot *shot);
/* The height of the ground at @x. */
double kl_shot_get_ground (const KlShot *shot, double x);
/* How far above the wall's top @y is. A shot that only grazes the top, as far as rounding tells, has 0. */
double kl_shot_get_clearance (const KlShot *shot, double y);
KlShot kl_shot_without_air (KlShot shot);
KlShotPoint kl_shot_get_launch (const KlShot *shot);
/* (c |u| + b) / m: drag per kilogram is −u times this. */
double kl_shot_get_drag_rate (const KlShot *shot, double ux, double uy);
/* Drag per kilogram at a point of the flight. */
void kl_shot_get_drag (const KlShot *shot, const KlShotPoint *point, double drag[2]);
/* How fast each member of @point changes. */
KlShotPoint kl_shot_get_rate (const KlShot *shot, const KlShotPoint *point);
/* The speed through the air at which drag balances the weight. The shot must feel air. */
double kl_shot_get_terminal_speed (const KlShot *shot);
/* For the taught integrators. It borrows @shot, and its one event is the landing. */
KlDynamics kl_shot_get_dynamics (const KlShot *shot);
