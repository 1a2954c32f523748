/* Compares the features of a sketch with those of one graph. */
#pragma once

#include "physics/sketch/verdict.h"

/* The first part in which @sketch is clearly unlike @truth, a graph of @kind. Unless it @has_origin, a graph
 * of position may start at any height. */
KlSketchVerdict kl_sketch_compare (const KlGraphLine *sketch, const KlGraphLine *truth, KlGraphKind kind,
                                   gboolean has_origin);
/* Whether a height, or a difference of heights, in @sketch may have been meant as zero. */
gboolean kl_sketch_takes_as_zero (const KlGraphLine *sketch, double drawn);
