/* A lesson is a table of parameters and a few pure functions. It has no widgets, no clock and no state of its
 * own: the workspace runs its motion and hands it frames. Strings in tables are marked with N_(). */
#pragma once

#include "lessons/card.h"
#include "lessons/frame.h"
#include "physics/motion/integrator.h"
#include "physics/solve/model.h"

#define KL_MAX_PLOTS 6
#define KL_MAX_HANDLES 32
#define KL_MAX_LAYERS 16
#define KL_IN_SCENE (-1)
/* Every lesson's first parameter chooses its scene. */
#define KL_SCENE_PARAM 0

/* How the scene is fitted, and how it shares the canvas with the plots. */
typedef struct
{
  KlBounds bounds;
  KlRect padding;      /* pixels kept free around @bounds */
  gboolean stretches;  /* the axes may have different scales */
  gboolean is_diagram; /* no lengths to measure: no zoom, pan, tape or ghost */
  gboolean is_upright; /* the plots go beside the scene, not below it */
  double share;        /* of the canvas, for the scene; 0 for the usual */
  KlCardPlace card;    /* room is kept for it */
  double lift;         /* the share of any spare height that goes below @bounds, instead of above */
  gboolean is_wedge;   /* it rises to the right like a ramp, and leaves the top left of @bounds free */
} KlFraming;

/* Something that can be dragged, by pointer or by keyboard. */
typedef struct
{
  int id;
  const char *label; /* translated */
  KlPoint at;        /* in the world, or in the plot's own coordinates */
  int plot;          /* KL_IN_SCENE, or the index of a plot */
  gboolean is_live;  /* goes to touch () and changes the motion as it runs; otherwise to drag () */
  gboolean is_bare;  /* the lesson draws it, so it needs no ring */
} KlHandle;

typedef struct
{
  int handle;
  KlPoint at;             /* where it is being put */
  const KlCamera *camera; /* of the scene or the plot; it holds still during a drag */
} KlDrag;

typedef enum
{
  KL_TOUCH_GRAB,
  KL_TOUCH_MOVE,
  KL_TOUCH_RELEASE,
  KL_TOUCH_ACTIVATE /* a double click, or Enter */
} KlTouch;

/* A button in the panel, a key on the canvas, or both. It has one of @edit and @act. */
typedef struct
{
  const char *label;
  const char *key; /* a GTK accelerator such as "Up" or "<Shift>g", or NULL */
  void (*edit) (const KlFrame *frame, KlParams *params, int argument);
  int argument; /* tells apart the commands that share an @edit */
  void (*act) (gconstpointer model, gpointer state);
  gboolean has_button;
  gboolean plays;                                /* the run goes on playing from the same time afterwards */
  gboolean (*is_shown) (const KlParams *params); /* NULL for always */
} KlCommand;

/* Part of the picture that can be switched off. */
typedef struct
{
  const char *label;
  gboolean starts_on;
} KlLayer;

/* What a set-up calls one of its model's quantities. */
typedef struct
{
  int quantity;
  const char *label; /* NULL ends a list */
} KlRowLabel;

/* A set-up in the lesson's Solve panel, in the order of its picker. Several may share a model, and exactly
 * one of those has no @name: the general one, which takes any problem of the model. */
