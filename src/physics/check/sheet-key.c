/* A slip is made in one line, and the sheet is run again to see what becomes of the result. */
#include "physics/check/sheet-key.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/check/line-slips.h"
#include "physics/check/slip-list.h"
#include "physics/sheet/rerun.h"
#include "physics/sheet/statement.h"

typedef struct
{
  KlSheet *sheet;
  GStrv lines;
  const char *name;
  KlMask *needs; /* for each line, what the result uses of it; any bit for a value */
  KlAnswerKey *key;
  KlSlipChoice choice;
  const KlSheetLine **kept; /* as for kl_sheet_rerun (), or NULL */
} Marking;

/* What stands in for the solver in one run. */
typedef struct
{
  const Marking *marking;
  const KlSheetStage *stage; /* gives @slipped */
  const KlSlipped *slipped;
  KlSlipSet habit; /* made in every stage that allows it */
  gboolean uses_other_gravity;
  gboolean rounds_gravity;
} Rerun;

static const KlSheetLine *
find_owner (const KlSheet *sheet, const char *name, int *quantity)
{
  g_autofree char *head = g_strndup (name, strcspn (name, "."));
  const KlSheetLine *line = kl_sheet_find_line (sheet, head);
  const char *dot = strchr (name, '.');

  *quantity = line != NULL && line->kind == KL_SHEET_STAGE && dot != NULL
                  ? kl_model_find_quantity (line->stage->problem->model, dot + 1)
                  : KL_NO_QUANTITY;
  return line;
}

/* Where the result's own stage has several solutions and none is chosen, each is right. */
static gboolean
read_results (const KlSheet *sheet, const char *name, GArray *results, GError **error)
{
  int quantity;
  const KlSheetLine *line = find_owner (sheet, name, &quantity);
  KlValue value;

  if (quantity != KL_NO_QUANTITY && kl_mask_has (line->stage->differing, quantity))
    {
      for (guint i = 0; i < line->stage->answer->solutions->len; i++)
        if (kl_values_know (&kl_answer_get_solution (line->stage->answer, i)->values, quantity))
          g_array_append_val (results,
                              kl_answer_get_solution (line->stage->answer, i)->values.of[quantity].value);
      return TRUE;
    }
  if (!kl_sheet_look_up (sheet, name, &value, error))
    return FALSE;
  g_array_append_val (results, value.si);
  return TRUE;
}

static gboolean
is_same_problem (const KlProblem *a, const KlProblem *b)
{
  gboolean is_same = a->model == b->model && a->wanted == b->wanted && a->choice == b->choice
                     && a->positive == b->positive && a->n_givens == b->n_givens
                     && a->formula.row == b->formula.row && g_str_equal (a->formula.text, b->formula.text);

  for (int i = 0; is_same && i < a->n_givens; i++)
    is_same = a->givens[i].quantity == b->givens[i].quantity && a->givens[i].value == b->givens[i].value
              && a->givens[i].direction.sign == b->givens[i].direction.sign;
  return is_same;
}

/* A copy where the true run solved this problem already; its steps stay that run's. */
static KlAnswer *
solve_or_recall (const KlSheet *sheet, const KlProblem *problem)
{
  for (guint i = 0; i < kl_sheet_get_n_lines (sheet); i++)
    {
      const KlSheetStage *stage = kl_sheet_get_line (sheet, i)->stage;

      if (stage != NULL && is_same_problem (stage->problem, problem))
        {
          KlAnswer *copy = g_memdup2 (stage->answer, sizeof *copy);

          copy->solutions = g_array_copy (copy->solutions);
          copy->rejected = g_array_copy (copy->rejected);
          copy->pool = kl_pool_new ();
          return copy;
        }
    }
  return kl_solve (problem);
}

/* Solutions that agreed on a quantity still do, so that later lines can use it. */
static void
plant_values (KlValues *values, const KlValues *truth, const KlSlipped *slipped)
{
  for (KlMask rest = values->known & truth->known & slipped->values.known; rest != 0; rest &= rest - 1)
    {
      int q = kl_mask_first (rest);

      if (fabs (values->of[q].value - truth->of[q].value) <= 1e-9 * fabs (truth->of[q].value))
        values->of[q] = slipped->values.of[q];
    }
}

static void
plant (KlAnswer *answer, const KlSlipped *slipped)
{
  const KlValues truth = kl_answer_get_solution (answer, slipped->solution)->values;

  for (guint i = 0; i < answer->solutions->len; i++)
    plant_values (&g_array_index (answer->solutions, KlSolution, i).values, &truth, slipped);
}

