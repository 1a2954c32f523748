#include "physics/tutor/sheet-facts.h"

#include <glib/gi18n-lib.h>

#include "physics/check/answer-key.h"
#include "physics/error.h"
#include "physics/expr/formula.h"
#include "physics/expr/written-math.h"
#include "physics/sheet/sheet.h"
#include "physics/sheet/statement.h"
#include "physics/tutor/stage-facts.h"
#include "physics/tutor/usual-names.h"

typedef struct
{
  KlFacts *facts;
  const KlSheet *sheets[2]; /* with the usual g and the other */
  GHashTable *names;        /* from "total" or "brake.dx" to its fact, plus one */
  int n_stages;
  char *why; /* of the last line that had one, which arithmetic carries on from */
} Reader;

static KlAnswer *
solve_with_other_gravity (const KlProblem *problem, gpointer data)
{
  g_autoptr (KlAnswer) answer = kl_solve (problem);
  KlAnswer *other = kl_answer_new_with_other_gravity (answer);

  return other != NULL ? other : g_steal_pointer (&answer);
}

static int
find_name (const Reader *reader, const char *name)
{
  const char *dot = strchr (name, '.');
  g_autofree char *head = g_strndup (name, strcspn (name, "."));
  int index = GPOINTER_TO_INT (g_hash_table_lookup (reader->names, head)) - 1;
  const KlSheetLine *line = kl_sheet_find_line (reader->sheets[0], head);

  if (index < 0 || (dot != NULL) != (line->stage != NULL))
    return KL_NO_FACT;
  if (dot == NULL)
    return index;

  int quantity = kl_model_find_quantity (line->stage->problem->model, dot + 1);
  return quantity != KL_NO_QUANTITY ? kl_facts_get_stage (reader->facts, index)->facts[quantity] : KL_NO_FACT;
}

static gboolean
defines (const char *name, gpointer data)
{
  return find_name (data, name) != KL_NO_FACT;
}

static gboolean
look_up (const char *name, KlValue *value, gpointer data, GError **error)
{
  int fact = find_name (data, name);

  *value = kl_value_from_variable (fact, ((const Reader *) data)->facts->dimensions[fact]);
  return TRUE;
}

/* Its sides are NULL where the text cannot be read. */
static KlRelation
read_text (Reader *reader, const char *text, gboolean is_relation)
{
  KlScope scope = { defines, look_up, reader };
  KlTypedFormula formula;

  if (!kl_formula_read (reader->facts->pool, text, (KlFormulaSyntax){ &scope, .is_relation = is_relation },
                        &formula, NULL, NULL)
      || (is_relation && formula.relation_kind != KL_RELATION_EQUAL))
    return (KlRelation){ NULL };
  return formula.relation;
}

static void
link_fact (Reader *reader, int fact, const KlExpr *tree, const char *why)
{
  if (tree == NULL || tree->variables == 0)
    return;
  kl_facts_add_law (
      reader->facts,
      (KlLaw){ { kl_expr_variable (reader->facts->pool, fact), tree }, why, .is_arithmetic = TRUE });
  kl_facts_add_ancestors (reader->facts, fact, tree->variables);
}

