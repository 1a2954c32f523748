/* A naval shell at several update rates. Its paths differ by about a hundredth, so a card enlarges the
 * landings. */
#include <glib/gi18n-lib.h>

#include "draw/body-figure.h"
#include "lessons/integrators/views.h"

#define ROW_HEIGHT 19
#define CARD_TOP 10
#define CARD_HEADING 30

static double
get_miss (const KlComparisonRun *model, const KlComparedMethod *method)
{
  double exact = kl_run_get_last (model->compared[0].run)[KL_SAMPLE_X];
  double miss = (kl_run_get_last (method->run)[KL_SAMPLE_X] - exact) * (exact < 0 ? -1 : 1);

  return method->run->status != KL_STEPPER_LANDED
                 || kl_comparison_is_rounding (model->comparison, INFINITY, fabs (miss))
             ? 0
             : miss;
}

char *
kl_shell_dup_miss (const KlComparisonRun *model, const KlComparedMethod *method, KlNotation notation)
{
  double miss = get_miss (model, method);
  g_autofree char *size = kl_kind_format (KL_KIND_LENGTH, fabs (miss), notation);

  if (method->run->status != KL_STEPPER_LANDED)
    return g_strdup (method->run->status == KL_STEPPER_DIVERGED ? _ ("diverges")
                                                                : _ ("does not land in time"));
  return miss == 0 ? g_strdup (_ ("on the mark"))
                   /* Translators: how far the shell lands before the exact range, or beyond it. */
                   : g_strdup_printf (miss < 0 ? _ ("%s short") : _ ("%s long"), size);
}

static double
get_card_bottom (const KlComparisonRun *model)
{
  return CARD_TOP + CARD_HEADING + ROW_HEIGHT * (model->n_compared - 1) + 8;
}

static KlFraming
frame_shell (const KlFrame *frame)
{
  const KlComparisonRun *model = frame->model;
  KlBounds bounds;

  kl_integrators_get_range (model, KL_SAMPLE_X, &bounds.min_x, &bounds.max_x);
  kl_integrators_get_range (model, KL_SAMPLE_Y, &bounds.min_y, &bounds.max_y);
  return (KlFraming){ bounds, { 80, get_card_bottom (model) + 24, 50, 56 }, .share = 0.6 };
}

static void
draw_backdrop (const KlFrame *frame, KlCanvas *canvas)
{
  kl_draw_sky (canvas);
  kl_draw_ground (canvas, 0);
  kl_draw_grid (canvas, KL_GRID_X | KL_GRID_Y, kl_at (canvas, 0, 0).y + 4);
}

static void
draw_card (const KlComparisonRun *model, KlCanvas *canvas)
{
  KlRect area = canvas->camera.area;
  KlRect card = { area.left + 72, area.top + CARD_TOP, MIN (area.left + 700, area.right - 165),
                  area.top + get_card_bottom (model) };
  double left = card.left + 156, right = card.right - 122, least = 0, most = 0;

  if (canvas->is_ghost || model->n_compared == 1 || right - left < 40 || card.bottom > area.bottom)
    return;
  for (int i = 1; i < model->n_compared; i++)
    {
      least = MIN (least, get_miss (model, &model->compared[i]));
      most = MAX (most, get_miss (model, &model->compared[i]));
    }

  double scale = most > least ? (right - left) / (most - least) : 0,
         mark = most > least ? left - least * scale : (left + right) / 2;

  kl_draw_card (canvas, card, 10);
  kl_draw_paragraph (canvas, (KlRect){ card.left + 12, card.top + 8, card.right - 12, card.top + 20 },
                     _ ("Where each lands, against the exact shot"), KL_FONT_SMALL_STRONG, KL_INK_TEXT, 0);
  kl_draw_line (canvas, kl_point (mark, card.top + CARD_HEADING), kl_point (mark, card.bottom - 8),
                (KlPen){ KL_INK_TEXT, 1.2, KL_DASH_SHORT });
  for (int i = 1; i < model->n_compared; i++)
    {
      const KlComparedMethod *method = &model->compared[i];
      double top = card.top + CARD_HEADING + ROW_HEIGHT * (i - 1);
      KlPoint end = { mark + scale * get_miss (model, method), top + ROW_HEIGHT / 2.0 };
      g_autofree char *miss = kl_shell_dup_miss (model, method, canvas->notation);

      kl_draw_paragraph (canvas, (KlRect){ card.left + 12, top, left - 8, top + 1 }, method->style.name,
                         KL_FONT_SMALL_STRONG, method->style.ink, 0);
      kl_draw_paragraph (canvas, (KlRect){ right + 8, top, card.right - 12, top + 1 }, miss, KL_FONT_SMALL,
                         KL_INK_TEXT, 1);
      if (method->run->status != KL_STEPPER_LANDED)
        continue;
      kl_draw_line (canvas, kl_point (mark, end.y), end, (KlPen){ method->style.ink, 5, .fade = 0.6 });
      kl_draw_dot (canvas, end, 4, method->style.ink);
    }
}

static void
draw (const KlFrame *frame, KlCanvas *canvas)
{
  const KlComparisonRun *model = frame->model;
  double range = kl_run_get_last (model->compared[0].run)[KL_SAMPLE_X];
  KlPoint gun = kl_at (canvas, 0, 0), landing = kl_at (canvas, range, 0);

  if (!frame->hides_future)
    kl_draw_dimension (canvas, kl_point_move (gun, KL_BELOW, 42), kl_point_move (landing, KL_BELOW, 42),
                       (KlLabel){ .text = _ ("exact range"), .font = KL_FONT_SMALL_STRONG, .is_boxed = TRUE },
                       fabs (range));
  kl_draw_body_figure (
      canvas, KL_BODY_LAUNCHER,
      (KlBodyPose){ gun, { 1.5 * KL_BARREL_PIXELS, 0 }, .is_centred = TRUE, .aim = model->system->angle });
  for (int i = 0; i < model->n_compared; i++)
    kl_plane_draw_body (frame, &model->compared[i], canvas);
  if (!frame->hides_future)
    draw_card (model, canvas);
}

const KlIntegratorsScene kl_shell_scene = { frame_shell, draw_backdrop, draw, kl_integrators_plot_runs };
