#include <glib-unix.h>

#include "app/application.h"
#include "workspace/files/installation.h"

/* Quitting lets each autosave write its last changes. A second signal ends the program at once. */
static gboolean
terminate (gpointer is_terminated)
{
  *(gboolean *) is_terminated = TRUE;
  g_application_quit (g_application_get_default ());
  return G_SOURCE_REMOVE;
}

static void
catch_termination (GApplication *application, gboolean *is_terminated)
{
  g_unix_signal_add (SIGTERM, terminate, is_terminated);
}

int
main (int argc, char **argv)
{
  gboolean is_terminated = FALSE;

  kl_installation_set_locale ();
  g_set_application_name ("Kinelab");

  g_autoptr (GApplication) application = kl_application_new ();
  g_signal_connect (application, "startup", G_CALLBACK (catch_termination), &is_terminated);

  int status = g_application_run (application, argc, argv);
  if (is_terminated)
    raise (SIGTERM);
  return status;
}
