#include "workspace/practise/progress-log.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "physics/error.h"
#include "workspace/files/text-file.h"

#define HEADER "Kinelab Progress"
#define N_RECENT 8
#define FADING 0.7
#define LOCK_TRIES 50
#define LOCK_PAUSE_US 5000

/* A result or, with no @id, a reset of every group whose name starts with @group. */
typedef struct
{
  char *group;
  char *id;
  KlResult result;
} Event;

struct KlProgressLog
{
  char *folder, *path;
  GPtrArray *state;  /* the file's groups as last read, with the waiting events applied */
  GArray *waiting;   /* Event */
  GHashTable *shown; /* a set of codes */
  char *notice;
};

static const char *const counters[] = { "Right", "Helped", "Missed" };

static void
clear_event (gpointer data)
{
  g_free (((Event *) data)->group);
  g_free (((Event *) data)->id);
}

static GPtrArray *
new_state (void)
{
  GPtrArray *state = kl_key_text_new ();

  kl_key_text_set (state, HEADER, "Version", G_STRINGIFY (KL_PROGRESS_FORMAT));
  return state;
}

KlProgressLog *
kl_progress_log_new (const char *folder)
{
  KlProgressLog *self = g_new0 (KlProgressLog, 1);

  self->folder =
      folder != NULL ? g_strdup (folder) : g_build_filename (g_get_user_data_dir (), "kinelab", NULL);
  self->path = g_build_filename (self->folder, "progress.ini", NULL);
  self->state = new_state ();
  self->waiting = g_array_new (FALSE, FALSE, sizeof (Event));
  g_array_set_clear_func (self->waiting, clear_event);
  self->shown = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

void
kl_progress_log_free (KlProgressLog *progress)
{
  g_free (progress->folder);
  g_free (progress->path);
  g_ptr_array_unref (progress->state);
  g_array_unref (progress->waiting);
  g_hash_table_unref (progress->shown);
  g_free (progress->notice);
  g_free (progress);
}

/* A deck may name its skills and exercises anything. */
static char *
escape (const char *name)
{
  return g_uri_escape_string (name, NULL, FALSE);
}

static char *
dup_group (const KlTemplate *template)
{
  g_autofree char *skill = escape (template->skill);

  return g_strjoin ("/", template->lesson->id, skill, NULL);
}

static const char *
get_text (const GPtrArray *state, const char *group, const char *key)
{
  const char *text = kl_key_text_look_up (state, group, key);

  return text != NULL ? text : "";
}

static int
get_count (const GPtrArray *state, const char *group, const char *key)
{
  return (int) MIN (g_ascii_strtoull (get_text (state, group, key), NULL, 10), G_MAXINT);
}

static gboolean
is_listed (const GPtrArray *state, const char *group, const char *key, const char *id)
{
  g_auto (GStrv) ids = g_strsplit (get_text (state, group, key), ";", -1);

  /* Each id ends with a semicolon, so an empty last piece is none. */
  for (char **each = ids; *each != NULL; each++)
    if (g_str_equal (*each, id) && (id[0] != '\0' || each[1] != NULL))
      return TRUE;
  return FALSE;
}

static void
set_listed (GPtrArray *state, const Event *event, const char *key, gboolean is_wanted)
{
  g_auto (GStrv) ids = g_strsplit (get_text (state, event->group, key), ";", -1);
  g_autoptr (GString) kept = g_string_new (NULL);

  for (char **id = ids; *id != NULL; id++)
    if (!g_str_equal (*id, event->id) && (**id != '\0' || id[1] != NULL))
      g_string_append_printf (kept, "%s;", *id);
  if (is_wanted)
    g_string_append_printf (kept, "%s;", event->id);
  kl_key_text_set (state, event->group, key, kept->str);
}

static void
apply (GPtrArray *state, const Event *event)
{
  if (event->id == NULL)
    {
      for (guint i = state->len; i-- > 0;)
        {
          const char *name = ((const KlKeyGroup *) state->pdata[i])->name;

          if (g_str_has_prefix (name, event->group) && !g_str_equal (name, HEADER))
            g_ptr_array_remove_index (state, i);
        }
      return;
    }

  const char *counter = counters[event->result == KL_RESULT_RIGHT    ? 0
                                 : event->result == KL_RESULT_HELPED ? 1
                                                                     : 2];
  int count = get_count (state, event->group, counter);
  g_autofree char *digits = g_strdup_printf ("%d", count + (count < G_MAXINT));
  g_autofree char *recent = g_strdup_printf ("%s%c", get_text (state, event->group, "Recent"), event->result);

  kl_key_text_set (state, event->group, counter, digits);
  kl_key_text_set (state, event->group, "Recent", recent + MAX (strlen (recent), N_RECENT) - N_RECENT);
  if (event->result != KL_RESULT_MISSED)
    set_listed (state, event, "Solved", TRUE);
  set_listed (state, event, "Retry", event->result != KL_RESULT_RIGHT);
}

static void
add_event (KlProgressLog *self, Event event)
{
  g_array_append_val (self->waiting, event);
  apply (self->state, &event);
}

void
kl_progress_log_record (KlProgressLog *progress, const KlTemplate *template, KlResult result)
{
  add_event (progress, (Event){ dup_group (template), escape (template->id), result });
}

void
kl_progress_log_note_shown (KlProgressLog *progress, const char *code)
{
  g_hash_table_add (progress->shown, g_strdup (code));
}

gboolean
kl_progress_log_was_shown (const KlProgressLog *progress, const char *code)
{
  return g_hash_table_contains (progress->shown, code);
}

void
kl_progress_log_reset (KlProgressLog *progress, const KlLesson *lesson)
{
  add_event (progress, (Event){ lesson != NULL ? g_strconcat (lesson->id, "/", NULL) : g_strdup ("") });
}

static gboolean
fail_with_errno (const char *path, GError **error)
{
  const char *reason = g_strerror (errno);
  g_autofree char *name = g_filename_display_name (path);

  return kl_fail (error, KL_ERROR_LIMIT, _ ("“%s” could not be used: %s."), name, reason);
}

/* The descriptor that holds the lock, or -1. The lock ends with the process, however that ends. */
static int
lock (const KlProgressLog *self, GError **error)
{
  g_autofree char *path = g_build_filename (self->folder, "progress.lock", NULL);
  int descriptor =
      g_mkdir_with_parents (self->folder, 0700) == 0 ? g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600) : -1;

  if (descriptor < 0)
    {
      fail_with_errno (self->folder, error);
      return -1;
    }
  for (int i = 0; i < LOCK_TRIES; i++)
    {
      /* Where the file system has no locks, saving without one beats never saving. */
      if (flock (descriptor, LOCK_EX | LOCK_NB) == 0 || (errno != EWOULDBLOCK && errno != EINTR))
        return descriptor;
      g_usleep (LOCK_PAUSE_US);
    }
  close (descriptor);
  g_set_error (error, KL_ERROR, KL_ERROR_LIMIT, _ ("Another window is saving its progress."));
  return -1;
}

