#include "physics/check/line-slips.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/check/tree-slips.h"

typedef struct
{
  const KlSheet *sheet;
  const KlSheetLine *line;
  GPtrArray *names; /* or NULL */
} Reading;

static gboolean
defines (const char *name, gpointer data)
{
  const Reading *reading = data;
  g_autofree char *head = g_strndup (name, strcspn (name, "."));
  const KlSheetLine *line = kl_sheet_find_line (reading->sheet, head);

  return line != NULL && line->number < reading->line->number;
}

static gboolean
look_up (const char *name, KlValue *value, gpointer data, GError **error)
{
  const Reading *reading = data;

  if (reading->names != NULL)
    g_ptr_array_add (reading->names, g_strdup (name));
  return kl_sheet_look_up (reading->sheet, name, value, error);
}

static const KlExpr *
parse (KlPool *pool, Reading reading, const char *expression)
{
  KlScope scope = { defines, look_up, &reading };
  KlConversion conversion;
  const KlExpr *tree = NULL;

  kl_quantity_read_tree (pool, expression, NULL, NULL, &scope, &conversion, &tree, NULL, NULL);
  return tree;
}

void
kl_line_list_names (const KlSheet *sheet, const KlSheetLine *line, const char *expression, GPtrArray *names)
{
  parse (NULL, (Reading){ sheet, line, names }, expression);
}

static double
leave_unconverted (const KlValue *value)
{
  return value->is_literal && value->has_units && value->si != value->number
                 && !kl_dimension_is_number (value->dimension)
             ? value->number
             : NAN;
}

static double
invert_conversion (const KlValue *value)
{
  return kl_unit_get_zero (&value->unit) == 0 ? pow (leave_unconverted (value), 2) / value->si : NAN;
}

gboolean
kl_value_is_gravity (const KlValue *value)
{
  return kl_dimension_equal (value->dimension, kl_kind_get_dimension (KL_KIND_ACCELERATION))
         && kl_is_earth_gravity (value->si);
}

static double
leave_out_gravity (const KlValue *value)
{
  return kl_value_is_gravity (value) ? 1 : NAN;
}

static double
round_gravity (const KlValue *value)
{
  return kl_value_is_gravity (value) ? KL_ROUNDED_GRAVITY : NAN;
}

typedef struct
{
  /* The SI number that a learner uses for a value, or NAN where that is the right one. */
  double (*misread) (const KlValue *value);
  int only; /* which of those to misread, counted from 1; 0 for all */
  int *count;
} Misreading;

static const KlExpr *
misread_constant (KlPool *pool, const KlExpr *part, gconstpointer data)
{
  const Misreading *misreading = data;
  double si = part->kind == KL_EXPR_CONSTANT ? misreading->misread (&part->constant->value) : NAN;

  if (isnan (si) || (++*misreading->count != misreading->only && misreading->only != 0))
    return NULL;
  return kl_expr_number (pool, si);
}

static void
add (GArray *slips, const KlSheetLine *line, KlMistake mistake, double value)
{
  KlWrongValue wrong = { mistake, value, KL_SLIP_BIT (mistake.slip) };

  if (isfinite (value) && fabs (value - line->conversion->value.si) > 1e-9 * fabs (value))
    g_array_append_val (slips, wrong);
}

/* All the values together, and then each alone. */
static void
add_misreadings (GArray *slips, const KlSheetLine *line, const KlExpr *tree,
                 double (*misread) (const KlValue *value), KlSlip slip)
{
  g_autoptr (KlPool) pool = kl_pool_new ();

  for (int only = 0, count = 0; only <= count; only++)
    {
      count = 0;

      const KlExpr *changed =
          kl_expr_rewrite (pool, tree, misread_constant, &(Misreading){ misread, only, &count });
      if (count > 0)
        add (slips, line, (KlMistake){ slip }, kl_expr_get_value (changed, NULL));
    }
}

/* For a line that only changes a value's unit. */
static void
add_conversion_slips (GArray *slips, const KlSheetLine *line)
{
  const KlMistake skipped = { KL_SLIP_UNIT_NOT_CONVERTED,
                              N_ ("That keeps the number and changes only the unit. Multiply by a fraction "
                                  "equal to one, so that the old unit cancels.") };
  const KlMistake inverted = { KL_SLIP_CONVERSION_INVERTED };
  const KlMistake partial = {
    KL_SLIP_UNIT_NOT_CONVERTED,
    N_ ("That converts only part of the unit. Each unit in it needs its own factor, once for each power.")
  };
  const KlConversion *conversion = line->conversion;
  const KlUnit *from = &conversion->value.unit, *to = &conversion->target;
  double number = conversion->value.number;

  add (slips, line, skipped, kl_unit_to_si (to, number));
  if (kl_unit_get_zero (from) != 0 || kl_unit_get_zero (to) != 0)
    return;
  add (slips, line, inverted, kl_unit_to_si (to, number * number / conversion->result));
  for (guint i = 0; from->n_terms == to->n_terms && i < from->n_terms; i++)
    {
      KlUnit old = kl_unit_from_term (from->terms[i], 1), new = kl_unit_from_term (to->terms[i], 1);
      double factor = (double) (kl_unit_get_factor (&old) / kl_unit_get_factor (&new));
      int power = from->terms[i].power;

      if (power != to->terms[i].power
          || !kl_dimension_equal (kl_unit_get_dimension (&old), kl_unit_get_dimension (&new)))
        continue;
      add (slips, line, partial, conversion->value.si / pow (factor, power));
      add (slips, line, partial, conversion->value.si / pow (factor, power - (power > 0 ? 1 : -1)));
      add (slips, line, inverted, conversion->value.si / pow (factor, 2 * power));
    }
  for (guint i = 0; i < slips->len; i++)
    g_array_index (slips, KlWrongValue, i).exposes = KL_SLIP_BIT (KL_SLIP_UNIT_NOT_CONVERTED);
}

