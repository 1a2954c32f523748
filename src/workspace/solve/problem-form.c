#include "workspace/solve/problem-form.h"

#include <glib/gi18n-lib.h>

#include "physics/models/models.h"
#include "physics/units/number-format.h"

/* The givens, as undo keeps them. */
typedef struct
{
  char *texts[KL_MAX_VARIABLES];
  guint typed_at[KL_MAX_VARIABLES];
  int choice;
  KlAxis positive;
} Typing;

static Typing *
new_typing (const KlQuestion *question)
{
  Typing *typing = g_new (Typing, 1);

  for (int q = 0; q < KL_MAX_VARIABLES; q++)
    {
      typing->texts[q] = g_strdup (question->texts[q]);
      typing->typed_at[q] = question->typed_at[q];
    }
  typing->choice = question->choice;
  typing->positive = question->positive;
  return typing;
}

static void
free_typing (Typing *typing)
{
  for (int q = 0; q < KL_MAX_VARIABLES; q++)
    g_free (typing->texts[q]);
  g_free (typing);
}

KlQuestion *
kl_question_new (KlBench *bench, const KlSolvable *solvable)
{
  KlQuestion *question = g_new (KlQuestion, 1);

  *question = (KlQuestion){ bench, solvable, .choice = KL_NO_CHOICE,
                            .history = KL_HISTORY_INIT (new_typing, free_typing),
                            .notes = g_ptr_array_new_with_free_func (g_free) };
  return question;
}

static void
forget_answer (KlQuestion *question)
{
  g_clear_pointer (&question->answer, kl_answer_free);
  g_clear_pointer (&question->message, g_free);
  g_ptr_array_set_size (question->notes, 0);
}

static void
forget_givens (KlQuestion *question)
{
  for (int q = 0; q < KL_MAX_VARIABLES; q++)
    {
      g_clear_pointer (&question->texts[q], g_free);
      kl_field_clear (&question->fields[q]);
    }
  question->choice = KL_NO_CHOICE;
}

void
kl_question_free (KlQuestion *question)
{
  forget_answer (question);
  forget_givens (question);
  kl_history_clear (&question->history);
  g_ptr_array_unref (question->notes);
  g_free (question);
}

KlWording
kl_question_get_wording (const KlQuestion *question)
{
  return (KlWording){ question->bench->notation, TRUE };
}

KlAxis
kl_question_get_axis (const KlQuestion *question)
{
  return question->answer != NULL ? question->answer->axis : MAX (question->positive, KL_AXIS_UP);
}

const KlSolution *
kl_question_get_solution (const KlQuestion *question)
{
  return question->answer != NULL && question->answer->solutions->len > 0
             ? kl_answer_get_solution (question->answer, question->solution)
             : NULL;
}

static gboolean
read_field (KlQuestion *question, int quantity, KlProblem *problem)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = g_strstrip (g_strdup (question->texts[quantity]));
  KlKind kind = problem->model->quantities[quantity].kind;

  if (g_str_equal (text, "?"))
    problem->wanted |= KL_BIT (quantity);
  else if (text[0] != '\0' && !kl_problem_read_quantity (problem, quantity, text, notes, &error))
    {
      kl_field_refuse (&question->fields[quantity], text, error);
      return FALSE;
    }
  kl_field_accept (&question->fields[quantity], text, kind, notes, question->bench->notation);
  return TRUE;
}

static KlMask
get_typed (const KlQuestion *question)
{
  KlMask typed = 0;

  for (int q = 0; q < KL_MAX_VARIABLES; q++)
    typed |= question->texts[q] != NULL ? KL_BIT (q) : 0;
  return typed;
}

static int
find_earliest (const KlQuestion *question, KlMask among)
{
  int earliest = kl_mask_first (among);

  for (; among != 0; among &= among - 1)
    if (question->typed_at[kl_mask_first (among)] < question->typed_at[earliest])
      earliest = kl_mask_first (among);
  return earliest;
}

static gboolean
read_problem (KlQuestion *question, KlProblem *problem)
{
  gboolean is_readable = TRUE;

  kl_problem_init (problem, question->solvable->model);
  problem->choice = question->choice;
  problem->positive = question->positive;
  problem->gravity = question->bench->gravity;
  for (KlMask left = get_typed (question); left != 0; left &= ~KL_BIT (find_earliest (question, left)))
    is_readable &= read_field (question, find_earliest (question, left), problem);
  return is_readable;
}

