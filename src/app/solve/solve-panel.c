#include "app/solve/solve-panel.h"

#include <glib/gi18n-lib.h>

#include "app/solve/body-row.h"
#include "app/solve/given-row.h"
#include "app/solve/stage-list.h"
#include "app/widgets/columns.h"
#include "app/widgets/widgets.h"
#include "workspace/reading/word-form.h"

struct _KlSolvePanel
{
  GtkBox parent_instance;

  KlLessonController *controller; /* the page's */
  KlProblemForm *form;
  KlFormAttempt *attempt;
  KlGivenRow rows[KL_MAX_QUANTITIES];
  KlStageList stages; /* of a trip */
  KlMask first_rows;
  GtkWidget *choice, *more, *assumptions, *message, *notes;
  KlNotation notation; /* this and the next are what the panel was last shown with */
  double gravity;
  gboolean hides_results, hides_blanks;
  gboolean is_refreshing;
};

G_DEFINE_FINAL_TYPE (KlSolvePanel, kl_solve_panel, GTK_TYPE_BOX)

/* Once the learner is writing, the blank fields make room for the lines, and a given that is half typed does
 * not bring them back. A trip's stages keep their shape. */
static gboolean
should_hide_blanks (KlSolvePanel *self)
{
  const KlLearnerWorking *working = self->attempt->working;

  return self->hides_results && working->lines->len > 0 && self->form->n_stages == 0
         && (self->hides_blanks || (working->tutor != NULL && self->form->message == NULL));
}

KlMask
kl_solve_panel_get_shown (KlSolvePanel *self)
{
  int to_find = self->hides_results ? self->attempt->quantity : KL_NO_QUANTITY;
  /* A text has said what the problem is about, so its other fields are only wanted if it falls short. */
  gboolean is_told_all = self->form->words.text != NULL && self->form->n_stages == 0
                         && self->form->answer != NULL && self->form->message == NULL;
  KlMask first_rows = is_told_all ? 0 : self->first_rows;
  KlMask shown =
      gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->more)) ? ~(KlMask) 0
      : self->hides_blanks
          ? 0
          : kl_problem_form_widen (self->form, first_rows | kl_problem_form_get_signed_totals (self->form));

  return (shown | (to_find != KL_NO_QUANTITY ? KL_BIT (to_find) : 0)) & ~self->form->solvable->hidden;
}

static void
refresh_rows (KlSolvePanel *self)
{
  const KlProblemForm *form = self->form;
  const KlModel *model = form->solvable->model;
  KlMask shown = kl_solve_panel_get_shown (self);

  for (int q = 0; q < kl_model_count_rows (model); q++)
    {
      GtkWidget *box = self->rows[q].field.box;

      kl_given_row_show (&self->rows[q], self->hides_results, self->attempt->quantity);
      gtk_widget_set_visible (box,
                              !kl_mask_has (form->fixed, q)
                                  && (q >= model->n_quantities || kl_mask_has (shown, q)
                                      || form->texts[q] != NULL || gtk_widget_get_focus_child (box) != NULL));
    }
  gtk_widget_set_visible (self->more,
                          self->hides_results || self->choice != NULL || form->words.text != NULL
                              || kl_mask_count (self->first_rows) < model->n_quantities
                              || kl_params_find (form->lesson_state->draft, "body") != KL_NO_PARAM);
  if (model == &kl_trip_model)
    kl_stage_list_show (&self->stages, form->n_stages);
  if (self->choice == NULL)
    return;

  GtkWidget *row = gtk_widget_get_parent (self->choice);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->choice), form->choice + 1);
  /* It may be what a message says is missing. */
  gtk_widget_set_visible (row, gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->more))
                                   || form->choice != KL_NO_CHOICE || form->message != NULL
                                   || gtk_widget_get_focus_child (row) != NULL);
}

