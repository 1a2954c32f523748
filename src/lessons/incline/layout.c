#include "lessons/incline/layout.h"

#include "lessons/body-param.h"
#include "lessons/stated-problem.h"

/* As shares of the track's length. */
#define BLOCK_HEIGHT 0.125
#define STRING 0.11
#define SPRING_BASE 0.13
#define PLANE_ARROW 1.25
/* In pixels: an endless force. One equal to the weight is half as long. */
#define LONGEST_FORCE 170.0

static KlPoint
get_direction (double angle)
{
  return kl_point (cos (angle), sin (angle));
}

static KlInclineForm
choose_form (KlInclineScene scene, const KlInclineRun *run)
{
  const KlAssembly *assembly = &run->sliding.assembly;
  gboolean is_upright = assembly->bodies[0].slope > G_PI_2 - 1e-9;

  if (scene == KL_INCLINE_SCENE_FORCES)
    return KL_INCLINE_FORM_PLANE;
  if (assembly->setup->bodies[1].descends)
    return is_upright && assembly->bodies[1].slope > G_PI_2 - 1e-9 ? KL_INCLINE_FORM_ATWOOD
                                                                   : KL_INCLINE_FORM_PULLEY;
  if (scene == KL_INCLINE_SCENE_LIFT
      || (scene == KL_INCLINE_SCENE_FORCE && is_upright && assembly->forces[0].angle == 0
          && assembly->forces[0].size > 0))
    return KL_INCLINE_FORM_LIFT;
  return KL_INCLINE_FORM_RAMP;
}

/* A heavier body looks larger, within limits. */
static double
get_bulk (const KlAssembly *assembly, int body)
{
  double heaviest = fmax (assembly->bodies[0].m, fmax (assembly->bodies[1].m, assembly->bodies[2].m));

  return fmax (cbrt (assembly->bodies[body].m / heaviest), 0.65);
}

KlPoint
kl_incline_locate (const KlInclineLayout *layout, double distance, double height)
{
  return kl_point_move (kl_point_move (kl_point (0, 0), layout->bodies[0].along, distance),
                        layout->bodies[0].out, height);
}

/* The first block leads where it is pulled, and follows where it is pushed. Returns the row's length. */
static double
line_up (KlInclineLayout *layout, const KlParams *params, const KlAssembly *assembly, double *middles)
{
  gboolean is_pushed = kl_incline_is_pushed (params),
           first_is_last = is_pushed == (assembly->forces[0].size < 0);
  double end = 0;

  for (int place = 0; place < layout->n_bodies; place++)
    {
      int i = first_is_last ? layout->n_bodies - 1 - place : place;
      KlPoint *size = &layout->bodies[i].size;

      *size = kl_point_move (kl_point (0, 0), *size, 1.3 * get_bulk (assembly, i));
      middles[i] = end + (place > 0 && !is_pushed ? STRING * layout->length : 0) + size->x / 2;
      end = middles[i] + size->x / 2;
    }
  return end;
}

