#include "physics/units/quantity.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/error.h"
#include "physics/units/scanner.h"

typedef struct
{
  const char *text;
  const char *target; /* as typed, or NULL */
  const KlKind *kind; /* where there is no target; with neither, any dimension will do */
  const KlScope *scope;
  gboolean is_change; /* of temperature */
  KlDoubts *doubts;
} Request;

/* One reading of the doubtful words. */
typedef struct
{
  KlConversion conversion;
  GPtrArray *notes;
  GError *error; /* NULL where it was read */
  guint next_source, rating;
} Trial;

static gboolean
read_whole_unit (KlScanner *scanner, KlUnit *unit, GError **error)
{
  gboolean found;

  if (g_str_equal (scanner->at, "1"))
    {
      *unit = (KlUnit){ 0 };
      return TRUE;
    }
  return kl_scanner_read_unit (scanner, unit, &found, error)
         && ((found && *scanner->at == '\0') || kl_scanner_refuse (scanner, error));
}

static gboolean
is_kind (KlDimension dimension, KlKind kind)
{
  return kl_dimension_matches (dimension, kl_kind_get_dimension (kind));
}

static gboolean
refuse_dimension (const Request *request, KlDimension from, KlDimension to, GError **error)
{
  g_autofree char *found = kl_dimension_describe (from);
  g_autofree char *wanted = kl_dimension_describe (to);
  g_autofree char *cause =
      /* Translators: what was typed, then two phrases such as "a length", in the nominative. */
      g_strdup_printf (_ ("“%s” is %s, but %s is needed."), request->text, found, wanted);
  const char *hint = NULL;

  if ((is_kind (from, KL_KIND_MASS) && is_kind (to, KL_KIND_FORCE))
      || (is_kind (from, KL_KIND_FORCE) && is_kind (to, KL_KIND_MASS)))
    hint = _ ("Mass is not weight: weight is m·g.");
  else if (from.power[KL_BASE_PIXEL] != to.power[KL_BASE_PIXEL]
           || from.power[KL_BASE_STEP] != to.power[KL_BASE_STEP])
    hint = _ ("Pixels and steps have no fixed size. Give a scale, as in 5 px * 2 cm/px.");
  return kl_fail (error, KL_ERROR_DIMENSION, "%s%s%s", cause, hint != NULL ? " " : "",
                  hint != NULL ? hint : "");
}

static void
give_unit_to_bare_number (KlScanner *scanner, const Request *request, KlConversion *conversion)
{
  KlValue *value = &conversion->value;
  gboolean wants_angle = kl_dimension_is_base (kl_unit_get_dimension (&conversion->target), KL_BASE_ANGLE);

  if (wants_angle)
    {
      KlUnit unit = kl_unit_from_symbols (value->has_pi ? "rad" : "°");

      if (value->has_pi)
        kl_scanner_note (scanner, _ ("An angle made from π or from a ratio is read in radians."));
      else if (request->kind == NULL)
        kl_scanner_note (scanner, _ ("An angle with no unit is read in degrees."));
      kl_value_attach_unit (value, &unit);
    }
  else if (request->kind != NULL)
    kl_value_attach_unit (value, &conversion->target);
}

