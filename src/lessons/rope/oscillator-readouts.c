/* The numbers of one body on one spring: read-outs, plots and energy bars. */
#include <glib/gi18n-lib.h>

#include "lessons/rope/oscillator-views.h"

#define SHOWN_PERIODS 4.01
#define NAME_WIDTH 74
#define VALUE_WIDTH 76

/* What is left of a zero after a few thousand steps would only distract. */
static double
get_reading (const KlFrame *frame, int column)
{
  return fabs (frame->now[column]) > 1e-7 * kl_trace_get_peak (&frame->trace, column) ? frame->now[column]
                                                                                      : 0;
}

static void
report_swing (const KlFrame *frame, KlReport *report)
{
  const KlOscillator *self = frame->model;

  kl_report_say (
      report,
      _ ("The net force always points back to the place of rest, and grows with the distance from it."));
  if (self->rest > 0)
    kl_report_say (report, _ ("Gravity only moves the place of rest. Down is positive."));
  if (self->def.until > self->duration)
    kl_report_say (report, _ ("That time is many periods away, so only the first few are played."));
  kl_report_add (report, "x_t", _ ("Position from rest"), KL_KIND_LENGTH,
                 get_reading (frame, KL_OSCILLATOR_POSITION));
  kl_report_add (report, "v", _ ("Velocity"), KL_KIND_SPEED, get_reading (frame, KL_OSCILLATOR_VELOCITY));
  kl_report_add (report, "a", _ ("Acceleration"), KL_KIND_ACCELERATION,
                 get_reading (frame, KL_OSCILLATOR_ACCELERATION));
  kl_report_add (report, "T", _ ("Period"), KL_KIND_TIME, 2 * G_PI / self->omega);
  kl_report_add (report, "E", _ ("Energy"), KL_KIND_ENERGY, frame->now[KL_OSCILLATOR_ENERGY]);
}

static void
report_easing (const KlFrame *frame, KlReport *report)
{
  kl_report_say (
      report,
      ((const KlOscillator *) frame->model)->rest > 0
          ? _ ("A hand lowers the mass slowly, until the spring carries all of its weight.")
          : _ ("The force grows with the stretch, and the area under its graph is the energy stored."));
  kl_report_add (report, "x", _ ("Stretch"), KL_KIND_LENGTH, frame->now[KL_OSCILLATOR_STRETCH]);
  kl_report_add (report, "F_s", _ ("Force of the spring"), KL_KIND_FORCE, frame->now[KL_OSCILLATOR_TENSION]);
  kl_report_add (report, "U", _ ("Stored energy"), KL_KIND_ENERGY, frame->now[KL_OSCILLATOR_ELASTIC]);
}

static void
report_fall (const KlFrame *frame, KlReport *report)
{
  const double *now = frame->now;
  gboolean lands = kl_rope_get_scene (frame->params) == KL_ROPE_SCENE_LANDING;

  kl_report_say (report,
                 now[KL_OSCILLATOR_TENSION] == 0 ? _ ("Only its weight acts, so the body is in free fall.")
                 : now[KL_OSCILLATOR_ACCELERATION] > 0
                     ? _ ("The upward force is less than the weight, so the acceleration is still downward.")
                     : _ ("The upward force is more than the weight, so the acceleration is upward."));
  kl_report_say (report, _ ("Down is positive."));
  kl_report_add (report, NULL, _ ("Distance fallen"), KL_KIND_LENGTH,
                 get_reading (frame, KL_OSCILLATOR_POSITION));
  kl_report_add (report, "v", _ ("Velocity"), KL_KIND_SPEED, now[KL_OSCILLATOR_VELOCITY]);
  kl_report_add (report, "x", lands ? _ ("Compression") : _ ("Stretch"), KL_KIND_LENGTH,
                 get_reading (frame, KL_OSCILLATOR_STRETCH));
  kl_report_add (report, "F_s", lands ? _ ("Force of the spring") : _ ("Tension"), KL_KIND_FORCE,
                 get_reading (frame, KL_OSCILLATOR_TENSION));
}

void
kl_oscillator_report (const KlFrame *frame, KlReport *report)
{
  KlOscillatorKind kind = ((const KlOscillator *) frame->model)->def.kind;

  (kind == KL_OSCILLATOR_SWINGS  ? report_swing
   : kind == KL_OSCILLATOR_FALLS ? report_fall
                                 : report_easing) (frame, report);
}

static KlPlot
plot_column (const KlFrame *frame, const char *id, const char *title, KlKind kind, int column, KlInk ink)
{
  KlPlot plot = kl_frame_new_plot (frame, id, title, kind);

  kl_frame_plot_column (frame, &plot, column, ink, KL_DASH_SOLID, NULL);
  return plot;
}

