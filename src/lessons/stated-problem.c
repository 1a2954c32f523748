#include "lessons/stated-problem.h"

#include <glib/gi18n-lib.h>

#include "physics/expr/written-math.h"
#include "physics/solve/given-symbols.h"
#include "physics/units/number-format.h"

#define LINE_SPACING 24

void
kl_stated_problem_init_blank (KlStatedProblem *stated, const KlSolvable *solvable)
{
  *stated = (KlStatedProblem){ solvable->model };
  for (int q = 0; q < kl_model_count_rows (solvable->model); q++)
    stated->labels[q] = kl_solvable_get_label (solvable, NULL, q);
}

void
kl_stated_problem_give (KlStatedProblem *stated, int quantity, double value, const char *text)
{
  char *room = stated->texts[quantity];
  const char *end = room;

  kl_values_set (&stated->givens, quantity, value);
  if (g_strlcpy (room, text, sizeof stated->texts[0]) < sizeof stated->texts[0])
    return;
  g_utf8_validate (room, sizeof stated->texts[0] - sizeof "…", &end);
  memcpy (room + (end - room), "…", sizeof "…");
}

/* A floor and a lift shaft are slopes only to the model. */
static const char *
get_signs (const KlModel *model, const KlValues *premises, KlAxis axis)
{
  KlMask slope = model->directions.is_floor_or_lift ? model->directions.slope & premises->known : 0;
  double angle = slope != 0 ? premises->of[kl_mask_first (slope)].value : NAN;

  if (angle == 0)
    return axis == KL_AXIS_DOWN ? _ ("To the left is positive.") : _ ("To the right is positive.");
  if (angle > G_PI_2 - 1e-12)
    return axis == KL_AXIS_DOWN ? _ ("Down is positive.") : _ ("Up is positive.");
  return kl_model_get_signs (model, axis);
}

void
kl_stated_problem_take_axis (KlStatedProblem *stated, const KlAnswer *answer)
{
  stated->axis = kl_model_can_turn (stated->model) ? answer->axis : KL_AXIS_UNSTATED;
  stated->signs =
      stated->axis != KL_AXIS_UNSTATED ? get_signs (stated->model, &answer->premises, stated->axis) : NULL;
}

char *
kl_given_dup_text (const KlModel *model, const KlGiven *given, KlNotation notation)
{
  gboolean is_size = given->direction.sign != 0;
  double size = is_size ? fabs (given->number) : given->number;
  g_autofree char *number = given->figures > 0 ? kl_number_format (size, given->figures)
                                               : kl_number_format_short (size, notation.figures);
  g_autofree char *unit = kl_unit_to_string (&given->unit);
  g_autofree char *amount =
      given->is_literal ? kl_number_join_unit (number, unit)
                        : kl_kind_format_short (model->quantities[given->quantity].kind,
                                                is_size ? fabs (given->value) : given->value, notation);
  g_autofree char *words = kl_direction_dup_words (given->direction);

  return g_strchomp (g_strjoin (" ", amount, words, NULL));
}

/* "t³ − 9t²" for "t^3 - 9t^2". Any other power keeps its caret. */
static char *
dup_printed_formula (const char *typed)
{
  GString *text = g_string_new (NULL);

  for (const char *at = typed; *at != '\0'; at++)
    if (at[0] == '^' && g_ascii_isdigit (at[1]) && !g_ascii_isdigit (at[2])
        && (at[2] == '\0' || strchr (".,^e", at[2]) == NULL))
      kl_number_append_superscript (text, *++at - '0');
    else if (*at == '-' || (*at == '*' && at[1] != '*' && (at == typed || at[-1] != '*')))
      g_string_append (text, *at == '-' ? "−" : "·");
    else
      g_string_append_c (text, *at);
  return g_string_free (text, FALSE);
}

void
kl_stated_problem_init (KlStatedProblem *stated, const KlSolvable *solvable, const KlProblem *problem,
                        const KlAnswer *answer, guint index, KlUnitSystem system)
{
  const KlValues *solution = &kl_answer_get_solution (answer, index)->values;
  KlMask given = kl_problem_get_given (problem) | problem->symbols.mask;

  kl_stated_problem_init_blank (stated, solvable);
  stated->symbols = problem->symbols.mask;
  kl_stated_problem_take_axis (stated, answer);
  stated->asked =
      problem->wanted
          ?: kl_solvable_suggest_unknowns (solvable, solution->known & ~answer->premises.known & ~given,
                                           kl_problem_get_extras (problem));
  for (KlMask rest = given & ~kl_solvable_get_fixed (solvable); rest != 0; rest &= rest - 1)
    {
      int q = kl_mask_first (rest);
      g_autofree char *text = kl_mask_has (stated->symbols, q)
                                  ? g_strdup (kl_problem_get_symbol (problem, q))
                                  : kl_given_dup_text (problem->model, kl_problem_find_given (problem, q),
                                                       (KlNotation){ system, 4 });

      kl_stated_problem_give (stated, q, kl_values_get_or (solution, q, 0), text);
    }
  if (problem->formula.row != 0)
    {
      g_autofree char *text = dup_printed_formula (problem->formula.text);

      kl_stated_problem_give (stated, problem->formula.row, 0, text);
    }
}

