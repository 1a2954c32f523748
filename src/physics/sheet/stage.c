#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/error.h"
#include "physics/sheet/run.h"

/* All that is slow to work out. Shared by stages with the same problem, in this run and the next. */
typedef struct
{
  KlProblem *problem; /* NULL where it is the answer's own */
  KlAnswer *answer;
  KlSlopes *slopes; /* for each given; NULL where none is uncertain */
} KlSolved;

typedef struct
{
  KlSheetStage public;
  KlSolved *solved;
  GArray *typed; /* KlValue, for each given */
} Stage;

typedef struct
{
  KlProblem problem;
  GArray *typed;
  guint solution; /* from 1; 0 where none was chosen */
} Request;

static gboolean
read_solution (Request *request, const char *text, GError **error)
{
  guint64 number;

  if (request->solution != 0)
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("Only one solution can be chosen."));
  if (!g_ascii_string_to_unsigned (text, 10, 1, G_MAXINT, &number, NULL))
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("A solution is chosen by its number, as in solution = 2."));
  request->solution = (guint) number;
  return TRUE;
}

static gboolean
read_wanted (KlProblem *problem, const char *text, GError **error)
{
  g_auto (GStrv) names = g_strsplit (text, ",", KL_MAX_QUANTITIES);

  if (names[0] == NULL || strlen (text) > KL_QUANTITY_MAX_BYTES)
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("Name the quantity to find, as in find = t."));
  for (char **name = names; *name != NULL; name++)
    if (!kl_problem_want (problem, g_strstrip (*name), error))
      return FALSE;
  return TRUE;
}

static gboolean
is_defined (const char *name, gpointer sheet)
{
  return kl_sheet_find_line (sheet, name) != NULL;
}

static gboolean
is_defined_above (const char *name, gpointer data)
{
  const KlSheetRun *run = data;
  const KlSheetLine *line = kl_sheet_find_owner (run->sheet, name);

  return line != NULL && line->number < run->line->number;
}

static gboolean
look_up_above (const char *name, KlValue *value, gpointer data, GError **error)
{
  KlSheetRun *run = data;

  run->is_blocked |= kl_sheet_find_owner (run->sheet, name)->cause != NULL;
  return kl_sheet_look_up (run->sheet, name, value, error);
}

static gboolean
read_formula (KlSheetRun *run, KlProblem *problem, const KlAssignment *given, GError **error)
{
  KlScope names = { is_defined_above, look_up_above, run, &run->next_source };

  if (!kl_problem_read_formula (problem, kl_model_find_formula (problem->model, given->name), given->text,
                                &names, run->line->notes, error))
    return !run->is_blocked && kl_blame (given->name, error);
  run->is_blocked = FALSE;
  return TRUE;
}

static gboolean
read_given (KlSheetRun *run, Request *request, const KlAssignment *given, GError **error)
{
  KlProblem *problem = &request->problem;
  const KlModel *model = problem->model;
  KlConversion conversion;
  int quantity;

  if (g_ascii_strcasecmp (given->name, "solution") == 0)
    return read_solution (request, given->text, error);
  if (g_ascii_strcasecmp (given->name, "find") == 0)
    return read_wanted (problem, given->text, error);
  if (g_str_equal (given->text, "?"))
    return kl_problem_want (problem, given->name, error);
  if (kl_model_is_setting (model, given->name))
    return kl_problem_read_given (problem, given->name, given->text, NULL, error);
  if (kl_model_find_formula (model, given->name) != KL_NO_QUANTITY)
    return read_formula (run, problem, given, error);
  if (!kl_model_require_quantity (model, given->name, &quantity, error))
    return FALSE;

  KlDirection direction;
  g_autofree char *size =
      kl_direction_split (given->text, &(KlScope){ is_defined, .data = run->sheet }, &direction);
  KlAssignment plain = *given;
  plain.text = size;

  const KlExpr *tree;
  gboolean is_read =
      kl_sheet_run_read (run, &plain, &model->quantities[quantity].kind, NULL, &conversion, &tree, error);
  if (is_read && run->open != NULL)
    {
      run->open->givens[quantity] = tree;
      run->open->open |= conversion.value.is_open ? KL_BIT (quantity) : 0;
      conversion.value.si = conversion.value.is_open ? 1 : conversion.value.si;
    }
  if (!is_read || !kl_problem_give_directed (problem, quantity, &conversion.value, direction, error))
    {
      if (!run->is_blocked)
        g_prefix_error (error, "%s: ", given->name);
      return FALSE;
    }
  kl_direction_apply (direction, model, quantity, &conversion.value, NULL);
  g_array_append_val (request->typed, conversion.value);
  return TRUE;
}