static void
place_on_ramp (KlInclineLayout *layout, const KlParams *params, const KlInclineInstant *instant)
{
  const KlAssembly *assembly = &instant->assembly;
  double length = layout->length, angle = assembly->bodies[0].slope;
  KlPoint block = { KL_INCLINE_BLOCK_SHARE * length, BLOCK_HEIGHT * length };
  double middles[KL_MAX_BODIES] = { 0 }, heights[KL_MAX_BODIES] = { 0 };

  if (layout->figure != KL_BODY_MARKER && layout->figure != KL_BODY_CRATE
      && layout->scene != KL_INCLINE_SCENE_BLOCKS)
    block = kl_body_figure_fit (
        layout->figure, kl_point (0.26 * length, (layout->figure == KL_BODY_BALL ? 0.11 : 0.2) * length));
  /* On a low ramp there is height to spare for a larger body. */
  if (layout->scene != KL_INCLINE_SCENE_BLOCKS && layout->scene != KL_INCLINE_SCENE_TILT
      && block.x < 0.2 * length)
    block = kl_point_move (block, block, 0.5 * fmax (1 - angle / (30 * KL_DEGREE), 0));
  for (int i = 0; i < layout->n_bodies; i++)
    layout->bodies[i] = (KlPlacedBody){ .along = get_direction (angle),
                                        .out = get_direction (angle + G_PI_2),
                                        .size = block };

  double row = block.x;
  middles[0] = block.x / 2;
  if (layout->scene == KL_INCLINE_SCENE_BLOCKS)
    row = line_up (layout, params, assembly, middles);
  else if (layout->scene == KL_INCLINE_SCENE_STACK)
    {
      row = KL_INCLINE_STACK_ROOM * length + block.x + 0.04 * length;
      layout->bodies[0].size = kl_point (row, 0.14 * length);
      middles[0] = row / 2;
      middles[1] = KL_INCLINE_STACK_ROOM * length + block.x / 2;
      heights[1] = layout->bodies[0].size.y;
    }

  double behind = layout->scene == KL_INCLINE_SCENE_SPRING ? SPRING_BASE * length : 0;
  for (int i = 0; i < layout->n_bodies; i++)
    layout->bodies[i].start =
        kl_incline_locate (layout, behind + middles[i] - instant->run->sliding.tracks[0].foot,
                           heights[i] + layout->bodies[i].size.y / 2);
  layout->surface = behind + row + kl_incline_get_room (params);

  /* Every angle that a tilting ramp takes fits, so the view holds still while it turns. */
  double tallest = fmax (layout->bodies[0].size.y, heights[1] + layout->bodies[1].size.y);
  for (int i = 0; i <= 4; i++)
    {
      const KlInclineRun *run = instant->run;
      double turn =
          kl_sliding_get_assembly (&run->sliding, &run->outcome, run->outcome.t * i / 4).bodies[0].slope;

      kl_bounds_include (&layout->bounds, -tallest * sin (turn), 0);
      kl_bounds_include (&layout->bounds, fmax (layout->surface * cos (turn), 0.1 * length),
                         layout->surface * sin (turn) + tallest * cos (turn));
    }
}

/* Both strings leave the wheel level with the middle of their blocks, so both surfaces meet at its axle. */
static void
place_over_pulley (KlInclineLayout *layout, const KlInclineInstant *instant)
{
  const KlAssembly *assembly = &instant->assembly;
  KlSlideRange track = instant->run->sliding.tracks[0];
  double length = layout->length;

  layout->radius = 0.085 * length;
  layout->surface = 1.25 * length;
  for (int i = 0; i < 2; i++)
    {
      double heading = kl_assembly_get_heading (assembly, i);
      KlPlacedBody *body = &layout->bodies[i];

      *body = (KlPlacedBody){ .along = get_direction (heading),
                              .out = get_direction (heading + G_PI_2),
                              .size = { 0.22 * length, 2 * layout->radius },
                              .hangs = assembly->bodies[i].slope > G_PI_2 - 1e-9 };
      if (body->hangs)
        body->size = kl_point (0.19 * length, 0.135 * length);
      body->start = kl_point_move (kl_point_move (kl_point (0, 0), body->out, layout->radius), body->along,
                                   i == 0 ? -0.26 * length - track.top : 0.26 * length - track.foot);

      KlPoint foot =
          kl_point_move (kl_point (0, 0), body->along, i == 0 ? -layout->surface : layout->surface);
      KlPoint corner = kl_point_move (foot, body->out, 2 * layout->radius);
      kl_bounds_include (&layout->bounds, foot.x, foot.y);
      kl_bounds_include (&layout->bounds, corner.x, 2 * layout->radius * body->out.y);
    }
  kl_bounds_include (&layout->bounds, 0, layout->radius);
  layout->ground = layout->bounds.min_y = fmin (layout->bounds.min_y, -0.4 * length);
}

/* The lowest and highest displacement of the run, which are never the same. */
static KlSlideRange
get_travel (const KlInclineLayout *layout, const KlSlidingState *outcome)
{
  KlSlideRange travel = { fmin (fmin (outcome->at.x[0], outcome->stop.x), 0),
                          fmax (fmax (outcome->at.x[0], outcome->stop.x), 0) };

  return travel.top - travel.foot > 1e-6 * layout->length
             ? travel
             : (KlSlideRange){ -0.2 * layout->length, 0.2 * layout->length };
}

