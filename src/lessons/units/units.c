/* Unit conversion as multiplying by one: the factors appear in turn. */
#include <glib/gi18n-lib.h>

#include "draw/formula.h"
#include "lessons/lesson.h"
#include "physics/motion/clock.h"
#include "physics/units/chain.h"
#include "physics/units/number-format.h"
#include "physics/units/quantity.h"

enum
{
  QUANTITY,
  TARGET
};

static const KlParam params[] = {
  [QUANTITY] = { "quantity", NULL, N_ ("Quantity"), .type = KL_PARAM_TEXT, .example_text = "70 mi/h",
                 .heading = N_ ("Convert") },
  [TARGET] = { "target", NULL, N_ ("Target unit"), .type = KL_PARAM_TEXT, .example_text = "m/s" },
};

static const KlColumn columns[] = { { "t", NULL, KL_KIND_TIME } };

static void
start (gconstpointer model, gpointer state)
{
}
static KlProgress
advance (gconstpointer model, gpointer state, double t, double *dt)
{
  return KL_MOTION_GOES_ON;
}
static void
measure (gconstpointer model, gconstpointer state, double t, double *row)
{
}

static gboolean
build (const KlParams *values, KlMotion *motion, GError **error)
{
  g_autofree KlConversion *conversion = g_new (KlConversion, 1);

  if (!kl_quantity_convert (values->text[QUANTITY], values->text[TARGET], NULL, conversion, NULL, error))
    return FALSE;
  *motion = (KlMotion){ KL_TABLE (columns),
                        1,
                        KL_DEFAULT_STEP,
                        2,
                        TRUE,
                        .start = start,
                        .advance = advance,
                        .measure = measure,
                        .model = g_steal_pointer (&conversion),
                        .free_model = g_free };
  return TRUE;
}

static char *
dup_amount (double number, const KlUnit *unit, int figures)
{
  g_autofree char *digits = kl_number_format_short (number, figures);
  g_autofree char *symbol = kl_unit_to_string (unit);

  return kl_number_join_unit (digits, symbol);
}

static KlFraming
frame_scene (const KlFrame *frame)
{
  return (KlFraming){ .is_diagram = TRUE };
}

static void
draw (const KlFrame *frame, KlCanvas *canvas)
{
  const KlConversion *conversion = frame->model;
  KlUnit from = conversion->value.is_literal ? conversion->value.unit
                                             : kl_unit_for_dimension (conversion->value.dimension);
  g_autoptr (GArray) chain = kl_chain_new (&from, &conversion->target);
  g_autoptr (KlMath) line =
      kl_math_row (kl_math_take_text (dup_amount (kl_unit_from_si (&from, conversion->value.si), &from, 10)));

  for (guint i = 0; i < chain->len && i < frame->t / frame->trace.last_time * chain->len; i++)
    {
      const KlChainFactor *factor = &g_array_index (chain, KlChainFactor, i);

      kl_math_append (line, kl_math_text (" × "));
      kl_math_append (
          line,
          kl_math_new (KL_MATH_FRACTION,
                       kl_math_take_text (dup_amount (factor->above.number, &factor->above.unit, 10)),
                       kl_math_take_text (dup_amount (factor->below.number, &factor->below.unit, 10)), NULL));
    }
  kl_math_append_equal (line, kl_math_take_text (dup_amount (conversion->result, &conversion->target, 4)),
                        KL_MATH_RESULT);

  g_autoptr (KlFormula) formula = kl_formula_new (canvas->pango, line, 28, canvas->camera.area.right - 80);
  kl_draw_formula (canvas, formula, kl_point (40, 160), KL_INK_TEXT);
}

static void
report (const KlFrame *frame, KlReport *out)
{
  const KlConversion *conversion = frame->model;
  g_autofree char *result = dup_amount (conversion->result, &conversion->target, frame->notation.figures);

  kl_report_add_text (out, NULL, _ ("Result"), result);
}

const KlLesson kl_units_lesson = {
  "units",        N_ ("Units"),         KL_TABLE (params), .opening = 1,    .replays_on_edit = TRUE,
  .build = build, .frame = frame_scene, .draw = draw,      .report = report
};
