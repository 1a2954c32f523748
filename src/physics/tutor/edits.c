#include "physics/tutor/edits.h"

#include <math.h>

#define ROUNDED_GRAVITY 10
#define SAME_NUMBER 0.006
#define MOST_EDITS 1200

typedef struct
{
  const KlAssertion *assertion;
  const KlFacts *facts;
  KlPool *pool;
  const KlExpr *root;
  GArray *edits;
  gboolean has_twos; /* as a factor or a power, in the problem's laws; without any, none can be left out */
} Editor;

typedef struct
{
  const KlExpr *part, *instead;
} Change;

/* A part of the tree, and where it stands. */
typedef struct
{
  const KlExpr *tree, *parent;
  KlSpan span;
  gboolean is_term;
} Part;

static const KlExpr *
change_part (KlPool *pool, const KlExpr *part, gconstpointer data)
{
  const Change *change = data;

  return part == change->part ? change->instead : NULL;
}

static void
add (const Editor *editor, const Part *part, const KlExpr *instead, KlEdit edit)
{
  if (editor->edits->len >= MOST_EDITS)
    return;
  edit.tree = kl_expr_rewrite (editor->pool, editor->root, change_part, &(Change){ part->tree, instead });
  edit.span = edit.span.end > 0 ? edit.span : part->span;
  edit.spare = kl_mask_has (edit.tree->variables, KL_SPARE_VARIABLE) ? edit.spare : KL_NO_FACT;
  g_array_append_val (editor->edits, edit);
}

static void
add_whole (const Editor *editor, KlExprRule rule, KlEdit edit)
{
  const KlExpr *tree = kl_expr_rewrite (editor->pool, editor->root, rule, editor);

  if (tree != editor->root)
    add (editor, &(Part){ editor->root }, tree, edit);
}

static const KlExpr *
join (const Editor *editor, KlExprKind kind, const KlExpr *a, const KlExpr *b)
{
  return kl_expr_new (editor->pool, kind, a, b, 0);
}

static const KlExpr *
scale (const Editor *editor, const KlExpr *tree, double factor)
{
  return join (editor, KL_EXPR_MULTIPLY, tree, kl_expr_number (editor->pool, factor));
}

static const KlExpr *
get_spare (const Editor *editor)
{
  return kl_expr_variable (editor->pool, KL_SPARE_VARIABLE);
}

/* NULL where @tree is no number. */
static const KlLineNumber *
get_number (const Editor *editor, const KlExpr *tree)
{
  int variable = tree->kind == KL_EXPR_VARIABLE ? kl_mask_first (tree->variables) : 0;

  g_assert (editor->assertion != NULL);
  return variable >= KL_MAX_NAMES ? &editor->assertion->numbers[variable] : NULL;
}

/* The fact that a name or a number stands for, or KL_NO_FACT. */
static int
find_role (const Editor *editor, const KlExpr *leaf)
{
  if (leaf->kind != KL_EXPR_VARIABLE)
    return KL_NO_FACT;

  int variable = kl_mask_first (leaf->variables);
  if (variable < KL_MAX_NAMES)
    return editor->assertion->names[variable].senses[0].fact;

  const KlLineNumber *number = &editor->assertion->numbers[variable];
  for (KlFactSource source = KL_FACT_GIVEN; editor->assertion->has_numbers && source <= KL_FACT_USUAL;
       source++)
    for (int i = 0; i < editor->facts->n_facts; i++)
      if (editor->facts->of[i].source == source
          && fabs (fabs (kl_facts_get_value (editor->facts, i)) - number->value)
                 < SAME_NUMBER * number->value)
        return i;
  return KL_NO_FACT;
}

static gboolean
is_named (const Editor *editor, int fact, const char *start)
{
  return fact != KL_NO_FACT && g_str_has_prefix (editor->facts->of[fact].name, start);
}

static gboolean
is_kind (const Editor *editor, int fact, KlKind kind)
{
  return fact != KL_NO_FACT
         && kl_dimension_equal (editor->facts->dimensions[fact], kl_kind_get_dimension (kind));
}

