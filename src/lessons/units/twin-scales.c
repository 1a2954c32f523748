#include "lessons/units/twin-scales.h"

#include "lessons/units/amounts.h"

#define LEFT 84.0
#define RIGHT 850.0
#define SEAM 532.0
#define DEPTH 52.0

static gboolean
is_moderate (double number)
{
  return number == 0 || (fabs (number) > 1e-100 && fabs (number) < 1e100);
}

gboolean
kl_twin_scales_can_show (const KlRewriting *rewriting)
{
  return is_moderate (rewriting->from.number) && is_moderate (rewriting->ratio) && rewriting->ratio != 0;
}

KlBounds
kl_twin_scales_frame (const KlRewriting *rewriting)
{
  double number = kl_twin_scales_can_show (rewriting) ? rewriting->from.number : 1;
  double low = MIN (number, 0), high = MAX (number, 0);

  /* Temperature scales show both of their zeros. */
  if (kl_rewriting_shifts_zero (rewriting))
    {
      double other_zero = rewriting->from_anchor - rewriting->to_anchor / rewriting->ratio;

      low = MIN (low, other_zero);
      high = MAX (high, other_zero);
    }

  double span = high > low ? high - low : 8, grain = kl_round_spacing (span / 10);
  return kl_units_frame_across (number < 0 && number == low ? floor (low / grain - 1) * grain : low,
                                number >= high || high > 0 ? ceil ((low + 1.15 * span) / grain) * grain : 0,
                                LEFT, RIGHT);
}

/* @side is −1 for the ruler above the seam. @low and @high are its readings at the two ends. */
static void
draw_ruler (KlUnitsLayout *layout, const KlUnit *unit, double low, double high, int side, KlInk ink)
{
  double per_length = (high - low) / (RIGHT - LEFT);
  g_autofree char *symbol = kl_unit_to_string (unit);
  gboolean is_long = MAX (fabs (low), fabs (high)) >= 1e6 || high - low < 1e-2;
  double spacing = kl_round_spacing ((is_long ? 90 : 56) * per_length);
  double lead = spacing / pow (10, floor (log10 (spacing) + 1e-9));
  int n_parts = lead > 4 ? 5 : lead > 1.5 ? 4 : 10;
  KlTicks ticks = kl_ticks_choose (low - spacing, high + 1e-9 * spacing, 0.99 * spacing, 1);

  for (int i = 0; i < ticks.count; i++)
    for (int part = 0; part < n_parts; part++)
      {
        double x = LEFT + (ticks.at[i] + spacing * part / n_parts - low) / per_length;
        double length = part == 0 ? 19 : 2 * part == n_parts ? 13 : 8;

        if (x < LEFT - 0.01 || x > RIGHT + 0.01)
          continue;
        kl_units_draw_line (layout, kl_point (x, SEAM), kl_point (x, SEAM + side * length),
                            (KlPen){ ink, part == 0 ? 1.6 : 1, .fade = part == 0 ? 0 : 0.35 });
        if (part == 0 && (side < 0 || !layout->canvas->hides_numbers))
          {
            g_autofree char *text = kl_ticks_dup_label (&ticks, i, NULL);

            kl_units_write (layout, x, SEAM + side * 34, text,
                            (KlLettering){ 14.5, KL_FONT_PLAIN, ink, 0.5, .is_minor = TRUE });
          }
      }
  kl_units_write (layout, 924, SEAM + side * DEPTH / 2, symbol,
                  (KlLettering){ 24, KL_FONT_MATH, ink, 0.5, 66, TRUE });
}

static void
draw_flag (KlUnitsLayout *layout, double x, int side, const char *text, KlInk ink)
{
  g_autoptr (PangoLayout) typeset =
      kl_text_new_layout (layout->canvas->pango, NULL, text, KL_FONT_STRONG, kl_units_get_em (layout, 18));
  double half = MIN (kl_text_get_size (typeset).x / layout->stretch.x, 400) / 2 + 13,
         y = SEAM + side * (DEPTH + 27);
  double middle = CLAMP (x, 36 + half, 964 - half);
  const KlPoint tip[] = { kl_units_at (layout, x - 8, y - side * 15),
                          kl_units_at (layout, x + 8, y - side * 15),
                          kl_units_at (layout, x, y - side * 26) };

  kl_draw_polygon (layout->canvas, tip, 3, ink, 1);
  kl_units_fill (layout, (KlRect){ middle - half, y - 17, middle + half, y + 17 }, 9, ink, 1);
  kl_units_write (layout, middle, y, text, (KlLettering){ 18, KL_FONT_STRONG, KL_INK_PAPER, 0.5, 400 });
}

void
kl_twin_scales_draw (KlUnitsLayout *layout, const KlRewriting *rewriting, double opacity)
{
  const KlCamera *camera = &layout->canvas->camera;
  double low = kl_units_read_x (camera, LEFT), high = kl_units_read_x (camera, RIGHT);
  double x = CLAMP (kl_units_find_x (layout, rewriting->from.number), LEFT, RIGHT);
  g_autofree char *given = kl_units_dup_amount (&rewriting->from);
  g_autofree char *wanted = kl_units_dup_result (rewriting, layout->canvas->notation.figures);

  kl_units_draw_card (layout, (KlRect){ 36, SEAM - DEPTH, 964, SEAM + DEPTH });
  for (int side = -1; side <= 1; side += 2)
    {
      double zero = side < 0 ? 0 : rewriting->from_anchor - rewriting->to_anchor / rewriting->ratio;
      double start = CLAMP (kl_units_find_x (layout, zero), LEFT, RIGHT),
             end = side < 0 ? x : start + (x - start) * opacity;

      kl_units_fill (layout,
                     (KlRect){ MIN (start, end), MIN (SEAM, SEAM + side * 19), MAX (start, end),
                               MAX (SEAM, SEAM + side * 19) },
                     0, side < 0 ? KL_INK_GIVEN : KL_INK_WANTED, 0.2);
    }
  kl_units_draw_line (layout, kl_point (LEFT, SEAM), kl_point (RIGHT, SEAM), (KlPen){ KL_INK_MUTED, 1.2 });
  draw_ruler (layout, &rewriting->from.unit, low, high, -1, KL_INK_GIVEN);
  draw_ruler (layout, &rewriting->to.unit, kl_rewriting_apply (rewriting, low),
              kl_rewriting_apply (rewriting, high), 1, KL_INK_WANTED);
  kl_units_draw_line (layout, kl_point (x, SEAM - 23), kl_point (x, SEAM + 23), (KlPen){ KL_INK_TEXT, 2.4 });
  draw_flag (layout, x, -1, given, KL_INK_GIVEN);
  if (opacity <= 0)
    return;
  kl_units_begin_fade (layout, opacity);
  draw_flag (layout, x, 1, wanted, KL_INK_WANTED);
  kl_units_end_fade (layout, opacity);
}

KlPoint
kl_twin_scales_get_marker (const KlRewriting *rewriting)
{
  return kl_point (rewriting->from.number, -SEAM);
}

char *
kl_twin_scales_dup_dragged (const KlRewriting *rewriting, const KlDrag *drag)
{
  double low = kl_units_read_x (drag->camera, LEFT), high = kl_units_read_x (drag->camera, RIGHT);

  return kl_units_dup_dragged (CLAMP (drag->at.x, low, high), (high - low) / 60, &rewriting->from.unit);
}
