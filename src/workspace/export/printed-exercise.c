#include "workspace/export/printed-exercise.h"

#include <glib/gi18n-lib.h>

#include "draw/sketch/graph-figure.h"
#include "draw/working-figure.h"
#include "lessons/body-param.h"
#include "lessons/drawn-diagram.h"
#include "workspace/export/figure.h"

#define INDENT 30.0
#define GAP 12.0
#define TEXT_SIZE 15
#define WORKING_SIZE 15.5
#define FIGURE_WIDTH 300.0
#define FIGURE_HEIGHT 190.0
#define FIGURE_SCALE 0.62
#define DRAWING_HEIGHT 220.0
#define ROOM_TO_WORK 70.0
#define LABEL_WIDTH 280.0
#define BLANK_WIDTH 150.0
#define ROW_HEIGHT 32.0
#define CODE_HEIGHT 26.0

static double
get_left (const KlPrintout *printout)
{
  return printout->body.left + INDENT;
}

static PangoLayout *
new_paragraph (KlPrintout *printout, const char *text, KlFont font, double width)
{
  return kl_printout_new_text (printout, text, font, TEXT_SIZE, width);
}

static void
write_paragraph (KlPrintout *printout, const char *text, KlFont font, KlInk ink, double left)
{
  g_autoptr (PangoLayout) layout = new_paragraph (printout, text, font, printout->body.right - left);

  kl_printout_write (printout, layout, left, ink);
  printout->y += GAP / 2;
}

static void
put_mark (KlPrintout *printout, const char *mark, double left)
{
  g_autoptr (PangoLayout) layout = new_paragraph (printout, mark, KL_FONT_STRONG, 2 * INDENT);

  kl_draw_layout (&printout->canvas, layout, kl_point (left, printout->y), KL_INK_TEXT);
}

static void
put_number (KlPrintout *printout, int number)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  put_mark (printout, text, printout->body.left);
}

static void
write_code (KlPrintout *printout, const KlExercise *exercise)
{
  g_autofree char *text = g_strdup_printf (_ ("Code %s"), exercise->code);

  kl_printout_put (printout, text, KL_FONT_CODE, KL_INK_MUTED, printout->body.right, 1);
  kl_printout_rule (printout, printout->body.left, printout->body.right, CODE_HEIGHT, KL_INK_GRID);
  printout->y += CODE_HEIGHT + 1.5 * GAP;
}

static void
write_choice (KlPrintout *printout, const KlExercise *exercise, guint choice)
{
  g_autofree char *letter = kl_choice_dup_letter (choice);

  kl_printout_reserve (printout, ROW_HEIGHT);
  put_mark (printout, letter, get_left (printout));
  write_paragraph (printout, kl_template_item (exercise->choices, choice)->text, KL_FONT_PLAIN, KL_INK_TEXT,
                   get_left (printout) + 0.8 * INDENT);
}

/* A label, and then the answer or a line to write it on. The labels share one width. */
static void
write_parts (KlPrintout *printout, const KlExercise *exercise, gboolean has_answers)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_object_unref);
  double left = get_left (printout), x = left;

  for (guint i = 0; i < exercise->parts->len; i++)
    {
      /* The number is what a file of answers knows a part by. */
      const char *label = kl_exercise_get_part (exercise, i)->label;
      g_autofree char *numbered = g_strdup_printf ("(%u) %s", i + 1, label);

      g_ptr_array_add (labels, kl_printout_new_text (printout, exercise->parts->len > 1 ? numbered : label,
                                                     KL_FONT_PLAIN, 0, LABEL_WIDTH));
      pango_layout_set_auto_dir (labels->pdata[i], FALSE);
      x = MAX (x, left + kl_text_get_size (labels->pdata[i]).x + GAP);
    }
  for (guint i = 0; i < exercise->parts->len; i++)
    {
      const KlExercisePart *part = kl_exercise_get_part (exercise, i);
      g_autofree char *unit = kl_unit_to_string (&part->unit);

      printout->y += has_answers ? GAP / 3 : GAP;
      kl_printout_reserve (printout, kl_text_get_size (labels->pdata[i]).y);
      if (has_answers)
        kl_printout_put (printout, part->answer, KL_FONT_STRONG, KL_INK_POSITION, x, 0);
      else
        {
          kl_printout_rule (printout, x, x + BLANK_WIDTH, TEXT_SIZE + 2, KL_INK_MUTED);
          kl_printout_put (printout, unit, KL_FONT_PLAIN, KL_INK_TEXT, x + BLANK_WIDTH + GAP / 2, 0);
        }
      kl_printout_write (printout, labels->pdata[i], left, KL_INK_TEXT);
    }
}

