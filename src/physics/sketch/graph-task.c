#include "physics/sketch/graph-task.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/error.h"
#include "physics/models/trip-model.h"
#include "physics/systems/kinematics/trip.h"

/* Of the whole time. A narrower part leaves no room to draw in. */
#define SHORTEST_PART 0.05
/* What the solver's rounding can leave of a zero, as a share of a graph's peak. */
#define ROUNDING 1e-9

typedef struct
{
  double v0, a, t;
} Stage;

typedef struct
{
  double x0;
  Stage stages[KL_MAX_STAGES];
  int n_stages;
  int origin; /* the model's quantity for @x0 */
} Stages;

gboolean
kl_graph_kind_read (const char *name, KlGraphKind *kind, GError **error)
{
  *kind = g_str_equal (name, "x") || g_str_equal (name, "y") ? KL_GRAPH_X
          : g_str_equal (name, "v")                          ? KL_GRAPH_V
          : g_str_equal (name, "a")                          ? KL_GRAPH_A
                                                             : KL_GRAPH_NONE;
  return *kind != KL_GRAPH_NONE
         || kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("“%s” is not a motion graph. Use x, v or a."), name);
}

KlKind
kl_graph_kind_get_quantity (KlGraphKind kind)
{
  return kind == KL_GRAPH_X ? KL_KIND_LENGTH : kind == KL_GRAPH_V ? KL_KIND_SPEED : KL_KIND_ACCELERATION;
}

static double
get (const KlValues *values, int quantity)
{
  return kl_values_know (values, quantity) ? values->of[quantity].value : NAN;
}

static Stages
read_trip (const KlValues *values, guint tags)
{
  Stages trip = { get (values, KL_TRIP_X0), .n_stages = kl_stages_count (tags), .origin = KL_TRIP_X0 };

  for (int stage = 1; stage <= trip.n_stages; stage++)
    {
      double a = get (values, KL_STAGE_QUANTITY (stage, KL_STAGE_A));

      /* A steady stage may begin with a jump in the velocity. */
      trip.stages[stage - 1] = (Stage){ get (values, kl_stage_get_velocity (a == 0 ? stage : stage - 1)), a,
                                        get (values, KL_STAGE_QUANTITY (stage, KL_STAGE_T)) };
    }
  return trip;
}

/* With up as positive. Another model has no stages. */
static Stages
read_stages (const KlAnswer *answer, guint solution)
{
  const KlModel *model = answer->problem.model;
  KlValues values = kl_answer_get_upright (answer, solution);
  int fall_time = kl_values_know (&values, KL_FREE_FALL_T) ? KL_FREE_FALL_T : KL_FREE_FALL_T_APEX;

  if (model == &kl_kinematics_model)
    return (Stages){ get (&values, KL_KINEMATICS_X0),
                     { { get (&values, KL_KINEMATICS_V0), get (&values, KL_KINEMATICS_A),
                         get (&values, KL_KINEMATICS_T) } },
                     1,
                     KL_KINEMATICS_X0 };
  if (model == &kl_free_fall_model)
    return (Stages){ get (&values, KL_FREE_FALL_Y0),
                     { { get (&values, KL_FREE_FALL_V0), -get (&values, KL_FREE_FALL_G),
                         get (&values, fall_time) } },
                     1,
                     KL_FREE_FALL_Y0 };
  return model == &kl_trip_model ? read_trip (&values, kl_answer_get_solution (answer, solution)->tags)
                                 : (Stages){ 0 };
}

/* Returns the position at its end. The middle of a parabola lies at²/8 below its chord. */
static double
add_part (KlGraphTask *task, double x, Stage part)
{
  double v = kl_add_cleanly (part.v0, part.a * part.t), end = x + (part.v0 + v) / 2 * part.t;
  const KlGraphPiece pieces[KL_N_GRAPH_KINDS] = { [KL_GRAPH_X] = { x, end, -part.a * part.t * part.t / 8 },
                                                  [KL_GRAPH_V] = { part.v0, v },
                                                  [KL_GRAPH_A] = { part.a, part.a } };

  for (KlGraphKind kind = 0; kind < KL_N_GRAPH_KINDS; kind++)
    {
      KlGraphLine *line = &task->lines[kind];

      line->pieces[line->n_parts] = pieces[kind];
      line->times[line->n_parts + 1] = line->times[line->n_parts] + part.t;
      line->n_parts++;
    }
  return end;
}

static double
add_stage (KlGraphTask *task, double x, Stage stage)
{
  double turn = stage.a != 0 ? -stage.v0 / stage.a : 0;

  if (turn <= ROUNDING * stage.t || turn >= (1 - ROUNDING) * stage.t)
    return add_part (task, x, stage);
  x = add_part (task, x, (Stage){ stage.v0, stage.a, turn });
  return add_part (task, x, (Stage){ 0, stage.a, stage.t - turn });
}

