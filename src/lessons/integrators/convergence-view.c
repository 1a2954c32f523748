/* Error against step and against cost, on log–log axes, under a table of orders and measured slopes. */
#include <glib/gi18n-lib.h>

#include "lessons/integrators/views.h"
#include "physics/units/number-format.h"

#define ROW_HEIGHT 22
#define TWO_LINES 34

static KlFraming
frame_table (const KlFrame *frame)
{
  gboolean is_typed = ((const KlComparisonRun *) frame->model)->formula != NULL;

  return (KlFraming){ .padding.top = 7 * ROW_HEIGHT + is_typed * KL_FORMULA_HEIGHT,
                      .is_diagram = TRUE,
                      .share = is_typed ? 0.39 : 0.33 };
}

static void
draw_row (KlCanvas *canvas, double top, double height, const char *const *cells, KlFont font, KlInk name_ink,
          KlInk ink)
{
  static const double edges[] = { 0, 0.41, 0.565, 0.755, 1 };
  KlRect area = canvas->camera.area;
  double left = area.left + 18, width = MIN (kl_canvas_get_top_right (canvas, area.right - 18) - left, 640);

  for (int i = 0; i < 4 && top + 16 <= area.bottom && width > 200; i++)
    kl_draw_paragraph (canvas,
                       (KlRect){ left + edges[i] * width + (i == 0 ? 38 : 0), top,
                                 left + edges[i + 1] * width, top + height },
                       cells[i], i == 0 ? KL_FONT_SMALL_STRONG : font, i == 0 ? name_ink : ink,
                       i == 0 ? 0 : 1);
}

static void
draw_table (const KlFrame *frame, KlCanvas *canvas)
{
  const KlComparisonRun *model = frame->model;
  KlRect area = canvas->camera.area;
  gboolean is_narrow = area.right - area.left < 680;

  if (model->formula != NULL)
    area.top += 10
                + kl_integrators_draw_formula (model,
                                               (KlRect){ area.left + 18, area.top + 12,
                                                         kl_canvas_get_top_right (canvas, area.right - 18),
                                                         area.bottom },
                                               canvas);

  double pitch = CLAMP ((area.bottom - area.top - 24) / (model->n_slopes + 1), 18, 28), top = area.top + 14;

  draw_row (canvas, is_narrow ? top - 13 : top, is_narrow ? TWO_LINES : 1,
            (const char *[]){ _ ("Method"), _ ("Order"), _ ("Measured slope"), _ ("Evaluations a step") },
            KL_FONT_SMALL_STRONG, KL_INK_MUTED, KL_INK_MUTED);
  for (const KlSlope *slope = model->slopes; slope < model->slopes + model->n_slopes; slope++)
    {
      int order = slope->scheme.is_misscaled ? 0 : kl_method_get_integrator (slope->scheme.method)->order;
      g_autofree char *order_text = kl_number_format_short (order, 1);
      g_autofree char *cost = kl_number_format_short (slope->convergence.evaluations_a_step, 2);

      top += pitch;
      kl_draw_line (canvas, kl_point (area.left + 18, top + 9), kl_point (area.left + 48, top + 9),
                    (KlPen){ slope->style.ink, 2.2, slope->style.dash });
      draw_row (canvas, top, 1, (const char *[]){ slope->style.name, order_text, slope->slope, cost },
                KL_FONT_SMALL, slope->style.ink, KL_INK_TEXT);
    }
}

static void
add_line (KlPlot *plot, const KlSlope *slope, const double *across, const char *label)
{
  const KlConvergence *convergence = &slope->convergence;
  int count = convergence->n_levels;

  while (count > 0 && isnan (convergence->log_error[count - 1]))
    count--;
  kl_plot_add (plot, (KlSeries){ { across, convergence->log_error, 1, count },
                                 slope->style.ink,
                                 slope->style.dash,
                                 label,
                                 .has_dots = TRUE });
}

static int
plot_convergence (const KlFrame *frame, KlPlot *plots)
{
  const KlComparisonRun *model = frame->model;

  plots[0] = kl_plot_new ("error-by-step", _ ("Against the time step: error"), KL_KIND_TIME, KL_KIND_LENGTH);
  plots[1] =
      kl_plot_new ("error-by-cost", _ ("Against force evaluations: error"), KL_KIND_NUMBER, KL_KIND_LENGTH);
  plots[0].is_logarithmic = plots[1].is_logarithmic = TRUE;
  for (const KlSlope *slope = model->slopes; slope < model->slopes + model->n_slopes; slope++)
    {
      const KlConvergence *convergence = &slope->convergence;
      int last = convergence->n_levels - 1;

      add_line (&plots[0], slope, convergence->log_step, slope->caption);
      add_line (&plots[1], slope, convergence->log_evaluations, slope->style.brief_name);
      /* Room for the labels, beyond the fine end of each line. */
      plots[0].includes.min_x = convergence->log_step[last] - 0.9;
      plots[0].includes.max_x = convergence->log_step[0];
      plots[1].includes.min_x = MIN (plots[1].includes.min_x, convergence->log_evaluations[0]);
      plots[1].includes.max_x = MAX (plots[1].includes.max_x, convergence->log_evaluations[last] + 0.6);
    }
  return 2;
}

const KlIntegratorsScene kl_convergence_scene = { frame_table, NULL, draw_table, plot_convergence };
