#include "physics/expr/usual-symbols.h"

#include <glib/gi18n-lib.h>

#include "physics/units/unit.h"

typedef struct
{
  const char *name, *unit;
  const char *first;  /* the symbols whose likeliest meaning this is */
  const char *second; /* those for which it is tried next */
} Row;

/* A symbol with a subscript that is not listed has the meanings of its letter. */
static const Row rows[] = {
  /* Translators: this and the words after it say what a symbol stands for, and stand alone. */
  { NC_ ("symbol", "position"), "m", "x y z" },
  { NC_ ("symbol", "displacement"), "m", "s" },
  { NC_ ("symbol", "distance"), "m", "d D" },
  { NC_ ("symbol", "height"), "m", "h H" },
  { NC_ ("symbol", "radius"), "m", "r" },
  { NC_ ("symbol", "radius or range"), "m", "R" },
  { NC_ ("symbol", "length"), "m", "L l" },
  { NC_ ("symbol", "wavelength"), "m", "λ" },
  { NC_ ("symbol", "area"), "m2", "A" },
  { NC_ ("symbol", "amplitude"), "m", "", "A" },
  { NC_ ("symbol", "volume"), "m3", "V" },
  { NC_ ("symbol", "time"), "s", "t", "τ" },
  { NC_ ("symbol", "period"), "s", "T" },
  { NC_ ("symbol", "frequency"), "s-1", "f ν" },
  { NC_ ("symbol", "velocity"), "m s-1", "v u", "V" },
  { NC_ ("symbol", "speed"), "m s-1", "c" },
  { NC_ ("symbol", "acceleration"), "m s-2", "a" },
  { NC_ ("symbol", "gravity"), "m s-2", "g" },
  { NC_ ("symbol", "mass"), "kg", "m M" },
  { NC_ ("symbol", "density"), "kg m-3", "ρ" },
  { NC_ ("symbol", "force"), "N", "F" },
  { NC_ ("symbol", "normal force"), "N", "N", "R" },
  { NC_ ("symbol", "tension"), "N", "", "T" },
  { NC_ ("symbol", "friction"), "N", "f_k f_s", "f" },
  { NC_ ("symbol", "work"), "J", "W" },
  { NC_ ("symbol", "weight"), "N", "w", "W" },
  { NC_ ("symbol", "energy"), "J", "E" },
  { NC_ ("symbol", "kinetic energy"), "J", "K KE" },
  { NC_ ("symbol", "potential energy"), "J", "U PE GPE" },
  { NC_ ("symbol", "heat"), "J", "Q" },
  { NC_ ("symbol", "power"), "W", "P" },
  { NC_ ("symbol", "momentum"), "kg m s-1", "p" },
  { NC_ ("symbol", "pressure"), "Pa", "", "p P" },
  { NC_ ("symbol", "impulse"), "N s", "J" },
  { NC_ ("symbol", "stiffness"), "N m-1", "k", "D" },
  { NC_ ("symbol", "wave number"), "rad m-1", "", "k" },
  { NC_ ("symbol", "torque"), "N m", "τ" },
  { NC_ ("symbol", "moment of inertia"), "kg m2", "I" },
  { NC_ ("symbol", "angular momentum"), "J s", "", "L" },
  { NC_ ("symbol", "angle"), "rad", "θ φ α β" },
  { NC_ ("symbol", "angular speed"), "rad s-1", "ω" },
  { NC_ ("symbol", "angular acceleration"), "rad s-2", "", "α" },
  { NC_ ("symbol", "friction coefficient"), "", "μ" },
  { NC_ ("symbol", "drag coefficient"), "", "C_d C_D c_d c_w c_W" },
  { NC_ ("symbol", "number"), "", "n" },
  { NC_ ("symbol", "viscosity"), "Pa s", "η" },
  { NC_ ("symbol", "mass per length"), "kg m-1", "", "μ" },
  { NC_ ("symbol", "gravitational constant"), "N m2 kg-2", "G" },
  { NC_ ("symbol", "temperature"), "K", "", "T" },
  { NC_ ("symbol", "specific heat"), "J kg-1 K-1", "", "c" },
  { NC_ ("symbol", "Planck constant"), "J s", "", "h" },
  { NC_ ("symbol", "charge"), "C", "q", "Q" },
  { NC_ ("symbol", "current"), "A", "", "I" },
  { NC_ ("symbol", "voltage"), "V", "", "V U" },
  { NC_ ("symbol", "resistance"), "Ω", "", "R" },
};

