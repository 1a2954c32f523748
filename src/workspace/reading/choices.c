#include "workspace/reading/choices.h"

#include <glib/gi18n-lib.h>

#include "lessons/registry.h"
#include "physics/models/trip-model.h"
#include "physics/solve/solver.h"
#include "workspace/reading/role-check.h"
#include "workspace/reading/roles.h"
#include "workspace/reading/target.h"

#define MOST_LIKELY 3

static void
clear_choice (gpointer data)
{
  g_free (((KlReadingChoice *) data)->label);
  g_free (((KlReadingChoice *) data)->entry);
}

static GArray *
new_choices (void)
{
  GArray *choices = g_array_new (FALSE, FALSE, sizeof (KlReadingChoice));

  g_array_set_clear_func (choices, clear_choice);
  return choices;
}

/* Takes @label and @entry. Only the first few that may be likely are. */
static KlReadingChoice *
add (GArray *choices, char *label, char *entry, gboolean may_be_likely)
{
  int n_likely = 0;

  for (guint i = 0; i < choices->len; i++)
    n_likely += g_array_index (choices, KlReadingChoice, i).is_likely;
  g_array_append_val (
      choices, ((KlReadingChoice){ label, entry, .is_likely = may_be_likely && n_likely < MOST_LIKELY }));
  return &g_array_index (choices, KlReadingChoice, choices->len - 1);
}

/* A learner who is naming the phrase changes nothing in the reading, and is only right or wrong. */
static char *
dup_entry (const KlWordProblem *problem, const KlPhrase *phrase, const char *meaning)
{
  if (phrase->state == KL_PHRASE_UNNAMED)
    return kl_word_problem_is_right (problem, phrase, meaning)
               ? kl_told_dup_entry (KL_TOLD_NAMED, phrase->passage.start, "1")
               : NULL;
  if (phrase->kind == KL_PHRASE_ASKING)
    return kl_told_dup_entry (KL_TOLD_ASK, problem->step->number, meaning);
  return kl_told_dup_entry (phrase->kind == KL_PHRASE_QUANTITY ? KL_TOLD_ROLE : KL_TOLD_PHRASE,
                            phrase->passage.start, meaning);
}

static const char *
get_label (const KlWordProblem *problem, int quantity)
{
  return kl_solvable_get_label (problem->solvable, NULL, quantity);
}

/* A trip is offered one stage more than it has. */
static gboolean
is_far_stage (const KlWordProblem *problem, int quantity)
{
  const KlGivens *givens = &problem->step->givens;
  int n_stages = 1;

  if (problem->solvable->model != &kl_trip_model)
    return FALSE;
  for (const KlProposed *given = givens->of; given < givens->of + givens->count; given++)
    n_stages = MAX (n_stages, kl_stage_find (MAX (kl_model_find_quantity (&kl_trip_model, given->name), 0)));
  return kl_stage_find (quantity) > n_stages + 1;
}

static char *
dup_role_label (const KlWordProblem *problem, KlRole role)
{
  const KlModel *model = problem->solvable->model;
  const char *label = get_label (problem, role.quantity);
  KlProblem stated;

  if (role.form == KL_ROLE_WEIGHT)
    /* Translators: %s is the label of a force, and the text gives a mass. */
    return g_strdup_printf (_ ("%s, from its weight"), label);
  if (!kl_mask_has (model->directions.along, role.quantity))
    /* Translators: %s is a label such as "Acceleration". */
    return role.form == KL_ROLE_NEGATIVE ? g_strdup_printf (_ ("%s, negative"), label) : g_strdup (label);
  kl_word_problem_state (problem, &stated);

  KlValues values = { 0 };
  for (const KlGiven *given = stated.givens; given < stated.givens + stated.n_givens; given++)
    kl_values_set (&values, given->quantity, given->value);
  if (model->directions.is_floor_or_lift && (values.known & model->directions.slope) == 0)
    kl_values_set (&values, kl_mask_first (model->directions.slope), 0);
  /* Translators: a label such as "Start velocity", and a way such as "upward". */
  return g_strdup_printf (
      C_ ("label, way", "%s, %s"), label,
      kl_model_get_way (model, &values,
                        (role.form == KL_ROLE_NEGATIVE) != (stated.positive == KL_AXIS_DOWN) ? KL_AXIS_DOWN
                                                                                             : KL_AXIS_UP));
}

static gboolean
is_among (const char *meanings, const char *meaning)
{
  g_auto (GStrv) list = g_strsplit_set (meanings, "|,", -1);

  return g_strv_contains ((const char *const *) list, meaning);
}

