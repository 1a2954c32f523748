#include "workspace/solve/form-results.h"

#include <glib/gi18n-lib.h>

#include "physics/solve/assumptions.h"

KlWording
kl_problem_form_get_wording (const KlProblemForm *form)
{
  return (KlWording){ form->lesson_state->notation, TRUE };
}

static const KlSolution *
get_solution_outline (const KlProblemForm *form)
{
  return kl_problem_form_count_solutions (form) > 0
             ? kl_answer_get_solution (kl_problem_form_get_outline (form), form->solution)
             : NULL;
}

const KlProblem *
kl_problem_form_get_problem (const KlProblemForm *form)
{
  return form->symbolic != NULL ? &form->symbolic->problem
         : form->answer != NULL ? &form->answer->problem
                                : NULL;
}

KlMask
kl_problem_form_get_found (const KlProblemForm *form)
{
  if (kl_problem_form_count_solutions (form) == 0)
    return 0;

  KlMask known = form->symbolic != NULL ? kl_symbolic_answer_get_found (form->symbolic, form->solution)
                                        : get_solution_outline (form)->values.known;
  return known & ~kl_problem_form_get_outline (form)->premises.known;
}

KlMath *
kl_problem_form_write_result (const KlProblemForm *form, int quantity)
{
  return form->symbolic != NULL && kl_problem_form_count_solutions (form) > 0
                 && kl_mask_has (kl_symbolic_answer_get_found (form->symbolic, form->solution), quantity)
             ? kl_symbolic_answer_write (form->symbolic, form->solution, quantity)
             : NULL;
}

const char *
kl_problem_form_get_label (const KlProblemForm *form, int quantity)
{
  const KlSolution *solution = get_solution_outline (form);

  return kl_solvable_get_label (form->solvable, solution != NULL ? &solution->values : NULL, quantity);
}

const char *
kl_problem_form_get_way (const KlProblemForm *form, KlAxis axis)
{
  const KlAnswer *outline = kl_problem_form_get_outline (form);

  return kl_model_get_way (form->solvable->model, outline != NULL ? &outline->premises : NULL, axis);
}

KlAxis
kl_problem_form_get_axis (const KlProblemForm *form)
{
  return kl_problem_form_get_outline (form) != NULL ? kl_problem_form_get_outline (form)->axis
                                                    : MAX (form->positive, KL_AXIS_UP);
}

const KlSolution *
kl_problem_form_get_solution (const KlProblemForm *form)
{
  return form->answer != NULL && form->answer->solutions->len > 0
             ? kl_answer_get_solution (form->answer, form->solution)
             : NULL;
}

char *
kl_problem_form_dup_example (const KlProblemForm *form)
{
  if (form->example == NULL)
    return NULL;

  const KlProblem *problem = &form->symbolic->problem;
  g_autoptr (GString) values = g_string_new (NULL);
  for (KlMask rest = problem->symbols.mask; rest != 0; rest &= rest - 1)
    {
      g_autofree char *name = kl_math_flatten_symbol (kl_problem_get_symbol (problem, kl_mask_first (rest)));
      g_autofree char *amount =
          kl_example_dup_amount (form->example, kl_mask_first (rest), form->lesson_state->notation.system);

      g_string_append_printf (values, "%s%s\u00a0=\u00a0%s", values->len > 0 ? ", " : "", name, amount);
    }
  /* Translators: %s is a list such as "θ = 30°, m = 2 kg". */
  return g_strdup_printf (_ ("The scene is only an example, with %s."), values->str);
}

KlMask
kl_problem_form_widen (const KlProblemForm *form, KlMask shown)
{
  const KlAnswer *outline = kl_problem_form_get_outline (form);
  const KlSolution *solution = get_solution_outline (form);
  KlMask inferred = outline != NULL ? outline->inferred : 0;

  if (solution == NULL || outline->problem.wanted != 0)
    return shown | inferred;

  KlMask results = kl_problem_form_get_found (form);
  KlMask idle = kl_problem_get_given (&outline->problem);
  for (KlMask rest = results & shown; rest != 0; rest &= rest - 1)
    idle &= ~solution->sources[kl_mask_first (rest)];
  for (KlMask rest = results; rest != 0; rest &= rest - 1)
    if ((solution->sources[kl_mask_first (rest)] & idle) != 0)
      shown |= KL_BIT (kl_mask_first (rest));
  return shown | inferred;
}

