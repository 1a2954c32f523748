#include "support/states.h"

#include <math.h>

#include "physics/models/trip-model.h"

static void
forward_kinematics (const double *in, double *state)
{
  double x0 = in[0], v0 = in[1], a = in[2], t = in[3], v = v0 + a * t, dx = (v0 + v) / 2 * t, turn = -v0 / a;
  const double all[] = {
    x0, x0 + dx, dx,
    v0, v,       dx / t,
    a,  t,       v0 * v < 0 ? (fabs (v0) * turn + fabs (v) * (t - turn)) / 2 : fabs (dx)
  };

  memcpy (state, all, sizeof all);
}

static void
forward_two_stages (const double *in, double *state)
{
  double v0 = in[0], a1 = in[1], t1 = in[2], a2 = in[3], t2 = in[4], v1 = v0 + a1 * t1;
  double dx1 = v0 * t1 + a1 * t1 * t1 / 2, dx2 = v1 * t2 + a2 * t2 * t2 / 2, dx = dx1 + dx2, t = t1 + t2;
  const double all[KL_TRIP_X + 1] = {
    0, v0, dx1, v1, a1, t1, dx1, dx2, v1 + a2 * t2, a2, t2, dx2, [KL_TRIP_T] = t, dx, dx, dx / t, dx / t, dx
  };

  memcpy (state, all, sizeof all);
}

static void
forward_free_fall (const double *in, double *state)
{
  double y0 = in[0], v0 = in[1], g = in[2], t = in[3], dy = v0 * t - g * t * t / 2, apex = fmax (v0, 0) / g;
  const double all[] = { y0, y0 + dy, dy, v0, v0 - g * t, t, g, y0 + v0 * apex / 2, apex };

  memcpy (state, all, sizeof all);
}

static void
forward_projectile (const double *in, double *state)
{
  double v0 = in[0], angle = in[1], y0 = in[2], g = in[3], t = in[4];
  double vx = fabs (angle) == G_PI_2 ? 0 : v0 * cos (angle), vy0 = v0 * sin (angle), vy = vy0 - g * t,
         apex = fmax (vy0, 0) / g;
  const double all[] = { v0,
                         angle,
                         vx,
                         vy0,
                         y0,
                         g,
                         0,
                         y0 + vy0 * apex / 2,
                         apex,
                         t,
                         vx * t,
                         y0 + (vy0 + vy) / 2 * t,
                         vy,
                         hypot (vx, vy),
                         atan2 (vy, vx) };

  memcpy (state, all, sizeof all);
}

/* Whatever point the flight has come to, a slope runs through it. */
static void
forward_onto_slope (const double *in, double *state)
{
  forward_projectile (in, state);
  state[KL_PROJECTILE_SLOPE] = atan2 (state[KL_PROJECTILE_Y], state[KL_PROJECTILE_X]);
  state[KL_PROJECTILE_ALONG] = hypot (state[KL_PROJECTILE_X], state[KL_PROJECTILE_Y]);
}

static void
forward_over_wall (const double *in, double *state)
{
  double g = in[3], t = in[5], height = in[6];

  forward_projectile (in, state);
  state[KL_PROJECTILE_WALL_X] = state[KL_PROJECTILE_VX] * t;
  state[KL_PROJECTILE_WALL_HEIGHT] = height;
  state[KL_PROJECTILE_T_WALL] = t;
  state[KL_PROJECTILE_Y_WALL] = in[2] + (state[KL_PROJECTILE_VY0] - g * t / 2) * t;
  state[KL_PROJECTILE_CLEARANCE] = state[KL_PROJECTILE_Y_WALL] - height;
}

static void
forward_sliding (const double *in, double *state)
{
  double m = in[0], g = in[1], angle = in[2], mu = in[3], force = in[4], tilt = in[5], v0 = in[6], t = in[7];
  double normal = m * g * cos (angle) - force * sin (tilt), friction = -copysign (mu * normal, v0);
  double a = (force * cos (tilt) + friction) / m - g * sin (angle);
  const double all[] = { m,      m * g,    g,     angle, 0,  mu,         force, tilt,
                         normal, friction, m * a, a,     v0, v0 + a * t, t,     v0 * t + a * t * t / 2 };

  memcpy (state, all, sizeof all);
}

