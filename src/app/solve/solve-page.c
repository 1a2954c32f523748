#include "app/solve/solve-page.h"

#include <glib/gi18n-lib.h>

#include "app/desktop/settings.h"
#include "app/solve/answer-pane.h"
#include "app/solve/scene-cards.h"
#include "app/widgets/columns.h"
#include "app/widgets/numbers-column.h"
#include "app/widgets/picture-picker.h"
#include "app/widgets/widgets.h"
#include "lessons/registry.h"
#include "workspace/export/thumbnail.h"
#include "workspace/reading/word-form.h"
#include "workspace/solve/form-stages.h"

#define MODE_KEY "works-it-myself"

struct _KlSolvePage
{
  GtkBox parent_instance;

  KlLessonController *controller; /* the page's */
  const KlLesson *lesson;
  KlProblemBox *words;
  KlPicturePicker *kinds;
  KlAnswerPane *answers;
  KlSceneCards *cards;
  GtkWidget *holder;
  GtkWidget **panels; /* one for each set-up, made when it is first needed */
  GtkWidget *axis, *hint, *add_stage;
  gboolean is_revealed; /* this problem shows its results, whatever is preferred */
  gboolean is_refreshing;
};

G_DEFINE_FINAL_TYPE (KlSolvePage, kl_solve_page, GTK_TYPE_BOX)

static const KlSolvable *
get_chosen (KlSolvePage *self)
{
  return &self->lesson->solvables[kl_picture_picker_get_chosen (self->kinds)];
}

KlSolvePanel *
kl_solve_page_get_panel (KlSolvePage *self)
{
  return KL_SOLVE_PANEL (self->panels[kl_picture_picker_get_chosen (self->kinds)]);
}

KlProblemBox *
kl_solve_page_get_problem_box (KlSolvePage *self)
{
  return self->words;
}

static gboolean
hides_results (KlSolvePage *self)
{
  return !self->is_revealed && g_settings_get_boolean (kl_settings_get (), MODE_KEY);
}

KlFormAttempt *
kl_solve_page_get_attempt (KlSolvePage *self)
{
  KlSolvePanel *panel = kl_solve_page_get_panel (self);

  return panel != NULL && gtk_widget_get_visible (self->hint) ? kl_solve_panel_get_attempt (panel) : NULL;
}

static void
refresh_axis (KlSolvePage *self, const KlProblemForm *form)
{
  gboolean can_turn = kl_model_can_turn (form->solvable->model);

  gtk_widget_set_visible (gtk_widget_get_parent (self->axis), can_turn);
  if (!can_turn)
    return;
  self->is_refreshing = TRUE;
  kl_drop_down_set_labels (self->axis,
                           (const char *[]){ kl_problem_form_get_way (form, KL_AXIS_UP),
                                             kl_problem_form_get_way (form, KL_AXIS_DOWN), NULL });
  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->axis), kl_problem_form_get_axis (form) - KL_AXIS_UP);
  self->is_refreshing = FALSE;
}

static void
refresh_footer (KlSolvePage *self, const KlFormAttempt *attempt)
{
  gboolean can_add = kl_problem_form_can_add_stage (attempt->form);
  gboolean can_hint = hides_results (self) && kl_learner_working_can_hint (attempt->working);

  gtk_widget_set_visible (self->hint, hides_results (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "solve.hint", can_hint);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "solve.next-step", can_hint);
  gtk_widget_set_visible (self->add_stage, can_add || attempt->form->n_stages > 0);
  gtk_widget_set_sensitive (self->add_stage, can_add);
}

/* The faint run must never stand beside an answer or a problem that it was not made for. */
static void
follow_attempt (KlSolvePage *self, const KlFormAttempt *attempt)
{
  if (kl_lesson_controller_get_panel (self->controller) == KL_PANEL_SOLVE)
    kl_lesson_state_show_guess (attempt->form->lesson_state, NULL, NULL);
  refresh_footer (self, attempt);
  if (attempt->form->is_edited)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.remember", NULL);
}

static void
follow_panel (KlSolvePage *self, KlSolvePanel *panel)
{
  const KlProblemForm *form = kl_solve_panel_get_form (panel);

  if (panel != kl_solve_page_get_panel (self))
    return;
  kl_problem_box_show (self->words, &form->words, form);
  refresh_axis (self, form);
  kl_answer_pane_show (self->answers, panel, hides_results (self));
  follow_attempt (self, kl_solve_panel_get_attempt (panel));
  kl_scene_cards_show (self->cards, kl_solve_page_get_attempt (self));
  kl_numbers_column_repaint (KL_NUMBERS_COLUMN (gtk_widget_get_parent (self->holder)));
}

