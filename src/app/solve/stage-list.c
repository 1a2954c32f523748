#include "app/solve/stage-list.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/columns.h"
#include "app/widgets/widgets.h"

static GtkWidget *
new_heading (const char *title)
{
  GtkWidget *heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);

  gtk_widget_set_css_classes (heading, (const char *[]){ "stage-heading", "small-buttons", NULL });
  gtk_box_append (GTK_BOX (heading), g_object_new (GTK_TYPE_LABEL, "label", title, "css-classes",
                                                   (const char *[]){ "heading", NULL }, NULL));
  return heading;
}

static GtkWidget *
new_stage_heading (KlStageList *list, int stage)
{
  static const char *const velocities[KL_MAX_STAGES + 1] = { "v₀", "v₁", "v₂", "v₃", "v₄", "v₅", "v₆" };
  g_autofree char *title = g_strdup_printf (_ ("Stage %d"), stage);
  g_autofree char *removal = g_strdup_printf (_ ("Remove stage %d"), stage);
  /* Translators: the symbols of two velocities. */
  g_autofree char *span = g_strdup_printf (_ ("from %s to %s"), velocities[stage - 1], velocities[stage]);
  GtkWidget *heading = new_heading (title);
  GtkWidget *remover = list->removers[stage - 1] =
      kl_icon_button_new (GTK_TYPE_BUTTON, "window-close-symbolic", removal);

  gtk_widget_add_css_class (remover, "flat");
  gtk_actionable_set_action_name (GTK_ACTIONABLE (remover), "solve.remove-stage");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (remover), "i", stage);
  gtk_box_append (GTK_BOX (heading), kl_paragraph_new (span, "dim-label"));
  gtk_box_append (GTK_BOX (heading), remover);
  return heading;
}

/* A field has only its symbol here, and its name as a tooltip. */
static GtkWidget *
new_stage (KlStageList *list, int stage, const KlFieldRow *const *fields)
{
  static const KlStagePart order[] = { KL_STAGE_A, KL_STAGE_T, KL_STAGE_V, KL_STAGE_DX, KL_STAGE_DISTANCE };
  GtkWidget *column = kl_column_new (0),
            *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);

  for (int i = 0; i < KL_N_STAGE_PARTS; i++)
    {
      int quantity = KL_STAGE_QUANTITY (stage, order[i]);
      const KlFieldRow *field = fields[quantity];

      gtk_widget_set_visible (field->name, FALSE);
      g_object_set (field->entry, "hexpand", TRUE, "width-chars", 5, NULL);
      gtk_widget_set_tooltip_text (field->box, _ (kl_trip_model.quantities[quantity].label));
      gtk_grid_attach (GTK_GRID (grid), field->box, i % 2, i / 2, 1, 1);
    }
  gtk_widget_set_css_classes (column, (const char *[]){ "stage", KL_SPANS_COLUMNS, NULL });
  gtk_box_append (GTK_BOX (column), new_stage_heading (list, stage));
  gtk_box_append (GTK_BOX (column), grid);
  return column;
}

void
kl_stage_list_init (KlStageList *list, GtkWidget *card, const KlFieldRow *const *fields)
{
  static const int totals[] = { KL_TRIP_T,         KL_TRIP_DISTANCE, KL_TRIP_DX,
                                KL_TRIP_SPEED_AVG, KL_TRIP_V_AVG,    KL_TRIP_X };

  gtk_box_append (GTK_BOX (card), fields[KL_TRIP_V0]->box);
  gtk_box_append (GTK_BOX (card), fields[KL_TRIP_X0]->box);
  for (int stage = 1; stage <= KL_MAX_STAGES; stage++)
    gtk_box_append (GTK_BOX (card), list->stages[stage - 1] = new_stage (list, stage, fields));
  for (guint i = 0; i < G_N_ELEMENTS (totals); i++)
    gtk_box_append (GTK_BOX (card), fields[totals[i]]->box);
}

void
kl_stage_list_show (const KlStageList *list, int n_stages)
{
  for (int i = 0; i < KL_MAX_STAGES; i++)
    {
      gtk_widget_set_visible (list->stages[i], i < n_stages);
      gtk_widget_set_visible (list->removers[i], n_stages > 1);
    }
}
