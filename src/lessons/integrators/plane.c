/* Bodies that share one plane: pendulums on one pivot, and satellites about one centre. */
#include <glib/gi18n-lib.h>

#include "lessons/integrators/views.h"

#define ARROW_LENGTH 56
#define MOST_MARKS 200

double
kl_integrators_get_arrow_scale (const KlComparisonRun *model)
{
  const KlRun *exact = model->compared[0].run;
  double most = 0;

  for (int i = 0; i < exact->n_samples; i++)
    most = MAX (most, exact->samples[i].of[KL_SAMPLE_KINETIC]);
  return most > 0 ? ARROW_LENGTH / sqrt (2 * most / model->system->m) : 0;
}

void
kl_integrators_mark_diverged (const KlComparedMethod *method, KlPoint at, KlPoint side, const char *name,
                              KlCanvas *canvas)
{
  gboolean has_stopped = method->run->stop != KL_STOP_NONE;
  g_autofree char *when = kl_kind_format_short (
      KL_KIND_TIME, has_stopped ? method->run->stopped_at : method->run->diverged_at, canvas->notation);
  /* Translators: a method, then a time. */
  g_autofree char *text =
      name != NULL ? g_strdup_printf (_ ("%s diverged at %s"), name, when)
                   : g_strdup_printf (has_stopped ? _ ("stopped at %s") : _ ("diverged at %s"), when);

  kl_draw_label (canvas,
                 (KlLabel){ at, side, NULL, text, KL_INK_ALERT, KL_FONT_SMALL_STRONG, .is_boxed = TRUE });
}

static gboolean
is_pendulum (const KlComparisonRun *model)
{
  return model->system->kind == KL_TEST_SYSTEM_PENDULUM;
}

static KlPoint
locate (const KlComparisonRun *model, const double *sample, const KlCanvas *canvas)
{
  double length = model->system->length, x = sample[KL_SAMPLE_X];

  return is_pendulum (model) ? kl_at (canvas, length * sin (x / length), -length * cos (x / length))
                             : kl_at (canvas, x, sample[KL_SAMPLE_Y]);
}

/* Each method's reach so far is an arc of its own, just outside the bobs, so that none hides another. */
static void
draw_swing (const KlFrame *frame, const KlComparedMethod *method, KlCanvas *canvas)
{
  const KlComparisonRun *model = frame->model;
  double length = model->system->length, low = INFINITY, high = -INFINITY;
  double radius = length * canvas->camera.scale.x + 16 + 4.5 * (double) (method - model->compared);
  KlPoint pivot = kl_at (canvas, 0, 0);

  for (int i = kl_run_find (method->run, frame->t); i >= 0; i--)
    {
      low = MIN (low, method->run->samples[i].of[KL_SAMPLE_X] / length);
      high = MAX (high, method->run->samples[i].of[KL_SAMPLE_X] / length);
    }
  if (!(radius + fabs (pivot.x) + fabs (pivot.y) < 1e5))
    return;
  cairo_arc (canvas->cr, pivot.x, pivot.y, radius, G_PI_2 - fmod (high, 2 * G_PI),
             G_PI_2 - fmod (high, 2 * G_PI) + MIN (high - low, 2 * G_PI));
  kl_canvas_set_pen (canvas, (KlPen){ method->style.ink, 2.5, .fade = 0.45 });
  kl_canvas_stroke (canvas);
}

static void
draw_velocity (const KlFrame *frame, const double *sample, KlPoint at, KlCanvas *canvas)
{
  const KlComparisonRun *model = frame->model;
  double scale = kl_integrators_get_arrow_scale (model), v = sample[KL_SAMPLE_VX];
  double angle = is_pendulum (model) ? sample[KL_SAMPLE_X] / model->system->length : 0;
  KlPoint arrow = is_pendulum (model) ? kl_point (v * cos (angle), -v * sin (angle))
                                      : kl_point (v, -sample[KL_SAMPLE_VY]);
  KlPoint tip = kl_point_move (at, arrow, scale);

  if (kl_frame_shows (frame, KL_INTEGRATORS_LAYER_COMPONENTS))
    {
      kl_draw_arrow (canvas, at, kl_point (tip.x, at.y), (KlPen){ KL_INK_VELOCITY, 1.4, .fade = 0.3 });
      kl_draw_arrow (canvas, at, kl_point (at.x, tip.y), (KlPen){ KL_INK_VELOCITY, 1.4, .fade = 0.3 });
    }
  if (kl_frame_shows (frame, KL_INTEGRATORS_LAYER_VECTORS))
    kl_draw_arrow (canvas, at, tip, (KlPen){ KL_INK_VELOCITY, 2.5 });
}

