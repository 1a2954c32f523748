#include "workspace/export/thumbnail.h"

#include "lessons/body-param.h"
#include "workspace/lesson/scene-text.h"
#include "workspace/solve/problem-form.h"

/* A scene is laid out this wide and then shrunk: narrow, so that its bodies stay large. */
#define NATURAL_WIDTH 480.0
#define NATURAL_DIAGRAM_WIDTH 630.0
/* Around what must be in view: room for a body, but not for labels. */
#define MARGIN 48

/* The smallest part of @picture, in its own proportions, that holds what must be in view. */
static KlRect
find_subject (const KlPictureLayout *picture)
{
  KlBounds bounds = picture->framing.bounds;
  KlPoint from = kl_camera_project (&picture->scene, bounds.min_x, bounds.min_y),
          to = kl_camera_project (&picture->scene, bounds.max_x, bounds.max_y), size = picture->size;
  double share =
      MAX ((fabs (to.x - from.x) + 2 * MARGIN) / size.x, (fabs (to.y - from.y) + 2 * MARGIN) / size.y);
  KlPoint half = kl_point_move (
      kl_point (0, 0), size,
      picture->framing.is_diagram || picture->framing.stretches ? 0.5 : CLAMP (share, 0.5, 1) / 2);

  return kl_rect_around (kl_rect_clamp ((KlRect){ half.x, half.y, size.x - half.x, size.y - half.y },
                                        kl_point_mix (from, to, 0.5)),
                         half.x, half.y);
}

static void
draw_state (cairo_t *cr, const KlLessonState *state, KlTheme theme, KlPoint size)
{
  KlLesson lesson = *state->lesson;
  KlFrame frame = kl_lesson_state_get_frame (state);
  /* A diagram is little but its words. */
  gboolean is_diagram = lesson.frame (&frame).is_diagram;
  double width = is_diagram ? NATURAL_DIAGRAM_WIDTH : NATURAL_WIDTH;
  g_auto (KlCanvas) canvas = { 0 };
  KlPictureLayout picture;

  lesson.list_handles = NULL;
  lesson.plot = NULL;
  kl_picture_layout_init (&picture, &lesson, &frame, NULL, &state->view,
                          kl_point (width, width * size.y / size.x));

  /* Drawn at its own size first, since shapes that meet at whole pixels would otherwise show seams. */
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) ceil (picture.size.x),
                                                       (int) ceil (picture.size.y));
  cairo_t *own = cairo_create (image);
  kl_canvas_init (&canvas, own, theme, state->notation);
  canvas.is_wordless = !is_diagram;
  kl_picture_layout_draw (&picture, &frame, NULL, &state->view, &canvas);
  cairo_destroy (own);

  KlRect subject = find_subject (&picture);
  double scale = size.x / (subject.right - subject.left);
  cairo_save (cr);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, image, -subject.left, -subject.top);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_destroy (image);
}

void
kl_draw_scene_thumbnail (cairo_t *cr, const KlLesson *lesson, int scene, KlTheme theme, KlPoint size)
{
  g_autoptr (KlLessonState) state = kl_lesson_state_new (lesson);

  kl_lesson_state_choose_scene (state, scene);
  kl_player_pause (&state->player);
  kl_recording_go_to_opening (state->player.recording, lesson);
  draw_state (cr, state, theme, size);
}

void
kl_draw_solvable_thumbnail (cairo_t *cr, const KlLesson *lesson, int solvable, KlTheme theme, KlPoint size)
{
  g_autoptr (KlLessonState) state = kl_lesson_state_new (lesson);
  g_autoptr (KlProblemForm) form = kl_problem_form_new (state, &lesson->solvables[solvable]);
  g_autoptr (KlParams) example = kl_scene_read (lesson, form->solvable->example ?: "", NULL);

  kl_problem_form_open_example (form);
  if (form->solvable->body == NULL)
    kl_problem_form_name_body (form, kl_scene_get_body (example));
  draw_state (cr, state, theme, size);
}
