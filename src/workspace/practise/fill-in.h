/* The values of an exercise's sheet, as they are written into its texts. */
#pragma once

#include "physics/sheet/sheet.h"

typedef struct
{
  const KlSheetLine *line;
  const KlQuantity *quantity; /* NULL unless the line is a stage */
  KlUnit unit;                /* that it is shown in */
  double si;
  gboolean is_literal; /* it was written, not worked out */
} KlNamedValue;

/* @name is "total" or "brake.dx". */
gboolean kl_named_value_find (const KlSheet *sheet, const char *name, KlNamedValue *value, GError **error);
/* Whole where that is short, and otherwise to three figures. */
char *kl_named_value_to_string (const KlNamedValue *value);

/* Replaces each {name}: for people to read or, @is_exact, for Kinelab to. "{{" stands for a brace. */
char *kl_fill_in (const KlSheet *sheet, const char *text, gboolean is_exact, GError **error);
