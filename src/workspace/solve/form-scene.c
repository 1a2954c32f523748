#include "workspace/solve/form-scene.h"

#include <glib/gi18n-lib.h>

#include "lessons/body-param.h"
#include "lessons/stated-problem.h"
#include "physics/models/models.h"
#include "workspace/lesson/scene-text.h"
#include "workspace/solve/form-results.h"

/* A scene needs these even where the problem does not, and some of its numbers then belong to them. */
static void
note_borrowed (KlProblemForm *form, const KlSolution *solution, const KlParams *params)
{
  static const struct
  {
    const char *name, *note;
  } borrowed[] = {
    { "m", N_ ("No mass is given, so the scene uses %s.") },
    { "span", N_ ("No span is given, so the scene uses %s.") },
  };

  if (form->solvable->model == &kl_kinematics_model && !kl_values_know (&solution->values, KL_KINEMATICS_A))
    g_ptr_array_add (form->notes, g_strdup (_ ("The scene moves steadily, at the average velocity.")));
  for (guint i = 0; i < G_N_ELEMENTS (borrowed); i++)
    {
      int quantity = kl_model_find_quantity (form->solvable->model, borrowed[i].name),
          param = kl_params_find (params, borrowed[i].name);

      if (quantity == KL_NO_QUANTITY || param == KL_NO_PARAM || kl_values_know (&solution->values, quantity))
        continue;

      g_autofree char *amount = kl_kind_format_short (params->table[param].kind, params->value[param],
                                                      form->lesson_state->notation);
      g_ptr_array_add (form->notes, g_strdup_printf (_ (borrowed[i].note), amount));
    }
}

/* What the scene now has, and the problem never had, must not come back as a given of the next problem. */
static void
record_made_up (const KlProblemForm *form, const KlValues *solution, const KlParams *params)
{
  KlLessonState *lesson_state = form->lesson_state;

  lesson_state->made_up = (KlValues){ 0 };
  lesson_state->made_up_for = form->solvable->model;
  form->solvable->pose (params, &lesson_state->made_up);
  lesson_state->made_up.known &= ~solution->known;
}

KlMask
kl_problem_form_find_made_up (const KlProblemForm *form, const KlValues *givens)
{
  const KlLessonState *lesson_state = form->lesson_state;
  KlMask found = 0;

  for (KlMask rest = lesson_state->made_up.known; rest != 0; rest &= rest - 1)
    {
      int q = kl_model_find_quantity (form->solvable->model,
                                      lesson_state->made_up_for->quantities[kl_mask_first (rest)].name);

      if (q != KL_NO_QUANTITY && givens->of[q].value == lesson_state->made_up.of[kl_mask_first (rest)].value)
        found |= KL_BIT (q);
    }
  return found;
}

static void
show_figure (const KlProblemForm *form, const KlAnswer *answer)
{
  int unknown = form->has_one_unknown ? kl_problem_form_choose_unknown (form) : KL_NO_QUANTITY;
  KlStatedProblem stated;

  kl_stated_problem_init (&stated, form->solvable,
                          form->symbolic != NULL ? &form->symbolic->problem : &answer->problem, answer,
                          form->solution, form->lesson_state->notation.system);
  if (unknown != KL_NO_QUANTITY)
    stated.asked = KL_BIT (unknown);
  kl_lesson_state_pose (form->lesson_state, &stated);
}

gboolean
kl_problem_form_set_scene (KlProblemForm *form, const KlAnswer *answer)
{
  g_autoptr (KlParams) params = kl_params_copy (kl_lesson_state_get_params (form->lesson_state));
  g_autoptr (GError) error = NULL;

  if (form->solution >= answer->solutions->len)
    return FALSE;

  KlValues upright = kl_answer_get_upright (answer, form->solution);
  if (form->solvable->apply_formula != NULL)
    form->solvable->apply_formula (answer->problem.formula.row, answer->problem.formula.text, params);
  kl_scene_set_body (params, form->body);
  if (!kl_solvable_apply (form->solvable, &upright, params))
    return FALSE;
  note_borrowed (form, kl_answer_get_solution (answer, form->solution), params);
  if (form->solvable->apply_other != NULL && answer->solutions->len > 1)
    {
      KlValues other = kl_answer_get_upright (answer, form->solution == 0 ? 1 : 0);

      form->solvable->apply_other (&upright, &other, params);
    }
  record_made_up (form, &upright, params);
  if (kl_params_equal (params, kl_lesson_state_get_params (form->lesson_state))
      || kl_lesson_state_edit (form->lesson_state, params, KL_EDIT_BY_SOLVING, &error))
    {
      show_figure (form, answer);
      return TRUE;
    }
  /* Translators: %s is a whole sentence. */
  g_ptr_array_add (form->notes,
                   g_strdup_printf (_ ("The scene cannot show this problem. %s"), error->message));
  return FALSE;
}

KlParams *
kl_problem_form_new_example (const KlProblemForm *form)
{
  g_autoptr (GError) error = NULL;
  KlParams *params = kl_scene_read (form->lesson_state->lesson, form->solvable->example ?: "", &error);

  if (params == NULL)
    g_error ("The example of %s cannot be read: %s", kl_solvable_get_name (form->solvable), error->message);
  kl_lesson_state_put_on_earth (form->lesson_state, params);
  return params;
}

void
kl_problem_form_sketch_scene (KlProblemForm *form, const KlProblem *problem)
{
  g_autoptr (KlParams) params = kl_problem_form_new_example (form);
  KlLessonState *state = form->lesson_state;
  KlStatedProblem stated;

  kl_scene_set_body (params, form->body);
  if (!kl_params_equal (params, kl_lesson_state_get_params (state)))
    kl_lesson_state_edit (state, params, KL_EDIT_BY_SOLVING, NULL);
  kl_stated_problem_init_blank (&stated, form->solvable);
  stated.asked = problem->wanted;
  for (const KlGiven *given = problem->givens; given < problem->givens + problem->n_givens; given++)
    {
      g_autofree char *text = kl_given_dup_text (problem->model, given, state->notation);

      if (!kl_mask_has (form->fixed, given->quantity))
        kl_stated_problem_give (&stated, given->quantity, given->value, text);
    }
  kl_lesson_state_pose (state, &stated);
  state->view.axis = problem->positive;
  state->is_outdated = TRUE;
}
