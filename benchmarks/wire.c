/* A 2 m steel wire of 1 mm² under 10 kg, in Kinelab and in Chipmunk2D. For each engine and number of links it
 * prints the processor seconds for a second of swinging, and the hanging stretch as a multiple of Hooke's. */
#include <chipmunk/chipmunk.h>

#include "cpu-time.h"
#include "physics/systems/rope/rope-motion.h"

#define LENGTH 2.0
#define AREA 1e-6
#define STIFFNESS (200e9 * AREA / LENGTH)
#define WIRE_MASS (7850 * AREA * LENGTH)
#define LOAD 10.0
#define GRAVITY 9.81
#define HOOKE_STRETCH ((LOAD + WIRE_MASS / 2) * GRAVITY / STIFFNESS)
#define STEPS_A_SECOND 240
#define SECONDS 10
#define N_STEPS (SECONDS * STEPS_A_SECOND)
#define SETTLING_DAMPING 5.0

/* Each engine starts the wire unstretched, and gives the load's last distance from the anchor. */
typedef double (*Engine) (int n_links, double angle, double damping);

static double
run_kinelab (int n_links, double angle, double damping)
{
  const KlRopeDef def = { LENGTH, STIFFNESS, LOAD, WIRE_MASS, GRAVITY, damping, n_links, 1, .angle = angle };
  g_autoptr (GError) error = NULL;
  KlRopeRun run;
  double t = 0, row[KL_MAX_COLUMNS];

  if (!kl_rope_run_init (&run, &def, &error))
    g_error ("%s", error->message);

  g_auto (KlMotion) motion = kl_rope_motion_new (&run);
  g_autofree gpointer state = g_malloc0 (motion.state_size);
  motion.step = 1.0 / STEPS_A_SECOND;
  motion.start (motion.model, state);
  for (int i = 0; i < N_STEPS; i++)
    if (kl_motion_take_step (&motion, state, i, &t) != KL_MOTION_GOES_ON)
      g_error ("The wire stopped at %g s.", t);
  kl_motion_measure (&motion, state, t, row);
  return hypot (row[KL_ROPE_X], row[KL_ROPE_Y]);
}

static double
run_chipmunk (int n_links, double angle, double damping)
{
  g_autoptr (GPtrArray) bodies = g_ptr_array_new_with_free_func ((GDestroyNotify) cpBodyFree);
  g_autoptr (GPtrArray) joints = g_ptr_array_new_with_free_func ((GDestroyNotify) cpConstraintFree);
  cpSpace *space = cpSpaceNew ();
  cpBody *last = cpSpaceGetStaticBody (space);

  cpSpaceSetGravity (space, cpv (0, -GRAVITY));
  cpSpaceSetDamping (space, exp (-damping));
  for (int i = 1; i <= n_links; i++)
    {
      double mass = i < n_links ? WIRE_MASS / n_links : LOAD + WIRE_MASS / n_links / 2;
      cpBody *body = cpSpaceAddBody (space, cpBodyNew (mass, INFINITY));

      cpBodySetPosition (body, cpvmult (cpv (sin (angle), -cos (angle)), LENGTH * i / n_links));
      g_ptr_array_add (bodies, body);
      g_ptr_array_add (joints, cpSpaceAddConstraint (space, cpSlideJointNew (last, body, cpvzero, cpvzero, 0,
                                                                             LENGTH / n_links)));
      last = body;
    }
  for (int i = 0; i < N_STEPS; i++)
    cpSpaceStep (space, 1.0 / STEPS_A_SECOND);
  cpSpaceFree (space);
  return cpvlength (cpBodyGetPosition (last));
}

static void
report (const char *name, Engine engine, int n_links)
{
  double least = INFINITY;

  for (int i = 0; i < 3; i++)
    {
      double started = kl_get_cpu_time ();

      engine (n_links, G_PI / 3, 0);
      least = fmin (least, kl_get_cpu_time () - started);
    }
  g_print ("%s-%d\t%g\t%.15g\n", name, n_links, least / SECONDS,
           (engine (n_links, 0, SETTLING_DAMPING) - LENGTH) / HOOKE_STRETCH);
}

int
main (void)
{
  for (int n_links = 100; n_links <= 1000; n_links *= 10)
    {
      report ("kinelab", run_kinelab, n_links);
      report ("chipmunk", run_chipmunk, n_links);
    }
  return 0;
}
