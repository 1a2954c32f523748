#include "workspace/solve/form-reading.h"

#include <glib/gi18n-lib.h>

#include "lessons/solvable.h"
#include "physics/error.h"
#include "physics/models/trip-model.h"
#include "physics/units/number-format.h"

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
read_value (KlProblem *problem, int quantity, const char *text, gboolean has_symbols, GPtrArray *notes,
            GError **error)
{
  const char *unsigned_text =
      g_str_has_prefix (text, "-") || g_str_has_prefix (text, "−") ? g_utf8_next_char (text) : NULL;

  if (unsigned_text != NULL && kl_text_is_symbol (problem->model, quantity, unsigned_text)
      && !g_str_equal (unsigned_text, "g"))
    return kl_fail (error, KL_ERROR_SYNTAX,
                    _ ("A symbol stands alone here. Leave out the minus, or use a sheet."));
  if (kl_problem_read_quantity (problem, quantity, text, notes, error))
    return TRUE;
  /* A multiple of another field's symbol, as in 2M, was not meant as a unit. */
  if (has_symbols && g_regex_match_simple ("^[0-9.,½]+ ?\\*? ?\\pL[0-9]?$", text, 0, 0))
    {
      g_clear_error (error);
      return kl_fail (error, KL_ERROR_SYNTAX,
                      _ ("A symbol stands alone here. For a multiple of one, use a sheet."));
    }
  return FALSE;
}

