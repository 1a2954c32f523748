/* Gives the lines of a system their results. They are run again with numbers for the unknowns, so that they
 * carry units, notes and uncertainties as any line does. What is not one number is then marked as open. */
#include <glib/gi18n-lib.h>

#include "physics/expr/plain-text.h"
#include "physics/expr/write.h"
#include "physics/sheet/run.h"
#include "physics/sheet/search.h"
#include "physics/sheet/system-working.h"

typedef struct
{
  KlSheetRun *run;
  KlSheetSystem *system;
  const KlSystemState *state;
  GArray *effects;
  KlLineTrees *formulas;
  KlSheetLine *last_condition; /* or else the first line */
} Job;

static KlValue
get_value (const Job *job, KlOpenName reference)
{
  guint index = reference.line->index;
  double centre = job->state->lines[index].of[reference.quantity];
  KlValue value = reference.line->kind == KL_OPEN_STAGE
                      ? (KlValue){ .dimension = kl_open_name_get_dimension (reference), .has_units = TRUE }
                      : reference.line->conversion->value;

  value.si = centre;
  for (guint i = 0; i < job->effects->len; i++)
    {
      const KlSourceEffect *effect = &g_array_index (job->effects, KlSourceEffect, i);
      double change =
          effect->above != NULL && effect->below != NULL
              ? (effect->above[index].of[reference.quantity] - effect->below[index].of[reference.quantity])
                    / 2
              : 0;

      if (fabs (change) > 1e-13 * fabs (centre))
        kl_value_add_source (&value, (KlErrorSource){ effect->source, change / effect->amount }, NULL);
    }
  return value;
}

static void
give_unknown (const Job *job, KlOpenLine *unknown)
{
  KlConversion *conversion = unknown->line->conversion =
      g_memdup2 (unknown->conversion, sizeof (KlConversion));

  conversion->value = get_value (job, (KlOpenName){ unknown });
  conversion->result = kl_unit_from_si (&conversion->target, conversion->value.si);
  conversion->uncertainty =
      (double) (kl_value_get_uncertainty (&conversion->value) / kl_unit_get_factor (&conversion->target));
  unknown->line->kind = KL_SHEET_VALUE;
  unknown->line->has_target = TRUE;
}

static void
run_stage (const Job *job, KlOpenLine *stage)
{
  const KlLineState *state = &job->state->lines[stage->index];
  g_autofree KlStageReading *reading = g_new0 (KlStageReading, 1);

  *reading = (KlStageReading){ job->state->plan->cases[stage->index].axis,
                               job->state->plan->cases[stage->index].freed, state->solution, state->extra };
  for (KlMask rest = state->extra; rest != 0; rest &= rest - 1)
    reading->values[kl_mask_first (rest)] = get_value (job, (KlOpenName){ stage, kl_mask_first (rest) });
  job->run->reading = reading;
  kl_sheet_run_line (job->run, stage->line);
  job->run->reading = NULL;
}

static KlMath *
write_variable (int variable, gconstpointer data)
{
  return kl_open_name_write (((const KlSheetSystem *) data)->variables[variable]);
}

static void
describe_formula (const Job *job, const KlExpr *formula, KlSheetOpenResult *result)
{
  const KlSheetSystem *system = job->system;
  g_auto (GStrv) names = g_new0 (char *, system->n_variables + 1);
  g_autoptr (KlMath) math = kl_expr_write (formula, write_variable, system);

  for (int v = 0; v < system->n_variables; v++)
    names[v] = kl_open_name_dup_text (system->variables[v]);
  result->formula = kl_expr_to_plain_text (formula, (const char *const *) names);
  result->text = kl_math_to_text (math);
}

static void
describe_choices (const Job *job, KlOpenName reference, KlSheetOpenResult *result)
{
  GString *list = g_string_new (NULL);

  for (guint s = 0; s < kl_sheet_system_count_solutions (job->system); s++)
    {
      double value =
          kl_sheet_system_get_state (job->system, s)->lines[reference.line->index].of[reference.quantity];
      g_autofree char *amount = kl_open_name_dup_amount (reference, value, job->system->wording.notation);

      g_array_append_val (result->values, value);
      g_string_append_printf (list, "%s%s", s > 0 ? _ (" or ") : "", amount);
    }
  result->text = g_string_free (list, FALSE);
}

