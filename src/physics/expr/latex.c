#include "physics/expr/latex.h"

/* About as many characters as fit across a list item in LaTeX's narrowest standard page. */
#define WIDEST_UNBROKEN 56
#define ALPHA 0x3b1
#define CAPITAL_ALPHA 0x391

typedef enum
{
  IN_TEXT,
  IN_MATH
} Mode;

/* In math mode. */
static const struct
{
  const char *characters, *command;
} signs[] = {
  { "−", "-" },
  { "±", "\\pm " },
  { "∓", "\\mp " },
  { "∫", "\\int " },
  { "×", "\\times " },
  { "÷", "\\div " },
  { "·⋅", "\\cdot " },
  { "⁄", "/" },
  { "√", "\\surd " },
  { "≈", "\\approx " },
  { "≠", "\\neq " },
  { "≤", "\\leq " },
  { "≥", "\\geq " },
  { "∥", "\\parallel " },
  { "∞", "\\infty " },
  { "→", "\\rightarrow " },
  { "…", "\\ldots " },
  { "½", "{\\textstyle\\frac{1}{2}}" },
  { "⅓", "{\\textstyle\\frac{1}{3}}" },
  { "¼", "{\\textstyle\\frac{1}{4}}" },
  { "¾", "{\\textstyle\\frac{3}{4}}" },
  { "°", "{}^{\\circ}" },
  { "℃", "{}^{\\circ}\\mathrm{C}" },
  { "℉", "{}^{\\circ}\\mathrm{F}" },
  { "′", "{}'" },
  { "″", "{}''" },
  { "ℓ", "\\ell " },
  { "<", "<" },
  { ">", ">" },
  { "|", "|" },
  { "\\", "\\backslash " },
  { "~", "\\sim " },
  { "^", "\\wedge " },
  { "µ", "\\mu " },
  { "\u2126", "\\Omega " },
};

/* From α to ω. */
static const char *const greek[] = { "\\alpha ",   "\\beta ",   "\\gamma ",    "\\delta ", "\\varepsilon ",
                                     "\\zeta ",    "\\eta ",    "\\theta ",    "\\iota ",  "\\kappa ",
                                     "\\lambda ",  "\\mu ",     "\\nu ",       "\\xi ",    "o",
                                     "\\pi ",      "\\rho ",    "\\varsigma ", "\\sigma ", "\\tau ",
                                     "\\upsilon ", "\\varphi ", "\\chi ",      "\\psi ",   "\\omega " };
/* From Α to Ω. Those that look like Latin letters have no commands. */
static const char *const greek_capitals[] = {
  "A",        "B",         "\\Gamma ",   "\\Delta ", "E",     "Z",      "H",        "\\Theta ", "I",
  "K",        "\\Lambda ", "M",          "N",        "\\Xi ", "O",      "\\Pi ",    "P",        NULL,
  "\\Sigma ", "T",         "\\Upsilon ", "\\Phi ",   "X",     "\\Psi ", "\\Omega ",
};

static const char *
find_sign (gunichar c)
{
  if (c >= ALPHA && c < ALPHA + G_N_ELEMENTS (greek))
    return greek[c - ALPHA];
  if (c >= CAPITAL_ALPHA && c < CAPITAL_ALPHA + G_N_ELEMENTS (greek_capitals))
    return greek_capitals[c - CAPITAL_ALPHA];
  for (guint i = 0; i < G_N_ELEMENTS (signs); i++)
    if (g_utf8_strchr (signs[i].characters, -1, c) != NULL)
      return signs[i].command;
  return NULL;
}

