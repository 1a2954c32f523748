/* The problems that the rope lesson solves, and the scenes that play them. */
#pragma once

#include "lessons/lesson.h"

extern const KlSolvable kl_rope_solvables[4];
