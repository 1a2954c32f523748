#include "app/lesson/tool-bar.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"

struct _KlToolBar
{
  GtkBox parent_instance;

  KlLessonController *controller; /* the page's */
  GtkWidget *layers[KL_MAX_LAYERS];
  GtkWidget *layer_menu, *tape, *pin, *fit, *table;
};

G_DEFINE_FINAL_TYPE (KlToolBar, kl_tool_bar, GTK_TYPE_BOX)

static void
refresh (KlToolBar *self)
{
  const KlLessonState *lesson_state = kl_lesson_controller_get_lesson_state (self->controller);
  KlFrame frame = kl_lesson_state_get_frame (lesson_state);
  const KlMotion *motion = kl_recording_get_motion (lesson_state->player.recording);
  gboolean has_lengths = !lesson_state->lesson->frame (&frame).is_diagram, has_numbers = FALSE;

  for (int i = 1; i < motion->n_columns; i++)
    has_numbers |= motion->columns[i].label != NULL;
  for (int i = 0; i < lesson_state->lesson->n_layers; i++)
    gtk_check_button_set_active (GTK_CHECK_BUTTON (self->layers[i]), kl_frame_shows (&frame, i));
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->tape), lesson_state->view.has_tape);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->pin), lesson_state->ghost != NULL);
  if (lesson_state->view.hides_results)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->table), FALSE);
  gtk_widget_set_visible (self->tape, has_lengths && !lesson_state->view.hides_results);
  gtk_widget_set_visible (self->fit, has_lengths);
  gtk_widget_set_visible (self->pin, has_numbers);
  gtk_widget_set_visible (self->table, has_numbers && !lesson_state->view.hides_results);
  gtk_widget_set_visible (GTK_WIDGET (self),
                          has_lengths || has_numbers || lesson_state->lesson->n_layers > 0);
}

static void
toggle_layer (KlToolBar *self, GtkCheckButton *button)
{
  KlLessonState *lesson_state = kl_lesson_controller_get_lesson_state (self->controller);

  for (int i = 0; i < lesson_state->lesson->n_layers; i++)
    if (self->layers[i] == GTK_WIDGET (button)
        && gtk_check_button_get_active (button) != (gboolean) (lesson_state->layers >> i & 1))
      {
        lesson_state->layers ^= 1U << i;
        kl_lesson_controller_update (self->controller);
      }
}

static void
toggle_tape (KlToolBar *self, GtkToggleButton *button)
{
  kl_pointer_show_tape (kl_lesson_controller_get_pointer (self->controller),
                        gtk_toggle_button_get_active (button));
  kl_lesson_controller_update (self->controller);
}

static void
toggle_pin (KlToolBar *self, GtkToggleButton *button)
{
  KlLessonState *lesson_state = kl_lesson_controller_get_lesson_state (self->controller);

  /* A slide brings its own pinned run, which the button only follows. */
  if (gtk_toggle_button_get_active (button) == (lesson_state->ghost != NULL))
    return;
  kl_lesson_state_pin (lesson_state, gtk_toggle_button_get_active (button));
  kl_lesson_controller_update (self->controller);
}

static void
fit (KlToolBar *self)
{
  kl_pointer_fit (kl_lesson_controller_get_pointer (self->controller));
  kl_lesson_controller_update (self->controller);
}

static void
add_layers (KlToolBar *self, const KlLesson *lesson)
{
  GtkWidget *list = kl_column_new (2);

  for (int i = 0; i < lesson->n_layers; i++)
    {
      self->layers[i] = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ (lesson->layers[i].label), "active",
                                      lesson->layers[i].starts_on, NULL);
      g_signal_connect_swapped (self->layers[i], "toggled", G_CALLBACK (toggle_layer), self);
      gtk_box_append (GTK_BOX (list), self->layers[i]);
    }
  gtk_menu_button_set_popover (GTK_MENU_BUTTON (self->layer_menu),
                               g_object_new (GTK_TYPE_POPOVER, "child", list, NULL));
}

static void
kl_tool_bar_class_init (KlToolBarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_css_name (widget_class, "tools");
  gtk_widget_class_set_template_from_resource (widget_class, "/org/kinelab/Kinelab/lesson/tool-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, KlToolBar, layer_menu);
  gtk_widget_class_bind_template_child (widget_class, KlToolBar, tape);
  gtk_widget_class_bind_template_child (widget_class, KlToolBar, pin);
  gtk_widget_class_bind_template_child (widget_class, KlToolBar, table);
  gtk_widget_class_bind_template_child (widget_class, KlToolBar, fit);
  gtk_widget_class_bind_template_callback (widget_class, toggle_tape);
  gtk_widget_class_bind_template_callback (widget_class, toggle_pin);
  gtk_widget_class_bind_template_callback (widget_class, fit);
}

static void
kl_tool_bar_init (KlToolBar *self)
{
  kl_widget_init_template (self);
}

GtkWidget *
kl_tool_bar_new (KlLessonController *controller, GtkWidget *table)
{
  KlToolBar *self = g_object_new (KL_TYPE_TOOL_BAR, NULL);
  const KlLesson *lesson = kl_lesson_controller_get_lesson_state (controller)->lesson;

  self->controller = controller;
  add_layers (self, lesson);
  gtk_widget_set_visible (self->layer_menu, lesson->n_layers > 0);
  g_object_bind_property (self->table, "active", table, "visible", G_BINDING_SYNC_CREATE);
  kl_lesson_controller_follow (controller, "edited", G_CALLBACK (refresh), self);
  refresh (self);
  return GTK_WIDGET (self);
}
