/* A spring, drawn as a zigzag with a straight piece at each end. */
#pragma once

#include "draw/shapes.h"

void kl_draw_zigzag (KlCanvas *canvas, KlPoint from, KlPoint to, int n_coils, double radius, KlPen pen);