static gboolean
express_in_target (KlScanner *scanner, const Request *request, KlConversion *conversion, GError **error)
{
  KlValue *value = &conversion->value;
  KlDimension wanted = kl_unit_get_dimension (&conversion->target);
  gboolean angle_for_number = kl_dimension_is_base (value->dimension, KL_BASE_ANGLE) && request->kind != NULL
                              && *request->kind == KL_KIND_NUMBER;
  gboolean percent_for_angle = value->is_literal && kl_dimension_equal (value->dimension, (KlDimension){ 0 })
                               && kl_dimension_is_base (wanted, KL_BASE_ANGLE);

  if (!kl_dimension_matches (value->dimension, wanted) || angle_for_number || percent_for_angle)
    return refuse_dimension (request, value->dimension, wanted, error);
  if (value->thermal == KL_THERMAL_READING && value->si < -1e-11)
    return kl_fail (error, KL_ERROR_RANGE, _ ("This is below absolute zero."));

  int turns = kl_dimension_count_turns (value->dimension, wanted);
  if (turns != 0)
    {
      gboolean is_literal = value->is_literal;

      kl_value_map (value, value->si * pow (2 * G_PI, turns), pow (2 * G_PI, turns));
      value->is_literal = is_literal;
      kl_scanner_note (scanner, _ ("1 Hz is read as one turn a second, which is 2π rad/s."));
    }
  else if (!kl_dimension_equal (value->dimension, wanted))
    kl_scanner_note (scanner, _ ("Radians and cycles are counted as plain numbers here."));
  value->dimension = wanted;

  long double factor = kl_unit_get_factor (&conversion->target);
  if (value->is_literal && turns == 0 && value->thermal == KL_THERMAL_PLAIN
      && kl_unit_get_zero (&conversion->target) == 0)
    /* Straight from the written number, so that 9 yd is 27 ft to the last bit. */
    conversion->result = (double) (value->number * (kl_unit_get_factor (&value->unit) / factor));
  else if (value->thermal == KL_THERMAL_DIFFERENCE)
    conversion->result = (double) (value->si / factor);
  else
    conversion->result = kl_unit_from_si (&conversion->target, value->si);
  conversion->uncertainty = (double) (kl_value_get_uncertainty (value) / factor);

  if (!isfinite (conversion->result) || !isfinite (value->si) || !isfinite (conversion->uncertainty))
    return kl_fail (error, KL_ERROR_RANGE, _ ("The result is too large to hold."));
  if (value->is_literal && value->number != 0 && value->thermal == KL_THERMAL_PLAIN
      && kl_unit_get_zero (&conversion->target) == 0
      && !(isnormal (conversion->result) && isnormal (value->si)))
    return kl_fail (error, KL_ERROR_RANGE, _ ("The result is too small to hold."));
  if (kl_unit_get_zero (&conversion->target) != 0 && value->thermal != KL_THERMAL_DIFFERENCE
      && value->si < -1e-11)
    return kl_fail (error, KL_ERROR_RANGE, _ ("This is below absolute zero."));
  return TRUE;
}

static gboolean
try_reading (KlScanner *scanner, const Request *request, KlConversion *conversion, GError **error)
{
  KlValue *value = &conversion->value;

  /* The target goes first, so that its ambiguous words are met even if the value then fails. */
  if (request->target != NULL)
    {
      scanner->text = scanner->at = request->target;
      if (!read_whole_unit (scanner, &conversion->target, error))
        return FALSE;
    }

  scanner->text = scanner->at = request->text;
  scanner->scope = request->scope;
  scanner->doubts = request->doubts;
  scanner->lone_letter = NULL;
  if (!kl_scanner_take_spaced (scanner, "≈"))
    kl_scanner_take_spaced (scanner, "~");
  if (!kl_scanner_read_expression (scanner, value, error))
    return FALSE;
  if (*scanner->at != '\0')
    return kl_scanner_refuse (scanner, error);

  /* Nobody multiplies by one tonne, one hour or one day. */
  if (request->scope != NULL && scanner->lone_letter != NULL
      && (strchr ("thd", *scanner->lone_letter) != NULL || !kl_dimension_is_familiar (value->dimension)))
    return kl_fail (error, KL_ERROR_UNKNOWN_NAME,
                    _ ("“%c” is not defined above, and makes no sense here as a unit."),
                    *scanner->lone_letter);

  const KlUnit *target = &conversion->target;
  gboolean is_change = request->is_change
                       || (request->target != NULL && target->n_terms == 1
                           && (target->terms[0].named->flags & KL_UNIT_IS_INTERVAL));
  if (is_change && value->thermal == KL_THERMAL_READING && value->is_literal)
    {
      value->si = (double) (value->number * kl_unit_get_factor (&value->unit));
      value->thermal = KL_THERMAL_DIFFERENCE;
    }
  if (request->kind != NULL)
    conversion->target = kl_kind_get_unit (*request->kind, KL_UNITS_SI);
  else if (request->target == NULL && kl_dimension_is_base (value->dimension, KL_BASE_ANGLE))
    conversion->target = kl_kind_get_unit (KL_KIND_ANGLE, KL_UNITS_SI);
  else if (request->target == NULL)
    conversion->target = kl_unit_for_dimension (value->dimension);

  if (!value->has_units)
    give_unit_to_bare_number (scanner, request, conversion);
  return express_in_target (scanner, request, conversion, error);
}

