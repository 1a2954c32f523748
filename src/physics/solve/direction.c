#include "physics/solve/direction.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"

static const struct
{
  KlDirection direction;
  const char *phrases;
} directions[] = {
  /* Translators: the words that may follow a value, with | between them and the most usual first. The English
   * ones are always understood too. */
  { { KL_REFERENCE_VERTICAL, 1 },
    NC_ ("direction", "up|upward|upwards|straight up|vertically up|vertically upward|vertically upwards") },
  { { KL_REFERENCE_VERTICAL, -1 },
    NC_ ("direction",
         "down|downward|downwards|straight down|vertically down|vertically downward|vertically downwards") },
  { { KL_REFERENCE_SLOPE, 1 },
    NC_ ("direction", "up the slope|up the incline|up the ramp|up the plane|up the hill|up "
                      "slope|uphill|towards the pulley") },
  { { KL_REFERENCE_SLOPE, -1 },
    NC_ ("direction", "down the slope|down the incline|down the ramp|down the plane|down the hill|down "
                      "slope|downhill|away from the pulley") },
  { { KL_REFERENCE_SIDEWAYS, 1 }, NC_ ("direction", "to the right|right|forward|forwards|east") },
  { { KL_REFERENCE_SIDEWAYS, -1 }, NC_ ("direction", "to the left|left|backward|backwards|west") },
  { { KL_REFERENCE_NORTH, 1 }, NC_ ("direction", "north") },
  { { KL_REFERENCE_NORTH, -1 }, NC_ ("direction", "south") },
  { { KL_REFERENCE_HORIZONTAL, 1 }, NC_ ("direction", "above the horizontal|above horizontal|above") },
  { { KL_REFERENCE_HORIZONTAL, -1 }, NC_ ("direction", "below the horizontal|below horizontal|below") },
  { { KL_REFERENCE_SURFACE, 1 },
    NC_ ("direction", "above the surface|above the slope|above the incline|above the ramp|above the plane") },
  { { KL_REFERENCE_SURFACE, -1 },
    NC_ ("direction", "below the surface|below the slope|below the incline|below the ramp|below the plane") },
};

/* Where @phrase starts, if it ends @text and follows a value rather than a sign of arithmetic; else NULL. */
static const char *
find_ending (const char *text, const char *phrase)
{
  glong spare = g_utf8_strlen (text, -1) - g_utf8_strlen (phrase, -1);

  if (spare < 2)
    return NULL;

  const char *start = g_utf8_offset_to_pointer (text, spare), *before = g_utf8_prev_char (start);
  g_autofree char *ending = g_utf8_strdown (start, -1), *lower = g_utf8_strdown (phrase, -1);
  if (!g_str_equal (ending, lower) || !g_unichar_isspace (g_utf8_get_char (before)))
    return NULL;
  while (before > text && g_unichar_isspace (g_utf8_get_char (before)))
    before = g_utf8_prev_char (before);
  return g_utf8_strchr ("+-−*×·/^", -1, g_utf8_get_char (before)) == NULL ? start : NULL;
}

char *
kl_direction_split (const char *text, const KlScope *scope, KlDirection *direction)
{
  char *size = g_strchomp (g_strdup (text));
  gsize length = strlen (size);
  gboolean is_readable = length <= KL_QUANTITY_MAX_BYTES && g_utf8_validate (size, -1, NULL);

  *direction = (KlDirection){ 0 };
  for (guint i = 0; is_readable && strchr (size, ' ') != NULL && i < G_N_ELEMENTS (directions); i++)
    {
      g_autofree char *both =
          g_strjoin ("|", directions[i].phrases,
                     g_dpgettext2 (GETTEXT_PACKAGE, "direction", directions[i].phrases), NULL);
      g_auto (GStrv) phrases = g_strsplit (both, "|", -1);

      for (char **phrase = phrases; *phrase != NULL; phrase++)
        {
          const char *start = g_ascii_tolower (size[strlen (size) - 1]) == (*phrase)[strlen (*phrase) - 1]
                                  ? find_ending (size, *phrase)
                                  : NULL;

          if (start != NULL && (gsize) (start - size) < length
              && (scope == NULL || !scope->defines (start, scope->data)))
            {
              length = start - size;
              *direction = directions[i].direction;
            }
        }
    }
  size[length] = '\0';
  if (direction->sign != 0 && g_str_has_suffix (g_strchomp (size), ","))
    size[strlen (size) - 1] = '\0';
  return size;
}