static void
refresh (KlSolvePanel *self)
{
  const KlProblemForm *form = self->form;
  KlOutcome outcome = form->answer != NULL     ? form->answer->outcome
                      : form->symbolic != NULL ? form->symbolic->outcome
                                               : KL_OUTCOME_SOLVED;
  g_autofree char *assumptions = kl_problem_form_dup_assumptions (form);
  g_autofree char *notes = kl_problem_form_dup_notes (form, self->hides_results);

  self->is_refreshing = TRUE;
  self->notation = form->lesson_state->notation;
  self->gravity = form->lesson_state->gravity;
  if (self->hides_results)
    kl_form_attempt_follow (self->attempt);
  self->hides_blanks = should_hide_blanks (self);
  refresh_rows (self);
  kl_paragraph_set_with_symbols (self->assumptions, assumptions);
  kl_paragraph_set (self->notes, notes);
  kl_paragraph_set (self->message, form->message);
  kl_widget_set_class (self->message, "trouble",
                       outcome == KL_OUTCOME_CONTRADICTION || outcome == KL_OUTCOME_IMPOSSIBLE);
  self->is_refreshing = FALSE;
  g_signal_emit_by_name (self, "changed");
}

void
kl_solve_panel_refresh (KlSolvePanel *self)
{
  refresh (self);
  kl_lesson_controller_update_solved (self->controller);
}

void
kl_solve_panel_follow_lines (KlSolvePanel *self)
{
  if (should_hide_blanks (self) != self->hides_blanks)
    refresh (self);
}

void
kl_solve_panel_set_hides_results (KlSolvePanel *self, gboolean hides_results)
{
  self->hides_results = self->form->has_one_unknown = hides_results;
}

static int
find_row (KlSolvePanel *self, const GtkWidget *entry)
{
  int row = 0;

  while (self->rows[row].field.entry != entry)
    row++;
  return row;
}

static void
ask (KlSolvePanel *self, GtkEntryIconPosition position, GtkWidget *entry)
{
  kl_form_attempt_toggle_asked (self->attempt, find_row (self, entry));
  kl_solve_panel_refresh (self);
}

static void
type (KlSolvePanel *self, GtkWidget *entry)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (entry));

  if (self->is_refreshing)
    return;

  int row = find_row (self, entry);
  if (self->hides_results && g_str_equal (text, "?") && row < self->form->solvable->model->n_quantities)
    kl_form_attempt_toggle_asked (self->attempt, row);
  else
    kl_problem_form_type (self->form, row, text);
  kl_solve_panel_refresh (self);
}

static void
choose (KlSolvePanel *self)
{
  if (self->is_refreshing)
    return;
  kl_problem_form_choose (self->form, (int) gtk_drop_down_get_selected (GTK_DROP_DOWN (self->choice)) - 1);
  kl_solve_panel_refresh (self);
}

void
kl_solve_panel_show (KlSolvePanel *self)
{
  kl_problem_form_reread_for_gravity (self->form);
  kl_problem_form_show (self->form);
  kl_solve_panel_refresh (self);
}

void
kl_solve_panel_load (KlSolvePanel *self, const KlProblem *problem, guint solution)
{
  kl_problem_form_load (self->form, problem, solution);
  kl_solve_panel_refresh (self);
}

void
kl_solve_panel_travel (KlSolvePanel *self, gboolean forward)
{
  if (forward ? kl_problem_form_redo (self->form) : kl_form_attempt_undo (self->attempt))
    kl_solve_panel_show (self);
}

void
kl_solve_panel_start_afresh (KlSolvePanel *self)
{
  const KlSolvable *solvable = self->form->solvable;
  int first = solvable->model->n_formulas > 0 ? solvable->model->n_quantities : solvable->rows[0];

  kl_form_attempt_start_afresh (self->attempt);
  gtk_widget_grab_focus (self->rows[first].field.entry);
  kl_solve_panel_refresh (self);
}

