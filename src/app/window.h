/* The window: a tab for each lesson, and the actions that reach the one in view.
 *
 * Signals: "notation-changed"; and "open-file" (GFile *), which the part that takes the file answers with
 * TRUE. */
#pragma once

#include <adwaita.h>

#include "app/lesson/lesson-page.h"

#define KL_TYPE_WINDOW (kl_window_get_type ())
G_DECLARE_FINAL_TYPE (KlWindow, kl_window, KL, WINDOW, AdwApplicationWindow)

GtkWindow *kl_window_new (GtkApplication *application, const KlLesson *lesson);
void kl_window_install_accelerators (GtkApplication *application);
/* Of the tab in view. */
KlLessonPage *kl_window_get_page (KlWindow *self);
KlLessonPage *kl_window_show_lesson (KlWindow *self, const KlLesson *lesson);
/* In the Solve panel of the lesson where it belongs. */
void kl_window_show_problem (KlWindow *self, const KlProblem *problem, guint solution);
KlNotation kl_window_get_notation (KlWindow *self);
/* The main menu's first section. */
GMenu *kl_window_get_file_menu (KlWindow *self);
/* At the end of the header bar, and at the far side of the lesson. */
void kl_window_add_button (KlWindow *self, GtkWidget *button);
void kl_window_add_sidebar (KlWindow *self, GtkWidget *sidebar);
void kl_window_open_file (KlWindow *self, GFile *file);