static gboolean
is_weight (const Editor *editor, int fact)
{
  return is_kind (editor, fact, KL_KIND_FORCE)
         && (is_named (editor, fact, "weight") || is_named (editor, fact, "W"));
}

static gboolean
is_gravity (const Editor *editor, int fact)
{
  return fact != KL_NO_FACT && editor->facts->of[fact].is_gravity;
}

static int
find_gravity (const Editor *editor)
{
  for (int i = 0; i < editor->facts->n_facts; i++)
    if (is_gravity (editor, i))
      return i;
  return KL_NO_FACT;
}

static gboolean
has_friction (const Editor *editor, const KlExpr *tree)
{
  int role = tree != NULL ? find_role (editor, tree) : KL_NO_FACT;

  return tree != NULL && tree->kind != KL_EXPR_ADD && tree->kind != KL_EXPR_SUBTRACT
         && (is_named (editor, role, "mu_")
             || (is_named (editor, role, "f") && is_kind (editor, role, KL_KIND_FORCE))
             || has_friction (editor, tree->a) || has_friction (editor, tree->b));
}

static gboolean
has_conversions (const Editor *editor)
{
  for (int i = 0; i < editor->facts->n_facts; i++)
    if (editor->facts->of[i].unit.n_terms > 0)
      return TRUE;
  return FALSE;
}

static const KlExpr *
swap_function (KlPool *pool, const KlExpr *part, gconstpointer data)
{
  static const KlExprKind others[KL_EXPR_ATAN + 1] = { [KL_EXPR_SIN] = KL_EXPR_COS,
                                                       [KL_EXPR_COS] = KL_EXPR_SIN,
                                                       [KL_EXPR_ASIN] = KL_EXPR_ACOS,
                                                       [KL_EXPR_ACOS] = KL_EXPR_ASIN };

  if (part->kind == KL_EXPR_TAN)
    return kl_expr_new (pool, KL_EXPR_POWER, part, NULL, -1);
  if (part->kind == KL_EXPR_ATAN)
    return kl_expr_new (pool, KL_EXPR_ATAN, kl_expr_new (pool, KL_EXPR_POWER, part->a, NULL, -1), NULL, 0);
  return others[part->kind] != KL_EXPR_NUMBER ? kl_expr_new (pool, others[part->kind], part->a, NULL, 0)
                                              : NULL;
}

static const KlExpr *
use_radians (KlPool *pool, const KlExpr *part, gconstpointer data)
{
  if (part->kind >= KL_EXPR_ASIN)
    return scale (data, part, KL_DEGREE);
  return part->kind >= KL_EXPR_SIN
             ? kl_expr_new (pool, part->kind, scale (data, part->a, 1 / KL_DEGREE), NULL, 0)
             : NULL;
}

static const KlExpr *
convert_given (KlPool *pool, const KlExpr *part, gconstpointer data)
{
  const Editor *editor = data;
  const KlLineNumber *number = get_number (editor, part);

  for (int i = 0; number != NULL && !number->has_unit && i < editor->facts->n_facts; i++)
    {
      const KlUnit *unit = &editor->facts->of[i].unit;
      double value = fabs (kl_facts_get_value (editor->facts, i));

      if (unit->n_terms > 0
          && fabs (kl_unit_from_si (unit, value) - number->value) < SAME_NUMBER * number->value)
        return scale (editor, part, value / number->value);
    }
  return NULL;
}

static const KlExpr *
restore_gravity (KlPool *pool, const KlExpr *part, gconstpointer data)
{
  const KlLineNumber *number = get_number (data, part);

  return number != NULL && (number->value == ROUNDED_GRAVITY || 2 * number->value == ROUNDED_GRAVITY)
                 && number->error > 0
             ? scale (data, get_spare (data), number->value / ROUNDED_GRAVITY)
             : NULL;
}

static const KlExpr *
round_gravity (KlPool *pool, const KlExpr *part, gconstpointer data)
{
  return is_gravity (data, find_role (data, part)) ? kl_expr_number (pool, ROUNDED_GRAVITY) : NULL;
}

