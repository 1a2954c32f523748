/* A button that opens a list of exercises to tick. It emits "changed" when the ticks do. */
#pragma once

#include <adwaita.h>

#define KL_TYPE_EXERCISE_PICKER (kl_exercise_picker_get_type ())
G_DECLARE_FINAL_TYPE (KlExercisePicker, kl_exercise_picker, KL, EXERCISE_PICKER, AdwBin)

/* Lists @templates, with none ticked. */
void kl_exercise_picker_offer (KlExercisePicker *self, GPtrArray *templates);
/* KlTemplate: those that are ticked, in the order of the list. */
GPtrArray *kl_exercise_picker_dup_ticked (KlExercisePicker *self);
