#include "app/practise/choice-form.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"

typedef struct
{
  GtkWidget *box, *button, *remark;
} Row;

struct _KlChoiceForm
{
  GtkBox parent_instance;

  GArray *rows;
  GtkWidget *list, *check;
};

G_DEFINE_FINAL_TYPE (KlChoiceForm, kl_choice_form, GTK_TYPE_BOX)

static const Row *
get_row (KlChoiceForm *self, guint index)
{
  return &g_array_index (self->rows, Row, index);
}

/* -1 where none is. */
static int
find_selected (KlChoiceForm *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    if (gtk_check_button_get_active (GTK_CHECK_BUTTON (get_row (self, i)->button)))
      return (int) i;
  return -1;
}

void
kl_choice_form_focus (KlChoiceForm *self)
{
  int selected = find_selected (self);

  gtk_widget_grab_focus (get_row (self, MAX (selected, 0))->button);
}

static void
check (KlChoiceForm *self)
{
  int selected = find_selected (self);

  if (selected >= 0)
    g_signal_emit_by_name (self, "chosen", (guint) selected);
  /* A screen reader then speaks the explanation. */
  if (self->rows->len > 0)
    kl_choice_form_focus (self);
}

void
kl_choice_form_set_exercise (KlChoiceForm *self, const KlExercise *exercise)
{
  g_array_set_size (self->rows, 0);
  kl_box_empty (self->list);
  gtk_widget_set_visible (GTK_WIDGET (self), exercise->choices->len > 0);
  for (guint i = 0; i < exercise->choices->len; i++)
    {
      const char *text = kl_template_item (exercise->choices, i)->text;
      Row row = { kl_column_new (0), gtk_check_button_new (), kl_paragraph_new (NULL, "remark") };

      gtk_check_button_set_child (GTK_CHECK_BUTTON (row.button), kl_paragraph_new (text, NULL));
      if (i > 0)
        gtk_check_button_set_group (GTK_CHECK_BUTTON (row.button),
                                    GTK_CHECK_BUTTON (get_row (self, 0)->button));
      kl_widget_set_name (row.button, text);
      gtk_widget_add_css_class (row.box, "choice");
      gtk_box_append (GTK_BOX (row.box), row.button);
      gtk_box_append (GTK_BOX (row.box), row.remark);
      gtk_box_append (GTK_BOX (self->list), row.box);
      g_array_append_val (self->rows, row);
    }
}

void
kl_choice_form_refresh (KlChoiceForm *self, const KlExerciseSession *session)
{
  const KlExercise *exercise = session->exercise;

  for (guint i = 0; i < self->rows->len; i++)
    {
      const Row *row = get_row (self, i);
      gboolean is_tried = kl_exercise_session_has_tried (session, i), is_right = i == exercise->right_choice;
      gboolean is_explained = is_tried || session->shows_solution;
      /* Translators: %s explains one choice of a multiple-choice question. */
      g_autofree char *remark = g_strdup_printf (is_right ? _ ("Right. %s") : _ ("Not so. %s"),
                                                 kl_template_item (exercise->choices, i)->words);

      kl_paragraph_set (row->remark, is_explained ? remark : NULL);
      kl_widget_set_description (row->button, is_explained ? remark : exercise->text);
      kl_widget_set_class (row->box, "right", is_right && is_explained);
      kl_widget_set_class (row->box, "mistaken", !is_right && is_tried);
    }
  kl_widget_set_class (self->check, "suggested-action", !kl_exercise_session_is_over (session));
}

static void
kl_choice_form_finalize (GObject *object)
{
  g_array_unref (KL_CHOICE_FORM (object)->rows);
  G_OBJECT_CLASS (kl_choice_form_parent_class)->finalize (object);
}

static void
kl_choice_form_class_init (KlChoiceFormClass *class)
{
  G_OBJECT_CLASS (class)->finalize = kl_choice_form_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "choices");
  g_signal_new ("chosen", KL_TYPE_CHOICE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_UINT);
}

static void
kl_choice_form_init (KlChoiceForm *self)
{
  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_set_spacing (GTK_BOX (self), 8);
  gtk_box_append (GTK_BOX (self), self->list = kl_card_new ());
  gtk_box_append (GTK_BOX (self), self->check = gtk_button_new_with_label (_ ("Check")));
  gtk_widget_set_halign (self->check, GTK_ALIGN_END);
  g_signal_connect_swapped (self->check, "clicked", G_CALLBACK (check), self);
}
