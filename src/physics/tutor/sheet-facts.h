/* The facts of an exercise, from the sheet that solves it. Private to tutor/. */
#pragma once

#include "physics/tutor/facts.h"

KlFacts *kl_facts_new_for_sheet (const char *text, const char *const *asked, GError **error);
