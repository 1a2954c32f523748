/* In words and numbers: the forces now, and how the run goes. */
#include <glib/gi18n-lib.h>

#include "lessons/incline/views.h"

static void
tell_slip (const KlSliding *sliding, const KlSlidingState *outcome, KlReport *report)
{
  const KlSlidingMilestone *slip = &outcome->slip;
  KlAssembly then = kl_sliding_get_assembly (sliding, outcome, slip->t);
  g_autofree char *time = kl_kind_format (KL_KIND_TIME, slip->t, report->notation);
  g_autofree char *angle = kl_kind_format (KL_KIND_ANGLE, then.bodies[0].slope, report->notation);
  g_autofree char *ratio = kl_kind_format (KL_KIND_NUMBER, tan (then.bodies[0].slope), report->notation);
  g_autofree char *force = kl_kind_format (KL_KIND_FORCE, then.forces[0].size, report->notation);

  if (sliding->tilt_rate != 0)
    /* Translators: a time, an angle and a number. */
    kl_report_say (report, _ ("It slips after %s, at %s, where tan θ = %s whatever its mass."), time, angle,
                   ratio);
  else
    kl_report_say (report, _ ("It slips after %s, when the force reaches %s."), time, force);
}

static void
tell_stop (const KlSliding *sliding, const KlSlidingState *outcome, KlReport *report)
{
  const KlSlidingMilestone *stop = &outcome->stop;
  KlAssembly then = kl_sliding_get_assembly (sliding, outcome, stop->t);
  g_autofree char *time = kl_kind_format (KL_KIND_TIME, stop->t, report->notation);
  g_autofree char *distance = kl_kind_format (KL_KIND_LENGTH, fabs (stop->x), report->notation);

  if (outcome->ending == KL_SLIDING_LAUNCH_ENDS)
    /* Translators: a time, then a distance. */
    kl_report_say (report, _ ("It stops after %s and %s."), time, distance);
  else if (stop->next != KL_STUCK && kl_incline_get_group_forces (&then, KL_STUCK).grip == 0
           && then.bodies[0].slope > G_PI_2 - 1e-9)
    /* Translators: a time, then a distance. */
    kl_report_say (report, _ ("It stops after %s and %s, then comes back."), time, distance);
  else if (stop->next != KL_STUCK)
    /* Translators: a time, then a distance. */
    kl_report_say (report, _ ("It stops after %s and %s, then slides back."), time, distance);
  else if (kl_incline_get_group_forces (&then, KL_STUCK).friction == 0)
    /* Translators: a time, then a distance. */
    kl_report_say (report, _ ("It stops after %s and %s, and needs no friction to stay there."), time,
                   distance);
  else
    /* Translators: a time, then a distance. */
    kl_report_say (report, _ ("It stops after %s and %s, and static friction holds it there."), time,
                   distance);
}

