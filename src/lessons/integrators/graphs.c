/* The graphs beside the moving scenes: two at first, so that seven labelled traces have room. */
#include <glib/gi18n-lib.h>

#include "lessons/integrators/views.h"

static KlSeries *
add_run (const KlFrame *frame, KlPlot *plot, const KlComparedMethod *method, KlSampleField across,
         KlSampleField up)
{
  const KlComparisonRun *model = frame->model;
  const KlRun *run = method->run;
  KlSample now = kl_integrators_get_now (frame, method);
  gboolean has_diverged = kl_run_has_diverged (run, frame->t);

  return kl_plot_add (plot, (KlSeries){
                                .path = kl_run_get_path (run, across, up, run->n_samples),
                                .ink = method->style.ink,
                                .dash = method->style.dash,
                                .label = method->captions[up],
                                .n_to_come = run->n_samples - 1 - kl_run_find (run, frame->t),
                                .has_marker = !has_diverged && method->captions[up] != NULL
                                              && (up == KL_SAMPLE_LOG_ERROR || !isnan (now.of[up])),
                                .marker = { now.of[across], now.of[up] },
                                .has_dots = method != model->compared && run->n_samples <= 26,
                            });
}

/* Fitted to the exact motion, so that a method that runs away does not flatten the rest. */
static KlPlot
compare (const KlFrame *frame, KlPlot plot, KlSampleField across, KlSampleField up)
{
  const KlComparisonRun *model = frame->model;

  if (across != KL_SAMPLE_T)
    kl_integrators_get_range (model, across, &plot.includes.min_x, &plot.includes.max_x);
  kl_integrators_get_range (model, up, &plot.includes.min_y, &plot.includes.max_y);
  for (int i = 0; i < model->n_compared; i++)
    add_run (frame, &plot, &model->compared[i], across, up)->may_overflow = TRUE;
  return plot;
}

static KlPlot
plot_position (const KlFrame *frame)
{
  static const char *const titles[KL_N_TEST_SYSTEMS] = {
    [KL_TEST_SYSTEM_THROW] = N_ ("Height"),   [KL_TEST_SYSTEM_SPRING] = N_ ("Position"),
    [KL_TEST_SYSTEM_TABLE] = N_ ("Position"), [KL_TEST_SYSTEM_PENDULUM] = N_ ("Position along the arc"),
    [KL_TEST_SYSTEM_BOUNCE] = N_ ("Height"),  [KL_TEST_SYSTEM_ORBIT] = N_ ("Vertical position"),
    [KL_TEST_SYSTEM_SHELL] = N_ ("Height"),   [KL_TEST_SYSTEM_CUSTOM] = N_ ("Position"),
  };
  const KlComparisonRun *model = frame->model;

  return compare (frame,
                  kl_frame_new_plot (frame, "position", _ (titles[model->system->kind]), KL_KIND_LENGTH),
                  KL_SAMPLE_T, kl_integrators_get_position_field (model));
}

static KlPlot
plot_velocity (const KlFrame *frame)
{
  const KlComparisonRun *model = frame->model;
  const char *title =
      kl_test_system_count_axes (model->system) == 2 ? _ ("Vertical velocity") : _ ("Velocity");

  return compare (frame, kl_frame_new_plot (frame, "velocity", title, KL_KIND_SPEED), KL_SAMPLE_T,
                  kl_integrators_get_velocity_field (model));
}

static KlPlot
plot_energy (const KlFrame *frame)
{
  const KlComparisonRun *model = frame->model;
  KlPlot plot = kl_frame_new_plot (frame, "energy", _ ("Energy"), KL_KIND_ENERGY);

  plot.floats = model->system->kind == KL_TEST_SYSTEM_SHELL && kl_test_system_has_drag (model->system);
  return compare (frame, plot, KL_SAMPLE_T, KL_SAMPLE_ENERGY);
}

static KlPlot
plot_error (const KlFrame *frame)
{
  const KlComparisonRun *model = frame->model;
  KlPlot plot = kl_frame_new_plot (frame, "error", _ ("Largest error so far"), KL_KIND_LENGTH);

  plot.has_log_y = TRUE;
  for (int i = 1; i < model->n_compared; i++)
    add_run (frame, &plot, &model->compared[i], KL_SAMPLE_T, KL_SAMPLE_LOG_ERROR);
  return plot;
}

static KlPlot
plot_phase (const KlFrame *frame)
{
  const KlComparisonRun *model = frame->model;
  const char *title = kl_test_system_count_axes (model->system) == 2 ? _ ("Phase plot: vertical velocity")
                                                                     : _ ("Phase plot: velocity");

  return compare (frame, kl_plot_new ("phase", title, KL_KIND_LENGTH, KL_KIND_SPEED),
                  kl_integrators_get_position_field (model), kl_integrators_get_velocity_field (model));
}

