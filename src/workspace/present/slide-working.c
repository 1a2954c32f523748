#include "workspace/present/slide-working.h"

#include "draw/shapes.h"
#include "draw/working-figure.h"
#include "lessons/stated-problem.h"
#include "workspace/present/what-if.h"

#define MARGIN ((KlPoint){ 20, 10 })
/* A screen narrower than this has its working under the scene. */
#define WIDE 740
#define LARGEST 20.0
/* The sentences are then in the small font. */
#define SMALLEST (KL_SMALL_TEXT * 17 / 14)

static void
clear_given (gpointer given)
{
  g_free (((KlSlideGiven *) given)->symbol);
  g_free (((KlSlideGiven *) given)->amount);
}

/* With its unit, and the same however it was spaced. */
static char *
dup_amount (const KlProblemForm *form, int row)
{
  const KlProblem *problem = kl_problem_form_get_problem (form);
  const KlGiven *given = problem != NULL ? kl_problem_find_given (problem, row) : NULL;

  if (given == NULL)
    return g_strdup (form->texts[row]);
  if (given->is_literal)
    return kl_given_dup_text (problem->model, given, form->lesson_state->notation);

  KlUnit base = kl_kind_get_unit (problem->model->quantities[row].kind, KL_UNITS_SI);
  return kl_what_if_dup_with_unit (form->texts[row], &base);
}

static KlSlideGiven
new_given (const KlProblemForm *form, int row)
{
  if (form->symbolic == NULL || !kl_mask_has (form->symbolic->problem.symbols.mask, row))
    return (KlSlideGiven){ g_strdup (form->solvable->model->quantities[row].symbol), dup_amount (form, row) };
  return (KlSlideGiven){ g_strdup (kl_problem_get_symbol (&form->symbolic->problem, row)),
                         form->example != NULL
                             ? kl_example_dup_amount (form->example, row, form->lesson_state->notation.system)
                             : NULL,
                         TRUE };
}

static void
take_results (KlSlideWorking *working, const KlProblemForm *form)
{
  int unknown = kl_problem_form_choose_unknown (form);

  for (int q = 0; q < form->solvable->model->n_quantities; q++)
    if (q == unknown || kl_problem_form_is_asked (form, q))
      {
        KlFieldResult result = kl_problem_form_find_result (form, q, FALSE);

        if (result.text != NULL)
          g_string_append_printf (working->results, "%s: %s\n", kl_problem_form_get_label (form, q),
                                  result.text);
        g_free (result.text);
        g_clear_pointer (&result.formula, kl_math_free);
      }
}

static void
take_diagram (KlSlideWorking *working, const KlProblemForm *form)
{
  const KlAnswer *answer = form->symbolic != NULL ? form->example : form->answer;

  if (answer == NULL || form->solution >= answer->solutions->len
      || !kl_diagram_key_init (&working->diagram, answer, form->solution))
    working->diagram.n_bodies = 0;
}

static double
find_moment (const KlProblemForm *form)
{
  static const char *const changing[] = { "t",        "x",     "y", "dx", "dy",
                                          "distance", "along", "v", "vy", "direction" };
  const KlModel *model = form->solvable->model;
  const KlSolution *solution = kl_problem_form_get_solution (form);

  if (solution == NULL)
    return INFINITY;

  KlMask wanted = form->answer->problem.wanted, used = wanted ?: ~(KlMask) 0;
  for (; wanted != 0; wanted &= wanted - 1)
    used |= solution->sources[kl_mask_first (wanted)];
  for (guint i = 0; i < G_N_ELEMENTS (changing); i++)
    {
      int quantity = kl_model_find_quantity (model, changing[i]);

      if (quantity != KL_NO_QUANTITY && kl_mask_has (used & solution->values.known, quantity))
        return kl_values_get_or (&solution->values, kl_model_find_quantity (model, "t"), INFINITY);
    }
  return NAN;
}

static void
take_steps (KlSlideWorking *working, const KlProblemForm *form)
{
  KlMask shown = 0;

  for (const int *row = form->solvable->rows; *row != KL_NO_QUANTITY; row++)
    shown |= KL_BIT (*row);
  working->steps = kl_problem_form_new_working (form, shown);
  working->moment = find_moment (form);
}

