/* The lesson's pictures, one file each. */
#pragma once

#include "lessons/integrators/comparison-run.h"

#define KL_BARREL_PIXELS 44
/* The most that a typed acceleration takes. */
#define KL_FORMULA_HEIGHT 52

enum
{
  KL_INTEGRATORS_LAYER_TRAILS,
  KL_INTEGRATORS_LAYER_STEPS,
  KL_INTEGRATORS_LAYER_VECTORS,
  KL_INTEGRATORS_LAYER_COMPONENTS,
};

typedef struct
{
  KlFraming (*frame) (const KlFrame *frame);
  void (*draw_backdrop) (const KlFrame *frame, KlCanvas *canvas); /* or NULL */
  void (*draw) (const KlFrame *frame, KlCanvas *canvas);
  int (*plot) (const KlFrame *frame, KlPlot *plots);                    /* or NULL */
  void (*annotate) (const KlFrame *frame, int index, KlCanvas *canvas); /* or NULL */
} KlIntegratorsScene;

extern const KlIntegratorsScene kl_lanes_scene, kl_plane_scene, kl_shell_scene;
extern const KlIntegratorsScene kl_convergence_scene, kl_rule_scene, kl_working_scene;

int kl_integrators_plot_runs (const KlFrame *frame, KlPlot *plots);
void kl_integrators_report (const KlFrame *frame, KlReport *report);
/* Why a typed acceleration shows less than was asked for; otherwise NULL. */
char *kl_integrators_dup_notice (const KlComparisonRun *model, KlNotation notation);

/* Where the exact motion's lane crosses the scene, as the world coordinate that is not its position. */
double kl_lanes_get_exact_lane (const KlFrame *frame, const KlCamera *camera);
/* The pixels to a metre per second that make the exact motion's fastest arrow a good length. */
double kl_integrators_get_arrow_scale (const KlComparisonRun *model);
/* A body in the plane, with its trail, step marks and velocity as the layers ask. */
void kl_plane_draw_body (const KlFrame *frame, const KlComparedMethod *method, KlCanvas *canvas);
void kl_integrators_mark_diverged (const KlComparedMethod *method, KlPoint at, KlPoint side, const char *name,
                                   KlCanvas *canvas);
/* "693 m short", against the exact landing. */
char *kl_shell_dup_miss (const KlComparisonRun *model, const KlComparedMethod *method, KlNotation notation);

/* The chosen method's rule, as large as fits in @box; with the numbers of @step unless that is NULL. Returns
 * the height taken. */
double kl_integrators_draw_rule (const KlComparisonRun *model, const KlWorkedStep *step, KlRect box,
                                 KlCanvas *canvas);
/* A typed acceleration, at the top left of @box. Returns the height taken, which is 0 for the other systems.
 */
double kl_integrators_draw_formula (const KlComparisonRun *model, KlRect box, KlCanvas *canvas);
/* The rule's two results as plain text, for a screen reader. */
char *kl_integrators_dup_rule_text (const KlComparisonRun *model);
