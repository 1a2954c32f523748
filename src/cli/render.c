#include "cli/command.h"
#include "lessons/registry.h"
#include "workspace/export/csv.h"
#include "workspace/export/figure.h"
#include "workspace/export/problem-request.h"
#include "workspace/export/scene-request.h"

typedef struct
{
  char *path, *at, *size, *part, *problem, *graphs, *enlarged;
  gboolean is_dark, is_us, hides_results, has_decimal_comma;
} Options;

static void
options_clear (Options *options)
{
  g_free (options->path);
  g_free (options->at);
  g_free (options->size);
  g_free (options->part);
  g_free (options->problem);
  g_free (options->graphs);
  g_free (options->enlarged);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static gboolean
read_format (const Options *options, KlFormat *format, GError **error)
{
  *format = options->path != NULL ? kl_format_from_path (options->path) : KL_N_FORMATS;
  if (*format == KL_N_FORMATS)
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("Name the file with -o, ending in .png, .svg, .pdf or .csv."));
  if (options->has_decimal_comma && *format != KL_FORMAT_CSV)
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("--decimal-comma is only for a .csv file."));
  return TRUE;
}

static gboolean
read_size (const char *text, KlPoint *size, GError **error)
{
  if (text == NULL)
    return TRUE;

  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (GStrv) parts = g_regex_split_simple ("^\\s*([0-9]+)\\s*[xX×]\\s*([0-9]+)\\s*$", valid, 0, 0);
  if (g_strv_length (parts) < 3)
    return kl_fail (error, KL_ERROR_SYNTAX,
                    _ ("--size: “%s” should be a width and a height, as in 1920x1080."), valid);
  *size = kl_point (g_ascii_strtod (parts[1], NULL), g_ascii_strtod (parts[2], NULL));
  return (MIN (size->x, size->y) >= 1 && MAX (size->x, size->y) <= KL_LONGEST_SIDE)
         || kl_fail (error, KL_ERROR_LIMIT, _ ("--size: each side must be from 1 to 16,384 pixels."));
}

/* The problem that the Solve panel would open on; NULL in a lesson that has none. */
static KlProblemForm *
new_form (KlLessonState *state)
{
  const KlLesson *lesson = state->lesson;

  if (lesson->n_solvables == 0)
    return NULL;

  KlProblemForm *form = kl_problem_form_new (
      state, kl_lesson_fit_solvable (lesson, kl_lesson_state_get_params (state), lesson->solvables));
  kl_problem_form_show (form);
  return form;
}

static gboolean
choose_part (KlFigure *figure, const char *name, GError **error)
{
  KlGraphOffers graphs = kl_lesson_state_offer_graphs (figure->lesson_state);
  g_autoptr (GString) names = g_string_new ("stage, scene, working");

  figure->part = g_str_equal (name, "scene")     ? KL_FIGURE_SCENE
                 : g_str_equal (name, "working") ? KL_FIGURE_WORKING
                                                 : KL_FIGURE_WHOLE;
  if (figure->part == KL_FIGURE_WORKING && figure->working == NULL)
    return kl_fail (error, KL_ERROR_IMPOSSIBLE, _ ("This scene has no working to show."));
  if (figure->part != KL_FIGURE_WHOLE || g_str_equal (name, "stage"))
    return TRUE;

  figure->part = KL_FIGURE_GRAPH;
  for (figure->graph = 0; figure->graph < graphs.count; figure->graph++)
    {
      g_autofree char *own = g_strdup_printf ("graph%d", figure->graph + 1);

      if (g_str_equal (name, own) || g_str_equal (name, graphs.of[figure->graph].id))
        return TRUE;
      g_string_append_printf (names, ", %s (%s)", own, graphs.of[figure->graph].title);
    }
  return kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("--part: this scene has no “%s”. It has: %s."), name,
                  names->str);
}

static gboolean
choose_graphs (KlLessonState *state, const Options *options, GError **error)
{
  KlGraphOffers offers = kl_lesson_state_offer_graphs (state);
  KlGraphChoice *choice = &state->view.graphs;

  if (options->graphs != NULL
      && !(kl_graph_choice_read (choice, options->graphs, error)
           && kl_graph_choice_check (choice, &offers, error)))
    return kl_blame ("--graphs", error);
  if (options->enlarged != NULL
      && !(kl_graph_choice_read_enlarged (choice, options->enlarged, error)
           && kl_graph_choice_check (choice, &offers, error)))
    return kl_blame ("--enlarge", error);
  return TRUE;
}