/* A scene needs these even where the problem does not, and some of its numbers then belong to them. */
static void
note_borrowed (KlQuestion *question, const KlSolution *solution, const KlParams *params)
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
      int quantity = kl_model_find_quantity (question->solvable->model, borrowed[i].name),
          param = kl_params_find (params, borrowed[i].name);

      if (quantity == KL_NO_QUANTITY || param == KL_NO_PARAM || kl_values_know (&solution->values, quantity))
        continue;

      g_autofree char *amount =
          kl_kind_format_short (params->table[param].kind, params->value[param], question->bench->notation);
      g_ptr_array_add (question->notes, g_strdup_printf (_ (borrowed[i].note), amount));
    }
}

/* What the scene now has, and the problem never had, must not come back as a given of the next problem. */
static void
record_made_up (const KlQuestion *question, const KlValues *solution, const KlParams *params)
{
  KlBench *bench = question->bench;

  bench->made_up = (KlValues){ 0 };
  bench->made_up_for = question->solvable->model;
  question->solvable->pose (params, &bench->made_up);
  bench->made_up.known &= ~solution->known;
}

static KlMask
find_made_up (const KlQuestion *question, const KlValues *givens)
{
  const KlBench *bench = question->bench;
  KlMask found = 0;

  for (KlMask rest = bench->made_up.known; rest != 0; rest &= rest - 1)
    {
      int q = kl_model_find_quantity (question->solvable->model,
                                      bench->made_up_for->quantities[kl_mask_first (rest)].name);

      if (q != KL_NO_QUANTITY && givens->of[q].value == bench->made_up.of[kl_mask_first (rest)].value)
        found |= KL_BIT (q);
    }
  return found;
}

static void
stage_solution (KlQuestion *question)
{
  const KlSolution *solution = kl_question_get_solution (question);
  g_autoptr (KlParams) params = kl_params_copy (kl_bench_get_params (question->bench));
  g_autoptr (GError) error = NULL;

  if (solution == NULL)
    return;

  KlValues upright = kl_answer_get_upright (question->answer, question->solution);
  if (!question->solvable->stage (&upright, params))
    return;
  note_borrowed (question, solution, params);
  if (question->solvable->stage_other != NULL && question->answer->solutions->len > 1)
    {
      KlValues other = kl_answer_get_upright (question->answer, question->solution == 0 ? 1 : 0);

      question->solvable->stage_other (&upright, &other, params);
    }
  record_made_up (question, &upright, params);
  if (kl_params_equal (params, kl_bench_get_params (question->bench)))
    return;
  if (!kl_bench_edit (question->bench, params, KL_EDIT_BY_SOLVING, &error))
    /* Translators: %s is a whole sentence. */
    g_ptr_array_add (question->notes,
                     g_strdup_printf (_ ("The scene cannot show this problem. %s"), error->message));
}

static void
solve (KlQuestion *question)
{
  KlWording wording = kl_question_get_wording (question);
  KlProblem problem;

  forget_answer (question);
  if (!read_problem (question, &problem))
    return;

  question->answer = kl_solve (&problem);
  question->bench->view.axis = kl_model_can_turn (problem.model) ? question->answer->axis : KL_AXIS_UNSTATED;
  if (question->solution >= question->answer->solutions->len)
    question->solution = 0;
  kl_answer_add_notes (question->answer, wording, question->notes);

  const KlSolution *solution = kl_question_get_solution (question);
  KlMask missing =
      solution != NULL && problem.wanted == 0 ? question->solvable->essential & ~solution->values.known : 0;
  if (problem.n_givens == 0)
    question->message = g_strdup (_ ("Type what the problem gives, in its own units."));
  else if (missing != 0)
    {
      problem.wanted = missing;
      g_autoptr (KlAnswer) fuller = kl_solve (&problem);

      question->message = kl_answer_dup_message (fuller, wording);
    }
  if (question->message == NULL)
    question->message = kl_answer_dup_message (question->answer, wording);
  stage_solution (question);
}

