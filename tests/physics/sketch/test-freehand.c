/* An unsteady hand draws the graphs of random trips, rightly and with planted mistakes. The graphs come from
 * the equations of motion, written again here. */
#include "physics/sketch/freehand.h"
#include "physics/sketch/judge.h"
#include "physics/sketch/verdict-words.h"
#include "support/graph-task.h"

#define N_POINTS 300
#define MOST_STAGES 4

typedef struct
{
  int n_stages;
  int v[MOST_STAGES + 1]; /* at the start, and after each stage */
  int t[MOST_STAGES];
  int duration;
} Trip;

typedef struct
{
  double x, v, a, distance;
  double chord; /* x, if each stage ran at its mean velocity */
  gboolean is_last;
} State;

typedef double (*Graph) (State state);

static State
get_state (const Trip *trip, double t)
{
  State state = { 0 };

  for (int i = 0; i < trip->n_stages && t >= 0; t -= trip->t[i++])
    {
      double u = trip->v[i], elapsed = fmin (t, trip->t[i]), a = (trip->v[i + 1] - u) / trip->t[i];
      double v = u + a * elapsed, moved = (u + v) / 2 * elapsed;

      state = (State){ state.x + moved,
                       v,
                       a,
                       state.distance + (u * v < 0 ? (u * u + v * v) / fabs (2 * a) : fabs (moved)),
                       state.chord + (u + trip->v[i + 1]) / 2 * elapsed,
                       i == trip->n_stages - 1 };
    }
  return state;
}

#define DEFINE_GRAPH(name, value)                                                                            \
  static double name (State state) { return (value); }

DEFINE_GRAPH (position, state.x)
DEFINE_GRAPH (velocity, state.v)
DEFINE_GRAPH (acceleration, state.a)
DEFINE_GRAPH (speed, fabs (state.v))
DEFINE_GRAPH (distance, state.distance)
DEFINE_GRAPH (chord, state.chord)
DEFINE_GRAPH (speeding_up, state.v > 0 ? state.a : -state.a)
DEFINE_GRAPH (zero_at_top, state.a *fmin (1, fabs (state.v)))
DEFINE_GRAPH (back_to_zero, state.is_last ? 0 : state.x)

/* It wavers by 2% of the height, is early or late by 1% of the time, and draws at any size from a half up. */
static KlGraphLine
draw (const KlGraphTask *task, const Trip *trip, Graph graph, GRand *random)
{
  KlGraphLine sketch = kl_graph_line_scale (&task->lines[task->sketched], 0, 0);
  KlFreehandPoint points[N_POINTS];
  double size = g_rand_double_range (random, 0.5, 0.9), peak = 0, phases[3];

  for (int i = 0; i < 3; i++)
    phases[i] = g_rand_double_range (random, 0, 2 * G_PI);
  for (int i = 0; i < N_POINTS; i++)
    {
      double share = (double) i / (N_POINTS - 1),
             meant = CLAMP (share + 0.01 * sin (9 * share + phases[0]), 0, 1);

      points[i] =
          (KlFreehandPoint){ share * trip->duration, graph (get_state (trip, meant * trip->duration)) };
      peak = fmax (peak, fabs (points[i].height));
    }
  for (int i = 0; i < N_POINTS; i++)
    {
      double share = (double) i / (N_POINTS - 1);

      points[i].height = size * points[i].height / (peak > 0 ? peak : 1) + 0.015 * sin (5 * share + phases[1])
                         + 0.006 * sin (17 * share + phases[2]) + g_rand_double_range (random, -0.004, 0.004);
    }
  g_assert_true (kl_freehand_apply (points, N_POINTS, &sketch));
  return sketch;
}

static Trip
make_trip (int n_stages, const int *velocities, GRand *random)
{
  Trip trip = { n_stages };

  for (int i = 0; i <= n_stages; i++)
    trip.v[i] = velocities != NULL                       ? velocities[i]
                : i > 0 && g_rand_double (random) < 0.25 ? trip.v[i - 1]
                                                         : 2 * g_rand_int_range (random, -3, 4);
  for (int i = 0; i < n_stages; i++)
    trip.duration += trip.t[i] = g_rand_int_range (random, 3, 8);
  return trip;
}

static char *
dup_stage (const Trip *trip)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "trip x0 = 0; v0 = %d", trip->v[0]);
  for (int i = 0; i < trip->n_stages; i++)
    g_string_append_printf (text, "; v%d = %d; t%d = %d", i + 1, trip->v[i + 1], i + 1, trip->t[i]);
  return g_string_free (text, FALSE);
}

static gboolean
is_judged (const char *stage, const KlGraphTask *task, const KlGraphLine *sketch, KlSketchFault fault)
{
  KlSketchVerdict verdict = kl_sketch_judge (task, sketch);
  g_autofree char *title = kl_sketch_verdict_dup_title (verdict);
  g_autofree char *message = kl_sketch_verdict_dup_message (verdict, task);

  if (verdict.fault != fault)
    g_test_message ("%s, graph %d, wanted %d: %s. %s", stage, task->sketched, fault, title, message);
  return verdict.fault == fault;
}

