/* A motion along a line, with the graph of it that is shown to be read and the one that is to be sketched. A
 * plain value. */
#pragma once

#include "physics/sketch/graph-line.h"
#include "physics/solve/solver.h"

typedef enum
{
  KL_GRAPH_NONE,
  KL_GRAPH_X,
  KL_GRAPH_V,
  KL_GRAPH_A,
  KL_N_GRAPH_KINDS
} KlGraphKind;

typedef struct
{
  /* In SI, with signs on the problem's axis. A part ends where the acceleration changes or the body turns
   * round.
   */
  KlGraphLine lines[KL_N_GRAPH_KINDS];
  KlGraphKind shown, sketched; /* either may be none */
  gboolean is_upright;
  gboolean is_down; /* down is positive */
  gboolean
      has_origin; /* the problem says where the body starts; otherwise a sketch of x may start anywhere */
  gboolean hides_times; /* for a caller to set, where a time may be what is asked */
} KlGraphTask;

/* "x" or "y", "v" or "a". */
gboolean kl_graph_kind_read (const char *name, KlGraphKind *kind, GError **error);
KlKind kl_graph_kind_get_quantity (KlGraphKind kind);

/* From a solution of `kinematics`, `free-fall` or `trip`. Fails for another model, where the motion is not
 * fixed, and where a part is too short to sketch. */
gboolean kl_graph_task_init (KlGraphTask *task, const KlAnswer *answer, guint solution, KlGraphKind shown,
                             KlGraphKind sketched, GError **error);
/* Translated: "Velocity". */
const char *kl_graph_task_get_title (const KlGraphTask *task, KlGraphKind kind);
/* The graph in whole sentences with its numbers, for someone who cannot see it. */
char *kl_graph_task_describe (const KlGraphTask *task, KlGraphKind kind);
