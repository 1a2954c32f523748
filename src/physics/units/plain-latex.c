#include "physics/units/plain-latex.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"

#define MAX_DEPTH 64
#define DIGITS "0123456789"

typedef struct
{
  const char *at;
  int depth;
  gboolean spells_units; /* as siunitx does: \metre\per\second */
  GError *error;
} Reader;

static void read_token (Reader *reader, GString *plain);

static gboolean
is_among (const char *word, const char *list)
{
  g_autofree char *spaced = g_strconcat (" ", word, " ", NULL);

  return strstr (list, spaced) != NULL;
}

static gboolean
is_made_of (const char *text, const char *characters)
{
  return text[0] != '\0' && text[strspn (text, characters)] == '\0';
}

static void
append_space (GString *plain)
{
  if (plain->len > 0 && plain->str[plain->len - 1] != ' ')
    g_string_append_c (plain, ' ');
}

static void
trim_end (GString *plain)
{
  if (plain->len > 0 && plain->str[plain->len - 1] == ' ')
    g_string_truncate (plain, plain->len - 1);
}

static void
skip_spaces (Reader *reader)
{
  reader->at += strspn (reader->at, " ");
}

static void
read_until (Reader *reader, GString *plain, char closing)
{
  while (reader->error == NULL && *reader->at != '\0' && *reader->at != closing)
    read_token (reader, plain);
  if (reader->error == NULL && *reader->at != closing)
    g_set_error (&reader->error, KL_ERROR, KL_ERROR_SYNTAX, _ ("A closing bracket is missing."));
  reader->at += *reader->at != '\0';
}

/* A group in braces, or else one token, as in \frac12. */
static void
read_argument (Reader *reader, GString *plain)
{
  skip_spaces (reader);
  if (reader->error != NULL)
    return;
  if (*reader->at == '\0')
    g_set_error (&reader->error, KL_ERROR, KL_ERROR_SYNTAX, _ ("Something is missing at the end."));
  else if (*reader->at != '{')
    read_token (reader, plain);
  else
    {
      reader->at++;
      read_until (reader, plain, '}');
    }
}

static char *
dup_argument (Reader *reader)
{
  GString *plain = g_string_new (NULL);

  read_argument (reader, plain);
  return g_strstrip (g_string_free (plain, FALSE));
}

/* Symbols and their powers, such as kg*m^(2). Left bare in a fraction, they still read as one unit. */
static gboolean
is_symbols (const char *text, gboolean may_be_several)
{
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    if (g_str_has_prefix (at, "^(") && g_ascii_isdigit (at[2]) && at[3] == ')')
      at += 3;
    else if (at[0] == '^' && g_ascii_isdigit (at[1]))
      at++;
    else if (!g_unichar_isalpha (g_utf8_get_char (at)) && !(may_be_several && strchr (" *", *at) != NULL))
      return FALSE;
  /* Below the line, mg may be two names. */
  return text[0] != '\0' && (may_be_several || strcspn (text, "^") == 1);
}

static gboolean
ends_in_whole_number (const GString *plain)
{
  gsize start = plain->len;

  while (start > 0 && g_ascii_isdigit (plain->str[start - 1]))
    start--;
  return start < plain->len && (start == 0 || strchr (" (+-=", plain->str[start - 1]) != NULL);
}

static void
read_fraction (Reader *reader, GString *plain)
{
  g_autofree char *above = dup_argument (reader);
  g_autofree char *below = dup_argument (reader);
  gboolean is_vulgar = is_made_of (above, DIGITS) && is_made_of (below, DIGITS);

  if (is_vulgar && ends_in_whole_number (plain)
      && g_ascii_strtod (above, NULL) < g_ascii_strtod (below, NULL))
    {
      g_string_append_printf (plain, " %s/%s", above, below);
      return;
    }
  g_string_append_printf (
      plain, is_made_of (above, DIGITS ".") || is_symbols (above, TRUE) ? "(%s/" : "((%s)/", above);
  g_string_append_printf (
      plain, is_made_of (below, DIGITS ".") || is_symbols (below, FALSE) ? "%s)" : "(%s))", below);
}

