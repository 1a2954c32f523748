/* The facts of one solved model. What the problem leaves open, such as a mass that cancels, is given made-up
 * values and solved too, so that any true line about it can be checked. */
#include "physics/tutor/stage-facts.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/expr/written-math.h"
#include "physics/solve/assumptions.h"
#include "physics/solve/given-symbols.h"

typedef struct
{
  KlAnswer *answer;
  guint solution;
  KlMask free;
} Completed;

static const KlSolution *
get_solution (const Completed *completed)
{
  return kl_answer_get_solution (completed->answer, completed->solution);
}

static gboolean
keeps_values (const KlValues *wider, const KlValues *values)
{
  for (KlMask rest = values->known; rest != 0; rest &= rest - 1)
    {
      int q = kl_mask_first (rest);

      if (!kl_values_know (wider, q)
          || fabs (wider->of[q].value - values->of[q].value) > 1e-7 * fabs (values->of[q].value))
        return FALSE;
    }
  return TRUE;
}

/* Takes the solution of @problem that has all of @values, if there is one. */
static gboolean
try_problem (const KlProblem *problem, const KlValues *values, Completed *completed)
{
  g_autoptr (KlAnswer) answer = kl_solve_without_explaining (problem);

  for (guint i = 0; i < answer->solutions->len; i++)
    if (keeps_values (&kl_answer_get_solution (answer, i)->values, values))
      {
        g_clear_pointer (&completed->answer, kl_answer_free);
        completed->answer = g_steal_pointer (&answer);
        completed->solution = i;
        return TRUE;
      }
  return FALSE;
}

static void
try_sample (Completed *completed, KlProblem *problem, int quantity, int sample)
{
  const KlQuantity *about = &problem->model->quantities[quantity];
  const KlValues values = get_solution (completed)->values;
  double size = (about->kind == KL_KIND_ANGLE || about->kind == KL_KIND_NUMBER ? 0.23 : 1.37)
                * (1 + 0.41 * sample + 0.029 * quantity);
  const double factors[] = { 1, -1, 31, -31 };

  for (guint i = 0; i < G_N_ELEMENTS (factors); i++)
    {
      g_autofree KlProblem *wider = g_memdup2 (problem, sizeof *problem);

      if (kl_problem_put_given (wider, quantity, size * factors[i])
          && try_problem (wider, &values, completed))
        {
          *problem = *wider;
          completed->free |= KL_BIT (quantity);
          return;
        }
    }
}

static Completed
complete (const KlAnswer *answer, guint solution, int sample)
{
  g_autofree KlProblem *problem = g_new (KlProblem, 1);
  Completed completed = { 0 };

  kl_answer_restate (answer, problem);
  if (!try_problem (problem, &kl_answer_get_solution (answer, solution)->values, &completed))
    return (Completed){ kl_solve (&answer->problem), solution };

  KlMask absent = kl_problem_get_absent (problem);
  for (int q = 0; q < problem->model->n_quantities; q++)
    if (!kl_mask_has (absent | get_solution (&completed)->values.known, q))
      try_sample (&completed, problem, q, sample);
  return completed;
}

static KlFact
describe (const KlStageSource *source, const Completed *completed, int q)
{
  const KlAnswer *answer = source->answers[0][0];
  const KlModel *model = answer->problem.model;
  const KlDirections *directions = &model->directions;
  const KlQuantity *about = &model->quantities[q];
  const KlGiven *given = kl_problem_find_given (source->typed, q);
  KlMask turned = kl_model_can_turn (model)
                      ? directions->turned & ~(directions->force | directions->force_angle)
                  : directions->along != 0 ? directions->along
                                           : directions->vertical | directions->horizontal;
  KlFact fact = { KL_FACT_FOUND,
                  about->name,
                  kl_problem_get_symbol (source->typed, q),
                  kl_model_get_label (model, &answer->premises, q),
                  .dimension = kl_kind_get_dimension (about->kind),
                  .quantity = q,
                  .turns = kl_mask_has (turned, q) && about->range == KL_RANGE_ANY,
                  .origin = KL_NO_FACT,
                  .up = answer->axis == KL_AXIS_DOWN && kl_mask_has (directions->along, q) ? -1 : 1,
                  .is_gravity = kl_mask_has (kl_model_get_gravity (model), q),
                  .may_be_size = kl_mask_has (directions->friction | directions->force, q),
                  .is_axis_free = kl_mask_has (directions->along, q) && !kl_answer_has_fixed_axis (answer) };

  if (given != NULL || kl_mask_has (source->typed->symbols.mask, q))
    fact.source = KL_FACT_GIVEN;
  else if (kl_mask_has (completed->free, q))
    fact.source = KL_FACT_FREE;
  else if (kl_values_know (&completed->answer->premises, q))
    fact.source = KL_FACT_ASSUMED;
  /* A symbol is the given as it stands, whatever axis the learner takes. */
  fact.turns &= !kl_mask_has (source->typed->symbols.mask, q);
  if (given != NULL && given->is_literal && about->kind != KL_KIND_ANGLE)
    fact.unit = given->unit;
  if (source->name != NULL && fact.source == KL_FACT_GIVEN)
    {
      fact.source = KL_FACT_FOUND;
      fact.is_stated = TRUE;
    }
  return fact;
}

