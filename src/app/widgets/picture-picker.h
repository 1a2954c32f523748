/* One button that names the present choice, and opens a grid of small pictures to choose from. */
#pragma once

#include <adwaita.h>

#include "lessons/lesson.h"

#define KL_TYPE_PICTURE_PICKER (kl_picture_picker_get_type ())
G_DECLARE_FINAL_TYPE (KlPicturePicker, kl_picture_picker, KL, PICTURE_PICKER, AdwBin)

/* Called once for each choice and style, and not before the grid opens. */
typedef void (*KlDrawChoice) (cairo_t *cr, const KlLesson *lesson, int index, KlTheme theme, KlPoint size);

/* It emits "picked" with the index of whatever is chosen from the grid, even the present choice. */
GtkWidget *kl_picture_picker_new (const char *name, const KlLesson *lesson, KlDrawChoice draw);
/* @title is translated, and is not copied. */
void kl_picture_picker_append (KlPicturePicker *self, const char *title);
void kl_picture_picker_set_chosen (KlPicturePicker *self, int index);
int kl_picture_picker_get_chosen (KlPicturePicker *self);
