#include "workspace/present/rehearsal.h"

/* How far into an endless run its picture is, at least. */
#define LEAST_ENDLESS_S 2

KlRehearsal *
kl_rehearsal_new (const KlDeckSlide *slide, const KlSavedScene *saved, KlSlidePreferences preferences)
{
  KlRehearsal *rehearsal = g_new0 (KlRehearsal, 1);

  if (saved != NULL)
    {
      KlLessonState *state = rehearsal->state = kl_lesson_state_new (saved->lesson);

      state->notation = preferences.notation;
      state->view.is_projected = state->keeps_still = TRUE;
      kl_lesson_state_assume_gravity (state, preferences.gravity);
      rehearsal->form = saved->solvable != NULL ? kl_problem_form_new (state, saved->solvable) : NULL;
      kl_saved_scene_show (saved, state, rehearsal->form, NULL);
    }
  rehearsal->reveal = kl_reveal_new (slide, rehearsal->state, rehearsal->form);
  kl_rehearsal_go_to (rehearsal, (KlBeat){ KL_BEAT_QUESTION });
  return rehearsal;
}

void
kl_rehearsal_free (KlRehearsal *rehearsal)
{
  kl_reveal_free (rehearsal->reveal);
  g_clear_pointer (&rehearsal->form, kl_problem_form_free);
  g_clear_pointer (&rehearsal->state, kl_lesson_state_free);
  g_free (rehearsal);
}

void
kl_rehearsal_go_to (KlRehearsal *rehearsal, KlBeat beat)
{
  KlLessonState *state = rehearsal->state;
  const KlDeckSlide *slide = rehearsal->reveal->slide;

  kl_reveal_cue (rehearsal->reveal, beat, -1, 0);
  rehearsal->reveal->votes.is_open = FALSE;
  if (state == NULL)
    return;
  if (beat.kind >= KL_BEAT_RUN && isinf (slide->stop) && !kl_recording_is_whole (state->player.recording))
    kl_player_catch_up (&state->player, MAX (slide->saved != NULL ? slide->saved->time : 0, LEAST_ENDLESS_S));
  kl_lesson_state_hide (state, kl_reveal_get_hiding (rehearsal->reveal));
}

static void
draw_scene (KlCanvas *canvas, KlLessonState *state, KlPoint size)
{
  KlLesson lesson = *state->lesson;
  KlSnapshot snapshot;

  /* Nothing here can be dragged. */
  lesson.list_handles = NULL;
  kl_lesson_state_take_snapshot (state, size, &snapshot);
  kl_picture_layout_init (&snapshot.picture, &lesson, &snapshot.frame, snapshot.ghost, &state->view, size);
  canvas->notation = state->notation;
  kl_picture_layout_draw (&snapshot.picture, &snapshot.frame, snapshot.ghost, &state->view, canvas);
}

void
kl_rehearsal_draw (KlRehearsal *rehearsal, cairo_t *cr, KlTheme theme, KlPoint room)
{
  PangoContext *pango = kl_canvas_new_pango_context ();
  KlBeatLayout layout = kl_beat_layout_new (rehearsal->reveal, pango, room);
  KlColour paper = kl_ink_get_colour (KL_INK_PAPER, theme);

  cairo_set_source_rgb (cr, paper.red, paper.green, paper.blue);
  cairo_rectangle (cr, 0, 0, room.x, room.y);
  cairo_fill (cr);
  if (rehearsal->state != NULL)
    rehearsal->state->view.hides_plots = layout.hides_plots;
  for (KlBeatPart part = 0; part <= KL_PART_SCENE; part++)
    {
      KlRect rect = layout.of[part];
      KlPoint size = kl_beat_rect_get_size (rect);
      g_auto (KlCanvas) canvas = { 0 };

      if (!kl_beat_layout_has (&layout, part))
        continue;
      cairo_save (cr);
      cairo_translate (cr, rect.left, rect.top);
      cairo_rectangle (cr, 0, 0, size.x, size.y);
      cairo_clip (cr);
      kl_canvas_init_sharing (&canvas, cr, theme, KL_NOTATION_DEFAULT, pango);
      if (part != KL_PART_SCENE)
        kl_draw_beat_part (&canvas, rehearsal->reveal, part, rect);
      else if (rehearsal->state != NULL)
        draw_scene (&canvas, rehearsal->state, size);
      cairo_restore (cr);
    }
  g_object_unref (pango);
}

void
kl_rehearsal_draw_preview (KlRehearsal *rehearsal, cairo_t *cr, KlTheme theme, KlPoint room, KlPoint size)
{
  double scale = MIN ((size.x - 2) / room.x, (size.y - 2) / room.y);

  if (!(scale > 0 && isfinite (scale)))
    return;
  cairo_save (cr);
  cairo_translate (cr, round ((size.x - scale * room.x) / 2), round ((size.y - scale * room.y) / 2));
  cairo_scale (cr, scale, scale);
  kl_rehearsal_draw (rehearsal, cr, theme, room);
  cairo_rectangle (cr, 0, 0, room.x, room.y);
  cairo_set_source_rgba (cr, 0.5, 0.5, 0.5, 0.7);
  cairo_set_line_width (cr, 1 / scale);
  cairo_stroke (cr);
  cairo_restore (cr);
}
