#include "physics/tutor/learner.h"

#include <math.h>

#include "physics/expr/usual-symbols.h"
#include "physics/units/names.h"

/* A number that is copied down may lose a figure. */
#define COPY_TOLERANCE 0.006

static guint
list_conventions (const KlFacts *facts)
{
  gboolean turns = FALSE, starts_away = FALSE, has_heights = FALSE, has_gravity = FALSE;
  guint possible = 1U << KL_CONVENTION_OWN;

  for (const KlFact *fact = facts->of; fact < facts->of + facts->n_facts; fact++)
    {
      turns |= fact->turns;
      starts_away |= fact->origin != KL_NO_FACT && kl_facts_get_value (facts, fact->origin) != 0;
      has_heights |= fact->is_height;
      has_gravity |= fact->is_gravity;
    }
  possible |= (guint) turns << KL_CONVENTION_TURNED;
  possible |= (guint) starts_away << KL_CONVENTION_FROM_START;
  possible |= (guint) (starts_away || has_heights) << (KL_CONVENTION_TURNED | KL_CONVENTION_FROM_START);
  possible |= (guint) has_gravity << KL_CONVENTION_NEGATIVE_G;
  return possible
         | (guint) (has_gravity && starts_away) << (KL_CONVENTION_NEGATIVE_G | KL_CONVENTION_FROM_START);
}

void
kl_learner_init (KlLearner *learner, const KlFacts *facts)
{
  *learner = (KlLearner){ facts, .possible = list_conventions (facts),
                          .names = g_array_new (FALSE, FALSE, sizeof (KlOwnName)),
                          .claims = g_array_new (FALSE, FALSE, sizeof (KlClaim)) };
  learner->state.conventions = learner->possible;
}

void
kl_learner_clear (KlLearner *learner)
{
  g_clear_pointer (&learner->names, g_array_unref);
  g_clear_pointer (&learner->claims, g_array_unref);
}

void
kl_learner_restore (KlLearner *learner, const KlLearnerState *state)
{
  learner->state = *state;
  g_array_set_size (learner->names, state->n_names);
  g_array_set_size (learner->claims, state->n_claims);
}

KlSense
kl_learner_get_sense (const KlLearner *learner, int fact, KlSpellingKind kind)
{
  return (KlSense){ fact, NULL, kind, 0, learner->facts->dimensions[fact], TRUE, learner->state.slack[fact] };
}

static int
add_sense (KlSense *senses, int n_senses, KlSense sense)
{
  for (int i = 0; i < n_senses; i++)
    {
      if (senses[i].fact != sense.fact || sense.fact == KL_NO_FACT)
        continue;
      senses[i].kind = MIN (senses[i].kind, sense.kind);
      if (senses[i].tree != NULL)
        sense.is_overruled = sense.tree == NULL;
      else if (senses[i].part == sense.part || senses[i].part == 0)
        return n_senses;
    }
  if (n_senses < KL_MAX_SENSES)
    senses[n_senses++] = sense;
  return n_senses;
}

int
kl_learner_list_senses (const KlLearner *learner, const char *name, KlSense *senses)
{
  const GArray *spellings = learner->facts->spellings;
  g_autofree char *key = kl_name_fold (name);
  int n_senses = 0;
  guint group = 0;

  for (guint i = learner->names->len; i-- > 0;)
    {
      const KlOwnName *own = &g_array_index (learner->names, KlOwnName, i);

      if (kl_spelling_matches (own->text, own->key, name, key) && (n_senses == 0 || own->group == group))
        {
          n_senses = add_sense (senses, n_senses, own->sense);
          group = own->group;
        }
    }
  for (KlSpellingKind kind = KL_SPELLING_FIRM; kind <= KL_SPELLING_LOOSE; kind++)
    for (guint i = 0; i < spellings->len; i++)
      {
        const KlFactSpelling *spelling = &g_array_index (spellings, KlFactSpelling, i);

        if (spelling->kind == kind && kl_spelling_matches (spelling->text, spelling->key, name, key))
          {
            KlSense sense = kl_learner_get_sense (learner, spelling->fact, kind);

            sense.part = spelling->part;
            sense.is_of_far_body = spelling->is_of_far_body;
            sense.is_overruled = n_senses > 0 && senses[0].tree != NULL && senses[0].slack > 0
                                 && kind == KL_SPELLING_LOOSE && sense.part == 0 && !learner->facts->is_sheet;
            n_senses = add_sense (senses, n_senses, sense);
          }
      }
  return n_senses;
}

