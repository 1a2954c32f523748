/* The artwork of each body figure, for body-figure.c. It is drawn facing right, in units of its own, with y
 * up and the middle of its base at the origin. */
#pragma once

#include <cairo.h>

#include "draw/body-list.h"
#include "draw/camera.h"
#include "draw/palette.h"

typedef struct
{
  cairo_t *cr;
  KlTheme theme;
  KlColour main;
  KlPoint size;     /* in the art's units, as are the next two */
  double outline;   /* the width of an edge */
  double travelled; /* forwards */
  double aim;
  double opacity; /* of each part */
  gboolean is_centred;
  gboolean is_small; /* fine detail would only be a smudge */
} KlBodyBrush;

typedef struct
{
  void (*draw) (const KlBodyBrush *brush);
  KlPoint size;
  double real_width;
  guint32 colour;
  double centre; /* as a share of the height */
  gboolean stretches;
} KlBodyArt;

const KlBodyArt *kl_body_art_get (KlBodyFigure figure);