GPtrArray *
kl_problem_form_new_working (const KlProblemForm *form, KlMask shown)
{
  const KlSolution *solution = get_solution_outline (form);
  KlWording wording = kl_problem_form_get_wording (form);

  if (solution == NULL)
    return g_ptr_array_new ();

  KlMask wanted = kl_problem_form_get_problem (form)->wanted ?: shown & ~solution->assumed;
  return form->symbolic != NULL ? kl_symbolic_working_new (form->symbolic, form->solution, wanted, wording)
                                : kl_working_new (form->answer, form->solution, wanted, wording);
}

char *
kl_problem_form_dup_solution_name (const KlProblemForm *form, guint index)
{
  /* The formulas that tell them apart are too long for a button. */
  if (form->symbolic != NULL)
    return g_strdup_printf (_ ("Solution %u of %u"), index + 1, form->symbolic->solutions->len);

  const KlModel *model = form->solvable->model;
  const KlValues *own = &kl_answer_get_solution (form->answer, index)->values;
  const KlValues *other = &kl_answer_get_solution (form->answer, index == 0 ? 1 : 0)->values;
  int telling = kl_model_find_quantity (model, "angle"), time = kl_model_find_quantity (model, "t");

  /* The angle says most, then the time, then whatever differs first. */
  for (int next = -1; next < model->n_quantities; next++)
    {
      if (telling != KL_NO_QUANTITY && kl_mask_has (own->known & other->known, telling)
          && fabs (own->of[telling].value - other->of[telling].value) > 1e-9 * fabs (own->of[telling].value))
        break;
      telling = next < 0 ? time : next;
    }

  g_autofree char *name =
      kl_quantity_dup_name (&model->quantities[telling], kl_problem_form_get_wording (form));
  g_autofree char *amount =
      kl_kind_format (model->quantities[telling].kind, own->of[telling].value, form->lesson_state->notation);
  return g_strdup_printf ("%s = %s", name, amount);
}

static char *
dup_amount (const KlProblemForm *form, int quantity, double value, gboolean is_assumed)
{
  KlNotation notation = form->lesson_state->notation;

  return (is_assumed ? kl_kind_format_short : kl_kind_format) (
      form->solvable->model->quantities[quantity].kind, value,
      (KlNotation){ notation.system, MAX (notation.figures, is_assumed ? 4 : 1) });
}

static KlFieldResult
find_number (const KlProblemForm *form, int quantity, gboolean hides_results)
{
  const KlSolution *solution = kl_problem_form_get_solution (form);

  /* A coefficient that is assumed equal to the other is a result too. */
  if (form->answer == NULL || solution == NULL || !kl_values_know (&solution->values, quantity)
      || (hides_results && solution->sources[quantity] != KL_BIT (quantity)))
    return (KlFieldResult){ 0 };

  gboolean is_assumed = kl_mask_has (form->answer->premises.known, quantity);
  return (KlFieldResult){ dup_amount (form, quantity, solution->values.of[quantity].value, is_assumed), NULL,
                          is_assumed };
}

