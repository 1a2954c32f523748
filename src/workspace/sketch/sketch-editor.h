/* A sketch as it is shaped point by point. Each part has three points, and two that lie on each other at the
 * border of two parts move as one. A plain value. */
#pragma once

#include "draw/camera.h"
#include "physics/sketch/graph-task.h"

typedef enum
{
  KL_PLACE_START,
  KL_PLACE_MIDDLE,
  KL_PLACE_END,
  KL_N_PLACES
} KlSketchPlace;

typedef struct
{
  int part;
  KlSketchPlace place;
} KlSketchPoint;

typedef struct
{
  KlGraphLine line;
  KlGraphKind kind;
  KlSketchPoint chosen;
  gboolean is_tied; /* the chosen point lay on its neighbour when it was chosen */
} KlSketchEditor;

/* The line starts along the axis. */
void kl_sketch_editor_init (KlSketchEditor *editor, const KlGraphTask *task);
/* Its time and height. */
KlPoint kl_sketch_editor_locate (const KlSketchEditor *editor, KlSketchPoint point);

void kl_sketch_editor_choose (KlSketchEditor *editor, KlSketchPoint point);
/* @direction is 1 or −1. It stays at either end. */
void kl_sketch_editor_choose_next (KlSketchEditor *editor, int direction);
/* The point within reach of @pixel, if there is one. */
gboolean kl_sketch_editor_pick (const KlSketchEditor *editor, const KlCamera *camera, KlPoint pixel,
                                KlSketchPoint *point);

/* These move the chosen point. A middle bends a graph of position, and lifts its whole part in the others.
 * With
 * @is_shifted it does the other thing, and an end leaves its neighbour behind. A drag clings to zero, to
 * level and to straight. */
void kl_sketch_editor_drag (KlSketchEditor *editor, double height, gboolean is_shifted);
void kl_sketch_editor_nudge (KlSketchEditor *editor, int direction, gboolean is_shifted);

/* For a screen reader: the chosen point, and then the whole line. */
char *kl_sketch_editor_describe (const KlSketchEditor *editor);

/* Three whole numbers for each part. A text that does not fit changes nothing. */
char *kl_sketch_editor_dup_text (const KlSketchEditor *editor);
gboolean kl_sketch_editor_read (KlSketchEditor *editor, const char *text);
