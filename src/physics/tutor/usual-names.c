#include "physics/tutor/usual-names.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/expr/dimensions.h"
#include "physics/expr/formula.h"
#include "physics/expr/tidy.h"
#include "physics/models/models.h"
#include "physics/tutor/other-times.h"
#include "physics/tutor/usual-table.h"

#define MOST_TRIP_STAGES 6
#define MOST_TURNS 3

typedef struct
{
  KlFacts *facts;
  const KlFactStage *stage;
  int part;
  const char *names[KL_MAX_QUANTITIES + 2];
  const KlExpr *upright[KL_MAX_VARIABLES]; /* each quantity with up as positive, as a tree of facts */
  GHashTable *added;                       /* from a formula to its fact, plus one */
} Adder;

static gboolean
has_word (const char *words, const char *word)
{
  g_auto (GStrv) all = g_strsplit (words, " ", -1);

  return g_strv_contains ((const char *const *) all, word);
}

static gboolean
is_in_question (const Adder *adder, const char *name)
{
  int q = kl_model_find_quantity (adder->stage->answer->problem.model, name);
  int fact = q != KL_NO_QUANTITY ? adder->stage->facts[q] : KL_NO_FACT;

  return fact != KL_NO_FACT
         && (adder->facts->of[fact].source == KL_FACT_GIVEN || kl_facts_find_asked (adder->facts, fact) >= 0);
}

static gboolean
applies (const Adder *adder, const KlUsualRow *row)
{
  const KlModel *model = adder->stage->answer->problem.model;
  KlValues upright;

  if (!has_word (row->models, model->name))
    return FALSE;
  upright = kl_answer_get_upright (adder->stage->answer, adder->stage->solution);
  return ((row->flags & KL_USUAL_AT_TOP) == 0 || is_in_question (adder, "y_max")
          || is_in_question (adder, "t_apex"))
         && ((row->flags & KL_USUAL_STOPS) == 0
             || (is_in_question (adder, "v")
                 && kl_facts_find_asked (adder->facts,
                                         adder->stage->facts[kl_model_find_quantity (model, "v")])
                        < 0
                 && upright.of[kl_model_find_quantity (model, "v")].value == 0))
         && ((row->flags & KL_USUAL_OUTWEIGHS) == 0
             || (upright.of[KL_PULLEY_M2].value > upright.of[KL_PULLEY_M].value
                 && upright.of[KL_PULLEY_A].value > 0))
         && ((row->flags & KL_USUAL_ASKED) == 0 || is_in_question (adder, row->formula))
         && ((row->flags & KL_USUAL_UPRIGHT) == 0 || kl_model_is_upright (model, &upright));
}

static void
set_values (KlFacts *facts, int fact, const KlExpr *tree)
{
  for (guint i = 0; i < facts->solutions->len * KL_MAX_SAMPLES; i++)
    {
      KlValues *values = &kl_facts_get_values (facts, i / KL_MAX_SAMPLES)->samples[i % KL_MAX_SAMPLES];
      double value = tree != NULL ? kl_expr_get_value (tree, values) : 1.83 + 0.77 * (i % KL_MAX_SAMPLES);

      if (!isnan (value))
        kl_values_set (values, fact, value);
    }
}

static int
add_fact (const Adder *adder, const KlUsualRow *row, const KlExpr *tree)
{
  KlFacts *facts = adder->facts;
  const KlAnswer *answer = adder->stage->answer;
  KlMask along = answer->problem.model->directions.along;
  int sibling = along != 0 ? adder->stage->facts[kl_mask_first (along)] : KL_NO_FACT;
  g_autofree char *name = g_strndup (row->names, strcspn (row->names, " "));
  KlFact fact = { KL_FACT_USUAL,
                  name,
                  name,
                  .stage = -1,
                  .quantity = -1,
                  .turns = (row->flags & KL_USUAL_TURNS) != 0,
                  .origin = KL_NO_FACT,
                  .up = (row->flags & KL_USUAL_TURNS) != 0 && answer->axis == KL_AXIS_DOWN ? -1 : 1,
                  .is_axis_free = sibling != KL_NO_FACT && facts->of[sibling].is_axis_free };

  if (fact.up < 0)
    tree = kl_tidy_negate (facts->pool, tree);
  kl_expr_get_dimension (tree, facts->dimensions, &fact.dimension);
  fact.formula = tree;

  int index = kl_facts_add (facts, fact);
  if (index == KL_NO_FACT)
    return KL_NO_FACT;
  set_values (facts, index, tree);
  kl_facts_add_ancestors (facts, index, tree->variables);
  kl_facts_add_law (facts, (KlLaw){ { kl_expr_variable (facts->pool, index), tree },
                                    _ ("Use what you have found so far"),
                                    .is_usual = TRUE });
  return index;
}

