/* Which problem was meant. The interpretations are tried from the plainest, and the first with a physical
 * solution is the only one:
 *
 * 1. Every default holds.
 * 2. The same, with friction as a size or with down as positive; then either, with a given at its limit.
 * 3. As few defaults as possible give way, in the model's order, and each only if the givens then fix it.
 *
 * A given that is the rounding of what the rest give is left out at each of these. */
#include <math.h>

#include "physics/solve/attempt.h"

typedef struct
{
  KlInterpretation interpretation;
  guint rating; /* lower is plainer */
} Candidate;

/* The ways in which the givens of one problem can be taken. */
typedef struct
{
  const KlProblem *problem;
  KlDefaultSet start, friction, constants;
  KlAxis axis;
  gboolean may_turn;
  KlMask sizes;
} Choices;

/* Those of @among that are given with this sign on the first axis; for a @sign of 0, with either. */
static KlMask
get_signed (const Choices *choices, KlMask among, int sign, gboolean is_plain_only)
{
  const KlProblem *problem = choices->problem;
  KlMask found = 0;

  for (const KlGiven *given = problem->givens; given < problem->givens + problem->n_givens; given++)
    {
      gboolean is_directed = given->direction.sign != 0;
      double value = is_directed && choices->axis == KL_AXIS_DOWN ? -given->value : given->value;

      if (value != 0 && sign * value >= 0 && !(is_directed && is_plain_only))
        found |= KL_BIT (given->quantity);
    }
  return found & among;
}

static gboolean
may_turn (const Choices *choices)
{
  const KlProblem *problem = choices->problem;
  const KlDirections *directions = &problem->model->directions;

  if (!kl_model_can_turn (problem->model) || problem->positive != KL_AXIS_UNSTATED
      || get_signed (choices, directions->force, 0, FALSE) != 0
      || get_signed (choices, directions->along, 1, TRUE) == 0)
    return FALSE;

  const KlGiven *slope =
      directions->slope != 0 ? kl_problem_find_given (problem, kl_mask_first (directions->slope)) : NULL;
  if (directions->is_floor_or_lift && slope != NULL && fabs (slope->value - G_PI_2) < 1e-12)
    return FALSE;

  int v0 = kl_model_find_quantity (problem->model, "v0");
  const KlGiven *start = kl_problem_find_given (problem, v0);
  return start != NULL ? start->value == 0 : choices->start != 0 && !kl_mask_has (problem->wanted, v0);
}

gboolean
kl_problem_may_turn (const KlProblem *problem)
{
  return may_turn (
      &(Choices){ problem, kl_defaults_with_role (problem->model, KL_DEFAULT_START), .axis = KL_AXIS_UP });
}

static KlMask
get_of_kind (const KlModel *model, KlKind kind)
{
  KlMask found = 0;

  for (int q = 0; q < model->n_quantities; q++)
    found |= model->quantities[q].kind == kind ? KL_BIT (q) : 0;
  return found & model->directions.along;
}

/* With no force on a floor, one way is as good as the other, and a slowing may be given as a size. */
static gboolean
is_symmetrical (const Choices *choices, KlDefaultSet freed)
{
  const KlProblem *problem = choices->problem;
  const KlDirections *directions = &problem->model->directions;
  KlMask one_sided = directions->force | directions->slope;

  return directions->force != 0 && problem->positive == KL_AXIS_UNSTATED && (problem->wanted & one_sided) == 0
         && get_signed (choices, one_sided, 0, FALSE) == 0
         && (freed & ~choices->start & ~choices->friction) == 0;
}

/* A start that is not from rest adds little to another change, and a constant of nature counts for more than
 * the two together. */
static guint
rate_freed (const Choices *choices, KlDefaultSet freed)
{
  guint rating = 4 * kl_mask_count (freed & ~choices->start) + 2 * kl_mask_count (freed & choices->constants);

  return (freed & choices->start) == 0 ? rating : rating == 0 ? 4 : rating + 1;
}

