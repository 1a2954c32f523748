/* The key to a problem's free-body diagrams: the true forces on each body, and what else a right diagram may
 * have. A plain value. */
#pragma once

#include "physics/diagram/arrow.h"
#include "physics/setups/body-forces.h"
#include "physics/solve/solver.h"

/* How one true force may be drawn. */
typedef struct
{
  KlArrowKind kind;
  guint also_called;      /* a bit for each other kind that will do */
  gboolean is_optional;   /* the problem leaves open whether it acts */
  gboolean is_either_way; /* or which way along its line */
  gboolean is_estimated;  /* its angle is still to be found, so a rough one will do */
} KlForceRule;

typedef enum
{
  KL_CONTACT_NONE,
  KL_CONTACT_SMOOTH,
  KL_CONTACT_HOLDING,
  KL_CONTACT_SLIDING,
  KL_CONTACT_DRIVING, /* as under a driven wheel */
} KlContact;

typedef struct
{
  const char *mass; /* the name of its mass in the model, such as "m2" */
  KlBodyForces forces;
  KlForceRule rules[KL_MAX_BODY_FORCES]; /* one for each of the forces */
  KlContact contact;                     /* with what it lies on */
  gboolean is_moving;
  gboolean has_sizes;           /* the problem fixes which way the forces add up */
  gboolean needs_sizes;         /* and the learner is asked to show that */
  gboolean has_company;         /* the problem has other bodies */
  gboolean is_other_one_pulled; /* an outside force acts on one of those */
} KlDiagramBody;

typedef struct
{
  const KlModel *model;
  KlDiagramBody bodies[KL_MAX_BODIES]; /* in the order of the model's masses */
  int n_bodies;
  const char *moment;       /* an untranslated sentence on when it is; NULL where the forces never change */
  gboolean is_about_motion; /* the problem is solved without its forces, as a projectile's is */
} KlDiagramKey;

/* FALSE where the model has no forces, or the problem leaves them open. Where the mass cancels, the sizes are
 * those for 1 kg. */
gboolean kl_diagram_key_init (KlDiagramKey *key, const KlAnswer *answer, guint solution);
/* For a problem in symbols, whose key was made from @answer, its sample. */
void kl_diagram_key_allow_any_values (KlDiagramKey *key, const KlAnswer *answer);
/* For blocks in a row that touch, where the model alone would let them be tied. */
void kl_diagram_key_put_in_contact (KlDiagramKey *key);
/* By the name of its mass; NULL gives the first. −1 where there is none. */
int kl_diagram_key_find_body (const KlDiagramKey *key, const char *mass);

/* The direction of the surface that it lies on, or else the horizontal. */
static inline double
kl_diagram_body_get_line (const KlDiagramBody *body)
{
  return body->forces.lies_on_surface ? body->forces.heading : 0;
}
