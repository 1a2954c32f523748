/* The pictures of a beat besides its scene. Each is drawn from the origin to @size, and given as text. */
#pragma once

#include "workspace/present/reveal.h"

/* The graph that the question is about: its lines and numbered axes, and none of the lesson's remarks. */
gboolean kl_slide_graph_exists (const KlReveal *reveal);
void kl_draw_slide_graph (KlCanvas *canvas, const KlReveal *reveal, KlPoint size);
char *kl_slide_graph_dup_text (const KlReveal *reveal);

/* The problem's free-body diagrams, as far as the beat's force. They have symbols and no numbers. */
void kl_draw_slide_diagram (KlCanvas *canvas, const KlReveal *reveal, KlPoint size);
char *kl_slide_diagram_dup_text (const KlReveal *reveal);
