/* Each unknown is matched to an equation of its own. It then depends on that equation's other unknowns, and a
 * block is all that one unknown depends on. */
#include "physics/solve/blocks.h"

#define UNMATCHED (-1)

typedef struct
{
  const KlMask *equations;
  int n_equations;
  int *unknown_of;
  gboolean *is_seen;
} Matching;

static gboolean
match (const Matching *matching, int unknown)
{
  for (int i = 0; i < matching->n_equations; i++)
    if (kl_mask_has (matching->equations[i], unknown) && !matching->is_seen[i])
      {
        matching->is_seen[i] = TRUE;
        if (matching->unknown_of[i] == UNMATCHED || match (matching, matching->unknown_of[i]))
          {
            matching->unknown_of[i] = unknown;
            return TRUE;
          }
      }
  return FALSE;
}

KlMask
kl_blocks_find_smallest (const KlMask *equations, int n_equations, gboolean spares_last, KlMask *spare)
{
  g_autofree int *unknown_of = g_new (int, n_equations);
  g_autofree gboolean *is_seen = g_new (gboolean, n_equations);
  KlMask all = 0, smallest = 0, needs[KL_MAX_VARIABLES] = { 0 };

  *spare = 0;
  for (int i = 0; i < n_equations; i++)
    {
      if (kl_mask_count (equations[i]) == 1)
        return equations[i];
      all |= equations[i];
      unknown_of[i] = UNMATCHED;
    }
  for (int turn = 0; turn < KL_MAX_VARIABLES && all != 0; turn++)
    {
      int unknown = spares_last ? turn : KL_MAX_VARIABLES - 1 - turn;

      memset (is_seen, 0, n_equations * sizeof *is_seen);
      if (kl_mask_has (all, unknown)
          && !match (&(Matching){ equations, n_equations, unknown_of, is_seen }, unknown))
        *spare |= KL_BIT (unknown);
    }
  for (int i = 0; i < n_equations; i++)
    if (unknown_of[i] != UNMATCHED)
      needs[unknown_of[i]] = equations[i];
  for (int through = 0; through < KL_MAX_VARIABLES; through++)
    for (int unknown = 0; unknown < KL_MAX_VARIABLES; unknown++)
      needs[unknown] |= kl_mask_has (needs[unknown], through) ? needs[through] : 0;
  for (int unknown = 0; unknown < KL_MAX_VARIABLES; unknown++)
    if (needs[unknown] != 0 && (needs[unknown] & *spare) == 0
        && (smallest == 0 || kl_mask_count (needs[unknown]) < kl_mask_count (smallest)))
      smallest = needs[unknown];
  return smallest;
}
