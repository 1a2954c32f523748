#include "workspace/diagram/snapping.h"

#define REACH (9 * KL_DEGREE)
#define LENGTH_REACH 0.07
#define MAX_GUIDES (12 + 2 * KL_MAX_BODY_FORCES)

typedef struct
{
  double of[MAX_GUIDES];
  int count;
} Guides;

/* Each line is a guide both ways, so that the snapping does not tell which way a force points. */
static Guides
list_guides (const KlDiagramBody *body, KlArrowKind kind)
{
  Guides guides = { 0 };

  for (int i = 0; i < 4; i++)
    {
      guides.of[guides.count++] = i * G_PI_2;
      guides.of[guides.count++] = i * G_PI_2 + kl_diagram_body_get_line (body);
    }
  for (int i = 0; i < body->forces.n_forces; i++)
    for (int turn = 0; turn < 2 && kind > KL_ARROW_FRICTION && !body->rules[i].is_estimated; turn++)
      guides.of[guides.count++] = body->forces.forces[i].direction + turn * G_PI;
  return guides;
}

static double
find_nearest (const Guides *guides, double direction)
{
  double nearest = guides->of[0];

  for (int i = 1; i < guides->count; i++)
    if (kl_angle_between (guides->of[i], direction) < kl_angle_between (nearest, direction))
      nearest = guides->of[i];
  return nearest;
}

double
kl_snap_direction (const KlDiagramBody *body, KlArrowKind kind, double direction)
{
  Guides guides = list_guides (body, kind);
  double nearest = find_nearest (&guides, direction);

  return kl_angle_between (nearest, direction) <= REACH ? nearest : round (direction / KL_DEGREE) * KL_DEGREE;
}

double
kl_snap_next_direction (const KlDiagramBody *body, KlArrowKind kind, double direction, int way)
{
  Guides guides = list_guides (body, kind);
  double least = 2 * G_PI;

  for (int i = 0; i < 4; i++)
    {
      double diagonal = G_PI_4 + i * G_PI_2;

      if (kl_angle_between (find_nearest (&guides, diagonal), diagonal) > 40 * KL_DEGREE)
        guides.of[guides.count++] = diagonal;
    }
  for (int i = 0; i < guides.count; i++)
    {
      double turn = remainder (way * (guides.of[i] - direction) - G_PI, 2 * G_PI) + G_PI;

      if (turn > 1e-4)
        least = fmin (least, turn);
    }
  return direction + way * least;
}

double
kl_snap_find_vacant (const KlDiagramBody *body, const KlArrows *arrows)
{
  Guides guides = list_guides (body, KL_ARROW_APPLIED);
  double best = 0, widest = -1;

  for (int degrees = 0; degrees < 360; degrees += 5)
    {
      double direction = degrees * KL_DEGREE,
             gap = kl_angle_between (find_nearest (&guides, direction), direction);

      for (int i = 0; i < arrows->count; i++)
        gap = fmin (gap, kl_angle_between (arrows->of[i].direction, direction) / 2);
      if (gap > widest + 1e-6)
        {
          widest = gap;
          best = direction;
        }
    }
  return best;
}

double
kl_snap_length (const KlArrows *arrows, int index, double length)
{
  if (fabs (length - 1) < LENGTH_REACH)
    return 1;
  for (int i = 0; i < arrows->count; i++)
    if (i != index && fabs (arrows->of[i].length - length) < LENGTH_REACH)
      return arrows->of[i].length;
  return CLAMP (round (length * 100) / 100, KL_ARROW_SHORTEST, KL_ARROW_LONGEST);
}
