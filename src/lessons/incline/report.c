/* In words and numbers: whether the block holds or slides, and why. */
#include <glib/gi18n-lib.h>

#include "lessons/incline/views.h"

static gboolean
is_at_limit (const KlBlockForces *forces)
{
  return forces->grip > 0 && fabs (forces->pull) >= forces->grip * (1 - 1e-9);
}

const char *
kl_incline_name_state (const KlInclineInstant *instant)
{
  gboolean is_level = instant->block.angle == 0;

  if (instant->state.ending == KL_SLIDING_LIFTS_OFF)
    return _ ("Lifting off");
  if (instant->state.mode == KL_BLOCK_STUCK)
    return is_at_limit (&instant->forces) ? _ ("About to slip") : _ ("Holding");
  if (instant->state.mode == KL_BLOCK_SLIDES_UP)
    return is_level ? _ ("Sliding right") : _ ("Sliding up");
  return is_level ? _ ("Sliding left") : _ ("Sliding down");
}

/* The string pulls with its tension, which is the hanging weight only while nothing accelerates. */
static char *
dup_pulley_reason (const KlInclineInstant *instant, KlNotation notation)
{
  const KlBlockForces *forces = &instant->forces;
  g_autofree char *tension = kl_kind_format (KL_KIND_FORCE, forces->tension, notation);
  g_autofree char *grip = kl_kind_format (KL_KIND_FORCE, forces->grip, notation);
  g_autofree char *friction = kl_kind_format (KL_KIND_FORCE, fabs (forces->friction), notation);
  GString *text = g_string_new (NULL);

  g_string_printf (
      text,
      forces->a > 0   ? _ ("The tension, %s, is less than the hanging weight, which accelerates downwards.")
      : forces->a < 0 ? _ ("The tension, %s, is more than the hanging weight, which accelerates upwards.")
                      : _ ("Nothing accelerates, so the tension, %s, equals the hanging weight."),
      tension);
  g_string_append_c (text, ' ');
  if (forces->friction == 0)
    g_string_append (text, _ ("No friction acts."));
  else if (instant->state.mode != KL_BLOCK_STUCK)
    g_string_append_printf (text, _ ("Kinetic friction, %s, acts against the motion."), friction);
  else if (is_at_limit (forces))
    g_string_append_printf (text, _ ("Static friction gives %s, which is the most that it can."), friction);
  else
    g_string_append_printf (text, _ ("Static friction gives %s, and could give %s."), friction, grip);
  return g_string_free (text, FALSE);
}

static char *
dup_lone_block_reason (const KlInclineInstant *instant, KlNotation notation)
{
  const KlBlockForces *forces = &instant->forces;
  KlBlockMode mode = instant->state.mode;
  g_autofree char *pull = kl_kind_format (KL_KIND_FORCE, fabs (forces->pull), notation);
  g_autofree char *grip = kl_kind_format (KL_KIND_FORCE, forces->grip, notation);
  g_autofree char *friction = kl_kind_format (KL_KIND_FORCE, fabs (forces->friction), notation);

  if (instant->state.ending == KL_SLIDING_LIFTS_OFF)
    return g_strdup (_ ("The normal force has fallen to zero, and a surface cannot pull."));
  if (mode == KL_BLOCK_STUCK && forces->pull == 0)
    return g_strdup (_ ("There is no net pull along the surface, so no friction is needed."));
  if (mode == KL_BLOCK_STUCK && is_at_limit (forces))
    return g_strdup_printf (_ ("The pull along the surface, %s, is exactly the most that static friction can "
                               "give. Any more and the block slips."),
                            pull);
  if (mode == KL_BLOCK_STUCK)
    return g_strdup_printf (
        _ ("The pull along the surface is %s. Static friction could give %s, but gives only "
           "what balance needs."),
        pull, grip);
  if (forces->normal == 0)
    return g_strdup (_ ("Nothing presses the block against the surface, so there is no friction."));
  if (forces->grip == 0)
    return forces->pull == 0
               ? g_strdup (_ ("With no friction and no pull, the block keeps its velocity."))
               : g_strdup_printf (_ ("With no friction, nothing resists the pull of %s along the surface."),
                                  pull);
  if (mode * forces->pull >= forces->grip * (1 - 1e-9) && g_str_equal (pull, grip))
    return g_strdup_printf (_ ("The pull along the surface has just passed the %s that static friction can "
                               "give. Sliding, friction is %s."),
                            grip, friction);
  if (mode * forces->pull > forces->grip)
    return g_strdup_printf (_ ("The pull along the surface, %s, beats the %s that static friction can give. "
                               "Sliding, friction is %s."),
                            pull, grip, friction);
  if (mode * forces->pull < 0)
    return g_strdup_printf (
        _ ("Kinetic friction, %s, and the pull along the surface, %s, both act against the "
           "motion, so the block slows."),
        friction, pull);
  return g_strdup_printf (_ ("The block is already moving, so friction is kinetic: %s against the motion, "
                             "with a pull of %s."),
                          friction, pull);
}

char *
kl_incline_dup_reason (const KlInclineInstant *instant, KlNotation notation)
{
  const KlBlockForces *forces = &instant->forces;

  if (instant->block.m2 > 0)
    return dup_pulley_reason (instant, notation);

  /* Such a pull is no one arrow of the diagram, and could be taken for the applied force. */
  gboolean is_sum = instant->block.F != 0 && forces->weight_along != 0 && forces->pull != 0
                    && instant->state.ending != KL_SLIDING_LIFTS_OFF
                    && (forces->normal > 0 || instant->state.mode == KL_BLOCK_STUCK);
  g_autofree char *reason = dup_lone_block_reason (instant, notation);
  return g_strjoin (" ", reason, is_sum ? _ ("The pull combines the force and the weight.") : NULL, NULL);
}

