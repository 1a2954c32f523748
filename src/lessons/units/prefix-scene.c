/* The prefixes as a ladder with a rung for each power of ten. The camera's y is the exponent. */
#include "draw/paint.h"
#include "lessons/units/scene.h"
#include "physics/units/ladder.h"
#include "physics/units/number-format.h"

#define TOP 126.0
#define BOTTOM 612.0
#define LEFT_RAIL 196.0
#define RIGHT_RAIL 244.0
#define MOST_STEPS 8

const KlChoice kl_units_prefix_choices[] = {
  { "quetta", N_ ("quetta (Q)") }, { "ronna", N_ ("ronna (R)") },
  { "yotta", N_ ("yotta (Y)") },   { "zetta", N_ ("zetta (Z)") },
  { "exa", N_ ("exa (E)") },       { "peta", N_ ("peta (P)") },
  { "tera", N_ ("tera (T)") },     { "giga", N_ ("giga (G)") },
  { "mega", N_ ("mega (M)") },     { "kilo", N_ ("kilo (k)") },
  { "hecto", N_ ("hecto (h)") },   { "deca", N_ ("deca (da)") },
  { "none", N_ ("no prefix") },    { "deci", N_ ("deci (d)") },
  { "centi", N_ ("centi (c)") },   { "milli", N_ ("milli (m)") },
  { "micro", N_ ("micro (µ)") },   { "nano", N_ ("nano (n)") },
  { "pico", N_ ("pico (p)") },     { "femto", N_ ("femto (f)") },
  { "atto", N_ ("atto (a)") },     { "zepto", N_ ("zepto (z)") },
  { "yocto", N_ ("yocto (y)") },   { "ronto", N_ ("ronto (r)") },
  { "quecto", N_ ("quecto (q)") }, { NULL },
};

typedef struct
{
  KlAmount from, to;
  int from_rung, to_rung;
  int n_steps; /* spent on climbing */
} Model;

static int
get_rung_of_choice (int choice)
{
  int rung = KL_LADDER_TOP;

  while (!kl_ladder_is_named (rung) || choice-- > 0)
    rung--;
  return rung;
}

static gpointer
build (const KlParams *params, int *n_steps, GError **error)
{
  KlRewriting typed;

  if (!kl_rewriting_read (&typed, params->text[KL_UNITS_METRIC], NULL, NULL, error))
    return NULL;
  if (!kl_ladder_takes (&typed.from.unit))
    return kl_fail_null (error, KL_ERROR_DIMENSION,
                         _ ("The ladder needs one unit that takes prefixes, such as km, mg or cm²."));

  Model model = { typed.from, .from_rung = kl_ladder_get_rung (&typed.from.unit),
                  .to_rung = get_rung_of_choice (kl_params_get_int (params, KL_UNITS_PREFIX)) };
  model.to = kl_ladder_move (&model.from, model.to_rung);
  if (model.from.number != 0 && !isnormal (model.to.number))
    return kl_fail_null (error, KL_ERROR_RANGE, _ ("This number is too large or too small to hold."));
  model.n_steps = CLAMP (ABS (model.to_rung - model.from_rung), 1, MOST_STEPS);
  *n_steps = model.n_steps;
  return g_memdup2 (&model, sizeof model);
}

static KlBounds
frame_ladder (const KlFrame *frame)
{
  const Model *model = frame->model;
  int low = MIN (MIN (model->from_rung, model->to_rung) - 3, -9),
      high = MAX (MAX (model->from_rung, model->to_rung) + 3, 9);

  return kl_units_frame_upward (MAX (low, -KL_LADDER_TOP), MIN (high, KL_LADDER_TOP), BOTTOM, TOP);
}

static char *
dup_power_of_ten (int exponent)
{
  GString *text = g_string_new ("10");

  kl_number_append_superscript (text, exponent);
  return g_string_free (text, FALSE);
}

static void
write_rung (KlUnitsLayout *layout, const Model *model, int rung, KlInk ink, gboolean is_marked)
{
  const KlPrefix *prefix = kl_ladder_find_prefix (rung);
  KlAmount amount = kl_ladder_move (&model->from, rung);
  const char *landmark = kl_ladder_get_landmark (&amount.unit);
  g_autofree char *power = dup_power_of_ten (rung), *text = kl_units_dup_amount (&amount);
  g_autofree char *symbol = kl_unit_to_string (&amount.unit);
  KlFont font = is_marked ? KL_FONT_STRONG : KL_FONT_PLAIN;
  double y = kl_units_find_y (layout, rung);

  if (kl_units_write (layout, 60, y, power, (KlLettering){ 15, font, ink, 0, 50, TRUE }) == 0)
    return;
  if (prefix != NULL)
    kl_units_write (layout, 120, y, prefix->name, (KlLettering){ 15, font, ink, 0, 62, TRUE });
  if (layout->canvas->hides_numbers && rung != model->from_rung)
    return;
  if (amount.number == 0 ? model->from.number == 0 : isnormal (amount.number))
    kl_units_write (layout, 292, y, text, (KlLettering){ 15, font, ink, 0, 140, TRUE });
  if (landmark != NULL && 186 * layout->stretch.x >= 12 * layout->canvas->least_text)
    {
      g_autofree char *remark = g_strdup_printf (_ ("1 %s: %s"), symbol, landmark);

      kl_units_write (layout, 440, y, remark, (KlLettering){ 13, KL_FONT_PLAIN, KL_INK_MUTED, 0, 186, TRUE });
    }
}

