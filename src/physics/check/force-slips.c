/* Slips in a free-body diagram: weight, the normal force and friction. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/check/slip-makers.h"

static void
take_mass_for_weight (KlSlipSearch *search)
{
  const KlMistake mistake = { KL_SLIP_MASS_FOR_WEIGHT };

  kl_slip_search_change_input (search, mistake, "g", 1);
  kl_slip_search_change_input (search, mistake, "weight",
                               kl_slip_search_get (search, "weight") * kl_slip_search_get (search, "g"));
}

static gboolean
is_function_of (const KlExpr *part, KlExprKind function, const KlModel *model, const char *name)
{
  int angle = kl_model_find_quantity (model, name);

  return part->kind == function && angle != KL_NO_QUANTITY && part->variables == KL_BIT (angle);
}

/* The cosine of a slope and the sine of the force's angle enter the laws only through the normal force. */
static const KlExpr *
flatten_normal (KlPool *pool, const KlExpr *part, gconstpointer model)
{
  if (is_function_of (part, KL_EXPR_COS, model, "angle")
      || is_function_of (part, KL_EXPR_COS, model, "angle2"))
    return kl_expr_number (pool, 1);
  return is_function_of (part, KL_EXPR_SIN, model, "F_angle") ? kl_expr_number (pool, 0) : NULL;
}

static KlValues
scale_coefficients (const KlSlipSearch *search, double factor)
{
  KlValues inputs = { 0 };

  for (const char *const *name = (const char *const[]){ "mu_s", "mu_k", "mu_s2", "mu_k2", NULL };
       *name != NULL; name++)
    kl_slip_search_put (search, &inputs, *name, factor * kl_slip_search_get (search, *name));
  return inputs;
}

static void
take_weight_for_normal (KlSlipSearch *search)
{
  const KlMistake mistake = { KL_SLIP_NORMAL_IS_WEIGHT };
  double share = kl_slip_search_get (search, "N")
                 / (kl_slip_search_get (search, "m") * kl_slip_search_get (search, "g"));
  KlValues inputs =
      scale_coefficients (search, 1 / (isnan (share) ? cos (kl_slip_search_get (search, "angle")) : share));
  KlValues unmoved = { 0 };

  kl_slip_search_replay (search, mistake, &(KlRouteChange){ KL_EVERY_MOVE, flatten_normal });

  /* The same friction from other coefficients shows whether the block would seem to hold or to slide. That
   * is the same slip only on one slope, and for quantities that have no part in the normal force. */
  for (const char *const *name = (const char *const[]){ "m", "weight", "g", "angle", "F", "F_angle", NULL };
       *name != NULL; name++)
    kl_slip_search_put (search, &unmoved, *name, 0);
  if ((unmoved.known & search->targets) == 0 && isnan (kl_slip_search_get (search, "angle2")))
    kl_slip_search_solve_again (search, mistake, &inputs);
}

static void
reverse_friction (KlSlipSearch *search)
{
  const KlMistake mistake = { KL_SLIP_FRICTION_REVERSED };
  KlRouteChange change = { KL_EVERY_MOVE, .inputs = scale_coefficients (search, -1) };

  kl_slip_search_put (search, &change.inputs, "f", -kl_slip_search_get (search, "f"));
  kl_slip_search_replay (search, mistake, &change);
  for (KlMask rest = change.inputs.known; rest != 0; rest &= rest - 1)
    kl_slip_search_misreport (search, mistake, kl_mask_first (rest),
                              change.inputs.of[kl_mask_first (rest)].value);
}

static void
use_other_coefficient (KlSlipSearch *search)
{
  const KlMistake mistake = { KL_SLIP_WRONG_COEFFICIENT };

  kl_slip_search_change_input (search, mistake, "mu_k", kl_slip_search_get (search, "mu_s"));
  kl_slip_search_change_input (search, mistake, "mu_s", kl_slip_search_get (search, "mu_k"));
}

static const KlRegime *
find_regime (const KlModel *model, const char *choice)
{
  for (const KlRegime *regime = model->regimes; regime != NULL && regime < model->regimes + model->n_regimes;
       regime++)
    if (g_strcmp0 (regime->choice, choice) == 0)
      return regime;
  return NULL;
}

/* For a block that holds: the equations of sliding, used without asking whether it slides. */
static void
slide_regardless (KlSlipSearch *search)
{
  const KlMistake mistake = {
    KL_SLIP_WRONG_COEFFICIENT,
    N_ ("That takes friction to be μ·N, as it is in sliding. First ask whether the block slides at all: "
        "static friction is only as large as it needs to be, up to its limit.")
  };
  gboolean is_held_back = (kl_slip_search_get (search, "f") < 0) == (search->answer->axis == KL_AXIS_UP);
  KlRegime sliding = *find_regime (search->model, is_held_back ? "up" : "down");
  KlModel model = *search->model;
  g_autofree KlProblem *problem = g_new (KlProblem, 1);

  kl_answer_restate (search->answer, problem);
  sliding.check = NULL;
  model.regimes = &sliding;
  model.n_regimes = 1;
  problem->model = &model;
  problem->choice = KL_NO_CHOICE;

  const double coefficients[] = { kl_slip_search_get (search, "mu_k"), kl_slip_search_get (search, "mu_s") };
  for (guint i = 0; i < G_N_ELEMENTS (coefficients); i++)
    {
      if (!kl_problem_put_given (problem, kl_model_find_quantity (&model, "mu_k"), coefficients[i]))
        continue;

      g_autoptr (KlAnswer) answer = kl_solve (problem);
      for (guint j = 0; j < answer->solutions->len; j++)
        kl_slip_search_add (search, mistake, &kl_answer_get_solution (answer, j)->values);
    }
}

static gboolean
has (const KlSlipSearch *search, const char *name)
{
  return kl_model_find_quantity (search->model, name) != KL_NO_QUANTITY;
}

void
kl_slip_search_make_force_slips (KlSlipSearch *search)
{
  if (has (search, "m") || has (search, "m1"))
    take_mass_for_weight (search);
  if (has (search, "N"))
    take_weight_for_normal (search);
  if (!has (search, "mu_k"))
    return;

  reverse_friction (search);
  if (find_regime (search->model, "up") != NULL
      && kl_answer_get_solution (search->answer, search->solution)->regime
             == find_regime (search->model, "rest"))
    slide_regardless (search);
  use_other_coefficient (search);
}
