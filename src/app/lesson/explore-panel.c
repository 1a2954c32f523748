#include "app/lesson/explore-panel.h"

#include <glib/gi18n-lib.h>

#include "app/desktop/welcome-card.h"
#include "app/lesson/report-card.h"
#include "app/widgets/field-row.h"
#include "app/widgets/picture-picker.h"
#include "app/widgets/widgets.h"
#include "lessons/registry.h"
#include "workspace/export/thumbnail.h"

#define SLIDER_STEPS 100

typedef struct
{
  KlExplorePanel *panel;
  int index;
  const KlParam *param;
  GtkWidget *group;
  GtkWidget *row;     /* NULL until it is first shown */
  GtkWidget *control; /* a switch, a picker, a drop-down, a slider or NULL */
  KlFieldRow field;
} Control;

struct _KlExplorePanel
{
  GtkBox parent_instance;

  KlLessonController *controller; /* the page's */
  KlLessonState *lesson_state;
  Control controls[KL_MAX_PARAMS];
  GtkWidget *button_box, *refusal;
  gboolean is_refreshing;
};

G_DEFINE_FINAL_TYPE (KlExplorePanel, kl_explore_panel, GTK_TYPE_BOX)

static double
to_slider (const KlParam *param, double value)
{
  if (param->flags & KL_PARAM_LOG_SLIDER)
    return log (MAX (value, param->least) / param->least) / log (param->most / param->least);
  return (value - param->least) / (param->most - param->least);
}

/* To a round value, so that the field beside it stays readable. */
static double
from_slider (const KlParam *param, double place, KlUnitSystem system)
{
  gboolean is_log = (param->flags & KL_PARAM_LOG_SLIDER) != 0;
  double value = is_log ? param->least * pow (param->most / param->least, place)
                        : param->least + place * (param->most - param->least);

  value = param->type == KL_PARAM_COUNT
              ? round (value)
              : kl_snap (value, is_log ? value / 20 : (param->most - param->least) / SLIDER_STEPS,
                         param->kind, system);
  return CLAMP (value, param->least, param->most);
}

static void add_row (Control *control);

static void
refresh_control (Control *control, const KlLessonState *lesson_state)
{
  const KlParam *param = control->param;
  double value = lesson_state->draft->value[control->index];
  gboolean is_shown = param->is_shown == NULL || param->is_shown (lesson_state->draft);

  if (control->row == NULL && !is_shown)
    return;
  if (control->row == NULL)
    add_row (control);
  gtk_widget_set_visible (control->row, is_shown);
  if (control->field.entry == NULL)
    kl_paragraph_set (control->field.remark, lesson_state->fields[control->index].error);
  if (param->type == KL_PARAM_SWITCH)
    gtk_switch_set_active (GTK_SWITCH (control->control), value != 0);
  else if (control->index == KL_SCENE_PARAM)
    kl_picture_picker_set_chosen (KL_PICTURE_PICKER (control->control), (int) value);
  else if (param->type == KL_PARAM_CHOICE)
    gtk_drop_down_set_selected (GTK_DROP_DOWN (control->control), (guint) value);
  else
    {
      g_autofree char *text = kl_lesson_state_dup_field_text (lesson_state, control->index);

      kl_field_row_show (&control->field, text, &lesson_state->fields[control->index], NULL);
      if (control->control != NULL)
        gtk_range_set_value (GTK_RANGE (control->control), to_slider (param, value));
    }
}

static void
refresh (KlExplorePanel *self)
{
  const KlLesson *lesson = self->lesson_state->lesson;
  GtkWidget *button = gtk_widget_get_first_child (self->button_box);
  gboolean has_buttons = FALSE;

  self->is_refreshing = TRUE;
  for (int i = 0; i < lesson->n_params; i++)
    if (self->controls[i].group != NULL)
      refresh_control (&self->controls[i], self->lesson_state);

  /* Groups follow once every row is settled, so that one being typed in never loses the focus. */
  for (int i = 0; i < lesson->n_params; i++)
    {
      gboolean is_needed = FALSE;

      for (int j = 0; j < lesson->n_params; j++)
        is_needed |= self->controls[j].row != NULL && self->controls[j].group == self->controls[i].group
                     && gtk_widget_get_visible (self->controls[j].row);
      if (self->controls[i].group != NULL)
        gtk_widget_set_visible (self->controls[i].group, is_needed);
    }
  for (int i = 0; i < lesson->n_commands; i++)
    if (lesson->commands[i].has_button)
      {
        gboolean is_shown = lesson->commands[i].is_shown == NULL
                            || lesson->commands[i].is_shown (kl_lesson_state_get_params (self->lesson_state));

        gtk_widget_set_visible (button, is_shown);
        has_buttons |= is_shown;
        button = gtk_widget_get_next_sibling (button);
      }
  gtk_widget_set_visible (self->button_box, has_buttons);
  kl_paragraph_set (self->refusal, NULL);
  self->is_refreshing = FALSE;
}

