#include "physics/units/quantity.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/error.h"

#include "physics/expr/parse.h"
#include "physics/expr/readings.h"

typedef struct
{
  const char *text;
  const char *target; /* as typed, or NULL */
  const KlKind *kind; /* where there is no target; with neither, any dimension will do */
  const KlScope *scope;
  gboolean is_change;  /* of temperature */
  KlPool *pool;        /* or NULL */
  gboolean may_invert; /* where nothing else fits the target */
  gboolean inverts;
} Request;

typedef struct
{
  KlConversion conversion;
  const KlExpr *tree;
} Result;

static gboolean
read_whole_unit (KlScanner *scanner, KlUnit *unit, GError **error)
{
  gboolean found;

  if (g_str_equal (scanner->at, "1"))
    {
      *unit = (KlUnit){ 0 };
      return TRUE;
    }
  scanner->is_target = TRUE;
  gboolean is_read = kl_scanner_read_unit (scanner, unit, &found, error);
  scanner->is_target = FALSE;
  return is_read && ((found && *scanner->at == '\0') || kl_scanner_refuse (scanner, error));
}

static gboolean
is_best (const char *target)
{
  return target != NULL && g_ascii_strcasecmp (target, "best") == 0;
}

/* Leaves no target where that is to be chosen for the value. */
static gboolean
read_target (KlScanner *scanner, const Request *request, KlConversion *conversion, GError **error)
{
  conversion->target = conversion->parts = (KlUnit){ 0 };
  if (request->kind != NULL)
    conversion->target = kl_kind_get_unit (*request->kind, KL_UNITS_SI);
  if (request->target == NULL || is_best (request->target))
    return TRUE;

  scanner->text = scanner->at = request->target;
  /* Where an area is wanted, ft in is a product after all. */
  if (kl_scanner_sees_parts (scanner, &conversion->parts)
      && !kl_scanner_meet_reading (scanner, KL_READING_ONE_SYMBOL))
    {
      conversion->target = kl_unit_from_term (conversion->parts.terms[0], 1);
      return TRUE;
    }
  conversion->parts.n_terms = 0;
  return read_whole_unit (scanner, &conversion->target, error);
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
is_ratio (const KlUnit *unit)
{
  gboolean has_above = FALSE, has_below = FALSE;

  for (guint i = 0; i < unit->n_terms; i++)
    {
      has_above |= unit->terms[i].power > 0;
      has_below |= unit->terms[i].power < 0;
    }
  return (has_above && has_below)
         || (unit->n_terms == 1 && (unit->terms[0].named->flags & KL_UNIT_ABBREVIATES));
}

/* A formula that gives a rate where a time is wanted is upside down, and rad/s is not one over a period. */
static gboolean
take_reciprocal (KlScanner *scanner, KlConversion *conversion, GError **error)
{
  KlValue *value = &conversion->value, one = kl_value_from_number (1);
  KlDimension wanted = kl_unit_get_dimension (&conversion->target);
  KlDimension product = kl_dimension_multiply (value->dimension, wanted, 1);

  if (value->is_open || kl_dimension_is_number (wanted) || !kl_dimension_is_number (product)
      || product.power[KL_BASE_ANGLE] != 0 || value->thermal != KL_THERMAL_PLAIN
      || !(value->is_literal || is_ratio (&conversion->target)))
    return TRUE;
  if (!kl_value_combine (&one, KL_OPERATOR_DIVIDE, value, error))
    return FALSE;
  conversion->upside_down = *value;
  *value = one;
  value->dimension = wanted;
  conversion->is_reciprocal = TRUE;
  kl_scanner_note (scanner, _ ("One unit is the other upside down, so the reciprocal is taken."));
  return TRUE;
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

  if (percent_for_angle && value->unit.n_terms == 1 && g_str_equal (value->unit.terms[0].named->symbol, "%"))
    kl_scanner_take_as_slope (scanner, value);
  else if (!kl_dimension_matches (value->dimension, wanted) || angle_for_number || percent_for_angle)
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
read_operand (KlParser *parser, const KlUnit *target, KlOperand *operand, GError **error)
{
  KlScanner *scanner = parser->scanner;

  if (kl_dimension_is_base (kl_unit_get_dimension (target), KL_BASE_ANGLE)
      && kl_scanner_read_slope (scanner, &operand->value))
    {
      kl_operand_make_leaf (parser, operand, NULL);
      return TRUE;
    }
  if (!kl_parser_read (parser, operand, error))
    return FALSE;
  if (*scanner->at != '\0')
    return kl_scanner_refuse (scanner, error);
  if (operand->value.dimension.halves != 0)
    return kl_fail (error, KL_ERROR_DIMENSION, _ ("This root or power leaves no usable unit."));
  return kl_scanner_check_lone_letter (scanner, &operand->value, error);
}

static KlUnit
choose_target (const Request *request, const KlValue *value)
{
  KlUnit plain = kl_dimension_is_base (value->dimension, KL_BASE_ANGLE)
                     ? kl_kind_get_unit (KL_KIND_ANGLE, KL_UNITS_SI)
                     : kl_unit_for_dimension (value->dimension);

  return is_best (request->target) ? kl_unit_choose_best (value, &plain) : plain;
}

static gboolean
read_once (KlScanner *scanner, gconstpointer data, gpointer result, GError **error)
{
  const Request *request = data;
  KlConversion *conversion = &((Result *) result)->conversion;
  KlValue *value = &conversion->value;
  KlDoubts *doubts = g_steal_pointer (&scanner->doubts);
  KlOperand operand;

  scanner->scope = NULL;

  /* The target goes first, so that its ambiguous words are met even if the value then fails. */
  conversion->is_reciprocal = FALSE;
  conversion->has_target = request->target != NULL;
  if (!read_target (scanner, request, conversion, error))
    return FALSE;

  scanner->text = scanner->at = request->text;
  scanner->scope = request->scope;
  scanner->doubts = doubts;
  scanner->lone_letter = NULL;
  if (!kl_scanner_take_spaced (scanner, "≈"))
    kl_scanner_take_spaced (scanner, "~");
  if (!read_operand (&(KlParser){ scanner, request->pool }, &conversion->target, &operand, error))
    return FALSE;
  *value = operand.value;

  const KlUnit *target = &conversion->target;
  gboolean is_change = request->is_change
                       || (request->target != NULL && target->n_terms == 1
                           && (target->terms[0].named->flags & KL_UNIT_IS_INTERVAL));
  if (is_change && value->thermal == KL_THERMAL_READING && value->is_literal)
    {
      value->si = (double) (value->number * kl_unit_get_factor (&value->unit));
      value->thermal = KL_THERMAL_DIFFERENCE;
    }
  if (request->kind == NULL && (request->target == NULL || is_best (request->target)))
    conversion->target = choose_target (request, value);
  if (value->is_open)
    conversion->parts.n_terms = 0;
  if (request->inverts && !take_reciprocal (scanner, conversion, error))
    return FALSE;

  if (!value->has_units)
    give_unit_to_bare_number (scanner, request, conversion);
  if (!express_in_target (scanner, request, conversion, error))
    return FALSE;
  /* A bare number has now taken a unit, and cycles may have become radians. */
  if (operand.tree != NULL && conversion->is_reciprocal)
    operand.tree = kl_expr_new (request->pool, KL_EXPR_POWER, operand.tree, NULL, -1);
  else if (operand.tree != NULL && !value->is_open
           && (value->si != operand.value.si || !operand.value.has_units) && value->has_units)
    operand.tree = kl_expr_constant (request->pool, value, NULL);
  else if (value->is_open)
    {
      operand.tree = kl_expr_rescale (request->pool, operand.tree, value->si / operand.value.si);
      value->is_literal = FALSE;
    }
  ((Result *) result)->tree = operand.tree;
  return TRUE;
}

static gboolean
read_plain (Request request, Result *result, GPtrArray *notes, GError **error)
{
  KlReader reader = { read_once, &request, sizeof *result, request.scope,
                      (request.target != NULL && !is_best (request.target)) || request.kind != NULL };
  g_autoptr (GError) refusal = NULL;

  if (!request.may_invert || request.target == NULL)
    return kl_reader_choose (&reader, result, notes, error);
  if (kl_reader_choose (&reader, result, notes, &refusal))
    return TRUE;
  request.inverts = TRUE;
  if (refusal->code == KL_ERROR_DIMENSION)
    return kl_reader_choose (&reader, result, notes, error);
  g_propagate_error (error, g_steal_pointer (&refusal));
  return FALSE;
}

static gboolean
is_target_of_phrase (const char *text)
{
  KlUnit unit;

  return is_best (text) || kl_scanner_sees_parts (&(KlScanner){ .text = text, .at = text }, &unit)
         || (!kl_scanner_sees_number (text) && kl_quantity_read_unit (text, &unit, NULL) && unit.n_terms > 0
             && unit.terms[0].power > 0);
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
      Result alone;

      unchanged.next_source = &(guint){ 0 };
      if ((scope != NULL && scope->defines (word, scope->data)) || !is_target_of_phrase (target)
          || !read_plain ((Request){ quantity, .scope = scope != NULL ? &unchanged : NULL }, &alone, NULL,
                          NULL)
          || !alone.conversion.value.has_units)
        continue;
      *joint = '\0';
      return target;
    }
  return NULL;
}

static gboolean
read_request (Request request, Result *result, GPtrArray *notes, GError **error)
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
           && !read_plain ((Request){ plain_text, own_target, .scope = request.scope }, result, NULL, error))
    return FALSE;
  return read_plain (request, result, notes, error);
}

