/* The file behind the sheet that is being edited, and the edits that are made for the writer. */
#pragma once

#include "workspace/files/recovery.h"

#define KL_SHEET_SUFFIX ".sheet"

/* Text layout slows to a crawl on longer lines. The command line has no such limit. */
#define KL_DOCUMENT_MAX_LINE_BYTES 20000

/* All zero for a new sheet. */
typedef struct
{
  char *path;
  char *saved_text; /* as last read or written */
} KlSheetDocument;

void kl_sheet_document_clear (KlSheetDocument *document);
/* Both leave the document as it was where they fail. */
gboolean kl_sheet_document_open (KlSheetDocument *document, const char *path, GError **error);
gboolean kl_sheet_document_save (KlSheetDocument *document, const char *path, const char *text,
                                 GError **error);
/* Takes up the file that @draft belongs to. */
void kl_sheet_document_restore (KlSheetDocument *document, const KlDraft *draft);

char *kl_sheet_document_dup_title (const KlSheetDocument *document);
gboolean kl_sheet_document_has_changes (const KlSheetDocument *document, const char *text);
/* Whether saving would write over what another program has put in the file. */
gboolean kl_sheet_document_is_outdated (const KlSheetDocument *document);

/* Whether the editor can hold @text, whose lines end in "\n". */
gboolean kl_sheet_text_check_size (const char *text, GError **error);
/* What to append to @text for a new stage, under a name that is not yet in use. Before it come the lines of
 * @unknowns, which may be NULL, except those whose names @text has already. */
char *kl_sheet_text_dup_new_stage (const char *text, const char *model, const char *givens, char **unknowns);
