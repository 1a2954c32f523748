/* What a learner is told about a sketch. It says what their line means, and never what to draw instead. */
#pragma once

#include "physics/sketch/verdict.h"

/* Both are translated. */
char *kl_sketch_verdict_dup_title (KlSketchVerdict verdict);
char *kl_sketch_verdict_dup_message (KlSketchVerdict verdict, const KlGraphTask *task);
