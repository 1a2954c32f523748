/* The motion that a sketch describes. */
#pragma once

#include "physics/motion/motion.h"
#include "physics/sketch/graph-task.h"

/* A sketch has no scale, so it is given that of the true graph. These go to SI, and from the truth back. */
KlGraphLine kl_sketch_to_si (const KlGraphTask *task, const KlGraphLine *sketch);
KlGraphLine kl_sketch_fit_truth (const KlGraphTask *task, const KlGraphLine *sketch);

/* Its model is a KlJourney, with up as positive. What the sketch leaves open, such as where a body with this
 * velocity starts, is as in the true motion. */
KlMotion kl_sketch_new_motion (const KlGraphTask *task, const KlGraphLine *sketch);
