#include "physics/algebra/latex.h"

/* In math mode. */
static const struct
{
  const char *character, *command;
} signs[] = {
  { "−", "-" },
  { "±", "\\pm " },
  { "×", "\\times " },
  { "·", "\\cdot " },
  { "½", "\\tfrac{1}{2}" },
  { "°", "{}^{\\circ}" },
  { "Δ", "\\Delta " },
  { "θ", "\\theta " },
  { "φ", "\\varphi " },
  { "μ", "\\mu " },
  { "µ", "\\mu " },
  { "π", "\\pi " },
  { "ρ", "\\rho " },
  { "ω", "\\omega " },
  { "σ", "\\sigma " },
  { "ε", "\\varepsilon " },
  { "Ω", "\\Omega " },
  { "ℓ", "\\ell " },
  { "<", "<" },
  { ">", ">" },
  { "|", "|" },
  { "\\", "\\backslash " },
  { "~", "\\sim " },
  { "^", "\\wedge " },
};

static const char *
find_sign (const char *at)
{
  for (guint i = 0; i < G_N_ELEMENTS (signs); i++)
    if (g_str_has_prefix (at, signs[i].character))
      return signs[i].command;
  return NULL;
}

/* The plain character for a raised one, or zero. */
static char
lower_superscript (const char *at)
{
  static const char raised[] = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
  const char *found = *at != '\0' ? g_utf8_strchr (raised, -1, g_utf8_get_char (at)) : NULL;

  return found != NULL ? "0123456789-"[g_utf8_pointer_to_offset (raised, found)] : '\0';
}

/* Returns where the rest of the text starts; that is @at itself where no mathematics stands there. */
static const char *
append_sign (GString *latex, const char *at, const char *fence)
{
  if (find_sign (at) != NULL)
    {
      g_string_append_printf (latex, "%s%s%s", fence, find_sign (at), fence);
      return g_utf8_next_char (at);
    }
  if (lower_superscript (at) == '\0')
    return at;

  g_string_append_printf (latex, "%s{}^{", fence);
  for (; lower_superscript (at) != '\0'; at = g_utf8_next_char (at))
    g_string_append_c (latex, lower_superscript (at));
  g_string_append_printf (latex, "}%s", fence);
  return at;
}

static void
append_characters (GString *latex, const char *text, gboolean is_math)
{
  for (const char *at = text, *rest; *at != '\0'; at = rest)
    {
      gunichar character = g_utf8_get_char (at);

      rest = append_sign (latex, at, is_math ? "" : "$");
      if (rest != at)
        continue;
      rest = g_utf8_next_char (at);
      if (character < 0x80 && strchr ("#$%&_{}", *at) != NULL)
        g_string_append_printf (latex, "\\%c", *at);
      else if (character == 0xa0 || character == 0x2009)
        g_string_append (latex, is_math ? "\\," : "~");
      else if (character == 0x2003)
        g_string_append (latex, "\\quad ");
      else if (character == ',' && is_math)
        g_string_append (latex, "{,}");
      else
        g_string_append_len (latex, at, rest - at);
    }
}

void
kl_latex_append_text (GString *latex, const char *text)
{
  append_characters (latex, text, FALSE);
}

static void
append_upright (GString *latex, const char *text)
{
  gboolean has_letters = strpbrk (text, G_CSET_a_2_z G_CSET_A_2_Z) != NULL;

  g_string_append (latex, has_letters ? "\\mathrm{" : "");
  append_characters (latex, text, TRUE);
  g_string_append (latex, has_letters ? "}" : "");
}

static void
append_symbol (GString *latex, const char *symbol)
{
  g_auto (GStrv) parts = g_strsplit (symbol, "_", 2);

  append_characters (latex, parts[0], TRUE);
  if (parts[1] == NULL)
    return;
  g_string_append (latex, strlen (parts[1]) > 2 ? "_\\mathrm{" : "_{");
  append_characters (latex, parts[1], TRUE);
  g_string_append_c (latex, '}');
}

void
kl_latex_append_math (GString *latex, const KlMath *math)
{
  static const struct
  {
    const char *before, *between, *after;
  } frames[] = {
    [KL_MATH_ROW] = { "", "", "" },
    [KL_MATH_FRACTION] = { "\\frac{", "}{", "}" },
    [KL_MATH_POWER] = { "{", "}^{", "}" },
    [KL_MATH_ROOT] = { "\\sqrt{", "", "}" },
    [KL_MATH_BRACKETS] = { "\\left(", "", "\\right)" },
  };

  if (math->kind == KL_MATH_TEXT)
    append_upright (latex, math->text);
  else if (math->kind == KL_MATH_SYMBOL)
    append_symbol (latex, math->text);
  else
    {
      for (guint i = 0; i < math->parts->len; i++)
        {
          g_string_append (latex, i == 0 ? frames[math->kind].before : frames[math->kind].between);
          kl_latex_append_math (latex, kl_math_get_part (math, i));
        }
      g_string_append (latex, frames[math->kind].after);
    }
}
