/* The rope lesson's numbers: the panel's read-outs and the plots. */
#include <glib/gi18n-lib.h>

#include "lessons/rope/parts.h"
#include "lessons/rope/views.h"
#include "physics/systems/rope/periods.h"

/* Errors below this share of the energy in play are not worth a sentence. */
#define NOTABLE_ERROR 0.01
#define NOTABLE_REPAYMENT 0.1
/* The energies go up and down twice in each, and any more would run together. */
#define SHOWN_PERIODS 2.5

static gboolean
swings (const KlFrame *frame)
{
  const KlRope *rope = kl_rope_from_frame (frame);

  return rope->def.g > 0
         && (rope->def.angle != 0 || kl_trace_get_peak (&frame->trace, KL_ROPE_X) > 0.1 * rope->rest_length);
}

const char *
kl_rope_get_tension_symbol (const KlFrame *frame)
{
  KlRopeScene scene = kl_params_get_int (frame->params, KL_ROPE_PARAM_SCENE);

  if (kl_rope_from_frame (frame)->def.pushes)
    return "F_s";
  return scene == KL_ROPE_SCENE_PENDULUM || scene == KL_ROPE_SCENE_SPRING ? "F_T" : "T";
}

/* Energies below this are rounding, in a rope at rest. */
static double
get_energy_noise (const KlFrame *frame)
{
  const KlRope *rope = kl_rope_from_frame (frame);

  return 1e-6 * rope->faint_force * rope->def.length;
}

static void
report_state (const KlFrame *frame, KlReport *report)
{
  const KlRope *rope = kl_rope_from_frame (frame);
  const KlRopeState *state = frame->state;
  double tension = frame->now[KL_ROPE_TENSION];

  if (state->n_cuts > 0)
    kl_report_say (report, _ ("The rope is cut. What has come loose keeps the velocity that it had, and "
                              "falls. Reset mends it."));
  else if (rope->def.pushes)
    kl_report_say (report, tension < 0 ? _ ("The spring is squeezed, so it pushes.")
                                       : _ ("The spring pulls with k times its stretch."));
  else if (tension > 0)
    kl_report_say (report, _ ("The rope is taut: it pulls with k times its stretch."));
  else
    kl_report_say (report, _ ("The rope is slack: it is not stretched, and it cannot push."));
  if (fabs (frame->now[KL_ROPE_STRETCH]) > kl_rope_get_strain_limit (frame->params) * rope->def.length)
    kl_report_say (report,
                   _ ("The real material would not obey Hooke’s law this far: it would yield or break."));
}

static void
add_period (KlReport *report, const char *label, double period)
{
  if (period > 0)
    kl_report_add (report, NULL, label, KL_KIND_TIME, period);
  else
    kl_report_add_text (report, NULL, label, "—");
}

static void
report_swing (const KlFrame *frame, KlReport *report)
{
  const KlRope *rope = kl_rope_from_frame (frame);
  const KlRopeDef *def = &rope->def;
  const KlRopeState *state = frame->state;
  gboolean is_simple = def->n_balls == 1 && def->rope_mass <= 0.01 * def->ball_mass;
  double formula = kl_rope_get_swing_period (rope);

  add_period (report, _ ("Measured period"), state->swing.period);
  add_period (report, is_simple ? _ ("Formula 2π√(L/g)") : _ ("Formula 2π√(I/mgd)"), formula);
  if (state->n_cuts > 0)
    return;
  kl_report_say (report, is_simple ? _ ("The formula is for small swings, with L the length at rest.")
                                   : _ ("The formula is for small swings of the whole as one rigid body."));
  if (is_simple && state->work == 0 && rope->rest_length < 1.001 * def->length
      && fabs (def->angle) >= 10 * KL_DEGREE && fabs (def->angle) <= G_PI_2)
    {
      g_autofree char *angle = kl_kind_format_short (KL_KIND_ANGLE, fabs (def->angle), report->notation);
      g_autofree char *exact =
          kl_kind_format (KL_KIND_TIME, formula * kl_pendulum_get_lengthening (def->angle), report->notation);

      kl_report_say (report, _ ("An undamped swing from %s takes %s."), angle, exact);
    }
}

static void
report_bounce (const KlFrame *frame, KlReport *report)
{
  const KlRope *rope = kl_rope_from_frame (frame);
  const KlRopeState *state = frame->state;
  gboolean is_simple = rope->def.n_balls == 1 && rope->def.rope_mass == 0;

  add_period (report, _ ("Measured period"), state->bounce.period);
  add_period (report, _ ("Formula 2π√(m/k)"), kl_rope_get_bounce_period (rope));
  if (state->n_cuts == 0 && !rope->def.pushes)
    kl_report_say (report, _ ("The formula holds only while the rope stays taut."));
  if (state->n_cuts == 0 && !is_simple)
    kl_report_say (report, _ ("In the formula, mass higher up counts for less, since it moves less."));
}