void
kl_stated_problem_report (const KlStatedProblem *stated, KlReport *report)
{
  g_autoptr (GString) givens = g_string_new (NULL);
  g_autoptr (GString) asked = g_string_new (NULL);

  for (KlMask rest = stated->givens.known; rest != 0; rest &= rest - 1)
    {
      int q = kl_mask_first (rest);
      g_autofree char *text = kl_mask_has (stated->symbols, q) ? kl_math_flatten_symbol (stated->texts[q])
                                                               : g_strdup (stated->texts[q]);

      g_string_append_printf (givens, "%s%s = %s", givens->len > 0 ? "; " : "", stated->labels[q], text);
    }
  for (KlMask rest = stated->asked; rest != 0; rest &= rest - 1)
    g_string_append_printf (asked, "%s%s", asked->len > 0 ? "; " : "", stated->labels[kl_mask_first (rest)]);

  kl_report_say (report, "%s", _ ("The figure of the problem."));
  if (givens->len > 0)
    /* Translators: %s is a list such as "Mass = 5.0 kg; Slope angle = 30°". */
    kl_report_say (report, _ ("Given: %s."), givens->str);
  if (asked->len > 0)
    /* Translators: %s is a list such as "Acceleration; Tension". */
    kl_report_say (report, _ ("To find: %s."), asked->str);
  if (stated->signs != NULL)
    kl_report_say (report, "%s", stated->signs);
}

static KlMask
get_stated (const KlFrame *frame)
{
  return frame->problem != NULL ? frame->problem->givens.known | frame->problem->asked : 0;
}

/* KL_NO_QUANTITY where it is not stated. */
static int
find_stated (const KlFrame *frame, const char *name)
{
  if (frame->problem == NULL)
    return KL_NO_QUANTITY;

  int quantity = MAX (kl_model_find_quantity (frame->problem->model, name),
                      kl_model_find_formula (frame->problem->model, name));
  return quantity != KL_NO_QUANTITY && kl_mask_has (get_stated (frame), quantity) ? quantity : KL_NO_QUANTITY;
}

gboolean
kl_frame_states (const KlFrame *frame, const char *name)
{
  return find_stated (frame, name) != KL_NO_QUANTITY;
}

static void
draw_quantity (const KlStatedProblem *problem, KlCanvas *canvas, int quantity, KlLabel label)
{
  const KlQuantity *row = &problem->model->quantities[quantity];
  gboolean is_given = kl_values_know (&problem->givens, quantity);
  gboolean is_symbol = is_given && kl_mask_has (problem->symbols, quantity);
  g_autofree char *text = g_strconcat ("= ", is_given ? problem->texts[quantity] : "?", NULL);

  label.symbol = is_symbol ? problem->texts[quantity] : row->symbol;
  label.text = is_symbol ? NULL : text;
  label.ink = is_given ? KL_INK_TEXT : KL_INK_ASKED;
  label.font = KL_FONT_MATH;
  label.is_given = TRUE;
  label.is_lit = kl_mask_has (problem->lit, quantity);
  kl_draw_label (canvas, label);
  canvas->stated |= KL_BIT (quantity);
}

gboolean
kl_draw_stated (const KlFrame *frame, KlCanvas *canvas, const char *name, KlLabel label)
{
  int quantity = find_stated (frame, name);

  if (quantity != KL_NO_QUANTITY)
    draw_quantity (frame->problem, canvas, quantity, label);
  return quantity != KL_NO_QUANTITY;
}

gboolean
kl_draw_stated_length (const KlFrame *frame, KlCanvas *canvas, const char *name, KlPoint from, KlPoint to,
                       KlPoint side)
{
  KlPoint middle = kl_point_mix (from, to, 0.5);

  if (!kl_draw_stated (frame, canvas, name, (KlLabel){ middle, side }))
    return FALSE;
  kl_draw_arrow (canvas, middle, from, (KlPen){ KL_INK_TEXT, 1.3 });
  kl_draw_arrow (canvas, middle, to, (KlPen){ KL_INK_TEXT, 1.3 });
  return TRUE;
}

gboolean
kl_draw_stated_angle (const KlFrame *frame, KlCanvas *canvas, const char *name, KlPoint vertex, double radius,
                      double start, double sweep)
{
  KlPoint outward = { cos (start + sweep / 2), -sin (start + sweep / 2) };

  if (!kl_rect_contains (kl_canvas_get_reach (canvas), vertex)
      || !kl_draw_stated (frame, canvas, name, (KlLabel){ kl_point_move (vertex, outward, radius), outward }))
    return FALSE;
  kl_draw_arc (canvas, vertex, radius, start, sweep, (KlPen){ KL_INK_TEXT, 1.3 });
  return TRUE;
}

void
kl_draw_other_stated (const KlFrame *frame, KlCanvas *canvas)
{
  KlPoint at = { canvas->camera.area.left + 8,
                 MAX (canvas->camera.area.top, canvas->panel_card.bottom) + LINE_SPACING };

  for (KlMask rest = get_stated (frame) & ~canvas->stated; rest != 0; rest &= rest - 1)
    {
      draw_quantity (frame->problem, canvas, kl_mask_first (rest), (KlLabel){ at, KL_RIGHT });
      at.y += LINE_SPACING;
    }
}
