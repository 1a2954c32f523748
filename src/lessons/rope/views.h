/* What the rope lesson draws and says. In a scene with links, a frame's model is a KlRopeRun and its states
 * are KlRopeState. */
#pragma once

#include "lessons/rope/settings.h"
#include "physics/systems/rope/rope-motion.h"

typedef enum
{
  KL_ROPE_LAYER_FORCES,
  KL_ROPE_LAYER_VELOCITY,
  KL_ROPE_LAYER_COMPONENTS,
  KL_ROPE_LAYER_TRAIL,
  KL_ROPE_LAYER_MARKERS,
  KL_ROPE_LAYER_LENGTHS,
  KL_ROPE_LAYER_ENERGY,
} KlRopeLayer;

/* One kind of scene: the functions of a KlLesson that differ between kinds. */
typedef struct
{
  gboolean (*build) (const KlParams *params, KlMotion *motion, GError **error);
  KlFraming (*frame) (const KlFrame *frame);
  void (*draw) (const KlFrame *frame, KlCanvas *canvas);
  void (*draw_figure) (const KlFrame *frame, KlCanvas *canvas);
  void (*report) (const KlFrame *frame, KlReport *report);
  int (*plot) (const KlFrame *frame, KlPlot *plots); /* or NULL */
  int (*list_handles) (const KlFrame *frame, const KlPoint *pointer, KlHandle *handles);
  void (*drag) (const KlFrame *frame, const KlDrag *drag, KlParams *params); /* NULL where all are live */
} KlRopeViews;

extern const KlRopeViews kl_two_ropes_views;

static inline const KlRope *
kl_rope_from_frame (const KlFrame *frame)
{
  return &((const KlRopeRun *) frame->model)->rope;
}

/* Where a node is in the world, between the frame's two states. */
static inline KlPoint
kl_rope_locate (const KlFrame *frame, int node)
{
  KlVector from = ((const KlRopeState *) frame->state)->nodes[node].x;
  KlVector at = from + frame->blend * (((const KlRopeState *) frame->next_state)->nodes[node].x - from);

  return kl_point (at[0], at[1]);
}

static inline KlPoint
kl_rope_project (const KlFrame *frame, const KlCanvas *canvas, int node)
{
  return kl_at_point (canvas, kl_rope_locate (frame, node));
}

KlFraming kl_rope_frame_scene (const KlFrame *frame);
void kl_rope_draw_scene (const KlFrame *frame, KlCanvas *canvas);
void kl_rope_draw_figure (const KlFrame *frame, KlCanvas *canvas);
/* The rope itself, and the key to its colours. */
void kl_rope_draw_links (const KlFrame *frame, KlCanvas *canvas);

/* T, but for a spring or a pendulum, whose T is its period. */
const char *kl_rope_get_tension_symbol (const KlFrame *frame);
void kl_rope_report (const KlFrame *frame, KlReport *report);
int kl_rope_plot (const KlFrame *frame, KlPlot *plots);

int kl_rope_list_handles (const KlFrame *frame, const KlPoint *pointer, KlHandle *handles);
void kl_rope_touch (gconstpointer model, gpointer data, KlTouch phase, const KlDrag *drag);

extern const KlSolvable kl_rope_solvables[9];
