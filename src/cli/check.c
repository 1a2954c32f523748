#include "physics/check/check.h"

#include "cli/check-working.h"
#include "cli/command.h"
#include "cli/read-problem.h"
#include "cli/solve-symbols.h"

static const KlWording wording = { { KL_UNITS_SI, 4 }, FALSE };

static gboolean
read_tolerance (const char *text, double *tolerance, GError **error)
{
  KlValue value = { .si = KL_USUAL_TOLERANCE };

  if (text != NULL && !kl_quantity_read (text, KL_KIND_NUMBER, NULL, &value, NULL, error))
    return kl_blame ("--tolerance", error);
  *tolerance = value.si;
  return (value.si >= 0 && value.si < 1)
         || kl_fail (error, KL_ERROR_RANGE,
                     _ ("--tolerance must be at least 0 and below 100%%, as in --tolerance 2%%."));
}

static void
print_json (const KlAnswerKey *key, const KlCheck *check, KlKind kind, const GPtrArray *notes)
{
  g_autoptr (JsonObject) reply = json_object_new ();

  if (check != NULL)
    {
      kl_json_add_text (reply, "verdict", kl_verdict_get_name (check->verdict));
      json_object_set_array_member (reply, "mistakes", kl_json_new_slips (check->mistakes));
      if (key->symbolic != NULL)
        json_object_set_object_member (
            reply, "formulas", kl_json_new_formulas (key->symbolic, check->solution, KL_BIT (key->quantity)));
      else
        json_object_set_object_member (reply, "expected", kl_json_new_base_quantity (check->expected, kind));
      kl_json_add_interpretation (reply, key->problem->model, key->axis, key->assumed, key->inferred);
    }
  kl_json_add_text (reply, "message", check != NULL ? check->message : key->message);
  kl_json_add_text (reply, "outcome", kl_outcome_get_name (key->outcome));
  json_object_set_array_member (reply, "notes", kl_json_new_strings (notes));
  kl_json_print (reply);
}

static void
print_text (const KlAnswerKey *key, const KlCheck *check, const GPtrArray *notes)
{
  if (check == NULL)
    kl_cli_complain (key->message);
  else if (check->mistakes != 0)
    kl_cli_print ("%s: %s\n%s\n", _ ("Not yet"), check->title, check->message);
  else
    kl_cli_print ("%s\n%s\n", check->title, check->message);
  if (key->assumptions != NULL)
    kl_cli_print ("%s\n", key->assumptions);
  kl_cli_print_notes (notes);
}

/* Splits the one NAME=VALUE of --answer, and returns the value. */
static const char *
read_answer (char **answers, const KlModel *model, int *quantity, GError **error)
{
  if (answers == NULL || answers[1] != NULL)
    return kl_fail_null (error, KL_ERROR_SYNTAX,
                         _ ("Give one answer to check, as in --answer \"x=26.5 m\"."));
  g_autofree char *bytes = answers[0];
  if ((answers[0] = kl_cli_dup_text (bytes, error)) == NULL)
    return NULL;

  const char *text = kl_cli_split_assignment (answers[0], error);
  return text != NULL && kl_model_require_quantity (model, answers[0], quantity, error) ? text : NULL;
}

static KlExit
run (char **argv, GError **error)
{
  gboolean as_json = FALSE;
  g_auto (GStrv) answers = NULL;
  g_autofree char *tolerance_text = NULL, *working = NULL, *wanted = NULL;
  const GOptionEntry options[] = {
    { "answer", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &answers, N_ ("Your answer, in any unit"),
      N_ ("NAME=VALUE") },
    { "working", 0, 0, G_OPTION_ARG_FILENAME, &working, N_ ("Your lines of working, or - for standard input"),
      N_ ("FILE") },
    { "find", 0, 0, G_OPTION_ARG_FILENAME, &wanted, N_ ("What the working is to find"), N_ ("NAME") },
    /* xgettext:no-c-format */
    { "tolerance", 0, 0, G_OPTION_ARG_FILENAME, &tolerance_text,
      N_ ("How near counts as correct (default: 1%)"), N_ ("SHARE") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print JSON, with the right answer") },
    { NULL },
  };
  g_auto (GStrv) arguments = kl_cli_parse (&kl_check_command.usage, options, argv, error);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  KlProblem problem;
  double tolerance;
  int quantity;

  if (arguments == NULL
      || !kl_cli_read_problem (arguments, (char *[]){ wanted, NULL }, &problem, notes, error)
      || !read_tolerance (tolerance_text, &tolerance, error))
    return KL_EXIT_BAD_INPUT;
  if (working != NULL && (answers != NULL || tolerance_text != NULL))
    return kl_cli_refuse (
        error, KL_ERROR_SYNTAX,
        _ ("--working takes neither --answer nor --tolerance. Write the answer as its last line."));
  if (working != NULL)
    return kl_cli_check_working (&problem, working, as_json, notes, error);

  const char *text = read_answer (answers, problem.model, &quantity, error);
  g_autoptr (KlAnswerKey) key = text != NULL ? kl_answer_key_new (&problem, quantity, wording, error) : NULL;
  if (key == NULL)
    return KL_EXIT_BAD_INPUT;

  g_autoptr (KlCheck) check = NULL;
  if (key->outcome == KL_OUTCOME_SOLVED)
    {
      check = kl_check_new (key, text, tolerance, error);
      if (check == NULL)
        {
          g_prefix_error (error, "--answer %s: ", answers[0]);
          return KL_EXIT_BAD_INPUT;
        }
      for (guint i = 0; i < key->departures->len; i++)
        g_ptr_array_add (notes, g_strdup (key->departures->pdata[i]));
      for (guint i = 0; i < check->notes->len; i++)
        g_ptr_array_add (notes, g_strdup (check->notes->pdata[i]));
    }

  if (as_json)
    print_json (key, check, problem.model->quantities[quantity].kind, notes);
  else
    print_text (key, check, notes);
  if (check == NULL)
    return KL_EXIT_NO_RESULT;
  return check->verdict == KL_VERDICT_CORRECT ? KL_EXIT_DONE : KL_EXIT_NOT_CORRECT;
}

const KlCliCommand kl_check_command = {
  { "check", "MODEL NAME=VALUE… --answer NAME=VALUE | --working FILE",
    N_ ("Check an answer or a working, and name the slip in it"),
    "check projectile v0=17.0 angle=32 --answer \"x=13.3 m\"\ncheck kinematics v0=0 \"v=60 mph\" t=3.9 "
    "--answer a=6.9 --tolerance 2%" },
  run,
};