typedef struct
{
  const KlModel *model;
  const int *rows;  /* the quantities shown first, ending with KL_NO_QUANTITY; the rest are under "More" */
  KlMask essential; /* the panel says what is missing until these are known */
  /* The scene as a problem: the givens that the panel starts with. */
  void (*pose) (const KlParams *params, KlValues *givens);
  /* A solution, with up as positive, as a scene. FALSE where too little is known to show it. */
  gboolean (*apply_solution) (const KlValues *solution, KlParams *params);
  /* Optional. Follows apply_solution () where the problem has an @other solution, so that the scene can mark
   * both. */
  void (*apply_other) (const KlValues *solution, const KlValues *other, KlParams *params);
  /* Optional. Whether the scene is this kind of problem; the Solve panel opens on the first that fits. */
  gboolean (*fits) (const KlParams *params);
  /* For a model with formulas: the scene's formula and its row; and the way back, before apply_solution ().
   */
  const char *(*pose_formula) (const KlParams *params, int *row);
  void (*apply_formula) (int row, const char *text, KlParams *params);

  /* All of these are optional. */
  const char *name;  /* in slides and for `render --problem`, such as "lift"; otherwise the model's */
  const char *title; /* under its picture, in two or three words; otherwise the model's */
  /* The scene that it opens on and that its picture shows, as in "scene=lift; m=70 kg". pose () makes the
   * first problem from it. */
  const char *example;
  const char *fixed; /* givens that make it this set-up, and have no field: "angle=90°; mu_k=0" */
  KlMask hidden;     /* other quantities that it lacks, as a lift does a normal force */
  const KlRowLabel *labels;
  const char *body; /* a choice of the lesson's "body" parameter; otherwise the neutral marker */
  KlMask enough;    /* a problem that finds one of these is whole without the essential ones */
} KlSolvable;

/* What was asked of `kinelab-cli simulate`. */
typedef struct
{
  gboolean has_method; /* otherwise the lesson picks, and sub-steps as accuracy needs */
  KlMethod method;
  double step;
  double until; /* INFINITY where not given */
} KlRunOptions;

typedef struct
{
  const char *id;
  const char *title;
  const KlParam *params;
  int n_params;
  const KlLayer *layers;
  int n_layers;
  const KlCommand *commands;
  int n_commands;
  const KlSolvable *solvables;
  int n_solvables;
  gboolean opens_on_solve;
  /* Where the window opens, paused: a share of a run that ends, and seconds of an endless one. */
  double opening, endless_opening;
  gboolean
      replays_on_edit;    /* an edit plays the run from its start, instead of keeping the playhead's place */
  gboolean plays_working; /* the run is no motion, but the steps to the answer */

  /* Optional. Follows an edit of @changed, as a preset fills in other parameters. */
  void (*adjust) (KlParams *params, int changed);
  /* The window's motion. One that ends is recorded whole at each edit, so it should take a few thousand
   * steps. */
  gboolean (*build) (const KlParams *params, KlMotion *motion, GError **error);
  /* Optional. The command line's motion; the caller sets its step and end from @options. */
  gboolean (*simulate) (const KlParams *params, const KlRunOptions *options, KlMotion *motion,
                        GError **error);

  KlFraming (*frame) (const KlFrame *frame);
  /* Optional. What lies behind every run: sky, ground and grid. It must cover the whole scene. */
  void (*draw_backdrop) (const KlFrame *frame, KlCanvas *canvas);
  void (*draw) (const KlFrame *frame, KlCanvas *canvas);
  void (*report) (const KlFrame *frame, KlReport *report);
  /* Optional. Fills in up to KL_MAX_PLOTS, whose points stay in the frame's trace or model. */
  int (*plot) (const KlFrame *frame, KlPlot *plots);
  /* Optional. Draws more on plot @index, whose camera the canvas then has. */
  void (*annotate) (const KlFrame *frame, int index, KlCanvas *canvas);

  /* Optional. Fills in up to KL_MAX_HANDLES; where two overlap the earlier wins. @pointer is in the world, or
   * NULL, and lets a lesson offer the nearest point of something that can be grabbed anywhere. */
  int (*list_handles) (const KlFrame *frame, const KlCamera *scene, const KlPoint *pointer,
                       KlHandle *handles);
  void (*drag) (const KlFrame *frame, const KlDrag *drag, KlParams *params);
  void (*touch) (gconstpointer model, gpointer state, KlTouch touch, const KlDrag *drag);
} KlLesson;

/* For reading a solution, which may leave @quantity open or, with KL_NO_QUANTITY, lack it. */
static inline double
kl_values_get_or (const KlValues *values, int quantity, double otherwise)
{
  return quantity != KL_NO_QUANTITY && kl_values_know (values, quantity) ? values->of[quantity].value
                                                                         : otherwise;
}
