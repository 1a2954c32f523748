#include "app/lesson/lesson-page.h"

#include <glib/gi18n-lib.h>

#include "app/desktop/settings.h"
#include "app/learn/learn-panel.h"
#include "app/lesson/card-slot.h"
#include "app/lesson/data-table.h"
#include "app/lesson/explore-panel.h"
#include "app/lesson/scene-view.h"
#include "app/lesson/tool-bar.h"
#include "app/lesson/transport-bar.h"
#include "app/practise/practise-panel.h"
#include "app/solve/solve-page.h"
#include "app/widgets/adaptive-bin.h"
#include "app/widgets/columns.h"
#include "app/widgets/widgets.h"

#define PANEL_WIDTH 372
#define LEAST_PANEL_WIDTH 300
#define PROJECTED_PANEL_WIDTH 310

struct _KlLessonPage
{
  AdwBin parent_instance;

  KlLessonController *controller;
  KlPractiseState *practise;
  KlPageLayout layout;
  int fitted_for;      /* the page's width when the panel's was last chosen */
  double fitted_share; /* of that, for working; 0 for a narrow panel */
  gboolean stays_wide; /* Solve gave way to a drag, which the scene must not move under */
  gboolean is_allocating;
  GtkWidget *scene, *panel, *tools, *table, *transport, *new_problem, *play_answer;
  GtkRevealer *parameters; /* stands in for the panel on a projector, where Solve would show the answer */
  GtkStack *modes;
  KlProblemBox *conversions; /* above Explore, in the lesson on units; otherwise NULL */
};

G_DEFINE_FINAL_TYPE (KlLessonPage, kl_lesson_page, ADW_TYPE_BIN)

static gboolean
is_solving (KlLessonPage *self)
{
  return g_strcmp0 (gtk_stack_get_visible_child_name (self->modes), "solve") == 0;
}

static KlSolvePage *
get_solve_page (KlLessonPage *self)
{
  return KL_SOLVE_PAGE (adw_bin_get_child (ADW_BIN (gtk_stack_get_child_by_name (self->modes, "solve"))));
}

/* The Solve panel must never stand beside a scene that is not its problem. */
static void
leave_solve (KlLessonPage *self)
{
  if (!is_solving (self))
    return;
  gtk_stack_set_visible_child_name (self->modes, "explore");
  self->stays_wide = TRUE;
}

static const struct
{
  const char *name, *title;
  GtkWidget *(*new_page) (KlLessonController *controller);
  gboolean scrolls_itself;
} modes[] = {
  [KL_PANEL_LEARN] = { "learn", N_ ("Learn"), kl_learn_panel_new },
  [KL_PANEL_EXPLORE] = { "explore", N_ ("Explore"), kl_explore_panel_new },
  [KL_PANEL_SOLVE] = { "solve", N_ ("Solve"), kl_solve_page_new, TRUE },
  [KL_PANEL_PRACTISE] = { "practise", N_ ("Practise"), NULL, TRUE },
};

static KlPanel
find_panel (KlLessonPage *self)
{
  for (KlPanel panel = 0; panel < G_N_ELEMENTS (modes) && self->layout == KL_PAGE_IN_WINDOW; panel++)
    if (g_strcmp0 (kl_lesson_page_get_mode (self), modes[panel].name) == 0)
      return panel;
  return KL_PANEL_PRESENTER;
}

static gboolean
takes_conversions (KlLessonPage *self)
{
  return g_str_equal (kl_lesson_controller_get_lesson_state (self->controller)->lesson->id, KL_CONVERSION);
}

static GtkWidget *
new_with_problem_box (KlLessonPage *self, GtkWidget *page)
{
  GtkWidget *column = kl_column_new (0);

  self->conversions = g_object_new (KL_TYPE_PROBLEM_BOX, NULL);
  gtk_box_append (GTK_BOX (column), GTK_WIDGET (self->conversions));
  gtk_box_append (GTK_BOX (column), page);
  return column;
}

