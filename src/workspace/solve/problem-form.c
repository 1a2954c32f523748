#include "workspace/solve/problem-form.h"

#include <glib/gi18n-lib.h>

#include "physics/models/models.h"
#include "physics/units/number-format.h"

/* The givens, as undo keeps them. */
typedef struct
{
  char *texts[KL_MAX_QUANTITIES];
  guint typed_at[KL_MAX_QUANTITIES];
  int choice;
  KlAxis positive;
} Typing;

static Typing *
new_typing (const KlProblemForm *form)
{
  Typing *typing = g_new (Typing, 1);

  for (int q = 0; q < KL_MAX_QUANTITIES; q++)
    {
      typing->texts[q] = g_strdup (form->texts[q]);
      typing->typed_at[q] = form->typed_at[q];
    }
  typing->choice = form->choice;
  typing->positive = form->positive;
  return typing;
}

static void
free_typing (Typing *typing)
{
  for (int q = 0; q < KL_MAX_QUANTITIES; q++)
    g_free (typing->texts[q]);
  g_free (typing);
}

KlProblemForm *
kl_problem_form_new (KlLessonState *lesson_state, const KlSolvable *solvable)
{
  KlProblemForm *form = g_new (KlProblemForm, 1);

  *form = (KlProblemForm){ lesson_state, solvable, .choice = KL_NO_CHOICE,
                           .history = KL_HISTORY_INIT (new_typing, free_typing),
                           .notes = g_ptr_array_new_with_free_func (g_free) };
  return form;
}

static void
forget_answer (KlProblemForm *form)
{
  g_clear_pointer (&form->answer, kl_answer_free);
  g_clear_pointer (&form->message, g_free);
  g_ptr_array_set_size (form->notes, 0);
}

static void
forget_givens (KlProblemForm *form)
{
  for (int q = 0; q < KL_MAX_QUANTITIES; q++)
    {
      g_clear_pointer (&form->texts[q], g_free);
      kl_field_clear (&form->fields[q]);
    }
  form->choice = KL_NO_CHOICE;
}

void
kl_problem_form_free (KlProblemForm *form)
{
  forget_answer (form);
  forget_givens (form);
  kl_history_clear (&form->history);
  g_ptr_array_unref (form->notes);
  g_free (form);
}

KlWording
kl_problem_form_get_wording (const KlProblemForm *form)
{
  return (KlWording){ form->lesson_state->notation, TRUE };
}

KlAxis
kl_problem_form_get_axis (const KlProblemForm *form)
{
  return form->answer != NULL ? form->answer->axis : MAX (form->positive, KL_AXIS_UP);
}

const KlSolution *
kl_problem_form_get_solution (const KlProblemForm *form)
{
  return form->answer != NULL && form->answer->solutions->len > 0
             ? kl_answer_get_solution (form->answer, form->solution)
             : NULL;
}

static gboolean
read_formula (KlProblemForm *form, int row, KlProblem *problem)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  const char *text = form->texts[row];

  if (text[strspn (text, " ?")] != '\0' && !kl_problem_read_formula (problem, row, text, NULL, notes, &error))
    {
      kl_field_refuse (&form->fields[row], text, error);
      return FALSE;
    }
  kl_field_accept (&form->fields[row], NULL, problem->model->quantities[row].kind, notes,
                   form->lesson_state->notation);
  return TRUE;
}

static gboolean
read_field (KlProblemForm *form, int quantity, KlProblem *problem)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = g_strstrip (g_strdup (form->texts[quantity]));
  KlKind kind = problem->model->quantities[quantity].kind;

  if (quantity >= problem->model->n_quantities)
    return read_formula (form, quantity, problem);
  if (g_str_equal (text, "?"))
    problem->wanted |= KL_BIT (quantity);
  else if (text[0] != '\0' && !kl_problem_read_quantity (problem, quantity, text, notes, &error))
    {
      kl_field_refuse (&form->fields[quantity], text, error);
      return FALSE;
    }
  kl_field_accept (&form->fields[quantity], text, kind, notes, form->lesson_state->notation);
  return TRUE;
}

