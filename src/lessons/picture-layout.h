/* A lesson's whole picture, scene and plots, at a given size. The window and every export draw through this.
 */
#pragma once

#include "lessons/graph-choice.h"

/* The tape's ends are handles too, with ids that no lesson uses. */
enum
{
  KL_HANDLE_TAPE_START = -2,
  KL_HANDLE_TAPE_END = -3,
};

/* How someone is looking at the scene. All zero is the plain, fitted view. */
typedef struct
{
  double zoom; /* in doublings */
  KlPoint pan; /* in the world */
  gboolean has_tape;
  KlPoint tape[2];
  gboolean is_hovered;
  KlPoint pointer;
  gboolean has_selection;
  int selection;          /* the id of the handle that the keyboard moves */
  KlRect covered;         /* by the window's own controls, so labels keep off it */
  KlRect panel_card;      /* in the top left corner, so the scene keeps clear of it; empty for none */
  gboolean hides_forces;  /* no free-body diagram, and no arrow of a force that the problem does not state */
  gboolean hides_results; /* no numbers, in the picture or beside it */
  gboolean hides_future;  /* no preview of the run, in the scene or the plots */
  gboolean is_held;       /* the run waits at its start, so nothing will come to fill a plot */
  KlAxis axis;            /* unstated except beside a problem that has one */
  KlGraphChoice graphs;
  gboolean hides_plots;    /* the scene has the whole canvas, whatever was chosen */
  gboolean has_graph_card; /* a card over the scene has the graphs, so the lesson offers none */
  gboolean is_projected;   /* no text shrinks below the small font */
  const char *ghost_label; /* translated; names a ghost that is someone's guess, or NULL */
} KlView;

typedef struct
{
  const KlLesson *lesson;
  KlFraming framing;
  KlCamera scene;
  KlPlot plots[KL_MAX_PLOTS]; /* only those that are shown; every index of a plot here is into these */
  int sources[KL_MAX_PLOTS];  /* the index that the lesson knows each by */
  KlCamera plot_cameras[KL_MAX_PLOTS];
  int n_plots;
  KlPoint size;
} KlPictureLayout;

KlGraphOffers kl_lesson_offer_graphs (const KlLesson *lesson, const KlFrame *frame, const KlView *view);

/* @ghost is a pinned run, or NULL. The picture borrows from both frames. */
void kl_picture_layout_init (KlPictureLayout *picture, const KlLesson *lesson, const KlFrame *frame,
                             const KlFrame *ghost, const KlView *view, KlPoint size);
void kl_picture_layout_draw (const KlPictureLayout *picture, const KlFrame *frame, const KlFrame *ghost,
                             const KlView *view, KlCanvas *canvas);
/* One plot alone, where its camera puts it. */
void kl_picture_layout_draw_plot (const KlPictureLayout *picture, const KlFrame *frame, const KlView *view,
                                  int index, KlCanvas *canvas);

/* Fills in up to KL_MAX_HANDLES + 2. @pointer is in pixels, or NULL. */
int kl_picture_layout_list_handles (const KlPictureLayout *picture, const KlFrame *frame, const KlView *view,
                                    const KlPoint *pointer, KlHandle *handles);
gboolean kl_picture_layout_pick_handle (const KlPictureLayout *picture, const KlFrame *frame,
                                        const KlView *view, KlPoint pointer, KlHandle *handle);
/* The plot under a pixel, or KL_IN_SCENE. */
int kl_picture_layout_find_plot (const KlPictureLayout *picture, KlPoint pixel);

static inline const KlCamera *
kl_picture_layout_get_camera (const KlPictureLayout *picture, int plot)
{
  return plot == KL_IN_SCENE ? &picture->scene : &picture->plot_cameras[plot];
}
