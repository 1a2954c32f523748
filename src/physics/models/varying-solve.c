/* One given fixes the time, or two do where v0 is unknown. Others then fix any unknown start, and the rest
 * must agree. As in every model, the starts are assumed to be zero unless the givens then clash. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/models/varying.h"
#include "physics/numerics.h"
#include "physics/solve/system.h"

/* For one way of finding the time; then as much for what follows from it; and for a whole problem. */
#define WORK_FOR_ONE 1500000
#define WORK_FOR_ALL 6000000
/* However coarse the written digits, givens that differ by more than this clash. */
#define WIDEST_AGREEMENT 0.05

#define BIT(name) KL_BIT (KL_VARYING_##name)
#define EVERYTHING (KL_BIT (KL_VARYING_X_OF_T) - 1)

/* How well the surplus givens agree, from best to worst. */
typedef enum
{
  FIT_ROUNDED,
  FIT_TO_DIGITS,
  FIT_NONE
} Fit;

typedef struct
{
  KlAnswer *answer;
  const KlProblem *problem;
  KlPool *pool;
  KlFormulaMotion motion;
  KlMask given;
  KlValues known; /* the givens, the starts that the formula fixes, and zero for the others */
  KlMask open;    /* the starts that are neither given nor fixed by the formula */
  KlWork work, reserve;
  Fit fit;            /* of the answer's solutions */
  gboolean was_tried; /* some given could fix the time */
  gboolean has_clash;
  gboolean is_unsure; /* the first search ended early */
} Solver;

/* One reading of the problem, and one way of finding its time. */
typedef struct
{
  KlMask unknown; /* starts */
  KlMask freed;   /* those of them that nobody asked for */
  KlMask fixers;  /* the givens that fix the time */
} Plan;

static void
renew_work (Solver *solver)
{
  solver->reserve.left += solver->work.left;
  solver->work.left = CLAMP (solver->reserve.left, 0, WORK_FOR_ONE);
  solver->reserve.left -= solver->work.left;
}

static void
put (KlValues *values, int quantity, double value)
{
  values->known &= ~KL_BIT (quantity);
  if (isfinite (value))
    kl_values_set (values, quantity, value == 0 ? 0 : value);
}

static double
get (const KlValues *values, int quantity)
{
  return kl_values_know (values, quantity) ? values->of[quantity].value : NAN;
}

static double
subtract_cleanly (double a, double b)
{
  return fabs (a - b) <= 1e-13 * fabs (a) ? 0 : a - b;
}

/* The value of @quantity at @t, with the starts in @values; NAN where it has none. */
static double
measure (Solver *solver, const KlValues *values, int quantity, double t)
{
  const KlFormulaMotion *motion = &solver->motion;

  if ((kl_varying_get_needs (motion, quantity) & ~values->known) != 0)
    return NAN;
  if (quantity == KL_VARYING_T)
    return t;
  if (quantity == KL_VARYING_V_AVG)
    return measure (solver, values, KL_VARYING_DX, t) / t;
  if (quantity == KL_VARYING_DISTANCE)
    {
      KlFormulaMotion started =
          kl_formula_motion_start (solver->pool, motion, 0, values->of[KL_VARYING_V0].value);
      g_autoptr (GArray) path =
          isnan (t) ? NULL : kl_formula_motion_list_waypoints (solver->pool, &started, t, &solver->work);

      return path != NULL ? g_array_index (path, KlWaypoint, path->len - 1).distance : NAN;
    }

  KlValues zeroed = *values;
  kl_values_set (&zeroed, quantity, 0);

  KlCurve curve = kl_varying_get_condition (solver->pool, motion, &zeroed, quantity, KL_NO_QUANTITY);
  if (isnan (t) && !(kl_curve_is_closed (&curve) && curve.closed->variables == 0))
    return NAN;
  return kl_curve_evaluate (&curve, isnan (t) ? 1 : t, &solver->work).value;
}

typedef struct
{
  Solver *solver;
  KlValues values;
  double t;
} Launch;

static double
get_extra_distance (double v0, gpointer data)
{
  Launch *launch = data;

  kl_values_set (&launch->values, KL_VARYING_V0, v0);
  return measure (launch->solver, &launch->values, KL_VARYING_DISTANCE, launch->t)
         - launch->solver->known.of[KL_VARYING_DISTANCE].value;
}

