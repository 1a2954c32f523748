/* Slips in a line of plain arithmetic, made by changing its tree or the values that it names.
 * Private to check/. */
#pragma once

#include "physics/check/answer-key.h"
#include "physics/sheet/sheet.h"

/* An array of KlWrongValue: what each slip makes of @expression, which is that of @line. */
GArray *kl_line_slips_new (const KlSheet *sheet, const KlSheetLine *line, const char *expression);
/* Appends the names that @expression uses, such as "brake.dx", as strings that @names then owns. */
void kl_line_list_names (const KlSheet *sheet, const KlSheetLine *line, const char *expression,
                         GPtrArray *names);
/* Whether it is the Earth's g, to two figures or more. */
gboolean kl_value_is_gravity (const KlValue *value);