static void
add (const Choices *choices, GArray *candidates, KlInterpretation interpretation)
{
  KlDefaultSet freed = interpretation.freed;
  gboolean is_turned = interpretation.axis != choices->axis;
  gboolean waits_for_up = is_turned && (freed & ~choices->friction) != 0;
  guint rating = rate_freed (choices, freed) + interpretation.is_at_limit + 6 * interpretation.doubts_setup;
  Candidate candidate = { interpretation, (2 * rating + waits_for_up) << 16 | freed << 3 | is_turned << 2
                                              | (interpretation.start == KL_START_BACKWARD) << 1 };

  g_array_append_val (candidates, candidate);
  candidate.interpretation.sizes = choices->sizes;
  candidate.rating++;
  if (choices->sizes != 0)
    g_array_append_val (candidates, candidate);
}

static void
add_moving_starts (const Choices *choices, GArray *candidates, KlInterpretation interpretation)
{
  const KlModel *model = choices->problem->model;
  KlMask motion = get_of_kind (model, KL_KIND_LENGTH) | get_of_kind (model, KL_KIND_SPEED);

  interpretation.start = get_signed (choices, motion, -1, FALSE) != 0 ? KL_START_ANY : KL_START_FORWARD;
  add (choices, candidates, interpretation);
  if (interpretation.start == KL_START_FORWARD
      && (get_signed (choices, model->directions.along & ~model->directions.friction, -1, FALSE) != 0
          || is_symmetrical (choices, interpretation.freed)))
    {
      interpretation.start = KL_START_BACKWARD;
      add (choices, candidates, interpretation);
    }
}

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  return (int) ((const Candidate *) a)->rating - (int) ((const Candidate *) b)->rating;
}

static GArray *
list_candidates (const Choices *choices, KlDefaultSet yielding)
{
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));

  for (KlDefaultSet freed = yielding;; freed = (freed - 1) & yielding)
    {
      if ((freed & choices->start) != 0)
        add_moving_starts (choices, candidates, (KlInterpretation){ choices->axis, .freed = freed });
      else
        for (KlAxis axis = choices->axis; axis <= choices->axis + choices->may_turn; axis++)
          for (int is_at_limit = FALSE; is_at_limit <= (freed == 0); is_at_limit++)
            add (choices, candidates, (KlInterpretation){ axis, .freed = freed, .is_at_limit = is_at_limit });
      if (freed == 0)
        break;
    }
  /* Just before a constant of nature would give way. */
  for (KlAxis axis = choices->axis;
       choices->problem->model->setup != 0 && axis <= choices->axis + choices->may_turn; axis++)
    add (choices, candidates, (KlInterpretation){ axis, .doubts_setup = TRUE });
  g_array_sort (candidates, compare_candidates);
  return candidates;
}

/* Freeing more cannot fix what freeing less left open. */
static gboolean
frees_more (const Choices *choices, KlInterpretation later, KlInterpretation open)
{
  return !later.doubts_setup && later.axis == open.axis && later.sizes == open.sizes
         && later.start == open.start && (open.freed & ~later.freed) == 0
         && ((later.freed ^ open.freed) & choices->start) == 0;
}

gboolean
kl_attempts_interpret (KlAttempts *attempts, KlDefaultSet yielding, KlInterpretation *found, KlMask *inferred)
{
  const KlProblem *problem = attempts->problem;
  const KlModel *model = problem->model;
  Choices choices = { problem, kl_defaults_with_role (model, KL_DEFAULT_START),
                      kl_defaults_with_role (model, KL_DEFAULT_FRICTION),
                      kl_defaults_with_role (model, KL_DEFAULT_CONSTANT),
                      MAX (problem->positive, KL_AXIS_UP) };

  choices.may_turn = may_turn (&choices);
  choices.sizes = get_signed (&choices, model->directions.friction, 1, TRUE);

  g_autoptr (GArray) candidates = list_candidates (&choices, yielding);
  for (guint i = 0; i < candidates->len; i++)
    {
      *found = g_array_index (candidates, Candidate, i).interpretation;

      KlAttemptResult result = kl_attempts_try (attempts, *found, inferred);
      if (result == KL_ATTEMPT_SOLVES)
        return TRUE;
      for (guint j = candidates->len - 1; result == KL_ATTEMPT_OPEN && j > i; j--)
        if (frees_more (&choices, g_array_index (candidates, Candidate, j).interpretation, *found))
          g_array_remove_index (candidates, j);
    }
  *found = (KlInterpretation){ choices.axis };
  *inferred = 0;
  return FALSE;
}
