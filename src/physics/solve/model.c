#include "physics/solve/model.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "physics/expr/mirror.h"
#include "physics/expr/parse.h"
#include "physics/expr/written-math.h"

static gboolean
answers_to (const KlQuantity *quantity, const char *name)
{
  g_auto (GStrv) aliases = g_strsplit (quantity->aliases != NULL ? quantity->aliases : "", " ", -1);

  return g_str_equal (quantity->name, name) || g_strv_contains ((const char *const *) aliases, name);
}

int
kl_model_find_quantity (const KlModel *model, const char *name)
{
  for (int i = 0; i < model->n_quantities; i++)
    if (answers_to (&model->quantities[i], name))
      return i;
  return KL_NO_QUANTITY;
}

gboolean
kl_model_require_quantity (const KlModel *model, const char *name, int *quantity, GError **error)
{
  *quantity = kl_model_find_quantity (model, name);
  if (*quantity != KL_NO_QUANTITY)
    return TRUE;

  g_autofree char *names = kl_model_join_names (model, KL_BIT (model->n_quantities) - 1);
  return kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("“%s” is not a quantity of %s, which has: %s."), name,
                  model->name, names);
}

gboolean
kl_model_parse (const KlModel *model, KlAxis axis, KlPool *pool, KlRelation *relations, GError **error)
{
  const char *names[KL_MAX_VARIABLES + 1] = { NULL };

  g_assert (model->n_quantities <= KL_MAX_VARIABLES && model->n_equations <= KL_MAX_EQUATIONS);
  for (int i = 0; i < model->n_quantities; i++)
    names[i] = model->quantities[i].name;
  for (int i = 0; i < model->n_equations; i++)
    if (!kl_relation_parse (pool, model->equations[i].text, names, &relations[i], error))
      return FALSE;
  for (int i = 0; axis == KL_AXIS_DOWN && i < model->n_equations; i++)
    relations[i] = kl_relation_mirror (pool, relations[i], model->directions.turned);
  return TRUE;
}

const char *
kl_model_get_signs (const KlModel *model, KlAxis axis)
{
  return _ (axis == KL_AXIS_DOWN ? model->directions.signs_down : model->signs);
}

const char *
kl_model_get_way (const KlModel *model, const KlValues *values, KlAxis axis)
{
  const KlDirections *directions = &model->directions;
  gboolean has_slope =
      directions->is_floor_or_lift && values != NULL && (values->known & directions->slope) != 0;
  double slope = has_slope ? values->of[kl_mask_first (directions->slope)].value : 1;

  if (slope == 0)
    return axis == KL_AXIS_DOWN ? _ ("to the left") : _ ("to the right");
  if (slope > G_PI_2 - 1e-12)
    return axis == KL_AXIS_DOWN ? _ ("downward") : _ ("upward");
  return _ (axis == KL_AXIS_DOWN ? directions->down_label : directions->up_label);
}

KlValues
kl_model_turn_values (const KlModel *model, KlAxis axis, const KlValues *values)
{
  KlValues turned = *values;

  /* Subtracted from zero, so that none becomes −0. */
  for (KlMask rest = axis == KL_AXIS_DOWN ? model->directions.turned : 0; rest != 0; rest &= rest - 1)
    turned.of[kl_mask_first (rest)].value = 0 - values->of[kl_mask_first (rest)].value;
  return turned;
}

char *
kl_model_join_names (const KlModel *model, KlMask quantities)
{
  GString *names = g_string_new (NULL);

  for (int i = 0; i < model->n_quantities; i++)
    if (kl_mask_has (quantities, i))
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", model->quantities[i].name);
  return g_string_free (names, FALSE);
}

const char *
kl_model_get_label (const KlModel *model, const KlValues *values, int quantity)
{
  const char *label = values != NULL && model->relabel != NULL ? model->relabel (values, quantity) : NULL;

  return _ (label != NULL ? label : model->quantities[quantity].label);
}

char *
kl_quantity_dup_name (const KlQuantity *quantity, KlWording wording)
{
  return wording.uses_symbols ? kl_math_flatten_symbol (quantity->symbol) : g_strdup (quantity->name);
}