static KlMask
get_typed (const KlProblemForm *form)
{
  KlMask typed = 0;

  for (int q = 0; q < KL_MAX_QUANTITIES; q++)
    typed |= form->texts[q] != NULL ? KL_BIT (q) : 0;
  return typed;
}

static int
find_earliest (const KlProblemForm *form, KlMask among)
{
  int earliest = kl_mask_first (among);

  for (; among != 0; among &= among - 1)
    if (form->typed_at[kl_mask_first (among)] < form->typed_at[earliest])
      earliest = kl_mask_first (among);
  return earliest;
}

static gboolean
read_problem (KlProblemForm *form, KlProblem *problem)
{
  gboolean is_readable = TRUE;

  kl_problem_init (problem, form->solvable->model);
  problem->choice = form->choice;
  problem->positive = form->positive;
  problem->gravity = form->lesson_state->gravity;
  for (KlMask left = get_typed (form); left != 0; left &= ~KL_BIT (find_earliest (form, left)))
    is_readable &= read_field (form, find_earliest (form, left), problem);
  return is_readable;
}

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

static KlMask
find_made_up (const KlProblemForm *form, const KlValues *givens)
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
apply_solution (KlProblemForm *form)
{
  const KlSolution *solution = kl_problem_form_get_solution (form);
  g_autoptr (KlParams) params = kl_params_copy (kl_lesson_state_get_params (form->lesson_state));
  g_autoptr (GError) error = NULL;

  if (solution == NULL)
    return;

  KlValues upright = kl_answer_get_upright (form->answer, form->solution);
  if (form->solvable->apply_formula != NULL)
    form->solvable->apply_formula (form->answer->problem.formula.row, form->answer->problem.formula.text,
                                   params);
  if (!form->solvable->apply_solution (&upright, params))
    return;
  note_borrowed (form, solution, params);
  if (form->solvable->apply_other != NULL && form->answer->solutions->len > 1)
    {
      KlValues other = kl_answer_get_upright (form->answer, form->solution == 0 ? 1 : 0);

      form->solvable->apply_other (&upright, &other, params);
    }
  record_made_up (form, &upright, params);
  if (kl_params_equal (params, kl_lesson_state_get_params (form->lesson_state)))
    return;
  if (!kl_lesson_state_edit (form->lesson_state, params, KL_EDIT_BY_SOLVING, &error))
    /* Translators: %s is a whole sentence. */
    g_ptr_array_add (form->notes,
                     g_strdup_printf (_ ("The scene cannot show this problem. %s"), error->message));
}

static void
solve (KlProblemForm *form)
{
  KlWording wording = kl_problem_form_get_wording (form);
  KlProblem problem;

  forget_answer (form);
  if (!read_problem (form, &problem))
    return;

  form->answer = kl_solve (&problem);
  form->lesson_state->view.axis = kl_model_can_turn (problem.model) ? form->answer->axis : KL_AXIS_UNSTATED;
  if (form->solution >= form->answer->solutions->len)
    form->solution = 0;
  kl_answer_add_notes (form->answer, wording, form->notes);

  const KlSolution *solution = kl_problem_form_get_solution (form);
  KlMask missing =
      solution != NULL && problem.wanted == 0 ? form->solvable->essential & ~solution->values.known : 0;
  if (problem.n_givens == 0 && problem.model->n_formulas == 0)
    form->message = g_strdup (_ ("Type what the problem gives, in its own units."));
  else if (missing != 0)
    {
      problem.wanted = missing;
      g_autoptr (KlAnswer) fuller = kl_solve (&problem);

      form->message = kl_answer_dup_message (fuller, wording);
    }
  if (form->message == NULL)
    form->message = kl_answer_dup_message (form->answer, wording);
  apply_solution (form);
}

static void
fill_in (KlProblemForm *form, int quantity, const char *amount)
{
  GString *text = g_string_new (amount);

  g_string_replace (text, "\u00a0", " ", 0);
  g_free (form->texts[quantity]);
  form->texts[quantity] = g_string_free (text, FALSE);
  form->typed_at[quantity] = form->n_typed++;
}

static char *
dup_amount (const KlProblemForm *form, int quantity, double value)
{
  return kl_kind_format_short (form->solvable->model->quantities[quantity].kind, value,
                               (KlNotation){ form->lesson_state->notation.system, 6 });
}