static void
forward_two_slopes (const double *in, double *state)
{
  double m = in[0], m2 = in[1], g = in[2], angle = in[3], mu = in[4], angle2 = in[5], mu2 = in[6];
  double normal = m * g * cos (angle), normal2 = m2 * g * cos (angle2),
         falling = m2 * g * sin (angle2) - mu2 * normal2;
  double a = (falling - mu * normal - m * g * sin (angle)) / (m + m2);
  const double all[] = { m, m2, g, angle,  0, mu,  normal,  -mu * normal,  a, falling - m2 * a, 0,
                         0, 0,  0, angle2, 0, mu2, normal2, -mu2 * normal2 };

  memcpy (state, all, sizeof all);
}

/* With one coefficient, each joint carries the share of F that goes with the mass beyond it. A force too weak
 * to hold them lets them slide down. */
static void
forward_blocks (const double *in, double *state)
{
  double m1 = in[0], m2 = in[1], m3 = in[2], g = in[3], angle = in[4], mu = in[5], force = in[6],
         mass = m1 + m2 + m3;
  double normal = mass * g * cos (angle), friction = -copysign (mu * normal, force - mass * g * sin (angle));
  const double all[] = { m1,
                         m2,
                         m3,
                         g,
                         angle,
                         0,
                         mu,
                         force,
                         normal,
                         friction,
                         (force + friction) / mass - g * sin (angle),
                         force * (m2 + m3) / mass,
                         force * m3 / mass,
                         0,
                         0,
                         0,
                         0 };

  memcpy (state, all, sizeof all);
}

static void
forward_stack (const double *in, double mu_k, double a1, double *state)
{
  double m1 = in[0], m2 = in[1], g = in[2], mu_s = in[3], mu_floor = in[4], force = in[5],
         weight = (m1 + m2) * g;
  const double all[] = { m1,
                         m2,
                         g,
                         mu_s,
                         mu_k,
                         mu_floor,
                         force,
                         m1 * g,
                         weight,
                         m1 * a1,
                         mu_floor * weight,
                         a1,
                         (force - m1 * a1 - mu_floor * weight) / m2,
                         mu_s * g,
                         (mu_s + mu_floor) * weight };

  memcpy (state, all, sizeof all);
}

static void
forward_stack_together (const double *in, double *state)
{
  forward_stack (in, 0, in[5] / (in[0] + in[1]) - in[4] * in[2], state);
}

static void
forward_stack_slipping (const double *in, double *state)
{
  forward_stack (in, in[6], in[6] * in[2], state);
}

static void
forward_grip (const double *in, double *state)
{
  double mu = in[0], angle = in[1], share = in[2], g = in[3], m = in[4], normal = m * g * cos (angle);
  const double all[] = {
    mu, angle, share, g, m, normal, mu * share * normal, g * (mu * share * cos (angle) - sin (angle))
  };

  memcpy (state, all, sizeof all);
}

static void
forward_spring_launch (const double *in, double *state)
{
  double k = in[0], x = in[1], m = in[2], g = in[3], angle = in[4], mu = in[5],
         slowing = g * (sin (angle) + mu * cos (angle));
  const double all[] = { k,
                         x,
                         m,
                         g,
                         angle,
                         mu,
                         k * x * x / 2,
                         m * g * cos (angle),
                         mu * m * g * cos (angle),
                         sqrt (k * x * x / m - 2 * slowing * x),
                         k * x * x / (2 * m * slowing) };

  memcpy (state, all, sizeof all);
}

static void
forward_forces (const double *in, int n_forces, double *state)
{
  double x = 0, y = 0;

  memset (state, 0, KL_FORCES_F_X * sizeof *state);
  memcpy (state, in, (1 + 2 * n_forces) * sizeof *state);
  for (const double *force = in + 1; force < in + 1 + 2 * n_forces; force += 2)
    {
      x += force[0] * cos (force[1]);
      y += force[0] * sin (force[1]);
    }

  const double sum[] = { x, y, hypot (x, y), atan2 (y, x), hypot (x, y) / in[0] };
  memcpy (state + KL_FORCES_F_X, sum, sizeof sum);
}

static void
forward_two_forces (const double *in, double *state)
{
  forward_forces (in, 2, state);
}

