/* Moodle XML: a category for each exercise, with a question for each variant. */
#pragma once

#include "workspace/export/quiz.h"

extern const KlQuizWriter kl_moodle_writer;
