/* The window's actions that read a problem in words, and take it to its lesson and set-up:
 *   win.read-problem (s)  a new text
 *   win.paste-problem     that of the clipboard
 *   win.tell-reader (s)   entries as in told.h, about the text in view */
#pragma once

#include "app/session.h"

void kl_reading_actions_install (KlSession *session);
