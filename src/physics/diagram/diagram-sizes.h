/* Judges the lengths of a diagram whose arrows are otherwise right. Private to diagram/. */
#pragma once

#include "physics/diagram/diagram-faults.h"
#include "physics/diagram/diagram-key.h"

KlDiagramFault kl_diagram_judge_sizes (const KlDiagramBody *body, const KlArrows *arrows);