static gboolean
read_conversion (Request request, KlConversion *conversion, const KlExpr **tree, GPtrArray *notes,
                 GError **error)
{
  Result result;

  if (!read_request (request, &result, notes, error))
    return FALSE;
  *conversion = result.conversion;
  if (tree != NULL)
    *tree = result.tree;
  return TRUE;
}

gboolean
kl_quantity_read_tree (KlPool *pool, const char *text, const KlKind *kind, const char *target,
                       const KlScope *scope, KlConversion *conversion, const KlExpr **tree, GPtrArray *notes,
                       GError **error)
{
  return read_conversion ((Request){ text, target, kind, scope, .pool = pool, .may_invert = TRUE },
                          conversion, tree, notes, error);
}

gboolean
kl_quantity_read (const char *text, KlKind kind, const KlScope *scope, KlValue *value, GPtrArray *notes,
                  GError **error)
{
  KlConversion conversion;

  if (!kl_quantity_read_tree (NULL, text, &kind, NULL, scope, &conversion, NULL, notes, error))
    return FALSE;
  *value = conversion.value;
  return TRUE;
}

gboolean
kl_quantity_convert (const char *text, const char *target, const KlScope *scope, KlConversion *conversion,
                     GPtrArray *notes, GError **error)
{
  return read_conversion ((Request){ text, target, NULL, scope }, conversion, NULL, notes, error);
}

gboolean
kl_quantity_read_temperature_change (const char *text, KlValue *value, GError **error)
{
  Result result;

  if (!read_request ((Request){ text, "K", .is_change = TRUE }, &result, NULL, error))
    return FALSE;
  *value = result.conversion.value;
  return TRUE;
}

gboolean
kl_quantity_read_unit (const char *text, KlUnit *unit, GError **error)
{
  g_autofree char *plain = kl_scanner_normalize (text, error);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);

  return plain != NULL
         && read_whole_unit (
             &(KlScanner){ .text = plain, .at = plain, .readings = KL_READING_SET_APART, .notes = notes },
             unit, error);
}
