#include "draw/cell-hashes.h"

/* In pixels. */
#define CELL_WIDTH 32
#define CELL_HEIGHT 32
#define PIECE_LENGTH 40
/* Cairo's own coordinates are no finer. */
#define STEPS_IN_PIXEL 256

struct KlCellHashes
{
  int width, height, n_columns, n_rows;
  guint64 *cells;
  /* While they are being marked: the step in hand, from 1, and the last that reached each cell. */
  guint step, *last_steps;
};

/* The cells from the first up to the second, across and down. */
typedef struct
{
  int left, top, right, bottom;
} Block;

static guint64
mix (guint64 hash, guint64 value)
{
  hash = (hash ^ value) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  return hash ^ hash >> 29;
}

static guint64
mix_number (guint64 hash, double number)
{
  guint64 bits;

  memcpy (&bits, &number, sizeof bits);
  return mix (hash, bits);
}

static guint64
mix_point (guint64 hash, KlPoint point)
{
  hash = mix (hash, llrint (STEPS_IN_PIXEL * point.x));
  return mix (hash, llrint (STEPS_IN_PIXEL * point.y));
}

/* @rect must be on the image. */
static Block
find_block (const KlCellHashes *self, KlRect rect)
{
  return (Block){ (int) rect.left / CELL_WIDTH, (int) rect.top / CELL_HEIGHT,
                  MIN ((int) rect.right / CELL_WIDTH + 1, self->n_columns),
                  MIN ((int) rect.bottom / CELL_HEIGHT + 1, self->n_rows) };
}

static void
mark (KlCellHashes *self, KlRect rect, guint64 hash)
{
  if (kl_rect_is_empty (rect))
    return;

  Block block = find_block (self, rect);
  for (int row = block.top; row < block.bottom; row++)
    for (int i = row * self->n_columns + block.left; i < row * self->n_columns + block.right; i++)
      {
        /* Faint lines that cross are darker there if they are two steps. */
        self->cells[i] = mix (self->cells[i], hash + (self->last_steps[i] == self->step));
        self->last_steps[i] = self->step;
      }
}

static void
mark_segments (KlCellHashes *self, const KlPaintStep *step, const KlSegment *segments, guint64 hash)
{
  /* An edge beyond a clip still counts in a cell that is partly within it, for mark_inside ()'s sake. */
  Block block = find_block (self, step->bounds);
  KlRect cells = { block.left * CELL_WIDTH, block.top * CELL_HEIGHT, block.right * CELL_WIDTH - 1,
                   block.bottom * CELL_HEIGHT - 1 };

  for (const KlSegment *segment = segments; segment < segments + step->n_segments; segment++)
    {
      KlPoint run = kl_point_move (segment->to, segment->from, -1);
      gboolean is_across = fabs (run.x) >= fabs (run.y);
      double length = MAX (fabs (run.x), fabs (run.y)) + 1e-12;
      /* The cuts are at fixed places, so that a level or upright line can grow at either end. */
      double start =
          copysign (1, is_across ? run.x : run.y) * (is_across ? segment->from.x : segment->from.y);
      double lead = start - PIECE_LENGTH * floor (start / PIECE_LENGTH), done = 0;
      KlSegment piece = { .to = segment->from };

      for (int i = 1; done < length; i++)
        {
          done = i * PIECE_LENGTH - lead;
          piece.from = piece.to;
          piece.to = done < length ? kl_point_move (segment->from, run, done / length) : segment->to;
          mark (self, kl_rect_intersect (kl_rect_grow (kl_segment_get_box (piece), step->radius + 1), cells),
                mix_point (mix_point (hash, piece.from), piece.to));
        }
    }
}

/* What a fill does to a cell follows from the edges that reach the cell, and from how often its outlines wind
 * around the cell's centre. */
static void
mark_inside (KlCellHashes *self, const KlPaintStep *step, const KlSegment *edges, guint64 hash)
{
  Block block = find_block (self, step->bounds);
  int n_columns = block.right - block.left + 1;
  g_autofree int *turns = g_new0 (int, (gsize) n_columns *(block.bottom - block.top));

  for (const KlSegment *edge = edges; edge < edges + step->n_segments; edge++)
    {
      KlRect box = kl_segment_get_box (*edge);
      int end = (int) MIN (ceil (box.bottom / CELL_HEIGHT - 0.5), block.bottom);

      for (int row = (int) MAX (ceil (box.top / CELL_HEIGHT - 0.5), block.top); row < end; row++)
        {
          double share = ((row + 0.5) * CELL_HEIGHT - edge->from.y) / (edge->to.y - edge->from.y);
          double column = ceil (kl_point_mix (edge->from, edge->to, share).x / CELL_WIDTH - 0.5);

          turns[(row - block.top) * n_columns + (int) CLAMP (column, block.left, block.right) - block.left] +=
              edge->to.y > edge->from.y ? 1 : -1;
        }
    }
  for (int row = block.top; row < block.bottom; row++)
    for (int column = block.left, winding = 0; column < block.right; column++)
      {
        guint64 *cell = &self->cells[row * self->n_columns + column];

        winding += turns[(row - block.top) * n_columns + column - block.left];
        if (winding != 0)
          *cell = mix (*cell, hash + winding);
      }
}

