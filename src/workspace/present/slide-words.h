/* The words of a beat: the heading, a slide of words alone, and the reason for an answer. Each part is drawn
 * from the origin to @size, measured for its height, and given as text. */
#pragma once

#include "workspace/present/reveal.h"

typedef enum
{
  KL_WORDS_HEADING, /* above a scene or choices */
  KL_WORDS_TITLE,   /* in the middle of the screen, with a line or two below */
  KL_WORDS_TEXT,    /* paragraphs under a title */
} KlWordsStyle;

KlWordsStyle kl_slide_words_get_style (const KlReveal *reveal);

double kl_slide_title_measure (const KlReveal *reveal, PangoContext *pango, double width);
void kl_draw_slide_title (KlCanvas *canvas, const KlReveal *reveal, KlPoint size);
char *kl_slide_title_dup_text (const KlReveal *reveal);

/* With no question, the givens stand in for it. Those of a "what if" follow it. */
double kl_slide_question_measure (const KlReveal *reveal, PangoContext *pango, double width);
void kl_draw_slide_question (KlCanvas *canvas, const KlReveal *reveal, KlPoint size);
char *kl_slide_question_dup_text (const KlReveal *reveal);

/* The run's time. */
void kl_draw_slide_status (KlCanvas *canvas, const KlReveal *reveal, KlPoint size);
char *kl_slide_status_dup_text (const KlReveal *reveal);

/* The slide's number. */
void kl_draw_slide_place (KlCanvas *canvas, const KlReveal *reveal, KlPoint size);
char *kl_slide_place_dup_text (const KlReveal *reveal);

double kl_slide_reason_measure (const KlReveal *reveal, PangoContext *pango, KlPoint most);
void kl_draw_slide_reason (KlCanvas *canvas, const KlReveal *reveal, KlPoint size);
char *kl_slide_reason_dup_text (const KlReveal *reveal);
