/* In a word, what the bodies are doing; and in a sentence, why. */
#include <glib/gi18n-lib.h>

#include "lessons/incline/views.h"

static gboolean
is_at_limit (const KlGroupForces *forces)
{
  return forces->grip > 0 && fabs (forces->pull) >= forces->grip * (1 - 1e-9);
}

/* For a body that slides on nothing. */
static const char *
name_motion (const KlInclineInstant *instant)
{
  double v = instant->state.v[0], a = instant->forces.groups[0].a;

  if (a == 0)
    return v == 0 ? _ ("At rest") : _ ("Constant velocity");
  return a * v >= 0 ? _ ("Speeding up") : _ ("Slowing down");
}

const char *
kl_incline_name_state (const KlInclineInstant *instant, const KlInclineLayout *layout)
{
  gboolean is_level = instant->assembly.bodies[0].slope == 0;

  if (layout->form > KL_INCLINE_FORM_PULLEY || layout->scene == KL_INCLINE_SCENE_GRIP)
    return name_motion (instant);
  if (layout->scene == KL_INCLINE_SCENE_STACK && !kl_sliding_state_is_still (&instant->state))
    return instant->state.at.modes[1] == KL_STUCK ? _ ("Moving together") : _ ("Upper block slipping");
  if (instant->state.ending == KL_SLIDING_LAUNCH_ENDS)
    return _ ("Stopped");
  if (instant->state.ending == KL_SLIDING_LIFTS_OFF)
    return _ ("Lifting off");
  if (instant->state.at.modes[0] == KL_STUCK)
    return is_at_limit (&instant->forces.groups[0]) ? _ ("About to slip") : _ ("Holding");
  if (instant->state.at.modes[0] == KL_SLIDES_UP)
    return is_level ? _ ("Sliding right") : _ ("Sliding up");
  return is_level ? _ ("Sliding left") : _ ("Sliding down");
}

