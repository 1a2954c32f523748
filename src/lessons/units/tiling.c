#include "lessons/units/tiling.h"

#include <glib/gi18n-lib.h>

#include "lessons/units/amounts.h"

/* More cuts than this would be a blur, so only every tenth is drawn. */
#define MOST_CUTS 40

/* Across, up and into the picture. */
typedef struct
{
  KlPoint origin, edges[3];
} Block;

gboolean
kl_tiling_can_show (const KlChainFactor *factor)
{
  return (factor->power == 2 || factor->power == 3) && factor->above.unit.n_terms == 1
         && factor->below.unit.n_terms == 1
         && kl_dimension_is_base (kl_unit_get_dimension (&factor->above.unit), KL_BASE_LENGTH);
}

static KlPoint
get_corner (const Block *block, const double along[3])
{
  KlPoint point = block->origin;

  for (int i = 0; i < 3; i++)
    point = kl_point_move (point, block->edges[i], along[i]);
  return point;
}

/* A point of the visible face that lacks the direction @normal, at @a along @first and @b along the other. */
static KlPoint
get_on_face (const Block *block, int normal, int first, double a, double b)
{
  double along[3] = { 0 };

  along[normal] = normal == 2 ? 0 : 1;
  along[first] = a;
  along[3 - normal - first] = b;
  return get_corner (block, along);
}

static void
draw_face (KlUnitsLayout *layout, const Block *block, int normal, double cut, int first_step)
{
  static const double shades[] = { 0.3, 0.07, 0.16 };
  int first = normal == 0 ? 1 : 0;
  const KlPoint corners[] = { get_on_face (block, normal, first, 0, 0),
                              get_on_face (block, normal, first, 1, 0),
                              get_on_face (block, normal, first, 1, 1),
                              get_on_face (block, normal, first, 0, 1) };

  kl_draw_polygon (layout->canvas, corners, 4, KL_INK_WANTED, shades[normal]);
  for (int direction = 0; direction < 3; direction++)
    {
      if (direction == normal)
        continue;

      double reach = kl_units_ease (layout, first_step + direction, 0.8);

      for (int i = 1; reach > 0 && i * cut < 1 - 1e-9; i++)
        kl_draw_line (layout->canvas, get_on_face (block, normal, direction, i * cut, 0),
                      get_on_face (block, normal, direction, i * cut, reach),
                      (KlPen){ KL_INK_WANTED, 1.2, .fade = 0.3 });
    }
  for (int i = 0; i < 4; i++)
    kl_draw_line (layout->canvas, corners[i], corners[(i + 1) % 4], (KlPen){ KL_INK_TEXT, 1.8 });
}

static char *
dup_raised (const KlAmount *amount, int power)
{
  return kl_units_dup_amount (
      &(KlAmount){ pow (amount->number, power), kl_unit_from_term (amount->unit.terms[0], power) });
}

void
kl_tiling_draw (KlUnitsLayout *layout, KlRect box, const KlChainFactor *factor, int first_step)
{
  gboolean above_is_small = factor->above.number > factor->below.number;
  const KlAmount *small = above_is_small ? &factor->above : &factor->below;
  const KlAmount *large = above_is_small ? &factor->below : &factor->above;
  KlAmount one = { 1, large->unit }, many = { small->number / large->number, small->unit };
  double group = pow (10, MAX (ceil (log10 (many.number / MOST_CUTS)), 0)),
         middle = (box.left + box.right) / 2;
  KlPoint centre = kl_units_at (layout, middle, box.top + 190);
  double side = (factor->power == 3 ? 185 : 250) * layout->scale;
  KlPoint depth = factor->power == 3 ? kl_point (0.38 * side, -0.32 * side) : kl_point (0, 0);
  Block block = { { centre.x - (side + depth.x) / 2, centre.y + (side - depth.y) / 2 },
                  { { side, 0 }, { 0, -side }, depth } };

  for (int normal = 2; normal >= (factor->power == 3 ? 0 : 2); normal--)
    draw_face (layout, &block, normal, group / many.number, first_step);

  g_autofree char *edge = dup_raised (&one, 1), *pieces = dup_raised (&many, 1);
  g_autofree char *whole = dup_raised (&one, factor->power), *tiles = dup_raised (&many, factor->power);
  /* Translators: the same length in two units. */
  g_autofree char *each = g_strdup_printf (_ ("Each edge is %s, or %s."), edge, pieces);
  g_autofree char *total = g_strjoin (" = ", whole, tiles, NULL);
  g_autofree char *spacing = kl_units_dup_amount (&(KlAmount){ group, small->unit });
  g_autofree char *remark = g_strdup_printf (_ ("The lines are %s apart."), spacing);
  double width = box.right - box.left - 30,
         shown = kl_units_ease (layout, first_step + factor->power - 0.4, 0.4);

  kl_units_write (layout, middle, box.top + 350, each,
                  (KlLettering){ 15.5, KL_FONT_PLAIN, KL_INK_TEXT, 0.5, width });
  kl_units_write (layout, middle, box.top + 374, remark,
                  (KlLettering){ 14, KL_FONT_PLAIN, KL_INK_MUTED, 0.5, width });
  kl_units_begin_fade (layout, shown);
  kl_units_write (layout, middle, box.top + 424, total,
                  (KlLettering){ 30, KL_FONT_MATH, KL_INK_WANTED, 0.5, width });
  kl_units_end_fade (layout, shown);
}
