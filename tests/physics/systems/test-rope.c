/* A rope of many links that snaps taut, against the conservation of energy and against a rope of one link. */
#include "physics/systems/rope/rope-motion.h"
#include "support/near.h"

#define G 9.8
#define N_ROPES (g_test_thorough () ? 200 : 12)

typedef struct
{
  double last[KL_MAX_COLUMNS];
  double worst_error; /* as a share of the energy that the release has over the rope at rest */
  double greatest_tension;
} Outcome;

static Outcome
play (KlRopeDef def, double duration)
{
  Outcome outcome = { 0 };
  KlRopeRun run;
  double t = 0;

  g_assert_true (kl_rope_run_init (&run, &def, NULL));

  g_autofree KlRopeNode *rest = kl_rope_new_rest_shape (&run.rope);
  g_auto (KlMotion) motion = kl_rope_motion_new (&run);
  g_autofree KlRopeState *state = g_malloc0 (motion.state_size);
  motion.start (motion.model, state);

  double in_play = state->first_energy - kl_rope_get_total_energy (&run.rope, rest);
  for (gint64 i = 0; t < duration; i++)
    {
      g_assert_cmpint (kl_motion_take_step (&motion, state, i, &t), ==, KL_MOTION_GOES_ON);
      g_assert_true (kl_motion_measure (&motion, state, t, outcome.last));
      outcome.worst_error =
          fmax (outcome.worst_error, fabs (outcome.last[KL_ROPE_ENERGY] - state->first_energy) / in_play);
      outcome.greatest_tension = fmax (outcome.greatest_tension, outcome.last[KL_ROPE_TENSION]);
    }
  return outcome;
}

static double
draw_size (GRand *random, double least, double most)
{
  return exp (g_rand_double_range (random, log (least), log (most)));
}

/* From rubber to steel, light and heavy, let go above the anchor or dropped slack. */
static void
test_snaps_keep_energy (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1676);

  for (int i = 0; i < N_ROPES; i++)
    {
      KlRopeDef def = { .g = G, .n_balls = i % 5 == 4 ? 3 : 1 };

      def.length = draw_size (random, 0.5, 4);
      def.ball_mass = draw_size (random, 0.2, 20);
      def.stiffness = def.ball_mass * draw_size (random, 1e2, 1e7);
      def.rope_mass = def.ball_mass * draw_size (random, 1e-3, 1);
      def.n_links = (int) draw_size (random, 5, 150);
      def.angle = g_rand_double_range (random, i % 3 == 0 ? 0 : 1.8, i % 3 == 0 ? 1 : 3);
      def.stretch = i % 3 == 0 ? -g_rand_double_range (random, 0.2, 0.7) * def.length : 0;

      Outcome outcome = play (def, 2.5);
      g_test_message ("%d links, %g N/m: %.2g%%", def.n_links, def.stiffness, 100 * outcome.worst_error);
      g_assert_cmpfloat (outcome.greatest_tension, >, 3 * def.ball_mass * G);
      g_assert_cmpfloat (outcome.worst_error, <, 0.01);
    }
}

/* The wire has a five-hundredth of the mass, so the load goes where it would on one link, whose snaps are
 * located exactly. That needs the energy to come back in the right direction, and not only in amount. */
static void
test_light_wire_bounces_as_one_link (void)
{
  KlRopeDef def = { 2, 1e5, 8.43, 0.0157, G, .n_links = 1, .n_balls = 1, .angle = 130 * KL_DEGREE };
  Outcome one = play (def, 4);

  def.n_links = 100;

  Outcome many = play (def, 4);
  kl_assert_within (many.last[KL_ROPE_X], one.last[KL_ROPE_X], 0, 0.05);
  kl_assert_within (many.last[KL_ROPE_Y], one.last[KL_ROPE_Y], 0, 0.05);
}

/* Dropped through h onto a link that is as good as rigid, a ball is back at the top after 2 √(2h/g). */
static void
test_rigid_link_rebounds (void)
{
  Outcome outcome =
      play ((KlRopeDef){ 2, 1e10, 1, 0, G, .n_links = 1, .n_balls = 1, .stretch = -1 }, 2 * sqrt (2 / G));

  kl_assert_within (outcome.last[KL_ROPE_Y], -1, 0, 0.01);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rope/snaps-keep-energy", test_snaps_keep_energy);
  g_test_add_func ("/rope/light-wire-bounces-as-one-link", test_light_wire_bounces_as_one_link);
  g_test_add_func ("/rope/rigid-link-rebounds", test_rigid_link_rebounds);
  return g_test_run ();
}
