#include "workspace/practise/next.h"

#include <math.h>

#define RETRY_WEIGHT 16
#define NEW_WEIGHT 4
#define WEAK_SKILL_BOOST 4
#define SOLVED_PER_LEVEL 2
/* Makes one kind of template all but certain to come before another, without ruling the other out. */
#define PRECEDENCE 1e4

static double
weigh (const KlSyllabus *syllabus, guint index, const KlProgressLog *progress_log, int reach)
{
  const KlTemplate *template = syllabus->templates->pdata[index];
  KlTemplateRecord record = kl_progress_log_get_template (progress_log, template);
  double weight = record.needs_retry ? RETRY_WEIGHT : record.is_solved ? 1 : NEW_WEIGHT;

  if (syllabus->skill != NULL && !g_str_equal (template->skill, syllabus->skill))
    return 0;
  if (template == syllabus->last)
    return pow (PRECEDENCE, -KL_HARDEST_LEVEL);
  if (index < syllabus->n_own && !record.is_solved)
    weight *= PRECEDENCE;
  else if (template->level > reach && !record.needs_retry)
    weight /= pow (PRECEDENCE, template->level - reach);
  return weight * (1 + WEAK_SKILL_BOOST * kl_progress_log_get_skill (progress_log, template).weakness);
}

KlTemplate *
kl_syllabus_choose (const KlSyllabus *syllabus, const KlProgressLog *progress_log, double roll)
{
  const GPtrArray *templates = syllabus->templates;
  g_autofree double *weights = g_new (double, templates->len);
  KlTemplate *chosen = NULL;
  double total = 0;
  int n_solved = 0;

  for (guint i = 0; i < templates->len; i++)
    n_solved += kl_progress_log_get_template (progress_log, templates->pdata[i]).is_solved;

  /* One skill has few exercises, so its harder ones come sooner. */
  int reach = 1 + (syllabus->skill != NULL ? n_solved : n_solved / SOLVED_PER_LEVEL);
  for (guint i = 0; i < templates->len; i++)
    total += weights[i] = weigh (syllabus, i, progress_log, reach);

  double rest = roll * total;
  for (guint i = 0; i < templates->len && rest >= 0; rest -= weights[i++])
    if (weights[i] > 0)
      chosen = templates->pdata[i];
  return chosen;
}
