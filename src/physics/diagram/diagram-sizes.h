/* Judges the lengths of a diagram whose arrows are otherwise right. Private to diagram/. */
#pragma once

#include "physics/diagram/diagram-faults.h"
#include "physics/diagram/diagram-key.h"

KlDiagramFault kl_diagram_judge_sizes (const KlDiagramBody *body, const KlArrows *arrows);
/* Whether sizes are asked for, and no arrow is sized along an axis that has a net force. */
gboolean kl_diagram_lacks_sizes (const KlDiagramBody *body, const KlArrows *arrows);