static void
tell_ending (const KlInclineLayout *layout, const KlSlidingState *outcome, KlReport *report)
{
  g_autofree char *time = kl_kind_format (KL_KIND_TIME, outcome->t, report->notation);
  g_autofree char *speed = kl_kind_format (KL_KIND_SPEED, fabs (outcome->v[0]), report->notation);

  if ((layout->form > KL_INCLINE_FORM_PULLEY || layout->bodies[0].along.y == 0)
      && (outcome->ending == KL_SLIDING_AT_FOOT || outcome->ending == KL_SLIDING_AT_TOP))
    /* Translators: a time, then a speed. */
    kl_report_say (report, _ ("The run ends after %s, at %s."), time, speed);
  else if (outcome->ending == KL_SLIDING_AT_EDGE)
    kl_report_say (report, _ ("The upper block reaches the edge after %s, and the run ends there."), time);
  else if (outcome->ending == KL_SLIDING_AT_FOOT)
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

static void
add_joints (const KlInclineInstant *instant, const KlInclineLayout *layout, KlReport *report)
{
  const KlSetup *setup = instant->assembly.setup;

  for (int i = 0; i < setup->n_forces; i++)
    if (setup->forces[i].by != KL_OUTSIDE && setup->forces[i].by < layout->n_bodies)
      kl_report_add (report, setup->forces[i].symbol,
                     layout->scene != KL_INCLINE_SCENE_BLOCKS ? _ ("Tension")
                     : setup->forces[i].by == 1               ? _ ("Between m₁ and m₂")
                                                              : _ ("Between m₂ and m₃"),
                     KL_KIND_FORCE, instant->forces.sizes[i]);
}

/* Only what the set-up has: a lift has no normal force, and no friction. */
static void
add_readouts (const KlFrame *frame, const KlInclineInstant *instant, const KlInclineLayout *layout,
              KlReport *report)
{
  const KlNetForces *forces = &instant->forces;
  double a = kl_frame_orient (frame, forces->groups[0].a);
  gboolean is_stack = layout->scene == KL_INCLINE_SCENE_STACK;

  kl_report_add_text (report, NULL, _ ("State"), kl_incline_name_state (instant, layout));
  if (layout->scene == KL_INCLINE_SCENE_BLOCKS)
    kl_report_add (report, "f", _ ("Total friction"), KL_KIND_FORCE,
                   kl_frame_orient (frame, forces->groups[0].friction));
  else if (is_stack)
    kl_report_add (report, "f_1", _ ("Friction between them"), KL_KIND_FORCE, forces->frictions[0]);
  else if (!layout->bodies[0].hangs)
    {
      kl_report_add (report, "N", _ ("Normal force"), KL_KIND_FORCE, forces->normals[0]);
      kl_report_add (report, "f", _ ("Friction"), KL_KIND_FORCE,
                     kl_frame_orient (frame, forces->frictions[0]));
    }
  add_joints (instant, layout, report);
  if (layout->n_bodies == 1 || layout->form == KL_INCLINE_FORM_PULLEY)
    kl_report_add (report, "F_net", _ ("Net force"), KL_KIND_FORCE, instant->assembly.bodies[0].m * a);
  if (is_stack)
    kl_report_add (report, "a_1", _ ("Acceleration of m₁"), KL_KIND_ACCELERATION, forces->groups[1].a);
  kl_report_add (report, is_stack ? "a_2" : "a", is_stack ? _ ("Acceleration of m₂") : _ ("Acceleration"),
                 KL_KIND_ACCELERATION, a);
  kl_report_add (report, is_stack ? "v_2" : "v", is_stack ? _ ("Velocity of m₂") : _ ("Velocity"),
                 KL_KIND_SPEED, kl_frame_orient (frame, instant->state.v[0]));
  if (!is_stack)
    kl_report_add (report, "Δx", _ ("Displacement"), KL_KIND_LENGTH,
                   kl_frame_orient (frame, instant->state.at.x[0]));
}

static void
tell_story (const KlSliding *sliding, const KlInclineLayout *layout, const KlSlidingState *outcome,
            KlReport *report)
{
  gboolean stops_first = outcome->stop.has_happened && outcome->stop.t <= outcome->slip.t;
  g_autofree char *speed = kl_kind_format (KL_KIND_SPEED, outcome->release.v, report->notation);

  if (outcome->release.has_happened)
    kl_report_say (report, _ ("It leaves the spring at %s."), speed);
  if (stops_first)
    tell_stop (sliding, outcome, report);
  if (outcome->slip.has_happened)
    tell_slip (sliding, outcome, report);
  if (outcome->stop.has_happened && !stops_first)
    tell_stop (sliding, outcome, report);
  tell_ending (layout, outcome, report);
}

static const char *
name_axis (const KlInclineLayout *layout, gboolean is_turned)
{
  if (layout->form == KL_INCLINE_FORM_PLANE)
    return _ ("Angles count anticlockwise from +x.");
  if (layout->form == KL_INCLINE_FORM_LIFT)
    return is_turned ? _ ("Down is positive.") : _ ("Up is positive.");
  if (layout->form == KL_INCLINE_FORM_ATWOOD)
    return is_turned ? _ ("Down is positive for the first mass.") : _ ("Up is positive for the first mass.");
  if (layout->bodies[0].along.y == 0)
    return is_turned ? _ ("To the left is positive.") : _ ("To the right is positive.");
  return is_turned ? _ ("Down the slope is positive.") : _ ("Up the slope is positive.");
}

void
kl_incline_report (const KlFrame *frame, KlReport *report)
{
  KlInclineInstant instant = kl_incline_get_instant (frame);
  KlInclineLayout layout = kl_incline_layout_new (frame, &instant);
  const KlAssemblySurface *surface = &instant.assembly.surfaces[0];
  g_autofree char *reason = kl_incline_dup_reason (&instant, &layout, report->notation);

  if (frame->hides_future && frame->t == 0)
    {
      kl_report_say (report, _ ("The block is about to be let go."));
      return;
    }

  add_readouts (frame, &instant, &layout, report);
  kl_report_say (report, "%s", reason);
  tell_story (&instant.run->sliding, &layout, frame->hides_future ? &instant.state : &instant.run->outcome,
              report);
  kl_report_say (report, "%s", name_axis (&layout, frame->axis == KL_AXIS_DOWN));
  if (layout.bodies[0].hangs)
    return;
  if (surface->mu_k > surface->mu_s)
    kl_report_say (report,
                   _ ("The kinetic coefficient is the larger, which is rare in real surfaces. It sets the "
                      "static limit too, since it would stop any slip at once."));
  else if (kl_incline_has_tabled_friction (frame->params))
    kl_report_say (report, _ ("These coefficients are typical; published tables differ."));
}
