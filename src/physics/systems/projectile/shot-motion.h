/* One shot, stepped through time by any method. */
#pragma once

#include "physics/motion/integrator.h"
#include "physics/motion/motion.h"
#include "physics/systems/projectile/shot.h"

/* Moves @point on by @step, or to the landing if that comes first. A step that diverges is not taken. */
KlProgress kl_shot_take_step (const KlShot *shot, KlMethod method, double step, KlShotPoint *point);
/* The columns are t, x, y, vx, vy, energy and lost. It ends with the landing, where there is one. */
gboolean kl_shot_motion_init (KlMotion *motion, const KlShot *shot, KlMethod method, GError **error);
