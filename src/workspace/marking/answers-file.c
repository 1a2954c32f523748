#include "workspace/marking/answers-file.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "workspace/files/formats.h"
#include "workspace/marking/typed-cells.h"

#define MOST_TITLE_ROWS 100
#define SAMPLE_ROWS 200
#define MISSING (-1)
#define REPEATED (-2)
/* A mark that cannot be one between thousands. */
#define DECIMAL(mark) "(?<!\\d)0" mark "\\d|\\d" mark "(?!\\d{3}(?!\\d))\\d"

/* A class's form need not be in the language that Kinelab runs in, so these are not translated. The first of
 * each is its name in the manual. */
static const char *const *const headings[KL_N_ANSWER_COLUMNS] = {
  [KL_COLUMN_CODE] = (const char *const[]){ "code", "codigo", NULL },
  [KL_COLUMN_ANSWER] = (const char *const[]){ "answer", "antwort", "respuesta", NULL },
  [KL_COLUMN_PART] = (const char *const[]){ "part", "teil", "parte", NULL },
  [KL_COLUMN_UNIT] = (const char *const[]){ "unit", "einheit", "unidad", NULL },
};

typedef enum
{
  FIT_NONE,
  FIT_OTHER, /* "Correct answer", which is seldom the student's */
  FIT_WORD,  /* "Your answer" */
  FIT_WHOLE, /* "Answer:" */
} Fit;

static gboolean
is_about_something_else (GStrv words)
{
  static const char *const others[] = { "correct", "right", "expected", "model",    "key", "time",
                                        "date",    "id",    "richtige", "correcta", NULL };

  for (char **word = words; *word != NULL; word++)
    if (g_strv_contains (others, *word))
      return TRUE;
  return FALSE;
}

static Fit
measure_fit (const char *cell, KlAnswerColumn column)
{
  g_auto (GStrv) unaccented = NULL;
  g_auto (GStrv) words = g_str_tokenize_and_fold (cell, "C", &unaccented);

  for (const char *const *heading = headings[column]; *heading != NULL; heading++)
    if (g_strv_contains ((const char *const *) words, *heading)
        || g_strv_contains ((const char *const *) unaccented, *heading))
      return words[1] == NULL ? FIT_WHOLE : is_about_something_else (words) ? FIT_OTHER : FIT_WORD;
  return FIT_NONE;
}

/* The cell that fits best, and at least as well as @least, among those that no earlier column has taken. */
static int
find_column (GStrv cells, const int *columns, KlAnswerColumn column, Fit least)
{
  int found = MISSING;
  Fit best = least;

  for (int i = 0; i < KL_ANSWERS_MAX_COLUMNS && cells[i] != NULL; i++)
    {
      gboolean is_taken = FALSE;

      for (KlAnswerColumn earlier = 0; earlier < column; earlier++)
        is_taken |= columns[earlier] == i;

      Fit fit = is_taken ? FIT_NONE : measure_fit (cells[i], column);
      if (fit >= best)
        found = fit == best && found != MISSING ? REPEATED : i;
      best = MAX (best, fit);
    }
  return found;
}

static gboolean
is_header (GStrv cells, Fit least, int *columns)
{
  for (KlAnswerColumn column = 0; column < KL_N_ANSWER_COLUMNS; column++)
    columns[column] = find_column (cells, columns, column,
                                   column == KL_COLUMN_UNIT   ? FIT_WHOLE
                                   : column == KL_COLUMN_PART ? FIT_WORD
                                                              : least);
  return columns[KL_COLUMN_CODE] != MISSING && columns[KL_COLUMN_ANSWER] != MISSING;
}

/* The separator is the one that parts the two headings. A title may hold both words, so whole headings are
 * looked for first. */