/* Each mode is built when it is first needed. */
static void
build_mode (KlLessonPage *self, KlPanel panel)
{
  GtkWidget *bin = gtk_stack_get_child_by_name (self->modes, modes[panel].name);

  if (adw_bin_get_child (ADW_BIN (bin)) != NULL)
    return;

  GtkWidget *page = panel == KL_PANEL_PRACTISE ? kl_practise_panel_new (self->controller, self->practise)
                                               : modes[panel].new_page (self->controller);
  page = modes[panel].scrolls_itself ? page : kl_scroller_new (page);
  adw_bin_set_child (ADW_BIN (bin), panel == KL_PANEL_EXPLORE && takes_conversions (self)
                                        ? new_with_problem_box (self, page)
                                        : page);
  kl_widget_keep_focus_on_click (bin);
}

static void
change_mode (KlLessonPage *self)
{
  for (KlPanel panel = 0; panel < G_N_ELEMENTS (modes); panel++)
    if (g_strcmp0 (kl_lesson_page_get_mode (self), modes[panel].name) == 0)
      build_mode (self, panel);
  gtk_widget_set_visible (self->new_problem, is_solving (self));
  self->stays_wide = FALSE;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  if (!is_solving (self))
    kl_lesson_state_pose (kl_lesson_controller_get_lesson_state (self->controller), NULL);
  if (g_strcmp0 (kl_lesson_page_get_mode (self), "explore") == 0)
    kl_lesson_state_take_turn (kl_lesson_controller_get_lesson_state (self->controller), FALSE);
  kl_lesson_controller_set_panel (self->controller, find_panel (self));
  if (is_solving (self))
    kl_solve_page_enter (get_solve_page (self));
  else
    {
      kl_lesson_controller_get_lesson_state (self->controller)->view.axis = KL_AXIS_UNSTATED;
      kl_lesson_controller_update_solved (self->controller);
    }
}

static void
start_afresh (KlLessonPage *self)
{
  if (is_solving (self))
    kl_solve_page_start_afresh (get_solve_page (self));
}

static void
play_answer (KlLessonPage *self)
{
  if (is_solving (self))
    kl_solve_page_play_answer (get_solve_page (self));
}

static void
offer_answer (KlLessonPage *self)
{
  KlFormAttempt *attempt = self->modes != NULL && is_solving (self) && get_solve_page (self) != NULL
                               ? kl_solve_page_get_attempt (get_solve_page (self))
                               : NULL;

  gtk_widget_set_visible (self->play_answer, attempt != NULL && attempt->form->symbolic == NULL);
  gtk_widget_set_sensitive (self->play_answer, attempt != NULL && kl_form_attempt_has_number (attempt));
}

static GtkWidget *
new_play_answer (KlLessonPage *self)
{
  GtkWidget *buttons[] = { gtk_button_new_with_label (_ ("Play my answer")),
                           /* Translators: "Play my answer", in one short word. */
                           gtk_button_new_with_label (_ ("Mine")) };
  GtkWidget *bin = kl_adaptive_bin_new (buttons[0], buttons[1]);

  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    {
      gtk_widget_set_halign (buttons[i], GTK_ALIGN_START);
      kl_widget_set_name (buttons[i], _ ("Play my answer"));
      gtk_widget_set_tooltip_text (buttons[i], _ ("Play your answer beside the true motion"));
      g_signal_connect_swapped (buttons[i], "clicked", G_CALLBACK (play_answer), self);
    }
  g_object_set (bin, "valign", GTK_ALIGN_CENTER, "visible", FALSE, NULL);
  return bin;
}

static GtkWidget *
new_top_row (KlLessonPage *self)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *buttons[] = { gtk_button_new_with_label (_ ("New problem")),
                           kl_icon_button_new (GTK_TYPE_BUTTON, "edit-clear-all-symbolic",
                                               _ ("New problem")) };

  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    {
      g_object_set (buttons[i], "has-frame", FALSE, "halign", GTK_ALIGN_END, NULL);
      g_signal_connect_swapped (buttons[i], "clicked", G_CALLBACK (start_afresh), self);
    }
  self->new_problem = kl_adaptive_bin_new (buttons[0], buttons[1]);
  gtk_widget_add_css_class (self->new_problem, "small-buttons");
  gtk_widget_add_css_class (row, "modes");
  gtk_box_append (GTK_BOX (row), kl_switcher_new (self->modes, "segments", _ ("Side panel")));
  gtk_box_append (GTK_BOX (row), self->new_problem);
  kl_row_serve_switcher_first (row);
  return row;
}

