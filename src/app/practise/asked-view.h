/* What an exercise asks for, as a list or a table: each symbol, with its value once the working has it. */
#pragma once

#include <adwaita.h>

#include "workspace/practise/exercise-session.h"

#define KL_TYPE_ASKED_VIEW (kl_asked_view_get_type ())
G_DECLARE_FINAL_TYPE (KlAskedView, kl_asked_view, KL, ASKED_VIEW, GtkBox)

/* Hides it for an exercise with no parts. */
void kl_asked_view_set_exercise (KlAskedView *self, const KlExercise *exercise);
/* @session is at that exercise. */
void kl_asked_view_refresh (KlAskedView *self, const KlExerciseSession *session);
