/* One method's rule in words, mathematics and code, beside the present step enlarged. */
#include <glib/gi18n-lib.h>

#include "lessons/integrators/views.h"

#define MARGIN 22
#define CODE_PADDING 12
#define CURVE_POINTS 25

static KlFraming
frame_rule (const KlFrame *frame)
{
  return (KlFraming){ .is_diagram = TRUE, .is_upright = TRUE, .share = 0.48 };
}

static PangoLayout *
new_code (const KlCanvas *canvas, const char *code, double width)
{
  const double size = 13.5;
  PangoLayout *layout = kl_text_new_layout (canvas->pango, NULL, code, KL_FONT_CODE, size);
  double needed = kl_text_get_size (layout).x;

  if (needed <= width)
    return layout;
  g_object_unref (layout);
  layout = kl_text_new_layout (canvas->pango, NULL, code, KL_FONT_CODE,
                               MAX (0.97 * size * width / needed, MAX (canvas->least_text, 1)));
  pango_layout_set_width (layout, pango_units_from_double (MAX (width, 1)));
  pango_layout_set_indent (layout, -16 * PANGO_SCALE);
  return layout;
}

/* Beside the window's controls where it fits, or else under them. Returns where the rest may start. */
static double
draw_title (KlCanvas *canvas, KlRect box, const char *title, KlInk ink)
{
  g_autoptr (PangoLayout) layout = kl_text_ref_layout (canvas->pango, NULL, title, KL_FONT_STRONG, 0);

  if (box.left + kl_text_get_size (layout).x > kl_canvas_get_top_right (canvas, G_MAXDOUBLE))
    box.top = MAX (box.top, canvas->covered.bottom + 2);
  box.bottom = box.top + 1;
  return fmax (box.top + kl_draw_paragraph (canvas, box, title, KL_FONT_STRONG, ink, 0) + 6,
               canvas->covered.bottom);
}

static void
draw_rule (const KlFrame *frame, KlCanvas *canvas)
{
  const KlComparisonRun *model = frame->model;
  KlScheme scheme = model->chosen->run->scheme;
  KlRect area = canvas->camera.area;
  KlRect box = { area.left + MARGIN, area.top + 14, area.right - MARGIN, area.bottom - 14 };
  g_autofree char *title = scheme.is_misscaled
                               ? g_strdup (model->chosen->style.name)
                               : g_strdup_printf (_ ("%s, order %d"), model->chosen->style.name,
                                                  kl_method_get_integrator (scheme.method)->order);
  g_autoptr (PangoLayout) code = new_code (canvas, model->rule.code, box.right - box.left - 2 * CODE_PADDING);
  double code_height = kl_text_get_size (code).y + 2 * CODE_PADDING;
  /* Mathematics that may not shrink comes before the code, which is left out if there is no room. */
  double reserved = canvas->least_text > 0 ? 0 : code_height + 12;

  box.top = draw_title (canvas, box, title, model->chosen->style.ink);
  box.top += kl_integrators_draw_formula (model, box, canvas);
  box.top +=
      16
      + kl_draw_paragraph (canvas, (KlRect){ box.left, box.top, box.right, MIN (box.top + 100, box.bottom) },
                           _ (model->rule.idea), KL_FONT_PLAIN, KL_INK_MUTED, 0);
  box.top += 12
             + kl_integrators_draw_rule (
                 model, NULL, (KlRect){ box.left, box.top, box.right, box.bottom - reserved }, canvas);
  if (box.top + code_height > area.bottom)
    return;
  kl_draw_box (canvas, (KlRect){ box.left, box.top, box.right, box.top + code_height }, 8, KL_INK_GRID, 0.14);
  kl_draw_layout (canvas, code, kl_point (box.left + CODE_PADDING, box.top + CODE_PADDING), KL_INK_TEXT);
  box.top += code_height + 16;
  if (box.bottom - box.top > 60)
    kl_draw_paragraph (canvas, box,
                       _ ("In the graphs, the exact curve starts where the method stands, so the gap is the "
                          "error of this step alone. Rings mark where the method asks for the acceleration, "
                          "and the short lines are the slopes it finds there."),
                       KL_FONT_SMALL, KL_INK_MUTED, 0);
}

/* One quantity over one step. The exact curve starts where the method stands, so the gap at its end is this
 * step's error alone. */
typedef struct
{
  KlWorkedStep step;
  double t[CURVE_POINTS], exact[CURVE_POINTS];
  KlPoint end, probes[KL_MAX_PROBES];
  KlKind kind;
} Enlargement;

static Enlargement
enlarge (const KlFrame *frame, gboolean is_velocity)
{
  const KlComparisonRun *model = frame->model;
  Enlargement self = { kl_run_work_step (model->chosen->run, model->system,
                                         kl_integrators_get_step_index (frame)),
                       .kind = is_velocity ? KL_KIND_SPEED : KL_KIND_LENGTH };
  const KlEstimate *values = self.step.values.of;
  KlDynamics dynamics = kl_test_system_get_dynamics (model->system);
  KlPhase phase = self.step.start;
  int axis = kl_test_system_count_axes (model->system) - 1;
  double piece = values[KL_RULE_DT].value / (CURVE_POINTS - 1);

  for (int i = 0; i < CURVE_POINTS; i++)
    {
      self.t[i] = values[KL_RULE_T].value + i * piece;
      if (i > 0 && kl_phase_is_finite (&phase))
        kl_scheme_step ((KlScheme){ KL_METHOD_REFERENCE }, &dynamics, self.t[i - 1], piece, &phase);
      self.exact[i] = is_velocity ? phase.v[axis] : phase.x[axis];
    }
  self.end = kl_point (self.t[CURVE_POINTS - 1], values[is_velocity ? KL_RULE_V_NEW : KL_RULE_X_NEW].value);
  for (int i = 0; i < self.step.n_probes; i++)
    self.probes[i] =
        kl_point (self.step.probes[i].t, is_velocity ? self.step.probes[i].v : self.step.probes[i].x);
  return self;
}

