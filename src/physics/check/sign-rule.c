#include "physics/check/sign-rule.h"

#include <glib/gi18n-lib.h>

#include "physics/models/models.h"
#include "physics/solve/assumptions.h"

/* A displacement, velocity or acceleration, in a model that keeps to one line and has no axis to turn. */
static gboolean
is_motion_on_line (const KlModel *model, int quantity)
{
  const KlQuantity *about = &model->quantities[quantity];

  return kl_mask_has (model->directions.horizontal, quantity) && about->range == KL_RANGE_ANY
         && (about->kind == KL_KIND_SPEED || about->kind == KL_KIND_ACCELERATION
             || g_str_has_prefix (about->symbol, "Δ") || model == &kl_spring_model);
}

static const char *
get_words (KlReference reference, int sign)
{
  g_autofree char *words = kl_direction_dup_words ((KlDirection){ reference, sign });

  return g_intern_string (words);
}

/* A sign that is typed as a number fixes the axis, and a direction word does not. */
static gboolean
leaves_line_free (const KlProblem *problem, const char *ways[2])
{
  const KlModel *model = problem->model;
  KlReference reference = model->directions.slope != 0 ? KL_REFERENCE_SLOPE : KL_REFERENCE_SIDEWAYS;

  for (const KlGiven *given = problem->givens; given < problem->givens + problem->n_givens; given++)
    if (given->direction.sign != 0 && kl_mask_has (model->directions.horizontal, given->quantity))
      reference = given->direction.reference;
    else if (given->value != 0 && kl_mask_has (model->directions.horizontal, given->quantity)
             && model->quantities[given->quantity].range == KL_RANGE_ANY)
      return FALSE;
  ways[0] =
      model == &kl_spring_model ? _ ("away from the side where it was let go") : get_words (reference, -1);
  ways[1] = model == &kl_spring_model ? _ ("towards the side where it was let go") : get_words (reference, 1);
  return TRUE;
}

gboolean
kl_answer_leaves_sign_free (const KlAnswer *answer, int quantity, const char *ways[2])
{
  const KlModel *model = answer->problem.model;

  /* A formula has its own signs. */
  if (model->directions.along == 0)
    return model->n_formulas == 0 && is_motion_on_line (model, quantity)
           && leaves_line_free (&answer->problem, ways);
  if (!kl_mask_has (model->directions.along, quantity) || kl_answer_has_fixed_axis (answer))
    return FALSE;
  ways[answer->axis == KL_AXIS_UP] = kl_model_get_way (model, &answer->premises, KL_AXIS_UP);
  ways[answer->axis != KL_AXIS_UP] = kl_model_get_way (model, &answer->premises, KL_AXIS_DOWN);
  return TRUE;
}
