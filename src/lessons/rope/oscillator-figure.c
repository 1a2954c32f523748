/* The figures of the spring and bungee problems. */
#include "lessons/rope/oscillator-views.h"
#include "lessons/stated-problem.h"
#include "physics/models/models.h"

#define ARROW 64
#define ROW 30

/* One under another. */
static void
draw_list (const KlFrame *frame, KlCanvas *canvas, const char *const *names, KlLabel label)
{
  for (; *names != NULL; names++)
    label.at.y += kl_draw_stated (frame, canvas, *names, label) ? (label.side.y < 0 ? -26 : 26) : 0;
}

/* A length along the motion, @aside pixels below a level spring or to the right of an upright one, which is
 * to its left where negative. */
static gboolean
draw_length (const KlSpringSketch *sketch, const KlFrame *frame, KlCanvas *canvas, const char *name,
             double from, double to, double aside)
{
  KlPoint across = { sketch->way.y, sketch->way.x },
          side = kl_point_move (kl_point (0, 0), across, copysign (1, aside));
  KlPoint ends[] = { kl_spring_sketch_locate (sketch, from), kl_spring_sketch_locate (sketch, to) };

  if (!kl_draw_stated_length (frame, canvas, name, kl_point_move (ends[0], across, aside),
                              kl_point_move (ends[1], across, aside), side))
    return FALSE;
  for (int i = 0; i < 2; i++)
    kl_draw_line (canvas, kl_point_move (ends[i], side, 16), kl_point_move (ends[i], side, fabs (aside) + 8),
                  (KlPen){ KL_INK_MUTED, 1, KL_DASH_SHORT, 0.25 });
  return TRUE;
}

/* A double arrow along the body's path, @aside pixels above or to the left of it, with how quickly it
 * repeats. */
static void
draw_swing (const KlFrame *frame, KlCanvas *canvas, const KlSpringSketch *sketch, double rest, double reach,
            double aside)
{
  KlPoint side = { -sketch->way.y, -sketch->way.x };
  KlPoint middle = kl_point_move (kl_spring_sketch_get_middle (sketch, rest), side, aside);

  for (int end = -1; end <= 1; end += 2)
    kl_draw_arrow (canvas, middle, kl_point_move (middle, sketch->way, end * 0.7 * reach),
                   (KlPen){ KL_INK_MUTED, 1.3 });
  draw_list (frame, canvas, (const char *const[]){ "period", "frequency", "omega", "v_max", NULL },
             (KlLabel){ kl_point_move (middle, side, 4), side });
}

static void
draw_spring (const KlFrame *frame, KlCanvas *canvas, const KlSpringSketch *sketch)
{
  const KlOscillator *self = frame->model;
  const KlOscillatorDef *def = &self->def;
  gboolean is_level = sketch->scene == KL_ROPE_SCENE_LEVEL;
  double scale = is_level ? canvas->camera.scale.x : canvas->camera.scale.y;
  double rest = self->rest * scale, start = rest + def->position * scale;
  double clear = fmax ((is_level ? sketch->load.size.y : sketch->load.size.x) / 2, 14), aside = clear + 34;
  KlPoint side = is_level ? KL_ABOVE : KL_LEFT, middle = kl_spring_sketch_get_middle (sketch, start);

  if (kl_frame_states (frame, "t") || kl_frame_states (frame, "position")
      || kl_frame_states (frame, "velocity"))
    {
      double end = rest + def->position * scale * cos (self->omega * def->until);

      kl_spring_sketch_draw (sketch, canvas, end, 0.7);
      draw_list (
          frame, canvas, (const char *const[]){ "velocity", "acceleration", "t", NULL },
          (KlLabel){ kl_point_move (kl_spring_sketch_get_middle (sketch, end), side, clear + 6), side });
      draw_length (sketch, frame, canvas, "position", rest, end, aside + (is_level ? 2 * ROW : 5 * ROW));
    }
  else if (def->kind == KL_OSCILLATOR_SWINGS && def->position != 0)
    draw_swing (frame, canvas, sketch, rest, fabs (start - rest), clear + 50);
  kl_spring_sketch_draw (sketch, canvas, start, 0);
  kl_draw_stated (
      frame, canvas, "k",
      (KlLabel){ kl_point_move (kl_point_mix (sketch->anchor, kl_spring_sketch_locate (sketch, start), 0.25),
                                side, sketch->coil_radius + 4),
                 side });
  kl_draw_stated (frame, canvas, "m", (KlLabel){ kl_point_move (middle, side, clear + 6), side });

  /* With no amplitude, a level spring is let go from its stretch. */
  gboolean has_amplitude = def->kind == KL_OSCILLATOR_SWINGS
                           && draw_length (sketch, frame, canvas, "amplitude", rest, start, aside);
  if (!is_level || !has_amplitude)
    draw_length (sketch, frame, canvas, "x", 0, is_level ? start : rest, aside);
  if (def->kind == KL_OSCILLATOR_IS_EASED && is_level)
    {
      KlPoint near = kl_point_move (middle, KL_RIGHT, 16), far = kl_point_move (near, KL_RIGHT, ARROW);

      kl_draw_stated (frame, canvas, "U",
                      (KlLabel){ kl_point_move (kl_point_mix (sketch->anchor, middle, 0.25), KL_BELOW,
                                                sketch->coil_radius + 4),
                                 KL_BELOW });
      kl_draw_arrow (canvas, start < 0 ? far : near, start < 0 ? near : far, (KlPen){ KL_INK_APPLIED, 3.2 });
      kl_draw_stated (frame, canvas, "F",
                      (KlLabel){ kl_point_move (kl_point_mix (near, far, 0.6), KL_ABOVE, 8), KL_ABOVE });
    }
  if (kl_frame_states (frame, "position") || kl_frame_states (frame, "velocity")
      || kl_frame_states (frame, "acceleration"))
    kl_draw_positive_direction (
        canvas, kl_point (canvas->camera.area.right - 70, canvas->camera.area.bottom - 64), sketch->way);
}

