#include "workspace/reading/trial.h"

#include <math.h>

#include "workspace/reading/target.h"

#define AGREEMENT 1e-3
#define MOST_SOLVES 60
#define NOTHING 1e-14

/* Where a part gets the givens that it does not state. */
typedef enum
{
  FROM_OPENING,
  FROM_LAST_PART,
  FROM_LASTING,       /* what lasts from the last stage, such as an acceleration */
  FROM_FIRST_LASTING, /* only the first of those, such as a spring's stiffness */
  FROM_ALTERED,       /* the opening, but for what the part replaces */
  FROM_END,           /* the last stage's final velocity is this one's first */
  FROM_END_ALIKE,     /* and it keeps its acceleration too, unless it is given another */
} Source;

typedef struct
{
  const KlProposer *proposer;
  const KlModel *model;
  const KlSolvedParts *solved;
  const char *target;   /* a formula in the model's names */
  const char *quantity; /* the one that it is about */
  KlTrial trial;
  gboolean is_altered; /* the part says that it changes a given */
  int n_solves;
  /* Of the first proposal that solved: */
  double value;
  const char *line;
} Tester;

static KlAnswer *
solve (const KlProblem *problem, gpointer told)
{
  g_autofree KlProblem *own = g_memdup2 (problem, sizeof *problem);

  own->gravity = kl_told_get_gravity (told);
  return kl_solve_without_explaining (own);
}

KlSheet *
kl_trial_run_sheet (const KlProposer *proposer, const char *text)
{
  return kl_sheet_run (text, &(KlSheetOptions){ .solve = solve, .data = proposer->told }, NULL);
}

static const char *
write_line (const Tester *tester, const KlGivens *givens, const char *last)
{
  GString *line = g_string_new (tester->model->name);

  g_string_append_c (line, ' ');
  kl_givens_write (givens, line);
  g_string_append (line, last);
  if (g_str_has_suffix (line->str, "; "))
    g_string_truncate (line, line->len - 2);
  return kl_pool_adopt (tester->proposer->pool, g_string_free (line, FALSE));
}

static const char *
write_formula (const Tester *tester, int stage)
{
  g_autoptr (GRegex) name = g_regex_new ("\\b[A-Za-z]\\w*+(?!\\()", 0, 0, NULL);
  g_autofree char *prefixed = g_strdup_printf ("step%d.\\0", stage);

  return kl_pool_adopt (tester->proposer->pool,
                        g_regex_replace (name, tester->target, -1, 0, prefixed, 0, NULL));
}

/* A default may give way only where a cue says so, and may not stand in where a cue says that it does not
 * hold. */
static gboolean
keeps_to_cues (const Tester *tester, const KlSheetStage *stage, const KlGivens *givens)
{
  const KlSolution *solution = kl_answer_get_solution (stage->answer, stage->solution);
  int asked = kl_model_find_quantity (tester->model, tester->quantity);
  KlMask open = 0;

  for (const KlProposed *given = givens->of; given < givens->of + givens->count; given++)
    if (kl_proposed_is_open (given) && kl_model_find_quantity (tester->model, given->name) != KL_NO_QUANTITY)
      open |= KL_BIT (kl_model_find_quantity (tester->model, given->name));
  for (KlMask rest = open & solution->assumed & solution->sources[asked]; rest != 0; rest &= rest - 1)
    if (solution->values.of[kl_mask_first (rest)].value == 0)
      return FALSE;
  return (stage->answer->inferred & ~open) == 0 && stage->answer->sizes == 0;
}

static void
find_rivals (Tester *tester, const KlGivens *givens)
{
  for (const KlProposed *first = tester->trial.givens.of;
       first < tester->trial.givens.of + tester->trial.givens.count; first++)
    for (const KlProposed *second = givens->of; second < givens->of + givens->count; second++)
      if (first->mention != NULL && first->mention == second->mention
          && !g_str_equal (first->name, second->name))
        {
          tester->trial.rivals[0] = *first;
          tester->trial.rivals[1] = *second;
          return;
        }
}

static void
note_value (Tester *tester, const KlGivens *givens, const KlGivens *interim, const char *line, double value)
{
  if (tester->trial.outcome == KL_TRIAL_UNSOLVED)
    {
      tester->trial.outcome = KL_TRIAL_SURE;
      tester->value = value;
      tester->trial.givens = *givens;
      tester->trial.has_interim = interim != NULL;
      if (interim != NULL)
        tester->trial.interim = *interim;
      tester->line = line;
      tester->trial.target = tester->target;
    }
  else if (tester->trial.outcome == KL_TRIAL_SURE && fabs (value - tester->value) > AGREEMENT * fabs (value))
    {
      tester->trial.outcome = KL_TRIAL_SPLIT;
      find_rivals (tester, givens);
    }
}

