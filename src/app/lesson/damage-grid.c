#include "app/lesson/damage-grid.h"

#include <math.h>

/* In pixels. GTK visits every cell in each frame. */
#define CELL_WIDTH 64
#define CELL_HEIGHT 64
/* A row of cells is a set of bits. */
#define MOST_COLUMNS 64
#define N_PRICE_TRIES 8

struct KlDamageGrid
{
  double scale;
  float width, height;         /* in the window's units, like the next */
  int cell_width, cell_height; /* whole, or GTK would round each box out into its neighbours */
  int n_columns, n_rows;
  GskRenderNode **rows; /* containers of cells; NULL before the first picture */
};

KlDamageGrid *
kl_damage_grid_new (int width, int height, double scale)
{
  KlDamageGrid *self = g_new (KlDamageGrid, 1);

  *self = (KlDamageGrid){ scale, (float) (width / scale), (float) (height / scale),
                          (int) ceil (fmax (CELL_WIDTH, (double) width / MOST_COLUMNS) / scale),
                          (int) ceil (CELL_HEIGHT / scale) };
  self->n_columns = (int) ceil (width / scale / self->cell_width);
  self->n_rows = (int) ceil (height / scale / self->cell_height);
  self->rows = g_new0 (GskRenderNode *, self->n_rows);
  return self;
}

void
kl_damage_grid_free (KlDamageGrid *grid)
{
  for (int row = 0; row < grid->n_rows; row++)
    g_clear_pointer (&grid->rows[row], gsk_render_node_unref);
  g_free (grid->rows);
  g_free (grid);
}

static guint64 *
find_cells (const KlDamageGrid *self, const cairo_region_t *changed)
{
  double width = self->scale * self->cell_width, height = self->scale * self->cell_height;
  guint64 *rows = g_new0 (guint64, self->n_rows);

  for (int i = 0; i < cairo_region_num_rectangles (changed); i++)
    {
      GdkRectangle box;

      cairo_region_get_rectangle (changed, i, &box);
      for (int row = (int) (box.y / height); row < self->n_rows && row * height < box.y + box.height; row++)
        for (int column = (int) (box.x / width);
             column < self->n_columns && column * width < box.x + box.width; column++)
          rows[row] |= G_GUINT64_CONSTANT (1) << column;
    }
  return rows;
}

/* The last band of a way to cover the rows above some row, with the totals for that way. */
typedef struct
{
  int top;
  guint64 cells;
  int n_boxes;
  double cost; /* its cells, and a price for each box */
} Cover;

/* Adds a band of @height rows, in which each gap is filled if that is cheaper than another box. */
static void
add_band (Cover *cover, int height, double price)
{
  for (guint64 rest = cover->cells; rest != 0;)
    {
      /* Adding a run's lowest bit clears the run, and sets the bit after it. */
      guint64 carried = rest + (rest & -rest);

      rest &= carried;
      if (rest != 0 && (__builtin_ctzll (rest) - __builtin_ctzll (carried)) * height < price)
        cover->cells |= (rest & -rest) - (carried & -carried);
      else
        {
          cover->n_boxes++;
          cover->cost += price;
        }
    }
  cover->cost += height * __builtin_popcountll (cover->cells);
}

/* Fills in the cheapest cover of the rows above each row, and returns the boxes that cover them all. */
static int
plan_covers (const guint64 *rows, int n_rows, double price, Cover *best)
{
  best[0] = (Cover){ 0 };
  for (int bottom = 1; bottom <= n_rows; bottom++)
    {
      guint64 cells = 0;

      best[bottom] = (Cover){ .cost = INFINITY };
      for (int top = bottom - 1; top >= 0 && (top == bottom - 1 || rows[bottom - 1] != 0); top--)
        {
          cells |= rows[top];

          Cover cover = { top, cells, best[top].n_boxes, best[top].cost };
          add_band (&cover, bottom - top, price);
          if (cover.cost < best[bottom].cost)
            best[bottom] = cover;
        }
    }
  return best[n_rows].n_boxes;
}

/* The dearer a box is, the fewer there are. At the price of every cell, one covers them all. */
static void
round_up (guint64 *rows, int n_rows, int most_boxes)
{
  g_autofree Cover *best = g_new (Cover, n_rows + 1);
  double low = 0.5, high = MOST_COLUMNS * n_rows;

  if (plan_covers (rows, n_rows, low, best) <= most_boxes)
    high = low;
  for (int i = 0; i < N_PRICE_TRIES && high > low; i++)
    {
      double price = sqrt (low * high);

      *(plan_covers (rows, n_rows, price, best) <= most_boxes ? &high : &low) = price;
    }
  plan_covers (rows, n_rows, high, best);
  for (int bottom = n_rows; bottom > 0; bottom = best[bottom].top)
    for (int row = best[bottom].top; row < bottom; row++)
      rows[row] = best[bottom].cells;
}

static GskRenderNode *
new_cell (const KlDamageGrid *self, int row, int column)
{
  float x = (float) (column * self->cell_width), y = (float) (row * self->cell_height);

  return gsk_cairo_node_new (&GRAPHENE_RECT_INIT (x, y, MIN ((float) self->cell_width, self->width - x),
                                                  MIN ((float) self->cell_height, self->height - y)));
}

static void
renew_row (KlDamageGrid *self, int row, guint64 changed)
{
  g_autoptr (GskRenderNode) old = self->rows[row];
  GskRenderNode *cells[MOST_COLUMNS];

  for (int column = 0; column < self->n_columns; column++)
    cells[column] = old == NULL || (changed >> column & 1)
                        ? new_cell (self, row, column)
                        : gsk_render_node_ref (gsk_container_node_get_child (old, column));
  self->rows[row] = gsk_container_node_new (cells, self->n_columns);
  for (int column = 0; column < self->n_columns; column++)
    gsk_render_node_unref (cells[column]);
}

void
kl_damage_grid_append (KlDamageGrid *grid, const cairo_region_t *changed, int most_boxes,
                       GtkSnapshot *snapshot)
{
  g_autofree guint64 *rows = find_cells (grid, changed);

  round_up (rows, grid->n_rows, most_boxes);
  for (int row = 0; row < grid->n_rows; row++)
    {
      if (rows[row] != 0 || grid->rows[row] == NULL)
        renew_row (grid, row, rows[row]);
      gtk_snapshot_append_node (snapshot, grid->rows[row]);
    }
}
