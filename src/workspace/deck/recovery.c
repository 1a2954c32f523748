#include "workspace/deck/recovery.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "workspace/text-file.h"

/* Follows the deck's text, so that the copy is a deck too. */
#define TRAILER_GROUP "Kinelab Recovery"
#define TRAILER "\n[" TRAILER_GROUP "]\n"

struct KlRecovery
{
  char *path;
  char *lock_path; /* the copy itself is replaced at each save, so it cannot hold the lock */
  int lock;
};

static KlRecovery *
new_named (const char *folder, const char *name)
{
  KlRecovery *self = g_new (KlRecovery, 1);

  self->path = g_build_filename (folder, name, NULL);
  self->lock_path = g_strconcat (self->path, ".lock", NULL);
  self->lock = -1;
  return self;
}

KlRecovery *
kl_recovery_new (const char *folder)
{
  g_autofree char *name =
      g_strdup_printf ("%" G_GINT64_FORMAT "-%08x" KL_DECK_SUFFIX, g_get_real_time (), g_random_int ());

  return new_named (folder, name);
}

static gboolean
lock (KlRecovery *self)
{
  if (self->lock < 0)
    self->lock = g_open (self->lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  return flock (self->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

void
kl_recovery_free (KlRecovery *recovery)
{
  if (recovery->lock >= 0)
    close (recovery->lock);
  g_free (recovery->path);
  g_free (recovery->lock_path);
  g_free (recovery);
}

gboolean
kl_recovery_keep (KlRecovery *recovery, const KlDeck *deck, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (recovery->path);
  g_autofree char *uri = deck->path != NULL ? g_filename_to_uri (deck->path, NULL, NULL) : NULL;
  g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, deck->saved_text, -1);
  g_autofree char *text =
      g_strdup_printf ("%s" TRAILER "File=%s\nSaved=%s\n", deck->text, uri != NULL ? uri : "", sum);

  g_mkdir_with_parents (folder, 0700);
  lock (recovery);
  return kl_text_file_save (recovery->path, text, error);
}

void
kl_recovery_discard (KlRecovery *recovery)
{
  if (recovery->lock < 0)
    return;
  g_unlink (recovery->path);
  g_unlink (recovery->lock_path);
  close (recovery->lock);
  recovery->lock = -1;
}

/* Where the deck's file has changed since, the deck is outdated, and saving it will ask first. */
static KlDeck *
read_copy (const char *path)
{
  g_autofree char *text = kl_text_file_read (path, NULL);
  char *trailer = text != NULL ? g_strrstr (text, TRAILER) : NULL;
  g_autoptr (GPtrArray) groups = trailer != NULL ? kl_key_text_read (trailer, NULL, NULL) : NULL;

  if (groups == NULL)
    return NULL;
  *trailer = '\0';

  KlDeck *deck = kl_deck_new_from_text (text, NULL);
  if (deck == NULL)
    return NULL;
  deck->path = g_filename_from_uri (kl_key_group_get (groups->pdata[0], "File"), NULL, NULL);

  g_autofree char *saved = deck->path != NULL ? kl_text_file_read (deck->path, NULL) : NULL;
  g_autofree char *sum = saved != NULL ? g_compute_checksum_for_string (G_CHECKSUM_SHA256, saved, -1) : NULL;
  g_free (deck->saved_text);
  deck->saved_text =
      g_strdup (g_strcmp0 (sum, kl_key_group_get (groups->pdata[0], "Saved")) == 0 ? saved : "");
  return deck;
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) b, *(char *const *) a);
}

KlRecovery *
kl_recovery_claim (const char *folder, KlDeck **deck)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL;)
    if (g_str_has_suffix (name, KL_DECK_SUFFIX))
      g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, compare_newest_first);
  for (guint i = 0; i < names->len; i++)
    {
      g_autoptr (KlRecovery) recovery = new_named (folder, names->pdata[i]);

      if (lock (recovery) && (*deck = read_copy (recovery->path)) != NULL)
        return g_steal_pointer (&recovery);
    }
  return NULL;
}
