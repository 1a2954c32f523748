#include "physics/models/models.h"

static const KlModel *const models[] = {
  &kl_kinematics_model, &kl_free_fall_model,
  &kl_chase_model,      &kl_varying_model,
  &kl_trip_model,       &kl_projectile_model,
  &kl_best_angle_model, &kl_drag_model,
  &kl_incline_model,    &kl_pulley_model,
  &kl_blocks_model,     &kl_stack_model,
  &kl_grip_model,       &kl_spring_launch_model,
  &kl_forces_model,     &kl_spring_model,
  &kl_bungee_model,     &kl_pendulum_model,
  &kl_wire_model,       &kl_sag_model,
  &kl_two_ropes_model,  NULL,
};

const KlModel *const *
kl_models_get_all (void)
{
  return models;
}

const KlModel *
kl_models_find (const char *name)
{
  const KlModel *const *model = models;

  while (*model != NULL && g_ascii_strcasecmp ((*model)->name, name) != 0)
    model++;
  return *model;
}
