/* One tab: the side panel, the canvas with its tools, and the transport bar. */
#pragma once

#include <adwaita.h>

#include "app/solve-panel.h"

#define KL_TYPE_LESSON_PAGE (kl_lesson_page_get_type ())
G_DECLARE_FINAL_TYPE (KlLessonPage, kl_lesson_page, KL, LESSON_PAGE, AdwBin)

GtkWidget *kl_lesson_page_new (const KlLesson *lesson);
KlDesk *kl_lesson_page_get_desk (KlLessonPage *self);
/* The problem in view; NULL unless the side panel is on Solve. */
KlQuestion *kl_lesson_page_get_question (KlLessonPage *self);
/* "explore", "solve", ... A mode that the lesson does not have is ignored. */
void kl_lesson_page_show_mode (KlLessonPage *self, const char *mode);
/* @solvable is one of the lesson's. */
KlSolvePanel *kl_lesson_page_show_solvable (KlLessonPage *self, const KlSolvable *solvable);
