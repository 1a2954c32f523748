#include "lessons/free-body.h"

#define NET_FORCE_ROW 27
/* In pixels. Where the longest arrow would be shorter, the labels give up their values. */
#define LEAST_ARROW 42

KlInk
kl_force_kind_get_ink (KlForceKind kind)
{
  static const KlInk inks[] = {
    [KL_FORCE_APPLIED] = KL_INK_APPLIED,   [KL_FORCE_TENSION] = KL_INK_TENSION,
    [KL_FORCE_CONTACT] = KL_INK_TENSION,   [KL_FORCE_SPRING] = KL_INK_TENSION,
    [KL_FORCE_WEIGHT] = KL_INK_WEIGHT,     [KL_FORCE_NORMAL] = KL_INK_NORMAL,
    [KL_FORCE_FRICTION] = KL_INK_FRICTION,
  };

  return inks[kind];
}

/* On the canvas, where y points down. */
static KlPoint
get_heading (double direction)
{
  return kl_point (cos (direction), -sin (direction));
}

void
kl_body_forces_include (const KlBodyForces *forces, KlBounds *room)
{
  for (const KlBodyForce *force = forces->forces; force < forces->forces + forces->n_forces; force++)
    kl_bounds_include (room, force->size * cos (force->direction), force->size * sin (force->direction));
}

/* An arrow that would lie on an earlier one is moved a little to the side. */
static KlPoint
find_tail (const KlBodyForces *forces, int index, KlPoint centre)
{
  const KlBodyForce *own = &forces->forces[index];
  int n_under = 0;

  for (const KlBodyForce *other = forces->forces; other < own; other++)
    n_under += cos (other->direction - own->direction) > 0.995;
  return kl_point_move (centre, get_heading (own->direction - G_PI_2),
                        n_under == 2 ? -10 : 10 * MIN (n_under, 1));
}

static void
label_force (KlCanvas *canvas, KlLabel label, double size, gboolean has_value)
{
  if (has_value)
    kl_draw_value (canvas, label, KL_KIND_FORCE, size);
  else
    kl_draw_label (canvas, label);
}

static void
draw_forces (KlCanvas *canvas, const KlBodyForces *forces, KlPoint centre, double scale, gboolean has_values)
{
  for (int i = 0; i < forces->n_forces; i++)
    {
      const KlBodyForce *force = &forces->forces[i];
      KlInk ink = kl_force_kind_get_ink (force->kind);
      KlPoint heading = get_heading (force->direction), tail = find_tail (forces, i, centre);
      KlPoint tip = kl_point_move (tail, heading, force->size * scale);

      kl_draw_arrow (canvas, tail, tip, (KlPen){ ink, 3.2 });
      label_force (canvas, (KlLabel){ tip, heading, force->symbol, NULL, ink, KL_FONT_MATH }, force->size,
                   has_values);
    }
}

void
kl_draw_body_forces (KlCanvas *canvas, const KlBodyForces *forces, KlPoint centre, double scale)
{
  draw_forces (canvas, forces, centre, scale, FALSE);
}

/* A force that lies along an axis has nothing to resolve. */
static gboolean
has_components (const KlBodyForces *forces, const KlBodyForce *force)
{
  return (force->kind == KL_FORCE_WEIGHT || force->kind == KL_FORCE_APPLIED)
         && fabs (sin (2 * (force->direction - forces->heading))) > 1e-9;
}

/* Head to tail. The weight starts across the line and any other force along it, so that the weight's pull
 * does not hide under friction nor a force's lift under the normal force. */
