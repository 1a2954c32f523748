/* A problem's text without the damage of copying, and the way back to its characters. Private to reading/. */
#pragma once

#include <glib.h>

typedef struct
{
  GString *text;  /* on one line, with single spaces and plain letters and signs */
  GArray *places; /* int: for each byte, and for the end, the character of the original that it came from */
} KlProse;

KlProse kl_prose_new (const char *original);
void kl_prose_clear (KlProse *prose);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KlProse, kl_prose_clear)
