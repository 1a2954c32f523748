#include <stdio.h>

#include "cli/command.h"
#include "lessons/registry.h"
#include "physics/motion/clock.h"
#include "physics/units/number-format.h"

#define MAX_STEPS 1e8

typedef struct
{
  KlMotion motion;
  double every; /* 0 for each step */
  double scales[KL_MAX_COLUMNS];
} Run;

static gboolean
read_params (const KlLesson *lesson, char **arguments, KlParams *params, GError **error)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);

  for (; *arguments != NULL; arguments++)
    {
      const char *name = *arguments, *value = kl_cli_split_assignment (*arguments, error);
      int param = kl_params_find (params, name);

      if (value == NULL)
        return FALSE;
      if (param == KL_NO_PARAM || (params->table[param].flags & KL_PARAM_WINDOW_ONLY))
        return kl_fail (error, KL_ERROR_UNKNOWN_NAME,
                        _ ("“%s” is not a parameter of %s. “kinelab-cli list %s” shows them."), name,
                        lesson->id, lesson->id);
      if (kl_params_was_typed (params, param) ? !kl_fail (error, KL_ERROR_SYNTAX, _ ("This is given twice."))
                                              : !kl_params_read (params, param, value, notes, error))
        return kl_blame (name, error);
    }
  kl_cli_print_notes (notes);
  return TRUE;
}

static gboolean
build_motion (char **arguments, const KlRunOptions *options, KlMotion *motion, GError **error)
{
  if (arguments[0] == NULL)
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("A lesson is needed. “kinelab-cli list” shows them."));

  const KlLesson *lesson = kl_lessons_find (arguments[0], error);
  if (lesson == NULL)
    return FALSE;
  if (lesson->simulate == NULL)
    return kl_fail (error, KL_ERROR_RANGE, _ ("The lesson %s has nothing to simulate."), lesson->id);
  if (isfinite (options->until) && options->until / options->step > MAX_STEPS)
    return kl_fail (error, KL_ERROR_LIMIT,
                    _ ("A run can have at most 10⁸ steps. Lengthen --dt or shorten --until."));

  g_autoptr (KlParams) params = kl_params_new_neutral (lesson->params, lesson->n_params);
  if (!read_params (lesson, arguments + 1, params, error)
      || !lesson->simulate (params, options, motion, error))
    return FALSE;

  motion->step = options->step;
  motion->end = MIN (motion->end, options->until);
  return motion->ends || isfinite (motion->end)
         || kl_fail (error, KL_ERROR_RANGE, _ ("This run never ends. Say when to stop with --until."));
}

static void
print_header (Run *run)
{
  for (int i = 0; i < run->motion.n_columns; i++)
    {
      const KlColumn *column = &run->motion.columns[i];
      KlUnit unit = kl_kind_get_unit (column->kind, KL_UNITS_SI);
      g_autofree char *symbol = kl_unit_to_ascii (&unit);

      run->scales[i] = kl_kind_get_scale (column->kind, KL_UNITS_SI);
      if (column->label != NULL)
        printf (symbol[0] != '\0' ? "%s%s (%s)" : "%s%s%s", i > 0 ? "," : "", column->name, symbol);
    }
  putchar ('\n');
}

static gboolean
print_row (const Run *run, gconstpointer state, double t)
{
  double row[KL_MAX_COLUMNS];
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  if (!kl_motion_measure (&run->motion, state, t, row))
    return FALSE;
  /* Three steps of 0.1 s are written as 0.3 s, and an angle is spared the rounding of its way through
   * radians. */
  for (int i = 0; i < run->motion.n_columns; i++)
    if (run->motion.columns[i].label != NULL)
      printf ("%s%s", i > 0 ? "," : "",
              i == 0 || run->scales[i] != 1
                  ? g_ascii_formatd (text, sizeof text, "%.15g", row[i] / run->scales[i])
                  : kl_number_to_ascii (row[i], text));
  putchar ('\n');
  return TRUE;
}

/* Rows that fall inside a step come from a copy, so that asking for them does not change the run. */
static gboolean
print_rows_within (const Run *run, gconstpointer before, gpointer scratch, double from, double to,
                   gint64 *next_row)
{
  for (; (double) *next_row * run->every < to - 1e-7 * MIN (run->motion.step, run->every) && !ferror (stdout);
       (*next_row)++)
    {
      double t = (double) *next_row * run->every, dt = t - from;

      memcpy (scratch, before, run->motion.state_size);
      if (dt > 1e-7 * MIN (run->motion.step, run->every)
          && run->motion.advance (run->motion.model, scratch, from, &dt) == KL_MOTION_DIVERGED)
        return FALSE;
      if (!print_row (run, scratch, t))
        return FALSE;
    }
  return TRUE;
}

