/* One shot, stepped through time by any method. */
#pragma once

#include "physics/motion/integrator.h"
#include "physics/motion/motion.h"
#include "physics/systems/projectile/shot.h"

/* The columns are t, x, y, vx, vy, energy and lost. It ends with the landing or at the wall, where it has
 * either. */
gboolean kl_shot_motion_init (KlMotion *motion, const KlShot *shot, KlMethod method, GError **error);
