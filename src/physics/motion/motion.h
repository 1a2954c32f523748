/* Anything that moves in time, as the window's recording and the command line's table both drive it. */
#pragma once

#include "physics/units/kind.h"

#define KL_MAX_COLUMNS 64

typedef struct
{
  const char *name;  /* in CSV headers */
  const char *label; /* untranslated; NULL for a column that only the picture uses */
  KlKind kind;
  gboolean may_be_missing; /* NaN there means "no value", as for one method that diverged among several */
} KlColumn;

typedef enum
{
  KL_MOTION_GOES_ON,
  KL_MOTION_ENDED,
  KL_MOTION_DIVERGED,
} KlProgress;

/* A state is plain data, which may be copied byte for byte. Stepping the same state always gives the same
 * result. */
typedef struct
{
  const KlColumn *columns; /* the first is always the time */
  int n_columns;
  gsize state_size;
  double step;
  double end;               /* where it is stopped; INFINITY where only the motion itself can end it */
  gboolean ends;            /* it stops at @end or by itself; otherwise it runs for ever */
  gboolean keeps_real_time; /* plays at 1× however long it lasts, unless a speed is chosen */

  /* @state starts zeroed. A motion that is only for the window may leave out any of these three. */
  void (*start) (gconstpointer model, gpointer state);
  /* Moves on by *@dt. On ending inside the step, it shortens *@dt. */
  KlProgress (*advance) (gconstpointer model, gpointer state, double t, double *dt);
  /* Fills in every column but the time, in SI units. */
  void (*measure) (gconstpointer model, gconstpointer state, double t, double *row);
  /* Optional. Why @state could go no further, in whole sentences; NULL where its numbers only overflowed. */
  char *(*dup_cause) (gconstpointer model, gconstpointer state);

  gpointer model; /* owned, and never changed once built */
  GDestroyNotify free_model;
} KlMotion;

void kl_motion_clear (KlMotion *motion);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KlMotion, kl_motion_clear)

/* Takes step number @index, and gives the time after it. Times are multiples of the step, never running sums.
 */
KlProgress kl_motion_take_step (const KlMotion *motion, gpointer state, gint64 index, double *t);
/* FALSE where a value is not finite. */
gboolean kl_motion_measure (const KlMotion *motion, gconstpointer state, double t, double *row);
/* A round step that covers @duration in a few thousand steps at most, and is 1/240 s for everyday runs. */
double kl_motion_choose_step (double duration);
