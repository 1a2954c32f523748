/* Everything is measured once, in letters of one size, and then drawn through a scale that makes it fit. */
#include "lessons/units/chain-line.h"

#include "draw/paint.h"
#include "lessons/units/amounts.h"
#include "physics/units/number-format.h"

#define EM 32.0
#define SIGN_WIDTH (1.35 * EM)
#define PADDING (0.42 * EM)
#define HALF_HEIGHT (1.42 * EM)
#define CAPTION_HEIGHT (1.0 * EM)

typedef struct
{
  PangoLayout *layout;
  double x, width;
  const KlWrittenUnit *unit; /* NULL for a number or a sign */
} Word;

typedef struct
{
  GArray *words;
  double width;
} Side;

/* The amount, a factor or the result. */
typedef struct
{
  Side above, below;
  PangoLayout *caption;
  double width; /* with the sign before it */
  int row;
  double x;
} Cell;

static void
clear_word (gpointer word)
{
  g_object_unref (((Word *) word)->layout);
}

static Side
new_side (void)
{
  Side side = { g_array_new (FALSE, FALSE, sizeof (Word)) };

  g_array_set_clear_func (side.words, clear_word);
  return side;
}

static void
clear_cell (gpointer data)
{
  Cell *cell = data;

  g_array_unref (cell->above.words);
  g_array_unref (cell->below.words);
  g_clear_object (&cell->caption);
}

static void
add_word (KlCanvas *canvas, Side *side, const char *text, const KlWrittenUnit *unit)
{
  Word word = { kl_text_new_layout (canvas->pango, NULL, text, KL_FONT_MATH, EM), side->width, .unit = unit };

  word.width = kl_text_get_size (word.layout).x;
  side->width += word.width;
  g_array_append_val (side->words, word);
}

static void
add_number (KlCanvas *canvas, Side *side, char *number, int power)
{
  g_autofree char *digits = number;
  g_autoptr (GString) text = g_string_new (digits);

  if (power != 1 && !g_str_equal (digits, "1"))
    {
      if (strstr (digits, "×") != NULL || strstr (digits, "π") != NULL)
        g_string_printf (text, "(%s)", digits);
      kl_number_append_superscript (text, power);
    }
  add_word (canvas, side, text->str, NULL);
}

static void
add_units (KlCanvas *canvas, Cell *cell, const KlCancellation *cancellation, int place)
{
  for (guint i = 0; i < cancellation->units->len; i++)
    {
      const KlWrittenUnit *unit = &g_array_index (cancellation->units, KlWrittenUnit, i);
      Side *side = unit->is_below ? &cell->below : &cell->above;

      if (unit->place != place)
        continue;

      KlUnit alone = kl_unit_from_term (unit->term, ABS (unit->term.power));
      g_autofree char *symbol = kl_unit_to_string (&alone);
      if (unit->term.power < 0)
        add_word (canvas, side, "/", NULL);
      else if (side->words->len > 1
               || (side->words->len == 1 && g_array_index (side->words, Word, 0).unit != NULL))
        add_word (canvas, side, "·", NULL);
      else if (side->words->len == 1 && !g_str_equal (symbol, "°"))
        side->width += 0.25 * EM;
      add_word (canvas, side, symbol, unit);
    }
}

static double
get_caption_size (const KlCanvas *canvas)
{
  return (canvas->least_text > 0 ? 0.6 : 0.44) * EM;
}