static gboolean
has_kind (const KlSheetLine *line, KlKind kind)
{
  return kl_dimension_matches (line->conversion->value.dimension, kl_kind_get_dimension (kind));
}

static const KlExpr *
drop_whole_turn (KlPool *pool, const KlExpr *part, gconstpointer data)
{
  return part->kind == KL_EXPR_MULTIPLY && kl_expr_is (part->a, 2) && part->b->kind == KL_EXPR_PI
             ? kl_expr_number (pool, 1)
             : NULL;
}

static gboolean
is_sum_of_names (const KlExpr *tree)
{
  return tree->kind == KL_EXPR_ADD ? is_sum_of_names (tree->a) && is_sum_of_names (tree->b)
                                   : tree->kind == KL_EXPR_CONSTANT && tree->constant->name != NULL;
}

static void
omit_parts (GArray *slips, const KlSheetLine *line, const KlExpr *sum)
{
  if (sum->kind != KL_EXPR_ADD)
    {
      add (slips, line, (KlMistake){ KL_SLIP_PART_OMITTED }, line->conversion->value.si - sum->number);
      return;
    }
  omit_parts (slips, line, sum->a);
  omit_parts (slips, line, sum->b);
}

/* These have no say in an exercise's numbers. */
static void
add_further_slips (GArray *slips, const KlSheetLine *line, KlPool *pool, const KlExpr *tree)
{
  g_autoptr (GPtrArray) unsquared = kl_unsquared_trees_new (pool, tree);
  guint first = slips->len;

  for (guint i = 0; i < unsquared->len; i++)
    add (slips, line, (KlMistake){ KL_SLIP_SQUARE_FORGOTTEN }, kl_expr_get_value (unsquared->pdata[i], NULL));
  add_misreadings (slips, line, tree, invert_conversion, KL_SLIP_CONVERSION_INVERTED);
  add_misreadings (slips, line, tree, round_gravity, KL_SLIP_ROUNDED_G);
  if (has_kind (line, KL_KIND_TIME) || has_kind (line, KL_KIND_RATE))
    add (slips, line, (KlMistake){ KL_SLIP_OMEGA_FOR_FREQUENCY },
         kl_expr_get_value (kl_expr_rewrite (pool, tree, drop_whole_turn, NULL), NULL));
  if (tree->kind == KL_EXPR_ADD && is_sum_of_names (tree)
      && (has_kind (line, KL_KIND_TIME) || has_kind (line, KL_KIND_LENGTH)))
    omit_parts (slips, line, tree);
  for (guint i = first; i < slips->len; i++)
    g_array_index (slips, KlWrongValue, i).exposes = 0;
}

GArray *
kl_line_slips_new (const KlSheet *sheet, const KlSheetLine *line, const char *expression)
{
  GArray *slips = g_array_new (FALSE, FALSE, sizeof (KlWrongValue));
  const KlValue *value = &line->conversion->value;

  /* A given as it was stated holds no working to slip in. */
  if (value->is_literal && line->has_target)
    add_conversion_slips (slips, line);
  if (value->is_literal)
    return slips;

  g_autoptr (KlPool) pool = kl_pool_new ();
  const KlExpr *tree = parse (pool, (Reading){ sheet, line }, expression);
  if (tree == NULL)
    return slips;

  g_autoptr (GArray) slipped = kl_slipped_trees_new (pool, tree);
  for (guint i = 0; i < slipped->len; i++)
    {
      const KlSlippedTree *wrong = &g_array_index (slipped, KlSlippedTree, i);

      add (slips, line, (KlMistake){ wrong->slip }, kl_expr_get_value (wrong->tree, NULL));
    }
  add_misreadings (slips, line, tree, leave_unconverted, KL_SLIP_UNIT_NOT_CONVERTED);
  if (has_kind (line, KL_KIND_FORCE) || has_kind (line, KL_KIND_MASS))
    add_misreadings (slips, line, tree, leave_out_gravity, KL_SLIP_MASS_FOR_WEIGHT);
  if ((has_kind (line, KL_KIND_TIME) || has_kind (line, KL_KIND_RATE)) && tree->kind == KL_EXPR_DIVIDE
      && kl_expr_is (tree->a, 1))
    add (slips, line, (KlMistake){ KL_SLIP_PERIOD_FREQUENCY_SWAPPED }, 1 / value->si);
  add_further_slips (slips, line, pool, tree);
  return slips;
}
