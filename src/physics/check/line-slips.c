#include "physics/check/line-slips.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/models/models.h"

#define BRACKETED "\\s*(\\((?:[^()]|(?-1))*\\))"
#define BARE_TWO "2(?![\\d.,]|\\s*[\\pL°])"
/* A number and what may be its unit. */
#define LITERAL                                                                                              \
  "(?<![\\w.^])\\d+(?:\\.\\d+)?(?:[eE][-+]?\\d+)?\\s*[\\pL°]+(?:\\^?\\d|[²³])?(?:/\\pL+(?:\\^?\\d|[²³])?)?"

static const struct
{
  KlSlip slip;
  const char *pattern, *replacement;
} rewrites[] = {
  { KL_SLIP_SIN_COS_SWAPPED, "\\b(sin|cos|tan)" BRACKETED, "\\1(90° - \\2)" },
  { KL_SLIP_SIN_COS_SWAPPED, "\\b(a(?:rc)?(?:sin|cos|tan))" BRACKETED, "(90° - \\1\\2)" },
  { KL_SLIP_RADIAN_MODE, "\\b(sin|cos|tan)" BRACKETED, "\\1(57.29577951308232*\\2)" },
  { KL_SLIP_RADIAN_MODE, "\\b(a(?:rc)?(?:sin|cos|tan))" BRACKETED, "(\\1\\2/57.29577951308232)" },
  { KL_SLIP_MISSING_HALF, "(?<![\\w.^])(?:0\\.5|½|2)\\s*\\*(?!\\s*(?:pi\\b|π))", "1*" },
  { KL_SLIP_MISSING_HALF, "/\\s*" BARE_TWO, "/1" },
  { KL_SLIP_MISSING_SQUARE_ROOT, "\\bsqrt|√", "" },
  { KL_SLIP_DIAMETER_FOR_RADIUS, "((?:\\bpi|π)\\s*\\*?\\s*\\([^()]*)/\\s*2\\s*\\)", "\\1)" },
  { KL_SLIP_DIAMETER_FOR_RADIUS, "((?:\\bpi|π).*(?:\\^2|²))\\s*/\\s*4(?![\\d.])", "\\1" },
};

typedef struct Reading Reading;
struct Reading
{
  const KlSheet *sheet;
  const KlSheetLine *line;
  GPtrArray *names; /* or NULL */
  /* Optional. The SI number that a learner uses for a value, or NAN where that is the right one. */
  double (*misread) (const KlValue *value);
  int only, n_misread; /* which of those to misread, counted from 1; 0 for all */
};

static gboolean
misread (Reading *reading, KlValue *value)
{
  double si = reading->misread != NULL ? reading->misread (value) : NAN;

  if (isnan (si) || (++reading->n_misread != reading->only && reading->only != 0))
    return FALSE;
  kl_value_map (value, si, 1);
  return TRUE;
}

static gboolean
defines (const char *name, gpointer data)
{
  const Reading *reading = data;
  g_autofree char *head = g_strndup (name, strcspn (name, "."));
  const KlSheetLine *line = kl_sheet_find_line (reading->sheet, head);

  return line != NULL && line->number < reading->line->number;
}

static gboolean
look_up (const char *name, KlValue *value, gpointer data, GError **error)
{
  Reading *reading = data;

  if (reading->names != NULL)
    g_ptr_array_add (reading->names, g_strdup (name));
  if (!kl_sheet_look_up (reading->sheet, name, value, error))
    return FALSE;
  misread (reading, value);
  return TRUE;
}

/* The number that comes out in SI, whatever its dimension; NAN where nothing does. */
static double
evaluate (Reading *reading, const char *expression)
{
  guint next_source = G_MAXINT;
  KlScope scope = { defines, look_up, reading, &next_source };
  KlConversion conversion;

  return kl_quantity_convert (expression, NULL, &scope, &conversion, NULL, NULL) ? conversion.value.si : NAN;
}

void
kl_line_list_names (const KlSheet *sheet, const KlSheetLine *line, const char *expression, GPtrArray *names)
{
  evaluate (&(Reading){ sheet, line, names }, expression);
}

static double
leave_unconverted (const KlValue *value)
{
  return value->is_literal && value->has_units && value->si != value->number
                 && !kl_dimension_is_number (value->dimension)
             ? value->number
             : NAN;
}

static double
leave_out_gravity (const KlValue *value)
{
  return kl_dimension_equal (value->dimension, kl_kind_get_dimension (KL_KIND_ACCELERATION))
                 && fabs (value->si / KL_EARTH_GRAVITY - 1) < 0.002
             ? 1
             : NAN;
}

static gboolean
misread_literal (const GMatchInfo *match, GString *result, gpointer data)
{
  g_autofree char *text = g_match_info_fetch (match, 0);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  KlConversion conversion;

  if (kl_quantity_convert (text, NULL, NULL, &conversion, NULL, NULL) && misread (data, &conversion.value))
    {
      g_autofree char *unit = kl_unit_to_ascii (&conversion.target);

      g_string_append_printf (result, "(%s %s)", g_ascii_dtostr (digits, sizeof digits, conversion.value.si),
                              unit);
    }
  else
    g_string_append (result, text);
  return FALSE;
}

