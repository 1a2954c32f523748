/* The directions and lengths at which an arrow likes to rest. */
#pragma once

#include "physics/diagram/diagram-key.h"

/* The nearest axis, or line of a stated force, where @direction is close to one; otherwise a whole degree. */
double kl_snap_direction (const KlDiagramBody *body, KlArrowKind kind, double direction);
/* The next such direction, or diagonal: anticlockwise for a @way of 1, and clockwise for −1. */
double kl_snap_next_direction (const KlDiagramBody *body, KlArrowKind kind, double direction, int way);
/* One for a new arrow, which is far from every force and arrow and so suggests nothing. */
double kl_snap_find_vacant (const KlDiagramBody *body, const KlArrows *arrows);
/* Within the limits, and equal to the usual length or to another arrow's where it is close. */
double kl_snap_length (const KlArrows *arrows, int index, double length);
