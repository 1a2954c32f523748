/* The same block on the same spring scale, on five worlds. */
#include "draw/paint.h"
#include "lessons/units/scene.h"
#include "physics/units/worlds.h"

#define CEILING 190.0
#define ZERO 226.0
#define FULL 430.0
#define PANEL_WIDTH 188.0
#define N_COILS 9

static gpointer
build (const KlParams *params, int *n_steps, GError **error)
{
  KlWeighing *weighings = g_new (KlWeighing, KL_N_WEIGHINGS);

  for (KlWeighingPlace place = 0; place < KL_N_WEIGHINGS; place++)
    weighings[place] = kl_weigh (params->value[KL_UNITS_MASS], place);
  *n_steps = 2;
  return weighings;
}

static void
draw_world (KlUnitsLayout *layout, KlPoint centre, KlWeighingPlace place)
{
  static const struct
  {
    double radius;
    KlInk ink;
  } looks[KL_N_WEIGHINGS] = { { 8, KL_INK_SOLID },
                              { 10, KL_INK_GRID },
                              { 13, KL_INK_SERIES_1 },
                              { 17, KL_INK_SERIES_2 },
                              { 24, KL_INK_SERIES_4 } };
  cairo_t *cr = layout->canvas->cr;
  double radius = looks[place].radius * layout->scale;

  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  kl_paint_begin_clip (cr);
  kl_canvas_set_ink (layout->canvas, looks[place].ink, 1);
  kl_paint_disc (cr, centre, radius + 2);
  for (int band = -1; place == KL_WEIGHED_ON_JUPITER && band <= 1; band++)
    kl_draw_box (layout->canvas,
                 kl_rect_around (kl_point (centre.x, centre.y + band * 0.5 * radius), radius, 0.09 * radius),
                 0, KL_INK_PAPER, 0.4);
  cairo_arc (cr, centre.x - 0.35 * radius, centre.y - 0.3 * radius, radius, 0, 2 * G_PI);
  cairo_set_source_rgba (cr, 1, 1, 1, 0.25);
  kl_paint_fill (cr);
  kl_paint_end_clip (cr);
}

static void
draw_spring (KlUnitsLayout *layout, double x, double end)
{
  cairo_t *cr = layout->canvas->cr;

  kl_canvas_set_pen (layout->canvas, (KlPen){ KL_INK_MUTED, 1.8 * layout->scale });
  for (int i = 0; i <= 2 * N_COILS + 1; i++)
    {
      gboolean is_end = i == 0 || i == 2 * N_COILS + 1;
      double along = CLAMP ((i - 0.5) / (2 * N_COILS), 0, 1);
      KlPoint at = kl_units_at (layout,
                                is_end       ? x
                                : i % 2 == 0 ? x - 11
                                             : x + 11,
                                CEILING + along * (end - CEILING));

      cairo_line_to (cr, at.x, at.y);
    }
  kl_paint_stroke (cr);
}

static void
draw_scale (KlUnitsLayout *layout, double x, double full_scale)
{
  KlNotation notation = layout->canvas->notation;
  KlTicks ticks =
      kl_ticks_choose (0, full_scale, full_scale / 5, kl_kind_get_scale (KL_KIND_FORCE, notation.system));
  g_autofree char *unit = kl_kind_dup_symbol (KL_KIND_FORCE, notation.system);

  kl_units_draw_line (layout, kl_point (x, ZERO), kl_point (x, FULL), (KlPen){ KL_INK_GRID, 1.2 });
  for (int i = 0; i < ticks.count; i++)
    {
      double y = ZERO + (FULL - ZERO) * ticks.at[i] / full_scale;
      g_autofree char *text = kl_ticks_dup_label (&ticks, i, i == 0 ? unit : NULL);

      kl_units_draw_line (layout, kl_point (x - 6, y), kl_point (x, y), (KlPen){ KL_INK_GRID, 1.2 });
      kl_units_write (layout, x - 10, y, text,
                      (KlLettering){ 12.5, KL_FONT_PLAIN, KL_INK_MUTED, 1, 46, TRUE });
    }
}