static GArray *
new_cells (KlCanvas *canvas, const KlCancellation *cancellation, const KlChainLine *line)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (Cell));
  int n_factors = (int) cancellation->factors->len;

  g_array_set_clear_func (cells, clear_cell);
  for (int place = 0; place <= n_factors + 1; place++)
    {
      Cell cell = { new_side (), new_side () };

      if (place == 0)
        add_number (canvas, &cell.above, kl_units_dup_number (cancellation->start.number), 1);
      else if (place > n_factors)
        add_word (canvas, &cell.above, line->result, NULL);
      else
        {
          const KlChainFactor *factor = &g_array_index (cancellation->factors, KlChainFactor, place - 1);
          g_autofree char *equality = kl_units_dup_equality (factor);
          char *above, *below;

          kl_units_dup_factor_numbers (factor, &above, &below);
          add_number (canvas, &cell.above, above, factor->power);
          add_number (canvas, &cell.below, below, factor->power);
          if (line->has_captions)
            cell.caption =
                kl_text_new_layout (canvas->pango, NULL, equality, KL_FONT_PLAIN, get_caption_size (canvas));
        }
      add_units (canvas, &cell, cancellation, place);
      cell.width = MAX (cell.above.width, cell.below.width) + 2 * PADDING;
      if (cell.caption != NULL)
        cell.width = MAX (cell.width, kl_text_get_size (cell.caption).x);
      cell.width += place > 0 ? SIGN_WIDTH : 0;
      g_array_append_val (cells, cell);
    }
  return cells;
}

/* Fills rows no wider than @width, centres each on x = 0, and returns the size of the whole. */
static KlPoint
wrap (GArray *array, double width, double row_height)
{
  Cell *cells = (Cell *) array->data;
  KlPoint size = { 0, 0 };

  for (guint first = 0, end = 0, row = 0; first < array->len; first = end, row++)
    {
      double used = 0;

      for (; end < array->len && (end == first || used + cells[end].width <= width); end++)
        {
          cells[end].row = (int) row;
          cells[end].x = used;
          used += cells[end].width;
        }
      for (guint i = first; i < end; i++)
        cells[i].x -= used / 2;
      size = kl_point (MAX (size.x, used), size.y + row_height);
    }
  return size;
}

static void
draw_word (KlCanvas *canvas, PangoLayout *layout, KlPoint middle_left, KlInk ink)
{
  double rise = pango_units_to_double (pango_layout_get_baseline (layout)) - 0.3 * EM;

  kl_draw_layout (canvas, layout, kl_point (middle_left.x, middle_left.y - rise), ink);
}

static void
stroke (KlCanvas *canvas, KlPoint from, KlPoint to, KlPen pen)
{
  kl_canvas_set_pen (canvas, pen);
  cairo_move_to (canvas->cr, from.x, from.y);
  cairo_line_to (canvas->cr, to.x, to.y);
  kl_paint_stroke (canvas->cr);
}

/* A unit takes its pair's colour as the partner arrives, and is then struck out. Those left turn blue. */
static void
draw_side (KlUnitsLayout *layout, const Side *side, KlPoint middle, int first_step, int n_factors,
           KlInk plain)
{
  static const KlInk pair_inks[] = { KL_INK_SERIES_1, KL_INK_SERIES_5, KL_INK_SERIES_3, KL_INK_SERIES_6,
                                     KL_INK_SERIES_4 };

  for (guint i = 0; i < side->words->len; i++)
    {
      const Word *word = &g_array_index (side->words, Word, i);
      KlPoint at = { middle.x - side->width / 2 + word->x, middle.y };
      gboolean cancels = word->unit != NULL && word->unit->struck_at != KL_SURVIVES;
      double step = first_step + (cancels ? word->unit->struck_at - 1 : n_factors);
      KlInk ink = word->unit == NULL || layout->progress <= step ? plain
                  : cancels ? pair_inks[word->unit->pair % G_N_ELEMENTS (pair_inks)]
                            : KL_INK_WANTED;
      double struck = cancels ? kl_units_ease (layout, step + 0.5, 0.4) : 0;
      KlPoint foot = { at.x - 0.1 * EM, at.y + 0.36 * EM },
              head = { at.x + word->width + 0.1 * EM, at.y - 0.3 * EM };

      draw_word (layout->canvas, word->layout, at, ink);
      if (struck > 0)
        stroke (layout->canvas, foot, kl_point_mix (foot, head, struck),
                (KlPen){ ink, 0.06 * EM, .fade = 0.1 });
    }
}

