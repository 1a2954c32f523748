/* A presentation is laid out on a small screen and magnified, so that its text is a fixed share of the real
 * one. */
#pragma once

#include "draw/camera.h"

/* What a screen of @size pixels magnifies by. */
double kl_screen_get_scale (KlPoint size);
