/* Where the ramp, the block and the pulley are in the world. */
#pragma once

#include "lessons/incline/run.h"

/* As shares of the ramp's length. */
#define KL_INCLINE_BLOCK_HEIGHT 0.11
#define KL_INCLINE_PLANK 0.022
#define KL_INCLINE_WHEEL 0.075

typedef struct
{
  double length;
  gboolean has_pulley;
  KlPoint along, out; /* unit vectors: up the slope, and away from it */
  KlPoint foot;       /* the lower end of the surface */
  KlPoint pivot;      /* what the ramp turns about: its foot, or the pulley's axle */
  double start;       /* from the foot to the block's middle, at the start */
} KlInclineGeometry;

KlInclineGeometry kl_incline_geometry_new (const KlFrame *frame, const KlInclineInstant *instant);
/* The point @distance up the surface from the foot, and @height above it. */
KlPoint kl_incline_locate (const KlInclineGeometry *geometry, double distance, double height);
KlPoint kl_incline_get_block_centre (const KlInclineGeometry *geometry, double x);
KlFraming kl_incline_frame (const KlFrame *frame);

/* Pixels to the newton. It shrinks as the applied force grows, so that any force has an arrow that can be
 * dragged. */
double kl_incline_get_force_scale (const KlBlock *block);
/* The applied force's arrow on the block, in pixels with y up, and the force that an arrow of @pixels stands
 * for. */
KlPoint kl_incline_get_force_arrow (const KlBlock *block);
double kl_incline_read_force_arrow (const KlBlock *block, double pixels);