static void
add_open_result (const Job *job, KlOpenName reference)
{
  const KlExpr *formula = job->formulas[reference.line->index][reference.quantity];
  KlSheetOpenResult result = { kl_open_name_dup_text (reference), reference.quantity,
                               .values = g_array_new (FALSE, FALSE, sizeof (double)),
                               .is_used = reference.line->kind != KL_OPEN_STAGE
                                          || kl_mask_has (reference.line->needed, reference.quantity) };
  int variable = kl_sheet_system_find_variable (job->system, reference.line, reference.quantity);
  g_autofree char *open = kl_sheet_system_dup_names (job->system, job->state->solution.pinned);

  if (kl_mask_has (kl_sheet_system_get_numbered (job->system, reference.line->index), reference.quantity))
    describe_choices (job, reference, &result);
  else if (variable >= 0 && kl_mask_has (job->state->solution.pinned, variable))
    result.text = g_strdup (_ ("any value"));
  else if (formula != NULL)
    describe_formula (job, formula, &result);
  else
    result.text = g_strdup_printf (_ ("depends on %s, with no one formula"), open);
  g_array_append_val (reference.line->line->open_results, result);
}

static void
mark_open (const Job *job, KlOpenLine *open)
{
  KlSheetLine *line = open->line;
  KlMask fixed = kl_sheet_system_get_fixed (job->system, open->index);
  KlMask loose = line->kind == KL_SHEET_VALUE   ? ~fixed & 1
                 : line->kind == KL_SHEET_STAGE ? line->stage->settled & ~fixed
                                                : 0;

  if (loose == 0)
    return;
  line->open_results = kl_sheet_open_results_new ();
  for (KlMask rest = loose; rest != 0; rest &= rest - 1)
    add_open_result (job, (KlOpenName){ open, kl_mask_first (rest) });
  if (line->kind == KL_SHEET_VALUE)
    line->kind = KL_SHEET_OPEN;
  else
    {
      /* Its answer is that of one sample or one solution, and so are its notes. */
      line->stage->settled &= fixed;
      line->stage->differing = 0;
      g_ptr_array_set_size (line->notes, 0);
    }
}

static void
block (KlSheetLine *line, guint by)
{
  line->kind = KL_SHEET_BLOCKED;
  line->shares_failure = TRUE;
  g_free (line->cause);
  line->cause = g_strdup_printf (_ ("This is solved together with line %u, which has no result."), by);
}

/* Too few equations are no fault where the sheet asks for a value in terms of the rest, or where they cancel.
 */
static void
say_what_is_open (const Job *job)
{
  const KlSheetSystem *system = job->system;
  KlMask open = 0, pinned = job->state->solution.pinned;
  gboolean has_result = FALSE, asks = FALSE;
  guint faulty = 0;

  for (int v = 0; v < system->n_variables; v++)
    if (kl_mask_has (job->state->plan->variables, v) && (v < system->n_declared || system->n_declared == 0))
      {
        gboolean is_fixed =
            kl_mask_has (kl_sheet_system_get_numbered (system, system->variables[v].line->index),
                         system->variables[v].quantity);

        open |= is_fixed ? 0 : KL_BIT (v);
        has_result |= is_fixed;
      }
  for (guint i = 0; i < system->lines->len; i++)
    {
      const KlOpenLine *line = kl_sheet_system_get_line (system, i);

      faulty = MAX (faulty, line->faulty_user);
      asks |= (line->kind == KL_OPEN_VALUE && !line->is_tested)
              || (line->kind == KL_OPEN_STAGE && line->problem->wanted != 0);
    }
  if (pinned == 0 || open == 0 || asks || (has_result && (open & ~pinned) == 0))
    return;

  KlSheetLine *line = job->last_condition;
  if (faulty != 0)
    {
      block (line, faulty);
      return;
    }

  g_autofree char *names = kl_sheet_system_dup_names (system, open);

  line->kind = KL_SHEET_NO_RESULT;
  line->outcome = KL_OUTCOME_NEEDS_MORE;
  g_free (line->cause);
  line->cause = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "This is not enough to find %s. Add %d more equation.",
                   "This is not enough to find %s. Add %d more equations.", kl_mask_count (pinned)),
      names, kl_mask_count (pinned));
}

