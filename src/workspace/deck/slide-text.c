#include "workspace/deck/slide-text.h"

#include "physics/units/number-format.h"
#include "physics/units/plain-latex.h"

#define DOLLAR "\\$"
/* As in the working. */
#define SERIF "STIXGeneral,STIX Two Text,Serif"
/* Of roots and powers within each other. Deeper ones stay as they were typed. */
#define MAX_DEPTH 8

/* Stands for a bold face among the accents below. */
#define BOLD "\u2063"

/* The LaTeX reader is for calculating, and has no use for these. Each becomes its mark, ahead of its letter.
 */
static const struct
{
  const char *commands, *mark;
} accents[] = {
  { "vec|overrightarrow", "\u20d7" },
  { "hat", "\u0302" },
  { "bar|overline", "\u0304" },
  { "dot", "\u0307" },
  { "ddot", "\u0308" },
  { "mathbf|boldsymbol", BOLD },
};

typedef struct
{
  GString *text;
  PangoAttrList *attributes;
  const char *mark; /* for the next letter, or NULL */
  gboolean is_bold; /* the same */
} Styled;

static void append_math (Styled *styled, const char *math, int depth);

/* The dollar sign that closes the one at @open, or NULL. In "$5 or $10" none does. */
static const char *
find_close (const char *open)
{
  const char *close = open + 1 + strcspn (open + 1, "$\n");

  return *close == '$' && close > open + 1 && open[1] != ' ' && strchr (" \\", close[-1]) == NULL
                 && !g_ascii_isdigit (close[1])
             ? close
             : NULL;
}

gboolean
kl_slide_text_has_math (const char *text)
{
  for (const char *at = strchr (text, '$'); at != NULL; at = strchr (at + 1, '$'))
    if ((at > text && at[-1] == '\\') || find_close (at) != NULL)
      return TRUE;
  return FALSE;
}

char *
kl_slide_text_dup_escaped (const char *text)
{
  GString *escaped = g_string_new (text);

  if (kl_slide_text_has_math (text))
    g_string_replace (escaped, "$", DOLLAR, 0);
  return g_string_free (escaped, FALSE);
}

/* From @start to the end of the text so far. */
static void
add_style (Styled *styled, PangoAttribute *attribute, gsize start)
{
  attribute->start_index = start;
  attribute->end_index = styled->text->len;
  pango_attr_list_insert (styled->attributes, attribute);
}

static const char *
skip_word (const char *at)
{
  while (g_unichar_isalnum (g_utf8_get_char (at))
         && g_unichar_type (g_utf8_get_char (at)) != G_UNICODE_OTHER_NUMBER)
    at = g_utf8_next_char (at);
  return at;
}

/* What a root or a power at *@at takes: the inside of its brackets, or else one number or letter. */
static char *
take_operand (const char **at)
{
  const char *start = *at, *end = start;

  if (*start == '(')
    {
      for (int depth = 0; *end != '\0' && (depth += (*end == '(') - (*end == ')')) > 0;)
        end++;
      *at = end + (*end != '\0');
      return g_strndup (start + 1, end - start - 1);
    }
  end += *end == '-';
  if (g_ascii_isdigit (*end))
    while (g_ascii_isdigit (*end) || (*end == '.' && g_ascii_isdigit (end[1])))
      end++;
  else if (*end != '\0')
    end = g_utf8_next_char (end);
  *at = end;
  return g_strndup (start, end - start);
}

static void
append_power (Styled *styled, const char **at, int depth)
{
  g_autofree char *exponent = take_operand (at);
  gsize start = styled->text->len;
  gint64 whole;

  if (g_ascii_string_to_signed (exponent, 10, -999, 999, &whole, NULL))
    {
      kl_number_append_superscript (styled->text, (int) whole);
      return;
    }
  append_math (styled, exponent, depth + 1);
  add_style (styled, pango_attr_scale_new (0.72), start);
  add_style (styled, pango_attr_baseline_shift_new (PANGO_BASELINE_SHIFT_SUPERSCRIPT), start);
}

