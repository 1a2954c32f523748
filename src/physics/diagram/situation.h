/* The moment of a solved problem that its free-body diagrams show, as an assembly. Private to diagram/. */
#pragma once

#include "physics/diagram/arrow.h"
#include "physics/setups/net-forces.h"
#include "physics/solve/solver.h"

typedef struct
{
  KlAssembly assembly;
  KlAssemblyState state;
  KlNetForces forces;
  const char *moment;       /* untranslated; NULL where the forces never change */
  guint also_called;        /* kinds of arrow that will do for a listed force, besides the usual ones */
  gboolean is_drag;         /* the listed force is air resistance */
  gboolean is_shared;       /* several surfaces hold one group, and the laws do not fix their shares */
  gboolean is_about_motion; /* the problem is solved without its forces */
} KlSituation;

/* FALSE where the model has no forces, or the solution leaves them open. A mass that cancels is taken as 1
 * kg. */
gboolean kl_situation_init (KlSituation *situation, const KlAnswer *answer, guint solution);
