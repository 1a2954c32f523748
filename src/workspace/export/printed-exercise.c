#include "workspace/export/printed-exercise.h"

#include <glib/gi18n-lib.h>

#include "draw/working-figure.h"
#include "workspace/export/figure.h"

#define INDENT 30.0
#define GAP 12.0
#define TEXT_SIZE 15
#define WORKING_SIZE 15.5
#define FIGURE_WIDTH 250.0
#define FIGURE_HEIGHT 160.0
#define FIGURE_SCALE 0.52
#define ROOM_TO_WORK 70.0
#define LABEL_WIDTH 280.0
#define BLANK_WIDTH 150.0
#define ROW_HEIGHT 32.0
#define CODE_HEIGHT 26.0

static double
get_left (const KlBooklet *booklet)
{
  return booklet->body.left + INDENT;
}

static PangoLayout *
new_paragraph (KlBooklet *booklet, const char *text, KlFont font, double width)
{
  return kl_booklet_new_text (booklet, text, font, TEXT_SIZE, width);
}

static void
write_paragraph (KlBooklet *booklet, const char *text, KlFont font, KlInk ink, double left)
{
  g_autoptr (PangoLayout) layout = new_paragraph (booklet, text, font, booklet->body.right - left);

  kl_booklet_write (booklet, layout, left, ink);
  booklet->y += GAP / 2;
}

static void
put_mark (KlBooklet *booklet, const char *mark, double left)
{
  g_autoptr (PangoLayout) layout = new_paragraph (booklet, mark, KL_FONT_STRONG, 2 * INDENT);

  kl_draw_layout (&booklet->canvas, layout, kl_point (left, booklet->y), KL_INK_TEXT);
}

static void
put_number (KlBooklet *booklet, int number)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  put_mark (booklet, text, booklet->body.left);
}

static void
write_code (KlBooklet *booklet, const KlExercise *exercise)
{
  g_autofree char *text = g_strdup_printf (_ ("Code %s"), exercise->code);

  kl_booklet_put (booklet, text, KL_FONT_CODE, KL_INK_MUTED, booklet->body.right, 1);
  kl_booklet_rule (booklet, booklet->body.left, booklet->body.right, CODE_HEIGHT, KL_INK_GRID);
  booklet->y += CODE_HEIGHT + 1.5 * GAP;
}

static void
write_choice (KlBooklet *booklet, const KlExercise *exercise, guint choice)
{
  g_autofree char *letter =
      choice < 26 ? g_strdup_printf ("%c", 'A' + choice) : g_strdup_printf ("%u", choice + 1);

  kl_booklet_reserve (booklet, ROW_HEIGHT);
  put_mark (booklet, letter, get_left (booklet));
  write_paragraph (booklet, kl_template_item (exercise->choices, choice)->text, KL_FONT_PLAIN, KL_INK_TEXT,
                   get_left (booklet) + 0.8 * INDENT);
}

/* A label, and then the answer or a line to write it on. The labels share one width. */
static void
write_parts (KlBooklet *booklet, const KlExercise *exercise, gboolean has_answers)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_object_unref);
  double left = get_left (booklet), x = left;

  for (guint i = 0; i < exercise->parts->len; i++)
    {
      g_ptr_array_add (labels, kl_booklet_new_text (booklet, kl_exercise_get_part (exercise, i)->label,
                                                    KL_FONT_PLAIN, 0, LABEL_WIDTH));
      pango_layout_set_auto_dir (labels->pdata[i], FALSE);
      x = MAX (x, left + kl_text_get_size (labels->pdata[i]).x + GAP);
    }
  for (guint i = 0; i < exercise->parts->len; i++)
    {
      const KlExercisePart *part = kl_exercise_get_part (exercise, i);
      g_autofree char *unit = kl_unit_to_string (&part->unit);

      booklet->y += has_answers ? GAP / 3 : GAP;
      kl_booklet_reserve (booklet, kl_text_get_size (labels->pdata[i]).y);
      if (has_answers)
        kl_booklet_put (booklet, part->answer, KL_FONT_STRONG, KL_INK_POSITION, x, 0);
      else
        {
          kl_booklet_rule (booklet, x, x + BLANK_WIDTH, TEXT_SIZE + 2, KL_INK_MUTED);
          kl_booklet_put (booklet, unit, KL_FONT_PLAIN, KL_INK_TEXT, x + BLANK_WIDTH + GAP / 2, 0);
        }
      kl_booklet_write (booklet, labels->pdata[i], left, KL_INK_TEXT);
    }
}