static gboolean
is_sound (const GPtrArray *state)
{
  for (guint i = 0; i < state->len; i++)
    {
      const KlKeyGroup *group = state->pdata[i];
      const char *recent = kl_key_group_look_up (group, "Recent");

      if ((recent != NULL && recent[strspn (recent, "RHM")] != '\0')
          || strchr (kl_key_group_get (group, "Solved"), '\\') != NULL
          || strchr (kl_key_group_get (group, "Retry"), '\\') != NULL)
        return FALSE;
      for (guint j = 0; j < G_N_ELEMENTS (counters); j++)
        {
          const char *count = kl_key_group_look_up (group, counters[j]);

          if (count != NULL && !g_ascii_string_to_unsigned (count, 10, 0, G_MAXINT, NULL, NULL))
            return FALSE;
        }
    }
  return TRUE;
}

static gboolean
set_aside (KlProgressLog *self, gboolean is_newer, GError **error)
{
  g_autofree char *path = NULL;
  GStatBuf taken;

  for (guint number = 1; path == NULL || g_lstat (path, &taken) == 0; number++)
    {
      g_free (path);
      path = g_strdup_printf ("%s.%s-%u", self->path, is_newer ? "newer" : "damaged", number);
    }
  if (g_rename (self->path, path) != 0)
    return fail_with_errno (self->path, error);

  g_autofree char *name = g_filename_display_name (path);
  g_free (self->notice);
  self->notice = g_strdup_printf (
      is_newer
          ? _ ("Your progress was saved by a newer Kinelab, so this one starts afresh. It is kept as “%s”.")
          : _ ("Your progress file was damaged, so a new one is started. The old one is kept as “%s”."),
      name);
  return TRUE;
}

