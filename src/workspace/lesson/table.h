/* The rows behind the graphs as text, thinned to round times. */
#pragma once

#include "workspace/lesson/lesson-state.h"

/* "Height (m)" for each column that is shown. */
GStrv kl_table_dup_headings (const KlLessonState *state);
/* An array of GStrv, with the time of each row appended to @times, an array of doubles. */
GPtrArray *kl_table_new_rows (const KlLessonState *state, GArray *times);