/* A letter such as d or R is only one book's habit, and F is any force where the problem has none. */
static void
add_spellings (KlFacts *facts, const KlStageSource *source, int q, int index)
{
  const KlQuantity *about = &source->typed->model->quantities[q];
  const KlFact *fact = &facts->of[index];
  const char *symbol = kl_problem_get_symbol (source->typed, q);
  gboolean is_idle = fact->source == KL_FACT_FREE
                     || (fact->source == KL_FACT_ASSUMED && kl_facts_get_value (facts, index) == 0);
  KlSpellingKind kind = is_idle && about->kind != KL_KIND_MASS ? KL_SPELLING_LOOSE : KL_SPELLING_FIRM;
  g_autofree char *flat = kl_math_flatten_symbol (symbol);
  g_auto (GStrv) aliases = g_strsplit (about->aliases != NULL ? about->aliases : "", " ", -1);

  kl_facts_add_spelling (facts, flat, kind, index, source->part);
  kl_facts_add_spelling (facts, about->name, kind, index, source->part);
  if (g_str_equal (about->name, "t"))
    kl_facts_add_spelling (facts, "Δt", kind, index, source->part);
  for (char **alias = aliases; *alias != NULL; alias++)
    kl_facts_add_spelling (facts, *alias,
                           strlen (*alias) == 1 && strchr ("uT", **alias) == NULL ? KL_SPELLING_LOOSE : kind,
                           index, source->part);
  if (source->part > 0)
    kl_facts_add_spelling (facts, fact->symbol, KL_SPELLING_LOOSE, index, 0);
}

/* t_2 for the t of the second stage, and u_2 for its v_0. */
static char *
dup_numbered (const char *symbol, int part)
{
  const char *plain = g_str_equal (symbol, "v_0") ? "u" : symbol;

  return g_strdup_printf ("%s%s%d", plain, strchr (plain, '_') != NULL ? "" : "_", part);
}

static void
put_values (const KlFactStage *stage, const KlValues *values, KlValues *into)
{
  for (KlMask rest = values->known; rest != 0; rest &= rest - 1)
    {
      int q = kl_mask_first (rest), fact = stage->facts[q];

      if (fact != KL_NO_FACT)
        {
          into->of[fact] = values->of[q];
          into->known |= KL_BIT (fact);
        }
    }
}

static void
add_values (KlFacts *facts, const KlStageSource *source, const KlFactStage *stage, const Completed *first)
{
  for (guint i = 0; i < facts->solutions->len; i++)
    for (int sample = 0; sample < KL_MAX_SAMPLES; sample++)
      {
        KlFactValues *values = kl_facts_get_values (facts, i);
        const KlAnswer *const *answers = source->answers[values->has_other_gravity];
        const KlAnswer *answer = answers[sample] ?: answers[0] ?: source->answers[0][0];
        guint solution =
            MIN (source->chosen >= 0 ? (guint) source->chosen : values->solution, answer->solutions->len - 1);

        if (first->free == 0 || (i == 0 && sample == 0))
          {
            put_values (stage,
                        first->free == 0 ? &kl_answer_get_solution (answer, solution)->values
                                         : &get_solution (first)->values,
                        &values->samples[sample]);
            continue;
          }

        Completed completed = complete (answer, solution, sample);
        put_values (stage, &get_solution (&completed)->values, &values->samples[sample]);
        kl_answer_free (completed.answer);
      }
  if (first->free != 0)
    facts->n_samples = KL_MAX_SAMPLES;
}

static void
add_law (KlFacts *facts, const KlFactStage *stage, KlRelation relation, const KlEquation *about)
{
  const KlModel *model = stage->answer->problem.model;
  KlValues upright = kl_answer_get_upright (stage->answer, stage->solution);
  const char *why = kl_model_is_upright (model, &upright) ? model->reword_upright (about->why) : NULL;
  const KlExpr *variables[KL_MAX_VARIABLES] = { NULL };

  /* Whether the body moves is for the learner to find. */
  if (model->regime_question != NULL && stage->answer->problem.choice == KL_NO_CHOICE && about->tags != 0
      && kl_expr_is (relation.right, 0))
    why = N_ ("Decide whether it slides: compare the force along the surface with the most that static "
              "friction can give");
  /* A force of zero needs no angle. */
  if ((relation.right->variables & ~upright.known) != 0)
    relation.right = kl_expr_drop_zeros (facts->pool, relation.right, &upright) ?: relation.right;
  for (KlMask rest = kl_relation_get_variables (relation); rest != 0; rest &= rest - 1)
    {
      int q = kl_mask_first (rest);

      if (stage->facts[q] == KL_NO_FACT)
        return;
      variables[q] = kl_expr_variable (facts->pool, stage->facts[q]);
    }
  kl_facts_add_law (facts, (KlLaw){ { kl_expr_bind (facts->pool, relation.left, variables),
                                      kl_expr_bind (facts->pool, relation.right, variables) },
                                    _ (why ?: about->why),
                                    about->role });
}

