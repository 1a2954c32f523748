#include "app/practise/asked-view.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"
#include "physics/units/number-format.h"

struct _KlAskedView
{
  GtkBox parent_instance;

  GPtrArray *values; /* a label for each part */
};

G_DEFINE_FINAL_TYPE (KlAskedView, kl_asked_view, GTK_TYPE_BOX)

static GtkWidget *
new_part (KlAskedView *self, const KlExercisePart *part, gboolean is_labelled)
{
  GtkWidget *row = kl_row_new (part->symbol, is_labelled ? part->label : "", NULL);
  GtkWidget *value = g_object_new (GTK_TYPE_LABEL, "hexpand", !is_labelled, "xalign", 1.0, "justify",
                                   GTK_JUSTIFY_RIGHT, "wrap", !is_labelled, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (value, "value");
  gtk_box_append (GTK_BOX (row), value);
  g_ptr_array_add (self->values, value);
  return row;
}

static GtkWidget *
new_heading (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                       (const char *[]){ "aside", NULL }, NULL);
}

static GtkWidget *
new_table (KlAskedView *self, const KlExercise *exercise)
{
  GtkGrid *grid =
      g_object_new (GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 6, "column-homogeneous", TRUE, NULL);
  int n_headings = (int) g_strv_length (exercise->template->columns), n_columns = MAX (n_headings, 1);

  for (int i = 0; i < n_columns; i++)
    gtk_grid_attach (grid, new_heading (exercise->template->columns[i]), i, 0, 1, 1);
  for (int i = 0; i < (int) exercise->parts->len; i++)
    gtk_grid_attach (grid, new_part (self, kl_exercise_get_part (exercise, i), FALSE), i % n_columns,
                     i / n_columns + 1, 1, 1);
  return GTK_WIDGET (grid);
}

void
kl_asked_view_set_exercise (KlAskedView *self, const KlExercise *exercise)
{
  g_ptr_array_set_size (self->values, 0);
  kl_box_empty (GTK_WIDGET (self));
  gtk_widget_set_visible (GTK_WIDGET (self), exercise->parts->len > 0);
  if (exercise->template->columns != NULL)
    gtk_box_append (GTK_BOX (self), new_table (self, exercise));
  else
    for (guint i = 0; i < exercise->parts->len; i++)
      gtk_box_append (GTK_BOX (self), new_part (self, kl_exercise_get_part (exercise, i), TRUE));
}

void
kl_asked_view_refresh (KlAskedView *self, const KlExerciseSession *session)
{
  for (guint i = 0; i < self->values->len; i++)
    {
      const KlExercisePart *part = kl_exercise_get_part (session->exercise, i);
      const KlReachedResult *result = kl_exercise_session_get_result (session, i);
      gboolean is_found = result != NULL && result->is_right;
      gboolean is_known = is_found || kl_exercise_session_is_over (session);
      g_autofree char *unit = kl_unit_to_string (&part->unit), *unknown = kl_number_join_unit ("?", unit);
      /* A sign as well as a colour. */
      g_autofree char *text =
          g_strconcat (is_found ? "✓\u202f" : "", is_known ? part->answer : unknown, NULL);
      g_autofree char *name = g_strdup_printf ("%s: %s", part->label, text);
      g_autoptr (GString) shown = g_string_new (text);

      /* A narrow table may break a value before its unit, but not within it. */
      g_string_replace (shown, "\u00a0", " ", 0);
      g_string_replace (shown, "/", "/\u2060", 0);
      gtk_label_set_text (self->values->pdata[i], shown->str);
      kl_widget_set_description (self->values->pdata[i], name);
      kl_widget_set_class (self->values->pdata[i], "found", is_found);
      kl_widget_set_class (self->values->pdata[i], "unknown", !is_known);
    }
}

static void
kl_asked_view_finalize (GObject *object)
{
  g_ptr_array_unref (KL_ASKED_VIEW (object)->values);
  G_OBJECT_CLASS (kl_asked_view_parent_class)->finalize (object);
}

static void
kl_asked_view_class_init (KlAskedViewClass *class)
{
  G_OBJECT_CLASS (class)->finalize = kl_asked_view_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "asked");
}

static void
kl_asked_view_init (KlAskedView *self)
{
  self->values = g_ptr_array_new ();
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "rows");
}