static KlFieldResult
find_formula (const KlProblemForm *form, int quantity, gboolean hides_results)
{
  gboolean is_found = kl_mask_has (kl_problem_form_get_found (form), quantity);
  g_autoptr (KlMath) formula = kl_problem_form_write_result (form, quantity);
  double value;

  if (kl_problem_form_count_solutions (form) == 0 || (formula != NULL && hides_results))
    return (KlFieldResult){ 0 };
  if (kl_mask_has (form->symbolic->symbols, quantity))
    return (KlFieldResult){
      kl_math_flatten_symbol (kl_problem_get_symbol (&form->symbolic->problem, quantity)), NULL, TRUE
    };
  if (kl_symbolic_answer_get_constant (form->symbolic, form->solution, quantity, &value))
    return (KlFieldResult){ dup_amount (form, quantity, value, !is_found), NULL, !is_found };
  if (formula == NULL)
    return (KlFieldResult){ 0 };

  /* A lone symbol fits in the field. */
  const KlExpr *tree = kl_symbolic_answer_get_solution (form->symbolic, form->solution)->formulas[quantity];
  char *text = kl_math_to_text (formula);
  return (KlFieldResult){ text, tree->kind != KL_EXPR_VARIABLE ? g_steal_pointer (&formula) : NULL,
                          !is_found };
}

KlFieldResult
kl_problem_form_find_result (const KlProblemForm *form, int quantity, gboolean hides_results)
{
  const KlModel *model = form->solvable->model;
  const KlSolution *solution = kl_problem_form_get_solution (form);

  if (quantity < model->n_quantities)
    return (form->symbolic != NULL ? find_formula : find_number) (form, quantity, hides_results);
  return (KlFieldResult){ solution != NULL && !hides_results
                              ? model->dup_formula (&form->answer->problem, &solution->values, quantity)
                              : NULL };
}

char *
kl_problem_form_dup_assumptions (const KlProblemForm *form)
{
  KlWording wording = kl_problem_form_get_wording (form);

  return form->answer != NULL     ? kl_answer_dup_assumptions (form->answer, wording)
         : form->symbolic != NULL ? kl_symbolic_answer_dup_assumptions (form->symbolic, wording)
                                  : NULL;
}

char *
kl_problem_form_dup_notes (const KlProblemForm *form, gboolean hides_results)
{
  const KlAnswer *answer = form->answer;
  KlWording wording = kl_problem_form_get_wording (form);
  g_autofree char *example = kl_problem_form_dup_example (form);
  g_autoptr (GPtrArray) departures = g_ptr_array_new_with_free_func (g_free);
  const GPtrArray *notes = hides_results ? departures : form->notes;
  GString *text = g_string_new (example);

  if (form->symbolic != NULL && hides_results)
    kl_symbolic_answer_add_notes (form->symbolic, wording, departures);
  if (answer != NULL && hides_results)
    kl_answer_add_departures (answer, answer->problem.wanted != 0 ? answer->problem.wanted : ~(KlMask) 0,
                              wording, departures);
  for (guint i = 0; i < notes->len; i++)
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", (const char *) notes->pdata[i]);
  return g_string_free (text, FALSE);
}

gboolean
kl_problem_form_is_asked (const KlProblemForm *form, int quantity)
{
  const char *text = form->texts[quantity];

  return text != NULL && text[strspn (text, " ")] == '?' && text[strspn (text, " ?")] == '\0'
         && form->fields[quantity].error == NULL;
}

int
kl_problem_form_choose_unknown (const KlProblemForm *form)
{
  const KlProblem *problem = kl_problem_form_get_problem (form);
  int last = KL_NO_QUANTITY;

  for (int q = 0; q < form->solvable->model->n_quantities; q++)
    if (kl_problem_form_is_asked (form, q)
        && (last == KL_NO_QUANTITY || form->typed_at[q] > form->typed_at[last]))
      last = q;
  if (last != KL_NO_QUANTITY || problem == NULL)
    return last;

  KlMask found = kl_problem_form_get_found (form) & ~kl_problem_get_given (problem) & ~problem->symbols.mask;
  KlMask unknowns = kl_solvable_suggest_unknowns (form->solvable, found, kl_problem_get_extras (problem));
  for (const int *row = form->solvable->rows; *row != KL_NO_QUANTITY; row++)
    if (kl_mask_has (unknowns, *row))
      return *row;
  return unknowns != 0 ? kl_mask_first (unknowns) : KL_NO_QUANTITY;
}