static void
free_trial (gpointer data)
{
  Trial *trial = data;

  g_ptr_array_unref (trial->notes);
  g_clear_error (&trial->error);
  g_free (trial);
}

static gboolean
makes_sense (const Request *request, const Trial *trial)
{
  return trial->error == NULL
         && (request->target != NULL || request->kind != NULL
             || kl_dimension_is_familiar (trial->conversion.value.dimension));
}

/* Tries the first meanings of lb, g and the like, then each mix of second meanings. The first error stands.
 */
static Trial *
new_trial (const Request *request, guint turned, KlReading least)
{
  Trial *trial = g_new0 (Trial, 1);
  KlReading met = least;

  trial->notes = g_ptr_array_new_with_free_func (g_free);
  for (KlReading readings = least; readings <= KL_READING_ALL; readings++)
    {
      if ((readings & ~met) != 0)
        continue;

      KlScanner scanner = { .readings = readings,
                            .turned = turned,
                            .notes = trial->notes,
                            .next_source = request->scope != NULL ? *request->scope->next_source : 0 };

      g_ptr_array_set_size (trial->notes, 0);
      if (try_reading (&scanner, request, &trial->conversion, readings == least ? &trial->error : NULL))
        {
          g_clear_error (&trial->error);
          trial->next_source = scanner.next_source;
          break;
        }
      met |= scanner.readings_met;
    }
  return trial;
}

/* In v²/(2g), with no dimension expected, only gravity gives a known kind of quantity. */
static Trial *
new_likely_trial (const Request *request, guint turned)
{
  Trial *first = new_trial (request, turned, 0);

  if (first->error != NULL || first->conversion.value.is_literal || makes_sense (request, first))
    return first;

  Trial *second = new_trial (request, turned, KL_READING_GRAVITY);
  gboolean is_better = makes_sense (request, second);
  free_trial (is_better ? first : second);
  return is_better ? second : first;
}

/* Which of @trials to take, which may be a failure. */
static guint
choose_trial (const Request *request, const GPtrArray *trials)
{
  guint best = 0;

  for (guint i = 0; i < trials->len && trials->len > 1; i++)
    {
      Trial *trial = trials->pdata[i];

      trial->rating = trial->error != NULL
                          ? G_MAXUINT
                          : kl_doubts_rate (request->doubts, i, &trial->conversion.value,
                                            request->target != NULL || request->kind != NULL);
      best = trial->rating < ((Trial *) trials->pdata[best])->rating ? i : best;
    }
  /* A unit that makes no sense must not stand in for a name that has a fault. */
  for (guint i = 0; i < request->doubts->n_doubts && !makes_sense (request, trials->pdata[best]); i++)
    {
      const Trial *named = trials->pdata[best | 1U << i];

      if (request->doubts->doubts[i].place <= KL_DOUBT_TOUCHING && named->error != NULL
          && named->error->code != KL_ERROR_DIMENSION && ((Trial *) trials->pdata[best])->error == NULL)
        return best | 1U << i;
    }
  return best;
}

static gboolean
read_plain (Request request, KlConversion *conversion, GPtrArray *notes, GError **error)
{
  g_autoptr (GPtrArray) trials = g_ptr_array_new_with_free_func (free_trial);
  KlDoubts doubts = { 0 };

  request.doubts = &doubts;
  while (trials->len < 1U << doubts.n_doubts)
    g_ptr_array_add (trials, new_likely_trial (&request, trials->len));

  guint best = choose_trial (&request, trials);
  Trial *taken = trials->pdata[best];
  if (taken->error != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&taken->error));
      return FALSE;
    }
  for (guint i = 0; i < doubts.n_doubts; i++)
    {
      const Trial *other = trials->pdata[best ^ 1U << i];

      if (doubts.doubts[i].place != KL_DOUBT_LONE_G && makes_sense (&request, other))
        g_ptr_array_add (taken->notes, kl_doubts_dup_note (&doubts, best, i, &taken->conversion.value,
                                                           &other->conversion.value));
    }
  for (guint i = 0; notes != NULL && i < taken->notes->len; i++)
    g_ptr_array_add (notes, g_strdup (taken->notes->pdata[i]));
  if (request.scope != NULL)
    *request.scope->next_source = taken->next_source;
  *conversion = taken->conversion;
  return TRUE;
}