static void
draw_cell (KlUnitsLayout *layout, const Cell *cell, int place, int n_factors, int first_step, double y)
{
  KlCanvas *canvas = layout->canvas;
  double left = cell->x + (place > 0 ? SIGN_WIDTH : 0), right = cell->x + cell->width, x = (left + right) / 2;
  double half_bar = MAX (cell->above.width, cell->below.width) / 2 + 0.1 * EM;
  gboolean is_fraction = cell->below.words->len > 0, is_result = place > n_factors;

  if (place > 0)
    {
      g_autoptr (PangoLayout) sign =
          kl_text_new_layout (canvas->pango, NULL, is_result ? "=" : "×", KL_FONT_MATH, EM);

      draw_word (canvas, sign,
                 kl_point (cell->x + (SIGN_WIDTH - kl_text_get_size (sign).x) / 2, y - 0.04 * EM),
                 KL_INK_TEXT);
    }
  if (place > 0 && !is_result)
    {
      /* Through the path and not kl_draw_box (), which clips in pixels. */
      for (int corner = 0; corner < 4; corner++)
        cairo_arc (canvas->cr, corner == 1 || corner == 2 ? left + 10 : right - 10,
                   y + (corner < 2 ? 1 : -1) * (HALF_HEIGHT - 10), 10, corner * G_PI_2,
                   (corner + 1) * G_PI_2);
      kl_canvas_set_ink (canvas, KL_INK_GRID, 0.12);
      kl_paint_fill (canvas->cr);
    }
  draw_side (layout, &cell->above, kl_point (x, is_fraction ? y - 0.68 * EM : y), first_step, n_factors,
             is_result ? KL_INK_WANTED : KL_INK_TEXT);
  draw_side (layout, &cell->below, kl_point (x, y + 0.68 * EM), first_step, n_factors, KL_INK_TEXT);
  if (is_fraction)
    stroke (canvas, kl_point (x - half_bar, y), kl_point (x + half_bar, y),
            (KlPen){ KL_INK_TEXT, 0.045 * EM });
  if (cell->caption != NULL)
    kl_draw_layout (canvas, cell->caption,
                    kl_point (x - kl_text_get_size (cell->caption).x / 2, y + HALF_HEIGHT + 0.2 * EM),
                    KL_INK_MUTED);
}

void
kl_chain_line_draw (KlUnitsLayout *layout, const KlCancellation *cancellation, KlChainLine line)
{
  g_autoptr (GArray) cells = new_cells (layout->canvas, cancellation, &line);
  KlRect room = kl_units_get_rect (layout, line.box);
  double row_height = 2 * HALF_HEIGHT + (line.has_captions ? CAPTION_HEIGHT : 0.2 * EM);
  double scale = line.size * layout->scale / EM;
  cairo_t *cr = layout->canvas->cr;
  KlPoint size;

  /* One row reads better than two, and is worth somewhat smaller letters. */
  double unwrapped = 0.999 * (room.right - room.left) / wrap (cells, INFINITY, row_height).x;
  if (unwrapped < scale && unwrapped > 0.6 * scale)
    scale = unwrapped;
  for (;; scale *= 0.95)
    {
      size = wrap (cells, (room.right - room.left) / scale, row_height);
      if (size.x * scale <= room.right - room.left && size.y * scale <= room.bottom - room.top)
        break;
    }

  if (line.has_captions && scale * get_caption_size (layout->canvas) < layout->canvas->least_text)
    {
      line.has_captions = FALSE;
      kl_chain_line_draw (layout, cancellation, line);
      return;
    }

  cairo_save (cr);
  cairo_translate (cr, (room.left + room.right) / 2, (room.top + room.bottom - size.y * scale) / 2);
  cairo_scale (cr, scale, scale);
  for (int place = 0; place < (int) cells->len; place++)
    {
      const Cell *cell = &g_array_index (cells, Cell, place);
      double shown = place == 0 ? 1 : kl_units_ease (layout, line.first_step + place - 1, 0.4);

      if (shown <= 0)
        break;
      kl_units_begin_fade (layout, shown);
      draw_cell (layout, cell, place, (int) cells->len - 2, line.first_step,
                 cell->row * row_height + HALF_HEIGHT + 0.1 * EM - (1 - shown) * 0.5 * EM);
      kl_units_end_fade (layout, shown);
    }
  cairo_restore (cr);
  g_array_append_val (layout->canvas->written, room);
}
