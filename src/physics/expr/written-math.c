#include "physics/expr/written-math.h"

#include "physics/units/number-format.h"

static KlMath *
new_leaf (KlMathKind kind, char *text)
{
  KlMath *math = g_new0 (KlMath, 1);

  math->kind = kind;
  math->text = text;
  return math;
}

KlMath *
kl_math_text (const char *text)
{
  return new_leaf (KL_MATH_TEXT, g_strdup (text));
}

KlMath *
kl_math_take_text (char *text)
{
  return new_leaf (KL_MATH_TEXT, text);
}

KlMath *
kl_math_symbol (const char *symbol)
{
  return new_leaf (KL_MATH_SYMBOL, g_strdup (symbol));
}

KlMath *
kl_math_new (KlMathKind kind, KlMath *first, ...)
{
  KlMath *math = new_leaf (kind, NULL);
  va_list parts;

  math->parts = g_ptr_array_new_with_free_func ((GDestroyNotify) kl_math_free);
  va_start (parts, first);
  for (KlMath *part = first; part != NULL; part = va_arg (parts, KlMath *))
    kl_math_append (math, part);
  va_end (parts);
  return math;
}

KlMath *
kl_math_copy (const KlMath *math)
{
  KlMath *copy = math->parts != NULL ? kl_math_new (math->kind, NULL, NULL) : new_leaf (math->kind, NULL);

  copy->flags = math->flags;
  copy->text = g_strdup (math->text);
  for (guint i = 0; math->parts != NULL && i < math->parts->len; i++)
    kl_math_append (copy, kl_math_copy (kl_math_get_part (math, i)));
  return copy;
}

gboolean
kl_math_equal (const KlMath *a, const KlMath *b)
{
  if (a->kind != b->kind || a->flags != b->flags)
    return FALSE;
  if (a->parts == NULL)
    return g_str_equal (a->text, b->text);

  gboolean is_equal = a->parts->len == b->parts->len;
  for (guint i = 0; is_equal && i < a->parts->len; i++)
    is_equal = kl_math_equal (kl_math_get_part (a, i), kl_math_get_part (b, i));
  return is_equal;
}

void
kl_math_append (KlMath *row, KlMath *part)
{
  g_ptr_array_add (row->parts, part);
}

void
kl_math_append_equal (KlMath *row, KlMath *part, KlMathFlags flags)
{
  KlMath *continuation = kl_math_row (kl_math_text (" = "), part);

  continuation->flags = flags | KL_MATH_MAY_BREAK;
  kl_math_append (row, continuation);
}

void
kl_math_free (KlMath *math)
{
  g_clear_pointer (&math->parts, g_ptr_array_unref);
  g_free (math->text);
  g_free (math);
}

char *
kl_math_flatten_symbol (const char *symbol)
{
  const char *subscript = strchr (symbol, '_');

  /* A whole word reads better set apart: y_max, but v0y. */
  if (subscript == NULL || strlen (subscript) > 3)
    return g_strdup (symbol);
  return g_strdup_printf ("%.*s%s", (int) (subscript - symbol), symbol, subscript + 1);
}

static void append_math (GString *text, const KlMath *math);

static void
append_grouped (GString *text, const KlMath *math)
{
  gboolean needs_brackets =
      math->kind == KL_MATH_ROW || math->kind == KL_MATH_FRACTION
      || (math->kind == KL_MATH_TEXT
          && (strstr (math->text, "\u00a0") != NULL || strchr (math->text, '/') != NULL));

  g_string_append (text, needs_brackets ? "(" : "");
  append_math (text, math);
  g_string_append (text, needs_brackets ? ")" : "");
}

static void
append_exponent (GString *text, const KlMath *exponent)
{
  gint64 power;

  if (exponent->kind == KL_MATH_TEXT && g_str_equal (exponent->text, "−1"))
    kl_number_append_superscript (text, -1);
  else if (exponent->kind == KL_MATH_TEXT
           && g_ascii_string_to_signed (exponent->text, 10, -99, 99, &power, NULL))
    kl_number_append_superscript (text, (int) power);
  else
    {
      g_string_append_c (text, '^');
      append_grouped (text, exponent);
    }
}

static void
append_math (GString *text, const KlMath *math)
{
  g_autofree char *symbol = NULL;

  switch (math->kind)
    {
    case KL_MATH_TEXT:
      g_string_append (text, math->text);
      break;
    case KL_MATH_SYMBOL:
      symbol = kl_math_flatten_symbol (math->text);
      g_string_append (text, symbol);
      break;
    case KL_MATH_ROW:
      for (guint i = 0; i < math->parts->len; i++)
        append_math (text, kl_math_get_part (math, i));
      break;
    case KL_MATH_FRACTION:
      append_grouped (text, kl_math_get_part (math, 0));
      g_string_append_c (text, '/');
      append_grouped (text, kl_math_get_part (math, 1));
      break;
    case KL_MATH_POWER:
      append_grouped (text, kl_math_get_part (math, 0));
      append_exponent (text, kl_math_get_part (math, 1));
      break;
    case KL_MATH_ROOT:
    case KL_MATH_BRACKETS:
      g_string_append (text, math->kind == KL_MATH_ROOT ? "√(" : "(");
      append_math (text, kl_math_get_part (math, 0));
      g_string_append_c (text, ')');
      break;
    }
}

char *
kl_math_to_text (const KlMath *math)
{
  GString *text = g_string_new (NULL);

  append_math (text, math);
  g_string_replace (text, "\u00a0", " ", 0);
  g_string_replace (text, "\u2009", " ", 0);
  g_string_replace (text, "\u2003", "  ", 0);
  return g_string_free (text, FALSE);
}
