/* One scheme on one test system, as a motion that streams in constant memory. */
#pragma once

#include "physics/motion/motion.h"
#include "physics/systems/integrators/stepper.h"

KlMotion kl_test_system_motion_new (const KlTestSystem *system, KlScheme scheme);