static void
add_value (Reader *reader, const KlSheetLine *line, const KlStatement *statement, const char *why)
{
  KlFacts *facts = reader->facts;
  const KlConversion *conversion = line->conversion;
  const KlExpr *tree =
      line->is_unknown
          ? NULL
          : read_text (reader, g_array_index (statement->assignments, KlAssignment, 0).text, FALSE).left;
  gboolean is_given = !line->is_unknown && !line->has_target && (tree == NULL || tree->variables == 0);
  gboolean is_angle = kl_dimension_is_base (conversion->value.dimension, KL_BASE_ANGLE);
  g_autofree char *symbol = kl_name_dup_symbol (line->name);
  int fact = kl_facts_add (
      facts, (KlFact){ is_given ? KL_FACT_GIVEN : KL_FACT_FOUND, line->name, symbol, .path = line->name,
                       .dimension = conversion->value.dimension,
                       .unit = is_angle                                            ? (KlUnit){ .n_terms = 0 }
                               : conversion->value.is_literal && !line->has_target ? conversion->value.unit
                                                                                   : conversion->target,
                       .stage = -1, .quantity = -1, .origin = KL_NO_FACT, .up = 1,
                       .is_conversion = line->has_target && (tree == NULL || tree->a == NULL) });

  if (fact == KL_NO_FACT)
    return;
  for (guint i = 0; i < facts->solutions->len * KL_MAX_SAMPLES; i++)
    {
      KlFactValues *values = kl_facts_get_values (facts, i / KL_MAX_SAMPLES);
      KlValue value = conversion->value;

      kl_sheet_look_up (reader->sheets[values->has_other_gravity], line->name, &value, NULL);
      kl_values_set (&values->samples[i % KL_MAX_SAMPLES], fact, value.si);
    }
  g_hash_table_insert (reader->names, line->name, GINT_TO_POINTER (fact + 1));
  kl_facts_add_spelling (facts, line->name, KL_SPELLING_LOOSE, fact, 0);
  kl_facts_add_spelling (facts, kl_pool_adopt (facts->pool, kl_math_flatten_symbol (symbol)),
                         KL_SPELLING_LOOSE, fact, 0);
  link_fact (reader, fact, tree,
             why
                 ?: (tree != NULL && tree->kind == KL_EXPR_VARIABLE ? _ ("Convert the units")
                                                                    : _ ("Combine what you have")));
}

/* A given that is just a name is that name's fact, so that a slip in one is a slip in both. */
static void
add_stage (Reader *reader, const KlSheetLine *line, const KlStatement *statement, const char *why)
{
  const KlSheetStage *stage = line->stage,
                     *other = kl_sheet_get_line (reader->sheets[1], line->number - 1)->stage;
  const KlExpr *trees[KL_MAX_QUANTITIES] = { NULL };
  int shared[KL_MAX_QUANTITIES];

  for (guint i = 0; i < statement->assignments->len; i++)
    {
      const KlAssignment *given = &g_array_index (statement->assignments, KlAssignment, i);
      int q = given->name != NULL ? kl_model_find_quantity (statement->model, given->name) : KL_NO_QUANTITY;

      if (q != KL_NO_QUANTITY && given->text != NULL)
        trees[q] = read_text (reader, given->text, FALSE).left;
    }
  for (int q = 0; q < KL_MAX_QUANTITIES; q++)
    {
      const KlValues *values = &kl_answer_get_solution (stage->answer, stage->solution)->values;
      int fact = trees[q] != NULL && trees[q]->kind == KL_EXPR_VARIABLE ? kl_mask_first (trees[q]->variables)
                                                                        : KL_NO_FACT;

      shared[q] = fact != KL_NO_FACT && kl_facts_get_value (reader->facts, fact) == values->of[q].value
                      ? fact
                      : KL_NO_FACT;
    }

  int index = (int) reader->facts->stages->len;
  gboolean has_other = other != NULL && other->answer->solutions->len > 0;
  kl_facts_add_stage (reader->facts,
                      &(KlStageSource){ { { stage->answer }, { has_other ? other->answer : NULL } },
                                        stage->chosen ? (int) stage->solution : -1,
                                        stage->problem,
                                        shared,
                                        line->name,
                                        reader->n_stages > 1 ? index + 1 : 0,
                                        reader->n_stages > 1 ? why : NULL });
  g_hash_table_insert (reader->names, line->name, GINT_TO_POINTER (index + 1));
  for (int q = 0; q < KL_MAX_QUANTITIES; q++)
    {
      int fact = kl_facts_get_stage (reader->facts, index)->facts[q];

      if (fact == KL_NO_FACT || shared[q] != KL_NO_FACT || !reader->facts->of[fact].is_stated)
        continue;
      link_fact (reader, fact, trees[q], NULL);
      if (trees[q] != NULL && trees[q]->variables == 0)
        reader->facts->of[fact].source = KL_FACT_GIVEN;
      /* A deceleration that is quoted as a size is still a given. */
      reader->facts->of[fact].is_stated =
          trees[q] != NULL && (trees[q]->variables & ~kl_facts_list (reader->facts, KL_FACT_GIVEN)) == 0;
    }
}

