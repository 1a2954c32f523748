#include "app/deck/safety-net.h"

#include <glib/gi18n-lib.h>

#include "app/deck/deck-files.h"
#include "app/widgets.h"
#include "workspace/deck/recovery.h"

#define DATA_KEY "safety-net"
#define DELAY_MS 1000

typedef struct
{
  KlWindow *window;
  KlRecovery *own;
  char *kept; /* the text that it holds */
  guint timeout;
  gboolean has_failed;

  KlRecovery *found; /* or NULL */
  KlDeck *found_deck;
  GtkWidget *offer;
} Net;

static void
forget_found (Net *net)
{
  g_clear_pointer (&net->found, kl_recovery_free);
  g_clear_pointer (&net->found_deck, kl_deck_free);
}

static void
free_net (gpointer data)
{
  Net *net = data;

  g_clear_handle_id (&net->timeout, g_source_remove);
  kl_recovery_free (net->own);
  forget_found (net);
  g_free (net->kept);
  g_free (net);
}

static void
discard_found (Net *net)
{
  if (net->found != NULL)
    kl_recovery_discard (net->found);
  forget_found (net);
  gtk_widget_set_visible (net->offer, FALSE);
}

static gboolean
keep (gpointer data)
{
  Net *net = data;
  const KlDeck *deck = kl_lecture_get_deck (kl_lecture_get (net->window));
  g_autoptr (GError) error = NULL;

  net->timeout = 0;
  g_free (net->kept);
  net->kept = g_strdup (deck->text);
  if (!kl_recovery_keep (net->own, deck, &error) && !net->has_failed)
    {
      g_prefix_error (&error, "%s ", _ ("No recovery copy of the deck is being kept."));
      kl_widget_toast (GTK_WIDGET (net->window), error->message);
    }
  net->has_failed = error != NULL;
  return G_SOURCE_REMOVE;
}

void
kl_safety_net_drop (KlWindow *window)
{
  Net *net = g_object_get_data (G_OBJECT (window), DATA_KEY);

  g_clear_handle_id (&net->timeout, g_source_remove);
  g_clear_pointer (&net->kept, g_free);
  kl_recovery_discard (net->own);
}

/* The delay is not renewed by later edits, so that steady typing is kept too. */
static void
follow_deck (Net *net)
{
  const KlDeck *deck = kl_lecture_get_deck (kl_lecture_get (net->window));

  if (!kl_deck_has_changes (deck))
    kl_safety_net_drop (net->window);
  else if (net->found_deck != NULL && g_str_equal (deck->text, net->found_deck->text))
    {
      g_clear_handle_id (&net->timeout, g_source_remove);
      keep (net);
      if (!net->has_failed)
        discard_found (net);
    }
  else if (net->timeout == 0 && g_strcmp0 (deck->text, net->kept) != 0)
    net->timeout = g_timeout_add (DELAY_MS, keep, net);
}

/* The offer stands until the deck is really in the window, since the question before that may be cancelled.
 */
static void
restore (Net *net)
{
  KlDeck *deck = kl_deck_new_from_text (net->found_deck->text, NULL);

  deck->path = g_strdup (net->found_deck->path);
  g_free (deck->saved_text);
  deck->saved_text = g_strdup (net->found_deck->saved_text);
  kl_deck_files_replace (net->window, deck);
}

static void
fill_offer (Net *net)
{
  g_autofree char *title = kl_deck_dup_brief_title (net->found_deck);
  g_autofree char *text =
      g_strdup_printf (_ ("Kinelab stopped before the changes to “%s” were saved."), title);
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);
  GtkWidget *discard = kl_wrapping_button_new (GTK_TYPE_BUTTON, _ ("Discard them"));
  GtkWidget *accept = kl_wrapping_button_new (GTK_TYPE_BUTTON, _ ("Restore"));

  gtk_widget_add_css_class (accept, "suggested-action");
  g_signal_connect_swapped (discard, "clicked", G_CALLBACK (discard_found), net);
  g_signal_connect_swapped (accept, "clicked", G_CALLBACK (restore), net);
  gtk_box_append (GTK_BOX (row), discard);
  gtk_box_append (GTK_BOX (row), accept);
  gtk_box_append (GTK_BOX (net->offer), kl_paragraph_new (text, NULL));
  gtk_box_append (GTK_BOX (net->offer), row);
}

GtkWidget *
kl_safety_net_install (KlWindow *window)
{
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "kinelab", "recovery", NULL);
  Net *net = g_new (Net, 1);

  *net = (Net){ window, kl_recovery_new (folder), .offer = kl_column_new (8) };
  net->found = kl_recovery_claim (folder, &net->found_deck);
  g_object_set_data_full (G_OBJECT (window), DATA_KEY, net, free_net);
  g_signal_connect_swapped (kl_lecture_get (window), "changed", G_CALLBACK (follow_deck), net);
  gtk_widget_add_css_class (net->offer, "message");
  gtk_widget_set_visible (net->offer, net->found != NULL);
  if (net->found != NULL)
    fill_offer (net);
  return net->offer;
}