/* Cuts "3 mi in km" after its quantity, and returns its unit; NULL where @text is no such phrase. In
 * "5 lb in", "3 in lb" and "2 lb in s⁻¹" the word is the inch. */
static const char *
split_phrase (char *text, const KlScope *scope)
{
  static const char *const joints[] = { " in ", " to ", " into ", " as ", " en ", " nach ", " -> ", " → " };

  for (guint i = 0; i < G_N_ELEMENTS (joints); i++)
    {
      char *joint = g_strrstr (text, joints[i]);

      if (joint == NULL)
        continue;

      g_autofree char *quantity = g_strndup (text, joint - text), *word = g_strstrip (g_strdup (joints[i]));
      const char *target = joint + strlen (joints[i]) + strspn (joint + strlen (joints[i]), " ");
      KlScope unchanged = scope != NULL ? *scope : (KlScope){ 0 };
      KlConversion alone;
      KlUnit unit;

      unchanged.next_source = &(guint){ 0 };
      if ((scope != NULL && scope->defines (word, scope->data))
          || !kl_quantity_read_unit (target, &unit, NULL) || unit.n_terms == 0 || unit.terms[0].power < 0
          || !read_plain ((Request){ quantity, .scope = scope != NULL ? &unchanged : NULL }, &alone, NULL,
                          NULL)
          || !alone.value.has_units)
        continue;
      *joint = '\0';
      return target;
    }
  return NULL;
}

static gboolean
read_request (Request request, KlConversion *conversion, GPtrArray *notes, GError **error)
{
  g_autofree char *plain_text = kl_scanner_normalize (request.text, error);
  g_autofree char *plain_target =
      plain_text != NULL ? kl_scanner_normalize (request.target != NULL ? request.target : "", error) : NULL;

  if (plain_target == NULL)
    return FALSE;
  if (plain_text[0] == '\0')
    return kl_fail (error, KL_ERROR_SYNTAX,
                    _ ("Nothing was typed. Give a number and its unit, such as 70 mph."));

  const char *own_target = split_phrase (plain_text, request.scope);
  request.text = plain_text;
  request.target = plain_target[0] != '\0' ? g_strchug (plain_target) : NULL;
  if (request.target == NULL && request.kind == NULL)
    request.target = own_target;
  /* A unit that is asked for apart from the phrase wins, but the phrase must still be true to itself. */
  else if (own_target != NULL
           && !read_plain ((Request){ plain_text, own_target, .scope = request.scope }, conversion, NULL,
                           error))
    return FALSE;
  return read_plain (request, conversion, notes, error);
}

gboolean
kl_quantity_read (const char *text, KlKind kind, const KlScope *scope, KlValue *value, GPtrArray *notes,
                  GError **error)
{
  KlConversion conversion;

  if (!read_request ((Request){ text, NULL, &kind, scope }, &conversion, notes, error))
    return FALSE;
  *value = conversion.value;
  return TRUE;
}

gboolean
kl_quantity_convert (const char *text, const char *target, const KlScope *scope, KlConversion *conversion,
                     GPtrArray *notes, GError **error)
{
  return read_request ((Request){ text, target, NULL, scope }, conversion, notes, error);
}

gboolean
kl_quantity_read_temperature_change (const char *text, KlValue *value, GError **error)
{
  KlConversion conversion;

  if (!read_request ((Request){ text, "K", .is_change = TRUE }, &conversion, NULL, error))
    return FALSE;
  *value = conversion.value;
  return TRUE;
}

gboolean
kl_quantity_read_unit (const char *text, KlUnit *unit, GError **error)
{
  g_autofree char *plain = kl_scanner_normalize (text, error);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);

  return plain != NULL
         && read_whole_unit (&(KlScanner){ .text = plain, .at = plain, .notes = notes }, unit, error);
}