void
kl_solve_panel_give_up_words (KlSolvePanel *self)
{
  kl_form_attempt_start_afresh (self->attempt);
  self->form->is_edited = FALSE;
  refresh (self);
}

void
kl_solve_panel_light (KlSolvePanel *self, KlMask quantities)
{
  for (int q = 0; q < self->form->solvable->model->n_quantities; q++)
    kl_widget_set_class (self->rows[q].field.box, "lit", kl_mask_has (quantities, q));
  self->form->lesson_state->problem.lit = self->form->lesson_state->is_outdated ? 0 : quantities;
  g_signal_emit_by_name (self->controller, "moved");
}

static void
focus_stage (KlSolvePanel *self, int stage)
{
  gtk_widget_grab_focus (self->rows[KL_STAGE_QUANTITY (stage, KL_STAGE_A)].field.entry);
}

void
kl_solve_panel_add_stage (KlSolvePanel *self, const KlProblemForm *first)
{
  if (first != self->form)
    kl_problem_form_start_trip (self->form, first);
  else
    kl_problem_form_add_stage (self->form);
  kl_solve_panel_show (self);
  focus_stage (self, self->form->n_stages);
}

static void
remove_stage (GtkWidget *panel, const char *action, GVariant *stage)
{
  KlSolvePanel *self = KL_SOLVE_PANEL (panel);

  kl_problem_form_remove_stage (self->form, MAX (g_variant_get_int32 (stage), 1));
  kl_solve_panel_show (self);
  focus_stage (self, CLAMP (g_variant_get_int32 (stage), 1, self->form->n_stages));
}

KlProblemForm *
kl_solve_panel_get_form (KlSolvePanel *self)
{
  return self->form;
}

KlFormAttempt *
kl_solve_panel_get_attempt (KlSolvePanel *self)
{
  return self->attempt;
}

static void
follow_preferences (KlSolvePanel *self)
{
  KlNotation notation = self->form->lesson_state->notation;

  if (gtk_widget_get_mapped (GTK_WIDGET (self))
      && (notation.system != self->notation.system || notation.figures != self->notation.figures
          || self->form->lesson_state->gravity != self->gravity))
    kl_solve_panel_show (self);
}

static void
add_rows (KlSolvePanel *self, GtkWidget *card)
{
  const KlSolvable *solvable = self->form->solvable;
  const KlModel *model = solvable->model;
  const KlFieldRow *fields[KL_MAX_QUANTITIES];

  for (int row = 0; row < kl_model_count_rows (model); row++)
    {
      self->rows[row] = kl_given_row_new (self->form, row);
      fields[row] = &self->rows[row].field;
      g_signal_connect_swapped (fields[row]->entry, "changed", G_CALLBACK (type), self);
      g_signal_connect_swapped (fields[row]->entry, "icon-release", G_CALLBACK (ask), self);
    }
  for (const int *quantity = solvable->rows; *quantity != KL_NO_QUANTITY; quantity++)
    self->first_rows |= KL_BIT (*quantity);
  if (model == &kl_trip_model)
    {
      kl_stage_list_init (&self->stages, card, fields);
      return;
    }
  for (int row = model->n_quantities; row < kl_model_count_rows (model); row++)
    gtk_box_append (GTK_BOX (card), self->rows[row].field.box);
  for (const int *quantity = solvable->rows; *quantity != KL_NO_QUANTITY; quantity++)
    gtk_box_append (GTK_BOX (card), self->rows[*quantity].field.box);
  for (int q = 0; q < model->n_quantities; q++)
    if (!kl_mask_has (self->first_rows, q))
      gtk_box_append (GTK_BOX (card), self->rows[q].field.box);
}

