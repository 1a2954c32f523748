/* Drives the real window from inside. KINELAB_PROBE says how:
 *   frames SECONDS [NAME]   plays each busy scene, or the named one
 *   window SECONDS [NAME]   the same, after each lesson's opening scene, which is named "opening LESSON"
 *   present SECONDS [NAME]  the same again, presented
 *   keys COUNT [MODEL]      types into each model's Solve panel
 *   soak SECONDS NAME       plays one scene without a break, and reports each tenth of the time
 *   tour SECONDS            plays every scene in turn, and reports each of ten rounds */
#include <locale.h>

#include "app/window.h"
#include "frame-meter.h"
#include "lessons/registry.h"
#include "lessons/solvable.h"
#include "workspace/lesson/scene-text.h"

#define SETTLING_S 0.4
#define N_ROUNDS 10

typedef struct
{
  const char *name, *lesson;
  const char *settings; /* NULL for the lesson as it opens, with its own panel and layers */
  double from;          /* the share of the run at which playing starts, and starts again */
} Scene;

static const Scene scenes[] = {
  { "units", "units", "scene = dimensions; compound = 1 kg m/s^2; compound_target = g cm/s^2" },
  { "kinematics", "kinematics", "scene = segments; segments = 6", 0.5 },
  { "projectile", "projectile",
    "scene = volley; air = quadratic; shots = 0 30 85 0.1 30 81 0.2 30 77 0.3 30 73 0.4 30 69 0.5 30 65 "
    "0.6 30 61 0.7 30 57 0.8 30 53 0.9 30 49 1 30 45 1.1 30 41 1.2 30 37 1.3 30 33 1.4 30 29 1.5 30 25 "
    "1.6 30 21 1.7 30 17 1.8 30 13 1.9 30 9",
    0.4 },
  { "integrators", "integrators", "system = spring", 0.5 },
  { "integrators-error", "integrators", "system = spring; view = error", 0.5 },
  { "rope", "rope", "scene = chain; links = 1000; damping = 0" },
  { "incline", "incline", "scene = pulley" },
};

typedef struct
{
  KlFrameMeter meter;
  KlSession *session;
  const Scene *scene;
  KlLessonController *controller;
} Probe;

static void
keep_playing (Probe *probe)
{
  KlPlayer *player = &kl_lesson_controller_get_lesson_state (probe->controller)->player;
  double first, last;

  if (player->is_playing)
    return;
  kl_recording_get_span (player->recording, &first, &last);
  kl_player_seek (player, first + probe->scene->from * (last - first));
  kl_lesson_controller_toggle_play (probe->controller);
}

static void
stop (Probe *probe)
{
  if (probe->controller != NULL)
    g_signal_handlers_disconnect_by_data (probe->controller, probe);
}

static void
make_busy (KlLessonPage *page, const Scene *scene)
{
  g_autoptr (GError) error = NULL;
  KlLessonState *lesson_state = kl_lesson_controller_get_lesson_state (kl_lesson_page_get_controller (page));
  g_autoptr (KlParams) params = kl_scene_read (lesson_state->lesson, scene->settings, &error);

  kl_lesson_page_show_mode (page, "explore");
  if (params == NULL || !kl_scene_show (lesson_state, params, &error))
    g_error ("%s: %s", scene->name, error->message);
  lesson_state->layers = (1U << lesson_state->lesson->n_layers) - 1;
}

static void
play (Probe *probe, const Scene *scene)
{
  KlLessonPage *page = kl_session_show_lesson (probe->session, kl_lessons_find (scene->lesson, NULL));

  stop (probe);
  probe->scene = scene;
  probe->controller = kl_lesson_page_get_controller (page);
  if (scene->settings != NULL)
    make_busy (page, scene);
  g_signal_connect_swapped (probe->controller, "moved", G_CALLBACK (keep_playing), probe);
  kl_lesson_controller_update (probe->controller);
  kl_frame_meter_await_frame (&probe->meter);
  kl_run_main_loop (SETTLING_S);
}

static void
play_openings (Probe *probe, const char *name, double seconds)
{
  for (const KlLesson *const *lesson = kl_lessons_get_all (); *lesson != NULL; lesson++)
    {
      g_autofree char *opening = g_strconcat ("opening ", (*lesson)->id, NULL);
      const Scene scene = { opening, (*lesson)->id };

      if (name != NULL && !g_str_equal (name, opening))
        continue;
      play (probe, &scene);
      kl_frame_meter_report (&probe->meter, opening, seconds);
      stop (probe);
    }
}

/* With nothing hidden for a prediction, since the numbers are part of the work. */
static void
present (Probe *probe)
{
  kl_session_turn (probe->session, "predict", FALSE);
  g_action_group_activate_action (G_ACTION_GROUP (probe->meter.window), "present", NULL);
}

