/* Prints the processor seconds for which a convergence plot holds the window up: for each system's example,
 * and for the heaviest runs that the limits allow. */
#include "cpu-time.h"
#include "lessons/registry.h"
#include "workspace/lesson/scene-text.h"

#define N_TRIES 5

static void
report (const char *name, const char *settings)
{
  const KlLesson *lesson = kl_lessons_find ("integrators", NULL);
  g_autofree char *all = g_strconcat (settings, "; view = convergence", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (KlParams) params = kl_scene_read (lesson, all, &error);
  double least = INFINITY;

  for (int i = 0; i < N_TRIES; i++)
    {
      double started = kl_get_cpu_time ();
      g_autoptr (KlRecording) recording = params != NULL ? kl_recording_new (lesson, params, &error) : NULL;

      if (recording == NULL)
        g_error ("%s: %s", settings, error->message);
      least = fmin (least, kl_get_cpu_time () - started);
    }
  g_print ("%s\t%g\n", name, least);
}

int
main (void)
{
  static const char *const examples[] = { "system = throw",  "system = spring",
                                          "system = table",  "system = pendulum",
                                          "system = bounce", "system = orbit",
                                          "system = custom", "system = shell; air = yes; wrong_step = yes" };
  static const char *const heaviest[] = {
    "system = spring; dt = 0.001; duration = 20",
    "system = pendulum; L = 1; angle = 120; dt = 0.03; duration = 600",
    "system = pendulum; m = 1; b = 1000; dt = 0.001; duration = 20",
    "system = bounce; restitution = 1; dt = 0.005; duration = 100",
    "system = orbit; x0 = 1; g = 1; v0 = 0.3; dt = 0.03; duration = 600",
    "system = custom; a = -9.8 sin x; x0 = 2; dt = 0.03; duration = 600",
    "system = custom; a = -x - 30000v; dt = 0.001; duration = 20",
  };

  for (guint i = 0; i < G_N_ELEMENTS (examples); i++)
    report ("example", examples[i]);
  for (guint i = 0; i < G_N_ELEMENTS (heaviest); i++)
    report ("heaviest", heaviest[i]);
  return 0;
}