/* "dy = h" in a fall makes h a height above the start, where a depth was most likely meant. */
static void
note_negative_unknown (const Job *job, const KlOpenLine *stage)
{
  const KlModel *model = stage->problem->model;

  for (KlMask rest = stage->open & model->directions.turned;
       rest != 0 && stage->problem->positive == KL_AXIS_UNSTATED; rest &= rest - 1)
    {
      int q = kl_mask_first (rest);

      if (stage->givens[q]->kind == KL_EXPR_VARIABLE && model->quantities[q].kind == KL_KIND_LENGTH
          && job->state->lines[stage->index].of[q] < 0
          && kl_problem_find_given (stage->problem, q)->direction.sign == 0
          && job->state->solution.pinned == 0)
        {
          g_autofree char *name = kl_open_name_dup_text (
              kl_open_line_get_reference (stage, kl_mask_first (stage->givens[q]->variables)));

          /* Translators: a name, a whole sentence such as "Up is positive.", and the name again. */
          g_ptr_array_add (
              stage->line->notes,
              g_strdup_printf (_ ("%s comes out negative. %s If it is a distance, write -%s here."), name,
                               kl_model_get_signs (model, job->state->plan->cases[stage->index].axis), name));
        }
    }
}

static void
note_stage (const Job *job, const KlOpenLine *stage)
{
  const KlStageCase *reading = &job->state->plan->cases[stage->index];
  g_autofree char *freed = kl_model_join_names (stage->problem->model, reading->freed);

  if (reading->axis == KL_AXIS_DOWN && stage->problem->positive == KL_AXIS_UNSTATED)
    g_ptr_array_add (stage->line->notes,
                     g_strdup_printf (_ ("It moves %s, so that is positive."),
                                      kl_model_get_way (stage->problem->model, NULL, KL_AXIS_DOWN)));
  if (reading->freed != 0)
    g_ptr_array_add (stage->line->notes, g_strdup_printf (_ ("Inferred, not assumed: %s."), freed));
  note_negative_unknown (job, stage);
}

static gboolean
has_formulas (const Job *job)
{
  const KlSheetSystem *system = job->system;

  for (KlMask rest = job->state->plan->variables & ~job->state->solution.pinned; rest != 0; rest &= rest - 1)
    {
      KlOpenName name = system->variables[kl_mask_first (rest)];

      if (!kl_mask_has (kl_sheet_system_get_numbered (system, name.line->index), name.quantity))
        return TRUE;
    }
  return FALSE;
}

static void
add_notes (const Job *job)
{
  const KlSheetSystem *system = job->system;
  GPtrArray *notes = job->last_condition->notes;
  gboolean is_numerical = FALSE, is_rough = FALSE;

  for (guint i = 0; i < system->lines->len; i++)
    {
      const KlOpenLine *line = kl_sheet_system_get_line (system, i);

      if (line->kind == KL_OPEN_STAGE)
        note_stage (job, line);
      else if (line->kind == KL_OPEN_CONDITION && (system->unneeded & kl_open_line_get_mark (line)) != 0)
        g_ptr_array_add (
            line->line->notes,
            g_strdup (
                _ ("This is not needed. It agrees with the other lines as far as its written digits go.")));
    }
  for (const KlGroupStep *step = job->state->solution.last; step != NULL; step = step->previous)
    is_numerical |= step->kind != KL_GROUP_STEP_EXPRESS && step->formula == NULL
                    && (step->found == NULL || step->found->method == KL_ROOTS_NUMERICAL);
  for (guint i = 0; i < job->effects->len; i++)
    is_rough |= g_array_index (job->effects, KlSourceEffect, i).above == NULL
                || g_array_index (job->effects, KlSourceEffect, i).below == NULL;
  if (is_numerical)
    g_ptr_array_add (notes, g_strdup (system->faults.is_partial
                                          ? _ ("The solution is numerical, and there may be others.")
                                          : _ ("The solution is numerical.")));
  if (kl_sheet_system_count_solutions (system) > 1)
    g_ptr_array_add (notes, g_strdup (!has_formulas (job)
                                          ? _ ("More than one solution fits. Add an inequality to choose.")
                                          : _ ("More than one solution fits, and the formulas are those of "
                                               "the first. Add an inequality to choose.")));
  if (is_rough)
    g_ptr_array_add (
        notes,
        g_strdup (
            _ ("An uncertainty is left out, since these lines have a solution at its exact value only.")));
}

