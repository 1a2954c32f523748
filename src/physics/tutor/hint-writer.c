#include "physics/tutor/hint-writer.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/expr/isolate.h"
#include "physics/expr/mirror.h"
#include "physics/expr/simplify.h"
#include "physics/expr/tidy.h"
#include "physics/expr/write.h"
#include "physics/tutor/plan.h"
#include "physics/units/names.h"
#include "physics/units/number-format.h"

#define LEAST_FIGURES 3
#define LONGEST_FORMULA 60

typedef struct
{
  const KlFacts *facts;
  const KlHeadway *headway;
  KlPool *pool;
  KlNotation notation;
  KlPlanStep step;
  KlMask negated;  /* so that the hint has the learner's own signs */
  KlValues values; /* with those signs */
} Hinter;

/* A line of arithmetic has the names of its sheet, and a law those of its model. */
static KlMath *
write_symbol (int index, gconstpointer data)
{
  const Hinter *hinter = data;
  const KlFact *fact = &hinter->facts->of[index];
  gboolean has_own_name = hinter->step.laws[0] != NULL && hinter->step.laws[0]->is_arithmetic
                          && fact->path != NULL && strchr (fact->path, '.') == NULL;
  g_autofree char *own = has_own_name ? kl_name_dup_symbol (fact->path) : NULL;

  return kl_math_symbol (own ?: fact->symbol);
}

static char *
dup_amount (const Hinter *hinter, int index, const KlUnit *unit, int figures, gboolean keeps_zeros)
{
  const KlFact *fact = &hinter->facts->of[index];
  KlUnit usual = kl_dimension_is_base (fact->dimension, KL_BASE_ANGLE)
                     ? kl_kind_get_unit (KL_KIND_ANGLE, KL_UNITS_SI)
                     : kl_unit_for_dimension (fact->dimension);

  if (fact->stage >= 0)
    usual = kl_kind_get_unit (kl_facts_get_stage (hinter->facts, fact->stage)
                                  ->answer->problem.model->quantities[fact->quantity]
                                  .kind,
                              KL_UNITS_SI);
  unit = unit != NULL && unit->n_terms > 0 ? unit : &usual;

  g_autofree char *number = (keeps_zeros ? kl_number_format : kl_number_format_short) (
      kl_unit_from_si (unit, hinter->values.of[index].value), figures);
  g_autofree char *symbol = kl_unit_to_string (unit);
  return kl_number_join_unit (number, symbol);
}

static KlMath *
write_value (int index, gconstpointer data)
{
  const Hinter *hinter = data;
  const KlFact *fact = &hinter->facts->of[index];
  gboolean is_as_typed = hinter->step.laws[0]->is_arithmetic;

  return kl_math_take_text (dup_amount (hinter, index, is_as_typed ? &fact->unit : NULL,
                                        hinter->notation.figures + (fact->source == KL_FACT_GIVEN ? 2 : 1),
                                        FALSE));
}

static gboolean
are_fixed (const KlFacts *facts, KlMask some)
{
  for (; some != 0; some &= some - 1)
    if (!kl_facts_is_fixed (facts, kl_mask_first (some)))
      return FALSE;
  return TRUE;
}

/* The root that is the solution, or NULL. */
static const KlExpr *
isolate (const Hinter *hinter)
{
  KlValues values = hinter->values;
  KlRelation relation = hinter->step.relations[0];
  int fact = hinter->step.fact;
  double truth = values.of[fact].value;
  KlRoots roots;

  if (relation.left->kind == KL_EXPR_VARIABLE && relation.left->variables == KL_BIT (fact)
      && !kl_mask_has (relation.right->variables, fact))
    return relation.right;
  values.known &= ~KL_BIT (fact);
  if (!kl_relation_isolate (hinter->pool, relation, fact, &values, &roots))
    return NULL;
  for (guint i = 0; i < roots.n_roots; i++)
    if (fabs (roots.roots[i].estimate.value - truth)
            <= (hinter->step.laws[0]->line + (hinter->step.laws[1] != NULL ? hinter->step.laws[1]->line : 0)
                        != 0
                    ? 0.03
                    : 1e-6)
                   * fabs (truth)
        && roots.roots[i].formula->size <= LONGEST_FORMULA)
      return roots.roots[i].formula;
  return NULL;
}

