/* What could be typed next on a line of a sheet: models, their quantities, defined names and units. */
#pragma once

#include "physics/sheet/sheet.h"

#define KL_SHEET_MAX_SUGGESTIONS 12

typedef struct
{
  char *text;   /* takes the place of the word being typed */
  char *detail; /* what it is, or its value */
} KlSuggestion;

/* Returns KlSuggestion, best first, for the caret at the end of @start, which begins line @number. The word
 * that they replace has @word_length characters. @sheet may be NULL. */
GArray *kl_sheet_suggest (const KlSheet *sheet, guint number, const char *start, KlNotation notation,
                          guint *word_length);
