#include "workspace/practise/next.h"

#include <math.h>

#define RETRY_WEIGHT 24
#define NEW_WEIGHT 4
#define WEAK_SKILL_BOOST 4
#define SOLVED_PER_LEVEL 2
/* Makes one kind of template all but certain to come before another, without ruling the other out. */
#define PRECEDENCE 1e4

static double
weigh (const KlCandidates *candidates, guint index, const KlProgressLog *progress, int reach)
{
  const KlTemplate *template = candidates->templates->pdata[index];
  KlTemplateRecord record = kl_progress_log_get_template (progress, template);
  double weight = record.needs_retry ? RETRY_WEIGHT : record.is_solved ? 1 : NEW_WEIGHT;

  if (candidates->skill != NULL && !g_str_equal (template->skill, candidates->skill))
    return 0;
  if (template == candidates->last)
    return pow (PRECEDENCE, -KL_HARDEST_LEVEL);
  if (index < candidates->n_own && !record.is_solved)
    weight *= PRECEDENCE;
  else if (template->level > reach && !record.needs_retry)
    weight /= pow (PRECEDENCE, template->level - reach);
  return weight * (1 + WEAK_SKILL_BOOST * kl_progress_log_get_skill (progress, template).weakness);
}

KlTemplate *
kl_candidates_choose (const KlCandidates *candidates, const KlProgressLog *progress, double roll)
{
  const GPtrArray *templates = candidates->templates;
  g_autofree double *weights = g_new (double, templates->len);
  KlTemplate *chosen = NULL;
  double total = 0;
  int n_solved = 0;

  for (guint i = 0; i < templates->len; i++)
    n_solved += kl_progress_log_get_template (progress, templates->pdata[i]).is_solved;

  /* One skill has few exercises, so its harder ones come sooner. */
  int reach = 1 + (candidates->skill != NULL ? n_solved : n_solved / SOLVED_PER_LEVEL);
  for (guint i = 0; i < templates->len; i++)
    total += weights[i] = weigh (candidates, i, progress, reach);

  double rest = roll * total;
  for (guint i = 0; i < templates->len && rest >= 0; rest -= weights[i++])
    if (weights[i] > 0)
      chosen = templates->pdata[i];
  return chosen;
}
