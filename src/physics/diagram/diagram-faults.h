/* What can be wrong with a free-body diagram, and what is said of it. */
#pragma once

#include <glib.h>

typedef enum
{
  KL_FAULT_NONE,
  /* No force on this body. */
  KL_FAULT_MOTION,
  KL_FAULT_MA,
  KL_FAULT_EXERTED,
  KL_FAULT_PARTNER,
  KL_FAULT_OTHERS_WEIGHT,
  KL_FAULT_OTHERS_PULL,
  KL_FAULT_NO_AGENT,
  KL_FAULT_NO_AGENT_MOVING,
  KL_FAULT_NO_WEIGHT,
  KL_FAULT_NO_SURFACE,
  KL_FAULT_NO_STRING,
  KL_FAULT_NO_SPRING,
  KL_FAULT_NO_DRAG,
  KL_FAULT_SMOOTH,
  KL_FAULT_NOTHING_TO_HOLD,
  /* Counted again, or misnamed. */
  KL_FAULT_TWICE,
  KL_FAULT_BESIDE_ITS_FORCE,
  KL_FAULT_DOWNHILL_FORCE,
  KL_FAULT_NO_COMPONENT,
  KL_FAULT_KIND,
  /* Misdirected. */
  KL_FAULT_WEIGHT_WAY,
  KL_FAULT_WEIGHT_TILTED,
  KL_FAULT_NORMAL_VERTICAL,
  KL_FAULT_NORMAL_TILTED,
  KL_FAULT_NORMAL_PULLS,
  KL_FAULT_FRICTION_TILTED,
  KL_FAULT_SLIDING_WAY,
  KL_FAULT_HOLDING_WAY,
  KL_FAULT_DRIVING_WAY,
  KL_FAULT_STACKED_WAY,
  KL_FAULT_STRING_PUSHES,
  KL_FAULT_STRING_TILTED,
  KL_FAULT_JOINT_WAY,
  KL_FAULT_SPRING_WAY,
  KL_FAULT_DRAG_WAY,
  KL_FAULT_APPLIED_WAY,
  /* Lengths that contradict the motion. */
  KL_FAULT_LEAVES_SURFACE,
  KL_FAULT_UNBALANCED,
  KL_FAULT_BALANCED,
  KL_FAULT_NET_WAY,
  KL_N_FAULTS
} KlDiagramFault;

/* Translated. It gives the principle, and leaves the learner to apply it. NULL for none. */
const char *kl_diagram_fault_get_message (KlDiagramFault fault);
