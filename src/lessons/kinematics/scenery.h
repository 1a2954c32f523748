/* The things in the kinematics scenes. They are drawn at a fixed size in pixels, whatever the track's scale.
 */
#pragma once

#include "draw/body-figure.h"
#include "draw/shapes.h"

#define KL_TOWER_WIDTH 66.0
#define KL_LANE 28

/* What a body must fit on a level way, and on an upright one. */
KlPoint kl_level_body_get_size (KlBodyFigure figure);
KlPoint kl_upright_body_get_size (KlBodyFigure figure);

void kl_draw_flag (KlCanvas *canvas, KlPoint foot, double height);
/* Hills and a verge, up to and from the pixel row @horizon. */
void kl_draw_country (KlCanvas *canvas, double horizon);
/* What @figure moves on: a road, rails, water or a plain track, between two pixel rows. */
void kl_draw_way (KlCanvas *canvas, KlBodyFigure figure, double top, double bottom);
/* How far above the bottom of its way it stands. */
double kl_way_get_level (KlBodyFigure figure);
/* A building whose top right corner is @edge, down to the pixel row @foot. */
void kl_draw_tower (KlCanvas *canvas, KlPoint edge, double foot, gboolean has_windows);
