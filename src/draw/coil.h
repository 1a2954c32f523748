/* A spring, drawn as a zigzag with a straight piece at each end. */
#pragma once

#include "draw/shapes.h"

#define KL_MAX_COILS 24

/* The corners of a coil. Returns how many. */
int kl_trace_coil (KlPoint from, KlPoint to, int n_coils, double radius,
                   KlPoint points[2 * KL_MAX_COILS + 4]);
void kl_draw_zigzag (KlCanvas *canvas, KlPoint from, KlPoint to, int n_coils, double radius, KlPen pen);
