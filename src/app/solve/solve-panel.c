#include "app/solve/solve-panel.h"

#include <glib/gi18n-lib.h>

#include "app/solve/body-row.h"
#include "app/solve/check-card.h"
#include "app/solve/stage-list.h"
#include "app/widgets/field-row.h"
#include "app/widgets/formula-view.h"
#include "app/widgets/widgets.h"
#include "app/widgets/working-view.h"
#include "physics/solve/assumptions.h"

typedef struct
{
  KlSolvePanel *panel;
  int quantity;
  KlFieldRow field;
  GtkWidget *formula; /* under the field; NULL until one is needed */
} Row;

/* What a blank field shows. */
typedef struct
{
  char *text;      /* or NULL */
  KlMath *formula; /* the same, where it is to be typeset */
  gboolean is_assumed;
} Result;

struct _KlSolvePanel
{
  GtkBox parent_instance;

  KlLessonController *controller; /* the page's */
  KlProblemForm *form;
  Row rows[KL_MAX_QUANTITIES];
  KlStageList stages; /* of a trip */
  KlMask first_rows;
  KlMask revealed; /* the quantity that was last checked, which stays in view */
  GtkWidget *choice, *axis, *more, *assumptions, *solutions, *message, *notes, *working, *check;
  KlNotation notation; /* this and the next are what the panel was last shown with */
  double gravity;
  gboolean is_checking; /* the learner's own answer is wanted, so the results are hidden */
  gboolean is_refreshing;
};

G_DEFINE_FINAL_TYPE (KlSolvePanel, kl_solve_panel, GTK_TYPE_BOX)

static void refresh (KlSolvePanel *self);

static KlMask
get_shown (KlSolvePanel *self)
{
  KlMask shown =
      gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->more))
          ? ~(KlMask) 0
          : kl_problem_form_widen (self->form, self->first_rows | self->revealed
                                                   | kl_problem_form_get_signed_totals (self->form));

  return shown & ~self->form->solvable->hidden;
}

static char *
dup_amount (KlSolvePanel *self, int quantity, double value, gboolean is_assumed)
{
  return (is_assumed ? kl_kind_format_short : kl_kind_format) (
      self->form->solvable->model->quantities[quantity].kind, value,
      (KlNotation){ self->notation.system, MAX (self->notation.figures, is_assumed ? 4 : 1) });
}

static Result
find_number (KlSolvePanel *self, int quantity)
{
  const KlSolution *solution = kl_problem_form_get_solution (self->form);

  /* A coefficient that is assumed equal to the other is a result too. */
  if (self->form->answer == NULL || solution == NULL || !kl_values_know (&solution->values, quantity)
      || (self->is_checking && solution->sources[quantity] != KL_BIT (quantity)))
    return (Result){ 0 };

  gboolean is_assumed = kl_mask_has (self->form->answer->premises.known, quantity);
  return (Result){ dup_amount (self, quantity, solution->values.of[quantity].value, is_assumed), NULL,
                   is_assumed };
}

static Result
find_formula (KlSolvePanel *self, int quantity)
{
  const KlProblemForm *form = self->form;
  gboolean is_found = kl_mask_has (kl_problem_form_get_found (form), quantity);
  g_autoptr (KlMath) formula = kl_problem_form_write_result (form, quantity);
  double value;

  if (kl_problem_form_count_solutions (form) == 0 || (formula != NULL && self->is_checking))
    return (Result){ 0 };
  if (kl_mask_has (form->symbolic->symbols, quantity))
    return (Result){ kl_math_flatten_symbol (kl_problem_get_symbol (&form->symbolic->problem, quantity)),
                     NULL, TRUE };
  if (kl_symbolic_answer_get_constant (form->symbolic, form->solution, quantity, &value))
    return (Result){ dup_amount (self, quantity, value, !is_found), NULL, !is_found };
  if (formula == NULL)
    return (Result){ 0 };

  /* A lone symbol fits in the field. */
  const KlExpr *tree = kl_symbolic_answer_get_solution (form->symbolic, form->solution)->formulas[quantity];
  char *text = kl_math_to_text (formula);
  return (Result){ text, tree->kind != KL_EXPR_VARIABLE ? g_steal_pointer (&formula) : NULL, !is_found };
}

