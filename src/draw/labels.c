#include "draw/labels.h"

#include "draw/shapes.h"

#define GAP 6.0
#define EDGE 3.0
#define RING_SPACING 13.0
#define N_CLEAR_RINGS 3

void
kl_draw_label (KlCanvas *canvas, KlLabel label)
{
  if (kl_canvas_conceals (canvas, label.text))
    label.text = NULL;
  if (canvas->is_ghost || (label.symbol == NULL && label.text == NULL) || !isfinite (label.at.x + label.at.y))
    return;

  /* A label for something far out of view would only mislead. */
  KlRect area = canvas->camera.area;
  double slack = label.is_minor ? 0 : 60;
  if (!kl_rect_contains (
          (KlRect){ area.left - slack, area.top - slack, area.right + slack, area.bottom + slack }, label.at))
    return;

  KlPendingLabel pending = { label,
                             kl_text_ref_layout (canvas->pango, label.symbol, label.text, label.font, 0) };
  pending.label.symbol = pending.label.text = NULL;
  g_array_append_val (canvas->labels, pending);
}

void
kl_draw_value (KlCanvas *canvas, KlLabel label, KlKind kind, double value)
{
  g_autofree char *amount = kl_kind_format (kind, value, canvas->notation);
  g_autofree char *text = label.text != NULL ? g_strjoin (" ", label.text, amount, NULL) : g_strdup (amount);

  label.text = text;
  kl_draw_label (canvas, label);
}

void
kl_canvas_avoid (KlCanvas *canvas, KlRect rect)
{
  if (!canvas->is_ghost)
    g_array_append_val (canvas->obstacles, rect);
}

void
kl_canvas_avoid_line (KlCanvas *canvas, KlPoint from, KlPoint to)
{
  if (!kl_clip_segment (canvas->camera.area, &from, &to))
    return;

  int n_pieces = (int) ceil (kl_point_distance (from, to) / 9);
  for (int i = 0; i < n_pieces; i++)
    kl_canvas_avoid (canvas, kl_rect_around (kl_point_mix (from, to, (i + 0.5) / n_pieces), 2, 2));
}

static gboolean
touches_any (GArray *rects, KlRect rect)
{
  for (guint i = 0; i < rects->len; i++)
    if (kl_rect_overlaps (g_array_index (rects, KlRect, i), rect))
      return TRUE;
  return FALSE;
}

static KlRect
get_spot (KlPoint at, KlPoint side, double gap, KlPoint size)
{
  double larger = MAX (MAX (fabs (side.x), fabs (side.y)), 1e-9);
  KlPoint centre = { at.x + side.x * gap + side.x / larger * size.x / 2,
                     at.y + side.y * gap + side.y / larger * size.y / 2 };

  return kl_rect_around (centre, size.x / 2, size.y / 2);
}

static KlRect
keep_inside (KlRect spot, KlRect area)
{
  double dx = MAX (area.left + EDGE - spot.left, 0) + MIN (area.right - EDGE - spot.right, 0);
  double dy = MAX (area.top + EDGE - spot.top, 0) + MIN (area.bottom - EDGE - spot.bottom, 0);

  return (KlRect){ spot.left + dx, spot.top + dy, spot.right + dx, spot.bottom + dy };
}

/* A busy scene has thousands of obstacles, and few of them are within a label's reach. */
static GArray *
new_obstacles_near (const KlCanvas *canvas, KlPoint at, KlPoint size)
{
  GArray *near = g_array_new (FALSE, FALSE, sizeof (KlRect));
  KlRect area = canvas->camera.area;
  double reach = GAP + EDGE + RING_SPACING * N_CLEAR_RINGS;
  KlRect around =
      kl_rect_around (kl_point (CLAMP (at.x, area.left, area.right), CLAMP (at.y, area.top, area.bottom)),
                      reach + size.x, reach + size.y);

  for (guint i = 0; i < canvas->obstacles->len; i++)
    if (kl_rect_overlaps (g_array_index (canvas->obstacles, KlRect, i), around))
      g_array_append_val (near, g_array_index (canvas->obstacles, KlRect, i));
  return near;
}

/* Fans out from the preferred side, nearer rings first; on the second pass it may cover drawing. */
static gboolean
find_spot (KlCanvas *canvas, const KlLabel *label, KlPoint size, KlRect *spot, gboolean *covers)
{
  static const double turns[] = { 0, 35, -35, 70, -70, 110, -110, 145, -145, 180 };
  KlRect area = canvas->camera.area;
  gboolean is_centred = label->side.x == 0 && label->side.y == 0;
  double heading = is_centred ? -G_PI_2 : atan2 (label->side.y, label->side.x);

  if (size.x > area.right - area.left - 2 * EDGE || size.y > area.bottom - area.top - 2 * EDGE)
    return FALSE;

  KlRect own =
      get_spot (label->at, is_centred ? label->side : kl_point (cos (heading), sin (heading)), GAP, size);
  *spot = keep_inside (own, area);
  if (label->is_minor)
    return fabs (spot->left - own.left) + fabs (spot->top - own.top) < GAP
           && !touches_any (canvas->written, *spot);
  if (is_centred && !touches_any (canvas->written, *spot))
    return TRUE;

  g_autoptr (GArray) obstacles = new_obstacles_near (canvas, label->at, size);
  for (int may_cover = FALSE; may_cover <= TRUE; may_cover++)
    for (int ring = 0; ring < (may_cover ? 2 : 1) * N_CLEAR_RINGS; ring++)
      for (guint i = 0; i < G_N_ELEMENTS (turns); i++)
        {
          double angle = heading + turns[i] * KL_DEGREE;

          *spot = keep_inside (
              get_spot (label->at, kl_point (cos (angle), sin (angle)), GAP + RING_SPACING * ring, size),
              area);
          *covers = may_cover;
          if (!touches_any (canvas->written, *spot) && (may_cover || !touches_any (obstacles, *spot)))
            return TRUE;
        }
  return FALSE;
}

static void
place (KlCanvas *canvas, const KlPendingLabel *pending)
{
  const KlLabel *label = &pending->label;
  KlPoint text = kl_text_get_size (pending->layout),
          padding = label->is_boxed ? kl_point (7, 3) : kl_point (2, -1.5);
  KlRect spot;
  gboolean covers = FALSE;

  if (!find_spot (canvas, label, kl_point_move (text, padding, 2), &spot, &covers))
    return;
  if (label->is_backed || covers)
    kl_draw_box (canvas, spot, 3, KL_INK_PAPER, 0.85);
  if (label->is_boxed)
    {
      kl_draw_box (canvas, spot, 6, KL_INK_PAPER, 0.92);
      kl_draw_box (canvas, spot, 6, KL_INK_GRID, 0.12);
    }
  kl_draw_layout (canvas, pending->layout, kl_point (spot.left + padding.x, spot.top + padding.y),
                  label->ink);
  g_array_append_val (canvas->written, spot);
}

void
kl_canvas_place_labels (KlCanvas *canvas)
{
  for (int minor = FALSE; minor <= TRUE; minor++)
    for (guint i = 0; i < canvas->labels->len; i++)
      {
        KlPendingLabel *pending = &g_array_index (canvas->labels, KlPendingLabel, i);

        if (pending->label.is_minor != minor)
          continue;
        place (canvas, pending);
        g_object_unref (pending->layout);
      }
  g_array_set_size (canvas->labels, 0);
  g_array_set_size (canvas->obstacles, 0);
}
