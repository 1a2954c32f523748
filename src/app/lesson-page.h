/* One tab: the side panel, the canvas with its tools, and the transport bar. */
#pragma once

#include <adwaita.h>

#include "app/desk.h"

#define KL_TYPE_LESSON_PAGE (kl_lesson_page_get_type ())
G_DECLARE_FINAL_TYPE (KlLessonPage, kl_lesson_page, KL, LESSON_PAGE, AdwBin)

GtkWidget *kl_lesson_page_new (const KlLesson *lesson);
KlDesk *kl_lesson_page_get_desk (KlLessonPage *self);
