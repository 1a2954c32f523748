/* The working that goes with a presented scene. */
#pragma once

#include "physics/diagram/diagram-key.h"
#include "workspace/solve/problem-form.h"

typedef struct
{
  char *symbol;
  char *amount;       /* NULL for a symbol that the scene has no value for */
  gboolean is_symbol; /* the amount is then only the scene's example */
} KlSlideGiven;

typedef struct
{
  GPtrArray *steps;     /* KlWorkingStep */
  GArray *givens;       /* KlSlideGiven */
  GString *results;     /* of what is asked, one a line */
  KlDiagramKey diagram; /* with no bodies where the problem has no forces */
  double moment; /* of the run, that the results belong to: INFINITY for its end, NAN where any will do */
  gboolean lands_first; /* the results are then a sentence that says so */
} KlSlideWorking;

/* Of @form, or with NULL of the problem that the scene poses. Empty where no problem is that very scene,
 * or there is no @state.
 */
KlSlideWorking *kl_slide_working_new (const KlLessonState *state, const KlProblemForm *form);
/* Keeps the givens, but works out the @landing of kl_what_if_new_landing () instead. */
void kl_slide_working_take_landing (KlSlideWorking *working, const KlProblemForm *landing);
void kl_slide_working_free (KlSlideWorking *working);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlSlideWorking, kl_slide_working_free)

/* The same symbol, with the same amount; and that of every given of both. */
gboolean kl_slide_working_has_given (const KlSlideWorking *working, const KlSlideGiven *given);
gboolean kl_slide_working_has_givens_of (const KlSlideWorking *working, const KlSlideWorking *other);
guint kl_slide_working_count_forces (const KlSlideWorking *working);

/* The working's part of @room, which it shares with a scene of @framing: the whole height, beside the scene,
 * or the whole width, under it. */
KlPoint kl_slide_working_choose_size (const KlSlideWorking *working, KlFraming framing, KlPoint room);
/* Fills a canvas of @size with step number @n_shown, under as many of those before it as fit. */
void kl_slide_working_draw (const KlSlideWorking *working, guint n_shown, KlCanvas *canvas, KlPoint size);
