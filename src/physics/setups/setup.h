/* One description of a set-up: its bodies, the forces on them and the surfaces that they lie on, in the names
 * of a model's quantities. From it come the model's equations (laws.h), the accelerations when it is stepped
 * (assembly.h, net-forces.h) and each body's free-body diagram (body-forces.h).
 *
 * Every body is rigid and moves along one straight line. Strings are light and do not stretch, and pulleys
 * have no mass and no friction. Gravity is the quantity g. */
#pragma once

#include <glib.h>

#define KL_MAX_BODIES 3
#define KL_MAX_FORCES 4
/* In place of a body: the ground, a hand, a ceiling. */
#define KL_OUTSIDE (-1)
/* In place of a slope's name, for a vertical line. */
#define KL_UPRIGHT "90°"

typedef enum
{
  KL_FORCE_APPLIED,
  KL_FORCE_TENSION,
  KL_FORCE_CONTACT,
  KL_FORCE_SPRING,
  /* These follow from the bodies and surfaces, and are not listed. */
  KL_FORCE_WEIGHT,
  KL_FORCE_NORMAL,
  KL_FORCE_FRICTION,
} KlForceKind;

typedef struct
{
  const char *mass;
  const char *acceleration;     /* bodies that share one move as one; NULL for a body in equilibrium */
  const char *slope;            /* of its line, which rises to the right; NULL for level */
  gboolean descends;            /* the line falls to the right instead, and positive is down it */
  const char *subscript;        /* of the forces on it, as in W₂; or NULL */
  const char *weight;           /* NULL where the model has only m·g */
  const char *net, *net_across; /* where the model names the sums along its line and across it */
  gboolean is_free;             /* a point with no weight, which goes wherever the forces send it */
} KlSetupBody;

typedef struct
{
  KlForceKind kind;
  const char *size;    /* for a spring, its stiffness */
  const char *symbol;  /* as for KL_MATH_SYMBOL */
  int on, by;          /* where @by is the next body, that feels the opposite along its own line */
  int sense;           /* 1 where it points the positive way along the line of @on, or −1 */
  const char *angle;   /* by which it is tilted from that line, upward; or NULL */
  const char *stretch; /* of a spring */
  gboolean is_one_way; /* a spring that acts only in @sense: a cord, or one that is not tied on */
} KlSetupForce;

typedef struct
{
  int body, under;
  const char *normal, *friction; /* surfaces that share these names share their totals */
  const char *mu_s, *mu_k;
  gboolean counts_backward; /* @friction is positive where it points the negative way */
  const char *share;        /* of the normal force, on driven wheels: friction then drives, at its limit */
} KlSetupSurface;

typedef struct
{
  int n_bodies;
  KlSetupBody bodies[KL_MAX_BODIES]; /* one that lies on another comes after it */
  int n_forces;
  KlSetupForce forces[KL_MAX_FORCES];
  int n_surfaces;
  KlSetupSurface surfaces[KL_MAX_BODIES]; /* at most one under each body */
} KlSetup;

/* The index of the surface under @body, or −1. */
static inline int
kl_setup_find_surface (const KlSetup *setup, int body)
{
  for (int i = 0; i < setup->n_surfaces; i++)
    if (setup->surfaces[i].body == body)
      return i;
  return -1;
}