static gboolean
find_header (KlAnswersFile *file, const KlFormats *formats, const char *text, const char *separators)
{
  for (Fit least = FIT_WHOLE; least > FIT_NONE; least--)
    for (const char *separator = separators; *separator != '\0'; separator++)
      {
        const char *at = text;

        file->separator = *separator;
        for (file->header = 0; file->header <= MOST_TITLE_ROWS && *at != '\0'; file->header++)
          {
            g_auto (GStrv) cells = formats->read_csv_row (&at, *separator);

            if (is_header (cells, least, file->columns))
              return TRUE;
          }
      }
  return FALSE;
}

static guint
count_codes (const KlAnswersFile *file, guint column)
{
  guint n_codes = 0;

  for (guint row = file->header + 1; row < file->rows->len && row <= file->header + SAMPLE_ROWS; row++)
    {
      GStrv cells = file->rows->pdata[row];

      n_codes += column < g_strv_length (cells) && kl_cell_read_code (cells[column], &(KlCode){ 0 }, NULL);
    }
  return n_codes;
}

/* Of "Student code" and "Exercise code", it is the one that holds exercises' codes. A few of the others may
 * pass for one by chance. */
static void
choose_code_column (KlAnswersFile *file)
{
  GStrv cells = file->rows->pdata[file->header];
  guint most = 0, next_most = 0;
  int best = MISSING;

  for (int i = 0; cells[i] != NULL; i++)
    {
      guint n_codes = measure_fit (cells[i], KL_COLUMN_CODE) != FIT_NONE ? count_codes (file, i) : 0;

      next_most = MAX (next_most, MIN (most, n_codes));
      best = n_codes > most ? i : best;
      most = MAX (most, n_codes);
    }
  if (most > 2 * next_most)
    file->columns[KL_COLUMN_CODE] = best;
}

static gboolean
check_columns (const KlAnswersFile *file, GError **error)
{
  for (KlAnswerColumn column = 0; column < KL_N_ANSWER_COLUMNS; column++)
    if (file->columns[column] == REPEATED)
      return kl_fail (error, KL_ERROR_SYNTAX,
                      _ ("Row %u has several headings that could be “%s”. Give that name to just one column, "
                         "with one answer in each row."),
                      file->header + 1, headings[column][0]);
  return TRUE;
}

static gboolean
read_rows (KlAnswersFile *file, const KlFormats *formats, const char *text, GError **error)
{
  while (*text != '\0')
    {
      if (file->rows->len > file->header + KL_ANSWERS_MAX_ROWS)
        return kl_fail (error, KL_ERROR_LIMIT,
                        _ ("At most 100,000 rows can be marked at once. Split the file."));

      GStrv cells = formats->read_csv_row (&text, file->separator);
      g_ptr_array_add (file->rows, cells);
      if (g_strv_length (cells) > KL_ANSWERS_MAX_COLUMNS)
        return kl_fail (error, KL_ERROR_LIMIT, _ ("Row %u has more than %d columns."), file->rows->len,
                        KL_ANSWERS_MAX_COLUMNS);
    }
  return TRUE;
}

static gboolean
is_blank (const char *cell)
{
  while (*cell != '\0' && g_unichar_isspace (g_utf8_get_char (cell)))
    cell = g_utf8_next_char (cell);
  return *cell == '\0';
}

/* Without the empty cells that end it. */
static guint
count_filled (GStrv cells)
{
  guint n_cells = g_strv_length (cells);

  while (n_cells > 0 && is_blank (cells[n_cells - 1]))
    n_cells--;
  return n_cells;
}

/* Whether the answer and the cell after it could be "3" and "25 m". */
static gboolean
could_be_cut (GStrv cells, guint answer)
{
  if (g_strv_length (cells) <= answer + 1 || !g_ascii_isdigit (cells[answer + 1][0]))
    return FALSE;

  const char *start = cells[answer], *end = start + strlen (start), *digits = end;
  while (digits > start && g_ascii_isdigit (digits[-1]))
    digits--;
  return digits < end && (digits == start || strchr (".,", digits[-1]) == NULL);
}

