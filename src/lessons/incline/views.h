/* The parts of the incline lesson, one a file. */
#pragma once

#include "lessons/incline/geometry.h"

/* scene.c */
void kl_incline_draw_backdrop (const KlFrame *frame, KlCanvas *canvas);
void kl_incline_draw (const KlFrame *frame, KlCanvas *canvas);

/* free-body.c */
void kl_incline_draw_block (KlCanvas *canvas, KlPoint centre, KlPoint size, double angle, double alpha);
void kl_incline_draw_forces_on_block (const KlInclineInstant *instant, KlPoint centre, KlCanvas *canvas);
/* The arrows start @edge pixels above and below @centre. */
void kl_incline_draw_hanging_forces (const KlInclineInstant *instant, KlPoint centre, double edge,
                                     KlCanvas *canvas);
void kl_incline_draw_free_body (const KlFrame *frame, const KlInclineInstant *instant, KlCanvas *canvas);

/* plots.c */
int kl_incline_plot (const KlFrame *frame, KlPlot *plots);
void kl_incline_annotate (const KlFrame *frame, int index, KlCanvas *canvas);

/* report.c */
const char *kl_incline_name_state (const KlInclineInstant *instant);
/* One sentence on why the block holds or slides. */
char *kl_incline_dup_reason (const KlInclineInstant *instant, KlNotation notation);
void kl_incline_report (const KlFrame *frame, KlReport *report);

/* handles.c */
int kl_incline_list_handles (const KlFrame *frame, const KlCamera *scene, const KlPoint *pointer,
                             KlHandle *handles);
void kl_incline_drag (const KlFrame *frame, const KlDrag *drag, KlParams *params);

/* problems.c */
#define KL_INCLINE_N_SOLVABLES 2
extern const KlSolvable kl_incline_solvables[KL_INCLINE_N_SOLVABLES];