/* Without the lock nothing may be set aside, so a bad file is then just a failure. */
static GPtrArray *
load (KlProgressLog *self, gboolean is_locked, GError **error)
{
  g_autofree char *bytes = NULL;
  gsize length = 0;
  GStatBuf file;

  /* One that is too large to be saved again counts as damaged. */
  if (g_stat (self->path, &file) == 0 && S_ISREG (file.st_mode) && file.st_size <= KL_TEXT_FILE_MAX_BYTES
      && !g_file_get_contents (self->path, &bytes, &length, error))
    return NULL;
  if (!g_file_test (self->path, G_FILE_TEST_EXISTS))
    return new_state ();

  gboolean is_text = bytes != NULL && g_utf8_validate_len (bytes, length, NULL);
  g_autoptr (GPtrArray) so_far = NULL, state = kl_key_text_read (is_text ? bytes : "", &so_far, NULL);
  guint64 version = 0;
  g_ascii_string_to_unsigned (get_text (state != NULL ? state : so_far, HEADER, "Version"), 10, 1,
                              G_MAXUINT64, &version, NULL);
  if (state != NULL && version == KL_PROGRESS_FORMAT && is_sound (state))
    return g_steal_pointer (&state);
  return is_locked && set_aside (self, version > KL_PROGRESS_FORMAT, error) ? new_state () : NULL;
}

static gboolean
merge (KlProgressLog *self, gboolean is_locked, GError **error)
{
  GPtrArray *state = load (self, is_locked, error);

  if (state == NULL)
    return FALSE;
  for (guint i = 0; i < self->waiting->len; i++)
    apply (state, &g_array_index (self->waiting, Event, i));
  g_ptr_array_unref (self->state);
  self->state = state;
  if (!is_locked || self->waiting->len == 0)
    return TRUE;

  g_autofree char *text = kl_key_text_write (state);
  if (!kl_text_file_save (self->path, text, error))
    return FALSE;
  g_array_set_size (self->waiting, 0);
  return TRUE;
}

gboolean
kl_progress_log_sync (KlProgressLog *progress, GError **error)
{
  int descriptor = lock (progress, error);
  gboolean is_merged = merge (progress, descriptor >= 0, descriptor >= 0 ? error : NULL);

  if (descriptor >= 0)
    close (descriptor);
  return descriptor >= 0 && is_merged;
}

gboolean
kl_progress_log_has_unsaved (const KlProgressLog *progress)
{
  return progress->waiting->len > 0;
}

const char *
kl_progress_log_get_notice (const KlProgressLog *progress)
{
  return progress->notice;
}

KlSkillRecord
kl_progress_log_get_skill (const KlProgressLog *progress, const KlTemplate *template)
{
  g_autofree char *group = dup_group (template);
  KlSkillRecord record = { get_count (progress->state, group, counters[0]),
                           get_count (progress->state, group, counters[1]),
                           get_count (progress->state, group, counters[2]) };

  for (const char *at = get_text (progress->state, group, "Recent"); *at != '\0'; at++)
    record.weakness = FADING * record.weakness
                      + (1 - FADING)
                            * (*at == KL_RESULT_MISSED   ? 1
                               : *at == KL_RESULT_HELPED ? 0.5
                                                         : 0);
  return record;
}

KlTemplateRecord
kl_progress_log_get_template (const KlProgressLog *progress, const KlTemplate *template)
{
  g_autofree char *group = dup_group (template), *id = escape (template->id);

  return (KlTemplateRecord){ is_listed (progress->state, group, "Solved", id),
                             is_listed (progress->state, group, "Retry", id) };
}
