/* The rank test is the dearest part of a solve, and it depends only on the shape of the problem. The checker
 * solves one shape with other numbers for every slip, so the results are kept. */
#include "physics/solve/system.h"

#define MOST_SHAPES 4096

/* All that the test depends on. It has no padding, since it is compared as bytes. */
typedef struct
{
  guint64 relations; /* their address: a model's are parsed once and never freed */
  guint64 tags;
  KlMask known, special;
  double values[KL_MAX_QUANTITIES]; /* of the special ones */
} Shape;

G_LOCK_DEFINE_STATIC (results);
static GHashTable *results; /* from the bytes of a shape to its mask */

static GBytes *
new_shape (const KlSystem *system, guint tags, const KlValues *values)
{
  Shape shape = { (guintptr) system->relations, tags, values->known,
                  kl_rank_list_special (system->model, values) };
  int count = 0;

  for (KlMask rest = shape.special; rest != 0; rest &= rest - 1)
    shape.values[count++] = values->of[kl_mask_first (rest)].value;
  return g_bytes_new (&shape, offsetof (Shape, values) + count * sizeof (double));
}

static gboolean
look_up (GBytes *shape, KlMask *fixed)
{
  G_LOCK (results);

  const KlMask *kept = results != NULL ? g_hash_table_lookup (results, shape) : NULL;
  if (kept != NULL)
    *fixed = *kept;
  G_UNLOCK (results);
  return kept != NULL;
}

static void
keep (GBytes *shape, KlMask fixed)
{
  G_LOCK (results);
  if (results == NULL)
    results = g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, g_free);
  if (g_hash_table_size (results) == MOST_SHAPES)
    g_hash_table_remove_all (results);
  g_hash_table_insert (results, g_bytes_ref (shape), g_memdup2 (&fixed, sizeof fixed));
  G_UNLOCK (results);
}

KlMask
kl_system_recall_fixed (const KlSystem *system, guint tags, const KlValues *values)
{
  g_autoptr (GBytes) shape = new_shape (system, tags, values);
  KlMask fixed;
  KlRank rank;

  if (look_up (shape, &fixed))
    return fixed;
  kl_rank_init (&rank, system, tags, values);
  fixed = kl_rank_get_fixed (&rank, values->known);
  keep (shape, fixed);
  return fixed;
}
