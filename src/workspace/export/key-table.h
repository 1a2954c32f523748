/* A worksheet's key as CSV, with a row for each part of each exercise. The locale plays no part in it. */
#pragma once

#include "workspace/practise/exercise.h"

/* It holds the header. */
GString *kl_key_table_new (void);
void kl_key_table_add (GString *table, int variant, int number, const KlExercise *exercise);
