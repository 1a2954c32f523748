/* A QTI 1.2 package, as Canvas imports it: one quiz, which picks one variant from each exercise's group. */
#pragma once

#include "workspace/export/quiz.h"

extern const KlQuizWriter kl_qti_writer;