static void
type (Control *control)
{
  if (control->panel->is_refreshing)
    return;
  kl_lesson_state_type (control->panel->lesson_state, control->index,
                        gtk_editable_get_text (GTK_EDITABLE (control->field.entry)));
  kl_lesson_controller_update (control->panel->controller);
}

static void
set_value (Control *control, double value)
{
  if (control->panel->is_refreshing || value == control->panel->lesson_state->draft->value[control->index])
    return;
  kl_lesson_state_set (control->panel->lesson_state, control->index, value);
  kl_lesson_controller_update (control->panel->controller);
}

static void
toggle (Control *control)
{
  set_value (control, gtk_switch_get_active (GTK_SWITCH (control->control)));
}
static void
choose (Control *control)
{
  set_value (control, gtk_drop_down_get_selected (GTK_DROP_DOWN (control->control)));
}

static void
pick_scene (KlExplorePanel *self, int scene)
{
  kl_lesson_state_choose_scene (self->lesson_state, scene);
  kl_lesson_controller_update (self->controller);
}

static gboolean
slide (Control *control, GtkScrollType scroll, double place)
{
  const KlLessonState *lesson_state = control->panel->lesson_state;
  double present = lesson_state->draft->value[control->index],
         value = from_slider (control->param, CLAMP (place, 0, 1), lesson_state->notation.system);

  /* A key press must move at least to the next round value. */
  for (double step = place - to_slider (control->param, present);
       scroll != GTK_SCROLL_JUMP && step != 0 && value == present && place > 0 && place < 1;)
    {
      place += step;
      value = from_slider (control->param, CLAMP (place, 0, 1), lesson_state->notation.system);
    }
  set_value (control, value);
  return GDK_EVENT_STOP;
}

static void
run_command (GtkWidget *widget, const char *action, GVariant *index)
{
  KlExplorePanel *self = KL_EXPLORE_PANEL (widget);
  g_autoptr (GError) error = NULL;

  kl_lesson_state_run_command (self->lesson_state, g_variant_get_int32 (index), &error);
  kl_lesson_controller_update (self->controller);
  kl_paragraph_set (self->refusal, error != NULL ? error->message : NULL);
}

static void
add_slider (Control *control)
{
  GtkWidget *slider = control->control =
      gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, 1, 1.0 / SLIDER_STEPS);
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (slider);

  /* The wheel scrolls the panel, and does not change whichever slider passes under the pointer. */
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
  gtk_range_set_round_digits (GTK_RANGE (slider), -1);
  kl_widget_set_name (slider, _ (control->param->label));
  g_signal_connect_swapped (slider, "change-value", G_CALLBACK (slide), control);
  gtk_box_insert_child_after (GTK_BOX (control->row), slider, gtk_widget_get_first_child (control->row));
}

static void
build_selector (Control *control)
{
  const KlParam *param = control->param;
  GtkWidget *name, *line = kl_row_new (param->symbol, _ (param->label), &name);

  if (param->type == KL_PARAM_SWITCH)
    {
      control->control = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
      kl_widget_set_name (control->control, _ (param->label));
      g_signal_connect_swapped (control->control, "notify::active", G_CALLBACK (toggle), control);
    }
  else if (control->index == KL_SCENE_PARAM)
    {
      control->control = kl_picture_picker_new (_ (param->label), control->panel->lesson_state->lesson,
                                                kl_draw_scene_thumbnail);
      for (const KlChoice *choice = param->choices; choice->name != NULL; choice++)
        kl_picture_picker_append (KL_PICTURE_PICKER (control->control), _ (choice->label));
      g_object_set (name, "wrap", FALSE, "hexpand", FALSE, NULL);
      gtk_widget_set_hexpand (control->control, TRUE);
      g_signal_connect_swapped (control->control, "picked", G_CALLBACK (pick_scene), control->panel);
    }
  else
    {
      control->control = kl_drop_down_new (NULL, _ (param->label));
      for (const KlChoice *choice = param->choices; choice->name != NULL; choice++)
        kl_drop_down_append (control->control, _ (choice->label));
      g_object_set (name, "wrap-mode", PANGO_WRAP_WORD, "max-width-chars", 14, NULL);
      g_signal_connect_swapped (control->control, "notify::selected", G_CALLBACK (choose), control);
    }
  control->row = kl_column_new (0);
  control->field.remark = kl_paragraph_new (NULL, "remark");
  gtk_widget_add_css_class (control->field.remark, "error");
  gtk_box_append (GTK_BOX (line), control->control);
  gtk_box_append (GTK_BOX (control->row), line);
  gtk_box_append (GTK_BOX (control->row), control->field.remark);
}