/* A learner names only the quantity, since the sign depends on an axis that is theirs to choose. */
static void
add_roles (const KlWordProblem *problem, const KlPhrase *phrase, GArray *choices)
{
  const KlReaderQuestion *question = &problem->step->question;
  const char *rivals = question->passage.start == phrase->passage.start ? question->rivals : NULL;
  gboolean is_unnamed = phrase->state == KL_PHRASE_UNNAMED;
  g_autoptr (GArray) roles = kl_roles_list (problem->solvable, phrase->mention);

  for (guint i = 0; i < roles->len; i++)
    {
      KlRole role = g_array_index (roles, KlRole, i);
      g_autofree char *meaning = kl_role_dup_meaning (role, problem->solvable->model);
      const KlProposed *taken =
          kl_givens_find (&problem->step->givens, problem->solvable->model->quantities[role.quantity].name);

      if (is_far_stage (problem, role.quantity) || (is_unnamed && role.form == KL_ROLE_NEGATIVE))
        continue;
      add (choices,
           is_unnamed ? g_strdup (get_label (problem, role.quantity)) : dup_role_label (problem, role),
           dup_entry (problem, phrase, meaning),
           rivals != NULL ? is_among (rivals, meaning)
                          : is_unnamed || (taken == NULL && role.quantity != problem->step->asked))
          ->is_current = phrase->state == KL_PHRASE_IN_USE && kl_mask_has (phrase->quantities, role.quantity)
                         && (role.form == KL_ROLE_NEGATIVE) == (taken->value[0] == '-');
    }
}

/* "Start velocity = 0 m/s" for "v0=0", or the label of a kind of motion; NULL for anything else. */
static char *
dup_value_label (const KlWordProblem *problem, const char *name, const char *value)
{
  const KlModel *model = problem->solvable->model;
  KlProblem stated;

  kl_problem_init (&stated, model);
  if (!kl_problem_read_given (&stated, name, value, NULL, NULL))
    return NULL;
  if (stated.choice != KL_NO_CHOICE)
    return g_strdup (_ (model->regimes[stated.choice].choice_label));
  if (stated.n_givens == 0
      || kl_mask_has (problem->solvable->hidden | kl_solvable_get_fixed (problem->solvable),
                      stated.givens[0].quantity))
    return NULL;

  g_autofree char *amount = kl_kind_format_short (model->quantities[stated.givens[0].quantity].kind,
                                                  stated.givens[0].value, KL_NOTATION_DEFAULT);
  return g_strconcat (get_label (problem, stated.givens[0].quantity), " = ", amount, NULL);
}

static gboolean
is_for_model (const KlCue *cue, const KlModel *model)
{
  const GPtrArray *set_ups = kl_cues_get (KL_CUE_SET_UP);

  for (guint i = 0; i < set_ups->len; i++)
    if (g_str_equal (((const KlCue *) set_ups->pdata[i])->subject, model->name)
        && kl_cue_holds_in (cue, set_ups->pdata[i]))
      return TRUE;
  return FALSE;
}

/* What the cues can imply in this model, each once, as "v0=0". */
static GPtrArray *
list_unwritten (const KlModel *model)
{
  const GPtrArray *cues = kl_cues_get (KL_CUE_IMPLY);
  GPtrArray *entries = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < cues->len; i++)
    {
      const KlCue *cue = cues->pdata[i];
      g_autofree char *entry = g_strndup (cue->meaning, strcspn (cue->meaning, ","));

      /* A zero velocity is by far the commonest. */
      int place = entry[0] == 'v' ? 0 : -1;
      if (is_for_model (cue, model) && !g_ptr_array_find_with_equal_func (entries, entry, g_str_equal, NULL))
        g_ptr_array_insert (entries, place, g_steal_pointer (&entry));
    }
  return entries;
}

/* What the step comes to with this given as well. One that is there already, or is asked for, clashes. */
static KlOutcome
try_given (const KlWordProblem *problem, const char *name, const char *value)
{
  KlProblem stated;

  kl_word_problem_state (problem, &stated);
  if (kl_givens_find (&problem->step->givens, name) != NULL
      || g_str_equal (name, stated.model->quantities[problem->step->asked].name))
    return KL_OUTCOME_CONTRADICTION;
  kl_problem_read_given (&stated, name, value, NULL, NULL);

  g_autoptr (KlAnswer) answer = kl_solve (&stated);
  return answer->inferred == 0 ? answer->outcome : KL_OUTCOME_CONTRADICTION;
}