/* Both unknowns of a pair, by putting one equation into the other. NULL where that is too hard. */
static const KlExpr *
eliminate (const Hinter *hinter)
{
  KlMask open = ~(kl_facts_list (hinter->facts, KL_FACT_FREE) | hinter->headway->found);
  KlMask others = kl_relation_get_variables (hinter->step.relations[0])
                  & kl_relation_get_variables (hinter->step.relations[1]) & open
                  & ~KL_BIT (hinter->step.fact);
  Hinter inner = *hinter;

  inner.step.fact = others != 0 ? kl_mask_first (others) : hinter->step.fact;

  const KlExpr *other = others != 0 ? isolate (&inner) : NULL;
  if (other == NULL)
    return NULL;
  inner.step.relations[0] =
      (KlRelation){ kl_tidy_substitute (hinter->pool, hinter->step.relations[1].left, inner.step.fact, other),
                    kl_tidy_substitute (hinter->pool, hinter->step.relations[1].right, inner.step.fact,
                                        other) };
  inner.step.fact = hinter->step.fact;
  return isolate (&inner);
}

static void
set_step (Hinter *hinter, KlPlanStep step)
{
  hinter->step = step;
  for (int i = 0; i < 2 && step.laws[i] != NULL; i++)
    hinter->step.relations[i] = kl_relation_mirror (hinter->pool, step.relations[i], hinter->negated);
}

/* The formula of the step in the givens alone, by taking every step to it afresh. NULL where one has none. */
static const KlExpr *
compose (const Hinter *hinter)
{
  const KlExpr *formulas[KL_MAX_VARIABLES] = { NULL };
  KlHeadway headway = *hinter->headway;
  Hinter inner = *hinter;
  int target = hinter->step.fact;

  inner.headway = &headway;
  headway.laws = hinter->facts->laws;
  for (headway.found = 0; formulas[target] == NULL; headway.found |= KL_BIT (inner.step.fact))
    {
      set_step (&inner, kl_plan_find_step (inner.facts, inner.pool, &headway, target));

      const KlExpr *formula = inner.step.laws[1] != NULL   ? eliminate (&inner)
                              : inner.step.laws[0] != NULL ? isolate (&inner)
                                                           : NULL;
      if (formula == NULL || kl_mask_has (headway.found, inner.step.fact))
        return NULL;
      formulas[inner.step.fact] = kl_expr_bind (inner.pool, formula, formulas);
    }
  return kl_expr_simplify (inner.pool, formulas[target],
                           (KlSimplifying){ .sample = &inner.values, .dimensions = inner.facts->dimensions },
                           &(KlWork){ KL_WORK_OF_ONE_SOLVE / 4 });
}

static const KlExpr *
drop_given_zeros (const Hinter *hinter, const KlExpr *formula)
{
  for (KlMask rest = formula != NULL ? formula->variables : 0; rest != 0; rest &= rest - 1)
    if (hinter->values.of[kl_mask_first (rest)].value == 0 && formula->kind != KL_EXPR_VARIABLE)
      formula =
          kl_tidy_substitute (hinter->pool, formula, kl_mask_first (rest), kl_expr_number (hinter->pool, 0));
  return formula;
}

/* Takes @side, and leaves it out where it says what the last one did. */
static void
append_side (KlMath *row, KlMath *side)
{
  g_autofree char *so_far = kl_math_to_text (row), *text = kl_math_to_text (side),
                  *ending = g_strconcat ("= ", text, NULL);

  if (g_str_has_suffix (so_far, ending))
    kl_math_free (side);
  else
    kl_math_append_equal (row, side, KL_MATH_PLAIN);
}

/* The formula, the same with numbers or in the givens alone, and the result. */
static KlMath *
write_step (const Hinter *hinter, const KlExpr *general)
{
  const KlFacts *facts = hinter->facts;
  const KlFact *fact = &facts->of[hinter->step.fact];
  const KlExpr *formula = drop_given_zeros (hinter, general), *composed = NULL;
  KlMath *row = kl_math_row (write_symbol (hinter->step.fact, hinter));
  gboolean is_given = fact->source == KL_FACT_GIVEN;

  if (is_given)
    append_side (row, kl_math_take_text (
                          dup_amount (hinter, hinter->step.fact, &fact->unit, KL_ALL_FIGURES - 3, FALSE)));
  if (formula != NULL && formula->variables != 0
      && (formula->kind != KL_EXPR_VARIABLE || !hinter->step.laws[0]->is_arithmetic))
    append_side (row, kl_expr_write (formula, write_symbol, hinter));
  if (formula != NULL && !are_fixed (facts, formula->variables))
    composed = compose (hinter);
  else if (formula != NULL && (formula->size > 2 || hinter->step.laws[0]->is_arithmetic))
    append_side (row, kl_expr_write (formula, write_value, hinter));
  if (composed != NULL)
    append_side (row, kl_expr_write (composed, write_symbol, hinter));
  if (kl_facts_is_fixed (facts, hinter->step.fact))
    append_side (row, kl_math_take_text (dup_amount (hinter, hinter->step.fact, is_given ? NULL : &fact->unit,
                                                     hinter->notation.figures, TRUE)));
  return row;
}

