#include "app/window-restore.h"

#include "app/deck/deck-controller.h"
#include "lessons/registry.h"
#include "workspace/deck/examples.h"
#include "workspace/deck/window-state.h"

#define DATA_KEY "memory"

typedef struct
{
  char *path;
  KlWindowState *state;
  GPtrArray *pages; /* those that have been in view */
} Restorer;

static void
free_restorer (gpointer data)
{
  Restorer *restorer = data;

  g_free (restorer->path);
  kl_window_state_free (restorer->state);
  g_ptr_array_unref (restorer->pages);
  g_free (restorer);
}

static const KlLesson *
get_lesson (KlLessonPage *page)
{
  return kl_lesson_controller_get_lesson_state (kl_lesson_page_get_controller (page))->lesson;
}

/* A lesson is put back when its tab is first shown, so that starting takes no longer for it. */
static void
visit (KlWindow *window)
{
  Restorer *restorer = g_object_get_data (G_OBJECT (window), DATA_KEY);
  KlLessonPage *page = kl_window_get_page (window);
  const char *mode;

  if (g_ptr_array_find (restorer->pages, page, NULL))
    return;
  g_ptr_array_add (restorer->pages, page);

  g_autoptr (KlSavedScene) saved =
      kl_window_state_new_saved_scene (restorer->state, get_lesson (page), &mode);
  if (saved != NULL && kl_window_show_saved_scene (window, saved, NULL))
    kl_lesson_page_show_mode (page, mode);
}

/* The tabs change as the window is taken apart, too. */
static void
follow_tabs (KlWindow *window)
{
  if (gtk_window_get_application (GTK_WINDOW (window)) != NULL)
    visit (window);
}

static void
reopen_deck (KlWindow *window, const KlWindowState *state)
{
  KlDeck *deck = state->deck_path != NULL ? kl_deck_open (state->deck_path, NULL)
                 : state->example != NULL ? kl_deck_new_example (state->example, NULL)
                                          : NULL;

  if (deck != NULL)
    {
      deck->position = MIN (state->slide, (int) deck->slides->len - 1);
      kl_deck_controller_set_deck (kl_deck_controller_get (window), deck);
    }
  if (state->shows_deck)
    g_action_group_change_action_state (G_ACTION_GROUP (window), "deck", g_variant_new_boolean (TRUE));
}

GtkWindow *
kl_window_new_as_left (GtkApplication *application, const KlLesson *lesson)
{
  Restorer *restorer = g_new (Restorer, 1);

  restorer->path = g_build_filename (g_get_user_state_dir (), "kinelab", "window.ini", NULL);
  restorer->state = kl_window_state_load (restorer->path);
  restorer->pages = g_ptr_array_new ();
  if (lesson == NULL)
    lesson = restorer->state->lesson != NULL ? restorer->state->lesson : kl_lessons_get_all ()[0];

  GtkWindow *window = kl_window_new (application, lesson);
  g_object_set_data_full (G_OBJECT (window), DATA_KEY, restorer, free_restorer);
  if (restorer->state->width > 0 && restorer->state->height > 0)
    gtk_window_set_default_size (window, restorer->state->width, restorer->state->height);
  if (restorer->state->is_maximized)
    gtk_window_maximize (window);
  visit (KL_WINDOW (window));
  g_signal_connect_object (
      gtk_widget_get_ancestor (GTK_WIDGET (kl_window_get_page (KL_WINDOW (window))), GTK_TYPE_STACK),
      "notify::visible-child", G_CALLBACK (follow_tabs), window, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  reopen_deck (KL_WINDOW (window), restorer->state);
  return window;
}

void
kl_window_remember (KlWindow *window)
{
  Restorer *restorer = g_object_get_data (G_OBJECT (window), DATA_KEY);
  KlWindowState *state = restorer->state;
  const KlDeck *deck = kl_deck_controller_get_deck (kl_deck_controller_get (window));
  g_autoptr (GVariant) shows_deck = g_action_group_get_action_state (G_ACTION_GROUP (window), "deck");
  g_autoptr (GError) error = NULL;

  gtk_window_get_default_size (GTK_WINDOW (window), &state->width, &state->height);
  state->is_maximized = gtk_window_is_maximized (GTK_WINDOW (window));
  state->lesson = get_lesson (kl_window_get_page (window));
  g_free (state->deck_path);
  state->deck_path = g_strdup (deck->path);
  state->example = kl_deck_find_example (deck);
  state->slide = deck->position;
  state->shows_deck = g_variant_get_boolean (shows_deck);
  for (guint i = 0; i < restorer->pages->len; i++)
    {
      g_autoptr (KlSavedScene) saved = kl_lesson_page_capture (restorer->pages->pdata[i]);

      kl_window_state_set_saved_scene (state, saved, kl_lesson_page_get_mode (restorer->pages->pdata[i]));
    }
  if (!kl_window_state_save (state, restorer->path, &error))
    g_printerr ("kinelab: %s\n", error->message);
}
