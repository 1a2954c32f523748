/* Round ticks in the reader's units, and the backdrops that scenes share. */
#pragma once

#include "draw/labels.h"

#define KL_MAX_TICKS 64

typedef struct
{
  double at[KL_MAX_TICKS];    /* SI */
  double shown[KL_MAX_TICKS]; /* in the unit */
  int count;
} KlTicks;

/* The least of 1, 2 or 5 times a power of ten that is at least @least. */
double kl_round_spacing (double least);
/* @value to a round number of its unit, no coarser than @tolerance: what a drag should leave in a field. */
double kl_snap (double value, double tolerance, KlKind kind, KlUnitSystem system);
/* Between @low and @high, at least @least apart; one of the unit is @unit_size in SI. */
KlTicks kl_ticks_choose (double low, double high, double least, double unit_size);
/* Tick @index as text, with @unit after it unless that is NULL. */
char *kl_ticks_dup_label (const KlTicks *ticks, int index, const char *unit);

typedef enum
{
  KL_GRID_X = 1 << 0,
  KL_GRID_Y = 1 << 1
} KlGridLines;

/* The sky and the ground are the Earth's, unless kl_canvas_set_gravity () comes first. */
void kl_draw_sky (KlCanvas *canvas);
/* Lines of length across the scene. Numbers go down the left edge, and along the pixel row @numbers_at. */
void kl_draw_grid (KlCanvas *canvas, KlGridLines axes, double numbers_at);
/* Fills everything below the height @level. */
void kl_draw_ground (KlCanvas *canvas, double level);
