#include "physics/check/check.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/check/formula-check.h"
#include "physics/error.h"

#define CLOSE_TOLERANCE 0.05
/* What rounding a few values to three figures on the way can do to a result. */
#define WORKING_ROUNDING 0.007
#define MOST_POWERS_OF_TEN 12
/* So that a number exactly on a limit is inside it. */
#define MARGIN (1 + 1e-9)

typedef struct
{
  const KlAnswerKey *key;
  KlValue answer;
  double zero; /* where the key's unit starts: 1% of 20 °C is not 3 K */
  double tolerance;
  double slack; /* the share by which a slip may miss the figures typed */
  KlCheck *check;
  KlSlipSet rivals; /* those of the mistakes that could each explain it alone */
  KlMistake named[KL_N_SLIPS];
  gboolean is_directed; /* a word gave the answer its sign */
  gboolean is_turned;   /* it is right on the other axis, or as a size */
} Judge;

/* A bare number takes the key's unit. An answer of another dimension is read too, and @fits is then FALSE. */
static gboolean
read_answer (const KlAnswerKey *key, const char *text, KlValue *answer, gboolean *fits, GPtrArray *notes,
             GError **error)
{
  g_autofree char *unit = kl_unit_to_string (&key->unit);
  g_autoptr (GPtrArray) plain_notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) refusal = NULL;
  gboolean is_angle = kl_dimension_is_base (kl_unit_get_dimension (&key->unit), KL_BASE_ANGLE);
  KlConversion plain, converted;
  gboolean is_plain = kl_quantity_convert (text, NULL, NULL, &plain, plain_notes, NULL);
  /* A conversion would count the radians as a plain number. */
  gboolean is_angle_for_number =
      is_plain && key->unit.n_terms == 0 && kl_dimension_is_base (plain.value.dimension, KL_BASE_ANGLE);

  *fits = TRUE;
  if (is_plain && !plain.value.has_units && !(is_angle && plain.value.has_pi))
    {
      *answer = plain.value;
      kl_value_attach_unit (answer, &key->unit);
      answer->is_literal = plain.value.is_literal;
    }
  else if (!is_angle_for_number
           && kl_quantity_convert (text, unit[0] != '\0' ? unit : "1", NULL, &converted, notes, &refusal))
    {
      *answer = converted.value;
      return TRUE;
    }
  else if (is_angle_for_number || (is_plain && g_error_matches (refusal, KL_ERROR, KL_ERROR_DIMENSION)))
    {
      *answer = plain.value;
      *fits = FALSE;
    }
  else
    {
      g_propagate_error (error, g_steal_pointer (&refusal));
      return FALSE;
    }
  g_ptr_array_extend_and_steal (notes, g_steal_pointer (&plain_notes));
  return isfinite (answer->si) || kl_fail (error, KL_ERROR_RANGE, _ ("The result is too large to hold."));
}

static gboolean
read_directed_answer (Judge *judge, const char *text, gboolean *fits, GError **error)
{
  const KlAnswerKey *key = judge->key;
  KlDirection direction = { 0 };
  g_autofree char *size =
      key->problem != NULL ? kl_direction_split (text, NULL, &direction) : g_strdup (text);

  if (!read_answer (key, size, &judge->answer, fits, judge->check->notes, error))
    return FALSE;
  if (judge->answer.lacks_number)
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("An answer needs a number, and this is only a unit."));
  if (key->problem == NULL || direction.sign == 0)
    return TRUE;
  judge->is_directed = TRUE;
  if (!kl_direction_apply (direction, key->problem->model, key->quantity, &judge->answer, error)
      || !kl_problem_check_line (key->problem, key->quantity, direction, error))
    return FALSE;
  if (key->axis == KL_AXIS_DOWN && kl_mask_has (key->problem->model->directions.along, key->quantity))
    kl_value_negate (&judge->answer);
  return TRUE;
}

static double
get_gap (const Judge *judge, double value)
{
  double gap = judge->answer.si - value, period = judge->key->period;

  /* Only the next few, or a power of ten might pass as one. */
  if (period > 0 && gap > period / 2 && gap < 3.5 * period)
    return fabs (remainder (gap, period));
  return fabs (judge->key->is_turn && fabs (judge->answer.si) <= 2 * G_PI ? remainder (gap, 2 * G_PI) : gap);
}

static gboolean
is_within (const Judge *judge, double value, double share)
{
  return get_gap (judge, value) <= (share * MARGIN + 1e-12) * fabs (value - judge->zero);
}

/* The zero of 140 m may only hold a place, as it does in 0.14 km. */
static double
get_rounding (const KlValue *answer)
{
  return answer->rounding * pow (10, CLAMP (answer->figures - 2, 0, answer->placeholders));
}