/* An underline or a colour changes no glyph. */
static guint64
mix_attribute (guint64 hash, PangoAttribute *attribute)
{
  const PangoAttrInt *number = pango_attribute_as_int (attribute);
  const PangoAttrColor *tint = pango_attribute_as_color (attribute);

  hash = mix (mix (hash, attribute->klass->type), number != NULL ? number->value : 0);
  return tint != NULL ? mix (mix (mix (hash, tint->color.red), tint->color.green), tint->color.blue) : hash;
}

static guint64
mix_run (guint64 hash, const PangoGlyphItem *run)
{
  hash = mix (mix (hash, (guintptr) run->item->analysis.font), run->y_offset);
  for (const GSList *link = run->item->analysis.extra_attrs; link != NULL; link = link->next)
    hash = mix_attribute (hash, link->data);
  for (int i = 0; i < run->glyphs->num_glyphs; i++)
    {
      const PangoGlyphInfo *info = &run->glyphs->glyphs[i];

      hash = mix (hash, (guint64) info->glyph << 32 | (guint32) info->geometry.width);
      hash = mix (hash, (guint64) info->geometry.x_offset << 32 | (guint32) info->geometry.y_offset);
    }
  return hash;
}

static guint64
mix_text (guint64 hash, const KlPaintStep *step)
{
  const cairo_matrix_t *placing = &step->placing;
  const double numbers[] = { placing->xx, placing->yx, placing->xy, placing->yy, placing->x0, placing->y0 };
  const GSList *lines = pango_layout_get_lines_readonly (step->layout);
  PangoRectangle ink;

  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    hash = mix_number (hash, numbers[i]);
  pango_layout_get_extents (step->layout, &ink, NULL);
  hash = mix (mix (mix (mix (hash, ink.x), ink.y), ink.width), ink.height);
  hash = mix (mix (hash, pango_layout_get_alignment (step->layout)), pango_layout_get_indent (step->layout));
  for (; lines != NULL; lines = lines->next, hash = mix (hash, '\n'))
    for (const GSList *runs = ((PangoLayoutLine *) lines->data)->runs; runs != NULL; runs = runs->next)
      hash = mix_run (hash, runs->data);
  return hash;
}

static guint64
mix_style (guint64 hash, const KlPaintStep *step)
{
  const double numbers[] = { step->colour.red, step->colour.green, step->colour.blue, step->opacity,
                             step->radius };

  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    hash = mix_number (hash, numbers[i]);
  return mix (mix (hash, step->kind), step->fill_rule);
}

/* Returns the index of the next step. @context stands for the clips and fades that this one is in. Fades are
 * counted, since two things faded together do not look as they do faded apart. */
static guint
mark_step (KlCellHashes *self, const KlDisplayList *list, guint index, guint64 context, guint *n_fades)
{
  const KlPaintStep *step = kl_display_list_get_step (list, index++);
  const KlSegment *segments = kl_display_list_get_segments (list, step);
  guint64 hash = mix_style (context, step);

  self->step = index;
  switch (step->kind)
    {
    case KL_STEP_FILL:
      mark_inside (self, step, segments, hash);
      mark_segments (self, step, segments, hash);
      break;
    case KL_STEP_LINES:
      mark_segments (self, step, segments, hash);
      break;
    case KL_STEP_TEXT:
      mark (self, step->bounds, mix_text (hash, step));
      break;
    case KL_STEP_CLIP:
      for (guint i = 0; i < step->n_segments; i++)
        hash = mix_point (hash, segments[i].from);
      break;
    case KL_STEP_FADE:
      hash = mix (hash, ++*n_fades);
      break;
    }
  while (index < step->end)
    index = mark_step (self, list, index, hash, n_fades);
  return index;
}

KlCellHashes *
kl_cell_hashes_new (const KlDisplayList *list)
{
  KlCellHashes *self = g_new (KlCellHashes, 1);
  int width = (int) list->size.x, height = (int) list->size.y;
  guint n_fades = 0;

  *self = (KlCellHashes){ width, height, (width + CELL_WIDTH - 1) / CELL_WIDTH,
                          (height + CELL_HEIGHT - 1) / CELL_HEIGHT };
  self->cells = g_new0 (guint64, (gsize) self->n_columns * self->n_rows);
  self->last_steps = g_new0 (guint, (gsize) self->n_columns * self->n_rows);
  for (guint index = 0; index < list->steps->len;)
    index = mark_step (self, list, index, 1, &n_fades);
  g_clear_pointer (&self->last_steps, g_free);
  return self;
}

void
kl_cell_hashes_free (KlCellHashes *hashes)
{
  g_free (hashes->cells);
  g_free (hashes);
}

cairo_region_t *
kl_cell_hashes_compare (const KlCellHashes *hashes, const KlCellHashes *others)
{
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (cairo_rectangle_int_t));

  for (int row = 0; row < hashes->n_rows; row++)
    for (int column = 0; column < hashes->n_columns; column++)
      {
        int first = column, start = row * hashes->n_columns;

        while (column < hashes->n_columns && hashes->cells[start + column] != others->cells[start + column])
          column++;
        if (column > first)
          g_array_append_val (runs, ((cairo_rectangle_int_t){ first * CELL_WIDTH, row * CELL_HEIGHT,
                                                              (column - first) * CELL_WIDTH, CELL_HEIGHT }));
      }

  cairo_region_t *region = cairo_region_create_rectangles ((gpointer) runs->data, (int) runs->len);
  cairo_region_intersect_rectangle (region, &(cairo_rectangle_int_t){ 0, 0, hashes->width, hashes->height });
  return region;
}
