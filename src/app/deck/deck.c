#include "app/deck/deck.h"

#include "app/deck/lecture.h"
#include "app/widgets.h"

static gboolean
open_file (KlLecture *lecture, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path = g_file_get_path (file);

  if (path == NULL || !g_str_has_suffix (path, KL_DECK_SUFFIX))
    return FALSE;

  KlDeck *deck = kl_deck_open (path, &error);
  if (deck == NULL)
    kl_widget_toast (GTK_WIDGET (kl_lecture_get_window (lecture)), error->message);
  else
    {
      kl_lecture_set_deck (lecture, deck);
      kl_lecture_show (lecture, 0);
    }
  return TRUE;
}

void
kl_deck_install (KlWindow *window)
{
  g_signal_connect_swapped (window, "open-file", G_CALLBACK (open_file), kl_lecture_get (window));
}
