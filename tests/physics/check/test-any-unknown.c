/* Whatever is given and whatever is asked, the right answer passes and its negative does not. */
#include <math.h>

#include "physics/check/check.h"
#include "support/states.h"

#define N_DRAWS 40

static KlCheck *
answer (const KlAnswerKey *key, double si)
{
  g_autofree char *text = g_strdup_printf ("%.3e", kl_unit_from_si (&key->unit, si));

  return kl_check_new (key, text, KL_USUAL_TOLERANCE, NULL);
}

/* Such as a third force that the problem never speaks of. */
static KlMask
get_unnamed (const KlAnswer *solved)
{
  const KlModel *model = solved->problem.model;
  KlMask unnamed = 0;

  for (const KlDefault *row = model->defaults; row < model->defaults + model->n_defaults; row++)
    unnamed |= row->role == KL_DEFAULT_ORIGIN && row->freed_by != 0 ? KL_BIT (row->quantity) : 0;
  return unnamed & solved->premises.known & ~kl_problem_get_given (&solved->problem);
}

/* FALSE where the givens that were drawn do not settle the quantity. */
static gboolean
try_problem (const KlTestFamily *family, GRand *random)
{
  const KlModel *model = family->model;
  double inputs[KL_TEST_MAX_INPUTS], state[KL_MAX_QUANTITIES];
  int asked = g_rand_int_range (random, 0, model->n_quantities);
  KlProblem problem;

  for (int i = 0; i < family->n_inputs; i++)
    inputs[i] = g_rand_double_range (random, family->spans[i].low, family->spans[i].high);
  family->forward (inputs, state);
  if (kl_mask_has (family->left_out, asked))
    return FALSE;

  kl_problem_init (&problem, model);
  if (family->choice != NULL)
    g_assert_true (kl_problem_read_given (&problem, model->choice_name, family->choice, NULL, NULL));
  while (problem.n_givens < family->n_inputs)
    {
      int q = g_rand_int_range (random, 0, model->n_quantities);

      if (!kl_mask_has (family->left_out | KL_BIT (asked), q)
          && !kl_problem_put_given (&problem, q, state[q]))
        return FALSE;
    }

  /* A default, or an extra that is left out, would make it another problem than the one drawn. */
  problem.wanted = KL_BIT (asked);
  g_autoptr (KlAnswer) solved = kl_solve (&problem);
  if (solved->outcome != KL_OUTCOME_SOLVED
      || ((solved->assumed | kl_problem_get_absent (&problem) | get_unnamed (solved)) & ~family->left_out)
             != 0)
    return FALSE;

  g_autoptr (KlAnswerKey) key = kl_answer_key_new (&problem, asked, (KlWording){ KL_NOTATION_DEFAULT }, NULL);
  g_autoptr (KlCheck) right = answer (key, state[asked]), negative = answer (key, -state[asked]);
  g_assert_cmpint (right->verdict, ==, KL_VERDICT_CORRECT);
  if (key->sign_rule == KL_SIGN_FREE || (key->sign_rule == KL_SIGN_OPTIONAL && state[asked] < 0))
    g_assert_cmpint (negative->verdict, ==, KL_VERDICT_CORRECT);
  else if (key->n_solutions == 1 && state[asked] != 0)
    g_assert_true ((negative->mistakes & KL_SLIP_BIT (KL_SLIP_SIGN)) != 0);
  return TRUE;
}

static void
test_family (gconstpointer family)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1638);
  int n_tried = 0;

  for (int i = 0; i < N_DRAWS || (n_tried < 3 && i < 5 * N_DRAWS); i++)
    n_tried += try_problem (family, random);
  g_assert_cmpint (n_tried, >=, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const KlTestFamily *family = kl_test_families; family->name != NULL; family++)
    {
      g_autofree char *path = g_strconcat ("/any-unknown/", family->name, NULL);

      g_test_add_data_func (path, family, test_family);
    }
  return g_test_run ();
}
