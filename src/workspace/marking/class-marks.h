/* Marks a whole file of answers, on every processor. */
#pragma once

#include "workspace/export/job.h"
#include "workspace/marking/tally.h"

#define KL_MARKS_MAX_FAULTS 10

typedef struct
{
  GString *csv; /* the file to save */
  guint counts[KL_N_MARK_VERDICTS];
  GPtrArray *tallies; /* KlTally */
  GPtrArray *faults;  /* "Row 7: …", for the first of the unreadable rows */
  GPtrArray *notes;   /* on how the file was read */
} KlClassMarks;

/* Codes are looked for among the templates in @own, which may be NULL, and then in the library. A bad row is
 * marked as unreadable; only a bad file fails. */
KlClassMarks *kl_class_marks_new (const char *text, const GPtrArray *own, const KlJob *job, GError **error);
/* The same for a file, which its errors name. */
KlClassMarks *kl_class_marks_open (const char *path, const GPtrArray *own, const KlJob *job, GError **error);
void kl_class_marks_free (KlClassMarks *marks);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlClassMarks, kl_class_marks_free)

/* Whether the marks can go to @path, which must not be the file of answers. */
gboolean kl_class_marks_check_place (const char *path, const char *answers_path, GError **error);
