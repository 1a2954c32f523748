/* Judges a learner's free-body diagram of one body against its key. */
#pragma once

#include "physics/diagram/diagram-faults.h"
#include "physics/diagram/diagram-key.h"

#define KL_NO_FORCE (-1)

typedef struct
{
  KlDiagramFault faults[KL_MAX_ARROWS]; /* none for an arrow that is right, or not yet placed */
  int forces[KL_MAX_ARROWS];            /* the one that each shows, whole or in part; or KL_NO_FORCE */
  KlDiagramFault size_fault;            /* looked for only once all else is right */
  int n_wrong;                          /* arrows */
  int n_missing;                        /* forces for which there is no arrow, not even a misdirected one */
  gboolean lacks_sizes;                 /* they are asked for, and all else is right */
  gboolean is_right;
} KlDiagramVerdict;

KlDiagramVerdict kl_diagram_judge (const KlDiagramBody *body, const KlArrows *arrows);
