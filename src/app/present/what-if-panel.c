#include "app/present/what-if-panel.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/field-row.h"
#include "app/widgets/widgets.h"

struct _KlWhatIfPanel
{
  AdwBin parent_instance;

  KlProblemForm *form;
  const KlReveal *reveal;
  KlMask typed;                       /* these fields keep their own text, which may lack the unit */
  KlFieldRow rows[KL_MAX_QUANTITIES]; /* with no entry where the quantity has no field */
  GtkWidget *first_entry, *results, *message;
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (KlWhatIfPanel, kl_what_if_panel, ADW_TYPE_BIN)

void
kl_what_if_panel_show (KlWhatIfPanel *self, const char *results)
{
  const KlProblemForm *form = self->form;
  g_autofree char *lines = g_strchomp (g_strdup (results != NULL ? results : ""));

  self->is_showing = TRUE;
  for (int q = 0; q < KL_MAX_QUANTITIES; q++)
    if (self->rows[q].entry != NULL)
      {
        KlFieldResult assumed =
            form->texts[q] == NULL ? kl_problem_form_find_result (form, q, TRUE) : (KlFieldResult){ 0 };
        const char *given = form->texts[q] ?: "";
        const char *text =
            kl_mask_has (self->typed, q) ? gtk_editable_get_text (GTK_EDITABLE (self->rows[q].entry)) : given;
        g_autofree char *with_unit =
            g_str_equal (text, given) ? NULL : g_strdup_printf (_ ("Read as %s."), given);
        KlField field = form->fields[q];

        field.reading = with_unit ?: field.reading;
        kl_field_row_show (&self->rows[q], text, &field, assumed.text);
        gtk_entry_set_placeholder_text (GTK_ENTRY (self->rows[q].entry), assumed.text ?: "");
        g_free (assumed.text);
        g_clear_pointer (&assumed.formula, kl_math_free);
      }
  self->is_showing = FALSE;
  kl_paragraph_set (self->results, lines);
  kl_paragraph_set (self->message, form->message);
}

static void
type (KlWhatIfPanel *self, GtkWidget *entry)
{
  for (int q = 0; q < KL_MAX_QUANTITIES && !self->is_showing; q++)
    if (self->rows[q].entry == entry)
      {
        g_autofree char *text =
            kl_reveal_dup_given (self->reveal, q, gtk_editable_get_text (GTK_EDITABLE (entry)));

        self->typed |= KL_BIT (q);
        kl_problem_form_type (self->form, q, text);
        g_signal_emit_by_name (self, "typed");
      }
}

static void
want_scene (KlWhatIfPanel *self)
{
  g_signal_emit_by_name (self, "scene-wanted");
}

/* The order is that of the Solve panel. */
static int
find_first (const KlSolvable *solvable, KlMask among)
{
  for (const int *row = solvable->rows; *row != KL_NO_QUANTITY; row++)
    if (kl_mask_has (among, *row))
      return *row;
  return kl_mask_first (among);
}

static void
add_rows (KlWhatIfPanel *self, GtkWidget *card, KlMask quantities)
{
  const KlSolvable *solvable = self->form->solvable;

  for (KlMask rest = quantities & ~self->form->fixed & ~solvable->hidden; rest != 0;)
    {
      int q = find_first (solvable, rest);
      const char *label =
          self->reveal->landing != NULL ? self->reveal->labels[q] : kl_problem_form_get_label (self->form, q);

      rest &= ~KL_BIT (q);
      self->rows[q] =
          kl_field_row_new (solvable->model->quantities[q].symbol, label, q >= solvable->model->n_quantities);
      gtk_editable_set_max_width_chars (GTK_EDITABLE (self->rows[q].entry), 9);
      g_signal_connect_swapped (self->rows[q].entry, "changed", G_CALLBACK (type), self);
      gtk_box_append (GTK_BOX (card), self->rows[q].box);
      self->first_entry = self->first_entry ?: self->rows[q].entry;
    }
}

static void
close_panel (GtkWidget *panel, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (panel, "win.present-parameters", NULL);
}

void
kl_what_if_panel_focus (KlWhatIfPanel *self)
{
  if (self->first_entry != NULL)
    gtk_widget_grab_focus (self->first_entry);
}

static void
kl_what_if_panel_class_init (KlWhatIfPanelClass *class)
{
  g_signal_new ("typed", KL_TYPE_WHAT_IF_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("scene-wanted", KL_TYPE_WHAT_IF_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  /* Enter in a field goes back to the scene. */
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (class), "page.focus-canvas", NULL, close_panel);
}

static void
kl_what_if_panel_init (KlWhatIfPanel *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "what-if");
}

KlWhatIfPanel *
kl_what_if_panel_new (KlProblemForm *form, const KlReveal *reveal)
{
  KlWhatIfPanel *self = g_object_new (KL_TYPE_WHAT_IF_PANEL, "hexpand", FALSE, NULL);
  GtkWidget *column = kl_column_new (8), *card = kl_card_new ();
  GtkWidget *button = kl_wrapping_button_new (GTK_TYPE_BUTTON, _ ("Change the scene instead"));
  const KlAnswer *outline = kl_problem_form_get_outline (form);
  KlMask given = 0;

  self->form = form;
  self->reveal = reveal;
  for (int q = 0; q < kl_model_count_rows (form->solvable->model); q++)
    given |= form->texts[q] != NULL && !g_str_equal (form->texts[q], "?") ? KL_BIT (q) : 0;
  add_rows (self, card, given);
  add_rows (self, card, outline != NULL ? outline->assumed & ~given : 0);
  gtk_box_append (GTK_BOX (column), card);
  gtk_box_append (GTK_BOX (column), self->results = kl_paragraph_new (NULL, "what-if-results"));
  gtk_box_append (GTK_BOX (column), self->message = kl_paragraph_new (NULL, "message"));
  gtk_box_append (GTK_BOX (column), button);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (want_scene), self);
  adw_bin_set_child (ADW_BIN (self), kl_scroller_new (column));
  kl_widget_keep_focus_on_click (GTK_WIDGET (self));
  return self;
}
