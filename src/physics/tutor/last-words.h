/* The words after an equation's last value: a direction, what is counted, or a remark. Private to tutor/. */
#pragma once

#include "physics/tutor/side-read.h"

/* Notes them in the reader's assertion, and returns @text without them. */
const char *kl_reader_take_last_words (KlReader *reader, const char *text);
