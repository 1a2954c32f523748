/* What the rest of the window may ask of Practise. */
#pragma once

#include "app/window.h"
#include "workspace/practise/exercise.h"

/* Offers @templates, an array of KlTemplate of any lessons, beside the library's; NULL takes them away. Each
 * lesson's panel sets its own ones first. */
void kl_practise_set_templates (KlWindow *window, const GPtrArray *templates);
/* Goes to the exercise's lesson and shows it. Takes @exercise. */
void kl_practise_open (KlWindow *window, KlExercise *exercise);
gboolean kl_practise_open_code (KlWindow *window, const char *code, GError **error);
