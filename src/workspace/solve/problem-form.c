#include "workspace/solve/problem-form.h"

#include <glib/gi18n-lib.h>

#include "lessons/body-param.h"
#include "physics/models/models.h"
#include "workspace/solve/form-scene.h"

/* The givens, as undo keeps them. */
typedef struct
{
  char *texts[KL_MAX_QUANTITIES];
  guint typed_at[KL_MAX_QUANTITIES];
  int n_stages;
  int choice;
  KlAxis positive;
  KlBodyFigure body;
  KlFormWords words;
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
  typing->n_stages = form->n_stages;
  typing->choice = form->choice;
  typing->positive = form->positive;
  typing->body = form->body;
  typing->words = kl_form_words_copy (&form->words);
  return typing;
}

static void
free_typing (Typing *typing)
{
  for (int q = 0; q < KL_MAX_QUANTITIES; q++)
    g_free (typing->texts[q]);
  kl_form_words_clear (&typing->words);
  g_free (typing);
}

static void
fill_in (KlProblemForm *form, int quantity, const char *amount)
{
  if (kl_mask_has (form->fixed, quantity))
    return;

  GString *text = g_string_new (amount);
  g_string_replace (text, "\u00a0", " ", 0);
  g_free (form->texts[quantity]);
  form->texts[quantity] = g_string_free (text, FALSE);
  form->typed_at[quantity] = form->n_typed++;
}

static void
fill_in_fixed (KlProblemForm *form)
{
  KlProblem fixed;

  kl_solvable_init_problem (form->solvable, &fixed);
  form->fixed = 0;
  for (const KlGiven *given = fixed.givens; given < fixed.givens + fixed.n_givens; given++)
    {
      g_autofree char *text = kl_given_dup_text (fixed.model, given, (KlNotation){ KL_UNITS_SI, 6 });

      fill_in (form, given->quantity, text);
    }
  form->fixed = kl_problem_get_given (&fixed);
  form->choice = fixed.choice;
  form->fixes_choice = fixed.choice != KL_NO_CHOICE;
}

KlProblemForm *
kl_problem_form_new (KlLessonState *lesson_state, const KlSolvable *solvable)
{
  KlProblemForm *form = g_new (KlProblemForm, 1);

  *form = (KlProblemForm){ lesson_state, solvable, .body = kl_solvable_get_body (solvable),
                           .history = KL_HISTORY_INIT (new_typing, free_typing),
                           .notes = g_ptr_array_new_with_free_func (g_free) };
  fill_in_fixed (form);
  return form;
}

static void
forget_answer (KlProblemForm *form)
{
  g_clear_pointer (&form->answer, kl_answer_free);
  g_clear_pointer (&form->symbolic, kl_symbolic_answer_free);
  g_clear_pointer (&form->example, kl_answer_free);
  g_clear_pointer (&form->message, g_free);
  g_ptr_array_set_size (form->notes, 0);
}

static void
free_texts (KlProblemForm *form)
{
  for (int q = 0; q < KL_MAX_QUANTITIES; q++)
    {
      g_clear_pointer (&form->texts[q], g_free);
      kl_field_clear (&form->fields[q]);
    }
}

static void
forget_givens (KlProblemForm *form)
{
  free_texts (form);
  kl_form_words_clear (&form->words);
  form->n_stages = 0;
  fill_in_fixed (form);
}

void
kl_problem_form_free (KlProblemForm *form)
{
  forget_answer (form);
  free_texts (form);
  kl_form_words_clear (&form->words);
  kl_history_clear (&form->history);
  g_ptr_array_unref (form->notes);
  g_free (form);
}

/* What the panel's main results still need, where nothing was asked for; or NULL. */
static char *
dup_missing (const KlProblemForm *form)
{
  const KlAnswer *outline = kl_problem_form_get_outline (form);
  KlProblem problem = outline->problem;

  if (outline->solutions->len == 0 || problem.wanted != 0)
    return NULL;
  if (form->n_stages > 0)
    return kl_problem_form_dup_open_stage (form, &kl_answer_get_solution (outline, form->solution)->values);
  if ((kl_problem_form_get_found (form) & form->solvable->enough) != 0)
    return NULL;
  problem.wanted =
      form->solvable->essential & ~kl_answer_get_solution (outline, form->solution)->values.known;
  if (problem.wanted == 0)
    return NULL;

  g_autoptr (KlAnswer) fuller = kl_solve (&problem);
  /* Any other message may quote the sample's numbers. */
  return form->symbolic == NULL || fuller->outcome == KL_OUTCOME_NEEDS_MORE
             ? kl_answer_dup_message (fuller, kl_problem_form_get_wording (form))
             : NULL;
}

static void
explain_numbers (KlProblemForm *form)
{
  const KlProblem *problem = &form->answer->problem;
  KlWording wording = kl_problem_form_get_wording (form);

  kl_answer_add_notes (form->answer, wording, form->notes);
  if (kl_problem_get_given (problem) == form->fixed && problem->model->n_formulas == 0)
    {
      form->message = g_strdup (_ ("Type what the problem gives, in its own units."));
      return;
    }
  form->message = dup_missing (form) ?: kl_answer_dup_message (form->answer, wording);
  kl_problem_form_set_scene (form, form->answer);
}

static void
explain_symbols (KlProblemForm *form)
{
  KlWording wording = kl_problem_form_get_wording (form);

  kl_symbolic_answer_add_notes (form->symbolic, wording, form->notes);
  form->message = dup_missing (form) ?: kl_symbolic_answer_dup_message (form->symbolic, wording);
  if (form->symbolic->sample->outcome != KL_OUTCOME_SOLVED)
    return;
  form->example = kl_symbolic_answer_new_example (form->symbolic, wording.notation.system);
  if (!kl_problem_form_set_scene (form, form->example))
    g_clear_pointer (&form->example, kl_answer_free);
}

