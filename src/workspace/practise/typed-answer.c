/* Reads an answer in the light of its question, and writes it again as a plain signed value. Practise and the
 * marking of files both start with this. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/error.h"
#include "physics/models/models.h"
#include "physics/pattern.h"
#include "workspace/practise/answer-words.h"
#include "workspace/practise/exercise.h"

/* In powers of e. Rounding to two figures can do this much. */
#define NEAR 0.05

/* All that is needed of one part. A plain value. */
typedef struct
{
  KlUnit unit;
  double value;
  KlWays ways;
  const KlModel *model; /* or NULL for the result of arithmetic */
  int quantity;
  KlAxis axis;
  const char *names[4]; /* interned: what a learner may call it */
} Asked;

static KlPattern apostrophe_pattern = { "(?<=\\d)['’](?=\\d{3}(?!\\d))" };
static KlPattern number_pattern = { "^(.*?\\d)\\s*([\\pL°].*?)\\.?$" };
static KlPattern degrees_pattern = { "^(?:[°ºo]|degs?|degrees?|grad|grados?)$", G_REGEX_CASELESS };
static KlPattern thousands_pattern = { "^[kK](?: |$)" };
static KlPattern noun_pattern = { "^\\pL{4,}$" };
static KlPattern first_sign_pattern = { "[=≈]" };
static KlPattern sum_pattern = { "[\\d)]\\s*[-+−]\\s*[\\d(.]" };
static KlPattern twice_pattern = { "^(.*\\pL\\S*?)(?:,\\s+|\\s+\\()(-?\\d[^()]*)\\)?$" };
static KlPattern list_pattern = { "=.*(?:[,;]| and )\\s*\\w+\\s*=|#" };

static Asked
describe_part (const KlExercise *exercise, guint index)
{
  const KlExercisePart *part = kl_exercise_get_part (exercise, index);
  const char *member;
  const KlSheetStage *stage = kl_exercise_find_stage (exercise, part->name, &member, NULL);
  g_autofree char *symbol = kl_math_flatten_symbol (part->symbol);
  g_autofree char *first = g_strconcat (symbol, "1", NULL), *label = g_utf8_strdown (part->label, -1);
  Asked asked = { part->unit, part->value, exercise->template->ways,
                  .names = { g_intern_string (symbol), g_intern_string (member ?: part->name),
                             g_intern_string (first), g_intern_string (label) } };

  if (stage != NULL && member != NULL
      && (asked.quantity = kl_model_find_quantity (stage->problem->model, member)) != KL_NO_QUANTITY)
    {
      asked.model = stage->problem->model;
      asked.axis = stage->answer->axis;
    }
  return asked;
}

static gboolean
is_kind (const Asked *asked, KlKind kind)
{
  return kl_dimension_equal (kl_unit_get_dimension (&asked->unit), kl_kind_get_dimension (kind));
}

static gboolean
is_vector (const Asked *asked)
{
  return is_kind (asked, KL_KIND_LENGTH) || is_kind (asked, KL_KIND_SPEED)
         || is_kind (asked, KL_KIND_ACCELERATION) || is_kind (asked, KL_KIND_FORCE);
}

/* In SI; NAN where @text is no value of the kind that is asked. */
static double
read_value (const Asked *asked, const char *text)
{
  g_autofree char *unit = kl_unit_to_string (&asked->unit);
  KlConversion conversion;

  if (kl_quantity_convert (text, NULL, NULL, &conversion, NULL, NULL) && !conversion.value.has_units)
    return kl_unit_to_si (&asked->unit, conversion.value.si);
  return kl_quantity_convert (text, unit[0] != '\0' ? unit : "1", NULL, &conversion, NULL, NULL)
             ? conversion.value.si
             : NAN;
}

/* Of the sizes alone. */
static double
measure_miss (const Asked *asked, double value)
{
  return value == asked->value ? 0 : fabs (log (fabs (value / asked->value)));
}

/* "37k" is 37 km, but "16k" is 16,000 tablets. */
static char *
dup_thousands (const Asked *asked, const char *number, const char *rest, const char *unit)
{
  g_autofree char *many = g_strconcat (number, "e3", asked->unit.n_terms > 0 ? rest : "", NULL);

  return unit[0] == 'k' && rest[0] == '\0'
                 && measure_miss (asked, read_value (asked, number))
                        < measure_miss (asked, read_value (asked, many))
             ? g_strjoin (" ", number, unit, NULL)
             : g_steal_pointer (&many);
}