/* The path length is convex in v0, so where a start from rest falls short, one forward start fits. */
static double
find_v0_from_distance (Solver *solver, const KlValues *values, double t)
{
  Launch launch = { solver, *values, t };
  double distance = solver->known.of[KL_VARYING_DISTANCE].value;
  double v0 = get_extra_distance (0, &launch) < 0
                  ? kl_find_zero (get_extra_distance, &launch, 0, 2 * distance / t)
                  : NAN;

  return !isnan (v0) && fabs (get_extra_distance (v0, &launch)) <= 1e-9 * distance ? v0 : NAN;
}

static double
find_v0 (Solver *solver, const KlValues *values, const KlGiven *given, double t)
{
  KlValues from_rest = *values;

  if (given->quantity == KL_VARYING_DISTANCE)
    return t > 0 ? find_v0_from_distance (solver, values, t) : NAN;
  kl_values_set (&from_rest, KL_VARYING_V0, 0);
  return subtract_cleanly (given->value, measure (solver, &from_rest, given->quantity, t))
         / (given->quantity == KL_VARYING_V || given->quantity == KL_VARYING_V_AVG ? 1 : t);
}

/* Returns the givens that it used. The sources of a start are those of the time, and the given that fixed it.
 */
static KlMask
find_starts (Solver *solver, const Plan *plan, double t, KlSolution *solution)
{
  const KlProblem *problem = solver->problem;
  KlValues *values = &solution->values;
  gboolean is_pair = kl_mask_count (plan->fixers) > 1;
  KlMask used = 0;

  /* A distance hides the direction, so it comes last. */
  for (int is_distance = FALSE; is_distance <= TRUE; is_distance++)
    for (const KlGiven *given = problem->givens; given < problem->givens + problem->n_givens; given++)
      {
        int q = given->quantity;

        if (!kl_mask_has (plan->unknown & ~values->known, KL_VARYING_V0) || q < KL_VARYING_X
            || q == KL_VARYING_A || (q == KL_VARYING_DISTANCE) != is_distance
            || kl_mask_has (plan->fixers, q) != is_pair)
          continue;
        put (values, KL_VARYING_V0, find_v0 (solver, values, given, t));
        if (kl_values_know (values, KL_VARYING_V0))
          {
            used = KL_BIT (q);
            solution->sources[KL_VARYING_V0] = used | plan->fixers;
          }
      }
  if (kl_mask_has (plan->unknown, KL_VARYING_X0) && kl_mask_has (solver->given, KL_VARYING_X))
    {
      double dx = measure (solver, values, KL_VARYING_DX, t);

      put (values, KL_VARYING_X0, subtract_cleanly (get (&solver->known, KL_VARYING_X), dx));
      solution->sources[KL_VARYING_X0] = BIT (X) | plan->fixers | solution->sources[KL_VARYING_V0];
      used |= isnan (dx) ? 0 : BIT (X);
    }
  return used;
}

/* How far @quantity moves when the givens behind it move within their last written digits. */
static double
measure_play (Solver *solver, const KlSolution *solution, int quantity)
{
  const KlValues *values = &solution->values;
  double t = get (values, KL_VARYING_T), later = t * (1 + 1e-6), play = 0;

  for (KlMask rest = solution->sources[quantity] & solver->given; rest != 0; rest &= rest - 1)
    {
      const KlGiven *given = kl_problem_find_given (solver->problem, kl_mask_first (rest));
      KlValues nudged = *values;
      double effect;

      nudged.of[given->quantity].value += given->rounding;
      if (kl_mask_has (KL_VARYING_STARTS, given->quantity))
        effect = measure (solver, &nudged, quantity, t) - get (values, quantity);
      else
        effect = given->rounding * (measure (solver, values, quantity, later) - get (values, quantity))
                 / (measure (solver, values, given->quantity, later) - get (values, given->quantity));
      play += isnan (effect) ? 0 : fabs (effect);
    }
  return play;
}

static Fit
judge_surplus (Solver *solver, const KlSolution *solution, const KlGiven *extra)
{
  const KlQuantity *quantities = solver->problem->model->quantities;
  KlAnswer *answer = solver->answer;
  double value = get (&solution->values, extra->quantity), gap = fabs (value - extra->value);
  double scale = MAX (fabs (value), fabs (extra->value));

  /* A typed zero is judged against the largest of its kind. */
  for (int q = 0; extra->value == 0 && q < KL_VARYING_X_OF_T; q++)
    if (quantities[q].kind == quantities[extra->quantity].kind)
      scale = fmax (scale, fabs (get (&solution->values, q)));
  if (gap <= kl_given_get_rounding (extra) + 1e-9 * scale)
    return FIT_ROUNDED;
  if (gap <= WIDEST_AGREEMENT * scale
      && gap < (extra->rounding + measure_play (solver, solution, extra->quantity)) * (1 - 1e-9))
    return FIT_TO_DIGITS;
  if (!solver->has_clash
      || (answer->surplus == extra->quantity && gap < fabs (answer->surplus_follows - extra->value)))
    {
      solver->has_clash = TRUE;
      answer->surplus = extra->quantity;
      answer->surplus_follows = value;
      answer->clashing = (solution->sources[extra->quantity] & solver->given) | KL_BIT (extra->quantity);
    }
  return FIT_NONE;
}

