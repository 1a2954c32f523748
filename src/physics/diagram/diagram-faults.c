#include "physics/diagram/diagram-faults.h"

#include <glib/gi18n-lib.h>

/* Each must fit two lines of the card. */
static const char *const messages[KL_N_FAULTS] = {
  [KL_FAULT_MOTION] = N_ ("Motion is not a force. A body keeps moving with nothing to push it along."),
  [KL_FAULT_MA] = N_ ("The forces add up to mass times acceleration. It is not one more force."),
  [KL_FAULT_EXERTED] = N_ ("That force acts on something else. Draw only those that act on this body."),
  [KL_FAULT_PARTNER] = N_ ("That is the third-law partner of a force you drew. It acts on the other body."),
  [KL_FAULT_OTHERS_WEIGHT] =
      N_ ("A body has one weight. Another body acts on it only by touch or by a string."),
  [KL_FAULT_OTHERS_PULL] =
      N_ ("A push or a pull acts only on the body that it touches. What touches this one?"),
  [KL_FAULT_NO_AGENT] = N_ ("Every push or pull comes from something. What would give this one?"),
  [KL_FAULT_NO_AGENT_MOVING] = N_ ("What touches it to give this force? A push ends when the contact ends."),
  [KL_FAULT_NO_WEIGHT] = N_ ("In this problem only the forces that are listed act."),
  [KL_FAULT_NO_SURFACE] = N_ ("This force needs a surface that presses on the body. Is there one?"),
  [KL_FAULT_NO_STRING] = N_ ("Tension needs a taut string that is tied to this body. Does one pull here?"),
  [KL_FAULT_NO_SPRING] = N_ ("That needs a stretched or squeezed spring that touches this body."),
  [KL_FAULT_NO_DRAG] = N_ ("This problem leaves air resistance out."),
  [KL_FAULT_SMOOTH] = N_ ("Friction needs a rough surface. What does the problem say of this one?"),
  [KL_FAULT_NOTHING_TO_HOLD] =
      N_ ("Static friction acts only when it is needed. Would the body slip without it?"),
  [KL_FAULT_TWICE] = N_ ("You have drawn that force already. One arrow stands for all of it."),
  [KL_FAULT_BESIDE_ITS_FORCE] =
      N_ ("Components stand in for their force. Drawn beside it, they count it twice."),
  [KL_FAULT_DOWNHILL_FORCE] = N_ ("No new force pulls it down the slope. Part of another force does that."),
  [KL_FAULT_NO_COMPONENT] =
      N_ ("Only a slanting force has components, one along each axis. Which force is it?"),
  [KL_FAULT_KIND] = N_ ("A force does act that way, but it is of another kind. What gives it?"),
  [KL_FAULT_WEIGHT_WAY] = N_ ("Weight is the pull of the Earth. Where is the Earth’s centre?"),
  [KL_FAULT_WEIGHT_TILTED] = N_ ("Weight is the pull of the Earth, and does not tilt with the slope."),
  [KL_FAULT_NORMAL_VERTICAL] =
      N_ ("The normal force need not oppose the weight. A surface pushes at right angles to itself."),
  [KL_FAULT_NORMAL_TILTED] = N_ ("A surface pushes at right angles to itself."),
  [KL_FAULT_NORMAL_PULLS] =
      N_ ("That is how the body pushes on the surface. How does the surface push on the body?"),
  [KL_FAULT_FRICTION_TILTED] = N_ ("Friction acts along the surfaces that touch."),
  [KL_FAULT_SLIDING_WAY] = N_ ("Friction acts against the sliding. Which way does the body slide?"),
  [KL_FAULT_HOLDING_WAY] = N_ ("Static friction stops it slipping. Which way would it slip on ice?"),
  [KL_FAULT_DRIVING_WAY] =
      N_ ("A driven wheel pushes the ground backward. What does the ground do in return?"),
  [KL_FAULT_STACKED_WAY] =
      N_ ("Friction acts against slipping. Which way would this block slip over the other?"),
  [KL_FAULT_STRING_PUSHES] = N_ ("A string can only pull. It cannot push."),
  [KL_FAULT_STRING_TILTED] = N_ ("A string pulls along its own length."),
  [KL_FAULT_JOINT_WAY] = N_ ("Does the next block drive this one along, or hold it back?"),
  [KL_FAULT_SPRING_WAY] = N_ ("A spring or a cord acts back towards its natural length."),
  [KL_FAULT_DRAG_WAY] = N_ ("Air resistance acts against the velocity."),
  [KL_FAULT_APPLIED_WAY] = N_ ("Look again at the way that this force points in the problem."),
  [KL_FAULT_LEAVES_SURFACE] = N_ ("With these lengths it would sink into the surface, or lift off it."),
  [KL_FAULT_UNBALANCED] =
      N_ ("These lengths leave a net force in a direction in which it does not accelerate."),
  [KL_FAULT_BALANCED] = N_ ("With these lengths the forces balance, so its velocity could not change."),
  [KL_FAULT_NET_WAY] = N_ ("The net force must point the way that the velocity changes. Check the lengths."),
};

const char *
kl_diagram_fault_get_message (KlDiagramFault fault)
{
  return fault != KL_FAULT_NONE ? _ (messages[fault]) : NULL;
}