static double
get_spread (const Request *request, int given)
{
  return kl_value_get_uncertainty (&g_array_index (request->typed, KlValue, given));
}

static char *
dup_key (const Request *request)
{
  const KlProblem *problem = &request->problem;
  GString *key = g_string_new (NULL);

  g_string_printf (key, "%s %" G_GINT64_MODIFIER "x %d %d %u", problem->model->name,
                   (guint64) problem->wanted, problem->choice, problem->positive, request->solution);
  g_string_append_printf (key, " %d %s", problem->formula.row, problem->formula.text);
  for (int i = 0; i < problem->n_givens; i++)
    {
      const KlGiven *given = &problem->givens[i];
      g_autofree char *unit = kl_unit_to_ascii (&given->unit);

      g_string_append_printf (key, ";%d %a %d %a %a %d %a %d %d %s", given->quantity, given->value,
                              given->direction.sign, given->rounding, get_spread (request, i),
                              given->is_literal, given->number, given->figures, given->placeholders, unit);
    }
  return g_string_free (key, FALSE);
}

static void
clear_solved (gpointer data)
{
  KlSolved *solved = data;

  kl_answer_free (solved->answer);
  g_free (solved->problem);
  g_free (solved->slopes);
}

void
kl_sheet_release_solved (gpointer solved)
{
  g_atomic_rc_box_release_full (solved, clear_solved);
}

/* The trees behind the steps are nine tenths of an answer's size. */
static void
drop_steps (KlAnswer *answer)
{
  GArray *solutions = g_array_copy (answer->solutions);

  for (guint i = 0; i < solutions->len; i++)
    g_array_index (solutions, KlSolution, i).n_steps = 0;
  g_array_unref (answer->solutions);
  answer->solutions = solutions;
  kl_pool_free (answer->pool);
  answer->pool = kl_pool_new ();
}

static KlSolved *
solve (const KlSheetRun *run, const Request *request)
{
  const KlProblem *problem = &request->problem;
  KlSolved *solved = g_atomic_rc_box_new0 (KlSolved);
  guint index = MAX (request->solution, 1) - 1;

  solved->answer = kl_sheet_solve (run->options, problem);
  if (run->options->solve != NULL)
    solved->problem = g_memdup2 (problem, sizeof *problem);
  for (int i = 0; i < problem->n_givens && index < solved->answer->solutions->len; i++)
    if (get_spread (request, i) > 0)
      {
        if (solved->slopes == NULL)
          solved->slopes = g_new0 (KlSlopes, problem->n_givens);
        solved->slopes[i] =
            kl_sheet_measure_slopes (run->options, problem, kl_answer_get_solution (solved->answer, index), i,
                                     get_spread (request, i));
      }
  if (g_hash_table_size (run->sheet->solved) >= KL_SHEET_STAGES_WITH_STEPS)
    drop_steps (solved->answer);
  return solved;
}

static KlSolved *
get_solved (KlSheetRun *run, const Request *request)
{
  g_autofree char *key = dup_key (request);
  const KlSheet *previous = run->options->previous;
  KlSolved *solved = g_hash_table_lookup (run->sheet->solved, key);

  if (solved != NULL)
    return solved;
  solved = previous != NULL ? g_hash_table_lookup (previous->solved, key) : NULL;
  solved = solved != NULL ? g_atomic_rc_box_acquire (solved) : solve (run, request);
  g_hash_table_insert (run->sheet->solved, g_steal_pointer (&key), solved);
  return solved;
}

