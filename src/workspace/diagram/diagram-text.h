/* What a learner has drawn, as one line of text to store:
 *
 *   body 1, weight 270, normal 120 0.8, friction, body 2, tension 90, body 1, seen, folded
 *
 * An arrow has its kind, then its degrees anticlockwise from +x, then any length. One with no direction is
 * yet to be pointed. It belongs to the last body that was named, and that is also the one in view at the end.
 */
#pragma once

#include "workspace/diagram/diagram-editor.h"

char *kl_diagram_editor_dup_text (const KlDiagramEditor *editor);
/* Replaces all that the learner did; NULL is an empty text. Where it fails, nothing changes. */
gboolean kl_diagram_editor_read_text (KlDiagramEditor *editor, const char *text, GError **error);