/* The string pulls with its tension, which is the hanging weight only while nothing accelerates. */
static char *
dup_pulley_reason (const KlInclineInstant *instant, KlNotation notation)
{
  const KlGroupForces *forces = &instant->forces.groups[0];
  g_autofree char *tension = kl_kind_format (KL_KIND_FORCE, instant->forces.sizes[0], notation);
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
  else if (instant->state.at.modes[0] != KL_STUCK)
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
  const KlGroupForces *forces = &instant->forces.groups[0];
  KlSlideMode mode = instant->state.at.modes[0];
  g_autofree char *pull = kl_kind_format (KL_KIND_FORCE, fabs (forces->pull), notation);
  g_autofree char *grip = kl_kind_format (KL_KIND_FORCE, forces->grip, notation);
  g_autofree char *friction = kl_kind_format (KL_KIND_FORCE, fabs (forces->friction), notation);

  if (instant->state.ending == KL_SLIDING_LIFTS_OFF)
    return g_strdup (_ ("The normal force has fallen to zero, and a surface cannot pull."));
  if (mode == KL_STUCK && forces->pull == 0)
    return g_strdup (_ ("There is no net pull along the surface, so no friction is needed."));
  if (mode == KL_STUCK && is_at_limit (forces))
    return g_strdup_printf (_ ("The pull along the surface, %s, is exactly the most that static friction can "
                               "give. Any more and the block slips."),
                            pull);
  if (mode == KL_STUCK)
    return g_strdup_printf (
        _ ("The pull along the surface is %s. Static friction could give %s, but gives only "
           "what balance needs."),
        pull, grip);
  if (instant->forces.normals[0] == 0)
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

/* For blocks that move as one, each on a surface. */
static char *
dup_joined_reason (const KlInclineInstant *instant, KlNotation notation)
{
  const KlGroupForces *forces = &instant->forces.groups[0];
  g_autofree char *pull = kl_kind_format (KL_KIND_FORCE, fabs (forces->pull), notation);
  g_autofree char *friction = kl_kind_format (KL_KIND_FORCE, fabs (forces->friction), notation);

  if (forces->friction == 0)
    return g_strdup_printf (
        _ ("Taken together, the blocks feel a pull of %s and no friction. The forces between them cancel."),
        pull);
  if (instant->state.at.modes[0] == KL_STUCK)
    return g_strdup_printf (_ ("Static friction balances the pull of %s. It could be shared between the "
                               "blocks in other ways than the one shown."),
                            pull);
  return g_strdup_printf (_ ("Taken together, the blocks feel a pull of %s and kinetic friction of %s. The "
                             "forces between them cancel."),
                          pull, friction);
}

static char *
dup_atwood_reason (const KlInclineInstant *instant, KlNotation notation)
{
  g_autofree char *tension = kl_kind_format (KL_KIND_FORCE, instant->forces.sizes[0], notation);

  return g_strdup_printf (
      instant->forces.groups[0].a == 0
          ? _ ("The masses are equal, so the tension, %s, carries each weight and nothing accelerates.")
          : _ ("The tension, %s, is more than the lighter weight and less than the heavier, so one "
               "accelerates up and the other down."),
      tension);
}

static char *
dup_lift_reason (const KlInclineInstant *instant, KlNotation notation)
{
  double a = instant->forces.groups[0].a;
  g_autofree char *force = kl_kind_format (KL_KIND_FORCE, instant->forces.sizes[0], notation);
  g_autofree char *weight =
      kl_kind_format (KL_KIND_FORCE, instant->assembly.bodies[0].m * instant->assembly.g, notation);

  return g_strdup_printf (
      a > 0   ? _ ("The upward force, %s, is more than the weight, %s, so the acceleration is upward.")
      : a < 0 ? _ ("The upward force, %s, is less than the weight, %s, so the acceleration is downward.")
              : _ ("The upward force, %s, equals the weight, %s, so the velocity does not change."),
      force, weight);
}

static char *
dup_upper_block_reason (const KlInclineInstant *instant, KlNotation notation)
{
  const KlGroupForces *upper = &instant->forces.groups[1];
  g_autofree char *friction = kl_kind_format (KL_KIND_FORCE, fabs (upper->friction), notation);
  g_autofree char *grip = kl_kind_format (KL_KIND_FORCE, upper->grip, notation);

  return g_strdup_printf (instant->state.at.modes[1] == KL_STUCK
                              ? _ ("Only friction moves the upper block. It takes %s to keep up, and static "
                                   "friction could give %s.")
                              : _ ("The upper block is left behind, with kinetic friction of %s. Keeping up "
                                   "would take more than the %s that static friction can give."),
                          friction, grip);
}

static char *
dup_grip_reason (const KlInclineInstant *instant, KlNotation notation)
{
  g_autofree char *friction = kl_kind_format (KL_KIND_FORCE, instant->forces.frictions[0], notation);

  return g_strdup_printf (
      instant->forces.groups[0].a >= 0
          ? _ ("The road pushes it forward by static friction, which can give at most %s.")
          : _ ("Static friction can give at most %s, which is less than the weight’s pull down the slope."),
      friction);
}

static char *
dup_spring_reason (const KlInclineInstant *instant, KlNotation notation)
{
  g_autofree char *push = kl_kind_format (KL_KIND_FORCE, instant->forces.sizes[0], notation);

  if (instant->state.ending == KL_SLIDING_LAUNCH_ENDS)
    return g_strdup (_ ("It has no kinetic energy left. The run ends here."));
  if (instant->state.release.has_happened)
    return g_strdup (_ ("It has left the spring, which no longer pushes it."));
  return g_strdup_printf (_ ("The spring pushes with %s, and with less the longer it gets."), push);
}

static char *
dup_plane_reason (const KlInclineInstant *instant, KlNotation notation)
{
  g_autofree char *direction = kl_kind_format (KL_KIND_ANGLE, instant->assembly.bodies[0].slope, notation);

  if (instant->forces.groups[0].a == 0)
    return g_strdup (_ ("The forces add up to nothing, so the body stays at rest."));
  /* Translators: %s is an angle. */
  return g_strdup_printf (_ ("The body accelerates along the sum of the forces, at %s from +x."), direction);
}

/* Such a pull is no one arrow of the diagram, and could be taken for the applied force. */
static gboolean
is_pull_a_sum (const KlInclineInstant *instant)
{
  return kl_incline_get_applied (&instant->assembly) != 0 && instant->assembly.bodies[0].slope != 0
         && instant->forces.groups[0].pull != 0 && instant->state.ending != KL_SLIDING_LIFTS_OFF
         && (instant->forces.normals[0] > 0 || instant->state.at.modes[0] == KL_STUCK);
}

char *
kl_incline_dup_reason (const KlInclineInstant *instant, const KlInclineLayout *layout, KlNotation notation)
{
  gboolean is_still = kl_sliding_state_is_still (&instant->state);

  if (layout->form == KL_INCLINE_FORM_PLANE)
    return dup_plane_reason (instant, notation);
  if (layout->form == KL_INCLINE_FORM_LIFT)
    return dup_lift_reason (instant, notation);
  if (layout->n_bodies > 1 && layout->bodies[1].hangs)
    return layout->form == KL_INCLINE_FORM_ATWOOD ? dup_atwood_reason (instant, notation)
                                                  : dup_pulley_reason (instant, notation);
  if (layout->scene == KL_INCLINE_SCENE_GRIP)
    return dup_grip_reason (instant, notation);
  if (layout->scene == KL_INCLINE_SCENE_STACK && !is_still)
    return dup_upper_block_reason (instant, notation);
  if (layout->scene == KL_INCLINE_SCENE_SPRING && (!is_still || instant->state.stop.has_happened))
    return dup_spring_reason (instant, notation);
  if (layout->n_bodies > 1 && layout->scene != KL_INCLINE_SCENE_STACK)
    return dup_joined_reason (instant, notation);

  g_autofree char *reason = dup_lone_block_reason (instant, notation);
  return g_strjoin (" ", reason,
                    is_pull_a_sum (instant) ? _ ("The pull combines the force and the weight.") : NULL, NULL);
}
