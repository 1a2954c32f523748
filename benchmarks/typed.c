/* Prints the processor seconds of the same work on a typed acceleration and on the built-in system that it
 * spells out. They take turns, and each keeps its best, since a machine's speed drifts. */
#include "cpu-time.h"
#include "lessons/registry.h"
#include "workspace/lesson/scene-text.h"

#define N_TRIES 15
#define N_STEPS 50000

static double
time_steps (const KlLesson *lesson, const char *const *settings, KlMethod first, KlMethod last)
{
  g_autoptr (KlParams) params = kl_params_new_neutral (lesson->params, lesson->n_params);
  g_autoptr (GError) error = NULL;

  for (; *settings != NULL; settings += 2)
    if (!kl_params_read (params, kl_params_find (params, settings[0]), settings[1], NULL, &error))
      g_error ("%s", error->message);

  double started = kl_get_cpu_time ();
  for (KlMethod method = first; method <= last; method++)
    {
      g_auto (KlMotion) motion = { 0 };
      double t;

      if (!lesson->simulate (params, &(KlRunOptions){ TRUE, method, 1, INFINITY }, &motion, &error))
        g_error ("%s", error->message);

      g_autofree gpointer state = g_malloc0 (motion.state_size);
      motion.start (motion.model, state);
      for (int i = 0; i < N_STEPS; i++)
        if (kl_motion_take_step (&motion, state, i, &t) != KL_MOTION_GOES_ON)
          g_error ("The run ended early");
    }
  return kl_get_cpu_time () - started;
}

static void
report_steps (const char *name, const char *const *typed, const char *const *built_in, KlMethod first,
              KlMethod last)
{
  const KlLesson *lesson = kl_lessons_find ("integrators", NULL);
  double ours = INFINITY, theirs = INFINITY;

  for (int i = 0; i < N_TRIES; i++)
    {
      ours = fmin (ours, time_steps (lesson, typed, first, last));
      theirs = fmin (theirs, time_steps (lesson, built_in, first, last));
    }
  g_print ("%s\t%g\t%g\n", name, ours, theirs);
}

static double
time_edit (const char *settings)
{
  const KlLesson *lesson = kl_lessons_find ("integrators", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (KlParams) params = kl_scene_read (lesson, settings, &error);
  double started = kl_get_cpu_time ();
  g_autoptr (KlRecording) recording = params != NULL ? kl_recording_new (lesson, params, &error) : NULL;

  if (recording == NULL)
    g_error ("%s: %s", settings, error->message);
  return kl_get_cpu_time () - started;
}

static void
report_edit (const char *name, const char *typed, const char *built_in)
{
  double ours = INFINITY, theirs = INFINITY;

  for (int i = 0; i < N_TRIES; i++)
    {
      ours = fmin (ours, time_edit (typed));
      theirs = fmin (theirs, time_edit (built_in));
    }
  g_print ("%s\t%g\t%g\n", name, ours, theirs);
}

int
main (void)
{
  static const char *const spring[] = { "system", "spring", "k", "4", "x0", "1", NULL };
  static const char *const typed_spring[] = { "system", "custom", "a", "-4x", "x0", "1", NULL };
  static const char *const driven[] = { "system", "custom", "a", "-4x - 0.2v + cos t", "x0", "1", NULL };
  static const char *const pendulum[] = { "system", "pendulum", "angle", "1 rad", NULL };
  static const char *const typed_pendulum[] = { "system", "custom", "a", "-g sin x", "x0", "1", NULL };

  report_steps ("a spring, by all six methods", typed_spring, spring, 0, KL_METHOD_RK4);
  report_steps ("a driven spring by RK4, beside a plain one", driven, spring, KL_METHOD_RK4, KL_METHOD_RK4);
  report_steps ("a pendulum's reference", typed_pendulum, pendulum, KL_METHOD_REFERENCE, KL_METHOD_REFERENCE);
  report_steps ("a spring's reference, beside a closed form", typed_spring, spring, KL_METHOD_REFERENCE,
                KL_METHOD_REFERENCE);
  report_edit ("a pendulum, built for the window", "system = custom; a = -g sin x; x0 = 1; dt = 0.04",
               "system = pendulum; L = 1; angle = 1 rad");
  return 0;
}