int
kl_oscillator_plot (const KlFrame *frame, KlPlot *plots)
{
  const KlOscillator *self = frame->model;
  const KlTrace *trace = &frame->trace;
  gboolean falls = self->def.kind == KL_OSCILLATOR_FALLS;

  if (self->least == self->most)
    return 0;
  if (self->def.kind == KL_OSCILLATOR_IS_EASED)
    {
      plots[0] = kl_plot_new ("force-stretch", _ ("Force against stretch"), KL_KIND_LENGTH, KL_KIND_FORCE);
      kl_plot_add (
          &plots[0],
          (KlSeries){
              kl_trace_get_path (trace, KL_OSCILLATOR_STRETCH, KL_OSCILLATOR_TENSION, 0, trace->n_rows),
              KL_INK_TENSION, KL_DASH_SOLID, NULL, trace->n_rows - trace->n_past, TRUE,
              kl_point (frame->now[KL_OSCILLATOR_STRETCH], frame->now[KL_OSCILLATOR_TENSION]) });
      return 1;
    }
  plots[0] = plot_column (frame, "position", falls ? _ ("Distance fallen") : _ ("Position"), KL_KIND_LENGTH,
                          KL_OSCILLATOR_POSITION, KL_INK_POSITION);
  plots[1] =
      plot_column (frame, "velocity", _ ("Velocity"), KL_KIND_SPEED, KL_OSCILLATOR_VELOCITY, KL_INK_VELOCITY);
  plots[2] = plot_column (frame, "acceleration", _ ("Acceleration"), KL_KIND_ACCELERATION,
                          KL_OSCILLATOR_ACCELERATION, KL_INK_ACCELERATION);
  for (int i = 0; i < 3 && !falls; i++)
    kl_rope_narrow_plot (frame, &plots[i], SHOWN_PERIODS * 2 * G_PI / self->omega);
  return 3;
}

typedef struct
{
  const char *name;
  KlInk ink;
  double energy;
} Bar;

/* For a hanging mass, the spring and gravity count as one potential energy, which is zero at rest. */
static int
list_bars (const KlFrame *frame, Bar *bars)
{
  const KlOscillator *self = frame->model;
  const double *now = frame->now;
  int n_bars = 0;

  bars[n_bars++] = (Bar){ _ ("kinetic"), KL_INK_KINETIC, now[KL_OSCILLATOR_KINETIC] };
  if (self->def.kind == KL_OSCILLATOR_FALLS)
    bars[n_bars++] = (Bar){ _ ("potential"), KL_INK_POTENTIAL, now[KL_OSCILLATOR_POTENTIAL] };
  if (self->def.kind == KL_OSCILLATOR_FALLS || self->rest == 0)
    bars[n_bars++] = (Bar){ _ ("elastic"), KL_INK_ELASTIC, now[KL_OSCILLATOR_ELASTIC] };
  else
    bars[n_bars++] =
        (Bar){ _ ("potential"), KL_INK_POTENTIAL, now[KL_OSCILLATOR_POTENTIAL] + now[KL_OSCILLATOR_ELASTIC] };
  return n_bars;
}

void
kl_oscillator_draw_energy (const KlFrame *frame, KlCanvas *canvas, KlRect box)
{
  Bar bars[3];
  int n_bars = list_bars (frame, bars);
  double total = frame->now[KL_OSCILLATOR_ENERGY], row = (box.bottom - box.top - 10) / (n_bars + 1);
  double left = box.left + NAME_WIDTH, width = box.right - VALUE_WIDTH - left, stacked = left;

  if (canvas->is_wordless || width < 24 || !(total > 0))
    return;
  kl_draw_card (canvas, box, 12);
  for (int i = 0; i <= n_bars; i++)
    {
      Bar bar = i < n_bars ? bars[i] : (Bar){ _ ("total"), KL_INK_TEXT, total };
      double y = box.top + 5 + (i + 0.5) * row, last = box.bottom - 5 - row / 2;
      double length = width * CLAMP (bar.energy / total, 0, 1);

      if (i < n_bars)
        {
          kl_draw_box (canvas, (KlRect){ left, y - 6, left + width, y + 6 }, 0, KL_INK_GRID, 0.15);
          kl_draw_box (canvas, (KlRect){ left, y - 6, left + length, y + 6 }, 0, bar.ink, 1);
          kl_draw_box (canvas, (KlRect){ stacked, last - 6, stacked + length, last + 6 }, 0, bar.ink, 1);
          stacked += length;
        }
      kl_draw_label (canvas,
                     (KlLabel){ { left, y }, KL_LEFT, NULL, bar.name, bar.ink, KL_FONT_SMALL_STRONG });
      kl_draw_value (canvas,
                     (KlLabel){ { left + width, y }, KL_RIGHT, .ink = bar.ink, .font = KL_FONT_SMALL },
                     KL_KIND_ENERGY, bar.energy > 1e-7 * total ? bar.energy : 0);
    }
  kl_canvas_avoid (canvas, (KlRect){ left + 2, box.top, left + width - 2, box.bottom });
}
