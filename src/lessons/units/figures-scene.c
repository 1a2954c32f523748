/* Which digits count, in one value or through a calculation, and the rule that says so. */
#include "lessons/units/scene.h"
#include "physics/expr/figures.h"
#include "physics/units/number-format.h"

#define MOST_NUMBERS 8
#define MOST_STEPS 4
#define MOST_DIGITS 24

typedef struct
{
  KlFigures *figures;
  char *converted; /* where another unit was asked for; otherwise NULL */
  GPtrArray *notes;
} Model;

static void
free_model (gpointer data)
{
  Model *model = data;

  kl_figures_free (model->figures);
  g_free (model->converted);
  g_ptr_array_unref (model->notes);
  g_free (model);
}

static const KlTypedNumber *
get_number (const KlFigures *figures, guint index)
{
  return &g_array_index (figures->numbers, KlTypedNumber, index);
}

static gboolean
fits_canvas (const KlFigures *figures)
{
  for (guint i = 0; i < figures->numbers->len; i++)
    if (strlen (get_number (figures, i)->digits) > MOST_DIGITS)
      return FALSE;
  return figures->numbers->len <= MOST_NUMBERS && figures->steps->len <= MOST_STEPS;
}

static gpointer
build (const KlParams *params, int *n_steps, GError **error)
{
  const char *text = params->text[KL_UNITS_CALCULATION];
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (KlFigures) figures = kl_figures_new (text, NULL, notes, error);
  KlConversion conversion;

  if (figures == NULL
      || !kl_quantity_read_tree (NULL, text, NULL, NULL, NULL, &conversion, NULL, NULL, error))
    return NULL;
  if (!fits_canvas (figures))
    return kl_fail_null (error, KL_ERROR_LIMIT,
                         _ ("This is too long to show. There is room for %d numbers and %d steps."),
                         MOST_NUMBERS, MOST_STEPS);

  *n_steps = (int) figures->steps->len + 2;
  char *converted = conversion.has_target ? kl_figures_dup_converted (figures, &conversion) : NULL;
  return g_memdup2 (&(Model){ g_steal_pointer (&figures), converted, g_steal_pointer (&notes) },
                    sizeof (Model));
}

static gboolean
counts (char role)
{
  return role == KL_DIGIT_NONZERO || role == KL_DIGIT_BETWEEN || role == KL_DIGIT_TRAILING;
}

static char *
dup_count (int figures, int doubtful)
{
  if (doubtful > 0)
    return g_strdup_printf (_ ("%d to %d significant figures"), figures, figures + doubtful);
  return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%d significant figure", "%d significant figures", figures), figures);
}

static char *
dup_verdict (const KlFigures *figures)
{
  if (figures->is_exact)
    return g_strdup (_ ("exact"));
  return dup_count (figures->figures, figures->doubtful);
}

static double
measure (const KlUnitsLayout *layout, const char *text, double size)
{
  g_autoptr (PangoLayout) typeset =
      kl_text_new_layout (layout->canvas->pango, NULL, text, KL_FONT_MATH, kl_units_get_em (layout, size));

  return kl_text_get_size (typeset).x / layout->stretch.x;
}

/* The digits that count are underlined, and where they are large, numbered too. */
static void
draw_number (KlUnitsLayout *layout, const KlTypedNumber *typed, KlPoint middle, double room, double size)
{
  g_autofree char *whole = g_strconcat (typed->digits, typed->rest, NULL);
  double marked = typed->exactness == NULL ? kl_units_ease (layout, 0, 0.5) : 0;
  gboolean is_large = size > 50;
  int count = 0;

  if (typed->exactness != NULL || (layout->canvas->least_text > 0 && measure (layout, whole, 1) > room))
    {
      kl_units_write (layout, middle.x, middle.y, whole,
                      (KlLettering){ size, KL_FONT_MATH, KL_INK_TEXT, 0.5, room, TRUE });
      return;
    }
  size *= MIN (0.9 * room / measure (layout, whole, size), 1);

  double gap = 0.04 * size,
         x = middle.x - (measure (layout, whole, size) + gap * (double) strlen (typed->digits)) / 2;
  for (gsize i = 0; typed->digits[i] != '\0'; i++)
    {
      char digit[] = { typed->digits[i], '\0' }, role = typed->roles[i], label[8] = "?";
      KlInk ink = marked == 0 || role == KL_DIGIT_MARK ? KL_INK_TEXT
                  : counts (role)                      ? KL_INK_WANTED
                  : role == KL_DIGIT_DOUBTFUL          ? KL_INK_GIVEN
                                                       : KL_INK_MUTED;
      double width = kl_units_write (layout, x, middle.y, digit, (KlLettering){ size, KL_FONT_MATH, ink });
      double foot = middle.y + 0.52 * size * layout->scale / layout->stretch.y;

      if (counts (role))
        {
          kl_units_fill (layout, (KlRect){ x + gap / 2, foot, x + width - gap / 2, foot + 0.05 * size + 1 },
                         1, ink, marked);
          g_snprintf (label, sizeof label, "%d", ++count);
        }
      if (is_large && marked > 0 && (counts (role) || role == KL_DIGIT_DOUBTFUL))
        kl_units_write (layout, x + width / 2, foot + 24, label,
                        (KlLettering){ 17, KL_FONT_PLAIN, ink, 0.5, .is_minor = TRUE });
      x += width + gap;
    }
  kl_units_write (layout, x, middle.y, typed->rest, (KlLettering){ size, KL_FONT_MATH, KL_INK_TEXT });
}

