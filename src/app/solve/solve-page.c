#include "app/solve/solve-page.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/picture-picker.h"
#include "app/widgets/widgets.h"
#include "lessons/registry.h"
#include "workspace/export/thumbnail.h"
#include "workspace/solve/form-stages.h"

struct _KlSolvePage
{
  GtkBox parent_instance;

  KlLessonController *controller; /* the page's */
  const KlLesson *lesson;
  KlPicturePicker *kinds;
  GtkWidget *column;
  GtkWidget **panels; /* one for each set-up, made when it is first needed */
  GtkWidget *checking, *add_stage;
};

G_DEFINE_FINAL_TYPE (KlSolvePage, kl_solve_page, GTK_TYPE_BOX)

static const KlSolvable *
get_chosen (KlSolvePage *self)
{
  return &self->lesson->solvables[kl_picture_picker_get_chosen (self->kinds)];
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
      gtk_box_append (GTK_BOX (self->column), *panel);
      g_object_bind_property (self->checking, "active", *panel, "checking",
                              G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
      kl_widget_keep_focus_on_click (*panel);
    }
  gtk_widget_set_visible (*panel, TRUE);
  return KL_SOLVE_PANEL (*panel);
}

/* A set-up opens on its own example, unless a problem has been typed into it. */
static void
pick (KlSolvePage *self)
{
  KlSolvePanel *panel = raise_chosen (self);

  if (!kl_solve_panel_get_form (panel)->is_edited)
    kl_problem_form_open_example (kl_solve_panel_get_form (panel));
  kl_solve_panel_show (panel);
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
  kl_solve_page_choose (self, state->is_solves
                                  ? get_chosen (self)
                                  : kl_lesson_fit_solvable (self->lesson, kl_lesson_state_get_params (state),
                                                            get_chosen (self)));
}

KlSolvePanel *
kl_solve_page_get_panel (KlSolvePage *self)
{
  return KL_SOLVE_PANEL (self->panels[kl_picture_picker_get_chosen (self->kinds)]);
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
offer_stage (KlSolvePage *self)
{
  KlSolvePanel *panel = kl_solve_page_get_panel (self);
  const KlProblemForm *form = panel != NULL ? kl_solve_panel_get_form (panel) : NULL;
  gboolean can_add = form != NULL && kl_problem_form_can_add_stage (form);

  gtk_widget_set_visible (self->add_stage, can_add || (form != NULL && form->n_stages > 0));
  gtk_widget_set_sensitive (self->add_stage, can_add);
}

static void
hide_results (KlSolvePage *self)
{
  gboolean is_checking = gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->checking));

  kl_lesson_controller_set_hiding (self->controller, KL_PANEL_SOLVE,
                                   is_checking ? KL_HIDE_RESULTS : KL_HIDE_NOTHING);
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
  gtk_widget_class_bind_template_child (widget_class, KlSolvePage, checking);
  gtk_widget_class_bind_template_child (widget_class, KlSolvePage, add_stage);
  gtk_widget_class_bind_template_callback (widget_class, hide_results);
  gtk_widget_class_bind_template_callback (widget_class, add_stage);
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

  self->controller = controller;
  self->lesson = kl_lesson_controller_get_lesson_state (controller)->lesson;
  self->kinds = KL_PICTURE_PICKER (
      kl_picture_picker_new (_ ("Kind of problem"), self->lesson, kl_draw_solvable_thumbnail));
  for (int i = 0; i < self->lesson->n_solvables; i++)
    kl_picture_picker_append (self->kinds, kl_solvable_get_title (&self->lesson->solvables[i]));
  self->panels = g_new0 (GtkWidget *, self->lesson->n_solvables);
  self->column = kl_column_new (6);
  gtk_widget_set_visible (GTK_WIDGET (self->kinds), self->lesson->n_solvables > 1);
  g_signal_connect_swapped (self->kinds, "picked", G_CALLBACK (pick), self);
  gtk_box_append (GTK_BOX (self->column), GTK_WIDGET (self->kinds));
  gtk_box_prepend (GTK_BOX (self), kl_scroller_new (self->column));
  kl_lesson_controller_follow (controller, "moved", G_CALLBACK (offer_stage), self);
  return GTK_WIDGET (self);
}
