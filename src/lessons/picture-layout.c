#include "lessons/picture-layout.h"

#include <glib/gi18n-lib.h>

#include "draw/paint.h"
#include "lessons/clearance.h"
#include "lessons/stated-problem.h"

#define GRAB_RADIUS 18
#define LEAST_PLOT_HEIGHT 116
#define LEAST_SCENE_HEIGHT 80
#define MOST_IN_LINE 4
/* Of the canvas, for a scene whose graph is enlarged. */
#define ENLARGED_SHARE 0.38
#define ENLARGED_SHARE_BESIDE 0.44
#define PAPER_OVERLAP 4

static void
add_ghost_series (KlPictureLayout *picture, const KlFrame *ghost)
{
  KlPlot others[KL_MAX_PLOTS];
  int n_others = picture->lesson->plot (ghost, others);

  for (KlPlot *plot = picture->plots; plot < picture->plots + picture->n_plots; plot++)
    for (const KlPlot *other = others; other < others + n_others; other++)
      for (int s = 0; s < other->n_series && plot->n_series < KL_MAX_SERIES
                      && g_str_equal (other->id, plot->id) && other->x_kind == plot->x_kind;
           s++)
        {
          KlSeries *series = kl_plot_add (plot, other->series[s]);

          series->is_ghost = TRUE;
          series->n_to_come = ghost->hides_future ? series->n_to_come : 0;
        }
}

static int
count_past (const KlPlot *plot, const KlSeries *series, const KlView *view)
{
  return plot->is_timed || !view->hides_results ? series->path.n_points - series->n_to_come : 0;
}

static void
drop_future (KlPlot *plot, const KlView *view)
{
  for (KlSeries *series = plot->series; series < plot->series + plot->n_series; series++)
    {
      series->path.n_points = count_past (plot, series, view);
      series->n_to_come = 0;
      /* A lone starting point says nothing, but its label can say which runs will agree. */
      if (view->hides_results && series->path.n_points == 1)
        series->path.n_points = 0;
    }
}

/* Whether all of its lines are in a future that is hidden. */
static gboolean
is_concealed (const KlPlot *plot, const KlView *view)
{
  for (const KlSeries *series = plot->series; series < plot->series + plot->n_series; series++)
    if (count_past (plot, series, view) > 1)
      return FALSE;
  return view->hides_future && plot->n_series > 0;
}

/* A plot that playing will fill is not empty, or else the picture would jump as the run starts. */
static gboolean
is_empty (const KlLesson *lesson, const KlPlot *plot, const KlView *view)
{
  /* With no series, it may have been given a range for the lesson to draw in. */
  if (plot->n_series == 0)
    return lesson->annotate == NULL || !(plot->includes.min_y < plot->includes.max_y);
  return !kl_plot_has_points (plot) || (view->is_held && is_concealed (plot, view));
}

/* Fills in @plots as the lesson numbers them, and @sources with the number of each offer. */
static KlGraphOffers
list_offers (const KlLesson *lesson, const KlFrame *frame, const KlView *view, KlPlot *plots, int *sources)
{
  /* Graphs with no numbers would only crowd a problem that is being worked, so they wait to be asked for. */
  gboolean is_worked = frame->is_solved && view->hides_results && !view->is_projected;
  KlGraphOffers offers = { .is_figure = frame->problem != NULL || is_worked };
  int n_plots = lesson->plot != NULL && !view->has_graph_card ? lesson->plot (frame, plots) : 0;

  /* The usual graphs come first, and so keep their numbers on the command line. */
  for (int optional = FALSE; optional <= TRUE; optional++)
    for (int i = 0; i < n_plots; i++)
      if (!plots[i].is_optional == !optional && !is_empty (lesson, &plots[i], view))
        {
          sources[offers.count] = i;
          offers.of[offers.count++] = (KlGraphOffer){ plots[i].id, plots[i].title, optional };
        }
  return offers;
}

KlGraphOffers
kl_lesson_offer_graphs (const KlLesson *lesson, const KlFrame *frame, const KlView *view)
{
  KlPlot plots[KL_MAX_PLOTS];
  int sources[KL_MAX_PLOTS];

  return list_offers (lesson, frame, view, plots, sources);
}