static gboolean
is_rounding_of (const Judge *judge, double value, int least_figures)
{
  const KlValue *answer = &judge->answer;

  return answer->is_literal && answer->figures >= least_figures
         && get_gap (judge, value) <= get_rounding (answer) * MARGIN;
}

static gboolean
matches (const Judge *judge, double value, double tolerance)
{
  return is_within (judge, value, tolerance) || is_rounding_of (judge, value, 2);
}

/* Finds the nearest right value, or better one that the answer passes for. */
static gboolean
find_expected (const Judge *judge)
{
  const GArray *right = judge->key->right;
  gboolean passes = FALSE;
  guint best = 0;

  for (guint i = 0; i < right->len; i++)
    {
      double value = g_array_index (right, double, i);
      gboolean is_other_gravity = i >= judge->key->n_solutions;
      gboolean fits = matches (judge, value, judge->tolerance);

      if (fits != passes
              ? fits
              : !is_other_gravity
                    && get_gap (judge, value) < get_gap (judge, g_array_index (right, double, best)))
        {
          best = i;
          passes = fits;
        }
    }
  judge->check->expected = g_array_index (right, double, best);
  judge->check->solution = best % MAX (judge->key->n_solutions, 1);
  return passes;
}

static gboolean
may_have_other_sign (const Judge *judge)
{
  return !judge->is_directed
         && (judge->key->sign_rule == KL_SIGN_FREE
             || (judge->key->sign_rule == KL_SIGN_OPTIONAL && judge->answer.si > 0));
}

/* Gives the answer the sign of the right value that is nearest in size, where it need not have had it. */
static void
settle_sign (Judge *judge)
{
  const GArray *right = judge->key->right;
  double as_typed = INFINITY, turned = INFINITY;

  for (guint i = 0; may_have_other_sign (judge) && i < right->len; i++)
    {
      as_typed = MIN (as_typed, get_gap (judge, g_array_index (right, double, i)));
      turned = MIN (turned, get_gap (judge, -g_array_index (right, double, i)));
    }
  judge->is_turned = turned < as_typed;
  if (judge->is_turned)
    kl_value_negate (&judge->answer);
}

static gboolean
is_close (const Judge *judge)
{
  for (guint i = 0; i < judge->key->right->len; i++)
    if (is_within (judge, g_array_index (judge->key->right, double, i), CLOSE_TOLERANCE))
      return TRUE;
  return FALSE;
}

static void
name (Judge *judge, KlMistake mistake)
{
  if ((judge->rivals & KL_SLIP_BIT (mistake.slip)) == 0 || judge->named[mistake.slip].is_less_likely)
    judge->named[mistake.slip] = mistake;
  judge->rivals |= KL_SLIP_BIT (mistake.slip);
  judge->check->mistakes |= KL_SLIP_BIT (mistake.slip);
}

/* Whether a working that leads to @value could have been typed as this answer. A slip that is near the right
 * value gets less room, or it would be blamed for every careless rounding. */
static gboolean
reproduces (const Judge *judge, double value)
{
  double size = fabs (value - judge->zero);
  double in_working = MIN (judge->slack * size, fabs (value - judge->check->expected) / 5);
  double in_typing = !judge->answer.is_literal    ? 0
                     : judge->answer.figures >= 2 ? get_rounding (&judge->answer)
                                                  : WORKING_ROUNDING * size;

  return get_gap (judge, value) <= (in_working + in_typing) * MARGIN + 1e-12 * size;
}

static gboolean
try_slip (Judge *judge, KlMistake mistake, double value)
{
  if (!reproduces (judge, value) || get_gap (judge, value) >= get_gap (judge, judge->check->expected))
    return FALSE;
  name (judge, mistake);
  return TRUE;
}

/* The number that @value has in the key's unit, with the learner's unit written after it. */
static double
relabel (const Judge *judge, double value)
{
  return kl_unit_to_si (&judge->answer.unit, kl_unit_from_si (&judge->key->unit, value));
}

static void
try_slips_in_writing (Judge *judge, double right)
{
  const KlMistake relabelled = KL_MISTAKE_RELABELLED;
  const KlUnit *unit = &judge->answer.unit;
  double power = round (log10 (judge->answer.si / right));

  if (judge->answer.is_literal)
    try_slip (judge, relabelled, relabel (judge, right));
  /* The SI number, multiplied by what it should have been divided by. */
  if (judge->answer.is_literal && kl_unit_get_zero (unit) == 0
      && !kl_dimension_is_number (judge->answer.dimension)
      && !kl_dimension_is_base (judge->answer.dimension, KL_BASE_ANGLE))
    try_slip (judge, (KlMistake){ KL_SLIP_CONVERSION_INVERTED },
              kl_unit_to_si (unit, kl_unit_to_si (unit, right)));
  if (power != 0 && fabs (power) <= MOST_POWERS_OF_TEN)
    try_slip (judge, (KlMistake){ KL_SLIP_POWER_OF_TEN }, right * pow (10, power));
}