static void
add (GArray *slips, const KlSheetLine *line, KlMistake mistake, double value)
{
  KlWrongValue wrong = { mistake, value };

  if (isfinite (value) && fabs (value - line->conversion->value.si) > 1e-9 * fabs (value))
    g_array_append_val (slips, wrong);
}

/* All the values together, and then each alone. */
static void
add_misreadings (GArray *slips, Reading reading, const char *expression, KlSlip slip)
{
  g_autoptr (GRegex) literal = g_regex_new (LITERAL, 0, 0, NULL);

  for (reading.only = 0; reading.only <= reading.n_misread; reading.only++)
    {
      reading.n_misread = 0;

      g_autofree char *changed =
          g_regex_replace_eval (literal, expression, -1, 0, 0, misread_literal, &reading, NULL);
      double value = changed != NULL ? evaluate (&reading, changed) : NAN;
      if (reading.n_misread > 0)
        add (slips, reading.line, (KlMistake){ slip }, value);
    }
}

/* For a line that only changes a value's unit. */
static void
add_conversion_slips (GArray *slips, const KlSheetLine *line)
{
  const KlMistake skipped = { KL_SLIP_UNIT_NOT_CONVERTED,
                              N_ ("That keeps the number and changes only the unit. Multiply by a fraction "
                                  "equal to one, so that the old unit cancels.") };
  const KlMistake inverted = { KL_SLIP_UNIT_NOT_CONVERTED,
                               N_ ("That has a conversion factor upside down. Write it so that the old unit "
                                   "cancels: a smaller unit needs a larger number.") };
  const KlMistake partial = {
    KL_SLIP_UNIT_NOT_CONVERTED,
    N_ ("That converts only part of the unit. Each unit in it needs its own factor, once for each power.")
  };
  const KlConversion *conversion = line->conversion;
  const KlUnit *from = &conversion->value.unit, *to = &conversion->target;
  double number = conversion->value.number;

  add (slips, line, skipped, kl_unit_to_si (to, number));
  if (kl_unit_get_zero (from) != 0 || kl_unit_get_zero (to) != 0)
    return;
  add (slips, line, inverted, kl_unit_to_si (to, number * number / conversion->result));
  for (guint i = 0; from->n_terms == to->n_terms && i < from->n_terms; i++)
    {
      KlUnit old = kl_unit_from_term (from->terms[i], 1), new = kl_unit_from_term (to->terms[i], 1);
      double factor = (double) (kl_unit_get_factor (&old) / kl_unit_get_factor (&new));
      int power = from->terms[i].power;

      if (power != to->terms[i].power
          || !kl_dimension_equal (kl_unit_get_dimension (&old), kl_unit_get_dimension (&new)))
        continue;
      add (slips, line, partial, conversion->value.si / pow (factor, power));
      add (slips, line, partial, conversion->value.si / pow (factor, power - (power > 0 ? 1 : -1)));
      add (slips, line, inverted, conversion->value.si / pow (factor, 2 * power));
    }
}

static gboolean
has_kind (const KlSheetLine *line, KlKind kind)
{
  return kl_dimension_matches (line->conversion->value.dimension, kl_kind_get_dimension (kind));
}

GArray *
kl_line_slips_new (const KlSheet *sheet, const KlSheetLine *line, const char *expression)
{
  GArray *slips = g_array_new (FALSE, FALSE, sizeof (KlWrongValue));
  const KlValue *value = &line->conversion->value;

  /* A given as it was stated holds no working to slip in. */
  if (value->is_literal && line->has_target)
    add_conversion_slips (slips, line);
  if (value->is_literal)
    return slips;

  for (guint i = 0; i < G_N_ELEMENTS (rewrites); i++)
    {
      g_autoptr (GRegex) regex = g_regex_new (rewrites[i].pattern, 0, 0, NULL);
      g_autofree char *changed = g_regex_replace (regex, expression, -1, 0, rewrites[i].replacement, 0, NULL);

      if (changed != NULL && !g_str_equal (changed, expression))
        add (slips, line, (KlMistake){ rewrites[i].slip }, evaluate (&(Reading){ sheet, line }, changed));
    }
  add_misreadings (slips, (Reading){ sheet, line, .misread = leave_unconverted }, expression,
                   KL_SLIP_UNIT_NOT_CONVERTED);
  if (has_kind (line, KL_KIND_FORCE) || has_kind (line, KL_KIND_MASS))
    add_misreadings (slips, (Reading){ sheet, line, .misread = leave_out_gravity }, expression,
                     KL_SLIP_MASS_FOR_WEIGHT);
  if ((has_kind (line, KL_KIND_TIME) || has_kind (line, KL_KIND_RATE))
      && g_regex_match_simple ("^\\s*1\\s*/", expression, 0, 0))
    add (slips, line, (KlMistake){ KL_SLIP_PERIOD_FREQUENCY_SWAPPED }, 1 / value->si);
  return slips;
}
