/* The small pictures from which a scene or a set-up is chosen. */
#pragma once

#include "lessons/lesson.h"

/* Each fills @cr from its origin to @size, with the lesson's own drawing of the example. */
void kl_draw_scene_thumbnail (cairo_t *cr, const KlLesson *lesson, int scene, KlTheme theme, KlPoint size);
void kl_draw_solvable_thumbnail (cairo_t *cr, const KlLesson *lesson, int solvable, KlTheme theme,
                                 KlPoint size);
