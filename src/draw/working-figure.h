/* Numbered steps of working, laid out for a page or a projector. */
#pragma once

#include "draw/formula.h"
#include "physics/solve/working.h"

typedef struct KlWorkingFigure KlWorkingFigure;

/* @steps is an array of KlWorkingStep, which the figure does not keep. @size is that of the mathematics, 17
 * in the window; the sentences are 14/17 of it. */
KlWorkingFigure *kl_working_figure_new (PangoContext *pango, const GPtrArray *steps, double width,
                                        double size);
void kl_working_figure_free (KlWorkingFigure *figure);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlWorkingFigure, kl_working_figure_free)

/* Of the longest line. */
double kl_working_figure_get_width (const KlWorkingFigure *figure);
/* Of the steps from @first up to but not including @end, which may be past the last. Each step's height
 * includes the space under it, so heights add up. */
double kl_working_figure_get_height (const KlWorkingFigure *figure, guint first, guint end);
/* The same steps, with their top left corner at @corner. */
void kl_draw_working (KlCanvas *canvas, const KlWorkingFigure *figure, guint first, guint end,
                      KlPoint corner);