static void
plant_habit (const Rerun *rerun, KlAnswer *answer)
{
  const KlSheet *sheet = rerun->marking->sheet;
  KlMask targets = 0;

  for (guint i = 0; i < kl_sheet_get_n_lines (sheet); i++)
    {
      const KlSheetStage *stage = kl_sheet_get_line (sheet, i)->stage;

      if (stage != NULL && stage->problem->model == answer->problem.model)
        targets |= rerun->marking->needs[i];
    }

  g_autoptr (GArray) states = kl_slipped_list_new (answer, targets, KL_SLIPS_EXPOSING);
  guint next = 0;
  for (guint i = 0; i < states->len; i++)
    {
      const KlSlipped *slipped = &g_array_index (states, KlSlipped, i);

      if (slipped->exposes == rerun->habit && slipped->solution >= next)
        {
          plant (answer, slipped);
          next = slipped->solution + 1;
        }
    }
}

/* NULL where the stage does not use the Earth's g. */
static KlAnswer *
solve_with_rounded_gravity (const KlAnswer *answer)
{
  KlMask gravity = kl_model_get_gravity (answer->problem.model) & answer->premises.known;

  if (gravity == 0 || !kl_is_earth_gravity (answer->premises.of[kl_mask_first (gravity)].value))
    return NULL;

  g_autofree KlProblem *problem = g_new (KlProblem, 1);
  kl_answer_restate (answer, problem);
  kl_problem_put_given (problem, kl_mask_first (gravity), KL_ROUNDED_GRAVITY);
  return kl_solve (problem);
}

static KlAnswer *
solve_stage (const KlProblem *problem, gpointer data)
{
  const Rerun *rerun = data;
  g_autoptr (KlAnswer) answer = solve_or_recall (rerun->marking->sheet, problem);
  KlAnswer *other = rerun->uses_other_gravity ? kl_answer_new_with_other_gravity (answer)
                    : rerun->rounds_gravity   ? solve_with_rounded_gravity (answer)
                                              : NULL;

  if (other != NULL)
    return other;
  if (rerun->stage != NULL && is_same_problem (rerun->stage->problem, problem))
    plant (answer, rerun->slipped);
  if (rerun->habit != 0)
    plant_habit (rerun, answer);
  return g_steal_pointer (&answer);
}

/* Empty where the slip leaves the sheet with no result. */
static GArray *
run_again (Rerun *rerun)
{
  g_autofree char *text = g_strjoinv ("\n", rerun->marking->lines);
  g_autoptr (KlSheet) sheet = kl_sheet_rerun (text, &(KlSheetOptions){ .solve = solve_stage, .data = rerun },
                                              rerun->marking->kept, NULL);
  GArray *results = g_array_new (FALSE, FALSE, sizeof (double));

  if (sheet != NULL)
    read_results (sheet, rerun->marking->name, results, NULL);
  return results;
}

static void
try_slip (Rerun *rerun, KlMistake mistake, KlSlipSet exposes)
{
  g_autoptr (GArray) results = run_again (rerun);

  for (guint i = 0; i < results->len; i++)
    kl_answer_key_add (rerun->marking->key,
                       (KlWrongValue){ mistake, g_array_index (results, double, i), exposes });
}

static gboolean
has_equations (const KlSheet *sheet)
{
  for (guint i = 0; i < kl_sheet_get_n_lines (sheet); i++)
    if (kl_sheet_get_line (sheet, i)->is_unknown || kl_sheet_get_line (sheet, i)->kind == KL_SHEET_CONDITION)
      return TRUE;
  return FALSE;
}

/* Only an equation further down could carry such a slip back, so without one the sheet need not be run. */
static void
slip_in_result (const Marking *marking, const KlSheetStage *stage, int quantity, const KlSlipped *slipped)
{
  for (guint i = 0; i < stage->answer->solutions->len; i++)
    {
      KlValues values = kl_answer_get_solution (stage->answer, i)->values;

      plant_values (&values, &kl_answer_get_solution (stage->answer, slipped->solution)->values, slipped);
      if ((!stage->chosen || i == stage->solution) && kl_values_know (&values, quantity))
        kl_answer_key_add (marking->key,
                           (KlWrongValue){ slipped->mistake, values.of[quantity].value, slipped->exposes });
    }
}

