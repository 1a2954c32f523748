/* Aiming, in any air and wind. Gravity must not be zero, and the ground must be level, with no wall.
 *
 * Turn the launcher through every angle and note where each shot crosses the target's height, rising or
 * falling. Those crossings run round a closed loop, from the farthest left to the farthest right and back.
 * A target between the two extremes is passed once each way, which gives its two angles; a target at an
 * extreme has one, and that speed is the least that reaches it. Finding the extremes first brackets both
 * angles, however close together they are.
 *
 * With no air this gives tan θ = (v0² ± √(v0⁴ − g (g x² + 2 y v0²))) / g x, and a least speed of
 * √(g (y + √(x² + y²))) at 45° + α/2, where α is the target's elevation. */
#pragma once

#include "physics/systems/projectile/shot.h"

/* The angles that hit (@x, @y) at the shot's speed, the quicker shot first. Returns how many: 0, 1 or 2. */
int kl_aim_find_angles (const KlShot *shot, double x, double y, double angles[2]);
/* Sets the speed and angle of the slowest shot that hits. FALSE where the air stops even a shot a thousand
 * times as fast as a vacuum would need. */
gboolean kl_aim_find_slowest (KlShot *shot, double x, double y);
/* The angle that lands farthest towards +x, or with a negative @side towards −x. */
double kl_aim_find_longest (const KlShot *shot, double side);
