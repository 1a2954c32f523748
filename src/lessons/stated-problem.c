#include "lessons/stated-problem.h"

#include "draw/stroke.h"

#define LINE_SPACING 24

static KlMask
get_stated (const KlFrame *frame)
{
  return frame->problem != NULL ? frame->problem->givens.known | frame->problem->asked : 0;
}

/* KL_NO_QUANTITY where it is not stated. */
static int
find_stated (const KlFrame *frame, const char *name)
{
  int quantity =
      frame->problem != NULL ? kl_model_find_quantity (frame->problem->model, name) : KL_NO_QUANTITY;

  return quantity != KL_NO_QUANTITY && kl_mask_has (get_stated (frame), quantity) ? quantity : KL_NO_QUANTITY;
}

gboolean
kl_frame_states (const KlFrame *frame, const char *name)
{
  return find_stated (frame, name) != KL_NO_QUANTITY;
}

static void
draw_quantity (const KlStatedProblem *problem, KlCanvas *canvas, int quantity, KlLabel label)
{
  const KlQuantity *row = &problem->model->quantities[quantity];
  gboolean is_given = kl_values_know (&problem->givens, quantity);
  g_autofree char *amount = is_given ? kl_kind_format_short (row->kind, problem->givens.of[quantity].value,
                                                             (KlNotation){ canvas->notation.system, 4 })
                                     : g_strdup ("?");
  g_autofree char *text = g_strconcat ("= ", amount, NULL);

  label.symbol = row->symbol;
  label.text = text;
  label.ink = is_given ? KL_INK_TEXT : KL_INK_ASKED;
  label.font = KL_FONT_MATH;
  label.is_given = TRUE;
  kl_draw_label (canvas, label);
  canvas->stated |= KL_BIT (quantity);
}

gboolean
kl_draw_stated (const KlFrame *frame, KlCanvas *canvas, const char *name, KlLabel label)
{
  int quantity = find_stated (frame, name);

  if (quantity != KL_NO_QUANTITY)
    draw_quantity (frame->problem, canvas, quantity, label);
  return quantity != KL_NO_QUANTITY;
}

gboolean
kl_draw_stated_length (const KlFrame *frame, KlCanvas *canvas, const char *name, KlPoint from, KlPoint to,
                       KlPoint side)
{
  KlPoint middle = kl_point_mix (from, to, 0.5);

  if (!kl_draw_stated (frame, canvas, name, (KlLabel){ middle, side }))
    return FALSE;
  kl_draw_arrow (canvas, middle, from, (KlPen){ KL_INK_TEXT, 1.3 });
  kl_draw_arrow (canvas, middle, to, (KlPen){ KL_INK_TEXT, 1.3 });
  return TRUE;
}

gboolean
kl_draw_stated_angle (const KlFrame *frame, KlCanvas *canvas, const char *name, KlPoint vertex, double radius,
                      double start, double sweep)
{
  KlPoint outward = { cos (start + sweep / 2), -sin (start + sweep / 2) };

  if (!kl_rect_contains (kl_canvas_get_reach (canvas), vertex)
      || !kl_draw_stated (frame, canvas, name, (KlLabel){ kl_point_move (vertex, outward, radius), outward }))
    return FALSE;
  kl_canvas_set_pen (canvas, (KlPen){ KL_INK_TEXT, 1.3 });
  cairo_arc (canvas->cr, vertex.x, vertex.y, radius, -MAX (start, start + sweep),
             -MIN (start, start + sweep));
  kl_canvas_stroke (canvas);
  return TRUE;
}

void
kl_draw_other_stated (const KlFrame *frame, KlCanvas *canvas)
{
  KlPoint at = { canvas->camera.area.left + 8, canvas->camera.area.top + LINE_SPACING };

  for (KlMask rest = get_stated (frame) & ~canvas->stated; rest != 0; rest &= rest - 1)
    {
      draw_quantity (frame->problem, canvas, kl_mask_first (rest), (KlLabel){ at, KL_RIGHT });
      at.y += LINE_SPACING;
    }
}