static int
find_fact (const Adder *adder, const KlUsualRow *row, const char *formula)
{
  const KlModel *model = adder->stage->answer->problem.model;
  int known = GPOINTER_TO_INT (g_hash_table_lookup (adder->added, formula)) - 1;

  for (int q = 0; q < model->n_quantities; q++)
    if (g_str_equal (model->quantities[q].name, formula))
      return adder->stage->facts[q];
  if (known != KL_NO_FACT)
    return known;

  g_autofree char *text = g_strconcat ("0 = ", formula, NULL);
  KlRelation relation;
  if (!kl_relation_parse (adder->facts->pool, text, adder->names, &relation, NULL))
    return KL_NO_FACT;
  for (KlMask rest = relation.right->variables; rest != 0; rest &= rest - 1)
    if (adder->upright[kl_mask_first (rest)] == NULL)
      return KL_NO_FACT;

  int fact = add_fact (adder, row, kl_expr_bind (adder->facts->pool, relation.right, adder->upright));
  g_hash_table_insert (adder->added, g_strdup (formula), GINT_TO_POINTER (fact + 1));
  return fact;
}

static void
add_row (const Adder *adder, const KlUsualRow *row, int stage)
{
  g_autofree char *formula = g_strdelimit (g_strdup (row->formula), "#", (char) ('0' + stage));
  g_auto (GStrv) names = g_strsplit (row->names, " ", -1);
  int fact = find_fact (adder, row, formula);
  GArray *spellings = adder->facts->spellings;

  for (char **name = names; fact != KL_NO_FACT && *name != NULL; name++)
    {
      gboolean serves_each = strchr (row->formula, '#') != NULL && strchr (*name, '#') == NULL;

      kl_facts_add_spelling (adder->facts, g_strdelimit (*name, "#", (char) ('0' + stage)),
                             (row->flags & KL_USUAL_FIRM) != 0 ? KL_SPELLING_FIRM : KL_SPELLING_LOOSE, fact,
                             serves_each ? stage + ((row->flags & KL_USUAL_NEXT) != 0) : adder->part);
      g_array_index (spellings, KlFactSpelling, spellings->len - 1).is_of_far_body =
          (row->flags & KL_USUAL_FAR_BODY) != 0;
    }
}

/* An argument from energy brings in a mass, which then cancels. */
static void
add_mass (Adder *adder, int variable)
{
  KlFacts *facts = adder->facts;
  KlDimension mass = kl_kind_get_dimension (KL_KIND_MASS);
  int fact = KL_NO_FACT;

  for (int i = 0; i < facts->n_facts; i++)
    fact = fact == KL_NO_FACT && kl_dimension_equal (facts->dimensions[i], mass) ? i : fact;
  if (fact == KL_NO_FACT)
    {
      fact = kl_facts_add (facts, (KlFact){ KL_FACT_FREE, "m", "m", _ ("Mass"), .dimension = mass,
                                            .stage = -1, .quantity = -1, .origin = KL_NO_FACT, .up = 1 });
      if (fact == KL_NO_FACT)
        return;
      set_values (facts, fact, NULL);
      kl_facts_add_spelling (facts, "m", KL_SPELLING_LOOSE, fact, 0);
      facts->n_samples = KL_MAX_SAMPLES;
    }
  adder->names[variable] = "m";
  adder->upright[variable] = kl_expr_variable (facts->pool, fact);
}