/* Where the bar is drawn, a screen reader has the brackets. */
static void
append_unseen (Styled *styled, const char *bracket)
{
  static const PangoRectangle nothing = { 0 };

  g_string_append (styled->text, bracket);
  add_style (styled, pango_attr_shape_new (&nothing, &nothing), styled->text->len - strlen (bracket));
}

static void
append_root (Styled *styled, const char **at, int depth)
{
  g_autofree char *radicand = take_operand (at);

  g_string_append (styled->text, "√");
  append_unseen (styled, "(");

  gsize start = styled->text->len;
  append_math (styled, radicand, depth + 1);
  add_style (styled, pango_attr_overline_new (PANGO_OVERLINE_SINGLE), start);
  append_unseen (styled, ")");
}

/* One letter, with any subscript. */
static void
append_symbol (Styled *styled, const char **at)
{
  const char *end = g_utf8_next_char (*at);
  g_autoptr (PangoAttrList) styles = pango_attr_list_new ();

  if (*end == '_' && skip_word (end + 1) > end + 1)
    end = skip_word (end + 1);

  /* In Δv, the accent belongs to the v. */
  gboolean takes_accent = !g_str_has_prefix (*at, "Δ");
  const char *mark = takes_accent && styled->mark != NULL ? g_steal_pointer (&styled->mark) : "";
  guint start = styled->text->len, letter = g_utf8_next_char (*at) - *at;
  g_autofree char *symbol = g_strndup (*at, end - *at);
  g_autofree char *shown = kl_text_style_symbol (symbol, styles);
  GSList *each = pango_attr_list_get_attributes (styles);

  for (GSList *style = each; style != NULL; style = style->next)
    {
      PangoAttribute *attribute = style->data;

      attribute->start_index += start + (attribute->start_index >= letter ? strlen (mark) : 0);
      attribute->end_index += start + strlen (mark);
      if (attribute->klass->type == PANGO_ATTR_WEIGHT && takes_accent && styled->is_bold)
        ((PangoAttrInt *) attribute)->value = PANGO_WEIGHT_BOLD;
      pango_attr_list_insert (styled->attributes, attribute);
    }
  g_slist_free (each);
  g_string_append (styled->text, shown);
  g_string_insert (styled->text, start + letter, mark);
  styled->is_bold &= !takes_accent;
  *at = end;
}

static gboolean
skip_prefix (const char **at, const char *prefix)
{
  gboolean has_it = g_str_has_prefix (*at, prefix);

  *at += has_it ? strlen (prefix) : 0;
  return has_it;
}

static gboolean
take_accent (Styled *styled, const char **at)
{
  if (skip_prefix (at, BOLD))
    return styled->is_bold = TRUE;
  for (guint i = 0; i < G_N_ELEMENTS (accents); i++)
    if (skip_prefix (at, accents[i].mark))
      {
        styled->mark = accents[i].mark;
        return TRUE;
      }
  return FALSE;
}

