/* Sketches placed point by point, each with the verdict that a teacher would give. */
#include "physics/sketch/judge.h"
#include "physics/sketch/sketched-motion.h"
#include "physics/sketch/verdict-words.h"
#include "physics/systems/kinematics/journey.h"
#include "support/graph-task.h"
#include "support/near.h"

#define TOSS "free-fall y0 = 0; v0 = 9.8; t = 2"
#define DROP "free-fall y0 = 19.6; v0 = 0; t = 2"
#define BUS "trip x0 = 0; v0 = 0; a1 = 1; t1 = 8; a2 = 0; t2 = 8; a3 = -2; t3 = 4"
#define ERRAND "trip x0 = 0; v0 = 1; a1 = 0; t1 = 10; a2 = 0; v2 = 0; t2 = 5; a3 = 0; v3 = -2; t3 = 5"
#define STOP "trip x0 = 0; v0 = 4; a1 = -1; t1 = 4; a2 = 0; t2 = 4"
#define STEADY "kinematics v0 = 3; a = 0; t = 4"
#define X KL_GRAPH_NONE, KL_GRAPH_X
#define V KL_GRAPH_NONE, KL_GRAPH_V
#define A KL_GRAPH_NONE, KL_GRAPH_A

/* Heights are in tenths. */
static const struct
{
  const char *stage;
  KlGraphKind shown, sketched;
  KlGraphPiece pieces[3];
  KlSketchFault fault;
  char part;
} cases[] = {
  { BUS, V, { { 0, 5 }, { 5, 5 }, { 5, 0 } }, KL_SKETCH_RIGHT },
  { BUS, V, { { 0.5, 8, 0.4 }, { 8, 7.2, -0.3 }, { 7.2, -0.6 } }, KL_SKETCH_RIGHT },
  { BUS, V, { { 0 } }, KL_SKETCH_BLANK },
  { BUS, V, { { 3, 6 }, { 6, 6 }, { 6, 0 } }, KL_SKETCH_START, 'A' },
  { BUS, V, { { 0, 4 }, { 4, 8 }, { 8, 0 } }, KL_SKETCH_SLOPED, 'B' },
  { BUS, V, { { 0, 5 }, { 0, 0 }, { 5, 0 } }, KL_SKETCH_JUMP, 'B' },
  { BUS, V, { { 0, 6 }, { 6, 6 }, { 6, 3 } }, KL_SKETCH_END, 'C' },
  { BUS, V, { { 0, 6 }, { 6, 6 }, { 6, 6 } }, KL_SKETCH_LEVEL, 'C' },
  { BUS, V, { { 0, 5 }, { 5, 5 }, { 5, 8 } }, KL_SKETCH_WRONG_WAY, 'C' },
  { BUS, V, { { 0, 6, -1.5 }, { 6, 6 }, { 6, 0 } }, KL_SKETCH_CURVED, 'A' },
  { BUS, V, { { 0, 2, -0.5 }, { 2, 6 }, { 6, 7, 0.25 } }, KL_SKETCH_COPY },
  { BUS, A, { { 3, 3 }, { 0, 0 }, { -5, -5 } }, KL_SKETCH_RIGHT },
  { BUS, A, { { 6, 6 }, { 0, 0 }, { -3, -3 } }, KL_SKETCH_HEIGHTS, 'C' },
  { BUS, A, { { 3, 3 }, { 3, 3 }, { -6, -6 } }, KL_SKETCH_OFF_AXIS, 'B' },
  { BUS, A, { { 3, 3 }, { 0, 0 }, { 6, 6 } }, KL_SKETCH_SIGN_OF_VELOCITY },
  { BUS, A, { { 3, 3 }, { 0, 0 }, { 0, 0 } }, KL_SKETCH_ON_AXIS, 'C' },
  { BUS, A, { { 0, 5 }, { 5, 5 }, { 5, 0 } }, KL_SKETCH_COPY },
  { BUS, X, { { 0, 2, -0.5 }, { 2, 6 }, { 6, 7, 0.5 } }, KL_SKETCH_RIGHT },
  { BUS, X, { { 0, 2 }, { 2, 6 }, { 6, 7 } }, KL_SKETCH_STRAIGHT, 'A' },
  { BUS, X, { { 0, 2, 0.5 }, { 2, 6 }, { 6, 7, 0.5 } }, KL_SKETCH_WRONG_BEND, 'A' },
  { BUS, X, { { 0, 2, -3 }, { 2, 6 }, { 6, 7, 0.5 } }, KL_SKETCH_TURNS, 'A' },
  { BUS, X, { { 0, 2, -0.5 }, { 2, 6 }, { 6, 0 } }, KL_SKETCH_RETURNS_TO_ZERO, 'C' },
  { BUS, KL_GRAPH_V, KL_GRAPH_X, { { 0, 5 }, { 5, 5 }, { 5, 0 } }, KL_SKETCH_COPY },
  { STOP, X, { { 0, 6, 1.5 }, { 6, 6 } }, KL_SKETCH_RIGHT },
  { STOP, X, { { 0, 6, 1.5 }, { 0, 0 } }, KL_SKETCH_RETURNS_TO_ZERO, 'B' },
  { STOP, X, { { 3, 8, 1 }, { 8, 8 } }, KL_SKETCH_START, 'A' },
  { ERRAND, X, { { 0, 6 }, { 6, 6 }, { 6, 0 } }, KL_SKETCH_RIGHT },
  { ERRAND, X, { { 0, 4 }, { 4, 4 }, { 4, 8 } }, KL_SKETCH_DISTANCE },
  { ERRAND, X, { { 0, 4 }, { 4, 4 }, { 4, -4 } }, KL_SKETCH_END, 'C' },
  { ERRAND, V, { { 2, 2 }, { 0, 0 }, { -6, -6 } }, KL_SKETCH_RIGHT },
  { ERRAND, V, { { 3, 3 }, { 0, 0 }, { 6, 6 } }, KL_SKETCH_SPEED },
  { ERRAND, V, { { 5, 5 }, { 0, 0 }, { -5, -5 } }, KL_SKETCH_HEIGHTS, 'C' },
  { ERRAND, V, { { 3, 3 }, { 0, 0 }, { 0, 0 } }, KL_SKETCH_ON_AXIS, 'C' },
  { "trip v0 = 1; a1 = 0; t1 = 4; a2 = 0; v2 = 3; t2 = 4",
    X,
    { { 0, 5 }, { 5, 7 } },
    KL_SKETCH_STEEPNESS,
    'B' },
  { TOSS, V, { { 6, 0 }, { 0, -6 } }, KL_SKETCH_RIGHT },
  { TOSS, V, { { 6, 0 }, { 0, 6 } }, KL_SKETCH_SPEED },
  { TOSS, V, { { 0, 6, 1.5 }, { 6, 0, 1.5 } }, KL_SKETCH_PATH },
  { TOSS, V, { { 0, 6 }, { 6, 0 } }, KL_SKETCH_PATH },
  { TOSS, V, { { -6, 0 }, { 0, 6 } }, KL_SKETCH_UPSIDE_DOWN },
  { TOSS, V, { { 9, 0 }, { 0, -3 } }, KL_SKETCH_HEIGHTS, 'B' },
  { TOSS, A, { { -5, -5 }, { -5, -5 } }, KL_SKETCH_RIGHT },
  { TOSS, A, { { -5, 0 }, { 0, -5 } }, KL_SKETCH_ZERO_AT_TURN, 'B' },
  { TOSS, A, { { -5, -5 }, { 5, 5 } }, KL_SKETCH_SIGN_OF_SLOWING },
  { TOSS, A, { { 5, 5 }, { -5, -5 } }, KL_SKETCH_SIGN_OF_VELOCITY },
  { TOSS, A, { { 5, 5 }, { 5, 5 } }, KL_SKETCH_UPSIDE_DOWN },
  { TOSS, A, { { 5, 5 }, { 0, 0 } }, KL_SKETCH_WRONG_SIDE, 'A' },
  { TOSS, X, { { 0, 6 }, { 6, 0 } }, KL_SKETCH_STRAIGHT, 'A' },
  { DROP, X, { { 8, 0, 2 } }, KL_SKETCH_RIGHT },
  { "free-fall positive = down; v0 = 0; t = 2", V, { { 0, 7 } }, KL_SKETCH_RIGHT },
  { "kinematics v0 = 20; v = 21; t = 4", V, { { 8, 8.4 } }, KL_SKETCH_RIGHT },
  { "kinematics v0 = 20; v = 21; t = 4", V, { { 3, 8 } }, KL_SKETCH_RIGHT },
  { "kinematics v0 = 20; v = 21; t = 4", V, { { 8, 8 } }, KL_SKETCH_LEVEL, 'A' },
  { STEADY, X, { { -4, 3 } }, KL_SKETCH_RIGHT }, /* no origin is stated */
  { STEADY, X, { { 5, 5 } }, KL_SKETCH_LEVEL, 'A' },
  { STEADY, A, { { 0, 0 } }, KL_SKETCH_RIGHT },
};

