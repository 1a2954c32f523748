#include "workspace/marking/marked-file.h"

#include "workspace/files/csv-row.h"

#define N_ADDED 3

static const char *const added_headings[N_ADDED] = { "verdict", "mistakes", "expected" };

/* Only all three side by side are Kinelab's. A lone "verdict" is the instructor's own, and stays. */
static guint
find_place (const KlAnswersFile *file)
{
  GStrv headings = file->rows->pdata[file->header];

  for (guint i = 0, n_matched = 0; headings[i] != NULL; i++)
    {
      if (g_ascii_strcasecmp (headings[i], added_headings[n_matched]) != 0)
        n_matched = 0;
      n_matched += g_ascii_strcasecmp (headings[i], added_headings[n_matched]) == 0;
      if (n_matched == N_ADDED)
        return i + 1 - N_ADDED;
    }
  return file->width;
}

static void
append_row (GString *csv, const KlAnswersFile *file, guint row, guint place, const char *const added[N_ADDED])
{
  GStrv own = file->rows->pdata[row];
  guint n_own = g_strv_length (own), n_cells = MAX (file->width, place + N_ADDED);
  g_autofree const char **cells = g_new0 (const char *, n_cells + 1);

  for (guint i = 0; i < n_cells; i++)
    cells[i] = i >= place && i < place + N_ADDED ? added[i - place] ?: "" : i < n_own ? own[i] : "";
  kl_csv_append_row (csv, cells, file->separator);
}

GString *
kl_marked_file_new (const KlAnswersFile *file, const GArray *marks)
{
  GString *csv = g_string_new (NULL);
  guint place = find_place (file);

  if (file->names_separator)
    g_string_printf (csv, "sep=%c\n", file->separator);
  for (guint row = 0, next = 0; row < file->rows->len; row++)
    if (row == file->header)
      append_row (csv, file, row, place, added_headings);
    else if (next < marks->len && g_array_index (marks, KlMark, next).row == row)
      {
        const KlMark *mark = &g_array_index (marks, KlMark, next++);

        append_row (
            csv, file, row, place,
            (const char *[]){ kl_mark_verdict_get_name (mark->verdict), mark->mistakes, mark->expected });
      }
    else
      kl_csv_append_row (csv, file->rows->pdata[row], file->separator);
  return csv;
}