static gboolean
is_listed (const char *word, const char *list)
{
  gsize length = strlen (word);

  for (const char *at = list; at != NULL && length > 0 && (at = strstr (at, word)) != NULL; at += length)
    if ((at == list || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0'))
      return TRUE;
  return FALSE;
}

static KlMeaning
get_meaning (const Row *row)
{
  KlUnit unit = kl_unit_from_symbols (row->unit);

  return (KlMeaning){ g_dpgettext2 (GETTEXT_PACKAGE, "symbol", row->name), kl_unit_get_dimension (&unit) };
}

gboolean
kl_meaning_find (const char *word, KlMeaning *meaning)
{
  for (const Row *row = rows; row < rows + G_N_ELEMENTS (rows); row++)
    if (g_ascii_strcasecmp (word, row->name) == 0
        || g_ascii_strcasecmp (word, g_dpgettext2 (GETTEXT_PACKAGE, "symbol", row->name)) == 0)
      {
        *meaning = get_meaning (row);
        return TRUE;
      }
  return FALSE;
}

/* A change or a sum of something is of the same kind. */
static const char *
skip_operator (const char *symbol)
{
  gboolean has_one = g_str_has_prefix (symbol, "Δ") || g_str_has_prefix (symbol, "Σ");

  return has_one ? g_utf8_next_char (symbol) : symbol;
}

static guint
list_exactly (const char *symbol, KlMeaning meanings[KL_MAX_MEANINGS])
{
  guint count = 0;

  for (int pass = 0; pass < 2; pass++)
    for (const Row *row = rows; row < rows + G_N_ELEMENTS (rows) && count < KL_MAX_MEANINGS; row++)
      if (is_listed (symbol, pass == 0 ? row->first : row->second))
        meanings[count++] = get_meaning (row);
  return count;
}

guint
kl_symbol_list_meanings (const char *symbol, KlMeaning meanings[KL_MAX_MEANINGS])
{
  g_autofree char *letter = g_strdup (skip_operator (symbol));
  guint count = list_exactly (letter, meanings);

  letter[strcspn (letter, "_")] = '\0';
  if (count == 0)
    count = list_exactly (letter, meanings);
  return count > 0 ? count : (guint) kl_meaning_find (letter, meanings);
}

/* Steps over a letter, or the name of a Greek one, and appends the letter. */
static const char *
take_letter (const char *at, GString *symbol)
{
  static const char *const greek[][2] = { { "theta", "θ" }, { "omega", "ω" },  { "alpha", "α" },
                                          { "beta", "β" },  { "lambda", "λ" }, { "rho", "ρ" },
                                          { "phi", "φ" },   { "tau", "τ" },    { "mu_", "μ" } };

  for (guint i = 0; i < G_N_ELEMENTS (greek); i++)
    if (g_str_has_prefix (at, greek[i][0]))
      {
        g_string_append (symbol, greek[i][1]);
        return at + strcspn (greek[i][0], "_");
      }
  g_string_append_len (symbol, at, g_utf8_next_char (at) - at);
  return g_utf8_next_char (at);
}

/* Anything else is another factor: the t of v0t and of v_it. */
static gboolean
is_subscript (const char *text, gboolean follows_underscore)
{
  gsize n_digits = strspn (text, "0123456789");
  glong length = g_utf8_strlen (text, -1);

  if (n_digits > 0)
    return text[n_digits] == '\0' || is_listed (text + n_digits, "x y i f");
  return follows_underscore && strpbrk (text, "_.0123456789") == NULL
         && (length == 1 || length > 2 || is_listed (text, "av cm ix iy fx fy ox oy fr"));
}

char *
kl_symbol_dup_spelling (const char *name)
{
  static const char *const run_together =
      "vi vf vo xi xf xo yi yf yo Ek Ep Fg Ff Fn FN Fc Fnet μk μs fk fs Cd "
      "vavg vmax";
  g_autofree char *plain = g_utf8_normalize (name, -1, G_NORMALIZE_NFKC);
  const char *start = skip_operator (plain);
  g_autoptr (GString) symbol = g_string_new_len (plain, start - plain);
  KlMeaning meaning;

  /* These two are numbers. */
  if (!g_unichar_isalpha (g_utf8_get_char (start)) || g_str_equal (plain, "e")
      || g_str_has_prefix (start, "π"))
    return NULL;
  if (is_listed (start, "KE PE GPE") || (strlen (start) > 3 && kl_meaning_find (start, &meaning)))
    return g_steal_pointer (&plain);

  const char *rest = take_letter (start, symbol), *subscript = rest + (*rest == '_');
  if (*rest != '\0' && !is_subscript (subscript, *rest == '_') && !is_listed (start, run_together))
    return NULL;
  if (*rest != '\0')
    g_string_append_printf (symbol, "_%s", subscript);
  return g_string_free (g_steal_pointer (&symbol), FALSE);
}
