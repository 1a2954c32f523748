#include "physics/systems/integrators/update-rule.h"

#include <glib/gi18n-lib.h>

#include "physics/expr/formula.h"

static const char *const names[] = { "t",  "dt", "x",  "v",  "x_new", "v_new", "a1",
                                     "a2", "a3", "a4", "v2", "v3",    "v4",    NULL };

/* A line with commas is a probe: its right side lists a time, a position and a velocity. */
typedef struct
{
  const char *idea;
  const char *code;
  const char *lines[KL_MAX_RULE_LINES];
} Source;

static const Source sources[KL_METHOD_REFERENCE] = {
  [KL_METHOD_FORWARD_EULER] = {
    N_ ("Take the rates at the start of the step, and hold them all the way across."),
    "a  = accel(t, x, v)\nx += v * dt\nv += a * dt",
    { "a1 = t, x, v", "x_new = x + v*dt", "v_new = v + a1*dt" },
  },
  [KL_METHOD_SEMI_IMPLICIT_EULER] = {
    N_ ("Update the velocity first, then move with the new velocity. On a spring, with a short enough step, "
        "its energy wobbles but does not drift."),
    "a  = accel(t, x, v)\nv += a * dt\nx += v * dt",
    { "a1 = t, x, v", "v_new = v + a1*dt", "x_new = x + v_new*dt" },
  },
  [KL_METHOD_BACKWARD_EULER] = {
    N_ ("Take the rates at the end of the step. They are not known yet, so each step solves an equation. It damps "
        "a spring, and never blows one up."),
    "solve for u:\n  u = v + accel(t + dt, x + u*dt, u) * dt\nv  = u\nx += v * dt",
    { "a1 = t + dt, x_new, v_new", "v_new = v + a1*dt", "x_new = x + v_new*dt" },
  },
  [KL_METHOD_HEUN] = {
    N_ ("Predict the end with forward Euler, then average the rates at both ends: the trapezoid rule."),
    "a1 = accel(t, x, v)\nv2 = v + a1 * dt\na2 = accel(t + dt, x + v*dt, v2)\nx += (v + v2) / 2 * dt\n"
    "v += (a1 + a2) / 2 * dt",
    { "a1 = t, x, v", "v2 = v + a1*dt", "a2 = t + dt, x + v*dt, v2", "x_new = x + (v + v2)*dt/2",
      "v_new = v + (a1 + a2)*dt/2" },
  },
  [KL_METHOD_VELOCITY_VERLET] = {
    N_ ("Move as if the acceleration were constant, then average the old and new accelerations. Drag is taken at a "
        "predicted velocity."),
    "a1 = accel(t, x, v)\nx += v * dt + a1 * dt * dt / 2\na2 = accel(t + dt, x, v + a1*dt)\n"
    "v += (a1 + a2) / 2 * dt",
    { "a1 = t, x, v", "x_new = x + v*dt + 1/2*a1*dt^2", "a2 = t + dt, x_new, v + a1*dt",
      "v_new = v + (a1 + a2)*dt/2" },
  },
  [KL_METHOD_RK4] = {
    N_ ("Sample the rates four times: at the start, twice in the middle and at the end. The middle counts double."),
    "h  = dt / 2;     a1 = accel(t, x, v)\nv2 = v + a1*h;   a2 = accel(t+h, x + v*h, v2)\n"
    "v3 = v + a2*h;   a3 = accel(t+h, x + v2*h, v3)\nv4 = v + a3*dt;  a4 = accel(t+dt, x + v3*dt, v4)\n"
    "x += (v + 2*v2 + 2*v3 + v4) / 6 * dt\nv += (a1 + 2*a2 + 2*a3 + a4) / 6 * dt",
    { "a1 = t, x, v", "v2 = v + 1/2*a1*dt", "a2 = t + 1/2*dt, x + 1/2*v*dt, v2", "v3 = v + 1/2*a2*dt",
      "a3 = t + 1/2*dt, x + 1/2*v2*dt, v3", "v4 = v + a3*dt", "a4 = t + dt, x + v3*dt, v4",
      "x_new = x + (v + 2*v2 + 2*v3 + v4)*dt/6", "v_new = v + (a1 + 2*a2 + 2*a3 + a4)*dt/6" },
  },
};

static const Source misscaled = {
  N_ ("This rule is wrong. Its last term for the position is a velocity, not a length: it needs a second Δt. "
      "No step is short enough to mend that."),
  "a  = accel(t, x, v)\nx += v / n + a / n   # n updates a second\nv += a / n",
  { "a1 = t, x, v", "x_new = x + v*dt + a1*dt", "v_new = v + a1*dt" },
};

