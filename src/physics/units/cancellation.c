/* Units multiply and divide as algebraic symbols do. Each unit of a new factor cancels the earliest like unit
 * on the other side of the bar; where their powers differ, the larger is split first, so s² becomes s·s. */
#include "physics/units/cancellation.h"

static KlWrittenUnit *
get_unit (GArray *units, guint index)
{
  return &g_array_index (units, KlWrittenUnit, index);
}

static int
get_power (const KlWrittenUnit *unit)
{
  return unit->is_below ? -unit->term.power : unit->term.power;
}

static void
write_side (GArray *units, const KlUnit *unit, int power, int place, gboolean is_below)
{
  for (int sign = 1; sign >= -1; sign -= 2)
    for (guint i = 0; i < unit->n_terms; i++)
      {
        KlWrittenUnit written = { unit->terms[i], place, is_below, KL_SURVIVES };

        written.term.power *= power;
        if (place == 0 && sign < 0)
          {
            written.term.power *= -1;
            written.is_below = TRUE;
          }
        if (unit->terms[i].power * sign > 0)
          g_array_append_val (units, written);
      }
}

/* Leaves a power of @size at @index, and any rest after it. */
static gboolean
split (GArray *units, guint index, int size)
{
  KlWrittenUnit rest = *get_unit (units, index);
  int power = rest.term.power > 0 ? size : -size;

  rest.term.power -= power;
  get_unit (units, index)->term.power = power;
  if (rest.term.power != 0)
    g_array_insert_val (units, index + 1, rest);
  return rest.term.power != 0;
}

static void
match_partners (GArray *units)
{
  int n_pairs = 0;

  for (guint late = 0; late < units->len; late++)
    for (guint early = 0; early < late && get_unit (units, late)->struck_at == KL_SURVIVES; early++)
      {
        KlWrittenUnit a = *get_unit (units, early), b = *get_unit (units, late);

        if (a.struck_at != KL_SURVIVES || !kl_unit_term_same_unit (a.term, b.term)
            || get_power (&a) * get_power (&b) > 0)
          continue;

        int size = MIN (ABS (a.term.power), ABS (b.term.power));
        split (units, late, size);
        late += split (units, early, size);
        get_unit (units, early)->struck_at = get_unit (units, late)->struck_at = b.place;
        get_unit (units, early)->pair = get_unit (units, late)->pair = n_pairs++;
      }
}

KlCancellation *
kl_cancellation_new (KlAmount start, const KlChainFactor *factors, guint n_factors)
{
  KlCancellation *self = g_new (KlCancellation, 1);

  *self = (KlCancellation){ start, start, g_array_new (FALSE, FALSE, sizeof (KlChainFactor)),
                            g_array_new (FALSE, FALSE, sizeof (KlWrittenUnit)) };
  g_array_append_vals (self->factors, factors, n_factors);
  write_side (self->units, &start.unit, 1, 0, FALSE);
  for (guint i = 0; i < n_factors; i++)
    {
      const KlChainFactor *factor = &factors[i];

      write_side (self->units, &factor->above.unit, factor->power, (int) i + 1, FALSE);
      write_side (self->units, &factor->below.unit, factor->power, (int) i + 1, TRUE);
      self->result.number *= kl_chain_factor_get_value (factor);
      kl_unit_multiply (&self->result.unit, &factor->below.unit, -factor->power);
      kl_unit_multiply (&self->result.unit, &factor->above.unit, factor->power);
    }
  match_partners (self->units);
  return self;
}

void
kl_cancellation_free (KlCancellation *cancellation)
{
  g_array_unref (cancellation->factors);
  g_array_unref (cancellation->units);
  g_free (cancellation);
}

GPtrArray *
kl_cancellation_new_steps (KlAmount start, const GArray *factors, guint most)
{
  GPtrArray *steps = g_ptr_array_new_with_free_func ((GDestroyNotify) kl_cancellation_free);
  guint n_powers = 0;

  for (guint i = 0; i < factors->len; i++)
    n_powers += g_array_index (factors, KlChainFactor, i).power;
  for (guint i = 0; i < factors->len; i++)
    {
      KlChainFactor factor = g_array_index (factors, KlChainFactor, i);
      int repeats = n_powers <= most ? factor.power : 1;

      factor.power /= repeats;
      while (repeats-- > 0)
        {
          KlCancellation *step = kl_cancellation_new (start, &factor, 1);

          g_ptr_array_add (steps, step);
          start = step->result;
        }
    }
  return steps;
}
