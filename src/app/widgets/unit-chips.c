#include "app/widgets/unit-chips.h"

#include "app/widgets/widgets.h"
#include "physics/units/completion.h"

#define MAX_CHIPS 3

G_DECLARE_FINAL_TYPE (KlUnitChips, kl_unit_chips, KL, UNIT_CHIPS, GtkBox)

struct _KlUnitChips
{
  GtkBox parent_instance;

  GtkEditable *field; /* a sibling */
  KlKind kind;
  gsize word_start;
};

G_DEFINE_FINAL_TYPE (KlUnitChips, kl_unit_chips, GTK_TYPE_BOX)

static void
finish_word (KlUnitChips *self, GtkButton *chip)
{
  g_autofree char *text = g_strdup_printf ("%.*s%s", (int) self->word_start,
                                           gtk_editable_get_text (self->field), gtk_button_get_label (chip));

  gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->field));
  gtk_editable_set_text (self->field, text);
  gtk_editable_set_position (self->field, -1);
}

void
kl_unit_chips_refresh (GtkWidget *chips, gboolean is_wanted)
{
  KlUnitChips *self = KL_UNIT_CHIPS (chips);
  g_auto (GStrv) names =
      is_wanted ? kl_unit_complete (gtk_editable_get_text (self->field),
                                    self->kind != KL_N_KINDS ? &self->kind : NULL, &self->word_start)
                : NULL;
  guint count = names != NULL ? MIN (g_strv_length (names), MAX_CHIPS) : 0;
  GtkWidget *chip = gtk_widget_get_first_child (chips);

  for (guint i = 0; i < count || chip != NULL; i++, chip = gtk_widget_get_next_sibling (chip))
    {
      if (chip == NULL)
        {
          chip = g_object_new (GTK_TYPE_BUTTON, "label", "", "focus-on-click", FALSE, NULL);
          gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (chip))), PANGO_ELLIPSIZE_END);
          g_signal_connect_swapped (chip, "clicked", G_CALLBACK (finish_word), self);
          gtk_box_append (GTK_BOX (self), chip);
        }
      g_object_set (chip, "label", i < count ? names[i] : "", "visible", i < count, NULL);
    }
  gtk_widget_set_visible (chips, count > 0);
}

static void
kl_unit_chips_class_init (KlUnitChipsClass *class)
{
}

static void
kl_unit_chips_init (KlUnitChips *self)
{
  gtk_widget_set_css_classes (GTK_WIDGET (self), (const char *[]){ "small-buttons", "chips", NULL });
}

GtkWidget *
kl_unit_chips_new (GtkEditable *field, KlKind kind)
{
  KlUnitChips *self =
      g_object_new (kl_unit_chips_get_type (), "spacing", 4, "halign", GTK_ALIGN_END, "visible", FALSE, NULL);

  self->field = field;
  self->kind = kind;
  return GTK_WIDGET (self);
}
