/* A bench with the GLib timeout that drives it, and the signals that its widgets follow. */
#pragma once

#include <glib-object.h>

#include "workspace/lesson/pointer.h"

#define KL_TYPE_DESK (kl_desk_get_type ())
G_DECLARE_FINAL_TYPE (KlDesk, kl_desk, KL, DESK, GObject)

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

/* Signals:
 *   "edited"   the parameters, the notation, the panel or what is hidden changed
 *   "moved"    anything that is drawn changed
 *   "explored" the scene was changed by something other than solving
 *   "panel-changed" another panel is in view, and may put up its own scene before "edited" follows */

KlDesk *kl_desk_new (const KlLesson *lesson);
KlBench *kl_desk_get_bench (KlDesk *self);
KlPointer *kl_desk_get_pointer (KlDesk *self);

/* Call after changing the bench. */
void kl_desk_update (KlDesk *self);
/* The same, for a change made by a solved problem. */
void kl_desk_update_solved (KlDesk *self);
/* The same, for one keystroke in its givens, which the signals' handlers can tell by the next function. */
void kl_desk_update_typed (KlDesk *self);
gboolean kl_desk_is_following_key (KlDesk *self);
/* The timeout exists only while the desk is in view and playing. */
void kl_desk_set_in_view (KlDesk *self, gboolean in_view);
void kl_desk_set_notation (KlDesk *self, KlNotation notation);

/* Each panel says what it wants hidden, at any time. The scene obeys the one that is in view. */
void kl_desk_set_hiding (KlDesk *self, KlPanel panel, KlHiding hiding);
KlHiding kl_desk_get_hiding (KlDesk *self, KlPanel panel);
void kl_desk_set_panel (KlDesk *self, KlPanel panel);
KlPanel kl_desk_get_panel (KlDesk *self);

void kl_desk_toggle_play (KlDesk *self);
void kl_desk_step (KlDesk *self, int direction);
void kl_desk_reset (KlDesk *self);
/* With kl_bench_undo or kl_bench_redo. */
void kl_desk_travel (KlDesk *self, gboolean (*travel) (KlBench *bench));
/* Calls @callback (@object) on @signal for as long as @object lives. */
void kl_desk_follow (KlDesk *self, const char *signal, GCallback callback, gpointer object);