/* They start level with each other. */
static void
place_in_atwood (KlInclineLayout *layout, const KlInclineInstant *instant)
{
  KlSlideRange travel = get_travel (layout, &instant->run->outcome);
  double span = fmax (-travel.foot, travel.top), depth = 1.75 * span;

  layout->radius = 0.5 * span;
  for (int i = 0; i < 2; i++)
    {
      double side = i == 0 ? -1 : 1, size = 0.62 * span * get_bulk (&instant->assembly, i);

      layout->bodies[i] = (KlPlacedBody){
        { side * layout->radius, -depth }, { 0, -side }, { side, 0 }, { size, size }, TRUE
      };
    }
  layout->ground = -depth - 1.42 * span;
  layout->bounds = (KlBounds){ -span, layout->ground, span, 1.5 * layout->radius };
}

static void
place_in_shaft (KlInclineLayout *layout, const KlInclineInstant *instant)
{
  KlSlideRange travel = get_travel (layout, &instant->run->outcome);
  double span = travel.top - travel.foot;
  gboolean has_cabin = layout->figure == KL_BODY_LIFT || layout->figure == KL_BODY_PERSON;
  KlPoint upright = has_cabin ? kl_point (0.6 * span, 0.8 * span)
                    : layout->figure == KL_BODY_MARKER || layout->figure == KL_BODY_CRATE
                        ? kl_point (0.4 * span, 0.34 * span)
                        : kl_body_figure_fit (layout->figure, kl_point (0.7 * span, 0.4 * span));

  layout->bodies[0] = (KlPlacedBody){ { 0, 0 }, { 0, 1 }, { -1, 0 }, { upright.y, upright.x }, TRUE };
  layout->ground = travel.foot - upright.y / 2 - 0.06 * span;
  layout->bounds =
      (KlBounds){ -0.5 * span, layout->ground, 0.5 * span, travel.top + upright.y / 2 + 0.12 * span };
}

static void
place_in_plane (KlInclineLayout *layout, const KlFrame *frame, const KlInclineInstant *instant)
{
  const KlAssembly *assembly = &instant->assembly;
  double heading = assembly->bodies[0].slope, size = 0.16 * layout->length,
         scale = kl_incline_get_plane_scale (layout, assembly);

  layout->bodies[0] = (KlPlacedBody){
    { 0, 0 }, get_direction (heading), get_direction (heading + G_PI_2), { size, size }, TRUE
  };
  for (int end = 0; end < (frame->problem != NULL ? 1 : 2); end++)
    {
      KlPoint centre =
          kl_point_move (kl_point (0, 0), layout->bodies[0].along, end * instant->run->outcome.at.x[0]);

      kl_bounds_include (&layout->bounds, centre.x - 0.4 * layout->length, centre.y - 0.4 * layout->length);
      kl_bounds_include (&layout->bounds, centre.x + 0.6 * layout->length, centre.y + 0.6 * layout->length);
      for (int i = 0; i < assembly->setup->n_forces; i++)
        {
          KlPoint tip = kl_point_move (centre, kl_incline_get_force_direction (assembly, i),
                                       scale * assembly->forces[i].size);

          kl_bounds_include (&layout->bounds, tip.x, tip.y);
        }
    }
}

gboolean
kl_incline_figure_has_end (const KlFrame *frame)
{
  return kl_frame_states (frame, "dx")
         || (kl_incline_get_scene (frame->params) != KL_INCLINE_SCENE_SPRING
             && (kl_frame_states (frame, "v") || kl_frame_states (frame, "t")));
}

/* A figure in which nothing goes anywhere needs no room for it: a floor is cut short, and the ground comes
 * up. */
