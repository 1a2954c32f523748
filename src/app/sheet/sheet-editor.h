/* A sheet's text, worked out as it is typed. It has the "sheet." actions that concern a line.
 *
 * Signals: "stage-opened", as for KlSheetPane; "changed"; and "refused" (const char *cause). */
#pragma once

#include <adwaita.h>

#include "physics/units/kind.h"

#define KL_TYPE_SHEET_EDITOR (kl_sheet_editor_get_type ())
G_DECLARE_FINAL_TYPE (KlSheetEditor, kl_sheet_editor, KL, SHEET_EDITOR, AdwBin)

char *kl_sheet_editor_dup_text (KlSheetEditor *self);
/* Starts afresh, with nothing to undo. */
void kl_sheet_editor_set_text (KlSheetEditor *self, const char *text);
/* Leaves the caret after @text. */
void kl_sheet_editor_append (KlSheetEditor *self, const char *text);
void kl_sheet_editor_set_notation (KlSheetEditor *self, KlNotation notation);
