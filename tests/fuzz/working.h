#pragma once

#include <glib.h>

/* Marks the bytes as a learner's lines on one of several problems, and asks for each hint. */
gboolean kl_fuzz_working (const char *bytes, gsize length);