/* An arc for each rung passed so far. */
static void
draw_hops (KlUnitsLayout *layout, const Model *model, double climbed)
{
  int direction = model->to_rung > model->from_rung ? 1 : -1;
  cairo_t *cr = layout->canvas->cr;

  for (int hop = 0; hop < climbed; hop++)
    {
      KlPoint from =
          kl_units_at (layout, RIGHT_RAIL + 8, kl_units_find_y (layout, model->from_rung + hop * direction));
      double radius = layout->canvas->camera.scale.y / 2, sweep = G_PI * MIN (climbed - hop, 1);

      kl_canvas_set_pen (layout->canvas, (KlPen){ KL_INK_WANTED, 2 * layout->scale });
      if (direction < 0)
        cairo_arc (cr, from.x, from.y + radius, radius, -G_PI_2, sweep - G_PI_2);
      else
        cairo_arc_negative (cr, from.x, from.y - radius, radius, G_PI_2, G_PI_2 - sweep);
      kl_paint_stroke (cr);
    }
}

static void
draw_ladder (KlUnitsLayout *layout, const Model *model, double climbed)
{
  const KlCamera *camera = &layout->canvas->camera;
  int low = (int) round (kl_units_read_y (camera, BOTTOM)),
      high = (int) round (kl_units_read_y (camera, TOP));
  const int ends[] = { model->from_rung, model->to_rung };

  kl_units_draw_card (layout, (KlRect){ 36, 98, 640, 640 });
  for (int i = 1; i >= 0; i--)
    {
      double y = kl_units_find_y (layout, ends[i]);
      KlInk ink = i == 0 ? KL_INK_GIVEN : KL_INK_WANTED;

      kl_units_fill (layout, (KlRect){ 48, y - 12, 628, y + 12 }, 7, ink, 0.13);
      write_rung (layout, model, ends[i], ink, TRUE);
    }
  for (int rung = low; rung <= high; rung++)
    {
      double y = kl_units_find_y (layout, rung);
      gboolean is_named = kl_ladder_is_named (rung);

      kl_units_draw_line (layout, kl_point (LEFT_RAIL, y), kl_point (RIGHT_RAIL, y),
                          (KlPen){ KL_INK_SOLID, is_named ? 4 : 1.5 });
      if (rung % 3 == 0)
        write_rung (layout, model, rung, KL_INK_TEXT, FALSE);
    }
  for (int rung = -2; rung <= 2; rung++)
    write_rung (layout, model, rung, KL_INK_TEXT, FALSE);
  kl_units_fill (layout, (KlRect){ LEFT_RAIL - 3, TOP - 14, LEFT_RAIL + 3, BOTTOM + 14 }, 3, KL_INK_SOLID, 1);
  kl_units_fill (layout, (KlRect){ RIGHT_RAIL - 3, TOP - 14, RIGHT_RAIL + 3, BOTTOM + 14 }, 3, KL_INK_SOLID,
                 1);
  kl_draw_dot (layout->canvas,
               kl_units_at (layout, (LEFT_RAIL + RIGHT_RAIL) / 2, kl_units_find_y (layout, model->from_rung)),
               6 * layout->scale, KL_INK_GIVEN);
  draw_hops (layout, model, climbed);
}

static char *
dup_rule (const Model *model)
{
  int places = ABS (model->to_rung - model->from_rung) * model->from.unit.terms[0].power;

  if (places == 0)
    return g_strdup (_ ("The prefix is the same, so the number is too."));
  if (model->to_rung < model->from_rung)
    return g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE,
                     "A smaller unit needs a larger number: the point moves %d place to the right.",
                     "A smaller unit needs a larger number: the point moves %d places to the right.", places),
        places);
  return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE,
                   "A larger unit needs a smaller number: the point moves %d place to the left.",
                   "A larger unit needs a smaller number: the point moves %d places to the left.", places),
      places);
}

