/* The field of one quantity in a Solve panel: what is typed, or else its result, or the mark "find". */
#pragma once

#include "app/widgets/field-row.h"
#include "workspace/solve/problem-form.h"

typedef struct
{
  const KlProblemForm *form;
  int quantity; /* or the row of a formula in t */
  KlFieldRow field;
  GtkWidget *formula; /* under the field; NULL until one is needed */
  GtkWidget *finder;  /* the icon in the field; the same */
} KlGivenRow;

KlGivenRow kl_given_row_new (const KlProblemForm *form, int quantity);
/* With @hides_results a blank field has an icon that asks for it, and that of @to_find has the mark. */
void kl_given_row_show (KlGivenRow *row, gboolean hides_results, int to_find);
