#include "workspace/reading/settle.h"

#include "workspace/reading/target.h"

/* Of a number that one step hands to the next. */
#define FIGURES 6

void
kl_read_step_aim (KlReadStep *step, const KlModel *model, const char *meaning)
{
  KlTarget target = kl_target_read (model, meaning);

  step->asked = target.quantity;
  step->is_size = target.is_size;
}

static const char *
write_amount (const KlProblemReading *reading, int quantity, double value)
{
  return kl_pool_adopt (reading->pool, kl_kind_format_short (reading->model->quantities[quantity].kind, value,
                                                             (KlNotation){ KL_UNITS_SI, FIGURES }));
}

/* The step that a value such as "step1.a" comes from; or NULL. */
static const KlReadStep *
find_source (const KlProblemReading *reading, const char *value)
{
  for (guint i = 0; i < reading->steps->len; i++)
    {
      const KlReadStep *step = kl_problem_reading_get_step (reading, i);
      g_autofree char *prefix = g_strdup_printf ("step%d.", step->stage);

      if (g_str_has_prefix (value, prefix))
        return step;
    }
  return NULL;
}

/* What the earlier step was given still comes from the text. */
static KlProposed
carry_over (KlReadStep *step, const KlProblemReading *reading, const KlReadStep *source, KlProposed given)
{
  const char *name = strchr (given.value, '.') + 1;
  const KlProposed *earlier = kl_givens_find (&source->givens, name);
  int from = kl_model_find_quantity (reading->model, name),
      to = kl_model_find_quantity (reading->model, given.name);

  if (from == KL_NO_QUANTITY || to == KL_NO_QUANTITY)
    return given;
  if (earlier == NULL || kl_mask_has (source->carried, from))
    step->carried |= KL_BIT (to);
  if (earlier != NULL)
    return (KlProposed){ given.name, earlier->value, earlier->mention, earlier->pattern, earlier->phrase };
  return (KlProposed){ given.name, write_amount (reading, to, source->values.of[from].value) };
}

void
kl_read_step_take_givens (KlReadStep *step, const KlProblemReading *reading, const KlGivens *proposed)
{
  for (const KlProposed *given = proposed->of; given < proposed->of + proposed->count; given++)
    {
      const KlReadStep *source = find_source (reading, given->value);

      if (!kl_proposed_is_open (given))
        kl_givens_add (&step->givens, source != NULL ? carry_over (step, reading, source, *given) : *given);
    }
}

void
kl_read_step_take_solution (KlReadStep *step, const KlSheet *sheet)
{
  g_autofree char *name = g_strdup_printf ("step%d", step->stage);
  const KlSheetStage *stage = kl_sheet_find_line (sheet, name)->stage;

  step->is_solved = TRUE;
  step->solution = stage->solution;
  step->values = kl_answer_get_solution (stage->answer, stage->solution)->values;
}

void
kl_read_step_count_from_start (KlReadStep *step, const KlProblemReading *reading)
{
  static const char *const heights[] = { "y", "y_max", "y0" };
  const KlModel *model = reading->model;
  double start = kl_values_get_or (&step->values, kl_model_find_quantity (model, "y0"), 0);

  step->counts_from_start = start != 0;
  for (guint i = 0; step->counts_from_start && i < G_N_ELEMENTS (heights); i++)
    {
      int quantity = kl_model_find_quantity (model, heights[i]);
      gboolean is_needed = kl_givens_find (&step->givens, heights[i]) != NULL
                           || (i == 0 && kl_values_know (&step->values, quantity));

      step->values.of[quantity].value -= start;
      kl_givens_remove (&step->givens, heights[i]);
      if (!is_needed || quantity == step->asked)
        continue;
      kl_givens_add (
          &step->givens,
          (KlProposed){ heights[i], write_amount (reading, quantity, step->values.of[quantity].value) });
      step->carried |= KL_BIT (quantity);
    }
}
