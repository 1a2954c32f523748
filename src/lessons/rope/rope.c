/* A bob on an elastic rope, which pulls only while it is stretched. */
#include <glib/gi18n-lib.h>

#include "lessons/lesson.h"
#include "physics/motion/clock.h"

enum
{
  LENGTH,
  MASS,
  STIFFNESS,
  ANGLE,
  DAMPING
};
enum
{
  T,
  X,
  Y,
  TENSION
};

typedef struct
{
  double length, mass, stiffness, angle, damping;
} Rope;
typedef struct
{
  KlPhase bob;
  gboolean is_held;
} State;

static const KlParam params[] = {
  [LENGTH] = { "L", "L", N_ ("Length"), KL_KIND_LENGTH, KL_RANGE_POSITIVE, 6.8, 0.5, 10,
               .heading = N_ ("Rope") },
  [MASS] = { "m", "m", N_ ("Mass"), KL_KIND_MASS, KL_RANGE_POSITIVE, 2, 0.1, 20, 1 },
  [STIFFNESS] = { "k", "k", N_ ("Stiffness"), KL_KIND_STIFFNESS, KL_RANGE_POSITIVE, 8.75, 1, 1000,
                  .flags = KL_PARAM_LOG_SLIDER },
  [ANGLE] = { "angle", "θ", N_ ("Release angle"), KL_KIND_ANGLE, KL_RANGE_TURN, 1, -G_PI_2, G_PI_2 },
  [DAMPING] = { "damping", "γ", N_ ("Damping"), KL_KIND_RATE, KL_RANGE_NOT_NEGATIVE, 0.25, 0, 2 },
};

static const KlColumn columns[] = {
  { "t", N_ ("Time"), KL_KIND_TIME },
  { "x", N_ ("Position"), KL_KIND_LENGTH },
  { "y", N_ ("Height"), KL_KIND_LENGTH },
  { "tension", N_ ("Tension"), KL_KIND_FORCE },
};

static double
get_tension (const Rope *rope, const double *x)
{
  return rope->stiffness * fmax (hypot (x[0], x[1]) - rope->length, 0);
}

static void
accelerate (gconstpointer model, double t, const double *x, const double *v, double *out)
{
  const Rope *rope = model;
  double pull = get_tension (rope, x) / rope->mass / fmax (hypot (x[0], x[1]), rope->length);

  out[0] = -pull * x[0] - rope->damping * v[0];
  out[1] = -pull * x[1] - rope->damping * v[1] - 9.8;
}

static void
start (gconstpointer model, gpointer state)
{
  const Rope *rope = model;

  ((State *) state)->bob =
      (KlPhase){ { rope->length * sin (rope->angle), -rope->length * cos (rope->angle) } };
}

static KlProgress
advance (gconstpointer model, gpointer data, double t, double *dt)
{
  State *state = data;

  if (!state->is_held)
    kl_method_get_integrator (KL_METHOD_RK4)
        ->step (&(KlDynamics){ 2, accelerate, .model = model }, t, *dt, &state->bob);
  return KL_MOTION_GOES_ON;
}

static void
measure (gconstpointer model, gconstpointer data, double t, double *row)
{
  const State *state = data;

  row[X] = state->bob.x[0];
  row[Y] = state->bob.x[1];
  row[TENSION] = get_tension (model, state->bob.x);
}

static gboolean
build (const KlParams *values, KlMotion *motion, GError **error)
{
  Rope rope = { values->value[LENGTH], values->value[MASS], values->value[STIFFNESS], values->value[ANGLE],
                values->value[DAMPING] };

  *motion = (KlMotion){ KL_TABLE (columns),  sizeof (State),
                        KL_DEFAULT_STEP,     INFINITY,
                        .start = start,      .advance = advance,
                        .measure = measure,  .model = g_memdup2 (&rope, sizeof rope),
                        .free_model = g_free };
  return TRUE;
}

static KlFraming
frame_scene (const KlFrame *frame)
{
  const Rope *rope = frame->model;
  double reach = rope->length + 3 * rope->mass * 9.8 / rope->stiffness;

  return (KlFraming){ { -rope->length, -reach, rope->length, 0 }, { 40, 60, 40, 30 }, .is_upright = TRUE };
}

static void
draw_backdrop (const KlFrame *frame, KlCanvas *canvas)
{
  kl_draw_sky (canvas);
  kl_draw_grid (canvas, KL_AXIS_X | KL_AXIS_Y, INFINITY);
}

static void
draw (const KlFrame *frame, KlCanvas *canvas)
{
  KlPoint bob = kl_at (canvas, frame->now[X], frame->now[Y]);

  kl_draw_line (canvas, kl_at (canvas, 0, 0), bob,
                (KlPen){ KL_INK_TENSION, 3, frame->now[TENSION] > 0 ? KL_DASH_SOLID : KL_DASH_LONG });
  kl_draw_dot (canvas, bob, 14, KL_INK_BODY);
}

static void
report (const KlFrame *frame, KlReport *out)
{
  kl_report_add (out, "T", _ ("Tension"), KL_KIND_FORCE, frame->now[TENSION]);
}

static int
plot (const KlFrame *frame, KlPlot *plots)
{
  plots[0] = kl_frame_new_plot (frame, _ ("Tension"), KL_KIND_FORCE);
  kl_frame_plot_column (frame, &plots[0], TENSION, KL_INK_TENSION, KL_DASH_SOLID, NULL);
  return 1;
}

static int
list_handles (const KlFrame *frame, const KlCamera *scene, const KlPoint *pointer, KlHandle *handles)
{
  handles[0] = (KlHandle){ 0,           _ ("Bob"),       { frame->now[X], frame->now[Y] },
                           KL_IN_SCENE, .is_live = TRUE, .is_bare = TRUE };
  return 1;
}

static void
touch (gconstpointer model, gpointer state, KlTouch phase, const KlDrag *drag)
{
  *(State *) state = (State){ { { drag->at.x, drag->at.y } }, phase <= KL_TOUCH_MOVE };
}

const KlLesson kl_rope_lesson = {
  "rope",
  N_ ("Rope"),
  KL_TABLE (params),
  .opening = 4,
  .build = build,
  .frame = frame_scene,
  .draw_backdrop = draw_backdrop,
  .draw = draw,
  .report = report,
  .plot = plot,
  .list_handles = list_handles,
  .touch = touch,
};
