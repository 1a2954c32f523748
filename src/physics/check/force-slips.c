/* Slips in a free-body diagram: weight, the normal force and friction. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/check/edit-problem.h"
#include "physics/check/slip-search.h"

static void
take_mass_for_weight (KlTrial *trial)
{
  const KlMistake mistake = { KL_SLIP_MASS_FOR_WEIGHT };

  kl_trial_change_input (trial, mistake, "g", 1);
  kl_trial_change_input (trial, mistake, "weight",
                         kl_trial_get (trial, "weight") * kl_trial_get (trial, "g"));
}

static gboolean
is_function_of (const KlExpr *part, KlExprKind function, const KlModel *model, const char *name)
{
  int angle = kl_model_find_quantity (model, name);

  return part->kind == function && angle != KL_NO_QUANTITY && part->variables == KL_BIT (angle);
}

/* The cosine of the slope and the sine of the force's angle enter the laws only through the normal force. */
static const KlExpr *
flatten_normal (KlPool *pool, const KlExpr *part, const KlModel *model)
{
  if (is_function_of (part, KL_EXPR_COS, model, "angle"))
    return kl_expr_number (pool, 1);
  return is_function_of (part, KL_EXPR_SIN, model, "F_angle") ? kl_expr_number (pool, 0) : NULL;
}

static KlValues
scale_coefficients (const KlTrial *trial, double factor)
{
  KlValues inputs = { 0 };

  kl_trial_put (trial, &inputs, "mu_s", factor * kl_trial_get (trial, "mu_s"));
  kl_trial_put (trial, &inputs, "mu_k", factor * kl_trial_get (trial, "mu_k"));
  return inputs;
}

static void
take_weight_for_normal (KlTrial *trial)
{
  const KlMistake mistake = { KL_SLIP_NORMAL_IS_WEIGHT };
  double share = kl_trial_get (trial, "N") / (kl_trial_get (trial, "m") * kl_trial_get (trial, "g"));
  KlValues inputs =
      scale_coefficients (trial, 1 / (isnan (share) ? cos (kl_trial_get (trial, "angle")) : share));
  KlValues unmoved = { 0 };

  kl_trial_replay (trial, mistake, &(KlTwist){ KL_EVERY_MOVE, flatten_normal });

  /* The same friction from other coefficients shows whether the block would seem to hold or to slide. That
   * is the same slip only for quantities that have no part in the normal force. */
  for (const char *const *name = (const char *const[]){ "m", "weight", "g", "angle", "F", "F_angle", NULL };
       *name != NULL; name++)
    kl_trial_put (trial, &unmoved, *name, 0);
  if ((unmoved.known & trial->targets) == 0)
    kl_trial_solve_again (trial, mistake, &inputs);
}

static void
reverse_friction (KlTrial *trial)
{
  const KlMistake mistake = { KL_SLIP_FRICTION_REVERSED };
  KlTwist twist = { KL_EVERY_MOVE, .inputs = scale_coefficients (trial, -1) };

  kl_trial_put (trial, &twist.inputs, "f", -kl_trial_get (trial, "f"));
  kl_trial_replay (trial, mistake, &twist);
  for (KlMask rest = twist.inputs.known; rest != 0; rest &= rest - 1)
    kl_trial_misreport (trial, mistake, kl_mask_first (rest), twist.inputs.of[kl_mask_first (rest)].value);
}

static void
use_other_coefficient (KlTrial *trial)
{
  const KlMistake mistake = { KL_SLIP_WRONG_COEFFICIENT };

  kl_trial_change_input (trial, mistake, "mu_k", kl_trial_get (trial, "mu_s"));
  kl_trial_change_input (trial, mistake, "mu_s", kl_trial_get (trial, "mu_k"));
}

static const char *
check_nothing (const KlValues *values, gboolean is_chosen)
{
  return NULL;
}

static const KlRegime *
find_regime (const KlModel *model, const char *choice)
{
  const KlRegime *regime = model->regimes;

  while (!g_str_equal (regime->choice, choice))
    regime++;
  return regime;
}

/* For a block that holds: the equations of sliding, used without asking whether it slides. */
static void
slide_regardless (KlTrial *trial)
{
  const KlMistake mistake = {
    KL_SLIP_WRONG_COEFFICIENT,
    N_ ("That takes friction to be μ·N, as it is in sliding. First ask whether the block slides at all: "
        "static friction is only as large as it needs to be, up to its limit.")
  };
  gboolean is_held_back = (kl_trial_get (trial, "f") < 0) == (trial->answer->axis == KL_AXIS_UP);
  KlRegime sliding = *find_regime (trial->model, is_held_back ? "up" : "down");
  KlModel model = *trial->model;
  g_autofree KlProblem *problem = g_new (KlProblem, 1);

  kl_answer_restate (trial->answer, problem);
  sliding.check = check_nothing;
  model.regimes = &sliding;
  model.n_regimes = 1;
  problem->model = &model;
  problem->choice = KL_NO_CHOICE;

  const double coefficients[] = { kl_trial_get (trial, "mu_k"), kl_trial_get (trial, "mu_s") };
  for (guint i = 0; i < G_N_ELEMENTS (coefficients); i++)
    {
      if (!kl_problem_put_given (problem, kl_model_find_quantity (&model, "mu_k"), coefficients[i]))
        continue;

      g_autoptr (KlAnswer) answer = kl_solve (problem);
      for (guint j = 0; j < answer->solutions->len; j++)
        kl_trial_add (trial, mistake, &kl_answer_get_solution (answer, j)->values);
    }
}

void
kl_trial_make_force_slips (KlTrial *trial)
{
  if (kl_model_find_quantity (trial->model, "m") != KL_NO_QUANTITY)
    take_mass_for_weight (trial);
  if (kl_model_find_quantity (trial->model, "mu_k") == KL_NO_QUANTITY)
    return;

  take_weight_for_normal (trial);
  reverse_friction (trial);
  if (kl_answer_get_solution (trial->answer, trial->solution)->regime == find_regime (trial->model, "rest"))
    slide_regardless (trial);
  use_other_coefficient (trial);
}
