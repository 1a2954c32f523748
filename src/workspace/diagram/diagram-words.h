/* What is said beside a learner's diagram, and in its place to a screen reader. All of it is translated. */
#pragma once

#include "workspace/diagram/diagram-editor.h"

typedef enum
{
  KL_REMARK_GUIDE,
  KL_REMARK_FAULT,
  KL_REMARK_SUCCESS,
} KlDiagramRemarkKind;

/* "Draw the forces on the crate" */
char *kl_diagram_editor_dup_title (const KlDiagramEditor *editor);
/* "m₂" */
const char *kl_diagram_editor_get_body_name (const KlDiagramEditor *editor, int body);
/* The one thing that is most worth saying now. */
const char *kl_diagram_editor_get_remark (const KlDiagramEditor *editor, KlDiagramRemarkKind *kind);
/* How many forces are missing; NULL where that is not worth saying. */
char *kl_diagram_editor_dup_count (const KlDiagramEditor *editor);
/* The chosen arrow, the remarks, and then the other arrows. */
char *kl_diagram_editor_dup_description (const KlDiagramEditor *editor);