static void
take_form (KlSlideWorking *working, const KlProblemForm *form)
{
  const KlModel *model = form->solvable->model;

  take_steps (working, form);
  take_results (working, form);
  take_diagram (working, form);
  for (int q = 0; q < kl_model_count_rows (model); q++)
    if (form->texts[q] != NULL && !kl_mask_has (form->fixed, q))
      {
        KlSlideGiven given = new_given (form, q);

        g_array_append_val (working->givens, given);
      }
}

/* A posed problem keeps six figures. */
static gboolean
is_same_scene (const KlParams *a, const KlParams *b)
{
  for (int i = 0; i < a->n_params; i++)
    if (!(a->table[i].flags & KL_PARAM_DECORATION)
        && (a->table[i].is_shown == NULL || a->table[i].is_shown (a))
        && fabs (a->value[i] - b->value[i]) > 1e-4 * fabs (a->value[i]))
      return FALSE;
  return TRUE;
}

/* Solving sets the scene to the solution, so it is tried on a copy. Where the copy changes, the problem has
 * left something out, such as air resistance, and its numbers would contradict the picture. */
static void
take_scene (KlSlideWorking *working, const KlLessonState *state)
{
  const KlParams *params = kl_lesson_state_get_params (state);

  for (int i = 0; working->steps == NULL && i < state->lesson->n_solvables; i++)
    {
      const KlSolvable *solvable = &state->lesson->solvables[i];
      if (solvable->fits != NULL && !solvable->fits (params))
        continue;

      g_autoptr (KlLessonState) copy = kl_lesson_state_new (state->lesson);
      g_autoptr (KlProblemForm) form = kl_problem_form_new (copy, solvable);
      g_autoptr (KlParams) applied = kl_params_copy (params);

      copy->notation = state->notation;
      if (!kl_lesson_state_edit (copy, params, KL_EDIT_ALONE, NULL))
        return;
      kl_problem_form_show (form);

      const KlSolution *solution = kl_problem_form_get_solution (form);
      /* A problem posed from a scene has up as positive. */
      if (solution != NULL && kl_solvable_apply (solvable, &solution->values, applied)
          && is_same_scene (params, applied))
        take_form (working, form);
    }
}

KlSlideWorking *
kl_slide_working_new (const KlLessonState *state, const KlProblemForm *form)
{
  KlSlideWorking *working = g_new (KlSlideWorking, 1);

  *working = (KlSlideWorking){ NULL, g_array_new (FALSE, FALSE, sizeof (KlSlideGiven)), g_string_new (NULL) };
  g_array_set_clear_func (working->givens, clear_given);
  if (form != NULL)
    take_form (working, form);
  else if (state != NULL)
    take_scene (working, state);
  if (working->steps == NULL)
    working->steps = g_ptr_array_new ();
  return working;
}

void
kl_slide_working_take_landing (KlSlideWorking *working, const KlProblemForm *landing)
{
  g_autofree char *sentence = kl_what_if_describe_landing (landing);

  g_ptr_array_unref (working->steps);
  take_steps (working, landing);
  g_string_assign (working->results, sentence);
  working->lands_first = TRUE;
}

void
kl_slide_working_free (KlSlideWorking *working)
{
  g_ptr_array_unref (working->steps);
  g_array_unref (working->givens);
  g_string_free (working->results, TRUE);
  g_free (working);
}

gboolean
kl_slide_working_has_given (const KlSlideWorking *working, const KlSlideGiven *given)
{
  for (guint i = 0; i < working->givens->len; i++)
    {
      const KlSlideGiven *own = &g_array_index (working->givens, KlSlideGiven, i);

      if (g_str_equal (own->symbol, given->symbol) && g_strcmp0 (own->amount, given->amount) == 0)
        return TRUE;
    }
  return FALSE;
}

gboolean
kl_slide_working_has_givens_of (const KlSlideWorking *working, const KlSlideWorking *other)
{
  for (guint i = 0; i < other->givens->len; i++)
    if (!kl_slide_working_has_given (working, &g_array_index (other->givens, KlSlideGiven, i)))
      return FALSE;
  return working->givens->len == other->givens->len;
}

