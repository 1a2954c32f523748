#include "workspace/lesson/field.h"

#include <glib/gi18n-lib.h>

#include "physics/units/quantity.h"

void
kl_field_clear (KlField *field)
{
  g_clear_pointer (&field->text, g_free);
  g_clear_pointer (&field->error, g_free);
  g_clear_pointer (&field->reading, g_free);
}

void
kl_field_refuse (KlField *field, const char *text, const GError *error)
{
  KlField refused = { g_strdup (text), g_strdup (error->message) };

  kl_field_clear (field);
  *field = refused;
}

void
kl_field_accept (KlField *field, const char *text, KlKind kind, const GPtrArray *notes, KlNotation notation)
{
  g_autoptr (GString) reading = g_string_new (NULL);
  KlUnit shown = kl_kind_get_unit (kind, notation.system);
  KlValue value;

  if (text != NULL && kl_quantity_read (text, kind, NULL, &value, NULL, NULL) && value.si != 0
      && (!value.is_literal || notes->len > 0
          || !G_APPROX_VALUE (kl_unit_get_factor (&value.unit) / kl_unit_get_factor (&shown), 1, 1e-12)))
    {
      g_autofree char *amount =
          kl_kind_format_short (kind, value.si, (KlNotation){ notation.system, MAX (notation.figures, 4) });

      g_string_printf (reading, _ ("Read as %s."), amount);
    }
  for (guint i = 0; i < notes->len; i++)
    g_string_append_printf (reading, "%s%s", reading->len > 0 ? " " : "", (const char *) notes->pdata[i]);

  kl_field_clear (field);
  field->reading = reading->len > 0 ? g_strdup (reading->str) : NULL;
}
