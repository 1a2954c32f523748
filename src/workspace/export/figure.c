#include "workspace/export/figure.h"

#include <glib/gi18n-lib.h>

#include "draw/working-figure.h"

/* Each part is laid out at about the size that it has in a window, and then scaled, so that its text keeps
 * its share of the picture. */
static const KlPoint natural_sizes[] = {
  [KL_FIGURE_WHOLE] = { 960, 600 },
  [KL_FIGURE_SCENE] = { 800, 500 },
  [KL_FIGURE_GRAPH] = { 480, 300 },
  [KL_FIGURE_WORKING] = { 640, 0 },
};
/* A picture more than this many times too wide or too tall gets margins. */
#define MOST_STRETCH 4
#define WORKING_MARGIN 24
#define WORKING_SIZE 17

static KlLessonState *
copy_state (const KlLessonState *state)
{
  const KlRecording *ghost = state->guess != NULL ? state->guess : state->ghost;
  KlLessonState *copy = g_new (KlLessonState, 1);

  *copy = (KlLessonState){ state->lesson,
                           kl_params_copy (state->draft),
                           .history = KL_HISTORY_INIT (kl_params_copy, kl_params_free),
                           .player = { kl_recording_copy (state->player.recording, state->lesson),
                                       state->player.clock, .is_waiting = state->player.is_waiting },
                           .problem = state->problem,
                           .ghost = ghost != NULL ? kl_recording_copy (ghost, state->lesson) : NULL,
                           .view = state->view,
                           .layers = state->layers,
                           .notation = state->notation };
  copy->view.is_hovered = copy->view.has_selection = FALSE;
  copy->view.covered = copy->view.panel_card = (KlRect){ 0 };
  return copy;
}

/* The window shows these in its fields; a picture of the working has to say them itself. */
static KlMath *
new_givens (const KlProblemForm *form)
{
  const KlModel *model = form->solvable->model;
  const KlSymbolicAnswer *symbolic = form->symbolic;
  const KlValues *premises = symbolic != NULL ? &symbolic->sample->premises : &form->answer->premises;
  KlMath *row = kl_math_new (KL_MATH_ROW, NULL, NULL);

  for (KlMask left = premises->known; left != 0; left &= left - 1)
    {
      int q = kl_mask_first (left);
      KlNotation notation = { form->lesson_state->notation.system,
                              MAX (form->lesson_state->notation.figures, 5) };
      double value = premises->of[q].value;
      gboolean is_symbol = symbolic != NULL && kl_mask_has (symbolic->symbols, q);

      if (symbolic != NULL && !is_symbol
          && !kl_symbolic_answer_get_constant (symbolic, form->solution, q, &value))
        continue;

      g_autofree char *amount =
          is_symbol ? NULL : kl_kind_format_short (model->quantities[q].kind, value, notation);
      KlMath *given =
          kl_math_row (kl_math_symbol (kl_problem_get_symbol (kl_problem_form_get_problem (form), q)),
                       kl_math_take_text (is_symbol ? g_strdup ("\u2003 ")
                                                    : g_strconcat (" = ", amount, "\u2003 ", NULL)));
      given->flags = KL_MATH_MAY_BREAK;
      kl_math_append (row, given);
    }
  return row;
}

KlFigure *
kl_figure_new (const KlLessonState *state, const KlProblemForm *form)
{
  KlFigure *figure = g_new0 (KlFigure, 1);
  KlMask shown = 0;

  figure->lesson_state = copy_state (state);
  if (form == NULL || state->view.hides_results)
    return figure;

  for (const int *row = form->solvable->rows; *row != KL_NO_QUANTITY; row++)
    shown |= KL_BIT (*row);

  g_autoptr (GPtrArray) working = kl_problem_form_new_working (form, shown);
  if (working->len > 0)
    {
      figure->working = g_steal_pointer (&working);
      figure->givens = g_ptr_array_new_with_free_func ((GDestroyNotify) kl_math_free);
      g_ptr_array_add (figure->givens, new_givens (form));
    }
  return figure;
}

KlFigure *
kl_figure_copy (const KlFigure *figure)
{
  KlFigure *copy = g_memdup2 (figure, sizeof *figure);

  copy->lesson_state = copy_state (figure->lesson_state);
  if (figure->working != NULL)
    {
      g_ptr_array_ref (figure->working);
      g_ptr_array_ref (figure->givens);
    }
  return copy;
}

void
kl_figure_free (KlFigure *figure)
{
  kl_lesson_state_free (figure->lesson_state);
  g_clear_pointer (&figure->working, g_ptr_array_unref);
  g_clear_pointer (&figure->givens, g_ptr_array_unref);
  g_free (figure);
}