static void
add_line (Reader *reader, const KlSheetLine *line, const char *text)
{
  const char *comment = strchr (text, '#');
  g_autofree char *why = comment != NULL ? g_strstrip (g_strdup (comment + 1)) : NULL;
  KlStatement statement;

  kl_statement_parse (&statement, text);
  if (line->kind == KL_SHEET_VALUE && line->name != NULL && !line->conversion->is_reciprocal)
    add_value (reader, line, &statement, why ?: reader->why);
  else if (line->kind == KL_SHEET_STAGE && line->name != NULL && line->open_results == NULL)
    add_stage (reader, line, &statement, why);
  else if (line->kind == KL_SHEET_CONDITION)
    {
      KlRelation relation = read_text (reader, statement.text, TRUE);

      if (relation.left != NULL)
        kl_facts_add_law (reader->facts, (KlLaw){ relation, why ?: _ ("Write down what links the stages"),
                                                  .is_arithmetic = TRUE });
    }
  if (why != NULL)
    reader->why = kl_pool_adopt (reader->facts->pool, g_steal_pointer (&why));
  kl_statement_clear (&statement);
}

/* An exercise's text says which way is positive. */
static gboolean
add_asked (Reader *reader, const char *asked, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (asked, "->", 2);
  int index = parts[0] != NULL ? find_name (reader, g_strstrip (parts[0])) : KL_NO_FACT;
  KlConversion conversion;

  if (index == KL_NO_FACT)
    return kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("The sheet has no result “%s” to work towards."), asked);

  KlFact *fact = &reader->facts->of[index];
  g_autofree char *one = parts[1] != NULL ? g_strconcat ("1 ", parts[1], NULL) : NULL;
  if (one != NULL && !kl_dimension_is_base (fact->dimension, KL_BASE_ANGLE))
    {
      if (!kl_quantity_convert (one, parts[1], NULL, &conversion, NULL, error))
        return FALSE;
      fact->unit = kl_unit_is_si (&conversion.target) ? (KlUnit){ .n_terms = 0 } : conversion.target;
    }
  fact->is_axis_free = FALSE;
  g_array_append_val (reader->facts->asked, index);
  if (strchr (parts[0], '.') == NULL)
    kl_facts_add_spelling (reader->facts, parts[0], KL_SPELLING_FIRM, index, 0);
  return TRUE;
}

KlFacts *
kl_facts_new_for_sheet (const char *text, const char *const *asked, GError **error)
{
  g_autoptr (KlSheet) sheet = kl_sheet_run (text, NULL, error);
  if (sheet == NULL)
    return NULL;

  g_autoptr (KlSheet) other =
      kl_sheet_run (text, &(KlSheetOptions){ .solve = solve_with_other_gravity }, NULL);
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  g_auto (GStrv) lines = g_regex_split_simple ("\\r\\n|\\r|\\n", text, 0, 0);
  Reader reader = { NULL, { sheet, other }, names };
  guint n_solutions = 1;
  gboolean assumes_gravity = FALSE;

  for (guint i = 0; i < kl_sheet_get_n_lines (sheet); i++)
    {
      const KlSheetStage *stage = kl_sheet_get_line (sheet, i)->stage;

      if (stage == NULL)
        continue;
      reader.n_stages++;
      assumes_gravity |= (stage->answer->assumed & kl_model_get_gravity (stage->problem->model)) != 0;
      n_solutions = MAX (n_solutions, stage->chosen ? 1 : stage->answer->solutions->len);
    }

  g_autoptr (KlFacts) facts = reader.facts = kl_facts_new (n_solutions, assumes_gravity);
  facts->is_sheet = TRUE;
  for (guint i = 0; i < kl_sheet_get_n_lines (sheet) && lines[i] != NULL; i++)
    add_line (&reader, kl_sheet_get_line (sheet, i), lines[i]);
  for (; *asked != NULL; asked++)
    if (!add_asked (&reader, *asked, error))
      return NULL;
  kl_facts_add_usual_names (facts);
  return g_steal_pointer (&facts);
}
