#include "workspace/files/recovery.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "workspace/files/key-text.h"
#include "workspace/files/text-file.h"

/* Follows the document's text, so that a deck's copy is a deck too. */
#define TRAILER_GROUP "Kinelab Recovery"
#define TRAILER "\n[" TRAILER_GROUP "]\n"

struct KlRecovery
{
  char *path;
  char *lock_path; /* the copy itself is replaced at each save, so it cannot hold the lock */
  int lock;
};

KlDraft *
kl_draft_copy (const KlDraft *draft)
{
  KlDraft *copy = g_new (KlDraft, 1);

  *copy = (KlDraft){ g_strdup (draft->text), g_strdup (draft->path), g_strdup (draft->saved_text) };
  return copy;
}

void
kl_draft_free (KlDraft *draft)
{
  g_free (draft->text);
  g_free (draft->path);
  g_free (draft->saved_text);
  g_free (draft);
}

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
kl_recovery_new (const char *folder, const char *suffix)
{
  g_autofree char *name =
      g_strdup_printf ("%" G_GINT64_FORMAT "-%08x%s", g_get_real_time (), g_random_int (), suffix);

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

static char *
dup_checksum (const char *text)
{
  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text != NULL ? text : "", -1);
}

gboolean
kl_recovery_keep (KlRecovery *recovery, const KlDraft *draft, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (recovery->path);
  g_autofree char *uri = draft->path != NULL ? g_filename_to_uri (draft->path, NULL, NULL) : NULL;
  g_autofree char *sum = dup_checksum (draft->saved_text);
  g_autofree char *text =
      g_strdup_printf ("%s" TRAILER "File=%s\nSaved=%s\n", draft->text, uri != NULL ? uri : "", sum);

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

/* Where the document's file has changed since, the draft is outdated, and saving it will ask first. */
static KlDraft *
read_copy (const char *path)
{
  g_autofree char *text = kl_text_file_read (path, NULL);
  char *trailer = text != NULL ? g_strrstr (text, TRAILER) : NULL;
  g_autoptr (GPtrArray) groups = trailer != NULL ? kl_key_text_read (trailer, NULL, NULL) : NULL;

  if (groups == NULL)
    return NULL;
  *trailer = '\0';

  g_autofree char *file = g_filename_from_uri (kl_key_group_get (groups->pdata[0], "File"), NULL, NULL);
  g_autofree char *saved = file != NULL ? kl_text_file_read (file, NULL) : NULL;
  g_autofree char *sum = dup_checksum (saved);
  gboolean is_current = saved != NULL && g_str_equal (sum, kl_key_group_get (groups->pdata[0], "Saved"));

  return kl_draft_copy (&(KlDraft){ text, file, is_current ? saved : (char *) "" });
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) b, *(char *const *) a);
}

KlRecovery *
kl_recovery_claim (const char *folder, const char *suffix,
                   gboolean (*check_text) (const char *text, GError **error), KlDraft **draft)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL;)
    if (g_str_has_suffix (name, suffix))
      g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, compare_newest_first);
  for (guint i = 0; i < names->len; i++)
    {
      g_autoptr (KlRecovery) recovery = new_named (folder, names->pdata[i]);
      g_autoptr (KlDraft) found = lock (recovery) ? read_copy (recovery->path) : NULL;

      if (found != NULL && check_text (found->text, NULL))
        {
          *draft = g_steal_pointer (&found);
          return g_steal_pointer (&recovery);
        }
    }
  return NULL;
}
