/* Friction against whatever the scene varies, then velocity and energy against time. */
#include <glib/gi18n-lib.h>

#include "lessons/incline/views.h"

static KlPath
get_path (const KlPoint *points, int n_points)
{
  return (KlPath){ &points->x, &points->y, 2, n_points };
}

static void
add_recorded_friction (const KlFrame *frame, const KlInclineInstant *instant, int column, KlPlot *plot)
{
  const KlTrace *trace = &frame->trace;

  kl_plot_add (plot,
               (KlSeries){ kl_trace_get_path (trace, column, KL_SLIDING_FRICTION_SIZE, 0, trace->n_rows),
                           KL_INK_FRICTION, KL_DASH_SOLID, column == KL_SLIDING_ANGLE ? _ ("friction") : NULL,
                           trace->n_rows - trace->n_past, TRUE,
                           kl_point (frame->now[column], fabs (instant->forces.friction)) });
}

static KlPlot
plot_friction (const KlFrame *frame)
{
  KlInclineInstant instant = kl_incline_get_instant (frame);
  const KlInclineRun *run = instant.run;
  /* With a pulley, what friction has to hold is the difference of two weights, and not the string's pull. */
  const char *title =
      instant.block.m2 > 0 ? _ ("Friction against |W₂ − W sin θ|") : _ ("Friction against the pull");
  KlPlot plot = kl_plot_new ("friction", title, KL_KIND_FORCE, KL_KIND_FORCE);

  if (kl_incline_get_scene (frame->params) == KL_INCLINE_SCENE_TILT)
    {
      plot = kl_plot_new ("friction", _ ("Forces against the angle"), KL_KIND_ANGLE, KL_KIND_FORCE);
      add_recorded_friction (frame, &instant, KL_SLIDING_ANGLE, &plot);
      kl_plot_add (&plot,
                   (KlSeries){ get_path (run->pulls, KL_INCLINE_N_ANGLES), KL_INK_WEIGHT, KL_DASH_LONG });
      kl_plot_add (&plot,
                   (KlSeries){ get_path (run->grips, KL_INCLINE_N_ANGLES), KL_INK_MUTED, KL_DASH_DOTTED });
      return plot;
    }

  if (run->sliding.F_time > 0)
    {
      add_recorded_friction (frame, &instant, KL_SLIDING_F, &plot);
      kl_bounds_include (&plot.includes, run->sliding.block.F,
                         1.2 * kl_trace_get_peak (&frame->trace, KL_SLIDING_FRICTION));
    }
  else
    {
      kl_plot_add (&plot,
                   (KlSeries){ get_path (run->friction_law, G_N_ELEMENTS (run->friction_law)),
                               KL_INK_FRICTION, .has_marker = TRUE,
                               .marker = { fabs (instant.forces.pull), fabs (instant.forces.friction) } });
      kl_bounds_include (&plot.includes, 0, 1.2 * instant.forces.grip);
    }
  return plot;
}

static void
add_energy (const KlFrame *frame, KlPlot *plot, int column, KlInk ink, KlDash dash, const char *label)
{
  if (kl_trace_get_peak (&frame->trace, column) > 0)
    kl_frame_plot_column (frame, plot, column, ink, dash, label);
}

static KlPlot
plot_energy (const KlFrame *frame)
{
  KlPlot plot = kl_frame_new_plot (frame, "energy", _ ("Energy"), KL_KIND_ENERGY);

  kl_frame_plot_column (frame, &plot, KL_SLIDING_TOTAL, KL_INK_TEXT, KL_DASH_SOLID, _ ("total"));
  add_energy (frame, &plot, KL_SLIDING_KINETIC, KL_INK_KINETIC, KL_DASH_LONG, _ ("kinetic"));
  add_energy (frame, &plot, KL_SLIDING_POTENTIAL, KL_INK_POTENTIAL, KL_DASH_DOTTED, _ ("potential"));
  add_energy (frame, &plot, KL_SLIDING_LOST, KL_INK_LOST, KL_DASH_DOT_DASH, _ ("lost"));
  /* Translators: the work that was put in, on a graph. */
  add_energy (frame, &plot, KL_SLIDING_WORK, KL_INK_APPLIED, KL_DASH_SHORT, _ ("work in"));
  return plot;
}