/* The sign that @direction gives the quantity; 0 where it cannot point that way. */
static int
get_sign (KlDirection direction, const KlModel *model, int quantity)
{
  const KlQuantity *about = &model->quantities[quantity];
  gboolean is_sideways =
      direction.reference == KL_REFERENCE_SIDEWAYS || direction.reference == KL_REFERENCE_NORTH;

  if (about->kind == KL_KIND_ANGLE)
    {
      if (is_sideways
          || (direction.reference == KL_REFERENCE_SURFACE
              && !kl_mask_has (model->directions.force_angle, quantity)))
        return 0;
      /* A slope or a sag is as steep seen from either end. */
      return kl_range_is_signed (about->range) ? direction.sign : 1;
    }
  if (about->range == KL_RANGE_MAGNITUDE || about->range == KL_RANGE_POSITIVE_MAGNITUDE)
    return direction.reference == KL_REFERENCE_VERTICAL && direction.sign < 0;
  if (is_sideways)
    return kl_mask_has (model->directions.horizontal, quantity) ? direction.sign : 0;
  if (direction.reference == KL_REFERENCE_SLOPE)
    return kl_mask_has (model->directions.vertical & model->directions.horizontal, quantity)
                   || (model->directions.slope != 0 && kl_mask_has (model->directions.along, quantity))
               ? direction.sign
               : 0;
  return kl_mask_has (model->directions.vertical, quantity)
                 && (direction.reference == KL_REFERENCE_VERTICAL || about->kind == KL_KIND_LENGTH)
             ? direction.sign
             : 0;
}

gboolean
kl_direction_apply (KlDirection direction, const KlModel *model, int quantity, KlValue *size, GError **error)
{
  if (direction.sign == 0)
    return TRUE;

  int sign = get_sign (direction, model, quantity);
  g_autofree char *words = kl_direction_dup_words (direction);
  if (sign == 0)
    return kl_fail (error, KL_ERROR_RANGE,
                    model->quantities[quantity].range == KL_RANGE_ANY
                        ? _ ("“%s” does not say which way this points. Give it a sign instead.")
                        : _ ("This is a size, with no direction. Leave out “%s”."),
                    words);
  if (size->si < 0)
    return kl_fail (error, KL_ERROR_RANGE,
                    _ ("A minus sign and “%s” together could mean either way. Keep one of them."), words);
  if (sign < 0 && size->si != 0)
    kl_value_negate (size);
  return TRUE;
}

gboolean
kl_directions_cross (KlDirection a, KlDirection b)
{
  /* On a slope, "down" is along it. */
  static const int lines[] = { [KL_REFERENCE_VERTICAL] = 1,
                               [KL_REFERENCE_SLOPE] = 1,
                               [KL_REFERENCE_SIDEWAYS] = 2,
                               [KL_REFERENCE_NORTH] = 3,
                               [KL_REFERENCE_SURFACE] = 0 };

  return lines[a.reference] != 0 && lines[b.reference] != 0 && lines[a.reference] != lines[b.reference];
}

char *
kl_direction_dup_words (KlDirection direction)
{
  const char *phrases = "";

  for (guint i = 0; i < G_N_ELEMENTS (directions); i++)
    if (directions[i].direction.reference == direction.reference
        && directions[i].direction.sign == direction.sign)
      phrases = g_dpgettext2 (GETTEXT_PACKAGE, "direction", directions[i].phrases);
  return g_strndup (phrases, strcspn (phrases, "|"));
}
