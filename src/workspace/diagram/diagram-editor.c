#include "workspace/diagram/diagram-editor.h"

#include "workspace/diagram/snapping.h"

/* In pixels. */
#define TIP_REACH 18
#define SHAFT_REACH 9
#define DEAD_CENTRE 8
#define LEAST_DRAG 4

#define FINE_TURN (5 * KL_DEGREE)
#define LEAST_TURN (20 * KL_DEGREE)
#define LENGTH_STEP 0.1

void
kl_diagram_editor_clear (KlDiagramEditor *editor)
{
  *editor = (KlDiagramEditor){ editor->key, editor->has_key, editor->figure,
                               .body = editor->keeps_to_body ? editor->body : 0,
                               .keeps_to_body = editor->keeps_to_body };
}

void
kl_diagram_editor_set_key (KlDiagramEditor *editor, const KlDiagramKey *key)
{
  editor->has_key = key != NULL;
  if (key == NULL)
    return;
  if (editor->key.model != NULL && editor->key.model != key->model)
    kl_diagram_editor_clear (editor);
  editor->key = *key;
  if (editor->body >= key->n_bodies)
    kl_diagram_editor_choose_body (editor, 0);
}

const KlArrow *
kl_diagram_editor_get_chosen (const KlDiagramEditor *editor)
{
  const KlArrows *arrows = kl_diagram_editor_get_arrows (editor);

  return arrows->count > 0 && !editor->shows_key ? &arrows->of[editor->chosen] : NULL;
}

/* NULL where none is chosen. */
static KlArrow *
lift (KlDiagramEditor *editor)
{
  if (kl_diagram_editor_get_chosen (editor) == NULL)
    return NULL;

  KlArrow *arrow = &editor->drawn[editor->body].of[editor->chosen];
  arrow->is_placed = FALSE;
  editor->is_held = TRUE;
  return arrow;
}

void
kl_diagram_editor_put_down (KlDiagramEditor *editor)
{
  if (editor->is_held)
    editor->drawn[editor->body].of[editor->chosen].is_placed = TRUE;
  editor->is_held = FALSE;
}

KlDiagramVerdict
kl_diagram_editor_judge (const KlDiagramEditor *editor)
{
  return kl_diagram_judge (kl_diagram_editor_get_body (editor), kl_diagram_editor_get_arrows (editor));
}

KlDiagramStatus
kl_diagram_editor_get_status (const KlDiagramEditor *editor)
{
  KlDiagramVerdict verdict = kl_diagram_editor_judge (editor);

  if (editor->shows_key)
    return KL_DIAGRAM_SHOWN;
  if (verdict.is_right)
    return KL_DIAGRAM_RIGHT;
  return verdict.n_wrong > 0 || verdict.size_fault != KL_FAULT_NONE ? KL_DIAGRAM_WRONG
                                                                    : KL_DIAGRAM_UNFINISHED;
}

gboolean
kl_diagram_editor_hides_forces (const KlDiagramEditor *editor)
{
  for (int i = 0; i < editor->key.n_bodies && !editor->has_shown_key; i++)
    if ((i == editor->body || !editor->keeps_to_body)
        && !kl_diagram_judge (&editor->key.bodies[i], &editor->drawn[i]).is_right)
      return TRUE;
  return FALSE;
}

void
kl_diagram_editor_choose (KlDiagramEditor *editor, int arrow)
{
  int count = kl_diagram_editor_get_arrows (editor)->count;

  kl_diagram_editor_put_down (editor);
  editor->chosen = count > 0 ? (arrow + count) % count : 0;
}

void
kl_diagram_editor_choose_body (KlDiagramEditor *editor, int body)
{
  kl_diagram_editor_put_down (editor);
  editor->body = body;
  editor->shows_key = FALSE;
  kl_diagram_editor_choose (editor, -1);
}

void
kl_diagram_editor_show_key (KlDiagramEditor *editor, gboolean shows)
{
  kl_diagram_editor_put_down (editor);
  editor->shows_key = shows;
  editor->has_shown_key |= shows;
}

gboolean
kl_diagram_editor_add (KlDiagramEditor *editor, KlArrowKind kind)
{
  KlArrows *arrows = &editor->drawn[editor->body];

  kl_diagram_editor_show_key (editor, FALSE);
  if (arrows->count == KL_MAX_ARROWS)
    return FALSE;
  arrows->of[arrows->count] =
      (KlArrow){ kind, kl_snap_find_vacant (kl_diagram_editor_get_body (editor), arrows), 1 };
  editor->chosen = arrows->count++;
  return TRUE;
}