static void
forward_four_forces (const double *in, double *state)
{
  forward_forces (in, 4, state);
}

/* By the sine rule. */
static void
forward_two_ropes (const double *in, double *state)
{
  double m = in[0], g = in[1], left = in[2], right = in[3], share = m * g / sin (left + right);
  const double all[] = { m, m * g, g, left, right, share * cos (right), share * cos (left) };

  memcpy (state, all, sizeof all);
}

static void
forward_chase (const double *in, double *state)
{
  double x1 = in[0], v1 = in[1], a1 = in[2], v2 = in[3], a2 = in[4], delay = in[5], t = in[6],
         run = t - delay;
  double x = x1 + v1 * t + a1 * t * t / 2;
  const double all[] = {
    x1, v1, a1, x - v2 * run - a2 * run * run / 2, v2, a2, delay, t, x, v1 + a1 * t, v2 + a2 * run, run
  };

  memcpy (state, all, sizeof all);
}

static void
forward_best_angle (const double *in, double *state)
{
  double x = in[0], y = in[1], y0 = in[2], g = in[3], angle = G_PI_4 + atan2 (y - y0, x) / 2;
  const double all[] = {
    sqrt (g * x * x / (2 * (x * tan (angle) - (y - y0)))) / cos (angle), angle, x, y, y0, g
  };

  memcpy (state, all, sizeof all);
}

static void
forward_drag (const double *in, double *state)
{
  double m = in[0], g = in[1], rho = in[2], cd = in[3], diameter = in[4], v = in[5];
  double area = G_PI_4 * diameter * diameter, c = rho * cd * area / 2;
  const double all[] = { m, g, rho, cd, area, diameter, v, c * v * v, sqrt (m * g / c) };

  memcpy (state, all, sizeof all);
}

static void
forward_fall_in_air (const double *in, double *state)
{
  double g = in[1], t = in[5], with_speed[] = { in[0], g, in[2], in[3], in[4], 0 };

  forward_drag (with_speed, state);

  double terminal = state[KL_DRAG_V_TERMINAL];
  with_speed[5] = terminal * tanh (g * t / terminal);
  forward_drag (with_speed, state);
  state[KL_DRAG_T] = t;
  state[KL_DRAG_DY] = terminal * terminal / g * log (cosh (g * t / terminal));
}

static void
forward_fall_in_oil (const double *in, double *state)
{
  double m = in[0], g = in[1], viscosity = in[2], radius = in[3], t = in[4];
  double b = 6 * G_PI * viscosity * radius, v = -m * g / b * expm1 (-b * t / m);
  const double all[] = { m, g,         0,      0, G_PI * radius * radius, 2 * radius, v, b * v, m * g / b,
                         b, viscosity, radius, t, m * (g * t - v) / b };

  memcpy (state, all, sizeof all);
}

static void
forward_pulley (const double *in, double *state)
{
  double m = in[0], m2 = in[1], g = in[2], angle = in[3], mu = in[4], v0 = in[5], t = in[6];
  double normal = m * g * cos (angle), friction = -copysign (mu * normal, v0);
  double a = (m2 * g + friction - m * g * sin (angle)) / (m + m2);
  const double all[] = {
    m, m2, g, angle, 0, mu, normal, friction, a, m2 * (g - a), v0, v0 + a * t, t, v0 * t + a * t * t / 2
  };

  memcpy (state, all, sizeof all);
}

static void
forward_spring (const double *in, double *state)
{
  double k = in[0], x = in[1], m = in[2], amplitude = in[3], omega = sqrt (k / m);
  const double all[] = { k,
                         k * x,
                         x,
                         k * x * x / 2,
                         m,
                         2 * G_PI / omega,
                         omega / (2 * G_PI),
                         omega,
                         amplitude,
                         omega * amplitude,
                         k * amplitude / m,
                         k * amplitude * amplitude / 2 };

  memcpy (state, all, sizeof all);
}

static void
forward_hanging_spring (const double *in, double *state)
{
  double k = in[0], m = in[1], amplitude = in[2], g = in[3];

  forward_spring ((const double[]){ k, m * g / k, m, amplitude }, state);
  state[KL_SPRING_G] = g;
}

