/* Where a set-up's bodies and apparatus are in the world. Distances along the track are true; the bodies and
 * the apparatus are sized to be seen. */
#pragma once

#include "draw/body-figure.h"
#include "lessons/incline/run.h"

/* The picture follows the values, so a pulley at 90° is an Atwood machine in whichever scene. */
typedef enum
{
  KL_INCLINE_FORM_RAMP,
  KL_INCLINE_FORM_PULLEY,
  KL_INCLINE_FORM_ATWOOD,
  KL_INCLINE_FORM_LIFT,
  KL_INCLINE_FORM_PLANE, /* seen from above */
} KlInclineForm;

typedef struct
{
  KlPoint start;      /* of its centre */
  KlPoint along, out; /* unit vectors: the positive way, and away from its surface */
  KlPoint size;       /* along those two */
  gboolean hangs;     /* it is drawn upright */
} KlPlacedBody;

typedef struct
{
  KlInclineForm form;
  KlInclineScene scene;
  KlBodyFigure figure; /* of the first body, or in a stack of the upper one */
  double length;       /* of the track */
  KlPlacedBody bodies[KL_MAX_BODIES];
  int n_bodies;
  double surface; /* the length of a ramp, whose foot is the origin; or of each slope, from a pulley's axle
                     there */
  double radius;  /* of the pulley */
  double ground;  /* its height */
  KlBounds bounds;
} KlInclineLayout;

KlInclineLayout kl_incline_layout_new (const KlFrame *frame, const KlInclineInstant *instant);
/* The centre of @body at the displacements @at. */
KlPoint kl_incline_locate_body (const KlInclineLayout *layout, const KlAssembly *assembly, int body,
                                const KlAssemblyState *at);
/* The point @distance up a ramp from its foot, and @height above it. */
KlPoint kl_incline_locate (const KlInclineLayout *layout, double distance, double height);
/* Whether a figure's problem speaks of where the motion ends. */
gboolean kl_incline_figure_has_end (const KlFrame *frame);
KlCardPlace kl_incline_place_card (const KlFrame *frame, const KlInclineLayout *layout);
KlFraming kl_incline_frame (const KlFrame *frame);

/* Pixels to the newton for the applied force. It shrinks as the force grows, so that any force has an arrow
 * that can be dragged. The second gives the force that an arrow of @pixels stands for. */
double kl_incline_get_force_scale (const KlAssembly *assembly);
double kl_incline_read_force_arrow (const KlAssembly *assembly, double pixels);
/* In pixels. In a figure it is always the same, since it may be the unknown. */
double kl_incline_get_force_length (const KlFrame *frame, const KlAssembly *assembly);
/* The same in the plane, in lengths of the world, and for its force @index. */
double kl_incline_get_plane_scale (const KlInclineLayout *layout, const KlAssembly *assembly);
double kl_incline_read_plane_arrow (const KlInclineLayout *layout, const KlAssembly *assembly, int index,
                                    double length);
/* The unit vector of force @index on the first body, where its size is positive. */
KlPoint kl_incline_get_force_direction (const KlAssembly *assembly, int index);
/* Where an arrow that points from the body's centre along @direction leaves it, from that centre. */
double kl_placed_body_get_reach (const KlPlacedBody *body, KlPoint direction);
