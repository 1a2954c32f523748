/* What a student means by the text in each cell of a row. */
#pragma once

#include "workspace/practise/exercise.h"

/* Also after a word such as "Code", or without the leading zeros that a spreadsheet drops. */
gboolean kl_cell_read_code (const char *cell, KlCode *code, GError **error);
/* By its number from 1, its letter, its label or its name. -1 where it is none. */
int kl_cell_read_part (const char *cell, const KlExercise *exercise, GError **error);
/* By its letter, its words, or both. -1 where it is none. */
int kl_cell_read_choice (const char *cell, const KlExercise *exercise, GError **error);

/* With the text of the @unit cell after it, where it has no unit of its own. */
char *kl_cell_dup_answer (const char *cell, const char *unit);
/* The "3.2 m/s" of "v = 6.4/2 = 3.2 m/s." */
char *kl_answer_dup_final_value (const char *answer);
/* Whether it is like "(3.2)", which is how accounts write a negative number. */
gboolean kl_answer_is_bracketed (const char *answer);
/* The two ways to read "1,500" or "1.500". Returns that comma or point; or 0, where there is one way. */
char kl_answer_dup_readings (const char *answer, char **decimal, char **thousands);
/* Where that starts, after any heading such as "Answer:". */
const char *kl_answer_find_last_line (const char *answer);
