#include "draw/labels.h"

#include "draw/label-spot.h"
#include "draw/paint.h"

#define BACKING_OPACITY 0.95
#define LIT_OPACITY 0.25
/* Of a dimension's arrow, on each side of its label. */
#define LEAST_ARM 14

typedef enum
{
  TURN_GIVEN,
  TURN_USUAL,
  TURN_MINOR,
  N_TURNS
} Turn;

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
  if (canvas->is_ghost || canvas->is_wordless || (label.symbol == NULL && label.text == NULL)
      || !isfinite (label.at.x + label.at.y))
    return;

  if (label.is_given)
    label.at = kl_rect_clamp (canvas->camera.area, label.at);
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

static char *
dup_with_value (const KlCanvas *canvas, const char *text, KlKind kind, double value)
{
  g_autofree char *amount = kl_kind_format (kind, value, canvas->notation);

  return text != NULL ? g_strjoin (" ", text, amount, NULL) : g_steal_pointer (&amount);
}

void
kl_draw_value (KlCanvas *canvas, KlLabel label, KlKind kind, double value)
{
  g_autofree char *text = dup_with_value (canvas, label.text, kind, value);

  label.text = text;
  kl_draw_label (canvas, label);
}

static KlPoint
get_padding (const KlLabel *label)
{
  return label->is_boxed ? kl_point (7, 3) : kl_point (2, -1.5);
}

/* It passes behind any text in its way. */
static void
draw_leader (KlCanvas *canvas, KlSegment leader, KlInk ink)
{
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (KlSegment));

  g_array_append_val (pieces, leader);
  for (guint i = 0; i < canvas->written->len; i++)
    kl_segments_cut_out (pieces, g_array_index (canvas->written, KlRect, i));
  for (guint i = 0; i < pieces->len; i++)
    kl_draw_line (canvas, g_array_index (pieces, KlSegment, i).from, g_array_index (pieces, KlSegment, i).to,
                  (KlPen){ ink, 0.9, .fade = 0.35 });
}

static void
place (KlCanvas *canvas, const PendingLabel *pending)
{
  const KlLabel *label = &pending->label;
  KlPoint padding = get_padding (label);
  KlSpotRequest request = { label->at, label->side,
                            kl_point_move (kl_text_get_size (pending->layout), padding, 2),
                            .is_fixed = label->is_minor, .stays_near = label->is_backed };
  KlSpot spot;

  if (!kl_canvas_find_spot (canvas, &request, &spot))
    {
      canvas->n_lost_givens += label->is_given;
      return;
    }
  if (spot.has_leader)
    draw_leader (canvas, spot.leader, label->ink);
  if (label->is_boxed)
    {
      kl_draw_box (canvas, spot.rect, 6, KL_INK_PAPER, BACKING_OPACITY);
      kl_draw_box (canvas, spot.rect, 6, KL_INK_GRID, 0.12);
    }
  else if (label->is_backed || spot.covers)
    kl_draw_box (canvas, spot.rect, 3, KL_INK_PAPER, BACKING_OPACITY);
  if (label->is_lit)
    kl_draw_box (canvas, kl_rect_grow (spot.rect, 3), 6, KL_INK_POSITION, LIT_OPACITY);
  kl_draw_layout (canvas, pending->layout, kl_point (spot.rect.left + padding.x, spot.rect.top + padding.y),
                  label->ink);
  g_array_append_val (canvas->written, spot.rect);
}

static Turn
get_turn (const KlLabel *label)
{
  return label->is_given ? TURN_GIVEN : label->is_minor ? TURN_MINOR : TURN_USUAL;
}

void
kl_canvas_place_labels (KlCanvas *canvas)
{
  for (Turn turn = 0; turn < N_TURNS; turn++)
    for (guint i = 0; i < canvas->labels->len; i++)
      {
        PendingLabel *pending = canvas->labels->pdata[i];

        if (get_turn (&pending->label) != turn)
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
  kl_paint_end_clip (canvas->cr);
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
  if (kl_rect_overlaps (kl_rect_around (centre, 22, 22), canvas->panel_card))
    centre.x = canvas->panel_card.right + 44;

  KlPoint tail = kl_point_move (centre, direction, -22), tip = kl_point_move (centre, direction, 22);

  kl_draw_arrow (canvas, tail, tip, (KlPen){ KL_INK_MUTED, 2 });
  kl_draw_label (canvas, (KlLabel){ tip, direction, NULL, "+", KL_INK_MUTED, KL_FONT_MATH });
}

/* How far a line in the direction @along must keep from the middle of a label. */
static double
get_gap (KlCanvas *canvas, const KlLabel *label, KlPoint along)
{
  if (canvas->is_ghost || kl_canvas_conceals (canvas, label->text))
    return 0;

  g_autoptr (PangoLayout) layout =
      kl_text_ref_layout (canvas->pango, label->symbol, label->text, label->font, 0);
  KlPoint size = kl_point_move (kl_text_get_size (layout), get_padding (label), 2);

  return fmin ((size.x / 2 + 4) / fabs (along.x), (size.y / 2 + 4) / fabs (along.y));
}

void
kl_draw_dimension (KlCanvas *canvas, KlPoint from, KlPoint to, KlLabel label, double length)
{
  g_autofree char *text = dup_with_value (canvas, label.text, KL_KIND_LENGTH, length);
  KlSegment shown = { from, to };

  if (!kl_clip_segment (canvas->camera.area, &shown.from, &shown.to))
    return;
  label.at = kl_point_mix (shown.from, shown.to, 0.5);
  label.text = text;

  KlPoint along = kl_point_towards (from, to);
  double gap = label.side.x == 0 && label.side.y == 0 ? get_gap (canvas, &label, along) : 0;
  if (gap + LEAST_ARM > kl_point_distance (label.at, shown.to))
    gap = 0;
  kl_draw_arrow (canvas, kl_point_move (label.at, along, -gap), from, (KlPen){ label.ink, 1.3 });
  kl_draw_arrow (canvas, kl_point_move (label.at, along, gap), to, (KlPen){ label.ink, 1.3 });
  kl_draw_label (canvas, label);
}

void
kl_draw_angle (KlCanvas *canvas, KlPoint vertex, double radius, double start, double sweep)
{
  KlPoint outward = { cos (start + sweep / 2), -sin (start + sweep / 2) };
  g_autofree char *size = kl_kind_format_short (KL_KIND_ANGLE, sweep, canvas->notation);

  if (!kl_rect_contains (kl_canvas_get_reach (canvas), vertex))
    return;
  kl_draw_arc (canvas, vertex, radius, start, sweep, (KlPen){ KL_INK_MUTED, 1.4 });
  kl_draw_label (canvas, (KlLabel){ kl_point_move (vertex, outward, radius), outward, NULL, size, KL_INK_TEXT,
                                    KL_FONT_STRONG });
}
