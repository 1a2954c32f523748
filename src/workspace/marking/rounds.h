/* Judges many marks on every processor, with one exercise for all the codes that have the same numbers. */
#pragma once

#include "workspace/export/job.h"
#include "workspace/marking/mark.h"

/* Judges each KlMark that has a template. Fails only if the job is cancelled. */
gboolean kl_marks_judge_all (GArray *marks, const KlAnswersFile *file, const KlJob *job, GError **error);
