#include "lessons/clearance.h"

/* In pixels. */
#define STEP 16
#define LEAST_WIDTH 230
#define LEAST_HEIGHT 130
#define BESIDE_THE_CARD 90
#define ON_THE_RAMP 64 /* for a body and its label */

static gboolean
is_clear (const KlFraming *framing, const KlCamera *camera, KlRect card)
{
  KlPoint foot = kl_camera_project (camera, framing->bounds.min_x, framing->bounds.min_y);
  KlPoint top = kl_camera_project (camera, framing->bounds.max_x, framing->bounds.max_y);
  KlPoint along = kl_point_towards (foot, top);

  if (foot.x - framing->padding.left >= card.right || top.y - framing->padding.top >= card.bottom)
    return TRUE;
  return framing->is_wedge
         && (card.right - foot.x) * along.y - (card.bottom - foot.y) * along.x >= ON_THE_RAMP;
}

/* Widens @padding by @step at a time. Returns how large the scene then is, or 0 where it finds no room. */
static double
make_way (const KlFraming *framing, KlRect area, KlRect card, KlPoint step, KlRect *padding)
{
  *padding = framing->padding;
  while (area.right - area.left - (padding->left - framing->padding.left) >= LEAST_WIDTH
         && area.bottom - area.top - (padding->top - framing->padding.top) >= LEAST_HEIGHT
         && padding->left + padding->right + STEP < area.right - area.left
         && padding->top + padding->bottom + STEP < area.bottom - area.top)
    {
      KlCamera camera = kl_camera_fit (area, *padding, framing->bounds, framing->stretches);

      if (is_clear (framing, &camera, card))
        return camera.scale.x * camera.scale.y;
      padding->left += step.x;
      padding->top += step.y;
    }
  return 0;
}

/* A body that only rises and falls stays in view, even if what is drawn to its right does not. */
static KlRect
pad_upright_line (KlRect padding, KlRect area, KlRect card)
{
  double width = area.right - area.left;

  padding.left =
      MAX (padding.left, MIN (card.right - area.left + BESIDE_THE_CARD, width - BESIDE_THE_CARD / 2.0));
  padding.right = MIN (padding.right, width - padding.left - 1);
  return padding;
}

KlRect
kl_framing_pad_beside (const KlFraming *framing, KlRect area, KlRect card)
{
  if (framing->is_upright && !framing->is_diagram && framing->bounds.min_x == framing->bounds.max_x)
    return pad_upright_line (framing->padding, area, card);

  KlRect beside, below;
  double size_beside = make_way (framing, area, card, kl_point (STEP, 0), &beside);
  double size_below = make_way (framing, area, card, kl_point (0, STEP), &below);

  if (size_beside == 0 && size_below == 0)
    return framing->padding;
  /* An upright scene needs its height more than its width. */
  return size_beside >= size_below || (framing->is_upright && size_beside > 0) ? beside : below;
}