static void
go_on_with_later_lines (KlSolvePage *self)
{
  KlFormAttempt *attempt = kl_solve_panel_get_attempt (kl_solve_page_get_panel (self));
  const KlWordProblem *problem = kl_problem_box_get_problem (self->words);
  g_autofree char *entries = problem != NULL && attempt->form->words.text != NULL
                                 ? kl_word_problem_take_later_lines (problem, attempt)
                                 : NULL;

  if (entries == NULL)
    return;
  gtk_widget_activate_action (GTK_WIDGET (self), "win.tell-reader", "s", entries);
  kl_lines_view_say_last_verdict (kl_answer_pane_get_lines (self->answers));
  go_on_with_later_lines (self);
}

static void
follow_work (KlSolvePage *self)
{
  KlFormAttempt *attempt = kl_solve_panel_get_attempt (kl_solve_page_get_panel (self));

  /* A problem that is being worked no longer follows the scene. */
  attempt->form->is_edited |= kl_form_attempt_is_begun (attempt);
  kl_solve_panel_follow_lines (kl_solve_page_get_panel (self));
  follow_attempt (self, attempt);
  kl_lesson_controller_update_solved (self->controller);
  go_on_with_later_lines (self);
}

static void
follow_mode (KlSolvePage *self)
{
  KlSolvePanel *panel = kl_solve_page_get_panel (self);

  if (panel == NULL)
    return;
  kl_solve_panel_set_hides_results (panel, hides_results (self));
  /* A sketch may have taken the figure away. */
  (kl_lesson_controller_get_panel (self->controller) == KL_PANEL_SOLVE ? kl_solve_panel_show
                                                                       : kl_solve_panel_refresh) (panel);
}

static void
set_revealed (KlSolvePage *self, gboolean is_revealed)
{
  gboolean hid_results = hides_results (self);

  self->is_revealed = is_revealed;
  if (hides_results (self) != hid_results)
    follow_mode (self);
}

void
kl_solve_page_reveal_results (KlSolvePage *self)
{
  set_revealed (self, hides_results (self) || self->is_revealed);
}

static void
choose_mode (KlSolvePage *self, gboolean works_it_myself)
{
  if (g_settings_get_boolean (kl_settings_get (), MODE_KEY) != works_it_myself)
    g_settings_set_boolean (kl_settings_get (), MODE_KEY, works_it_myself);
  set_revealed (self, FALSE);
  if (works_it_myself)
    gtk_widget_grab_focus (GTK_WIDGET (kl_answer_pane_get_lines (self->answers)));
}

static KlSolvePanel *
raise_chosen (KlSolvePage *self)
{
  GtkWidget **panel = &self->panels[kl_picture_picker_get_chosen (self->kinds)];

  for (GtkWidget **other = self->panels; other < self->panels + self->lesson->n_solvables; other++)
    if (*other != NULL && other != panel)
      gtk_widget_set_visible (*other, FALSE);
  if (*panel == NULL)
    {
      *panel = kl_solve_panel_new (self->controller, get_chosen (self));
      gtk_box_append (GTK_BOX (self->holder), *panel);
      g_signal_connect_swapped (*panel, "changed", G_CALLBACK (follow_panel), self);
      kl_widget_keep_focus_on_click (*panel);
    }
  gtk_widget_set_visible (*panel, TRUE);
  kl_solve_panel_set_hides_results (KL_SOLVE_PANEL (*panel), hides_results (self));
  return KL_SOLVE_PANEL (*panel);
}

void
kl_solve_page_show_new_problem (KlSolvePage *self)
{
  kl_solve_panel_show (kl_solve_page_get_panel (self));
  set_revealed (self, FALSE);
}

static gboolean
has_words (KlSolvePanel *panel)
{
  return panel != NULL && kl_solve_panel_get_form (panel)->words.text != NULL;
}

/* Picking a set-up under a text says what kind of problem that is, unless that one has a text of its own. */
static gboolean
tell_set_up (KlSolvePage *self)
{
  g_autofree char *entry = kl_told_dup_entry (KL_TOLD_SET_UP, 0, kl_solvable_get_name (get_chosen (self)));

  if (kl_problem_box_get_words (self->words)->text == NULL || has_words (kl_solve_page_get_panel (self)))
    return FALSE;
  for (int i = 0; i < self->lesson->n_solvables; i++)
    if (self->panels[i] != NULL && gtk_widget_get_visible (self->panels[i]))
      kl_picture_picker_set_chosen (self->kinds, i);
  return gtk_widget_activate_action (GTK_WIDGET (self), "win.tell-reader", "s", entry);
}

