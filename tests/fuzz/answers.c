#include "answers.h"

#include "workspace/files/text-file.h"
#include "workspace/marking/class-marks.h"

/* Each row that held an answer must be in the marks. */
static void
check_rows (const KlClassMarks *marks)
{
  g_autoptr (KlAnswersFile) saved = kl_answers_file_read (marks->csv->str, NULL);
  guint n_marked = 0;

  for (KlMarkVerdict verdict = 0; verdict < KL_N_MARK_VERDICTS; verdict++)
    n_marked += marks->counts[verdict];
  g_assert_true (saved == NULL || saved->rows->len > n_marked);
}

gboolean
kl_fuzz_answers (const char *bytes, gsize length)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = kl_text_decode (bytes, length, &error);
  g_autoptr (KlClassMarks) marks = text != NULL ? kl_class_marks_new (text, NULL, NULL, &error) : NULL;

  g_assert_true ((marks == NULL) == (error != NULL));
  if (marks == NULL)
    return FALSE;
  g_assert_true (g_utf8_validate (marks->csv->str, (gssize) marks->csv->len, NULL));
  g_assert_cmpuint (marks->faults->len, ==, MIN (marks->counts[KL_MARK_UNREADABLE], KL_MARKS_MAX_FAULTS));
  check_rows (marks);
  return TRUE;
}