/* The first of "34.4 m (113 ft)", where the two agree. */
static char *
dup_said_once (const Asked *asked, const char *text)
{
  g_auto (GStrv) pieces = g_regex_split (kl_pattern_get_regex (&twice_pattern), text, 0);

  return g_strdup (g_strv_length (pieces) > 2
                           && fabs (log (read_value (asked, pieces[1]) / read_value (asked, pieces[2])))
                                  < NEAR
                       ? pieces[1]
                       : text);
}

/* Spells out a unit that only the question makes clear, as "4.58 S" and the "246°" of an oven are. */
static char *
dup_respelt (const Asked *asked, const char *typed, GError **error)
{
  g_autofree char *once = dup_said_once (asked, typed);
  g_autofree char *text = kl_pattern_dup_replaced (&apostrophe_pattern, once, "");
  g_autoptr (GMatchInfo) match = NULL;

  if (!kl_pattern_match (&number_pattern, text, &match))
    return g_steal_pointer (&text);

  g_autofree char *number = g_match_info_fetch (match, 1), *written = g_match_info_fetch (match, 2);
  g_autofree char *unit = kl_unit_to_string (&asked->unit), *lower = g_utf8_strdown (written, -1);
  gboolean is_temperature = kl_unit_get_zero (&asked->unit) != 0;
  gboolean is_own = g_ascii_strcasecmp (written, unit) == 0
                    || (is_temperature && g_ascii_strcasecmp (written, g_utf8_next_char (unit)) == 0);
  double value = read_value (asked, text);

  if (isfinite (value) && is_own && measure_miss (asked, value) > 1
      && measure_miss (asked, read_value (asked, number)) < NEAR)
    return kl_fail_null (error, KL_ERROR_SYNTAX,
                         _ ("“%s” could be more than one unit. Capitals count: m is milli and M is mega."),
                         written);
  if (isfinite (value))
    return g_steal_pointer (&text);
  if (is_own
      || ((is_temperature || is_kind (asked, KL_KIND_ANGLE))
          && kl_pattern_match (&degrees_pattern, written, NULL)))
    return g_strjoin (" ", number, unit, NULL);
  if (kl_pattern_match (&thousands_pattern, written, NULL))
    return dup_thousands (asked, number, written + 1, unit);
  if (asked->unit.n_terms == 0 && kl_pattern_match (&noun_pattern, written, NULL)
      && !kl_quantity_convert (text, NULL, NULL, &(KlConversion){ 0 }, NULL, NULL))
    return g_steal_pointer (&number);

  g_autofree char *small = g_strjoin (" ", number, lower, NULL);
  return isfinite (read_value (asked, small)) ? g_steal_pointer (&small) : g_steal_pointer (&text);
}

/* The sign that the part's model gives @direction, or 0. */
static int
get_model_sign (const Asked *asked, KlDirection direction)
{
  KlValue one = kl_value_from_number (1);

  if (asked->model == NULL || !kl_direction_apply (direction, asked->model, asked->quantity, &one, NULL))
    return 0;
  return (one.si < 0)
                 != (asked->axis == KL_AXIS_DOWN
                     && kl_mask_has (asked->model->directions.along, asked->quantity))
             ? -1
             : 1;
}

/* Where the template does not say which way is positive. A height of 28 m may be the answer to "how far
 * down?", so only an axis that the model names can make a word wrong. */
static int
guess_sign (const Asked *asked, KlDirection direction)
{
  if (asked->model == NULL)
    return asked->value < 0 ? direction.sign : 1;
  if (!kl_range_is_signed (asked->model->quantities[asked->quantity].range))
    return 1;

  int sign = get_model_sign (asked, direction);
  return sign < 0 && asked->value > 0 && !kl_mask_has (asked->model->directions.along, asked->quantity)
             ? 0
             : sign;
}

/* 0 where the words do not settle it. */
static int
get_sign (const Asked *asked, const KlAnswerWords *words)
{
  KlDirection direction = words->direction;
  gboolean can_point =
      words->kind == KL_WAY_SLOWING ? is_kind (asked, KL_KIND_ACCELERATION) : is_vector (asked);

  if (direction.reference == KL_REFERENCE_NONE)
    return direction.sign;
  if (is_kind (asked, KL_KIND_ANGLE))
    return asked->model != NULL ? get_model_sign (asked, direction) : guess_sign (asked, direction);
  if (!can_point)
    return 1;

  gboolean is_north = direction.reference == KL_REFERENCE_NORTH;
  int sign = asked->ways.up == 0 && asked->ways.forward == 0            ? guess_sign (asked, direction)
             : is_north || direction.reference == KL_REFERENCE_SIDEWAYS ? direction.sign * asked->ways.forward
                                                                        : direction.sign * asked->ways.up;
  return (words->kind == KL_WAY_LOOSE || is_north) && sign * asked->value < 0 ? 0 : sign;
}

