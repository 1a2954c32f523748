/* What someone has typed in one field, and how it was taken. */
#pragma once

#include "physics/units/kind.h"

typedef struct
{
  char *text;    /* kept as typed while it cannot be used; otherwise NULL */
  char *error;   /* the cause, or NULL */
  char *reading; /* how it was read, where that is worth saying, or NULL */
} KlField;

void kl_field_clear (KlField *field);
void kl_field_refuse (KlField *field, const char *text, const GError *error);
/* Echoes the value where @text does not plainly show it, followed by the reader's @notes. */
void kl_field_accept (KlField *field, const char *text, KlKind kind, const GPtrArray *notes,
                      KlNotation notation);
