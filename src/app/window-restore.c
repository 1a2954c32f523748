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
} Memory;

static void
free_memory (gpointer data)
{
  Memory *memory = data;

  g_free (memory->path);
  kl_window_state_free (memory->state);
  g_ptr_array_unref (memory->pages);
  g_free (memory);
}

static const KlLesson *
get_lesson (KlLessonPage *page)
{
  return kl_desk_get_bench (kl_lesson_page_get_desk (page))->lesson;
}

/* A lesson is put back when its tab is first shown, so that starting takes no longer for it. */
static void
visit (KlWindow *window)
{
  Memory *memory = g_object_get_data (G_OBJECT (window), DATA_KEY);
  KlLessonPage *page = kl_window_get_page (window);
  const char *mode;

  if (g_ptr_array_find (memory->pages, page, NULL))
    return;
  g_ptr_array_add (memory->pages, page);

  g_autoptr (KlMoment) moment = kl_window_state_new_moment (memory->state, get_lesson (page), &mode);
  if (moment != NULL && kl_window_show_moment (window, moment, NULL))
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
      kl_lecture_set_deck (kl_lecture_get (window), deck);
    }
  if (state->shows_deck)
    g_action_group_change_action_state (G_ACTION_GROUP (window), "deck", g_variant_new_boolean (TRUE));
}

GtkWindow *
kl_window_new_as_left (GtkApplication *application, const KlLesson *lesson)
{
  Memory *memory = g_new (Memory, 1);

  memory->path = g_build_filename (g_get_user_state_dir (), "kinelab", "window.ini", NULL);
  memory->state = kl_window_state_load (memory->path);
  memory->pages = g_ptr_array_new ();
  if (lesson == NULL)
    lesson = memory->state->lesson != NULL ? memory->state->lesson : kl_lessons_get_all ()[0];

  GtkWindow *window = kl_window_new (application, lesson);
  g_object_set_data_full (G_OBJECT (window), DATA_KEY, memory, free_memory);
  if (memory->state->width > 0 && memory->state->height > 0)
    gtk_window_set_default_size (window, memory->state->width, memory->state->height);
  if (memory->state->is_maximized)
    gtk_window_maximize (window);
  visit (KL_WINDOW (window));
  g_signal_connect_object (
      gtk_widget_get_ancestor (GTK_WIDGET (kl_window_get_page (KL_WINDOW (window))), GTK_TYPE_STACK),
      "notify::visible-child", G_CALLBACK (follow_tabs), window, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  reopen_deck (KL_WINDOW (window), memory->state);
  return window;
}

void
kl_window_remember (KlWindow *window)
{
  Memory *memory = g_object_get_data (G_OBJECT (window), DATA_KEY);
  KlWindowState *state = memory->state;
  const KlDeck *deck = kl_lecture_get_deck (kl_lecture_get (window));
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
  for (guint i = 0; i < memory->pages->len; i++)
    {
      g_autoptr (KlMoment) moment = kl_lesson_page_capture (memory->pages->pdata[i]);

      kl_window_state_set_moment (state, moment, kl_lesson_page_get_mode (memory->pages->pdata[i]));
    }
  if (!kl_window_state_save (state, memory->path, &error))
    g_printerr ("kinelab: %s\n", error->message);
}