static KlExit
stream (Run *run)
{
  const KlMotion *motion = &run->motion;
  g_autofree guint8 *states = g_malloc0 (3 * motion->state_size);
  gpointer state = states, before = states + motion->state_size, scratch = states + 2 * motion->state_size;
  KlProgress progress = KL_MOTION_GOES_ON;
  double t = 0;
  gint64 next_row = 1, index = 0;

  print_header (run);
  motion->start (motion->model, state);
  if (!print_row (run, state, 0))
    progress = KL_MOTION_DIVERGED;
  for (; progress == KL_MOTION_GOES_ON && (double) index < MAX_STEPS && (double) next_row < MAX_STEPS
         && !ferror (stdout);
       index++)
    {
      double from = t;

      if (run->every > 0 && (double) next_row * run->every < from + 2 * motion->step)
        memcpy (before, state, motion->state_size);
      progress = kl_motion_take_step (motion, state, index, &t);
      if (progress == KL_MOTION_DIVERGED || t == from)
        break;
      if ((run->every > 0 && !print_rows_within (run, before, scratch, from, t, &next_row))
          || ((run->every == 0 || progress == KL_MOTION_ENDED) && !print_row (run, state, t)))
        progress = KL_MOTION_DIVERGED;
    }
  if (progress == KL_MOTION_ENDED || ferror (stdout))
    return KL_EXIT_DONE;

  g_autofree char *cause = motion->dup_cause != NULL ? motion->dup_cause (motion->model, state) : NULL;
  g_autofree char *when = kl_kind_format_short (KL_KIND_TIME, t, (KlNotation){ KL_UNITS_SI, 6 });
  g_autofree char *message =
      g_strdup_printf (progress == KL_MOTION_DIVERGED
                           ? _ ("The run diverged at %s: its numbers grew beyond all bounds. Try a shorter "
                                "step or another method.")
                           : _ ("The run had not ended at %s, after the 10⁸ steps that it may take."),
                       when);
  kl_cli_complain (cause != NULL ? cause : message);
  return KL_EXIT_NO_RESULT;
}

static KlExit
run_command (char **argv, GError **error)
{
  g_autofree char *method = NULL, *step = NULL, *until = NULL, *every = NULL;
  const GOptionEntry entries[] = {
    { "method", 0, 0, G_OPTION_ARG_FILENAME, &method, N_ ("Use exactly this integrator"), N_ ("METHOD") },
    { "dt", 0, 0, G_OPTION_ARG_FILENAME, &step, N_ ("The step; 1/240 s if left out"), N_ ("TIME") },
    { "until", 0, 0, G_OPTION_ARG_FILENAME, &until, N_ ("When to stop"), N_ ("TIME") },
    { "every", 0, 0, G_OPTION_ARG_FILENAME, &every, N_ ("The time between rows; one step if left out"),
      N_ ("TIME") },
    { NULL },
  };
  g_auto (GStrv) arguments = kl_cli_parse (&kl_simulate_command.usage, entries, argv, error);
  KlRunOptions options = { method != NULL, KL_METHOD_REFERENCE, KL_DEFAULT_STEP, INFINITY };
  Run run = { 0 };
  KlExit status = KL_EXIT_BAD_INPUT;

  if (arguments != NULL && (method == NULL || kl_method_parse (method, &options.method, error))
      && kl_cli_read_time ("--dt", step, KL_RANGE_POSITIVE, &options.step, error)
      && kl_cli_read_time ("--until", until, KL_RANGE_POSITIVE, &options.until, error)
      && kl_cli_read_time ("--every", every, KL_RANGE_POSITIVE, &run.every, error)
      && (run.every == 0 || run.every >= options.step / 1000
          || kl_fail (error, KL_ERROR_LIMIT, _ ("--every can be no shorter than a thousandth of the step.")))
      && build_motion (arguments, &options, &run.motion, error))
    status = stream (&run);
  else if (g_error_matches (*error, KL_ERROR, KL_ERROR_IMPOSSIBLE))
    status = KL_EXIT_NO_RESULT;
  kl_motion_clear (&run.motion);
  return status;
}

const KlCliCommand kl_simulate_command = {
  { "simulate", "LESSON NAME=VALUE…", N_ ("Run a lesson’s motion and print it as CSV"),
    "simulate projectile v0=22 angle=30 y0=15 --every 0.5\nsimulate integrators system=spring k=1 x0=1 "
    "--method heun --dt 0.1 --until 2" },
  run_command,
};
