#include "physics/tutor/binding.h"

#include <math.h>

#include "physics/expr/tidy.h"

#define MOST_FOR_A_CONVENTION 1500
#define MOST_DISTINCT 40
/* The evaluator takes a value within its error of zero to be zero. Errors of rounding to a few figures are
 * far too large for that, so they go through it at this scale; it carries them in proportion. */
#define ERROR_SCALE 1e-6
/* Of the solver's values, some of which are numerical. */
#define EXACT 1e-7

typedef struct
{
  const KlSense *sense;
  KlSenseForm form;
  const KlExpr *tree;
  gboolean is_kept;
} Option;

typedef struct
{
  const KlLearner *learner;
  const KlAssertion *assertion;
  Option options[KL_MAX_NAMES][3 * KL_MAX_SENSES];
  int n_options[KL_MAX_NAMES];
  GArray *bindings;
  guint limit;
} Lister;

static const KlExpr *
write_fact (const KlLearner *learner, guint convention, int index)
{
  const KlFact *fact = &learner->facts->of[index];
  KlPool *pool = learner->pool;
  const KlExpr *tree = kl_expr_variable (pool, index);
  gboolean is_from_start = (convention & KL_CONVENTION_FROM_START) != 0 && fact->origin != KL_NO_FACT;

  if (is_from_start)
    tree = kl_expr_new (pool, KL_EXPR_SUBTRACT, tree, kl_expr_variable (pool, fact->origin), 0);
  if (((convention & KL_CONVENTION_TURNED) != 0 && (fact->turns || (is_from_start && fact->is_height)))
      || ((convention & KL_CONVENTION_NEGATIVE_G) != 0 && fact->is_gravity))
    tree = kl_expr_new (pool, KL_EXPR_NEGATE, tree, NULL, 0);
  return tree;
}

static gboolean
can_be_negative (const KlFacts *facts, const KlExpr *tree)
{
  for (guint i = 0; i < facts->solutions->len; i++)
    if (kl_expr_get_value (tree, kl_facts_get_values (facts, i)->samples) < 0)
      return TRUE;
  return FALSE;
}

/* A turned axis is not mixed with sizes, for between them they would make any sign right. */
static void
add_options (Lister *lister, guint convention, int name, const KlSense *sense)
{
  const KlLearner *learner = lister->learner;
  Option *options = lister->options[name];
  int *count = &lister->n_options[name];
  gboolean is_subject = name == lister->assertion->subject, is_kept = !sense->is_overruled || is_subject;

  if (sense->tree != NULL)
    {
      options[(*count)++] = (Option){ sense, KL_FORM_SIGNED, sense->tree, TRUE };
      return;
    }

  const KlFact *fact = &learner->facts->of[sense->fact];
  const KlExpr *tree = write_fact (learner, convention, sense->fact);
  options[(*count)++] = (Option){ sense, KL_FORM_SIGNED, tree, is_kept };
  /* The far body is counted along the rope, or on the same axis as the near one. */
  if (sense->is_of_far_body)
    options[(*count)++] = (Option){ sense, KL_FORM_SIGNED, kl_tidy_negate (learner->pool, tree), is_kept };
  else if (!fact->is_gravity && (fact->may_be_size || (convention & KL_CONVENTION_TURNED) == 0)
           && can_be_negative (learner->facts, tree))
    options[(*count)++] =
        (Option){ sense, KL_FORM_SIZE, kl_expr_new (learner->pool, KL_EXPR_ABS, tree, NULL, 0),
                  is_kept
                      && (sense->kind == KL_SPELLING_NONE
                          || !kl_mask_has (learner->state.signed_facts[convention], sense->fact)) };
  if (!is_subject && fact->unit.n_terms > 0 && kl_unit_get_zero (&fact->unit) == 0
      && convention == KL_CONVENTION_OWN)
    options[(*count)++] =
        (Option){ sense, KL_FORM_UNCONVERTED,
                  kl_expr_new (learner->pool, KL_EXPR_DIVIDE, tree,
                               kl_expr_number (learner->pool, (double) kl_unit_get_factor (&fact->unit)), 0),
                  TRUE };
}

