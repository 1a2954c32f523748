/* Wrong values and equations are carried through the learner's right equations and the laws, one equation at
 * a time, in every direction that a learner might take. */
#include "physics/tutor/beliefs.h"

#include <math.h>

#include "physics/solve/group.h"

#define MOST_ROUNDS 6
#define MOST_SOLVES 400
#define MOST_PAIRS 6
#define MOST_ROOTS 2

typedef struct
{
  KlRelation relation;
  guint blame;
  gboolean is_own; /* the learner wrote it */
  gboolean is_derived;
} Equation;

typedef struct
{
  const KlFacts *facts;
  const KlValues *truth;
  KlBeliefs *beliefs;
  KlPool *pool;
  KlWork work;
  GArray *equations;
  KlMask open; /* what an equation can be solved for */
  KlMask wanted;
  int round, n_solves;
} Carrier;

static void
add_belief (Carrier *carrier, int fact, KlBelief belief)
{
  KlBeliefs *beliefs = carrier->beliefs;
  double value = belief.samples[0];

  if (beliefs->counts[fact] == KL_MOST_BELIEFS
      || fabs (value - carrier->truth->of[fact].value) <= 1e-6 * fabs (value))
    return;
  for (int i = 0; i < beliefs->counts[fact]; i++)
    if (fabs (beliefs->of[fact][i].samples[0] - value) <= 1e-6 * fabs (value))
      return;
  belief.from |= KL_BIT (fact);
  belief.round = carrier->round;
  beliefs->of[fact][beliefs->counts[fact]++] = belief;
}

static KlDomain
get_domain (const Carrier *carrier, int fact)
{
  return kl_dimension_is_base (carrier->facts->dimensions[fact], KL_BASE_ANGLE)
             ? (KlDomain){ -G_PI, G_PI, TRUE }
             : KL_DOMAIN_ANY;
}

static void
solve_for (Carrier *carrier, const Equation *equation, int fact, KlValues *samples, KlBelief belief)
{
  g_autofree KlFound *found = g_new0 (KlFound, KL_MAX_SAMPLES);

  carrier->n_solves++;
  for (int i = 0; i < carrier->facts->n_samples; i++)
    {
      samples[i].known &= ~KL_BIT (fact);
      if (!kl_relation_find_roots (carrier->pool, equation->relation, fact, &samples[i],
                                   get_domain (carrier, fact), &carrier->work, &found[i])
          || found[i].n_roots != found[0].n_roots)
        return;
    }
  for (guint root = 0; root < MIN (found[0].n_roots, MOST_ROOTS); root++)
    {
      for (int i = 0; i < carrier->facts->n_samples; i++)
        belief.samples[i] = found[i].roots[root].estimate.value;
      /* Nobody carries on with the moment of the start, or one before it. */
      if (!found[0].is_false[root]
          && !(belief.samples[0] <= found[0].roots[root].estimate.error
               && kl_dimension_is_base (carrier->facts->dimensions[fact], KL_BASE_TIME)))
        add_belief (carrier, fact, belief);
    }
}

/* A true value cannot stand beside a believed one that it was found from. */
static gboolean
is_stale (const Carrier *carrier, KlMask true_facts, KlMask changed)
{
  for (; true_facts != 0; true_facts &= true_facts - 1)
    if ((carrier->facts->of[kl_mask_first (true_facts)].ancestors & changed) != 0)
      return TRUE;
  return FALSE;
}

static gboolean
is_backward (const Carrier *carrier, int fact, KlMask from)
{
  for (; from != 0; from &= from - 1)
    if (kl_mask_has (carrier->facts->of[kl_mask_first (from)].ancestors, fact))
      return !kl_mask_has (carrier->wanted, fact);
  return FALSE;
}

