/* Judges a sketch by its features. A sketch has the parts of its task, and heights from −1 to 1 with no
 * scale.
 */
#pragma once

#include "physics/sketch/verdict.h"

KlSketchVerdict kl_sketch_judge (const KlGraphTask *task, const KlGraphLine *sketch);
