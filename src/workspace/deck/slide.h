/* One slide of a deck: its words, its scene, and how it is put to a class. docs/decks.md has its keys. */
#pragma once

#include "workspace/deck/saved-scene.h"

#define KL_DECK_MAX_TEXT 4000 /* characters of a title, a question or notes */
#define KL_MAX_CHOICES 5
#define KL_MAX_VOTES 2
#define KL_NO_SLIDE_CHOICE (-1)
#define KL_LONGEST_TIMER 3600

typedef enum
{
  KL_PREDICT_START,
  KL_PREDICT_MOMENT,
  KL_PREDICT_NO_SCENE,
} KlPredictScene;

/* What the class sees while it predicts. */
typedef struct
{
  KlPredictScene scene;
  double time;                  /* of the moment; INFINITY for the end of the run */
  char graph[KL_GRAPH_ID_SIZE]; /* shown whole, with its numbers; empty for none */
  gboolean has_arrows;          /* and trails: the scene's layers */
  gboolean has_blank_graphs;    /* to sketch in; only on a slide that says nothing else here */
  gboolean has_view;            /* the next two replace the scene's own */
  double zoom;                  /* in doublings */
  KlPoint pan;
} KlPredictView;

/* It never changes, and is counted by reference. No text is NULL. */
typedef struct
{
  char *title, *question, *notes, *reason;
  char *choices[KL_MAX_CHOICES]; /* an empty one is not offered */
  gboolean has_math;             /* its texts are read as in slide-text.h */
  int right;                     /* the index of a choice, or KL_NO_SLIDE_CHOICE */
  guint n_votes;
  double timer; /* in seconds; 0 for none */
  KlPredictView prediction;
  double stop;             /* of the run; INFINITY for its own end */
  gboolean builds_diagram; /* one force a beat */
  gboolean has_working;
  KlSavedScene *saved; /* NULL for a slide of words alone */
  KlKeyGroup *group;   /* the deck's, until that next changes */
} KlDeckSlide;

/* What the window's preferences do to a slide. */
typedef struct
{
  KlNotation notation;
  double gravity;
} KlSlidePreferences;

#define KL_SLIDE_PREFERENCES_DEFAULT ((KlSlidePreferences){ KL_NOTATION_DEFAULT, KL_EARTH_GRAVITY })

/* With no words and no scene. */
KlDeckSlide *kl_deck_slide_new (void);
/* In a deck of version 1, the later keys are unknown ones. An error gives its line. */
KlDeckSlide *kl_deck_slide_read (KlKeyGroup *group, guint version, KlComma comma, GError **error);
KlDeckSlide *kl_deck_slide_ref (const KlDeckSlide *slide);
void kl_deck_slide_unref (gpointer slide);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlDeckSlide, kl_deck_slide_unref)

/* A bit for each choice that is offered. */
guint kl_deck_slide_get_choices (const KlDeckSlide *slide);
/* "A", and "Choice1". */
const char *kl_choice_get_letter (int index);
const char *kl_choice_get_key (int index);

/* Whether the key came with version 2; and whether it is also a setting, and not prose. */
gboolean kl_slide_entry_is_new (const KlKeyEntry *entry);
gboolean kl_slide_entry_is_setting (const KlKeyEntry *entry);
/* A text of at most KL_DECK_MAX_TEXT characters, given once. The caller frees *@words in any case. */
gboolean kl_key_group_read_words (const KlKeyGroup *group, const char *key, char **words, GError **error);
/* A time, or minutes and seconds as in "1:30". */
gboolean kl_slide_timer_read (const char *text, double *seconds, GError **error);
