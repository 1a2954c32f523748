/* The widgets of a presented beat: one for each drawn part, around the lesson's own scene. */
#pragma once

#include "app/session.h"
#include "workspace/present/beat-layout.h"

typedef struct KlSlideView KlSlideView;

/* It lies just under @above, which is a layer of the screen's overlay. */
KlSlideView *kl_slide_view_new (const KlWindowParts *window, GtkWidget *above);
/* Gives the scene its whole place back. */
void kl_slide_view_remove (KlSlideView *self);

/* @reveal must last until the next call. Returns whether the picture has moved. */
gboolean kl_slide_view_show (KlSlideView *self, const KlReveal *reveal, KlPoint room);
/* For a change that leaves the layout alone. */
void kl_slide_view_refresh (KlSlideView *self, KlBeatPart part);
/* Takes @givens, in place of any others. It may be NULL. */
void kl_slide_view_set_givens (KlSlideView *self, GtkWidget *givens);