/* Among commas, a decimal comma that was not quoted leaves its row a cell too long. Its first half alone
 * would be marked wrong. */
static void
join_cut_answers (KlAnswersFile *file)
{
  guint answer = file->columns[KL_COLUMN_ANSWER],
        n_headings = g_strv_length (file->rows->pdata[file->header]);
  gboolean rows_end_in_comma = FALSE;

  for (guint row = file->header + 1; row < file->rows->len; row++)
    {
      GStrv cells = file->rows->pdata[row];

      rows_end_in_comma |= g_strv_length (cells) == n_headings + 1 && cells[n_headings][0] == '\0'
                           && !could_be_cut (cells, answer);
    }
  for (guint row = file->header + 1; row < file->rows->len; row++)
    {
      GStrv cells = file->rows->pdata[row];
      guint n_cells = g_strv_length (cells);

      if ((n_cells <= n_headings + rows_end_in_comma && count_filled (cells) <= n_headings)
          || !could_be_cut (cells, answer))
        continue;

      g_autofree char *whole = cells[answer], *fraction = cells[answer + 1];
      cells[answer] = g_strjoin (",", whole, fraction, NULL);
      memmove (cells + answer + 1, cells + answer + 2, (n_cells - answer - 1) * sizeof *cells);
      file->n_joined++;
    }
}

static gboolean
some_answer_matches (const KlAnswersFile *file, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);

  for (guint row = file->header + 1; row < file->rows->len; row++)
    if (g_regex_match (regex, kl_answers_file_get (file, row, KL_COLUMN_ANSWER), 0, NULL))
      return TRUE;
  return FALSE;
}

static void
survey_rows (KlAnswersFile *file)
{
  file->width = g_strv_length (file->rows->pdata[file->header]);
  for (guint row = file->header + 1; row < file->rows->len; row++)
    file->width = MAX (file->width, count_filled (file->rows->pdata[row]));
  file->has_decimal_commas = some_answer_matches (file, DECIMAL (","));
  file->has_decimal_points = some_answer_matches (file, DECIMAL ("\\."));
  file->groups_by_points = some_answer_matches (file, "\\d\\.\\d{3},\\d");
}

KlAnswersFile *
kl_answers_file_read (const char *text, GError **error)
{
  const KlFormats *formats = kl_formats_load (error);
  g_autoptr (KlAnswersFile) file = g_new0 (KlAnswersFile, 1);
  char separators[] = ",;\t";

  file->rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  if (formats == NULL)
    return NULL;
  file->names_separator =
      g_ascii_strncasecmp (text, "sep=", 4) == 0 && strcspn (text, "\n") == 5 && text[5] == '\n';
  if (file->names_separator)
    {
      g_strlcpy (separators, text + 4, 2);
      text += 6;
    }
  if (!find_header (file, formats, text, separators))
    return kl_fail_null (error, KL_ERROR_SYNTAX,
                         _ ("No row has both the headings “code” and “answer”. Put them above those two "
                            "columns, and save the table as CSV."));
  if (!read_rows (file, formats, text, error))
    return NULL;
  choose_code_column (file);
  if (!check_columns (file, error))
    return NULL;
  if (file->separator == ',')
    join_cut_answers (file);
  survey_rows (file);
  return g_steal_pointer (&file);
}

void
kl_answers_file_free (KlAnswersFile *file)
{
  g_ptr_array_unref (file->rows);
  g_free (file);
}

const char *
kl_answers_file_get (const KlAnswersFile *file, guint row, KlAnswerColumn column)
{
  GStrv cells = file->rows->pdata[row];
  int index = file->columns[column];

  return index != MISSING && (guint) index < g_strv_length (cells) ? cells[index] : "";
}

gboolean
kl_answers_file_is_answer (const KlAnswersFile *file, guint row)
{
  return row > file->header && count_filled (file->rows->pdata[row]) > 0
         && !g_strv_equal (file->rows->pdata[row], file->rows->pdata[file->header]);
}
