#include "lessons/integrators/comparison-run.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "physics/units/number-format.h"

/* Updates a second. The fastest is a multiple of the others. */
static const int shell_rates[] = { 1, 4, 60 };
#define SHELL_TICK (1.0 / 60)
#define LONGEST_FLIGHT 300
/* How far beyond the exact motion a view reaches to follow the others, in sizes of that motion. */
#define ALLOWANCE 1.8
/* Of a trace, as a share of its graph's height. */
#define LINE_WIDTH 0.012

static const KlMethodStyle styles[KL_N_METHODS] = {
  [KL_METHOD_FORWARD_EULER] = { NULL, N_ ("Forward"), KL_INK_SERIES_1, KL_DASH_LONG },
  [KL_METHOD_SEMI_IMPLICIT_EULER] = { NULL, N_ ("Semi-implicit"), KL_INK_SERIES_2, KL_DASH_SHORT },
  [KL_METHOD_BACKWARD_EULER] = { NULL, N_ ("Backward"), KL_INK_SERIES_3, KL_DASH_DOT_DASH },
  [KL_METHOD_HEUN] = { NULL, N_ ("Heun"), KL_INK_SERIES_4, KL_DASH_DOT_DOT_DASH },
  [KL_METHOD_VELOCITY_VERLET] = { NULL, N_ ("Verlet"), KL_INK_SERIES_5, KL_DASH_DOTTED },
  [KL_METHOD_RK4] = { NULL, N_ ("RK4"), KL_INK_SERIES_6, KL_DASH_SOLID },
  [KL_METHOD_REFERENCE] = { NULL, N_ ("Exact"), KL_INK_TEXT, KL_DASH_SOLID },
};

KlSample
kl_integrators_get_now (const KlFrame *frame, const KlComparedMethod *method)
{
  const KlComparisonRun *model = frame->model;
  const KlRun *run = method->run;

  if (model->system->kind == KL_TEST_SYSTEM_SHELL)
    return run->samples[kl_run_find (run, frame->t)];

  KlSample now = run->samples[kl_run_find (run, *(const double *) frame->state)];
  const double *next = kl_run_get_sample (run, *(const double *) frame->next_state);

  for (int i = 0; i < KL_N_SAMPLE_FIELDS && frame->blend > 0; i++)
    now.of[i] += frame->blend * (next[i] - now.of[i]);
  return now;
}

int
kl_integrators_get_step_index (const KlFrame *frame)
{
  const KlRun *run = ((const KlComparisonRun *) frame->model)->chosen->run;

  return MAX (MIN (kl_run_find (run, frame->t), run->n_samples - 2), 0);
}

KlPath
kl_run_get_path (const KlRun *run, KlSampleField across, KlSampleField up, int n_samples)
{
  return (KlPath){ &run->samples[0].of[across], &run->samples[0].of[up], KL_N_SAMPLE_FIELDS, n_samples };
}

static void
widen (const KlRun *run, KlSampleField field, double *low, double *high)
{
  for (int i = 0; i < run->n_samples; i++)
    {
      double value = run->samples[i].of[field];

      *low = value < *low ? value : *low;
      *high = value > *high ? value : *high;
    }
}

void
kl_integrators_get_range (const KlComparisonRun *model, KlSampleField field, double *low, double *high)
{
  *low = INFINITY;
  *high = -INFINITY;
  widen (model->compared[0].run, field, low, high);

  double room = ALLOWANCE * MAX (*high - *low, MAX (fabs (*low), fabs (*high)));
  double least = *low - room, most = *high + room;

  /* Where the exact value is always zero, it gives no scale, and the methods that hold set it instead. */
  for (int i = 1; i < model->n_compared; i++)
    if (room > 0 || model->compared[i].run->status != KL_STEPPER_DIVERGED)
      widen (model->compared[i].run, field, low, high);
  if (room > 0)
    {
      *low = MAX (*low, least);
      *high = MIN (*high, most);
    }
}

