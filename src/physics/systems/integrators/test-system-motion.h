/* One scheme on one benchmark, as a motion that streams in constant memory. */
#pragma once

#include "physics/motion/motion.h"
#include "physics/systems/integrators/stepper.h"

KlMotion kl_benchmark_motion_new (const KlBenchmark *benchmark, KlScheme scheme);
