#include "workspace/reading/roles.h"

#include "physics/models/models.h"

void
kl_solvable_list_quantities (const KlSolvable *solvable, int quantities[KL_MAX_QUANTITIES + 1])
{
  KlMask listed = solvable->hidden | kl_solvable_get_fixed (solvable);
  int count = 0;

  for (const int *row = solvable->rows; *row != KL_NO_QUANTITY; row++)
    {
      quantities[count++] = *row;
      listed |= KL_BIT (*row);
    }
  for (int q = 0; q < solvable->model->n_quantities; q++)
    if (!kl_mask_has (listed, q))
      quantities[count++] = q;
  quantities[count] = KL_NO_QUANTITY;
}

/* A book gives the size of these, and leaves their sign to the words. */
static gboolean
is_signed_by_words (const KlModel *model, int quantity)
{
  KlKind kind = model->quantities[quantity].kind;

  return kind == KL_KIND_ACCELERATION || kl_mask_has (model->directions.along, quantity)
         || (kind == KL_KIND_ANGLE && !kl_mask_has (model->directions.slope, quantity))
         || (kind == KL_KIND_SPEED && model == &kl_chase_model);
}

GArray *
kl_roles_list (const KlSolvable *solvable, const KlMention *mention)
{
  const KlModel *model = solvable->model;
  GArray *roles = g_array_new (FALSE, FALSE, sizeof (KlRole));
  gboolean is_load =
      g_str_equal (mention->kind, "mass") && kl_model_find_quantity (model, "k") != KL_NO_QUANTITY;
  int quantities[KL_MAX_QUANTITIES + 1];
  KlProblem problem;

  kl_problem_init (&problem, model);
  kl_solvable_list_quantities (solvable, quantities);
  for (const int *q = quantities; *q != KL_NO_QUANTITY && !isnan (mention->si); q++)
    {
      if (is_load && g_str_equal (model->quantities[*q].name, "F"))
        g_array_append_val (roles, ((KlRole){ *q, KL_ROLE_WEIGHT }));
      if (!kl_dimension_equal (mention->dimension, kl_kind_get_dimension (model->quantities[*q].kind)))
        continue;
      if (kl_problem_put_given (&problem, *q, mention->si))
        g_array_append_val (roles, ((KlRole){ *q, KL_ROLE_AS_WRITTEN }));
      if (mention->si != 0 && is_signed_by_words (model, *q)
          && kl_problem_put_given (&problem, *q, -mention->si))
        g_array_append_val (roles, ((KlRole){ *q, KL_ROLE_NEGATIVE }));
    }
  return roles;
}

char *
kl_role_dup_meaning (KlRole role, const KlModel *model)
{
  static const char *const patterns[] = {
    [KL_ROLE_AS_WRITTEN] = "=@", [KL_ROLE_NEGATIVE] = "=-@", [KL_ROLE_WEIGHT] = "=@*g"
  };

  return g_strconcat (model->quantities[role.quantity].name, patterns[role.form], NULL);
}
