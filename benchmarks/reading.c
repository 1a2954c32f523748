/* "reading TEXT…" prints the processor seconds that it takes to read each problem. Each is the first in a
 * process of its own, so its time includes loading the cues and the models. */
#include <sys/wait.h>
#include <unistd.h>

#include "cpu-time.h"
#include "workspace/reading/reading.h"

static void
time_reading (const char *text)
{
  g_autoptr (GError) error = NULL;
  double started = kl_get_cpu_time ();
  g_autoptr (KlProblemReading) reading = kl_problem_reading_new (text, NULL, &error);

  if (reading == NULL)
    g_error ("%s", error->message);
  g_print ("problem\t%g\n", kl_get_cpu_time () - started);
}

int
main (int argc, char **argv)
{
  for (int i = 1; i < argc; i++)
    {
      pid_t child = fork ();
      int status;

      if (child == 0)
        {
          time_reading (argv[i]);
          return 0;
        }
      if (child < 0 || waitpid (child, &status, 0) < 0 || status != 0)
        g_error ("Problem %d was not read.", i);
    }
  return 0;
}