static void
report_sag (const KlFrame *frame, KlReport *report)
{
  const KlRopeState *state = frame->state;
  KlVector first = state->nodes[1].x - state->nodes[0].x;
  double angle = atan2 (-first[1], fabs (first[0]));

  kl_report_add (report, NULL, _ ("Sag"), KL_KIND_LENGTH, -frame->now[KL_ROPE_Y]);
  kl_report_add (report, "θ", _ ("Angle at the anchor"), KL_KIND_ANGLE, angle);
  if (state->n_cuts == 0)
    kl_report_say (report, _ ("At rest between level anchors, 2 T sin θ carries the weight, so the flatter "
                              "the rope, the harder it pulls."));
}

static void
report_energy (const KlFrame *frame, KlReport *report)
{
  const KlRopeRun *run = frame->model;
  const KlRopeState *state = frame->state;
  const double *now = frame->now;
  double noise = get_energy_noise (frame);
  double error = now[KL_ROPE_TOTAL] - (state->first_energy - run->potential_zero);
  double in_play = kl_trace_get_peak (&frame->trace, KL_ROPE_KINETIC)
                   + kl_trace_get_peak (&frame->trace, KL_ROPE_ELASTIC) + now[KL_ROPE_LOST];

  kl_report_add (report, "E", _ ("Energy"), KL_KIND_ENERGY,
                 fabs (now[KL_ROPE_ENERGY]) > noise ? now[KL_ROPE_ENERGY] : 0);
  if (run->rope.def.damping > 0 || now[KL_ROPE_LOST] > 0)
    kl_report_add (report, NULL, _ ("Energy lost"), KL_KIND_ENERGY,
                   now[KL_ROPE_LOST] > noise ? now[KL_ROPE_LOST] : 0);
  if (now[KL_ROPE_WORK] != 0)
    kl_report_add (report, NULL, _ ("Work by hand"), KL_KIND_ENERGY, now[KL_ROPE_WORK]);
  if (fabs (error) > NOTABLE_ERROR * in_play + 1e9 * noise)
    {
      g_autofree char *amount = kl_kind_format (KL_KIND_ENERGY, error, report->notation);

      kl_report_say (
          report, _ ("The total has drifted by %s, because the steps cannot follow the quickest vibrations."),
          amount);
    }
  else if (state->repaid > NOTABLE_REPAYMENT * in_play + 1e9 * noise)
    kl_report_say (report,
                   _ ("Some ripples are too quick for the steps to follow, so their energy is kept in the "
                      "rope’s slower motion."));
}

void
kl_rope_report (const KlFrame *frame, KlReport *report)
{
  const KlRope *rope = kl_rope_from_frame (frame);
  gboolean is_uniform = rope->def.rope_mass == 0 && rope->def.n_balls == 1;

  report_state (frame, report);
  kl_report_add (report, kl_rope_get_tension_symbol (frame),
                 is_uniform ? _ ("Tension") : _ ("Tension at the anchor"), KL_KIND_FORCE,
                 frame->now[KL_ROPE_TENSION]);
  kl_report_add (report, "ΔL", _ ("Stretch"), KL_KIND_LENGTH, frame->now[KL_ROPE_STRETCH]);
  if (kl_params_get_int (frame->params, KL_ROPE_PARAM_MATERIAL) != KL_ROPE_MATERIAL_NONE)
    kl_report_add (report, "k", _ ("Stiffness YA/L"), KL_KIND_STIFFNESS, rope->def.stiffness);
  (rope->def.span > 0 ? report_sag : swings (frame) ? report_swing : report_bounce) (frame, report);
  report_energy (frame, report);

  KlRopeScene scene = kl_params_get_int (frame->params, KL_ROPE_PARAM_SCENE);
  if ((scene == KL_ROPE_SCENE_ELASTIC || scene == KL_ROPE_SCENE_SAG) && frame->now[KL_ROPE_WORK] == 0
      && ((const KlRopeState *) frame->state)->n_cuts == 0)
    kl_report_say (report, _ ("Drag the bob or an anchor; double-click the rope to cut it."));
}