/* Takes @formula, which may be NULL. */
static void
show_formula (KlSolvePanel *self, Row *row, KlMath *formula)
{
  if (row->formula != NULL)
    gtk_widget_set_visible (row->formula, formula != NULL);
  if (formula == NULL)
    return;

  KlMath *line = kl_math_row (kl_math_symbol (self->form->solvable->model->quantities[row->quantity].symbol));
  kl_math_append_equal (line, formula, KL_MATH_RESULT);
  if (row->formula != NULL)
    kl_formula_view_take (KL_FORMULA_VIEW (row->formula), line);
  else
    {
      row->formula = kl_formula_view_new (line);
      gtk_widget_add_css_class (row->formula, "under-field");
      gtk_box_append (GTK_BOX (row->field.box), row->formula);
    }
}

/* A result stands in the blank field as its placeholder, so that typing over it makes it a given. A formula
 * is too large for that, and stands under the field. */
static void
refresh_row (KlSolvePanel *self, Row *row)
{
  const KlProblemForm *form = self->form;
  const KlProblem *problem = kl_problem_form_get_problem (form);
  const char *text = form->texts[row->quantity];
  gboolean is_asked = text != NULL && problem != NULL && kl_mask_has (problem->wanted, row->quantity);
  Result found = text == NULL || is_asked
                     ? (form->symbolic != NULL ? find_formula : find_number) (self, row->quantity)
                     : (Result){ 0 };
  g_autofree char *result = found.text;
  gboolean is_known = result != NULL, is_assumed = found.is_assumed;
  const char *label = kl_problem_form_get_label (form, row->quantity);
  g_autofree char *name = is_assumed ? g_strdup_printf (_ ("%s (assumed)"), label) : g_strdup (label);
  KlField field = form->fields[row->quantity];

  if (is_asked)
    field.reading = found.formula == NULL ? result : NULL;
  kl_field_row_show (&row->field, text != NULL ? text : "", &field, result);
  gtk_entry_set_placeholder_text (GTK_ENTRY (row->field.entry),
                                  is_known && found.formula == NULL ? result : "");
  show_formula (self, row, found.formula);
  gtk_label_set_text (GTK_LABEL (row->field.name), name);
  kl_widget_set_class (row->field.box, "found", is_known && !is_assumed);
  kl_widget_set_class (row->field.box, "assumed", is_assumed);
  kl_widget_set_class (row->field.remark, "result", is_asked);
  gtk_label_set_xalign (GTK_LABEL (row->field.remark), is_asked ? 1 : 0);
  gtk_widget_set_visible (row->field.box,
                          !kl_mask_has (form->fixed, row->quantity)
                              && (kl_mask_has (get_shown (self), row->quantity) || text != NULL
                                  || gtk_widget_get_focus_child (row->field.box) != NULL));
}

/* The formulas that follow from the typed one stand in their fields in the same way. */
static void
refresh_formula (KlSolvePanel *self, Row *row)
{
  const KlProblemForm *form = self->form;
  const KlSolution *solution = kl_problem_form_get_solution (form);
  const char *text = form->texts[row->quantity];
  g_autofree char *result =
      solution != NULL && text == NULL && !self->is_checking
          ? form->solvable->model->dup_formula (&form->answer->problem, &solution->values, row->quantity)
          : NULL;

  kl_field_row_show (&row->field, text != NULL ? text : "", &form->fields[row->quantity], result);
  gtk_entry_set_placeholder_text (GTK_ENTRY (row->field.entry), result != NULL ? result : "");
  kl_widget_set_class (row->field.box, "found", result != NULL);
}

static void
apply (KlSolvePanel *self)
{
  refresh (self);
  kl_lesson_controller_update_solved (self->controller);
}

static void
pick_solution (KlSolvePanel *self, GtkToggleButton *button)
{
  guint index = 0;

  if (self->is_refreshing || !gtk_toggle_button_get_active (button))
    return;
  for (GtkWidget *earlier = GTK_WIDGET (button); (earlier = gtk_widget_get_prev_sibling (earlier)) != NULL;)
    index++;
  kl_problem_form_pick_solution (self->form, index);
  apply (self);
}