/* @t is NAN where nothing fixes it. */
static Fit
complete (Solver *solver, const Plan *plan, double t, gboolean is_at_limit, KlSolution *solution)
{
  KlValues *values = &solution->values;
  KlMask fixed = KL_VARYING_STARTS & ~kl_varying_get_needs (&solver->motion, KL_VARYING_X);
  Fit fit = FIT_ROUNDED;

  *solution = (KlSolution){ solver->known, KL_AXIS_UP, solver->open & ~plan->unknown,
                            .at_limit = is_at_limit ? plan->fixers : 0 };
  values->known &= KL_VARYING_STARTS & ~plan->unknown;
  for (KlRate rate = KL_RATE_X; rate < solver->motion.given; rate++)
    solution->sources[KL_VARYING_START (rate)] = KL_BIT (KL_VARYING_START (rate)) & values->known;

  KlMask used =
      plan->fixers | find_starts (solver, plan, t, solution) | (solver->given & KL_VARYING_STARTS & ~fixed);
  if ((plan->freed & ~values->known) != 0)
    return FIT_NONE;
  for (int q = 0; q < KL_VARYING_X_OF_T; q++)
    {
      KlMask needs = kl_varying_get_needs (&solver->motion, q);

      if (kl_mask_has (KL_VARYING_STARTS, q))
        continue;
      put (values, q,
           kl_mask_has (used & ~solution->at_limit, q) ? get (&solver->known, q)
                                                       : measure (solver, values, q, t));
      solution->sources[q] = kl_mask_has (used, q) ? KL_BIT (q) : plan->fixers;
      for (; needs != 0 && !kl_mask_has (used, q); needs &= needs - 1)
        solution->sources[q] |= solution->sources[kl_mask_first (needs)];
    }

  solution->unused = solver->given & ~used & values->known;
  for (KlMask rest = solution->unused; rest != 0; rest &= rest - 1)
    {
      Fit own =
          judge_surplus (solver, solution, kl_problem_find_given (solver->problem, kl_mask_first (rest)));

      fit = MAX (fit, own);
    }
  /* A given that could not be compared with anything still stands. */
  for (KlMask rest = solver->given & ~values->known; rest != 0; rest &= rest - 1)
    {
      put (values, kl_mask_first (rest), get (&solver->known, kl_mask_first (rest)));
      solution->sources[kl_mask_first (rest)] = KL_BIT (kl_mask_first (rest));
    }
  return fit;
}

static void
keep_rejections (KlAnswer *answer, const KlVaryingTimes *found)
{
  const KlQuantity *time = &answer->problem.model->quantities[KL_VARYING_T];

  g_array_set_size (answer->rejected, 0);
  for (int i = 0; i < found->n_rejected; i++)
    {
      double t = found->rejected[i];
      KlRejection rejection = { KL_VARYING_T,
                                t,
                                { KL_FAILURE_EXPLAINED, t == 0 ? time->at_zero : time->out_of_range,
                                  KL_VARYING_T, t, TRUE } };

      g_array_append_val (answer->rejected, rejection);
    }
}

/* The solutions replace the answer's where they fit better. */
static void
try_times (Solver *solver, const Plan *plan, const KlVaryingTimes *found)
{
  KlAnswer *answer = solver->answer;
  gboolean is_first = !solver->was_tried, is_better = FALSE;

  solver->was_tried = TRUE;
  renew_work (solver);
  for (int i = 0; i < found->n_times; i++)
    {
      KlSolution solution;
      Fit fit = complete (solver, plan, found->times[i], found->is_at_limit, &solution);

      if (fit < solver->fit)
        {
          g_array_set_size (answer->solutions, 0);
          answer->inferred = plan->freed;
          solver->fit = fit;
          is_better = TRUE;
        }
      if (is_better && fit == solver->fit)
        g_array_append_val (answer->solutions, solution);
    }
  if (!is_better && !is_first)
    return;
  keep_rejections (answer, found);
  answer->caveat =
      kl_mask_has (solver->given, KL_VARYING_T) && is_better ? (KlCaveat){ NULL } : found->caveat;
  solver->is_unsure = !found->is_complete;
}

