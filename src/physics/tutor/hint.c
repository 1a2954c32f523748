/* A hint on the next step: its principle, then its equation, then the step itself as a line of working. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/expr/isolate.h"
#include "physics/expr/tidy.h"
#include "physics/expr/write.h"
#include "physics/tutor/headway.h"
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
} Hinter;

void
kl_hint_free (KlHint *hint)
{
  g_free (hint->topic);
  g_free (hint->text);
  g_clear_pointer (&hint->math, kl_math_free);
  g_free (hint->line);
  g_free (hint);
}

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
      kl_unit_from_si (unit, kl_facts_get_value (hinter->facts, index)), figures);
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
  KlValues values = kl_facts_get_values (hinter->facts, 0)->samples[0];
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
    if (fabs (roots.roots[i].estimate.value - truth) <= 1e-6 * fabs (truth)
        && roots.roots[i].formula->size <= LONGEST_FORMULA)
      return roots.roots[i].formula;
  return NULL;
}

static KlMath *
write_step (const Hinter *hinter, const KlExpr *formula)
{
  const KlFacts *facts = hinter->facts;
  int fact = hinter->step.fact;
  gboolean is_given = facts->of[fact].source == KL_FACT_GIVEN;
  KlMath *row = kl_math_row (write_symbol (fact, hinter));

  if (is_given)
    kl_math_append_equal (
        row, kl_math_take_text (dup_amount (hinter, fact, &facts->of[fact].unit, KL_ALL_FIGURES - 3, FALSE)),
        KL_MATH_PLAIN);
  if (formula != NULL && formula->variables != 0
      && (formula->kind != KL_EXPR_VARIABLE || !hinter->step.laws[0]->is_arithmetic))
    kl_math_append_equal (row, kl_expr_write (formula, write_symbol, hinter), KL_MATH_PLAIN);
  if (!kl_facts_is_fixed (facts, fact) && formula != NULL)
    return row;
  if (formula != NULL && formula->variables != 0 && are_fixed (facts, formula->variables)
      && (formula->kind != KL_EXPR_VARIABLE || hinter->step.laws[0]->is_arithmetic))
    kl_math_append_equal (row, kl_expr_write (formula, write_value, hinter), KL_MATH_PLAIN);
  kl_math_append_equal (row,
                        kl_math_take_text (dup_amount (hinter, fact, is_given ? NULL : &facts->of[fact].unit,
                                                       hinter->notation.figures, TRUE)),
                        KL_MATH_PLAIN);
  return row;
}

/* The line that has this equation already, or 0. */
static guint
find_written (const Hinter *hinter, KlRelation relation)
{
  KlMask open = ~(kl_facts_list (hinter->facts, KL_FACT_FREE) | hinter->headway->found);
  guint line = 0;

  for (guint i = 0; i < hinter->headway->equations->len; i++)
    {
      const KlWrittenEquation *written = &g_array_index (hinter->headway->equations, KlWrittenEquation, i);
      KlMask variables = kl_relation_get_variables (relation);

      if (hinter->step.laws[1] != NULL ? (written->facts & variables) == variables
                                             || written->facts == (variables & (open | written->facts))
                                       : (written->facts & open) == (variables & open))
        line = written->line;
    }
  return line;
}

static guint
count_written (const Hinter *hinter)
{
  KlMask open = ~(kl_facts_list (hinter->facts, KL_FACT_FREE) | hinter->headway->found),
         unknowns = kl_relation_get_variables (hinter->step.relations[0]) & open;
  guint count = 0;

  for (guint i = 0; i < hinter->headway->equations->len; i++)
    count += (g_array_index (hinter->headway->equations, KlWrittenEquation, i).facts & open) == unknowns;
  return count;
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
hint_at_pair (const Hinter *hinter, KlHintLevel level, const char *symbol, KlHint *hint)
{
  const KlPlanStep *step = &hinter->step;
  guint n_written = count_written (hinter);
  int next = n_written == 1 && find_written (hinter, step->relations[0]) != 0;

  hint->topic = g_strdup_printf ("%d/%u", step->fact, MIN (n_written, 2));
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
  guint line = find_written (hinter, step->relations[0]);
  const char *label = hinter->facts->of[step->fact].label;

  hint->topic = g_strdup_printf ("%d", step->fact);
  if (line != 0 && level == KL_HINT_PRINCIPLE)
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

KlHint *
kl_hint_new (const KlFacts *facts, const KlHeadway *headway, KlHintLevel level, KlNotation notation)
{
  g_autoptr (KlPool) pool = kl_pool_new ();
  KlMask to_mend = headway->wrong_facts & kl_facts_list (facts, KL_FACT_FOUND)
                   & ~kl_facts_list (facts, KL_FACT_FREE) & ~headway->found;
  int target = kl_mask_count (to_mend) == 1 && !facts->of[kl_mask_first (to_mend)].is_stated
                   ? kl_mask_first (to_mend)
                   : headway->target;

  if (target == KL_NO_FACT)
    return NULL;

  Hinter hinter = { facts,
                    headway,
                    pool,
                    { KL_UNITS_SI, MAX (notation.figures, LEAST_FIGURES) },
                    kl_plan_find_step (facts, pool, headway, target) };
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
