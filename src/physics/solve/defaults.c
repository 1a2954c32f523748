/* Defaults are tried in order. None may stand in for something that is asked for or already fixed. */
#include "physics/solve/system.h"

void
kl_system_assume (const KlSystem *system, KlPremises *premises, KlMask dropped)
{
  const KlModel *model = system->model;
  const KlRegime *regime = premises->regime;
  guint own_tags = regime != NULL ? regime->tags : 0;
  guint judging_tags = regime != NULL && regime->borrows_defaults ? model->regimes[0].tags : own_tags;
  gboolean is_stale = TRUE;
  KlMask fixed = 0;

  premises->tags = judging_tags;
  for (int i = 0; i < model->n_defaults; i++)
    {
      const KlDefault *fallback = &model->defaults[i];

      if (kl_mask_has (system->wanted | dropped | premises->values.known | premises->assumed,
                       fallback->quantity)
          || fallback->is_origin)
        continue;
      if (is_stale)
        fixed = kl_system_get_fixed (system, premises);

      is_stale = !kl_mask_has (fixed, fallback->quantity) && (fallback->needs_fixed & ~fixed) == 0
                 && (fallback->unless_fixed & fixed) == 0;
      if (!is_stale)
        continue;
      if (fallback->tag != 0)
        premises->tags |= fallback->tag;
      else if (system->gravity > 0 && fallback->quantity == kl_model_find_quantity (model, "g"))
        kl_values_set (&premises->values, fallback->quantity, system->gravity);
      else
        kl_values_set (&premises->values, fallback->quantity, fallback->value);
      premises->assumed |= KL_BIT (fallback->quantity);
    }
  premises->tags = (premises->tags & ~judging_tags) | own_tags;
}
