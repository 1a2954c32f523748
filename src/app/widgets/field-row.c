#include "app/widgets/field-row.h"

#include "app/widgets/unit-chips.h"
#include "app/widgets/widgets.h"

/* Enter leaves the field for the canvas, where Space plays. */
static void
leave_field (GtkWidget *entry)
{
  gtk_widget_activate_action (entry, "page.focus-canvas", NULL);
}

KlFieldRow
kl_field_row_new (const char *symbol, const char *name, gboolean is_wide)
{
  KlFieldRow row = { kl_column_new (0), NULL, gtk_entry_new (), kl_paragraph_new (NULL, "remark") };
  GtkWidget *line = kl_row_new (symbol, name, &row.name);

  g_object_set (row.entry, "width-chars", 7, "max-width-chars", 11, "xalign", is_wide ? 0.0 : 1.0, "valign",
                GTK_ALIGN_CENTER, NULL);
  kl_widget_set_name (row.entry, name);
  g_signal_connect (row.entry, "activate", G_CALLBACK (leave_field), NULL);
  gtk_box_append (GTK_BOX (row.box), line);
  gtk_box_append (GTK_BOX (is_wide ? row.box : line), row.entry);
  gtk_box_append (GTK_BOX (row.box), row.remark);
  kl_widget_set_class (row.entry, "wide", is_wide);
  return row;
}

void
kl_field_row_offer_units (KlFieldRow *row, KlKind kind)
{
  row->chips = kl_unit_chips_new (GTK_EDITABLE (row->entry), kind);
  gtk_box_insert_child_after (GTK_BOX (row->box), row->chips, gtk_widget_get_prev_sibling (row->remark));
}

void
kl_field_row_show (const KlFieldRow *row, const char *text, const KlField *field, const char *result)
{
  const char *remark = field->error != NULL ? field->error : field->reading;

  if (!g_str_equal (gtk_editable_get_text (GTK_EDITABLE (row->entry)), text))
    gtk_editable_set_text (GTK_EDITABLE (row->entry), text);
  kl_paragraph_set (row->remark, remark);
  if (row->chips != NULL)
    kl_unit_chips_refresh (row->chips, field->error != NULL);
  kl_widget_set_class (row->entry, "error", field->error != NULL);
  kl_widget_set_class (row->remark, "error", field->error != NULL);
  kl_widget_set_description (row->entry, remark != NULL ? remark : result);
  gtk_accessible_update_state (
      GTK_ACCESSIBLE (row->entry), GTK_ACCESSIBLE_STATE_INVALID,
      field->error != NULL ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
}