static gboolean
is_doubled (const Editor *editor, const KlExpr *term)
{
  const KlLineNumber *number = term->kind == KL_EXPR_MULTIPLY ? get_number (editor, term->a) : NULL;

  return number != NULL && number->value == 2 && get_number (editor, term->b) == NULL;
}

static void
mend_term (const Editor *editor, const Part *part)
{
  gboolean is_in_sum = part->parent != NULL && part->parent->kind != KL_EXPR_SQRT;

  add (editor, part, scale (editor, part->tree, -1),
       (KlEdit){ has_friction (editor, part->tree) && is_in_sum ? KL_SLIP_FRICTION_REVERSED : KL_SLIP_SIGN });
  for (int power = is_doubled (editor, part->tree) ? 1 : -1; editor->has_twos && power <= 1; power += 2)
    add (editor, part, scale (editor, part->tree, pow (2, power)), (KlEdit){ KL_SLIP_MISSING_HALF });
  if (is_in_sum)
    add (editor, part, kl_expr_number (editor->pool, 0), (KlEdit){ .fault = KL_FAULT_EXTRA_TERM });
}

/* The m of "m g" belongs to the weight too. */
static KlSpan
get_weight_span (const Editor *editor, const Part *part)
{
  const KlExpr *before =
      part->parent != NULL && part->parent->kind == KL_EXPR_MULTIPLY && part->parent->b == part->tree
          ? part->parent->a
          : NULL;

  if (before != NULL && before->kind == KL_EXPR_MULTIPLY)
    before = before->b;
  return before != NULL && before->end > 0 && is_kind (editor, find_role (editor, before), KL_KIND_MASS)
             ? (KlSpan){ before->start, part->span.end }
             : part->span;
}

static void
take_components (const Editor *editor, const Part *part, int role)
{
  gboolean is_heavy = is_gravity (editor, role) || is_weight (editor, role);
  gboolean is_whole = is_heavy
                      || (!is_named (editor, role, "vx") && !is_named (editor, role, "vy")
                          && editor->facts->of[role].source != KL_FACT_USUAL);

  for (int angle = 0; angle < editor->facts->n_facts; angle++)
    for (KlExprKind kind = KL_EXPR_SIN;
         is_kind (editor, angle, KL_KIND_ANGLE) && is_whole
         && (editor->facts->of[angle].source <= KL_FACT_FREE || editor->facts->of[angle].is_stated
             || is_named (editor, angle, "angle"))
         && kl_facts_get_value (editor->facts, angle) != 0 && kind <= KL_EXPR_COS;
         kind++)
      {
        KlSlip slip = is_named (editor, angle, "F_angle") ? KL_SLIP_FORCE_ANGLE_IGNORED
                      : is_heavy && kind == KL_EXPR_COS && kl_facts_find (editor->facts, "N") != KL_NO_FACT
                          ? KL_SLIP_NORMAL_IS_WEIGHT
                          : KL_SLIP_COMPONENT_NOT_TAKEN;

        add (
            editor, part,
            join (editor, KL_EXPR_MULTIPLY, part->tree, join (editor, kind, get_spare (editor), NULL)),
            (KlEdit){ slip, .spare = angle, .span = is_heavy ? get_weight_span (editor, part) : part->span });
      }
}

static KlEdit
name_replacement (const Editor *editor, int role, int other)
{
  if (is_named (editor, role, "mu_") && is_named (editor, other, "mu_"))
    return (KlEdit){ KL_SLIP_WRONG_COEFFICIENT };
  if (is_weight (editor, role) && is_named (editor, other, "N"))
    return (KlEdit){ KL_SLIP_NORMAL_IS_WEIGHT };
  if (is_weight (editor, role) && is_named (editor, other, "tension"))
    return (KlEdit){ KL_SLIP_TENSION_IS_WEIGHT };
  if (is_kind (editor, role, KL_KIND_MASS) && editor->facts->of[other].source == KL_FACT_USUAL)
    return (KlEdit){ KL_SLIP_ONE_MASS_ONLY };
  if (is_named (editor, role, "v0") && (is_named (editor, other, "vx") || is_named (editor, other, "vy0")))
    return (KlEdit){ KL_SLIP_COMPONENT_NOT_TAKEN };
  if (is_named (editor, role, "t_apex") && g_str_equal (editor->facts->of[other].name, "t"))
    return (KlEdit){ KL_SLIP_HALF_FLIGHT };
  if (is_named (editor, role, "diameter") && is_named (editor, other, "r"))
    return (KlEdit){ KL_SLIP_DIAMETER_FOR_RADIUS };
  return (KlEdit){ .fault = KL_FAULT_WRONG_QUANTITY };
}

