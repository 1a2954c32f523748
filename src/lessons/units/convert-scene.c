/* Conversion as multiplying by one: the factors appear in turn, above two scales that agree. */
#include "lessons/units/chain-line.h"
#include "lessons/units/scene.h"
#include "lessons/units/twin-scales.h"

#define LONGEST_IN_TITLE 60

typedef struct
{
  KlRewriting rewriting;
  KlCancellation *cancellation;
  GPtrArray *notes;
  int n_factors; /* a shift of zero counts as one */
} Model;

static void
free_model (gpointer data)
{
  Model *model = data;

  kl_cancellation_free (model->cancellation);
  g_ptr_array_unref (model->notes);
  g_free (model);
}

static gpointer
build (const KlParams *params, int *n_steps, GError **error)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  Model model;
  KlAmount start;

  if (!kl_units_read_pair (params, KL_UNITS_QUANTITY, &model.rewriting, notes, error))
    return NULL;

  g_autoptr (GArray) chain = kl_rewriting_new_chain (&model.rewriting, &start);
  model.cancellation = kl_cancellation_new (start, (const KlChainFactor *) chain->data, chain->len);
  model.notes = g_steal_pointer (&notes);
  model.n_factors = kl_rewriting_shifts_zero (&model.rewriting) ? 1 : (int) chain->len;
  *n_steps = model.n_factors + 1;
  return g_memdup2 (&model, sizeof model);
}

/* How what was typed became the amount that the chain starts from; NULL where they are the same. */
static char *
dup_preparation (const KlRewriting *rewriting)
{
  g_autofree char *typed = kl_units_dup_amount (&rewriting->typed);
  g_autofree char *start = kl_units_dup_amount (&rewriting->from);

  if (rewriting->is_reciprocal)
    /* Translators: two amounts. */
    return g_strdup_printf (_ ("The wanted unit is the other way up, so first turn %s over: that makes %s."),
                            typed, start);
  /* Translators: two amounts. */
  return g_str_equal (typed, start)
             ? NULL
             : g_strdup_printf (_ ("First divide out %s: that makes %s."), typed, start);
}

/* Where the factors lead, and then the same in a scaled or mixed target. */
static char *
dup_ending (const KlRewriting *rewriting)
{
  KlAmount plain = kl_amount_drop_counts (&rewriting->to);
  g_autofree char *reached = kl_units_dup_amount (&plain), *wanted = kl_units_dup_wanted (rewriting);

  return g_str_equal (reached, wanted) ? g_steal_pointer (&wanted) : g_strjoin (" = ", reached, wanted, NULL);
}

static char *
dup_commentary (const Model *model, double progress)
{
  int step = (int) ceil (progress - 1e-9);
  g_autofree char *preparation = dup_preparation (&model->rewriting);

  if (preparation != NULL && (step <= 0 || step > model->n_factors))
    return g_steal_pointer (&preparation);
  if (model->rewriting.parts.n_terms > 0 && step > model->n_factors)
    return g_strdup (_ ("Keep the whole number of each unit, and convert what is left over into the next."));
  if (kl_rewriting_shifts_zero (&model->rewriting))
    return g_strdup (
        _ ("Count from the point where water freezes, change the size of the degree, then add the new "
           "scale’s reading of that point."));
  if (model->n_factors == 0)
    return g_strdup (model->rewriting.was_worked_out
                         ? _ ("Worked out in SI units, it needs no further factor.")
                         : _ ("These are the same unit, so no factor is needed."));
  if (step <= 0)
    return g_strdup (model->rewriting.was_worked_out ? _ ("First work out what was typed, in SI units.")
                                                     : _ ("Start with the amount and its unit."));
  if (step > model->n_factors && model->rewriting.was_worked_out)
    return g_strdup (
        _ ("What was typed is first worked out in SI units, and that amount is then converted."));
  if (step > model->n_factors)
    return g_strdup (
        _ ("Only the wanted units are left. Multiply the numbers above the bars and divide by those below."));

  g_autofree char *equality =
      kl_units_dup_equality (&g_array_index (model->cancellation->factors, KlChainFactor, step - 1));
  /* Translators: %s is an equality, such as 1 mi = 5280 ft. */
  return g_strdup_printf (_ ("%s, so this fraction equals one. It is turned so that the old unit cancels."),
                          equality);
}

static char *
dup_target (const KlRewriting *rewriting)
{
  if (rewriting->parts.n_terms == 0)
    return kl_unit_to_string (&rewriting->to.unit);

  g_autofree char *product = kl_unit_to_string (&rewriting->parts);
  GString *list = g_string_new (product);
  g_string_replace (list, "·", ", ", 0);
  return g_string_free (list, FALSE);
}

