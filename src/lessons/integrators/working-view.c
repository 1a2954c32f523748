/* A table of steps as one would fill it in by hand, over the arithmetic of the present step. */
#include <glib/gi18n-lib.h>

#include "lessons/integrators/views.h"
#include "physics/units/number-format.h"

#define MARGIN 22
#define ROW_HEIGHT 23
#define N_CELLS 7

static const KlKind kinds[N_CELLS] = { KL_KIND_TIME,  KL_KIND_ACCELERATION, KL_KIND_SPEED, KL_KIND_LENGTH,
                                       KL_KIND_SPEED, KL_KIND_LENGTH,       KL_KIND_LENGTH };

static KlFraming
frame_working (const KlFrame *frame)
{
  return (KlFraming){ .is_diagram = TRUE };
}

static void
draw_cell (KlCanvas *canvas, KlRect row, int cell, const char *text, KlFont font, KlInk ink)
{
  /* By the lengths of the headings. */
  static const double edges[N_CELLS + 1] = { 0, 0.085, 0.22, 0.345, 0.475, 0.675, 0.85, 1 };
  double width = row.right - row.left - 6;

  kl_draw_paragraph (canvas,
                     (KlRect){ row.left + edges[cell] * width + 2, row.top + 2,
                               row.left + edges[cell + 1] * width, row.top + 3 },
                     text, font, ink, 1);
}

static void
draw_headings (const KlComparisonRun *model, KlRect row, KlCanvas *canvas)
{
  gboolean is_height = kl_test_system_count_axes (model->system) == 2;
  const char *const names[N_CELLS] = { "t",           "a",
                                       "v",           is_height ? "y" : "x",
                                       _ ("exact v"), is_height ? _ ("exact y") : _ ("exact x"),
                                       _ ("error") };

  for (int cell = 0; cell < N_CELLS; cell++)
    {
      g_autofree char *unit = kl_kind_dup_symbol (kinds[cell], canvas->notation.system);
      g_autofree char *heading = g_strdup_printf ("%s (%s)", names[cell], unit);

      draw_cell (canvas, row, cell, heading, KL_FONT_SMALL_STRONG, KL_INK_MUTED);
    }
  kl_draw_box (canvas, (KlRect){ row.left, row.bottom - 2, row.right, row.bottom - 1 }, 0, KL_INK_GRID, 0.5);
}

static void
draw_row (const KlComparisonRun *model, int index, gboolean is_new, const double *scales, KlRect row,
          KlCanvas *canvas)
{
  const double *own = model->chosen->run->samples[index].of;
  const double *exact = kl_run_get_sample (model->compared[0].run, own[KL_SAMPLE_T]);
  KlSampleField x = kl_integrators_get_position_field (model), v = kl_integrators_get_velocity_field (model);
  KlDynamics dynamics = kl_test_system_get_dynamics (model->system);
  gboolean is_matched = fabs (exact[KL_SAMPLE_T] - own[KL_SAMPLE_T]) <= 1e-9 * own[KL_SAMPLE_T];
  double a[KL_MAX_COORDINATES];

  dynamics.acceleration (dynamics.model, own[KL_SAMPLE_T], own + KL_SAMPLE_X, own + KL_SAMPLE_VX, a);

  double cells[N_CELLS] = { own[KL_SAMPLE_T], a[x - KL_SAMPLE_X], own[v],           own[x],
                            exact[v],         exact[x],           own[x] - exact[x] };
  for (int cell = 0; cell < N_CELLS; cell++)
    {
      gboolean is_rounding =
          kinds[cell] == KL_KIND_LENGTH
              ? kl_comparison_is_rounding (model->comparison, own[KL_SAMPLE_T], fabs (cells[cell]))
              : kinds[cell] == KL_KIND_SPEED
                    && fabs (cells[cell]) < 1e-12 * fabs (model->chosen->run->samples[0].of[v]);
      gboolean is_result = is_new && (cell == 2 || cell == 3);
      g_autofree char *text =
          kl_number_format_short (cell > 3 && !is_matched ? NAN
                                  : is_rounding           ? 0
                                                          : cells[cell] / scales[cell],
                                  canvas->notation.figures + (cell == 0 ? 2 : cell < N_CELLS - 1));

      draw_cell (canvas, row, cell, text, is_result ? KL_FONT_STRONG : KL_FONT_PLAIN,
                 is_result  ? KL_INK_POSITION
                 : cell > 3 ? KL_INK_MUTED
                            : KL_INK_TEXT);
    }
}

/* The rows about the present step. Returns where they end. */
static double
draw_table (const KlComparisonRun *model, int present, KlRect box, KlCanvas *canvas)
{
  int n_samples = model->chosen->run->n_samples;
  int n_rows = MIN ((int) ((box.bottom - box.top) / ROW_HEIGHT) - 1, n_samples);
  int first = MAX (MIN (present + 1 - n_rows / 2, n_samples - n_rows), 0);
  KlRect row = { box.left, box.top, box.right, box.top + ROW_HEIGHT };
  double scales[N_CELLS];

  if (n_rows < 1 || box.right - box.left < 200)
    return box.top;
  for (int cell = 0; cell < N_CELLS; cell++)
    scales[cell] = kl_kind_get_scale (kinds[cell], canvas->notation.system);
  draw_headings (model, row, canvas);
  for (int index = first; index < first + n_rows; index++)
    {
      row.top += ROW_HEIGHT;
      row.bottom += ROW_HEIGHT;
      if (index == present || index == present + 1)
        kl_draw_box (canvas, row, 0, KL_INK_POSITION, index == present ? 0.07 : 0.14);
      draw_row (model, index, index == present + 1, scales, row, canvas);
    }
  return row.bottom;
}

static void
draw_working (const KlFrame *frame, KlCanvas *canvas)
{
  const KlComparisonRun *model = frame->model;
  int index = kl_integrators_get_step_index (frame);
  KlWorkedStep step = kl_run_work_step (model->chosen->run, model->system, index);
  KlRect area = canvas->camera.area;
  KlRect box = { area.left + MARGIN, area.top + 14, area.right - MARGIN, area.bottom - 8 };
  double table_share = model->rule.n_lines <= 5 ? 0.42 : canvas->least_text > 0 ? 0 : 0.3;
  g_autofree char *heading = g_strdup_printf (
      step.meets_ground ? _ ("Step %d meets the ground and is cut there. Uncut, it would be:")
                        : _ ("Step %d"),
      index + 1);

  kl_draw_paragraph (canvas, (KlRect){ box.left, box.top, box.right - 150, box.top + 1 },
                     model->chosen->style.name, KL_FONT_STRONG, model->chosen->style.ink, 0);
  box.top += 32;
  box.top += kl_integrators_draw_formula (model, box, canvas);
  box.top = 14
            + draw_table (model, index,
                          (KlRect){ box.left, box.top, MIN (box.right, box.left + 820),
                                    box.top + table_share * (box.bottom - box.top) },
                          canvas);
  if (box.top + 30 > box.bottom)
    return;
  box.top += 8
             + kl_draw_paragraph (canvas, (KlRect){ box.left, box.top, box.right, box.top + 1 }, heading,
                                  KL_FONT_STRONG, KL_INK_TEXT, 0);
  kl_integrators_draw_rule (model, &step, box, canvas);
}

const KlIntegratorsScene kl_working_scene = { frame_working, NULL, draw_working };
