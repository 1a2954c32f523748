/* Motion along a line, with a lane for each method: columns for a ball, and rows for the rest. */

#include "draw/paint.h"
#include "lessons/integrators/views.h"

#define NAME_WIDTH 158
#define NAME_HEIGHT 64
#define MOST_MARKS 150

typedef struct
{
  const KlCamera *camera;
  gboolean is_upright;
  double first, pitch; /* in pixels, across the lanes */
  double radius;
} Lanes;

static gboolean
is_upright (const KlComparisonRun *model)
{
  return model->system->kind == KL_TEST_SYSTEM_THROW || model->system->kind == KL_TEST_SYSTEM_BOUNCE;
}

static Lanes
lay_out (const KlComparisonRun *model, const KlCamera *camera)
{
  KlRect area = camera->area;
  gboolean upright = is_upright (model);
  double from = upright ? area.left + 58 : area.top + (model->formula != NULL ? KL_FORMULA_HEIGHT + 8 : 40),
         to = upright ? area.right - 8 : area.bottom - 30;
  double pitch = MIN ((to - from) / model->n_compared, upright ? 120 : 64);

  return (Lanes){ camera, upright, (from + to - pitch * (model->n_compared - 1)) / 2, pitch,
                  CLAMP (pitch * 0.28, 3, 11) };
}

static KlPoint
place (const Lanes *lanes, double lane, double position)
{
  KlPoint pixel = kl_camera_project (lanes->camera, position, position);
  double across = lanes->first + lane * lanes->pitch;

  return lanes->is_upright ? kl_point (across, pixel.y) : kl_point (pixel.x, across);
}

double
kl_lanes_get_exact_lane (const KlFrame *frame, const KlCamera *camera)
{
  Lanes lanes = lay_out (frame->model, camera);
  KlPoint world = kl_camera_unproject (camera, kl_point (lanes.first, lanes.first));

  return lanes.is_upright ? world.x : world.y;
}

static KlFraming
frame_lanes (const KlFrame *frame)
{
  const KlComparisonRun *model = frame->model;
  double low, high;

  kl_integrators_get_range (model, KL_SAMPLE_X, &low, &high);
  if (is_upright (model))
    return (KlFraming){
      { 0, MIN (low, 0), 0, high }, { 0, 48, 0, NAME_HEIGHT + 14 }, .is_upright = TRUE, .share = 0.54
    };
  return (KlFraming){ { low, 0, high, 0 }, { NAME_WIDTH + 56, 0, 56, 0 }, .share = 0.53 };
}

static void
draw_backdrop (const KlFrame *frame, KlCanvas *canvas)
{
  const KlComparisonRun *model = frame->model;
  KlCamera whole = canvas->camera;
  KlRect area = whole.area;

  kl_draw_sky (canvas);
  /* Heights are those of a ball's centre, so the ground is drawn one radius lower. */
  if (model->system->kind == KL_TEST_SYSTEM_BOUNCE)
    kl_draw_ground (canvas, -lay_out (model, &whole).radius / whole.scale.y);

  /* The grid keeps out of the strip that holds the names. */
  if (is_upright (model))
    {
      canvas->camera.area.bottom -= NAME_HEIGHT;
      canvas->camera.centre.y += NAME_HEIGHT / 2.0 / whole.scale.y;
      kl_draw_grid (canvas, KL_GRID_Y, INFINITY);
    }
  else
    {
      canvas->camera.area.left += NAME_WIDTH;
      canvas->camera.centre.x += NAME_WIDTH / 2.0 / whole.scale.x;
      kl_draw_grid (canvas, KL_GRID_X, area.bottom - 28);
    }
  canvas->camera = whole;
  if (model->system->kind == KL_TEST_SYSTEM_SPRING)
    kl_draw_box (
        canvas,
        (KlRect){ area.left + NAME_WIDTH - 7, area.top + 38, area.left + NAME_WIDTH, area.bottom - 28 }, 2,
        KL_INK_SOLID, 1);
}

