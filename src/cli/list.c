/* Everything is listed as tables of named columns, which print as text or as JSON. */
#include "cli/command.h"
#include "lessons/registry.h"
#include "physics/models/models.h"
#include "physics/solve/problem.h"
#include "workspace/practise/library.h"

#define LONGEST_QUESTION 66

typedef struct
{
  JsonObject *reply; /* NULL for text */
  JsonArray *rows;
  gboolean has_printed;
} Listing;

static void
open_section (Listing *listing, const char *key, const char *heading)
{
  if (listing->reply != NULL)
    json_object_set_array_member (listing->reply, key, listing->rows = json_array_new ());
  else
    kl_cli_print ("%s%s\n", listing->has_printed ? "\n" : "", heading);
  listing->has_printed = TRUE;
}

static void
add_row (Listing *listing, const char *name, const char *detail_key, const char *detail, const char *title)
{
  if (listing->reply == NULL)
    {
      kl_cli_print ("  %s%*s %s%*s %s\n", name, (int) MAX (20 - g_utf8_strlen (name, -1), 0), "", detail,
                    detail_key != NULL ? (int) MAX (10 - g_utf8_strlen (detail, -1), 0) : 0, "", title);
      return;
    }

  JsonObject *row = json_object_new ();
  kl_json_add_text (row, "name", name);
  if (detail_key != NULL)
    kl_json_add_text (row, detail_key, detail);
  kl_json_add_text (row, "title", title);
  json_array_add_object_element (listing->rows, row);
}

static void
add_quantity (Listing *listing, const char *name, KlKind kind, const char *label)
{
  KlUnit unit = kl_kind_get_unit (kind, KL_UNITS_SI);
  g_autofree char *symbol = kl_unit_to_ascii (&unit);

  add_row (listing, name, "unit", symbol, _ (label));
}

static void
list_everything (Listing *listing)
{
  open_section (listing, "models", _ ("Models, for solve:"));
  for (const KlModel *const *model = kl_models_get_all (); *model != NULL; model++)
    add_row (listing, (*model)->name, NULL, "", _ ((*model)->title));
  open_section (listing, "lessons", _ ("Lessons:"));
  for (const KlLesson *const *lesson = kl_lessons_get_all (); *lesson != NULL; lesson++)
    add_row (listing, (*lesson)->id, NULL, "", _ ((*lesson)->title));
  open_section (listing, "methods", _ ("Methods, for simulate:"));
  for (KlMethod method = 0; method < KL_N_METHODS; method++)
    add_row (listing, kl_method_get_integrator (method)->name, NULL, "",
             _ (kl_method_get_integrator (method)->title));
}

static void
list_model (Listing *listing, const KlModel *model)
{
  open_section (listing, "quantities", _ ("Quantities, for solve:"));
  for (int q = 0; q < model->n_quantities; q++)
    add_quantity (listing, model->quantities[q].name, model->quantities[q].kind, model->quantities[q].label);
  if (model->n_formulas > 0)
    open_section (listing, "formulas", _ ("Formulas in t, of which one is given:"));
  for (int row = model->n_quantities; row < kl_model_count_rows (model); row++)
    add_quantity (listing, model->quantities[row].name, model->quantities[row].kind,
                  model->quantities[row].label);
  if (model->choice_name != NULL || kl_model_can_turn (model))
    open_section (listing, "choices", _ ("Choices:"));
  for (int i = 0; model->choice_name != NULL && i < model->n_regimes; i++)
    add_row (listing, model->choice_name, "value", model->regimes[i].choice,
             _ (model->regimes[i].choice_label));
  for (KlAxis axis = KL_AXIS_UP; kl_model_can_turn (model) && axis <= KL_AXIS_DOWN; axis++)
    add_row (listing, KL_AXIS_SETTING, "value", kl_axis_get_name (axis), kl_model_get_signs (model, axis));
  if (model->n_equations > 0 || listing->reply != NULL)
    open_section (listing, "equations", _ ("Equations:"));
  for (int i = 0; i < model->n_equations; i++)
    if (model->equations[i].role == KL_EQUATION_LAW)
      add_row (listing, kl_model_get_equation_text (model, i), NULL, "", _ (model->equations[i].why));
}

static void
list_params (Listing *listing, const KlLesson *lesson)
{
  open_section (listing, "parameters", _ ("Parameters, for simulate:"));
  for (const KlParam *param = lesson->params; param < lesson->params + lesson->n_params; param++)
    {
      g_autoptr (GString) choices = g_string_new (param->type == KL_PARAM_SWITCH ? "yes|no" : "");

      if (param->flags & KL_PARAM_WINDOW_ONLY)
        continue;
      for (const KlChoice *choice = param->choices; choice != NULL && choice->name != NULL; choice++)
        g_string_append_printf (choices, "%s%s", choices->len > 0 ? "|" : "", choice->name);
      if (choices->len > 0)
        add_row (listing, param->name, "choices", choices->str, _ (param->label));
      else
        add_quantity (listing, param->name, param->kind, param->label);
    }
}

