#include "app/window-restore.h"

#include "lessons/registry.h"
#include "workspace/deck/examples.h"
#include "workspace/deck/window-state.h"

#define DELAY_MS 1000

struct KlRestorer
{
  KlSession *session;
  guint timeout; /* runs while the file is behind a learner's work */
  gboolean is_closed;
  char *path;
  KlWindowState *state;
  GPtrArray *pages; /* those that have been in view */
};

KlRestorer *
kl_restorer_new (void)
{
  KlRestorer *self = g_new0 (KlRestorer, 1);

  self->path = g_build_filename (g_get_user_state_dir (), "kinelab", "window.ini", NULL);
  self->state = kl_window_state_load (self->path);
  self->pages = g_ptr_array_new ();
  return self;
}

void
kl_restorer_free (KlRestorer *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_free (self->path);
  kl_window_state_free (self->state);
  g_ptr_array_unref (self->pages);
  g_free (self);
}

const KlLesson *
kl_restorer_get_lesson (const KlRestorer *self)
{
  return self->state->lesson != NULL ? self->state->lesson : kl_lessons_get_all ()[0];
}

/* A lesson is put back when its tab is first shown, so that starting takes no longer for it. */
static void
visit (KlSession *session, GParamSpec *property, KlRestorer *self)
{
  KlLessonPage *page = kl_session_get_page (session);
  const char *mode;

  if (g_ptr_array_find (self->pages, page, NULL))
    return;
  g_ptr_array_add (self->pages, page);

  kl_lesson_page_restore_attempts (page, self->state);

  g_autoptr (KlSavedScene) saved =
      kl_window_state_new_saved_scene (self->state, kl_session_get_lesson_state (session)->lesson, &mode);
  if (saved != NULL && kl_session_show_saved_scene (session, saved, NULL))
    kl_lesson_page_show_mode (page, mode);
}

static void
remember (KlRestorer *self)
{
  KlSession *session = self->session;
  KlWindowState *state = self->state;
  const KlDeck *deck = kl_session_get_deck (session);
  g_autoptr (GError) error = NULL;

  g_clear_handle_id (&self->timeout, g_source_remove);
  gtk_window_get_default_size (kl_session_get_window (session), &state->width, &state->height);
  state->is_maximized = gtk_window_is_maximized (kl_session_get_window (session));
  state->lesson = kl_session_get_lesson_state (session)->lesson;
  g_free (state->deck_path);
  state->deck_path = g_strdup (deck->path);
  state->example = kl_deck_find_example (deck);
  state->slide = deck->position;
  state->shows_deck = kl_session_is_on (session, "deck");
  for (guint i = 0; i < self->pages->len; i++)
    {
      g_autoptr (KlSavedScene) saved = kl_lesson_page_capture (self->pages->pdata[i]);

      kl_window_state_set_saved_scene (state, saved, kl_lesson_page_get_mode (self->pages->pdata[i]));
      kl_lesson_page_keep_attempts (self->pages->pdata[i], state);
    }
  if (!kl_window_state_save (state, self->path, &error))
    g_printerr ("kinelab: %s\n", error->message);
}

/* The delay is not renewed by later edits, so that steady typing is kept too. */
static void
remember_soon (KlRestorer *self)
{
  if (self->timeout == 0 && !self->is_closed)
    self->timeout = g_timeout_add_once (DELAY_MS, (GSourceOnceFunc) remember, self);
}

static void
remember_last (KlRestorer *self)
{
  self->is_closed = TRUE;
  remember (self);
}

void
kl_restorer_attach (KlRestorer *self, KlSession *session)
{
  const KlWindowState *state = self->state;
  KlDeck *deck = state->deck_path != NULL ? kl_deck_open (state->deck_path, NULL)
                 : state->example != NULL ? kl_deck_new_example (state->example, NULL)
                                          : NULL;

  self->session = session;
  if (state->width > 0 && state->height > 0)
    gtk_window_set_default_size (kl_session_get_window (session), state->width, state->height);
  if (state->is_maximized)
    gtk_window_maximize (kl_session_get_window (session));
  visit (session, NULL, self);
  if (deck != NULL)
    {
      deck->position = MIN (state->slide, (int) deck->slides->len - 1);
      kl_session_set_deck (session, deck);
    }
  if (state->shows_deck)
    kl_session_turn (session, "deck", TRUE);
  g_signal_connect (session, "notify::page", G_CALLBACK (visit), self);
  g_signal_connect_swapped (session, "closing", G_CALLBACK (remember_last), self);
  kl_session_add_action (session, "remember", G_CALLBACK (remember_soon), self);
}
