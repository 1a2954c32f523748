/* What a quantity of the text could stand for in a set-up, going by its dimension alone. */
#pragma once

#include "lessons/solvable.h"
#include "workspace/reading/mentions.h"

typedef enum
{
  KL_ROLE_AS_WRITTEN,
  KL_ROLE_NEGATIVE,
  KL_ROLE_WEIGHT, /* the text gives a mass, whose weight is the force */
} KlRoleForm;

typedef struct
{
  int quantity;
  KlRoleForm form;
} KlRole;

/* The quantities that have a field, with those that the set-up shows first before the others. It ends with
 * KL_NO_QUANTITY. */
void kl_solvable_list_quantities (const KlSolvable *solvable, int quantities[KL_MAX_QUANTITIES + 1]);
/* An array of KlRole, in that order. */
GArray *kl_roles_list (const KlSolvable *solvable, const KlMention *mention);
/* "a=-@", as in the cues. */
char *kl_role_dup_meaning (KlRole role, const KlModel *model);
