#include "app/solve/answer-pane.h"

#include "app/widgets/columns.h"
#include "app/widgets/widgets.h"
#include "app/widgets/working-view.h"

struct _KlAnswerPane
{
  GtkBox parent_instance;

  KlSolvePanel *panel; /* the one in view */
  GtkWidget *bar, *myself, *show_me, *solutions, *obstacle, *working;
  GtkWidget *lines; /* NULL until it is first needed */
  gboolean is_refreshing;
};

G_DEFINE_FINAL_TYPE (KlAnswerPane, kl_answer_pane, GTK_TYPE_BOX)

static void
pick_solution (KlAnswerPane *self, GtkToggleButton *button)
{
  guint index = 0;

  if (self->is_refreshing || !gtk_toggle_button_get_active (button))
    return;
  for (GtkWidget *earlier = GTK_WIDGET (button); (earlier = gtk_widget_get_prev_sibling (earlier)) != NULL;)
    index++;
  kl_problem_form_pick_solution (kl_solve_panel_get_form (self->panel), index);
  kl_solve_panel_refresh (self->panel);
}

static void
show_solutions (KlAnswerPane *self, const KlProblemForm *form, guint count)
{
  GtkWidget *button = gtk_widget_get_first_child (self->solutions);

  for (guint i = 0; i < count || button != NULL; i++, button = gtk_widget_get_next_sibling (button))
    {
      g_autofree char *name = i < count ? kl_problem_form_dup_solution_name (form, i) : g_strdup ("");

      if (button == NULL)
        {
          button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", "", "group",
                                 gtk_widget_get_first_child (self->solutions), "focus-on-click", FALSE, NULL);
          gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                                   PANGO_ELLIPSIZE_END);
          g_signal_connect_swapped (button, "toggled", G_CALLBACK (pick_solution), self);
          gtk_box_append (GTK_BOX (self->solutions), button);
        }
      g_object_set (button, "label", name, "visible", i < count, "active", i == form->solution, NULL);
    }
  gtk_widget_set_visible (gtk_widget_get_parent (self->solutions), count > 0);
}

static void
pass_on_work (KlAnswerPane *self)
{
  g_signal_emit_by_name (self, "worked");
}

KlLinesView *
kl_answer_pane_get_lines (KlAnswerPane *self)
{
  if (self->lines == NULL)
    {
      self->lines = kl_lines_view_new ();
      gtk_widget_set_vexpand (self->lines, TRUE);
      g_signal_connect_swapped (self->lines, "changed", G_CALLBACK (pass_on_work), self);
      g_signal_connect_swapped (self->lines, "typed", G_CALLBACK (pass_on_work), self);
      gtk_box_append (GTK_BOX (self), self->lines);
    }
  return KL_LINES_VIEW (self->lines);
}

void
kl_answer_pane_show (KlAnswerPane *self, KlSolvePanel *panel, gboolean hides_results)
{
  const KlFormAttempt *attempt = kl_solve_panel_get_attempt (panel);
  guint n_solutions = kl_problem_form_count_solutions (attempt->form);
  g_autoptr (GPtrArray) steps =
      hides_results ? NULL : kl_problem_form_new_working (attempt->form, kl_solve_panel_get_shown (panel));

  self->panel = panel;
  self->is_refreshing = TRUE;
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (hides_results ? self->myself : self->show_me), TRUE);
  show_solutions (self, attempt->form, n_solutions > 1 && !hides_results ? n_solutions : 0);
  kl_working_view_set_steps (KL_WORKING_VIEW (self->working), steps);
  kl_paragraph_set (self->obstacle,
                    hides_results && attempt->working->lines->len > 0 ? attempt->obstacle : NULL);
  if (hides_results)
    kl_lines_view_set_working (kl_answer_pane_get_lines (self), attempt->working);
  if (self->lines != NULL)
    gtk_widget_set_visible (self->lines, hides_results);
  self->is_refreshing = FALSE;
}

void
kl_answer_pane_add_tool (KlAnswerPane *self, GtkWidget *widget)
{
  gtk_box_append (GTK_BOX (self->bar), widget);
}

static void
choose (KlAnswerPane *self, GtkToggleButton *button)
{
  if (!self->is_refreshing && gtk_toggle_button_get_active (button))
    g_signal_emit_by_name (self, "chosen", GTK_WIDGET (button) == self->myself);
}

static void
kl_answer_pane_class_init (KlAnswerPaneClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  g_signal_new ("chosen", KL_TYPE_ANSWER_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_BOOLEAN);
  g_signal_new ("worked", KL_TYPE_ANSWER_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/kinelab/Kinelab/solve/answer-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, KlAnswerPane, bar);
  gtk_widget_class_bind_template_child (widget_class, KlAnswerPane, myself);
  gtk_widget_class_bind_template_child (widget_class, KlAnswerPane, show_me);
  gtk_widget_class_bind_template_child (widget_class, KlAnswerPane, solutions);
  gtk_widget_class_bind_template_child (widget_class, KlAnswerPane, obstacle);
  gtk_widget_class_bind_template_callback (widget_class, choose);
}

static void
kl_answer_pane_init (KlAnswerPane *self)
{
  kl_widget_init_template (self);
  kl_box_use_two_columns (self->bar);
  gtk_box_append (GTK_BOX (self), self->working = kl_working_view_new ());
}
