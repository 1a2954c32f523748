/* The free-body diagram: every force on the block to one scale, and what comes of them. */

#include "lessons/incline/views.h"

#define MAX_FORCES 5
#define MARGIN 14
#define TITLE_ROW 31
#define NET_FORCE_ROW 27
/* The window has its tools in the corner above the card. */
#define TOOL_BAR 47

typedef struct
{
  const char *symbol;
  KlInk ink;
  double size, direction;
} Force;

/* On the canvas, where y points down. */
static KlPoint
get_heading (double direction)
{
  return kl_point (cos (direction), -sin (direction));
}

void
kl_incline_draw_block (KlCanvas *canvas, KlPoint centre, KlPoint size, double angle, double alpha)
{
  KlPoint corners[4];

  for (int i = 0; i < 4; i++)
    corners[i] = kl_point_move (kl_point_move (centre, get_heading (angle), size.x * (i < 2 ? 0.5 : -0.5)),
                                get_heading (angle + G_PI_2), size.y * (i % 3 == 0 ? 0.5 : -0.5));
  kl_draw_polygon (canvas, corners, 4, KL_INK_BODY, alpha);
  for (int i = 0; i < 4; i++)
    kl_canvas_avoid_line (canvas, corners[i], corners[(i + 1) % 4]);
}

static int
list_forces (const KlInclineInstant *instant, Force *forces)
{
  const KlBlockForces *known = &instant->forces;
  double angle = instant->block.angle;
  int count = 0;

  forces[count++] = (Force){ "W", KL_INK_WEIGHT, known->weight, -G_PI_2 };
  forces[count++] = (Force){ "N", KL_INK_NORMAL, known->normal, angle + G_PI_2 };
  if (instant->block.F != 0)
    forces[count++] = (Force){ "F", KL_INK_APPLIED, fabs (instant->block.F),
                               angle + instant->block.F_angle + (instant->block.F < 0 ? G_PI : 0) };
  if (instant->block.m2 > 0)
    forces[count++] = (Force){ "T", KL_INK_TENSION, known->tension, angle };
  if (known->friction != 0)
    forces[count++] = (Force){ instant->state.mode == KL_BLOCK_STUCK ? "f_s" : "f_k", KL_INK_FRICTION,
                               fabs (known->friction), known->friction > 0 ? angle : angle + G_PI };
  return count;
}

static double
get_largest (const Force *forces, int count)
{
  double largest = 0;

  for (int i = 0; i < count; i++)
    largest = fmax (largest, forces[i].size);
  return largest;
}

static KlRect
get_card (const KlCanvas *canvas)
{
  KlRect area = canvas->camera.area;

  return (KlRect){ round (area.left + 0.615 * (area.right - area.left)), area.top + TOOL_BAR, area.right - 9,
                   area.bottom - 9 };
}

/* It is fixed, or the diagram would jump whenever the sentence took another line. On a projector or a narrow
 * card the arrows need that room, and the presenter or the panel has the sentence. */
static double
get_sentence_room (const KlCanvas *canvas)
{
  KlRect card = get_card (canvas);
  double width = card.right - card.left - 2 * MARGIN;

  return canvas->least_text > 0 || width <= 190 ? 0 : width > 300 ? 50 : 66;
}

/* The part of the card that the arrows have. */
static KlRect
get_field (const KlCanvas *canvas)
{
  KlRect card = get_card (canvas);

  return (KlRect){ card.left + MARGIN, card.top + TITLE_ROW + fmax (get_sentence_room (canvas) - 14, 0),
                   card.right - MARGIN, card.bottom - 6 };
}

/* Pixels to the newton, leaving room for a label beyond each tip. A growing force is allowed for in full, so
 * that the weight keeps its length. The hanging mass has the same scale, so that the two tensions match. */
static double
choose_scale (const KlInclineInstant *instant, const KlCanvas *canvas)
{
  Force forces[MAX_FORCES];
  int count = list_forces (instant, forces);
  KlRect field = get_field (canvas);
  double full_force = fabs (instant->run->sliding.block.F), width = fmax (field.right - field.left, 1);
  double widest = full_force * fabs (cos (instant->block.angle + instant->block.F_angle));
  double largest =
      fmax (get_largest (forces, count), fmax (full_force, instant->block.m2 * instant->block.g));

  for (int i = 0; i < count; i++)
    widest = fmax (widest, forces[i].size * fmax (fabs (cos (forces[i].direction)), 0.5));
  return fmin (fmax (width / 2 - 66, 0.3 * width) / widest,
               fmax ((field.bottom - field.top - NET_FORCE_ROW) / 2 - 24, 24) / largest);
}

