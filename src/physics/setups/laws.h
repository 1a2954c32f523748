/* The equations of a set-up, as text. A model's table says which it wants, in what order and why. */
#pragma once

#include "physics/setups/setup.h"

typedef enum
{
  KL_LAW_SECOND,   /* m a is the sum along the line; in equilibrium, the two ways balance */
  KL_LAW_NET,      /* the body's named net force is that sum */
  KL_LAW_ACROSS,   /* the forces across the line balance, or add up to their named sum */
  KL_LAW_FRICTION, /* friction is μ N */
} KlLawKind;

/* How friction is written. All but the first two put μ N in its place, against the way named. */
typedef enum
{
  KL_FRICTION_NAMED,
  KL_FRICTION_NONE,
  KL_FRICTION_SLIDING_UP,
  KL_FRICTION_SLIDING_DOWN,
  KL_FRICTION_VERGE_UP,
  KL_FRICTION_VERGE_DOWN,
} KlFrictionForm;

typedef struct
{
  const KlSetup *setup;
  KlLawKind kind;
  guint bodies; /* one bit each. They are taken together, so the forces between them cancel */
  KlFrictionForm friction;
} KlSetupLaw;

char *kl_setup_law_dup_text (KlSetupLaw law);