/* Signs, and the names of functions, which stay upright. */
static gboolean
append_fixed (Styled *styled, const char **at)
{
  static const char *const spellings[][2] = {
    { "arcsin" },     { "arccos" },     { "arctan" },     { "sin" },        { "cos" },
    { "tan" },        { "exp" },        { "log" },        { "ln" },         { "(1/2)", "½" },
    { "(1/3)", "⅓" }, { "(1/4)", "¼" }, { "theta", "θ" }, { "omega", "ω" }, { "<=", "≤" },
    { ">=", "≥" },    { "-", "−" },     { "*", "·" },     { "'", "′" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++)
    if (skip_prefix (at, spellings[i][0]))
      {
        g_string_append (styled->text, spellings[i][1] ?: spellings[i][0]);
        return TRUE;
      }
  return FALSE;
}

static void
append_math (Styled *styled, const char *math, int depth)
{
  for (const char *at = math; *at != '\0';)
    if (depth < MAX_DEPTH && skip_prefix (&at, "^"))
      append_power (styled, &at, depth);
    else if (depth < MAX_DEPTH && (skip_prefix (&at, "sqrt") || skip_prefix (&at, "√")))
      append_root (styled, &at, depth);
    else if (take_accent (styled, &at) || append_fixed (styled, &at))
      continue;
    else if (g_unichar_isalpha (g_utf8_get_char (at)))
      append_symbol (styled, &at);
    else
      {
        g_string_append_unichar (styled->text, g_utf8_get_char (at));
        g_string_append (styled->text, g_steal_pointer (&styled->mark) ?: "");
        styled->is_bold = FALSE;
        at = g_utf8_next_char (at);
      }
}

static char *
dup_with_marks (const char *latex, gsize length)
{
  char *text = g_strndup (latex, length);

  for (guint i = 0; i < G_N_ELEMENTS (accents) && strchr (text, '\\') != NULL; i++)
    {
      g_autofree char *pattern = g_strdup_printf ("\\\\(%s)(?![A-Za-z])", accents[i].commands);
      g_autofree char *marked = g_strconcat (accents[i].mark, "\\mathit ", NULL), *before = text;
      g_autoptr (GRegex) command = g_regex_new (pattern, 0, 0, NULL);

      text = g_regex_replace_literal (command, before, -1, 0, marked, 0, NULL);
    }
  return text;
}

static void
append_formula (Styled *styled, const char *open, const char *close)
{
  g_autofree char *typed = g_strndup (open + 1, close - open - 1);
  g_autofree char *delimited = dup_with_marks (open, close + 1 - open);
  g_autofree char *plain = kl_latex_dup_plain (delimited, NULL);
  gsize start = styled->text->len;
  PangoAttribute *weight = pango_attr_weight_new (PANGO_WEIGHT_NORMAL);

  append_math (styled, plain != NULL ? g_strstrip (plain) : typed, 0);
  /* Under the weights of its symbols, which may be bold. */
  weight->start_index = start;
  weight->end_index = styled->text->len;
  pango_attr_list_insert_before (styled->attributes, weight);
  add_style (styled, pango_attr_family_new (SERIF), start);
  styled->mark = NULL;
  styled->is_bold = FALSE;
  add_style (styled, pango_attr_allow_breaks_new (FALSE), start);
  /* The serif face has tall lines, which would push this one away from the others. */
  add_style (styled, pango_attr_line_height_new (0.8), start);
}

char *
kl_slide_text_style (const char *text, gboolean has_math, PangoAttrList *attributes)
{
  g_autofree char *drawable = kl_text_dup_drawable (text);
  g_autoptr (PangoAttrList) own =
      attributes != NULL ? pango_attr_list_ref (attributes) : pango_attr_list_new ();
  Styled styled = { g_string_new (NULL), own };

  for (const char *at = drawable; *at != '\0';)
    {
      const char *close = has_math && *at == '$' ? find_close (at) : NULL;

      if (close != NULL)
        {
          append_formula (&styled, at, close);
          at = close + 1;
        }
      else if (has_math && skip_prefix (&at, DOLLAR))
        g_string_append_c (styled.text, '$');
      else
        g_string_append_c (styled.text, *at++);
    }
  return g_string_free (styled.text, FALSE);
}

PangoLayout *
kl_slide_text_new_layout (PangoContext *pango, const char *text, gboolean has_math, KlFont font, double size,
                          double width)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  /* Pango limits the lines of each paragraph, so the text is made into one. */
  g_autofree char *paragraph = g_strjoinv ("\u2028", lines);
  g_autofree char *shown = kl_slide_text_style (paragraph, has_math, attributes);
  g_autoptr (PangoAttrList) joints = kl_text_keep_quantities_whole (shown);
  PangoLayout *layout = kl_text_new_layout (pango, NULL, shown, font, size);

  pango_attr_list_splice (attributes, joints, 0, 0);
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_width (layout, pango_units_from_double (MAX (width, 1)));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  return layout;
}
