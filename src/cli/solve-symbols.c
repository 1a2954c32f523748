#include "cli/solve-symbols.h"

#include "physics/solve/symbols-working.h"
#include "physics/solve/working.h"

static const KlWording wording = { { KL_UNITS_SI, 4 }, FALSE };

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

static void
print_json (const KlSymbolicAnswer *answer, const char *message, const GPtrArray *notes)
{
  const KlModel *model = answer->problem.model;
  const KlAnswer *sample = answer->sample;
  g_autoptr (JsonObject) reply = json_object_new ();
  JsonArray *others = json_array_new (), *steps = json_array_new ();

  kl_json_add_text (reply, "outcome", kl_outcome_get_name (answer->outcome));
  if (message != NULL)
    kl_json_add_text (reply, "message", message);
  if (answer->outcome == KL_OUTCOME_NEEDS_MORE)
    json_object_set_array_member (reply, "would_do", kl_json_new_names (model, sample->would_do));
  if (answer->outcome == KL_OUTCOME_CONTRADICTION)
    json_object_set_array_member (reply, "clashing", kl_json_new_names (model, sample->clashing));
  json_object_set_object_member (reply, "formulas",
                                 message == NULL ? kl_json_new_formulas (answer, 0, ~(KlMask) 0)
                                                 : json_object_new ());
  for (guint i = 0; message == NULL && i < answer->solutions->len; i++)
    {
      g_autoptr (GPtrArray) working = kl_symbolic_working_new (answer, i, answer->problem.wanted, wording);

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
  json_object_set_array_member (reply, "notes", kl_json_new_strings (notes));
  kl_json_print (reply);
}

static void
print_text (const KlSymbolicAnswer *answer, gboolean with_steps)
{
  const KlProblem *problem = &answer->problem;
  g_autofree char *assumptions = kl_symbolic_answer_dup_assumptions (answer, wording);

  for (guint i = 0; i < answer->solutions->len; i++)
    {
      g_autoptr (GPtrArray) working = kl_symbolic_working_new (answer, i, problem->wanted, wording);
      g_autofree char *steps = kl_working_to_text (working);
      g_autofree char *heading = g_strdup_printf (_ ("Solution %u of %u"), i + 1, answer->solutions->len);

      if (answer->solutions->len > 1)
        kl_cli_print ("%s%s\n", i > 0 ? "\n" : "", heading);
      if (with_steps)
        kl_cli_print ("%s\n", steps);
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
  g_autofree char *message = kl_symbolic_answer_dup_message (answer, wording);

  kl_symbolic_answer_add_notes (answer, wording, notes);
  if (as_json)
    print_json (answer, message, notes);
  else if (message != NULL)
    kl_cli_complain (message);
  else
    print_text (answer, with_steps);
  if (!as_json)
    kl_cli_print_notes (notes);
  return answer->outcome == KL_OUTCOME_SOLVED ? KL_EXIT_DONE : KL_EXIT_NO_RESULT;
}
