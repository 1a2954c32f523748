#include "physics/sheet/statement.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "physics/models/models.h"
#include "physics/units/names.h"

#define MAX_NAME_LENGTH 100
#define MAX_QUOTED_LENGTH 30

/* Text from a PDF comes with ligatures, italic letters, wide punctuation and many kinds of space and dash. */
static void
append_plain (GString *plain, gunichar c)
{
  gboolean is_styled = (c >= 0xfb00 && c <= 0xfb06) || (c >= 0xff01 && c <= 0xff5e)
                       || (c >= 0x1d400 && c <= 0x1d7ff) || c == 0x210e || c == 0x37e;
  /* g₀ is a unit. */
  gboolean is_subscript =
      c >= 0x2080 && c <= 0x2089
      && !(c == 0x2080 && g_str_has_suffix (plain->str + plain->len - MIN (plain->len, 1), "g"));
  gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH] = { c };
  gsize n_parts = 1;

  if (g_unichar_type (c) == G_UNICODE_FORMAT)
    return;
  if (is_styled || is_subscript)
    n_parts = g_unichar_fully_decompose (c, TRUE, parts, G_N_ELEMENTS (parts));
  else if (g_unichar_isspace (c))
    parts[0] = ' ';
  else if (c == 0x2212 || (c >= 0x2010 && c <= 0x2013))
    parts[0] = '-';
  for (gsize i = 0; i < n_parts; i++)
    g_string_append_unichar (plain, parts[i]);
}

static char *
dup_without_comment (const char *line)
{
  GString *plain = g_string_new (NULL);

  for (const char *at = line; *at != '\0' && *at != '#'; at = g_utf8_next_char (at))
    append_plain (plain, g_utf8_get_char (at));
  while (plain->len > 0 && strchr (" ;", plain->str[plain->len - 1]) != NULL)
    g_string_truncate (plain, plain->len - 1);
  return g_string_free (plain, FALSE);
}

static const char *
skip_spaces (const char *at)
{
  return at + strspn (at, " ");
}

static char *
dup_trimmed (const char *start, const char *end)
{
  return g_strstrip (g_strndup (start, end - start));
}

static char *
dup_quotable (const char *start, const char *end)
{
  g_autofree char *text = dup_trimmed (start, end);

  if (g_utf8_strlen (text, -1) <= MAX_QUOTED_LENGTH)
    return g_steal_pointer (&text);
  *g_utf8_offset_to_pointer (text, MAX_QUOTED_LENGTH) = '\0';
  return g_strconcat (text, "…", NULL);
}

static const char *
find_arrow (const char *text, gsize *length)
{
  static const char *const arrows[] = { "->", "→", "⟶", "➔" };

  for (guint i = 0; i < G_N_ELEMENTS (arrows); i++)
    if (strstr (text, arrows[i]) != NULL)
      {
        *length = strlen (arrows[i]);
        return strstr (text, arrows[i]);
      }
  return NULL;
}

/* The model whose name starts at *@at, in any letter case and with a space or nothing for its hyphen. */
static const KlModel *
take_model (const char **at)
{
  for (const KlModel *const *model = kl_models_get_all (); *model != NULL; model++)
    {
      const char *name = (*model)->name, *end = *at;

      for (; *name != '\0'; name++)
        if (*name == '-')
          end += strspn (end, "-_ ");
        else if (g_ascii_tolower (*end) == *name)
          end++;
        else
          break;
      if (*name == '\0' && (*end == '\0' || strchr (" ;:,", *end) != NULL))
        {
          *at = end + strspn (end, " :,");
          return *model;
        }
    }
  return NULL;
}

static gboolean
refuse_model (const char *at, GError **error)
{
  g_autofree char *word = dup_quotable (at, at + strcspn (at, " ;"));
  g_autoptr (GString) names = g_string_new (NULL);

  for (const KlModel *const *model = kl_models_get_all (); *model != NULL; model++)
    g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", (*model)->name);
  if (word[0] == '\0')
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("A model comes after the colon: %s."), names->str);
  return kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("“%s” is not a model. The models are: %s."), word,
                  names->str);
}

static gboolean
parse_given (KlStatement *statement, const char *item, glong column, GError **error)
{
  const char *equals = strchr (item, '=');
  g_autofree char *quoted = dup_quotable (item, item + strlen (item));
  gsize arrow_length;

  if (equals == NULL || equals == skip_spaces (item))
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("“%s” should be NAME = VALUE."), quoted);
  if (strchr (equals + 1, '=') != NULL)
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("“%s” holds two givens. Put a semicolon between them."),
                    quoted);
  if (find_arrow (item, &arrow_length) != NULL)
    return kl_fail (error, KL_ERROR_SYNTAX,
                    _ ("A stage takes no ->. Convert its result on a line of its own."));

  const char *text = skip_spaces (equals + 1);
  KlAssignment given = { dup_quotable (item, equals), g_strchomp (g_strdup (text)),
                         column + g_utf8_pointer_to_offset (item, text) };
  g_array_append_val (statement->assignments, given);
  return TRUE;
}