static GtkWidget *
new_side_panel (KlLessonPage *self, const KlLesson *lesson)
{
  GtkWidget *panel = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "width-request",
                                   LEAST_PANEL_WIDTH, "hexpand", FALSE, NULL);

  self->modes = GTK_STACK (gtk_stack_new ());
  for (guint i = 0; i < G_N_ELEMENTS (modes); i++)
    if (modes[i].new_page != kl_solve_page_new || lesson->n_solvables > 0)
      gtk_stack_add_titled (self->modes, adw_bin_new (), modes[i].name, _ (modes[i].title));
  gtk_stack_set_visible_child_name (self->modes, lesson->opens_on_solve ? "solve" : "explore");

  gtk_box_append (GTK_BOX (panel), new_top_row (self));
  gtk_box_append (GTK_BOX (panel), GTK_WIDGET (self->modes));
  kl_stack_keep_pages_hidden (self->modes);
  g_signal_connect_object (self->modes, "notify::visible-child", G_CALLBACK (change_mode), self,
                           G_CONNECT_SWAPPED);
  kl_lesson_controller_follow (self->controller, "explored", G_CALLBACK (leave_solve), self);
  return panel;
}

static GtkWidget *
new_scene_column (KlLessonPage *self)
{
  GtkWidget *column = kl_column_new (0), *overlay = gtk_overlay_new (),
            *table = kl_data_table_new (self->controller), *tools = kl_tool_bar_new (self->controller, table);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  self->scene = kl_scene_view_new (self->controller);
  /* The tools and the table show and hide themselves, so a layout hides the bins that hold them. */
  self->tools =
      g_object_new (ADW_TYPE_BIN, "child", tools, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, NULL);
  self->table = g_object_new (ADW_TYPE_BIN, "child", table, NULL);
  self->transport = kl_transport_bar_new (self->controller);
  self->play_answer = new_play_answer (self);
  kl_lesson_controller_follow (self->controller, "moved", G_CALLBACK (offer_answer), self);
  gtk_box_insert_child_after (GTK_BOX (self->transport), self->play_answer,
                              gtk_widget_get_first_child (self->transport));
  kl_scene_view_set_tools (KL_SCENE_VIEW (self->scene), self->tools);
  gtk_overlay_set_child (GTK_OVERLAY (overlay), self->scene);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), self->tools);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay),
                           kl_card_slot_new (self->controller, self->scene, self->tools));
  self->parameters = g_object_new (GTK_TYPE_REVEALER, "transition-type",
                                   GTK_REVEALER_TRANSITION_TYPE_SLIDE_RIGHT, "hexpand", FALSE, NULL);
  gtk_box_append (GTK_BOX (row), GTK_WIDGET (self->parameters));
  gtk_box_append (GTK_BOX (row), overlay);
  gtk_box_append (GTK_BOX (column), row);
  gtk_box_append (GTK_BOX (column), self->table);
  gtk_box_append (GTK_BOX (column), self->transport);
  return column;
}

static gboolean
grab_focus (GtkWidget *page)
{
  return gtk_widget_grab_focus (KL_LESSON_PAGE (page)->scene);
}

/* Otherwise Tab would come in through grab_focus (), and skip the side panel. */
static gboolean
move_focus (GtkWidget *page, GtkDirectionType direction)
{
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (page)), direction);
}

static void
focus_canvas (GtkWidget *page, const char *action, GVariant *parameter)
{
  grab_focus (page);
}

static void
measure (GtkWidget *page, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (adw_bin_get_child (ADW_BIN (page)), orientation, -1, minimum, natural, NULL, NULL);
}

static gboolean
is_wide (KlLessonPage *self)
{
  return self->modes != NULL
         && (self->stays_wide || find_panel (self) == KL_PANEL_SOLVE
             || find_panel (self) == KL_PANEL_PRACTISE);
}

/* A panel with working has the share of the width that was last chosen for it. Another gives way to the scene
 * in a small window, and a width chosen by hand lasts until the window's changes. */
