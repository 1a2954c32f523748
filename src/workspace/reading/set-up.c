#include "workspace/reading/set-up.h"

#include "lessons/body-param.h"
#include "lessons/registry.h"
#include "physics/models/models.h"
#include "workspace/reading/roles.h"

/* The outline without the parts that ask for no number. */
static char *
dup_relevant (const char *outline, const GArray *parts)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < parts->len; i++)
    {
      const KlPart *part = &g_array_index (parts, KlPart, i);

      if (part->kind != KL_PART_VERBAL)
        g_string_append_len (text, outline + part->stretch.start, part->stretch.end - part->stretch.start);
    }
  return g_string_free (text, FALSE);
}

static const KlSolvable *
find_solvable (const char *name)
{
  const KlSolvable *solvable = NULL;

  for (const KlLesson *const *lesson = kl_lessons_get_all (); *lesson != NULL && solvable == NULL; lesson++)
    solvable = kl_lesson_find_solvable (*lesson, name, NULL);
  return solvable;
}

static gboolean
is_staged (const KlCue *set_up)
{
  return set_up->meaning[0] == '#';
}

/* Fills @stages as the set-up cuts the opening. It needs more than one. */
static gboolean
has_stages (const KlCue *set_up, const char *outline, KlStretch opening, GArray *stages)
{
  g_array_set_size (stages, 0);
  (g_str_equal (set_up->meaning, "#legs") ? kl_legs_find : kl_stages_find) (outline, opening, stages);
  return stages->len > 1;
}

/* With a set-up that was @told, only cues for its model will do: those of its own name, or else any that fit.
 */
static const KlCue *
find_cues (const char *relevant, KlStretch opening, GArray *stages, const KlSolvable *told)
{
  const GPtrArray *set_ups = kl_cues_get (KL_CUE_SET_UP);
  const KlCue *found = NULL;

  for (guint i = 0; i < set_ups->len; i++)
    {
      KlCue *set_up = set_ups->pdata[i];

      if (told != NULL && !g_str_equal (set_up->subject, told->model->name))
        continue;
      if (told != NULL && g_str_equal (set_up->names[0], kl_solvable_get_name (told)))
        return set_up;
      if (found == NULL && kl_cue_matches (set_up, relevant)
          && (!is_staged (set_up) || has_stages (set_up, relevant, opening, stages)))
        found = set_up;
    }
  return found;
}

static KlBodyFigure
find_body (const char *outline, const KlModel *model)
{
  const GPtrArray *bodies = kl_cues_get (KL_CUE_BODY);

  for (guint i = 0; model != NULL && i < bodies->len; i++)
    {
      KlCue *cue = bodies->pdata[i];

      if (g_strv_contains ((const char *const *) cue->names, model->name) && kl_cue_matches (cue, outline))
        for (KlBodyFigure body = 0; body < KL_N_BODY_FIGURES; body++)
          if (g_str_equal (kl_body_choices[body].name, cue->meaning))
            return body;
    }
  return KL_N_BODY_FIGURES;
}

/* "angle=90°,mu_k=0" */
static const char *
write_fixed (const KlSolvable *solvable, KlPool *pool)
{
  GString *meaning = g_string_new (solvable->fixed);

  g_string_replace (meaning, "; ", ",", 0);
  return kl_pool_adopt (pool, g_string_free (meaning, FALSE));
}

static gboolean
is_passed_over (const GArray *parts, const KlMention *mention)
{
  for (guint i = 0; i < parts->len; i++)
    if (kl_stretch_holds (g_array_index (parts, KlPart, i).stretch, mention->outlined.start))
      return g_array_index (parts, KlPart, i).kind == KL_PART_VERBAL;
  return FALSE;
}

/* With no cues to go by, a quantity still has a role where the set-up has only one for it. */
static void
cue_mention (const KlProblemReading *reading, const KlProposer *proposer, KlMention *mention)
{
  const char *told = kl_told_get (reading->told, KL_TOLD_ROLE, mention->passage.start);

  mention->is_told = told != NULL;
  mention->cued = told != NULL ? told : mention->restates ? KL_ASIDE : NULL;
  kl_mention_find_cue (mention, proposer->outline->text->str, proposer->set_up);
  if (mention->cued != NULL || proposer->set_up != NULL || reading->solvable == NULL)
    return;

  g_autoptr (GArray) roles = kl_roles_list (reading->solvable, mention);
  if (roles->len == 1)
    mention->cued =
        kl_pool_adopt (reading->pool, kl_role_dup_meaning (g_array_index (roles, KlRole, 0), reading->model));
}

/* A g that is stated once holds in every part, wherever it stands, unless the problem moves to another world.
 */
static void
cue_mentions (const KlProblemReading *reading, const GArray *parts, KlProposer *proposer)
{
  const GString *outline = proposer->outline->text;
  KlMention *gravity = NULL;
  int n_gravities = 0;

  for (guint i = 0; i < reading->mentions->len; i++)
    {
      KlMention *mention = kl_problem_reading_get_mention (reading, i);

      cue_mention (reading, proposer, mention);
      if (g_strcmp0 (mention->cued, "g=@") == 0 && n_gravities++ == 0)
        gravity = mention;
      else if (is_passed_over (parts, mention))
        mention->cued = KL_ASIDE;
    }
  if (n_gravities != 1
      || kl_word_find ("TWO_WORLDS", outline->str, (KlStretch){ 0, (int) outline->len }, NULL))
    return;
  proposer->gravity = gravity;
  gravity->role = g_strdup ("g");
}

void
kl_reading_choose_set_up (KlProblemReading *reading, const GArray *parts, GArray *stages,
                          KlProposer *proposer)
{
  const char *outline = proposer->outline->text->str, *told = kl_told_get (reading->told, KL_TOLD_SET_UP, 0);
  g_autofree char *relevant = dup_relevant (outline, parts);

  reading->solvable = told != NULL ? find_solvable (told) : NULL;
  if (g_strcmp0 (told, KL_CONVERSION) != 0 && kl_cue_matches (kl_cues_get_word ("ENGLISH"), outline))
    proposer->set_up =
        find_cues (relevant, g_array_index (parts, KlPart, 0).stretch, stages, reading->solvable);
  if (reading->solvable != NULL)
    {
      reading->model = reading->solvable->model;
      proposer->fixed = write_fixed (reading->solvable, reading->pool);
    }
  else if (proposer->set_up != NULL)
    reading->model = kl_models_find (proposer->set_up->subject);
  proposer->model = reading->model;
  proposer->stages = proposer->set_up != NULL && is_staged (proposer->set_up) ? stages : NULL;
  reading->body = find_body (relevant, reading->model);
  g_debug ("%s: %s", proposer->set_up != NULL ? proposer->set_up->names[0] : "none", outline);
  cue_mentions (reading, parts, proposer);
}