static void
draw_figure (KlBooklet *booklet, const KlLessonState *lesson_state)
{
  cairo_t *cr = booklet->canvas.cr;

  cairo_save (cr);
  cairo_translate (cr, booklet->body.right - FIGURE_WIDTH, booklet->y);
  cairo_save (cr);
  cairo_scale (cr, FIGURE_SCALE, FIGURE_SCALE);
  kl_draw_bare_scene (cr, lesson_state, KL_THEME_LIGHT,
                      kl_point (FIGURE_WIDTH / FIGURE_SCALE, FIGURE_HEIGHT / FIGURE_SCALE));
  cairo_restore (cr);
  kl_canvas_set_ink (&booklet->canvas, KL_INK_GRID, 0.6);
  cairo_set_line_width (cr, 0.7);
  cairo_rectangle (cr, 0, 0, FIGURE_WIDTH, FIGURE_HEIGHT);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static double
guess_answers_height (const KlExercise *exercise)
{
  return ROW_HEIGHT * (exercise->choices->len + exercise->parts->len);
}

void
kl_booklet_add_question (KlBooklet *booklet, int number, const KlExercise *exercise,
                         const KlLessonState *figure)
{
  double left = get_left (booklet),
         width = booklet->body.right - left - (figure != NULL ? FIGURE_WIDTH + 2 * GAP : 0);
  g_autoptr (PangoLayout) text = new_paragraph (booklet, exercise->text, KL_FONT_PLAIN, width);
  double room = exercise->parts->len > 0 ? ROOM_TO_WORK : GAP;
  double height = MAX (kl_text_get_size (text).y + room, figure != NULL ? FIGURE_HEIGHT + GAP / 2 : 0);

  kl_booklet_reserve (booklet, height + guess_answers_height (exercise) + CODE_HEIGHT / 2);

  double top = booklet->y;
  int page = booklet->page;
  put_number (booklet, number);
  if (figure != NULL)
    draw_figure (booklet, figure);
  kl_booklet_write (booklet, text, left, KL_INK_TEXT);
  booklet->y = page == booklet->page ? top + height : booklet->y + room;

  for (guint i = 0; i < exercise->choices->len; i++)
    write_choice (booklet, exercise, i);
  write_parts (booklet, exercise, FALSE);

  /* The code shares the line of the last blank. */
  booklet->y -= exercise->parts->len > 0 ? TEXT_SIZE + 1 : GAP / 2;
  write_code (booklet, exercise);
}

void
kl_booklet_add_solution (KlBooklet *booklet, int number, const KlExercise *exercise)
{
  double left = get_left (booklet), width = booklet->body.right - left;
  g_autoptr (PangoLayout) text = new_paragraph (booklet, exercise->text, KL_FONT_PLAIN, width);
  g_autoptr (GPtrArray) steps = kl_exercise_new_working (exercise);
  g_autoptr (KlWorkingFigure) working =
      kl_working_figure_new (booklet->canvas.pango, steps, width, WORKING_SIZE);

  kl_booklet_reserve (booklet, kl_text_get_size (text).y + guess_answers_height (exercise)
                                   + kl_working_figure_get_height (working, 0, 1) + GAP);
  put_number (booklet, number);
  kl_booklet_write (booklet, text, left, KL_INK_TEXT);
  booklet->y += GAP / 2;
  if (kl_template_is_conceptual (exercise->template))
    {
      const char *why = kl_template_item (exercise->choices, exercise->right_choice)->words;

      write_choice (booklet, exercise, exercise->right_choice);
      if (why != NULL)
        write_paragraph (booklet, why, KL_FONT_PLAIN, KL_INK_MUTED, left + 0.8 * INDENT);
    }
  else
    {
      write_parts (booklet, exercise, TRUE);
      booklet->y += GAP;
    }

  for (guint i = 0; i < steps->len; i++)
    {
      double height = kl_working_figure_get_height (working, i, i + 1);

      kl_booklet_reserve (booklet, height);
      kl_draw_working (&booklet->canvas, working, i, i + 1, kl_point (left, booklet->y));
      booklet->y += height;
    }
  booklet->y = MIN (booklet->y - (steps->len > 0 ? GAP : 0), booklet->body.bottom - CODE_HEIGHT / 2);
  write_code (booklet, exercise);
}
