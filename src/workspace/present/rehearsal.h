/* A slide presented with no window, on a lesson of its own: for a preview or a PDF. */
#pragma once

#include "workspace/present/beat-layout.h"

typedef struct
{
  KlLessonState *state; /* NULL for a slide of words alone */
  KlProblemForm *form;  /* NULL where it has no problem */
  KlReveal *reveal;
} KlRehearsal;

/* At its first beat. @saved is the slide's scene, or one that stands in for it. Either may be NULL. */
KlRehearsal *kl_rehearsal_new (const KlDeckSlide *slide, const KlSavedScene *saved,
                               KlSlidePreferences preferences);
void kl_rehearsal_free (KlRehearsal *rehearsal);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlRehearsal, kl_rehearsal_free)

/* As that beat ends: the run is over, and no vote is being typed. */
void kl_rehearsal_go_to (KlRehearsal *rehearsal, KlBeat beat);
/* A screen of @room, from the origin of @cr. */
void kl_rehearsal_draw (KlRehearsal *rehearsal, cairo_t *cr, KlTheme theme, KlPoint room);
/* The same, as large as fits in the middle of @size, with a line around it. */
void kl_rehearsal_draw_preview (KlRehearsal *rehearsal, cairo_t *cr, KlTheme theme, KlPoint room,
                                KlPoint size);