static void
try_givens (Solver *solver, Plan plan, const KlGiven *first, int second)
{
  KlVaryingTimes found = { { first->value }, 1, .is_complete = TRUE };

  plan.fixers = KL_BIT (first->quantity) | (second != KL_NO_QUANTITY ? KL_BIT (second) : 0);
  renew_work (solver);
  if (solver->fit != FIT_ROUNDED
      && (first->quantity == KL_VARYING_T
          || kl_varying_find_times (solver->pool, &solver->motion, &solver->known, first, second, &found,
                                    &solver->work)))
    try_times (solver, &plan, &found);
}

static void
try_reading (Solver *solver, Plan plan)
{
  const KlProblem *problem = solver->problem;
  const KlGiven *end = problem->givens + problem->n_givens;
  KlMask places = BIT (DX) | (kl_mask_has (plan.unknown, KL_VARYING_X0) ? 0 : BIT (X));
  KlMask pairable = places | BIT (V) | BIT (V_AVG);

  for (const KlGiven *given = problem->givens; given < end; given++)
    if (!kl_mask_has (KL_VARYING_STARTS, given->quantity)
        && (kl_varying_get_needs (&solver->motion, given->quantity) & plan.unknown) == 0)
      try_givens (solver, plan, given, KL_NO_QUANTITY);
  for (const KlGiven *first = problem->givens; first < end && kl_mask_has (plan.unknown, KL_VARYING_V0);
       first++)
    for (const KlGiven *second = first + 1; second < end; second++)
      {
        KlMask pair = KL_BIT (first->quantity) | KL_BIT (second->quantity);

        if ((pair & ~pairable) == 0 && (pair & ~places) != 0)
          try_givens (solver, plan, first, second->quantity);
      }
}

static void
list_premises (Solver *solver)
{
  const KlProblem *problem = solver->problem;

  for (const KlGiven *given = problem->givens; given < problem->givens + problem->n_givens; given++)
    kl_values_set (&solver->known, given->quantity, given->value);
  solver->answer->premises = solver->known;
  for (KlRate rate = KL_RATE_X; rate < KL_RATE_A; rate++)
    if (rate >= solver->motion.given)
      put (&solver->known, KL_VARYING_START (rate),
           kl_curve_evaluate (&solver->motion.curves[rate], 0, &solver->work).value);
    else if (!kl_mask_has (solver->given, KL_VARYING_START (rate)))
      {
        kl_values_set (&solver->known, KL_VARYING_START (rate), 0);
        solver->open |= KL_BIT (KL_VARYING_START (rate));
      }
}

static void
judge_failure (const Solver *solver)
{
  KlAnswer *answer = solver->answer;

  answer->outcome = solver->has_clash   ? KL_OUTCOME_CONTRADICTION
                    : solver->is_unsure ? KL_OUTCOME_UNSUPPORTED
                                        : KL_OUTCOME_IMPOSSIBLE;
  if (solver->has_clash)
    {
      answer->caveat = (KlCaveat){ NULL };
      g_array_set_size (answer->rejected, 0);
      return;
    }
  answer->assumed = solver->open & ~solver->problem->wanted;
  answer->failure = (KlFailure){ KL_FAILURE_EXPLAINED,
                                 N_ ("The motion has this value at no time after the start."), KL_VARYING_T };
  if (answer->rejected->len > 0)
    answer->failure = g_array_index (answer->rejected, KlRejection, answer->rejected->len - 1).failure;
  answer->failure.sources = solver->given;
  for (KlMask rest = solver->given; rest != 0; rest &= rest - 1)
    answer->failure.sources |= kl_varying_get_needs (&solver->motion, kl_mask_first (rest));
  for (KlMask rest = answer->assumed; rest != 0; rest &= rest - 1)
    kl_values_set (&answer->premises, kl_mask_first (rest), 0);
}

