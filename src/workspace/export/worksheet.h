/* Exercises to hand out: every variant sets the same ones with its own numbers, and the key works them all.
 */
#pragma once

#include "workspace/deck/deck.h"
#include "workspace/export/printout.h"

#define KL_WORKSHEET_MAX_COUNT KL_DECK_MAX_EXERCISES
#define KL_WORKSHEET_MAX_VARIANTS 9999
#define KL_WORKSHEET_MAX_IN_ALL 10000
#define KL_WORKSHEET_USUAL_COUNT 6

typedef enum
{
  KL_WORKSHEET_PDF,
  KL_WORKSHEET_MOODLE,
  KL_WORKSHEET_QTI,
  KL_N_WORKSHEET_FORMATS
} KlWorksheetFormat;

/* "xml" */
const char *kl_worksheet_format_get_suffix (KlWorksheetFormat format);
/* KL_N_WORKSHEET_FORMATS where the name ends in none of the suffixes. */
KlWorksheetFormat kl_worksheet_format_from_path (const char *path);

typedef struct
{
  char *title;
  GPtrArray *templates; /* KlTemplate, in teaching order */
  int count, n_variants;
  guint32 seed;
  KlPaper paper;
  gboolean has_figures;
  KlWorksheetFormat format;
} KlWorksheet;

/* One variant with figures, on the usual paper. */
KlWorksheet *kl_worksheet_new (const char *title, GPtrArray *templates, int count);
/* Each of the deck's own exercises once. NULL where it has none. */
KlWorksheet *kl_worksheet_new_for_deck (const KlDeck *deck, GError **error);
void kl_worksheet_free (KlWorksheet *worksheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlWorksheet, kl_worksheet_free)

/* Sets each of these once, in this order. The error lists the names that there are. */
gboolean kl_worksheet_keep_only (KlWorksheet *worksheet, const char *const *names, GError **error);
/* Says which exercises the format cannot hold. NULL where it can hold them all. */
char *kl_worksheet_dup_omission (const KlWorksheet *worksheet);

/* The first page, as a PNG. */
GBytes *kl_worksheet_new_preview (const KlWorksheet *worksheet, const KlJob *job, GError **error);
/* Writes no file until both are drawn. @key_path may be NULL; the key is a table if that ends in .csv. */
gboolean kl_worksheet_save (const KlWorksheet *worksheet, const char *path, const char *key_path,
                            GPtrArray *notes, const KlJob *job, GError **error);