static void
play_scenes (Probe *probe, const char *name, double seconds, int n_reports)
{
  for (const Scene *scene = scenes; scene < scenes + G_N_ELEMENTS (scenes); scene++)
    {
      if (name != NULL && !g_str_equal (name, scene->name))
        continue;
      play (probe, scene);
      for (int i = 0; i < n_reports; i++)
        kl_frame_meter_report (&probe->meter, scene->name, seconds / n_reports);
    }
}

static GtkEditable *
find_given (GtkWidget *widget)
{
  if (GTK_IS_ENTRY (widget))
    {
      const char *text = gtk_editable_get_text (GTK_EDITABLE (widget));

      return g_ascii_strtod (text, NULL) != 0 ? GTK_EDITABLE (widget) : NULL;
    }

  GtkEditable *found = NULL;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = gtk_widget_get_visible (child) ? find_given (child) : NULL;
  return found;
}

/* Types a last digit on to the first given and takes it off again, and prints the cost of each key: to the
 * frame that shows its working and its scene, and one more in case any work was put off. */
static void
type_into (Probe *probe, const KlLesson *lesson, const KlSolvable *solvable, int n_keys)
{
  KlLessonPage *page = kl_session_show_lesson (probe->session, lesson);
  KlSolvePanel *panel = kl_lesson_page_show_solvable (page, solvable);

  kl_problem_form_open_example (kl_solve_panel_get_form (panel));
  kl_solve_panel_show (panel);

  GtkEditable *field = find_given (GTK_WIDGET (panel));
  if (field == NULL)
    g_error ("%s has no given to type into.", kl_solvable_get_name (solvable));

  const char *text = gtk_editable_get_text (field);
  int end = (int) strspn (text, "-0123456789.");
  const char *key = memchr (text, '.', end) != NULL ? "7" : ".7";
  gtk_widget_grab_focus (GTK_WIDGET (field));
  kl_run_main_loop (SETTLING_S);
  g_print ("%s", kl_solvable_get_name (solvable));
  for (int i = 0; i < n_keys; i++)
    {
      double cpu = kl_frame_meter_get_cpu (&probe->meter);

      if (i % 2 == 0)
        gtk_editable_insert_text (field, key, -1, &(int){ end });
      else
        gtk_editable_delete_text (field, end, end + (int) strlen (key));
      for (int frame = 0; frame < 2; frame++)
        kl_frame_meter_await_frame (&probe->meter);
      g_print ("\t%g", kl_frame_meter_get_cpu (&probe->meter) - cpu);
      if (kl_problem_form_get_solution (kl_solve_panel_get_form (panel)) == NULL)
        g_error ("%s was not solved.", kl_solvable_get_name (solvable));
      kl_run_main_loop (0.02);
    }
  g_print ("\n");
}

static void
type_into_models (Probe *probe, const char *name, int n_keys)
{
  for (const KlLesson *const *lesson = kl_lessons_get_all (); *lesson != NULL; lesson++)
    for (int i = 0; i < (*lesson)->n_solvables; i++)
      if (name == NULL || g_str_equal (name, kl_solvable_get_name (&(*lesson)->solvables[i])))
        type_into (probe, *lesson, &(*lesson)->solvables[i], n_keys);
}

static void
run (gpointer application)
{
  g_auto (GStrv) words = g_strsplit (g_getenv ("KINELAB_PROBE"), " ", 3);
  GtkWindow *window = gtk_application_get_active_window (application);
  Probe probe = { .session = kl_window_get_session (KL_WINDOW (window)) };
  double amount = g_ascii_strtod (words[1], NULL);
  int n_scenes = G_N_ELEMENTS (scenes);

  (void) setlocale (LC_NUMERIC, "C");
  kl_frame_meter_init (&probe.meter, window);
  if (g_str_equal (words[0], "present"))
    present (&probe);
  if (g_str_equal (words[0], "present") || g_str_equal (words[0], "window"))
    play_openings (&probe, words[2], amount);
  if (g_str_equal (words[0], "keys"))
    type_into_models (&probe, words[2], (int) amount);
  else if (g_str_equal (words[0], "tour"))
    for (int i = 0; i < N_ROUNDS; i++)
      play_scenes (&probe, NULL, MAX (amount / N_ROUNDS / n_scenes - SETTLING_S, SETTLING_S), 1);
  else
    play_scenes (&probe, words[2], amount, g_str_equal (words[0], "soak") ? N_ROUNDS : 1);
  exit (0);
}

/* The linker sends main ()’s call here. */
int __real_g_application_run (GApplication *application, int argc, char **argv);
int __wrap_g_application_run (GApplication *application, int argc, char **argv);

int
__wrap_g_application_run (GApplication *application, int argc, char **argv)
{
  g_idle_add_once (run, application);
  return __real_g_application_run (application, argc, argv);
}