static void
allocate (GtkWidget *page, int width, int height, int baseline)
{
  KlLessonPage *self = KL_LESSON_PAGE (page);
  GtkWidget *paned = adw_bin_get_child (ADW_BIN (page));
  double share = is_wide (self) ? g_settings_get_double (kl_settings_get (), "working-share") : 0;
  double narrow = MIN (PANEL_WIDTH * kl_text_scale_get_current (), MAX (0.38 * width, LEAST_PANEL_WIDTH));

  self->is_allocating = TRUE;
  if (width != self->fitted_for || share != self->fitted_share)
    gtk_paned_set_position (GTK_PANED (paned), (int) round (share > 0 ? share * width : narrow));
  self->fitted_for = width;
  self->fitted_share = share;
  gtk_widget_allocate (paned, MAX (width, kl_widget_get_least_width (paned)), height, -1, NULL);
  self->is_allocating = FALSE;
}

static void
keep_share (KlLessonPage *self, GParamSpec *property, GtkPaned *paned)
{
  if (self->is_allocating || !is_wide (self) || self->fitted_for <= 0)
    return;
  self->fitted_share = MIN (1, (double) gtk_paned_get_position (paned) / self->fitted_for);
  g_settings_set_double (kl_settings_get (), "working-share", self->fitted_share);
}

static void
kl_lesson_page_dispose (GObject *object)
{
  KlLessonPage *self = KL_LESSON_PAGE (object);

  if (self->modes != NULL)
    g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->modes), self);
  G_OBJECT_CLASS (kl_lesson_page_parent_class)->dispose (object);
  g_clear_object (&self->controller);
}

static void
kl_lesson_page_class_init (KlLessonPageClass *class)
{
  G_OBJECT_CLASS (class)->dispose = kl_lesson_page_dispose;
  GTK_WIDGET_CLASS (class)->grab_focus = grab_focus;
  GTK_WIDGET_CLASS (class)->focus = move_focus;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (class), "page.focus-canvas", NULL, focus_canvas);
}

static void
kl_lesson_page_init (KlLessonPage *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), gtk_custom_layout_new (NULL, measure, allocate));
}

GtkWidget *
kl_lesson_page_new (const KlLesson *lesson, KlPractiseState *practise)
{
  KlLessonPage *self = g_object_new (KL_TYPE_LESSON_PAGE, NULL);

  self->controller = kl_lesson_controller_new (lesson);
  self->practise = practise;
  self->panel = new_side_panel (self, lesson);
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_PANED, "start-child", self->panel, "end-child",
                                   new_scene_column (self), "position", PANEL_WIDTH, "resize-start-child",
                                   FALSE, "shrink-start-child", FALSE, "shrink-end-child", FALSE,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL));
  kl_paned_name_divider (GTK_PANED (adw_bin_get_child (ADW_BIN (self))), _ ("Divider beside the panel"));
  g_signal_connect_swapped (adw_bin_get_child (ADW_BIN (self)), "notify::position", G_CALLBACK (keep_share),
                            self);
  g_signal_connect_object (kl_settings_get (), "changed::working-share",
                           G_CALLBACK (gtk_widget_queue_allocate), self, G_CONNECT_SWAPPED);
  kl_widget_keep_focus_on_click (GTK_WIDGET (self));
  kl_lesson_page_set_layout (self, KL_PAGE_IN_WINDOW);
  change_mode (self);
  return GTK_WIDGET (self);
}

KlLessonController *
kl_lesson_page_get_controller (KlLessonPage *self)
{
  return self->controller;
}

