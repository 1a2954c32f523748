/* A slope where an angle is wanted: 10%, 1 in 10 or 1:10. Each is the rise over the level distance. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/units/scanner.h"

static gboolean
take_number (KlScanner *scanner, KlValue *value)
{
  kl_scanner_skip_spaces (scanner);
  return kl_scanner_sees_number (scanner->at) && kl_scanner_read_number (scanner, value, NULL);
}

void
kl_scanner_take_as_slope (KlScanner *scanner, KlValue *value)
{
  double rise = value->si;

  kl_value_map (value, atan (rise), 1 / (1 + rise * rise));
  value->dimension = kl_kind_get_dimension (KL_KIND_ANGLE);
  value->has_units = TRUE;

  g_autofree char *angle = kl_kind_format_short (KL_KIND_ANGLE, value->si, KL_NOTATION_DEFAULT);
  /* Translators: %s is an angle. */
  kl_scanner_note (scanner, _ ("The slope is read as rise over level distance, which makes %s."), angle);
}

gboolean
kl_scanner_read_slope (KlScanner *scanner, KlValue *value)
{
  KlScanner after = *scanner;
  KlValue rise, run = kl_value_from_number (100);
  gboolean falls = kl_scanner_take_spaced (&after, "-");

  if (!take_number (&after, &rise))
    return FALSE;
  if (!kl_scanner_take_spaced (&after, "%") && !kl_scanner_take_keyword (&after, "percent,per cent")
      && !((kl_scanner_take_spaced (&after, ":") || kl_scanner_take_keyword (&after, "in,zu,en"))
           && take_number (&after, &run)))
    return FALSE;
  kl_scanner_take_keyword (&after, "grade,gradient,slope,incline,Steigung,Gefälle,de pendiente");
  run.rounding = 0;
  if (*after.at != '\0' || !kl_value_combine (&rise, KL_OPERATOR_DIVIDE, &run, NULL))
    return FALSE;

  /* The 1 of 1 in 10 is exact. */
  *value = rise;
  value->rounding = strchr (scanner->at, '%') != NULL ? rise.rounding : 0;
  if (falls)
    kl_value_negate (value);
  kl_scanner_take_as_slope (scanner, value);
  scanner->at = after.at;
  return TRUE;
}
