/* Chooses the steps that are worth showing, and their order. */
#include "physics/solve/working.h"

#include <glib/gi18n-lib.h>

/* A coefficient, an angle to the surface, or a normal force. */
static gboolean
is_of_surface (const KlModel *model, int quantity)
{
  KlKind kind = model->quantities[quantity].kind;

  return kind == KL_KIND_NUMBER || kind == KL_KIND_ANGLE || quantity == kl_model_find_quantity (model, "N");
}

static KlValues
find_unspoken (const KlWorkingWriter *writer, KlMask results)
{
  const KlSolution *solution = writer->solution;
  KlMask given = kl_problem_get_given (&writer->answer->problem);
  KlValues zeros = { 0 };

  for (int q = 0; writer->is_upright && q < writer->model->n_quantities; q++)
    given &= is_of_surface (writer->model, q) ? ~KL_BIT (q) : given;

  for (int q = 0; q < writer->model->n_quantities; q++)
    if (kl_values_know (&solution->values, q) && solution->values.of[q].value == 0
        && !kl_mask_has (given | results, q)
        && (kl_values_know (&writer->answer->premises, q) || writer->model->quantities[q].is_unspoken_at_zero
            || (writer->is_upright && is_of_surface (writer->model, q))))
      kl_values_set (&zeros, q, 0);
  return zeros;
}

static void
explain_regime (KlWorkingWriter *writer)
{
  const KlSolution *solution = writer->solution;
  KlValues upright = kl_model_turn_values (writer->model, solution->axis, &solution->values);
  char *reason =
      writer->model->dup_regime_reason (&upright, solution->regime->tags, writer->wording.notation);

  if (reason != NULL)
    g_ptr_array_add (kl_working_open_step (writer->steps, _ (writer->model->regime_question))->remarks,
                     reason);
}

/* Steps about no one stage come after those of every stage. */
static guint
get_place (const KlStep *step)
{
  return (guint) step->equation->stage - 1;
}

/* The first step that is left; but one of an earlier stage goes ahead of it if it can, and so does one with
 * the same reason as the last. */
static const KlStep *
choose_next (const KlSolution *solution, KlMask left, const KlStep *last)
{
  const KlStep *first = NULL;

  for (const KlStep *step = solution->steps; step < solution->steps + solution->n_steps; step++)
    {
      if (!kl_mask_has (left, step->quantity))
        continue;
      if (last != NULL && g_str_equal (step->equation->why, last->equation->why)
          && get_place (step) == get_place (last) && (step->inputs & left) == 0)
        return step;
      if (first == NULL || (get_place (step) < get_place (first) && (step->inputs & left) == 0))
        first = step;
    }
  return first;
}

GPtrArray *
kl_working_new (const KlAnswer *answer, guint solution, KlMask wanted, KlWording wording)
{
  const KlSolution *solved = kl_answer_get_solution (answer, solution);
  KlMask results = (wanted != 0 ? wanted : ~solved->assumed) & solved->values.known & ~answer->premises.known;

  if (answer->problem.model->new_working != NULL)
    return answer->problem.model->new_working (answer, solution, results, wording);

  g_autoptr (KlPool) pool = kl_pool_new ();
  KlWorkingWriter writer = { answer,       answer->problem.model,
                             solved,       wording,
                             .pool = pool, .steps = g_ptr_array_new_with_free_func (kl_working_step_free) };
  KlMask needed = results, left = 0;
  gboolean owes_regime = solved->regime != NULL && answer->problem.choice == KL_NO_CHOICE
                         && writer.model->dup_regime_reason != NULL;

  writer.read_out = wording.notation;
  if (wording.notation.system == KL_UNITS_US)
    writer.wording.notation.system = KL_UNITS_US_COHERENT;
  writer.is_upright = kl_model_is_upright (writer.model, &answer->premises);
  writer.unspoken = find_unspoken (&writer, results);
  for (int i = solved->n_steps - 1; i >= 0; i--)
    if (kl_mask_has (needed & ~writer.unspoken.known, solved->steps[i].quantity))
      {
        needed |= solved->steps[i].inputs;
        left |= KL_BIT (solved->steps[i].quantity);
      }

  kl_working_writer_add_conversions (&writer, needed);
  for (const KlStep *step = NULL; (step = choose_next (solved, left, step)) != NULL;
       left &= ~KL_BIT (step->quantity))
    {
      /* The case is argued just before the first step that rests on it. */
      if (owes_regime
          && ((step->equation->tags & solved->regime->tags) != 0
              || (step->inputs & writer.unspoken.known & ~answer->premises.known) != 0))
        {
          explain_regime (&writer);
          owes_regime = FALSE;
        }
      kl_working_writer_add_step (&writer, step, kl_mask_has (results, step->quantity));
    }
  return writer.steps;
}

GPtrArray *
kl_working_copy (const GPtrArray *working)
{
  GPtrArray *copy = g_ptr_array_new_with_free_func (kl_working_step_free);

  for (guint i = 0; i < working->len; i++)
    {
      const KlWorkingStep *step = working->pdata[i];
      KlWorkingStep *twin = kl_working_open_step (copy, step->why);

      twin->quantity = step->quantity;
      for (guint j = 0; j < step->lines->len; j++)
        g_ptr_array_add (twin->lines, kl_math_copy (step->lines->pdata[j]));
      for (guint j = 0; j < step->remarks->len; j++)
        g_ptr_array_add (twin->remarks, g_strdup (step->remarks->pdata[j]));
    }
  return copy;
}

char *
kl_working_to_text (const GPtrArray *working)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < working->len; i++)
    {
      const KlWorkingStep *step = working->pdata[i];

      g_string_append_printf (text, "%u. %s\n", i + 1, step->why);
      for (guint j = 0; j < step->lines->len; j++)
        {
          g_autofree char *line = kl_math_to_text (step->lines->pdata[j]);

          g_string_append_printf (text, "     %s\n", line);
        }
      for (guint j = 0; j < step->remarks->len; j++)
        g_string_append_printf (text, "   %s\n", (const char *) step->remarks->pdata[j]);
    }
  g_string_replace (text, "\u00a0", " ", 0);
  return g_string_free (text, FALSE);
}
