#include "app/reading/reading-actions.h"

#include <glib/gi18n-lib.h>

#include "app/reading/problem-box.h"
#include "lessons/registry.h"
#include "workspace/reading/word-form.h"

static void
show_conversion (KlLessonPage *page, const KlReadStep *step)
{
  KlLessonController *controller = kl_lesson_page_get_controller (page);
  KlLessonState *state = kl_lesson_controller_get_lesson_state (controller);
  g_autofree char *unit = kl_unit_to_string (&step->answer.target);

  kl_lesson_state_choose_scene (state, 0);
  kl_lesson_state_type (state, kl_params_find (state->draft, "quantity"), step->converted->text);
  kl_lesson_state_type (state, kl_params_find (state->draft, "target"), unit);
  kl_lesson_controller_update (controller);
}

/* A problem of no known kind stays where it was pasted, if there is a box for it. */
static KlLessonPage *
go_to_lesson (KlSession *session, const KlWordProblem *problem)
{
  KlLessonPage *page = problem->lesson != NULL ? kl_session_show_lesson (session, problem->lesson)
                                               : kl_session_get_page (session);

  if (problem->solvable != NULL)
    kl_lesson_page_show_solvable (page, problem->solvable);
  else if (kl_lesson_page_show_problem_box (page) == NULL)
    kl_lesson_page_show_problem_box (
        page = kl_session_show_lesson (session, kl_lessons_find (KL_CONVERSION, NULL)));
  return page;
}

static void
pose (KlSession *session, const KlFormWords *words, KlSolvePanel *origin)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KlWordProblem) problem = kl_word_problem_new (words, kl_learner_assigns_roles (), &error);
  KlProblemBox *pasted_in = kl_lesson_page_get_problem_box (kl_session_get_page (session));

  if (problem == NULL)
    {
      kl_session_toast (session, error->message);
      return;
    }

  KlLessonPage *page = go_to_lesson (session, problem);
  KlProblemBox *box = kl_lesson_page_get_problem_box (page);
  KlSolvePanel *panel = kl_lesson_page_get_solve_panel (page);
  if (origin != NULL && origin != panel)
    kl_solve_panel_give_up_words (origin);
  if (pasted_in != NULL && pasted_in != box
      && g_strcmp0 (kl_problem_box_get_words (pasted_in)->text, words->text) == 0)
    kl_problem_box_show (pasted_in, &(KlFormWords){ 0 }, NULL);
  if (panel != NULL)
    {
      kl_word_problem_fill (problem, words, kl_solve_panel_get_attempt (panel));
      kl_lesson_page_show_new_problem (page);
    }
  else
    kl_problem_box_show (box, words, NULL);
  if (problem->step->converted != NULL)
    show_conversion (page, problem->step);
  if (pasted_in != NULL)
    kl_problem_box_reset (pasted_in);
  if (pasted_in != box || kl_problem_box_get_words (box)->waits)
    gtk_widget_grab_focus (GTK_WIDGET (box));
}

/* The panel in view, where its form was filled in from a text. */
static KlSolvePanel *
find_origin (KlSession *session)
{
  KlSolvePanel *panel = kl_lesson_page_get_solve_panel (kl_session_get_page (session));

  return panel != NULL && kl_solve_panel_get_form (panel)->words.text != NULL ? panel : NULL;
}

/* Emptying the box leaves the fields as they are. */
static void
forget_text (KlSession *session)
{
  KlProblemBox *box = kl_lesson_page_get_problem_box (kl_session_get_page (session));
  KlSolvePanel *panel = find_origin (session);

  if (panel != NULL)
    {
      kl_problem_form_drop_words (kl_solve_panel_get_form (panel));
      kl_solve_panel_show (panel);
    }
  else if (box != NULL)
    kl_problem_box_show (box, &(KlFormWords){ 0 }, NULL);
}

static void
read_text (KlSession *session, const char *text)
{
  g_auto (KlFormWords) words = { strlen (text) <= KL_READING_MAX_BYTES ? kl_text_dup_unbroken (text)
                                                                       : g_strdup (text) };
  KlProblemBox *box = kl_lesson_page_get_problem_box (kl_session_get_page (session));

  if (words.text[0] == '\0')
    forget_text (session);
  else if (box != NULL && g_strcmp0 (words.text, kl_problem_box_get_words (box)->text) == 0)
    kl_problem_box_reset (box);
  else
    {
      KlSolvePanel *origin = find_origin (session);

      if (origin != NULL && kl_problem_box_get_problem (box) != NULL)
        words.told = kl_word_problem_dup_kept (kl_problem_box_get_problem (box),
                                               kl_solve_panel_get_attempt (origin), words.text);
      pose (session, &words, words.told != NULL ? origin : NULL);
    }
}

/* A projector's screen has no box for it. */
static gboolean
is_presenting (KlSession *session)
{
  return kl_session_get_lesson_state (session)->view.is_projected;
}

static void
read_problem (GSimpleAction *action, GVariant *text, gpointer session)
{
  if (!is_presenting (session))
    read_text (session, g_variant_get_string (text, NULL));
}

static void
tell_reader (GSimpleAction *action, GVariant *entries, gpointer session)
{
  KlProblemBox *box = kl_lesson_page_get_problem_box (kl_session_get_page (session));
  KlSolvePanel *origin = find_origin (session);
  const KlFormWords *shown = box != NULL ? kl_problem_box_get_words (box) : NULL;

  if (shown == NULL || kl_problem_box_get_problem (box) == NULL || is_presenting (session))
    return;

  g_autofree char *edits = origin != NULL ? kl_word_problem_dup_edits (kl_problem_box_get_problem (box),
                                                                       kl_solve_panel_get_attempt (origin))
                                          : g_strdup ("");
  g_auto (KlFormWords) words = { g_strdup (shown->text),
                                 g_strconcat (shown->told != NULL ? shown->told : "", edits,
                                              g_variant_get_string (entries, NULL), NULL) };
  pose (session, &words, origin);
}

static void
finish_pasting (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWindow) window = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_window_get_application (window) == NULL)
    return;
  if (text != NULL && text[strspn (text, " \t\r\n")] != '\0')
    g_action_group_activate_action (G_ACTION_GROUP (window), "read-problem", g_variant_new_string (text));
  else
    g_action_group_activate_action (G_ACTION_GROUP (window), "toast",
                                    g_variant_new_string (_ ("There is no text to read.")));
}

static void
paste_problem (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  GtkWindow *window = kl_session_get_window (session);

  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (window)), NULL, finish_pasting,
                                 g_object_ref (window));
}

void
kl_reading_actions_install (KlSession *session)
{
  static const GActionEntry actions[] = {
    { "read-problem", read_problem, "s" },
    { "paste-problem", paste_problem },
    { "tell-reader", tell_reader, "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (kl_session_get_window (session)), actions,
                                   G_N_ELEMENTS (actions), session);
}
