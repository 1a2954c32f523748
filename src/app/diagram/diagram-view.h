/* The drawing area of a learner's free-body diagram, with its pointer and keys. */
#pragma once

#include <gtk/gtk.h>

#include "workspace/diagram/diagram-editor.h"

#define KL_TYPE_DIAGRAM_VIEW (kl_diagram_view_get_type ())
G_DECLARE_FINAL_TYPE (KlDiagramView, kl_diagram_view, KL, DIAGRAM_VIEW, GtkDrawingArea)

/* Signal "edited": it has changed the editor. */

/* @editor must outlive the view, or be replaced by NULL. */
void kl_diagram_view_set_editor (KlDiagramView *self, KlDiagramEditor *editor);
