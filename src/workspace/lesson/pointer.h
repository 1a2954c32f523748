/* What pressing, dragging and scrolling on the canvas do to a lesson, and the same by keyboard. */
#pragma once

#include "workspace/lesson/lesson-state.h"

typedef enum
{
  KL_GRIP_NONE,
  KL_GRIP_HANDLE,
  KL_GRIP_TIME,
  KL_GRIP_VIEW
} KlGrip;

typedef struct
{
  KlLessonState *lesson_state;
  KlPoint size; /* of the canvas */
  KlGrip grip;
  KlHandle handle;
  KlPoint offset; /* from the pointer to the handle, or where a pan began */
  /* The cameras hold still during a drag; otherwise fitting would move the handle from under the pointer. */
  KlCamera scene, plots[KL_MAX_PLOTS];
} KlPointer;

/* A snapshot, with the cameras that a drag is holding. */
void kl_pointer_take_snapshot (const KlPointer *pointer, KlSnapshot *snapshot);
/* What a press at @pixel would take hold of. */
KlGrip kl_pointer_probe (const KlPointer *pointer, KlPoint pixel);
void kl_pointer_press (KlPointer *pointer, KlPoint pixel);
void kl_pointer_move (KlPointer *pointer, KlPoint pixel);
void kl_pointer_release (KlPointer *pointer);
/* A double click at @pixel, which on a graph enlarges it or puts it back; or with NULL Enter on the selected
 * handle. */
void kl_pointer_activate (KlPointer *pointer, const KlPoint *pixel);

/* Keeps the point under @pixel still; with NULL, the middle. */
void kl_pointer_zoom (KlPointer *pointer, double doublings, const KlPoint *pixel);
void kl_pointer_pan (KlPointer *pointer, KlPoint pixels);
void kl_pointer_fit (KlPointer *pointer);
void kl_pointer_show_tape (KlPointer *pointer, gboolean shown);

/* Selects each handle in turn, and then none. */
void kl_pointer_select_next (KlPointer *pointer);
/* Translated; NULL where no handle is selected. */
const char *kl_pointer_get_selected_label (const KlPointer *pointer);
void kl_pointer_deselect (KlPointer *pointer);
/* Moves the selected handle. A live one stays held until it is deselected. */
void kl_pointer_nudge (KlPointer *pointer, KlPoint pixels);