static void
compare_solutions (KlSheetStage *stage)
{
  const KlValues *first = &kl_answer_get_solution (stage->answer, stage->solution)->values;

  stage->settled = first->known;
  for (guint i = 0; !stage->chosen && i < stage->answer->solutions->len; i++)
    {
      const KlValues *other = &kl_answer_get_solution (stage->answer, i)->values;

      stage->differing |= first->known ^ other->known;
      for (KlMask both = first->known & other->known; both != 0; both &= both - 1)
        {
          KlEstimate a = first->of[kl_mask_first (both)], b = other->of[kl_mask_first (both)];

          if (fabs (a.value - b.value) > 1e-9 * fabs (a.value) + 16 * (a.error + b.error))
            stage->differing |= KL_BIT (kl_mask_first (both));
        }
    }
  stage->settled &= ~stage->differing;
}

static void
note_slopes (const Stage *stage, GPtrArray *notes)
{
  const KlProblem *problem = stage->public.problem;

  for (int i = 0; stage->solved->slopes != NULL && i < problem->n_givens; i++)
    {
      const KlSlopes *slopes = &stage->solved->slopes[i];
      const char *given = problem->model->quantities[problem->givens[i].quantity].name;
      KlMask found = stage->public.settled & ~kl_problem_get_given (problem);
      g_autofree char *rough = kl_model_join_names (problem->model, slopes->rough & found);
      g_autofree char *unknown = kl_model_join_names (problem->model, slopes->unknown & found);

      if (rough[0] != '\0')
        g_ptr_array_add (notes, g_strdup_printf (_ ("The motion changes abruptly at this value of %s, so the "
                                                    "uncertainty of %s is only rough."),
                                                 given, rough));
      if (unknown[0] != '\0')
        g_ptr_array_add (notes, g_strdup_printf (_ ("The uncertainty of %s is left out of %s, which can be "
                                                    "found at this exact value only."),
                                                 given, unknown));
    }
}

static gboolean
judge (KlSheetRun *run, Stage *stage, const Request *request, GError **error)
{
  const KlAnswer *answer = stage->public.answer;
  guint n_solutions = answer->solutions->len;
  KlValue value;

  if (n_solutions == 0 || (answer->outcome != KL_OUTCOME_SOLVED && request->problem.wanted != 0))
    {
      run->line->kind = KL_SHEET_NO_RESULT;
      run->line->outcome = answer->outcome;
      run->line->cause = kl_answer_dup_message (answer, run->sheet->wording);
      return TRUE;
    }
  if (request->solution > n_solutions)
    return kl_fail (error, KL_ERROR_RANGE,
                    g_dngettext (GETTEXT_PACKAGE, "There is no solution %u: this stage has only %u solution.",
                                 "There is no solution %u: this stage has only %u solutions.", n_solutions),
                    request->solution, n_solutions);

  run->line->kind = KL_SHEET_STAGE;
  stage->public.chosen = request->solution != 0;
  stage->public.solution = MAX (request->solution, 1) - 1;
  compare_solutions (&stage->public);
  kl_answer_add_notes (answer, run->sheet->wording, run->line->notes);
  note_slopes (stage, run->line->notes);
  for (KlMask rest = stage->solved->slopes != NULL ? stage->public.settled : 0; rest != 0; rest &= rest - 1)
    if (!kl_sheet_stage_get_value (&stage->public, stage->public.solution, kl_mask_first (rest), &value,
                                   error))
      return FALSE;
  return TRUE;
}

static void
add_reading (Request *request, const KlStageReading *reading)
{
  KlProblem *problem = &request->problem;

  /* Left unstated, the axis could turn to fit a root that the equations rejected. */
  if (kl_model_can_turn (problem->model))
    problem->positive = reading->axis;
  problem->wanted = (problem->wanted | reading->freed) & ~reading->given;
  request->solution = reading->solution;
  for (KlMask rest = reading->given; rest != 0; rest &= rest - 1)
    if (kl_problem_give (problem, kl_mask_first (rest), &reading->values[kl_mask_first (rest)], NULL))
      g_array_append_val (request->typed, reading->values[kl_mask_first (rest)]);
}

