/* The parts of the incline lesson, one a file. */
#pragma once

#include "lessons/incline/geometry.h"

typedef enum
{
  KL_RAMP_LAYER_DIAGRAM,
  KL_RAMP_LAYER_COMPONENTS,
  KL_RAMP_LAYER_NET,
  KL_RAMP_LAYER_FORCES,
  KL_RAMP_LAYER_VECTORS,
  KL_RAMP_LAYER_TRAIL,
  KL_RAMP_LAYER_MARKERS,
} KlRampLayer;

/* scene.c */
void kl_ramp_draw_backdrop (const KlFrame *frame, KlCanvas *canvas);
void kl_ramp_draw (const KlFrame *frame, KlCanvas *canvas);

/* free-body.c */
void kl_ramp_draw_block (KlCanvas *canvas, KlPoint centre, KlPoint size, double angle, double alpha);
void kl_ramp_draw_forces_on_block (const KlRampMoment *moment, KlPoint centre, KlCanvas *canvas);
/* The arrows start @edge pixels above and below @centre. */
void kl_ramp_draw_hanging_forces (const KlRampMoment *moment, KlPoint centre, double edge, KlCanvas *canvas);
void kl_ramp_draw_free_body (const KlFrame *frame, const KlRampMoment *moment, KlCanvas *canvas);

/* plots.c */
int kl_ramp_plot (const KlFrame *frame, KlPlot *plots);
void kl_ramp_annotate (const KlFrame *frame, int index, KlCanvas *canvas);

/* report.c */
const char *kl_ramp_name_state (const KlRampMoment *moment);
/* One sentence on why the block holds or slides. */
char *kl_ramp_dup_reason (const KlRampMoment *moment, KlNotation notation);
void kl_ramp_report (const KlFrame *frame, KlReport *report);

/* handles.c */
int kl_ramp_list_handles (const KlFrame *frame, const KlCamera *scene, const KlPoint *pointer,
                          KlHandle *handles);
void kl_ramp_drag (const KlFrame *frame, const KlDrag *drag, KlParams *params);

/* problems.c */
#define KL_RAMP_N_SOLVABLES 2
extern const KlSolvable kl_ramp_solvables[KL_RAMP_N_SOLVABLES];