static void
crop_to_bodies (KlInclineLayout *layout)
{
  KlBounds taken = KL_BOUNDS_EMPTY;

  for (const KlPlacedBody *body = layout->bodies; body < layout->bodies + layout->n_bodies; body++)
    for (int end = -1; end <= 1; end += 2)
      {
        KlPoint beyond =
            kl_point_move (body->start, body->along, end * (body->size.x / 2 + 0.2 * layout->length));

        kl_bounds_include (&taken, beyond.x, beyond.y);
      }
  if (layout->form == KL_INCLINE_FORM_RAMP && layout->bodies[0].along.y == 0
      && layout->scene != KL_INCLINE_SCENE_SPRING)
    {
      double spare = fmax (1.1 * layout->length - (taken.max_x - taken.min_x), 0) / 2;

      layout->bounds.min_x = taken.min_x - spare;
      layout->bounds.max_x = taken.max_x + spare;
    }
  else if (layout->n_bodies > 1 && layout->bodies[1].hangs)
    {
      double foot = layout->form == KL_INCLINE_FORM_PULLEY ? -layout->surface * layout->bodies[0].along.y : 0;

      layout->ground = layout->bounds.min_y = fmax (layout->ground, fmin (taken.min_y, foot));
    }
}

KlInclineLayout
kl_incline_layout_new (const KlFrame *frame, const KlInclineInstant *instant)
{
  const KlAssembly *assembly = &instant->assembly;
  KlInclineScene scene = kl_incline_get_scene (frame->params);
  KlInclineLayout layout = { choose_form (scene, instant->run), scene,
                             kl_params_get_body (frame->params, KL_INCLINE_PARAM_BODY),
                             frame->params->value[KL_INCLINE_PARAM_LENGTH], .bounds = KL_BOUNDS_EMPTY };

  while (layout.n_bodies < assembly->setup->n_bodies && assembly->bodies[layout.n_bodies].m > 0)
    layout.n_bodies++;
  if (layout.form == KL_INCLINE_FORM_RAMP)
    place_on_ramp (&layout, frame->params, instant);
  else if (layout.form == KL_INCLINE_FORM_PULLEY)
    place_over_pulley (&layout, instant);
  else if (layout.form == KL_INCLINE_FORM_ATWOOD)
    place_in_atwood (&layout, instant);
  else if (layout.form == KL_INCLINE_FORM_LIFT)
    place_in_shaft (&layout, instant);
  else
    place_in_plane (&layout, frame, instant);
  if (frame->problem != NULL && !kl_incline_figure_has_end (frame))
    crop_to_bodies (&layout);
  return layout;
}

KlPoint
kl_incline_locate_body (const KlInclineLayout *layout, const KlAssembly *assembly, int body,
                        const KlAssemblyState *at)
{
  int group = assembly->bodies[body].group;

  return kl_point_move (layout->bodies[body].start, layout->bodies[body].along,
                        at->x[0] + (group > 0 ? at->x[group] : 0));
}

KlCardPlace
kl_incline_place_card (const KlFrame *frame, const KlInclineLayout *layout)
{
  if (frame->problem != NULL || !kl_frame_shows_forces (frame, KL_INCLINE_LAYER_DIAGRAM))
    return KL_CARD_NONE;
  if (layout->n_bodies == 1)
    return KL_CARD_BESIDE;
  return layout->scene == KL_INCLINE_SCENE_BLOCKS && layout->bodies[0].along.y < 0.2 ? KL_CARD_ABOVE
                                                                                     : KL_CARD_WIDE;
}

/* The applied force's arrow may stand out beyond either end of the ramp. */
static void
make_room_for_force (const KlFrame *frame, const KlAssembly *assembly, KlRect *padding)
{
  double force = kl_incline_get_applied (assembly);
  double pixels = force == 0 ? 0
                             : copysign (kl_incline_get_force_length (frame, assembly),
                                         kl_incline_is_pushed (frame->params) ? -force : force);
  KlPoint end = kl_point_move (kl_point (0, 0), kl_incline_get_force_direction (assembly, 0), pixels);

  padding->left = fmax (padding->left, 12 - end.x);
  padding->right = fmax (padding->right, 12 + end.x);
  padding->top = fmax (padding->top, 12 + end.y);
}