/* A line may go back to the problem's own signs, but not for one name alone. */
static gboolean
mixes_signs (const Lister *lister, const KlBinding *binding)
{
  gboolean has_size = FALSE, goes_back = FALSE;

  for (int i = 0; i < lister->assertion->n_names; i++)
    {
      const KlSense *sense = binding->senses[i];

      if (sense == NULL || sense->fact == KL_NO_FACT)
        continue;
      has_size |= binding->forms[i] == KL_FORM_SIZE
                  || (sense->tree != NULL && sense->tree->kind != KL_EXPR_VARIABLE)
                  || (lister->learner->facts->of[sense->fact].may_be_size
                      && kl_facts_get_value (lister->learner->facts, sense->fact) > 0);
      goes_back |= i != lister->assertion->subject && sense->tree == NULL
                   && binding->forms[i] == KL_FORM_SIGNED
                   && kl_mask_has (lister->learner->state.sized_facts[binding->convention], sense->fact);
    }
  return has_size && goes_back;
}

/* Names that serve each stage in turn all serve the same one. */
static void
choose (Lister *lister, KlBinding *binding, int name, int part)
{
  if (name == lister->assertion->n_names)
    {
      g_array_append_val (lister->bindings, *binding);
      g_array_index (lister->bindings, KlBinding, lister->bindings->len - 1).is_kept &=
          !mixes_signs (lister, binding);
      return;
    }

  gboolean was_kept = binding->is_kept;
  for (int i = 0; i < lister->n_options[name] && lister->bindings->len < lister->limit; i++)
    {
      const Option *option = &lister->options[name][i];
      int own_part = option->sense != NULL ? option->sense->part : 0;

      if (part != 0 && own_part != 0 && own_part != part)
        continue;
      binding->senses[name] = option->sense;
      binding->forms[name] = option->form;
      binding->trees[name] = option->tree;
      binding->is_kept = was_kept && option->is_kept;
      choose (lister, binding, name + 1, MAX (part, own_part));
    }
  binding->is_kept = was_kept;
}

/* g is negative only where a line says so, or shows it with numbers. */
static gboolean
may_keep (const KlLearner *learner, const KlAssertion *assertion, guint convention)
{
  const guint with_positive_g = (1U << KL_CONVENTION_NEGATIVE_G) - 1;

  if ((learner->state.conventions & 1U << convention) == 0)
    return FALSE;
  for (int i = 0; (convention & KL_CONVENTION_NEGATIVE_G) != 0
                  && (learner->state.conventions & with_positive_g) != 0 && i < assertion->n_names;
       i++)
    {
      int fact = assertion->names[i].n_senses > 0 ? assertion->names[i].senses[0].fact : KL_NO_FACT;

      if (fact != KL_NO_FACT && learner->facts->of[fact].is_gravity && i != assertion->subject)
        return assertion->n_sides > 2 && strstr (assertion->sides[2].text, "-9") != NULL;
    }
  return TRUE;
}

GArray *
kl_bindings_new (const KlLearner *learner, const KlAssertion *assertion, gboolean is_defining)
{
  g_autofree Lister *lister = g_new0 (Lister, 1);

  lister->learner = learner;
  lister->assertion = assertion;
  lister->bindings = g_array_new (FALSE, FALSE, sizeof (KlBinding));
  for (guint convention = 0; convention < KL_N_CONVENTIONS; convention++)
    {
      if ((learner->possible & 1U << convention) == 0)
        continue;
      for (int i = 0; i < assertion->n_names; i++)
        {
          gboolean is_left_out = is_defining && i == assertion->subject;

          lister->n_options[i] = is_left_out;
          lister->options[i][0] = (Option){ .is_kept = TRUE };
          for (int j = 0; !is_left_out && j < assertion->names[i].n_senses; j++)
            add_options (lister, convention, i, &assertion->names[i].senses[j]);
        }
      lister->limit = lister->bindings->len + MOST_FOR_A_CONVENTION;
      choose (lister, &(KlBinding){ convention, .is_kept = may_keep (learner, assertion, convention) }, 0, 0);
    }
  return lister->bindings;
}

