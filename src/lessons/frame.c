#include "lessons/frame.h"

KlPath
kl_trace_get_path (const KlTrace *trace, int x_column, int y_column, int first_row, int n_rows)
{
  const double *row = kl_trace_get_row (trace, first_row);

  return (KlPath){ row + x_column, row + y_column, trace->n_columns, n_rows };
}

double
kl_trace_get_peak (const KlTrace *trace, int column)
{
  double peak = 0;

  for (int i = 0; i < trace->n_rows; i++)
    peak = fmax (peak, fabs (kl_trace_get_row (trace, i)[column]));
  return peak;
}

KlPlot
kl_frame_new_plot (const KlFrame *frame, const char *id, const char *title, KlKind kind)
{
  KlPlot plot = kl_plot_new (id, title, KL_KIND_TIME, kind);

  plot.is_timed = TRUE;
  plot.includes.min_x = frame->trace.first_time;
  plot.includes.max_x = frame->trace.last_time;
  return plot;
}

KlSeries *
kl_frame_plot_column (const KlFrame *frame, KlPlot *plot, int column, KlInk ink, KlDash dash,
                      const char *label)
{
  const KlTrace *trace = &frame->trace;

  return kl_plot_add (plot, (KlSeries){ kl_trace_get_path (trace, 0, column, 0, trace->n_rows), ink, dash,
                                        label, trace->n_rows - trace->n_past, TRUE,
                                        kl_point (frame->t, frame->now[column]) });
}

static void
clear_readout (gpointer readout)
{
  g_free (((KlReadout *) readout)->text);
}

void
kl_report_init (KlReport *report, KlNotation notation)
{
  *report = (KlReport){ g_string_new (NULL), g_array_new (FALSE, FALSE, sizeof (KlReadout)), notation };
  g_array_set_clear_func (report->readouts, clear_readout);
}

void
kl_report_clear (KlReport *report)
{
  if (report->summary != NULL)
    g_string_free (g_steal_pointer (&report->summary), TRUE);
  g_clear_pointer (&report->readouts, g_array_unref);
}

void
kl_report_say (KlReport *report, const char *format, ...)
{
  va_list arguments;

  if (report->summary->len > 0)
    g_string_append_c (report->summary, ' ');
  va_start (arguments, format);
  g_string_append_vprintf (report->summary, format, arguments);
  va_end (arguments);
}

void
kl_report_add_text (KlReport *report, const char *symbol, const char *label, const char *text)
{
  KlReadout readout = { symbol, label, g_strdup (text) };

  g_array_append_val (report->readouts, readout);
}

void
kl_report_add (KlReport *report, const char *symbol, const char *label, KlKind kind, double value)
{
  g_autofree char *text = kl_kind_format (kind, value, report->notation);

  kl_report_add_text (report, symbol, label, text);
}

char *
kl_report_to_text (const KlReport *report)
{
  GString *text = g_string_new (report->summary->str);

  for (guint i = 0; i < report->readouts->len; i++)
    {
      const KlReadout *readout = &g_array_index (report->readouts, KlReadout, i);

      g_string_append_printf (text, "%s%s: %s", text->len > 0 ? "\n" : "", readout->label, readout->text);
    }
  g_string_replace (text, "\u00a0", " ", 0);
  return g_string_free (text, FALSE);
}