static void
draw_coil (KlCanvas *canvas, KlPoint from, KlPoint to, double half_width, KlInk ink)
{
  const int n_bends = 28;
  double lead = MIN (10, (to.x - from.x) / 4), length = to.x - from.x - 2 * lead;

  if (!(length > 0))
    return;
  cairo_move_to (canvas->cr, from.x, from.y);
  cairo_line_to (canvas->cr, from.x + lead, from.y);
  for (int i = 0; i < n_bends; i++)
    cairo_line_to (canvas->cr, from.x + lead + length * (i + 0.5) / n_bends,
                   from.y + (i % 2 == 0 ? -half_width : half_width));
  cairo_line_to (canvas->cr, to.x - lead, to.y);
  cairo_line_to (canvas->cr, to.x, to.y);
  kl_canvas_set_pen (canvas, (KlPen){ ink, 1.3, .fade = 0.4 });
  kl_canvas_stroke (canvas);
}

static void
draw_past (const KlFrame *frame, const Lanes *lanes, int lane, KlCanvas *canvas)
{
  const KlComparisonRun *model = frame->model;
  const KlComparedMethod *method = &model->compared[lane];
  const KlRun *run = method->run;
  int last = kl_run_find (run, frame->t);
  double now = kl_integrators_get_now (frame, method).of[KL_SAMPLE_X], low = now, high = now;
  KlPoint aside = lanes->is_upright ? KL_RIGHT : KL_BELOW;

  for (int i = 0; i <= last; i++)
    {
      double x = run->samples[i].of[KL_SAMPLE_X];

      low = MIN (low, x);
      high = MAX (high, x);
      if (lane > 0 && last - i < MOST_MARKS && kl_frame_shows (frame, KL_INTEGRATORS_LAYER_STEPS))
        kl_draw_line (canvas, kl_point_move (place (lanes, lane, x), aside, -lanes->radius),
                      kl_point_move (place (lanes, lane, x), aside, lanes->radius),
                      (KlPen){ method->style.ink, 1, .fade = 0.4 });
    }
  if (!kl_frame_shows (frame, KL_INTEGRATORS_LAYER_TRAILS))
    return;

  kl_draw_line (canvas, place (lanes, lane, low), place (lanes, lane, high),
                (KlPen){ method->style.ink, 2 * lanes->radius, .fade = 0.87 });
  if (model->system->kind == KL_TEST_SYSTEM_THROW && high > now && high > model->system->x0)
    kl_draw_value (canvas,
                   (KlLabel){ kl_point_move (place (lanes, lane, high), KL_ABOVE, lanes->radius - 2),
                              KL_ABOVE, .ink = method->style.ink, .font = KL_FONT_SMALL_STRONG },
                   KL_KIND_LENGTH, high);
}

static void
draw_name (const Lanes *lanes, int lane, const KlMethodStyle *style, KlCanvas *canvas)
{
  KlRect area = canvas->camera.area;
  KlPoint at = place (lanes, lane, 0);
  /* In two rows, since a name may be wider than its lane. */
  double row = area.bottom - NAME_HEIGHT + 22 + (lanes->pitch < 100 ? lane % 2 * 22 : 8);

  if (lanes->is_upright)
    kl_draw_caption (canvas, kl_point (at.x, row), kl_point (0, 0), style->brief_name, style->ink);
  else
    kl_draw_caption (canvas, kl_point (area.left + NAME_WIDTH - 10, at.y), KL_LEFT, style->name, style->ink);
}

