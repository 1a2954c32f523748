/* Amounts in words and symbols, as every scene writes them. */
#pragma once

#include "lessons/frame.h"
#include "physics/expr/written-math.h"
#include "physics/units/rewriting.h"

/* Enough to show any defined factor whole, such as 0.45359237. */
#define KL_FULL_FIGURES 10

/* The quantity in the parameter @first, and its target in the next. */
gboolean kl_units_read_pair (const KlParams *params, int first, KlRewriting *rewriting, GPtrArray *notes,
                             GError **error);

/* Whether @figures hold all of @number. */
gboolean kl_units_is_exact (double number, int figures);
/* Whole where it ends within KL_FULL_FIGURES, and otherwise to seven figures. */
char *kl_units_dup_number (double number);
char *kl_units_dup_amount (const KlAmount *amount);
char *kl_units_dup_rounded (const KlAmount *amount, int figures);
/* The second amount, rounded, or with its uncertainty where it has one. */
char *kl_units_dup_result (const KlRewriting *rewriting, int figures);
/* The second amount as kl_units_dup_amount () has it, or in its mixed units. */
char *kl_units_dup_wanted (const KlRewriting *rewriting);
/* The text of a field for @number, rounded to a round multiple of about @tolerance. */
char *kl_units_dup_dragged (double number, double tolerance, const KlUnit *unit);

/* The two numbers of a factor, with π where it belongs and without its power. */
void kl_units_dup_factor_numbers (const KlChainFactor *factor, char **above, char **below);
/* "1 h = 3600 s" */
char *kl_units_dup_equality (const KlChainFactor *factor);
/* "(98.6 °F − 32 °F) × 5 °C/9 °F = 37 °C" */
KlMath *kl_units_new_temperature_working (const KlRewriting *rewriting);

/* The read-outs of a conversion, and its notes. */
void kl_units_report_result (KlReport *report, const KlRewriting *rewriting, const GPtrArray *notes);
