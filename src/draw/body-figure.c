#include "draw/body-figure.h"

#include "draw/body-art.h"
#include "draw/paint.h"

/* Cairo's coordinates are limited, and a body this large shows nothing of its shape. */
#define LARGEST_SIDE 20000.0
#define SMALL_SIDE 44

KlPoint
kl_body_figure_fit (KlBodyFigure figure, KlPoint size)
{
  const KlBodyArt *art = kl_body_art_get (figure);

  if (!(size.x > 0 || size.y > 0))
    return kl_point (0, 0);
  if (art->stretches && size.x > 0 && size.y > 0)
    return size;

  double scale =
      fmin (size.x > 0 ? size.x / art->size.x : INFINITY, size.y > 0 ? size.y / art->size.y : INFINITY);
  return kl_point (scale * art->size.x, scale * art->size.y);
}

KlPoint
kl_body_figure_get_real_size (KlBodyFigure figure)
{
  return kl_body_figure_fit (figure, kl_point (kl_body_art_get (figure)->real_width, 0));
}

static KlPoint
get_up (KlBodyPose pose)
{
  return kl_point (-sin (pose.angle), -cos (pose.angle));
}

static double
get_centre_height (KlBodyFigure figure, KlBodyPose pose)
{
  return kl_body_art_get (figure)->centre * kl_body_figure_fit (figure, pose.size).y;
}

KlPoint
kl_body_figure_get_centre (KlBodyFigure figure, KlBodyPose pose)
{
  return kl_point_move (pose.at, get_up (pose), pose.is_centred ? 0 : get_centre_height (figure, pose));
}

/* One box around a tilted body would keep labels far from it, so it is covered with tiles. */
static void
keep_labels_off (KlCanvas *canvas, KlBodyFigure figure, KlBodyPose pose, KlPoint base, KlPoint size)
{
  KlPoint up = get_up (pose), along = { -up.y, up.x };
  int n = fabs (up.x * up.y) < 0.02 ? 1 : 4;
  KlPoint half = { (fabs (along.x) * size.x + fabs (up.x) * size.y) / (2 * n),
                   (fabs (along.y) * size.x + fabs (up.y) * size.y) / (2 * n) };

  for (int row = 0; row < n; row++)
    for (int column = 0; column < n; column++)
      kl_canvas_avoid (canvas,
                       kl_rect_around (kl_point_move (kl_point_move (base, up, (row + 0.5) / n * size.y),
                                                      along, ((column + 0.5) / n - 0.5) * size.x),
                                       half.x, half.y));
  if (figure == KL_BODY_LAUNCHER)
    {
      KlPoint pivot = kl_body_figure_get_centre (figure, pose);
      KlPoint ahead = kl_point_move (pivot, along, (pose.faces_left ? -0.5 : 0.5) * size.x * cos (pose.aim));

      kl_canvas_avoid_line (canvas, pivot, kl_point_move (ahead, up, 0.5 * size.x * sin (pose.aim)));
    }
}

static KlColour
get_main_colour (const KlBodyArt *art, KlInk accent, KlTheme theme)
{
  /* Inks are made for thin lines, and are too strong or too pale to fill with. */
  if (accent != KL_INK_TEXT)
    return kl_colour_mix (kl_ink_get_colour (accent, KL_THEME_LIGHT),
                          kl_ink_get_colour (accent, KL_THEME_DARK), kl_theme_is_dark (theme) ? 0.7 : 0.4);
  return kl_colour_from_rgb (art->colour);
}

void
kl_draw_body_figure (KlCanvas *canvas, KlBodyFigure figure, KlBodyPose pose)
{
  const KlBodyArt *art = kl_body_art_get (figure);
  KlPoint size = kl_body_figure_fit (figure, pose.size);
  double side = MAX (size.x, size.y), reach = 1.2 * side + 2, facing = pose.faces_left ? -1 : 1;
  cairo_t *cr = canvas->cr;

  if (!(MIN (size.x, size.y) > 0.01 && side < LARGEST_SIDE) || !isfinite (pose.angle + pose.aim)
      || !kl_rect_contains (kl_rect_grow (canvas->camera.area, reach), pose.at))
    return;

  KlPoint base =
      kl_point_move (pose.at, get_up (pose), pose.is_centred ? -get_centre_height (figure, pose) : 0);
  double scale = art->stretches ? MIN (size.x / art->size.x, size.y / art->size.y) : size.x / art->size.x;
  double outline = CLAMP (0.55 + sqrt (size.x * size.y) / 90, 0.8, 2.2);
  double opacity = MAX (1 - pose.fade, kl_theme_is_stark (canvas->theme) ? 0.45 : 0);
  /* Faded as a whole, its parts do not show through one another. But Cairo 1.16 leaks such a group in an SVG,
   * so in a file each part is faded, and by more since they overlap. */
  gboolean is_grouped = pose.fade > 0
                        && cairo_surface_get_type (cairo_get_target (cr)) != CAIRO_SURFACE_TYPE_SVG
                        && cairo_surface_get_type (cairo_get_target (cr)) != CAIRO_SURFACE_TYPE_PDF;
  KlBodyBrush brush = {
    .cr = cr,
    .theme = canvas->theme,
    .main = get_main_colour (art, pose.accent, canvas->theme),
    .size = { size.x / scale, size.y / scale },
    .outline = MIN (outline, MIN (size.x, size.y) / 6) / scale,
    .travelled = fabs (pose.travelled / scale) < 1e9 ? facing * pose.travelled / scale : 0,
    .aim = pose.aim,
    .opacity = pose.fade > 0 && !is_grouped ? 0.6 * opacity : 1,
    .is_centred = pose.is_centred,
    .is_small = side < SMALL_SIDE,
  };

  cairo_save (cr);
  cairo_new_path (cr);
  if (is_grouped)
    {
      cairo_rectangle (cr, floor (pose.at.x - reach), floor (pose.at.y - reach), ceil (2 * reach),
                       ceil (2 * reach));
      kl_paint_begin_clip (cr);
      kl_paint_begin_fade (cr);
    }
  cairo_translate (cr, base.x, base.y);
  cairo_rotate (cr, -pose.angle);
  cairo_scale (cr, facing * scale, -scale);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_dash (cr, NULL, 0, 0);
  art->draw (&brush);
  if (is_grouped)
    {
      kl_paint_end_fade (cr, opacity);
      kl_paint_end_clip (cr);
    }
  cairo_restore (cr);
  keep_labels_off (canvas, figure, pose, base, size);
}
