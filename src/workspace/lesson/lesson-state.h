/* One lesson as someone is using it. Fields, sliders, drags, keys and solved problems all end in one edit. */
#pragma once

#include "lessons/picture-layout.h"
#include "workspace/lesson/field.h"
#include "workspace/lesson/history.h"
#include "workspace/lesson/player.h"

/* Sources of edits for the history, besides the parameters' own numbers. */
enum
{
  KL_EDIT_BY_DRAG = KL_MAX_PARAMS,
  KL_EDIT_BY_SOLVING,
  KL_EDIT_BY_COMMAND /* plus the command's index */
};

/* What is kept from someone who has yet to answer. */
typedef enum
{
  KL_HIDE_NOTHING = 0,
  KL_HIDE_RESULTS = 1 << 0, /* the numbers */
  KL_HIDE_FUTURE = 1 << 1,  /* the part of the run that is still to come */
  KL_HIDE_MOTION = 1 << 2,  /* the run waits at its start, since watching it would answer the question */
  KL_HIDE_ALL = KL_HIDE_RESULTS | KL_HIDE_FUTURE | KL_HIDE_MOTION,
} KlHiding;

typedef struct
{
  const KlLesson *lesson;
  KlParams *draft; /* every field that can be read, even where together they make no run */
  KlField fields[KL_MAX_PARAMS];
  KlHistory history;
  KlPlayer player; /* always has the last good run */
  KlRecording *ghost;
  KlRecording *guess; /* takes the ghost's place while there is one */
  KlView view;
  guint layers;
  KlNotation notation;
  double gravity;       /* that is assumed on Earth */
  gboolean keeps_still; /* an edit never sets the scene moving by itself */
  KlValues made_up;     /* what the scene of the last solved problem needed, and that problem left open */
  const KlModel *made_up_for;
  guint revision; /* counts edits, so that a window knows when to read the fields again */
} KlBench;

KlBench *kl_bench_new (const KlLesson *lesson);
void kl_bench_free (KlBench *bench);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlBench, kl_bench_free)

const KlParams *kl_bench_get_params (const KlBench *bench);
/* Where @params make no run, the last good one stays. */
gboolean kl_bench_edit (KlBench *bench, const KlParams *params, int source, GError **error);
/* These mark the field with the cause where they fail. */
gboolean kl_bench_type (KlBench *bench, int param, const char *text);
gboolean kl_bench_set (KlBench *bench, int param, double value);
char *kl_bench_dup_field_text (const KlBench *bench, int param);
gboolean kl_bench_run_command (KlBench *bench, int command, GError **error);
/* A scene that is on Earth takes the new value too. */
void kl_bench_assume_gravity (KlBench *bench, double gravity);
gboolean kl_bench_undo (KlBench *bench);
gboolean kl_bench_redo (KlBench *bench);

/* Back to the start of the run, without whatever was done to it by hand. */
void kl_bench_reset (KlBench *bench);
void kl_bench_hide (KlBench *bench, KlHiding hiding);
/* Keeps the present run to compare with, or lets it go. */
void kl_bench_pin (KlBench *bench, gboolean pinned);

/* Plays @params beside the true run, under the translated @label, until the next edit. NULL takes them away.
 * FALSE where they make no run. */
gboolean kl_bench_show_guess (KlBench *bench, const KlParams *params, const char *label);

/* The frames and their layout. Valid until the bench next changes. */
typedef struct
{
  KlFrame frame, ghost_frame;
  const KlFrame *ghost;
  KlStage stage;
} KlSnapshot;

KlFrame kl_bench_get_frame (const KlBench *bench);
void kl_bench_take_snapshot (const KlBench *bench, KlPoint size, KlSnapshot *snapshot);
/* The caller clears @report. */
void kl_bench_report (const KlBench *bench, KlReport *report);