static void
solve (KlProblemForm *form)
{
  KlProblem problem;

  forget_answer (form);
  /* Until the scene shows the new answer. */
  form->lesson_state->is_outdated = TRUE;
  if (!kl_problem_form_read (form, &problem))
    return;
  if (form->words.waits)
    {
      kl_problem_form_sketch_scene (form, &problem);
      return;
    }

  if (problem.symbols.mask != 0)
    form->symbolic = kl_solve_in_symbols (&problem);
  else
    form->answer = kl_solve (&problem);
  form->lesson_state->view.axis =
      kl_model_can_turn (problem.model) ? kl_problem_form_get_outline (form)->axis : KL_AXIS_UNSTATED;
  if (form->solution >= kl_problem_form_get_outline (form)->solutions->len)
    form->solution = 0;
  (form->symbolic != NULL ? explain_symbols : explain_numbers) (form);
}

static char *
dup_amount (const KlProblemForm *form, int quantity, double value)
{
  return kl_kind_format_short (form->solvable->model->quantities[quantity].kind, value,
                               (KlNotation){ form->lesson_state->notation.system, 6 });
}

/* A body that was picked in Explore is named by that scene's problem. The example's own is not. */
static void
pose_body (KlProblemForm *form)
{
  const KlParams *params = kl_lesson_state_get_params (form->lesson_state);
  g_autoptr (KlParams) example =
      kl_lesson_state_new_example (form->lesson_state, kl_params_get_int (params, KL_SCENE_PARAM));

  form->body = kl_scene_get_body (params) != kl_scene_get_body (example)
                   ? kl_scene_get_body (params)
                   : kl_solvable_get_body (form->solvable);
}

static void
pose (KlProblemForm *form)
{
  KlValues givens = { 0 };

  if (!form->lesson_state->is_solves)
    pose_body (form);
  forget_givens (form);
  form->solvable->pose (kl_lesson_state_get_params (form->lesson_state), &givens);
  if (form->solvable->pose_formula != NULL)
    {
      int row;
      const char *text = form->solvable->pose_formula (kl_lesson_state_get_params (form->lesson_state), &row);

      fill_in (form, row, text);
    }
  givens.known &= ~kl_problem_form_find_made_up (form, &givens);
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
  form->words.waits = FALSE;
}

static gboolean
restore (KlProblemForm *form, Typing *typing)
{
  if (typing == NULL)
    return FALSE;
  free_texts (form);
  for (int q = 0; q < KL_MAX_QUANTITIES; q++)
    {
      form->texts[q] = g_steal_pointer (&typing->texts[q]);
      form->typed_at[q] = typing->typed_at[q];
    }
  form->n_stages = typing->n_stages;
  form->choice = typing->choice;
  form->positive = typing->positive;
  form->body = typing->body;
  kl_form_words_set (&form->words, &typing->words);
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
  for (KlMask rest = problem->symbols.mask; rest != 0; rest &= rest - 1)
    {
      int q = kl_mask_first (rest);

      fill_in (form, q,
               problem->symbols.letters[q][0] != '\0' ? problem->symbols.letters[q]
                                                      : problem->model->quantities[q].name);
    }
  for (const KlGiven *given = problem->givens; given < problem->givens + problem->n_givens; given++)
    {
      g_autofree char *typed =
          kl_given_dup_text (problem->model, given, (KlNotation){ form->lesson_state->notation.system, 6 });

      fill_in (form, given->quantity, typed);
    }
  form->body = kl_solvable_get_body (form->solvable);
  form->solution = solution;
  form->choice = problem->choice;
  form->positive = problem->positive;
  solve (form);
}

void
kl_problem_form_open_example (KlProblemForm *form)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KlParams) params = kl_problem_form_new_example (form);

  if (!kl_lesson_state_edit (form->lesson_state, params, KL_EDIT_BY_SOLVING, &error))
    g_error ("The example of %s makes no run: %s", kl_solvable_get_name (form->solvable), error->message);
  form->lesson_state->made_up.known = 0;
  form->lesson_state->view.zoom = 0;
  form->lesson_state->view.pan = kl_point (0, 0);
  form->body = kl_solvable_get_body (form->solvable);
  form->is_edited = FALSE;
  kl_problem_form_show (form);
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
kl_problem_form_name_body (KlProblemForm *form, KlBodyFigure body)
{
  begin_edit (form, KL_EDIT_ALONE);
  form->body = body;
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
kl_problem_form_ask (KlProblemForm *form, int quantity, int instead_of)
{
  begin_edit (form, KL_EDIT_ALONE);
  if (instead_of != KL_NO_QUANTITY)
    g_clear_pointer (&form->texts[instead_of], g_free);
  if (quantity != KL_NO_QUANTITY)
    fill_in (form, quantity, "?");
  solve (form);
}

void
kl_problem_form_empty (KlProblemForm *form)
{
  begin_edit (form, KL_EDIT_ALONE);
  forget_givens (form);
  form->positive = KL_AXIS_UNSTATED;
  form->body = kl_solvable_get_body (form->solvable);
}

void
kl_problem_form_drop_words (KlProblemForm *form)
{
  begin_edit (form, KL_EDIT_ALONE);
  kl_form_words_clear (&form->words);
}

void
kl_problem_form_clear (KlProblemForm *form)
{
  kl_problem_form_empty (form);
  solve (form);
}
