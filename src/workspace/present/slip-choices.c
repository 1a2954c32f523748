#include "workspace/present/slip-choices.h"

#include <glib/gi18n-lib.h>

#include "physics/check/check.h"
#include "physics/error.h"
#include "workspace/present/rehearsal.h"
#include "workspace/present/telling-slips.h"

#define N_CHOICES 4
#define FIGURES 3
/* As a share of the larger. Closer values would be told apart only by a calculator. */
#define LEAST_GAP 0.04
/* Nobody would pick a value that is more than this many times too large or too small. */
#define FARTHEST 200

typedef struct
{
  double value;
  const KlMistake *mistake; /* NULL for the right value, and for one that fills in */
} Choice;

typedef struct
{
  const KlAnswerKey *key;
  KlKind kind;
  KlNotation notation;
  double right;
  Choice of[N_CHOICES];
  int count;
} Choices;

static gboolean
is_near (double a, double b)
{
  return fabs (a - b) <= LEAST_GAP * fmax (fabs (a), fabs (b)) + 1e-12;
}

static void
offer (Choices *choices, double value, const KlMistake *mistake)
{
  double ratio = choices->right != 0 && value != 0 ? fabs (value / choices->right) : 1;

  if (choices->count == N_CHOICES || !isfinite (value) || ratio > FARTHEST || ratio * FARTHEST < 1)
    return;
  for (int i = 0; i < choices->count; i++)
    if (is_near (value, choices->of[i].value))
      return;
  for (guint i = 0; i < choices->key->right->len; i++)
    if (is_near (value, g_array_index (choices->key->right, double, i)))
      return;

  /* The checker also knows which signs are free, and which later times fit too. */
  g_autofree char *text = kl_kind_format (choices->kind, value, choices->notation);
  g_autoptr (KlCheck) check = kl_check_new (choices->key, text, KL_USUAL_TOLERANCE, NULL);
  if (check != NULL && check->verdict == KL_VERDICT_WRONG)
    choices->of[choices->count++] = (Choice){ value, mistake };
}

/* One value of each slip at most. */
static void
offer_slips (Choices *choices, const GArray *slips)
{
  KlSlipSet used = 0;

  for (guint i = 0; i < slips->len; i++)
    {
      const KlWrongValue *wrong = &g_array_index (slips, KlWrongValue, i);
      int before = choices->count;

      if (!(used & KL_SLIP_BIT (wrong->mistake.slip)))
        offer (choices, wrong->value, &wrong->mistake);
      used |= choices->count > before ? KL_SLIP_BIT (wrong->mistake.slip) : 0;
    }
}

static int
compare_values (const void *a, const void *b)
{
  return (((const Choice *) a)->value > ((const Choice *) b)->value)
         - (((const Choice *) a)->value < ((const Choice *) b)->value);
}

static gboolean
write_choices (KlDeck *deck, int index, const Choices *choices, const char *label, GError **error)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) reason = g_string_new (NULL);
  /* Translators: %s is the name of a quantity, such as "Final velocity". */
  g_autofree char *question = g_strdup_printf (_ ("%s: which value is right?"), label);
  KlSlideEdit edits[KL_MAX_CHOICES + 4] = { 0 }, *edit = edits;

  for (int i = 0; i < KL_MAX_CHOICES; i++)
    {
      g_ptr_array_add (texts, i < choices->count
                                  ? kl_kind_format (choices->kind, choices->of[i].value, choices->notation)
                                  : g_strdup (""));
      *edit++ = (KlSlideEdit){ kl_choice_get_key (i), texts->pdata[i] };
    }
  for (int i = 0; i < choices->count; i++)
    if (choices->of[i].value == choices->right)
      *edit++ = (KlSlideEdit){ "Right", kl_choice_get_letter (i) };
    else if (choices->of[i].mistake != NULL)
      {
        g_autofree char *slip = kl_mistake_dup_reason (*choices->of[i].mistake);

        g_string_append_printf (reason, "%s%s: %s", reason->len > 0 ? "\n" : "", kl_choice_get_letter (i),
                                slip);
      }
  *edit++ = (KlSlideEdit){ "Reason", reason->str };
  if (kl_deck_get_slide (deck, index)->question[0] == '\0')
    *edit = (KlSlideEdit){ "Question", question };
  return kl_deck_edit_slide (deck, index, edits, error);
}

gboolean
kl_deck_make_choices (KlDeck *deck, int index, KlSlidePreferences preferences, GError **error)
{
  const KlDeckSlide *slide = kl_deck_get_slide (deck, index);
  g_autoptr (KlRehearsal) rehearsal = kl_rehearsal_new (slide, slide->saved, preferences);
  const KlProblemForm *form = rehearsal->form;
  const KlSolution *solution = form != NULL ? kl_problem_form_get_solution (form) : NULL;
  int unknown = solution != NULL ? kl_problem_form_choose_unknown (form) : KL_NO_QUANTITY;

  if (unknown == KL_NO_QUANTITY || !kl_values_know (&solution->values, unknown))
    return kl_fail (error, KL_ERROR_IMPOSSIBLE,
                    _ ("This slide has no problem with a number for its answer. Type one in Solve, and "
                       "update the slide."));

  g_autoptr (KlAnswerKey) key =
      kl_answer_key_new (&form->answer->problem, unknown, kl_problem_form_get_wording (form), error);
  if (key == NULL)
    return FALSE;

  g_autoptr (GArray) slips = kl_telling_slips_new (key, solution);
  double right = solution->values.of[unknown].value;
  Choices choices = { key,
                      form->solvable->model->quantities[unknown].kind,
                      { preferences.notation.system, FIGURES },
                      right,
                      { { right } },
                      1 };
  if (key->outcome == KL_OUTCOME_SOLVED)
    {
      /* Where slips are few, values that cannot be ruled out at a glance. */
      static const double factors[] = { 0.5, 2, 1.5, 0.75 };

      offer_slips (&choices, slips);
      for (guint i = 0; i < G_N_ELEMENTS (factors); i++)
        offer (&choices, factors[i] * right, NULL);
    }
  if (choices.count < 2)
    return kl_fail (error, KL_ERROR_IMPOSSIBLE, _ ("No common slip changes the answer to this problem."));
  qsort (choices.of, choices.count, sizeof (Choice), compare_values);
  return write_choices (deck, index, &choices, kl_problem_form_get_label (form, unknown), error);
}