/* A distance that is only the displacement that was given cannot be what is asked. */
static gboolean
repeats_given (const KlGivens *givens, const KlValue *value)
{
  for (const KlProposed *given = givens->of; given < givens->of + givens->count; given++)
    if (given->mention != NULL && kl_dimension_is_base (value->dimension, KL_BASE_LENGTH)
        && kl_dimension_equal (given->mention->dimension, value->dimension)
        && fabs (fabs (value->si) / given->mention->si - 1) < NOTHING * 100)
      return TRUE;
  return FALSE;
}

/* @interim is a stage that must go before it, or NULL. Each of several solutions counts as a proposal. */
static void
test_givens (Tester *tester, KlGivens *givens, const KlGivens *interim)
{
  kl_proposer_complete (tester->proposer, givens);

  const KlProposed *asked = kl_givens_find (givens, tester->quantity);
  int number = tester->solved->n_stages + 1 + (interim != NULL);
  guint n_solutions = 1;

  for (guint i = 0;
       (asked == NULL || kl_proposed_is_open (asked)) && i < n_solutions && tester->n_solves++ < MOST_SOLVES;
       i++)
    {
      g_autofree char *last = n_solutions > 1
                                  ? g_strdup_printf ("find = %s; solution = %u", tester->quantity, i)
                                  : g_strdup_printf ("find = %s", tester->quantity);
      const char *line = write_line (tester, givens, last);
      g_autoptr (GString) text = g_string_new (tester->solved->sheet->str);

      if (interim != NULL)
        g_string_append_printf (text, "step%d: %s\n", number - 1, write_line (tester, interim, ""));
      g_string_append_printf (text, "step%d: %s\nvalue = %s", number, line, write_formula (tester, number));

      g_autoptr (KlSheet) sheet = kl_trial_run_sheet (tester->proposer, text->str);
      const KlSheetLine *result = sheet != NULL ? kl_sheet_find_line (sheet, "value") : NULL;
      const KlSheetLine *stage = result != NULL ? kl_sheet_get_line (sheet, result->number - 2) : NULL;
      g_debug ("%s: %s", line, stage != NULL ? stage->cause ?: result->cause ?: "solved" : "unread");
      if (stage == NULL || stage->kind != KL_SHEET_STAGE || !keeps_to_cues (tester, stage->stage, givens))
        continue;
      if (result->kind == KL_SHEET_VALUE && repeats_given (givens, &result->conversion->value))
        continue;
      if (result->kind == KL_SHEET_VALUE)
        note_value (tester, givens, interim, line, result->conversion->value.si);
      else if (i == 0 && !stage->stage->chosen)
        n_solutions = 1 + stage->stage->answer->solutions->len;
    }
}

static void
carry_over (const Tester *tester, const char *name, const char *from, KlGivens *givens)
{
  char *value = g_strdup_printf ("step%d.%s", MAX (tester->solved->n_stages, 1), from);

  kl_pool_adopt (tester->proposer->pool, value);
  if (!g_str_equal (name, tester->quantity))
    kl_givens_add (givens, (KlProposed){ kl_pool_adopt (tester->proposer->pool, g_strdup (name)), value });
}

/* What the last stage has found or was given, once @first_line has been added, if that is not NULL. */
static KlMask
list_found (const Tester *tester, const char *first_line)
{
  g_autofree char *text =
      g_strconcat (tester->solved->sheet->str, first_line != NULL ? "step1: " : "", first_line, NULL);
  g_autofree char *name = g_strdup_printf ("step%d", MAX (tester->solved->n_stages, 1));
  g_autoptr (KlSheet) sheet = kl_trial_run_sheet (tester->proposer, text);
  const KlSheetLine *line = sheet != NULL ? kl_sheet_find_line (sheet, name) : NULL;

  return line != NULL && line->kind == KL_SHEET_STAGE && line->stage->answer->inferred == 0
             ? line->stage->settled
                   & ~kl_answer_get_solution (line->stage->answer, line->stage->solution)->assumed
             : 0;
}

