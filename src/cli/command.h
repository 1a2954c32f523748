/* What the commands share: exit statuses, option parsing and JSON. */
#pragma once

#include <glib/gi18n-lib.h>
#include <json-glib/json-glib.h>

#include "physics/error.h"
#include "physics/solve/model.h"
#include "physics/units/quantity.h"
#include "physics/units/range.h"

typedef enum
{
  KL_EXIT_DONE = 0,
  KL_EXIT_BAD_INPUT = 2,
  KL_EXIT_NO_RESULT = 3,
} KlExit;

/* As kl_fail (), for a command's own function. */
#define kl_cli_refuse(error, code, ...)                                                                      \
  (g_set_error ((error), KL_ERROR, (code), __VA_ARGS__), KL_EXIT_BAD_INPUT)

typedef struct
{
  const char *name;
  const char *arguments;
  const char *summary;  /* untranslated */
  const char *examples; /* one a line, without the program's name */
  gboolean takes_files; /* its arguments stay the bytes that they are */
} KlUsage;

typedef struct
{
  KlUsage usage;
  /* @argv starts at the command's name. @error, which is never NULL, is printed for it. */
  KlExit (*run) (char **argv, GError **error);
} KlCliCommand;

extern const KlCliCommand kl_convert_command, kl_solve_command, kl_check_command, kl_run_command,
    kl_read_command, kl_simulate_command, kl_render_command, kl_worksheet_command, kl_mark_command,
    kl_slides_command, kl_list_command;

/* Returns the arguments that are not options, as UTF-8 unless it takes files; "-5 m" is one of those. Prints
 * the help and exits for --help. */
GStrv kl_cli_parse (const KlUsage *usage, const GOptionEntry *options, char **argv, GError **error);
/* As UTF-8. What is valid UTF-8 already is taken as such, even in the C locale. */
char *kl_cli_dup_text (const char *bytes, GError **error);
void kl_cli_print_examples (const KlUsage *usage, GString *text);
/* Leaves @time alone where the option is not given. */
gboolean kl_cli_read_time (const char *option, const char *text, KlRange range, double *time, GError **error);
/* Splits NAME=VALUE in place, and returns the value. */
const char *kl_cli_split_assignment (char *argument, GError **error);

/* Writes UTF-8 whatever the locale, with plain spaces. */
void kl_cli_print (const char *format, ...) G_GNUC_PRINTF (1, 2);
void kl_cli_complain (const char *message);
void kl_cli_print_notes (const GPtrArray *notes);
/* For a KlJob. It writes a percentage only to a terminal, and kl_cli_end_progress () rubs that out. */
void kl_cli_show_progress (double share, gpointer data);
void kl_cli_end_progress (void);

/* With its uncertainty, where it has one. */
JsonObject *kl_json_new_conversion (const KlConversion *conversion);
/* In the kind's base unit. */
JsonObject *kl_json_new_base_quantity (double si, KlKind kind);
JsonArray *kl_json_new_strings (const GPtrArray *strings);
JsonArray *kl_json_new_names (const KlModel *model, KlMask quantities);
/* The keys "assumed", "inferred" and, where the model has an axis to choose, "positive". */
void kl_json_add_interpretation (JsonObject *reply, const KlModel *model, KlAxis axis, KlMask assumed,
                                 KlMask inferred);
/* Appends each KlWorkingStep of @working, which belongs to the @solution counted from 0. */
void kl_json_add_steps (JsonArray *steps, const GPtrArray *working, guint solution);
void kl_json_add_text (JsonObject *object, const char *key, const char *text);
void kl_json_print (JsonObject *object);