static void
refresh_solutions (KlSolvePanel *self)
{
  guint n_solutions = kl_problem_form_count_solutions (self->form);
  guint count = n_solutions > 1 && !self->is_checking ? n_solutions : 0;
  GtkWidget *button = gtk_widget_get_first_child (self->solutions);

  for (guint i = 0; i < count || button != NULL; i++, button = gtk_widget_get_next_sibling (button))
    {
      g_autofree char *name = i < count ? kl_problem_form_dup_solution_name (self->form, i) : g_strdup ("");

      if (button == NULL)
        {
          button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", "", "group",
                                 gtk_widget_get_first_child (self->solutions), "focus-on-click", FALSE, NULL);
          gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                                   PANGO_ELLIPSIZE_END);
          g_signal_connect_swapped (button, "toggled", G_CALLBACK (pick_solution), self);
          gtk_box_append (GTK_BOX (self->solutions), button);
        }
      g_object_set (button, "label", name, "visible", i < count, "active", i == self->form->solution, NULL);
    }
  gtk_widget_set_visible (gtk_widget_get_parent (self->solutions), count > 0);
}

static void
refresh_working (KlSolvePanel *self)
{
  g_autoptr (GPtrArray) steps = kl_problem_form_new_working (self->form, get_shown (self));

  kl_working_view_take (KL_WORKING_VIEW (self->working), self->is_checking ? NULL : steps);
}

/* In a check, only how the givens were read is told, and with no value that the learner may be after. */
static void
refresh_notes (KlSolvePanel *self)
{
  const KlProblemForm *form = self->form;
  const KlAnswer *answer = form->answer;
  KlWording wording = kl_problem_form_get_wording (form);
  g_autofree char *assumptions = answer != NULL ? kl_answer_dup_assumptions (answer, wording)
                                 : form->symbolic != NULL
                                     ? kl_symbolic_answer_dup_assumptions (form->symbolic, wording)
                                     : NULL;
  g_autofree char *example = kl_problem_form_dup_example (form);
  g_autoptr (GPtrArray) departures = g_ptr_array_new_with_free_func (g_free);
  const GPtrArray *notes = self->is_checking ? departures : form->notes;
  g_autoptr (GString) text = g_string_new (example);

  if (form->symbolic != NULL && self->is_checking)
    kl_symbolic_answer_add_notes (form->symbolic, wording, departures);
  if (answer != NULL && self->is_checking)
    kl_answer_add_departures (answer, answer->problem.wanted != 0 ? answer->problem.wanted : ~(KlMask) 0,
                              wording, departures);
  for (guint i = 0; i < notes->len; i++)
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", (const char *) notes->pdata[i]);
  kl_paragraph_set (self->assumptions, assumptions);
  kl_paragraph_set (self->notes, text->str);
}

static void
refresh_axis (KlSolvePanel *self)
{
  const KlProblemForm *form = self->form;

  kl_drop_down_set_labels (self->axis,
                           (const char *[]){ kl_problem_form_get_way (form, KL_AXIS_UP),
                                             kl_problem_form_get_way (form, KL_AXIS_DOWN), NULL });
  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->axis), kl_problem_form_get_axis (form) - KL_AXIS_UP);
}

static void
refresh (KlSolvePanel *self)
{
  const KlProblemForm *form = self->form;
  KlOutcome outcome = form->answer != NULL     ? form->answer->outcome
                      : form->symbolic != NULL ? form->symbolic->outcome
                                               : KL_OUTCOME_SOLVED;

  self->is_refreshing = TRUE;
  self->notation = form->lesson_state->notation;
  self->gravity = form->lesson_state->gravity;
  for (int q = 0; q < kl_model_count_rows (form->solvable->model); q++)
    (q < form->solvable->model->n_quantities ? refresh_row : refresh_formula) (self, &self->rows[q]);
  if (form->solvable->model == &kl_trip_model)
    kl_stage_list_show (&self->stages, form->n_stages);
  if (self->choice != NULL)
    gtk_drop_down_set_selected (GTK_DROP_DOWN (self->choice), form->choice + 1);
  if (self->axis != NULL)
    refresh_axis (self);
  refresh_notes (self);
  kl_paragraph_set (self->message, form->message);
  kl_widget_set_class (self->message, "trouble",
                       outcome == KL_OUTCOME_CONTRADICTION || outcome == KL_OUTCOME_IMPOSSIBLE);
  refresh_solutions (self);
  refresh_working (self);
  gtk_widget_set_visible (self->check, self->is_checking);
  kl_check_card_refresh (KL_CHECK_CARD (self->check));
  self->is_refreshing = FALSE;
}