static void
draw_components (KlCanvas *canvas, KlPoint centre, const KlBodyForce *force, double line, double scale,
                 gboolean has_values)
{
  KlPoint middle = kl_point_move (centre, get_heading (force->direction), force->size * scale / 2),
          tail = centre;
  KlInk ink = kl_force_kind_get_ink (force->kind);

  for (int leg = 0; leg < 2; leg++)
    {
      gboolean is_across = (force->kind == KL_FORCE_WEIGHT) == (leg == 0);
      double direction = line + is_across * G_PI_2, size = force->size * cos (force->direction - direction);
      KlPoint tip = kl_point_move (tail, get_heading (direction), size * scale);
      g_autofree char *symbol = g_strconcat (force->symbol, strchr (force->symbol, '_') != NULL ? "" : "_",
                                             is_across ? "⊥" : "∥", NULL);

      kl_draw_arrow (canvas, tail, tip, (KlPen){ ink, 1.6, KL_DASH_SHORT, 0.15 });
      label_force (canvas,
                   (KlLabel){ kl_point_mix (tail, tip, leg == 0 ? 0.7 : 0.5),
                              kl_point_towards (middle, kl_point_mix (tail, tip, 0.5)), symbol, NULL, ink,
                              KL_FONT_PLAIN },
                   fabs (size), has_values);
      tail = tip;
    }
}

/* The sum is no force of its own, so it is given apart from them: its way, and its size in figures. */
static void
draw_net_force (KlCanvas *canvas, const KlBodyForces *forces, KlPoint middle)
{
  KlPoint heading = get_heading (forces->heading + (forces->net < 0 ? G_PI : 0));

  if (forces->net != 0)
    kl_draw_arrow (canvas, kl_point_move (middle, heading, -10), kl_point_move (middle, heading, 10),
                   (KlPen){ KL_INK_TEXT, 2.2 });
  kl_draw_value (
      canvas,
      (KlLabel){ kl_point_move (middle, KL_RIGHT, 11), KL_RIGHT, "F_net", NULL, KL_INK_TEXT, KL_FONT_MATH },
      KL_KIND_FORCE, fabs (forces->net));
}

static void
draw_body (KlCanvas *canvas, const KlBodyForces *forces, KlPoint centre)
{
  double line = forces->lies_on_surface ? forces->heading : 0;
  KlPoint along = get_heading (line), out = get_heading (line + G_PI_2), corners[4];
  KlPoint contact = kl_point_move (centre, out, -13);

  for (int i = 0; i < 4; i++)
    corners[i] = kl_point_move (kl_point_move (centre, along, i < 2 ? 18 : -18), out, i % 3 == 0 ? 13 : -13);
  kl_draw_polygon (canvas, corners, 4, KL_INK_BODY, 0.14);
  if (forces->lies_on_surface)
    kl_draw_line (canvas, kl_point_move (contact, along, -32), kl_point_move (contact, along, 32),
                  (KlPen){ KL_INK_GRID, 1.2, .fade = 0.4 });
}

/* How the diagrams share the field. */
typedef struct
{
  KlBounds rooms[KL_MAX_BODIES];
  KlBounds whole; /* its x is the sum of their widths */
  double scale;   /* pixels to the newton */
  gboolean has_values, has_net;
} Layout;

/* In pixels, for labels beyond arrows that reach @extent to one side. */
static double
get_margin (const Layout *layout, double extent)
{
  gboolean has_arrow =
      fabs (extent) > 1e-9 * layout->whole.max_x + 1e-9 * (layout->whole.max_y - layout->whole.min_y);

  return layout->has_values ? has_arrow ? 62 : 44 : 24;
}

static double
get_spare_width (const Layout *layout, int n_bodies, KlRect field)
{
  double spare = field.right - field.left - layout->whole.max_x * layout->scale;

  for (int i = 0; i < n_bodies; i++)
    spare -= get_margin (layout, layout->rooms[i].min_x) + get_margin (layout, layout->rooms[i].max_x);
  return spare;
}