static GtkWidget *
new_choice_row (KlSolvePanel *self, const KlModel *model)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  GtkWidget *row = kl_row_new (NULL, _ (model->choice_label), NULL);

  g_strv_builder_add (builder, _ ("Work it out"));
  for (int i = 0; i < model->n_regimes; i++)
    g_strv_builder_add (builder, _ (model->regimes[i].choice_label));

  g_auto (GStrv) labels = g_strv_builder_end (builder);
  self->choice = kl_drop_down_new ((const char *const *) labels, _ (model->choice_label));
  g_signal_connect_swapped (self->choice, "notify::selected", G_CALLBACK (choose), self);
  gtk_box_append (GTK_BOX (row), self->choice);
  return row;
}

/* A field's own undo knows nothing of New problem, or of the other fields. */
static void
undo_as_one (GtkWidget *card)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("<Control>z"), gtk_named_action_new ("win.undo")));
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("<Control><Shift>z"),
                        gtk_named_action_new ("win.redo")));
  gtk_widget_add_controller (card, keys);
}

static GtkWidget *
new_assumed_row (KlSolvePanel *self)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  self->assumptions = kl_paragraph_new (NULL, "assumptions");
  self->more =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ ("More"), "tooltip-text", _ ("Show every quantity"),
                    "has-frame", FALSE, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, NULL);
  g_signal_connect_swapped (self->more, "toggled", G_CALLBACK (refresh), self);
  gtk_widget_add_css_class (row, "small-buttons");
  gtk_box_append (GTK_BOX (row),
                  g_object_new (ADW_TYPE_BIN, "child", self->assumptions, "hexpand", TRUE, NULL));
  gtk_box_append (GTK_BOX (row), self->more);
  return row;
}

static void
build (KlSolvePanel *self, const KlSolvable *solvable)
{
  const KlModel *model = solvable->model;
  GtkWidget *card = kl_card_new (), *assumed = new_assumed_row (self);
  GtkBox *box = GTK_BOX (self);

  gtk_widget_set_css_classes (card, (const char *[]){ "card", "givens", NULL });
  add_rows (self, card);
  /* With no friction, there is nothing to choose between holding and sliding. */
  if (model->choice_name != NULL && !self->form->fixes_choice
      && (solvable->hidden & model->directions.friction) == 0)
    gtk_box_append (GTK_BOX (card), new_choice_row (self, model));
  gtk_box_append (GTK_BOX (card),
                  kl_body_row_new (self->controller, self->form, GTK_TOGGLE_BUTTON (self->more)));
  kl_box_use_two_columns (card);
  undo_as_one (card);

  gtk_box_append (box, card);
  gtk_box_append (box, assumed);
  gtk_box_append (box, self->message = kl_paragraph_new (NULL, "message"));
  gtk_box_append (box, self->notes = kl_paragraph_new (NULL, "summary"));
  kl_widget_set_description (self->message, _ ("Why it is not solved"));
}

static void
kl_solve_panel_finalize (GObject *object)
{
  kl_form_attempt_free (KL_SOLVE_PANEL (object)->attempt);
  kl_problem_form_free (KL_SOLVE_PANEL (object)->form);
  G_OBJECT_CLASS (kl_solve_panel_parent_class)->finalize (object);
}

static void
kl_solve_panel_class_init (KlSolvePanelClass *class)
{
  G_OBJECT_CLASS (class)->finalize = kl_solve_panel_finalize;
  g_signal_new ("changed", KL_TYPE_SOLVE_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (class), "solve.remove-stage", "i", remove_stage);
}

static void
kl_solve_panel_init (KlSolvePanel *self)
{
}

GtkWidget *
kl_solve_panel_new (KlLessonController *controller, const KlSolvable *solvable)
{
  KlSolvePanel *self =
      g_object_new (KL_TYPE_SOLVE_PANEL, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);

  self->controller = controller;
  self->form = kl_problem_form_new (kl_lesson_controller_get_lesson_state (controller), solvable);
  self->attempt = kl_form_attempt_new (self->form);
  build (self, solvable);
  kl_lesson_controller_follow (controller, "edited", G_CALLBACK (follow_preferences), self);
  return GTK_WIDGET (self);
}