/* All the rules stand there, and those that this number needs are lit. */
static void
draw_rules (KlUnitsLayout *layout, const KlTypedNumber *typed)
{
  static const struct
  {
    KlDigitRole role;
    const char *digits, *roles;
  } rules[] = { { KL_DIGIT_NONZERO, "472", "nnn" },
                { KL_DIGIT_BETWEEN, "4002", "nbbn" },
                { KL_DIGIT_LEADING, "0.047", "l lnn" },
                { KL_DIGIT_TRAILING, "4.70", "n nt" },
                { KL_DIGIT_DOUBTFUL, "4700", "nndd" } };
  KlUnitsLayout finished = *layout;
  double shown = kl_units_ease (layout, 0, 0.5);

  finished.progress = 1;
  kl_units_draw_card (layout, (KlRect){ 36, 376, 964, 640 });
  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      g_autofree char *digits = g_strdup (rules[i].digits), *roles = g_strdup (rules[i].roles);
      gboolean is_used = shown > 0 && typed != NULL && typed->exactness == NULL
                         && strchr (typed->roles, (int) rules[i].role) != NULL;
      double y = 412 + 48 * i;

      if (is_used)
        kl_units_fill (layout, (KlRect){ 48, y - 22, 952, y + 22 }, 9, KL_INK_WANTED, 0.1 * shown);
      draw_number (&finished,
                   &(KlTypedNumber){ g_strdelimit (digits, ".", kl_number_locale_uses_comma () ? ',' : '.'),
                                     roles, digits + strlen (digits) },
                   kl_point (112, y - 2), 110, 23);
      kl_units_write (
          layout, 184, y, kl_digit_role_get_rule (rules[i].role),
          (KlLettering){ 16, KL_FONT_PLAIN, is_used ? KL_INK_TEXT : KL_INK_MUTED, 0, 756, .may_wrap = TRUE });
    }
}

/* What there is to add about a lone value, or NULL. */
static char *
dup_remark (const Model *model, const KlTypedNumber *typed)
{
  if (model->converted != NULL)
    return g_strdup_printf (_ ("In the unit asked for, that is %s."), model->converted);
  if (typed != NULL && typed->doubtful > 0)
    return g_strdup_printf (_ ("A power of ten removes the doubt, as in %s."), model->figures->rounded);
  return g_strdup (typed != NULL ? typed->exactness : NULL);
}

static void
draw_value (KlUnitsLayout *layout, const Model *model)
{
  const KlTypedNumber *typed = model->figures->numbers->len > 0 ? get_number (model->figures, 0) : NULL;
  g_autofree char *verdict = dup_verdict (model->figures), *remark = dup_remark (model, typed);
  double shown = kl_units_ease (layout, 1, 0.5);

  kl_units_draw_card (layout, (KlRect){ 36, 98, 964, 360 });
  if (typed != NULL)
    draw_number (layout, typed, kl_point (500, 166), 880, 72);
  else
    kl_units_write (layout, 500, 166, model->figures->rounded,
                    (KlLettering){ 72, KL_FONT_MATH, KL_INK_TEXT, 0.5, 880 });
  kl_units_begin_fade (layout, shown);
  kl_units_write (layout, 500, remark != NULL ? 286 : 300, verdict,
                  (KlLettering){ 28, KL_FONT_STRONG, KL_INK_WANTED, 0.5, 880 });
  if (remark != NULL)
    kl_units_write (layout, 500, 326, remark, (KlLettering){ 15.5, KL_FONT_PLAIN, KL_INK_MUTED, 0.5, 880 });
  kl_units_end_fade (layout, shown);
  draw_rules (layout, typed);
}

