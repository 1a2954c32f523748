/* Friction against whatever the scene varies, then the motion and its energy against time. */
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
                           kl_point (frame->now[column], fabs (instant->forces.frictions[0])) });
}

static KlPlot
plot_friction (const KlFrame *frame)
{
  KlInclineInstant instant = kl_incline_get_instant (frame);
  const KlInclineRun *run = instant.run;
  /* With a pulley, what friction has to hold is the difference of two weights, and not the string's pull. */
  const char *title = kl_incline_get_scene (frame->params) == KL_INCLINE_SCENE_PULLEY
                          ? _ ("Friction against |W₂ − W sin θ|")
                          : _ ("Friction against the pull");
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
      kl_bounds_include (&plot.includes, run->sliding.assembly.forces[0].size,
                         1.2 * kl_trace_get_peak (&frame->trace, KL_SLIDING_FRICTION));
    }
  else
    {
      kl_plot_add (&plot, (KlSeries){ get_path (run->friction_law, G_N_ELEMENTS (run->friction_law)),
                                      KL_INK_FRICTION, .has_marker = TRUE,
                                      .marker = { fabs (instant.forces.groups[0].pull),
                                                  fabs (instant.forces.groups[0].friction) } });
      kl_bounds_include (&plot.includes, 0, 1.2 * instant.forces.groups[0].grip);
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
  if (kl_incline_uses (frame->params, KL_INCLINE_PARAM_K))
    add_energy (frame, &plot, KL_SLIDING_ELASTIC, KL_INK_ELASTIC, KL_DASH_SHORT, _ ("elastic"));
  add_energy (frame, &plot, KL_SLIDING_LOST, KL_INK_LOST, KL_DASH_DOT_DASH, _ ("lost"));
  /* Translators: the work that was put in, on a graph. */
  add_energy (frame, &plot, KL_SLIDING_WORK, KL_INK_APPLIED, KL_DASH_SHORT, _ ("work in"));
  return plot;
}

/* The other set-ups are taught by their accelerations. */
static gboolean
is_about_energy (const KlFrame *frame)
{
  KlInclineScene scene = kl_incline_get_scene (frame->params);

  return scene <= KL_INCLINE_SCENE_PULLEY || scene == KL_INCLINE_SCENE_ATWOOD
         || scene == KL_INCLINE_SCENE_SLOPES || scene == KL_INCLINE_SCENE_SPRING;
}

/* In a stack, with the upper block's beside it. */
static KlPlot
plot_motion (const KlFrame *frame, KlPlot plot, KlSlidingColumn column, KlInk ink)
{
  gboolean is_stack = kl_incline_get_scene (frame->params) == KL_INCLINE_SCENE_STACK;

  kl_frame_plot_column (frame, &plot, column, ink, KL_DASH_SOLID, is_stack ? "m₂" : NULL);
  if (is_stack)
    kl_frame_plot_column (frame, &plot, KL_SLIDING_UPPER_X + column - KL_SLIDING_X, ink, KL_DASH_LONG, "m₁");
  plot.is_flipped = frame->axis == KL_AXIS_DOWN;
  plot.is_optional = column == KL_SLIDING_X || (column == KL_SLIDING_A && is_about_energy (frame));
  return plot;
}

/* A graph of friction needs friction, and one rule for all of it. */
static gboolean
has_friction_graph (const KlFrame *frame)
{
  const KlInclineRun *run = frame->model;
  KlInclineScene scene = kl_incline_get_scene (frame->params);

  if (scene == KL_INCLINE_SCENE_TILT || scene == KL_INCLINE_SCENE_PULL)
    return kl_incline_get_slip_angle (run) > 0 && kl_trace_get_peak (&frame->trace, KL_SLIDING_NORMAL) > 0;
  return (scene <= KL_INCLINE_SCENE_PULLEY || scene == KL_INCLINE_SCENE_BLOCKS) && run->friction_law[1].y > 0;
}

int
kl_incline_plot (const KlFrame *frame, KlPlot *plots)
{
  KlInclineScene scene = kl_incline_get_scene (frame->params);
  int count = 0;

  if (has_friction_graph (frame))
    {
      plots[count] = plot_friction (frame);
      plots[count++].is_optional = scene >= KL_INCLINE_SCENE_PULLEY;
    }
  /* While a class predicts, the lack of a graph would say that nothing moves. */
  if (kl_trace_get_peak (&frame->trace, KL_SLIDING_V) == 0 && !frame->hides_future)
    return count;
  plots[count++] =
      plot_motion (frame, kl_frame_new_plot (frame, "displacement", _ ("Displacement"), KL_KIND_LENGTH),
                   KL_SLIDING_X, KL_INK_POSITION);
  plots[count++] = plot_motion (frame, kl_frame_new_plot (frame, "velocity", _ ("Velocity"), KL_KIND_SPEED),
                                KL_SLIDING_V, KL_INK_VELOCITY);
  plots[count++] =
      plot_motion (frame, kl_frame_new_plot (frame, "acceleration", _ ("Acceleration"), KL_KIND_ACCELERATION),
                   KL_SLIDING_A, KL_INK_ACCELERATION);
  plots[count] = plot_energy (frame);
  plots[count++].is_optional = !is_about_energy (frame);
  return count;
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
  const KlAssembly *assembly = &run->sliding.assembly;
  KlPoint pull = run->pulls[75], grip = run->grips[65];
  double slip = kl_incline_get_slip_angle (run), weight = assembly->bodies[0].m * assembly->g;
  KlPoint top = kl_at (canvas, slip, weight);

  kl_draw_caption (canvas, kl_at_point (canvas, pull), KL_BELOW, _ ("pull"), KL_INK_WEIGHT);
  kl_draw_caption (canvas, kl_at_point (canvas, grip), kl_point (0.4, -1), _ ("static limit"), KL_INK_MUTED);
  kl_draw_line (canvas, kl_at (canvas, slip, 0), top, (KlPen){ KL_INK_FRICTION, 1.2, KL_DASH_SHORT, 0.35 });
  kl_draw_caption (canvas, kl_point_move (top, KL_BELOW, 6), KL_LEFT,
                   assembly->surfaces[0].mu_k > assembly->surfaces[0].mu_s ? "tan θ = μₖ" : "tan θ = μₛ",
                   KL_INK_FRICTION);
}

void
kl_incline_annotate (const KlFrame *frame, int index, KlCanvas *canvas)
{
  const KlInclineRun *run = frame->model;
  const KlPoint *law = run->friction_law;

  if (index != 0 || !has_friction_graph (frame) || frame->hides_future)
    return;
  if (kl_incline_get_scene (frame->params) == KL_INCLINE_SCENE_TILT)
    mark_slip_angle (run, canvas);
  else if (run->sliding.F_time > 0 && run->outcome.slip.has_happened)
    {
      KlAssembly then = kl_sliding_get_assembly (&run->sliding, &run->outcome, run->outcome.slip.t);
      KlGroupForces forces = kl_incline_get_group_forces (&then, KL_SLIDES_DOWN);

      label_friction (canvas, kl_point (then.forces[0].size, forces.grip), KL_ABOVE, _ ("static limit"),
                      forces.grip);
      label_friction (canvas, kl_point (then.forces[0].size, forces.friction), kl_point (0.5, 1),
                      _ ("kinetic"), forces.friction);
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