static void
build_field (Control *control)
{
  const KlParam *param = control->param;

  control->field = kl_field_row_new (param->symbol, _ (param->label),
                                     param->type == KL_PARAM_TEXT || param->type == KL_PARAM_LIST);
  control->row = control->field.box;
  /* In a formula, a letter that cannot be read is seldom the start of a unit. */
  if (param->check_text == NULL)
    kl_field_row_offer_units (&control->field, param->type == KL_PARAM_TEXT ? KL_N_KINDS : param->kind);
  g_signal_connect_swapped (control->field.entry, "changed", G_CALLBACK (type), control);
  if (param->least < param->most)
    add_slider (control);
}

static void
add_row (Control *control)
{
  KlParamType type = control->param->type;
  GtkWidget *above = NULL;

  for (const Control *other = control->panel->controls; other < control; other++)
    if (other->group == control->group && other->row != NULL)
      above = other->row;
  (type == KL_PARAM_SWITCH || type == KL_PARAM_CHOICE ? build_selector : build_field) (control);
  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_last_child (control->group)), control->row, above);
  kl_widget_keep_focus_on_click (control->row);
}

static GtkWidget *
new_buttons (const KlLesson *lesson)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);

  for (int i = 0; i < lesson->n_commands; i++)
    {
      const KlCommand *command = &lesson->commands[i];
      GdkModifierType modifiers;
      guint key;

      if (!command->has_button)
        continue;

      GtkWidget *button = kl_wrapping_button_new (GTK_TYPE_BUTTON, _ (command->label));
      if (command->key != NULL && gtk_accelerator_parse (command->key, &key, &modifiers))
        {
          g_autofree char *shortcut = gtk_accelerator_get_label (key, modifiers);
          g_autofree char *tip = g_strdup_printf ("%s (%s)", _ (command->label), shortcut);

          gtk_widget_set_tooltip_text (button, tip);
        }
      g_object_set (button, "action-name", "explore.run", "action-target", g_variant_new_int32 (i), NULL);
      gtk_box_append (GTK_BOX (box), button);
    }
  return box;
}

/* The buttons and the results follow the first group, so that what matters most is in view without scrolling.
 */
static void
build (KlExplorePanel *self)
{
  const KlLesson *lesson = self->lesson_state->lesson;
  GtkWidget *group = NULL, *results = kl_column_new (8);
  const char *heading = NULL;

  gtk_box_append (GTK_BOX (results), self->button_box = new_buttons (lesson));
  gtk_box_append (GTK_BOX (results), self->refusal = kl_paragraph_new (NULL, "error"));
  gtk_box_append (GTK_BOX (results), kl_report_card_new (self->controller));
  for (int i = 0; i < lesson->n_params; i++)
    {
      const KlParam *param = &lesson->params[i];

      heading = param->heading != NULL ? param->heading : heading;
      if (param->flags & KL_PARAM_SIMULATE_ONLY)
        continue;
      if (heading != NULL || group == NULL)
        {
          gtk_box_append (GTK_BOX (self), group = kl_column_new (6));
          gtk_box_append (
              GTK_BOX (group),
              kl_paragraph_new (heading != NULL ? _ (g_steal_pointer (&heading)) : NULL, "heading"));
          gtk_box_append (GTK_BOX (group), kl_card_new ());
        }
      self->controls[i] = (Control){ self, i, param, group };
    }
  gtk_box_insert_child_after (GTK_BOX (self), results, gtk_widget_get_first_child (GTK_WIDGET (self)));
}

static void
kl_explore_panel_class_init (KlExplorePanelClass *class)
{
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (class), "explore.run", "i", run_command);
}

static void
kl_explore_panel_init (KlExplorePanel *self)
{
}

GtkWidget *
kl_explore_panel_new (KlLessonController *controller)
{
  KlExplorePanel *self =
      g_object_new (KL_TYPE_EXPLORE_PANEL, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12, NULL);

  self->controller = controller;
  self->lesson_state = kl_lesson_controller_get_lesson_state (controller);
  build (self);
  if (self->lesson_state->lesson == kl_lessons_get_all ()[0])
    gtk_box_append (GTK_BOX (self), kl_welcome_card_new ());
  refresh (self);
  kl_lesson_controller_follow (controller, "edited", G_CALLBACK (refresh), self);
  return GTK_WIDGET (self);
}
