/* The parts of the incline lesson, one a file. */
#pragma once

#include "lessons/incline/layout.h"

/* One frame as it is being drawn. */
typedef struct
{
  const KlFrame *frame;
  KlCanvas *canvas;
  KlInclineInstant instant;
  KlInclineLayout layout;
  double scale; /* pixels to the metre */
} KlInclineView;

/* A direction in the world as one on the canvas, where y points down. */
static inline KlPoint
kl_incline_flip (KlPoint direction, double sign)
{
  return kl_point (sign * direction.x, -sign * direction.y);
}

/* The centre of @body on the canvas, at the displacements @at. */
static inline KlPoint
kl_incline_view_locate (const KlInclineView *view, int body, const KlAssemblyState *at)
{
  return kl_at_point (view->canvas,
                      kl_incline_locate_body (&view->layout, &view->instant.assembly, body, at));
}

/* examples.c */
void kl_incline_adjust (KlParams *params, int changed);

/* apparatus.c */
void kl_incline_draw_backdrop (const KlFrame *frame, KlCanvas *canvas);
/* What holds the bodies: the ramp, the pulley, the strings and the spring. */
void kl_incline_draw_apparatus (const KlInclineView *view);
void kl_incline_draw_body (const KlInclineView *view, int body, const KlAssemblyState *at, double fade);
/* Where a slope's angle is marked: the vertex on the canvas, and as for kl_draw_angle (). */
typedef struct
{
  KlPoint vertex;
  double radius, start, sweep;
} KlInclineArc;
KlInclineArc kl_incline_get_slope_arc (const KlInclineView *view, int body);

/* scene.c */
void kl_incline_draw (const KlFrame *frame, KlCanvas *canvas);

/* trail.c */
void kl_incline_draw_trail (const KlInclineView *view);
void kl_incline_draw_vectors (const KlInclineView *view);

/* diagram.c */
/* The applied force's arrow on a body at @centre, as a push or a pull. Returns its free end. */
KlPoint kl_incline_draw_applied (const KlInclineView *view, KlPoint centre, KlPen pen);
void kl_incline_draw_forces_in_scene (const KlInclineView *view);
void kl_incline_draw_card (const KlInclineView *view, KlCardPlace place);

/* plane.c */
void kl_incline_draw_plane (const KlInclineView *view);
void kl_incline_draw_sum (const KlInclineView *view, KlRect field);

/* figure.c */
void kl_incline_draw_figure (const KlInclineView *view);

/* plots.c */
int kl_incline_plot (const KlFrame *frame, KlPlot *plots);
void kl_incline_annotate (const KlFrame *frame, int index, KlCanvas *canvas);

/* reasons.c */
const char *kl_incline_name_state (const KlInclineInstant *instant, const KlInclineLayout *layout);
/* A sentence or two on why the bodies hold or move. */
char *kl_incline_dup_reason (const KlInclineInstant *instant, const KlInclineLayout *layout,
                             KlNotation notation);

/* report.c */
void kl_incline_report (const KlFrame *frame, KlReport *report);

/* handles.c */
int kl_incline_list_handles (const KlFrame *frame, const KlCamera *scene, const KlPoint *pointer,
                             KlHandle *handles);
void kl_incline_drag (const KlFrame *frame, const KlDrag *drag, KlParams *params);

/* problems.c */
void kl_incline_pose (const KlModel *model, const KlParams *params, KlValues *givens);
gboolean kl_incline_apply_solution (const KlModel *model, const KlValues *solution, KlParams *params);

/* solvables.c */
#define KL_INCLINE_N_SOLVABLES 11
extern const KlSolvable kl_incline_solvables[KL_INCLINE_N_SOLVABLES];
