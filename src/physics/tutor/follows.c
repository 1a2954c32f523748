/* Each link of the chain must hold as it stands, or with the learner's own values for its names, or with the
 * true values in place of wrong numbers that were copied into it. */
#include "physics/tutor/follows.h"

#include <math.h>

#include "physics/tutor/beliefs.h"
#include "physics/units/names.h"

#define MOST_TESTS 3000
#define NOT_BELIEVED G_MAXUINT

typedef struct
{
  const KlAssertion *assertion;
  const KlLearner *learner;
  const KlBeliefs *beliefs;
  const KlBinding *binding;
  const KlValues *truth;
  int link; /* the side before it */
  KlMask names;
  KlLineValues values;
  int n_tests;
  KlFollowing *following;
  guint blame;
} Search;

static const KlClaim *
find_written (const Search *search, int name)
{
  g_autofree char *key = kl_name_fold (search->assertion->names[name].typed);

  for (guint i = search->learner->claims->len; i-- > 0;)
    {
      const KlClaim *claim = kl_learner_get_claim (search->learner, i);

      if (g_strcmp0 (claim->key, key) == 0 && !isnan (claim->written)
          && kl_learner_still_holds (search->learner, i))
        return claim;
    }
  return NULL;
}

/* The value of a name where each fact in it has its belief of this @rank, or its last. */
static guint
put_belief (Search *search, int name, int rank)
{
  const KlExpr *tree = search->binding->trees[name];
  guint blame = NOT_BELIEVED;

  /* A name that is being defined has no tree. */
  for (int sample = 0; tree != NULL && sample < search->values.n_samples; sample++)
    {
      KlValues believed = search->truth[sample];

      for (KlMask rest = tree->variables; rest != 0; rest &= rest - 1)
        {
          int fact = kl_mask_first (rest), count = search->beliefs->counts[fact];

          if (count == 0)
            continue;
          believed.of[fact].value = search->beliefs->of[fact][MIN (rank, count - 1)].samples[sample];
          blame = rank < count ? search->beliefs->of[fact][rank].blame : blame;
        }
      kl_line_values_set (&search->values, sample, name, kl_expr_get_value (tree, &believed), 0);
    }
  return blame;
}

static guint
join_blame (guint a, guint b)
{
  return a == NOT_BELIEVED || b == NOT_BELIEVED ? MIN (a, b) : MAX (a, b);
}

/* "T1 = T2" may leave both at zero, and then any equation between them would hold. */
static gboolean
has_only_zeros (const Search *search)
{
  for (KlMask rest = search->names; rest != 0; rest &= rest - 1)
    if (fabs (search->values.samples[0].of[kl_mask_first (rest)].value) > KL_NOTHING)
      return FALSE;
  return (search->names & (search->names - 1)) != 0;
}

static gboolean
try_names (Search *search, KlMask left, guint blame)
{
  if (left == 0 || search->n_tests >= MOST_TESTS)
    {
      search->blame = blame;
      return blame != NOT_BELIEVED && search->n_tests++ < MOST_TESTS && !has_only_zeros (search)
             && kl_assertion_holds (search->assertion, &search->values, search->link, search->link + 1,
                                    search->following->choice);
    }

  int name = kl_mask_first (left);
  const KlClaim *written = find_written (search, name);
  const KlEstimate true_values[KL_MAX_SAMPLES] = {
    search->values.samples[0].of[name], search->values.samples[search->values.n_samples - 1].of[name]
  };

  left &= left - 1;
  if (try_names (search, left, blame))
    return TRUE;
  for (int sample = 0; written != NULL && sample < search->values.n_samples; sample++)
    kl_line_values_set (&search->values, sample, name, written->written, 0);
  if (written != NULL && try_names (search, left, join_blame (blame, written->blame)))
    return TRUE;
  for (int rank = 0; rank < KL_MOST_BELIEFS; rank++)
    {
      guint own = put_belief (search, name, rank);

      if (own == NOT_BELIEVED)
        break;
      if (try_names (search, left, join_blame (blame, own)))
        return TRUE;
    }
  for (int sample = 0; sample < search->values.n_samples; sample++)
    search->values.samples[sample].of[name] = true_values[sample];
  return FALSE;
}

static gboolean
try_true_numbers (Search *search)
{
  const KlAssertion *assertion = search->assertion;

  search->blame = NOT_BELIEVED;
  for (int i = KL_MAX_NAMES; i < assertion->n_variables; i++)
    {
      const KlLineNumber *number = &assertion->numbers[i];
      const KlClaim *claim = !number->is_side && number->error > 0
                                 ? kl_learner_find_wrong_number (search->learner, number->value)
                                 : NULL;

      for (int sample = 0; claim != NULL && sample < search->values.n_samples; sample++)
        kl_line_values_replace (&search->values, sample, i,
                                fabs (kl_expr_get_value (claim->tree, &search->truth[sample])));
      search->blame = claim != NULL ? join_blame (search->blame, claim->blame) : search->blame;
    }
  return search->blame != NOT_BELIEVED
         && kl_assertion_holds (assertion, &search->values, search->link, search->link + 1,
                                search->following->choice);
}

static KlMask
list_names (const KlAssertion *assertion, int link)
{
  KlMask names = 0;

  for (const KlSide *side = &assertion->sides[link]; side <= &assertion->sides[link + 1]; side++)
    names |= kl_expr_get_names (side->readings[0].tree);
  return names;
}

static gboolean
try_link (Search *search, const GPtrArray *bindings)
{
  const KlFacts *facts = search->learner->facts;

  for (int pass = 0; pass < 3; pass++)
    for (guint i = 0; i < bindings->len; i++)
      {
        search->binding = bindings->pdata[i];
        search->blame = NOT_BELIEVED;
        kl_binding_fill (search->binding, search->assertion, search->truth, facts->n_samples,
                         &search->values);
        if (pass == 0 ? kl_binding_find_solution (search->binding, search->assertion, facts, search->link,
                                                  search->link + 1, search->following->choice)
                            != NULL
            : pass == 1 ? try_true_numbers (search)
                        : try_names (search, search->names, NOT_BELIEVED))
          return TRUE;
      }
  return FALSE;
}

gboolean
kl_assertion_follows (const KlAssertion *assertion, const KlLearner *learner, const GPtrArray *bindings,
                      int first, KlFollowing *following)
{
  KlMask wanted = 0;

  for (guint i = 0; i < bindings->len; i++)
    wanted |= kl_binding_get_facts (bindings->pdata[i], assertion);

  g_autofree KlBeliefs *beliefs = kl_beliefs_new (learner, wanted);
  Search search = { assertion, learner, beliefs, .truth = kl_facts_get_values (learner->facts, 0)->samples,
                    .following = following };

  *following = (KlFollowing){ NOT_BELIEVED };
  for (search.link = first; beliefs != NULL && search.link < assertion->n_sides - 1; search.link++)
    {
      search.n_tests = 0;
      search.names = list_names (assertion, search.link);
      if (!try_link (&search, bindings))
        return FALSE;
      following->binding = following->binding ?: search.binding;
      following->blame = join_blame (following->blame, search.blame);
    }
  return following->blame != NOT_BELIEVED;
}
