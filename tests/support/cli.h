/* Runs the real kinelab-cli. Arguments are one string, quoted as for a shell. */
#pragma once

#include <json-glib/json-glib.h>

typedef struct
{
  int status;
  char *output, *errors;
} KlTestRun;

KlTestRun kl_test_run_cli (const char *arguments);
KlTestRun kl_test_run_format (const char *format, ...) G_GNUC_PRINTF (1, 2);
void kl_test_run_clear (KlTestRun *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KlTestRun, kl_test_run_clear)

/* Asserts the status, and that standard error holds @part. */
void kl_test_assert_refused (const char *arguments, int status, const char *part);
/* Adds --json, and asserts the status. */
JsonObject *kl_test_run_json (const char *arguments, int status);

/* Asserts that solving @problem for @name has @count solutions, and the value in number @index. */
void kl_test_assert_finds (const char *problem, const char *name, guint index, guint count, double expected,
                           double tolerance);

/* One CSV column of a run that succeeded, by its name without the unit, as an array of doubles. */
GArray *kl_test_new_column (const KlTestRun *run, const char *name);
double kl_test_get_last (const KlTestRun *run, const char *name);
double kl_test_get_least (const KlTestRun *run, const char *name);
double kl_test_get_most (const KlTestRun *run, const char *name);