static void
draw_figure (KlPrintout *printout, const KlLessonState *state)
{
  cairo_t *cr = printout->canvas.cr;

  cairo_save (cr);
  cairo_translate (cr, printout->body.right - FIGURE_WIDTH, printout->y);
  cairo_save (cr);
  cairo_scale (cr, FIGURE_SCALE, FIGURE_SCALE);
  kl_draw_bare_scene (cr, state, KL_THEME_LIGHT,
                      kl_point (FIGURE_WIDTH / FIGURE_SCALE, FIGURE_HEIGHT / FIGURE_SCALE));
  cairo_restore (cr);
  kl_canvas_set_ink (&printout->canvas, KL_INK_GRID, 0.6);
  cairo_set_line_width (cr, 0.7);
  cairo_rectangle (cr, 0, 0, FIGURE_WIDTH, FIGURE_HEIGHT);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static gboolean
has_drawings (const KlExercise *exercise)
{
  return exercise->graphs != NULL || exercise->diagram != NULL;
}

static void
draw_diagram (KlCanvas *canvas, KlRect area, const KlExercise *exercise, gboolean is_key)
{
  g_autoptr (KlParams) scene = kl_exercise_new_scene (exercise, NULL);

  (is_key ? kl_draw_true_diagram
          : kl_draw_bare_body) (canvas, area, &exercise->diagram->bodies[exercise->drawn_body],
                                scene != NULL ? kl_scene_get_body (scene) : KL_BODY_MARKER);
}

/* Side by side: the graph to be read, and the place to draw or, in the key, the true drawing. They are part
 * of the question, so a worksheet without figures has them too. */
static void
write_drawings (KlPrintout *printout, const KlExercise *exercise, gboolean is_key)
{
  const KlGraphTask *graphs = exercise->graphs;
  double left = get_left (printout), width = (printout->body.right - left - GAP) / 2;

  if (!has_drawings (exercise))
    return;
  kl_printout_reserve (printout, DRAWING_HEIGHT);

  KlRect area = {
    .left = left, .top = printout->y, .right = left + width, .bottom = printout->y + DRAWING_HEIGHT
  };
  if (graphs != NULL && graphs->shown != KL_GRAPH_NONE)
    {
      kl_draw_graph (&printout->canvas, area, graphs, graphs->shown);
      area.left += width + GAP;
      area.right += width + GAP;
    }
  if (graphs == NULL)
    draw_diagram (&printout->canvas, area, exercise, is_key);
  else if (graphs->sketched != KL_GRAPH_NONE && is_key)
    kl_draw_graph (&printout->canvas, area, graphs, graphs->sketched);
  else if (graphs->sketched != KL_GRAPH_NONE)
    kl_draw_sketch_axes (&printout->canvas, area, graphs);
  printout->y += DRAWING_HEIGHT + GAP;
}

static double
guess_answers_height (const KlExercise *exercise)
{
  return ROW_HEIGHT * (exercise->choices->len + exercise->parts->len)
         + (has_drawings (exercise) ? DRAWING_HEIGHT + GAP : 0);
}

void
kl_printout_add_question (KlPrintout *printout, int number, const KlExercise *exercise,
                          const KlLessonState *figure)
{
  double left = get_left (printout),
         width = printout->body.right - left - (figure != NULL ? FIGURE_WIDTH + 2 * GAP : 0);
  g_autoptr (PangoLayout) text = new_paragraph (printout, exercise->text, KL_FONT_PLAIN, width);
  double room = exercise->parts->len > 0 && !has_drawings (exercise) ? ROOM_TO_WORK : GAP;
  double height = MAX (kl_text_get_size (text).y + room, figure != NULL ? FIGURE_HEIGHT + GAP / 2 : 0);

  kl_printout_reserve (printout, height + guess_answers_height (exercise) + CODE_HEIGHT / 2);

  double top = printout->y;
  int page = printout->page;
  put_number (printout, number);
  if (figure != NULL)
    draw_figure (printout, figure);
  kl_printout_write (printout, text, left, KL_INK_TEXT);
  printout->y = page == printout->page ? top + height : printout->y + room;

  write_drawings (printout, exercise, FALSE);
  for (guint i = 0; i < exercise->choices->len; i++)
    write_choice (printout, exercise, i);
  write_parts (printout, exercise, FALSE);

  /* The code shares the line of the last blank. */
  printout->y -= exercise->parts->len > 0 ? TEXT_SIZE + 1 : GAP / 2;
  write_code (printout, exercise);
}

void
kl_printout_add_solution (KlPrintout *printout, int number, const KlExercise *exercise)
{
  double left = get_left (printout), width = printout->body.right - left;
  g_autoptr (PangoLayout) text = new_paragraph (printout, exercise->text, KL_FONT_PLAIN, width);
  g_autoptr (GPtrArray) steps = kl_exercise_new_working (exercise);
  g_autoptr (KlWorkingFigure) working =
      kl_working_figure_new (printout->canvas.pango, steps, width, WORKING_SIZE);

  kl_printout_reserve (printout, kl_text_get_size (text).y + guess_answers_height (exercise)
                                     + kl_working_figure_get_height (working, 0, 1) + GAP
                                     + (exercise->explanation != NULL ? 2 * ROW_HEIGHT : 0));
  put_number (printout, number);
  kl_printout_write (printout, text, left, KL_INK_TEXT);
  printout->y += GAP / 2;
  write_drawings (printout, exercise, TRUE);
  if (exercise->template->drawn != NULL)
    {
      if (exercise->explanation != NULL)
        write_paragraph (printout, exercise->explanation, KL_FONT_PLAIN, KL_INK_MUTED, left);
    }
  else if (kl_template_is_conceptual (exercise->template))
    {
      const char *why = kl_template_item (exercise->choices, exercise->right_choice)->words;

      write_choice (printout, exercise, exercise->right_choice);
      if (why != NULL)
        write_paragraph (printout, why, KL_FONT_PLAIN, KL_INK_MUTED, left + 0.8 * INDENT);
    }
  else
    {
      write_parts (printout, exercise, TRUE);
      printout->y += GAP;
    }

  for (guint i = 0; i < steps->len; i++)
    {
      double height = kl_working_figure_get_height (working, i, i + 1);

      kl_printout_reserve (printout, height);
      kl_draw_working (&printout->canvas, working, i, i + 1, kl_point (left, printout->y));
      printout->y += height;
    }
  printout->y = MIN (printout->y - (steps->len > 0 ? GAP : 0), printout->body.bottom - CODE_HEIGHT / 2);
  write_code (printout, exercise);
}
