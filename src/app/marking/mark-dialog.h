/* The Mark Answers dialog: it marks a file, shows how the class did, and saves the marks. */
#pragma once

#include "app/session.h"

#define KL_TYPE_MARK_DIALOG (kl_mark_dialog_get_type ())
G_DECLARE_FINAL_TYPE (KlMarkDialog, kl_mark_dialog, KL, MARK_DIALOG, AdwWindow)

void kl_mark_dialog_show (KlSession *session);
