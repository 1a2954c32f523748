/* The bodies that there are figures of. */
#pragma once

/* Of a lift's height: how far above its base a passenger stands. */
#define KL_LIFT_FLOOR 0.06

typedef enum
{
  KL_BODY_MARKER, /* a plain disc, for a body with no name */
  KL_BODY_CAR,
  KL_BODY_TRAIN,
  KL_BODY_BOAT,     /* its base is the waterline */
  KL_BODY_AIRCRAFT, /* on its wheels, unless it is drawn by its centre */
  KL_BODY_CYCLIST,
  KL_BODY_RUNNER,
  KL_BODY_BALL,
  KL_BODY_CRATE,
  KL_BODY_LIFT,     /* open at the front: draw its passenger afterwards */
  KL_BODY_LAUNCHER, /* its centre is the barrel's pivot, and the muzzle is half its width from there */
  KL_BODY_PERSON,
  KL_BODY_LAMP, /* it hangs from the middle of its top */
  KL_N_BODY_FIGURES
} KlBodyFigure;
