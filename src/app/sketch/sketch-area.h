/* The axes that a learner sketches on, by pointer or by keyboard. */
#pragma once

#include <gtk/gtk.h>

#include "physics/sketch/verdict.h"
#include "workspace/sketch/sketch-editor.h"

#define KL_TYPE_SKETCH_AREA (kl_sketch_area_get_type ())
G_DECLARE_FINAL_TYPE (KlSketchArea, kl_sketch_area, KL, SKETCH_AREA, GtkDrawingArea)

/* Signals:
 *   "changed"       the sketch was edited
 *   "submitted"     Enter was pressed
 *   "doubled-back"  a line was drawn both ways in time, and was dropped */

/* Starts a blank sketch. @task is borrowed. */
void kl_sketch_area_set_task (KlSketchArea *self, const KlGraphTask *task);
const KlSketchEditor *kl_sketch_area_get_editor (KlSketchArea *self);
/* As kl_sketch_editor_read (), with no signal. */
void kl_sketch_area_read (KlSketchArea *self, const char *text);
void kl_sketch_area_clear (KlSketchArea *self);
/* Marks the parts at fault, until the next edit. */
void kl_sketch_area_mark (KlSketchArea *self, KlSketchVerdict verdict);
/* Draws the true graph too, until the next task. */
void kl_sketch_area_show_truth (KlSketchArea *self);
