/* One way of taking all the names in an equation, and the test of the equation under it. Private to tutor/.
 */
#pragma once

#include "physics/tutor/assertion.h"

/* More than rounding leaves of a zero, such as m g cos 90°. */
#define KL_NOTHING 1e-9

typedef enum
{
  KL_FORM_SIGNED,
  KL_FORM_SIZE,
  KL_FORM_UNCONVERTED, /* the number of a given in its own unit */
} KlSenseForm;

typedef struct
{
  guint convention;
  const KlSense *senses[KL_MAX_NAMES]; /* NULL for a subject that is yet to be defined */
  KlSenseForm forms[KL_MAX_NAMES];
  const KlExpr *trees[KL_MAX_NAMES]; /* in facts */
  gboolean is_kept;                  /* its signs agree with the lines above */
} KlBinding;

/* The value and the error of each variable of an equation. */
typedef struct
{
  KlValues samples[KL_MAX_SAMPLES];
  int n_samples;
  const KlSense *subject; /* or NULL */
} KlLineValues;

/* An array of KlBinding, the likeliest first. With @is_defining, the subject is left out. */
GArray *kl_bindings_new (const KlLearner *learner, const KlAssertion *assertion, gboolean is_defining);
/* Those that are kept, and differ in some value. At most a few dozen. */
GPtrArray *kl_bindings_list_distinct (const GArray *bindings, const KlLearner *learner,
                                      const KlAssertion *assertion);
void kl_binding_fill (const KlBinding *binding, const KlAssertion *assertion, const KlValues *samples,
                      int n_samples, KlLineValues *values);
/* Keeps the error that the variable had, in proportion. */
void kl_line_values_replace (KlLineValues *values, int sample, int variable, double value);
void kl_line_values_set (KlLineValues *values, int sample, int variable, double value, double error);
/* A tree of the equation, in facts. */
const KlExpr *kl_binding_apply (const KlBinding *binding, const KlAssertion *assertion, KlPool *pool,
                                const KlExpr *tree);
/* The facts that its names rest on. */
KlMask kl_binding_get_facts (const KlBinding *binding, const KlAssertion *assertion);

gboolean kl_line_values_relate (const KlLineValues *values, const KlExpr *left, KlRelationKind sign,
                                const KlExpr *right);
/* Whether the sides from @first to @last can be read so that each link between them holds. @choice, which may
 * be NULL, then has those readings. */
gboolean kl_assertion_holds (const KlAssertion *assertion, const KlLineValues *values, int first, int last,
                             guint8 *choice);
/* The same in any solution, with either g. Returns its values, or NULL. */
const KlFactValues *kl_binding_find_solution (const KlBinding *binding, const KlAssertion *assertion,
                                              const KlFacts *facts, int first, int last, guint8 *choice);
