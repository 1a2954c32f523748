#include "workspace/export/csv.h"

gboolean
kl_lesson_state_has_data (const KlLessonState *state)
{
  return kl_recording_get_motion (state->player.recording)->n_columns > 1 && !state->view.hides_results;
}

static void
append_heading (GString *csv, const KlColumn *column, KlUnitSystem system)
{
  KlUnit unit = kl_kind_get_unit (column->kind, system);
  g_autofree char *symbol = kl_unit_to_ascii (&unit);

  g_string_append (csv, column->name);
  if (symbol[0] != '\0')
    g_string_append_printf (csv, " (%s)", symbol);
}

/* Fifteen figures are all that a spreadsheet keeps. A value that is missing leaves its cell empty. */
static void
append_number (GString *csv, double number, char decimal_mark)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  if (isfinite (number))
    g_string_append (csv,
                     g_strdelimit (g_ascii_formatd (text, sizeof text, "%.15g", number == 0 ? 0 : number),
                                   ".", decimal_mark));
}

GBytes *
kl_csv_new (const KlLessonState *state, KlCsvStyle style, int max_rows)
{
  const KlMotion *motion = kl_recording_get_motion (state->player.recording);
  KlTrace trace = kl_lesson_state_get_frame (state).trace;
  GString *csv = g_string_new (NULL);
  double scales[KL_MAX_COLUMNS];

  for (int c = 0; c < motion->n_columns; c++)
    scales[c] = kl_kind_get_scale (motion->columns[c].kind, state->notation.system);
  for (int row = -1; row < MIN (trace.n_rows, max_rows); row++)
    {
      for (int c = 0; c < motion->n_columns; c++)
        {
          if (c > 0 && motion->columns[c].label == NULL)
            continue;
          if (c > 0)
            g_string_append_c (csv, style.separator);
          if (row < 0)
            append_heading (csv, &motion->columns[c], state->notation.system);
          else
            append_number (csv, kl_trace_get_row (&trace, row)[c] / scales[c], style.decimal_mark);
        }
      g_string_append_c (csv, '\n');
    }
  return g_string_free_to_bytes (csv);
}
