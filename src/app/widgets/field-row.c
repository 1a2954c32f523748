#include "app/widgets/field-row.h"

#include "app/widgets/widgets.h"
#include "physics/units/completion.h"

#define MAX_CHIPS 3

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
  row->kind = kind;
  row->chips = g_object_new (GTK_TYPE_BOX, "spacing", 4, "halign", GTK_ALIGN_END, "visible", FALSE, NULL);
  gtk_widget_set_css_classes (row->chips, (const char *[]){ "small-buttons", "chips", NULL });
  gtk_box_insert_child_after (GTK_BOX (row->box), row->chips, gtk_widget_get_prev_sibling (row->remark));
}

static void
finish_word (GtkButton *chip, GtkEditable *entry)
{
  const char *typed = gtk_editable_get_text (entry);
  gsize word_start;

  g_strfreev (kl_unit_complete (typed, NULL, &word_start));
  g_autofree char *text = g_strdup_printf ("%.*s%s", (int) word_start, typed, gtk_button_get_label (chip));
  gtk_entry_grab_focus_without_selecting (GTK_ENTRY (entry));
  gtk_editable_set_text (entry, text);
  gtk_editable_set_position (entry, -1);
}

static void
refresh_chips (const KlFieldRow *row, gboolean is_wanted)
{
  const char *typed = gtk_editable_get_text (GTK_EDITABLE (row->entry));
  gsize word_start;
  g_auto (GStrv) names =
      is_wanted ? kl_unit_complete (typed, row->kind != KL_N_KINDS ? &row->kind : NULL, &word_start) : NULL;
  guint count = names != NULL ? MIN (g_strv_length (names), MAX_CHIPS) : 0;
  GtkWidget *chip = gtk_widget_get_first_child (row->chips);

  for (guint i = 0; i < count || chip != NULL; i++, chip = gtk_widget_get_next_sibling (chip))
    {
      if (chip == NULL)
        {
          chip = g_object_new (GTK_TYPE_BUTTON, "label", "", "focus-on-click", FALSE, NULL);
          gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (chip))), PANGO_ELLIPSIZE_END);
          g_signal_connect (chip, "clicked", G_CALLBACK (finish_word), row->entry);
          gtk_box_append (GTK_BOX (row->chips), chip);
        }
      g_object_set (chip, "label", i < count ? names[i] : "", "visible", i < count, NULL);
    }
  gtk_widget_set_visible (row->chips, count > 0);
}

void
kl_field_row_show (const KlFieldRow *row, const char *text, const KlField *field, const char *result)
{
  const char *remark = field->error != NULL ? field->error : field->reading;

  kl_entry_show_text (row->entry, text);
  kl_paragraph_set (row->remark, remark);
  if (row->chips != NULL)
    refresh_chips (row, field->error != NULL);
  kl_widget_set_class (row->entry, "error", field->error != NULL);
  kl_widget_set_class (row->remark, "error", field->error != NULL);
  kl_widget_set_description (row->entry, remark != NULL ? remark : result);
  gtk_accessible_update_state (
      GTK_ACCESSIBLE (row->entry), GTK_ACCESSIBLE_STATE_INVALID,
      field->error != NULL ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
}
