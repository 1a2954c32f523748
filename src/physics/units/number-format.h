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
/* With a power of ten where the zeros of a whole number would leave its figures in doubt: 1.20×10³. */
char *kl_number_format_unambiguous (double number, int figures);
/* Rounded to the digit that stands for 10 to the power @place. */
char *kl_number_format_to_place (double number, int place);
/* "12.0 ± 0.3": the uncertainty to two figures at most, and the number to the same decimal place. */
char *kl_number_format_uncertain (double number, double uncertainty);
/* The shortest text that reads back as the same double, whatever the locale. For JSON and CSV. */
const char *kl_number_to_ascii (double number, char buffer[G_ASCII_DTOSTR_BUF_SIZE]);

/* The power of ten of the first digit, once rounded to @figures. */
int kl_number_get_decade (double number, int figures);
/* The power of ten of the last digit with which an uncertainty is written. */
int kl_number_get_last_place (double uncertainty);
/* How many figures it takes to write the whole of @number. */
int kl_number_count_digits (double number);
/* How many figures @number has once rounded to @place; 0 where it rounds to zero. */
int kl_number_count_figures (double number, int place);
/* @number as it is, unless rounding to @place makes it zero or a power of ten. Written to that many figures,
 * it is then rounded at @place. */
double kl_number_carry_to_place (double number, int place);

/* Joins a number to its unit: with a no-break space, except before a lone degree sign. */
char *kl_number_join_unit (const char *number, const char *unit);
void kl_number_append_superscript (GString *text, int number);
gboolean kl_number_locale_uses_comma (void);