static gboolean
parse_stage (KlStatement *statement, const char *line, const char *at, GError **error)
{
  statement->model = take_model (&at);
  if (statement->model == NULL)
    return refuse_model (at, error);

  for (glong column = g_utf8_pointer_to_offset (line, at); *at != '\0';)
    {
      gsize length = strcspn (at, ";");
      g_autofree char *item = g_strndup (at, length);

      if (*skip_spaces (item) != '\0' && !parse_given (statement, item, column, error))
        return FALSE;
      column += g_utf8_strlen (item, -1) + 1;
      at += length + (at[length] == ';');
    }
  return TRUE;
}

static gboolean
parse_value (KlStatement *statement, const char *line, const char *at, GError **error)
{
  const char *end = at + strlen (at), *after_model = at;
  gsize arrow_length = 0;
  const char *arrow = find_arrow (at, &arrow_length);

  if (strchr (at, '=') != NULL && take_model (&after_model) != NULL)
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("A stage has a colon after its name, not an equals sign."));
  if (strchr (at, '=') != NULL)
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("A line defines one name. Start a new line for the next."));
  if (*at == '?')
    {
      statement->is_unknown = TRUE;
      statement->target = dup_trimmed (arrow != NULL ? arrow + arrow_length : at + 1, end);
      return TRUE;
    }
  if (arrow != NULL && *skip_spaces (arrow + arrow_length) == '\0')
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("A unit comes after the arrow."));

  KlAssignment value = { NULL, dup_trimmed (at, arrow != NULL ? arrow : end),
                         g_utf8_pointer_to_offset (line, at) };
  g_array_append_val (statement->assignments, value);
  if (arrow != NULL)
    statement->target = dup_trimmed (arrow + arrow_length, end);
  return TRUE;
}

/* The first of : = < > ≤ ≥, or the end. The > of an arrow is none. */
static const char *
find_sign (const char *line)
{
  const char *at = line;

  while (*at != '\0'
         && (g_utf8_strchr (":=<>≤≥", -1, g_utf8_get_char (at)) == NULL
             || (*at == '>' && at > line && at[-1] == '-')))
    at = g_utf8_next_char (at);
  return at;
}

static gboolean
parse (KlStatement *statement, const char *line, GError **error)
{
  const char *start = skip_spaces (line), *after_model = start;
  const char *sign = find_sign (start);

  if (*start == '\0')
    return TRUE;

  g_autofree char *name = dup_trimmed (start, sign);
  g_autofree char *quoted = dup_quotable (start, sign);
  gboolean is_name = name[0] != '\0' && *kl_name_skip (name) == '\0' && strchr (name, '.') == NULL;
  const KlModel *model = take_model (&after_model);

  if (model != NULL && (*sign == '\0' || (*sign == '=' && !is_name)))
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("A stage starts with a name and a colon, as in “first: %s”."),
                    model->name);
  if (*sign == '\0' || name[0] == '\0')
    return kl_fail (error, KL_ERROR_SYNTAX,
                    _ ("A line is “NAME = VALUE” or “NAME: MODEL givens”. A comment starts with #."));
  statement->is_condition = *sign != ':' && (!is_name || *sign != '=' || sign[1] == '=');
  if (!is_name && (*sign == ':' || (*sign == '=' && strpbrk (name, "+*/^(") == NULL)))
    g_set_error (*sign == ':' ? error : &statement->if_no_name, KL_ERROR, KL_ERROR_SYNTAX,
                 _ ("“%s” cannot be a name. Start with a letter, and use letters, digits and _."), quoted);
  if (statement->is_condition || !is_name)
    return statement->is_condition;
  if (g_utf8_strlen (name, -1) > MAX_NAME_LENGTH)
    return kl_fail (error, KL_ERROR_LIMIT, _ ("A name can have at most %d characters."), MAX_NAME_LENGTH);

  statement->name = g_steal_pointer (&name);
  return (*sign == ':' ? parse_stage : parse_value) (statement, line, skip_spaces (sign + 1), error);
}

static void
clear_assignment (gpointer data)
{
  KlAssignment *assignment = data;

  g_free (assignment->name);
  g_free (assignment->text);
}

void
kl_statement_parse (KlStatement *statement, const char *line)
{
  *statement = (KlStatement){ .text = dup_without_comment (line),
                              .assignments = g_array_new (FALSE, FALSE, sizeof (KlAssignment)) };
  g_array_set_clear_func (statement->assignments, clear_assignment);
  parse (statement, statement->text, &statement->error);
}

void
kl_statement_clear (KlStatement *statement)
{
  g_free (statement->name);
  g_free (statement->target);
  g_free (statement->text);
  g_clear_error (&statement->if_no_name);
  g_array_unref (statement->assignments);
  g_clear_error (&statement->error);
}
