/* The working that goes with a presented scene. */
#pragma once

#include "workspace/solve/problem-form.h"

typedef struct
{
  char *symbol;
  char *amount;       /* NULL for a symbol that the scene has no value for */
  gboolean is_symbol; /* the amount is then only the scene's example */
} KlSlideGiven;

typedef struct
{
  GPtrArray *steps; /* KlWorkingStep */
  GArray *givens;   /* KlSlideGiven */
} KlSlideWorking;

/* Of @form, or with NULL of the problem that the scene poses. Empty where no problem is that very scene.
 */
KlSlideWorking *kl_slide_working_new (const KlLessonState *state, const KlProblemForm *form);
void kl_slide_working_free (KlSlideWorking *working);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlSlideWorking, kl_slide_working_free)

/* The working's part of @room, which it shares with a scene of @framing: the whole height, beside the scene,
 * or the whole width, under it. */
KlPoint kl_slide_working_choose_size (const KlSlideWorking *working, KlFraming framing, KlPoint room);
/* Fills a canvas of @size with step number @n_shown, under as many of those before it as fit. */
void kl_slide_working_draw (const KlSlideWorking *working, guint n_shown, KlCanvas *canvas, KlPoint size);
