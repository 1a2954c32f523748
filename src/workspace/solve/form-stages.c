#include "workspace/solve/form-stages.h"

#define FIRST(part) KL_STAGE_QUANTITY (1, KL_STAGE_##part)

/* What a single stage's quantities are in a trip. One that a stage lacks is replaced by a value that it led
 * to: the first of these that was not typed. */
static const struct
{
  int single, trip;
  int stand_ins[3];
} counterparts[] = {
  { KL_KINEMATICS_X0, KL_TRIP_X0 },
  { KL_KINEMATICS_V0, KL_TRIP_V0 },
  { KL_KINEMATICS_V, FIRST (V) },
  { KL_KINEMATICS_A, FIRST (A) },
  { KL_KINEMATICS_T, FIRST (T) },
  { KL_KINEMATICS_DX, FIRST (DX) },
  { KL_KINEMATICS_DISTANCE, FIRST (DISTANCE) },
  { KL_KINEMATICS_X, KL_NO_QUANTITY, { KL_KINEMATICS_DX, KL_KINEMATICS_X0, KL_KINEMATICS_X0 } },
  { KL_KINEMATICS_V_AVG, KL_NO_QUANTITY, { KL_KINEMATICS_T, KL_KINEMATICS_DX, KL_KINEMATICS_V } },
};

gboolean
kl_problem_form_can_add_stage (const KlProblemForm *form)
{
  return form->solvable->model == &kl_kinematics_model
         || (form->solvable->model == &kl_trip_model && form->n_stages < KL_MAX_STAGES);
}

KlMask
kl_problem_form_get_signed_totals (const KlProblemForm *form)
{
  const KlSolution *solution = form->n_stages > 0 ? kl_problem_form_get_solution (form) : NULL;

  return solution != NULL && kl_values_know (&solution->values, KL_TRIP_DX)
                 && kl_values_get_or (&solution->values, KL_TRIP_DISTANCE, -1)
                        != solution->values.of[KL_TRIP_DX].value
             ? KL_BIT (KL_TRIP_DX) | KL_BIT (KL_TRIP_V_AVG)
             : 0;
}

static void
begin_edit (KlProblemForm *trip)
{
  kl_history_record (&trip->history, trip, KL_EDIT_ALONE);
  trip->is_edited = TRUE;
}

/* Takes @text, which may be NULL. */
static void
put_text (KlProblemForm *trip, int quantity, char *text, guint typed_at)
{
  g_free (trip->texts[quantity]);
  trip->texts[quantity] = text;
  trip->typed_at[quantity] = typed_at;
  kl_field_clear (&trip->fields[quantity]);
}

static int
find_counterpart (int single)
{
  guint i = 0;

  while (counterparts[i].single != single)
    i++;
  return counterparts[i].trip;
}

static void
put_stand_in (KlProblemForm *trip, const KlProblemForm *single, const int *stand_ins)
{
  const KlSolution *solution = kl_problem_form_get_solution (single);

  for (guint i = 0; solution != NULL && i < G_N_ELEMENTS (counterparts[0].stand_ins); i++)
    {
      int quantity = find_counterpart (stand_ins[i]);

      if (trip->texts[quantity] != NULL || !kl_values_know (&solution->values, stand_ins[i]))
        continue;
      put_text (trip, quantity,
                kl_kind_format_short (kl_trip_model.quantities[quantity].kind,
                                      solution->values.of[stand_ins[i]].value,
                                      (KlNotation){ trip->lesson_state->notation.system, 6 }),
                trip->n_typed++);
      return;
    }
}

/* Of two solutions, the one that was picked for the single stage. */
static void
pick_same_solution (KlProblemForm *trip, const KlSolution *picked)
{
  KlProblem problem;

  trip->solution = 0;
  if (picked == NULL || !kl_problem_form_read (trip, &problem))
    return;

  g_autoptr (KlAnswer) answer = kl_solve (&problem);
  double least = INFINITY;
  for (guint i = 0; i < answer->solutions->len; i++)
    {
      const KlValues *values = &kl_answer_get_solution (answer, i)->values;
      double difference = 0;

      for (guint c = 0; c < G_N_ELEMENTS (counterparts); c++)
        difference += fabs (kl_values_get_or (values, counterparts[c].trip, 0)
                            - kl_values_get_or (&picked->values, counterparts[c].single, 0));
      trip->solution = difference < least ? i : trip->solution;
      least = MIN (least, difference);
    }
}

void
kl_problem_form_start_trip (KlProblemForm *trip, const KlProblemForm *single)
{
  const KlProblem *problem = kl_problem_form_get_problem (single);

  begin_edit (trip);
  for (int q = 0; q < kl_trip_model.n_quantities; q++)
    put_text (trip, q, NULL, 0);
  trip->n_stages = 1;
  trip->body = single->body;
  trip->n_typed = MAX (trip->n_typed, single->n_typed);
  for (guint i = 0; i < G_N_ELEMENTS (counterparts); i++)
    if (counterparts[i].trip != KL_NO_QUANTITY)
      put_text (trip, counterparts[i].trip, g_strdup (single->texts[counterparts[i].single]),
                single->typed_at[counterparts[i].single]);
    else if (problem != NULL && kl_problem_find_given (problem, counterparts[i].single) != NULL)
      put_stand_in (trip, single, counterparts[i].stand_ins);
  kl_problem_form_add_stage (trip);
  pick_same_solution (trip, kl_problem_form_get_solution (single));
}

void
kl_problem_form_add_stage (KlProblemForm *trip)
{
  if (trip->n_stages == KL_MAX_STAGES)
    return;
  begin_edit (trip);
  trip->n_stages++;
}

void
kl_problem_form_remove_stage (KlProblemForm *trip, int stage)
{
  if (trip->n_stages < MAX (stage, 2))
    return;
  begin_edit (trip);
  for (int q = KL_STAGE_QUANTITY (stage, 0); q < KL_TRIP_T; q++)
    {
      int later = q + KL_N_STAGE_PARTS;

      if (later < KL_TRIP_T)
        put_text (trip, q, g_steal_pointer (&trip->texts[later]), trip->typed_at[later]);
      else
        put_text (trip, q, NULL, 0);
    }
  trip->n_stages--;
}
