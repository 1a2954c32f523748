/* Likely numbers are put to the checker as a student would type them, and each is kept with what it said. */
#include "workspace/export/quiz-answers.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* Values nearer than this share are one answer, as are those for g = 9.8 and 9.81 m/s². */
#define SAME_SHARE 0.003
/* Of the way to a neighbour's edge, so that writing the numbers to six figures cannot close the gap. */
#define MOST_REACH 0.95
/* A band of this width either side holds the answers that are only close. */
#define CLOSE_MIDDLE 0.03
#define CLOSE_REACH 0.02
#define MOST_POWERS_OF_TEN 3
#define MOST_PERIODS 3
#define FULL_FIGURES 6

typedef struct
{
  KlExercise *exercise;
  guint part;
  const KlAnswerKey *key;
  GArray *answers;
} Listing;

static void
clear_answer (gpointer data)
{
  g_free (((KlQuizAnswer *) data)->feedback);
}

static KlQuizAnswer *
get_answer (const Listing *listing, guint index)
{
  return &g_array_index (listing->answers, KlQuizAnswer, index);
}

static const char *
write_number (double number, int figures, char digits[G_ASCII_DTOSTR_BUF_SIZE])
{
  char format[8];

  g_snprintf (format, sizeof format, "%%.%de", figures - 1);
  return g_ascii_formatd (digits, G_ASCII_DTOSTR_BUF_SIZE, format, number);
}

static double
round_to (double number, int figures)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  return g_ascii_strtod (write_number (number, figures, digits), NULL);
}

/* From @number to the nearest range; negative within one. */
static double
measure_room (const Listing *listing, double number)
{
  double room = INFINITY;

  for (guint i = 0; i < listing->answers->len; i++)
    room = MIN (room, fabs (number - get_answer (listing, i)->value) - get_answer (listing, i)->tolerance);
  return room;
}

/* Adds @number, with no tolerance yet, if it is new and the checker calls it right or has something to teach.
 */
static KlQuizAnswer *
try_number (const Listing *listing, double number, int figures, gboolean is_right)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  double value = round_to (number, FULL_FIGURES);

  if (!isfinite (value) || measure_room (listing, value) <= 0)
    return NULL;

  g_autoptr (KlCheck) check =
      kl_exercise_check (listing->exercise, listing->part, write_number (number, figures, digits), NULL);
  if (check == NULL || (check->verdict == KL_VERDICT_CORRECT) != is_right)
    return NULL;

  g_autofree char *advice =
      !is_right ? kl_exercise_dup_advice (listing->exercise, listing->part, check->value) : NULL;
  if (check->verdict == KL_VERDICT_WRONG && check->mistakes == 0 && advice == NULL)
    return NULL;

  gboolean may_be_listed =
      (check->mistakes & KL_SLIP_BIT (KL_SLIP_SIGN)) == 0
      && (advice != NULL || (check->mistakes & ~KL_SLIP_BIT (KL_SLIP_POWER_OF_TEN)) != 0);
  KlQuizAnswer answer = { value == 0 ? 0 : value, 0, is_right, may_be_listed,
                          g_strjoin ("\n", advice != NULL ? _ ("A common slip") : check->title,
                                     advice ?: check->message, NULL) };
  g_array_append_val (listing->answers, answer);
  return get_answer (listing, listing->answers->len - 1);
}

static void
add_right (const Listing *listing, double si)
{
  double number = kl_unit_from_si (&listing->key->unit, si), reach = KL_USUAL_TOLERANCE * fabs (number);

  for (guint i = 0; i < listing->answers->len; i++)
    {
      KlQuizAnswer *twin = get_answer (listing, i);

      if (fabs (number - twin->value) <= SAME_SHARE * fabs (number))
        {
          twin->tolerance = MAX (twin->tolerance, fabs (number - twin->value) + reach);
          return;
        }
    }

  KlQuizAnswer *answer = try_number (listing, number, FULL_FIGURES, TRUE);
  if (answer != NULL)
    answer->tolerance = reach;
}

