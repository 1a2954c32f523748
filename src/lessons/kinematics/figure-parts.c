#include "lessons/kinematics/figure-parts.h"

#define ARROW 46.0

gboolean
kl_figure_draw_rate (const KlFrame *frame, KlCanvas *canvas, const char *name, KlPoint centre,
                     KlPoint forward, KlPoint side)
{
  const KlStatedProblem *problem = frame->problem;
  int quantity = kl_model_find_quantity (problem->model, name);
  double value = kl_values_get_or (&problem->givens, quantity, 0);

  if (value != 0)
    kl_draw_arrow (canvas, kl_point_move (centre, forward, -copysign (ARROW / 2, value)),
                   kl_point_move (centre, forward, copysign (ARROW / 2, value)),
                   (KlPen){ problem->model->quantities[quantity].kind == KL_KIND_SPEED ? KL_INK_VELOCITY
                                                                                       : KL_INK_ACCELERATION,
                            3 });
  return kl_draw_stated (frame, canvas, name,
                         (KlLabel){ kl_point_move (centre, side, value != 0 ? 7 : -7), side });
}

KlPoint
kl_figure_draw_column (const KlFrame *frame, KlCanvas *canvas, const char *names, KlPoint at, KlPoint way,
                       KlPoint side)
{
  g_auto (GStrv) each = g_strsplit (names, " ", -1);

  for (char **name = each; *name != NULL; name++)
    if (kl_draw_stated (frame, canvas, *name, (KlLabel){ at, side }))
      at = kl_point_move (at, way, FIGURE_LINE);
  return at;
}

KlPoint
kl_figure_draw_body (const KlFrame *frame, KlCanvas *canvas, int body, double x, double fade)
{
  KlBodyPose pose = kl_kinematics_get_pose (frame, canvas, body, x);
  KlBodyFigure figure = kl_kinematics_get_figure (frame->params, body);

  pose.fade = fade;
  pose.travelled = 0;
  kl_draw_body_figure (canvas, figure, pose);
  return kl_point_move (pose.at, KL_ABOVE, kl_body_figure_fit (figure, pose.size).y + 18);
}

void
kl_figure_draw_axis (KlCanvas *canvas)
{
  KlRect area = canvas->camera.area;

  kl_draw_positive_direction (canvas, kl_point (area.right - 66, area.bottom - 22), KL_RIGHT);
}