/* Gives each of @left a believed value, or else its true one, and then solves for @fact. */
static void
choose_inputs (Carrier *carrier, const Equation *equation, int fact, KlMask left, KlValues *samples,
               KlBelief so_far)
{
  const KlBeliefs *beliefs = carrier->beliefs;

  if (carrier->n_solves >= MOST_SOLVES)
    return;
  if (left == 0)
    {
      KlMask true_facts = kl_relation_get_variables (equation->relation) & ~so_far.from & ~KL_BIT (fact);

      if (so_far.round == carrier->round - 1
          && (equation->is_own
              || !(is_stale (carrier, true_facts, so_far.from) || is_backward (carrier, fact, so_far.from))))
        solve_for (carrier, equation, fact, samples, so_far);
      return;
    }

  int input = kl_mask_first (left);
  for (int i = 0; i <= beliefs->counts[input]; i++)
    {
      const KlBelief *belief = i < beliefs->counts[input] ? &beliefs->of[input][i] : NULL;
      KlBelief next = so_far;

      if (belief != NULL ? kl_mask_has (belief->from, fact) || belief->round == carrier->round
                         : kl_mask_has (beliefs->stated | so_far.from, input))
        continue;
      for (int sample = 0; sample < carrier->facts->n_samples; sample++)
        kl_values_set (&samples[sample], input,
                       belief != NULL ? belief->samples[sample] : carrier->truth[sample].of[input].value);
      if (belief != NULL)
        next = (KlBelief){ .blame = so_far.blame ?: belief->blame,
                           .from = so_far.from | belief->from,
                           .round = MAX (so_far.round, belief->round) };
      choose_inputs (carrier, equation, fact, left & (left - 1), samples, next);
    }
}

static void
carry_once (Carrier *carrier)
{
  KlValues samples[KL_MAX_SAMPLES];

  for (guint i = 0; i < carrier->equations->len; i++)
    {
      const Equation *equation = &g_array_index (carrier->equations, Equation, i);
      KlMask variables = kl_relation_get_variables (equation->relation);

      for (KlMask rest = variables & carrier->open & ~carrier->beliefs->stated; rest != 0; rest &= rest - 1)
        {
          int fact = kl_mask_first (rest);

          memcpy (samples, carrier->truth, sizeof samples);
          if (carrier->beliefs->counts[fact] < KL_MOST_BELIEFS)
            choose_inputs (carrier, equation, fact, variables & ~KL_BIT (fact), samples,
                           (KlBelief){ .blame = equation->blame, .round = equation->blame != 0 ? 0 : -1 });
        }
    }
}

static void
solve_pair (Carrier *carrier, const Equation *wrong, const Equation *other, KlMask unknowns)
{
  g_autofree KlGroup *group = g_new0 (KlGroup, 1);
  KlBelief found[2] = { { .blame = wrong->blame, .from = unknowns },
                        { .blame = wrong->blame, .from = unknowns } };
  const int facts[2] = { kl_mask_first (unknowns), kl_mask_first (unknowns & (unknowns - 1)) };

  *group =
      (KlGroup){ carrier->pool, &carrier->work, { { wrong->relation }, { other->relation } }, 2, unknowns };
  for (int sample = 0; sample < carrier->facts->n_samples; sample++)
    {
      g_autoptr (GArray) solutions = g_array_new (FALSE, FALSE, sizeof (KlGroupSolution));
      const KlGroupSolution *nearest = NULL;

      group->known = carrier->truth[sample];
      group->known.known &= ~unknowns;
      for (KlMask rest = carrier->beliefs->stated; rest != 0; rest &= rest - 1)
        kl_values_set (&group->known, kl_mask_first (rest),
                       carrier->beliefs->of[kl_mask_first (rest)][0].samples[sample]);
      for (int i = 0; i < 2; i++)
        {
          group->domains[facts[i]] = get_domain (carrier, facts[i]);
          group->samples[facts[i]] = carrier->truth[sample].of[facts[i]].value;
        }
      kl_group_solve (group, solutions);
      for (guint i = 0; i < solutions->len; i++)
        {
          const KlGroupSolution *solution = &g_array_index (solutions, KlGroupSolution, i);
          double true_value = group->samples[facts[0]];

          if (solution->pinned == 0
              && (nearest == NULL
                  || fabs (solution->values.of[facts[0]].value - true_value)
                         < fabs (nearest->values.of[facts[0]].value - true_value)))
            nearest = solution;
        }
      if (nearest == NULL)
        return;
      for (int i = 0; i < 2; i++)
        found[i].samples[sample] = nearest->values.of[facts[i]].value;
    }
  for (int i = 0; i < 2; i++)
    add_belief (carrier, facts[i], found[i]);
}

