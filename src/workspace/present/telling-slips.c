#include "workspace/present/telling-slips.h"

#include <math.h>

#define ROOT_SLIPS (KL_SLIP_BIT (KL_SLIP_MISSING_SQUARE_ROOT) | KL_SLIP_BIT (KL_SLIP_REJECTED_ROOT))
#define ALGEBRA_SLIPS                                                                                        \
  (ROOT_SLIPS | KL_SLIP_BIT (KL_SLIP_MISSING_HALF) | KL_SLIP_BIT (KL_SLIP_SQUARE_FORGOTTEN))
/* Any other zero is an accident of the numbers. */
#define ZERO_SLIPS (KL_SLIP_BIT (KL_SLIP_STOPS_ON_LANDING) | KL_SLIP_BIT (KL_SLIP_TURN_IGNORED))

static KlSlipSet
find_openings (const KlExpr *part)
{
  if (part == NULL)
    return 0;

  KlSlipSet own = kl_expr_is (part, 0.5) || kl_expr_is (part, 2) ? KL_SLIP_BIT (KL_SLIP_MISSING_HALF)
                  : part->kind == KL_EXPR_SQRT                   ? ROOT_SLIPS
                  : part->kind == KL_EXPR_POWER                  ? KL_SLIP_BIT (KL_SLIP_SQUARE_FORGOTTEN)
                                                                 : 0;
  return own | find_openings (part->a) | find_openings (part->b);
}

/* A half, a root or a square can be missed only where the working that is shown has one. */
static KlSlipSet
find_algebra_slips (const KlSolution *solution, int asked)
{
  KlMask needed = KL_BIT (asked);
  KlSlipSet slips = 0;

  for (int i = solution->n_steps - 1; i >= 0; i--)
    if (kl_mask_has (needed, solution->steps[i].quantity))
      {
        needed |= solution->steps[i].inputs;
        slips |= find_openings (solution->steps[i].root.formula);
      }
  return slips;
}

static gboolean
has_oblique_angle (const KlProblem *problem)
{
  for (const KlGiven *given = problem->givens; given < problem->givens + problem->n_givens; given++)
    if (problem->model->quantities[given->quantity].kind == KL_KIND_ANGLE
        && fabs (remainder (given->value, G_PI_2)) > 1e-9)
      return TRUE;
  return FALSE;
}

static gboolean
suits_question (const KlAnswerKey *key, KlMistake mistake)
{
  const KlQuantity *asked = &key->problem->model->quantities[key->quantity];

  switch (mistake.slip)
    {
    case KL_SLIP_ROUNDED_G:
      return FALSE;
    /* Whoever looks for an acceleration, or for its cause, has not left it out. */
    case KL_SLIP_ACCELERATION_IGNORED:
      return asked->kind == KL_KIND_TIME || asked->kind == KL_KIND_LENGTH || asked->kind == KL_KIND_SPEED
             || (asked->kind != KL_KIND_ACCELERATION && mistake.advice != NULL);
    /* A height is asked at a point that the problem gives, and not after a whole flight. */
    case KL_SLIP_HALF_FLIGHT:
      return !g_str_equal (asked->name, "y") && !g_str_equal (asked->name, "dy");
    case KL_SLIP_COMPONENT_NOT_TAKEN:
      return asked->kind == KL_KIND_SPEED || asked->kind == KL_KIND_ANGLE || has_oblique_angle (key->problem);
    default:
      return TRUE;
    }
}

/* Nobody picks a negative time, speed or distance. */
static gboolean
is_believable (const KlAnswerKey *key, const KlWrongValue *wrong, double right)
{
  static const char *const directed[] = { "dx", "dy", "y", "clearance", NULL };
  const KlQuantity *asked = &key->problem->model->quantities[key->quantity];

  if (fabs (wrong->value) <= 1e-9 * fabs (right))
    return (KL_SLIP_BIT (wrong->mistake.slip) & ZERO_SLIPS) != 0;
  /* A range or a stretch has a sign only to the model. */
  if (asked->kind == KL_KIND_LENGTH && wrong->value * right < 0 && !g_strv_contains (directed, asked->name))
    return FALSE;
  return kl_range_contains (asked->range, wrong->value, 0);
}

/* Mistakes of physics come before those of a calculator. */
static gboolean
is_first_choice (KlMistake mistake)
{
  return !mistake.is_less_likely && mistake.slip != KL_SLIP_RADIAN_MODE
         && mistake.slip != KL_SLIP_CONVERSION_INVERTED;
}

static gboolean
has_value (const GArray *slips, double value)
{
  for (guint i = 0; i < slips->len; i++)
    if (fabs (g_array_index (slips, KlWrongValue, i).value - value) <= 2e-3 * fabs (value))
      return TRUE;
  return FALSE;
}

GArray *
kl_telling_slips_new (const KlAnswerKey *key, const KlSolution *solution)
{
  GArray *slips = g_array_new (FALSE, FALSE, sizeof (KlWrongValue));
  KlSlipSet left_out = ALGEBRA_SLIPS & ~find_algebra_slips (solution, key->quantity);

  for (int pass = 0; pass < 2; pass++)
    for (KlSlip slip = 0; slip < KL_N_SLIPS; slip++)
      for (guint i = 0; i < key->wrong->len && !(left_out & KL_SLIP_BIT (slip)); i++)
        {
          const KlWrongValue *wrong = &g_array_index (key->wrong, KlWrongValue, i);

          if (wrong->mistake.slip != slip || is_first_choice (wrong->mistake) != (pass == 0))
            continue;
          /* Only the first of these comes from the working that is shown. */
          left_out |= ALGEBRA_SLIPS & KL_SLIP_BIT (slip);
          if (suits_question (key, wrong->mistake)
              && is_believable (key, wrong, solution->values.of[key->quantity].value)
              && !has_value (slips, wrong->value))
            g_array_append_val (slips, *wrong);
        }
  return slips;
}

/* A mistake has advice of its own where the slip's title would not fit it, as "Friction left out" does not
 * fit a fall with no air. */
char *
kl_mistake_dup_reason (KlMistake mistake)
{
  const char *advice = kl_mistake_get_advice (mistake), *stop = strstr (advice, ". ");

  if (mistake.advice == NULL)
    return g_strconcat (kl_slip_get_title (mistake.slip), ".", NULL);
  return stop != NULL ? g_strndup (advice, stop + 1 - advice) : g_strdup (advice);
}