/* The last input is the share of the first cycle that has gone by. */
static void
forward_timed_spring (const double *in, double *state)
{
  double k = in[0], m = in[1], amplitude = in[2], phase = 2 * G_PI * in[3], omega = sqrt (k / m);

  forward_spring ((const double[]){ k, 0, m, amplitude }, state);
  state[KL_SPRING_T] = phase / omega;
  state[KL_SPRING_POSITION] = amplitude * cos (phase);
  state[KL_SPRING_VELOCITY] = -omega * amplitude * sin (phase);
  state[KL_SPRING_ACCELERATION] = -k / m * amplitude * cos (phase);
}

/* Once it acts, the spring makes an oscillation about the stretch at rest. */
static void
forward_bungee (const double *in, double *state)
{
  double m = in[0], g = in[1], k = in[2], drop = in[3], v0 = in[4], omega = sqrt (k / m), rest = m * g / k;
  double amplitude = hypot (rest, sqrt (v0 * v0 + 2 * g * drop) / omega), most = rest + amplitude;
  const double all[] = {
    m, g, k, drop, v0, most, k * most, rest, omega * amplitude, omega * omega * amplitude, drop + most
  };

  memcpy (state, all, sizeof all);
}

static void
forward_pendulum (const double *in, double *state)
{
  double length = in[0], g = in[1], omega = sqrt (g / length);
  const double all[] = { length, g, 2 * G_PI / omega, omega / (2 * G_PI), omega };

  memcpy (state, all, sizeof all);
}

static void
forward_wire (const double *in, double *state)
{
  double modulus = in[0], length = in[1], radius = in[2], force = in[3], area = G_PI * radius * radius;
  double stretch = force * length / (area * modulus);
  const double all[] = { modulus, length,          area,         2 * radius,      radius, force,
                         stretch, force / stretch, force / area, stretch / length };

  memcpy (state, all, sizeof all);
}

static void
forward_sag (const double *in, double *state)
{
  double m = in[0], g = in[1], span = in[2], sag = in[3];
  const double all[] = {
    m, m * g, g, atan2 (sag, span / 2), span, sag, m * g * hypot (sag, span / 2) / (2 * sag)
  };

  memcpy (state, all, sizeof all);
}

#define MOMENT_OF_SPRING                                                                                     \
  (KL_BIT (KL_SPRING_T) | KL_BIT (KL_SPRING_POSITION) | KL_BIT (KL_SPRING_VELOCITY)                          \
   | KL_BIT (KL_SPRING_ACCELERATION))
#define TOP_OF(name) (KL_BIT (KL_##name##_Y_MAX) | KL_BIT (KL_##name##_T_APEX))
#define SLOPE (KL_BIT (KL_PROJECTILE_SLOPE) | KL_BIT (KL_PROJECTILE_ALONG))
#define WALL (KL_BIT (KL_PROJECTILE_Y_WALL + 1) - KL_BIT (KL_PROJECTILE_WALL_X))
#define STOKES (KL_BIT (KL_DRAG_B) | KL_BIT (KL_DRAG_VISCOSITY) | KL_BIT (KL_DRAG_RADIUS))

#define FROM_TO(first, last) (KL_BIT ((last) + 1) - KL_BIT (first))