/* It is not to scale, so that a short stretch after a long fall can still be marked. */
static void
draw_fall (const KlFrame *frame, KlCanvas *canvas, KlSpringSketch *sketch)
{
  const KlOscillator *self = frame->model;
  gboolean lands = sketch->scene == KL_ROPE_SCENE_LANDING;
  double top = kl_at (canvas, 0, self->def.drop).y,
         bottom = lands ? sketch->anchor.y : kl_at (canvas, 0, -self->most).y;
  double share = self->def.drop > 0 ? CLAMP (self->most / (self->most + self->def.drop), 0.35, 0.65) : 1;
  double stretch = (bottom - top) * share / (lands ? 1 + 0.6 * share : 1),
         drop = stretch * (1 - share) / share;
  double clear = fmax (sketch->load.size.x / 2, 20) + 8, aside = clear + 22;

  sketch->origin.y = top + drop;
  kl_spring_sketch_draw (sketch, canvas, stretch, 0.7);
  kl_spring_sketch_draw (sketch, canvas, -drop, 0);

  KlPoint start = kl_spring_sketch_get_middle (sketch, -drop),
          end = kl_spring_sketch_get_middle (sketch, stretch);
  KlPoint tail = kl_point_move (start, KL_LEFT, clear + 8);
  kl_draw_stated (frame, canvas, "m",
                  (KlLabel){ kl_point_move (start, KL_ABOVE, sketch->load.size.y / 2 + 2), KL_ABOVE });
  if (self->def.v0 > 0 || kl_mask_has (frame->problem->asked, KL_BUNGEE_V0))
    {
      tail = lands ? tail : kl_point_move (tail, kl_point (-1, 1), 16);
      kl_draw_arrow (canvas, tail, kl_point_move (tail, KL_BELOW, 48), (KlPen){ KL_INK_VELOCITY, 3.2 });
      kl_draw_stated (frame, canvas, "v0",
                      (KlLabel){ kl_point_move (tail, kl_point (-0.3, 1), 22), KL_LEFT });
    }
  kl_draw_stated (
      frame, canvas, "k",
      (KlLabel){ { start.x - clear - (lands ? -8 : 0), lands ? bottom - 26 : top + fmax (0.4 * drop, 90) },
                 KL_LEFT });
  draw_list (frame, canvas, (const char *const[]){ "F_max", "a_max", NULL },
             (KlLabel){ kl_point_move (end, KL_LEFT, clear), KL_LEFT });

  gboolean has_parts = drop > 0 && draw_length (sketch, frame, canvas, "drop", -drop, 0, aside);
  has_parts |= draw_length (sketch, frame, canvas, "x_max", 0, stretch, aside);
  draw_length (sketch, frame, canvas, "fall", -drop, stretch, aside + (has_parts ? 140 : 0));
  draw_length (sketch, frame, canvas, "x_rest", 0, stretch * fmax (self->rest / self->most, 0.25), -aside);
}

void
kl_oscillator_draw_figure (const KlFrame *frame, KlCanvas *canvas)
{
  KlSpringSketch sketch = kl_spring_sketch_new (frame, canvas);

  kl_spring_sketch_draw_supports (&sketch, frame, canvas);
  if (((const KlOscillator *) frame->model)->def.kind == KL_OSCILLATOR_FALLS)
    draw_fall (frame, canvas, &sketch);
  else
    draw_spring (frame, canvas, &sketch);
}