static int
plot_step (const KlFrame *frame, KlPlot *plots)
{
  for (int index = 0; index < 2; index++)
    {
      Enlargement step = enlarge (frame, index == 1);
      KlPlot *plot = &plots[index];
      double margin = 0.14 * (step.end.x - step.t[0]);

      *plot = kl_plot_new (index == 1 ? "step-velocity" : "step-position",
                           index == 1 ? _ ("One step: velocity") : _ ("One step: position"), KL_KIND_TIME,
                           step.kind);
      plot->floats = TRUE;
      for (int i = 0; i < CURVE_POINTS; i++)
        kl_bounds_include (&plot->includes, step.t[i], step.exact[i]);
      for (int i = 0; i < step.step.n_probes; i++)
        kl_bounds_include (&plot->includes, step.probes[i].x, step.probes[i].y);
      kl_bounds_include (&plot->includes, step.end.x, step.end.y);
      plot->includes.min_x = step.t[0] - margin;
      plot->includes.max_x = step.end.x + 3 * margin;
    }
  return 2;
}

/* On the velocity graph each probe is a short line with the slope that it found. */
static void
draw_probes (const Enlargement *step, KlCanvas *canvas)
{
  static const char *const symbols[KL_MAX_PROBES] = { "a_1", "a_2", "a_3", "a_4" };

  for (int i = 0; i < step->step.n_probes; i++)
    {
      KlPoint at = kl_at_point (canvas, step->probes[i]);
      KlPoint along =
          kl_point_towards (kl_point (0, 0), kl_point (canvas->camera.scale.x,
                                                       -step->step.probes[i].a * canvas->camera.scale.y));

      if (step->kind == KL_KIND_SPEED)
        {
          KlPoint back = kl_point_move (at, along, -26), ahead = kl_point_move (at, along, 26);

          kl_draw_clear_line (canvas, back, ahead, (KlPen){ KL_INK_ACCELERATION, 2.5 });
          kl_draw_label (canvas, (KlLabel){ at, i % 2 == 0 ? KL_ABOVE : KL_BELOW, symbols[i], NULL,
                                            KL_INK_ACCELERATION, KL_FONT_MATH });
        }
      kl_draw_ring (canvas, at, 3.5, KL_INK_ACCELERATION);
    }
}

static void
annotate_step (const KlFrame *frame, int index, KlCanvas *canvas)
{
  if (frame->hides_future && canvas->hides_numbers)
    return;

  const KlMethodStyle *style = &((const KlComparisonRun *) frame->model)->chosen->style;
  Enlargement step = enlarge (frame, index == 1);

  /* A typed acceleration may have no value somewhere in this step, for the method or for the exact curve. */
  if (!isfinite (step.end.y) || !isfinite (step.exact[CURVE_POINTS - 1]))
    {
      KlRect area = canvas->camera.area;

      kl_draw_caption (canvas, kl_point ((area.left + area.right) / 2, (area.top + area.bottom) / 2),
                       kl_point (0, 0), _ ("This step cannot be followed to its end"), KL_INK_ALERT);
      return;
    }

  KlPath curve = { step.t, step.exact, 1, CURVE_POINTS };
  double truth = step.exact[CURVE_POINTS - 1], gap = step.end.y - truth;
  KlPoint from = kl_at (canvas, step.t[0], step.exact[0]), to = kl_at_point (canvas, step.end),
          target = kl_at (canvas, step.end.x, truth);
  KlLabel error = { kl_point_move (kl_point_mix (to, target, 0.5), KL_RIGHT, 4), KL_RIGHT, NULL,
                    /* Translators: stands before the size of an error. */
                    _ ("off by"), KL_INK_ALERT, KL_FONT_SMALL_STRONG };

  kl_draw_path (canvas, curve, (KlPen){ KL_INK_TEXT, 2 });
  kl_canvas_avoid_path (canvas, curve);
  kl_draw_clear_line (canvas, from, to, (KlPen){ style->ink, 2.4, KL_DASH_LONG });
  kl_draw_clear_line (canvas, to, target, (KlPen){ KL_INK_ALERT, 2.5 });
  kl_draw_dot (canvas, target, 4, KL_INK_TEXT);
  kl_draw_dot (canvas, from, 5.5, style->ink);
  kl_draw_dot (canvas, to, 5.5, style->ink);
  if (fabs (gap) <= 1e-12 * (fabs (truth) + fabs (step.exact[0])))
    kl_draw_caption (canvas, error.at, KL_RIGHT, _ ("no error"), KL_INK_MUTED);
  else
    kl_draw_value (canvas, error, step.kind, fabs (gap));
  draw_probes (&step, canvas);

  KlPoint on_curve = kl_at (canvas, step.t[CURVE_POINTS * 3 / 4], step.exact[CURVE_POINTS * 3 / 4]),
          on_chord = kl_point_mix (from, to, 0.75);
  gboolean curve_is_above = on_curve.y < on_chord.y;
  kl_draw_caption (canvas, on_curve, curve_is_above ? KL_ABOVE : KL_BELOW, _ ("Exact"), KL_INK_TEXT);
  kl_draw_caption (canvas, on_chord, curve_is_above ? KL_BELOW : KL_ABOVE, style->brief_name, style->ink);
}

const KlIntegratorsScene kl_rule_scene = { frame_rule, NULL, draw_rule, plot_step, annotate_step };
