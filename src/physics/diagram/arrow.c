#include "physics/diagram/arrow.h"

#include <glib/gi18n-lib.h>

static const struct
{
  const char *name, *title;
} kinds[KL_N_ARROW_KINDS] = {
  [KL_ARROW_WEIGHT] = { "weight", N_ ("Weight") },
  [KL_ARROW_NORMAL] = { "normal", N_ ("Normal force") },
  [KL_ARROW_FRICTION] = { "friction", N_ ("Friction") },
  [KL_ARROW_TENSION] = { "tension", N_ ("Tension") },
  [KL_ARROW_APPLIED] = { "applied", N_ ("Push or pull") },
  [KL_ARROW_SPRING] = { "spring", N_ ("Spring force") },
  [KL_ARROW_DRAG] = { "drag", N_ ("Air resistance") },
  [KL_ARROW_COMPONENT] = { "component", N_ ("Component of a force") },
  [KL_ARROW_MOTION] = { "motion", N_ ("Force of its motion") },
  [KL_ARROW_MA] = { "ma", N_ ("Mass times acceleration") },
  [KL_ARROW_EXERTED] = { "exerted", N_ ("Its force on something else") },
};

const char *
kl_arrow_kind_get_name (KlArrowKind kind)
{
  return kinds[kind].name;
}

const char *
kl_arrow_kind_get_title (KlArrowKind kind)
{
  return _ (kinds[kind].title);
}

gboolean
kl_arrow_kind_find (const char *name, KlArrowKind *kind)
{
  for (*kind = 0; *kind < KL_N_ARROW_KINDS; (*kind)++)
    if (g_str_equal (name, kinds[*kind].name))
      return TRUE;
  return FALSE;
}