void
kl_lesson_page_set_layout (KlLessonPage *self, KlPageLayout layout)
{
  gboolean is_in_window = layout == KL_PAGE_IN_WINDOW, is_editing = layout == KL_PAGE_PROJECTED_EDITING;

  if (is_editing && gtk_revealer_get_child (self->parameters) == NULL)
    {
      GtkWidget *form = kl_scroller_new (kl_explore_panel_new (self->controller));

      gtk_widget_set_size_request (form, PROJECTED_PANEL_WIDTH, -1);
      kl_widget_keep_focus_on_click (form);
      gtk_revealer_set_child (self->parameters, form);
    }
  else if (is_in_window)
    gtk_revealer_set_child (self->parameters, NULL);
  gtk_revealer_set_reveal_child (self->parameters, is_editing);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->parameters), GTK_ACCESSIBLE_STATE_HIDDEN, !is_editing,
                               -1);
  gtk_widget_set_visible (self->panel, is_in_window);
  gtk_widget_set_visible (self->transport, is_in_window);
  gtk_widget_set_visible (self->table, layout != KL_PAGE_PROJECTED);
  gtk_widget_set_visible (self->tools, layout != KL_PAGE_PROJECTED);
  gtk_widget_set_size_request (self->scene, is_in_window ? 400 : -1, is_in_window ? 260 : -1);
  kl_lesson_controller_get_lesson_state (self->controller)->view.is_projected = !is_in_window;
  self->layout = layout;
  kl_lesson_controller_set_panel (self->controller, find_panel (self));
  gtk_widget_queue_draw (self->scene);
}

KlSolvePanel *
kl_lesson_page_get_solve_panel (KlLessonPage *self)
{
  return is_solving (self) ? kl_solve_page_get_panel (get_solve_page (self)) : NULL;
}

KlProblemForm *
kl_lesson_page_get_form (KlLessonPage *self)
{
  return is_solving (self) ? kl_solve_panel_get_form (kl_lesson_page_get_solve_panel (self)) : NULL;
}

KlProblemBox *
kl_lesson_page_get_problem_box (KlLessonPage *self)
{
  if (is_solving (self))
    return kl_solve_page_get_problem_box (get_solve_page (self));
  return find_panel (self) == KL_PANEL_EXPLORE ? self->conversions : NULL;
}

KlProblemBox *
kl_lesson_page_show_problem_box (KlLessonPage *self)
{
  kl_lesson_page_show_mode (self, takes_conversions (self) ? "explore" : "solve");
  return kl_lesson_page_get_problem_box (self);
}

void
kl_lesson_page_show_new_problem (KlLessonPage *self)
{
  kl_solve_page_show_new_problem (get_solve_page (self));
}

KlSavedScene *
kl_lesson_page_capture (KlLessonPage *self)
{
  return kl_saved_scene_capture (kl_lesson_controller_get_lesson_state (self->controller),
                                 kl_lesson_page_get_form (self));
}

void
kl_lesson_page_travel (KlLessonPage *self, gboolean forward)
{
  if (!is_solving (self))
    kl_lesson_controller_travel (self->controller, forward ? kl_lesson_state_redo : kl_lesson_state_undo);
  else
    kl_solve_panel_travel (kl_solve_page_get_panel (get_solve_page (self)), forward);
}

void
kl_lesson_page_show_mode (KlLessonPage *self, const char *mode)
{
  if (gtk_stack_get_child_by_name (self->modes, mode) != NULL)
    gtk_stack_set_visible_child_name (self->modes, mode);
}

const char *
kl_lesson_page_get_mode (KlLessonPage *self)
{
  return gtk_stack_get_visible_child_name (self->modes);
}

KlSolvePanel *
kl_lesson_page_show_solvable (KlLessonPage *self, const KlSolvable *solvable)
{
  kl_lesson_page_show_mode (self, "solve");
  kl_solve_page_choose (get_solve_page (self), solvable);
  return kl_solve_page_get_panel (get_solve_page (self));
}

void
kl_lesson_page_reveal_results (KlLessonPage *self)
{
  if (is_solving (self))
    kl_solve_page_reveal_results (get_solve_page (self));
}

void
kl_lesson_page_restore_attempts (KlLessonPage *self, const KlWindowState *state)
{
  const KlLesson *lesson = kl_lesson_controller_get_lesson_state (self->controller)->lesson;

  for (int i = 0; i < lesson->n_solvables; i++)
    if (kl_window_state_has_attempt (state, lesson, &lesson->solvables[i]))
      {
        build_mode (self, KL_PANEL_SOLVE);
        kl_solve_page_restore_attempt (get_solve_page (self), &lesson->solvables[i], state);
      }
}

void
kl_lesson_page_keep_attempts (KlLessonPage *self, KlWindowState *state)
{
  if (gtk_stack_get_child_by_name (self->modes, "solve") != NULL && get_solve_page (self) != NULL)
    kl_solve_page_keep_attempts (get_solve_page (self), state);
}
