#include "physics/tutor/facts.h"

#include <math.h>

#include "physics/expr/roots.h"
#include "physics/expr/usual-symbols.h"
#include "physics/units/names.h"

/* The solver's own margin for an equation that is met. */
#define LAW_MARGIN 1e4

static void
clear_stage (gpointer data)
{
  kl_answer_free (((KlFactStage *) data)->answer);
}

KlFacts *
kl_facts_new (guint n_solutions, gboolean has_other_gravity)
{
  KlFacts *facts = g_new0 (KlFacts, 1);

  facts->pool = kl_pool_new ();
  facts->spellings = g_array_new (FALSE, FALSE, sizeof (KlFactSpelling));
  facts->laws = g_array_new (FALSE, FALSE, sizeof (KlLaw));
  facts->solutions = g_array_new (FALSE, TRUE, sizeof (KlFactValues));
  facts->stages = g_array_new (FALSE, FALSE, sizeof (KlFactStage));
  facts->asked = g_array_new (FALSE, FALSE, sizeof (int));
  facts->n_samples = 1;
  g_array_set_clear_func (facts->stages, clear_stage);
  g_array_set_size (facts->solutions, has_other_gravity ? 2 * n_solutions : n_solutions);
  for (guint i = 0; i < facts->solutions->len; i++)
    {
      kl_facts_get_values (facts, i)->solution = i % n_solutions;
      kl_facts_get_values (facts, i)->has_other_gravity = i >= n_solutions;
    }
  return facts;
}

void
kl_facts_free (KlFacts *facts)
{
  g_array_unref (facts->spellings);
  g_array_unref (facts->laws);
  g_array_unref (facts->solutions);
  g_array_unref (facts->stages);
  g_array_unref (facts->asked);
  kl_pool_free (facts->pool);
  g_free (facts);
}

static const char *
keep_text (KlFacts *facts, const char *text)
{
  return text != NULL ? kl_pool_adopt (facts->pool, g_strdup (text)) : NULL;
}

gboolean
kl_unit_is_si (const KlUnit *unit)
{
  return fabs (kl_unit_to_si (unit, 1) - 1) < 1e-12;
}

int
kl_facts_add (KlFacts *facts, KlFact fact)
{
  if (facts->n_facts == KL_MAX_FACTS)
    return KL_NO_FACT;
  fact.name = keep_text (facts, fact.name);
  fact.symbol = keep_text (facts, fact.symbol);
  fact.path = keep_text (facts, fact.path);
  if (kl_unit_is_si (&fact.unit))
    fact.unit.n_terms = 0;
  facts->of[facts->n_facts] = fact;
  facts->dimensions[facts->n_facts] = fact.dimension;
  return facts->n_facts++;
}

void
kl_facts_add_spelling (KlFacts *facts, const char *text, KlSpellingKind kind, int fact, int part)
{
  KlFactSpelling spelling = { keep_text (facts, text), kl_pool_adopt (facts->pool, kl_name_fold (text)), kind,
                              fact, part };

  if (fact != KL_NO_FACT)
    g_array_append_val (facts->spellings, spelling);
}

void
kl_facts_add_law (KlFacts *facts, KlLaw law)
{
  const KlValues *values = &kl_facts_get_values (facts, 0)->samples[0];

  law.why = keep_text (facts, law.why);
  if ((kl_relation_get_variables (law.relation) & ~values->known) == 0
      && kl_relation_is_met (law.relation, values, LAW_MARGIN))
    g_array_append_val (facts->laws, law);
}

void
kl_facts_add_ancestors (KlFacts *facts, int fact, KlMask inputs)
{
  facts->of[fact].ancestors |= inputs;
  for (; inputs != 0; inputs &= inputs - 1)
    facts->of[fact].ancestors |= facts->of[kl_mask_first (inputs)].ancestors;
}

KlMask
kl_facts_list (const KlFacts *facts, KlFactSource last)
{
  KlMask listed = 0;

  for (int i = 0; i < facts->n_facts; i++)
    listed |= facts->of[i].source <= last ? KL_BIT (i) : 0;
  return listed;
}

int
kl_facts_find_asked (const KlFacts *facts, int fact)
{
  for (guint i = 0; fact != KL_NO_FACT && i < facts->asked->len; i++)
    if (g_array_index (facts->asked, int, i) == fact)
      return (int) i;
  return -1;
}

gboolean
kl_facts_is_fixed (const KlFacts *facts, int fact)
{
  const KlValues *samples = kl_facts_get_values (facts, 0)->samples;
  double first = samples[0].of[fact].value;

  return fabs (samples[facts->n_samples - 1].of[fact].value - first) <= 1e-9 * fabs (first);
}

int
kl_facts_find (const KlFacts *facts, const char *name)
{
  for (int i = 0; i < facts->n_facts; i++)
    if (g_str_equal (facts->of[i].name, name))
      return i;
  return KL_NO_FACT;
}

gboolean
kl_spelling_matches (const char *text, const char *key, const char *typed, const char *typed_key)
{
  if (!g_str_equal (key, typed_key) || typed[0] == '_' || g_str_has_suffix (typed, "_"))
    return FALSE;
  if (strchr (text, '_') == NULL || strchr (typed, '_') != NULL || strlen (key) > 2)
    return TRUE;

  g_autofree char *symbol = kl_symbol_dup_spelling (typed);
  return symbol != NULL;
}
