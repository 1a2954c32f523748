/* The sheet's place in the window: below the lesson, opened by win.sheet or win.continue-in-sheet. */
#pragma once

#include "app/session.h"

typedef struct KlSheetDrawer KlSheetDrawer;

KlSheetDrawer *kl_sheet_drawer_new (KlSession *session);
void kl_sheet_drawer_free (KlSheetDrawer *drawer);
