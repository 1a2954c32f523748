#include "lessons/units/amounts.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "physics/units/number-format.h"

gboolean
kl_units_read_pair (const KlParams *params, int first, KlRewriting *rewriting, GPtrArray *notes,
                    GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (kl_rewriting_read (rewriting, params->text[first], params->text[first + 1], notes, &cause))
    return TRUE;
  /* Whoever starts on a new kind of quantity meets this, with the old target still in its field. */
  if (cause->code == KL_ERROR_DIMENSION
      && kl_rewriting_read (rewriting, params->text[first], NULL, NULL, NULL))
    return kl_fail (error, cause->code, "%s %s", cause->message,
                    _ ("Change the target, or leave it empty for SI."));
  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

gboolean
kl_units_is_exact (double number, int figures)
{
  long double scaled = number * powl (10, figures - 1 - floorl (log10l (fabsl (number))));

  return number == 0 || fabsl (scaled - roundl (scaled)) < 1e-14L * fabsl (scaled);
}

char *
kl_units_dup_number (double number)
{
  /* From a million to a thousand million, all the digits read better than a power of ten. */
  if (fabs (number) < 1e9 && fabs (number) >= 1e6 && kl_units_is_exact (number, 7)
      && !kl_units_is_exact (number, 3))
    return kl_number_format (number, (int) log10 (fabs (number)) + 1);
  return kl_number_format_short (number, kl_units_is_exact (number, KL_FULL_FIGURES) ? KL_FULL_FIGURES : 7);
}

static char *
take_with_unit (char *number, const KlUnit *unit)
{
  g_autofree char *digits = number;
  g_autofree char *symbol = kl_unit_to_string (unit);

  return kl_number_join_unit (digits, symbol);
}

char *
kl_units_dup_amount (const KlAmount *amount)
{
  return take_with_unit (kl_units_dup_number (amount->number), &amount->unit);
}

char *
kl_units_dup_rounded (const KlAmount *amount, int figures)
{
  return take_with_unit (kl_units_is_exact (amount->number, figures)
                             ? kl_number_format_short (amount->number, figures)
                             : kl_number_format (amount->number, figures),
                         &amount->unit);
}

char *
kl_units_dup_result (const KlRewriting *rewriting, int figures)
{
  if (rewriting->parts.n_terms > 0)
    return kl_mixed_format (rewriting->to.number, rewriting->uncertainty, &rewriting->parts, figures);
  if (rewriting->uncertainty > 0)
    return take_with_unit (kl_number_format_uncertain (rewriting->to.number, rewriting->uncertainty),
                           &rewriting->to.unit);
  return kl_units_dup_rounded (&rewriting->to, figures);
}

char *
kl_units_dup_wanted (const KlRewriting *rewriting)
{
  return rewriting->parts.n_terms > 0 ? kl_mixed_format (rewriting->to.number, 0, &rewriting->parts, 7)
                                      : kl_units_dup_amount (&rewriting->to);
}

char *
kl_units_dup_dragged (double number, double tolerance, const KlUnit *unit)
{
  g_autofree char *amount = take_with_unit (
      kl_number_format_short (kl_snap (number, tolerance, KL_KIND_NUMBER, KL_UNITS_SI), 6), unit);
  GString *text = g_string_new (amount);

  g_string_replace (text, "\u00a0", " ", 0);
  return g_string_free (text, FALSE);
}

static gboolean
is_small_whole (double number)
{
  return number > 0.5 && number < 1e6 && fabs (number - round (number)) < 1e-12 * number;
}

void
kl_units_dup_factor_numbers (const KlChainFactor *factor, char **above, char **below)
{
  gboolean is_top_heavy = factor->below.number == 1;
  double number = is_top_heavy ? factor->above.number : factor->below.number;
  char **many = is_top_heavy ? above : below, **one = is_top_heavy ? below : above;

  *one = g_strdup (is_small_whole (number * G_PI) ? "π" : "1");
  if (is_small_whole (number / G_PI))
    *many = g_strdup_printf ("%dπ", (int) round (number / G_PI));
  else
    *many = kl_units_dup_number (is_small_whole (number * G_PI) ? round (number * G_PI) : number);
}

char *
kl_units_dup_equality (const KlChainFactor *factor)
{
  char *above, *below;

  kl_units_dup_factor_numbers (factor, &above, &below);

  gboolean is_exact = strstr (above, "π") != NULL || strstr (below, "π") != NULL
                      || kl_units_is_exact (factor->above.number * factor->below.number, KL_FULL_FIGURES);
  gboolean is_top_heavy = factor->below.number == 1;
  g_autofree char *top = take_with_unit (above, &factor->above.unit);
  g_autofree char *bottom = take_with_unit (below, &factor->below.unit);
  return g_strjoin (is_exact ? " = " : " ≈ ", is_top_heavy ? bottom : top, is_top_heavy ? top : bottom, NULL);
}

static KlMath *
new_amount (double number, const KlUnit *unit)
{
  return kl_math_take_text (kl_units_dup_amount (&(KlAmount){ number, *unit }));
}

KlMath *
kl_units_new_temperature_working (const KlRewriting *rewriting)
{
  const KlUnit *from = &rewriting->from.unit, *to = &rewriting->to.unit;
  double ratio = rewriting->ratio;
  double below = G_APPROX_VALUE (ratio, 5 / 9.0, 1e-12) ? 9 : G_APPROX_VALUE (ratio, 1.8, 1e-12) ? 5 : 1;
  KlMath *start = new_amount (rewriting->from.number, from);

  if (rewriting->from_anchor != 0)
    start = kl_math_new (KL_MATH_BRACKETS,
                         kl_math_row (start, kl_math_text (" − "), new_amount (rewriting->from_anchor, from)),
                         NULL);

  KlMath *line = kl_math_row (
      start, kl_math_text (" × "),
      kl_math_new (KL_MATH_FRACTION, new_amount (ratio * below, to), new_amount (below, from), NULL));
  if (rewriting->to_anchor != 0)
    {
      kl_math_append (line, kl_math_text (" + "));
      kl_math_append (line, new_amount (rewriting->to_anchor, to));
    }
  kl_math_append_equal (line, new_amount (rewriting->to.number, to), KL_MATH_RESULT);
  return line;
}

void
kl_units_report_result (KlReport *report, const KlRewriting *rewriting, const GPtrArray *notes)
{
  g_autofree char *result = kl_units_dup_result (rewriting, report->notation.figures);
  g_autofree char *full =
      take_with_unit (kl_number_format_short (rewriting->to.number, KL_FULL_FIGURES), &rewriting->to.unit);

  kl_report_add_text (report, NULL, _ ("Result"), result);
  kl_report_add_text (report, NULL, _ ("Full value"), full);
  for (guint i = 0; i < notes->len; i++)
    kl_report_say (report, "%s", (const char *) notes->pdata[i]);
}
