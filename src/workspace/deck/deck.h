/* A prepared lecture: slides, and the instructor's own exercises. Its text is the truth: an edit changes a
 * few lines of it and reads it again, so whatever else was written there stays. docs/decks.md has the format.
 */
#pragma once

#include "workspace/deck/deck-read.h"
#include "workspace/files/recovery.h"
#include "workspace/lesson/history.h"

#define KL_DECK_SUFFIX ".kinelab"
#define KL_NO_SLIDE (-1)

/* Read its fields freely. Slides, templates and groups last until the deck next changes. */
typedef struct
{
  char *text;
  GPtrArray *groups;    /* KlKeyGroup */
  GPtrArray *slides;    /* KlDeckSlide */
  GPtrArray *templates; /* KlTemplate */
  int position;         /* of the slide in hand, or KL_NO_SLIDE; edits and undo move it */
  char *path;           /* NULL until it has a file */
  char *saved_text;     /* as last read or written */
  KlHistory history;
} KlDeck;

/* An empty value takes away a key of version 2. */
typedef struct
{
  const char *key, *value;
} KlSlideEdit;

KlDeck *kl_deck_new (void);
/* @text is UTF-8 with "\n" line ends. Every scene and exercise is tried, and an error gives its line. */
KlDeck *kl_deck_new_from_text (const char *text, GError **error);
gboolean kl_deck_check_text (const char *text, GError **error);
/* The draft's text must have passed that check. */
KlDeck *kl_deck_new_from_draft (const KlDraft *draft);
/* In any ordinary encoding. The error names the file. */
KlDeck *kl_deck_open (const char *path, GError **error);
/* Whether it is named as a deck or holds a deck's heading, as the MIME type has it. */
gboolean kl_file_is_deck (const char *path);
gboolean kl_path_has_deck_suffix (const char *path);
void kl_deck_free (KlDeck *deck);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlDeck, kl_deck_free)

/* Where it fails, the deck and the old file stay as they were. */
gboolean kl_deck_save (KlDeck *deck, const char *path, GError **error);
gboolean kl_deck_has_changes (const KlDeck *deck);
/* Whether saving would write over what another program has put in the file. */
gboolean kl_deck_is_outdated (const KlDeck *deck);
/* Its own title, or else its file's name. */
char *kl_deck_dup_title (const KlDeck *deck);
/* The same on one short line, for a prompt or a file name. */
char *kl_deck_dup_brief_title (const KlDeck *deck);
/* NULL where there is none. */
const KlDeckSlide *kl_deck_get_slide (const KlDeck *deck, int index);

/* Each edit is one step to undo, and changes nothing where it fails. */

/* After the slide in hand, or at the end. With no @saved, it is a slide of words alone. */
gboolean kl_deck_add_slide (KlDeck *deck, const KlSavedScene *saved, const char *title, GError **error);
gboolean kl_deck_update_slide (KlDeck *deck, int index, const KlSavedScene *saved, GError **error);
/* @key is any that is no part of the scene, such as "Title". Typing on in one is undone as one step. */
gboolean kl_deck_set_words (KlDeck *deck, int index, const char *key, const char *text, GError **error);
/* Several such keys at once. @edits ends with { NULL }. */
gboolean kl_deck_edit_slide (KlDeck *deck, int index, const KlSlideEdit *edits, GError **error);
void kl_deck_move_slide (KlDeck *deck, int from, int to);
void kl_deck_delete_slide (KlDeck *deck, int index);
/* A name that no exercise of the deck has yet. */
char *kl_deck_dup_new_exercise_id (const KlDeck *deck);
gboolean kl_deck_add_exercise (KlDeck *deck, const KlTemplate *template, GError **error);
void kl_deck_delete_exercise (KlDeck *deck, guint index);
gboolean kl_deck_undo (KlDeck *deck);
gboolean kl_deck_redo (KlDeck *deck);