static gboolean
is_in_line (const Editor *editor, int fact)
{
  for (int i = 0; i < editor->assertion->n_names; i++)
    if (i != editor->assertion->subject && editor->assertion->names[i].senses[0].fact == fact)
      return TRUE;
  return FALSE;
}

static gboolean
is_subject (const Editor *editor, int fact)
{
  return editor->assertion->subject != KL_NO_SUBJECT
         && editor->assertion->names[editor->assertion->subject].senses[0].fact == fact;
}

static void
replace_leaf (const Editor *editor, const Part *part, int role)
{
  const KlFacts *facts = editor->facts;
  gboolean is_number = get_number (editor, part->tree) != NULL;

  for (int other = 0; other < facts->n_facts; other++)
    {
      gboolean is_alike =
          role != KL_NO_FACT && kl_dimension_equal (facts->dimensions[role], facts->dimensions[other]);
      KlEdit edit =
          is_alike ? name_replacement (editor, role, other) : (KlEdit){ .fault = KL_FAULT_WRONG_NUMBER };

      edit.spare = other;
      if (other != role && kl_facts_get_value (facts, other) != 0 && !is_subject (editor, other)
          && (is_alike ? edit.fault == KL_FAULT_NONE || facts->of[other].source != KL_FACT_USUAL
                       : is_number
                             && (is_in_line (editor, other)
                                 || (role == KL_NO_FACT && facts->of[other].source == KL_FACT_GIVEN))))
        add (editor, part, get_spare (editor), edit);
    }
}

static void
mend_leaf (const Editor *editor, const Part *part)
{
  const KlLineNumber *number = get_number (editor, part->tree);
  int role = find_role (editor, part->tree), gravity = find_gravity (editor);
  const KlExpr *inverse = kl_expr_new (editor->pool, KL_EXPR_POWER, part->tree, NULL, -1);
  gboolean is_factor = number != NULL && role == KL_NO_FACT && number->value != 2 && number->value != 0.5;

  if (editor->has_twos && (part->parent == NULL || part->parent->kind != KL_EXPR_POWER))
    add (editor, part, kl_expr_new (editor->pool, KL_EXPR_POWER, part->tree, NULL, 2),
         (KlEdit){ KL_SLIP_SQUARE_FORGOTTEN });
  if (number != NULL && number->value == 2)
    add (editor, part, inverse, (KlEdit){ .fault = KL_FAULT_UPSIDE_DOWN });
  if (is_factor && has_conversions (editor) && convert_given (editor->pool, part->tree, editor) == NULL)
    add (editor, part, inverse, (KlEdit){ KL_SLIP_CONVERSION_INVERTED });
  if (number != NULL && convert_given (editor->pool, part->tree, editor) != NULL)
    add (editor, part, convert_given (editor->pool, part->tree, editor),
         (KlEdit){ KL_SLIP_UNIT_NOT_CONVERTED });
  if (gravity != KL_NO_FACT && (is_kind (editor, role, KL_KIND_MASS) || is_weight (editor, role)))
    add (editor, part,
         join (editor, is_weight (editor, role) ? KL_EXPR_DIVIDE : KL_EXPR_MULTIPLY, part->tree,
               get_spare (editor)),
         (KlEdit){ KL_SLIP_MASS_FOR_WEIGHT, .spare = gravity });
  if (is_gravity (editor, role) || is_kind (editor, role, KL_KIND_FORCE)
      || is_kind (editor, role, KL_KIND_SPEED))
    take_components (editor, part, role);
  if (is_named (editor, role, "diameter"))
    add (editor, part, scale (editor, part->tree, 0.5), (KlEdit){ KL_SLIP_DIAMETER_FOR_RADIUS });
  replace_leaf (editor, part, role);
}