static KlSlipSet
slip_in_stage (const Marking *marking, const KlSheetStage *stage, KlMask targets)
{
  g_autoptr (GArray) states = kl_slipped_list_new (stage->answer, targets, marking->choice);
  KlSlipSet made = 0;
  int quantity;
  gboolean holds_result =
      find_owner (marking->sheet, marking->name, &quantity)->stage == stage && quantity != KL_NO_QUANTITY;

  for (guint i = 0; stage->chosen && i < stage->answer->solutions->len; i++)
    {
      KlSlipped other = { { KL_SLIP_REJECTED_ROOT },
                          stage->solution,
                          kl_answer_get_solution (stage->answer, i)->values,
                          KL_SLIP_BIT (KL_SLIP_REJECTED_ROOT) };

      if (i != stage->solution)
        g_array_append_val (states, other);
    }
  for (guint i = 0; i < states->len; i++)
    {
      const KlSlipped *slipped = &g_array_index (states, KlSlipped, i);

      if (stage->chosen && slipped->solution != stage->solution)
        continue;
      if (holds_result && slipped->exposes == 0)
        kl_answer_key_add (marking->key,
                           (KlWrongValue){ slipped->mistake, slipped->values.of[quantity].value });
      else if (holds_result && !has_equations (marking->sheet))
        slip_in_result (marking, stage, quantity, slipped);
      /* Nobody rounds g in one stage only. */
      else if (slipped->mistake.slip != KL_SLIP_ROUNDED_G)
        try_slip (&(Rerun){ marking, stage, slipped }, slipped->mistake, slipped->exposes);
      made |= slipped->exposes;
    }
  return made;
}

static void
slip_in_value (const Marking *marking, const KlSheetLine *line, const char *expression)
{
  g_autoptr (GArray) slips = kl_line_slips_new (marking->sheet, line, expression);
  g_autofree char *unit = kl_unit_to_ascii (&line->conversion->target);
  char **text = &marking->lines[line->number - 1], *original = *text;
  const KlSheetLine *kept = g_steal_pointer (&marking->kept[line->number - 1]);

  for (guint i = 0; i < slips->len; i++)
    {
      const KlWrongValue *wrong = &g_array_index (slips, KlWrongValue, i);
      char digits[G_ASCII_DTOSTR_BUF_SIZE];
      g_autofree char *changed = g_strdup_printf (
          "%s = %s %s", line->name,
          g_ascii_dtostr (digits, sizeof digits, kl_unit_from_si (&line->conversion->target, wrong->value)),
          line->conversion->target.n_terms > 0 ? unit : "");

      *text = changed;
      if (wrong->exposes != 0 || marking->choice == KL_SLIPS_ALL)
        try_slip (&(Rerun){ marking }, wrong->mistake, wrong->exposes);
    }
  *text = original;
  marking->kept[line->number - 1] = kept;
}

static void
need (const Marking *marking, const char *name)
{
  int quantity;
  const KlSheetLine *line = find_owner (marking->sheet, name, &quantity);

  if (line != NULL)
    marking->needs[line->number - 1] |= KL_BIT (MAX (quantity, 0));
}

/* From the result upwards, so that all that is needed of a line is known on reaching it. */
static void
make_slips (const Marking *marking)
{
  static const KlSlip habits[] = { KL_SLIP_RADIAN_MODE, KL_SLIP_SIN_COS_SWAPPED, KL_SLIP_MISSING_HALF,
                                   KL_SLIP_MASS_FOR_WEIGHT, KL_SLIP_UNIT_NOT_CONVERTED };
  KlSlipSet once = 0, twice = 0;

  need (marking, marking->name);
  for (guint i = kl_sheet_get_n_lines (marking->sheet); i-- > 0;)
    {
      const KlSheetLine *line = kl_sheet_get_line (marking->sheet, i);
      KlStatement statement;

      if (marking->needs[i] == 0 || line->cause != NULL || line->is_unknown || line->open_results != NULL)
        continue;

      g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
      kl_statement_parse (&statement, marking->lines[i]);
      const KlAssignment *assignments = (const KlAssignment *) (gconstpointer) statement.assignments->data;
      for (guint j = 0; marking->kept[i] == NULL && j < statement.assignments->len; j++)
        kl_line_list_names (marking->sheet, line, assignments[j].text, names);
      for (guint j = 0; j < names->len; j++)
        need (marking, names->pdata[j]);

      KlSlipSet made = line->stage != NULL ? slip_in_stage (marking, line->stage, marking->needs[i]) : 0;
      if (line->stage == NULL)
        slip_in_value (marking, line, assignments[0].text);
      twice |= once & made;
      once |= made;
      kl_statement_clear (&statement);
    }
  for (guint i = 0; i < G_N_ELEMENTS (habits); i++)
    if ((twice & KL_SLIP_BIT (habits[i])) != 0)
      try_slip (&(Rerun){ marking, .habit = KL_SLIP_BIT (habits[i]) }, (KlMistake){ habits[i] },
                KL_SLIP_BIT (habits[i]));
}

