/* The card over the scene that shows a graph to be read, axes to sketch on, or both. While it is the
 * controller's card the scene has no graphs of its own, and after each check it plays the sketch. */
#pragma once

#include "app/lesson/lesson-controller.h"
#include "physics/sketch/graph-task.h"

#define KL_TYPE_SKETCH_CARD (kl_sketch_card_get_type ())
G_DECLARE_FINAL_TYPE (KlSketchCard, kl_sketch_card, KL, SKETCH_CARD, GtkWidget)

/* Signals:
 *   "judged" (gboolean is_right)  a sketch was checked. It is played once the handlers have set the scene
 *   "changed"                     the sketch was edited */

/* For kl_lesson_controller_set_card (). While the scene's motion is hidden, the sketch plays alone. */
GtkWidget *kl_sketch_card_new (KlLessonController *controller);
/* Copies @task, and starts a blank sketch. */
void kl_sketch_card_set_task (KlSketchCard *self, const KlGraphTask *task);
/* As its own button does. A blank sketch is not judged. */
void kl_sketch_card_check (KlSketchCard *self);
/* Gives up: draws the true graph with the sketch. */
void kl_sketch_card_reveal (KlSketchCard *self);
void kl_sketch_card_focus (KlSketchCard *self);

/* The sketch as one line of text, and back. A text that does not fit the task changes nothing. */
char *kl_sketch_card_dup_text (KlSketchCard *self);
void kl_sketch_card_set_text (KlSketchCard *self, const char *text);
