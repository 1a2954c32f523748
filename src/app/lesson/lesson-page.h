/* One tab: the side panel, the canvas with its tools, and the transport bar. */
#pragma once

#include <adwaita.h>

#include "app/practise/practise-state.h"
#include "app/reading/problem-box.h"
#include "app/solve/solve-panel.h"
#include "workspace/deck/window-state.h"

#define KL_TYPE_LESSON_PAGE (kl_lesson_page_get_type ())
G_DECLARE_FINAL_TYPE (KlLessonPage, kl_lesson_page, KL, LESSON_PAGE, AdwBin)

typedef enum
{
  KL_PAGE_IN_WINDOW,
  KL_PAGE_PROJECTED,         /* the scene alone */
  KL_PAGE_PROJECTED_TOOLS,   /* the scene and its tools */
  KL_PAGE_PROJECTED_EDITING, /* the scene, its tools and its parameters */
} KlPageLayout;

GtkWidget *kl_lesson_page_new (const KlLesson *lesson, KlPractiseState *practise);
KlLessonController *kl_lesson_page_get_controller (KlLessonPage *self);
void kl_lesson_page_set_layout (KlLessonPage *self, KlPageLayout layout);
/* The problem in view; NULL unless the side panel is on Solve. */
KlProblemForm *kl_lesson_page_get_form (KlLessonPage *self);
KlSolvePanel *kl_lesson_page_get_solve_panel (KlLessonPage *self);
/* That of Solve, or of the conversions in Units. The first is NULL unless it is in view; the second brings it
 * into view, and is NULL where the lesson has none. */
KlProblemBox *kl_lesson_page_get_problem_box (KlLessonPage *self);
KlProblemBox *kl_lesson_page_show_problem_box (KlLessonPage *self);
/* Call after typing another problem into the form in view. */
void kl_lesson_page_show_new_problem (KlLessonPage *self);
KlSavedScene *kl_lesson_page_capture (KlLessonPage *self);
/* "explore", "solve", ... A mode that the lesson does not have is ignored. */
void kl_lesson_page_show_mode (KlLessonPage *self, const char *mode);
const char *kl_lesson_page_get_mode (KlLessonPage *self);
/* @solvable is one of the lesson's. */
KlSolvePanel *kl_lesson_page_show_solvable (KlLessonPage *self, const KlSolvable *solvable);
/* Undoes an edit or, going @forward, redoes it: of the givens in Solve, and otherwise of the scene. */
void kl_lesson_page_travel (KlLessonPage *self, gboolean forward);
/* Solve shows the results of the problem in view, even to someone who usually works problems out. */
void kl_lesson_page_reveal_results (KlLessonPage *self);
/* A learner's own work in Solve. Restoring leaves the scene alone. */
void kl_lesson_page_restore_attempts (KlLessonPage *self, const KlWindowState *state);
void kl_lesson_page_keep_attempts (KlLessonPage *self, KlWindowState *state);
