/* One body on one light spring, along a straight line and with no damping: a mass that oscillates, a spring
 * that a hand stretches slowly, or a fall that a cord or spring stops. Its forces are those of a set-up.
 *
 * Everything counts positive in the direction of the stretch: away from the wall, or downward. */
#pragma once

#include "physics/motion/motion.h"
#include "physics/setups/body-forces.h"

typedef enum
{
  KL_OSCILLATOR_SWINGS,
  KL_OSCILLATOR_IS_EASED, /* a hand takes it from the natural length to @position, always in balance */
  KL_OSCILLATOR_FALLS,    /* the spring acts only while it is stretched */
} KlOscillatorKind;

typedef struct
{
  KlOscillatorKind kind;
  const KlSetup *setup; /* one body, whose first force is the spring; in terms of m, g and k */
  double m, g, k;
  double position;   /* from the place of rest: where a swing starts, or an easing ends */
  double until;      /* where a swing is stopped; 0 for a few whole periods */
  double drop, v0;   /* a fall starts this far short of the natural length, at this speed */
  gboolean rebounds; /* a fall goes on until it is back at the top, instead of ending at the bottom */
} KlOscillatorDef;

/* The model of its motion. */
typedef struct
{
  KlOscillatorDef def;
  KlAssembly assembly;
  double omega;
  double rest;        /* the stretch at which the forces balance */
  double least, most; /* the stretches between which it moves; a slack cord's is negative */
  double duration;    /* of the run; a fall ends a little before it */
} KlOscillator;

typedef enum
{
  KL_OSCILLATOR_T,
  KL_OSCILLATOR_POSITION, /* from the place of rest; for a fall or an easing, from the start */
  KL_OSCILLATOR_VELOCITY,
  KL_OSCILLATOR_ACCELERATION,
  KL_OSCILLATOR_STRETCH, /* 0 while slack */
  KL_OSCILLATOR_TENSION,
  KL_OSCILLATOR_KINETIC,
  KL_OSCILLATOR_POTENTIAL, /* a fall's is zero at the bottom; any other's leaves no energy at rest */
  KL_OSCILLATOR_ELASTIC,
  KL_OSCILLATOR_ENERGY,
  KL_OSCILLATOR_PLACE, /* the stretch, which goes on below zero while slack */
} KlOscillatorColumn;

gboolean kl_oscillator_motion_init (KlMotion *motion, const KlOscillatorDef *def, GError **error);
/* The forces on the body at @place, with the hand's where it is eased. */
KlBodyForces kl_oscillator_list_forces (const KlOscillator *oscillator, double place);
