/* One scheme on one benchmark, as a motion that streams in constant memory. */
#pragma once

#include "physics/models/integrators/runner.h"
#include "physics/motion/motion.h"

KlMotion kl_benchmark_motion_new (const KlBenchmark *benchmark, KlScheme scheme);