static void
put_aside (KlSheetRun *run, const Request *request)
{
  KlSheetLine *line = run->line;
  KlOpenLine *open = run->open;

  open->is_worked_out = line->kind == KL_SHEET_STAGE;
  open->problem = open->is_worked_out
                      ? line->stage->problem
                      : kl_pool_adopt (run->pool, g_memdup2 (&request->problem, sizeof request->problem));
  open->solution = request->solution;
  if (!open->is_worked_out)
    {
      g_clear_pointer (&line->stage, kl_sheet_stage_free);
      g_clear_pointer (&line->cause, g_free);
    }
  kl_sheet_run_put_aside (run, KL_OPEN_STAGE);
}

gboolean
kl_sheet_run_stage (KlSheetRun *run, const KlStatement *statement, GError **error)
{
  g_autoptr (GArray) typed = g_array_new (FALSE, FALSE, sizeof (KlValue));
  Request request = { .typed = typed };

  kl_problem_init (&request.problem, statement->model);
  for (guint i = 0; i < statement->assignments->len; i++)
    if (!read_given (run, &request, &g_array_index (statement->assignments, KlAssignment, i), error))
      return FALSE;

  if (run->open != NULL && run->open->open != 0)
    {
      put_aside (run, &request);
      return TRUE;
    }
  if (run->reading != NULL)
    add_reading (&request, run->reading);

  Stage *stage = g_new0 (Stage, 1);
  stage->solved = get_solved (run, &request);
  stage->typed = g_array_ref (typed);
  stage->public = (KlSheetStage){ stage->solved->problem != NULL ? stage->solved->problem
                                                                 : &stage->solved->answer->problem,
                                  stage->solved->answer };
  run->line->stage = &stage->public;
  stage->public.joined = run->reading != NULL ? run->reading->given : 0;
  if (!judge (run, stage, &request, error))
    return FALSE;
  /* An equation further down may give what it lacks. */
  if (run->open != NULL && (run->line->kind == KL_SHEET_STAGE || run->line->outcome == KL_OUTCOME_NEEDS_MORE))
    put_aside (run, &request);
  return TRUE;
}

void
kl_sheet_stage_free (KlSheetStage *stage)
{
  g_array_unref (((Stage *) stage)->typed);
  g_free (stage);
}

gboolean
kl_sheet_stage_get_value (const KlSheetStage *stage, guint solution, int quantity, KlValue *value,
                          GError **error)
{
  const Stage *whole = (const Stage *) stage;
  const KlSolution *state = kl_answer_get_solution (stage->answer, solution);
  const KlGiven *given = kl_problem_find_given (stage->problem, quantity);
  const KlValue *typed = (const KlValue *) (gconstpointer) whole->typed->data;

  /* A given that is passed on keeps its written digits and unit. */
  if (given != NULL && typed[given - stage->problem->givens].si == state->values.of[quantity].value)
    {
      *value = typed[given - stage->problem->givens];
      return TRUE;
    }

  *value = (KlValue){ .si = state->values.of[quantity].value,
                      .dimension = kl_kind_get_dimension (stage->problem->model->quantities[quantity].kind),
                      .has_units = TRUE };
  if (whole->solved->slopes == NULL || !kl_mask_has (stage->settled, quantity))
    return TRUE;
  for (int i = 0; i < stage->problem->n_givens; i++)
    for (guint s = 0; whole->solved->slopes[i].of[quantity] != 0 && s < typed[i].n_sources; s++)
      {
        KlErrorSource source = typed[i].sources[s];

        source.effect *= whole->solved->slopes[i].of[quantity];
        if (!kl_value_add_source (value, source, error))
          return FALSE;
      }
  return isfinite (kl_value_get_uncertainty (value))
         || kl_fail (error, KL_ERROR_RANGE, _ ("The result is too large to hold."));
}

char *
kl_sheet_stage_dup_choices (const KlSheetStage *stage, int quantity, KlWording wording)
{
  GString *choices = g_string_new (NULL);

  for (guint i = 0; i < stage->answer->solutions->len; i++)
    {
      const KlValues *values = &kl_answer_get_solution (stage->answer, i)->values;
      g_autofree char *amount = kl_values_know (values, quantity)
                                    ? kl_kind_format (stage->problem->model->quantities[quantity].kind,
                                                      values->of[quantity].value, wording.notation)
                                    : g_strdup ("?");

      g_string_append_printf (choices, "%ssolution = %u (%s)", i > 0 ? ", " : "", i + 1, amount);
    }
  return g_string_free (choices, FALSE);
}