/* Also a size without its sign, a direction a turn away and a time some periods on, where those will do. */
static void
add_rights (const Listing *listing)
{
  const KlAnswerKey *key = listing->key;

  for (guint i = 0; i < key->right->len; i++)
    add_right (listing, g_array_index (key->right, double, i));
  for (guint i = 0; i < key->right->len; i++)
    {
      double right = g_array_index (key->right, double, i);

      add_right (listing, -right);
      if (key->is_turn)
        add_right (listing, right - copysign (2 * G_PI, right));
      for (int n = 1; key->period > 0 && n <= MOST_PERIODS; n++)
        add_right (listing, right + n * key->period);
    }
}

/* What the answers from @first on come to with fewer figures, where that is outside their ranges. One that is
 * near a half may go either way. */
static void
add_roundings (const Listing *listing, guint first, gboolean is_right)
{
  for (guint i = first, end = listing->answers->len; i < end; i++)
    for (int figures = 3; figures >= 2; figures--)
      for (int side = -1; side <= 1; side += 2)
        {
          double rounded = round_to (get_answer (listing, i)->value * (1 + side * SAME_SHARE), figures);
          KlQuizAnswer *answer = try_number (listing, rounded, figures, is_right);

          if (answer != NULL)
            answer->may_be_listed = FALSE;
        }
}

static void
add_slip (const Listing *listing, double si)
{
  double number = kl_unit_from_si (&listing->key->unit, si);

  for (guint i = 0; i < listing->answers->len; i++)
    if (fabs (number - get_answer (listing, i)->value) <= SAME_SHARE * fabs (number))
      return;
  if (try_number (listing, number, 3, FALSE) == NULL)
    try_number (listing, number, FULL_FIGURES, FALSE);
}

/* Two slips share the gap between them. */
static void
widen_slip (const Listing *listing, KlQuizAnswer *slip)
{
  slip->tolerance = KL_USUAL_TOLERANCE * fabs (slip->value);
  for (guint i = 0; i < listing->answers->len; i++)
    {
      const KlQuizAnswer *other = get_answer (listing, i);
      double gap = fabs (other->value - slip->value);

      if (other != slip)
        slip->tolerance =
            MIN (slip->tolerance, MOST_REACH * (other->is_right ? gap - other->tolerance : gap / 2));
    }
}

static void
add_slips (const Listing *listing)
{
  guint first = listing->answers->len;

  for (guint i = 0; i < listing->exercise->template->traps->len; i++)
    add_slip (listing, kl_exercise_get_trap_value (listing->exercise, i, listing->part));
  for (guint i = 0; i < listing->key->wrong->len; i++)
    add_slip (listing, g_array_index (listing->key->wrong, KlWrongValue, i).value);
  for (guint i = first; i < listing->answers->len; i++)
    widen_slip (listing, get_answer (listing, i));
  add_roundings (listing, first, FALSE);
}

/* A range that fits between those that are there. */
static void
add_band (const Listing *listing, double middle, double reach)
{
  double room = measure_room (listing, round_to (middle, FULL_FIGURES));
  KlQuizAnswer *answer = try_number (listing, middle, FULL_FIGURES, FALSE);

  if (answer == NULL)
    return;
  answer->tolerance = MIN (fabs (reach), MOST_REACH * room);
  answer->may_be_listed = FALSE;
}

GArray *
kl_quiz_answers_new (KlExercise *exercise, guint part)
{
  Listing listing = { exercise, part, kl_exercise_get_key (exercise, part),
                      g_array_new (FALSE, FALSE, sizeof (KlQuizAnswer)) };
  double right = kl_unit_from_si (&listing.key->unit, kl_exercise_get_part (exercise, part)->value);

  g_array_set_clear_func (listing.answers, clear_answer);
  add_rights (&listing);
  add_roundings (&listing, 0, TRUE);
  add_slips (&listing);
  for (int side = -1; side <= 1; side += 2)
    {
      add_band (&listing, right * (1 + side * CLOSE_MIDDLE), right * CLOSE_REACH);
      for (int power = 1; power <= MOST_POWERS_OF_TEN; power++)
        add_band (&listing, right * pow (10, side * power),
                  right * pow (10, side * power) * KL_USUAL_TOLERANCE);
    }
  return listing.answers;
}
