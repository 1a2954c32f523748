/* An acceleration a(t, x, v) that the learner typed. */
#pragma once

#include "physics/expr/program.h"
#include "physics/expr/written-math.h"

typedef enum
{
  KL_TYPED_T,
  KL_TYPED_X,
  KL_TYPED_V,
  KL_TYPED_G,
} KlTypedVariable;

/* Why a run on it could go no further. The first are the faults of its program. */
typedef enum
{
  KL_STOP_NONE = KL_PROGRAM_SOUND,
  KL_STOP_UNBOUNDED = KL_PROGRAM_OVERFLOWS,
  KL_STOP_UNSOLVED, /* an implicit step */
  KL_STOP_ABRUPT,
  KL_STOP_STIFF,
  KL_STOP_SENSITIVE,
} KlStop;

typedef struct
{
  KlProgram program;
  KlMask variables; /* that the text has in it */
} KlTypedForce;

/* @text may start with "a =". Bare numbers are SI. NULL where it cannot be read or run. */
const KlExpr *kl_typed_force_read (KlPool *pool, const char *text, GPtrArray *notes, GError **error);
gboolean kl_typed_force_compile (KlTypedForce *force, const char *text, double g, GError **error);
/* "a = …", for a tree from kl_typed_force_read (). */
KlMath *kl_typed_force_write (const KlExpr *tree);

static inline double
kl_typed_force_get (const KlTypedForce *force, double t, double x, double v)
{
  return kl_program_run (&force->program, (const double[]){ t, x, v });
}

/* Only an acceleration that depends on the position alone has a potential energy. */
static inline gboolean
kl_typed_variables_keep_energy (KlMask variables)
{
  return !kl_mask_has (variables, KL_TYPED_T) && !kl_mask_has (variables, KL_TYPED_V);
}
/* For such a one, ∫ a dx to about ten figures, or to within @negligible. NAN where there is none, as across a
 * pole. */
double kl_typed_force_integrate (const KlTypedForce *force, double from, double to, double negligible);

KlStop kl_typed_force_find_stop (const KlTypedForce *force, double t, double x, double v);
/* A translated sentence, to follow one that says when the run stopped. */
const char *kl_stop_describe (KlStop stop);
