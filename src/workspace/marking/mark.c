#include "workspace/marking/mark.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/error.h"
#include "workspace/files/csv-row.h"
#include "workspace/marking/typed-cells.h"

#define LONGEST_ANSWER 4096

void
kl_mark_refuse (KlMark *mark, GError *cause)
{
  mark->verdict = KL_MARK_UNREADABLE;
  mark->mistakes = g_strdup (cause->message);
  g_error_free (cause);
}

static char *
dup_expected (const KlAnswersFile *file, const KlExercise *exercise, guint index)
{
  if (kl_template_is_conceptual (exercise->template))
    return kl_choice_dup_letter (exercise->right_choice);

  const KlExercisePart *part = kl_exercise_get_part (exercise, index);
  g_autofree char *number = kl_csv_dup_number (kl_unit_from_si (&part->unit, part->value));
  g_autofree char *unit = kl_unit_to_ascii (&part->unit);
  if (file->separator == ';' && file->has_decimal_commas)
    g_strdelimit (number, ".", ',');
  return g_strjoin (" ", number, part->unit.n_terms > 0 ? unit : NULL, NULL);
}

static gboolean
judge_choice (KlMark *mark, const KlExercise *exercise, const char *answer, GError **error)
{
  int choice = kl_cell_read_choice (answer, exercise, error);

  if (choice < 0)
    return FALSE;
  mark->verdict = (guint) choice == exercise->right_choice ? KL_MARK_CORRECT : KL_MARK_WRONG;
  if (mark->verdict == KL_MARK_WRONG)
    mark->slip = g_strdup_printf (_ ("Chose “%s”"), kl_template_item (exercise->choices, choice)->text);
  return TRUE;
}

/* In powers of e; NAN where it is no value of the right kind. */
static double
measure_miss (const KlExercise *exercise, guint part, const char *value)
{
  g_autoptr (KlCheck) check = kl_exercise_check_quickly (exercise, part, value);

  return check != NULL ? fabs (log (fabs (check->value / check->expected))) : NAN;
}

static gboolean
is_plainly_right (const KlExercise *exercise, guint part, const char *value)
{
  g_autoptr (KlCheck) check = kl_exercise_check_quickly (exercise, part, value);

  return check != NULL && check->verdict == KL_VERDICT_CORRECT;
}

/* "1,500" is read as the rest of the file writes its numbers. Where that does not settle it, it is whichever
 * is nearer to the right value. A calculator shows a point in any country, so that takes more to rule out. */
static char *
dup_value (KlMark *mark, const KlAnswersFile *file, const KlExercise *exercise, const char *answer,
           GError **error)
{
  g_autofree char *value = kl_answer_dup_final_value (answer), *decimal = NULL, *thousands = NULL;
  char sign = kl_answer_dup_readings (value, &decimal, &thousands);
  gboolean has_commas = file->has_decimal_commas, has_points = file->has_decimal_points;

  if (sign == 0 || (sign == '.' && !has_commas))
    return g_steal_pointer (&value);

  double as_decimal = measure_miss (exercise, mark->part, decimal),
         as_thousands = measure_miss (exercise, mark->part, thousands);
  /* Neither reading is what will be marked, so neither is reported. */
  if (isnan (as_decimal) && isnan (as_thousands))
    return g_steal_pointer (&value);

  gboolean is_settled = has_commas != has_points && (sign == ',' || file->groups_by_points);
  gboolean is_decimal = is_settled ? has_commas == (sign == ',') : !(as_thousands < as_decimal);
  const char *taken = is_decimal ? decimal : thousands, *other = is_decimal ? thousands : decimal;
  /* One student may write numbers unlike all the others. */
  if (is_settled && is_plainly_right (exercise, mark->part, other))
    return kl_fail_null (
        error, KL_ERROR_SYNTAX,
        _ ("This is right if it means “%s”, but as the other answers are written it means “%s”."), other,
        taken);
  if (!is_settled && is_decimal == (sign == ','))
    mark->reading = g_strdup (taken);
  return g_strdup (taken);
}

/* What Practise makes of the cell's lines. They may hold symbols, a bare number in SI, or a remark. */
static KlReachedResult
follow_working (const char *answer, const KlExercise *exercise, guint part, KlTutor **tutor)
{
  g_auto (GStrv) lines = g_strsplit (answer + (answer[0] == '='), "\n", -1);

  if (*tutor == NULL)
    *tutor = kl_exercise_new_tutor (exercise, NULL);

  g_autoptr (KlMarkedWorking) working =
      *tutor != NULL ? kl_tutor_mark (*tutor, (const char *const *) lines, NULL) : NULL;
  return working != NULL ? *kl_marked_working_get_result (working, part) : (KlReachedResult){ .value = NAN };
}