KlFraming
kl_incline_frame (const KlFrame *frame)
{
  KlInclineInstant instant = kl_incline_get_instant (frame);
  KlInclineLayout layout = kl_incline_layout_new (frame, &instant);
  KlFraming framing = {
    layout.bounds, { 24, 52, 24, 38 }, .share = 0.7, .card = kl_incline_place_card (frame, &layout)
  };
  KlBounds *bounds = &framing.bounds;

  if (layout.form == KL_INCLINE_FORM_PLANE)
    framing.padding = (KlRect){ 56, 44, 56, 34 };
  if (layout.form == KL_INCLINE_FORM_ATWOOD || layout.form == KL_INCLINE_FORM_LIFT)
    framing.padding = (KlRect){ 70, layout.form == KL_INCLINE_FORM_LIFT ? 48 : 14, 70, 18 };
  framing.is_wedge = layout.form == KL_INCLINE_FORM_RAMP && layout.bodies[0].along.y > 0.1;
  if (layout.form == KL_INCLINE_FORM_RAMP)
    make_room_for_force (frame, &instant.run->sliding.assembly, &framing.padding);
  /* For the label beside a hanging mass. */
  if (layout.form == KL_INCLINE_FORM_PULLEY && frame->problem != NULL)
    framing.padding.right = 100;
  if (framing.card == KL_CARD_ABOVE)
    framing.share = 0.76;
  /* A long, low scene is raised from the bottom of the canvas. */
  else if (layout.form == KL_INCLINE_FORM_RAMP || layout.form == KL_INCLINE_FORM_PULLEY)
    bounds->min_y -= fmax (0.55 * (bounds->max_x - bounds->min_x) - (bounds->max_y - bounds->min_y), 0) / 2;
  return framing;
}

/* Of everything that the applied force moves. */
static double
get_weight (const KlAssembly *assembly)
{
  return (assembly->bodies[0].m + assembly->bodies[1].m + assembly->bodies[2].m) * assembly->g;
}

double
kl_incline_get_force_scale (const KlAssembly *assembly)
{
  return LONGEST_FORCE / (fabs (kl_incline_get_applied (assembly)) + get_weight (assembly));
}

double
kl_incline_get_force_length (const KlFrame *frame, const KlAssembly *assembly)
{
  return frame->problem != NULL
             ? LONGEST_FORCE / 2
             : fabs (kl_incline_get_applied (assembly)) * kl_incline_get_force_scale (assembly);
}

double
kl_incline_read_force_arrow (const KlAssembly *assembly, double pixels)
{
  double share = fmin (pixels / LONGEST_FORCE, 0.95);

  return get_weight (assembly) * share / (1 - share);
}

/* The root of the sum of their squares, without force @left_out. */
static double
measure_forces (const KlAssembly *assembly, int left_out)
{
  double total = 0;

  for (int i = 0; i < assembly->setup->n_forces; i++)
    total = i != left_out ? hypot (total, assembly->forces[i].size) : total;
  return total;
}

double
kl_incline_get_plane_scale (const KlInclineLayout *layout, const KlAssembly *assembly)
{
  double total = measure_forces (assembly, -1);

  return total > 0 ? PLANE_ARROW * layout->length / total : 0;
}

double
kl_incline_read_plane_arrow (const KlInclineLayout *layout, const KlAssembly *assembly, int index,
                             double length)
{
  double others = measure_forces (assembly, index),
         share = fmin (length / (PLANE_ARROW * layout->length), 0.99);

  return others > 0 ? others * share / sqrt (1 - share * share) : assembly->forces[index].size;
}

KlPoint
kl_incline_get_force_direction (const KlAssembly *assembly, int index)
{
  return get_direction (assembly->bodies[0].slope + assembly->forces[index].angle);
}

double
kl_placed_body_get_reach (const KlPlacedBody *body, KlPoint direction)
{
  return 0.5
         / fmax (fabs (direction.x * body->along.x + direction.y * body->along.y) / body->size.x,
                 fabs (direction.x * body->out.x + direction.y * body->out.y) / body->size.y);
}