static gboolean
is_alike (const KlBinding *a, const KlBinding *b, const KlAssertion *assertion)
{
  for (int i = 0; i < assertion->n_names; i++)
    if (!kl_expr_equal (a->trees[i], b->trees[i]))
      return FALSE;
  return TRUE;
}

GPtrArray *
kl_bindings_list_distinct (const GArray *bindings, const KlLearner *learner, const KlAssertion *assertion)
{
  GPtrArray *distinct = g_ptr_array_new ();

  /* A subject that is only guessed comes last, so that it crowds out no other. */
  for (int pass = 0; pass < 2; pass++)
    for (guint i = 0; i < bindings->len && distinct->len < MOST_DISTINCT; i++)
      {
        const KlBinding *binding = &g_array_index (bindings, KlBinding, i);
        const KlSense *subject =
            assertion->subject != KL_NO_SUBJECT ? binding->senses[assertion->subject] : NULL;
        gboolean is_new =
            binding->is_kept && (subject != NULL && subject->kind == KL_SPELLING_NONE) == (pass == 1);

        for (guint j = 0; is_new && j < distinct->len; j++)
          is_new = !is_alike (binding, distinct->pdata[j], assertion);
        if (is_new)
          g_ptr_array_add (distinct, (gpointer) binding);
      }
  return distinct;
}

void
kl_line_values_set (KlLineValues *values, int sample, int variable, double value, double error)
{
  KlValues *into = &values->samples[sample];

  into->of[variable] = (KlEstimate){ value, (error + EXACT * fabs (value)) * ERROR_SCALE };
  into->known = isnan (value) ? into->known & ~KL_BIT (variable) : into->known | KL_BIT (variable);
}

void
kl_line_values_replace (KlLineValues *values, int sample, int variable, double value)
{
  KlEstimate old = values->samples[sample].of[variable];

  kl_line_values_set (values, sample, variable, value,
                      old.value != 0 ? old.error / ERROR_SCALE * fabs (value / old.value) : 0);
}

void
kl_binding_fill (const KlBinding *binding, const KlAssertion *assertion, const KlValues *samples,
                 int n_samples, KlLineValues *values)
{
  values->n_samples = n_samples;
  values->subject = assertion->subject != KL_NO_SUBJECT ? binding->senses[assertion->subject] : NULL;
  for (int sample = 0; sample < n_samples; sample++)
    {
      values->samples[sample].known = 0;
      for (int i = 0; i < assertion->n_names; i++)
        if (binding->trees[i] != NULL)
          kl_line_values_set (values, sample, i, kl_expr_get_value (binding->trees[i], &samples[sample]),
                              (assertion->has_numbers && i != assertion->subject)
                                      || binding->senses[i]->fact == KL_NO_FACT
                                  ? binding->senses[i]->slack
                                  : 0);
      for (int i = KL_MAX_NAMES; i < assertion->n_variables; i++)
        kl_line_values_set (values, sample, i, assertion->numbers[i].value, assertion->numbers[i].error);
    }
}

const KlExpr *
kl_binding_apply (const KlBinding *binding, const KlAssertion *assertion, KlPool *pool, const KlExpr *tree)
{
  const KlExpr *trees[KL_MAX_VARIABLES] = { NULL };

  for (int i = 0; i < assertion->n_names; i++)
    trees[i] = binding->trees[i];
  for (int i = KL_MAX_NAMES; i < assertion->n_variables; i++)
    trees[i] = kl_expr_number (pool, assertion->numbers[i].value);
  return kl_expr_bind (pool, tree, trees);
}

KlMask
kl_binding_get_facts (const KlBinding *binding, const KlAssertion *assertion)
{
  KlMask facts = 0;

  for (int i = 0; i < assertion->n_names; i++)
    facts |= binding->trees[i] != NULL ? binding->trees[i]->variables : 0;
  return facts;
}

