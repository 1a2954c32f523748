/* A lesson state with the GLib timeout that drives it, and the signals that its widgets follow. */
#pragma once

#include <gtk/gtk.h>

#include "workspace/lesson/pointer.h"

#define KL_TYPE_LESSON_CONTROLLER (kl_lesson_controller_get_type ())
G_DECLARE_FINAL_TYPE (KlLessonController, kl_lesson_controller, KL, LESSON_CONTROLLER, GObject)

/* What stands beside the scene. */
typedef enum
{
  KL_PANEL_LEARN,
  KL_PANEL_EXPLORE,
  KL_PANEL_SOLVE,
  KL_PANEL_PRACTISE,
  KL_PANEL_PRESENTER, /* takes the side panel's place on a projector */
  KL_N_PANELS
} KlPanel;

/* What follows a playing run at one "moved", besides the scene. With no GPU, a frame costs as much as the box
 * around all that GTK repaints, so widgets that lie far apart take turns. */
typedef enum
{
  KL_TURN_ALL,
  KL_TURN_SCENE, /* nothing else */
  KL_TURN_PLAYHEAD,
  KL_TURN_READOUTS
} KlTurn;

/* Signals:
 *   "edited"   the parameters, the notation, the panel or what is hidden changed
 *   "moved"    anything that is drawn changed
 *   "explored" the scene was changed by something other than solving
 *   "card-changed" another card, or none, is to lie over the scene
 *   "panel-changed" another panel is in view, and may put up its own scene before "edited" follows */

KlLessonController *kl_lesson_controller_new (const KlLesson *lesson);
KlLessonState *kl_lesson_controller_get_lesson_state (KlLessonController *self);
KlPointer *kl_lesson_controller_get_pointer (KlLessonController *self);

/* Call after changing the lesson state. */
void kl_lesson_controller_update (KlLessonController *self);
/* The same, for a change made by a solved problem. */
void kl_lesson_controller_update_solved (KlLessonController *self);
gboolean kl_lesson_controller_has_turn (KlLessonController *self, KlTurn turn);
/* The timeout exists only while the controller is in view and playing. */
void kl_lesson_controller_set_in_view (KlLessonController *self, gboolean in_view);
void kl_lesson_controller_set_notation (KlLessonController *self, KlNotation notation);

/* Each panel says what it wants hidden, at any time. The scene obeys the one that is in view. */
void kl_lesson_controller_set_hiding (KlLessonController *self, KlPanel panel, KlHiding hiding);
KlHiding kl_lesson_controller_get_hiding (KlLessonController *self, KlPanel panel);
/* A panel's @card lies over the scene while that panel is in view and the card is visible. It gets its
 * natural size, or all the room where it expands. The controller takes a reference; NULL takes the card away.
 */
void kl_lesson_controller_set_card (KlLessonController *self, KlPanel panel, GtkWidget *card);
/* That of the panel in view, or NULL. */
GtkWidget *kl_lesson_controller_get_card (KlLessonController *self);
void kl_lesson_controller_set_panel (KlLessonController *self, KlPanel panel);
KlPanel kl_lesson_controller_get_panel (KlLessonController *self);

void kl_lesson_controller_toggle_play (KlLessonController *self);
void kl_lesson_controller_step (KlLessonController *self, int direction);
void kl_lesson_controller_reset (KlLessonController *self);
/* With kl_lesson_state_undo or kl_lesson_state_redo. */
void kl_lesson_controller_travel (KlLessonController *self, gboolean (*travel) (KlLessonState *lesson_state));
/* Calls @callback (@object) on @signal for as long as @object lives. */
void kl_lesson_controller_follow (KlLessonController *self, const char *signal, GCallback callback,
                                  gpointer object);