static void
add_stage (KlFacts *facts, int index)
{
  g_autoptr (GHashTable) added = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Adder adder = { facts, kl_facts_get_stage (facts, index), facts->stages->len > 1 ? index + 1 : 0,
                  .added = added };
  const KlAnswer *answer = adder.stage->answer;
  const KlModel *model = answer->problem.model;

  for (int q = 0; q < model->n_quantities; q++)
    {
      int fact = adder.stage->facts[q];

      adder.names[q] = model->quantities[q].name;
      adder.upright[q] = fact != KL_NO_FACT ? kl_expr_variable (facts->pool, fact) : NULL;
      if (fact != KL_NO_FACT && answer->axis == KL_AXIS_DOWN && kl_mask_has (model->directions.turned, q))
        adder.upright[q] = kl_tidy_negate (facts->pool, adder.upright[q]);
    }
  if (kl_model_find_quantity (model, "m") == KL_NO_QUANTITY
      && has_word ("free-fall projectile kinematics pendulum", model->name))
    add_mass (&adder, model->n_quantities);
  for (const KlUsualRow *row = kl_usual_rows; row->models != NULL; row++)
    for (int stage = applies (&adder, row) ? (strchr (row->formula, '#') != NULL ? MOST_TRIP_STAGES : 1) : 0;
         stage > 0; stage--)
      add_row (&adder, row, stage);
}

static void
add_amount (KlFacts *facts, const char *names, KlKind kind, const KlExpr *tree)
{
  g_auto (GStrv) all = g_strsplit (names, " ", -1);
  int fact = tree != NULL ? kl_facts_add (
                 facts, (KlFact){ KL_FACT_USUAL, all[0], all[0], .dimension = kl_kind_get_dimension (kind),
                                  .stage = -1, .quantity = -1, .origin = KL_NO_FACT, .up = 1 })
                          : KL_NO_FACT;

  if (fact != KL_NO_FACT)
    set_values (facts, fact, tree);
  for (char **name = all; *name != NULL; name++)
    kl_facts_add_spelling (facts, *name, KL_SPELLING_LOOSE, fact, 0);
}

/* A distance is found from where the body turns round. */
static void
add_turns (KlFacts *facts)
{
  KlPool *pool = facts->pool;
  double times[MOST_TURNS];
  int n_turns = kl_facts_find_asked (facts, kl_facts_find (facts, "distance")) >= 0 || facts->is_sheet
                    ? kl_facts_list_turns (facts, pool, times, MOST_TURNS)
                    : 0;

  for (int i = 0; i < n_turns; i++)
    {
      const KlExpr *time = kl_expr_number (pool, times[i]);

      add_amount (facts, "t_turn t t1 t2", KL_KIND_TIME, time);
      add_amount (facts, "x_turn x s d x1 s1 d1", KL_KIND_LENGTH,
                  kl_facts_write_at_time (facts, pool, 'x', time));
    }
  add_amount (facts, "v_turn v", KL_KIND_SPEED, n_turns > 0 ? kl_expr_number (pool, 0) : NULL);
}

void
kl_facts_add_usual_names (KlFacts *facts)
{
  add_turns (facts);
  for (guint i = 0; i < facts->stages->len; i++)
    add_stage (facts, (int) i);
  /* Whoever is asked for v_max may well call it v, and in a table of steps x1 may be x. */
  for (guint i = 0; i < facts->asked->len; i++)
    {
      int fact = g_array_index (facts->asked, int, i);
      const char *symbol = facts->of[fact].symbol;
      g_autofree char *letter = g_strndup (symbol, strcspn (symbol, "_"));

      if (facts->stages->len == 0 ? strchr (symbol, '_') != NULL
                                  : facts->asked->len == 1 && strlen (symbol) > strlen (letter) + 2)
        kl_facts_add_spelling (facts, letter, KL_SPELLING_LOOSE, fact, 0);
      if (facts->asked->len == 1)
        kl_facts_add_spelling (facts, "answer", KL_SPELLING_FIRM, fact, 0);
    }
}
