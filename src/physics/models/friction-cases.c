#include "physics/models/friction-cases.h"

#include <math.h>

#include "physics/solve/solver.h"

/* The most that static friction can give; infinite where that is not known. What sliding friction could stop,
 * static friction holds, and the margin lets a block exactly at the limit hold. */
static double
get_grip (const KlBlockQuantities *block, const KlValues *values, KlLoad load)
{
  if (!kl_values_know (values, block->mu_s))
    return load.normal > 1e-12 * fabs (load.drive) ? INFINITY : load.other_grip * (1 + 1e-12);

  double mu = MAX (values->of[block->mu_s].value,
                   kl_values_know (values, block->mu_k) ? values->of[block->mu_k].value : 0);
  return ((mu + 1e-14) * load.normal + load.other_grip) * (1 + 1e-12);
}

/* Nothing then changes when the block stops and comes back. */
static gboolean
is_frictionless (const KlBlockQuantities *block, const KlValues *values)
{
  if (block->get_load (values).other_grip > 0)
    return FALSE;
  return kl_is_zero (values, block->normal)
         || ((kl_is_zero (values, block->mu_k) || kl_is_zero (values, block->friction))
             && !kl_has_sign (values, block->mu_s, 1));
}

const char *
kl_friction_check_sliding (const KlBlockQuantities *block, const KlValues *values, int sign,
                           gboolean is_chosen)
{
  KlLoad load = block->get_load (values);
  double grip = get_grip (block, values, load);

  if (kl_has_sign (values, block->v0, -sign))
    return is_chosen ? N_ ("The start velocity points the other way.") : KL_OTHER_REGIME;
  if (kl_is_zero (values, block->v0)
      && (kl_has_sign (values, block->a, -sign) || kl_is_zero (values, block->a)
          || (load.is_known && sign * load.drive <= (isfinite (grip) ? grip : 0))))
    return is_chosen ? N_ ("From rest, these forces do not start the block moving that way.")
                     : KL_OTHER_REGIME;
  if (kl_has_sign (values, block->friction, sign))
    return is_chosen ? KL_NEGATIVE_FRICTION : KL_OTHER_REGIME;
  if (!kl_has_sign (values, block->v, -sign) && !kl_has_sign (values, block->dx, -sign))
    return NULL;
  if (kl_has_sign (values, block->v0, sign))
    return is_frictionless (block, values)
               ? NULL
               : N_ (
                   "The block stops before that, and friction then changes. Solve the way back as a problem "
                   "of its own.");
  return is_chosen ? N_ ("The block would have to move the other way.") : KL_OTHER_REGIME;
}

const char *
kl_friction_check_still (const KlBlockQuantities *block, const KlValues *values, gboolean is_chosen)
{
  KlLoad load = block->get_load (values);

  if (!is_chosen && kl_values_know (values, block->v0) && !kl_is_zero (values, block->v0))
    return KL_OTHER_REGIME;
  if (load.is_known && fabs (load.drive) > get_grip (block, values, load))
    return is_chosen ? N_ ("Static friction is too weak to hold the block.") : KL_OTHER_REGIME;
  return NULL;
}

guint
kl_friction_imply_tags (const KlBlockQuantities *block, const KlValues *values, guint tags)
{
  gboolean is_smooth = kl_is_zero (values, block->mu_s) && !kl_has_sign (values, block->mu_k, 1);

  return (tags & KL_CASE_REST) != 0 && (is_smooth || kl_is_zero (values, block->normal)) ? KL_CASE_NO_GRIP
                                                                                         : 0;
}

static char *
dup_comparison (gboolean holds, double needed, double limit, KlNotation notation)
{
  g_autofree char *need = kl_kind_format (KL_KIND_FORCE, needed, notation);
  g_autofree char *most = kl_kind_format (KL_KIND_FORCE, limit, notation);

  return g_strdup_printf (
      holds ? _ ("Holding it takes %s of friction, and static friction can give up to %s. It stays at rest.")
            : _ ("Holding it would take %s of friction, but static friction gives at most %s. It slides."),
      need, most);
}

