/* The row of a Solve panel that names what moves in its scene. */
#pragma once

#include <adwaita.h>

#include "app/lesson/lesson-controller.h"
#include "workspace/solve/problem-form.h"

#define KL_TYPE_BODY_ROW (kl_body_row_get_type ())
G_DECLARE_FINAL_TYPE (KlBodyRow, kl_body_row, KL, BODY_ROW, AdwBin)

/* It shows while @more is pressed, where the scene has a body to choose. */
GtkWidget *kl_body_row_new (KlLessonController *controller, KlProblemForm *form, GtkToggleButton *more);
