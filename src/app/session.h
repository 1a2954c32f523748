/* What the features of one window share: the lesson in view, the open deck, the practice state and the
 * notation. They reach each other through it and through the window's actions.
 *
 * Properties:
 *   "page"     the tab in view
 *   "deck"     notified when it is edited, saved or replaced, or another slide is in hand
 *   "practise" the KlPractiseState, which is offered the deck's exercises
 *   "units"    "si" or "us"; with "figures", the notation
 *
 * Signals:
 *   "slide-shown" a slide's scene is in place, paused
 *   "exercises-changed"
 *   "open-file"   (GFile *), which the feature that takes the file answers with TRUE
 *   "closing"     no question about unsaved work is left, and the window is about to go */
#pragma once

#include "app/lesson/lesson-page.h"
#include "workspace/deck/deck.h"

#define KL_TYPE_SESSION (kl_session_get_type ())
G_DECLARE_FINAL_TYPE (KlSession, kl_session, KL, SESSION, GObject)

/* The places in the window that features fill. */
typedef struct
{
  GtkWindow *window;
  GtkWidget *header;
  GtkStack *tabs;    /* of bins, each filled when it is first shown */
  GtkPaned *paned;   /* holds the tabs, and takes the sheet below them */
  GtkBox *main_area; /* holds that, and takes presented givens beside it */
  GtkBox *sidebars;
  GMenu *present_menu;
} KlWindowParts;

/* The window owns it. Its deck is empty until one is made or opened. */
KlSession *kl_session_new (const KlWindowParts *parts);
/* It has no page until then. */
void kl_session_open_first_tab (KlSession *self);
const KlWindowParts *kl_session_get_parts (KlSession *self);
GtkWindow *kl_session_get_window (KlSession *self);
KlPractiseState *kl_session_get_practise (KlSession *self);
KlNotation kl_session_get_notation (KlSession *self);

/* The window's actions. This one has no parameter, and calls @activate (@data). */
void kl_session_add_action (KlSession *self, const char *name, GCallback activate, gpointer data);
void kl_session_enable (KlSession *self, const char *action, gboolean enabled);
/* For an action that is a switch. */
gboolean kl_session_is_on (KlSession *self, const char *action);
void kl_session_turn (KlSession *self, const char *action, gboolean on);
void kl_session_toast (KlSession *self, const char *text);
void kl_session_open_file (KlSession *self, GFile *file);

/* Of the tab in view. */
KlLessonPage *kl_session_get_page (KlSession *self);
KlLessonState *kl_session_get_lesson_state (KlSession *self);
void kl_session_focus_scene (KlSession *self);
KlLessonPage *kl_session_show_lesson (KlSession *self, const KlLesson *lesson);
/* In the Solve panel of the lesson where it belongs. */
void kl_session_show_problem (KlSession *self, const KlProblem *problem, guint solution);
/* Goes to the saved scene's lesson, and shows it in Solve or in Explore. */
gboolean kl_session_show_saved_scene (KlSession *self, const KlSavedScene *saved, GError **error);

KlDeck *kl_session_get_deck (KlSession *self);
/* Takes @deck, and shows nothing of it. */
void kl_session_set_deck (KlSession *self, KlDeck *deck);
/* Call after changing the deck. */
void kl_session_update_deck (KlSession *self);
KlSlidePreferences kl_session_get_slide_preferences (KlSession *self);
/* FALSE where there is no such slide. One of words alone leaves the lesson as it is. */
gboolean kl_session_show_slide (KlSession *self, int index);
