/* Where the parts of a beat go on a screen. The window gives each a widget, and a PDF draws them in turn. */
#pragma once

#include "workspace/present/reveal.h"

typedef enum
{
  KL_PART_TITLE,
  KL_PART_STATUS,
  KL_PART_PLACE,
  KL_PART_QUESTION,
  KL_PART_GRAPH,
  KL_PART_PROMPT, /* the timer, or what is being voted on */
  KL_PART_CHOICES,
  KL_PART_REASON,
  KL_PART_DIAGRAM,
  KL_PART_WORKING,
  KL_N_DRAWN_PARTS,
  /* The lesson draws the scene, and the givens are fields. */
  KL_PART_SCENE = KL_N_DRAWN_PARTS,
  KL_PART_GIVENS,
  KL_N_PARTS
} KlBeatPart;

typedef struct
{
  KlRect of[KL_N_PARTS]; /* all zero for a part that the beat lacks */
  gboolean hides_plots;  /* for the scene's view */
} KlBeatLayout;

/* @room is the screen before it is magnified. */
KlBeatLayout kl_beat_layout_new (const KlReveal *reveal, PangoContext *pango, KlPoint room);
/* The @rect of one of the drawn parts, with its top left corner at the origin of the canvas. */
void kl_draw_beat_part (KlCanvas *canvas, const KlReveal *reveal, KlBeatPart part, KlRect rect);
/* What a drawn part says, for a screen reader. */
char *kl_beat_part_dup_text (const KlReveal *reveal, KlBeatPart part);

static inline gboolean
kl_beat_layout_has (const KlBeatLayout *layout, KlBeatPart part)
{
  return layout->of[part].right > layout->of[part].left && layout->of[part].bottom > layout->of[part].top;
}

static inline KlPoint
kl_beat_rect_get_size (KlRect rect)
{
  return kl_point (rect.right - rect.left, rect.bottom - rect.top);
}
