/* The picture of a free-body diagram that a learner draws, and of the true one in its place. */
#pragma once

#include "draw/body-figure.h"
#include "physics/diagram/diagram-judge.h"

#define KL_NO_ARROW (-1)

typedef struct
{
  const KlDiagramBody *body;
  KlBodyFigure figure;
  const KlArrows *arrows;
  const KlDiagramVerdict *verdict;
  int chosen; /* it has a handle; or KL_NO_ARROW */
} KlDrawnDiagram;

/* Each of these begins and ends the canvas itself, and paints no paper. */
void kl_draw_learner_diagram (KlCanvas *canvas, KlRect area, const KlDrawnDiagram *diagram);
void kl_draw_true_diagram (KlCanvas *canvas, KlRect area, const KlDiagramBody *body, KlBodyFigure figure);
void kl_draw_bare_body (KlCanvas *canvas, KlRect area, const KlDiagramBody *body, KlBodyFigure figure);

/* The body is at its origin, and an arrow that has not been sized is 1 long. */
KlCamera kl_diagram_get_camera (KlRect area);
/* In pixels. An arrow that would lie on an earlier one is moved a little to the side. */
KlSegment kl_diagram_place_arrow (const KlCamera *camera, const KlArrows *arrows, int index);