/* Returns whether one is enlarged. */
static gboolean
choose_plots (KlPictureLayout *picture, const KlFrame *frame, const KlView *view)
{
  KlPlot plots[KL_MAX_PLOTS];
  int sources[KL_MAX_PLOTS] = { 0 };

  picture->n_plots = 0;
  if (view->hides_plots || view->graphs.hides_all)
    return FALSE;

  KlGraphOffers offers = list_offers (picture->lesson, frame, view, plots, sources);
  guint shown = kl_graph_choice_get_shown (&view->graphs, &offers);
  for (int i = 0; i < offers.count; i++)
    if (shown >> i & 1)
      {
        picture->sources[picture->n_plots] = sources[i];
        picture->plots[picture->n_plots++] = plots[sources[i]];
      }
  return kl_graph_choice_get_enlarged (&view->graphs, &offers) >= 0;
}

/* Returns the scene's area. The plots form a row below it or a column beside it, or two where they are many.
 */
static KlRect
lay_out_plots (KlPictureLayout *picture, gboolean is_enlarged)
{
  KlPoint size = picture->size;
  KlRect padding = picture->framing.padding;
  gboolean beside = picture->framing.is_upright;
  int n_plots = picture->n_plots, n_lines = n_plots > MOST_IN_LINE ? 2 : 1;
  double share = picture->framing.share > 0 ? picture->framing.share : beside ? 0.58 : 0.69;

  if (n_plots == 0)
    return (KlRect){ 0, 0, size.x, size.y };
  if (is_enlarged || n_lines > 1)
    share = MIN (share, !is_enlarged ? 0.5 : beside ? ENLARGED_SHARE_BESIDE : ENLARGED_SHARE);

  /* On a small canvas the plots give way to what the scene draws in its padding. */
  double least_width = is_enlarged ? MIN (padding.left + padding.right, size.x / 2) : 0;
  double least_height = MIN (padding.top + padding.bottom + (is_enlarged ? LEAST_SCENE_HEIGHT : 0),
                             size.y - LEAST_PLOT_HEIGHT * (is_enlarged ? 2 : n_lines));
  KlRect scene = { 0, 0, beside ? round (MAX (size.x * share, least_width)) : size.x,
                   beside ? size.y : round (MAX (size.y * share, least_height)) };
  KlRect rest = { beside ? scene.right : 0, beside ? 0 : scene.bottom, size.x, size.y };
  int in_line = (n_plots + n_lines - 1) / n_lines;
  KlPoint cell = { (rest.right - rest.left) / (beside ? n_lines : in_line),
                   (rest.bottom - rest.top) / (beside ? in_line : n_lines) };

  for (int i = 0; i < n_plots; i++)
    {
      int column = beside ? i / in_line : i % in_line, row = beside ? i % in_line : i / in_line;
      KlRect area = { round (rest.left + column * cell.x), round (rest.top + row * cell.y),
                      round (rest.left + (column + 1) * cell.x), round (rest.top + (row + 1) * cell.y) };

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

  gboolean is_enlarged = choose_plots (picture, frame, view);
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

  KlRect area = lay_out_plots (picture, is_enlarged);
  KlRect padding = kl_card_gives_way (view->panel_card)
                       ? kl_framing_pad_beside (framing, area, view->panel_card)
                       : kl_card_pad (framing->card, area, framing->padding);
  picture->scene = kl_camera_fit (area, padding, framing->bounds, framing->stretches);
  if (framing->lift > 0 && !kl_card_gives_way (view->panel_card))
    {
      double spare = kl_camera_project (&picture->scene, 0, framing->bounds.max_y).y - area.top - padding.top;

      picture->scene.centre.y -= framing->lift * MAX (spare, 0) / picture->scene.scale.y;
    }
  for (int i = 0; i < picture->n_plots && view->hides_future; i++)
    drop_future (&picture->plots[i], view);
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

/* Turns the lesson's index of a plot into the picture's. FALSE where it is not shown. */
static gboolean
find_shown (const KlPictureLayout *picture, int *plot)
{
  for (int i = 0; i < picture->n_plots; i++)
    if (picture->sources[i] == *plot)
      {
        *plot = i;
        return TRUE;
      }
  return FALSE;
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
  if (picture->lesson->list_handles == NULL)
    return count;

  KlHandle *own = handles + count;
  int n_own = picture->lesson->list_handles (frame, &picture->scene, pointer != NULL ? &world : NULL, own);
  for (int i = 0; i < n_own; i++)
    if (own[i].plot == KL_IN_SCENE || find_shown (picture, &own[i].plot))
      handles[count++] = own[i];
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

/* Under a card the scene is low, and the top of the canvas is far from the run. */
static void
draw_ghost_label (const KlView *view, KlCanvas *canvas)
{
  KlRect area = canvas->camera.area;
  KlPoint at = { area.right / 2, kl_card_gives_way (view->panel_card) ? area.bottom - 16 : 24 };

  kl_draw_label (canvas, (KlLabel){ at, kl_point (0, 0), NULL, view->ghost_label, KL_INK_MUTED,
                                    KL_FONT_STRONG, .is_boxed = TRUE });
}

static void
draw_scene (const KlPictureLayout *picture, const KlFrame *frame, const KlFrame *ghost, const KlView *view,
            KlCanvas *canvas)
{
  const KlLesson *lesson = picture->lesson;
  gboolean has_ghost = ghost != NULL && !picture->framing.is_diagram && !lesson->frame (ghost).is_diagram
                       && lesson->frame (ghost).is_upright == picture->framing.is_upright;

  kl_canvas_begin (canvas, &picture->scene);
  if (lesson->draw_backdrop != NULL)
    lesson->draw_backdrop (frame, canvas);
  if (has_ghost)
    {
      kl_paint_begin_fade (canvas->cr);
      canvas->is_ghost = TRUE;
      lesson->draw (ghost, canvas);
      canvas->is_ghost = FALSE;
      kl_paint_end_fade (canvas->cr, kl_theme_is_stark (canvas->theme) ? KL_STARK_OPACITY
                                     : view->ghost_label != NULL       ? 0.5
                                                                       : 0.33);
    }
  if (has_ghost || view->is_held)
    draw_ghost_label (view, canvas);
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
  g_array_append_val (canvas->written, canvas->panel_card);
  kl_canvas_end (canvas);
  g_array_remove_range (canvas->written, covered_at, 2);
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
    picture->lesson->annotate (frame, picture->sources[index], canvas);
  if (is_concealed (plot, view))
    kl_draw_plot_question (canvas);
  draw_handles (picture, frame, view, index, canvas);
  kl_canvas_end (canvas);
}

/* A backdrop covers the scene, but perhaps not the pixels that its edge runs through. */
static void
lay_paper (const KlPictureLayout *picture, KlCanvas *canvas)
{
  KlRect all, bare = kl_rect_grow (picture->scene.area, -PAPER_OVERLAP);
  cairo_t *cr = canvas->cr;

  cairo_clip_extents (cr, &all.left, &all.top, &all.right, &all.bottom);
  all = kl_rect_grow (all, 1);

  /* Each is a mark of its own, so that repainting the scene passes over them. */
  const KlRect strips[] = { { all.left, all.top, all.right, bare.top },
                            { all.left, bare.bottom, all.right, all.bottom },
                            { all.left, all.top, bare.left, all.bottom },
                            { bare.right, all.top, all.right, all.bottom } };
  gboolean has_backdrop =
      picture->lesson->draw_backdrop != NULL && bare.right > bare.left && bare.bottom > bare.top;
  kl_canvas_set_ink (canvas, KL_INK_PAPER, 1);
  for (guint i = 0; i < (has_backdrop ? G_N_ELEMENTS (strips) : 1); i++)
    kl_paint_whole_pixels (cr, has_backdrop ? strips[i] : all);
}

void
kl_picture_layout_draw (const KlPictureLayout *picture, const KlFrame *frame, const KlFrame *ghost,
                        const KlView *view, KlCanvas *canvas)
{
  KlRect scene = picture->scene.area;

  canvas->hides_numbers = view->hides_results;
  canvas->least_text = view->is_projected ? KL_SMALL_TEXT : 0;
  canvas->covered = view->covered;
  canvas->panel_card = view->panel_card;
  lay_paper (picture, canvas);
  draw_scene (picture, frame, ghost, view, canvas);
  for (int i = 0; i < picture->n_plots; i++)
    kl_picture_layout_draw_plot (picture, frame, view, i, canvas);

  if (picture->n_plots == 0)
    return;
  kl_canvas_set_ink (canvas, KL_INK_GRID, 0.3);
  if (picture->framing.is_upright)
    cairo_rectangle (canvas->cr, scene.right, 0, 1, scene.bottom);
  else
    cairo_rectangle (canvas->cr, 0, scene.bottom, scene.right, 1);
  kl_paint_fill (canvas->cr);
}