static void
give_results (Job *job)
{
  KlSheetSystem *system = job->system;
  KlSheet *sheet = job->run->sheet;
  g_autoptr (GArray) effects = kl_sheet_system_measure_effects (system);
  GPtrArray *working = NULL;

  job->state = kl_sheet_system_get_state (system, 0);
  job->effects = effects;
  job->formulas = kl_sheet_system_compose (system);
  if (sheet->workings->len < KL_SHEET_STAGES_WITH_STEPS)
    g_ptr_array_add (sheet->workings, working = kl_sheet_system_new_working (system, job->formulas));
  for (guint i = 0; i < system->lines->len; i++)
    {
      KlOpenLine *line = kl_sheet_system_get_line (system, i);

      line->line->working = working != NULL && working->len > 0 ? working : NULL;
      if (line->kind == KL_OPEN_UNKNOWN)
        give_unknown (job, line);
      else if (line->kind == KL_OPEN_CONDITION)
        line->line->kind = KL_SHEET_CONDITION;
      else if (line->kind == KL_OPEN_STAGE)
        run_stage (job, line);
      else
        kl_sheet_run_line (job->run, line->line);
    }
  for (guint i = 0; i < system->lines->len && (system->states->len > 1 || job->state->solution.pinned != 0);
       i++)
    mark_open (job, kl_sheet_system_get_line (system, i));
  job->last_condition->offers_working = job->last_condition->working != NULL;
  add_notes (job);
  say_what_is_open (job);
  job->effects = NULL;
}

static void
give_failure (const KlSheetSystem *system)
{
  const KlOpenLine *blamed;
  KlOutcome outcome;
  char *cause = kl_sheet_system_dup_failure (system, &outcome, &blamed);

  g_free (blamed->line->cause);
  blamed->line->kind = system->is_too_large ? KL_SHEET_BAD : KL_SHEET_NO_RESULT;
  blamed->line->outcome = outcome;
  blamed->line->cause = cause;
  for (guint i = 0; i < system->lines->len; i++)
    {
      KlSheetLine *line = kl_sheet_system_get_line (system, i)->line;

      if (line->kind == KL_SHEET_OPEN)
        block (line, blamed->line->number);
    }
}

gboolean
kl_sheet_run_settle (KlSheetRun *run, GPtrArray *lines, gboolean only_if_fixed)
{
  g_autofree KlSheetSystem *system = g_new (KlSheetSystem, 1);
  Job job = { run, system, .last_condition = ((KlOpenLine *) lines->pdata[0])->line };
  gboolean has_system = FALSE;

  for (guint i = 0; i < lines->len; i++)
    {
      const KlOpenLine *line = lines->pdata[i];

      has_system |= line->kind == KL_OPEN_UNKNOWN || line->kind == KL_OPEN_CONDITION;
      job.last_condition = line->kind == KL_OPEN_CONDITION ? line->line : job.last_condition;
    }
  /* Nothing could fix what these lines use, so each says so as it would in any sheet. */
  for (guint i = 0; i < lines->len && !has_system && !only_if_fixed; i++)
    if (!((KlOpenLine *) lines->pdata[i])->is_worked_out)
      kl_sheet_run_line (run, ((KlOpenLine *) lines->pdata[i])->line);
  if (!has_system)
    return !only_if_fixed;

  kl_sheet_system_init (system, lines, run->sheet->wording);
  kl_sheet_system_solve (system);

  gboolean is_done =
      !only_if_fixed
      || (system->states->len == 1 && kl_sheet_system_get_state (system, 0)->solution.pinned == 0);
  if (is_done && system->states->len > 0)
    give_results (&job);
  else if (is_done)
    give_failure (system);
  kl_sheet_system_clear (system);
  return is_done;
}