static void
judge_solutions (const Solver *solver)
{
  KlAnswer *answer = solver->answer;
  const KlSolution *first = kl_answer_get_solution (answer, 0);
  KlMask known = EVERYTHING, unknown_starts = solver->open & ~first->values.known;
  KlMask wanted = solver->problem->wanted != 0 ? solver->problem->wanted : BIT (T);

  for (guint i = 0; i < answer->solutions->len; i++)
    known &= kl_answer_get_solution (answer, i)->values.known;
  answer->assumed = first->assumed;
  answer->premises = first->values;
  answer->premises.known &= solver->given | answer->assumed;
  answer->missing = wanted & ~known;
  answer->outcome = KL_OUTCOME_SOLVED;
  if (answer->missing != 0 && (!kl_mask_has (known, KL_VARYING_T) || unknown_starts != 0))
    {
      answer->outcome = KL_OUTCOME_NEEDS_MORE;
      answer->n_needed = !kl_mask_has (known, KL_VARYING_T) + kl_mask_count (unknown_starts);
      answer->would_do = unknown_starts == BIT (X0) && answer->n_needed == 1
                             ? BIT (X)
                             : EVERYTHING & ~known & ~KL_VARYING_STARTS;
      answer->would_do &= solver->problem->wanted != 0 ? ~answer->missing : EVERYTHING;
      if (answer->n_needed > 1 && kl_mask_count (solver->given & ~KL_VARYING_STARTS) > 0)
        answer->n_needed--;
      return;
    }
  if (answer->missing != 0)
    answer->outcome = KL_OUTCOME_UNSUPPORTED;

  KlMask lacking = (answer->missing != 0 ? answer->missing : EVERYTHING) & ~known;
  if (answer->caveat.text != NULL && answer->missing == 0)
    return;
  if (unknown_starts != 0 || !kl_mask_has (known, KL_VARYING_T) || lacking == 0)
    return;
  if (solver->motion.curves[KL_RATE_X].closed == NULL || (~solver->known.known & KL_VARYING_STARTS) != 0)
    answer->caveat = (KlCaveat){ N_ (
        "The position or velocity has no value at t = 0, so whatever needs that is left out.") };
  else if (get (&first->values, KL_VARYING_T) == 0 && (lacking & ~BIT (V_AVG)) == 0)
    answer->caveat =
        (KlCaveat){ answer->missing != 0 ? N_ ("No time has passed, so there is no average velocity.")
                                         : NULL };
  else
    answer->caveat =
        (KlCaveat){ N_ ("Some results are left out: at %s they have no value, or take too long to compute."),
                    KL_VARYING_T, get (&first->values, KL_VARYING_T) };
}

/* FALSE, with the outcome set, where the formula gives no motion up to the time given. */
static gboolean
check_formula (Solver *solver)
{
  KlAnswer *answer = solver->answer;
  const KlGiven *time = kl_problem_find_given (solver->problem, KL_VARYING_T);
  const KlFormulaMotion *motion = &solver->motion;

  if (solver->problem->formula.row == 0)
    {
      answer->outcome = KL_OUTCOME_NEEDS_MORE;
      answer->n_needed = 1;
      answer->would_do = BIT (X_OF_T) | BIT (V_OF_T) | BIT (A_OF_T);
      answer->caveat.text = N_ ("Give one of x(t), v(t) and a(t), as in x(t) = 3t + 0.5t^3.");
    }
  else if (!kl_varying_read_motion (solver->pool, solver->problem, &solver->motion))
    {
      answer->outcome = KL_OUTCOME_UNSUPPORTED;
      answer->caveat.text = N_ ("The derivatives of this formula are too long to work with.");
    }
  else if (motion->end == 0 || (time != NULL && time->value > motion->end))
    {
      answer->outcome = motion->breaks_off ? KL_OUTCOME_IMPOSSIBLE : KL_OUTCOME_UNSUPPORTED;
      answer->caveat = (KlCaveat){ motion->breaks_off
                                       ? N_ ("The motion ends at %s, where the formula stops having a value.")
                                       : N_ ("Kinelab can follow this formula only as far as %s."),
                                   KL_VARYING_T, motion->end };
    }
  return answer->caveat.text == NULL;
}

void
kl_varying_solve (KlAnswer *answer)
{
  static const KlMask freeings[] = { 0, BIT (V0), BIT (X0), KL_VARYING_STARTS };
  g_autoptr (KlPool) pool = kl_pool_new ();
  const KlProblem *problem = &answer->problem;
  Solver solver = {
    answer,         problem, pool, .given = kl_problem_get_given (problem), .reserve = { WORK_FOR_ALL },
    .fit = FIT_NONE
  };

  if (!check_formula (&solver))
    return;
  list_premises (&solver);

  KlMask asked = problem->wanted & solver.open;
  for (guint i = 0; i < G_N_ELEMENTS (freeings); i++)
    {
      Plan plan = { asked | freeings[i], freeings[i] };

      if ((freeings[i] & ~(solver.open & ~asked)) != 0)
        continue;
      try_reading (&solver, plan);
      if (!solver.was_tried)
        try_times (&solver, &plan, &(KlVaryingTimes){ { NAN }, 1, .is_complete = TRUE });
    }
  (answer->solutions->len > 0 ? judge_solutions : judge_failure) (&solver);
}
