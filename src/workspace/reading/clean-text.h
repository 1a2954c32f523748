/* A problem's text without the damage of copying, and the way back to its characters. */
#pragma once

#include "workspace/reading/cues.h"

/* A part of the original text, in characters. It is empty where @end is 0. */
typedef struct
{
  int start, end;
} KlPassage;

typedef struct
{
  GString *text;  /* on one line, with single spaces and plain letters and signs */
  GArray *places; /* int: for each byte, the character of the original that it came from */
} KlCleanText;

KlCleanText kl_clean_text_new (const char *original);
void kl_clean_text_clear (KlCleanText *clean);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KlCleanText, kl_clean_text_clear)

/* Appends @text, which stands for all of @passage. */
void kl_clean_text_append (KlCleanText *clean, const char *text, KlPassage passage);
/* Where @stretch came from, without the spaces at its ends. */
KlPassage kl_clean_text_find_passage (const KlCleanText *clean, KlStretch stretch);
/* The same, widened to whole words and cut before any quantity of an outline. */
KlPassage kl_clean_text_find_phrase (const KlCleanText *outline, KlStretch stretch);

/* @original on one line, with its broken words joined. Every other character stays. */
char *kl_text_dup_unbroken (const char *original);

static inline char *
kl_passage_dup (KlPassage passage, const char *original)
{
  return g_utf8_substring (original, passage.start, passage.end);
}

static inline gboolean
kl_passage_holds (KlPassage passage, int place)
{
  return place >= passage.start && place < passage.end;
}
