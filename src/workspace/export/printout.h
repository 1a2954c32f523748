/* Pages that are filled from the top down. Lengths are in the canvas's pixels, a hundred to the inch. */
#pragma once

#include "draw/text.h"
#include "workspace/export/output.h"

typedef enum
{
  KL_PAPER_A4,
  KL_PAPER_LETTER
} KlPaper;

/* What the locale prints on. */
KlPaper kl_paper_get_usual (void);

typedef struct
{
  KlOutput *output;
  KlCanvas canvas;
  KlRect body; /* of each page, within its margins */
  double y;    /* where the next thing goes */
  int page;    /* within the section, from 1; 0 before the first */
  char *footer;
} KlPrintout;

/* A PNG keeps only the first page. */
KlPrintout *kl_printout_new (KlFormat format, KlPaper paper, const char *title, const KlJob *job,
                             GError **error);
void kl_printout_free (KlPrintout *printout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlPrintout, kl_printout_free)

/* Starts on a new page, numbered 1. @footer goes on each page. */
void kl_printout_begin_section (KlPrintout *printout, const char *footer);
/* Turns the page unless @height is left on this one, or it is still empty. */
void kl_printout_reserve (KlPrintout *printout, double height);
PangoLayout *kl_printout_new_text (KlPrintout *printout, const char *text, KlFont font, double size,
                                   double width);
/* Draws @layout and moves down, turning the page between lines where it must. */
void kl_printout_write (KlPrintout *printout, PangoLayout *layout, double left, KlInk ink);
/* Draws one line of text with its top at the present place, which stays; returns its width. @align runs from
 * 0 (it starts at @x) to 1 (it ends there). */
double kl_printout_put (KlPrintout *printout, const char *text, KlFont font, KlInk ink, double x,
                        double align);
/* A hairline, @below the present place. */
void kl_printout_rule (KlPrintout *printout, double left, double right, double below, KlInk ink);
