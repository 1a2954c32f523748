/* A rope as a motion: which step moves it, and what is measured. The state is a KlRopeState. */
#pragma once

#include "physics/motion/integrator.h"
#include "physics/motion/motion.h"
#include "physics/systems/rope/rope.h"

typedef enum
{
  KL_ROPE_T,
  KL_ROPE_X, /* the bob, from the anchor */
  KL_ROPE_Y,
  KL_ROPE_VX,
  KL_ROPE_VY,
  KL_ROPE_TENSION, /* at the anchor */
  KL_ROPE_ENERGY,
  KL_ROPE_STRETCH, /* elastic, of the whole rope */
  KL_ROPE_KINETIC,
  KL_ROPE_POTENTIAL,
  KL_ROPE_ELASTIC,
  KL_ROPE_LOST,
  KL_ROPE_WORK,
  KL_ROPE_TOTAL,   /* energy + lost − work, which only the method's error can change */
  KL_ROPE_TRAIL_X, /* the bob, from the origin */
  KL_ROPE_TRAIL_Y,
  KL_ROPE_IS_TIED, /* 1 while the bob hangs from an anchor, and 0 once it is cut loose */
} KlRopeColumn;

typedef struct
{
  KlRope rope;
  gboolean has_method; /* otherwise it picks one, and sub-steps */
  KlMethod method;
  double longest_step;   /* a longer one is taken in parts */
  double potential_zero; /* what is taken off the potential energy */
  double out_of_sight;   /* a rope cut at its only anchor ends the run when the bob is this low */
} KlRopeRun;

/* With the lesson's own choice of method, and the potential energy zero at the anchor's height. */
gboolean kl_rope_run_init (KlRopeRun *run, const KlRopeDef *def, GError **error);
/* Endless, with a copy of @run as its model. */
KlMotion kl_rope_motion_new (const KlRopeRun *run);
