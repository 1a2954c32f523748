/* What is wrong with a sketch, and where. */
#pragma once

#include "physics/sketch/graph-task.h"

typedef enum
{
  KL_SKETCH_RIGHT,
  KL_SKETCH_BLANK, /* or too small to read; it is no mistake */

  /* The whole sketch would be right for something else. */
  KL_SKETCH_COPY, /* of another of the motion's graphs */
  KL_SKETCH_PATH,
  KL_SKETCH_SPEED,
  KL_SKETCH_DISTANCE,
  KL_SKETCH_SIGN_OF_SLOWING,  /* the acceleration is negative wherever the body slows */
  KL_SKETCH_SIGN_OF_VELOCITY, /* the acceleration points the way the body moves */
  KL_SKETCH_UPSIDE_DOWN,

  /* What the sketch does in one part, and should not. */
  KL_SKETCH_ZERO_AT_TURN,
  KL_SKETCH_RETURNS_TO_ZERO,
  KL_SKETCH_START,
  KL_SKETCH_JUMP,
  KL_SKETCH_ON_AXIS,
  KL_SKETCH_OFF_AXIS,
  KL_SKETCH_WRONG_SIDE,
  KL_SKETCH_LEVEL,
  KL_SKETCH_SLOPED,
  KL_SKETCH_WRONG_WAY,
  KL_SKETCH_STRAIGHT,
  KL_SKETCH_CURVED,
  KL_SKETCH_WRONG_BEND,
  KL_SKETCH_TURNS,
  KL_SKETCH_END,

  /* Two parts do not compare as they should. */
  KL_SKETCH_HEIGHTS,
  KL_SKETCH_STEEPNESS,
  KL_N_SKETCH_FAULTS
} KlSketchFault;

#define KL_NO_PART (-1)

typedef struct
{
  KlSketchFault fault;
  /* The first that is at fault, or KL_NO_PART. In a right sketch, one with a corner that should be smooth. */
  int part;
  int earlier_part;   /* that it is compared with, or KL_NO_PART */
  KlGraphKind copied; /* for KL_SKETCH_COPY */
} KlSketchVerdict;
