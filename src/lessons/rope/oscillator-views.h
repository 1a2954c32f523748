/* The scenes of one body on one spring: level, hanging, on a bungee cord, and landing on a spring. A frame's
 * model is a KlOscillator. In the world, the spring's natural length ends at the origin. */
#pragma once

#include "lessons/rope/parts.h"
#include "lessons/rope/views.h"

/* Where things are on the canvas. A place is a stretch, as in KL_OSCILLATOR_PLACE. */
typedef struct
{
  KlRopeScene scene;
  KlRopeLoad load;
  KlPoint origin; /* the end of the spring at its natural length */
  KlPoint way;    /* in which the stretch grows */
  KlPoint anchor; /* the other end of the spring or cord */
  double coil_radius;
} KlSpringSketch;

static inline KlPoint
kl_spring_sketch_locate (const KlSpringSketch *sketch, double pixels)
{
  return kl_point_move (sketch->origin, sketch->way, pixels);
}

KlSpringSketch kl_spring_sketch_new (const KlFrame *frame, const KlCanvas *canvas);
/* The middle of the body, with the spring stretched by @pixels. */
KlPoint kl_spring_sketch_get_middle (const KlSpringSketch *sketch, double pixels);
/* The wall, ceiling or floor. */
void kl_spring_sketch_draw_supports (const KlSpringSketch *sketch, const KlFrame *frame, KlCanvas *canvas);
/* The spring and the body. */
void kl_spring_sketch_draw (const KlSpringSketch *sketch, KlCanvas *canvas, double pixels, double fade);

KlFraming kl_oscillator_frame_scene (const KlFrame *frame);
void kl_oscillator_draw_scene (const KlFrame *frame, KlCanvas *canvas);
void kl_oscillator_draw_figure (const KlFrame *frame, KlCanvas *canvas);
int kl_oscillator_list_handles (const KlFrame *frame, const KlPoint *pointer, KlHandle *handles);
void kl_oscillator_drag (const KlFrame *frame, const KlDrag *drag, KlParams *params);

void kl_oscillator_report (const KlFrame *frame, KlReport *report);
int kl_oscillator_plot (const KlFrame *frame, KlPlot *plots);
/* One bar for each kind of energy and one for their sum, in @box. */
void kl_oscillator_draw_energy (const KlFrame *frame, KlCanvas *canvas, KlRect box);