static void
find_slips (Judge *judge)
{
  const KlAnswerKey *key = judge->key;
  const KlWrongValue *wrong = (const KlWrongValue *) key->wrong->data;
  KlCheck *check = judge->check;

  for (guint i = 0; i < key->right->len; i++)
    try_slips_in_writing (judge, g_array_index (key->right, double, i));
  for (guint i = 0; i < key->wrong->len; i++)
    if (!try_slip (judge, wrong[i].mistake, wrong[i].value) && judge->answer.is_literal
        && wrong[i].mistake.slip == KL_SLIP_UNIT_NOT_CONVERTED)
      try_slip (judge, wrong[i].mistake, relabel (judge, wrong[i].value));

  /* The minus of ±√ is better explained as a direction than as a second story. */
  if ((judge->rivals & KL_SLIP_BIT (KL_SLIP_SIGN)) != 0
      && matches (judge, -check->expected, KL_USUAL_TOLERANCE))
    judge->rivals = KL_SLIP_BIT (KL_SLIP_SIGN);
  if (check->mistakes != 0 || is_close (judge))
    return;

  /* People often give only the size, whatever sign their working had. */
  for (guint i = 0; i < key->wrong->len; i++)
    if (key->sign_rule != KL_SIGN_COUNTS && !judge->is_directed && wrong[i].mistake.slip != KL_SLIP_SIGN)
      try_slip (judge, wrong[i].mistake, -wrong[i].value);
    else if (wrong[i].value < 0 && (check->expected < 0 || wrong[i].mistake.slip == KL_SLIP_RADIAN_MODE)
             && wrong[i].mistake.slip != KL_SLIP_REJECTED_ROOT && wrong[i].mistake.slip != KL_SLIP_SIGN
             && try_slip (judge, wrong[i].mistake, -wrong[i].value) && check->expected < 0)
      check->mistakes |= KL_SLIP_BIT (KL_SLIP_SIGN);
}

static gboolean
is_kind (KlDimension dimension, KlKind kind)
{
  return kl_dimension_matches (dimension, kl_kind_get_dimension (kind));
}

static gboolean
are_kinds (KlDimension a, KlDimension b, KlKind one, KlKind other)
{
  return (is_kind (a, one) && is_kind (b, other)) || (is_kind (a, other) && is_kind (b, one));
}

static void
explain_dimension (Judge *judge)
{
  KlDimension typed = judge->answer.dimension, wanted = kl_unit_get_dimension (&judge->key->unit);
  g_autofree char *typed_noun = kl_dimension_describe (typed), *wanted_noun = kl_dimension_describe (wanted);
  KlMistake cause = { KL_SLIP_WRONG_DIMENSION };
  KlSlip related = are_kinds (typed, wanted, KL_KIND_MASS, KL_KIND_FORCE)  ? KL_SLIP_MASS_FOR_WEIGHT
                   : are_kinds (typed, wanted, KL_KIND_TIME, KL_KIND_RATE) ? KL_SLIP_PERIOD_FREQUENCY_SWAPPED
                   : kl_dimension_matches (typed, kl_dimension_multiply (wanted, wanted, 1))
                       ? KL_SLIP_MISSING_SQUARE_ROOT
                       : KL_SLIP_WRONG_DIMENSION;

  name (judge, cause);
  for (guint i = 0; i < judge->key->wrong->len; i++)
    {
      const KlWrongValue *wrong = &g_array_index (judge->key->wrong, KlWrongValue, i);

      if (wrong->mistake.slip == related && try_slip (judge, wrong->mistake, wrong->value))
        cause = wrong->mistake;
    }
  judge->rivals = KL_SLIP_BIT (KL_SLIP_WRONG_DIMENSION);
  /* Translators: two phrases such as "a speed", in the nominative, then a whole sentence. */
  judge->check->message = g_strdup_printf (_ ("Your answer is %s, but the question asks for %s. %s"),
                                           typed_noun, wanted_noun, kl_mistake_get_advice (cause));
}

static void
note_figures (const Judge *judge)
{
  KlCheck *check = judge->check;
  int typed = judge->answer.figures, given = judge->key->figures;

  if (!judge->answer.is_literal || typed == 0)
    return;
  if (check->verdict == KL_VERDICT_CORRECT && given > 0
      && typed - judge->answer.placeholders > MAX (given, 2) + 1)
    g_ptr_array_add (
        check->notes,
        g_strdup_printf (_ ("That is more figures than the givens support: the least precise has %d."),
                         given));
  else if (check->mistakes == 0 && is_rounding_of (judge, check->expected, 1)
           && !is_within (judge, check->expected, typed < MIN (given, 3) ? 0 : KL_USUAL_TOLERANCE))
    g_ptr_array_add (check->notes,
                     g_strdup (_ ("That is too few figures to be sure of. Three is usual in an answer.")));
}

