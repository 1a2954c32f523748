/* A load at rest on two light ropes. Nothing moves: the run is only the time in which its forces are added
 * up. */
#pragma once

#include "physics/motion/motion.h"
#include "physics/setups/body-forces.h"

/* The model of its motion. */
typedef struct
{
  double m, g;
  double angles[2];    /* of the left rope and the right, above the horizontal */
  double tensions[2];  /* these last two are filled in */
  KlBodyForces forces; /* the weight first */
} KlHungLoad;

/* @setup has one body and two tensions, in terms of m, g, angle1 and angle2. */
gboolean kl_hung_load_motion_init (KlMotion *motion, const KlSetup *setup, KlHungLoad load, GError **error);