static GBytes *
render (KlLessonState *state, const KlProblemForm *given, const Options *options, KlFormat format,
        KlPoint size, GError **error)
{
  const char *part = options->part != NULL ? options->part : "stage";

  state->notation.system = options->is_us ? KL_UNITS_US : KL_UNITS_SI;
  state->view.hides_results = state->view.hides_future = options->hides_results;
  if (!choose_graphs (state, options, error))
    return NULL;
  if (format == KL_FORMAT_CSV && kl_lesson_state_has_data (state))
    return kl_csv_new (state, options->has_decimal_comma ? KL_CSV_DECIMAL_COMMA : KL_CSV_PLAIN, G_MAXINT);
  if (format == KL_FORMAT_CSV)
    return kl_fail_null (error, KL_ERROR_IMPOSSIBLE, _ ("This scene has no data to write."));

  g_autoptr (KlProblemForm) form = given == NULL && g_str_equal (part, "working") ? new_form (state) : NULL;
  g_autoptr (KlFigure) figure = kl_figure_new (state, given ?: form);
  figure->theme = options->is_dark ? KL_THEME_DARK : KL_THEME_LIGHT;
  return choose_part (figure, part, error) ? kl_figure_render (figure, format, size, NULL, error) : NULL;
}

static gboolean
save (char **arguments, const Options *options, GError **error)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  KlPoint size = { 1920, 1080 };
  KlFormat format;
  double at = NAN;

  if (arguments[0] == NULL)
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("A lesson is needed. “kinelab-cli list” shows them."));

  const KlLesson *lesson = kl_lessons_find (arguments[0], error);
  if (lesson == NULL || !read_format (options, &format, error) || !read_size (options->size, &size, error)
      || !kl_cli_read_time ("--at", options->at, KL_RANGE_NOT_NEGATIVE, &at, error))
    return FALSE;

  const char *const *settings = (const char *const *) arguments + 1;
  g_autoptr (KlLessonState) state = options->problem != NULL
                                        ? kl_lesson_state_new (lesson)
                                        : kl_scene_request_new_state (lesson, settings, at, notes, error);
  g_autoptr (KlProblemForm) form = NULL;

  if (options->problem != NULL)
    {
      state->notation.system = options->is_us ? KL_UNITS_US : KL_UNITS_SI;
      form = kl_problem_request_new_form (state, options->problem, settings, error);
      if (form == NULL || (!isnan (at) && !kl_scene_request_go_to (state, at, notes, error)))
        return FALSE;
    }

  g_autoptr (GBytes) bytes = state != NULL ? render (state, form, options, format, size, error) : NULL;
  if (bytes == NULL || !kl_output_save (options->path, bytes, error))
    return FALSE;
  kl_cli_print_notes (notes);
  return TRUE;
}

static KlExit
run_command (char **argv, GError **error)
{
  g_auto (Options) options = { 0 };
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &options.path, N_ ("A .png, .svg, .pdf or .csv file"),
      N_ ("FILE") },
    { "problem", 0, 0, G_OPTION_ARG_FILENAME, &options.problem,
      N_ ("Draw the figure of a problem with these givens"), N_ ("SET-UP") },
    { "at", 0, 0, G_OPTION_ARG_FILENAME, &options.at, N_ ("The moment to draw"), N_ ("TIME") },
    { "size", 0, 0, G_OPTION_ARG_FILENAME, &options.size, N_ ("1920x1080 if left out"), N_ ("WIDTHxHEIGHT") },
    { "part", 0, 0, G_OPTION_ARG_FILENAME, &options.part, N_ ("stage, scene, working, graph1, graph2…"),
      N_ ("PART") },
    { "graphs", 0, 0, G_OPTION_ARG_FILENAME, &options.graphs,
      N_ ("The graphs to show, such as velocity,energy, or none"), N_ ("GRAPHS") },
    { "enlarge", 0, 0, G_OPTION_ARG_FILENAME, &options.enlarged, N_ ("Show one graph large"), N_ ("GRAPH") },
    { "dark", 0, 0, G_OPTION_ARG_NONE, &options.is_dark, N_ ("Draw in the dark style") },
    { "us-units", 0, 0, G_OPTION_ARG_NONE, &options.is_us, N_ ("Write US customary units") },
    { "hide-results", 0, 0, G_OPTION_ARG_NONE, &options.hides_results,
      N_ ("Leave out the numbers and the path to come") },
    { "decimal-comma", 0, 0, G_OPTION_ARG_NONE, &options.has_decimal_comma,
      N_ ("Write CSV with semicolons and decimal commas") },
    { NULL },
  };
  g_auto (GStrv) arguments = kl_cli_parse (&kl_render_command.usage, entries, argv, error);

  if (arguments != NULL && save (arguments, &options, error))
    return KL_EXIT_DONE;
  return g_error_matches (*error, KL_ERROR, KL_ERROR_IMPOSSIBLE) ? KL_EXIT_NO_RESULT : KL_EXIT_BAD_INPUT;
}

const KlCliCommand kl_render_command = {
  { "render", "LESSON NAME=VALUE… -o FILE", N_ ("Draw a lesson’s scene, graphs or working to a file"),
    "render projectile v0=20 angle=30 --at 1.5 -o throw.png\nrender rope scene=pendulum --part graph1 -o "
    "swing.svg" },
  run_command,
};
