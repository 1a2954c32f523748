/* An entry under its name, with a line below for the cause of an error or for how it was read. */
#pragma once

#include <gtk/gtk.h>

#include "workspace/lesson/field.h"

typedef struct
{
  GtkWidget *box, *name, *entry, *remark;
  GtkWidget *chips; /* NULL until kl_field_row_offer_units () */
  KlKind kind;
} KlFieldRow;

KlFieldRow kl_field_row_new (const char *symbol, const char *name, gboolean is_wide);
/* While the field cannot be read, chips under it finish the name of the unit being typed: those of @kind
 * first, or with KL_N_KINDS any. They follow the field in the tab order, so they take no key away from it. */
void kl_field_row_offer_units (KlFieldRow *row, KlKind kind);
/* Leaves the caret alone where the text is already right. @result is what a screen reader hears of a blank
 * field. */
void kl_field_row_show (const KlFieldRow *row, const char *text, const KlField *field, const char *result);