/* In every stage, and in every line that states g. */
static void
round_gravity (Marking marking)
{
  g_auto (GStrv) lines = g_strdupv (marking.lines);

  for (guint i = 0; i < kl_sheet_get_n_lines (marking.sheet); i++)
    {
      const KlSheetLine *line = kl_sheet_get_line (marking.sheet, i);

      if (marking.needs[i] == 0 || line->conversion == NULL || !line->conversion->value.is_literal
          || !kl_value_is_gravity (&line->conversion->value))
        continue;
      g_free (lines[i]);
      lines[i] = g_strdup_printf ("%s = %d m/s^2", line->name, (int) KL_ROUNDED_GRAVITY);
    }
  marking.lines = lines;
  marking.kept = NULL;
  try_slip (&(Rerun){ &marking, .rounds_gravity = TRUE }, (KlMistake){ KL_SLIP_ROUNDED_G }, 0);
}

static void
add_slips_in_writing (KlAnswerKey *key)
{
  for (guint i = 0; i < key->n_solutions; i++)
    {
      double right = g_array_index (key->right, double, i);

      kl_answer_key_add_wrong (key, (KlMistake){ KL_SLIP_SIGN },
                               kl_unit_to_si (&key->unit, -kl_unit_from_si (&key->unit, right)));
      if (!kl_dimension_is_number (kl_unit_get_dimension (&key->unit)))
        kl_answer_key_add_wrong (key, (KlMistake) KL_MISTAKE_RELABELLED, kl_unit_to_si (&key->unit, right));
    }
}

/* The lines that only state a number, which no slip in another line can change. */
static const KlSheetLine **
list_stated (const KlSheet *sheet, GStrv lines)
{
  const KlSheetLine **stated = g_new0 (const KlSheetLine *, kl_sheet_get_n_lines (sheet));

  for (guint i = 0; i < kl_sheet_get_n_lines (sheet); i++)
    {
      const KlSheetLine *line = kl_sheet_get_line (sheet, i);
      KlStatement statement;

      if (line->kind != KL_SHEET_VALUE || line->conversion == NULL || line->is_unknown
          || !line->conversion->value.is_literal || line->conversion->value.n_sources > 0)
        continue;

      g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
      kl_statement_parse (&statement, lines[i]);
      kl_line_list_names (sheet, line, g_array_index (statement.assignments, KlAssignment, 0).text, names);
      kl_statement_clear (&statement);
      stated[i] = names->len == 0 ? line : NULL;
    }
  return stated;
}

static KlAnswerKey *
new_key (const char *text, const char *name, KlSlipChoice choice, GError **error)
{
  g_autoptr (KlSheet) sheet = kl_sheet_run (text, NULL, error);
  g_autoptr (KlAnswerKey) key = kl_answer_key_new_empty ((KlUnit){ 0 });
  int quantity;

  if (sheet == NULL || !read_results (sheet, name, key->right, error))
    return NULL;

  const KlSheetLine *line = find_owner (sheet, name, &quantity);
  const KlQuantity *about = line->stage != NULL ? &line->stage->problem->model->quantities[quantity] : NULL;
  key->unit = about != NULL ? kl_kind_get_unit (about->kind, KL_UNITS_SI) : line->conversion->target;
  if (about != NULL)
    kl_answer_key_set_quantity (key, line->stage->answer, quantity);
  key->n_solutions = key->right->len;

  g_auto (GStrv) lines = g_regex_split_simple ("\\r\\n|\\r|\\n", text, 0, 0);
  g_autofree KlMask *needs = g_new0 (KlMask, kl_sheet_get_n_lines (sheet));
  g_autofree const KlSheetLine **kept = list_stated (sheet, lines);
  Marking marking = { sheet, lines, name, needs, key, choice, kept };
  g_autoptr (GArray) others = run_again (&(Rerun){ &marking, .uses_other_gravity = TRUE });

  g_array_append_vals (key->right, others->data, others->len);
  add_slips_in_writing (key);
  make_slips (&marking);
  if (choice == KL_SLIPS_ALL)
    round_gravity (marking);
  return g_steal_pointer (&key);
}

KlAnswerKey *
kl_answer_key_new_for_sheet (const char *text, const char *name, GError **error)
{
  return new_key (text, name, KL_SLIPS_ALL, error);
}

KlAnswerKey *
kl_answer_key_new_for_exposure (const char *text, const char *name, GError **error)
{
  return new_key (text, name, KL_SLIPS_EXPOSING, error);
}