/* Before the release, the lengths of the arrows would tell which way the block is to go. */
static gboolean
is_to_be_predicted (const KlInclineInstant *instant, const KlCanvas *canvas)
{
  return canvas->hides_numbers && instant->state.t == 0;
}

/* An arrow that would lie on an earlier one is moved a little to the side. */
static KlPoint
find_tail (const Force *forces, int index, KlPoint centre)
{
  for (int i = 0; i < index; i++)
    if (forces[i].size > 0 && cos (forces[i].direction - forces[index].direction) > 0.995)
      return kl_point_move (centre, get_heading (forces[index].direction - G_PI_2), 9);
  return centre;
}

void
kl_incline_draw_forces_on_block (const KlInclineInstant *instant, KlPoint centre, KlCanvas *canvas)
{
  Force forces[MAX_FORCES];
  int count = list_forces (instant, forces);
  /* They are compared with the applied force's own arrow, where there is one. */
  double scale = instant->run->sliding.block.F != 0 ? kl_incline_get_force_scale (&instant->block)
                                                    : choose_scale (instant, canvas);

  for (int i = 0; i < count && !is_to_be_predicted (instant, canvas); i++)
    {
      KlPoint heading = get_heading (forces[i].direction), tail = find_tail (forces, i, centre),
              tip = kl_point_move (tail, heading, forces[i].size * scale);

      /* The scene has its own arrow for the applied force. */
      if (forces[i].ink == KL_INK_APPLIED || forces[i].size == 0)
        continue;
      kl_draw_arrow (canvas, tail, tip, (KlPen){ forces[i].ink, 3 });
      kl_draw_label (canvas, (KlLabel){ tip, heading, forces[i].symbol, NULL, forces[i].ink, KL_FONT_MATH });
    }
}

static void
draw_force (KlCanvas *canvas, KlPoint tail, Force force, double scale, KlPen pen)
{
  KlPoint heading = get_heading (force.direction), tip = kl_point_move (tail, heading, force.size * scale);

  kl_draw_arrow (canvas, tail, tip, pen);
  kl_draw_value (canvas, (KlLabel){ tip, heading, force.symbol, NULL, force.ink, KL_FONT_MATH },
                 KL_KIND_FORCE, force.size);
}

void
kl_incline_draw_hanging_forces (const KlInclineInstant *instant, KlPoint centre, double edge,
                                KlCanvas *canvas)
{
  const Force forces[] = { { "T", KL_INK_TENSION, instant->forces.tension, G_PI_2 },
                           { "W_2", KL_INK_WEIGHT, instant->block.m2 * instant->block.g, -G_PI_2 } };
  double scale = choose_scale (instant, canvas);

  for (int i = 0; i < 2 && !is_to_be_predicted (instant, canvas); i++)
    {
      KlPoint heading = get_heading (forces[i].direction), tail = kl_point_move (centre, heading, edge);
      double overhang = tail.y + heading.y * forces[i].size * scale - (canvas->camera.area.bottom - 2);

      /* Near the ground the weight moves up beside the tension, rather than be cut short. */
      if (heading.y > 0 && overhang > 0)
        tail = kl_point (tail.x - (overhang > 2 * edge ? 9 : 0),
                         tail.y - fmin (overhang, forces[i].size * scale));

      KlPoint tip = kl_point_move (tail, heading, forces[i].size * scale);
      kl_draw_arrow (canvas, tail, tip, (KlPen){ forces[i].ink, 3.2 });
      kl_draw_value (canvas,
                     (KlLabel){ kl_point_move (kl_point_mix (tail, tip, 0.6), KL_RIGHT, 4), KL_RIGHT,
                                forces[i].symbol, NULL, forces[i].ink, KL_FONT_MATH },
                     KL_KIND_FORCE, forces[i].size);
    }
}

/* Head to tail, starting with the part along axis @first, so that the weight's pull does not hide under
 * friction nor the force's lift under the normal force. A force that lies along an axis has nothing to
 * resolve. */
static void
draw_components (KlCanvas *canvas, KlPoint centre, Force force, double angle, double scale, int first)
{
  KlPoint middle = kl_point_move (centre, get_heading (force.direction), force.size * scale / 2),
          tail = centre;

  if (fabs (sin (2 * (force.direction - angle))) < 1e-9)
    return;
  for (int leg = 0; leg < 2; leg++)
    {
      int axis = (first + leg) % 2;
      double direction = angle + axis * G_PI_2, size = force.size * cos (force.direction - direction);
      KlPoint tip = kl_point_move (tail, get_heading (direction), size * scale),
              at = kl_point_mix (tail, tip, leg == 0 ? 0.7 : 0.5);
      g_autofree char *symbol = g_strconcat (force.symbol, axis == 0 ? "_∥" : "_⊥", NULL);

      kl_draw_arrow (canvas, tail, tip, (KlPen){ force.ink, 1.6, KL_DASH_SHORT, 0.15 });
      kl_draw_value (canvas,
                     (KlLabel){ at, kl_point_towards (middle, kl_point_mix (tail, tip, 0.5)), symbol, NULL,
                                force.ink, KL_FONT_PLAIN },
                     KL_KIND_FORCE, fabs (size));
      tail = tip;
    }
}