/* What @value is to be multiplied by; 0 where that is in doubt. */
static int
settle_sign (const Asked *asked, const KlAnswerWords *words, double value, GError **error)
{
  int sign = words->direction.sign != 0                        ? get_sign (asked, words)
             : words->mentions_way && value * asked->value < 0 ? 0
                                                               : 1;

  /* A depth is a size on any axis. */
  if (words->kind == KL_WAY_AXIS && sign < 0 && value > 0 && asked->value > 0)
    sign = 0;
  if (sign == 0 || (is_kind (asked, KL_KIND_ANGLE) && strstr (words->words, "vertical") != NULL))
    return kl_fail (error, KL_ERROR_RANGE,
                    _ ("“%s” does not say which way this points. Give it a sign instead."), words->words);
  if (words->direction.sign == 0 || words->kind == KL_WAY_AXIS || value >= 0)
    return sign;
  /* "−17 m/s down" says one thing twice. */
  if (sign < 0 && asked->value < 0)
    return 1;
  return kl_fail (error, KL_ERROR_RANGE,
                  _ ("A minus sign and “%s” together could mean either way. Keep one of them."),
                  words->words);
}

static char *
dup_negated (const char *value)
{
  gunichar first = g_utf8_get_char (value);

  if (kl_pattern_match (&sum_pattern, value, NULL))
    return g_strdup_printf ("-(%s)", value);
  if (first == '-' || first == 0x2212 || first == 0x2013)
    return g_strdup (g_utf8_next_char (value));
  return g_strconcat ("-", value + (first == '+'), NULL);
}

/* A line, cut before the value that may be its answer. */
typedef struct
{
  char *name;  /* before the first equals sign; NULL where the line is only a value */
  char *start; /* all that comes before the value */
  gboolean is_chain;
  KlAnswerWords words;
} Line;

static void
clear_line (Line *line)
{
  g_free (line->name);
  g_free (line->start);
  kl_answer_words_clear (&line->words);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Line, clear_line)

/* The value is the first side that is followed by nothing but words. */
static gboolean
cut_line (Line *line, const char *text)
{
  for (const char *side = text;;)
    {
      g_autoptr (GMatchInfo) match = NULL;
      int start, end;

      if (kl_answer_words_read (&line->words, side)
          && !kl_pattern_match (&first_sign_pattern, line->words.value, NULL))
        {
          line->start = g_strndup (text, side - text + strspn (side, " "));
          return TRUE;
        }
      kl_answer_words_clear (&line->words);
      if (!kl_pattern_match (&first_sign_pattern, side, &match))
        return FALSE;
      g_match_info_fetch_pos (match, 0, &start, &end);
      line->is_chain = line->name != NULL;
      if (line->name == NULL)
        line->name = g_strstrip (g_strndup (text, start));
      side += end;
    }
}

static gboolean
is_called (const Asked *asked, const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (asked->names); i++)
    if (g_str_equal (name, asked->names[i])
        || (strlen (name) > 3 && g_ascii_strcasecmp (name, asked->names[i]) == 0))
      return TRUE;
  return FALSE;
}

/* As in "v = 19.4, d = 34.4 m", where the answer comes last. */
static gboolean
goes_on_to_answer (const Asked *asked, const Line *line, double value)
{
  const char *last = strrchr (line->words.words, '=');

  return last != NULL && !(measure_miss (asked, value) < NEAR)
         && measure_miss (asked, read_value (asked, last + 1)) < NEAR;
}

/* Where a sign would not do: the sides of a chain must stay equal, "speed" is a size, friction may be given
 * without its sign, and only the "up" of "a2 = 3 m/s² up" says which of two bodies is meant. */
static gboolean
needs_word (const Asked *asked, const Line *line, const char *value, int sign, gboolean is_answer)
{
  KlDirection direction = line->words.direction;

  if (direction.reference == KL_REFERENCE_NONE || line->words.kind == KL_WAY_AXIS)
    return FALSE;
  if (asked->value >= 0)
    return !is_answer && asked->model == &kl_pulley_model && sign > 0
           && get_model_sign (asked, direction) >= 0;
  return (sign < 0 ? line->is_chain || !is_answer : read_value (asked, value) > 0)
         && get_model_sign (asked, direction) == sign;
}