char *
kl_friction_dup_reason (const KlBlockQuantities *block, const KlValues *values, guint tags,
                        KlNotation notation)
{
  KlLoad load = block->get_load (values);
  gboolean holds = (tags & KL_CASE_STILL) != 0;

  if (!holds && !kl_is_zero (values, block->v0))
    return g_strdup (_ ("It is already sliding, so kinetic friction acts."));
  if (load.is_known && load.other_grip > 0 && isfinite (get_grip (block, values, load)) && load.unit > 0)
    return dup_comparison (holds, fabs (load.drive) * load.unit, get_grip (block, values, load) * load.unit,
                           notation);
  if (!load.is_known || load.other_grip > 0 || !kl_has_sign (values, block->mu_s, 1)
      || kl_is_zero (values, block->normal) || load.normal <= 1e-12 * fabs (load.drive))
    return holds ? g_strdup (_ ("It stays at rest, so the forces on it balance.")) : NULL;

  double mu = values->of[block->mu_s].value, needed = fabs (load.drive) / load.normal;
  if (kl_values_know (values, block->normal))
    return dup_comparison (holds, needed * values->of[block->normal].value,
                           mu * values->of[block->normal].value, notation);

  g_autofree char *need = kl_kind_format (KL_KIND_NUMBER, needed, notation);
  g_autofree char *most = kl_kind_format_short (KL_KIND_NUMBER, mu, notation);
  return g_strdup_printf (
      holds ? _ ("Holding it takes a static coefficient of %s, and it has %s. It stays at rest.")
            : _ ("Holding it would take a static coefficient of %s, but it has only %s. It slides."),
      need, most);
}

/* Where the givens run on past the stop, the same block solved for its stop is the nearest possible thing. */
char *
kl_friction_dup_limit (const KlBlockQuantities *block, const KlValues *givens, KlNotation notation)
{
  KlMask end = KL_BIT (block->v) | KL_BIT (block->t) | KL_BIT (block->dx);
  KlProblem problem;

  if (!kl_values_know (givens, block->v0) || kl_is_zero (givens, block->v0)
      || kl_mask_count (givens->known & end) != 1)
    return NULL;
  kl_problem_init (&problem, block->model);
  for (KlMask rest = givens->known & ~end; rest != 0; rest &= rest - 1)
    kl_problem_give (&problem, kl_mask_first (rest),
                     &(KlValue){ .si = givens->of[kl_mask_first (rest)].value }, NULL);
  kl_problem_give (&problem, block->v, &(KlValue){ 0 }, NULL);
  problem.wanted = KL_BIT (block->t) | KL_BIT (block->dx);

  g_autoptr (KlAnswer) answer = kl_solve (&problem);
  if (answer->outcome != KL_OUTCOME_SOLVED || answer->solutions->len != 1)
    return NULL;

  const KlEstimate *stop = kl_answer_get_solution (answer, 0)->values.of;
  g_autofree char *distance = kl_kind_format (KL_KIND_LENGTH, fabs (stop[block->dx].value), notation);
  g_autofree char *time = kl_kind_format (KL_KIND_TIME, stop[block->t].value, notation);
  if (is_frictionless (block, &kl_answer_get_solution (answer, 0)->values))
    /* Translators: a length, then a time. */
    return g_strdup_printf (_ ("The block stops after %s and %s, and comes back."), distance, time);
  return g_strdup_printf (_ ("The block slows down and stops after %s and %s. Friction then changes, so "
                             "solve what follows as a problem of its own."),
                          distance, time);
}

void
kl_friction_add_notes (const KlBlockQuantities *block, const KlValues *values, KlNotation notation,
                       GPtrArray *notes)
{
  KlTurn turn;

  if (!kl_find_turn (values, block->v0, block->a, block->v, &turn))
    return;

  g_autofree char *distance = kl_kind_format (KL_KIND_LENGTH, fabs (turn.dx), notation);
  g_autofree char *time = kl_kind_format (KL_KIND_TIME, turn.t, notation);
  g_ptr_array_add (notes,
                   g_strdup_printf (_ ("The block stops after %s and %s, and comes back."), distance, time));
}

const char *
kl_friction_reword_upright (const char *why)
{
  return g_str_equal (why, KL_ACROSS_SLOPE) ? N_ ("Nothing presses it against a surface") : NULL;
}
