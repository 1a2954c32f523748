#include "cli/command.h"
#include "cli/read-problem.h"
#include "cli/solve-output.h"
#include "cli/solve-symbols.h"
#include "physics/solve/working.h"

static JsonObject *
new_solution (const KlModel *model, const KlValues *values)
{
  JsonObject *solution = json_object_new ();

  for (int q = 0; q < model->n_quantities; q++)
    if (kl_values_know (values, q))
      json_object_set_object_member (
          solution, model->quantities[q].name,
          kl_json_new_base_quantity (values->of[q].value, model->quantities[q].kind));
  return solution;
}

static JsonObject *
new_reply (const KlAnswer *answer, const char *message)
{
  const KlModel *model = answer->problem.model;
  JsonObject *reply = kl_json_new_solve_reply (answer->outcome, message, answer);
  JsonArray *solutions = json_array_new (), *rejected = json_array_new (), *steps = json_array_new ();

  for (guint i = 0; answer->outcome == KL_OUTCOME_SOLVED && i < answer->solutions->len; i++)
    {
      json_array_add_object_element (solutions,
                                     new_solution (model, &kl_answer_get_solution (answer, i)->values));

      g_autoptr (GPtrArray) working = kl_working_new (answer, i, answer->problem.wanted, kl_solve_wording);
      kl_json_add_steps (steps, working, i);
    }
  for (guint i = 0; i < answer->rejected->len; i++)
    {
      const KlRejection *rejection = &g_array_index (answer->rejected, KlRejection, i);
      JsonObject *object =
          kl_json_new_base_quantity (rejection->value, model->quantities[rejection->quantity].kind);
      g_autofree char *reason = kl_rejection_dup_reason (model, rejection, kl_solve_wording);

      kl_json_add_text (object, "name", model->quantities[rejection->quantity].name);
      kl_json_add_text (object, "reason", reason);
      json_array_add_object_element (rejected, object);
    }

  json_object_set_array_member (reply, "solutions", solutions);
  kl_json_add_interpretation (reply, model, answer->axis, answer->assumed, answer->inferred);
  json_object_set_array_member (reply, "rejected", rejected);
  json_object_set_array_member (reply, "steps", steps);
  return reply;
}

static void
print_values (const KlModel *model, const KlSolution *solution, KlMask shown, KlMask inferred)
{
  for (int q = 0; q < model->n_quantities; q++)
    {
      const KlQuantity *quantity = &model->quantities[q];
      gboolean is_assumed = kl_mask_has (solution->assumed, q);

      if (!kl_mask_has (solution->values.known & (shown | solution->assumed | inferred), q))
        continue;

      g_autofree char *amount = (is_assumed ? kl_kind_format_short : kl_kind_format) (
          quantity->kind, solution->values.of[q].value, kl_solve_wording.notation);
      const char *name = kl_model_get_label (model, &solution->values, q);
      g_autofree char *label = is_assumed                  ? g_strdup_printf (_ ("%s (assumed)"), name)
                               : kl_mask_has (inferred, q) ? g_strdup_printf (_ ("%s (inferred)"), name)
                                                           : g_strdup (name);
      kl_cli_print ("%10s = %s%*s  %s\n", quantity->name, amount,
                    (int) MAX (14 - g_utf8_strlen (amount, -1), 0), "", label);
    }
}

static void
print_text (const KlAnswer *answer, gboolean with_steps)
{
  const KlProblem *problem = &answer->problem;

  for (guint i = 0; i < answer->solutions->len; i++)
    {
      g_autoptr (GPtrArray) working =
          with_steps ? kl_working_new (answer, i, problem->wanted, kl_solve_wording) : NULL;

      kl_cli_print_solution_start (i, answer->solutions->len, working);
      print_values (problem->model, kl_answer_get_solution (answer, i),
                    problem->wanted != 0 ? problem->wanted : ~answer->premises.known, answer->inferred);
    }
}

static KlExit
run (char **argv, GError **error)
{
  gboolean as_json = FALSE, with_steps = FALSE;
  g_auto (GStrv) wanted = NULL;
  const GOptionEntry options[] = {
    { "find", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &wanted, N_ ("A quantity to find; may be repeated"),
      N_ ("NAME") },
    { "steps", 0, 0, G_OPTION_ARG_NONE, &with_steps, N_ ("Show the working") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print JSON") },
    { NULL },
  };
  g_auto (GStrv) arguments = kl_cli_parse (&kl_solve_command.usage, options, argv, error);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  KlProblem problem;

  if (arguments == NULL || !kl_cli_read_problem (arguments, wanted, &problem, notes, error))
    return KL_EXIT_BAD_INPUT;

  if (problem.symbols.mask != 0)
    return kl_cli_solve_in_symbols (&problem, as_json, with_steps, notes);

  g_autoptr (KlAnswer) answer = kl_solve (&problem);
  g_autofree char *message = kl_answer_dup_message (answer, kl_solve_wording);
  g_autoptr (JsonObject) reply = as_json ? new_reply (answer, message) : NULL;

  kl_answer_add_notes (answer, kl_solve_wording, notes);
  if (!as_json && message == NULL)
    print_text (answer, with_steps);
  return kl_cli_end_solve (answer->outcome, reply, message, notes);
}

const KlCliCommand kl_solve_command = {
  { "solve", "MODEL NAME=VALUE…", N_ ("Find the rest of a problem from whatever is known"),
    "solve projectile v0=10.6 angle=40 y0=2.20 --find x --steps\nsolve kinematics v0=0 \"v=60 mph\" "
    "t=3.9\nsolve incline angle mu_k motion=down positive=down --find a" },
  run,
};