gboolean
kl_line_values_relate (const KlLineValues *values, const KlExpr *left, KlRelationKind sign,
                       const KlExpr *right)
{
  for (const KlValues *sample = values->samples; sample < values->samples + values->n_samples; sample++)
    {
      KlEstimate a, b;

      if (((left->variables | right->variables) & ~sample->known) != 0
          || kl_expr_evaluate (left, sample, &a) != KL_EVALUATED
          || kl_expr_evaluate (right, sample, &b) != KL_EVALUATED)
        return FALSE;

      double margin = (a.error + b.error) / ERROR_SCALE, gap = a.value - b.value;
      gboolean is_less = sign == KL_RELATION_LESS || sign == KL_RELATION_AT_MOST;
      if ((sign == KL_RELATION_EQUAL ? fabs (gap) : is_less ? gap : -gap) > margin)
        return FALSE;
    }
  return TRUE;
}

static gboolean
has_fitting_unit (const KlSideReading *reading, const KlSense *subject)
{
  return !reading->is_plain || !reading->has_unit || subject == NULL || !subject->has_dimension
         || kl_dimension_matches (reading->dimension, subject->dimension);
}

/* Numbers come to what a calculator makes of them, however they were rounded; or else to the truth. */
static gboolean
comes_to (const KlAssertion *assertion, const KlLineValues *values, const KlExpr *numbers,
          const KlExpr *result)
{
  KlEstimate typed;

  if (kl_expr_evaluate (result, values->samples, &typed) != KL_EVALUATED)
    return FALSE;
  return typed.value == 0
         || fabs (kl_expr_get_value (numbers, values->samples) - typed.value) <= typed.error / ERROR_SCALE
         || (values->subject != NULL
             && kl_line_values_relate (values, assertion->sides[0].readings[0].tree, KL_RELATION_EQUAL,
                                       result));
}

static gboolean
links (const KlAssertion *assertion, const KlLineValues *values, const KlSideReading *before,
       KlRelationKind sign, const KlSideReading *reading)
{
  gboolean is_calculation = sign == KL_RELATION_EQUAL && reading->is_plain && !before->is_plain
                            && kl_expr_get_names (before->tree) == 0;

  return (assertion->subject != KL_NO_SUBJECT || before->system == reading->system)
         && kl_line_values_relate (values, before->tree, sign, reading->tree)
         && (!is_calculation || comes_to (assertion, values, before->tree, reading->tree));
}

/* Where the normal force is 0, "581 N" would come to 0 too, and so be true of any force that is absent. */
static gboolean
takes_unit_for_zero (const KlSide *side, const KlSideReading *reading, const KlLineValues *values)
{
  KlMask units =
      side->readings[0].has_unit ? kl_expr_get_names (reading->tree) & ~side->readings[0].tree->variables : 0;

  for (; units != 0; units &= units - 1)
    if (fabs (values->samples[0].of[kl_mask_first (units)].value) < KL_NOTHING)
      return TRUE;
  return FALSE;
}

static gboolean
holds_from (const KlAssertion *assertion, const KlLineValues *values, int side, int last,
            const KlSideReading *before, guint8 *choice)
{
  const KlSide *own = &assertion->sides[side];

  for (int i = 0; i < own->n_readings; i++)
    {
      const KlSideReading *reading = &own->readings[i];

      if (!has_fitting_unit (reading, values->subject) || takes_unit_for_zero (own, reading, values)
          || (before != NULL && !links (assertion, values, before, own->sign, reading))
          || (side < last && !holds_from (assertion, values, side + 1, last, reading, choice)))
        continue;
      if (choice != NULL)
        choice[side] = (guint8) i;
      return TRUE;
    }
  return FALSE;
}

gboolean
kl_assertion_holds (const KlAssertion *assertion, const KlLineValues *values, int first, int last,
                    guint8 *choice)
{
  return first >= last || holds_from (assertion, values, first, last, NULL, choice);
}

const KlFactValues *
kl_binding_find_solution (const KlBinding *binding, const KlAssertion *assertion, const KlFacts *facts,
                          int first, int last, guint8 *choice)
{
  KlLineValues values;

  for (guint i = 0; i < facts->solutions->len; i++)
    {
      const KlFactValues *solution = kl_facts_get_values (facts, i);

      kl_binding_fill (binding, assertion, solution->samples, facts->n_samples, &values);
      if (kl_assertion_holds (assertion, &values, first, last, choice))
        return solution;
    }
  return NULL;
}
