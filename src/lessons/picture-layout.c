#include "lessons/picture-layout.h"

#include <glib/gi18n-lib.h>

#include "lessons/stated-problem.h"

#define GRAB_RADIUS 18
#define LEAST_PLOT_HEIGHT 116
#define PAPER_OVERLAP 4

static void
add_ghost_series (KlPictureLayout *picture, const KlFrame *ghost)
{
  KlPlot plots[KL_MAX_PLOTS];
  int n_plots = picture->lesson->plot (ghost, plots);

  for (int i = 0; i < MIN (n_plots, picture->n_plots); i++)
    for (int s = 0; s < plots[i].n_series && picture->plots[i].n_series < KL_MAX_SERIES
                    && g_str_equal (plots[i].id, picture->plots[i].id);
         s++)
      {
        KlSeries *series = kl_plot_add (&picture->plots[i], plots[i].series[s]);

        series->is_ghost = TRUE;
        series->n_to_come = ghost->hides_future ? series->n_to_come : 0;
      }
}

static void
drop_future (KlPictureLayout *picture, gboolean hides_results)
{
  for (KlPlot *plot = picture->plots; plot < picture->plots + picture->n_plots; plot++)
    for (KlSeries *series = plot->series; series < plot->series + plot->n_series; series++)
      {
        series->path.n_points =
            plot->is_timed || !hides_results ? series->path.n_points - series->n_to_come : 0;
        series->n_to_come = 0;
        /* A lone starting point says nothing, but its label can say which runs will agree. */
        if (hides_results && series->path.n_points == 1)
          series->path.n_points = 0;
      }
}

static KlRect
lay_out_plots (KlPictureLayout *picture)
{
  KlPoint size = picture->size;
  gboolean beside = picture->framing.is_upright;
  double share = picture->n_plots == 0        ? 1
                 : picture->framing.share > 0 ? picture->framing.share
                 : beside                     ? 0.58
                                              : 0.69;
  KlRect scene = { 0, 0, beside ? round (size.x * share) : size.x, beside ? size.y : round (size.y * share) };

  /* On a low canvas the plots give way to what the scene draws in its padding. */
  scene.bottom = MAX (scene.bottom, MIN (picture->framing.padding.top + picture->framing.padding.bottom,
                                         size.y - LEAST_PLOT_HEIGHT));

  for (int i = 0; i < picture->n_plots; i++)
    {
      double from = (double) i / picture->n_plots, to = (i + 1.0) / picture->n_plots;
      KlRect area = beside ? (KlRect){ scene.right, round (size.y * from), size.x, round (size.y * to) }
                           : (KlRect){ round (size.x * from), scene.bottom, round (size.x * to), size.y };

      picture->plot_cameras[i] = kl_plot_fit (&picture->plots[i], area);
    }
  return scene;
}

void
kl_picture_layout_init (KlPictureLayout *picture, const KlLesson *lesson, const KlFrame *frame,
                        const KlFrame *ghost, const KlView *view, KlPoint size)
{
  picture->lesson = lesson;
  picture->size = size;
  picture->framing = lesson->frame (frame);
  picture->n_plots = lesson->plot != NULL && !view->hides_plots ? lesson->plot (frame, picture->plots) : 0;

  KlFraming *framing = &picture->framing;
  if (ghost != NULL && picture->n_plots > 0)
    add_ghost_series (picture, ghost);
  if (ghost != NULL)
    {
      KlFraming other = lesson->frame (ghost);

      if (other.is_upright == framing->is_upright && !other.is_diagram)
        {
          kl_bounds_include (&framing->bounds, other.bounds.min_x, other.bounds.min_y);
          kl_bounds_include (&framing->bounds, other.bounds.max_x, other.bounds.max_y);
        }
    }

  KlRect area = lay_out_plots (picture);
  picture->scene = kl_camera_fit (area, kl_card_pad (framing->card, area, framing->padding), framing->bounds,
                                  framing->stretches);
  if (view->hides_future)
    drop_future (picture, view->hides_results);
  if (!framing->is_diagram)
    {
      picture->scene.scale =
          kl_point (picture->scene.scale.x * exp2 (view->zoom), picture->scene.scale.y * exp2 (view->zoom));
      picture->scene.centre = kl_point_move (picture->scene.centre, view->pan, 1);
    }
}

int
kl_picture_layout_find_plot (const KlPictureLayout *picture, KlPoint pixel)
{
  for (int i = 0; i < picture->n_plots; i++)
    if (kl_rect_contains (picture->plot_cameras[i].area, pixel))
      return i;
  return KL_IN_SCENE;
}

