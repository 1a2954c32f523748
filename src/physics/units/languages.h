/* The German and Spanish names of units. They are read in every locale, so that a sheet can be shared. */
#pragma once

#include "physics/units/catalogue.h"

typedef enum
{
  KL_LANGUAGE_GERMAN,
  KL_LANGUAGE_SPANISH,
  KL_LANGUAGE_OTHER,
} KlLanguage;

/* The user's, which settles only the few words that mean one thing in English and another in it. */
KlLanguage kl_language_get (void);
/* What follows the first of @phrases that @text starts with as whole words, or NULL. They are
 * comma-separated, and neither case nor accents count. */
const char *kl_language_skip_phrase (const char *text, const char *phrases);
/* The same for the start of a word. */
const char *kl_language_skip_start (const char *text, const char *starts);
gboolean kl_language_find_unit (const char *word, KlUnitTerm *term);
/* Adds the names in the user's language. */
void kl_language_list_units (GPtrArray *spellings);
