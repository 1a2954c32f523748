/* The bodies that a problem can name, drawn from the side in one style. */
#pragma once

#include "draw/canvas.h"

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

typedef struct
{
  KlPoint at; /* the middle of its base, or its centre; it is turned about this point */
  /* The width and height that it must fit, in pixels. One may be 0, for no limit. A crate or a lift takes
   * both exactly, and the others keep their proportions. */
  KlPoint size;
  double angle;        /* anticlockwise */
  gboolean faces_left; /* otherwise right */
  gboolean is_centred;
  KlInk accent;     /* its main colour; 0 for its own */
  double fade;      /* 0 is opaque */
  double travelled; /* pixels to the right so far, which turn its wheels and move its legs */
  double aim;       /* of a launcher's barrel, above the way it faces */
} KlBodyPose;

/* Labels keep off it. */
void kl_draw_body_figure (KlCanvas *canvas, KlBodyFigure figure, KlBodyPose pose);
/* The width and height at which it is drawn for KlBodyPose.size. */
KlPoint kl_body_figure_fit (KlBodyFigure figure, KlPoint size);
/* Where its centre is drawn, for the tails of arrows. */
KlPoint kl_body_figure_get_centre (KlBodyFigure figure, KlBodyPose pose);
/* The width and height of a usual one, in metres. */
KlPoint kl_body_figure_get_real_size (KlBodyFigure figure);