const KlTestFamily kl_test_families[] = {
  { "kinematics/one-way",
    &kl_kinematics_model,
    forward_kinematics,
    4,
    { { -9, 9 }, { 2, 20 }, { 0.5, 4 }, { 1, 5 } },
    KL_BIT (KL_KINEMATICS_DISTANCE),
    .may_vanish = KL_BIT (0) | KL_BIT (1) | KL_BIT (2) },
  { "kinematics/turning",
    &kl_kinematics_model,
    forward_kinematics,
    4,
    { { -9, 9 }, { 2, 8 }, { -6, -3 }, { 3, 6 } } },
  { "free-fall/up",
    &kl_free_fall_model,
    forward_free_fall,
    4,
    { { 1, 30 }, { 5, 25 }, { 2, 12 }, { 0.3, 5 } },
    .may_vanish = KL_BIT (0) | KL_BIT (1) },
  { "free-fall/down",
    &kl_free_fall_model,
    forward_free_fall,
    4,
    { { 1, 30 }, { -9, -1 }, { 2, 12 }, { 0.3, 5 } },
    TOP_OF (FREE_FALL) },
  { "chase",
    &kl_chase_model,
    forward_chase,
    7,
    { { -20, 20 }, { 2, 20 }, { -2, 3 }, { -9, 9 }, { 0.5, 4 }, { 0.5, 2 }, { 3, 9 } },
    KL_BIT (KL_CHASE_T2),
    .may_vanish = KL_BIT (0) | KL_BIT (1) | KL_BIT (2) | KL_BIT (3) | KL_BIT (4) | KL_BIT (5) },
  { "chase/own-time",
    &kl_chase_model,
    forward_chase,
    7,
    { { -20, 20 }, { 2, 20 }, { -2, 3 }, { -9, 9 }, { 0.5, 4 }, { 0.5, 2 }, { 3, 9 } },
    .may_vanish = KL_BIT (0) | KL_BIT (2) | KL_BIT (3) },
  { "projectile/up",
    &kl_projectile_model,
    forward_projectile,
    5,
    { { 8, 30 }, { 0.2, 1.3 }, { 1, 9 }, { 3, 12 }, { 0.4, 4 } },
    KL_BIT (KL_PROJECTILE_X0) | SLOPE | WALL,
    .may_vanish = KL_BIT (1) | KL_BIT (2),
    .may_be_upright = KL_BIT (1) },
  { "projectile/down",
    &kl_projectile_model,
    forward_projectile,
    5,
    { { 8, 30 }, { -1.2, -0.2 }, { 9, 50 }, { 3, 12 }, { 0.4, 3 } },
    KL_BIT (KL_PROJECTILE_X0) | TOP_OF (PROJECTILE) | SLOPE | WALL,
    .may_vanish = KL_BIT (2),
    .may_be_upright = KL_BIT (1) },
  { "projectile/slope",
    &kl_projectile_model,
    forward_onto_slope,
    5,
    { { 8, 30 }, { 0.2, 1.3 }, { 1, 9 }, { 6, 12 }, { 1, 5 } },
    KL_BIT (KL_PROJECTILE_X0) | WALL,
    .may_vanish = KL_BIT (1) | KL_BIT (2),
    .one_in = 8 },
  { "projectile/wall",
    &kl_projectile_model,
    forward_over_wall,
    7,
    { { 14, 30 }, { 0.5, 1.3 }, { 1, 9 }, { 3, 12 }, { 1.2, 4 }, { 0.3, 1 }, { 1, 9 } },
    KL_BIT (KL_PROJECTILE_X0) | SLOPE,
    .may_vanish = KL_BIT (2),
    .one_in = 64 },
  { "trip",
    &kl_trip_model,
    forward_two_stages,
    5,
    { { 2, 9 }, { 1, 3 }, { 4, 8 }, { -1, -0.3 }, { 2, 5 } },
    (KL_BIT (KL_TRIP_T) - KL_BIT (KL_STAGE_QUANTITY (2, KL_STAGE_DISTANCE)))
        | KL_BIT (KL_STAGE_QUANTITY (1, KL_STAGE_DISTANCE)) | KL_BIT (KL_TRIP_X0) | KL_BIT (KL_TRIP_X)
        | KL_BIT (KL_TRIP_DISTANCE) | KL_BIT (KL_TRIP_SPEED_AVG),
    .may_vanish = KL_BIT (0) | KL_BIT (3) },
  { "best-angle",
    &kl_best_angle_model,
    forward_best_angle,
    4,
    { { 3, 40 }, { -20, 20 }, { 1, 9 }, { 2, 12 } },
    .may_vanish = KL_BIT (1) | KL_BIT (2) },
  { "drag/steady",
    &kl_drag_model,
    forward_drag,
    6,
    { { 0.5, 80 }, { 2, 12 }, { 0.5, 1.5 }, { 0.2, 1.2 }, { 0.3, 1.5 }, { 3, 40 } },
    STOKES | KL_BIT (KL_DRAG_T) | KL_BIT (KL_DRAG_DY),
    .may_vanish = KL_BIT (5) },
  { "drag/fall",
    &kl_drag_model,
    forward_fall_in_air,
    6,
    { { 5, 80 }, { 2, 12 }, { 0.5, 1.5 }, { 0.2, 1.2 }, { 0.3, 1 }, { 1, 4 } },
    STOKES },
  { "drag/stokes",
    &kl_drag_model,
    forward_fall_in_oil,
    5,
    { { 1, 8 }, { 2, 12 }, { 0.3, 1.5 }, { 0.05, 0.2 }, { 0.5, 3 } },
    KL_BIT (KL_DRAG_RHO) | KL_BIT (KL_DRAG_CD) },
  { "incline/up",
    &kl_incline_model,
    forward_sliding,
    8,
    { { 3, 6 }, { 8, 11 }, { 0.2, 0.7 }, { 0.1, 0.5 }, { 5, 30 }, { 0.1, 0.5 }, { 9, 12 }, { 0.3, 0.8 } },
    KL_BIT (KL_INCLINE_MU_S),
    "up",
    .may_vanish = KL_BIT (2) | KL_BIT (3) | KL_BIT (4) | KL_BIT (5) },
  { "incline/down",
    &kl_incline_model,
    forward_sliding,
    8,
    { { 3, 6 }, { 8, 11 }, { 0.2, 0.7 }, { 0.1, 0.5 }, { -20, -5 }, { 0.1, 0.5 }, { -9, -6 }, { 0.3, 0.8 } },
    KL_BIT (KL_INCLINE_MU_S),
    "down",
    .may_vanish = KL_BIT (2) | KL_BIT (3) | KL_BIT (4) | KL_BIT (5),
    .may_be_upright = KL_BIT (2) },
  { "pulley/up",
    &kl_pulley_model,
    forward_pulley,
    7,
    { { 3, 6 }, { 1, 7 }, { 8, 11 }, { 0.2, 1.2 }, { 0.1, 0.5 }, { 9, 12 }, { 0.3, 0.8 } },
    KL_BIT (KL_PULLEY_MU_S) | FROM_TO (KL_PULLEY_ANGLE2, KL_PULLEY_FRICTION2),
    "up",
    .may_vanish = KL_BIT (3) | KL_BIT (4),
    .may_be_upright = KL_BIT (3) },
  { "pulley/down",
    &kl_pulley_model,
    forward_pulley,
    7,
    { { 3, 6 }, { 1, 7 }, { 8, 11 }, { 0.2, 1.2 }, { 0.1, 0.5 }, { -12, -9 }, { 0.3, 0.8 } },
    KL_BIT (KL_PULLEY_MU_S) | FROM_TO (KL_PULLEY_ANGLE2, KL_PULLEY_FRICTION2),
    "down",
    .may_vanish = KL_BIT (3) | KL_BIT (4),
    .may_be_upright = KL_BIT (3) },
  { "spring",
    &kl_spring_model,
    forward_spring,
    4,
    { { 5, 200 }, { 0.1, 0.9 }, { 0.2, 5 }, { 0.1, 0.9 } },
    KL_BIT (KL_SPRING_G) | MOMENT_OF_SPRING,
    .may_vanish = KL_BIT (1) | KL_BIT (3) },
  { "spring/hanging",
    &kl_spring_model,
    forward_hanging_spring,
    4,
    { { 5, 200 }, { 0.2, 5 }, { 0.1, 0.9 }, { 2, 12 } },
    MOMENT_OF_SPRING,
    "hanging",
    .may_vanish = KL_BIT (2) },
  { "spring/timed",
    &kl_spring_model,
    forward_timed_spring,
    4,
    { { 5, 200 }, { 0.2, 5 }, { 0.1, 0.9 }, { 0.03, 0.97 } },
    KL_BIT (KL_SPRING_G) | KL_BIT (KL_SPRING_F) | KL_BIT (KL_SPRING_X) | KL_BIT (KL_SPRING_U) },
  { "bungee",
    &kl_bungee_model,
    forward_bungee,
    5,
    { { 2, 90 }, { 2, 12 }, { 20, 400 }, { 1, 30 }, { 1, 9 } },
    .may_vanish = KL_BIT (3) | KL_BIT (4) },
  { "pulley/slopes",
    &kl_pulley_model,
    forward_two_slopes,
    7,
    { { 2, 3 }, { 6, 8 }, { 8, 11 }, { 0.2, 0.6 }, { 0.1, 0.3 }, { 0.8, 1.2 }, { 0.1, 0.3 } },
    KL_BIT (KL_PULLEY_MU_S) | KL_BIT (KL_PULLEY_MU_S2) | FROM_TO (KL_PULLEY_V0, KL_PULLEY_DX),
    "up",
    .may_vanish = KL_BIT (3) | KL_BIT (4) | KL_BIT (6),
    .one_in = 14 },
  { "blocks/up",
    &kl_blocks_model,
    forward_blocks,
    7,
    { { 1, 3 }, { 1, 3 }, { 1, 3 }, { 8, 11 }, { 0.2, 0.7 }, { 0.1, 0.4 }, { 110, 160 } },
    KL_BIT (KL_BLOCKS_MU_S) | FROM_TO (KL_BLOCKS_V0, KL_BLOCKS_DX),
    "up",
    .may_vanish = KL_BIT (4) | KL_BIT (5),
    .one_in = 14 },
  { "blocks/down",
    &kl_blocks_model,
    forward_blocks,
    7,
    { { 1, 3 }, { 1, 3 }, { 1, 3 }, { 8, 11 }, { 0.7, 1.1 }, { 0.1, 0.3 }, { 2, 6 } },
    KL_BIT (KL_BLOCKS_MU_S) | FROM_TO (KL_BLOCKS_V0, KL_BLOCKS_DX),
    "down",
    .may_vanish = KL_BIT (5),
    .one_in = 14 },
  { "stack/together",
    &kl_stack_model,
    forward_stack_together,
    6,
    { { 2, 3 }, { 4, 5 }, { 9, 11 }, { 0.6, 0.9 }, { 0.05, 0.15 }, { 20, 30 } },
    KL_BIT (KL_STACK_MU_K),
    "together",
    .may_vanish = KL_BIT (4) },
  { "stack/slipping",
    &kl_stack_model,
    forward_stack_slipping,
    7,
    { { 2, 3 }, { 4, 5 }, { 9, 11 }, { 0.4, 0.5 }, { 0.05, 0.15 }, { 80, 120 }, { 0.2, 0.35 } },
    0,
    "slipping",
    .may_vanish = KL_BIT (4) | KL_BIT (6) },
  { "grip",
    &kl_grip_model,
    forward_grip,
    5,
    { { 0.4, 1.1 }, { 0.05, 0.5 }, { 0.3, 0.9 }, { 8, 11 }, { 50, 900 } },
    .may_vanish = KL_BIT (1) },
  { "spring-launch",
    &kl_spring_launch_model,
    forward_spring_launch,
    6,
    { { 200, 600 }, { 0.3, 0.6 }, { 0.5, 2 }, { 8, 11 }, { 0.2, 0.7 }, { 0.1, 0.4 } },
    .may_vanish = KL_BIT (5) },
  { "forces/two",
    &kl_forces_model,
    forward_two_forces,
    5,
    { { 1, 9 }, { 10, 40 }, { 0.2, 1 }, { 10, 40 }, { 1.6, 2.8 } },
    FROM_TO (KL_FORCES_F3, KL_FORCES_ANGLE4),
    .may_vanish = KL_BIT (2) },
  { "forces/four",
    &kl_forces_model,
    forward_four_forces,
    9,
    { { 1, 9 },
      { 30, 50 },
      { 0.2, 1 },
      { 10, 20 },
      { 1.6, 2.6 },
      { 5, 9 },
      { -2.5, -1.8 },
      { 10, 20 },
      { -1, -0.3 } },
    .one_in = 2 },
  { "two-ropes",
    &kl_two_ropes_model,
    forward_two_ropes,
    4,
    { { 1, 90 }, { 2, 12 }, { 0.2, 1.3 }, { 0.2, 1.3 } },
    .may_vanish = KL_BIT (2) },
  { "pendulum", &kl_pendulum_model, forward_pendulum, 2, { { 0.2, 9 }, { 1, 25 } } },
  { "wire", &kl_wire_model, forward_wire, 4, { { 1000, 10000 }, { 0.5, 9 }, { 0.1, 0.5 }, { 10, 900 } } },
  { "sag", &kl_sag_model, forward_sag, 4, { { 1, 90 }, { 2, 12 }, { 2, 30 }, { 0.1, 3 } } },
  { NULL },
};