static Layout
lay_out (const KlFreeBodyCard *card, KlRect field)
{
  Layout layout = { 0 };
  double longest = 0;

  for (int i = 0; i < card->n_bodies; i++)
    {
      KlBounds *room = &layout.rooms[i];

      *room = card->bodies[i].room;
      kl_body_forces_include (&card->bodies[i].forces, room);
      layout.whole.max_x += room->max_x - room->min_x;
      kl_bounds_include (&layout.whole, 0, room->min_y);
      kl_bounds_include (&layout.whole, 0, room->max_y);
      longest = fmax (longest, hypot (fmax (room->max_x, -room->min_x), fmax (room->max_y, -room->min_y)));
    }
  for (layout.has_values = !card->hides_values;; layout.has_values = FALSE)
    {
      layout.scale = 0;

      double across = fmax (get_spare_width (&layout, card->n_bodies, field), 24) / layout.whole.max_x;
      double down = fmax (field.bottom - field.top - 50, 24) / (layout.whole.max_y - layout.whole.min_y);
      layout.scale = longest > 0 ? fmin (fmin (across, down), 200 / longest) : 0;
      if (!layout.has_values || longest == 0 || across * longest >= LEAST_ARROW)
        return layout;
    }
}

static void
draw_diagram (KlCanvas *canvas, const KlFreeBodyCard *card, const KlFreeBody *body, KlPoint centre,
              KlRect cell, const Layout *layout)
{
  const KlBodyForces *forces = &body->forces;
  double width = cell.right - cell.left;

  if (card->n_bodies > 1)
    kl_draw_label (canvas, (KlLabel){ kl_point (cell.left - 4, cell.top + 12), KL_RIGHT, body->symbol, NULL,
                                      KL_INK_MUTED, KL_FONT_MATH });
  draw_body (canvas, forces, centre);
  draw_forces (canvas, forces, centre, layout->scale, layout->has_values);
  if (layout->has_net && width >= 110)
    draw_net_force (canvas, forces, kl_point (cell.left + 14, cell.bottom + NET_FORCE_ROW / 2.0));
  for (int i = 0; card->shows_components && (card->n_bodies == 1 || width >= 260) && i < forces->n_forces;
       i++)
    if (has_components (forces, &forces->forces[i]))
      draw_components (canvas, centre, &forces->forces[i], forces->heading, layout->scale,
                       layout->has_values && width >= 230);
  kl_draw_dot (canvas, centre, 3, KL_INK_BODY);
}

void
kl_draw_free_bodies (KlCanvas *canvas, const KlFreeBodyCard *card, KlRect field)
{
  /* On a low card the arrows need the height. */
  gboolean has_net =
      card->shows_net && field.bottom - field.top >= (card->place == KL_CARD_ABOVE ? 240 : 130);
  field.bottom -= has_net ? NET_FORCE_ROW : 0;

  Layout layout = lay_out (card, field);
  layout.has_net = has_net;

  double gap = get_spare_width (&layout, card->n_bodies, field) / card->n_bodies;
  double level = (field.top + field.bottom + (layout.whole.max_y + layout.whole.min_y) * layout.scale) / 2;
  KlRect cell = { 0, field.top, field.left, field.bottom };

  for (int i = 0; i < card->n_bodies; i++)
    {
      const KlBounds *room = &layout.rooms[i];

      cell.left = cell.right;

      double middle = cell.left + gap / 2 + get_margin (&layout, room->min_x) - room->min_x * layout.scale;
      cell.right = middle + room->max_x * layout.scale + get_margin (&layout, room->max_x) + gap / 2;
      if (i > 0)
        kl_draw_line (canvas, kl_point (cell.left, cell.top + 4), kl_point (cell.left, cell.bottom),
                      (KlPen){ KL_INK_GRID, 1, .fade = 0.75 });
      draw_diagram (canvas, card, &card->bodies[i], kl_point (middle, level), cell, &layout);
    }
}

void
kl_draw_free_body_card (KlCanvas *canvas, const KlFreeBodyCard *card)
{
  KlRect field;

  if (canvas->is_ghost || !kl_card_begin (canvas, card->place, card->title, card->caption, &field))
    return;
  kl_draw_free_bodies (canvas, card, field);
  kl_card_end (canvas, card->place);
}
