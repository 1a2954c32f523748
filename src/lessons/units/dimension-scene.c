/* Squared and compound units, one dimension to a line, beside the square or cube that is being cut up. */
#include "lessons/units/chain-line.h"
#include "lessons/units/scene.h"
#include "lessons/units/tiling.h"

#define MOST_LINES 6

typedef struct
{
  KlRewriting rewriting;
  GPtrArray *steps; /* KlCancellation */
  GPtrArray *notes;
  KlChainFactor tiled;
  int tiled_step; /* −1 where there is nothing to cut up */
} Model;

static void
free_model (gpointer data)
{
  Model *model = data;

  g_ptr_array_unref (model->steps);
  g_ptr_array_unref (model->notes);
  g_free (model);
}

static gpointer
build (const KlParams *params, int *n_steps, GError **error)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  Model model = { .tiled_step = -1 };
  KlAmount start;
  int n_powers = 0;

  if (!kl_units_read_pair (params, KL_UNITS_COMPOUND, &model.rewriting, notes, error))
    return NULL;
  if (kl_rewriting_shifts_zero (&model.rewriting))
    return kl_fail_null (
        error, KL_ERROR_DIMENSION,
        _ ("These scales have different zeros, so no factor converts them. Use the Temperature scene."));

  g_autoptr (GArray) chain = kl_rewriting_new_chain (&model.rewriting, &start);
  for (guint i = 0; i < chain->len; i++)
    {
      const KlChainFactor *factor = &g_array_index (chain, KlChainFactor, i);

      if (model.tiled_step < 0 && kl_tiling_can_show (factor))
        {
          model.tiled = *factor;
          model.tiled_step = n_powers;
        }
      n_powers += factor->power;
    }
  if (n_powers > MOST_LINES)
    model.tiled_step = -1;
  model.steps = kl_cancellation_new_steps (start, chain, MOST_LINES);
  if (model.steps->len == 0)
    g_ptr_array_add (model.steps, kl_cancellation_new (start, NULL, 0));
  model.notes = g_steal_pointer (&notes);
  *n_steps = (int) model.steps->len + 1;
  return g_memdup2 (&model, sizeof model);
}

static void
draw (const KlFrame *frame, KlUnitsLayout *layout)
{
  const Model *model = frame->model;
  int n_lines = (int) model->steps->len;
  KlRect card = { model->tiled_step >= 0 ? 396 : 36, 98, 964, 560 };
  double height = MIN ((card.bottom - card.top - 24) / n_lines, 140);
  double top = (card.top + card.bottom - height * n_lines) / 2,
         shown = kl_units_ease (layout, n_lines + 0.3, 0.5);
  g_autofree char *given = kl_units_dup_amount (&model->rewriting.from);
  g_autofree char *wanted = kl_units_dup_result (&model->rewriting, frame->notation.figures);
  gboolean is_exact = kl_units_is_exact (model->rewriting.to.number, frame->notation.figures);
  g_autofree char *answer = g_strjoin (is_exact ? " = " : " ≈ ", given, wanted, NULL);

  kl_units_draw_title (layout, _ ("One dimension at a time"),
                       _ ("Each part of a unit needs its own factor: a squared unit needs it twice, a cubed "
                          "one three times."));
  if (model->tiled_step >= 0)
    {
      KlRect picture = { 36, card.top, 376, card.bottom };

      kl_units_draw_card (layout, picture);
      kl_tiling_draw (layout, picture, &model->tiled, model->tiled_step);
    }
  kl_units_draw_card (layout, card);
  for (int i = 0; i < n_lines && (i == 0 || layout->progress > i); i++)
    {
      const KlCancellation *step = model->steps->pdata[i];
      g_autofree char *result = kl_units_dup_amount (&step->result);
      double opacity = i == 0 ? 1 : kl_units_ease (layout, i, 0.3);

      kl_units_begin_fade (layout, opacity);
      kl_chain_line_draw (layout, step,
                          (KlChainLine){ { card.left + 12, top + i * height + 1, card.right - 12,
                                           top + (i + 1) * height - 1 },
                                         30,
                                         i,
                                         result });
      kl_units_end_fade (layout, opacity);
    }
  kl_units_begin_fade (layout, shown);
  kl_units_write (layout, 500, 610, answer, (KlLettering){ 36, KL_FONT_MATH, KL_INK_TEXT, 0.5, 900 });
  kl_units_end_fade (layout, shown);
}

static void
report (const KlFrame *frame, KlReport *out)
{
  const Model *model = frame->model;
  g_autofree char *given = kl_units_dup_amount (&model->rewriting.from);

  kl_report_say (out, _ ("Start with %s."), given);
  for (guint i = 0; i < model->steps->len; i++)
    {
      const KlCancellation *step = model->steps->pdata[i];

      if (step->factors->len == 0)
        continue;

      g_autofree char *equality = kl_units_dup_equality (&g_array_index (step->factors, KlChainFactor, 0));
      g_autofree char *result = kl_units_dup_amount (&step->result);
      /* Translators: an equality, such as 1 px = 2 cm, then an amount. */
      kl_report_say (out, _ ("With %s, that is %s."), equality, result);
    }
  kl_units_report_result (out, &model->rewriting, model->notes);
}

static const KlUnitsExample examples[] = {
  { "5 yd^2", "ft^2" },
  { "2 yd^3", "ft^3" },
  { "5 cm^2", "m^2" },
  { "2.7 g/cm^3", "kg/m^3" },
  { "90 km/h", "m/s" },
  { "9.8 m/s^2", "km/h^2" },
  { NULL },
};

const KlUnitsScene kl_units_dimension_scene = {
  KL_UNITS_COMPOUND, examples, build, free_model, draw, report
};