static KlGraphLine
make_sketch (const KlGraphTask *task, const KlGraphPiece *tenths)
{
  KlGraphLine sketch = task->lines[task->sketched];

  memcpy (sketch.pieces, tenths, sketch.n_parts * sizeof *tenths);
  return kl_graph_line_scale (&sketch, 0.1, 0);
}

static void
test_verdicts (void)
{
  gboolean is_seen[KL_N_SKETCH_FAULTS] = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      KlGraphTask task = kl_test_make_graph_task (cases[i].stage, cases[i].shown, cases[i].sketched);
      KlGraphLine sketch = make_sketch (&task, cases[i].pieces);
      KlSketchVerdict verdict = kl_sketch_judge (&task, &sketch);
      g_autofree char *title = kl_sketch_verdict_dup_title (verdict);
      g_autofree char *message = kl_sketch_verdict_dup_message (verdict, &task);

      if (verdict.fault != cases[i].fault
          || (cases[i].part != 0 && kl_graph_part_get_letter (verdict.part) != cases[i].part))
        g_test_fail_printf ("case %u: %s. %s", i, title, message);
      g_assert_nonnull (message);
      is_seen[verdict.fault] = TRUE;
    }
  for (KlSketchFault fault = 0; fault < KL_N_SKETCH_FAULTS; fault++)
    g_assert_true (is_seen[fault]);
}

