/* The things in the kinematics scenes. They are drawn at a fixed size in pixels, whatever the track's scale.
 */
#pragma once

#include "draw/shapes.h"

#define KL_CAR_HEIGHT 34
#define KL_BALL_RADIUS 11

typedef struct
{
  KlPoint at; /* on the road, midway between the wheels */
  KlInk ink;
  gboolean faces_left;
  gboolean is_braking;
  int number; /* on its door; 0 for none */
} KlCar;

void kl_draw_car (KlCanvas *canvas, const KlCar *car);
/* Resting on @at. */
void kl_draw_ball (KlCanvas *canvas, KlPoint at);
void kl_draw_flag (KlCanvas *canvas, KlPoint foot, double height);
/* Hills and a verge, up to and from the pixel row @horizon. */
void kl_draw_country (KlCanvas *canvas, double horizon);
void kl_draw_road (KlCanvas *canvas, double top, double bottom);
/* A building whose top right corner is @edge, down to the pixel row @foot. */
void kl_draw_tower (KlCanvas *canvas, KlPoint edge, double foot, gboolean has_windows);
