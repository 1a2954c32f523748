#include "app/practise/answer-form.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/field-row.h"
#include "app/widgets/widgets.h"

struct _KlAnswerForm
{
  GtkBox parent_instance;

  KlExerciseSession *exercise_session;
  GArray *rows; /* KlFieldRow. A choice has a check button as its entry; a table's cells share one remark. */
};

G_DEFINE_FINAL_TYPE (KlAnswerForm, kl_answer_form, GTK_TYPE_BOX)

static const KlFieldRow *
get_row (KlAnswerForm *self, guint index)
{
  return &g_array_index (self->rows, KlFieldRow, index);
}

static gboolean
is_conceptual (KlAnswerForm *self)
{
  return kl_template_is_conceptual (self->exercise_session->exercise->template);
}

static const char *
get_text (KlAnswerForm *self, guint part)
{
  return gtk_editable_get_text (GTK_EDITABLE (get_row (self, part)->entry));
}

static guint
find_part (KlAnswerForm *self, GtkWidget *entry)
{
  guint part = 0;

  while (get_row (self, part)->entry != entry)
    part++;
  return part;
}

static void
edit (KlAnswerForm *self, GtkWidget *entry)
{
  kl_exercise_session_withdraw (self->exercise_session, is_conceptual (self) ? 0 : find_part (self, entry));
  g_signal_emit_by_name (self, "edited");
}

/* Enter goes on to the next blank field, and checks where there is none. */
static void
enter (KlAnswerForm *self, GtkWidget *entry)
{
  for (guint part = find_part (self, entry) + 1; part < self->rows->len; part++)
    if (get_text (self, part)[0] == '\0')
      {
        gtk_widget_grab_focus (get_row (self, part)->entry);
        return;
      }
  g_signal_emit_by_name (self, "submitted");
}

void
kl_answer_field_set_enter (GtkWidget *entry, GCallback callback, gpointer object)
{
  g_signal_handlers_disconnect_matched (entry, G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA,
                                        g_signal_lookup ("activate", GTK_TYPE_ENTRY), 0, NULL, NULL, NULL);
  g_signal_connect_swapped (entry, "activate", callback, object);
}

static void
adopt_field (KlAnswerForm *self, KlFieldRow row)
{
  kl_answer_field_set_enter (row.entry, G_CALLBACK (enter), self);
  g_signal_connect_swapped (row.entry, "changed", G_CALLBACK (edit), self);
  g_array_append_val (self->rows, row);
}

static void
add_fields (KlAnswerForm *self, const KlExercise *exercise)
{
  for (guint i = 0; i < exercise->parts->len; i++)
    {
      const KlExercisePart *part = kl_exercise_get_part (exercise, i);
      g_autofree char *unit = kl_unit_to_string (&part->unit);
      KlFieldRow row = kl_field_row_new (NULL, part->label, FALSE);

      gtk_entry_set_placeholder_text (GTK_ENTRY (row.entry), unit);
      gtk_box_append (GTK_BOX (self), row.box);
      adopt_field (self, row);
    }
}

static GtkWidget *
new_heading (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                       (const char *[]){ "aside", NULL }, NULL);
}

static void
add_table (KlAnswerForm *self, const KlExercise *exercise)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 5, "column-spacing", 6, NULL);
  GtkWidget *remark = kl_paragraph_new (NULL, "remark"), *column = kl_column_new (0);
  int n_headings = (int) g_strv_length (exercise->template->columns), n_columns = MAX (n_headings, 1);

  gtk_grid_attach (grid, gtk_label_new (_ ("Step")), 0, 0, 1, 1);
  gtk_widget_add_css_class (gtk_grid_get_child_at (grid, 0, 0), "aside");
  for (int i = 0; i < n_columns; i++)
    gtk_grid_attach (grid, new_heading (exercise->template->columns[i]), i + 1, 0, 1, 1);
  for (int i = 0; i < (int) exercise->parts->len; i++)
    {
      const KlExercisePart *part = kl_exercise_get_part (exercise, i);
      g_autofree char *unit = kl_unit_to_string (&part->unit),
                      *step = g_strdup_printf ("%d", i / n_columns + 1);
      GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", 3, "max-width-chars", 3, "hexpand",
                                       TRUE, "xalign", 1.0, "placeholder-text", unit, NULL);

      kl_widget_set_name (entry, part->label);
      if (i % n_columns == 0)
        gtk_grid_attach (grid, new_heading (step), 0, i / n_columns + 1, 1, 1);
      gtk_grid_attach (grid, entry, i % n_columns + 1, i / n_columns + 1, 1, 1);
      adopt_field (self, (KlFieldRow){ .entry = entry, .remark = remark });
    }
  gtk_box_append (GTK_BOX (column), GTK_WIDGET (grid));
  gtk_box_append (GTK_BOX (column), remark);
  gtk_box_append (GTK_BOX (self), column);
}

static void
add_choices (KlAnswerForm *self, const KlExercise *exercise)
{
  for (guint i = 0; i < exercise->choices->len; i++)
    {
      const char *text = kl_template_item (exercise->choices, i)->text;
      KlFieldRow row = { kl_column_new (0), kl_paragraph_new (text, NULL), gtk_check_button_new (),
                         kl_paragraph_new (NULL, "remark") };

      gtk_check_button_set_child (GTK_CHECK_BUTTON (row.entry), row.name);
      if (i > 0)
        gtk_check_button_set_group (GTK_CHECK_BUTTON (row.entry),
                                    GTK_CHECK_BUTTON (get_row (self, 0)->entry));
      kl_widget_set_name (row.entry, text);
      g_signal_connect_swapped (row.entry, "toggled", G_CALLBACK (edit), self);
      gtk_widget_add_css_class (row.box, "choice");
      gtk_box_append (GTK_BOX (row.box), row.entry);
      gtk_box_append (GTK_BOX (row.box), row.remark);
      gtk_box_append (GTK_BOX (self), row.box);
      g_array_append_val (self->rows, row);
    }
}