static void
draw_body (const KlFrame *frame, const Lanes *lanes, int lane, double arrow_scale, KlCanvas *canvas)
{
  const KlComparisonRun *model = frame->model;
  const KlComparedMethod *method = &model->compared[lane];
  KlSample now = kl_integrators_get_now (frame, method);
  KlPoint at = place (lanes, lane, now.of[KL_SAMPLE_X]), forward = lanes->is_upright ? KL_ABOVE : KL_RIGHT;
  KlRect area = canvas->camera.area;
  double v = now.of[KL_SAMPLE_VX], arrow = CLAMP (v * arrow_scale, -150, 150);

  if (kl_run_has_diverged (method->run, frame->t))
    {
      kl_integrators_mark_diverged (method,
                                    lanes->is_upright ? kl_point (at.x, area.top + 90 + 30 * lane)
                                                      : kl_point (area.left + NAME_WIDTH + 12, at.y),
                                    lanes->is_upright ? kl_point (0, 0) : KL_RIGHT, NULL, canvas);
      return;
    }

  draw_past (frame, lanes, lane, canvas);
  if (model->system->kind == KL_TEST_SYSTEM_SPRING)
    draw_coil (canvas, kl_point (area.left + NAME_WIDTH, at.y), kl_point (MIN (at.x, 4 * area.right), at.y),
               lanes->radius * 0.6, method->style.ink);
  if (kl_frame_shows (frame, KL_INTEGRATORS_LAYER_VECTORS) && fabs (arrow) >= 1)
    kl_draw_arrow (canvas, at, kl_point_move (at, forward, arrow + copysign (lanes->radius, v)),
                   (KlPen){ KL_INK_VELOCITY, 2.5 });
  kl_draw_dot (canvas, at, lanes->radius, method->style.ink);
}

static void
draw_heading (const KlFrame *frame, KlCanvas *canvas)
{
  KlRect area = canvas->camera.area;
  KlRect box = { area.left + 18, area.top + 12, kl_canvas_get_top_right (canvas, area.right - 18),
                 area.bottom };
  g_autofree char *notice = frame->hides_future || canvas->hides_numbers
                                ? NULL
                                : kl_integrators_dup_notice (frame->model, canvas->notation);
  double split = notice != NULL ? box.left + 0.35 * (box.right - box.left) : box.right;

  kl_integrators_draw_formula (frame->model, (KlRect){ box.left, box.top, split, box.bottom }, canvas);
  if (notice != NULL && box.right - split > 100)
    kl_draw_paragraph (canvas,
                       (KlRect){ split + 12, box.top - 4, box.right, box.top + KL_FORMULA_HEIGHT - 4 },
                       notice, KL_FONT_SMALL_STRONG, KL_INK_ALERT, 0);
}

static void
draw (const KlFrame *frame, KlCanvas *canvas)
{
  const KlComparisonRun *model = frame->model;
  Lanes lanes = lay_out (model, &canvas->camera);
  KlRect area = canvas->camera.area;
  double exact = kl_integrators_get_now (frame, &model->compared[0]).of[KL_SAMPLE_X],
         arrow_scale = kl_integrators_get_arrow_scale (model);

  if (model->formula != NULL)
    draw_heading (frame, canvas);
  for (int lane = 0; lane < model->n_compared; lane++)
    draw_name (&lanes, lane, &model->compared[lane].style, canvas);

  cairo_rectangle (canvas->cr, area.left + (lanes.is_upright ? 0 : NAME_WIDTH), area.top,
                   area.right - area.left, area.bottom - area.top - (lanes.is_upright ? NAME_HEIGHT - 6 : 0));
  kl_paint_begin_clip (canvas->cr);
  kl_draw_line (canvas, place (&lanes, 0, exact), place (&lanes, model->n_compared - 0.55, exact),
                (KlPen){ KL_INK_TEXT, 1.2, KL_DASH_SHORT, 0.35 });
  for (int lane = 0; lane < model->n_compared; lane++)
    draw_body (frame, &lanes, lane, arrow_scale, canvas);
  kl_paint_end_clip (canvas->cr);
}

const KlIntegratorsScene kl_lanes_scene = { frame_lanes, draw_backdrop, draw, kl_integrators_plot_runs };