static KlPlot
plot_energy (const KlFrame *frame)
{
  KlPlot plot = kl_frame_new_plot (frame, "energy", _ ("Energy"), KL_KIND_ENERGY);

  kl_frame_plot_column (frame, &plot, KL_ROPE_TOTAL, KL_INK_TEXT, KL_DASH_SOLID, _ ("total"));
  kl_frame_plot_column (frame, &plot, KL_ROPE_KINETIC, KL_INK_KINETIC, KL_DASH_LONG, _ ("kinetic"));
  if (kl_rope_from_frame (frame)->def.g > 0)
    kl_frame_plot_column (frame, &plot, KL_ROPE_POTENTIAL, KL_INK_POTENTIAL, KL_DASH_DOTTED, _ ("potential"));
  /* A stiff string stores too little to see. */
  if (kl_trace_get_peak (&frame->trace, KL_ROPE_ELASTIC)
      > NOTABLE_ERROR * kl_trace_get_peak (&frame->trace, KL_ROPE_TOTAL))
    kl_frame_plot_column (frame, &plot, KL_ROPE_ELASTIC, KL_INK_ELASTIC, KL_DASH_SHORT, _ ("elastic"));
  if (kl_trace_get_peak (&frame->trace, KL_ROPE_LOST) > get_energy_noise (frame))
    kl_frame_plot_column (frame, &plot, KL_ROPE_LOST, KL_INK_LOST, KL_DASH_DOT_DASH, _ ("lost"));
  if (kl_trace_get_peak (&frame->trace, KL_ROPE_WORK) > 0)
    kl_frame_plot_column (frame, &plot, KL_ROPE_WORK, KL_INK_APPLIED, KL_DASH_DOT_DOT_DASH, _ ("by hand"));
  return plot;
}

/* Of the motion that the graphs show. A load on a taut, shallow rope feels a stiffness of 3 m g/sag. */
static double
get_main_period (const KlFrame *frame)
{
  const KlRope *rope = kl_rope_from_frame (frame);

  if (rope->def.span > 0)
    return 2 * G_PI * sqrt (rope->rest_length / (3 * rope->def.g));
  return swings (frame) ? kl_rope_get_swing_period (rope) : kl_rope_get_bounce_period (rope);
}

int
kl_rope_plot (const KlFrame *frame, KlPlot *plots)
{
  const KlRope *rope = kl_rope_from_frame (frame);
  gboolean is_slung = rope->def.span > 0;

  /* Until something disturbs it, a slung rope has nothing to plot. */
  if (is_slung && kl_trace_get_peak (&frame->trace, KL_ROPE_KINETIC) <= get_energy_noise (frame)
      && frame->now[KL_ROPE_WORK] == 0)
    return 0;
  if (is_slung || swings (frame))
    {
      plots[0] = kl_frame_new_plot (frame, "position", _ ("Position"), KL_KIND_LENGTH);
      if (!is_slung)
        kl_frame_plot_column (frame, &plots[0], KL_ROPE_X, KL_INK_POSITION, KL_DASH_SOLID, _ ("across"));
      kl_frame_plot_column (frame, &plots[0], KL_ROPE_Y, KL_INK_POSITION, KL_DASH_LONG, _ ("height"));
    }
  else
    {
      plots[0] = kl_frame_new_plot (frame, "stretch", _ ("Stretch"), KL_KIND_LENGTH);
      kl_frame_plot_column (frame, &plots[0], KL_ROPE_STRETCH, KL_INK_POSITION, KL_DASH_SOLID, NULL);
    }
  plots[1] = kl_frame_new_plot (frame, "tension", _ ("Tension"), KL_KIND_FORCE);
  kl_frame_plot_column (frame, &plots[1], KL_ROPE_TENSION, KL_INK_TENSION, KL_DASH_SOLID, NULL);
  plots[2] = plot_energy (frame);
  /* A wire soon hangs still, and its energies are then five level lines. */
  plots[2].is_optional = kl_params_get_int (frame->params, KL_ROPE_PARAM_SCENE) == KL_ROPE_SCENE_WIRE;

  double bounce = kl_rope_get_bounce_period (rope), period = get_main_period (frame);
  /* A stiff rope that starts with no load on it rings as it swings. */
  gboolean rings = !is_slung && !rope->def.is_loaded && rope->n_links == 1;

  kl_rope_narrow_plot (frame, &plots[0], SHOWN_PERIODS * period);
  kl_rope_narrow_plot (frame, &plots[1],
                       rings ? fmin (SHOWN_PERIODS * period, 2 * SHOWN_PERIODS * bounce)
                             : SHOWN_PERIODS * period);
  kl_rope_narrow_plot (frame, &plots[2], SHOWN_PERIODS * period);

  /* An endless run keeps the present at the right end, and the labels need room beyond it. */
  for (int i = 0; i < 3; i++)
    plots[i].includes.max_x += 0.4 * (plots[i].includes.max_x - plots[i].includes.min_x);
  return 3;
}