static gboolean
shows_tape (const KlPictureLayout *picture, const KlView *view)
{
  return view->has_tape && !picture->framing.is_diagram;
}

int
kl_picture_layout_list_handles (const KlPictureLayout *picture, const KlFrame *frame, const KlView *view,
                                const KlPoint *pointer, KlHandle *handles)
{
  KlPoint world = pointer != NULL ? kl_camera_unproject (&picture->scene, *pointer) : kl_point (0, 0);
  int count = 0;

  if (shows_tape (picture, view))
    {
      handles[count++] =
          (KlHandle){ KL_HANDLE_TAPE_START, _ ("Start of the tape"), view->tape[0], KL_IN_SCENE };
      handles[count++] = (KlHandle){ KL_HANDLE_TAPE_END, _ ("End of the tape"), view->tape[1], KL_IN_SCENE };
    }
  if (picture->lesson->list_handles != NULL)
    count += picture->lesson->list_handles (frame, &picture->scene, pointer != NULL ? &world : NULL,
                                            handles + count);
  return count;
}

gboolean
kl_picture_layout_pick_handle (const KlPictureLayout *picture, const KlFrame *frame, const KlView *view,
                               KlPoint pointer, KlHandle *handle)
{
  KlHandle handles[KL_MAX_HANDLES + 2];
  int count = kl_picture_layout_list_handles (picture, frame, view, &pointer, handles),
      plot = kl_picture_layout_find_plot (picture, pointer);

  for (int i = 0; i < count; i++)
    if (handles[i].plot == plot
        && kl_point_distance (kl_camera_project (kl_picture_layout_get_camera (picture, plot),
                                                 handles[i].at.x, handles[i].at.y),
                              pointer)
               <= GRAB_RADIUS)
      {
        *handle = handles[i];
        return TRUE;
      }
  return FALSE;
}

static void
draw_handles (const KlPictureLayout *picture, const KlFrame *frame, const KlView *view, int plot,
              KlCanvas *canvas)
{
  KlHandle handles[KL_MAX_HANDLES + 2];
  int count = kl_picture_layout_list_handles (picture, frame, view, NULL, handles);

  for (const KlHandle *handle = handles; handle < handles + count; handle++)
    {
      if (handle->plot != plot)
        continue;

      KlPoint at = kl_at_point (canvas, handle->at);
      if (view->has_selection && view->selection == handle->id)
        {
          kl_draw_box (canvas, kl_rect_around (at, GRAB_RADIUS, GRAB_RADIUS), GRAB_RADIUS, KL_INK_POSITION,
                       0.3);
          kl_draw_label (canvas,
                         (KlLabel){ kl_point_move (at, KL_ABOVE, GRAB_RADIUS), KL_ABOVE, NULL, handle->label,
                                    KL_INK_TEXT, KL_FONT_SMALL_STRONG, .is_boxed = TRUE });
        }
      if (!handle->is_bare)
        kl_draw_ring (canvas, at, plot == KL_IN_SCENE ? 7 : 5.5, KL_INK_TEXT);
    }
}

static void
draw_tape (const KlView *view, KlCanvas *canvas)
{
  KlPoint from = kl_at_point (canvas, view->tape[0]), to = kl_at_point (canvas, view->tape[1]);

  kl_draw_line (canvas, from, to, (KlPen){ KL_INK_TENSION, 7, .fade = 0.65 });
  kl_draw_line (canvas, from, to, (KlPen){ KL_INK_TEXT, 1.2, KL_DASH_SHORT });
  kl_draw_value (
      canvas, (KlLabel){ kl_point_mix (from, to, 0.5), KL_ABOVE, .font = KL_FONT_STRONG, .is_boxed = TRUE },
      KL_KIND_LENGTH, kl_point_distance (view->tape[0], view->tape[1]));
}