/* A set-up opens on its own example, unless a problem has been typed into it. */
static void
pick (KlSolvePage *self)
{
  if (tell_set_up (self))
    return;

  KlSolvePanel *panel = raise_chosen (self);
  if (!kl_solve_panel_get_form (panel)->is_edited)
    kl_problem_form_open_example (kl_solve_panel_get_form (panel));
  kl_solve_page_show_new_problem (self);
}

static void
light (KlSolvePage *self, guint64 quantities)
{
  if (kl_solve_page_get_panel (self) != NULL)
    kl_solve_panel_light (kl_solve_page_get_panel (self), quantities);
}

void
kl_solve_page_choose (KlSolvePage *self, const KlSolvable *solvable)
{
  kl_picture_picker_set_chosen (self->kinds, (int) (solvable - self->lesson->solvables));
  kl_solve_panel_show (raise_chosen (self));
}

void
kl_solve_page_enter (KlSolvePage *self)
{
  KlLessonState *state = kl_lesson_controller_get_lesson_state (self->controller);

  kl_lesson_state_take_turn (state, TRUE);
  kl_solve_page_choose (self, state->is_solves || has_words (kl_solve_page_get_panel (self))
                                  ? get_chosen (self)
                                  : kl_lesson_fit_solvable (self->lesson, kl_lesson_state_get_params (state),
                                                            get_chosen (self)));
}

void
kl_solve_page_start_afresh (KlSolvePage *self)
{
  kl_solve_panel_start_afresh (kl_solve_page_get_panel (self));
  set_revealed (self, FALSE);
}

void
kl_solve_page_play_answer (KlSolvePage *self)
{
  KlFormAttempt *attempt = kl_solve_page_get_attempt (self);

  if (attempt == NULL || !kl_form_attempt_has_number (attempt))
    return;
  if (!kl_form_attempt_show_in_scene (attempt))
    {
      kl_widget_toast (GTK_WIDGET (self), _ ("No motion in this scene would give your answer."));
      kl_lesson_controller_update_solved (self->controller);
      return;
    }
  kl_lesson_controller_update_solved (self->controller);
  kl_lesson_controller_reset (self->controller);
  if (!attempt->form->lesson_state->player.is_playing)
    kl_lesson_controller_toggle_play (self->controller);
}

void
kl_solve_page_restore_attempt (KlSolvePage *self, const KlSolvable *solvable, const KlWindowState *state)
{
  kl_picture_picker_set_chosen (self->kinds, (int) (solvable - self->lesson->solvables));
  kl_window_state_restore_attempt (state, kl_solve_panel_get_attempt (raise_chosen (self)));
}

void
kl_solve_page_keep_attempts (KlSolvePage *self, KlWindowState *state)
{
  for (int i = 0; i < self->lesson->n_solvables; i++)
    if (self->panels[i] != NULL)
      kl_window_state_set_attempt (state, kl_solve_panel_get_attempt (KL_SOLVE_PANEL (self->panels[i])),
                                   hides_results (self) && gtk_widget_get_visible (self->panels[i]));
}

static void
add_stage (KlSolvePage *self)
{
  const KlProblemForm *first = kl_solve_panel_get_form (kl_solve_page_get_panel (self));
  const KlSolvable *trip;

  if (!kl_problem_form_can_add_stage (first))
    return;
  kl_lessons_find_for_model (&kl_trip_model, &trip);
  kl_picture_picker_set_chosen (self->kinds, (int) (trip - self->lesson->solvables));
  kl_solve_panel_add_stage (raise_chosen (self), first);
}

static void
turn (KlSolvePage *self)
{
  KlSolvePanel *panel = kl_solve_page_get_panel (self);

  if (self->is_refreshing)
    return;
  kl_problem_form_turn (kl_solve_panel_get_form (panel),
                        KL_AXIS_UP + gtk_drop_down_get_selected (GTK_DROP_DOWN (self->axis)));
  kl_solve_panel_refresh (panel);
}

static void
help (GtkWidget *page, const char *action, GVariant *parameter)
{
  (g_str_equal (action, "solve.hint") ? kl_lines_view_ask_hint : kl_lines_view_add_next_step) (
      kl_answer_pane_get_lines (KL_SOLVE_PAGE (page)->answers));
}