static void
tell_slip (const KlSliding *sliding, const KlSlidingMilestone *slip, KlReport *report)
{
  g_autofree char *time = kl_kind_format (KL_KIND_TIME, slip->t, report->notation);
  g_autofree char *angle = kl_kind_format (KL_KIND_ANGLE, slip->block.angle, report->notation);
  g_autofree char *ratio = kl_kind_format (KL_KIND_NUMBER, tan (slip->block.angle), report->notation);
  g_autofree char *force = kl_kind_format (KL_KIND_FORCE, slip->block.F, report->notation);

  if (sliding->tilt_rate != 0)
    /* Translators: a time, an angle and a number. */
    kl_report_say (report, _ ("It slips after %s, at %s, where tan θ = %s whatever its mass."), time, angle,
                   ratio);
  else
    kl_report_say (report, _ ("It slips after %s, when the force reaches %s."), time, force);
}

static void
tell_stop (const KlSlidingMilestone *stop, KlReport *report)
{
  g_autofree char *time = kl_kind_format (KL_KIND_TIME, stop->t, report->notation);
  g_autofree char *distance = kl_kind_format (KL_KIND_LENGTH, fabs (stop->x), report->notation);

  if (stop->next != KL_BLOCK_STUCK)
    /* Translators: a time, then a distance. */
    kl_report_say (report, _ ("It stops after %s and %s, then slides back."), time, distance);
  else if (kl_block_get_forces (&stop->block, KL_BLOCK_STUCK).friction == 0)
    /* Translators: a time, then a distance. */
    kl_report_say (report, _ ("It stops after %s and %s, and needs no friction to stay there."), time,
                   distance);
  else
    /* Translators: a time, then a distance. */
    kl_report_say (report, _ ("It stops after %s and %s, and static friction holds it there."), time,
                   distance);
}

static void
tell_ending (const KlSlidingState *outcome, KlReport *report)
{
  g_autofree char *time = kl_kind_format (KL_KIND_TIME, outcome->t, report->notation);
  g_autofree char *speed = kl_kind_format (KL_KIND_SPEED, fabs (outcome->v), report->notation);

  if (outcome->ending == KL_SLIDING_AT_FOOT)
    /* Translators: a time, then a speed. */
    kl_report_say (report, _ ("It reaches the foot of the ramp after %s, at %s."), time, speed);
  else if (outcome->ending == KL_SLIDING_AT_TOP)
    /* Translators: a time, then a speed. */
    kl_report_say (report, _ ("It reaches the far end of the ramp after %s, at %s."), time, speed);
  else if (outcome->ending == KL_SLIDING_LIFTS_OFF)
    kl_report_say (report, _ ("The force lifts it off the surface after %s, and the run ends there."), time);
  else if (outcome->ending == KL_SLIDING_GOES_SLACK)
    kl_report_say (report, _ ("The string goes slack after %s, and the run ends there."), time);
}

void
kl_incline_report (const KlFrame *frame, KlReport *report)
{
  KlInclineInstant instant = kl_incline_get_instant (frame);
  const KlSlidingState *outcome = frame->hides_future ? &instant.state : &instant.run->outcome;
  g_autofree char *reason = kl_incline_dup_reason (&instant, report->notation);
  gboolean stops_first = outcome->stop.has_happened && outcome->stop.t <= outcome->slip.t;

  if (frame->hides_future && frame->t == 0)
    {
      kl_report_say (report, _ ("The block is about to be let go."));
      return;
    }

  kl_report_add_text (report, NULL, _ ("State"), kl_incline_name_state (&instant));
  kl_report_add (report, "N", _ ("Normal force"), KL_KIND_FORCE, instant.forces.normal);
  kl_report_add (report, "f", _ ("Friction"), KL_KIND_FORCE,
                 kl_frame_orient (frame, instant.forces.friction));
  if (instant.block.m2 > 0)
    kl_report_add (report, "T", _ ("Tension"), KL_KIND_FORCE, instant.forces.tension);
  kl_report_add (report, "F_net", _ ("Net force"), KL_KIND_FORCE,
                 kl_frame_orient (frame, instant.forces.net));
  kl_report_add (report, "a", _ ("Acceleration"), KL_KIND_ACCELERATION,
                 kl_frame_orient (frame, instant.forces.a));
  kl_report_add (report, "v", _ ("Velocity"), KL_KIND_SPEED, kl_frame_orient (frame, instant.state.v));
  kl_report_add (report, "Δx", _ ("Displacement"), KL_KIND_LENGTH, kl_frame_orient (frame, instant.state.x));

  kl_report_say (report, "%s", reason);
  if (stops_first)
    tell_stop (&outcome->stop, report);
  if (outcome->slip.has_happened)
    tell_slip (&instant.run->sliding, &outcome->slip, report);
  if (outcome->stop.has_happened && !stops_first)
    tell_stop (&outcome->stop, report);
  tell_ending (outcome, report);
  if (frame->axis == KL_AXIS_DOWN)
    kl_report_say (report, "%s",
                   instant.block.angle == 0 ? _ ("To the left is positive.")
                                            : _ ("Down the slope is positive."));
  else
    kl_report_say (report, "%s",
                   instant.block.angle == 0 ? _ ("To the right is positive.")
                                            : _ ("Up the slope is positive."));
  if (instant.block.mu_k > instant.block.mu_s)
    kl_report_say (report,
                   _ ("The kinetic coefficient is the larger, which is rare in real surfaces. It sets the "
                      "static limit too, since it would stop any slip at once."));
  else if (kl_incline_has_tabled_friction (frame->params))
    kl_report_say (report, _ ("These coefficients are typical; published tables differ."));
}