void
kl_diagram_editor_remove (KlDiagramEditor *editor)
{
  KlArrows *arrows = &editor->drawn[editor->body];

  if (kl_diagram_editor_get_chosen (editor) == NULL)
    return;
  editor->is_held = FALSE;
  arrows->count--;
  for (int i = editor->chosen; i < arrows->count; i++)
    arrows->of[i] = arrows->of[i + 1];
  kl_diagram_editor_choose (editor, -1);
}

void
kl_diagram_editor_turn (KlDiagramEditor *editor, int way, gboolean is_fine)
{
  KlArrow *arrow = lift (editor);

  if (arrow != NULL)
    arrow->direction = is_fine ? arrow->direction + way * FINE_TURN
                               : kl_snap_next_direction (kl_diagram_editor_get_body (editor), arrow->kind,
                                                         arrow->direction, way);
}

void
kl_diagram_editor_lengthen (KlDiagramEditor *editor, int way)
{
  KlArrow *arrow = lift (editor);

  if (arrow != NULL)
    arrow->length = CLAMP ((round (arrow->length / LENGTH_STEP) + way) * LENGTH_STEP, KL_ARROW_SHORTEST,
                           KL_ARROW_LONGEST);
}

static double
get_distance (KlSegment shaft, KlPoint pixel)
{
  KlPoint along = kl_point_towards (shaft.from, shaft.to);
  double reach = (pixel.x - shaft.from.x) * along.x + (pixel.y - shaft.from.y) * along.y;

  return kl_point_distance (
      pixel, kl_point_move (shaft.from, along, CLAMP (reach, 0, kl_point_distance (shaft.from, shaft.to))));
}

int
kl_diagram_editor_find_arrow (const KlDiagramEditor *editor, const KlCamera *camera, KlPoint pixel)
{
  const KlArrows *arrows = kl_diagram_editor_get_arrows (editor);
  double least = 1;
  int nearest = KL_NO_ARROW;

  for (int i = 0; i < arrows->count && !editor->shows_key; i++)
    {
      KlSegment shaft = kl_diagram_place_arrow (camera, arrows, i);
      double distance =
          fmin (kl_point_distance (shaft.to, pixel) / TIP_REACH, get_distance (shaft, pixel) / SHAFT_REACH);

      if (distance <= least)
        {
          least = distance;
          nearest = i;
        }
    }
  return nearest;
}

gboolean
kl_diagram_editor_grab (KlDiagramEditor *editor, const KlCamera *camera, KlPoint pixel)
{
  const KlArrow *waiting = kl_diagram_editor_get_chosen (editor);
  int arrow = kl_diagram_editor_find_arrow (editor, camera, pixel);

  /* A new arrow may be meant to lie beside an old one. */
  if (waiting != NULL && !waiting->is_placed && !editor->is_held)
    arrow = editor->chosen;
  if (arrow == KL_NO_ARROW)
    return FALSE;
  kl_diagram_editor_choose (editor, arrow);
  editor->grabbed = editor->drawn[editor->body].of[arrow];
  editor->has_turned = !editor->grabbed.is_placed;
  kl_diagram_editor_drag (editor, camera, pixel, pixel);
  return TRUE;
}

void
kl_diagram_editor_drag (KlDiagramEditor *editor, const KlCamera *camera, KlPoint from, KlPoint to)
{
  const KlArrow *grabbed = &editor->grabbed;
  KlPoint start = kl_camera_unproject (camera, from), at = kl_camera_unproject (camera, to);
  double direction = atan2 (at.y, at.x), reach = hypot (at.x, at.y);

  if (reach * camera->scale.x < DEAD_CENTRE
      || (!editor->is_held && !editor->has_turned && kl_point_distance (from, to) < LEAST_DRAG))
    return;

  KlArrow *arrow = lift (editor);
  if (arrow == NULL)
    return;

  double turn = kl_angle_between (direction, atan2 (start.y, start.x)),
         growth = reach - hypot (start.x, start.y);
  editor->has_turned |= turn > LEAST_TURN;
  *arrow = (KlArrow){ grabbed->kind, grabbed->direction, grabbed->length };
  /* On a gentle slope, a slight turn is all that it takes to go from the vertical to the normal. */
  if (editor->has_turned || reach * turn > fabs (growth))
    arrow->direction = kl_snap_direction (kl_diagram_editor_get_body (editor), grabbed->kind, direction);
  else
    arrow->length =
        kl_snap_length (kl_diagram_editor_get_arrows (editor), editor->chosen, grabbed->length + growth);
}