static void
list_exercises (Listing *listing, const KlLesson *lesson)
{
  static const char *const tasks[] = { [KL_TASK_CALCULATE] = "calculate",
                                       [KL_TASK_CHOOSE] = "choose",
                                       [KL_TASK_DRAW_FORCES] = "draw",
                                       [KL_TASK_SKETCH] = "sketch" };
  g_autoptr (GPtrArray) templates = kl_library_load (lesson);

  open_section (listing, "exercises", _ ("Exercises, for worksheet --only:"));
  for (guint i = 0; i < templates->len; i++)
    {
      KlTemplate *template = templates->pdata[i];
      g_autoptr (GString) question = g_string_new (NULL);
      g_autofree char *sample = kl_template_dup_sample (template);

      g_string_assign (question, sample);
      if (listing->reply == NULL && g_utf8_strlen (sample, -1) > LONGEST_QUESTION)
        g_string_append (
            g_string_truncate (question, g_utf8_offset_to_pointer (sample, LONGEST_QUESTION - 1) - sample),
            "…");
      add_row (listing, template->id, "task", tasks[template->task], question->str);
    }
}

static void
list_units (Listing *listing)
{
  guint n_units, n_prefixes;
  const KlNamedUnit *units = kl_catalogue_get_units (&n_units);
  const KlPrefix *prefixes = kl_catalogue_get_prefixes (&n_prefixes);

  open_section (listing, "units", _ ("Units, with their size and other spellings:"));
  for (guint i = 0; i < n_units; i++)
    {
      KlUnit unit = kl_unit_from_term ((KlUnitTerm){ &units[i] }, 1),
             base = kl_unit_for_dimension (kl_unit_get_dimension (&unit));
      char factor[G_ASCII_DTOSTR_BUF_SIZE];
      g_autofree char *symbol = kl_unit_to_ascii (&base);
      g_autofree char *size = g_strdup_printf (
          "%s %s", g_ascii_formatd (factor, sizeof factor, "%.15g", (double) kl_unit_get_factor (&unit)),
          symbol);
      g_autoptr (GString) spellings = g_string_new (units[i].names);

      g_string_append_printf (spellings, "%s%s",
                              spellings->len > 0 && units[i].other_symbols[0] != '\0' ? "," : "",
                              units[i].other_symbols);
      g_string_replace (spellings, ",", ", ", 0);
      add_row (listing, units[i].symbol, "size", g_strchomp (size), spellings->str);
    }
  open_section (listing, "prefixes", _ ("Prefixes:"));
  for (guint i = 0; i < n_prefixes; i++)
    {
      g_autofree char *size = g_strdup_printf ("1e%d", prefixes[i].exponent);

      add_row (listing, prefixes[i].symbol, "size", size, prefixes[i].name);
    }
}

static KlExit
run (char **argv, GError **error)
{
  gboolean as_json = FALSE;
  const GOptionEntry options[] = { { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print JSON") },
                                   { NULL } };
  g_auto (GStrv) arguments = kl_cli_parse (&kl_list_command.usage, options, argv, error);

  if (arguments == NULL)
    return KL_EXIT_BAD_INPUT;

  const char *name = arguments[0];
  const KlModel *model = name != NULL ? kl_models_find (name) : NULL;
  const KlLesson *lesson = name != NULL ? kl_lessons_find (name, NULL) : NULL;
  if (name != NULL && (arguments[1] != NULL || (model == NULL && lesson == NULL)))
    return kl_cli_refuse (error, KL_ERROR_UNKNOWN_NAME,
                          _ ("“%s” is not one model or lesson. “kinelab-cli list” shows them."),
                          arguments[1] != NULL ? arguments[1] : name);

  g_autoptr (JsonObject) reply = as_json ? json_object_new () : NULL;
  Listing listing = { reply };
  if (name == NULL)
    list_everything (&listing);
  if (model != NULL)
    list_model (&listing, model);
  if (lesson != NULL && lesson->simulate != NULL)
    list_params (&listing, lesson);
  if (lesson != NULL && g_str_equal (lesson->id, "units"))
    list_units (&listing);
  if (lesson != NULL)
    list_exercises (&listing, lesson);
  if (as_json)
    kl_json_print (reply);
  return KL_EXIT_DONE;
}

const KlCliCommand kl_list_command = {
  { "list", "[MODEL | LESSON]", N_ ("List the models and lessons, or the names that one of them takes"),
    "list incline\nlist units" },
  run
};