guint
kl_slide_working_count_forces (const KlSlideWorking *working)
{
  guint count = 0;

  for (int i = 0; i < working->diagram.n_bodies; i++)
    count += working->diagram.bodies[i].forces.n_forces;
  return count;
}

static KlWorkingFigure *
new_figure (const KlSlideWorking *working, const KlCanvas *canvas, double width, double size)
{
  return kl_working_figure_new (canvas->pango, working->steps, width - 2 * MARGIN.x, size);
}

/* A formula that cannot be broken is shrunk to fill its line exactly. */
static gboolean
fits_across (const KlSlideWorking *working, const KlCanvas *canvas, double width)
{
  g_autoptr (KlWorkingFigure) figure = new_figure (working, canvas, width, SMALLEST);

  return kl_working_figure_get_width (figure) < width - 2 * MARGIN.x - 1e-3;
}

static double
measure_tallest_step (const KlSlideWorking *working, const KlCanvas *canvas, double width)
{
  g_autoptr (KlWorkingFigure) figure = new_figure (working, canvas, width, SMALLEST);
  double tallest = 0;

  for (guint i = 0; i < working->steps->len; i++)
    tallest = MAX (tallest, kl_working_figure_get_height (figure, i, i + 1));
  return ceil (tallest + MARGIN.y);
}

KlPoint
kl_slide_working_choose_size (const KlSlideWorking *working, KlFraming framing, KlPoint room)
{
  g_auto (KlCanvas) canvas = { 0 };
  gboolean prefers_beside = framing.is_upright || room.x >= WIDE;

  kl_canvas_init (&canvas, NULL, KL_THEME_PROJECTOR, KL_NOTATION_DEFAULT);
  for (int percent = 46; prefers_beside && percent <= 58; percent += 4)
    if (fits_across (working, &canvas, round (room.x * percent / 100)))
      return kl_point (round (room.x * percent / 100), room.y);

  /* Large type gives way to the scene, and the scene to the smallest type. */
  g_autoptr (KlWorkingFigure) large = new_figure (working, &canvas, room.x, LARGEST);
  double spare = MIN (room.y - framing.padding.top - framing.padding.bottom, room.y / 2);
  double height = MAX (MIN (kl_working_figure_get_height (large, 0, G_MAXUINT) + MARGIN.y, spare),
                       measure_tallest_step (working, &canvas, room.x));
  return kl_point (room.x, ceil (MIN (height, 0.7 * room.y)));
}

void
kl_slide_working_draw (const KlSlideWorking *working, guint n_shown, KlCanvas *canvas, KlPoint size)
{
  guint end = MIN (n_shown, working->steps->len), first = end - 1;
  /* A step's height ends in a space, which serves as the lower margin. */
  double room = size.y - MARGIN.y;
  g_autoptr (KlWorkingFigure) figure = NULL;

  canvas->camera.area = (KlRect){ 0, 0, size.x, size.y };
  kl_draw_box (canvas, canvas->camera.area, 0, KL_INK_PAPER, 1);
  if (end == 0)
    return;
  for (int shrink = 0; shrink <= 4; shrink++)
    {
      g_clear_pointer (&figure, kl_working_figure_free);
      figure = new_figure (working, canvas, size.x, LARGEST + (SMALLEST - LARGEST) * shrink / 4);
      if (kl_working_figure_get_height (figure, first, end) <= room)
        break;
    }
  while (first > 0 && kl_working_figure_get_height (figure, first - 1, end) <= room)
    first--;

  /* A step that is still too tall loses its top, since its result is at the bottom. */
  double height = kl_working_figure_get_height (figure, first, end), top = MARGIN.y + MIN (room - height, 0);
  kl_draw_box (
      canvas,
      (KlRect){ 7, top + kl_working_figure_get_height (figure, first, end - 1), 11, top + height - 14 }, 2,
      KL_INK_POSITION, 1);
  kl_draw_working (canvas, figure, first, end, kl_point (MARGIN.x, top));
}
