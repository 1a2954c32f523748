#include "physics/units/unit.h"

#include <math.h>

#include "physics/units/lookup.h"
#include "physics/units/number-format.h"

KlUnit
kl_unit_from_symbols (const char *symbols)
{
  KlUnit unit = { 0 };

  while (*symbols != '\0')
    {
      char symbol[16] = "";
      gsize length = strcspn (symbols, " -123456789");
      const char *end = symbols + strcspn (symbols, " ");
      KlUnitTerm *term = &unit.terms[unit.n_terms++];

      g_strlcpy (symbol, symbols, MIN (length + 1, sizeof symbol));
      if (!kl_catalogue_find_symbol (symbol, term))
        g_error ("“%s” is not in the catalogue", symbol);
      if (symbols + length < end)
        term->power = (int) g_ascii_strtoll (symbols + length, NULL, 10);
      symbols = end + strspn (end, " ");
    }
  return unit;
}

#define N_NAMED_UNITS 10

/* Nearly every value that is read asks for these. */
typedef struct
{
  KlUnit named[N_NAMED_UNITS], bases[KL_N_BASES];
  KlDimension dimensions[N_NAMED_UNITS];
} UsualUnits;

static const UsualUnits *
get_usual_units (void)
{
  static const char *const named[N_NAMED_UNITS] = { "N", "J", "W", "Pa",      "Hz",
                                                    "C", "V", "Ω", "rad s-1", "rad s-2" };
  static const char *const bases[KL_N_BASES] = { "kg", "m",  "s",    "A",   "K",    "mol",
                                                 "cd", "px", "step", "rad", "cycle" };
  static UsualUnits usual;
  static gsize is_made;

  if (g_once_init_enter (&is_made))
    {
      for (int i = 0; i < N_NAMED_UNITS; i++)
        {
          usual.named[i] = kl_unit_from_symbols (named[i]);
          usual.dimensions[i] = kl_unit_get_dimension (&usual.named[i]);
        }
      for (int i = 0; i < KL_N_BASES; i++)
        usual.bases[i] = kl_unit_from_symbols (bases[i]);
      g_once_init_leave (&is_made, TRUE);
    }
  return &usual;
}

KlUnit
kl_unit_for_dimension (KlDimension dimension)
{
  const UsualUnits *usual = get_usual_units ();
  KlUnit unit = { 0 };

  for (int i = 0; i < N_NAMED_UNITS; i++)
    if (kl_dimension_equal (usual->dimensions[i], dimension))
      return usual->named[i];

  /* Beside a real dimension a radian or a cycle is just a number: rad/s times m is m/s. */
  int n_bases = kl_dimension_is_number (dimension) ? KL_BASE_CYCLE : KL_BASE_ANGLE;
  for (int i = 0; i < n_bases; i++)
    kl_unit_multiply (&unit, &usual->bases[i], dimension.power[i]);
  return unit;
}

KlUnit
kl_unit_from_term (KlUnitTerm term, int power)
{
  term.power = power;
  return (KlUnit){ .terms = { term }, .n_terms = 1 };
}

gboolean
kl_unit_term_same_unit (KlUnitTerm a, KlUnitTerm b)
{
  return a.named == b.named && a.prefix == b.prefix && a.count == b.count;
}

KlUnit
kl_unit_drop_counts (const KlUnit *unit)
{
  KlUnit plain = { 0 };

  for (guint i = 0; i < unit->n_terms; i++)
    kl_unit_multiply (&plain, &(KlUnit){ { { unit->terms[i].named, unit->terms[i].prefix, 1 } }, 1 },
                      unit->terms[i].power);
  return plain;
}

gboolean
kl_unit_multiply (KlUnit *unit, const KlUnit *other, int n)
{
  for (guint i = 0; i < other->n_terms; i++)
    {
      guint at = 0;

      while (at < unit->n_terms && !kl_unit_term_same_unit (unit->terms[at], other->terms[i]))
        at++;
      if (at == KL_UNIT_MAX_TERMS)
        return FALSE;
      if (at == unit->n_terms)
        unit->terms[unit->n_terms++] =
            (KlUnitTerm){ other->terms[i].named, other->terms[i].prefix, 0, other->terms[i].count };

      unit->terms[at].power += n * other->terms[i].power;
      if (unit->terms[at].power == 0)
        {
          unit->n_terms--;
          memmove (&unit->terms[at], &unit->terms[at + 1], (unit->n_terms - at) * sizeof (KlUnitTerm));
        }
    }
  return TRUE;
}