/* Those with which the step comes to @outcome. */
static void
add_missing (const KlWordProblem *problem, KlOutcome outcome, GArray *choices)
{
  g_autoptr (GPtrArray) entries = list_unwritten (problem->solvable->model);

  for (guint i = 0; i < entries->len; i++)
    {
      g_auto (GStrv) sides = g_strsplit (entries->pdata[i], "=", 2);
      g_autofree char *label = dup_value_label (problem, sides[0], sides[1]);

      if (label != NULL && try_given (problem, sides[0], sides[1]) == outcome)
        add (choices, g_steal_pointer (&label), kl_told_dup_given (problem->step->number, sides[0], sides[1]),
             TRUE);
    }
}

static void
add_implied (const KlWordProblem *problem, const KlPhrase *phrase, GArray *choices)
{
  g_autoptr (GPtrArray) entries = list_unwritten (problem->solvable->model);

  for (guint i = 0; i < entries->len; i++)
    {
      g_auto (GStrv) sides = g_strsplit (entries->pdata[i], "=", 2);
      char *label = dup_value_label (problem, sides[0], sides[1]);
      const KlProposed *given = kl_givens_find (&problem->step->givens, sides[0]);

      if (label != NULL)
        add (choices, label, dup_entry (problem, phrase, entries->pdata[i]), TRUE)->is_current =
            phrase->state == KL_PHRASE_IN_USE && given != NULL && g_str_equal (given->value, sides[1])
            && given->phrase.start == phrase->passage.start;
    }
}

/* Those that follow from the givens are the likely ones. */
static void
add_asks (const KlWordProblem *problem, const KlPhrase *phrase, GArray *choices)
{
  const KlModel *model = problem->solvable->model;
  int quantities[KL_MAX_QUANTITIES + 1];
  KlProblem stated;

  kl_word_problem_state (problem, &stated);
  stated.wanted = 0;

  g_autoptr (KlAnswer) answer = kl_solve_without_explaining (&stated);
  KlMask found =
      answer->solutions->len > 0 ? kl_answer_get_solution (answer, 0)->values.known & ~answer->assumed : 0;
  found &= ~kl_problem_get_given (&stated);
  kl_solvable_list_quantities (problem->solvable, quantities);
  for (const int *q = quantities; *q != KL_NO_QUANTITY; q++)
    if (!kl_mask_has (kl_problem_get_given (&stated), *q) && !is_far_stage (problem, *q))
      add (choices, g_strdup (get_label (problem, *q)),
           dup_entry (problem, phrase, model->quantities[*q].name), found == 0 || kl_mask_has (found, *q))
          ->is_current = phrase->state == KL_PHRASE_IN_USE && *q == problem->step->asked;
}

/* A learner must find a right choice among the few that are on show. */
static void
bring_right_one_forward (GArray *choices)
{
  KlReadingChoice *right = NULL, *last_likely = NULL;

  for (guint i = 0; i < choices->len; i++)
    {
      KlReadingChoice *choice = &g_array_index (choices, KlReadingChoice, i);

      if (choice->is_likely && choice->entry != NULL)
        return;
      right = right == NULL && choice->entry != NULL ? choice : right;
      last_likely = choice->is_likely ? choice : last_likely;
    }
  if (right == NULL || last_likely == NULL)
    return;
  last_likely->is_likely = FALSE;
  right->is_likely = TRUE;
}

GArray *
kl_word_problem_list_meanings (const KlWordProblem *problem, const KlPhrase *phrase)
{
  GArray *choices = new_choices ();

  if (problem->solvable != NULL && phrase->kind != KL_PHRASE_UNCOVERED)
    (phrase->kind == KL_PHRASE_QUANTITY   ? add_roles
     : phrase->kind == KL_PHRASE_IMPLYING ? add_implied
                                          : add_asks) (problem, phrase, choices);
  bring_right_one_forward (choices);
  if (phrase->kind == KL_PHRASE_ASKING)
    return choices;

  KlReadingChoice *aside = add (choices,
                                g_strdup (phrase->kind == KL_PHRASE_UNCOVERED  ? _ ("It makes no difference")
                                          : phrase->state == KL_PHRASE_UNNAMED ? _ ("Not needed")
                                                                               : _ ("Set aside")),
                                dup_entry (problem, phrase, KL_ASIDE), FALSE);
  aside->is_likely = problem->step->question.rivals == NULL;
  aside->is_current =
      phrase->state == KL_PHRASE_IDLE && phrase->mention != NULL && kl_mention_is_aside (phrase->mention);
  return choices;
}

static gboolean
has_role_for_all (const KlProblemReading *reading, const KlSolvable *solvable)
{
  for (guint i = 0; i < reading->mentions->len; i++)
    {
      const KlMention *mention = kl_problem_reading_get_mention (reading, i);
      g_autoptr (GArray) roles = kl_roles_list (solvable, mention);

      if (roles->len == 0 && !kl_mention_is_aside (mention) && mention->role == NULL)
        return FALSE;
    }
  return TRUE;
}

