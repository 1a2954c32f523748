/* Free-body diagrams: every force on each body of a set-up, to one scale. */
#pragma once

#include "lessons/card.h"
#include "physics/setups/body-forces.h"

typedef struct
{
  KlBodyForces forces;
  const char *symbol; /* names the body where there are several; as for KL_MATH_SYMBOL */
  KlBounds room;      /* that its arrows take at other moments, so that the scale holds still; or all zero */
} KlFreeBody;

typedef struct
{
  KlCardPlace place; /* as in the lesson's KlFraming */
  const char *title, *caption;
  gboolean shows_components, shows_net;
  KlFreeBody bodies[KL_MAX_BODIES]; /* from left to right */
  int n_bodies;
  gboolean hides_values;
} KlFreeBodyCard;

KlInk kl_force_kind_get_ink (KlForceKind kind);
/* Widens @room, which is in newtons, to hold the arrows of @forces. */
void kl_body_forces_include (const KlBodyForces *forces, KlBounds *room);
/* Last in a lesson's draw (), since it places the scene's labels. */
void kl_draw_free_body_card (KlCanvas *canvas, const KlFreeBodyCard *card);
/* Its diagrams alone, in @field. */
void kl_draw_free_bodies (KlCanvas *canvas, const KlFreeBodyCard *card, KlRect field);
/* The arrows alone, with their symbols, at @scale pixels to the newton. */
void kl_draw_body_forces (KlCanvas *canvas, const KlBodyForces *forces, KlPoint centre, double scale);