void
kl_answer_form_set_exercise_session (KlAnswerForm *self, KlExerciseSession *exercise_session)
{
  const KlExercise *exercise = exercise_session->exercise;

  for (guint i = 0; i < self->rows->len; i++)
    g_signal_handlers_disconnect_by_data (get_row (self, i)->entry, self);
  g_array_set_size (self->rows, 0);
  kl_box_empty (GTK_WIDGET (self));
  self->exercise_session = exercise_session;
  (is_conceptual (self)                  ? add_choices
   : exercise->template->columns != NULL ? add_table
                                         : add_fields) (self, exercise);
}

gboolean
kl_answer_form_submit (KlAnswerForm *self)
{
  const char *texts[KL_MAX_NUMBERED + 1];
  gboolean has_any = FALSE;

  for (guint i = 0; i < self->rows->len; i++)
    if (!is_conceptual (self))
      {
        texts[i] = get_text (self, i);
        has_any |= texts[i][strspn (texts[i], " ")] != '\0';
      }
    else if (gtk_check_button_get_active (GTK_CHECK_BUTTON (get_row (self, i)->entry)))
      {
        kl_exercise_session_choose (self->exercise_session, i);
        return TRUE;
      }
  if (has_any)
    kl_exercise_session_answer (self->exercise_session, texts);
  return has_any;
}

static gboolean
is_correct (const KlReply *reply)
{
  return reply->check != NULL && reply->check->verdict == KL_VERDICT_CORRECT;
}

static void
refresh_choice (KlAnswerForm *self, guint index)
{
  const KlExercise *exercise = self->exercise_session->exercise;
  const KlFieldRow *row = get_row (self, index);
  gboolean is_explained = self->exercise_session->shows_working, is_right = index == exercise->right_choice;
  /* Translators: %s explains one choice of a multiple-choice question. */
  g_autofree char *remark = g_strdup_printf (is_right ? _ ("Right. %s") : _ ("Not so. %s"),
                                             kl_template_item (exercise->choices, index)->words);

  kl_paragraph_set (row->remark, is_explained ? remark : NULL);
  kl_widget_set_description (row->entry, is_explained ? remark : exercise->text);
  kl_widget_set_class (row->box, "right", is_right && kl_exercise_session_is_over (self->exercise_session));
}

static void
refresh_field (KlAnswerForm *self, guint part)
{
  const KlReply *reply = &self->exercise_session->replies[part];
  const KlFieldRow *row = get_row (self, part);
  gboolean is_marked = reply->check != NULL && self->rows->len > 1;
  g_autofree char *text = g_strdup (get_text (self, part));

  kl_field_row_show (row, text, &reply->field,
                     reply->check != NULL ? reply->check->title : self->exercise_session->exercise->text);
  kl_widget_set_class (row->entry, "success", is_correct (reply));
  if (is_marked && !is_correct (reply))
    gtk_widget_add_css_class (row->entry, "error");
  /* A sign as well as a colour. */
  gtk_entry_set_icon_from_icon_name (GTK_ENTRY (row->entry), GTK_ENTRY_ICON_PRIMARY,
                                     !is_marked           ? NULL
                                     : is_correct (reply) ? "object-select-symbolic"
                                                          : "window-close-symbolic");
  if (self->exercise_session->shows_working)
    gtk_entry_set_placeholder_text (GTK_ENTRY (row->entry),
                                    kl_exercise_get_part (self->exercise_session->exercise, part)->answer);
}

void
kl_answer_form_refresh (KlAnswerForm *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    (is_conceptual (self) ? refresh_choice : refresh_field) (self, i);
  /* In a table, the one remark goes to the first cell that cannot be read. */
  for (guint part = self->exercise_session->exercise->parts->len; part-- > 0;)
    if (self->exercise_session->replies[part].field.error != NULL)
      refresh_field (self, part);
}

void
kl_answer_form_focus (KlAnswerForm *self)
{
  guint part = 0;

  while (part + 1 < self->exercise_session->exercise->parts->len
         && is_correct (&self->exercise_session->replies[part]))
    part++;
  gtk_widget_grab_focus (get_row (self, part)->entry);
}

static void
kl_answer_form_finalize (GObject *object)
{
  g_array_unref (KL_ANSWER_FORM (object)->rows);
  G_OBJECT_CLASS (kl_answer_form_parent_class)->finalize (object);
}

static void
kl_answer_form_class_init (KlAnswerFormClass *class)
{
  G_OBJECT_CLASS (class)->finalize = kl_answer_form_finalize;
  g_signal_new ("submitted", KL_TYPE_ANSWER_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("edited", KL_TYPE_ANSWER_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
kl_answer_form_init (KlAnswerForm *self)
{
  self->rows = g_array_new (FALSE, FALSE, sizeof (KlFieldRow));
}

GtkWidget *
kl_answer_form_new (void)
{
  return g_object_new (KL_TYPE_ANSWER_FORM, "orientation", GTK_ORIENTATION_VERTICAL, "css-classes",
                       (const char *[]){ "rows", "answers", NULL }, NULL);
}