static gboolean
read_field (KlProblemForm *form, int quantity, KlMask symbols, KlProblem *problem)
{
  gboolean is_symbol = kl_mask_has (symbols, quantity);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = g_strstrip (g_strdup (form->texts[quantity]));
  KlKind kind = problem->model->quantities[quantity].kind;

  if (quantity >= problem->model->n_quantities)
    return read_formula (form, quantity, problem);
  if (g_str_equal (text, "?"))
    problem->wanted |= KL_BIT (quantity);
  else if (is_symbol ? !kl_problem_give_symbol (problem, quantity, text, &error)
                     : text[0] != '\0' && !read_value (problem, quantity, text, symbols != 0, notes, &error))
    {
      kl_field_refuse (&form->fields[quantity], text, error);
      return FALSE;
    }
  kl_field_accept (&form->fields[quantity], is_symbol ? NULL : text, kind, notes,
                   form->lesson_state->notation);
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

/* Among numbers, g is 9.8 m/s², and among symbols it is one of them. */
static KlMask
find_symbols (const KlProblemForm *form)
{
  const KlModel *model = form->solvable->model;
  KlMask symbols = 0, named = 0;

  for (KlMask rest = get_typed (form); rest != 0; rest &= rest - 1)
    {
      int q = kl_mask_first (rest);
      g_autofree char *text = g_strstrip (g_strdup (form->texts[q]));

      symbols |= kl_text_is_symbol (model, q, text) ? KL_BIT (q) : 0;
      named |= g_str_equal (text, "g") && q < model->n_quantities
                       && model->quantities[q].kind == KL_KIND_ACCELERATION
                   ? KL_BIT (q)
                   : 0;
    }
  return symbols != 0 ? symbols | (named & (kl_model_get_gravity (model) ?: named)) : 0;
}

int
kl_problem_form_find_blank_stage (const KlProblemForm *form)
{
  if (form->n_stages < 2)
    return KL_NO_QUANTITY;
  for (KlMask rest = get_typed (form) & KL_STAGE_QUANTITIES (form->n_stages); rest != 0; rest &= rest - 1)
    {
      const char *text = form->texts[kl_mask_first (rest)];

      if (text[strspn (text, " \t")] != '\0' && form->fields[kl_mask_first (rest)].error == NULL)
        return KL_NO_QUANTITY;
    }
  return KL_STAGE_QUANTITY (form->n_stages, KL_STAGE_T);
}

char *
kl_problem_form_dup_open_stage (const KlProblemForm *form, const KlValues *solution)
{
  for (int stage = 1; stage <= form->n_stages; stage++)
    if ((KL_STAGE_QUANTITIES (stage) & ~KL_BIT (KL_STAGE_QUANTITY (stage, KL_STAGE_DISTANCE))
         & ~solution->known)
        != 0)
      return g_strdup_printf (
          kl_values_know (solution, kl_stage_get_velocity (stage - 1))
              ? _ ("Stage %d needs more. Give two of its values, or a total instead of one.")
              : _ ("Stage %d needs more. Give the velocity before it and two of its values, "
                   "or a total instead of one."),
          stage);
  return NULL;
}

/* A stage stays when its fields are emptied. */
static void
read_stages (KlProblemForm *form, KlProblem *problem)
{
  form->n_stages = MAX (form->n_stages, 1);
  for (KlMask rest = get_typed (form); rest != 0; rest &= rest - 1)
    form->n_stages = MAX (form->n_stages, kl_stage_find (kl_mask_first (rest)));
  problem->extras |= kl_stages_get_extras (form->n_stages);
}

gboolean
kl_problem_form_read (KlProblemForm *form, KlProblem *problem)
{
  KlMask symbols = find_symbols (form);
  gboolean is_readable = TRUE;

  kl_problem_init (problem, form->solvable->model);
  problem->extras = kl_solvable_get_extras (form->solvable);
  problem->unassumed = kl_solvable_get_unassumed (form->solvable);
  problem->choice = form->choice;
  problem->positive = form->positive;
  problem->gravity = form->lesson_state->gravity;
  if (problem->model == &kl_trip_model)
    read_stages (form, problem);
  for (KlMask left = get_typed (form); left != 0; left &= ~KL_BIT (find_earliest (form, left)))
    {
      int q = find_earliest (form, left);

      is_readable &= read_field (form, q, symbols, problem);
    }
  return is_readable;
}

guint
kl_problem_form_count_solutions (const KlProblemForm *form)
{
  if (form->symbolic != NULL)
    return form->symbolic->outcome == KL_OUTCOME_SOLVED ? form->symbolic->solutions->len : 0;
  return form->answer != NULL ? form->answer->solutions->len : 0;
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
  if (kl_problem_form_find_blank_stage (form) != KL_NO_QUANTITY)
    g_ptr_array_add (
        givens,
        g_strconcat ("find = ", model->quantities[kl_problem_form_find_blank_stage (form)].name, NULL));
  /* A sheet knows of an extra only where the stage speaks of it. */
  for (const KlExtra *extra = model->extras; extra != NULL && extra < model->extras + model->n_extras;
       extra++)
    if (kl_solvable_find_row_of (form->solvable, extra) != KL_NO_QUANTITY
        && (get_typed (form) & extra->quantities) == 0)
      g_ptr_array_add (
          givens,
          g_strconcat ("find = ", model->quantities[kl_solvable_find_row_of (form->solvable, extra)].name,
                       NULL));
  /* A sheet assumes the usual g, whatever is preferred here. */
  int g = kl_model_find_quantity (model, "g");
  if (g != KL_NO_QUANTITY && kl_problem_form_get_outline (form) != NULL
      && kl_mask_has (kl_problem_form_get_outline (form)->assumed, g)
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
  if (kl_problem_form_count_solutions (form) > 1)
    g_ptr_array_add (givens, g_strdup_printf ("solution = %u", form->solution + 1));
  return givens->len > 0 ? g_strjoinv ("; ", (char **) givens->pdata) : g_strdup ("");
}

GStrv
kl_problem_form_dup_unknowns (const KlProblemForm *form)
{
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();

  for (KlMask left = find_symbols (form); left != 0; left &= ~KL_BIT (find_earliest (form, left)))
    {
      int q = find_earliest (form, left);
      g_autofree char *name = g_strstrip (g_strdup (form->texts[q]));
      g_autofree char *unit =
          kl_kind_dup_symbol (form->solvable->model->quantities[q].kind, form->lesson_state->notation.system);
      g_autofree char *line = g_strchomp (g_strdup_printf ("%s = ? %s", name, unit));

      g_strv_builder_add (lines, line);
    }
  return g_strv_builder_end (lines);
}
