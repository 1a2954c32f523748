#include "workspace/files/csv-row.h"

static gboolean
looks_like_formula (const char *cell)
{
  const char *start = cell + strspn (cell, " \t\n");

  return *start != '\0' && strchr ("=+-@", *start) != NULL
         && !g_regex_match_simple ("^[-+]([0-9]+([.,][0-9]+)*[.,]?|[.,][0-9]+)([eE][-+]?[0-9]+)? *\\z", start,
                                   0, 0);
}

static void
append_cell (GString *csv, const char *cell, char separator)
{
  /* A spreadsheet may be set to split at any of the three. A comma may be a decimal one. */
  gboolean is_quoted = strchr (cell, separator) != NULL || strpbrk (cell, "\"\n\r;\t") != NULL
                       || cell[0] == ' ' || g_str_has_suffix (cell, " ");

  g_string_append (csv, is_quoted ? "\"" : "");
  g_string_append (csv, looks_like_formula (cell) ? "'" : "");
  for (const char *at = cell; *at != '\0'; at++)
    g_string_append_len (csv, *at == '"' ? "\"\"" : at, *at == '"' ? 2 : 1);
  g_string_append (csv, is_quoted ? "\"" : "");
}

void
kl_csv_append_row (GString *csv, const char *const *cells, char separator)
{
  for (const char *const *cell = cells; *cell != NULL; cell++)
    {
      if (cell > cells)
        g_string_append_c (csv, separator);
      append_cell (csv, *cell, separator);
    }
  g_string_append_c (csv, '\n');
}

char *
kl_csv_dup_number (double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup (g_ascii_formatd (digits, sizeof digits, "%.6g", number == 0 ? 0 : number));
}