static void
hint_at_pair (const Hinter *hinter, KlHintLevel level, const char *symbol, KlHint *hint)
{
  const KlPlanStep *step = &hinter->step;
  guint n_written = (step->laws[0]->line != 0) + (step->laws[1]->line != 0);
  int next = step->laws[0]->line != 0;

  hint->topic = g_strdup_printf ("%d/%u", step->fact, n_written);
  if (n_written >= 2)
    {
      hint->text = g_strdup_printf (_ ("You have two equations in the same two unknowns. Put one into the "
                                       "other, so that only %s is left."),
                                    symbol);
      hint->math = level == KL_HINT_STEP ? write_step (hinter, eliminate (hinter)) : NULL;
      return;
    }
  /* Translators: a principle, such as "Apply Newton’s second law to the block". */
  hint->text = g_strdup_printf (n_written == 0 ? _ ("There are two unknowns, so you need two equations. %s.")
                                               : _ ("You need a second equation in the same unknowns. %s."),
                                step->laws[next]->why);
  hint->math =
      level > KL_HINT_PRINCIPLE ? kl_relation_write (step->relations[next], write_symbol, hinter) : NULL;
}

static void
hint_at_law (const Hinter *hinter, KlHintLevel level, const char *symbol, KlHint *hint)
{
  const KlPlanStep *step = &hinter->step;
  guint line = step->laws[0]->line;
  const char *label = hinter->facts->of[step->fact].label;

  hint->topic = g_strdup_printf ("%d", step->fact);
  if (line != 0)
    hint->text = g_strdup_printf (_ ("Line %u has all that you need. Solve it for %s."), line, symbol);
  else if (label != NULL)
    /* Translators: a symbol, a label such as "Normal force", and a principle. */
    hint->text = g_strdup_printf (_ ("Find %s (%s) next. %s."), symbol, label, step->laws[0]->why);
  else
    hint->text = g_strdup_printf ("%s.", step->laws[0]->why);
  if (level == KL_HINT_EQUATION && step->laws[0]->is_arithmetic
      && step->relations[0].right->kind == KL_EXPR_VARIABLE)
    {
      g_autofree char *said = hint->text;

      hint->text = g_strdup_printf (
          "%s %s", said, _ ("Multiply by a fraction that is worth 1, with the old unit where it cancels."));
    }
  else if (level == KL_HINT_EQUATION && line != 0 && isolate (hinter) != NULL)
    hint->math = kl_relation_write (
        (KlRelation){ kl_expr_variable (hinter->pool, step->fact), isolate (hinter) }, write_symbol, hinter);
  else if (level == KL_HINT_EQUATION)
    hint->math = kl_relation_write (step->relations[0], write_symbol, hinter);
  else if (level == KL_HINT_STEP)
    hint->math = write_step (hinter, isolate (hinter));
}

/* A given that the step needs, and that is still in another unit. */
static int
find_unconverted (const Hinter *hinter)
{
  const KlPlanStep *step = &hinter->step;
  KlMask used = hinter->headway->wrong_facts;

  for (int i = 0; i < 2 && step->laws[i] != NULL && !step->laws[i]->is_arithmetic; i++)
    used |= kl_relation_get_variables (step->relations[i]);
  for (used &= ~hinter->headway->found; used != 0 && step->laws[0] != NULL && !step->laws[0]->is_arithmetic;
       used &= used - 1)
    if (hinter->facts->of[kl_mask_first (used)].source == KL_FACT_GIVEN
        && hinter->facts->of[kl_mask_first (used)].unit.n_terms > 0)
      return kl_mask_first (used);
  return KL_NO_FACT;
}

