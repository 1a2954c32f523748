/* A lesson's whole picture, scene and plots, at a given size. The window and every export draw through this.
 */
#pragma once

#include "lessons/lesson.h"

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
  int selection;           /* the id of the handle that the keyboard moves */
  KlRect covered;          /* by the window's own controls, so labels keep off it */
  gboolean hides_results;  /* no numbers, in the picture or beside it */
  gboolean hides_future;   /* no preview of the run, in the scene or the plots */
  KlAxis axis;             /* unstated except beside a problem that has one */
  gboolean hides_plots;    /* the scene has the whole canvas */
  gboolean is_projected;   /* no text shrinks below the small font */
  const char *ghost_label; /* translated; names a ghost that is someone's guess, or NULL */
} KlView;

typedef struct
{
  const KlLesson *lesson;
  KlFraming framing;
  KlCamera scene;
  KlPlot plots[KL_MAX_PLOTS];
  KlCamera plot_cameras[KL_MAX_PLOTS];
  int n_plots;
  KlPoint size;
} KlStage;

/* @ghost is a pinned run, or NULL. The stage borrows from both frames. */
void kl_stage_lay_out (KlStage *stage, const KlLesson *lesson, const KlFrame *frame, const KlFrame *ghost,
                       const KlView *view, KlPoint size);
void kl_stage_draw (const KlStage *stage, const KlFrame *frame, const KlFrame *ghost, const KlView *view,
                    KlCanvas *canvas);
/* One plot alone, where its camera puts it. */
void kl_stage_draw_plot (const KlStage *stage, const KlFrame *frame, const KlView *view, int index,
                         KlCanvas *canvas);

/* Fills in up to KL_MAX_HANDLES + 2. @pointer is in pixels, or NULL. */
int kl_stage_list_handles (const KlStage *stage, const KlFrame *frame, const KlView *view,
                           const KlPoint *pointer, KlHandle *handles);
gboolean kl_stage_pick_handle (const KlStage *stage, const KlFrame *frame, const KlView *view,
                               KlPoint pointer, KlHandle *handle);
/* The plot under a pixel, or KL_IN_SCENE. */
int kl_stage_find_plot (const KlStage *stage, KlPoint pixel);

static inline const KlCamera *
kl_stage_get_camera (const KlStage *stage, int plot)
{
  return plot == KL_IN_SCENE ? &stage->scene : &stage->plot_cameras[plot];
}
