#include "draw/axes.h"

#include "draw/paint.h"
#include "physics/units/number-format.h"

double
kl_round_spacing (double least)
{
  double decade = pow (10, floor (log10 (least))), lead = least / decade;

  return decade * (lead <= 1 ? 1 : lead <= 2 ? 2 : lead <= 5 ? 5 : 10);
}

double
kl_snap (double value, double tolerance, KlKind kind, KlUnitSystem system)
{
  double unit = kl_kind_get_scale (kind, system), spacing = pow (10, floor (log10 (tolerance / unit)));

  return isnormal (spacing) ? round (value / unit / spacing) * spacing * unit : value;
}

KlTicks
kl_ticks_choose (double low, double high, double least, double unit_size)
{
  double spacing = kl_round_spacing (least / unit_size), first = ceil (low / unit_size / spacing - 1e-9);
  KlTicks ticks = { 0 };

  while (isnormal (spacing) && fabs (first) < 1e13 && ticks.count < KL_MAX_TICKS
         && (first + ticks.count - 1e-9) * spacing * unit_size <= high)
    {
      ticks.shown[ticks.count] = (first + ticks.count) * spacing;
      ticks.at[ticks.count] = ticks.shown[ticks.count] * unit_size;
      ticks.count++;
    }
  return ticks;
}

char *
kl_ticks_dup_label (const KlTicks *ticks, int index, const char *unit)
{
  double value = ticks->shown[index];
  g_autofree char *number = kl_number_format_short (value, 13);

  return kl_number_join_unit (number, unit != NULL ? unit : "");
}

void
kl_draw_sky (KlCanvas *canvas)
{
  KlRect area = canvas->camera.area;
  KlColour top = kl_ink_get_colour_in (KL_INK_SKY, canvas->theme, canvas->landscape),
           bottom = kl_ink_get_colour_in (KL_INK_HAZE, canvas->theme, canvas->landscape);
  /* Flat bands, one for each step of colour, look the same as a gradient and fill several times faster.
   * They overlap, or a viewer of an export would show seams. */
  const int n_bands = 32;
  double height = (area.bottom - area.top) / n_bands;

  for (int band = 0; band < n_bands; band++)
    {
      KlColour colour = kl_colour_mix (top, bottom, band / (n_bands - 1.0));

      cairo_set_source_rgb (canvas->cr, colour.red, colour.green, colour.blue);
      kl_paint_whole_pixels (canvas->cr, (KlRect){ area.left, area.top + band * height, area.right,
                                                   area.top + (band + 1) * height + 1 });
    }
}

void
kl_draw_grid (KlCanvas *canvas, KlGridLines axes, double numbers_at)
{
  KlRect area = canvas->camera.area;
  KlBounds visible = kl_camera_get_visible (&canvas->camera);
  KlPoint scale = canvas->camera.scale;
  double unit_size = kl_kind_get_scale (KL_KIND_LENGTH, canvas->notation.system);
  g_autofree char *unit = kl_kind_dup_symbol (KL_KIND_LENGTH, canvas->notation.system);
  double floor_row = CLAMP (numbers_at, area.top, area.bottom - 26);
  double lowest = numbers_at < area.bottom
                      ? kl_camera_unproject (&canvas->camera, kl_point (0, floor_row - 12)).y
                      : visible.min_y;
  KlTicks across =
      kl_ticks_choose (visible.min_x + 30 / scale.x, visible.max_x - 30 / scale.x, 70 / scale.x, unit_size);
  KlTicks up = kl_ticks_choose (lowest, visible.max_y - 12 / scale.y,
                                (scale.x == scale.y ? 70 : 50) / scale.y, unit_size);

  for (int i = 0; (axes & KL_GRID_X) && i < across.count; i++)
    {
      double x = round (kl_at (canvas, across.at[i], 0).x);
      g_autofree char *text = kl_ticks_dup_label (&across, i, i == across.count - 1 ? unit : NULL);

      kl_draw_box (canvas, (KlRect){ x, area.top, x + 1, MIN (numbers_at, area.bottom) }, 0, KL_INK_GRID,
                   0.2);
      kl_draw_tick_label (canvas, kl_point (x, floor_row + 2), KL_BELOW, text);
    }
  for (int i = 0; (axes & KL_GRID_Y) && i < up.count; i++)
    {
      double y = round (kl_at (canvas, 0, up.at[i]).y);
      g_autofree char *text = kl_ticks_dup_label (&up, i, i == up.count - 1 ? unit : NULL);

      kl_draw_box (canvas,
                   (KlRect){ area.left + 14 + 7.5 * (double) g_utf8_strlen (text, -1), y, area.right, y + 1 },
                   0, KL_INK_GRID, 0.2);
      kl_draw_tick_label (canvas, kl_point (area.left + 2, y), KL_RIGHT, text);
    }
}

void
kl_draw_ground (KlCanvas *canvas, double level)
{
  KlRect area = canvas->camera.area;
  double y = round (kl_at (canvas, 0, level).y);

  kl_draw_box (canvas, (KlRect){ area.left, y, area.right, area.bottom }, 0, KL_INK_GROUND, 1);
  kl_draw_box (canvas, (KlRect){ area.left, y - 1, area.right, y + 1 }, 0, KL_INK_GROUND_EDGE, 1);
  kl_canvas_avoid (canvas, (KlRect){ area.left, y - 1, area.right, y + 1 });
}