/* A wrong equation in two unknowns is solved together with another in the same two. */
static void
carry_pairs (Carrier *carrier)
{
  const Equation *equations = (const Equation *) (gconstpointer) carrier->equations->data;
  int n_pairs = 0;

  for (guint i = 0; i < carrier->equations->len && equations[i].blame != 0; i++)
    for (guint j = i + 1; j < carrier->equations->len && n_pairs < MOST_PAIRS; j++)
      {
        KlMask both = kl_relation_get_variables (equations[i].relation)
                      & kl_relation_get_variables (equations[j].relation);
        KlMask unknowns = both & carrier->open & ~carrier->beliefs->stated;

        if (kl_mask_count (unknowns) == 2 && !equations[j].is_derived)
          {
            solve_pair (carrier, &equations[i], &equations[j], unknowns);
            n_pairs++;
          }
      }
}

static void
add_equation (Carrier *carrier, Equation equation)
{
  if (equation.relation.left != NULL)
    g_array_append_val (carrier->equations, equation);
}

/* The latest wrong equations come first, then the learner's right ones, then the laws. */
static gboolean
gather (Carrier *carrier, const KlLearner *learner)
{
  gboolean has_any = FALSE;

  for (guint i = learner->claims->len; i-- > 0;)
    {
      const KlClaim *claim = kl_learner_get_claim (learner, i);

      if (!kl_learner_still_holds (learner, i))
        continue;
      has_any = TRUE;
      if (claim->fact != KL_NO_FACT && !isnan (claim->value)
          && !kl_mask_has (carrier->beliefs->stated, claim->fact))
        {
          add_belief (carrier, claim->fact, (KlBelief){ { claim->value, claim->value }, claim->blame });
          carrier->beliefs->stated |= carrier->beliefs->counts[claim->fact] > 0 ? KL_BIT (claim->fact) : 0;
        }
      else if (claim->verdict == KL_LINE_WRONG)
        add_equation (carrier, (Equation){ claim->relation, claim->blame, TRUE });
    }
  for (guint i = learner->claims->len; i-- > 0;)
    if (kl_learner_get_claim (learner, i)->blame == 0)
      add_equation (carrier, (Equation){ kl_learner_get_claim (learner, i)->relation, 0, TRUE });
  for (guint i = 0; i < carrier->facts->laws->len; i++)
    {
      const KlLaw *law = &g_array_index (carrier->facts->laws, KlLaw, i);
      int usual = law->is_usual ? kl_mask_first (law->relation.left->variables) : KL_NO_FACT;

      if (law->role != KL_EQUATION_LAST_RESORT
          && (usual == KL_NO_FACT || kl_mask_has (carrier->wanted | carrier->beliefs->stated, usual)))
        add_equation (carrier, (Equation){ law->relation, .is_derived = law->role == KL_EQUATION_DERIVED });
    }
  return has_any;
}

KlBeliefs *
kl_beliefs_new (const KlLearner *learner, KlMask wanted)
{
  const KlFacts *facts = learner->facts;
  g_autoptr (KlPool) pool = kl_pool_new ();
  g_autoptr (GArray) equations = g_array_new (FALSE, FALSE, sizeof (Equation));
  g_autofree KlBeliefs *beliefs = g_new0 (KlBeliefs, 1);
  Carrier carrier = {
    facts,     kl_facts_get_values (facts, 0)->samples, beliefs, pool, { KL_WORK_OF_ONE_SOLVE / 16 },
    equations, ~kl_facts_list (facts, KL_FACT_FREE),    wanted
  };

  if (!gather (&carrier, learner))
    return NULL;
  for (carrier.round = 1; carrier.round <= MOST_ROUNDS; carrier.round++)
    {
      if (carrier.round == 1)
        carry_pairs (&carrier);
      carry_once (&carrier);
    }
  return g_steal_pointer (&beliefs);
}
