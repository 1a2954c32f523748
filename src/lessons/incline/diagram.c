/* The forces on each body: on the card, and on the bodies themselves. */
#include <glib/gi18n-lib.h>

#include "lessons/free-body.h"
#include "lessons/incline/views.h"

/* In pixels: the longest force on a body in the scene, where no applied force sets the scale. */
#define LONGEST_IN_SCENE 95

static KlBodyForces
list_forces (const KlInclineInstant *instant, int body)
{
  return kl_assembly_list_forces (&instant->assembly, &instant->state.at, &instant->forces, body);
}

KlPoint
kl_incline_draw_applied (const KlInclineView *view, KlPoint centre, KlPen pen)
{
  const KlAssembly *assembly = &view->instant.assembly;
  gboolean is_pushed = kl_incline_is_pushed (view->frame->params);
  double force = kl_incline_get_applied (assembly);
  KlPoint direction = kl_incline_get_force_direction (assembly, 0),
          outward = kl_incline_flip (direction, (force < 0) != is_pushed ? -1 : 1);
  KlPoint face = kl_point_move (centre, outward,
                                kl_placed_body_get_reach (&view->layout.bodies[0], direction) * view->scale);
  KlPoint end = kl_point_move (face, outward, kl_incline_get_force_length (view->frame, assembly));

  kl_draw_arrow (view->canvas, is_pushed ? end : face, is_pushed ? face : end, pen);
  return end;
}

void
kl_incline_draw_forces_in_scene (const KlInclineView *view)
{
  const KlInclineInstant *instant = &view->instant;
  double largest = 0;

  /* Before the release, the lengths of the arrows would tell which way the block is to go. */
  if (!kl_frame_shows_forces (view->frame, KL_INCLINE_LAYER_FORCES)
      || (view->canvas->hides_numbers && instant->state.t == 0))
    return;
  for (const KlBounds *room = instant->run->rooms; room < instant->run->rooms + KL_MAX_BODIES; room++)
    largest = fmax (largest, fmax (fmax (room->max_x, -room->min_x), fmax (room->max_y, -room->min_y)));
  for (int body = 0; body < view->layout.n_bodies; body++)
    {
      KlBodyForces all = list_forces (instant, body), others = all;

      /* The scene has its own arrow for the applied force, with which the others are compared. */
      others.n_forces = 0;
      for (int i = 0; i < all.n_forces; i++)
        if (all.forces[i].kind != KL_FORCE_APPLIED || view->layout.form == KL_INCLINE_FORM_LIFT)
          others.forces[others.n_forces++] = all.forces[i];
      kl_draw_body_forces (view->canvas, &others, kl_incline_view_locate (view, body, &instant->state.at),
                           kl_incline_get_applied (&instant->run->sliding.assembly) != 0
                               ? kl_incline_get_force_scale (&instant->assembly)
                               : LONGEST_IN_SCENE / largest);
    }
}

/* A row's diagrams stand in the order of its blocks, and a stack's upper block comes first. */
static gboolean
is_reversed (const KlInclineLayout *layout)
{
  KlPoint way = kl_point_move (layout->bodies[1].start, layout->bodies[0].start, -1);

  return layout->scene == KL_INCLINE_SCENE_STACK
         || (layout->scene == KL_INCLINE_SCENE_BLOCKS && way.x + way.y < 0);
}

void
kl_incline_draw_card (const KlInclineView *view, KlCardPlace place)
{
  static const char *const symbols[] = { "m", "m_1", "m_2", "m_3" };
  const KlInclineInstant *instant = &view->instant;
  const KlInclineLayout *layout = &view->layout;
  g_autofree char *reason = kl_incline_dup_reason (instant, layout, view->canvas->notation);
  KlFreeBodyCard card = { place,
                          kl_incline_name_state (instant, layout),
                          reason,
                          kl_frame_shows (view->frame, KL_INCLINE_LAYER_COMPONENTS),
                          kl_frame_shows (view->frame, KL_INCLINE_LAYER_NET),
                          .n_bodies = layout->n_bodies };
  KlRect field;

  if (layout->form == KL_INCLINE_FORM_PLANE)
    {
      if (view->canvas->is_ghost || !kl_card_begin (view->canvas, place, _ ("Head to tail"), reason, &field))
        return;
      kl_incline_draw_sum (view, field);
      kl_card_end (view->canvas, place);
      return;
    }
  for (int i = 0; i < layout->n_bodies; i++)
    {
      int body = is_reversed (layout) ? layout->n_bodies - 1 - i : i;
      const char *subscript = instant->assembly.setup->bodies[body].subscript;

      card.bodies[i] =
          (KlFreeBody){ list_forces (instant, body), symbols[subscript != NULL ? subscript[0] - '0' : 0],
                        instant->state.release.has_happened ? (KlBounds){ 0 } : instant->run->rooms[body] };
    }
  kl_draw_free_body_card (view->canvas, &card);
}
