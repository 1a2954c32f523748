/* Numbers as people read them: a true minus sign, the locale's decimal mark, ×10ⁿ where needed. */
#pragma once

#include <glib.h>

/* As many figures as a double holds reliably. */
#define KL_ALL_FIGURES 15

/* Halves round up as written in decimal: 1.005 to three figures is 1.01. What is not finite becomes a dash.
 */
char *kl_number_format (double number, int figures);
/* The same without trailing zeros, for exact values and ticks. */
char *kl_number_format_short (double number, int figures);
/* "12.0 ± 0.3": the uncertainty to two figures at most, and the number to the same decimal place. */
char *kl_number_format_uncertain (double number, double uncertainty);
/* The shortest text that reads back as the same double, whatever the locale. For JSON and CSV. */
const char *kl_number_to_ascii (double number, char buffer[G_ASCII_DTOSTR_BUF_SIZE]);

/* Joins a number to its unit: with a no-break space, except before a lone degree sign. */
char *kl_number_join_unit (const char *number, const char *unit);
void kl_number_append_superscript (GString *text, int number);
gboolean kl_number_locale_uses_comma (void);