/* Where every name is known, a factor that is left out can be told from chance. */
static void
add_factors (const Editor *editor, const Part *part)
{
  for (int fact = 0; !editor->assertion->has_numbers && fact < editor->facts->n_facts; fact++)
    for (KlExprKind kind = KL_EXPR_MULTIPLY; editor->facts->of[fact].source != KL_FACT_USUAL
                                             && !is_subject (editor, fact) && kind <= KL_EXPR_DIVIDE;
         kind++)
      if (kl_facts_get_value (editor->facts, fact) != 0)
        add (editor, part, join (editor, kind, part->tree, get_spare (editor)),
             (KlEdit){ .fault = KL_FAULT_MISSING_FACTOR, .spare = fact });
}

/* "v − u/t" for (v − u)/t, and "x/2*a" for x/(2a). */
static void
add_brackets (const Editor *editor, const Part *part)
{
  const KlExpr *tree = part->tree, *a = tree->a, *b = tree->b;
  KlEdit edit = { .fault = KL_FAULT_BRACKETS };

  if (kl_expr_is_sum (tree) && b->kind == KL_EXPR_DIVIDE)
    add (editor, part, join (editor, KL_EXPR_DIVIDE, join (editor, tree->kind, a, b->a), b->b), edit);
  if ((kl_expr_is_sum (tree) || tree->kind == KL_EXPR_MULTIPLY) && a->kind == KL_EXPR_DIVIDE)
    add (editor, part, join (editor, KL_EXPR_DIVIDE, a->a, join (editor, tree->kind, a->b, b)), edit);
  if (kl_expr_is_sum (tree) && kl_expr_is_sum (a) && a->b->kind == KL_EXPR_DIVIDE)
    add (editor, part,
         join (editor, KL_EXPR_DIVIDE, join (editor, a->kind, a->a, a->b->a),
               join (editor, tree->kind, a->b->b, b)),
         edit);
}

static void
mend (const Editor *editor, const Part *part)
{
  const KlExpr *tree = part->tree, *swapped = swap_function (editor->pool, tree, NULL);

  if (swapped != NULL)
    add (editor, part, swapped, (KlEdit){ KL_SLIP_SIN_COS_SWAPPED });
  if (tree->kind == KL_EXPR_SIN || tree->kind == KL_EXPR_TAN)
    add (editor, part, join (editor, tree->kind == KL_EXPR_SIN ? KL_EXPR_TAN : KL_EXPR_SIN, tree->a, NULL),
         (KlEdit){ .fault = KL_FAULT_WRONG_QUANTITY });
  for (int sign = -1; tree->kind == KL_EXPR_ATAN && sign <= 1; sign += 2)
    add (editor, part, join (editor, KL_EXPR_ADD, tree, kl_expr_number (editor->pool, sign * G_PI)),
         (KlEdit){ .fault = KL_FAULT_QUADRANT });
  if (tree->kind == KL_EXPR_VARIABLE)
    mend_leaf (editor, part);
  if (editor->has_twos && tree->kind >= KL_EXPR_SIN && tree->kind <= KL_EXPR_TAN && part->parent != NULL
      && part->parent->kind != KL_EXPR_POWER)
    add (editor, part, kl_expr_new (editor->pool, KL_EXPR_POWER, tree, NULL, 2),
         (KlEdit){ KL_SLIP_SQUARE_FORGOTTEN });
  if (part->is_term && !kl_expr_is_sum (tree))
    {
      mend_term (editor, part);
      add_factors (editor, part);
    }
  if (tree->kind == KL_EXPR_DIVIDE)
    add (editor, part, join (editor, KL_EXPR_DIVIDE, tree->b, tree->a),
         (KlEdit){ .fault = KL_FAULT_UPSIDE_DOWN });
  if (tree->kind == KL_EXPR_DIVIDE && tree->a->kind == KL_EXPR_MULTIPLY)
    add (editor, part,
         join (editor, KL_EXPR_DIVIDE, join (editor, KL_EXPR_MULTIPLY, tree->a->a, tree->b), tree->a->b),
         (KlEdit){ .fault = KL_FAULT_UPSIDE_DOWN });
  if (tree->kind == KL_EXPR_MULTIPLY && tree->b->variables != 0)
    add (editor, part, join (editor, KL_EXPR_DIVIDE, tree->a, tree->b),
         (KlEdit){ .fault = KL_FAULT_UPSIDE_DOWN });
  if (tree->kind == KL_EXPR_DIVIDE)
    add (editor, part, join (editor, KL_EXPR_MULTIPLY, tree->a, tree->b),
         (KlEdit){ .fault = KL_FAULT_UPSIDE_DOWN });
  if (tree->kind == KL_EXPR_POWER || tree->kind == KL_EXPR_SQRT)
    add (editor, part, tree->a, (KlEdit){ .fault = KL_FAULT_EXTRA_POWER });
  if (part->parent != NULL && (part->parent->kind == KL_EXPR_MULTIPLY || part->parent->kind == KL_EXPR_DIVIDE)
      && tree->variables != 0 && tree->kind != KL_EXPR_MULTIPLY)
    add (editor, part, kl_expr_number (editor->pool, 1), (KlEdit){ .fault = KL_FAULT_EXTRA_FACTOR });
  add_brackets (editor, part);
}

