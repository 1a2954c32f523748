/* An example whose first steps are given, and which the learner finishes. */
#pragma once

#include "lessons/stated-problem.h"
#include "physics/sheet/sheet.h"
#include "physics/sketch/graph-task.h"
#include "physics/tutor/tutor.h"
#include "workspace/files/key-text.h"

typedef enum
{
  KL_FINISH_LINES,
  KL_FINISH_DIAGRAM,
  KL_FINISH_SKETCH,
} KlFinishKind;

typedef struct
{
  KlFinishKind kind;
  KlSheet *sheet;
  char *start; /* the lines that are given, or the text of the drawing so far */

  /* Of lines: */
  char *sheet_text, *asked;
  char *rest; /* the lines of one way to finish */

  const KlSheetStage *stage; /* of a diagram */
  KlGraphTask graph;         /* of a sketch */
} KlPageFinish;

/* @sheet is what @sheet_text gave. */
KlPageFinish *kl_page_finish_read (const KlKeyGroup *page, KlSheet *sheet, const char *sheet_text,
                                   GError **error);
void kl_page_finish_free (KlPageFinish *finish);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlPageFinish, kl_page_finish_free)

/* The givens and the question mark of the stage that is asked about. FALSE where @lesson shows no such stage.
 */
gboolean kl_page_finish_get_figure (const KlPageFinish *finish, const KlLesson *lesson,
                                    KlStatedProblem *figure);
/* For one that is finished in lines. */
KlTutor *kl_page_finish_new_tutor (const KlPageFinish *finish, GError **error);
