/* A class's answers, as a spreadsheet or a form saves them. docs/marking.md has the rules. */
#pragma once

#include <glib.h>

#define KL_ANSWERS_MAX_ROWS 100000
#define KL_ANSWERS_MAX_COLUMNS 500

typedef enum
{
  KL_COLUMN_CODE,
  KL_COLUMN_ANSWER,
  KL_COLUMN_PART,
  KL_COLUMN_UNIT,
  KL_N_ANSWER_COLUMNS,
} KlAnswerColumn;

typedef struct
{
  GPtrArray *rows;                  /* GStrv: every row, with the title, the header and the blank ones */
  guint header;                     /* among those */
  guint width;                      /* in cells, of the widest row from the header on */
  int columns[KL_N_ANSWER_COLUMNS]; /* -1 for one that it lacks */
  char separator;
  gboolean names_separator; /* in a first line such as "sep=;", which is not among the rows */
  /* Whether some answer is like 2,5 or 2.5 or 1.234,5, and so can be read in only one way: */
  gboolean has_decimal_commas, has_decimal_points, groups_by_points;
  guint n_joined; /* answers that were cut in two at a decimal comma, and are whole again */
} KlAnswersFile;

KlAnswersFile *kl_answers_file_read (const char *text, GError **error);
void kl_answers_file_free (KlAnswersFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlAnswersFile, kl_answers_file_free)

/* Empty where the row, or the file, has no such cell. */
const char *kl_answers_file_get (const KlAnswersFile *file, guint row, KlAnswerColumn column);
/* FALSE for the title, the header, a copy of the header and a blank row. */
gboolean kl_answers_file_is_answer (const KlAnswersFile *file, guint row);
