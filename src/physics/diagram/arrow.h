/* The arrows of a free-body diagram, as a learner draws them. */
#pragma once

#include <glib.h>
#include <math.h>

#define KL_MAX_ARROWS 10
/* An arrow that has not been sized has a length of 1. */
#define KL_ARROW_SHORTEST 0.3
#define KL_ARROW_LONGEST 1.3

/* What the learner says that an arrow is. */
typedef enum
{
  KL_ARROW_WEIGHT,
  KL_ARROW_NORMAL,
  KL_ARROW_FRICTION,
  KL_ARROW_TENSION,
  KL_ARROW_APPLIED,
  KL_ARROW_SPRING,
  KL_ARROW_DRAG,
  KL_ARROW_COMPONENT,
  /* These are never right. */
  KL_ARROW_MOTION,
  KL_ARROW_MA,
  KL_ARROW_EXERTED, /* by the body, on something else */
  KL_N_ARROW_KINDS
} KlArrowKind;

#define KL_ARROW_BIT(kind) (1u << KL_ARROW_##kind)

typedef struct
{
  KlArrowKind kind;
  double direction; /* anticlockwise from +x */
  double length;
  gboolean is_placed; /* it is not judged until it has been pointed and put down */
} KlArrow;

typedef struct
{
  KlArrow of[KL_MAX_ARROWS];
  int count;
} KlArrows;

/* "weight", as it is stored. */
const char *kl_arrow_kind_get_name (KlArrowKind kind);
/* Translated. */
const char *kl_arrow_kind_get_title (KlArrowKind kind);
gboolean kl_arrow_kind_find (const char *name, KlArrowKind *kind);

static inline gboolean
kl_arrow_is_sized (const KlArrow *arrow)
{
  return fabs (arrow->length - 1) > 1e-6;
}

/* Between two directions, from 0 to π. */
static inline double
kl_angle_between (double a, double b)
{
  return fabs (remainder (a - b, 2 * G_PI));
}
