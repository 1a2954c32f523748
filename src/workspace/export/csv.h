/* Every recorded row of a run, for a spreadsheet. The locale plays no part. */
#pragma once

#include "workspace/lesson/lesson-state.h"

typedef struct
{
  char separator, decimal_mark;
} KlCsvStyle;

#define KL_CSV_PLAIN ((KlCsvStyle){ ',', '.' })
#define KL_CSV_DECIMAL_COMMA ((KlCsvStyle){ ';', ',' })

/* FALSE where the run measures nothing, or its results are hidden. */
gboolean kl_lesson_state_has_data (const KlLessonState *state);
/* In @state's system of units, under a header such as "t (s),x (m)". */
GBytes *kl_csv_new (const KlLessonState *state, KlCsvStyle style, int max_rows);