static void
miskey (const Editor *editor, const Part *part)
{
  const KlExpr *tree = part->tree, *swapped = swap_function (editor->pool, tree, NULL);

  if (swapped != NULL)
    add (editor, part, swapped, (KlEdit){ KL_SLIP_SIN_COS_SWAPPED });
  if (tree->kind == KL_EXPR_SQRT || tree->kind == KL_EXPR_POWER)
    add (editor, part, tree->a,
         (KlEdit){ tree->kind == KL_EXPR_SQRT ? KL_SLIP_MISSING_SQUARE_ROOT : KL_SLIP_SQUARE_FORGOTTEN });
  if (part->is_term)
    add (editor, part, scale (editor, tree, -1), (KlEdit){ KL_SLIP_SIGN });
  if (get_number (editor, tree) != NULL
      && (get_number (editor, tree)->value == 2 || get_number (editor, tree)->value == 0.5))
    add (editor, part, kl_expr_number (editor->pool, 1), (KlEdit){ KL_SLIP_MISSING_HALF });
  if (tree->kind == KL_EXPR_DIVIDE && (kl_expr_is_sum (tree->b) || tree->b->kind == KL_EXPR_MULTIPLY))
    add (editor, part,
         join (editor, tree->b->kind, join (editor, KL_EXPR_DIVIDE, tree->a, tree->b->a), tree->b->b),
         (KlEdit){ .fault = KL_FAULT_BRACKETS });
  if (tree->kind == KL_EXPR_DIVIDE && kl_expr_is_sum (tree->a))
    add (editor, part,
         join (editor, tree->a->kind, tree->a->a, join (editor, KL_EXPR_DIVIDE, tree->a->b, tree->b)),
         (KlEdit){ .fault = KL_FAULT_BRACKETS });
}

static void
visit (const Editor *editor, Part part, void (*edit) (const Editor *, const Part *))
{
  const KlExpr *tree = part.tree;
  KlSpan own = tree != NULL ? kl_expr_get_span (tree) : (KlSpan){ 0 };

  if (tree == NULL || tree->variables == 0)
    return;
  part.span = own.end > 0 ? own : part.span;
  edit (editor, &part);
  visit (editor, (Part){ tree->a, tree, part.span, kl_expr_is_sum (tree) || tree->kind == KL_EXPR_SQRT },
         edit);
  visit (editor, (Part){ tree->b, tree, part.span, kl_expr_is_sum (tree) }, edit);
}

static gboolean
has_two (const KlExpr *tree)
{
  return tree != NULL
         && (kl_expr_is (tree, 2) || kl_expr_is (tree, 0.5) || tree->kind == KL_EXPR_POWER
             || tree->kind == KL_EXPR_SQRT || has_two (tree->a) || has_two (tree->b));
}

