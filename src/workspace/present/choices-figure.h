/* A slide's choices with the bars of the votes, and the prompt above them. Each is drawn from the origin to
 * @size, and given as text. */
#pragma once

#include "workspace/present/reveal.h"

void kl_draw_slide_choices (KlCanvas *canvas, const KlReveal *reveal, KlPoint size);
char *kl_slide_choices_dup_text (const KlReveal *reveal);

/* The timer, the vote that is being typed in, or the right letter. */
void kl_draw_slide_prompt (KlCanvas *canvas, const KlReveal *reveal, KlPoint size);
char *kl_slide_prompt_dup_text (const KlReveal *reveal);