static void
draw_scene (const KlPictureLayout *picture, const KlFrame *frame, const KlFrame *ghost, const KlView *view,
            KlCanvas *canvas)
{
  const KlLesson *lesson = picture->lesson;

  kl_canvas_begin (canvas, &picture->scene);
  if (lesson->draw_backdrop != NULL)
    lesson->draw_backdrop (frame, canvas);
  if (ghost != NULL && !picture->framing.is_diagram && !lesson->frame (ghost).is_diagram
      && lesson->frame (ghost).is_upright == picture->framing.is_upright)
    {
      cairo_push_group (canvas->cr);
      canvas->is_ghost = TRUE;
      lesson->draw (ghost, canvas);
      canvas->is_ghost = FALSE;
      cairo_pop_group_to_source (canvas->cr);
      cairo_paint_with_alpha (canvas->cr, kl_theme_is_stark (canvas->theme) ? KL_STARK_OPACITY
                                          : view->ghost_label != NULL       ? 0.5
                                                                            : 0.33);
      kl_draw_label (canvas, (KlLabel){ kl_point (picture->scene.area.right / 2, 24), kl_point (0, 0), NULL,
                                        view->ghost_label, KL_INK_MUTED, KL_FONT_STRONG, .is_boxed = TRUE });
    }
  canvas->stated = 0;
  lesson->draw (frame, canvas);
  kl_draw_other_stated (frame, canvas);

  if (shows_tape (picture, view))
    draw_tape (view, canvas);
  draw_handles (picture, frame, view, KL_IN_SCENE, canvas);
  if (frame->progress == KL_MOTION_DIVERGED)
    kl_draw_label (canvas, (KlLabel){ kl_point (picture->scene.area.right / 2, 70), kl_point (0, 0), NULL,
                                      _ ("The numbers grew beyond all bounds, so the run stops here."),
                                      KL_INK_ALERT, KL_FONT_STRONG, .is_boxed = TRUE });

  /* The controls are no label, so they are struck off again once the labels have kept clear of them. */
  guint covered_at = canvas->written->len;
  g_array_append_val (canvas->written, canvas->covered);
  kl_canvas_end (canvas);
  g_array_remove_index (canvas->written, covered_at);
}

void
kl_picture_layout_draw_plot (const KlPictureLayout *picture, const KlFrame *frame, const KlView *view,
                             int index, KlCanvas *canvas)
{
  const KlPlot *plot = &picture->plots[index];
  int hovered = view->is_hovered ? kl_picture_layout_find_plot (picture, view->pointer) : KL_IN_SCENE;

  kl_canvas_begin (canvas, &picture->plot_cameras[index]);
  if (plot->is_timed)
    kl_draw_plot_cursor (canvas, plot, frame->t, FALSE);
  if (hovered == index || (hovered != KL_IN_SCENE && plot->is_timed && picture->plots[hovered].is_timed))
    kl_draw_plot_cursor (canvas, plot, kl_camera_unproject (&picture->plot_cameras[hovered], view->pointer).x,
                         TRUE);
  kl_draw_plot (canvas, plot);
  if (picture->lesson->annotate != NULL)
    picture->lesson->annotate (frame, index, canvas);
  draw_handles (picture, frame, view, index, canvas);
  kl_canvas_end (canvas);
}

/* A backdrop covers the scene, but perhaps not the pixels that its edge runs through. */
static void
lay_paper (const KlPictureLayout *picture, KlCanvas *canvas)
{
  KlRect all, bare = kl_rect_grow (picture->scene.area, -PAPER_OVERLAP);
  cairo_t *cr = canvas->cr;

  cairo_save (cr);
  cairo_clip_extents (cr, &all.left, &all.top, &all.right, &all.bottom);
  cairo_rectangle (cr, all.left - 1, all.top - 1, all.right - all.left + 2, all.bottom - all.top + 2);
  if (picture->lesson->draw_backdrop != NULL && bare.right > bare.left && bare.bottom > bare.top)
    cairo_rectangle (cr, bare.left, bare.top, bare.right - bare.left, bare.bottom - bare.top);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  kl_canvas_set_ink (canvas, KL_INK_PAPER, 1);
  cairo_fill (cr);
  cairo_restore (cr);
}

void
kl_picture_layout_draw (const KlPictureLayout *picture, const KlFrame *frame, const KlFrame *ghost,
                        const KlView *view, KlCanvas *canvas)
{
  KlRect scene = picture->scene.area;

  canvas->hides_numbers = view->hides_results;
  canvas->least_text = view->is_projected ? KL_SMALL_TEXT : 0;
  canvas->covered = view->covered;
  lay_paper (picture, canvas);
  draw_scene (picture, frame, ghost, view, canvas);
  for (int i = 0; i < picture->n_plots; i++)
    kl_picture_layout_draw_plot (picture, frame, view, i, canvas);

  kl_canvas_set_ink (canvas, KL_INK_GRID, 0.3);
  if (picture->framing.is_upright)
    cairo_rectangle (canvas->cr, scene.right, 0, 1, scene.bottom);
  else
    cairo_rectangle (canvas->cr, 0, scene.bottom, scene.right, 1);
  cairo_fill (canvas->cr);
}