static void
read_root (Reader *reader, GString *plain)
{
  g_autoptr (GString) index = g_string_new (NULL);

  if (*reader->at == '[')
    {
      reader->at++;
      read_until (reader, index, ']');
    }

  g_autofree char *radicand = dup_argument (reader);
  if (index->len == 0)
    g_string_append_printf (plain, "√(%s)", radicand);
  else
    g_string_append_printf (plain, "((%s)^(1/(%s)))", radicand, index->str);
}

static void
read_function (Reader *reader, GString *plain, const char *name)
{
  append_space (plain);
  g_string_append (plain, name);
  if (g_str_has_prefix (reader->at, "^{2}"))
    {
      g_string_append (plain, "²");
      reader->at += strlen ("^{2}");
    }
  else if (g_str_equal (name, "log") && g_str_has_prefix (reader->at, "_{10}"))
    reader->at += strlen ("_{10}");
  if (*reader->at != '^')
    append_space (plain);
}

static void
read_unit_argument (Reader *reader, GString *plain)
{
  reader->spells_units = TRUE;
  append_space (plain);
  read_argument (reader, plain);
  reader->spells_units = FALSE;
}

static const char *
find_sign (const char *name)
{
  static const char *const signs[][2] = {
    { "times", "×" },  { "div", "/" },   { "pm", "±" },     { "approx", "≈" },     { "sim", "~" },
    { "le", "≤" },     { "leq", "≤" },   { "ge", "≥" },     { "geq", "≥" },        { "lt", "<" },
    { "gt", ">" },     { "circ", "°" },  { "degree", "°" }, { "textdegree", "°" }, { "prime", "'" },
    { "%", "%" },      { "{", "(" },     { "}", ")" },      { "lvert", "|" },      { "rvert", "|" },
    { "vert", "|" },   { "to", "→" },    { "AA", "Å" },     { "rightarrow", "→" }, { "ell", "l" },
    { "alpha", "α" },  { "beta", "β" },  { "gamma", "γ" },  { "delta", "δ" },      { "epsilon", "ε" },
    { "eta", "η" },    { "theta", "θ" }, { "kappa", "κ" },  { "vartheta", "θ" },   { "varepsilon", "ε" },
    { "lambda", "λ" }, { "nu", "ν" },    { "pi", "π" },     { "rho", "ρ" },        { "sigma", "σ" },
    { "tau", "τ" },    { "phi", "φ" },   { "varphi", "φ" }, { "psi", "ψ" },        { "omega", "ω" },
    { "Omega", "Ω" },  { "Sigma", "Σ" }, { "sum", "Σ" },    { "Theta", "Θ" },      { "Phi", "Φ" },
    { "mu", "µ" },     { "upmu", "µ" },  { "textmu", "µ" }, { "Delta", "Δ" },      { "cdot", "*" },
    { "cdotp", "*" },  { "ast", "*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (signs); i++)
    if (g_str_equal (name, signs[i][0]))
      return signs[i][1];
  return NULL;
}

static void
append_sign (Reader *reader, GString *plain, const char *sign)
{
  if (*sign == '*')
    trim_end (plain);
  g_string_append (plain, sign);
  /* The space only ends the command's name: \mu m is µm, and \Delta t is Δt. */
  if (is_among (sign, " * µ Δ Σ "))
    skip_spaces (reader);
}

static void
read_command (Reader *reader, GString *plain)
{
  const char *start = reader->at;

  while (g_ascii_isalpha (*reader->at))
    reader->at++;
  if (reader->at == start && *start != '\0')
    reader->at = g_utf8_next_char (start);

  g_autofree char *name = g_strndup (start, reader->at - start);
  if (find_sign (name) != NULL)
    append_sign (reader, plain, find_sign (name));
  else if (name[0] == ' ' || is_among (name, " , ; : > \\ quad qquad thinspace enspace space "))
    append_space (plain);
  else if (is_among (name, " ! ( ) [ ] left right big Big bigl bigr Bigl Bigr displaystyle textstyle rm it "))
    skip_spaces (reader);
  else if (is_among (name, " mathrm text textrm textnormal textit textbf mathit mathbf mathsf mbox "
                           "operatorname boldsymbol boxed vec num "))
    read_argument (reader, plain);
  else if (is_among (name, " frac dfrac tfrac cfrac nicefrac "))
    read_fraction (reader, plain);
  else if (g_str_equal (name, "sqrt"))
    read_root (reader, plain);
  else if (is_among (name, " sin cos tan arcsin arccos arctan sen tg ln log exp "))
    read_function (reader, plain, name);
  else if (is_among (name, " SI qty si unit "))
    {
      if (is_among (name, " SI qty "))
        read_argument (reader, plain);
      read_unit_argument (reader, plain);
    }
  else if (reader->spells_units && name[0] != '\0')
    {
      append_space (plain);
      g_string_append (plain, g_str_equal (name, "degreeCelsius") ? "°C" : name);
    }
  else
    g_set_error (&reader->error, KL_ERROR, KL_ERROR_SYNTAX,
                 _ ("The LaTeX command “\\%s” cannot be read here."), name);
}

static void
read_superscript (Reader *reader, GString *plain)
{
  if (*reader->at != '{' && *reader->at != '\\')
    {
      g_string_append_c (plain, '^');
      return;
    }

  g_autofree char *raised = dup_argument (reader);
  gboolean is_mark = g_str_has_prefix (raised, "°") || is_made_of (raised, "'");
  g_string_append_printf (plain, is_mark ? "%s" : "^(%s)", raised);
}

static void
read_subscript (Reader *reader, GString *plain)
{
  gboolean is_group = *reader->at == '{' || *reader->at == '\\';

  g_string_append_c (plain, '_');
  if (!is_group)
    return;

  g_autofree char *lowered = dup_argument (reader);
  for (const char *at = lowered; *at != '\0'; at++)
    if (*at != ' ' && *at != ',')
      g_string_append_c (plain, *at);
  /* The t of v_{0}t is no part of the name. */
  if (g_ascii_isalnum (*reader->at) || (reader->at[0] == '\\' && g_ascii_isalpha (reader->at[1])))
    append_space (plain);
}

/* Braces are brackets, but not those of {\rm m}, 3{,}5 or {}^\circ. */
static void
read_group (Reader *reader, GString *plain)
{
  gboolean is_unseen = g_str_has_prefix (reader->at, "\\rm") || g_str_has_prefix (reader->at, "\\text")
                       || g_str_has_prefix (reader->at, "\\math") || strchr (",.}^", *reader->at) != NULL;

  g_string_append (plain, is_unseen ? "" : "(");
  read_until (reader, plain, '}');
  g_string_append (plain, is_unseen ? "" : ")");
}

static void
read_token (Reader *reader, GString *plain)
{
  const char *start = reader->at;

  reader->at = g_utf8_next_char (start);
  if (++reader->depth > MAX_DEPTH)
    g_set_error (&reader->error, KL_ERROR, KL_ERROR_LIMIT,
                 _ ("Brackets, powers and functions can nest at most %d deep."), MAX_DEPTH);
  else if (*start == '\\')
    read_command (reader, plain);
  else if (*start == '^')
    read_superscript (reader, plain);
  else if (*start == '_')
    read_subscript (reader, plain);
  else if (*start == '{')
    read_group (reader, plain);
  else if (*start == ' ' || *start == '~' || *start == '&')
    append_space (plain);
  else if (*start != '$')
    g_string_append_len (plain, start, reader->at - start);
  reader->depth--;
}

char *
kl_latex_dup_plain (const char *text, GError **error)
{
  /* One dollar sign alone is money. */
  if (strchr (text, '\\') == NULL && strchr (text, '$') == strrchr (text, '$') && strstr (text, "_{") == NULL
      && strstr (text, "{,}") == NULL)
    return g_strdup (text);

  g_autoptr (GString) plain = g_string_new_len (text, (gssize) strspn (text, " "));
  Reader reader = { text + plain->len };

  read_until (&reader, plain, '\0');
  if (reader.error == NULL)
    return g_string_free (g_steal_pointer (&plain), FALSE);
  g_propagate_error (error, reader.error);
  return NULL;
}
