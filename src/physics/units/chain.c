/* What is left to cancel is from/to. Two parts of it that measure the same thing cancel with one factor;
 * where there is no such pair, the most derived part is replaced by its definition. */
#include "physics/units/chain.h"

#include <math.h>

/* Room for both units with every part expanded. */
#define MAX_PARTS (4 * KL_UNIT_MAX_TERMS)

typedef struct
{
  KlUnitTerm term;
  gboolean of_target;
} Part;

typedef struct
{
  Part parts[MAX_PARTS];
  guint n_parts;
  GArray *factors;
  guint n_closing; /* factors that build the target's units, and so come last */
} Chain;

static void
add_parts (Chain *chain, const KlUnit *unit, int power, gboolean of_target)
{
  for (guint i = 0; i < unit->n_terms; i++)
    {
      guint at = 0;

      while (at < chain->n_parts && !kl_unit_term_same_unit (chain->parts[at].term, unit->terms[i]))
        at++;
      if (at == chain->n_parts)
        {
          for (at = 0; at < chain->n_parts && chain->parts[at].term.power != 0;)
            at++;
          g_assert (at < MAX_PARTS);
          chain->n_parts = MAX (chain->n_parts, at + 1);
          chain->parts[at] =
              (Part){ { unit->terms[i].named, unit->terms[i].prefix, 0, unit->terms[i].count }, of_target };
        }
      chain->parts[at].term.power += power * unit->terms[i].power;
    }
}

/* Swaps @power of @old for @new, one @old being @ratio of them. */
static void
exchange (Chain *chain, const KlUnit *old, const KlUnit *new, long double ratio, int power, gboolean closing)
{
  /* The larger unit is the one that counts 1: 1 h / 3600 s, never 0.000278 h / 1 s. Exact decimals such as
   * 0.3048 m / 1 ft are kept as they are defined. */
  long double scaled = ratio * 1e8L, inverse = 1 / ratio * 1e8L;
  gboolean is_short = fabsl (scaled - roundl (scaled)) < 1e-7L && ratio > 1e-4L;
  gboolean inverse_is_short = fabsl (inverse - roundl (inverse)) < 1e-7L && ratio < 1e4L;
  gboolean old_counts_one = is_short != inverse_is_short ? is_short : ratio >= 1;
  KlAmount of_old = { old_counts_one ? 1 : (double) (1 / ratio), *old };
  KlAmount of_new = { old_counts_one ? (double) ratio : 1, *new };
  KlChainFactor factor = { power > 0 ? of_new : of_old, power > 0 ? of_old : of_new, ABS (power) };

  g_array_insert_val (chain->factors, chain->factors->len - chain->n_closing, factor);
  chain->n_closing += closing;
  add_parts (chain, old, -power, closing);
  add_parts (chain, new, power, closing);
}

static gboolean
cancel_pair (Chain *chain)
{
  for (guint i = 0; i < chain->n_parts; i++)
    for (guint j = i + 1; j < chain->n_parts; j++)
      {
        KlUnitTerm a = chain->parts[i].term, b = chain->parts[j].term;

        if (a.power * b.power >= 0)
          continue;

        KlUnit old = kl_unit_from_term (a, 1), new = kl_unit_from_term (b, 1);
        if (kl_dimension_equal (kl_unit_get_dimension (&old), kl_unit_get_dimension (&new)))
          {
            int count = MIN (ABS (a.power), ABS (b.power));

            exchange (chain, &old, &new, kl_unit_get_factor (&old) / kl_unit_get_factor (&new),
                      a.power > 0 ? count : -count, FALSE);
            return TRUE;
          }
      }
  return FALSE;
}

/* How far a unit is from the base units; zero where it measures a base quantity itself. */
static int
measure_depth (KlUnitTerm term)
{
  KlUnit unit = kl_unit_from_term (term, 1);
  KlDimension dimension = kl_unit_get_dimension (&unit);
  int depth = 0;

  for (KlBase base = 0; base < KL_N_BASES; base++)
    if (kl_dimension_is_base (dimension, base))
      return 0;

  KlUnit definition = kl_unit_from_symbols (term.named->definition);
  for (guint i = 0; i < definition.n_terms; i++)
    {
      int inner = measure_depth (definition.terms[i]);

      depth = MAX (depth, inner);
    }
  return depth + 1;
}

/* Whether the definition of @part holds something that another part would cancel: Pa does for lbf/in². */
static gboolean
offers_partner (const Chain *chain, const Part *part)
{
  KlUnit definition = kl_unit_from_symbols (part->term.named->definition);

  for (guint i = 0; i < definition.n_terms; i++)
    for (const Part *other = chain->parts; other < chain->parts + chain->n_parts; other++)
      {
        KlUnit a = kl_unit_from_term (definition.terms[i], 1), b = kl_unit_from_term (other->term, 1);

        if (other != part && other->term.power * part->term.power * definition.terms[i].power < 0
            && kl_dimension_equal (kl_unit_get_dimension (&a), kl_unit_get_dimension (&b)))
          return TRUE;
      }
  return FALSE;
}

static gboolean
expand_deepest (Chain *chain)
{
  const Part *deepest = NULL;
  int greatest = 0;

  for (guint i = 0; i < chain->n_parts; i++)
    {
      int depth = chain->parts[i].term.power != 0 ? measure_depth (chain->parts[i].term) : 0;

      if (depth > 0 && offers_partner (chain, &chain->parts[i]))
        depth += MAX_PARTS;
      if (depth > greatest)
        {
          greatest = depth;
          deepest = &chain->parts[i];
        }
    }
  if (deepest == NULL)
    return FALSE;

  KlUnit old = kl_unit_from_term (deepest->term, 1);
  KlUnit new = kl_unit_from_symbols (deepest->term.named->definition);
  exchange (chain, &old, &new, kl_unit_get_factor (&old) / kl_unit_get_factor (&new), deepest->term.power,
            deepest->of_target);
  return TRUE;
}

/* Only angles and cycles can be left: a cycle is a turn, and otherwise each is a plain number. */
static void
settle_angles (Chain *chain, int turns)
{
  const KlUnit cycle = kl_unit_from_symbols ("cycle"), turn = kl_unit_from_symbols ("rev"), none = { 0 };

  if (turns != 0)
    exchange (chain, &cycle, &turn, 1, turns, FALSE);
  while (cancel_pair (chain))
    continue;
  for (guint i = 0; i < chain->n_parts; i++)
    if (chain->parts[i].term.power != 0)
      {
        KlUnit old = kl_unit_from_term (chain->parts[i].term, 1);

        exchange (chain, &old, &none, kl_unit_get_factor (&old), chain->parts[i].term.power, FALSE);
      }
}

GArray *
kl_chain_new (const KlUnit *from, const KlUnit *to)
{
  Chain chain = { .factors = g_array_new (FALSE, FALSE, sizeof (KlChainFactor)) };

  add_parts (&chain, from, 1, FALSE);
  add_parts (&chain, to, -1, TRUE);
  while (cancel_pair (&chain) || expand_deepest (&chain))
    continue;
  settle_angles (&chain, kl_dimension_count_turns (kl_unit_get_dimension (from), kl_unit_get_dimension (to)));
  return chain.factors;
}

double
kl_chain_factor_get_value (const KlChainFactor *factor)
{
  return pow (factor->above.number / factor->below.number, factor->power);
}
