#include "cli/solve-symbols.h"

#include "cli/solve-output.h"
#include "physics/solve/symbols-working.h"
#include "physics/solve/working.h"

JsonObject *
kl_json_new_formulas (const KlSymbolicAnswer *answer, guint solution, KlMask quantities)
{
  JsonObject *formulas = json_object_new ();

  for (KlMask rest = quantities & kl_symbolic_answer_get_found (answer, solution); rest != 0;
       rest &= rest - 1)
    {
      g_autofree char *text = kl_symbolic_answer_dup_plain_text (answer, solution, kl_mask_first (rest));

      kl_json_add_text (formulas, answer->problem.model->quantities[kl_mask_first (rest)].name, text);
    }
  return formulas;
}

static JsonObject *
new_reply (const KlSymbolicAnswer *answer, const char *message)
{
  const KlModel *model = answer->problem.model;
  const KlAnswer *sample = answer->sample;
  JsonObject *reply = kl_json_new_solve_reply (answer->outcome, message, sample);
  JsonArray *others = json_array_new (), *steps = json_array_new ();

  json_object_set_object_member (reply, "formulas",
                                 message == NULL ? kl_json_new_formulas (answer, 0, ~(KlMask) 0)
                                                 : json_object_new ());
  for (guint i = 0; message == NULL && i < answer->solutions->len; i++)
    {
      g_autoptr (GPtrArray) working =
          kl_symbolic_working_new (answer, i, answer->problem.wanted, kl_solve_wording);

      kl_json_add_steps (steps, working, i);
      if (i > 0)
        json_array_add_object_element (others, kl_json_new_formulas (answer, i, ~(KlMask) 0));
    }
  json_object_set_array_member (reply, "other_formulas", others);
  json_object_set_array_member (reply, "symbols", kl_json_new_names (model, answer->symbols));
  json_object_set_array_member (reply, "solutions", json_array_new ());
  kl_json_add_interpretation (reply, model, sample->axis, sample->assumed & ~answer->symbols,
                              sample->inferred);
  json_object_set_array_member (reply, "rejected", json_array_new ());
  json_object_set_array_member (reply, "steps", steps);
  return reply;
}

static void
print_text (const KlSymbolicAnswer *answer, gboolean with_steps)
{
  const KlProblem *problem = &answer->problem;
  g_autofree char *assumptions = kl_symbolic_answer_dup_assumptions (answer, kl_solve_wording);

  for (guint i = 0; i < answer->solutions->len; i++)
    {
      g_autoptr (GPtrArray) working =
          with_steps ? kl_symbolic_working_new (answer, i, problem->wanted, kl_solve_wording) : NULL;

      kl_cli_print_solution_start (i, answer->solutions->len, working);
      for (KlMask rest =
               kl_symbolic_answer_get_found (answer, i) & (problem->wanted ?: ~answer->sample->assumed);
           rest != 0; rest &= rest - 1)
        {
          g_autoptr (KlMath) math = kl_symbolic_answer_write (answer, i, kl_mask_first (rest));
          g_autofree char *formula = kl_math_to_text (math);

          kl_cli_print ("%10s = %s\n", problem->model->quantities[kl_mask_first (rest)].name, formula);
        }
    }
  if (assumptions != NULL)
    kl_cli_print ("%s\n", assumptions);
}

KlExit
kl_cli_solve_in_symbols (const KlProblem *problem, gboolean as_json, gboolean with_steps, GPtrArray *notes)
{
  g_autoptr (KlSymbolicAnswer) answer = kl_solve_in_symbols (problem);
  g_autofree char *message = kl_symbolic_answer_dup_message (answer, kl_solve_wording);
  g_autoptr (JsonObject) reply = as_json ? new_reply (answer, message) : NULL;

  kl_symbolic_answer_add_notes (answer, kl_solve_wording, notes);
  if (!as_json && message == NULL)
    print_text (answer, with_steps);
  return kl_cli_end_solve (answer->outcome, reply, message, notes);
}