/* Whether a graph of @field would show @method lying on the exact motion all the way. */
static gboolean
is_covered (const KlComparisonRun *model, const KlComparedMethod *method, KlSampleField field)
{
  const KlRun *run = method->run;
  double low, high;

  kl_integrators_get_range (model, field, &low, &high);
  for (int i = 0; i < run->n_samples; i++)
    {
      const double *own = run->samples[i].of;

      if (isnan (own[field])
          || fabs (own[field] - kl_run_get_sample (model->compared[0].run, own[KL_SAMPLE_T])[field])
                 > LINE_WIDTH * (MAX (high, 0) - MIN (low, 0)))
        return FALSE;
    }
  return run->status != KL_STEPPER_DIVERGED;
}

static KlMethodStyle
get_style (KlScheme scheme)
{
  KlMethodStyle style = styles[scheme.method];

  if (scheme.is_misscaled)
    return (KlMethodStyle){ _ ("Wrongly scaled step"), _ ("Wrong step"), KL_INK_ALERT, KL_DASH_SOLID };
  style.name = _ (kl_method_get_integrator (scheme.method)->title);
  style.brief_name = _ (style.brief_name);
  return style;
}

G_GNUC_PRINTF (2, 3)
static const char *
keep_text (KlComparisonRun *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return g_string_chunk_insert (self->strings, text);
}

static KlComparedMethod *
add_method (KlComparisonRun *self, KlScheme scheme, double step)
{
  KlComparedMethod *method = &self->compared[self->n_compared++];

  kl_comparison_add (self->comparison, scheme, step);
  *method = (KlComparedMethod){ &self->comparison->runs[self->comparison->n_runs - 1], get_style (scheme) };
  /* Translators: %s is a method, such as Heun. */
  method->readout = keep_text (self, _ ("%s error"), method->style.name);
  return method;
}

/* The styles of the methods are free here, since every shell is stepped by the same one. */
static void
add_shells (KlComparisonRun *self, KlScheme scheme)
{
  for (guint i = 0; i < G_N_ELEMENTS (shell_rates); i++)
    {
      int rate = shell_rates[i];
      KlComparedMethod *method = add_method (self, scheme, 1.0 / rate);
      static const KlMethod borrowed[][G_N_ELEMENTS (shell_rates)] = {
        { KL_METHOD_SEMI_IMPLICIT_EULER, KL_METHOD_BACKWARD_EULER, KL_METHOD_VELOCITY_VERLET },
        { KL_METHOD_HEUN, KL_METHOD_FORWARD_EULER, KL_METHOD_RK4 },
      };

      method->style = styles[borrowed[scheme.is_misscaled ? 1 : 0][i]];
      method->style.name = method->readout =
          keep_text (self,
                     scheme.is_misscaled
                         ? g_dngettext (GETTEXT_PACKAGE, "Wrong, %d a second", "Wrong, %d a second", rate)
                         : g_dngettext (GETTEXT_PACKAGE, "%d update a second", "%d updates a second", rate),
                     rate);
      method->style.brief_name =
          /* Translators: a wrongly scaled update, at this many updates a second. */
          keep_text (self, scheme.is_misscaled ? _ ("wrong %d/s") : _ ("%d/s"), rate);
      if (i == 1)
        self->chosen = method;
    }
}

static void
add_methods (KlComparisonRun *self, const KlParams *params)
{
  KlMethod chosen = kl_params_get_int (params, KL_INTEGRATORS_METHOD);
  gboolean is_alone = self->view >= KL_INTEGRATORS_VIEW_RULE;

  self->compared[self->n_compared++] =
      (KlComparedMethod){ &self->comparison->exact, get_style ((KlScheme){ KL_METHOD_REFERENCE }),
                          _ ("Exact range") };
  if (self->system->kind == KL_TEST_SYSTEM_SHELL)
    {
      KlScheme scheme = { chosen, kl_integrators_is_misscaled (params) };

      if (is_alone)
        self->chosen = add_method (self, scheme, 1.0 / shell_rates[1]);
      else
        add_shells (self, (KlScheme){ chosen });
      if (!is_alone && scheme.is_misscaled)
        add_shells (self, scheme);
      return;
    }

  for (KlMethod method = 0; method < KL_METHOD_REFERENCE; method++)
    if (method == chosen && (is_alone || self->view == KL_INTEGRATORS_VIEW_ENERGY))
      self->chosen = add_method (self, (KlScheme){ method }, params->value[KL_INTEGRATORS_DT]);
    else if (!is_alone && params->value[KL_INTEGRATORS_FIRST_SWITCH + method] != 0)
      add_method (self, (KlScheme){ method }, params->value[KL_INTEGRATORS_DT]);
}