static gboolean
has_law_with_two (const KlFacts *facts)
{
  for (guint i = 0; i < facts->laws->len; i++)
    {
      KlRelation law = g_array_index (facts->laws, KlLaw, i).relation;

      if (has_two (law.left) || has_two (law.right))
        return TRUE;
    }
  return FALSE;
}

GArray *
kl_edits_new_to_mend (const KlAssertion *assertion, const KlFacts *facts, KlPool *pool, const KlExpr *tree)
{
  Editor editor = {
    assertion, facts, pool, tree, g_array_new (FALSE, FALSE, sizeof (KlEdit)), has_law_with_two (facts)
  };
  const Part whole = { tree, .is_term = TRUE };
  int gravity = find_gravity (&editor);

  if (tree->kind != KL_EXPR_POWER)
    add (&editor, &whole, join (&editor, KL_EXPR_SQRT, tree, NULL), (KlEdit){ KL_SLIP_MISSING_SQUARE_ROOT });
  visit (&editor, whole, mend);
  if (kl_expr_is_sum (tree))
    mend_term (&editor, &whole);
  add_whole (&editor, swap_function, (KlEdit){ KL_SLIP_SIN_COS_SWAPPED });
  add_whole (&editor, convert_given, (KlEdit){ KL_SLIP_UNIT_NOT_CONVERTED });
  if (gravity != KL_NO_FACT)
    add_whole (&editor, restore_gravity, (KlEdit){ KL_SLIP_ROUNDED_G, .spare = gravity });
  return editor.edits;
}

GArray *
kl_edits_new_to_miskey (const KlAssertion *assertion, const KlFacts *facts, KlPool *pool, const KlExpr *tree)
{
  Editor editor = { assertion, facts, pool, tree, g_array_new (FALSE, FALSE, sizeof (KlEdit)) };
  const Part whole = { tree, .is_term = TRUE };

  add_whole (&editor, use_radians, (KlEdit){ KL_SLIP_RADIAN_MODE });
  add_whole (&editor, round_gravity, (KlEdit){ KL_SLIP_ROUNDED_G });
  visit (&editor, whole, miskey);
  for (int power = -3; power <= 3; power++)
    if (power != 0)
      add (&editor, &whole, scale (&editor, tree, pow (10, power)), (KlEdit){ KL_SLIP_POWER_OF_TEN });
  return editor.edits;
}

/* FALSE where a number is no given, or the term is more than a product. */
static gboolean
get_term_dimension (const Editor *editor, const KlExpr *tree, KlDimension *dimension)
{
  int role = find_role (editor, tree);
  const KlLineNumber *number = get_number (editor, tree);
  KlDimension other;

  if (tree->kind == KL_EXPR_MULTIPLY || tree->kind == KL_EXPR_DIVIDE)
    {
      if (!get_term_dimension (editor, tree->a, dimension) || !get_term_dimension (editor, tree->b, &other))
        return FALSE;
      *dimension = kl_dimension_multiply (*dimension, other, tree->kind == KL_EXPR_MULTIPLY ? 1 : -1);
      return TRUE;
    }
  *dimension = role != KL_NO_FACT ? editor->facts->dimensions[role] : (KlDimension){ { 0 } };
  if (number != NULL)
    return role != KL_NO_FACT && number->error == 0 && !number->has_unit
           && number->value != round (number->value);
  return role != KL_NO_FACT || (tree->kind >= KL_EXPR_SIN && tree->kind <= KL_EXPR_TAN);
}

KlSpan
kl_assertion_find_unlike_term (const KlAssertion *assertion, const KlFacts *facts, const KlExpr *sum,
                               KlDimension wanted)
{
  const Editor editor = { assertion, facts };
  KlDimension dimension;

  for (const KlExpr *rest = sum; kl_expr_is_sum (sum); rest = rest->a)
    {
      const KlExpr *term = kl_expr_is_sum (rest) ? rest->b : rest;

      if (get_term_dimension (&editor, term, &dimension) && !kl_dimension_matches (dimension, wanted))
        return kl_expr_get_span (term);
      if (term == rest)
        break;
    }
  return (KlSpan){ 0 };
}
