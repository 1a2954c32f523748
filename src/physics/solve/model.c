#include "physics/solve/model.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "physics/expr/formula.h"
#include "physics/expr/mirror.h"
#include "physics/expr/written-math.h"

/* A model's table, read. */
typedef struct
{
  GHashTable *names; /* from each spelling to its quantity, plus one */
  KlPool *pool;
  char *texts[KL_MAX_EQUATIONS];

  KlRelation relations[2][KL_MAX_EQUATIONS]; /* for up and down */
  gboolean is_parsed;
} Index;

G_LOCK_DEFINE_STATIC (indexes);

static void
add_spelling (GHashTable *names, const char *spelling, gboolean is_folded, int quantity)
{
  g_autofree char *key = is_folded ? kl_name_fold (spelling) : g_strdup (spelling);

  if (!g_hash_table_contains (names, key))
    g_hash_table_insert (names, g_steal_pointer (&key), GINT_TO_POINTER (quantity + 1));
}

/* Names and aliases as they stand come first, so that no folded symbol hides one. */
static GHashTable *
list_names (const KlModel *model)
{
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int is_folded = FALSE; is_folded <= TRUE; is_folded++)
    for (int q = 0; q < model->n_quantities; q++)
      {
        const KlQuantity *quantity = &model->quantities[q];
        g_auto (GStrv) aliases = g_strsplit (quantity->aliases != NULL ? quantity->aliases : "", " ", -1);

        add_spelling (names, quantity->name, is_folded, q);
        for (char **alias = aliases; *alias != NULL; alias++)
          add_spelling (names, *alias, is_folded, q);
        if (is_folded)
          add_spelling (names, quantity->symbol, TRUE, q);
        if (g_str_equal (quantity->name, "t"))
          add_spelling (names, "Δt", FALSE, q);
      }
  return names;
}

static void
parse_equations (const KlModel *model, Index *index)
{
  const char *names[KL_MAX_QUANTITIES + 1] = { NULL };

  g_assert (model->n_quantities <= KL_MAX_QUANTITIES && model->n_equations <= KL_MAX_EQUATIONS);
  for (int i = 0; i < model->n_quantities; i++)
    names[i] = model->quantities[i].name;
  index->pool = kl_pool_new ();
  for (int i = 0; i < model->n_equations; i++)
    {
      g_autoptr (GError) error = NULL;
      const KlEquation *row = &model->equations[i];

      index->texts[i] = row->text != NULL ? g_strdup (row->text) : kl_setup_law_dup_text (row->law);
      /* The tables are part of the program, and a test reads them all. */
      if (!kl_relation_parse (index->pool, index->texts[i], names, &index->relations[0][i], &error))
        g_error ("%s: %s", index->texts[i], error->message);
      index->relations[1][i] =
          kl_relation_mirror (index->pool, index->relations[0][i], model->directions.turned);
    }
  index->is_parsed = TRUE;
}

static const Index *
get_index (const KlModel *model, gboolean needs_relations)
{
  static GHashTable *indexes;

  G_LOCK (indexes);
  if (indexes == NULL)
    indexes = g_hash_table_new (NULL, NULL);

  /* By its table, which a changed copy of the model shares. */
  Index *index = g_hash_table_lookup (indexes, model->quantities);
  if (index == NULL)
    {
      index = g_new0 (Index, 1);
      index->names = list_names (model);
      g_hash_table_insert (indexes, (gpointer) model->quantities, index);
    }
  if (needs_relations && !index->is_parsed)
    parse_equations (model, index);
  G_UNLOCK (indexes);
  return index;
}

int
kl_model_find_quantity (const KlModel *model, const char *name)
{
  GHashTable *names = get_index (model, FALSE)->names;
  int found = GPOINTER_TO_INT (g_hash_table_lookup (names, name));

  if (found == 0 && (!g_str_is_ascii (name) || strchr (name, '_') != NULL) && name[0] != '_'
      && !g_str_has_suffix (name, "_"))
    {
      g_autofree char *folded = kl_name_fold (name);

      found = GPOINTER_TO_INT (g_hash_table_lookup (names, folded));
    }
  return found - 1;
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

const char *
kl_model_get_equation_text (const KlModel *model, int equation)
{
  return get_index (model, TRUE)->texts[equation];
}

const KlRelation *
kl_model_get_relations (const KlModel *model, KlAxis axis)
{
  return get_index (model, TRUE)->relations[axis == KL_AXIS_DOWN];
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

gboolean
kl_model_is_upright (const KlModel *model, const KlValues *values)
{
  KlMask slope = model->directions.slope, tilt = model->directions.force_angle;

  return model->reword_upright != NULL && (~values->known & (slope | tilt)) == 0
         && values->of[kl_mask_first (slope)].value > G_PI_2 - 1e-12
         && (tilt == 0 || values->of[kl_mask_first (tilt)].value == 0);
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

KlMask
kl_model_get_gravity (const KlModel *model)
{
  for (int i = 0; i < model->n_defaults; i++)
    if (model->defaults[i].role == KL_DEFAULT_CONSTANT
        && model->quantities[model->defaults[i].quantity].kind == KL_KIND_ACCELERATION)
      return KL_BIT (model->defaults[i].quantity);
  return 0;
}