/* Names scattered about one line would seem to belong to its neighbours, so they are joined into one label.
 */
static void
caption_traces (KlComparisonRun *self, KlSampleField field)
{
  g_autoptr (GString) joined = g_string_new (self->compared[0].style.brief_name);
  /* The velocity is mostly graphed against the position, so both must agree. */
  gboolean is_phase = field == kl_integrators_get_velocity_field (self);
  int n_covered = 0;

  for (KlComparedMethod *method = self->compared + 1; method < self->compared + self->n_compared; method++)
    if (field != KL_SAMPLE_LOG_ERROR && is_covered (self, method, field)
        && (!is_phase || is_covered (self, method, kl_integrators_get_position_field (self))))
      {
        g_string_append_printf (joined, ", %s", method->style.brief_name);
        n_covered++;
      }
    else
      method->captions[field] = method->style.brief_name;
  self->compared[0].captions[field] =
      n_covered > 2 ? _ ("Exact and the rest") : keep_text (self, "%s", joined->str);
}

static void
measure_slope (KlComparisonRun *self, KlScheme scheme)
{
  KlSlope *slope = &self->slopes[self->n_slopes++];

  *slope = (KlSlope){ scheme, get_style (scheme), kl_convergence_measure (self->comparison, scheme) };

  double measured = round (slope->convergence.slope * 100) / 100;
  g_autofree char *figures = kl_number_format (measured, fabs (measured) < 0.1 ? 1
                                                         : fabs (measured) < 1 ? 2
                                                                               : 3);

  slope->slope = slope->convergence.is_exact ? _ ("exact")
                 : isnan (measured)          ? _ ("diverges")
                                             : keep_text (self, "%s", figures);
  slope->caption = keep_text (self, "%s %s", slope->style.brief_name, slope->slope);
  /* Translators: %s is a method; the slope is that of its line on the graph. */
  slope->readout = keep_text (self, _ ("%s slope"), slope->style.name);
}