static void
clean_zeros (KlGraphLine *line)
{
  double least = ROUNDING * kl_graph_line_get_peak (line);

  for (KlGraphPiece *piece = line->pieces; piece < line->pieces + line->n_parts; piece++)
    {
      piece->start = fabs (piece->start) > least ? piece->start : 0;
      piece->end = fabs (piece->end) > least ? piece->end : 0;
    }
}

static gboolean
is_fixed (const Stages *motion)
{
  for (const Stage *stage = motion->stages; stage < motion->stages + motion->n_stages; stage++)
    if (!(stage->t > 0) || !isfinite (stage->v0 * stage->t + stage->a * stage->t * stage->t))
      return FALSE;
  return TRUE;
}

static gboolean
has_room (const KlGraphLine *line)
{
  for (int part = 0; part < line->n_parts; part++)
    if (kl_graph_line_get_span (line, part) < SHORTEST_PART * kl_graph_line_get_duration (line))
      return FALSE;
  return TRUE;
}

gboolean
kl_graph_task_init (KlGraphTask *task, const KlAnswer *answer, guint solution, KlGraphKind shown,
                    KlGraphKind sketched, GError **error)
{
  Stages motion = solution < answer->solutions->len ? read_stages (answer, solution) : (Stages){ 0 };

  if (motion.n_stages == 0 || !is_fixed (&motion))
    return kl_fail (error, KL_ERROR_IMPOSSIBLE,
                    _ ("A graph needs a kinematics, free-fall or trip problem whose whole motion is known."));

  gboolean is_down = answer->axis == KL_AXIS_DOWN;
  *task = (KlGraphTask){ .shown = shown,
                         .sketched = sketched,
                         .is_upright = answer->problem.model == &kl_free_fall_model,
                         .is_down = is_down,
                         .has_origin = !is_down && isfinite (motion.x0)
                                       && !kl_mask_has (answer->assumed, motion.origin) };

  double x = isfinite (motion.x0) ? motion.x0 : 0;
  for (int i = 0; i < motion.n_stages; i++)
    x = add_stage (task, x, motion.stages[i]);
  for (KlGraphKind kind = KL_GRAPH_X; kind < KL_N_GRAPH_KINDS; kind++)
    {
      task->lines[kind] = kl_graph_line_scale (&task->lines[kind], is_down ? -1 : 1, 0);
      clean_zeros (&task->lines[kind]);
    }
  return sketched == KL_GRAPH_NONE || has_room (&task->lines[sketched])
         || kl_fail (error, KL_ERROR_LIMIT, _ ("One part of this motion is too short to sketch."));
}

const char *
kl_graph_task_get_title (const KlGraphTask *task, KlGraphKind kind)
{
  if (kind == KL_GRAPH_X)
    return task->is_upright && !task->is_down ? _ ("Height") : _ ("Position");
  return kind == KL_GRAPH_V ? _ ("Velocity") : _ ("Acceleration");
}

char *
kl_graph_task_describe (const KlGraphTask *task, KlGraphKind kind)
{
  const KlGraphLine *line = &task->lines[kind];
  KlKind quantity = kl_graph_kind_get_quantity (kind);
  GString *text = g_string_new (NULL);

  for (int part = 0; part < line->n_parts; part++)
    {
      KlGraphPiece piece = line->pieces[part];
      g_autofree char *from = kl_kind_format_short (KL_KIND_TIME, line->times[part], KL_NOTATION_DEFAULT);
      g_autofree char *to = kl_kind_format_short (KL_KIND_TIME, line->times[part + 1], KL_NOTATION_DEFAULT);
      g_autofree char *start = kl_kind_format_short (quantity, piece.start, KL_NOTATION_DEFAULT);
      g_autofree char *end = kl_kind_format_short (quantity, piece.end, KL_NOTATION_DEFAULT);

      g_string_append (text, part > 0 ? " " : "");
      if (piece.start == piece.end)
        g_string_append_printf (text, _ ("From %s to %s the line is level at %s."), from, to, start);
      else
        g_string_append_printf (text,
                                piece.bow == 0 ? _ ("From %s to %s the line runs straight from %s to %s.")
                                : piece.bow * kl_graph_piece_get_rise (piece) < 0
                                    ? _ ("From %s to %s the line curves from %s to %s, and gets steeper.")
                                    : _ ("From %s to %s the line curves from %s to %s, and flattens."),
                                from, to, start, end);
    }
  return g_string_free (text, FALSE);
}