static void
name_mistakes (KlMark *mark, const KlExercise *exercise, const KlCheck *check)
{
  g_autoptr (GString) names = g_string_new (NULL);

  mark->trap = isfinite (check->value) ? kl_exercise_find_trap (exercise, mark->part, check->value) + 1 : 0;
  if (mark->trap > 0)
    {
      mark->verdict = KL_MARK_WRONG;
      mark->slip = kl_exercise_dup_advice (exercise, mark->part, check->value);
      g_string_printf (names, "trap-%u", mark->trap);
    }
  for (KlSlip slip = 0; slip < KL_N_SLIPS; slip++)
    if ((check->mistakes & KL_SLIP_BIT (slip)) != 0)
      {
        g_string_append_printf (names, "%s%s", names->len > 0 ? " " : "", kl_slip_get_name (slip));
        if (mark->slip == NULL)
          mark->slip = g_strdup (kl_slip_get_title (slip));
      }
  mark->mistakes = g_strdup (names->str);
}

static gboolean
judge_value (KlMark *mark, KlExercise *exercise, const char *answer, const char *value, KlTutor **tutor,
             GError **error)
{
  g_autoptr (GError) refusal = NULL;
  g_autoptr (KlCheck) check = kl_exercise_check (exercise, mark->part, value, &refusal);
  gboolean is_right = check != NULL && check->verdict == KL_VERDICT_CORRECT;
  gboolean is_value = check != NULL && isfinite (check->value);
  KlReachedResult reached = !is_right && (!is_value || strpbrk (answer, "=\n") != NULL)
                                ? follow_working (answer, exercise, mark->part, tutor)
                                : (KlReachedResult){ .value = NAN };

  if (is_right || reached.is_right)
    {
      mark->verdict = KL_MARK_CORRECT;
      return TRUE;
    }
  if (check == NULL && isfinite (reached.value))
    {
      g_autofree char *number = kl_csv_dup_number (
          kl_unit_from_si (&kl_exercise_get_part (exercise, mark->part)->unit, reached.value));

      check = kl_exercise_check (exercise, mark->part, number, NULL);
    }
  if (check == NULL)
    {
      g_propagate_error (error, g_steal_pointer (&refusal));
      return FALSE;
    }
  mark->verdict = (KlMarkVerdict) check->verdict;
  if (check->verdict != KL_VERDICT_CORRECT)
    name_mistakes (mark, exercise, check);
  return TRUE;
}

/* The answer is the cell's last line, after any heading such as "Answer:". */
static char *
dup_plain (const KlExercise *exercise, guint part, const char *answer, GError **error)
{
  const char *last = kl_answer_find_last_line (answer);
  g_autofree char *plain = kl_exercise_dup_plain_answer (exercise, part, last, error);

  return plain != NULL ? g_strdup_printf ("%.*s%s", (int) (last - answer), answer, plain) : NULL;
}

static gboolean
judge (KlMark *mark, const KlAnswersFile *file, KlExercise *exercise, KlTutor **tutor, GError **error)
{
  if (kl_template_is_drawn (exercise->template))
    return kl_fail (error, KL_ERROR_RANGE,
                    _ ("This exercise is answered with a drawing. Mark it from the key."));

  int part = kl_cell_read_part (kl_answers_file_get (file, mark->row, KL_COLUMN_PART), exercise, error);
  if (part < 0)
    return FALSE;
  mark->part = part;
  mark->expected = dup_expected (file, exercise, part);

  g_autofree char *answer = kl_cell_dup_answer (kl_answers_file_get (file, mark->row, KL_COLUMN_ANSWER),
                                                kl_answers_file_get (file, mark->row, KL_COLUMN_UNIT));
  if (answer[0] == '\0')
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("The answer is missing."));
  if (strlen (answer) > LONGEST_ANSWER)
    return kl_fail (error, KL_ERROR_LIMIT, _ ("An answer can be at most %d bytes long."), LONGEST_ANSWER);
  if (kl_template_is_conceptual (exercise->template))
    return judge_choice (mark, exercise, answer, error);
  if (strstr (answer, " or ") != NULL && strchr (answer, '\n') == NULL)
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("This gives more than one answer."));
  if (kl_answer_is_bracketed (answer) && kl_exercise_get_part (exercise, part)->value < 0)
    return kl_fail (error, KL_ERROR_SYNTAX,
                    _ ("The brackets may stand for a minus sign, as they do in accounts."));

  g_autofree char *plain = dup_plain (exercise, part, answer, error);
  g_autofree char *value = plain != NULL ? dup_value (mark, file, exercise, plain, error) : NULL;
  if (value == NULL)
    return FALSE;
  /* Most answers are right, and need no search for slips, which takes far longer than all the rest. */
  if (!is_plainly_right (exercise, part, value))
    return judge_value (mark, exercise, plain, value, tutor, error);
  mark->verdict = KL_MARK_CORRECT;
  return TRUE;
}

void
kl_mark_judge (KlMark *mark, const KlAnswersFile *file, KlExercise *exercise, KlTutor **tutor)
{
  GError *error = NULL;

  if (!judge (mark, file, exercise, tutor, &error))
    kl_mark_refuse (mark, error);
}

void
kl_mark_clear (KlMark *mark)
{
  g_free (mark->mistakes);
  g_free (mark->expected);
  g_free (mark->slip);
  g_free (mark->reading);
}

const char *
kl_mark_verdict_get_name (KlMarkVerdict verdict)
{
  return verdict == KL_MARK_UNREADABLE ? "unreadable" : kl_verdict_get_name ((KlVerdict) verdict);
}
