#include "workspace/lesson/table.h"

#include <glib/gi18n-lib.h>

#include "physics/units/number-format.h"

#define MAX_ROWS 60

GStrv
kl_table_dup_headings (const KlLessonState *state)
{
  const KlMotion *motion = kl_recording_get_motion (state->player.recording);
  g_autoptr (GStrvBuilder) headings = g_strv_builder_new ();

  for (const KlColumn *column = motion->columns; column < motion->columns + motion->n_columns; column++)
    if (column->label != NULL)
      {
        g_autofree char *unit = kl_kind_dup_symbol (column->kind, state->notation.system);
        g_autofree char *heading = unit[0] != '\0' ? g_strdup_printf ("%s (%s)", _ (column->label), unit)
                                                   : g_strdup (_ (column->label));

        g_strv_builder_add (headings, heading);
      }
  return g_strv_builder_end (headings);
}

GPtrArray *
kl_table_new_rows (const KlLessonState *state, GArray *times)
{
  const KlMotion *motion = kl_recording_get_motion (state->player.recording);
  KlTrace trace = kl_lesson_state_get_frame (state).trace;
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  double spacing = kl_round_spacing (MAX ((trace.last_time - trace.first_time) / MAX_ROWS, motion->step));
  gint64 stride = MAX (llround (spacing / motion->step), 1),
         first = llround (trace.first_time / motion->step);
  double scales[KL_MAX_COLUMNS];

  for (int c = 0; c < motion->n_columns; c++)
    scales[c] = kl_kind_get_scale (motion->columns[c].kind, state->notation.system);
  for (int i = 0; i < trace.n_rows; i++)
    {
      if ((first + i) % stride != 0
          && (i < trace.n_rows - 1 || !kl_recording_is_whole (state->player.recording)))
        continue;

      const double *row = kl_trace_get_row (&trace, i);
      g_autoptr (GStrvBuilder) cells = g_strv_builder_new ();
      for (int c = 0; c < motion->n_columns; c++)
        if (motion->columns[c].label != NULL)
          {
            g_autofree char *cell = c == 0 ? kl_number_format_short (row[0], MAX (state->notation.figures, 5))
                                           : kl_number_format (row[c] / scales[c], state->notation.figures);

            g_strv_builder_add (cells, cell);
          }
      g_ptr_array_add (rows, g_strv_builder_end (cells));
      g_array_append_val (times, row[0]);
    }
  return rows;
}