static void
fill_in (Hinter *hinter, KlHintLevel level, KlHint *hint)
{
  int unconverted = find_unconverted (hinter);

  if (unconverted != KL_NO_FACT)
    hinter->step = (KlPlanStep){ unconverted };

  g_autoptr (KlMath) math = write_symbol (hinter->step.fact, hinter);
  g_autofree char *symbol = kl_math_to_text (math);
  if (hinter->step.laws[1] != NULL)
    hint_at_pair (hinter, level, symbol, hint);
  else if (hinter->step.laws[0] != NULL)
    hint_at_law (hinter, level, symbol, hint);
  else
    {
      hint->topic = g_strdup_printf ("%d", hinter->step.fact);
      hint->text =
          unconverted == KL_NO_FACT
              ? g_strdup_printf (_ ("Put together what you have, and write down %s."), symbol)
          : level == KL_HINT_EQUATION
              ? g_strdup (_ ("Multiply by a fraction that is worth 1, with the old unit where it cancels."))
              : g_strdup_printf (_ ("Start by converting %s to metres, kilograms and seconds."), symbol);
      hint->math = level == KL_HINT_STEP && kl_facts_is_fixed (hinter->facts, hinter->step.fact)
                       ? write_step (hinter, NULL)
                       : NULL;
    }
}

/* Friction is a size, unless the learner gave it a sign. The axis is theirs; where it is still to be chosen,
 * it points the way that the body goes. */
static KlMask
list_negated (const KlFacts *facts, const KlHeadway *headway)
{
  const KlFact *target = &facts->of[headway->target];
  KlMask turning = 0, sizes = 0, backward = 0, forward = 0, free = 0;

  for (int i = 0; i < facts->n_facts; i++)
    {
      const KlFact *fact = &facts->of[i];
      double value = kl_facts_get_value (facts, i);
      gboolean is_motion = fact->turns && !fact->may_be_size && fact->source != KL_FACT_USUAL;

      turning |= fact->turns && !fact->may_be_size ? KL_BIT (i) : 0;
      sizes |= fact->may_be_size && value < 0 ? KL_BIT (i) : 0;
      backward |= is_motion && value < 0 ? KL_BIT (i) : 0;
      forward |= is_motion && value > 0 ? KL_BIT (i) : 0;
      free |= fact->is_axis_free ? KL_BIT (i) : 0;
    }

  gboolean turns = !headway->may_keep_axis
                   || (headway->may_turn_axis && (free & backward) != 0 && forward == 0
                       && (headway->alike & turning) == 0);
  KlMask negated = ((turns ? turning : 0) | sizes | headway->opposite) & ~headway->alike;
  return target->is_axis_free || target->may_be_size || (!headway->may_keep_axis && !facts->is_sheet)
             ? negated
             : negated & ~KL_BIT (headway->target);
}

KlHint *
kl_hint_new (const KlFacts *facts, const KlHeadway *headway, KlHintLevel level, KlNotation notation)
{
  g_autoptr (KlPool) pool = kl_pool_new ();
  KlMask to_mend = headway->wrong_facts & kl_facts_list (facts, KL_FACT_FOUND)
                   & ~kl_facts_list (facts, KL_FACT_FREE) & ~headway->found;
  int target = kl_mask_count (to_mend) == 1 && !facts->of[kl_mask_first (to_mend)].is_stated
                   ? kl_mask_first (to_mend)
                   : headway->target;

  if (headway->target == KL_NO_FACT)
    return NULL;

  Hinter hinter = { facts,
                    headway,
                    pool,
                    { KL_UNITS_SI, MAX (notation.figures, LEAST_FIGURES) },
                    .negated = list_negated (facts, headway),
                    .values = kl_facts_get_values (facts, 0)->samples[0] };
  for (KlMask rest = hinter.negated; rest != 0; rest &= rest - 1)
    hinter.values.of[kl_mask_first (rest)].value = 0 - hinter.values.of[kl_mask_first (rest)].value;
  set_step (&hinter, kl_plan_find_step (facts, pool, headway, target));
  KlHint *hint = g_new0 (KlHint, 1);
  fill_in (&hinter, level, hint);
  if (level == KL_HINT_STEP && hint->math != NULL)
    hint->line = kl_math_to_text (hint->math);
  if (level == KL_HINT_PRINCIPLE && headway->wrong_line != 0)
    {
      g_autofree char *said = hint->text;

      /* Translators: the number of a line, then the hint itself. */
      hint->text = g_strdup_printf (_ ("Mend line %u first. %s"), headway->wrong_line, said);
    }
  return hint;
}
