#include "app/solve/given-row.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/columns.h"
#include "app/widgets/formula-view.h"
#include "app/widgets/widgets.h"

KlGivenRow
kl_given_row_new (const KlProblemForm *form, int quantity)
{
  const KlQuantity *definition = &form->solvable->model->quantities[quantity];
  KlGivenRow row = { form, quantity,
                     kl_field_row_new (definition->symbol,
                                       kl_solvable_get_label (form->solvable, NULL, quantity), FALSE) };

  if (quantity < form->solvable->model->n_quantities)
    {
      kl_field_row_offer_units (&row.field, definition->kind);
      gtk_editable_set_max_width_chars (GTK_EDITABLE (row.field.entry), 10);
      return row;
    }
  /* A formula needs the width, and its symbol says what it is. */
  gtk_widget_set_visible (row.field.name, FALSE);
  g_object_set (row.field.entry, "hexpand", TRUE, "xalign", 0.0, NULL);
  gtk_widget_add_css_class (row.field.box, KL_SPANS_COLUMNS);
  return row;
}

/* Takes @formula, which may be NULL. */
static void
show_formula (KlGivenRow *row, KlMath *formula)
{
  if (row->formula != NULL)
    gtk_widget_set_visible (row->formula, formula != NULL);
  if (formula == NULL)
    return;

  KlMath *line = kl_math_row (kl_math_symbol (row->form->solvable->model->quantities[row->quantity].symbol));
  kl_math_append_equal (line, formula, KL_MATH_RESULT);
  if (row->formula != NULL)
    kl_formula_view_take (KL_FORMULA_VIEW (row->formula), line);
  else
    {
      row->formula = kl_formula_view_new (line);
      gtk_widget_add_css_class (row->formula, "under-field");
      gtk_box_append (GTK_BOX (row->field.box), row->formula);
    }
}

/* GTK makes the icon's widget when it is first set, and keeps room for it even after it is unset. */
static void
offer_to_find (KlGivenRow *row, gboolean offers)
{
  GtkWidget *entry = row->field.entry;

  if (offers == (row->finder != NULL && gtk_widget_get_visible (row->finder)))
    return;
  if (row->finder == NULL)
    {
      gtk_entry_set_icon_from_icon_name (GTK_ENTRY (entry), GTK_ENTRY_ICON_PRIMARY, "edit-find-symbolic");
      gtk_entry_set_icon_tooltip_text (GTK_ENTRY (entry), GTK_ENTRY_ICON_PRIMARY,
                                       _ ("Find this quantity (?)"));
      for (row->finder = gtk_widget_get_first_child (entry); !GTK_IS_IMAGE (row->finder);)
        row->finder = gtk_widget_get_next_sibling (row->finder);
      kl_widget_set_name (row->finder, _ ("Find this quantity (?)"));
    }
  gtk_widget_set_visible (row->finder, offers);
  /* The icon takes its room from the text, so that the fields stay in line. */
  gtk_editable_set_width_chars (GTK_EDITABLE (entry),
                                gtk_editable_get_width_chars (GTK_EDITABLE (entry)) + (offers ? -2 : 2));
  gtk_editable_set_max_width_chars (GTK_EDITABLE (entry), offers ? 8 : 10);
}

/* A result stands in the blank field as its placeholder, so that typing over it makes it a given. A formula
 * is too large for that, and stands under the field. */
void
kl_given_row_show (KlGivenRow *row, gboolean hides_results, int to_find)
{
  const KlProblemForm *form = row->form;
  const KlProblem *problem = kl_problem_form_get_problem (form);
  gboolean is_marked = hides_results && row->quantity == to_find;
  const char *text = is_marked ? NULL : form->texts[row->quantity];
  gboolean is_asked = text != NULL && problem != NULL && kl_mask_has (problem->wanted, row->quantity);
  KlFieldResult found = !is_marked && (text == NULL || is_asked)
                            ? kl_problem_form_find_result (form, row->quantity, hides_results)
                            : (KlFieldResult){ 0 };
  g_autofree char *result = found.text;
  const char *label = kl_problem_form_get_label (form, row->quantity);
  g_autofree char *name = found.is_assumed ? g_strdup_printf (_ ("%s (assumed)"), label) : g_strdup (label);
  KlField field = form->fields[row->quantity];

  if (is_asked)
    field.reading = found.formula == NULL ? result : NULL;
  kl_field_row_show (&row->field, text != NULL ? text : "", &field,
                     is_marked ? _ ("This is the quantity to find.") : result);
  /* Translators: one short word, in the field of the quantity that is to be found. */
  const char *placeholder = is_marked ? _ ("find") : found.formula == NULL ? result : NULL;
  gtk_entry_set_placeholder_text (GTK_ENTRY (row->field.entry), placeholder != NULL ? placeholder : "");
  show_formula (row, found.formula);
  offer_to_find (row, hides_results && (text == NULL || is_asked)
                          && row->quantity < form->solvable->model->n_quantities);
  gtk_label_set_text (GTK_LABEL (row->field.name), name);
  kl_widget_set_class (row->field.box, "found", result != NULL && !found.is_assumed);
  kl_widget_set_class (row->field.box, "assumed", found.is_assumed);
  kl_widget_set_class (row->field.box, "to-find", is_marked);
  kl_widget_set_class (row->field.remark, "result", is_asked);
  gtk_label_set_xalign (GTK_LABEL (row->field.remark), is_asked ? 1 : 0);
}