/* The table beside the picture holds what the view's graphs show. */
static int
name_columns (KlComparisonRun *self)
{
  static const KlColumn fields[KL_N_SAMPLE_FIELDS] = {
    [KL_SAMPLE_X] = { "x", N_ ("%s: x"), KL_KIND_LENGTH },
    [KL_SAMPLE_Y] = { "y", N_ ("%s: y"), KL_KIND_LENGTH },
    [KL_SAMPLE_VX] = { "v", N_ ("%s: v"), KL_KIND_SPEED },
    [KL_SAMPLE_VY] = { "vy", N_ ("%s: vertical velocity"), KL_KIND_SPEED },
    [KL_SAMPLE_KINETIC] = { "kinetic", N_ ("%s: kinetic"), KL_KIND_ENERGY },
    [KL_SAMPLE_POTENTIAL] = { "potential", N_ ("%s: potential"), KL_KIND_ENERGY },
    [KL_SAMPLE_ENERGY] = { "energy", N_ ("%s: energy"), KL_KIND_ENERGY },
    [KL_SAMPLE_LOST] = { "lost", N_ ("%s: lost"), KL_KIND_ENERGY },
    /* Translators: %s is a method; the energy that it has made from nothing. */
    [KL_SAMPLE_MADE] = { "made", N_ ("%s: made"), KL_KIND_ENERGY },
    [KL_SAMPLE_ERROR] = { "error", N_ ("%s: error"), KL_KIND_LENGTH },
  };
  static const KlSampleField line[] = { KL_SAMPLE_X, KL_SAMPLE_VX, KL_SAMPLE_ENERGY, KL_SAMPLE_ERROR },
                             plane[] = { KL_SAMPLE_X, KL_SAMPLE_Y, KL_SAMPLE_VY, KL_SAMPLE_ENERGY,
                                         KL_SAMPLE_ERROR },
                             no_energy[] = { KL_SAMPLE_X, KL_SAMPLE_VX, KL_SAMPLE_ERROR },
                             energy[] = { KL_SAMPLE_KINETIC, KL_SAMPLE_POTENTIAL, KL_SAMPLE_LOST,
                                          KL_SAMPLE_MADE };
  gboolean is_energy = self->view == KL_INTEGRATORS_VIEW_ENERGY,
           is_plane = kl_test_system_count_axes (self->system) == 2;
  int count = 0;

  self->tabulated = is_energy ? energy : is_plane ? plane : line;
  self->n_tabulated = is_plane && !is_energy ? G_N_ELEMENTS (plane) : G_N_ELEMENTS (line);
  if (!kl_test_system_has_energy (self->system))
    {
      self->tabulated = no_energy;
      self->n_tabulated = G_N_ELEMENTS (no_energy);
    }
  self->columns[count++] = (KlColumn){ "t", N_ ("Time"), KL_KIND_TIME };
  for (int f = 0; f < self->n_tabulated; f++)
    for (int i = 0; i < self->n_compared; i++)
      {
        const KlColumn *field = &fields[self->tabulated[f]];
        const KlComparedMethod *method = &self->compared[i];
        KlScheme scheme = method->run->scheme;
        const char *owner =
            self->system->kind == KL_TEST_SYSTEM_SHELL && i > 0
                ? keep_text (self, "%s%.0f", scheme.is_misscaled ? "wrong" : "rate", 1 / method->run->step)
                : kl_method_get_integrator (scheme.method)->name;

        self->columns[count++] = (KlColumn){ keep_text (self, "%s.%s", owner, field->name),
                                             keep_text (self, _ (field->label), method->style.brief_name),
                                             field->kind, .may_be_missing = TRUE };
      }
  return count;
}

/* Every run is already recorded, so the state is only the time. */
static KlProgress
advance (gconstpointer model, gpointer state, double t, double *dt)
{
  *(double *) state = t + *dt;
  return KL_MOTION_GOES_ON;
}

static void
measure (gconstpointer model, gconstpointer state, double t, double *row)
{
  const KlComparisonRun *self = model;

  for (int i = 0; i < self->n_compared; i++)
    {
      const KlRun *run = self->compared[i].run;
      const double *sample = kl_run_get_sample (run, t);

      for (int f = 0; f < self->n_tabulated; f++)
        row[1 + f * self->n_compared + i] = kl_run_has_diverged (run, t) ? NAN : sample[self->tabulated[f]];
    }
}

static void
free_model (gpointer model)
{
  KlComparisonRun *self = model;

  kl_comparison_free (self->comparison);
  g_clear_pointer (&self->formula, kl_math_free);
  kl_pool_free (self->pool);
  g_string_chunk_free (self->strings);
  g_free (self);
}

static KlComparison *
new_comparison (const KlParams *params, GError **error)
{
  KlTestSystem system;

  if (!kl_integrators_read_test_system (params, params->value[KL_INTEGRATORS_AIR] != 0, &system, error))
    return NULL;

  double end = kl_test_system_find_end (&system);
  const char *objection = NULL;

  if (system.kind == KL_TEST_SYSTEM_SHELL && !(end >= 1 && end <= LONGEST_FLIGHT))
    objection = _ ("To be shown in real time, the shell must stay up for between 1 s and 5 minutes.");
  else if (system.kind == KL_TEST_SYSTEM_THROW && !(end > 0 && isfinite (end)))
    objection =
        _ ("The run lasts until the ball comes down to zero height, so it must start above that or be "
           "thrown upward, and it must fall.");
  if (objection != NULL)
    {
      g_set_error_literal (error, KL_ERROR, KL_ERROR_RANGE, objection);
      return NULL;
    }
  /* A coarsely stepped shell may land well after the true one. */
  if (system.kind == KL_TEST_SYSTEM_SHELL)
    return kl_comparison_new (&system, ceil (1.05 * end + 5), SHELL_TICK, error);
  return kl_comparison_new (&system, isfinite (end) ? end : params->value[KL_INTEGRATORS_DURATION],
                            params->value[KL_INTEGRATORS_DT], error);
}