static void
type (Row *row)
{
  if (row->panel->is_refreshing)
    return;
  kl_problem_form_type (row->panel->form, row->quantity,
                        gtk_editable_get_text (GTK_EDITABLE (row->field.entry)));
  refresh (row->panel);
  kl_lesson_controller_update_typed (row->panel->controller);
}

static void
choose (KlSolvePanel *self)
{
  if (self->is_refreshing)
    return;
  kl_problem_form_choose (self->form, (int) gtk_drop_down_get_selected (GTK_DROP_DOWN (self->choice)) - 1);
  apply (self);
}

static void
turn (KlSolvePanel *self)
{
  if (self->is_refreshing)
    return;
  kl_problem_form_turn (self->form, KL_AXIS_UP + gtk_drop_down_get_selected (GTK_DROP_DOWN (self->axis)));
  apply (self);
}

static void
clear (KlSolvePanel *self)
{
  kl_problem_form_clear (self->form);
  apply (self);
}

void
kl_solve_panel_show (KlSolvePanel *self)
{
  kl_problem_form_show (self->form);
  apply (self);
}

void
kl_solve_panel_load (KlSolvePanel *self, const KlProblem *problem, guint solution)
{
  kl_problem_form_load (self->form, problem, solution);
  apply (self);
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
reveal (KlSolvePanel *self)
{
  int quantity = kl_check_card_get_quantity (KL_CHECK_CARD (self->check));

  self->revealed = quantity != KL_NO_QUANTITY ? KL_BIT (quantity) : 0;
  g_object_set (self, "checking", FALSE, NULL);
}

static void
make_row (KlSolvePanel *self, int quantity)
{
  const KlQuantity *definition = &self->form->solvable->model->quantities[quantity];
  Row *row = &self->rows[quantity];

  *row = (Row){ self, quantity,
                kl_field_row_new (definition->symbol,
                                  kl_solvable_get_label (self->form->solvable, NULL, quantity), FALSE) };
  if (quantity < self->form->solvable->model->n_quantities)
    kl_field_row_offer_units (&row->field, definition->kind);
  else
    {
      /* A formula needs the width, and its symbol says what it is. */
      gtk_widget_set_visible (row->field.name, FALSE);
      g_object_set (row->field.entry, "hexpand", TRUE, "xalign", 0.0, NULL);
    }
  g_signal_connect_swapped (row->field.entry, "changed", G_CALLBACK (type), row);
}

static void
add_rows (KlSolvePanel *self, GtkWidget *card)
{
  const KlSolvable *solvable = self->form->solvable;
  const KlModel *model = solvable->model;
  const KlFieldRow *fields[KL_MAX_QUANTITIES];

  for (int row = 0; row < kl_model_count_rows (model); row++)
    {
      make_row (self, row);
      fields[row] = &self->rows[row].field;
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

static GtkWidget *
new_axis_row (KlSolvePanel *self)
{
  /* Translators: before words such as "down the slope". */
  GtkWidget *row = kl_row_new (NULL, _ ("Positive is"), NULL);

  self->axis = kl_drop_down_new ((const char *[]){ NULL }, _ ("Which way is positive"));
  g_signal_connect_swapped (self->axis, "notify::selected", G_CALLBACK (turn), self);
  gtk_box_append (GTK_BOX (row), self->axis);
  return row;
}

static GtkWidget *
new_heading (KlSolvePanel *self)
{
  GtkWidget *heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2),
            *clear_button = gtk_button_new_with_label (_ ("Clear"));
  GtkWidget *title = kl_paragraph_new (_ ("Fill in what you know"), "heading");

  self->more = gtk_toggle_button_new_with_label (_ ("More"));
  gtk_widget_set_tooltip_text (self->more, _ ("Show every quantity"));
  gtk_widget_set_tooltip_text (
      title, _ ("Leave the rest blank. Type ? to ask for a quantity that would otherwise be assumed."));
  gtk_widget_add_css_class (heading, "small-buttons");
  gtk_widget_add_css_class (self->more, "flat");
  gtk_widget_add_css_class (clear_button, "flat");
  g_signal_connect_swapped (self->more, "toggled", G_CALLBACK (refresh), self);
  g_signal_connect_swapped (clear_button, "clicked", G_CALLBACK (clear), self);
  gtk_box_append (GTK_BOX (heading), title);
  gtk_box_append (GTK_BOX (heading), self->more);
  gtk_box_append (GTK_BOX (heading), clear_button);
  return heading;
}

/* A field's own undo knows nothing of Clear, or of the other fields. */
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

static void
build (KlSolvePanel *self, const KlSolvable *solvable)
{
  const KlModel *model = solvable->model;
  GtkWidget *card = kl_card_new (), *solutions = kl_column_new (4);
  GtkBox *box = GTK_BOX (self);

  add_rows (self, card);
  /* With no friction, there is nothing to choose between holding and sliding. */
  if (model->choice_name != NULL && !self->form->fixes_choice
      && (solvable->hidden & model->directions.friction) == 0)
    gtk_box_append (GTK_BOX (card), new_choice_row (self, model));
  if (kl_model_can_turn (model))
    gtk_box_append (GTK_BOX (card), new_axis_row (self));

  self->solutions = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "css-classes",
                                  (const char *[]){ "segments", NULL }, NULL);
  gtk_box_append (GTK_BOX (solutions), kl_paragraph_new (_ ("More than one solution fits"), "heading"));
  gtk_box_append (GTK_BOX (solutions), self->solutions);

  gtk_box_append (box, new_heading (self));
  gtk_box_append (GTK_BOX (card),
                  kl_body_row_new (self->controller, self->form, GTK_TOGGLE_BUTTON (self->more)));
  gtk_box_append (box, card);
  undo_as_one (card);
  gtk_box_append (box, self->assumptions = kl_paragraph_new (NULL, "summary"));
  gtk_box_append (box, self->message = kl_paragraph_new (NULL, "message"));
  gtk_box_append (box, self->notes = kl_paragraph_new (NULL, "summary"));
  gtk_box_append (box, solutions);
  gtk_box_append (box, self->working = kl_working_view_new ());
  gtk_box_append (box, self->check = kl_check_card_new (self->controller, self->form));
  gtk_widget_set_visible (self->check, FALSE);
  g_signal_connect_swapped (self->check, "reveal", G_CALLBACK (reveal), self);
  kl_widget_set_description (self->message, _ ("Why it is not solved"));

  gtk_widget_set_visible (self->more,
                          kl_mask_count (self->first_rows) < model->n_quantities
                              || kl_params_find (self->form->lesson_state->draft, "body") != KL_NO_PARAM);
}

static void
kl_solve_panel_finalize (GObject *object)
{
  kl_problem_form_free (KL_SOLVE_PANEL (object)->form);
  G_OBJECT_CLASS (kl_solve_panel_parent_class)->finalize (object);
}

static void
set_checking (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  KlSolvePanel *self = KL_SOLVE_PANEL (object);

  if (self->is_checking == g_value_get_boolean (value))
    return;
  self->is_checking = g_value_get_boolean (value);
  /* The problem that is being checked no longer follows the scene. */
  self->form->is_edited |= self->is_checking && gtk_widget_get_visible (GTK_WIDGET (self));
  apply (self);
}

static void
get_checking (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  g_value_set_boolean (value, KL_SOLVE_PANEL (object)->is_checking);
}

static void
kl_solve_panel_class_init (KlSolvePanelClass *class)
{
  G_OBJECT_CLASS (class)->set_property = set_checking;
  G_OBJECT_CLASS (class)->get_property = get_checking;
  g_object_class_install_property (
      G_OBJECT_CLASS (class), 1,
      g_param_spec_boolean ("checking", NULL, NULL, FALSE, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  G_OBJECT_CLASS (class)->finalize = kl_solve_panel_finalize;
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
      g_object_new (KL_TYPE_SOLVE_PANEL, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);

  self->controller = controller;
  self->form = kl_problem_form_new (kl_lesson_controller_get_lesson_state (controller), solvable);
  build (self, solvable);
  kl_lesson_controller_follow (controller, "edited", G_CALLBACK (follow_preferences), self);
  return GTK_WIDGET (self);
}