/* The sum is no force of its own, so it is drawn apart from them. */
static void
draw_net_force (const KlInclineInstant *instant, KlRect field, double scale, KlCanvas *canvas)
{
  double net = instant->forces.net, length = fabs (net) * scale;
  KlPoint heading = get_heading (instant->block.angle + (net < 0 ? G_PI : 0));
  KlPoint middle = { field.left + 4 + fabs (heading.x) * length / 2,
                     field.bottom - 10 - fabs (heading.y) * length / 2 };

  kl_draw_arrow (canvas, kl_point_move (middle, heading, -length / 2),
                 kl_point_move (middle, heading, length / 2), (KlPen){ KL_INK_TEXT, 3.2 });
  kl_draw_value (canvas,
                 (KlLabel){ kl_point (middle.x + fabs (heading.x) * length / 2 + 8, field.bottom - 10),
                            KL_RIGHT, "F_net", NULL, KL_INK_TEXT, KL_FONT_MATH },
                 KL_KIND_FORCE, fabs (net));
}

static void
draw_diagram (const KlFrame *frame, const KlInclineInstant *instant, KlRect field, KlCanvas *canvas)
{
  Force forces[MAX_FORCES];
  int count = list_forces (instant, forces);
  double angle = instant->block.angle;
  double scale = choose_scale (instant, canvas);
  KlPoint centre = { (field.left + field.right) / 2, (field.top + field.bottom - NET_FORCE_ROW) / 2 };
  KlPoint contact = kl_point_move (centre, get_heading (angle + G_PI_2), -15);

  kl_draw_line (canvas, kl_point_move (contact, get_heading (angle), -40),
                kl_point_move (contact, get_heading (angle), 40), (KlPen){ KL_INK_GRID, 1.2, .fade = 0.4 });
  kl_incline_draw_block (canvas, centre, kl_point (44, 30), angle, 0.14);
  for (int i = 0; i < count; i++)
    draw_force (canvas, find_tail (forces, i, centre), forces[i], scale, (KlPen){ forces[i].ink, 3.2 });
  if (kl_frame_shows (frame, KL_INCLINE_LAYER_NET))
    draw_net_force (instant, field, scale, canvas);
  for (int i = 0; i < count && kl_frame_shows (frame, KL_INCLINE_LAYER_COMPONENTS); i++)
    if (forces[i].ink == KL_INK_WEIGHT || forces[i].ink == KL_INK_APPLIED)
      draw_components (canvas, centre, forces[i], angle, scale, forces[i].ink == KL_INK_WEIGHT);
  kl_draw_dot (canvas, centre, 3, KL_INK_BODY);
}

/* The scene's labels stay beside the card, and the diagram's on it. */
static void
place_labels_within (KlCanvas *canvas, KlRect room)
{
  KlRect area = canvas->camera.area;

  canvas->camera.area = room;
  kl_canvas_place_labels (canvas);
  canvas->camera.area = area;
}

void
kl_incline_draw_free_body (const KlFrame *frame, const KlInclineInstant *instant, KlCanvas *canvas)
{
  KlRect area = canvas->camera.area;
  KlRect card = get_card (canvas), field = get_field (canvas);
  g_autofree char *reason = kl_incline_dup_reason (instant, canvas->notation);

  if (card.right - card.left < 150 || card.bottom - card.top < 190)
    return;

  place_labels_within (canvas, (KlRect){ area.left, area.top, card.left, area.bottom });

  kl_draw_card (canvas, card, 12);
  kl_draw_paragraph (canvas, (KlRect){ field.left, card.top + 10, field.right, card.top + 30 },
                     kl_incline_name_state (instant), KL_FONT_STRONG, KL_INK_TEXT, 0);
  if (get_sentence_room (canvas) > 0)
    kl_draw_paragraph (canvas,
                       (KlRect){ field.left, card.top + TITLE_ROW, field.right,
                                 card.top + TITLE_ROW + get_sentence_room (canvas) },
                       reason, KL_FONT_SMALL, KL_INK_MUTED, 0);
  draw_diagram (frame, instant, field, canvas);
  place_labels_within (canvas, card);
}
