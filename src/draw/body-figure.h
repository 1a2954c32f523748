/* The bodies that a problem can name, drawn from the side in one style. */
#pragma once

#include "draw/body-list.h"
#include "draw/canvas.h"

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
  double aim;       /* of a launcher's barrel or a person's raised arm, above the way it faces */
} KlBodyPose;

/* Labels keep off it. */
void kl_draw_body_figure (KlCanvas *canvas, KlBodyFigure figure, KlBodyPose pose);
/* The width and height at which it is drawn for KlBodyPose.size. */
KlPoint kl_body_figure_fit (KlBodyFigure figure, KlPoint size);
/* Where its centre is drawn, for the tails of arrows. */
KlPoint kl_body_figure_get_centre (KlBodyFigure figure, KlBodyPose pose);
/* The width and height of a usual one, in metres. */
KlPoint kl_body_figure_get_real_size (KlBodyFigure figure);
