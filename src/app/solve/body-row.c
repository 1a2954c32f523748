#include "app/solve/body-row.h"

#include "app/widgets/widgets.h"
#include "lessons/body-param.h"

struct _KlBodyRow
{
  AdwBin parent_instance;

  KlLessonController *controller; /* the page's */
  KlProblemForm *form;            /* this and the next are the panel's */
  GtkToggleButton *more;
  GtkDropDown *bodies;
};

G_DEFINE_FINAL_TYPE (KlBodyRow, kl_body_row, ADW_TYPE_BIN)

static void
refresh (KlBodyRow *self)
{
  const KlParams *params = kl_lesson_state_get_params (self->form->lesson_state);
  int param = kl_params_find (params, "body");

  gtk_widget_set_visible (GTK_WIDGET (self), gtk_toggle_button_get_active (self->more) && param != KL_NO_PARAM
                                                 && kl_params_shows (params, param));
  gtk_drop_down_set_selected (self->bodies, self->form->body);
}

static void
choose (KlBodyRow *self)
{
  KlBodyFigure body = gtk_drop_down_get_selected (self->bodies);

  if (body == self->form->body)
    return;
  kl_problem_form_name_body (self->form, body);
  kl_lesson_controller_update_solved (self->controller);
}

static void
kl_body_row_class_init (KlBodyRowClass *class)
{
}

static void
kl_body_row_init (KlBodyRow *self)
{
  GtkWidget *row = kl_row_new (NULL, _ ("Body"), NULL), *bodies = kl_drop_down_new (NULL, _ ("Body"));

  for (const KlChoice *choice = kl_body_choices; choice->name != NULL; choice++)
    kl_drop_down_append (bodies, _ (choice->label));
  g_signal_connect_swapped (bodies, "notify::selected", G_CALLBACK (choose), self);
  self->bodies = GTK_DROP_DOWN (bodies);
  gtk_box_append (GTK_BOX (row), bodies);
  adw_bin_set_child (ADW_BIN (self), row);
}

GtkWidget *
kl_body_row_new (KlLessonController *controller, KlProblemForm *form, GtkToggleButton *more)
{
  KlBodyRow *self = g_object_new (KL_TYPE_BODY_ROW, NULL);

  self->controller = controller;
  self->form = form;
  self->more = more;
  g_signal_connect_object (more, "toggled", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  kl_lesson_controller_follow (controller, "moved", G_CALLBACK (refresh), self);
  refresh (self);
  return GTK_WIDGET (self);
}