int
kl_incline_plot (const KlFrame *frame, KlPlot *plots)
{
  plots[0] = plot_friction (frame);
  plots[1] = kl_frame_new_plot (frame, "velocity", _ ("Velocity"), KL_KIND_SPEED);
  kl_frame_plot_column (frame, &plots[1], KL_SLIDING_V, KL_INK_VELOCITY, KL_DASH_SOLID, NULL);
  plots[1].is_flipped = frame->axis == KL_AXIS_DOWN;
  plots[2] = plot_energy (frame);
  return 3;
}

static void
label_friction (KlCanvas *canvas, KlPoint at, KlPoint side, const char *name, double friction)
{
  kl_draw_value (
      canvas, (KlLabel){ kl_at_point (canvas, at), side, NULL, name, KL_INK_FRICTION, KL_FONT_SMALL_STRONG },
      KL_KIND_FORCE, friction);
}

static void
mark_slip_angle (const KlInclineRun *run, KlCanvas *canvas)
{
  const KlBlock *block = &run->sliding.block;
  KlPoint pull = run->pulls[75], grip = run->grips[65];
  double slip = kl_block_get_slip_angle (block), weight = block->m * block->g;
  KlPoint top = kl_at (canvas, slip, weight);

  kl_draw_caption (canvas, kl_at_point (canvas, pull), KL_BELOW, _ ("pull"), KL_INK_WEIGHT);
  kl_draw_caption (canvas, kl_at_point (canvas, grip), kl_point (0.4, -1), _ ("static limit"), KL_INK_MUTED);
  kl_draw_line (canvas, kl_at (canvas, slip, 0), top, (KlPen){ KL_INK_FRICTION, 1.2, KL_DASH_SHORT, 0.35 });
  kl_draw_caption (canvas, kl_point_move (top, KL_BELOW, 6), KL_LEFT,
                   block->mu_k > block->mu_s ? "tan θ = μₖ" : "tan θ = μₛ", KL_INK_FRICTION);
}

void
kl_incline_annotate (const KlFrame *frame, int index, KlCanvas *canvas)
{
  const KlInclineRun *run = frame->model;
  const KlPoint *law = run->friction_law;

  if (index != 0 || frame->hides_future)
    return;
  if (kl_incline_get_scene (frame->params) == KL_INCLINE_SCENE_TILT)
    mark_slip_angle (run, canvas);
  else if (run->sliding.F_time > 0 && run->outcome.slip.has_happened)
    {
      const KlBlock *block = &run->outcome.slip.block;
      KlBlockForces forces = kl_block_get_forces (block, KL_BLOCK_SLIDES_DOWN);

      label_friction (canvas, kl_point (block->F, forces.grip), KL_ABOVE, _ ("static limit"), forces.grip);
      label_friction (canvas, kl_point (block->F, forces.friction), kl_point (0.5, 1), _ ("kinetic"),
                      forces.friction);
    }
  else if (run->sliding.F_time == 0 && law[1].y > 0)
    {
      /* A block that is already moving has kinetic friction however weak the pull. */
      if (run->sliding.v0 != 0)
        kl_draw_line (canvas, kl_at (canvas, 0, law[2].y), kl_at_point (canvas, law[2]),
                      (KlPen){ KL_INK_FRICTION, 1.4, KL_DASH_DOTTED });
      label_friction (canvas, law[1], KL_ABOVE, _ ("static limit"), law[1].y);
      label_friction (canvas, kl_point_mix (law[2], law[3], 0.5), KL_BELOW, _ ("kinetic"), law[2].y);
    }
}