static void
test_rough_sketches_pass (void)
{
  static const Graph graphs[] = {
    [KL_GRAPH_X] = position, [KL_GRAPH_V] = velocity, [KL_GRAPH_A] = acceleration
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int n_drawn = 0; n_drawn < (g_test_thorough () ? 2000 : 100);)
    {
      Trip trip = make_trip (g_rand_int_range (random, 1, MOST_STAGES + 1), NULL, random);
      g_autofree char *stage = dup_stage (&trip);
      KlGraphTask task;

      if (!kl_test_read_graph_task (stage, KL_GRAPH_NONE, KL_GRAPH_X, &task, NULL))
        continue;
      for (task.sketched = KL_GRAPH_X; task.sketched < KL_N_GRAPH_KINDS; task.sketched++)
        {
          KlGraphLine sketch = draw (&task, &trip, graphs[task.sketched], random);

          g_assert_true (is_judged (stage, &task, &sketch, KL_SKETCH_RIGHT));
        }
      n_drawn++;
    }
}

static void
test_mistakes_are_named (void)
{
  static const struct
  {
    int n_stages, velocities[MOST_STAGES + 1];
    KlGraphKind sketched;
    Graph drawn;
    KlSketchFault fault;
  } planted[] = {
    { 3, { 0, 6, 6, 0 }, KL_GRAPH_V, position, KL_SKETCH_COPY },
    { 3, { 0, 6, 6, 0 }, KL_GRAPH_A, velocity, KL_SKETCH_COPY },
    { 2, { 4, 4, -4 }, KL_GRAPH_V, speed, KL_SKETCH_SPEED },
    { 1, { 6, -6 }, KL_GRAPH_X, distance, KL_SKETCH_DISTANCE },
    { 1, { 6, -6 }, KL_GRAPH_A, speeding_up, KL_SKETCH_SIGN_OF_SLOWING },
    { 1, { 6, -6 }, KL_GRAPH_A, zero_at_top, KL_SKETCH_ZERO_AT_TURN },
    { 2, { 0, 6, 0 }, KL_GRAPH_X, chord, KL_SKETCH_STRAIGHT },
    { 3, { 4, 4, 0, 0 }, KL_GRAPH_X, back_to_zero, KL_SKETCH_RETURNS_TO_ZERO },
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  int n_drawn = 0, n_named = 0;

  for (guint i = 0; i < G_N_ELEMENTS (planted); i++)
    for (int n = 0; n < (g_test_thorough () ? 200 : 10); n++)
      {
        Trip trip = make_trip (planted[i].n_stages, planted[i].velocities, random);
        g_autofree char *stage = dup_stage (&trip);
        KlGraphTask task = kl_test_make_graph_task (stage, KL_GRAPH_NONE, planted[i].sketched);
        KlGraphLine sketch = draw (&task, &trip, planted[i].drawn, random);

        n_drawn++;
        n_named += is_judged (stage, &task, &sketch, planted[i].fault);
      }
  /* Now and then the hand's wavering bends a straight line the right way. */
  g_test_message ("%d of %d are named", n_named, n_drawn);
  g_assert_cmpfloat (n_named, >=, 0.99 * n_drawn);
}

/* The short last part begins 1.5 s early, which is little of the part before it. */
static void
test_early_corner (void)
{
  const char *stage = "trip v0 = 0; v1 = 12; t1 = 12; a2 = 0; t2 = 8; v3 = 0; t3 = 5";
  KlGraphTask task = kl_test_make_graph_task (stage, KL_GRAPH_NONE, KL_GRAPH_V);
  KlGraphLine sketch = kl_graph_line_scale (&task.lines[KL_GRAPH_V], 0, 0);
  const KlFreehandPoint stroke[] = { { 0, 0 }, { 11, 0.6 }, { 18.5, 0.62 }, { 24.8, 0.02 } };

  g_assert_true (kl_freehand_apply (stroke, G_N_ELEMENTS (stroke), &sketch));
  g_assert_true (is_judged (stage, &task, &sketch, KL_SKETCH_RIGHT));
}

static void
test_strokes (void)
{
  KlGraphTask task = kl_test_make_graph_task ("kinematics v0 = 4; a = -1; t = 8", KL_GRAPH_NONE, KL_GRAPH_V);
  KlGraphLine sketch = kl_graph_line_scale (&task.lines[KL_GRAPH_V], 0, 0);
  const KlFreehandPoint leftwards[] = { { 8, -0.5 }, { 4, -0.5 } }, dab[] = { { 1, 0.5 }, { 2, 0.5 } };
  const KlFreehandPoint out_and_back[] = { { 0, 0.2 }, { 6, 0.3 }, { 1, 0.4 } };

  g_assert_false (kl_freehand_apply (dab, 2, &sketch));
  g_assert_true (kl_freehand_apply (leftwards, 2, &sketch));
  g_assert_cmpfloat (sketch.pieces[0].end, ==, 0);
  g_assert_cmpfloat_with_epsilon (sketch.pieces[1].start, -0.5, 1e-9);
  g_assert_false (kl_freehand_doubles_back (leftwards, 2, 8));
  g_assert_true (kl_freehand_doubles_back (out_and_back, 3, 8));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/freehand/strokes", test_strokes);
  g_test_add_func ("/freehand/early-corner", test_early_corner);
  g_test_add_func ("/freehand/rough-sketches-pass", test_rough_sketches_pass);
  g_test_add_func ("/freehand/mistakes-are-named", test_mistakes_are_named);
  return g_test_run ();
}