KlDimension
kl_unit_get_dimension (const KlUnit *unit)
{
  KlDimension dimension = { 0 };

  for (guint i = 0; i < unit->n_terms; i++)
    {
      const KlUnitTerm *term = &unit->terms[i];

      if (term->named->definition == NULL)
        dimension.power[term->named->base] += term->power;
      else
        {
          KlUnit definition = kl_unit_from_symbols (term->named->definition);

          dimension = kl_dimension_multiply (dimension, kl_unit_get_dimension (&definition), term->power);
        }
    }
  return dimension;
}

long double
kl_unit_get_factor (const KlUnit *unit)
{
  long double product = 1;

  for (guint i = 0; i < unit->n_terms; i++)
    {
      const KlUnitTerm *term = &unit->terms[i];
      long double factor = term->named->factor * MAX (term->count, 1);

      if (term->prefix != NULL)
        factor *= powl (10, term->prefix->exponent);
      if (term->named->definition != NULL)
        {
          KlUnit definition = kl_unit_from_symbols (term->named->definition);

          factor *= kl_unit_get_factor (&definition);
        }
      product *= powl (factor, term->power);
    }
  return product;
}

long double
kl_unit_get_zero (const KlUnit *unit)
{
  return unit->n_terms == 1 && unit->terms[0].power == 1
             ? unit->terms[0].named->zero / MAX (unit->terms[0].count, 1)
             : 0;
}

double
kl_unit_to_si (const KlUnit *unit, double number)
{
  long double zero = kl_unit_get_zero (unit);

  /* −459.67 °F is absolute zero, although that number is not a double. */
  return zero != 0 && number == (double) -zero ? 0 : (double) ((number + zero) * kl_unit_get_factor (unit));
}

double
kl_unit_from_si (const KlUnit *unit, double si)
{
  long double zero = kl_unit_get_zero (unit);
  long double number = si / kl_unit_get_factor (unit) - zero;

  /* Taking away a scale's zero leaves rounding dust: 32 °F is 0 °C, not 6×10⁻¹⁴. */
  return (double) (zero != 0 && fabsl (number) < 1e3L ? roundl (number * 1e11L) / 1e11L : number);
}

static void
append_term (GString *text, const KlUnitTerm *term, int power, gboolean ascii)
{
  const char *symbol = term->named->symbol;

  /* In brackets, it reads back as the same unit in any sum or product. */
  if (term->count > 0)
    g_string_append_printf (text, "(%u ", term->count);
  if (term->prefix != NULL)
    g_string_append (text, ascii && term->prefix->exponent == -6 ? "u" : term->prefix->symbol);
  if (ascii && g_str_has_prefix (symbol, "°"))
    g_string_append_printf (text, "deg%s", symbol + strlen ("°"));
  else
    g_string_append (text, symbol);
  if (term->count > 0)
    g_string_append_c (text, ')');

  if (power != 1 && ascii)
    g_string_append_printf (text, "^%d", power);
  else if (power != 1)
    kl_number_append_superscript (text, power);
}

static guint
append_side (GString *text, const KlUnit *unit, int sign, gboolean ascii)
{
  guint count = 0;

  for (guint i = 0; i < unit->n_terms; i++)
    {
      if (unit->terms[i].power * sign < 0)
        continue;
      if (count++ > 0)
        g_string_append (text, ascii ? "*" : "·");
      append_term (text, &unit->terms[i], unit->terms[i].power * sign, ascii);
    }
  return count;
}

static char *
write_unit (const KlUnit *unit, gboolean ascii)
{
  GString *text = g_string_new (NULL);
  g_autoptr (GString) below = g_string_new (NULL);
  guint n_above = append_side (text, unit, 1, ascii);
  guint n_below = append_side (below, unit, -1, ascii);

  if (n_below > 0 && n_above == 0 && ascii)
    g_string_append_c (text, '1');
  if (n_below > 0)
    g_string_append_printf (text, n_below > 1 ? "/(%s)" : "/%s", below->str);
  return g_string_free (text, FALSE);
}

char *
kl_unit_to_string (const KlUnit *unit)
{
  return write_unit (unit, FALSE);
}

char *
kl_unit_to_ascii (const KlUnit *unit)
{
  return write_unit (unit, TRUE);
}