static double
get_last_time (const KlComparisonRun *self)
{
  double last = 0;

  if (self->system->kind != KL_TEST_SYSTEM_SHELL)
    return self->comparison->duration;
  for (int i = 0; i < self->n_compared; i++)
    last = MAX (last, kl_run_get_last (self->compared[i].run)[KL_SAMPLE_T]);
  return last;
}

static gboolean
has_corner (const KlExpr *tree)
{
  return tree != NULL && tree->variables != 0
         && (tree->kind == KL_EXPR_ABS || has_corner (tree->a) || has_corner (tree->b));
}

static void
add_formula (KlComparisonRun *self, const char *text)
{
  const KlExpr *tree = kl_typed_force_read (self->pool, text, NULL, NULL);

  self->formula = kl_typed_force_write (tree);
  self->has_corner = has_corner (tree);
}

gboolean
kl_integrators_build (const KlParams *params, KlMotion *motion, GError **error)
{
  KlComparison *comparison = new_comparison (params, error);

  if (comparison == NULL)
    return FALSE;

  KlComparisonRun *self = g_new0 (KlComparisonRun, 1);
  gboolean is_shell = comparison->system.kind == KL_TEST_SYSTEM_SHELL;

  self->view = kl_params_get_int (params, KL_INTEGRATORS_VIEW);
  self->comparison = comparison;
  self->system = &comparison->system;
  self->pool = kl_pool_new ();
  self->strings = g_string_chunk_new (1024);
  if (self->system->kind == KL_TEST_SYSTEM_CUSTOM)
    add_formula (self, params->text[KL_INTEGRATORS_FORMULA]);
  self->lacks_asked_energy =
      self->view == KL_INTEGRATORS_VIEW_ENERGY && !kl_test_system_has_energy (self->system);
  if (self->lacks_asked_energy)
    self->view = KL_INTEGRATORS_VIEW_MOTION;
  add_methods (self, params);
  caption_traces (self, kl_integrators_get_position_field (self));
  caption_traces (self, kl_integrators_get_velocity_field (self));
  caption_traces (self, self->view == KL_INTEGRATORS_VIEW_ENERGY ? KL_SAMPLE_MADE : KL_SAMPLE_ENERGY);
  caption_traces (self, KL_SAMPLE_LOG_ERROR);
  if (self->chosen != NULL)
    {
      self->rule = kl_update_rule_get (self->pool, self->chosen->run->scheme);
      self->energy_title = keep_text (self, _ ("Energy by kind: %s"), self->chosen->style.name);
    }
  for (KlMethod method = 0; self->view == KL_INTEGRATORS_VIEW_CONVERGENCE && method < KL_METHOD_REFERENCE;
       method++)
    if (params->value[KL_INTEGRATORS_FIRST_SWITCH + method] != 0)
      measure_slope (self, (KlScheme){ method });
  if (self->view == KL_INTEGRATORS_VIEW_CONVERGENCE && kl_integrators_is_misscaled (params))
    measure_slope (self, (KlScheme){ .is_misscaled = TRUE });
  for (int i = 0; i < self->system->n_accelerations; i++)
    self->table_times[i] = i * self->system->interval;

  *motion = (KlMotion){
    .columns = self->columns,
    .n_columns = name_columns (self),
    .state_size = sizeof (double),
    .step = !is_shell                                ? params->value[KL_INTEGRATORS_DT]
            : self->view >= KL_INTEGRATORS_VIEW_RULE ? self->chosen->run->step
                                                     : SHELL_TICK,
    .end = get_last_time (self),
    .ends = TRUE,
    .keeps_real_time = is_shell,
    .advance = advance,
    .measure = measure,
    .model = self,
    .free_model = free_model,
  };
  return TRUE;
}
