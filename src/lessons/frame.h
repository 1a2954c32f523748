/* A read-only snapshot of a run at one moment: all that a lesson sees when it draws or reports. */
#pragma once

#include "draw/plot.h"
#include "lessons/params.h"
#include "physics/motion/motion.h"
#include "physics/solve/model.h"

/* Measured rows, one a step. */
typedef struct
{
  const double *rows;
  int n_columns;
  int n_rows; /* a run that ends has all of its rows, the future too; an endless one has the last few seconds
               */
  int n_past; /* rows up to the present */
  double first_time, last_time; /* what a time axis should span */
} KlTrace;

/* A problem as its figure shows it. */
typedef struct
{
  const KlModel *model;
  KlValues givens; /* with the frame's axis positive */
  KlMask asked;
  KlMask lit;                            /* those whose words are being pointed at */
  KlAxis axis;                           /* unstated where the model has only one */
  const char *signs;                     /* translated: a sentence on that axis; NULL where it is unstated */
  KlMask symbols;                        /* givens with no number; @givens has those of an example */
  char texts[KL_MAX_QUANTITIES][80];     /* each given as it was typed, such as "90 km/h", or its symbol */
  const char *labels[KL_MAX_QUANTITIES]; /* translated: what each quantity that is stated is called */
} KlStatedProblem;

typedef struct
{
  const KlParams *params;
  gconstpointer model; /* of the lesson's KlMotion */
  double t;
  double now[KL_MAX_COLUMNS]; /* the row at @t */
  gconstpointer state, next_state;
  double blend;        /* how far @t is from the first of these to the second */
  KlProgress progress; /* at @t */
  KlTrace trace;
  guint layers; /* a bit for each of the lesson's layers that is on */
  KlNotation notation;
  gboolean hides_future; /* a class is predicting: draw nothing that shows where the run is going */
  gboolean hides_forces; /* a learner is to draw them */
  KlAxis axis;           /* of the problem that is being solved; the motion itself always counts upward */
  /* NULL unless the run waits at its start as the figure of a problem. It then shows what stated-problem.h
   * draws, and no other numbers. */
  const KlStatedProblem *problem;
  gboolean is_solved; /* the run is that of a problem, whether it waits or plays */
} KlFrame;

/* A velocity, acceleration, displacement or force of the motion, with its sign on the frame's axis. */
static inline double
kl_frame_orient (const KlFrame *frame, double value)
{
  return frame->axis == KL_AXIS_DOWN ? 0 - value : value;
}

static inline const double *
kl_trace_get_row (const KlTrace *trace, int index)
{
  return trace->rows + (gsize) index * trace->n_columns;
}
static inline gboolean
kl_frame_shows (const KlFrame *frame, int layer)
{
  return (frame->layers >> layer & 1) != 0;
}
/* For a layer that would give away a free-body diagram. */
static inline gboolean
kl_frame_shows_forces (const KlFrame *frame, int layer)
{
  return !frame->hides_forces && kl_frame_shows (frame, layer);
}

/* Two columns of @n_rows rows from @first_row on. */
KlPath kl_trace_get_path (const KlTrace *trace, int x_column, int y_column, int first_row, int n_rows);
/* The largest size that a column reaches. */
double kl_trace_get_peak (const KlTrace *trace, int column);

/* An empty plot against the run's time, and one column on it. @label is translated, or NULL. */
KlPlot kl_frame_new_plot (const KlFrame *frame, const char *id, const char *title, KlKind kind);
KlSeries *kl_frame_plot_column (const KlFrame *frame, KlPlot *plot, int column, KlInk ink, KlDash dash,
                                const char *label);

/* What a lesson has to say about a frame: in the panel, and to a screen reader. */
typedef struct
{
  const char *symbol; /* or NULL */
  const char *label;  /* translated */
  char *text;
} KlReadout;

typedef struct
{
  GString *summary; /* whole translated sentences: what is happening, and why */
  GArray *readouts;
  KlNotation notation;
} KlReport;

void kl_report_init (KlReport *report, KlNotation notation);
void kl_report_clear (KlReport *report);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KlReport, kl_report_clear)
void kl_report_say (KlReport *report, const char *format, ...) G_GNUC_PRINTF (2, 3);
void kl_report_add_text (KlReport *report, const char *symbol, const char *label, const char *text);
void kl_report_add (KlReport *report, const char *symbol, const char *label, KlKind kind, double value);
char *kl_report_to_text (const KlReport *report);