static void
draw_numbers (KlUnitsLayout *layout, const KlFigures *figures)
{
  guint n_numbers = figures->numbers->len;
  double pitch = MIN (904.0 / MAX (n_numbers, 1), 260), shown = kl_units_ease (layout, 0, 0.5);
  const char *remark = NULL;

  kl_units_draw_card (layout, (KlRect){ 36, 98, 964, 232 });
  for (guint i = 0; i < n_numbers; i++)
    {
      const KlTypedNumber *typed = get_number (figures, i);
      g_autofree char *count =
          typed->exactness != NULL
              ? g_strdup (_ ("exact"))
              : g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d figure", "%d figures", typed->figures),
                                 typed->figures);
      double x = 500 + pitch * (i + 0.5 - n_numbers / 2.0);

      remark = remark != NULL ? remark : kl_typed_number_get_remark (typed);
      draw_number (layout, typed, kl_point (x, 136), pitch - 12, 32);
      kl_units_begin_fade (layout, shown);
      kl_units_write (layout, x, 178, count,
                      (KlLettering){ 15.5, KL_FONT_STRONG,
                                     typed->exactness != NULL ? KL_INK_MUTED : KL_INK_WANTED, 0.5, pitch - 12,
                                     TRUE });
      kl_units_end_fade (layout, shown);
    }
  kl_units_begin_fade (layout, shown);
  kl_units_write (layout, 500, 210, remark != NULL ? remark : _ ("The underlined digits are significant."),
                  (KlLettering){ 14.5, KL_FONT_PLAIN, KL_INK_MUTED, 0.5, 890 });
  kl_units_end_fade (layout, shown);
}

static void
draw_calculation (KlUnitsLayout *layout, const Model *model)
{
  const KlFigures *figures = model->figures;
  guint n_steps = figures->steps->len;
  double pitch = MIN (296.0 / n_steps, 110), shown = kl_units_ease (layout, n_steps + 1, 0.5);
  g_autofree char *verdict = dup_verdict (figures);
  g_autofree char *result = g_strjoin (" ≈ ", figures->rounded, model->converted, NULL);

  draw_numbers (layout, figures);
  kl_units_draw_card (layout, (KlRect){ 36, 246, 964, 558 });
  for (guint i = 0; i < n_steps; i++)
    {
      const KlFiguresStep *step = &g_array_index (figures->steps, KlFiguresStep, i);
      double y = 402 + pitch * (i + 0.5 - n_steps / 2.0), opacity = kl_units_ease (layout, i + 1, 0.5);
      double size = n_steps > 2 ? 25 : 32;

      kl_units_begin_fade (layout, opacity);
      kl_units_write (layout, 500, y - 0.55 * size, step->working,
                      (KlLettering){ size, KL_FONT_MATH, KL_INK_TEXT, 0.5, 890 });
      kl_units_write (layout, 500, y + 0.7 * size, step->rule,
                      (KlLettering){ 15.5, KL_FONT_PLAIN, KL_INK_MUTED, 0.5, 890 });
      kl_units_end_fade (layout, opacity);
    }
  kl_units_begin_fade (layout, shown);
  kl_units_write (layout, 500, 594, result, (KlLettering){ 36, KL_FONT_MATH, KL_INK_WANTED, 0.5, 900 });
  kl_units_write (layout, 500, 632, verdict, (KlLettering){ 15.5, KL_FONT_STRONG, KL_INK_WANTED, 0.5, 900 });
  kl_units_end_fade (layout, shown);
}

static void
draw (const KlFrame *frame, KlUnitsLayout *layout)
{
  const Model *model = frame->model;
  gboolean is_lone = model->figures->steps->len == 0;

  kl_units_draw_title (
      layout, _ ("How many significant figures?"),
      is_lone ? _ ("The significant figures are the digits that were measured.")
              : _ ("A result is no more precise than what went into it. Round once, at the end."));
  (is_lone ? draw_value : draw_calculation) (layout, model);
}

static void
report (const KlFrame *frame, KlReport *out)
{
  const Model *model = frame->model;
  g_autoptr (GPtrArray) rules = kl_figures_new_rules (model->figures);
  g_autofree char *verdict = dup_verdict (model->figures);

  for (guint i = 0; i < rules->len; i++)
    kl_report_say (out, "%s", (const char *) rules->pdata[i]);
  for (guint i = 0; i < model->notes->len; i++)
    kl_report_say (out, "%s", (const char *) model->notes->pdata[i]);
  kl_report_add_text (out, NULL, _ ("Result"),
                      model->converted != NULL ? model->converted : model->figures->rounded);
  kl_report_add_text (out, NULL, _ ("Precision"), verdict);
}

static const KlUnitsExample examples[] = {
  { "0.004050 kg" },
  { "1200 m" },
  { "4.56 m × 1.4 m" },
  { "12.11 g + 18.0 g + 1.013 g" },
  { "(25.46 m − 24.9 m) / 0.1250 s" },
  { "½ × 2.50 kg × (3.2 m/s)²" },
  { NULL },
};

const KlUnitsScene kl_units_figures_scene = {
  KL_UNITS_CALCULATION, examples, build, free_model, draw, report
};
