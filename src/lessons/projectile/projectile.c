/* Throws: one, many at once, at a target, over a wall or a slope, beside a second body, and through the air.
 */
#include "lessons/projectile/views.h"
#include "physics/error.h"
#include "physics/systems/projectile/shot-motion.h"

static const KlLayer layers[] = {
  [LAYER_VELOCITY] = { N_ ("Velocity"), FALSE },
  [LAYER_COMPONENTS] = { N_ ("Components"), FALSE },
  [LAYER_ACCELERATION] = { N_ ("Acceleration"), FALSE },
  [LAYER_FORCES] = { N_ ("Forces"), FALSE },
  [LAYER_TRAIL] = { N_ ("Trails"), TRUE },
  [LAYER_MARKERS] = { N_ ("Equal-time markers"), TRUE },
  [LAYER_MEASURES] = { N_ ("Top and range"), TRUE },
};

static gboolean
simulate (const KlParams *params, const KlRunOptions *options, KlMotion *motion, GError **error)
{
  KlShot shot = kl_projectile_get_full_shot (params);

  if (params->value[CD] > 0 && !kl_params_was_typed (params, DIAMETER))
    return kl_fail (error, KL_ERROR_RANGE,
                    _ ("A drag coefficient needs a size to act on. Give the diameter too."));
  if (kl_params_was_typed (params, WALL_X) != kl_params_was_typed (params, WALL_HEIGHT))
    return kl_fail (error, KL_ERROR_RANGE, _ ("A wall needs both wall_x and wall_height."));
  if (!kl_projectile_check_height (&shot, error)
      || !kl_shot_motion_init (motion, &shot, options->has_method ? options->method : KL_METHOD_REFERENCE,
                               error))
    return FALSE;
  if (motion->ends || isfinite (options->until))
    return TRUE;
  kl_motion_clear (motion);
  return kl_fail (error, KL_ERROR_RANGE,
                  shot.g > 0 ? _ ("This run never ends. Say when to stop with --until.")
                             : _ ("With no gravity the shot never lands. Say when to stop with --until."));
}

const KlLesson kl_projectile_lesson = {
  "projectile",
  N_ ("Projectile"),
  KL_TABLE (kl_projectile_params),
  KL_TABLE (layers),
  KL_TABLE (kl_projectile_commands),
  KL_TABLE (kl_projectile_solvables),
  .opens_on_solve = TRUE,
  .opening = 0.6924,
  .adjust = kl_projectile_adjust,
  .build = kl_projectile_build,
  .simulate = simulate,
  .frame = kl_projectile_frame,
  .draw_backdrop = kl_projectile_draw_backdrop,
  .draw = kl_projectile_draw,
  .report = kl_projectile_report,
  .plot = kl_projectile_plot,
  .annotate = kl_projectile_annotate,
  .list_handles = kl_projectile_list_handles,
  .drag = kl_projectile_drag,
};