static KlRuleLine
parse_line (KlPool *pool, const char *text)
{
  g_auto (GStrv) pieces = g_strsplit_set (text, "=,", -1);
  KlRuleLine line = { .is_probe = g_strv_length (pieces) > 2 };

  for (int i = 1; pieces[i] != NULL; i++)
    {
      g_autofree char *equation = g_strconcat (pieces[0], "=", pieces[i], NULL);
      g_autoptr (GError) error = NULL;
      KlRelation relation;

      if (!kl_relation_parse (pool, equation, names, &relation, &error))
        g_error ("%s: %s", text, error->message);
      line.result = kl_mask_first (relation.left->variables);
      line.parts[i - 1] = relation.right;
    }
  return line;
}

KlUpdateRule
kl_update_rule_get (KlPool *pool, KlScheme scheme)
{
  g_assert (scheme.method != KL_METHOD_REFERENCE);

  const Source *source = scheme.is_misscaled ? &misscaled : &sources[scheme.method];
  KlUpdateRule rule = { .idea = source->idea, .code = source->code };

  for (; rule.n_lines < KL_MAX_RULE_LINES && source->lines[rule.n_lines] != NULL; rule.n_lines++)
    rule.lines[rule.n_lines] = parse_line (pool, source->lines[rule.n_lines]);
  return rule;
}

typedef struct
{
  KlDynamics inner;
  int axis;
  KlWorkedStep *step;
} Listener;

static void
note_probe (gconstpointer model, double t, const double *x, const double *v, double *out)
{
  const Listener *listener = model;
  int axis = listener->axis;

  listener->inner.acceleration (listener->inner.model, t, x, v, out);
  if (listener->step->n_probes < KL_MAX_PROBES)
    listener->step->probes[listener->step->n_probes++] = (KlProbe){ t, x[axis], v[axis], out[axis] };
}

KlWorkedStep
kl_run_work_step (const KlRun *run, const KlTestSystem *system, int index)
{
  const double *from = run->samples[index].of, *to = run->samples[MIN (index + 1, run->n_samples - 1)].of;
  gboolean lands = run->status == KL_STEPPER_LANDED && index + 2 >= run->n_samples;
  double t = from[KL_SAMPLE_T],
         dt = lands ? run->step : (to == from ? run->diverged_at : to[KL_SAMPLE_T]) - t;
  KlWorkedStep step = {
    { { from[KL_SAMPLE_X], from[KL_SAMPLE_Y] }, { from[KL_SAMPLE_VX], from[KL_SAMPLE_VY] } },
    .meets_ground =
        lands || to[KL_SAMPLE_BOUNCES] > from[KL_SAMPLE_BOUNCES]
        || (run->status == KL_STEPPER_RESTING && from[KL_SAMPLE_X] == 0 && from[KL_SAMPLE_VX] == 0),
  };
  Listener listener = { kl_test_system_get_dynamics (system), kl_test_system_count_axes (system) - 1, &step };
  KlPhase end = step.start;
  double a[KL_MAX_COORDINATES];

  kl_scheme_step (run->scheme, &(KlDynamics){ listener.inner.n_coordinates, note_probe, .model = &listener },
                  t, dt, &end);
  /* Newton's trial values are no part of the rule; the one that it settles on is. */
  if (run->scheme.method == KL_METHOD_BACKWARD_EULER && !run->scheme.is_misscaled)
    {
      step.n_probes = 0;
      note_probe (&listener, t + dt, end.x, end.v, a);
    }

  kl_values_set (&step.values, KL_RULE_T, t);
  kl_values_set (&step.values, KL_RULE_DT, dt);
  kl_values_set (&step.values, KL_RULE_X, step.start.x[listener.axis]);
  kl_values_set (&step.values, KL_RULE_V, step.start.v[listener.axis]);
  kl_values_set (&step.values, KL_RULE_X_NEW, end.x[listener.axis]);
  kl_values_set (&step.values, KL_RULE_V_NEW, end.v[listener.axis]);
  for (int i = 0; i < step.n_probes; i++)
    {
      kl_values_set (&step.values, KL_RULE_A1 + i, step.probes[i].a);
      if (i > 0)
        kl_values_set (&step.values, KL_RULE_V2 + i - 1, step.probes[i].v);
    }
  return step;
}