GArray *
kl_word_problem_list_set_ups (const KlWordProblem *problem)
{
  GArray *choices = new_choices ();

  if (problem->reading->mentions->len > 0)
    add (choices, g_strdup (_ ("A conversion")), kl_told_dup_entry (KL_TOLD_SET_UP, 0, KL_CONVERSION),
         problem->reading->mentions->len == 1);
  for (const KlLesson *const *lesson = kl_lessons_get_all (); *lesson != NULL; lesson++)
    for (int i = 0; i < (*lesson)->n_solvables; i++)
      {
        const KlSolvable *solvable = &(*lesson)->solvables[i];
        KlReadingChoice *choice = add (choices, g_strdup (kl_solvable_get_title (solvable)),
                                       kl_told_dup_entry (KL_TOLD_SET_UP, 0, kl_solvable_get_name (solvable)),
                                       solvable->name == NULL && solvable->model->n_formulas == 0
                                           && has_role_for_all (problem->reading, solvable));

        choice->heading = i == 0 ? _ ((*lesson)->title) : NULL;
        choice->is_current = solvable == problem->solvable;
      }
  return choices;
}

/* Two meanings of the words may differ in what they ask for. Two solutions of one are left to the form. */
static void
add_rival_asks (const KlWordProblem *problem, GArray *choices)
{
  g_auto (GStrv) meanings = g_strsplit (problem->step->question.rivals, "|", -1);

  /* A distance differs from a displacement only if the body turns round, which one that brakes does not. */
  if (is_among (problem->step->question.rivals, "distance"))
    {
      g_autofree char *stops = kl_told_dup_given (problem->step->number, "v", "0"),
                      *early = kl_told_dup_given (problem->step->number, "t", "");

      add (choices, g_strdup (_ ("It stops, and stays at rest")), g_strconcat (stops, early, NULL), TRUE);
    }
  for (char **meaning = meanings; meanings[1] != NULL && *meaning != NULL; meaning++)
    {
      KlTarget target = kl_target_read (problem->solvable->model, *meaning);
      if (target.quantity == KL_NO_QUANTITY || strchr (*meaning, '?') != NULL)
        continue;

      const char *label = get_label (problem, target.quantity);
      add (choices,
           /* Translators: %s is a label such as "Greatest height". */
           target.origin != KL_NO_QUANTITY ? g_strdup_printf (_ ("%s, from the start"), label)
           : target.is_size                ? g_strdup_printf (_ ("%s, its size"), label)
                                           : g_strdup (label),
           kl_told_dup_entry (KL_TOLD_ASK, problem->step->number, *meaning), TRUE);
    }
}

GArray *
kl_word_problem_list_answers (const KlWordProblem *problem)
{
  const KlReaderQuestion *question = &problem->step->question;
  const KlPhrase *unnamed = kl_word_problem_find_unnamed (problem);

  if (unnamed != NULL)
    return kl_word_problem_list_meanings (problem, unnamed);
  if (question->kind == KL_QUESTION_SET_UP)
    return kl_word_problem_list_set_ups (problem);
  if (question->kind == KL_QUESTION_ROLE)
    return kl_word_problem_list_meanings (problem,
                                          kl_word_problem_find_phrase (problem, question->passage.start));
  if (question->kind == KL_QUESTION_ASK || question->kind == KL_QUESTION_PHRASE)
    return kl_word_problem_list_meanings (
        problem, &(KlPhrase){ question->kind == KL_QUESTION_ASK ? KL_PHRASE_ASKING : KL_PHRASE_UNCOVERED,
                              KL_PHRASE_IN_DOUBT, question->passage });

  GArray *choices = new_choices ();
  if (question->kind == KL_QUESTION_SPLIT)
    add_rival_asks (problem, choices);
  else if (question->kind == KL_QUESTION_MISSING && !problem->step->is_solved)
    {
      add_missing (problem, KL_OUTCOME_SOLVED, choices);
      if (choices->len == 0)
        add_missing (problem, KL_OUTCOME_NEEDS_MORE, choices);
    }
  if (question->kind == KL_QUESTION_MISSING || (question->kind == KL_QUESTION_SPLIT && choices->len < 2))
    add (choices,
         g_strdup (question->kind == KL_QUESTION_SPLIT ? _ ("Show every solution") : _ ("Nothing else")),
         kl_told_dup_entry (KL_TOLD_WHOLE, problem->step->number, "1"), FALSE)
        ->is_likely = TRUE;
  return choices;
}
