#include "app/window-restore.h"

#include "lessons/registry.h"
#include "workspace/deck/examples.h"
#include "workspace/deck/window-state.h"

struct KlRestorer
{
  char *path;
  KlWindowState *state;
  GPtrArray *pages; /* those that have been in view */
};

KlRestorer *
kl_restorer_new (void)
{
  KlRestorer *self = g_new (KlRestorer, 1);

  self->path = g_build_filename (g_get_user_state_dir (), "kinelab", "window.ini", NULL);
  self->state = kl_window_state_load (self->path);
  self->pages = g_ptr_array_new ();
  return self;
}

void
kl_restorer_free (KlRestorer *self)
{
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

  g_autoptr (KlSavedScene) saved =
      kl_window_state_new_saved_scene (self->state, kl_session_get_lesson_state (session)->lesson, &mode);
  if (saved != NULL && kl_session_show_saved_scene (session, saved, NULL))
    kl_lesson_page_show_mode (page, mode);
}

static void
remember (KlSession *session, KlRestorer *self)
{
  KlWindowState *state = self->state;
  const KlDeck *deck = kl_session_get_deck (session);
  g_autoptr (GError) error = NULL;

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
    }
  if (!kl_window_state_save (state, self->path, &error))
    g_printerr ("kinelab: %s\n", error->message);
}

void
kl_restorer_attach (KlRestorer *self, KlSession *session)
{
  const KlWindowState *state = self->state;
  KlDeck *deck = state->deck_path != NULL ? kl_deck_open (state->deck_path, NULL)
                 : state->example != NULL ? kl_deck_new_example (state->example, NULL)
                                          : NULL;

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
  g_signal_connect (session, "closing", G_CALLBACK (remember), self);
}
