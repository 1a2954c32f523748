/* The card that Solve lays over the scene under "Work it myself": the free-body diagram, or a graph to
 * sketch. The widget is the button that offers the sketch.
 *
 * Signal: "worked", when the learner has changed a drawing, which the attempt then holds. */
#pragma once

#include <adwaita.h>

#include "app/lesson/lesson-controller.h"
#include "workspace/solve/form-attempt.h"

#define KL_TYPE_SCENE_CARDS (kl_scene_cards_get_type ())
G_DECLARE_FINAL_TYPE (KlSceneCards, kl_scene_cards, KL, SCENE_CARDS, AdwBin)

GtkWidget *kl_scene_cards_new (KlLessonController *controller);
/* Call whenever the problem changes. NULL takes the card away. It also tells the controller what Solve hides.
 */
void kl_scene_cards_show (KlSceneCards *self, KlFormAttempt *attempt);