static void
pose (KlProblemForm *form)
{
  KlValues givens = { 0 };

  forget_givens (form);
  form->solvable->pose (kl_lesson_state_get_params (form->lesson_state), &givens);
  if (form->solvable->pose_formula != NULL)
    {
      int row;
      const char *text = form->solvable->pose_formula (kl_lesson_state_get_params (form->lesson_state), &row);

      fill_in (form, row, text);
    }
  givens.known &= ~find_made_up (form, &givens);
  givens = kl_model_turn_values (form->solvable->model, form->positive, &givens);

  int g = kl_model_find_quantity (form->solvable->model, "g");
  if (g != KL_NO_QUANTITY && givens.of[g].value == form->lesson_state->gravity)
    givens.known &= ~KL_BIT (g);
  for (KlMask rest = givens.known; rest != 0; rest &= rest - 1)
    {
      g_autofree char *amount =
          dup_amount (form, kl_mask_first (rest), givens.of[kl_mask_first (rest)].value);

      fill_in (form, kl_mask_first (rest), amount);
    }
}

static void
begin_edit (KlProblemForm *form, int source)
{
  kl_history_record (&form->history, form, source);
  form->is_edited = TRUE;
}

static gboolean
restore (KlProblemForm *form, Typing *typing)
{
  if (typing == NULL)
    return FALSE;
  forget_givens (form);
  for (int q = 0; q < KL_MAX_QUANTITIES; q++)
    {
      form->texts[q] = g_steal_pointer (&typing->texts[q]);
      form->typed_at[q] = typing->typed_at[q];
    }
  form->choice = typing->choice;
  form->positive = typing->positive;
  free_typing (typing);
  return TRUE;
}

gboolean
kl_problem_form_undo (KlProblemForm *form)
{
  return restore (form, kl_history_undo (&form->history, form));
}

gboolean
kl_problem_form_redo (KlProblemForm *form)
{
  return restore (form, kl_history_redo (&form->history, form));
}

void
kl_problem_form_load (KlProblemForm *form, const KlProblem *problem, guint solution)
{
  begin_edit (form, KL_EDIT_ALONE);
  forget_givens (form);
  if (problem->formula.row != 0)
    fill_in (form, problem->formula.row, problem->formula.text);
  for (KlMask rest = problem->wanted; rest != 0; rest &= rest - 1)
    fill_in (form, kl_mask_first (rest), "?");
  for (const KlGiven *given = problem->givens; given < problem->givens + problem->n_givens; given++)
    {
      double size = given->direction.sign != 0 ? fabs (given->number) : given->number;
      g_autofree char *number =
          given->figures > 0 ? kl_number_format (size, given->figures) : kl_number_format_short (size, 6);
      g_autofree char *unit = kl_unit_to_string (&given->unit);
      g_autofree char *amount =
          given->is_literal ? kl_number_join_unit (number, unit)
                            : dup_amount (form, given->quantity,
                                          given->direction.sign != 0 ? fabs (given->value) : given->value);
      g_autofree char *words = kl_direction_dup_words (given->direction);
      g_autofree char *typed = g_strchomp (g_strjoin (" ", amount, words, NULL));

      fill_in (form, given->quantity, typed);
    }
  form->solution = solution;
  form->choice = problem->choice;
  form->positive = problem->positive;
  solve (form);
}

