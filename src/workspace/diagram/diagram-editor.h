/* A learner's free-body diagrams of one problem, as they are being drawn. A plain value, which starts all
 * zero. */
#pragma once

#include "lessons/drawn-diagram.h"

typedef enum
{
  KL_DIAGRAM_UNFINISHED,
  KL_DIAGRAM_WRONG,
  KL_DIAGRAM_RIGHT,
  KL_DIAGRAM_SHOWN, /* the true diagram is in its place */
} KlDiagramStatus;

typedef enum
{
  KL_FOLD_UNCHOSEN,
  KL_FOLD_OPEN,
  KL_FOLD_FOLDED,
} KlDiagramFold;

typedef struct
{
  KlDiagramKey key; /* the last that there was */
  gboolean has_key; /* it is the present problem's */
  KlBodyFigure figure;
  KlArrows drawn[KL_MAX_BODIES];
  int body;
  gboolean keeps_to_body;
  int chosen;       /* the arrow that is edited, where the body has any */
  gboolean is_held; /* that arrow has been moved, and is yet to be put down */
  gboolean shows_key, has_shown_key;
  KlDiagramFold fold;

  /* Of a drag. */
  KlArrow grabbed;
  gboolean has_turned;
} KlDiagramEditor;

/* @key is NULL while the problem has none. The arrows stay, unless it is another model's. */
void kl_diagram_editor_set_key (KlDiagramEditor *editor, const KlDiagramKey *key);
/* Forgets all that the learner did. */
void kl_diagram_editor_clear (KlDiagramEditor *editor);

/* All of the following need a key. */
static inline const KlDiagramBody *
kl_diagram_editor_get_body (const KlDiagramEditor *editor)
{
  return &editor->key.bodies[editor->body];
}

static inline const KlArrows *
kl_diagram_editor_get_arrows (const KlDiagramEditor *editor)
{
  return &editor->drawn[editor->body];
}

/* NULL where there is none, or the true diagram is shown. */
const KlArrow *kl_diagram_editor_get_chosen (const KlDiagramEditor *editor);
KlDiagramVerdict kl_diagram_editor_judge (const KlDiagramEditor *editor);
KlDiagramStatus kl_diagram_editor_get_status (const KlDiagramEditor *editor);
/* Until every diagram that is asked for is right, or the true one has been shown. */
gboolean kl_diagram_editor_hides_forces (const KlDiagramEditor *editor);

void kl_diagram_editor_choose_body (KlDiagramEditor *editor, int body);
void kl_diagram_editor_show_key (KlDiagramEditor *editor, gboolean shows);
/* A new arrow is chosen, and waits to be pointed. FALSE where there are KL_MAX_ARROWS already. */
gboolean kl_diagram_editor_add (KlDiagramEditor *editor, KlArrowKind kind);
/* It counts round, so that −1 is the last. */
void kl_diagram_editor_choose (KlDiagramEditor *editor, int arrow);

/* These act on the chosen arrow, if there is one. Moving it lifts it, and it is not judged until it is put
 * down. */
void kl_diagram_editor_remove (KlDiagramEditor *editor);
/* Anticlockwise for a @way of 1: to the next direction that means something, or else by a few degrees. */
void kl_diagram_editor_turn (KlDiagramEditor *editor, int way, gboolean is_fine);
void kl_diagram_editor_lengthen (KlDiagramEditor *editor, int way);
void kl_diagram_editor_put_down (KlDiagramEditor *editor);

/* Chooses the arrow at @pixel. Anywhere else it takes one that is yet to be pointed. FALSE where there is
 * neither. */
gboolean kl_diagram_editor_grab (KlDiagramEditor *editor, const KlCamera *camera, KlPoint pixel);
/* A drag along the arrow sizes it. One that turns it leaves its length alone, so that nobody sizes by
 * accident. */
void kl_diagram_editor_drag (KlDiagramEditor *editor, const KlCamera *camera, KlPoint from, KlPoint to);
/* KL_NO_ARROW where none is near. */
int kl_diagram_editor_find_arrow (const KlDiagramEditor *editor, const KlCamera *camera, KlPoint pixel);