static void
draw_part (cairo_t *cr, const KlLessonState *state, KlFigurePart part, int graph, KlTheme theme, KlPoint size)
{
  KlLesson lesson = *state->lesson;
  g_auto (KlCanvas) canvas = { 0 };
  KlSnapshot snapshot;
  KlPictureLayout *picture = &snapshot.picture;
  KlView view = state->view;

  /* Nothing on paper can be dragged. */
  lesson.list_handles = NULL;
  if (part == KL_FIGURE_SCENE)
    view.hides_plots = TRUE;
  if (part == KL_FIGURE_GRAPH)
    {
      view.hides_plots = FALSE;
      kl_graph_choice_enlarge (&view.graphs, kl_lesson_state_offer_graphs (state).of[graph].id);
    }
  kl_lesson_state_take_snapshot (state, size, &snapshot);
  kl_picture_layout_init (picture, &lesson, &snapshot.frame, snapshot.ghost, &view, size);

  kl_canvas_init (&canvas, cr, theme, state->notation);
  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, size.x, size.y);
  cairo_clip (cr);
  if (part == KL_FIGURE_GRAPH)
    {
      KlPictureLayout whole;
      KlView with_future = view;

      /* The axes are those of the whole run, even where its future is hidden. */
      with_future.hides_future = FALSE;
      kl_picture_layout_init (&whole, &lesson, &snapshot.frame, snapshot.ghost, &with_future, size);
      picture->plot_cameras[0] = kl_plot_fit (&whole.plots[0], (KlRect){ 0, 0, size.x, size.y });
      canvas.hides_numbers = state->view.hides_results;
      kl_picture_layout_draw_plot (picture, &snapshot.frame, &view, 0, &canvas);
    }
  else
    kl_picture_layout_draw (picture, &snapshot.frame, snapshot.ghost, &view, &canvas);
  cairo_restore (cr);
}

void
kl_draw_bare_scene (cairo_t *cr, const KlLessonState *state, KlTheme theme, KlPoint size)
{
  draw_part (cr, state, KL_FIGURE_SCENE, 0, theme, size);
}

static KlOutput *
new_paper (const KlFigure *figure, KlFormat format, KlPoint size, const KlJob *job, GError **error)
{
  g_auto (KlReport) report = { 0 };
  KlColour paper = kl_ink_get_colour (KL_INK_PAPER, figure->theme);

  kl_lesson_state_report (figure->lesson_state, &report);

  g_autofree char *title = g_strdup_printf (report.summary->len > 0 ? "%s: %s" : "%s%s",
                                            _ (figure->lesson_state->lesson->title), report.summary->str);
  KlOutput *output = kl_output_new (format, size, title, job, error);
  if (output != NULL)
    {
      cairo_set_source_rgb (output->cr, paper.red, paper.green, paper.blue);
      cairo_paint (output->cr);
    }
  return output;
}

static GBytes *
render_working (const KlFigure *figure, KlFormat format, double width, const KlJob *job, GError **error)
{
  double room = natural_sizes[KL_FIGURE_WORKING].x - 2 * WORKING_MARGIN;
  g_auto (KlCanvas) canvas = { 0 };

  kl_canvas_init (&canvas, NULL, figure->theme, figure->lesson_state->notation);

  g_autoptr (KlFormula) givens = kl_formula_new (canvas.pango, figure->givens->pdata[0], WORKING_SIZE, room);
  g_autoptr (KlWorkingFigure) steps =
      kl_working_figure_new (canvas.pango, figure->working, room, WORKING_SIZE);
  KlExtent extent = kl_formula_get_extent (givens);
  double top = 2 * WORKING_MARGIN + extent.ascent + extent.descent;
  double height = top + kl_working_figure_get_height (steps, 0, G_MAXUINT) + WORKING_MARGIN / 2.0;
  double scale = width / (MAX (extent.width, kl_working_figure_get_width (steps)) + 2 * WORKING_MARGIN);
  g_autoptr (KlOutput) output =
      new_paper (figure, format, kl_point (width, ceil (scale * height)), job, error);

  if (output == NULL)
    return NULL;
  canvas.cr = output->cr;
  cairo_scale (canvas.cr, scale, scale);
  kl_draw_formula (&canvas, givens, kl_point (WORKING_MARGIN, WORKING_MARGIN + extent.ascent), KL_INK_TEXT);
  kl_draw_working (&canvas, steps, 0, G_MAXUINT, kl_point (WORKING_MARGIN, top));
  return kl_output_finish (output, error);
}

GBytes *
kl_figure_render (const KlFigure *figure, KlFormat format, KlPoint size, const KlJob *job, GError **error)
{
  if (figure->part == KL_FIGURE_WORKING)
    return render_working (figure, format, size.x, job, error);

  g_autoptr (KlOutput) output = new_paper (figure, format, size, job, error);
  if (output == NULL)
    return NULL;

  KlPoint natural = natural_sizes[figure->part];
  double scale = MIN (size.x / natural.x, size.y / natural.y);
  KlPoint drawn = { MIN (size.x / scale, MOST_STRETCH * natural.x),
                    MIN (size.y / scale, MOST_STRETCH * natural.y) };
  cairo_t *cr = output->cr;

  cairo_translate (cr, (size.x - scale * drawn.x) / 2, (size.y - scale * drawn.y) / 2);
  cairo_scale (cr, scale, scale);
  draw_part (cr, figure->lesson_state, figure->part, figure->graph, figure->theme, drawn);
  return kl_output_finish (output, error);
}