/* Sets the run of raised or lowered characters at @at, and returns where it ends. */
static const char *
append_script (GString *latex, const char *at, const char *fence)
{
  static const char *const scripts[][2] = { { "^", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺ⁿᵖᵀ" }, { "_", "₀₁₂₃₄₅₆₇₈₉₋₊ₙₚₜₓ" } };

  for (guint i = 0; i < G_N_ELEMENTS (scripts); i++)
    {
      const char *end = at;

      while (*end != '\0' && g_utf8_strchr (scripts[i][1], -1, g_utf8_get_char (end)) != NULL)
        end = g_utf8_next_char (end);
      if (end == at)
        continue;

      g_autofree char *plain = g_utf8_normalize (at, end - at, G_NORMALIZE_NFKC);
      g_string_append_printf (latex, "%s{}%s{", fence, scripts[i][0]);
      for (const char *each = plain; *each != '\0'; each = g_utf8_next_char (each))
        g_string_append_c (latex, g_str_has_prefix (each, "−") ? '-' : *each);
      g_string_append_printf (latex, "}%s", fence);
      return end;
    }
  return at;
}

/* What LaTeX's default fonts lack, or would take for part of a command. */
static const char *
find_stand_in (gunichar c, Mode mode)
{
  switch (c)
    {
    case 0xa0:
    case 0x2009:
    case 0x202f:
      return mode == IN_MATH ? "\\," : "~";
    case 0x2003:
      return "\\quad ";
    case '\n':
      return mode == IN_MATH ? " " : "\n\n";
    case ',':
      return mode == IN_MATH ? "{,}" : NULL;
    case '\'':
      return mode == IN_MATH ? "{}'" : NULL;
    case '[':
      return "{[}";
    case 0x201e: /* „ */
      return "\\mbox{,,}";
    case 0xab: /* « */
      return "\\mbox{``}";
    case 0xbb: /* » */
      return "\\mbox{''}";
    default:
      return NULL;
    }
}

static void
append_characters (GString *latex, const char *text, Mode mode)
{
  const char *fence = mode == IN_MATH ? "" : "$";

  for (const char *at = text, *rest; *at != '\0'; at = rest)
    {
      gunichar c = g_utf8_get_char (at);

      rest = append_script (latex, at, fence);
      if (rest != at)
        continue;
      rest = g_utf8_next_char (at);
      if (find_sign (c) != NULL)
        g_string_append_printf (latex, "%s%s%s", fence, find_sign (c), fence);
      else if (find_stand_in (c, mode) != NULL)
        g_string_append (latex, find_stand_in (c, mode));
      else if (c < 0x80 && strchr ("#$%&_{}", *at) != NULL)
        g_string_append_printf (latex, "\\%c", *at);
      else if (c >= 0x80 && mode == IN_MATH)
        g_string_append_printf (latex, "\\textrm{%.*s}", (int) (rest - at), at);
      else
        g_string_append_len (latex, at, rest - at);
    }
}

void
kl_latex_append_text (GString *latex, const char *text)
{
  append_characters (latex, text, IN_TEXT);
}

/* Word by word, since TeX breaks no line inside braces, and drops the spaces in a formula. */
static void
append_upright (GString *latex, const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);

  for (char **word = words; *word != NULL; word++)
    {
      gboolean has_letters = strpbrk (*word, G_CSET_a_2_z G_CSET_A_2_Z) != NULL;

      if (word != words)
        g_string_append (latex, g_ascii_isalpha (**word)
                                        && strpbrk (word[-1], G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS) != NULL
                                    ? "\\ "
                                    : " ");
      g_string_append (latex, has_letters ? "\\mathrm{" : "");
      append_characters (latex, *word, IN_MATH);
      g_string_append (latex, has_letters ? "}" : "");
    }
}

static void
append_symbol (GString *latex, const char *symbol)
{
  g_auto (GStrv) parts = g_strsplit (symbol, "_", 2);

  if (parts[0] == NULL)
    return;
  append_characters (latex, parts[0], IN_MATH);
  if (parts[1] == NULL)
    return;
  g_string_append (latex, strlen (parts[1]) > 2 ? "_\\mathrm{" : "_{");
  append_characters (latex, parts[1], IN_MATH);
  g_string_append_c (latex, '}');
}

/* In characters, as it would be set with no break. */
static glong
estimate_width (const KlMath *math)
{
  glong width = 0;

  if (math->parts == NULL)
    return g_utf8_strlen (math->text, -1);
  for (guint i = 0; i < math->parts->len; i++)
    {
      glong part = estimate_width (kl_math_get_part (math, i));

      width = math->kind == KL_MATH_FRACTION ? MAX (width, part) : width + part;
    }
  return width + (math->kind == KL_MATH_BRACKETS || math->kind == KL_MATH_ROOT ? 2 : 0);
}

typedef struct
{
  const char *before, *between, *after;
} Frame;

void
kl_latex_append_math (GString *latex, const KlMath *math)
{
  static const Frame whole[] = {
    [KL_MATH_ROW] = { "", "", "" },
    [KL_MATH_FRACTION] = { "\\frac{", "}{", "}" },
    [KL_MATH_POWER] = { "{", "}^{", "}" },
    [KL_MATH_ROOT] = { "\\sqrt{", "", "}" },
    [KL_MATH_BRACKETS] = { "\\left(", "", "\\right)" },
  };
  /* What is wider than a line is written so that TeX can break it. */
  static const Frame breakable[] = {
    [KL_MATH_ROW] = { "", "", "" },
    [KL_MATH_FRACTION] = { "\\bigl[", "\\bigr]\\big/\\allowbreak\\bigl[", "\\bigr]" },
    [KL_MATH_POWER] = { "", "^{", "}" },
    [KL_MATH_ROOT] = { "\\bigl[", "", "\\bigr]^{1/2}" },
    [KL_MATH_BRACKETS] = { "\\bigl(", "", "\\bigr)" },
  };

  if (math->kind == KL_MATH_TEXT)
    append_upright (latex, math->text);
  else if (math->kind == KL_MATH_SYMBOL)
    append_symbol (latex, math->text);
  else
    {
      gboolean is_wide = estimate_width (math) > WIDEST_UNBROKEN;
      const Frame *frame = is_wide ? &breakable[math->kind] : &whole[math->kind];

      /* TeX breaks no exponent, so a wide one of e comes down onto the line. */
      if (is_wide && math->kind == KL_MATH_POWER && g_strcmp0 (kl_math_get_part (math, 0)->text, "e") == 0)
        {
          g_string_append (latex, "\\exp\\bigl(");
          kl_latex_append_math (latex, kl_math_get_part (math, 1));
          g_string_append (latex, "\\bigr)");
          return;
        }
      for (guint i = 0; i < math->parts->len; i++)
        {
          const KlMath *part = kl_math_get_part (math, i);

          g_string_append (latex, i == 0 ? frame->before : frame->between);
          if (i > 0 && (part->flags & KL_MATH_MAY_BREAK))
            g_string_append (latex, "\n  \\allowbreak ");
          /* A row of factors has no sign at which TeX would break it. */
          else if (i > 0 && is_wide && math->kind == KL_MATH_ROW && part->kind != KL_MATH_TEXT
                   && !g_str_has_suffix (latex->str, " "))
            g_string_append (latex, "\\penalty900 ");
          kl_latex_append_math (latex, part);
        }
      g_string_append (latex, frame->after);
    }
}