/* What was implied about the end, such as a stop, holds unless the part is about another moment. */
static void
add_lasting (const Tester *tester, const KlGivens *earlier, KlMask found, Source source, KlGivens *givens)
{
  g_auto (GStrv) lasting = g_strsplit (tester->proposer->set_up->meaning, ",", -1);
  gboolean has_moment = FALSE;

  for (int i = 0; i < givens->count; i++)
    has_moment |= !kl_proposer_is_lasting (tester->proposer, givens->of[i].name)
                  && !kl_proposed_is_open (&givens->of[i]);
  for (const KlProposed *given = earlier->of; given < earlier->of + earlier->count; given++)
    if (given->mention == NULL && !g_str_equal (given->name, tester->quantity)
        && (!has_moment || kl_proposer_is_lasting (tester->proposer, given->name)
            || kl_model_is_setting (tester->model, given->name)))
      kl_givens_add (givens, *given);
  for (char **name = lasting; *name != NULL && (source == FROM_LASTING || name == lasting); name++)
    if (kl_mask_has (found, kl_model_find_quantity (tester->model, *name)))
      carry_over (tester, *name, *name, givens);
}

/* An opening that describes a moment must serve to find something that lasts, or a quantity would be left
 * over. */
static gboolean
is_opening_used (const Tester *tester, const KlGivens *opening, KlMask found)
{
  gboolean has_moment = FALSE, finds_lasting = FALSE;

  for (int i = 0; i < opening->count; i++)
    has_moment |=
        opening->of[i].mention != NULL && !kl_proposer_is_lasting (tester->proposer, opening->of[i].name);
  for (; found != 0; found &= found - 1)
    {
      const char *name = tester->model->quantities[kl_mask_first (found)].name;

      finds_lasting |=
          kl_proposer_is_lasting (tester->proposer, name) && kl_givens_find (opening, name) == NULL;
    }
  return !has_moment || finds_lasting;
}

static gboolean
has_told_mention (const KlGivens *givens)
{
  for (int i = 0; i < givens->count; i++)
    if (givens->of[i].mention != NULL && givens->of[i].mention->is_told)
      return TRUE;
  return FALSE;
}

static void
test_carried (Tester *tester, Source source, const KlGivens *opening, KlGivens *givens)
{
  gboolean is_first = tester->solved->n_stages == 0;
  KlGivens interim = *opening;

  /* With nothing new in the part, leaving givens out would only hide that they were misread. */
  if (tester->proposer->set_up == NULL || !g_ascii_isalpha (tester->proposer->set_up->meaning[0])
      || (is_first && !kl_givens_has_mention (givens)))
    return;
  kl_proposer_complete (tester->proposer, &interim);

  KlMask found = list_found (tester, is_first ? write_line (tester, &interim, "") : NULL);
  if (is_first && !is_opening_used (tester, opening, found))
    return;
  if (source >= FROM_END)
    carry_over (tester, "v0", "v", givens);
  else
    add_lasting (tester, is_first ? opening : &tester->solved->givens, found, source, givens);
  if (source == FROM_END_ALIKE && kl_givens_find (givens, "a") == NULL)
    carry_over (tester, "a", "a", givens);
  test_givens (tester, givens, is_first ? &interim : NULL);
}

static void
test_source (Tester *tester, Source source, const KlGivens *opening, KlGivens *givens)
{
  kl_givens_drop_overruled (tester->proposer, givens, opening);
  if (source == FROM_OPENING || source == FROM_LAST_PART)
    {
      if ((source == FROM_OPENING || tester->solved->n_stages > 0)
          && kl_givens_add_all (givens, source == FROM_OPENING ? opening : &tester->solved->givens))
        test_givens (tester, givens, NULL);
    }
  else if (source != FROM_ALTERED)
    test_carried (tester, source, opening, givens);
  else if (has_told_mention (givens) || tester->proposer->set_up == NULL || tester->is_altered)
    {
      kl_givens_fill_in (givens, opening);
      test_givens (tester, givens, NULL);
    }
}

static void
test_proposals (Tester *tester, Source source, const GArray *openings, const GArray *owns,
                const char *meaning)
{
  for (guint i = 0; i < openings->len; i++)
    for (guint j = 0; j < owns->len; j++)
      {
        KlGivens own = g_array_index (owns, KlGivens, j);

        if (kl_proposer_apply (tester->proposer, meaning, (KlProposed){ 0 }, 0, &own))
          test_source (tester, source, &g_array_index (openings, KlGivens, i), &own);
      }
}

static void
test_meanings (Tester *tester, Source source, const GArray *openings, const GArray *owns, const KlAsk *ask)
{
  g_auto (GStrv) meanings = g_strsplit (ask->meaning, "|", -1);

  for (char **meaning = meanings; *meaning != NULL; meaning++)
    {
      g_autofree char *target = g_strndup (*meaning, strcspn (*meaning, ","));
      int quantity =
          kl_target_read (tester->model, tester->target = kl_proposer_number (tester->proposer, target, 0))
              .quantity;

      if (quantity == KL_NO_QUANTITY)
        continue;
      tester->quantity = tester->model->quantities[quantity].name;
      test_proposals (tester, source, openings, owns, *meaning);
    }
}