static void
draw_panel (const KlFrame *frame, KlUnitsLayout *layout, KlWeighingPlace place, double full_scale)
{
  const KlWeighing *weighing = (const KlWeighing *) frame->model + place;
  double left = 36 + place * PANEL_WIDTH, middle = left + PANEL_WIDTH / 2 - 6, x = left + 116;
  double pointer = ZERO + (FULL - ZERO) * weighing->weight / full_scale * kl_units_ease (layout, 0, 1);
  double shown = kl_units_ease (layout, 1, 0.5);
  g_autofree char *g = kl_kind_format_short (KL_KIND_ACCELERATION, weighing->g, frame->notation);
  g_autofree char *mass =
      kl_kind_format_short (KL_KIND_MASS, frame->params->value[KL_UNITS_MASS], frame->notation);
  g_autofree char *weight = kl_kind_format (KL_KIND_FORCE, weighing->weight, frame->notation);
  g_autofree char *reading = kl_kind_format (KL_KIND_MASS, weighing->scale_reading, frame->notation);
  g_autofree char *claim = g_strdup_printf (
      /* Translators: %s is a mass. */
      layout->canvas->least_text > 0 ? _ ("feels like %s") : _ ("feels like %s on Earth"), reading);
  const KlPoint needle[] = { kl_units_at (layout, left + 65, pointer),
                             kl_units_at (layout, left + 77, pointer - 6),
                             kl_units_at (layout, left + 77, pointer + 6) };

  kl_units_draw_card (layout, (KlRect){ left, 98, left + PANEL_WIDTH - 12, 584 });
  draw_world (layout, kl_units_at (layout, left + 38, 138), place);
  kl_units_write (layout, left + 72, 127, weighing->world,
                  (KlLettering){ 17, KL_FONT_STRONG, KL_INK_TEXT, 0, 96 });
  kl_units_write (layout, left + 72, 150, g,
                  (KlLettering){ 14.5, KL_FONT_PLAIN, KL_INK_ACCELERATION, 0, 96 });
  draw_scale (layout, left + 64, full_scale);
  kl_units_fill (layout, (KlRect){ x - 34, CEILING - 7, x + 34, CEILING }, 3, KL_INK_SOLID, 1);
  draw_spring (layout, x, pointer);
  kl_units_draw_line (layout, kl_point (left + 77, pointer), kl_point (x, pointer),
                      (KlPen){ KL_INK_WEIGHT, 2 });
  kl_draw_polygon (layout->canvas, needle, 3, KL_INK_WEIGHT, 1);
  kl_units_draw_line (layout, kl_point (x, pointer), kl_point (x, pointer + 16),
                      (KlPen){ KL_INK_MUTED, 1.8 });
  kl_units_fill (layout, (KlRect){ x - 36, pointer + 14, x + 36, pointer + 66 }, 8, KL_INK_BODY, 1);
  kl_units_write (layout, x, pointer + 40, mass, (KlLettering){ 16, KL_FONT_STRONG, KL_INK_PAPER, 0.5, 64 });
  if (shown <= 0)
    return;
  kl_units_begin_fade (layout, shown);
  kl_units_write (layout, middle, 528, weight, (KlLettering){ 27, KL_FONT_STRONG, KL_INK_WEIGHT, 0.5, 160 });
  kl_units_write (layout, middle, 560, claim, (KlLettering){ 13, KL_FONT_PLAIN, KL_INK_MUTED, 0.5, 162 });
  kl_units_end_fade (layout, shown);
}

/* In SI whatever the read-outs are, since pounds times feet per second squared do not make pounds of force.
 */
static KlMath *
new_working (const KlFrame *frame)
{
  const KlWeighing *earth = (const KlWeighing *) frame->model + KL_WEIGHED_ON_EARTH;
  KlNotation si = { KL_UNITS_SI, frame->notation.figures };
  KlMath *line = kl_math_row (kl_math_text (_ ("On Earth: ")), kl_math_symbol ("W"));

  kl_math_append_equal (line, kl_math_row (kl_math_symbol ("m"), kl_math_text (" "), kl_math_symbol ("g")),
                        KL_MATH_PLAIN);
  kl_math_append_equal (
      line,
      kl_math_row (
          kl_math_take_text (kl_kind_format_short (KL_KIND_MASS, frame->params->value[KL_UNITS_MASS],
                                                   (KlNotation){ KL_UNITS_SI, 6 })),
          kl_math_text (" × "),
          kl_math_take_text (kl_kind_format_short (KL_KIND_ACCELERATION, earth->g, KL_NOTATION_DEFAULT))),
      KL_MATH_PLAIN);
  kl_math_append_equal (line, kl_math_take_text (kl_kind_format (KL_KIND_FORCE, earth->weight, si)),
                        KL_MATH_PLAIN);
  return line;
}

static void
draw (const KlFrame *frame, KlUnitsLayout *layout)
{
  const KlWeighing *weighings = frame->model;
  double unit = kl_kind_get_scale (KL_KIND_FORCE, frame->notation.system);
  double full_scale = kl_round_spacing (weighings[KL_WEIGHED_ON_JUPITER].weight / unit) * unit;
  g_autoptr (KlMath) working = new_working (frame);

  kl_units_draw_title (layout, _ ("Same mass, different weight"),
                       _ ("Mass goes with the body. Weight is the force with which a world pulls on it."));
  for (KlWeighingPlace place = 0; place < KL_N_WEIGHINGS; place++)
    draw_panel (frame, layout, place, full_scale);
  if (!layout->canvas->hides_numbers)
    kl_units_typeset (layout, (KlRect){ 36, 596, 964, 650 }, working, 26);
}

static void
report (const KlFrame *frame, KlReport *out)
{
  const KlWeighing *weighings = frame->model;
  g_autofree char *mass =
      kl_kind_format_short (KL_KIND_MASS, frame->params->value[KL_UNITS_MASS], frame->notation);

  kl_report_say (out, _ ("The mass is %s everywhere. Its weight is m·g, and changes with the world."), mass);
  for (KlWeighingPlace place = 0; place < KL_N_WEIGHINGS; place++)
    kl_report_add (out, "W", weighings[place].world, KL_KIND_FORCE, weighings[place].weight);
}

static const KlUnitsExample examples[] = { { "70 kg" }, { "145 g" }, { "200 lb" }, { "1.2 t" }, { NULL } };

const KlUnitsScene kl_units_weight_scene = { KL_UNITS_MASS, examples, build, g_free, draw, report };