/* The t of t_up, tA and time2, and the whole of "tension". */
static guint
list_meanings (const char *name, KlMeaning *meanings)
{
  g_autofree char *symbol = kl_symbol_dup_spelling (name),
                  *head = g_strndup (name, strcspn (name, "_" G_CSET_DIGITS));
  g_autofree char *letter = g_utf8_substring (name, 0, 1);
  guint count = symbol != NULL ? kl_symbol_list_meanings (symbol, meanings) : 0;

  if (count == 0 && strchr (name, ' ') != NULL)
    return kl_meaning_find (strrchr (name, ' ') + 1, meanings);
  if (count == 0)
    count = kl_symbol_list_meanings (head, meanings);
  return count > 0 || g_utf8_strlen (head, -1) > 2 ? count : kl_symbol_list_meanings (letter, meanings);
}

/* A learner may leave a stop out of the count, so s2 may be of the third stage; but s3 is not of the first.
 */
static gboolean
is_of_earlier_stage (const KlFacts *facts, int index, const char *name)
{
  const KlFact *fact = &facts->of[index];
  char own = name[strlen (name) - 1], number = fact->name[strlen (fact->name) - 1];

  return fact->stage >= 0 && kl_facts_get_stage (facts, fact->stage)->answer->problem.model->links != 0
         && fact->name[0] != 'v' && g_ascii_isdigit (own) && g_ascii_isdigit (number) && number < own;
}

int
kl_learner_add_alike (const KlLearner *learner, const char *name, const KlDimension *dimension, KlMask among,
                      KlSense *senses, int n_senses)
{
  KlMeaning meanings[KL_MAX_MEANINGS] = { { NULL, dimension != NULL ? *dimension : (KlDimension){ { 0 } } } };
  guint n_meanings = dimension != NULL ? 1 : list_meanings (name, meanings);

  for (guint i = 0; i < n_meanings; i++)
    for (int fact = 0; fact < learner->facts->n_facts; fact++)
      if (kl_mask_has (among, fact) && !is_of_earlier_stage (learner->facts, fact, name)
          && kl_dimension_matches (learner->facts->dimensions[fact], meanings[i].dimension)
          && kl_dimension_is_base (learner->facts->dimensions[fact], KL_BASE_ANGLE)
                 == kl_dimension_is_base (meanings[i].dimension, KL_BASE_ANGLE))
        n_senses = add_sense (senses, n_senses, kl_learner_get_sense (learner, fact, KL_SPELLING_NONE));
  return n_senses;
}

void
kl_learner_add_name (KlLearner *learner, const char *name, KlSense sense, guint group)
{
  KlOwnName own = { kl_pool_adopt (learner->pool, g_strdup (name)),
                    kl_pool_adopt (learner->pool, kl_name_fold (name)), sense, group };

  g_array_append_val (learner->names, own);
  learner->state.n_names++;
}

void
kl_learner_add_claim (KlLearner *learner, KlClaim claim)
{
  claim.line = learner->line;
  g_array_append_val (learner->claims, claim);
  learner->state.n_claims++;
}

gboolean
kl_learner_still_holds (const KlLearner *learner, guint index)
{
  const KlClaim *claim = kl_learner_get_claim (learner, index);

  if (claim->blame == 0 && !claim->is_choice)
    return FALSE;
  for (guint i = index + 1; i < learner->claims->len; i++)
    {
      const KlClaim *later = kl_learner_get_claim (learner, i);
      gboolean is_same = claim->key != NULL && later->key != NULL && later->fact == claim->fact
                         && (claim->fact != KL_NO_FACT || g_str_equal (later->key, claim->key));

      if (is_same && later->has_value)
        return FALSE;
    }
  return TRUE;
}

const KlClaim *
kl_learner_find_wrong_number (const KlLearner *learner, double number)
{
  for (guint i = learner->claims->len; i-- > 0;)
    {
      const KlClaim *claim = kl_learner_get_claim (learner, i);

      if (claim->tree != NULL && fabs (fabs (claim->written) - fabs (number)) < COPY_TOLERANCE * fabs (number)
          && kl_learner_still_holds (learner, i))
        return claim;
    }
  return NULL;
}

/* A right result stands, unless a wrong one comes after it. */
KlReachedResult
kl_learner_find_result (const KlLearner *learner, int fact)
{
  KlReachedResult result = { .value = NAN };

  for (guint i = 0; i < learner->claims->len; i++)
    {
      const KlClaim *claim = kl_learner_get_claim (learner, i);
      gboolean is_wrong = claim->blame != 0;

      if (claim->fact == fact && claim->has_value && (is_wrong || claim->is_final))
        result = (KlReachedResult){ claim->line, !is_wrong, claim->value, claim->solution };
    }
  return result;
}
