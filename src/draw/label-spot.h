/* The search for a label's place, for labels.c. */
#pragma once

#include "draw/canvas.h"

typedef struct
{
  KlPoint at, side; /* as in KlLabel */
  KlPoint size;
  gboolean is_fixed;   /* in its own place or not at all */
  gboolean stays_near; /* it would rather cover drawing than go far */
} KlSpotRequest;

typedef struct
{
  KlRect rect;
  gboolean covers; /* drawing lies under it */
  gboolean has_leader;
  KlSegment leader;
} KlSpot;

/* The spot touches no text and no arrow, and lies within the area. FALSE where there is none. */
gboolean kl_canvas_find_spot (const KlCanvas *canvas, const KlSpotRequest *request, KlSpot *spot);
