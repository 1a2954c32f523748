/* The motion that a sketch describes. */
#pragma once

#include "physics/motion/motion.h"
#include "physics/sketch/graph-task.h"

/* The true graph at the size of @sketch, to be drawn over it. */
KlGraphLine kl_sketch_fit_truth (const KlGraphTask *task, const KlGraphLine *sketch);

/* The sketch is given the size of the true graph. Its model is a KlJourney, with up as positive. What the
 * sketch leaves open, such as where a body with this velocity starts, is as in the true motion. */
KlMotion kl_sketch_new_motion (const KlGraphTask *task, const KlGraphLine *sketch);
