/* The working that goes with a presented scene. */
#pragma once

#include "workspace/solve/problem-form.h"

typedef struct
{
  const char *symbol;
  char *amount;
} KlLectureGiven;

typedef struct
{
  GPtrArray *steps; /* KlWorkingStep */
  GArray *givens;   /* KlLectureGiven */
} KlLectureWorking;

/* Of @question, or with NULL of the problem that the scene poses. Empty where no problem is that very scene.
 */
KlLectureWorking *kl_lecture_working_new (const KlBench *bench, const KlQuestion *question);
void kl_lecture_working_free (KlLectureWorking *working);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlLectureWorking, kl_lecture_working_free)

/* The working's part of @room, which it shares with a scene of @framing: the whole height, beside the scene,
 * or the whole width, under it. */
KlPoint kl_lecture_working_choose_size (const KlLectureWorking *working, KlFraming framing, KlPoint room);
/* Fills a canvas of @size with step number @n_shown, under as many of those before it as fit. */
void kl_lecture_working_draw (const KlLectureWorking *working, guint n_shown, KlCanvas *canvas, KlPoint size);
