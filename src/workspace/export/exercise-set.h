/* Picks a worksheet's exercises, and draws their numbers for one variant after another. */
#pragma once

#include "workspace/practise/exercise.h"

typedef struct
{
  GPtrArray *chosen; /* KlTemplate, borrowed: those that every variant sets, in order */
  gboolean repeats;  /* a template has run out of numbers */
  guint64 generator;
  GHashTable *identities; /* of every exercise so far */
  GHashTable *models;     /* the first exercise drawn from each template */
} KlExerciseSet;

KlExerciseSet *kl_exercise_set_new (const GPtrArray *templates, guint count, guint32 seed);
void kl_exercise_set_free (KlExerciseSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlExerciseSet, kl_exercise_set_free)

/* The chosen template at @index, with fresh numbers. The same calls in the same order give the same ones. */
KlExercise *kl_exercise_set_draw (KlExerciseSet *set, guint index, GError **error);
