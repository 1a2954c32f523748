/* What a lesson shows, or one part of it, as a picture of any size. */
#pragma once

#include "workspace/export/output.h"
#include "workspace/solve/problem-form.h"

typedef enum
{
  KL_FIGURE_WHOLE,
  KL_FIGURE_SCENE,
  KL_FIGURE_GRAPH,
  KL_FIGURE_WORKING,
} KlFigurePart;

/* It shares nothing that can change, so another thread may draw it. */
typedef struct
{
  KlLessonState *lesson_state;
  GPtrArray *working; /* KlWorkingStep; NULL where there is none */
  GPtrArray *givens;  /* one KlMath, beside the working */
  KlFigurePart part;
  int graph; /* an index into kl_lesson_state_offer_graphs (), whether or not the picture shows it */
  KlTheme theme;
} KlFigure;

/* The whole picture, on light paper. @form may be NULL. */
KlFigure *kl_figure_new (const KlLessonState *state, const KlProblemForm *form);
KlFigure *kl_figure_copy (const KlFigure *figure);
void kl_figure_free (KlFigure *figure);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlFigure, kl_figure_free)

/* The working takes only the width of @size, and is as tall as it needs to be. */
GBytes *kl_figure_render (const KlFigure *figure, KlFormat format, KlPoint size, const KlJob *job,
                          GError **error);

/* The scene alone, from the origin of @cr to @size, with text at the window's size. */
void kl_draw_bare_scene (cairo_t *cr, const KlLessonState *state, KlTheme theme, KlPoint size);