static GtkWidget *
new_heading (KlSolvePage *self)
{
  /* Translators: before words such as "down the slope". */
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", _ ("Positive is"), "hexpand", TRUE, "xalign", 1.0, NULL);
  GtkWidget *heading = kl_column_new (0), *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);

  self->kinds = KL_PICTURE_PICKER (
      kl_picture_picker_new (_ ("Kind of problem"), self->lesson, kl_draw_solvable_thumbnail));
  for (int i = 0; i < self->lesson->n_solvables; i++)
    kl_picture_picker_append (self->kinds, kl_solvable_get_title (&self->lesson->solvables[i]));
  gtk_widget_set_visible (GTK_WIDGET (self->kinds), self->lesson->n_solvables > 1);
  g_signal_connect_swapped (self->kinds, "picked", G_CALLBACK (pick), self);

  self->axis = kl_drop_down_new ((const char *[]){ NULL }, _ ("Which way is positive"));
  g_signal_connect_swapped (self->axis, "notify::selected", G_CALLBACK (turn), self);
  gtk_box_append (GTK_BOX (row), label);
  gtk_box_append (GTK_BOX (row), self->axis);

  gtk_widget_add_css_class (heading, "solve-heading");
  gtk_box_append (GTK_BOX (heading), GTK_WIDGET (self->kinds));
  gtk_box_append (GTK_BOX (heading), row);
  kl_box_use_two_columns (heading);
  return heading;
}

static void
kl_solve_page_finalize (GObject *object)
{
  g_free (KL_SOLVE_PAGE (object)->panels);
  G_OBJECT_CLASS (kl_solve_page_parent_class)->finalize (object);
}

static void
kl_solve_page_class_init (KlSolvePageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = kl_solve_page_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/org/kinelab/Kinelab/solve/solve-page.ui");
  gtk_widget_class_bind_template_child (widget_class, KlSolvePage, hint);
  gtk_widget_class_bind_template_child (widget_class, KlSolvePage, add_stage);
  gtk_widget_class_bind_template_callback (widget_class, add_stage);
  gtk_widget_class_install_action (widget_class, "solve.hint", NULL, help);
  gtk_widget_class_install_action (widget_class, "solve.next-step", NULL, help);
}

static void
kl_solve_page_init (KlSolvePage *self)
{
  kl_widget_init_template (self);
}

GtkWidget *
kl_solve_page_new (KlLessonController *controller)
{
  KlSolvePage *self = g_object_new (KL_TYPE_SOLVE_PAGE, NULL);
  GtkWidget *column = kl_numbers_column_new (4);

  self->controller = controller;
  self->lesson = kl_lesson_controller_get_lesson_state (controller)->lesson;
  self->panels = g_new0 (GtkWidget *, self->lesson->n_solvables);
  self->holder = kl_column_new (0);
  self->answers = g_object_new (KL_TYPE_ANSWER_PANE, NULL);
  g_signal_connect_swapped (self->answers, "chosen", G_CALLBACK (choose_mode), self);
  g_signal_connect_swapped (self->answers, "worked", G_CALLBACK (follow_work), self);
  self->cards = KL_SCENE_CARDS (kl_scene_cards_new (controller));
  g_signal_connect_swapped (self->cards, "worked", G_CALLBACK (follow_work), self);
  kl_answer_pane_add_tool (self->answers, GTK_WIDGET (self->cards));
  gtk_box_append (GTK_BOX (column), new_heading (self));
  gtk_box_append (GTK_BOX (column), self->holder);
  gtk_box_append (GTK_BOX (column), GTK_WIDGET (self->answers));
  gtk_box_prepend (GTK_BOX (self), kl_scroller_new (column));
  self->words = g_object_new (KL_TYPE_PROBLEM_BOX, NULL);
  g_signal_connect_swapped (self->words, "pointed", G_CALLBACK (light), self);
  gtk_box_prepend (GTK_BOX (self), GTK_WIDGET (self->words));
  g_signal_connect_object (kl_settings_get (), "changed::" MODE_KEY, G_CALLBACK (follow_mode), self,
                           G_CONNECT_SWAPPED);
  /* From the start, so that no result is there even for a screen reader. */
  kl_lesson_controller_set_hiding (controller, KL_PANEL_SOLVE,
                                   hides_results (self) ? KL_HIDE_RESULTS : KL_HIDE_NOTHING);
  return GTK_WIDGET (self);
}
