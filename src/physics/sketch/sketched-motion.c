/* A piece of a sketch is a polynomial in time, so the position in each part is one too, of degree four at
 * most. It is found by integrating the piece once or twice from where the part before ended. Nothing is
 * stepped. */
#include "physics/sketch/sketched-motion.h"

#include <gsl/gsl_poly.h>
#include <math.h>

#include "physics/systems/kinematics/journey.h"

#define N_TERMS 5
/* Turns only fold the trail, so the nearest of this many times is close enough. */
#define N_SAMPLES 400
/* The height at which the truth is drawn beside a sketch that has none, and the most that fits. */
#define USUAL_PEAK 0.7
#define HIGHEST_PEAK 0.95
/* A smaller sketch was meant to be level, and must not have its wobble blown up. */
#define LEAST_SIZE 0.2

typedef struct
{
  KlTripCourse course;
  KlGraphLine line;                    /* for its times */
  double terms[KL_MAX_PARTS][N_TERMS]; /* of the position, in the time since the part began */
} Course;

/* Where the origin is free, a sketch of the position is measured from its own start. */
static double
get_baseline (const KlGraphTask *task, const KlGraphLine *line)
{
  return task->sketched == KL_GRAPH_X && !task->has_origin ? line->pieces[0].start : 0;
}

static double
get_size (const KlGraphTask *task, const KlGraphLine *line)
{
  KlGraphLine moved = kl_graph_line_scale (line, 1, -get_baseline (task, line));

  return kl_graph_line_get_peak (&moved);
}

/* A graph that is all zero lends a sketch the size of one SI unit. */
static double
get_true_size (const KlGraphTask *task)
{
  double size = get_size (task, &task->lines[task->sketched]);

  return size > 0 ? size : 1;
}

static KlGraphLine
convert_to_si (const KlGraphTask *task, const KlGraphLine *sketch)
{
  const KlGraphLine *truth = &task->lines[task->sketched];
  double scale = get_true_size (task) / fmax (get_size (task, sketch), LEAST_SIZE);

  return kl_graph_line_scale (sketch, scale,
                              get_baseline (task, truth) - scale * get_baseline (task, sketch));
}

KlGraphLine
kl_sketch_fit_truth (const KlGraphTask *task, const KlGraphLine *sketch)
{
  const KlGraphLine *truth = &task->lines[task->sketched];
  double size = get_size (task, sketch) >= LEAST_SIZE ? get_size (task, sketch) : USUAL_PEAK;
  double scale = size / get_true_size (task);
  KlGraphLine fitted =
      kl_graph_line_scale (truth, scale, get_baseline (task, sketch) - scale * get_baseline (task, truth));

  return kl_graph_line_scale (&fitted, HIGHEST_PEAK / fmax (kl_graph_line_get_peak (&fitted), HIGHEST_PEAK),
                              0);
}

static KlTripState
evaluate (const Course *course, int part, double t)
{
  double derivatives[3];

  gsl_poly_eval_derivs (course->terms[part], N_TERMS, t - course->line.times[part], derivatives, 3);
  return (KlTripState){ derivatives[0], derivatives[1], derivatives[2] };
}

static KlTripState
evaluate_at (const Course *course, double t)
{
  return evaluate (course, kl_graph_line_find_part (&course->line, t), t);
}

static KlTripState
get_state (const KlTripCourse *data, double t)
{
  const Course *course = (const Course *) data;
  KlTripState first = evaluate_at (course, 0), state = evaluate_at (course, t);
  double turned_at = first.x;

  for (int i = 0; i < data->n_turns && data->turns[i] < t; i++)
    {
      double x = evaluate_at (course, data->turns[i]).x;

      state.distance += fabs (x - turned_at);
      turned_at = x;
    }
  state.distance += fabs (state.x - turned_at);
  state.displacement = state.x - first.x;
  state.work = (state.v * state.v - first.v * first.v) / 2;
  return state;
}

static void
free_course (KlTripCourse *course)
{
  g_free (course);
}

static void
integrate (Course *course, KlGraphKind kind, KlTripState state)
{
  int n_integrals = (int) kind - KL_GRAPH_X;

  for (int part = 0; part < course->line.n_parts; part++)
    {
      KlGraphPiece piece = course->line.pieces[part];
      double span = kl_graph_line_get_span (&course->line, part), *terms = course->terms[part];
      const double own[] = { piece.start, kl_graph_piece_get_slope (piece, 0) / span,
                             -4 * piece.bow / (span * span) };

      terms[0] = state.x;
      terms[1] = state.v;
      for (int power = 0; power < 3; power++)
        {
          terms[power + n_integrals] = own[power];
          for (int i = 1; i <= n_integrals; i++)
            terms[power + n_integrals] /= power + i;
        }
      state = evaluate (course, part, course->line.times[part + 1]);
    }
}

static void
find_turns (Course *course)
{
  double step = kl_graph_line_get_duration (&course->line) / N_SAMPLES, heading = 0;

  for (int i = 0; i < N_SAMPLES && course->course.n_turns < KL_MAX_STRETCHES - 1; i++)
    {
      double moved =
          kl_add_cleanly (evaluate_at (course, (i + 1) * step).x, -evaluate_at (course, i * step).x);

      if (moved * heading < 0)
        course->course.turns[course->course.n_turns++] = i * step;
      heading = moved != 0 ? moved : heading;
    }
}

KlMotion
kl_sketch_new_motion (const KlGraphTask *task, const KlGraphLine *sketch)
{
  Course *course = g_new0 (Course, 1);
  KlGraphLine line = convert_to_si (task, sketch);
  double up = task->is_down ? -1 : 1;

  course->course = (KlTripCourse){ get_state, free_course };
  course->line = kl_graph_line_scale (&line, up, 0);
  integrate (course, task->sketched,
             (KlTripState){ up * task->lines[KL_GRAPH_X].pieces[0].start,
                            up * task->lines[KL_GRAPH_V].pieces[0].start });
  find_turns (course);

  KlTrip trip = { { { 0, get_state (&course->course, 0) } }, 1, &course->course };
  KlJourney journey = kl_journey_new (task->is_upright ? KL_JOURNEY_FALL : KL_JOURNEY_LEVEL, &trip,
                                      kl_graph_line_get_duration (&line));
  return kl_journey_new_motion (&journey);
}