static void
add_laws (KlFacts *facts, const KlFactStage *stage)
{
  const KlAnswer *answer = stage->answer;
  const KlModel *model = answer->problem.model;
  const KlSolution *solution = kl_answer_get_solution (answer, stage->solution);
  KlRelation typed[KL_MAX_EQUATIONS];
  KlEquation about[KL_MAX_EQUATIONS];
  int n_typed = model->list_laws != NULL ? model->list_laws (&answer->problem, facts->pool, typed, about) : 0;

  for (int i = 0; i < n_typed; i++)
    add_law (facts, stage, typed[i], &about[i]);
  for (int i = 0; i < model->n_equations; i++)
    if (kl_equation_is_in_force (&model->equations[i], solution->tags))
      add_law (facts, stage, kl_model_get_relations (model, answer->axis)[i], &model->equations[i]);
  for (const KlStep *step = solution->steps; step < solution->steps + solution->n_steps; step++)
    for (KlMask rest = stage->facts[step->quantity] != KL_NO_FACT ? step->inputs : 0; rest != 0;
         rest &= rest - 1)
      if (stage->facts[kl_mask_first (rest)] != KL_NO_FACT)
        kl_facts_add_ancestors (facts, stage->facts[step->quantity],
                                KL_BIT (stage->facts[kl_mask_first (rest)]));
}

/* A height or a position may be measured from where the body starts. */
static void
set_origins (KlFacts *facts, const KlFactStage *stage)
{
  static const char *const positions[][2] = { { "y0", "y0" }, { "y", "y0" },      { "y_max", "y0" },
                                              { "x0", "x0" }, { "y_wall", "y0" }, { "x", "x0" } };
  const KlModel *model = stage->answer->problem.model;

  for (guint i = 0; i < G_N_ELEMENTS (positions); i++)
    {
      int q = kl_model_find_quantity (model, positions[i][0]),
          start = kl_model_find_quantity (model, positions[i][1]);

      if (q != KL_NO_QUANTITY && start != KL_NO_QUANTITY && stage->facts[q] != KL_NO_FACT)
        {
          facts->of[stage->facts[q]].origin = stage->facts[start];
          facts->of[stage->facts[q]].is_height = positions[i][0][0] == 'y';
        }
    }
}

void
kl_facts_add_stage (KlFacts *facts, const KlStageSource *source)
{
  Completed first = complete (source->answers[0][0], MAX (source->chosen, 0), 0);
  KlFactStage stage = { first.answer, first.solution };
  const KlModel *model = source->typed->model;

  for (int q = 0; q < KL_MAX_QUANTITIES; q++)
    {
      stage.facts[q] = KL_NO_FACT;
      if (q >= model->n_quantities || !kl_values_know (&get_solution (&first)->values, q))
        continue;

      KlFact fact = describe (source, &first, q);
      int shared = source->shared != NULL ? source->shared[q] : KL_NO_FACT;
      fact.stage = (int) facts->stages->len;
      if (source->name != NULL)
        fact.path = kl_pool_adopt (facts->pool, g_strjoin (".", source->name, fact.name, NULL));
      if (source->part > 0 && !fact.is_gravity)
        fact.symbol = kl_pool_adopt (facts->pool, dup_numbered (fact.symbol, source->part));
      stage.facts[q] = shared != KL_NO_FACT ? shared : kl_facts_add (facts, fact);
      if (shared != KL_NO_FACT && facts->of[shared].stage < 0)
        {
          const KlFact *own = &facts->of[shared];

          fact.source = own->source;
          fact.unit = own->unit;
          fact.path = own->path;
          fact.ancestors = own->ancestors;
          fact.is_stated = FALSE;
          facts->of[shared] = fact;
        }
    }
  g_array_append_val (facts->stages, stage);
  add_values (facts, source, &stage, &first);
  for (int q = 0; q < model->n_quantities; q++)
    if (stage.facts[q] != KL_NO_FACT)
      add_spellings (facts, source, q, stage.facts[q]);
  set_origins (facts, &stage);
  guint first_law = facts->laws->len;
  add_laws (facts, &stage);
  for (guint i = first_law; source->heading != NULL && i < facts->laws->len; i++)
    {
      KlLaw *law = &g_array_index (facts->laws, KlLaw, i);

      law->why = kl_pool_adopt (facts->pool, g_strjoin (". ", source->heading, law->why, NULL));
    }
}