static char *
dup_signed_line (const Asked *asked, const Line *line, const char *value, int sign, gboolean is_answer)
{
  if (needs_word (asked, line, value, sign, is_answer))
    {
      g_autofree char *word = kl_direction_dup_words (line->words.direction);

      return g_strconcat (line->start, value, " ", word, NULL);
    }
  if (sign > 0)
    return g_strconcat (line->start, value, NULL);

  g_autofree char *negated = dup_negated (value);
  return line->is_chain ? g_strconcat (line->name, " = ", negated, NULL)
                        : g_strconcat (line->start, negated, NULL);
}

/* "h = g t²/2 down". The tutor works the formula out, but knows only the model's ways. */
static char *
dup_plain_formula (const Asked *asked, const char *text, gboolean is_answer, GError **error)
{
  KlAnswerWords words = { NULL };
  g_autofree char *formula = kl_direction_split (text, NULL, &words.direction);
  int sign =
      words.direction.sign != 0 && asked->value > 0 && (asked->ways.up != 0 || asked->ways.forward != 0)
          ? get_sign (asked, &words)
          : 0;
  int model_sign = get_model_sign (asked, words.direction);

  if (sign > 0 && model_sign < 0)
    return g_steal_pointer (&formula);
  if (sign < 0 && model_sign == 0 && is_answer)
    return kl_fail_null (error, KL_ERROR_RANGE,
                         _ ("“%s” does not say which way this points. Give it a sign instead."),
                         text + strlen (formula) + strspn (text + strlen (formula), " ,"));
  return g_strdup (text);
}

/* With @is_working, an equation may be about anything, so it is left alone unless it has the answer's size;
 * and unless it has the answer's name too, only words that agree with the answer are taken. */
static char *
dup_plain (const Asked *asked, const char *text, gboolean is_working, GError **error)
{
  g_auto (Line) line = { NULL };
  gboolean has_value = cut_line (&line, text);
  gboolean is_equation = is_working && line.name != NULL;
  gboolean is_answer = !is_equation || is_called (asked, line.name);

  if (!has_value)
    return dup_plain_formula (asked, text, is_answer, error);

  g_autofree char *plain = dup_respelt (asked, line.words.value, is_equation ? NULL : error);
  if (plain == NULL)
    return is_equation ? g_strdup (text) : NULL;
  if (line.words.words[0] == '\0' && g_str_has_suffix (text, plain))
    return g_strdup (text);

  double value = read_value (asked, plain);
  if (isnan (value) && !kl_quantity_convert (plain, NULL, NULL, &(KlConversion){ 0 }, NULL, NULL))
    return dup_plain_formula (asked, text, is_answer, error);
  if (goes_on_to_answer (asked, &line, value) || (is_equation && !(measure_miss (asked, value) < NEAR))
      || (line.name != NULL && strchr (line.words.words, '=') != NULL && isnan (value)))
    return g_strdup (text);
  if (isnan (value))
    return g_strconcat (line.start, plain, NULL);

  int sign = settle_sign (asked, &line.words, value, is_answer ? error : NULL);
  if (!is_answer && sign * value * asked->value <= 0)
    return g_strdup (text);
  return sign != 0 ? dup_signed_line (asked, &line, plain, sign, is_answer) : NULL;
}

char *
kl_exercise_dup_plain_answer (const KlExercise *exercise, guint part, const char *line, GError **error)
{
  Asked asked = describe_part (exercise, part);

  return dup_plain (&asked, line, FALSE, error);
}

static char *
reword (const char *line, const GArray *parts, GError **error)
{
  /* The tutor marks each equation of "f = 27 N, N = 80 N" itself. */
  gboolean is_list = !g_utf8_validate (line, -1, NULL) || kl_pattern_match (&list_pattern, line, NULL);

  for (guint i = 0; !is_list && i < parts->len && (parts->len == 1 || strchr (line, '=') != NULL); i++)
    {
      g_autofree char *plain = dup_plain (&g_array_index (parts, Asked, i), line, TRUE, error);

      if (g_strcmp0 (plain, line) != 0)
        return g_steal_pointer (&plain);
    }
  return g_strdup (line);
}

void
kl_exercise_lend_reading (const KlExercise *exercise, KlTutor *tutor)
{
  g_autoptr (GArray) parts = g_array_new (FALSE, FALSE, sizeof (Asked));

  for (guint i = 0; i < exercise->parts->len; i++)
    {
      Asked asked = describe_part (exercise, i);

      g_array_append_val (parts, asked);
      if (is_vector (&asked))
        kl_tutor_set_ways (tutor, i, asked.ways);
    }
  kl_tutor_set_rewording (tutor, reword, parts);
}