static char *
dup_title (const KlRewriting *rewriting, const char *typed)
{
  g_autofree char *unit = dup_target (rewriting);
  g_autofree char *given = rewriting->was_worked_out && strlen (typed) <= LONGEST_IN_TITLE
                               ? g_strstrip (g_strdelimit (g_strdup (typed), "\r\n\t", ' '))
                               : kl_units_dup_amount (&rewriting->typed);

  return unit[0] != '\0' ? g_strdup_printf (_ ("Convert %s to %s"), given, unit)
                         : g_strdup_printf (_ ("Convert %s to a plain number"), given);
}

static void
draw (const KlFrame *frame, KlUnitsLayout *layout)
{
  const Model *model = frame->model;
  const KlRewriting *rewriting = &model->rewriting;
  gboolean shifts = kl_rewriting_shifts_zero (rewriting);
  g_autofree char *title = dup_title (rewriting, frame->params->text[KL_UNITS_QUANTITY]);
  g_autofree char *result = dup_ending (rewriting);
  g_autofree char *commentary = dup_commentary (model, layout->progress);
  KlRect box = { 56, 114, 944, 344 };

  kl_units_draw_title (
      layout, title,
      shifts ? _ ("These scales have different zeros, so a factor alone will not do.")
             : _ ("Multiply by fractions that equal one. The unit changes; the amount does not."));
  kl_units_draw_card (layout, (KlRect){ 36, 98, 964, 402 });
  if (shifts && layout->canvas->hides_numbers)
    kl_units_write (layout, 500, (box.top + box.bottom) / 2, "?",
                    (KlLettering){ 40, KL_FONT_MATH, KL_INK_WANTED, 0.5 });
  else if (shifts)
    {
      g_autoptr (KlMath) working = kl_units_new_temperature_working (rewriting);

      kl_units_typeset (layout, box, working, 34);
    }
  else
    kl_chain_line_draw (layout, model->cancellation, (KlChainLine){ box, 40, 0, result, TRUE });
  kl_units_explain (layout, (KlRect){ 56, 348, 944, 394 }, commentary, KL_INK_MUTED);
  if (kl_twin_scales_can_show (rewriting))
    kl_twin_scales_draw (layout, rewriting, kl_units_ease (layout, model->n_factors, 0.7));
}

static void
report (const KlFrame *frame, KlReport *out)
{
  const Model *model = frame->model;
  g_autofree char *given = kl_units_dup_amount (&model->rewriting.typed);
  g_autofree char *wanted = kl_units_dup_wanted (&model->rewriting);
  g_autofree char *preparation = dup_preparation (&model->rewriting);

  kl_report_say (
      out, model->rewriting.is_reciprocal ? _ ("%s corresponds to %s.") : _ ("%s is the same amount as %s."),
      given, wanted);
  if (preparation != NULL)
    kl_report_say (out, "%s", preparation);
  if (kl_rewriting_shifts_zero (&model->rewriting))
    kl_report_say (out, _ ("The two scales have different zeros."));
  else
    for (guint i = 0; i < model->cancellation->factors->len; i++)
      {
        g_autofree char *equality =
            kl_units_dup_equality (&g_array_index (model->cancellation->factors, KlChainFactor, i));

        /* Translators: %s is an equality, such as 1 mi = 5280 ft. */
        kl_report_say (out, i == 0 ? _ ("Use %s.") : _ ("Then use %s."), equality);
      }
  kl_units_report_result (out, &model->rewriting, model->notes);
}

static KlBounds
frame_scales (const KlFrame *frame)
{
  return kl_twin_scales_frame (&((const Model *) frame->model)->rewriting);
}

static gboolean
get_handle (const KlFrame *frame, KlHandle *handle)
{
  const Model *model = frame->model;

  *handle = (KlHandle){ 0, _ ("Amount"), kl_twin_scales_get_marker (&model->rewriting), KL_IN_SCENE };
  return kl_twin_scales_can_show (&model->rewriting);
}

static void
drag (const KlFrame *frame, const KlDrag *move, KlParams *params)
{
  const Model *model = frame->model;
  g_autofree char *text = kl_twin_scales_dup_dragged (&model->rewriting, move);

  kl_params_set_text (params, KL_UNITS_QUANTITY, text);
}

static const KlUnitsExample examples[] = {
  { "70 mi/h", "m/s" },
  { "9 yd", "ft" },
  { "300 km/h", "m/s" },
  { "13.7 mph/s", "m/s^2" },
  { "3000 rpm", "rad/s" },
  { "5 ft 11 in", "cm" },
  { "32 lbf/in^2", "kPa" },
  { "32 mpg", "L/100km" },
  { "5000 s", "h min s" },
  { "1 furlong/fortnight", "mm/min" },
  { NULL },
};

const KlUnitsScene kl_units_convert_scene = { KL_UNITS_QUANTITY, examples,   build, free_model, draw, report,
                                              frame_scales,      get_handle, drag };