void
kl_plane_draw_body (const KlFrame *frame, const KlComparedMethod *method, KlCanvas *canvas)
{
  const KlComparisonRun *model = frame->model;
  const char *name = method->captions[kl_integrators_get_position_field (model)];
  const KlRun *run = method->run;
  const KlMethodStyle *style = &method->style;
  gboolean is_exact = method == model->compared;
  int last = kl_run_find (run, *(const double *) frame->state);
  KlSample now = kl_integrators_get_now (frame, method);
  KlPoint at = locate (model, now.of, canvas), centre = kl_at (canvas, 0, 0);

  if (kl_frame_shows (frame, KL_INTEGRATORS_LAYER_TRAILS) && is_pendulum (model))
    draw_swing (frame, method, canvas);
  else if (kl_frame_shows (frame, KL_INTEGRATORS_LAYER_TRAILS))
    {
      if (is_exact && !frame->hides_future)
        kl_draw_path (canvas, kl_run_get_path (run, KL_SAMPLE_X, KL_SAMPLE_Y, run->n_samples),
                      KL_PEN_TO_COME (style->ink, KL_DASH_SOLID));
      kl_draw_path (canvas, kl_run_get_path (run, KL_SAMPLE_X, KL_SAMPLE_Y, last + 1),
                    (KlPen){ style->ink, is_exact ? 2.6 : 1.7, style->dash });
    }
  for (int i = MAX (last - MOST_MARKS, 0);
       !is_exact && i < last && kl_frame_shows (frame, KL_INTEGRATORS_LAYER_STEPS); i++)
    kl_draw_box (canvas, kl_rect_around (locate (model, run->samples[i].of, canvas), 2, 2), 2, style->ink,
                 0.8);

  if (kl_run_has_diverged (run, frame->t))
    {
      KlRect area = canvas->camera.area;

      kl_integrators_mark_diverged (method, kl_point ((area.left + area.right) / 2, area.bottom - 50),
                                    kl_point (0, 0), style->name, canvas);
      return;
    }
  if (is_pendulum (model))
    kl_draw_line (canvas, centre, at, (KlPen){ style->ink, 1.6, style->dash, 0.2 });
  if (run->status != KL_STEPPER_LANDED || last < run->n_samples - 1)
    draw_velocity (frame, now.of, at, canvas);
  /* The exact body is a ring, large enough to show around a method that agrees with it. */
  if (is_exact)
    kl_draw_ring (canvas, at, is_pendulum (model) ? 12 : 9.5, style->ink);
  else
    kl_draw_dot (canvas, at, is_pendulum (model) ? 8 : 5.5, style->ink);
  /* The shells fly too close together to name; the card of landings is their key. */
  if (name != NULL && model->system->kind != KL_TEST_SYSTEM_SHELL)
    kl_draw_caption (canvas, kl_point_move (at, kl_point_towards (centre, at), is_exact ? 12 : 8),
                     kl_point_towards (centre, at), name, style->ink);
}

static KlFraming
frame_plane (const KlFrame *frame)
{
  const KlComparisonRun *model = frame->model;
  double length = model->system->length;
  KlBounds bounds = { -length, -length, length, length };

  if (!is_pendulum (model))
    {
      kl_integrators_get_range (model, KL_SAMPLE_X, &bounds.min_x, &bounds.max_x);
      kl_integrators_get_range (model, KL_SAMPLE_Y, &bounds.min_y, &bounds.max_y);
      kl_bounds_include (&bounds, 0, 0);
    }
  return (KlFraming){ bounds, { 56, 56, 56, 84 }, .is_upright = TRUE, .share = 0.56 };
}

static void
draw_backdrop (const KlFrame *frame, KlCanvas *canvas)
{
  kl_draw_sky (canvas);
  kl_draw_grid (canvas, KL_GRID_X | KL_GRID_Y, INFINITY);
}

static void
draw (const KlFrame *frame, KlCanvas *canvas)
{
  const KlComparisonRun *model = frame->model;

  for (int i = 0; i < model->n_compared; i++)
    kl_plane_draw_body (frame, &model->compared[i], canvas);
  kl_draw_dot (canvas, kl_at (canvas, 0, 0), is_pendulum (model) ? 5 : 11, KL_INK_SOLID);
}

const KlIntegratorsScene kl_plane_scene = { frame_plane, draw_backdrop, draw, kl_integrators_plot_runs };
