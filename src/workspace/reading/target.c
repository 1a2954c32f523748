#include "workspace/reading/target.h"

#define SIZE_OF "abs("

static int
read_name (const KlModel *model, const char **at)
{
  g_autofree char *name = g_strndup (*at, strcspn (*at, "+-*/),"));

  *at += strlen (name);
  return kl_model_find_quantity (model, name);
}

KlTarget
kl_target_read (const KlModel *model, const char *meaning)
{
  KlTarget target = { .origin = KL_NO_QUANTITY, .is_size = g_str_has_prefix (meaning, SIZE_OF) };
  const char *at = meaning + (target.is_size ? strlen (SIZE_OF) : 0);

  target.quantity = read_name (model, &at);
  if (*at++ == '-')
    target.origin = read_name (model, &at);
  return target;
}