/* With g = 10, many an answer is still within the tolerance. */
static void
note_gravity (const Judge *judge)
{
  const GArray *wrong = judge->key->wrong, *right = judge->key->right;

  for (guint i = 0; i < right->len; i++)
    if (is_rounding_of (judge, g_array_index (right, double, i), 1)
        || is_within (judge, g_array_index (right, double, i), KL_USUAL_TOLERANCE / 2))
      return;
  for (guint i = 0; i < wrong->len; i++)
    if (g_array_index (wrong, KlWrongValue, i).mistake.slip == KL_SLIP_ROUNDED_G
        && is_rounding_of (judge, g_array_index (wrong, KlWrongValue, i).value, 3))
      {
        g_ptr_array_add (
            judge->check->notes,
            g_strdup (_ ("That seems to take g as 10 m/s². It is near enough here, but often it is not.")));
        return;
      }
}

static char *
dup_way (const Judge *judge)
{
  const KlAnswerKey *key = judge->key;

  if (kl_mask_has (key->problem->model->directions.friction, key->quantity))
    return g_strdup (
        _ ("That is the right size. Friction points against the way the block slides, or would slide."));
  /* Translators: words such as "down the slope". */
  return g_strdup_printf (
      _ ("That is the right size, and it points %s. The problem leaves you to choose which way is positive."),
      key->ways[judge->check->expected > 0]);
}

static void
give_verdict (const Judge *judge, gboolean passes)
{
  KlCheck *check = judge->check;
  const char *message = NULL;

  check->verdict = KL_VERDICT_WRONG;
  if (passes)
    {
      check->verdict = KL_VERDICT_CORRECT;
      check->title = _ ("Correct");
      message = _ ("Your answer follows from the givens.");
      for (guint i = 0; i < judge->key->n_solutions; i++)
        if (!matches (judge, g_array_index (judge->key->right, double, i),
                      MAX (judge->tolerance, CLOSE_TOLERANCE)))
          message = _ ("Your answer follows from the givens. Another value fits them too: can you find it?");
      if (judge->is_turned)
        check->message = dup_way (judge);
    }
  else if (check->mistakes != 0)
    {
      check->title = kl_slips_get_title (judge->rivals);
      if (check->message == NULL)
        check->message = kl_slips_dup_advice (judge->rivals, judge->named);
    }
  else if (is_close (judge))
    {
      check->verdict = KL_VERDICT_CLOSE;
      check->title = C_ ("verdict: nearly right", "Close");
      message = _ ("Nearly there: check your rounding. Keep every figure until the last step.");
    }
  else
    {
      check->title = _ ("Not yet");
      message = _ ("That matches none of the usual slips. List what is given and what is asked, and look for "
                   "an equation that links just those.");
    }
  if (check->message == NULL)
    check->message = g_strdup (message);
}

KlCheck *
kl_check_new (const KlAnswerKey *key, const char *text, double tolerance, GError **error)
{
  g_return_val_if_fail (key->n_solutions > 0, NULL);

  g_autoptr (KlCheck) check = g_new0 (KlCheck, 1);
  Judge judge = { key, .zero = kl_unit_to_si (&key->unit, 0), .tolerance = tolerance, .check = check };
  gboolean fits;

  check->notes = g_ptr_array_new_with_free_func (g_free);
  if (key->symbolic != NULL)
    return kl_check_judge_formula (check, key, text, tolerance, error) ? g_steal_pointer (&check) : NULL;
  if (!read_directed_answer (&judge, text, &fits, error))
    return NULL;
  if (fits)
    settle_sign (&judge);

  gboolean passes = find_expected (&judge) && fits;
  check->value = fits ? judge.answer.si : NAN;
  if (fits && !passes)
    find_slips (&judge);

  /* A slip that gives the very figures typed has no rival in one that only comes near. */
  judge.slack = MIN (WORKING_ROUNDING, tolerance);
  if (!fits)
    explain_dimension (&judge);
  else if (!passes && check->mistakes == 0)
    find_slips (&judge);
  give_verdict (&judge, passes);
  note_figures (&judge);
  if (passes)
    note_gravity (&judge);
  return g_steal_pointer (&check);
}

void
kl_check_free (KlCheck *check)
{
  g_ptr_array_unref (check->notes);
  g_free (check->message);
  g_free (check);
}

const char *
kl_verdict_get_name (KlVerdict verdict)
{
  static const char *const names[] = { "correct", "close", "wrong" };

  return names[verdict];
}
