/* Prints the processor seconds that it takes to solve a sheet of ten stages that all rest on one unknown.
 * Each stage starts at the velocity with which the last one ended, and only the whole distance is known. */
#include <math.h>

#include "cpu-time.h"
#include "physics/sheet/sheet.h"

#define N_STAGES 10
#define N_TRIES 5

/* From 3 m/s, ten stages of 2 s at 0.5 m/s² cover 3 × 20 + ½ × 0.5 × 20² = 160 m. */
static const struct
{
  const char *name, *unit, *start, *givens;
  double expected;
} unknowns[] = {
  { "the first velocity", "m/s", "q", "a = 0.5; t = 2", 3 },
  { "the acceleration", "m/s^2", "3", "a = q; t = 2", 0.5 },
  { "the time", "s", "3", "a = 0.5; t = q", 2 },
};

static char *
dup_sheet (const char *unit, const char *start, const char *givens)
{
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "q = ? %s\nleg1: kinematics v0 = %s; %s\n", unit, start, givens);
  for (int i = 2; i <= N_STAGES; i++)
    g_string_append_printf (text, "leg%d: kinematics v0 = leg%d.v; %s\n", i, i - 1, givens);
  for (int i = 1; i <= N_STAGES; i++)
    g_string_append_printf (text, "leg%d.dx %s ", i, i < N_STAGES ? "+" : "= 160 m");
  return g_string_free (text, FALSE);
}

static double
time_sheet (const char *text, double expected)
{
  g_autoptr (GError) error = NULL;
  double started = kl_get_cpu_time ();
  g_autoptr (KlSheet) sheet = kl_sheet_run (text, NULL, &error);
  double taken = kl_get_cpu_time () - started;
  KlValue found;

  if (sheet == NULL || !kl_sheet_look_up (sheet, "q", &found, &error))
    g_error ("%s", error->message);
  if (fabs (found.si - expected) > 1e-9)
    g_error ("The unknown is %g, and not %g.", found.si, expected);
  return taken;
}

int
main (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (unknowns); i++)
    {
      g_autofree char *text = dup_sheet (unknowns[i].unit, unknowns[i].start, unknowns[i].givens);
      double least = INFINITY;

      for (int try = 0; try < N_TRIES; try++)
        least = fmin (least, time_sheet (text, unknowns[i].expected));
      g_print ("%s\t%g\n", unknowns[i].name, least);
    }
  return 0;
}
