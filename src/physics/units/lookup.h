/* Finds a unit of the catalogue, with or without a prefix. */
#pragma once

#include "physics/units/catalogue.h"

gboolean kl_catalogue_find_symbol (const char *word, KlUnitTerm *term);
/* How many units have this name or symbol. @term is the first. */
guint kl_catalogue_find_in_any_case (const char *word, gboolean by_name, KlUnitTerm *term);
gboolean kl_named_unit_takes_prefix (const KlNamedUnit *unit, const KlPrefix *prefix);
