/* A body on a line at constant acceleration. */
#pragma once

#include "physics/motion/integrator.h"
#include "physics/motion/motion.h"

typedef struct
{
  double x0, v0, a;
  KlMethod method;
} KlLineMotion;

typedef enum
{
  KL_LINE_T,
  KL_LINE_X,
  KL_LINE_V,
  KL_LINE_A
} KlLineColumn;

/* It has no end of its own. */
KlMotion kl_line_motion_new (const KlLineMotion *definition);
