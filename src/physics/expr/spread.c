#include "physics/expr/spread.h"

#include <math.h>

#include "physics/units/kind.h"

/* The value whose ± is the source @id, or NULL. */
static const KlValue *
find_source (const KlExpr *expr, guint id)
{
  if (expr == NULL)
    return NULL;
  for (guint i = 0; expr->kind == KL_EXPR_CONSTANT && i < expr->constant->value.n_sources; i++)
    if (expr->constant->value.sources[i].id == id)
      return &expr->constant->value;
  return find_source (expr->a, id) ?: find_source (expr->b, id);
}

static KlSpreadSource
describe_source (const KlValue *value)
{
  KlSpreadSource source = { value->number, .unit = value->unit };

  if (!value->is_literal)
    {
      source.unit = kl_dimension_is_base (value->dimension, KL_BASE_ANGLE)
                        ? kl_kind_get_unit (KL_KIND_ANGLE, KL_UNITS_SI)
                        : kl_unit_for_dimension (value->dimension);
      source.number = kl_unit_from_si (&source.unit, value->si);
    }
  source.uncertainty = (double) (kl_value_get_uncertainty (value) / kl_unit_get_factor (&source.unit));
  return source;
}

void
kl_spread_init (KlSpread *spread, const KlConversion *conversion, const KlExpr *tree)
{
  const KlValue *value = &conversion->value;

  *spread = (KlSpread){ conversion->result, conversion->target, .n_sources = value->n_sources };
  for (guint i = 0; i < value->n_sources; i++)
    {
      KlSpreadSource *source = &spread->sources[i];

      *source = describe_source (find_source (tree, value->sources[i].id) ?: value);
      source->effect = (double) (fabs (value->sources[i].effect) / kl_unit_get_factor (&spread->unit));
      spread->by[KL_SPREAD_WORST_CASE] += source->effect;
      spread->by[KL_SPREAD_QUADRATURE] = hypot (spread->by[KL_SPREAD_QUADRATURE], source->effect);
    }
}

double
kl_spread_get_percentage (double number, double uncertainty, const KlUnit *unit)
{
  double percentage = 100 * uncertainty / fabs (number);

  return isfinite (percentage) && kl_unit_get_zero (unit) == 0 ? percentage : NAN;
}