static void
fill_in (KlQuestion *question, int quantity, const char *amount)
{
  GString *text = g_string_new (amount);

  g_string_replace (text, "\u00a0", " ", 0);
  g_free (question->texts[quantity]);
  question->texts[quantity] = g_string_free (text, FALSE);
  question->typed_at[quantity] = question->n_typed++;
}

static char *
dup_amount (const KlQuestion *question, int quantity, double value)
{
  return kl_kind_format_short (question->solvable->model->quantities[quantity].kind, value,
                               (KlNotation){ question->bench->notation.system, 6 });
}

static void
pose (KlQuestion *question)
{
  KlValues givens = { 0 };

  forget_givens (question);
  question->solvable->pose (kl_bench_get_params (question->bench), &givens);
  givens.known &= ~find_made_up (question, &givens);
  givens = kl_model_turn_values (question->solvable->model, question->positive, &givens);

  int g = kl_model_find_quantity (question->solvable->model, "g");
  if (g != KL_NO_QUANTITY && givens.of[g].value == question->bench->gravity)
    givens.known &= ~KL_BIT (g);
  for (KlMask rest = givens.known; rest != 0; rest &= rest - 1)
    {
      g_autofree char *amount =
          dup_amount (question, kl_mask_first (rest), givens.of[kl_mask_first (rest)].value);

      fill_in (question, kl_mask_first (rest), amount);
    }
}

static void
begin_edit (KlQuestion *question, int source)
{
  kl_history_record (&question->history, question, source);
  question->is_edited = TRUE;
}

static gboolean
restore (KlQuestion *question, Typing *typing)
{
  if (typing == NULL)
    return FALSE;
  forget_givens (question);
  for (int q = 0; q < KL_MAX_VARIABLES; q++)
    {
      question->texts[q] = g_steal_pointer (&typing->texts[q]);
      question->typed_at[q] = typing->typed_at[q];
    }
  question->choice = typing->choice;
  question->positive = typing->positive;
  free_typing (typing);
  return TRUE;
}

gboolean
kl_question_undo (KlQuestion *question)
{
  return restore (question, kl_history_undo (&question->history, question));
}

gboolean
kl_question_redo (KlQuestion *question)
{
  return restore (question, kl_history_redo (&question->history, question));
}

void
kl_question_load (KlQuestion *question, const KlProblem *problem, guint solution)
{
  begin_edit (question, KL_EDIT_ALONE);
  forget_givens (question);
  for (KlMask rest = problem->wanted; rest != 0; rest &= rest - 1)
    fill_in (question, kl_mask_first (rest), "?");
  for (const KlGiven *given = problem->givens; given < problem->givens + problem->n_givens; given++)
    {
      double size = given->direction.sign != 0 ? fabs (given->number) : given->number;
      g_autofree char *number =
          given->figures > 0 ? kl_number_format (size, given->figures) : kl_number_format_short (size, 6);
      g_autofree char *unit = kl_unit_to_string (&given->unit);
      g_autofree char *amount =
          given->is_literal ? kl_number_join_unit (number, unit)
                            : dup_amount (question, given->quantity,
                                          given->direction.sign != 0 ? fabs (given->value) : given->value);
      g_autofree char *words = kl_direction_dup_words (given->direction);
      g_autofree char *typed = g_strchomp (g_strjoin (" ", amount, words, NULL));

      fill_in (question, given->quantity, typed);
    }
  question->solution = solution;
  question->choice = problem->choice;
  question->positive = problem->positive;
  solve (question);
}