static void
draw (const KlFrame *frame, KlUnitsLayout *layout)
{
  const Model *model = frame->model;
  int n_rungs = ABS (model->to_rung - model->from_rung), power = model->from.unit.terms[0].power;
  double climbed = n_rungs * MIN (layout->progress / model->n_steps, 1);
  int direction = model->to_rung < model->from_rung ? -1 : 1,
      rung = model->from_rung + direction * (int) (climbed + 1e-9);
  gboolean has_arrived = climbed > n_rungs - 1e-9;

  /* On the way it stops only where there is a unit to write. */
  while (rung != model->from_rung && !has_arrived && !kl_ladder_is_named (rung))
    rung -= direction;

  int places = (model->from_rung - rung) * power;
  KlAmount passed = kl_ladder_move (&model->from, rung);
  g_autofree char *given = kl_units_dup_amount (&model->from), *rule = dup_rule (model);
  g_autofree char *ten = dup_power_of_ten (places), *factor = g_strconcat ("× ", ten, NULL);
  g_autofree char *now = kl_units_dup_amount (has_arrived ? &model->to : &passed);

  kl_units_draw_title (
      layout, _ ("The ladder of prefixes"),
      power == 1 ? _ ("Each rung is ten times the one below. Every line shows the same amount.")
                 : _ ("The prefix is raised to the unit’s power too, so each rung counts more than once."));
  draw_ladder (layout, model, climbed);
  kl_units_draw_card (layout, (KlRect){ 660, 98, 964, 640 });
  kl_units_write (layout, 812, 210, given, (KlLettering){ 40, KL_FONT_MATH, KL_INK_GIVEN, 0.5, 270 });
  kl_draw_arrow (layout->canvas, kl_units_at (layout, 812, 256), kl_units_at (layout, 812, 356),
                 (KlPen){ KL_INK_MUTED, 2 });
  if (layout->canvas->hides_numbers)
    {
      g_autofree char *symbol = kl_unit_to_string (&model->to.unit),
                      *asked = kl_number_join_unit ("?", symbol);

      kl_units_write (layout, 812, 400, asked, (KlLettering){ 40, KL_FONT_MATH, KL_INK_WANTED, 0.5, 270 });
      return;
    }
  kl_units_write (layout, 830, 302, factor, (KlLettering){ 26, KL_FONT_MATH, KL_INK_TEXT, 0, 120 });
  kl_units_write (layout, 812, 400, now,
                  (KlLettering){ 40, KL_FONT_MATH, has_arrived ? KL_INK_WANTED : KL_INK_MUTED, 0.5, 270 });
  kl_units_explain (layout, (KlRect){ 684, 456, 940, 580 }, rule, KL_INK_MUTED);
}

static void
report (const KlFrame *frame, KlReport *out)
{
  const Model *model = frame->model;
  g_autofree char *given = kl_units_dup_amount (&model->from), *wanted = kl_units_dup_amount (&model->to);
  g_autofree char *rule = dup_rule (model);
  g_autofree char *factor =
      dup_power_of_ten ((model->from_rung - model->to_rung) * model->from.unit.terms[0].power);

  kl_report_say (out, _ ("%s is the same amount as %s."), given, wanted);
  kl_report_say (out, "%s", rule);
  kl_report_add_text (out, NULL, _ ("Result"), wanted);
  kl_report_add_text (out, NULL, _ ("Factor"), factor);
}

static gboolean
get_handle (const KlFrame *frame, KlHandle *handle)
{
  const Model *model = frame->model;

  *handle =
      (KlHandle){ 0, _ ("Target prefix"), { (LEFT_RAIL + RIGHT_RAIL) / 2, model->to_rung }, KL_IN_SCENE };
  return TRUE;
}

static void
drag (const KlFrame *frame, const KlDrag *move, KlParams *params)
{
  double height =
      CLAMP (move->at.y, kl_units_read_y (move->camera, BOTTOM), kl_units_read_y (move->camera, TOP));
  int nearest = 0;

  for (int choice = 1; kl_units_prefix_choices[choice].name != NULL; choice++)
    if (fabs (get_rung_of_choice (choice) - height) < fabs (get_rung_of_choice (nearest) - height))
      nearest = choice;
  kl_params_set (params, KL_UNITS_PREFIX, nearest);
}

static const KlUnitsExample examples[] = {
  { "0.476 km", "centi" }, { "250 mg", "kilo" }, { "550 nm", "micro" },
  { "0.02 s", "milli" },   { "5 cm^2", "none" }, { NULL },
};

const KlUnitsScene kl_units_prefix_scene = { KL_UNITS_METRIC, examples,     build,      g_free, draw,
                                             report,          frame_ladder, get_handle, drag };