char *
kl_problem_form_dup_givens (const KlProblemForm *form)
{
  const KlModel *model = form->solvable->model;
  g_autoptr (GPtrArray) givens = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  for (KlMask left = get_typed (form); left != 0; left &= ~KL_BIT (find_earliest (form, left)))
    {
      int q = find_earliest (form, left);
      g_autofree char *text = g_strstrip (g_strdup (form->texts[q]));

      if (text[0] != '\0' && (q < model->n_quantities || !g_str_equal (text, "?")))
        g_ptr_array_add (givens, g_str_equal (text, "?")
                                     ? g_strdup_printf ("find = %s", model->quantities[q].name)
                                     : g_strdup_printf ("%s = %s", model->quantities[q].name, text));
    }
  /* A sheet assumes the usual g, whatever is preferred here. */
  int g = kl_model_find_quantity (model, "g");
  if (g != KL_NO_QUANTITY && form->answer != NULL && kl_mask_has (form->answer->assumed, g)
      && form->lesson_state->gravity != KL_EARTH_GRAVITY)
    {
      char number[G_ASCII_DTOSTR_BUF_SIZE];

      g_ptr_array_add (
          givens, g_strdup_printf ("g = %s m/s²", kl_number_to_ascii (form->lesson_state->gravity, number)));
    }
  if (form->choice != KL_NO_CHOICE)
    g_ptr_array_add (givens,
                     g_strdup_printf ("%s = %s", model->choice_name, model->regimes[form->choice].choice));
  if (form->positive != KL_AXIS_UNSTATED)
    g_ptr_array_add (givens, g_strconcat (KL_AXIS_SETTING " = ", kl_axis_get_name (form->positive), NULL));
  if (form->answer != NULL && form->answer->solutions->len > 1)
    g_ptr_array_add (givens, g_strdup_printf ("solution = %u", form->solution + 1));
  return givens->len > 0 ? g_strjoinv ("; ", (char **) givens->pdata) : g_strdup ("");
}

void
kl_problem_form_show (KlProblemForm *form)
{
  if (!form->is_edited)
    pose (form);
  solve (form);
}

void
kl_problem_form_type (KlProblemForm *form, int quantity, const char *text)
{
  const KlModel *model = form->solvable->model;

  begin_edit (form, quantity);
  /* One formula gives the others, so it takes their place. */
  for (int row = model->n_quantities; row < kl_model_count_rows (model); row++)
    if (quantity >= model->n_quantities && row != quantity && text[strspn (text, " ?")] != '\0')
      {
        g_clear_pointer (&form->texts[row], g_free);
        kl_field_clear (&form->fields[row]);
      }
  if (form->texts[quantity] == NULL)
    form->typed_at[quantity] = form->n_typed++;
  g_free (form->texts[quantity]);
  form->texts[quantity] = text[0] != '\0' ? g_strdup (text) : NULL;
  kl_field_clear (&form->fields[quantity]);
  solve (form);
}

void
kl_problem_form_choose (KlProblemForm *form, int choice)
{
  begin_edit (form, KL_EDIT_ALONE);
  form->choice = choice;
  solve (form);
}

void
kl_problem_form_turn (KlProblemForm *form, KlAxis positive)
{
  if (form->is_edited)
    begin_edit (form, KL_EDIT_ALONE);
  form->positive = positive;
  kl_problem_form_show (form);
}

void
kl_problem_form_pick_solution (KlProblemForm *form, guint solution)
{
  form->solution = solution;
  solve (form);
}

void
kl_problem_form_clear (KlProblemForm *form)
{
  begin_edit (form, KL_EDIT_ALONE);
  forget_givens (form);
  form->positive = KL_AXIS_UNSTATED;
  solve (form);
}

KlMask
kl_problem_form_widen (const KlProblemForm *form, KlMask shown)
{
  const KlSolution *solution = kl_problem_form_get_solution (form);

  if (solution == NULL || form->answer->problem.wanted != 0)
    return shown;

  KlMask results = solution->values.known & ~form->answer->premises.known;
  KlMask idle = kl_problem_get_given (&form->answer->problem);
  for (KlMask rest = results & shown; rest != 0; rest &= rest - 1)
    idle &= ~solution->sources[kl_mask_first (rest)];
  for (KlMask rest = results; rest != 0; rest &= rest - 1)
    if ((solution->sources[kl_mask_first (rest)] & idle) != 0)
      shown |= KL_BIT (kl_mask_first (rest));
  return shown;
}

GPtrArray *
kl_problem_form_new_working (const KlProblemForm *form, KlMask shown)
{
  const KlSolution *solution = kl_problem_form_get_solution (form);

  if (solution == NULL)
    return g_ptr_array_new ();

  KlMask wanted =
      form->answer->problem.wanted != 0 ? form->answer->problem.wanted : shown & ~solution->assumed;
  return kl_working_new (form->answer, form->solution, wanted, kl_problem_form_get_wording (form));
}

char *
kl_problem_form_dup_solution_name (const KlProblemForm *form, guint index)
{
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
