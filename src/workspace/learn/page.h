/* One page of a course, translated, solved and typeset: a list of blocks, to be shown in order. */
#pragma once

#include "workspace/learn/course.h"
#include "workspace/learn/page-figure.h"
#include "workspace/learn/page-finish.h"

typedef enum
{
  KL_PAGE_BLOCK_TEXT,
  KL_PAGE_BLOCK_EXAMPLE, /* a paragraph that opens a worked example */
  KL_PAGE_BLOCK_TABLE,   /* its text has a row a line, with “|” between cells */
  KL_PAGE_BLOCK_CODE,
  KL_PAGE_BLOCK_FORMULAS,
  KL_PAGE_BLOCK_WORKING,
  KL_PAGE_BLOCK_FIGURE,   /* its text is the caption */
  KL_PAGE_BLOCK_SCENE,    /* its text says what to watch */
  KL_PAGE_BLOCK_QUESTION, /* the blocks after it wait until it is answered */
  KL_PAGE_BLOCK_FINISH,   /* and so do those after this, until it is finished */
} KlPageBlockKind;

typedef struct
{
  char *text, *because;
} KlPrediction;

/* Sentences are as kl_page_mark_up () takes them. */
typedef struct
{
  KlPageBlockKind kind;
  char *text;
  GPtrArray *items; /* KlMath of formulas, KlWorkingStep of working, or KlPrediction of a question */
  guint answer;     /* of a question, from 0 */
  KlParams *params; /* of a scene; of a task, what to show while it is open, or NULL */
  KlPageFigure *figure;
  KlPageFinish *finish;

  /* Of a scene: */
  char *button;
  gboolean pauses; /* it is shown still at @time, instead of played */
  double time;
} KlPageBlock;

typedef struct
{
  GPtrArray *blocks;
  const KlPageBlock *scene; /* the first, which the page opens on and its task is about; NULL in Help */
  const KlPageBlock *task;  /* the question or the example to finish; or NULL */
} KlPage;

KlPage *kl_page_read (const KlCourse *course, guint index, GError **error);
void kl_page_free (KlPage *page);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlPage, kl_page_free)
