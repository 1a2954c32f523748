/* A bound on the time of one solve. It counts operations, not seconds, so that a result never depends on how
 * busy the machine is. */
#pragma once

#include <glib.h>

/* One unit is about what it takes to evaluate one node of a tree. */
#define KL_WORK_OF_ONE_SOLVE 24000000

typedef struct
{
  gint64 left;
} KlWork;

/* FALSE once it is used up. */
static inline gboolean
kl_work_spend (KlWork *work, gint64 amount)
{
  work->left -= amount;
  return work->left > 0;
}