static void
test_corner_is_only_a_remark (void)
{
  KlGraphTask task = kl_test_make_graph_task (STOP, X);
  KlGraphLine smooth = make_sketch (&task, (KlGraphPiece[]){ { 0, 6, 1.5 }, { 6, 6 } });
  KlGraphLine sharp = make_sketch (&task, (KlGraphPiece[]){ { 0, 6, 0.4 }, { 6, 6 } });

  g_assert_cmpint (kl_sketch_judge (&task, &smooth).part, ==, KL_NO_PART);
  g_assert_cmpint (kl_sketch_judge (&task, &sharp).fault, ==, KL_SKETCH_RIGHT);
  g_assert_cmpint (kl_sketch_judge (&task, &sharp).part, ==, 1);
}

static KlTripState
play (const char *stage, KlGraphKind shown, KlGraphKind sketched, const KlGraphPiece *tenths, double t)
{
  KlGraphTask task = kl_test_make_graph_task (stage, shown, sketched);
  KlGraphLine sketch = make_sketch (&task, tenths);
  g_auto (KlMotion) motion = kl_sketch_new_motion (&task, &sketch);

  return kl_trip_get_state (((const KlJourney *) motion.model)->trips, t);
}

static void
test_moves_as_sketched (void)
{
  /* The true shapes give the true 32 m + 64 m + 16 m. */
  kl_assert_near (play (BUS, V, (KlGraphPiece[]){ { 0, 5 }, { 5, 5 }, { 5, 0 } }, 20).x, 112);
  kl_assert_near (play (BUS, A, (KlGraphPiece[]){ { 3, 3 }, { 0, 0 }, { -6, -6 } }, 20).x, 112);
  kl_assert_near (play (TOSS, X, (KlGraphPiece[]){ { 0, 8, 2 }, { 8, 0, 2 } }, 0).v, 9.8);
  /* A speed in place of the velocity climbs 4.9 m twice. */
  kl_assert_near (play (TOSS, V, (KlGraphPiece[]){ { 6, 0 }, { 0, 6 } }, 2).x, 9.8);
  /* With a = −g(1 − t), v = 9.8 − g/2 and y = 9.8 − g/3 after a second. */
  KlTripState top = play (TOSS, A, (KlGraphPiece[]){ { -5, 0 }, { 0, -5 } }, 1);
  kl_assert_near (top.v, 4.9);
  kl_assert_near (top.x, 9.8 - 9.8 / 3);
  kl_assert_within (play (TOSS, V, (KlGraphPiece[]){ { 6, 0 }, { 0, -6 } }, 2).distance, 9.8, 1e-4, 0);
  /* The scene counts upward, whatever the problem does. */
  kl_assert_near (play ("free-fall positive = down; v0 = 0; t = 2", V, (KlGraphPiece[]){ { 0, 7 } }, 2).v,
                  -19.6);
}

static void
test_refusals (void)
{
  static const char *const refused[][2] = {
    { "pendulum L = 1", "whole motion" },
    { "kinematics v0 = 3; a = 1", "whole motion" },
    { "trip v0 = 0; a1 = 5; t1 = 1; a2 = 0; t2 = 100", "too short" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_autoptr (GError) error = NULL;
      KlGraphTask task;

      g_assert_false (kl_test_read_graph_task (refused[i][0], V, &task, &error));
      kl_assert_says (error->message, refused[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/judge/verdicts", test_verdicts);
  g_test_add_func ("/judge/corner-is-only-a-remark", test_corner_is_only_a_remark);
  g_test_add_func ("/judge/moves-as-sketched", test_moves_as_sketched);
  g_test_add_func ("/judge/refusals", test_refusals);
  return g_test_run ();
}