static void
note_roles (const KlGivens *givens)
{
  for (const KlProposed *given = givens->of; given < givens->of + givens->count; given++)
    if (given->mention != NULL && given->mention->role == NULL)
      given->mention->role = g_strdup (given->name);
}

static void
keep (Tester *tester, KlSolvedParts *solved)
{
  KlTrial *trial = &tester->trial;

  if (trial->has_interim)
    {
      g_string_append_printf (solved->sheet, "step%d: %s\n", ++solved->n_stages,
                              write_line (tester, &trial->interim, ""));
      note_roles (&trial->interim);
    }
  g_string_append_printf (solved->sheet, "step%d: %s\n", ++solved->n_stages, tester->line);
  note_roles (&trial->givens);
  solved->givens = trial->givens;
  tester->target = trial->target;
  trial->formula = write_formula (tester, solved->n_stages);
}

/* An oscillator may be described twice before its question, with one quantity changed. The second description
 * then starts at the last quantity. */
static void
split_descriptions (const KlProposer *proposer, KlStretch *opening, KlStretch *own)
{
  g_autoptr (GArray) whole = kl_proposer_list (proposer, (KlStretch){ 0, own->end });

  for (guint i = 0; whole->len == 0 && i < proposer->mentions->len; i++)
    {
      const KlMention *mention = &g_array_index (proposer->mentions, KlMention, i);

      if (mention->outlined.start < own->end && !kl_mention_is_aside (mention)
          && mention != proposer->gravity)
        opening->end = own->start = mention->outlined.start;
    }
}

static gboolean
names_no_moment (const GArray *owns, const KlAsk *ask)
{
  return owns->len == 1 && g_array_index (owns, KlGivens, 0).count == 0 && strchr (ask->meaning, '=') == NULL;
}

KlTrial
kl_trial_run (const KlProposer *proposer, KlStretch opening, const KlPart *part, const KlAsk *ask,
              KlSolvedParts *solved)
{
  const KlModel *model = proposer->model;
  KlStretch own = part->stretch;

  if (solved->n_stages == 0 && kl_model_find_quantity (model, "period") != KL_NO_QUANTITY)
    split_descriptions (proposer, &opening, &own);

  g_autoptr (GArray) openings = kl_proposer_list (proposer, opening), owns = kl_proposer_list (proposer, own);
  Tester tester = {
    proposer, model, solved, .trial = { KL_TRIAL_UNSOLVED },
    .is_altered = ask->is_case || kl_word_find ("ALTERING", proposer->outline->text->str, part->stretch, NULL)
  };
  gboolean is_later = solved->n_stages > 0 && solved->last_part != part->stretch.start;

  /* A case in which nothing was understood would only repeat another. */
  if (ask->is_case && names_no_moment (owns, ask))
    return tester.trial;
  if (kl_word_find ("GOING_ON", proposer->outline->text->str, part->stretch, NULL))
    {
      if (is_later && kl_proposer_is_lasting (proposer, "a"))
        test_meanings (&tester, FROM_END_ALIKE, openings, owns, ask);
    }
  else if (kl_word_find ("NEXT_STAGE", proposer->outline->text->str, part->stretch, NULL) && is_later
           && kl_proposer_is_lasting (proposer, "a"))
    test_meanings (&tester, FROM_END, openings, owns, ask);
  else if (kl_word_find ("SAME_MOMENT", proposer->outline->text->str, part->stretch, NULL) && is_later)
    test_meanings (&tester, FROM_LAST_PART, openings, owns, ask);
  else
    /* A part that names no moment may mean that of the opening or that of the last part, so both must agree.
     */
    for (Source source = FROM_OPENING;
         source < FROM_END
         && (tester.trial.outcome == KL_TRIAL_UNSOLVED
             || (source == FROM_LAST_PART && is_later && names_no_moment (owns, ask)));
         source++)
      test_meanings (&tester, source, openings, owns, ask);
  /* A book seldom asks for a zero, and a given that was missed often leads to one. */
  if (tester.n_solves > MOST_SOLVES
      || (tester.trial.outcome == KL_TRIAL_SURE && fabs (tester.value) < NOTHING))
    tester.trial.outcome = KL_TRIAL_UNSOLVED;
  if (tester.trial.outcome == KL_TRIAL_SURE)
    {
      keep (&tester, solved);
      solved->last_part = part->stretch.start;
    }
  return tester.trial;
}
