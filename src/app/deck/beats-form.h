/* The fields of a slide's choices and beats, each of which edits the slide in hand. */
#pragma once

#include "app/session.h"
#include "workspace/present/rehearsal.h"

typedef struct KlBeatsForm KlBeatsForm;

/* Follows an edit that is best seen at a beat of @kind; or with @trouble, one that was refused. */
typedef void (*KlBeatsEdited) (gpointer data, KlBeatKind kind, const char *trouble);

/* Adds its pages to @pages. Free it with g_free (), once they have gone. */
KlBeatsForm *kl_beats_form_new (KlSession *session, GtkStack *pages, KlBeatsEdited edited, gpointer data);
/* @rehearsal is of the slide in hand. */
void kl_beats_form_show (KlBeatsForm *self, const KlRehearsal *rehearsal);
void kl_beats_form_focus (KlBeatsForm *self);