char *
kl_question_dup_givens (const KlQuestion *question)
{
  const KlModel *model = question->solvable->model;
  g_autoptr (GPtrArray) givens = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  for (KlMask left = get_typed (question); left != 0; left &= ~KL_BIT (find_earliest (question, left)))
    {
      int q = find_earliest (question, left);
      g_autofree char *text = g_strstrip (g_strdup (question->texts[q]));

      if (text[0] != '\0')
        g_ptr_array_add (givens, g_str_equal (text, "?")
                                     ? g_strdup_printf ("find = %s", model->quantities[q].name)
                                     : g_strdup_printf ("%s = %s", model->quantities[q].name, text));
    }
  /* A sheet assumes the usual g, whatever is preferred here. */
  int g = kl_model_find_quantity (model, "g");
  if (g != KL_NO_QUANTITY && question->answer != NULL && kl_mask_has (question->answer->assumed, g)
      && question->bench->gravity != KL_EARTH_GRAVITY)
    {
      char number[G_ASCII_DTOSTR_BUF_SIZE];

      g_ptr_array_add (
          givens, g_strdup_printf ("g = %s m/s²", kl_number_to_ascii (question->bench->gravity, number)));
    }
  if (question->choice != KL_NO_CHOICE)
    g_ptr_array_add (
        givens, g_strdup_printf ("%s = %s", model->choice_name, model->regimes[question->choice].choice));
  if (question->positive != KL_AXIS_UNSTATED)
    g_ptr_array_add (givens,
                     g_strconcat (KL_AXIS_SETTING " = ", kl_axis_get_name (question->positive), NULL));
  if (question->answer != NULL && question->answer->solutions->len > 1)
    g_ptr_array_add (givens, g_strdup_printf ("solution = %u", question->solution + 1));
  return givens->len > 0 ? g_strjoinv ("; ", (char **) givens->pdata) : g_strdup ("");
}

void
kl_question_show (KlQuestion *question)
{
  if (!question->is_edited)
    pose (question);
  solve (question);
}

void
kl_question_type (KlQuestion *question, int quantity, const char *text)
{
  begin_edit (question, quantity);
  if (question->texts[quantity] == NULL)
    question->typed_at[quantity] = question->n_typed++;
  g_free (question->texts[quantity]);
  question->texts[quantity] = text[0] != '\0' ? g_strdup (text) : NULL;
  kl_field_clear (&question->fields[quantity]);
  solve (question);
}

void
kl_question_choose (KlQuestion *question, int choice)
{
  begin_edit (question, KL_EDIT_ALONE);
  question->choice = choice;
  solve (question);
}

void
kl_question_turn (KlQuestion *question, KlAxis positive)
{
  if (question->is_edited)
    begin_edit (question, KL_EDIT_ALONE);
  question->positive = positive;
  kl_question_show (question);
}

void
kl_question_pick_solution (KlQuestion *question, guint solution)
{
  question->solution = solution;
  solve (question);
}

void
kl_question_clear (KlQuestion *question)
{
  begin_edit (question, KL_EDIT_ALONE);
  forget_givens (question);
  question->positive = KL_AXIS_UNSTATED;
  solve (question);
}

KlMask
kl_question_widen (const KlQuestion *question, KlMask shown)
{
  const KlSolution *solution = kl_question_get_solution (question);

  if (solution == NULL || question->answer->problem.wanted != 0)
    return shown;

  KlMask results = solution->values.known & ~question->answer->premises.known;
  KlMask idle = kl_problem_get_given (&question->answer->problem);
  for (KlMask rest = results & shown; rest != 0; rest &= rest - 1)
    idle &= ~solution->sources[kl_mask_first (rest)];
  for (KlMask rest = results; rest != 0; rest &= rest - 1)
    if ((solution->sources[kl_mask_first (rest)] & idle) != 0)
      shown |= KL_BIT (kl_mask_first (rest));
  return shown;
}

GPtrArray *
kl_question_new_working (const KlQuestion *question, KlMask shown)
{
  const KlSolution *solution = kl_question_get_solution (question);

  if (solution == NULL)
    return g_ptr_array_new ();

  KlMask wanted =
      question->answer->problem.wanted != 0 ? question->answer->problem.wanted : shown & ~solution->assumed;
  return kl_working_new (question->answer, question->solution, wanted, kl_question_get_wording (question));
}

char *
kl_question_dup_solution_name (const KlQuestion *question, guint index)
{
  const KlModel *model = question->solvable->model;
  const KlValues *own = &kl_answer_get_solution (question->answer, index)->values;
  const KlValues *other = &kl_answer_get_solution (question->answer, index == 0 ? 1 : 0)->values;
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
      kl_quantity_dup_name (&model->quantities[telling], kl_question_get_wording (question));
  g_autofree char *amount =
      kl_kind_format (model->quantities[telling].kind, own->of[telling].value, question->bench->notation);
  return g_strdup_printf ("%s = %s", name, amount);
}
