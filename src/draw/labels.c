#include "draw/labels.h"

#include "draw/stroke.h"

#define GAP 6.0
#define EDGE 3.0
#define RING_SPACING 13.0
#define N_CLEAR_RINGS 3

typedef struct
{
  KlLabel label; /* without its strings */
  PangoLayout *layout;
} PendingLabel;

void
kl_draw_label (KlCanvas *canvas, KlLabel label)
{
  if (!label.is_given && kl_canvas_conceals (canvas, label.text))
    label.text = NULL;
  if (canvas->is_ghost || (label.symbol == NULL && label.text == NULL) || !isfinite (label.at.x + label.at.y))
    return;

  /* A label for something far out of view would only mislead. */
  if (!kl_rect_contains (kl_rect_grow (canvas->camera.area, label.is_minor ? 0 : 60), label.at))
    return;

  PendingLabel pending = { label,
                           kl_text_ref_layout (canvas->pango, label.symbol, label.text, label.font, 0) };
  pending.label.symbol = pending.label.text = NULL;
  g_ptr_array_add (canvas->labels, g_memdup2 (&pending, sizeof pending));
}

void
kl_draw_tick_label (KlCanvas *canvas, KlPoint at, KlPoint side, const char *text)
{
  kl_draw_label (canvas, (KlLabel){ at, side, NULL, text, KL_INK_MUTED, KL_FONT_SMALL, .is_minor = TRUE });
}

void
kl_draw_caption (KlCanvas *canvas, KlPoint at, KlPoint side, const char *text, KlInk ink)
{
  kl_draw_label (canvas, (KlLabel){ at, side, NULL, text, ink, KL_FONT_SMALL_STRONG });
}

void
kl_draw_value (KlCanvas *canvas, KlLabel label, KlKind kind, double value)
{
  g_autofree char *amount = kl_kind_format (kind, value, canvas->notation);
  g_autofree char *text = label.text != NULL ? g_strjoin (" ", label.text, amount, NULL) : g_strdup (amount);

  label.text = text;
  kl_draw_label (canvas, label);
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
place (KlCanvas *canvas, const PendingLabel *pending)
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
        PendingLabel *pending = canvas->labels->pdata[i];

        if (pending->label.is_minor != minor)
          continue;
        place (canvas, pending);
        g_object_unref (pending->layout);
      }
  g_ptr_array_set_size (canvas->labels, 0);
  g_array_set_size (canvas->obstacles, 0);
}

void
kl_canvas_end (KlCanvas *canvas)
{
  kl_canvas_place_labels (canvas);
  cairo_restore (canvas->cr);
}

void
kl_draw_vector (KlCanvas *canvas, KlPoint from, KlPoint pixels, KlPen pen, const char *symbol, KlKind kind,
                double value)
{
  KlPoint tip = { from.x + pixels.x, from.y - pixels.y };
  gboolean has_direction = kl_point_distance (from, tip) >= 1;

  kl_draw_arrow (canvas, from, tip, pen);
  kl_draw_value (canvas,
                 (KlLabel){ tip, has_direction ? kl_point_towards (from, tip) : KL_RIGHT, symbol, NULL,
                            pen.ink, KL_FONT_MATH },
                 kind, value);
}

void
kl_draw_positive_direction (KlCanvas *canvas, KlPoint centre, KlPoint direction)
{
  KlPoint tail = kl_point_move (centre, direction, -22), tip = kl_point_move (centre, direction, 22);

  kl_draw_arrow (canvas, tail, tip, (KlPen){ KL_INK_MUTED, 2 });
  kl_draw_label (canvas, (KlLabel){ tip, direction, NULL, "+", KL_INK_MUTED, KL_FONT_MATH });
}

void
kl_draw_dimension (KlCanvas *canvas, KlPoint from, KlPoint to, KlLabel label, double length)
{
  KlPoint middle = kl_point_mix (from, to, 0.5);

  kl_draw_arrow (canvas, middle, from, (KlPen){ label.ink, 1.3 });
  kl_draw_arrow (canvas, middle, to, (KlPen){ label.ink, 1.3 });
  if (!kl_clip_segment (canvas->camera.area, &from, &to))
    return;
  label.at = kl_point_mix (from, to, 0.5);
  kl_draw_value (canvas, label, KL_KIND_LENGTH, length);
}

void
kl_draw_angle (KlCanvas *canvas, KlPoint vertex, double radius, double start, double sweep)
{
  KlPoint outward = { cos (start + sweep / 2), -sin (start + sweep / 2) };
  g_autofree char *size = kl_kind_format_short (KL_KIND_ANGLE, sweep, canvas->notation);

  if (!kl_rect_contains (kl_canvas_get_reach (canvas), vertex))
    return;
  kl_canvas_set_pen (canvas, (KlPen){ KL_INK_MUTED, 1.4 });
  cairo_arc (canvas->cr, vertex.x, vertex.y, radius, -MAX (start, start + sweep),
             -MIN (start, start + sweep));
  kl_canvas_stroke (canvas);
  kl_draw_label (canvas, (KlLabel){ kl_point_move (vertex, outward, radius), outward, NULL, size, KL_INK_TEXT,
                                    KL_FONT_STRONG });
}