/* With room above and below, so that a value can be dragged beyond the rest. */
static KlPlot
plot_table (const KlFrame *frame)
{
  const KlComparisonRun *model = frame->model;
  const KlTestSystem *table = model->system;
  KlPlot plot = kl_frame_new_plot (frame, "acceleration", _ ("Acceleration"), KL_KIND_ACCELERATION);

  for (int i = 0; i < table->n_accelerations; i++)
    kl_bounds_include (&plot.includes, 0, 1.2 * table->accelerations[i]);
  kl_bounds_include (&plot.includes, 0, -0.1 * plot.includes.max_y);
  kl_plot_add (&plot, (KlSeries){ { model->table_times, table->accelerations, 1, table->n_accelerations },
                                  KL_INK_ACCELERATION });
  return plot;
}

static KlPlot
plot_energy_by_kind (const KlFrame *frame)
{
  const KlComparisonRun *model = frame->model;
  KlTestSystemKind kind = model->system->kind;
  gboolean is_spring = kind == KL_TEST_SYSTEM_SPRING, is_table = kind == KL_TEST_SYSTEM_TABLE;
  const struct
  {
    KlSampleField field;
    KlMethodStyle style;
    gboolean is_shown;
  } kinds[] = {
    { KL_SAMPLE_TOTAL, { NULL, _ ("total"), KL_INK_TEXT, KL_DASH_SOLID }, TRUE },
    { KL_SAMPLE_KINETIC, { NULL, _ ("kinetic"), KL_INK_KINETIC, KL_DASH_LONG }, TRUE },
    { KL_SAMPLE_POTENTIAL,
      { NULL, is_spring ? _ ("elastic") : _ ("potential"), is_spring ? KL_INK_ELASTIC : KL_INK_POTENTIAL,
        KL_DASH_DOTTED },
      !is_table },
    { KL_SAMPLE_LOST,
      { NULL, is_table ? _ ("less the work put in") : _ ("lost"), KL_INK_LOST, KL_DASH_DOT_DASH },
      is_table || kind == KL_TEST_SYSTEM_BOUNCE || kl_test_system_has_drag (model->system) },
  };
  KlPlot plot = kl_frame_new_plot (frame, "energy-by-kind", model->energy_title, KL_KIND_ENERGY);

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (kinds[i].is_shown)
      {
        KlComparedMethod part = { model->chosen->run, kinds[i].style };

        part.captions[kinds[i].field] = kinds[i].style.brief_name;
        add_run (frame, &plot, &part, KL_SAMPLE_T, kinds[i].field);
      }
  return plot;
}

/* Whichever of the general graphs are not among the first @n_usual. Returns how many there then are. */
static int
add_optional (const KlFrame *frame, KlPlot *plots, int n_usual)
{
  const KlComparisonRun *model = frame->model;
  const struct
  {
    const char *id;
    KlPlot (*plot) (const KlFrame *frame);
    gboolean is_offered;
  } graphs[] = {
    { "position", plot_position, TRUE },
    { "velocity", plot_velocity, TRUE },
    { "energy", plot_energy,
      kl_test_system_has_energy (model->system) && model->view != KL_INTEGRATORS_VIEW_ENERGY },
    { "error", plot_error, TRUE },
    { "phase", plot_phase, TRUE },
  };
  int n_plots = n_usual;

  for (guint i = 0; i < G_N_ELEMENTS (graphs); i++)
    {
      gboolean is_wanted = graphs[i].is_offered;

      for (int usual = 0; usual < n_usual; usual++)
        is_wanted &= !g_str_equal (plots[usual].id, graphs[i].id);
      if (!is_wanted)
        continue;
      plots[n_plots] = graphs[i].plot (frame);
      plots[n_plots++].is_optional = TRUE;
    }
  return n_plots;
}

int
kl_integrators_plot_runs (const KlFrame *frame, KlPlot *plots)
{
  const KlComparisonRun *model = frame->model;
  KlTestSystemKind kind = model->system->kind;

  if (model->view == KL_INTEGRATORS_VIEW_ERROR)
    {
      plots[0] = plot_error (frame);
      plots[1] = plot_phase (frame);
    }
  else if (model->view == KL_INTEGRATORS_VIEW_ENERGY)
    {
      plots[0] = plot_energy_by_kind (frame);
      plots[1] = compare (
          frame,
          kl_frame_new_plot (frame, "energy-made-up", _ ("Energy made up by each method"), KL_KIND_ENERGY),
          KL_SAMPLE_T, KL_SAMPLE_MADE);
    }
  else
    {
      plots[0] = kind == KL_TEST_SYSTEM_TABLE ? plot_table (frame) : plot_position (frame);
      plots[1] = kind == KL_TEST_SYSTEM_TABLE                ? plot_position (frame)
                 : kind == KL_TEST_SYSTEM_SHELL              ? plot_error (frame)
                 : kl_test_system_has_energy (model->system) ? plot_energy (frame)
                                                             : plot_velocity (frame);
    }
  return add_optional (frame, plots, 2);
}
