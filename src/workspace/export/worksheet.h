/* Exercises to hand out: every variant sets the same ones with its own numbers, and the key works them all.
 */
#pragma once

#include "workspace/deck/deck.h"
#include "workspace/export/printout.h"

#define KL_WORKSHEET_MAX_COUNT KL_DECK_MAX_EXERCISES
#define KL_WORKSHEET_MAX_VARIANTS 9999
#define KL_WORKSHEET_MAX_IN_ALL 10000
#define KL_WORKSHEET_USUAL_COUNT 6

typedef struct
{
  char *title;
  GPtrArray *templates; /* KlTemplate, in teaching order */
  int count, n_variants;
  guint32 seed;
  KlPaper paper;
  gboolean has_figures;
} KlWorksheet;

/* One variant with figures, on the usual paper. */
KlWorksheet *kl_worksheet_new (const char *title, GPtrArray *templates, int count);
/* Each of the deck's own exercises once. NULL where it has none. */
KlWorksheet *kl_worksheet_new_for_deck (const KlDeck *deck, GError **error);
void kl_worksheet_free (KlWorksheet *worksheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlWorksheet, kl_worksheet_free)

/* The first page, as a PNG. */
GBytes *kl_worksheet_new_preview (const KlWorksheet *worksheet, const KlJob *job, GError **error);
/* Writes no file until both are drawn. @key_path may be NULL. */
gboolean kl_worksheet_save (const KlWorksheet *worksheet, const char *path, const char *key_path,
                            GPtrArray *notes, const KlJob *job, GError **error);
